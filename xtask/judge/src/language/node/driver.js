// Runs one JavaScript program on case after case, each time with new global variables.
// The protocol is described in run/server.rs.
const fs = require("fs");
const { Readable, Writable } = require("stream");
const vm = require("vm");

const path = process.argv[2];
const requests = fs.openSync(process.env.FOUR_CLASSICS_REQUESTS, "r");
const replies = fs.openSync(process.env.FOUR_CLASSICS_REPLIES, fs.constants.O_WRONLY);
const script = new vm.Script(`(function (require, module, exports) {${fs.readFileSync(path)}\n})`);

// Other modules can leave work for later, which we would never see.
const SAFE_MODULES = /^(node:)?(assert|fs|os|path|readline|util)$/;

// The exit code of the current case, once the program has failed or has asked to exit.
let exitCode;
process.on("uncaughtException", () => (exitCode ??= 1));

// Like the real standard output, this takes nothing after the exit.
const stdout = new Writable({
  write(bytes, _encoding, done) {
    if (exitCode === undefined) fs.writeSync(1, bytes);
    done();
  },
});
const output = new console.Console(stdout, process.stderr);

function inputStream() {
  const stream = Readable.from(fs.readFileSync(0), { objectMode: false });
  stream.fd = 0;
  return stream;
}

async function run() {
  let stdin;
  const itsProcess = Object.create(process, {
    stdin: { get: () => (stdin ??= inputStream()) },
    stdout: { value: stdout },
    exitCode: { value: 0, writable: true },
    // Nothing would ever call a listener, so a program that adds one cannot run here.
    on: { value: undefined },
    once: { value: undefined },
  });
  itsProcess.exit = (code = itsProcess.exitCode) => {
    exitCode ??= code;
    throw new Error("exit");
  };
  const module = { exports: {} };
  const itsRequire = (name) => {
    if (SAFE_MODULES.test(name)) return require(name);
    exitCode ??= 1;
    throw new Error("this program needs a process of its own");
  };
  itsRequire.main = module;

  exitCode = undefined;
  try {
    const program = script.runInNewContext({ console: output, process: itsProcess, Buffer });
    program(itsRequire, module, module.exports);
  } catch {
    exitCode ??= 1;
  }
  // This gives the events of `readline` and of standard input time to arrive.
  await new Promise(setImmediate);
  return exitCode ?? itsProcess.exitCode;
}

(async () => {
  fs.writeSync(replies, "\0");
  while (fs.readSync(requests, Buffer.alloc(1)) > 0) {
    fs.writeSync(replies, (await run()) === 0 ? "\0" : "\x01");
  }
})();

// Runs a JavaScript file on Windows as the real judge would: windows.js STACK_MB FILE ARGUMENT...
const fs = require("fs");
const { Worker, isMainThread } = require("worker_threads");

if (isMainThread) {
  // The main thread has a small stack, and no option can change that.
  const [stack, ...argv] = process.argv.slice(2);
  new Worker(__filename, { argv, resourceLimits: { stackSizeMb: Number(stack) } })
    .on("error", (error) => console.error(error?.stack ?? error))
    .on("exit", (code) => (process.exitCode = code));
} else {
  for (const name of ["readFileSync", "readFile", "createReadStream"]) {
    const usual = fs[name];
    fs[name] = (path, ...rest) => {
      if (!/^(\.?\/)?dev\/stdin$/.test(path)) return usual(path, ...rest);
      return name === "createReadStream" ? usual(null, { fd: 0 }) : usual(0, ...rest);
    };
  }
  require("module").syncBuiltinESMExports();

  // A worker's own streams go through the main thread. These go straight to the files.
  for (const [stream, file] of [[process.stdout, 1], [process.stderr, 2]]) {
    stream.write = (text, ...rest) => {
      fs.writeSync(file, text);
      if (typeof rest.at(-1) === "function") process.nextTick(rest.at(-1));
      return true;
    };
  }
  Object.defineProperties(process, {
    stdin: { value: fs.createReadStream(null, { fd: 0, autoClose: false }) },
    // Many programs read a local file unless they are on Linux.
    platform: { value: "linux" },
  });
  process.argv.splice(1, 1);
  require("module").runMain();
}

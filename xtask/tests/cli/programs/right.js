const length = Number(require("fs").readFileSync("/dev/stdin", "utf8"));
// Deeper than Node's default stack allows.
const depth = (left) => (left === 0 ? 0 : 1 + depth(left - 1));
let count = BigInt(depth(300000) / 300000);
for (let bar = 1n; bar <= 9n; bar++) count = (count * (BigInt(length) + bar)) / bar;
console.log(String(count % 10007n));

// A right solution. The tests of `judge` plant faults in it, and `bench` times it.
const [size, ...rows] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const cols = Number(size.split(" ")[1]);
const board = rows.join("");
const hole = board.indexOf("O");

function roll(cell, step) {
  while (cell !== hole && board[cell + step] !== "#") cell += step;
  return cell;
}

function fewest() {
  const queue = [[board.indexOf("R"), board.indexOf("B"), 0]];
  const seen = new Set();
  for (const [red, blue, tilts] of queue) {
    if (tilts === 10) break;
    for (const step of [-cols, cols, -1, 1]) {
      let toRed = roll(red, step);
      let toBlue = roll(blue, step);
      if (toBlue === hole) continue;
      if (toRed === hole) return tilts + 1;
      if (toRed === toBlue && (blue - red) * step > 0) toRed -= step;
      else if (toRed === toBlue) toBlue -= step;
      if (!seen.has(100 * toRed + toBlue)) queue.push([toRed, toBlue, tilts + 1]);
      seen.add(100 * toRed + toBlue);
    }
  }
  return -1;
}

console.log(fewest());

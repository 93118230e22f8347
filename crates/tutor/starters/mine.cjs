// Advent of Code 2019, day 22. Save this as mine.cjs, and fill in the two functions.
// The ending .cjs lets it use `require` in any folder.
// Each of the `lines` is text, so convert the number in it with Number(...): 5 + "3" is "53".
//
// Test it on a lesson:
//   slam-shuffle test --lesson techniques -- node mine.cjs "{input}" "{cards}" "{times}" "{target}"
// Run it on one case, with the file of its input and then its three numbers:
//   node mine.cjs case.txt 10007 1 2019
// Run it on your own input, with the puzzle's numbers:
//   node mine.cjs input.txt

const { readFileSync } = require("node:fs");

/**
 * At which position is the card `target`, after one shuffle of `cards` cards?
 * @param {string[]} lines
 * @param {number} cards
 * @param {number} target
 */
function part1(lines, cards, target) {
  return 0;
}

/**
 * Which card is at the position `target`, after `times` shuffles of `cards` cards?
 * @param {string[]} lines
 * @param {number} cards
 * @param {number} times
 * @param {number} target
 */
function part2(lines, cards, times, target) {
  return 0;
}

function main() {
  const [file, ...words] = process.argv.slice(2);
  if (!file) return console.error("usage: node mine.cjs INPUT-FILE [CARDS TIMES TARGET]");
  const rows = readFileSync(file, "utf8").split(/[\r\n]/);
  const lines = rows.map((line) => line.trim()).filter((line) => line !== "");
  const [cards, times, target] = words.map(Number);

  // Part 1 asks about 2019 and part 2 about 2020. A case with one part's target skips the other.
  if (target !== 2020) {
    console.log(`Part 1: ${part1(lines, cards ?? 10007, target ?? 2019)}`);
  }
  if (target !== 2019) {
    const card = part2(lines, cards ?? 119315717514047, times ?? 101741582076661, target ?? 2020);
    console.log(`Part 2: ${card}`);
  }
}

main();

# Advent of Code 2019, day 22. Save this as mine.py, and fill in the two functions.
# It needs Python 3.9 or later. On Windows, type py in place of python3.
#
# Test it on a lesson:
#   slam-shuffle test --lesson techniques -- python3 mine.py "{input}" "{cards}" "{times}" "{target}"
# Run it on one case, with the file of its input and then its three numbers:
#   python3 mine.py case.txt 10007 1 2019
# Run it on your own input, with the puzzle's numbers:
#   python3 mine.py input.txt

import sys
from pathlib import Path


def part1(lines: list[str], cards: int, target: int) -> int:
    """At which position is the card `target`, after one shuffle of `cards` cards?"""
    return 0


def part2(lines: list[str], cards: int, times: int, target: int) -> int:
    """Which card is at the position `target`, after `times` shuffles of `cards` cards?"""
    return 0


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit("usage: python3 mine.py INPUT-FILE [CARDS TIMES TARGET]")
    text = Path(sys.argv[1]).read_text(encoding="utf-8-sig")
    lines = [line.strip() for line in text.splitlines() if line.strip()]

    def number(index: int, usual: int) -> int:
        return int(sys.argv[index]) if index < len(sys.argv) else usual

    # Part 1 asks about 2019 and part 2 about 2020. A case with one part's target skips the other.
    target = number(4, 2019)
    if target != 2020:
        print("Part 1:", part1(lines, number(2, 10007), target), flush=True)
    target = number(4, 2020)
    if target != 2019:
        cards, times = number(2, 119315717514047), number(3, 101741582076661)
        print("Part 2:", part2(lines, cards, times, target))


if __name__ == "__main__":
    main()

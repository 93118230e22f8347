//! The known mistakes. To add one, add an entry to [`KNOWN`].

use std::num::NonZeroU64;

use itertools::Itertools;
use num_modular::ModularUnaryOps;
use slam_solver::Technique::{self, Cut, Increment, NewStack};
use slam_solver::{Card, Position, Shuffle};

use crate::{Line, Mistake, Part, faulty};

struct Known {
    name: &'static str,
    parts: &'static [Part],
    /// In both texts, [`Puzzle::fill`] puts the puzzle's numbers in place of the braces.
    happened: &'static str,
    check: &'static str,
    /// The answers that this mistake gives, or `None` if it gives none on this input.
    replay: fn(&Puzzle) -> Option<Vec<i64>>,
}

const BOTH: &[Part] = &[Part::One, Part::Two];

const KNOWN: &[Known] = &[
    Known {
        name: "swapped-question",
        parts: &[Part::One],
        happened: "This is the card at position {target}. Part 1 asks the opposite: at which \
                   position is card {target}?",
        check: "your last step. Search the deck for {target} instead of reading deck[{target}].",
        replay: |p| one(p.shuffle()?.card_at(Position(p.part.target())).ok()?.0),
    },
    Known {
        name: "swapped-question",
        parts: &[Part::Two],
        happened: "This is where card {target} ends up. Part 2 asks the opposite: which card ends \
                   up at position {target}?",
        check: "which way your shuffle runs. Start at position {target} and undo it.",
        replay: |p| one(p.shuffle()?.position_of(Card(p.part.target())).ok()?.0),
    },
    Known {
        name: "wrong-target",
        parts: &[Part::One],
        happened: "This is the position of card {other target}. Part 1 asks about card {target}.",
        check: "the number that you look up; the two parts use different ones.",
        replay: |p| one(p.shuffle()?.position_of(Card(Part::Two.target())).ok()?.0),
    },
    Known {
        name: "wrong-target",
        parts: &[Part::Two],
        happened: "This is the card at position {other target}. Part 2 asks about position \
                   {target}.",
        check: "a constant left over from part 1.",
        replay: |p| one(p.shuffle()?.card_at(Position(Part::One.target())).ok()?.0),
    },
    Known {
        name: "reversed-order",
        parts: BOTH,
        happened: "The techniques were done from last to first or, which is the same, undone from \
                   first to last.",
        check: "the direction of your loop, and which map goes inside which when you join two. \
                Shuffling reads down the file; undoing reads up.",
        replay: |p| p.solve(&p.lines.iter().rev().copied().collect_vec()),
    },
    Known {
        name: "cut-direction",
        parts: BOTH,
        happened: "Every cut was taken from the wrong end of the deck.",
        check: "the sign in your cut. \"cut 3\" moves the top three cards to the bottom, so \
                position x goes to x - 3. Undoing it adds 3.",
        replay: |p| {
            p.misread(
                |t| if let Cut(depth) = t { vec![Cut(-(depth % p.cards()))] } else { vec![t] },
            )
        },
    },
    Known {
        name: "cut-sign-lost",
        parts: BOTH,
        happened: "Negative cuts were read as positive ones.",
        check: "your parser. A pattern such as \\d+ skips the minus sign; -?\\d+ keeps it.",
        replay: |p| {
            p.misread(|t| {
                if let Cut(depth) = t { vec![Cut((depth % p.cards()).abs())] } else { vec![t] }
            })
        },
    },
    Known {
        name: "increment-inverted",
        parts: BOTH,
        happened: "Dealing with increment N read from position i*N instead of writing to it.",
        check: "which side the product is on: new[i*N % size] = old[i]. Undoing it takes the \
                modular inverse of N, not N.",
        replay: |p| {
            p.misread(|t| {
                let Increment(step) = t else { return vec![t] };
                let inverse = step.get().invm(&p.part.cards()).and_then(NonZeroU64::new);
                inverse.map(Increment).into_iter().collect()
            })
        },
    },
    Known {
        name: "stack-off-by-one",
        parts: BOTH,
        happened: "A new stack sent position x to -x instead of -x - 1.",
        check: "your reversal. The top card must land at size - 1, so x goes to size - 1 - x.",
        replay: |p| p.misread(|t| if t == NewStack { vec![t, Cut(-1)] } else { vec![t] }),
    },
    Known {
        name: "line-lost",
        parts: BOTH,
        happened: "The first or the last line of the input was skipped.",
        check: "how many techniques you read; there are {techniques}. A byte-order mark can hide \
                the first, and a missing final newline the last.",
        replay: |p| {
            Some([p.solve(p.lines.split_first()?.1)?, p.solve(p.lines.split_last()?.1)?].concat())
        },
    },
    Known {
        name: "negative-remainder",
        parts: BOTH,
        happened: "A remainder came out negative and was never wrapped round.",
        check: "your use of %, which keeps the sign in C, Java, JavaScript, Go and Rust. Use \
                rem_euclid or floorMod, or add the deck size to a negative result.",
        replay: |p| Some(vec![p.right - p.cards()]),
    },
    Known {
        name: "off-by-one",
        parts: BOTH,
        happened: "This is one away from the right answer.",
        check: "where you start counting. Cards and positions both start at 0.",
        replay: |p| Some(vec![p.right - 1, p.right + 1]),
    },
    Known {
        name: "repeat-count",
        parts: &[Part::Two],
        happened: "The deck was shuffled just once, or once too often or too seldom.",
        check: "the count, which is {times}, and where your total starts: at no shuffle (a = 1, b \
                = 0), not at one.",
        replay: |p| {
            let counts = [1, p.part.times() - 1, p.part.times() + 1];
            counts.into_iter().map(|times| p.ask(p.lines, p.part.cards(), times)).collect()
        },
    },
    Known {
        name: "wrong-deck",
        parts: &[Part::Two],
        happened: "The deck still had the {other cards} cards of part 1.",
        check: "the deck size in every remainder; part 2 has {cards} cards.",
        replay: |p| Some(vec![p.ask(p.lines, Part::One.cards(), p.part.times())?]),
    },
    Known {
        name: "stale-multiplier",
        parts: &[Part::Two],
        happened: "While the map was doubled, a was squared before it was used to update b.",
        check: "the order of two assignments. b = a*b + b needs the old a, so it comes before a = \
                a*a.",
        replay: |p| Some(faulty::with_stale_multiplier(p.lines)),
    },
    Known {
        name: "overflow",
        parts: &[Part::Two],
        happened: "Products wrapped round at 64 bits, or were rounded to doubles.",
        check: "every multiplication, those in your power and inverse functions too. A product can \
                need 94 bits, so use 128-bit or big integers (BigInt in JavaScript).",
        replay: |p| Some(faulty::with_overflow(p.lines)),
    },
];

/// The known mistakes that give `answer`.
pub(crate) fn matching(puzzle: &Puzzle, answer: i64) -> Vec<Mistake> {
    KNOWN
        .iter()
        .filter(|known| known.parts.contains(&puzzle.part))
        .filter(|known| (known.replay)(puzzle).is_some_and(|answers| answers.contains(&answer)))
        .map(|known| Mistake {
            name: known.name,
            what_happened: puzzle.fill(known.happened),
            what_to_check: puzzle.fill(known.check),
        })
        .collect()
}

/// One part of one user's puzzle. Its decks are small enough for every answer to fit an `i64`.
pub(crate) struct Puzzle<'a> {
    pub(crate) lines: &'a [Line],
    pub(crate) part: Part,
    pub(crate) right: i64,
}

impl Puzzle<'_> {
    fn cards(&self) -> i64 {
        self.part.cards().cast_signed()
    }

    /// The right shuffle, repeated the right number of times.
    fn shuffle(&self) -> Option<Shuffle> {
        Some(Shuffle::new(self.lines, self.part.cards()).ok()?.repeat(self.part.times()))
    }

    /// The right question, put to another shuffle.
    fn ask(&self, lines: &[Line], cards: u64, times: u64) -> Option<i64> {
        Some(self.part.ask(Shuffle::new(lines, cards).ok()?.repeat(times)).ok()?.cast_signed())
    }

    /// The right answer to another input.
    fn solve(&self, lines: &[Line]) -> Option<Vec<i64>> {
        one(self.part.answer(lines).ok()?)
    }

    /// The answer of a program that does something else in place of each technique.
    fn misread(&self, instead: impl Fn(Technique) -> Vec<Technique>) -> Option<Vec<i64>> {
        let replace = |line: &Line| {
            let number = line.number;
            instead(line.technique).into_iter().map(move |technique| Line::new(number, technique))
        };
        self.solve(&self.lines.iter().flat_map(replace).collect_vec())
    }

    fn fill(&self, text: &str) -> String {
        let other = if self.part == Part::One { Part::Two } else { Part::One };
        text.replace("{target}", &self.part.target().to_string())
            .replace("{cards}", &self.part.cards().to_string())
            .replace("{times}", &self.part.times().to_string())
            .replace("{other target}", &other.target().to_string())
            .replace("{other cards}", &other.cards().to_string())
            .replace("{techniques}", &self.lines.len().to_string())
    }
}

fn one(answer: u64) -> Option<Vec<i64>> {
    Some(vec![answer.try_into().ok()?])
}

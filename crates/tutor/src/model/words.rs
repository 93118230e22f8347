//! What each mistake is called, and what is said about it. Formulas stand in backticks.

use itertools::Itertools;

use super::edit::{
    Edit, Miscount, Misfolding, Misreading, WrongDeck, WrongFinish, WrongInverse, WrongSeries,
};
use crate::blocks::{counted, paragraph, say};
use crate::{Block, Part, Question};

/// A known way of getting the puzzle wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// A name that will not change, such as `swapped-question`.
    pub name: &'static str,
    /// What a program with this mistake does.
    pub what_happened: String,
    /// What to look at in that program.
    pub what_to_check: String,
    /// Those two, with their formulas marked.
    blocks: [Block; 2],
}

/// The mistakes of one program under one name, as in `swapped-question + wrong-target`.
pub(crate) fn named(mistakes: &[Mistake]) -> Block {
    let names: Vec<_> = mistakes.iter().map(|mistake| mistake.name).collect();
    Block::Named(names.join(" + "), mistakes.iter().flat_map(|it| it.blocks.clone()).collect())
}

/// A [`Mistake`] whose two texts are format strings, so that the compiler checks their braces.
macro_rules! mistake {
    ($name:literal, $happened:literal, $check:literal $(,)?) => {{
        let (happened, check) = (format!($happened), format!($check));
        Mistake {
            name: $name,
            what_happened: happened.replace('`', ""),
            what_to_check: check.replace('`', ""),
            blocks: [paragraph(&happened), say!("Look at: {check}")],
        }
    }};
}

/// The words for each of the `sets` that has a name of its own, on an input of `techniques` lines.
pub(crate) fn describe_all(
    sets: &[Vec<Edit>],
    question: Question,
    techniques: usize,
) -> Vec<Vec<Mistake>> {
    let sets = sets.iter().map(|set| describe(set, question, techniques));
    sets.unique_by(|set| set.iter().map(|mistake| mistake.name).collect_vec()).collect()
}

pub(crate) fn describe(edits: &[Edit], question: Question, techniques: usize) -> Vec<Mistake> {
    let describe = |&edit: &Edit| match edit {
        Edit::SwappedQuestion => swapped_question(question, edits.len() == 1),
        Edit::WrongTarget(other) => wrong_target(question, other, edits.len() == 1),
        Edit::WrongPart => mistake!(
            "wrong-part",
            "This is the answer to the other part.",
            "which number you copied, and which part your program ran.",
        ),
        Edit::Read(it) => misreading(it, techniques),
        Edit::Fold(it) => misfolding(it),
        Edit::Deck(it) => wrong_deck(it),
        Edit::Count(reason, count) => miscount(question.times, reason, count, edits.len() == 1),
        Edit::StaleMultiplier => mistake!(
            "stale-multiplier",
            "While the map was doubled, `a` was squared before it was used to update `b`.",
            "the order of two assignments. `b = a*b + b` needs the old `a`, so it comes before \
             `a = a*a`.",
        ),
        Edit::Series(it) => wrong_series(it),
        Edit::Inverse(it) => wrong_inverse(it),
        Edit::Overflow => mistake!(
            "overflow",
            "Products wrapped round at 64 bits, or were rounded to doubles.",
            "every multiplication, those in your power and inverse functions too. A product can \
             need 94 bits, so use 128-bit or big integers (`BigInt` in JavaScript).",
        ),
        Edit::Finish(it) => wrong_finish(it),
    };
    edits.iter().map(describe).collect()
}

/// Only a mistake that is `alone` can say what the number is.
fn swapped_question(Question { part, target, .. }: Question, alone: bool) -> Mistake {
    let start = if alone { "This is" } else { "The program finds" };
    match part {
        Part::One => mistake!(
            "swapped-question",
            "{start} the card at position {target}. Part 1 asks the opposite: at which position \
             is card {target}?",
            "your last step. Search the deck for {target} instead of reading `deck[{target}]`.",
        ),
        Part::Two => mistake!(
            "swapped-question",
            "{start} where card {target} ends up. Part 2 asks the opposite: which card ends up at \
             position {target}?",
            "which way your shuffle runs. Start at position {target} and undo it.",
        ),
    }
}

fn wrong_target(Question { part, target, .. }: Question, other: i64, alone: bool) -> Mistake {
    let (asked, found) = match part {
        Part::One => ("card", "the position of card"),
        Part::Two => ("position", "the card at position"),
    };
    let start = if alone { format!("This is {found}") } else { "It looks up".to_owned() };
    mistake!(
        "wrong-target",
        "{start} {other}. Part {part} asks about {asked} {target}.",
        "the number that you look up. The two parts use different ones, and counting starts at 0.",
    )
}

fn misreading(misreading: Misreading, techniques: usize) -> Mistake {
    let techniques = counted(techniques as u64, "technique");
    match misreading {
        Misreading::ReversedOrder => mistake!(
            "reversed-order",
            "The techniques were done from last to first or, which is the same, undone from first \
             to last.",
            "the direction of your loop, and which map goes inside which when you join two. \
             Shuffling reads down the file; undoing reads up.",
        ),
        Misreading::CutDirection => mistake!(
            "cut-direction",
            "Every cut was taken from the wrong end of the deck.",
            "the sign in your cut. \"`cut 3`\" moves the top three cards to the bottom, so \
             position `x` goes to `x - 3`. Undoing it adds 3.",
        ),
        Misreading::CutSignLost => mistake!(
            "cut-sign-lost",
            "Negative cuts were read as positive ones.",
            "your parser. A pattern such as `\\d+` skips the minus sign; `-?\\d+` keeps it.",
        ),
        Misreading::IncrementInverted => mistake!(
            "increment-inverted",
            "Dealing with increment `N` read from position `i*N` instead of writing to it.",
            "which side the product is on: `new[i*N % size] = old[i]`. Undoing it takes the \
             modular inverse of `N`, not `N`.",
        ),
        Misreading::StackOffByOne => mistake!(
            "stack-off-by-one",
            "A new stack sent position `x` to `-x` instead of `-x - 1`.",
            "your reversal. The top card must land at `size - 1`, so `x` goes to `size - 1 - x`.",
        ),
        Misreading::StackIgnored => mistake!(
            "stack-ignored",
            "New stacks had no effect.",
            "whether that branch is reached, and whether you keep its result. Many reversing \
             functions return a copy, and leave the deck as it was.",
        ),
        Misreading::FirstLineLost | Misreading::LastLineLost => mistake!(
            "line-lost",
            "The first or the last line of the input was skipped.",
            "how many lines you read; the input has {techniques}. A byte-order mark can hide the \
             first, and a missing final newline the last.",
        ),
        Misreading::BlankLine => mistake!(
            "blank-line",
            "One more new stack came after the last technique.",
            "what you do with an empty line. Splitting at newlines leaves one at the end, and a \
             final `else` takes it for a new stack. The input has {techniques}.",
        ),
        Misreading::FromTheBottom => mistake!(
            "from-the-bottom",
            "Positions were counted from the bottom of the deck.",
            "which end of your list is the top. Position 0 is the top card.",
        ),
    }
}

fn misfolding(misfolding: Misfolding) -> Mistake {
    match misfolding {
        Misfolding::IncrementSkipsB => mistake!(
            "increment-skips-b",
            "Doing or undoing an increment multiplied `a`, but not `b`.",
            "that branch. It acts on the whole position, and `N*(a*x + b)` is `(N*a)*x + N*b`.",
        ),
        Misfolding::CutNotScaled => mistake!(
            "cut-not-scaled",
            "With an offset and an increment, \"`cut N`\" added only `N` to the offset.",
            "your cut. The new top card lies `N` steps down, so add `N*increment`.",
        ),
        Misfolding::StackUpdatesSwapped => mistake!(
            "stack-updates-swapped",
            "With an offset and an increment, a new stack added the increment before negating it.",
            "the order of two assignments: `increment = -increment`, and only then \
             `offset += increment`.",
        ),
    }
}

fn wrong_deck(deck: WrongDeck) -> Mistake {
    let (small, cards, times) = (Part::One.cards(), Part::Two.cards(), Part::Two.times());
    match deck {
        WrongDeck::OfPartOne => mistake!(
            "wrong-deck",
            "The deck still had the {small} cards of part 1.",
            "the deck size in every remainder; part 2 has {cards} cards.",
        ),
        WrongDeck::Count | WrongDeck::Exchanged => mistake!(
            "count-as-deck",
            "The number of shuffles was used as the size of the deck.",
            "your two constants. There are {cards} cards, and {times} shuffles. The second is \
             prime, so as many shuffles of that many cards do the same as one shuffle.",
        ),
    }
}

fn miscount(times: u64, reason: Miscount, count: u64, alone: bool) -> Mistake {
    let (ones, cycle) = (u64::from(times.count_ones()), Part::Two.cards() / 2);
    let start = if alone { "This is the card after" } else { "The program stops after" };
    match reason {
        Miscount::Slip => mistake!(
            "repeat-count",
            "The deck was shuffled just once, or once too often or too seldom.",
            "the count, which is {times}, and where your total starts: at no shuffle (`a = 1`, \
             `b = 0`), not at one.",
        ),
        Miscount::Truncated => mistake!(
            "count-truncated",
            "The count was cut down to 32 bits, which leaves {count}.",
            "the type that holds the count, and its casts. In JavaScript, `&` and `>>>` cut plain \
             numbers to 32 bits.",
        ),
        Miscount::TopBitLost => mistake!(
            "top-bit-lost",
            "The count lost its top bit, which leaves {count}.",
            "where your power loop ends. It must run while the count is above 0, not 1.",
        ),
        Miscount::BitsReversed => mistake!(
            "bits-reversed",
            "The count's binary digits were used from the wrong end.",
            "your power loop. The row for one shuffle goes with the last digit, not the first.",
        ),
        Miscount::Solved if count == ones || count == ones + 1 => mistake!(
            "wrong-count",
            "{start} {count} shuffles, not {times}.",
            "your power loop. The count has {ones} set bits, so a loop gives this if it joins the \
             first map for each of them, and never the doubled one.",
        ),
        Miscount::Solved => mistake!(
            "wrong-count",
            "{start} {count} shuffles, not {times}.",
            "how you got the count. If you cut it down by a cycle, that cycle does not exist: a \
             cycle's length divides the deck size less one, which is twice a prime, so on a real \
             input it is at least {cycle}.",
        ),
    }
}

fn wrong_series(series: WrongSeries) -> Mistake {
    let formula = "`B = b*(A - 1)/(a - 1)`";
    match series {
        WrongSeries::Division => mistake!(
            "series-division",
            "In {formula}, the division was a whole-number or a floating one.",
            "that division. Once `A` is wrapped round, it no longer comes out even: multiply by \
             the modular inverse of `a - 1` instead.",
        ),
        WrongSeries::Sign => mistake!(
            "series-sign",
            "In {formula}, a sign was flipped.",
            "the two brackets. `A - 1` goes with `a - 1`, and `1 - A` with `1 - a`.",
        ),
        WrongSeries::Length => mistake!(
            "series-length",
            "The sum for `B` had one term too many or too few.",
            "the power in {formula}. For `K` shuffles it is the same `A = a^K` as for `x`.",
        ),
        WrongSeries::Undivided => mistake!(
            "series-undivided",
            "In {formula}, the division was left out, or was a product.",
            "that division: multiply by the modular inverse of `a - 1`.",
        ),
        WrongSeries::OffsetScaled => mistake!(
            "offset-scaled",
            "The offset after `K` shuffles was taken to be `b*K`, `b*A` or `b^K`.",
            "how `b` grows. Each shuffle multiplies it by `a` and adds `b` again, which sums to \
             {formula}.",
        ),
        WrongSeries::OffsetUnchanged => mistake!(
            "offset-unchanged",
            "`a` was raised to the count, but `b` stayed as it was.",
            "how `b` grows. Two shuffles make it `a*b + b`, and all of them {formula}.",
        ),
        WrongSeries::OffsetDropped => mistake!(
            "offset-dropped",
            "The repeated map had no offset.",
            "what becomes of `b`. The repeated map is `A*x + B`, with {formula}.",
        ),
        WrongSeries::StraightLine => mistake!(
            "straight-line",
            "The effect of one shuffle was multiplied by the count.",
            "how you repeat. A card moves by a different amount each time, so join the map to \
             itself: `a*(a*x + b) + b`.",
        ),
    }
}

fn wrong_inverse(inverse: WrongInverse) -> Mistake {
    match inverse {
        WrongInverse::Offset => mistake!(
            "inverse-offset",
            "When the map was inverted, `b` had the wrong sign, or was not divided by `a`.",
            "how you solve `y = a*x + b`. First take away `b`, and then multiply all of it by \
             the inverse of `a`.",
        ),
        WrongInverse::Skipped => mistake!(
            "inverse-skipped",
            "When the map was inverted, `y - b` was multiplied by `a` itself.",
            "that product. It needs the modular inverse of `a`.",
        ),
    }
}

fn wrong_finish(finish: WrongFinish) -> Mistake {
    match finish {
        WrongFinish::NegativeRemainder => mistake!(
            "negative-remainder",
            "A remainder came out negative and was never wrapped round.",
            "your use of `%`, which keeps the sign in C, Java, JavaScript, Go and Rust. Use \
             `rem_euclid` or `floorMod`, or add the deck size to a negative result.",
        ),
        WrongFinish::MissingRemainder => mistake!(
            "missing-remainder",
            "The last remainder was never taken.",
            "your last step. Take the result modulo the deck size.",
        ),
        WrongFinish::SignDropped => mistake!(
            "sign-dropped",
            "A remainder came out negative, and its minus sign was dropped.",
            "any `abs`, and what you copied. Add the deck size to a negative result instead.",
        ),
        WrongFinish::OffByOne => mistake!(
            "off-by-one",
            "The result is off by one.",
            "where you start counting. Cards and positions both start at 0.",
        ),
    }
}

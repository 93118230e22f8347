//! The worked solution. The words are here; the numbers come from the engines.

use std::num::NonZeroU64;

use itertools::Itertools;
use slam_deck::Deck;
use slam_solver::{Position, Shuffle, Technique};

use crate::layout::Align::{Left, Right};
use crate::layout::{paragraph, shortened, table};
use crate::trace::map_row;
use crate::{Card, Error, Line, Part};

/// One step of a worked solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// A heading of a few words.
    pub title: &'static str,
    /// Paragraphs, tables and equations, within 80 columns where the numbers allow.
    pub body: String,
}

/// Works through `part` with the numbers of `lines`, for a programmer who has never met modular
/// arithmetic. Only the last step shows the answer, so the others serve as hints.
///
/// # Errors
///
/// If an increment is a multiple of the size of the part's deck.
pub fn explain(lines: &[Line], part: Part) -> Result<Vec<Step>, Error> {
    let once = Shuffle::new(lines, part.cards())?;
    let mut steps = vec![one_card(part)?, one_map(lines, once)?];
    match part {
        Part::One => steps.push(position_answer(once)?),
        Part::Two => {
            let all = once.repeat(part.times());
            steps.extend([doubling(once, part.times(), all)?, backwards(all), card_answer(all)?]);
        }
    }
    Ok(steps)
}

fn one_card(part: Part) -> Result<Step, Error> {
    const CARDS: u64 = 10;
    const CARD: Card = Card(4);
    const THREE: NonZeroU64 = NonZeroU64::new(3).unwrap();

    let row = |technique: Technique| -> Result<_, Error> {
        let lines = [Line::new(1, technique)];
        let mut deck = Deck::new(CARDS)?;
        deck.shuffle(&lines)?;
        let shuffle = Shuffle::new(&lines, CARDS)?;
        // On paper, -1 is easier to recognise than 9.
        let signed = |x: u64| ((x + CARDS / 2) % CARDS).cast_signed() - (CARDS / 2).cast_signed();
        let (a, b) = (signed(shuffle.multiplier()), signed(shuffle.offset()));
        let sum = format!("({a} * {CARD} + {b}) mod {CARDS} = {}", deck.position_of(CARD)?);
        Ok([technique.to_string(), deck.to_string(), sum.replace("+ -", "- ")])
    };
    let techniques = [Technique::NewStack, Technique::Cut(3), Technique::Increment(THREE)];
    let rows: Vec<_> = techniques.into_iter().map(row).try_collect()?;
    let last = format!("where card {CARD} goes");

    Ok(step(
        "Follow one card",
        &[
            say(&format!(
                "The question is about one card, so there is no need to move all {}. Call that \
                 card's position x, with 0 on top, and see what each technique does to x. On \
                 {CARDS} cards:",
                part.cards()
            )),
            table("  ", [("technique", Left), ("deck afterwards", Left), (&last, Right)], rows),
            say(&format!(
                "\"mod~{CARDS}\" wraps round like a clock: add or take away {CARDS}s until the \
                 number is a position again. (In many languages % leaves a negative number \
                 negative, and you must add the last {CARDS} yourself.) On n cards, a new stack \
                 sends x to -x~-~1, \"cut~N\" to x~-~N, and \"increment~N\" to N*x. All three have \
                 one form, which we call a map: (a*x~+~b)~mod~n."
            )),
        ],
    ))
}

fn one_map(lines: &[Line], once: Shuffle) -> Result<Step, Error> {
    let n = once.cards();
    let rows = shortened(lines.len(), 3, |index| {
        Shuffle::new(&lines[..=index], n).map(|so_far| map_row(&lines[index], so_far))
    })?;
    Ok(step(
        "Two maps make one",
        &[
            say(&format!(
                "Do a*x~+~b and then c*x~+~d, and the card goes to c*(a*x~+~b)~+~d. That is \
                 (c*a)*x~+~(c*b~+~d): a map again. So start from a~=~1, b~=~0, which moves \
                 nothing, and join on your lines one by one. Wrapping round early changes nothing \
                 and keeps the numbers small, so take both mod n~=~{n} as you go:"
            )),
            table("  ", [("line", Right), ("technique", Left), ("a", Right), ("b", Right)], rows),
            say(&format!(
                "Your whole input is the one map a~=~{}, b~=~{}.",
                once.multiplier(),
                once.offset()
            )),
        ],
    ))
}

/// `all` is `once`, repeated `times` times.
fn doubling(once: Shuffle, times: u64, all: Shuffle) -> Result<Step, Error> {
    let counts = (0..=times.ilog2()).map(|bit| 1 << bit).collect_vec();
    let rows = shortened(counts.len(), 4, |index| {
        let (count, map) = (counts[index], once.repeat(counts[index]));
        let used = if times & count == 0 { "no" } else { "yes" };
        Ok::<_, Error>([
            count.to_string(),
            map.multiplier().to_string(),
            map.offset().to_string(),
            used.to_owned(),
        ])
    })?;
    let used = counts.iter().filter(|&count| times & count != 0).collect_vec();

    Ok(step(
        "Repeat by doubling",
        &[
            say(&format!(
                "Join the map to itself, and one shuffle becomes two: the new a is a*a, and the \
                 new b is a*b~+~b, both from the old a. Do that again for four, and so on. {} rows \
                 stand in for {times} shuffles:",
                counts.len()
            )),
            table("  ", [("shuffles", Right), ("a", Right), ("b", Right), ("used", Left)], rows),
            say(&format!(
                "The count's binary digits say which rows add up to it: {}~+~...~+~{}. Join those \
                 {} as in step 2, and all the shuffles together are the one map A~=~{}, B~=~{}.",
                used[..3].iter().join("~+~"),
                used[used.len() - 1],
                used.len(),
                all.multiplier(),
                all.offset()
            )),
            say(&overflow_warning(once, &counts)),
        ],
    ))
}

/// Points at the first rows whose products do not fit the usual types of number.
fn overflow_warning(once: Shuffle, counts: &[u64]) -> String {
    let first_over = |limit: u64| {
        counts.iter().find_map(|&count| {
            let map = once.repeat(count);
            let (a, other) = (map.multiplier(), map.multiplier().max(map.offset()));
            let over = a.checked_mul(other).is_none_or(|product| product > limit);
            over.then(|| format!("{a}~*~{other}, on the way to {} shuffles,", 2 * count))
        })
    };
    let advice = "Most languages give no warning, so multiply in 128-bit or big integers.";
    match (first_over(1 << f64::MANTISSA_DIGITS), first_over(u64::MAX)) {
        (Some(double), Some(integer)) if double == integer => format!(
            "Take care: {double} already outgrows both a double (exact up to 2^53) and a 64-bit \
             integer. {advice}"
        ),
        (Some(double), Some(integer)) => format!(
            "Take care: {double} outgrows a double (exact up to 2^53), and {integer} a 64-bit \
             integer. {advice}"
        ),
        _ => format!(
            "Your products happen to stay small. On most inputs they outgrow both a double (exact \
             up to 2^53) and a 64-bit integer. {advice}"
        ),
    }
}

fn backwards(all: Shuffle) -> Step {
    let (a, b, undo) = (all.multiplier(), all.offset(), all.inverse());
    let (c, d) = (undo.multiplier(), undo.offset());
    step(
        "The question runs backwards",
        &[
            say(
                "The map says where a card goes, but part 2 asks which card arrives. If it arrives \
                 at y~=~A*x~+~B, it started at x~=~(y~-~B)~/~A. A clock has no fractions, so \
                 instead of dividing, multiply by the number that turns A into 1: its modular \
                 inverse. On 10 cards, 7 undoes 3, because (3~*~7)~mod~10~=~1. The extended \
                 Euclidean algorithm finds it (in Python, pow(A,~-1,~n)). Call it C, and let D be \
                 -C*B:",
            ),
            format!("  ({a} * {c}) mod n = 1\n  (-{c} * {b}) mod n = {d}\n"),
            say(&format!("The inverted map, C*y~+~D, is C~=~{c}, D~=~{d}.")),
        ],
    )
}

fn position_answer(once: Shuffle) -> Result<Step, Error> {
    let card = Card(Part::One.target());
    let position = once.position_of(card)?;
    Ok(step(
        "The answer",
        &[
            say(&format!(
                "In factory order, card {card} starts at position {card}. Put that in the map:"
            )),
            equation(once, card.0, position.0),
            say(&format!("Card {card} ends up at position {position}.")),
        ],
    ))
}

fn card_answer(all: Shuffle) -> Result<Step, Error> {
    let position = Position(Part::Two.target());
    let card = all.card_at(position)?;
    Ok(step(
        "The answer",
        &[
            say(&format!(
                "Put position {position} in the inverted map, and check by running forward again:"
            )),
            equation(all.inverse(), position.0, card.0)
                + &equation(all, card.0, all.position_of(card)?.0),
            say(&format!(
                "In factory order a card's number is its position, so the card that ends up at \
                 position {position} is {card}."
            )),
        ],
    ))
}

fn equation(map: Shuffle, x: u64, y: u64) -> String {
    format!("  ({} * {x} + {}) mod n = {y}\n", map.multiplier(), map.offset())
}

fn step(title: &'static str, blocks: &[String]) -> Step {
    Step { title, body: blocks.join("\n") }
}

fn say(text: &str) -> String {
    paragraph("", text)
}

//! The first two steps: a technique is a map, and so is a whole input.

use std::num::NonZeroU64;

use itertools::Itertools;
use slam_deck::Deck;

use super::equation;
use crate::Align::{Left, Right};
use crate::blocks::{counted, say};
use crate::{Block, Card, Equation, Error, Line, Part, Question, Shuffle, Table, Technique};

pub(super) fn one_card(question: Question) -> Result<Vec<Block>, Error> {
    const CARDS: u64 = 10;
    const CARD: Card = Card(4);
    const THREE: NonZeroU64 = NonZeroU64::new(3).unwrap();

    let row = |technique: Technique| -> Result<_, Error> {
        let mut deck = Deck::new(CARDS)?;
        deck.shuffle(&[Line::new(1, technique)])?;
        let (a, b) = coefficients(technique);
        let sum = Equation::new(&format!("{a} * {CARD} + {b}"), CARDS, deck.position_of(CARD)?.0);
        Ok([technique.to_string(), deck.to_string(), sum.to_string()])
    };
    let techniques = [Technique::NewStack, Technique::Cut(3), Technique::Increment(THREE)];
    let rows: Vec<_> = techniques.into_iter().map(row).try_collect()?;
    let last = format!("where card {CARD} goes");

    let Question { part, cards, times, target } = question;
    let asked = match part {
        Part::One => format!("where is card {target}"),
        Part::Two => format!("which card is at position {target}"),
    };
    let (cards, times) = (counted(cards, "card"), counted(times, "shuffle"));
    let mut blocks = vec![say!("After {times} of {cards}, {asked}?")];
    blocks.extend((part == Part::Two).then(two_hopes));
    blocks.extend([
        say!(
            "The question is about one card, so forget the others. Call its position `x`, with 0 \
             on top, and see what each technique does to `x`. On {CARDS} cards:"
        ),
        Block::Table(Table::new(
            [("technique", Left), ("deck afterwards", Left), (&last, Right)],
            rows,
        )),
        say!(
            "\"`mod {CARDS}`\" wraps round like a clock: add or take away {CARDS}s until the \
             number is a position again. (In many languages `%` leaves a negative number \
             negative, and you must add the last {CARDS} yourself.) On `n` cards, a new stack \
             sends `x` to `-x - 1`, \"`cut N`\" to `x - N`, and \"`increment N`\" to `N*x`. All \
             three have one form, which we call a map: `(a*x + b) mod n`."
        ),
    ]);
    Ok(blocks)
}

fn two_hopes() -> Block {
    // The size less one is twice a prime, so no period lies between 2 and that prime.
    let shortest_cycle = Part::Two.cards() / 2;
    say!(
        "At the size of the puzzle's part 2, the two usual hopes fail. You cannot simulate: the \
         deck would fill hundreds of terabytes, and even one card, at a million shuffles a second, \
         would take three years. Nor can you find a cycle: a real input needs at least \
         {shortest_cycle} shuffles to bring the deck back."
    )
}

pub(super) fn one_map(lines: &[Line], once: Shuffle) -> Result<Vec<Block>, Error> {
    const HEAD: usize = 3;
    let n = once.cards();
    let after = |count: usize| Shuffle::new(&lines[..count], n);

    // Any number of lines may come, so only the rows that can be shown are made.
    let mut rows = vec![];
    for (index, line) in lines.iter().enumerate() {
        if index < HEAD + 2 || index + 2 >= lines.len() {
            let so_far = after(index + 1)?;
            let (a, b) = (so_far.multiplier().to_string(), so_far.offset().to_string());
            rows.push([line.number.to_string(), line.technique.to_string(), a, b]);
        }
    }
    let columns = [("line", Right), ("technique", Left), ("a", Right), ("b", Right)];
    let mut blocks = vec![
        say!(
            "Do `a*x + b` and then `c*x + d`, and the card goes to `c*(a*x + b) + d`. That is \
             `(c*a)*x + (c*b + d)`: a map again. So start from `a = 1`, `b = 0`, which moves \
             nothing, and join on your lines one by one. Wrapping round early changes nothing and \
             keeps the numbers small, so take both mod `n = {n}` as you go:"
        ),
        Block::Table(Table::new(columns, rows).shortened(HEAD)),
    ];

    // A deal that is not the first line shows the most.
    let is_deal = |line: &Line| matches!(line.technique, Technique::Increment(_));
    let head = lines.iter().enumerate().take(HEAD);
    if let Some((index, line)) = head.max_by_key(|&(index, line)| index > 0 && is_deal(line)) {
        let (old, new) = (after(index)?, after(index + 1)?);
        let ((c, d), a, b) = (coefficients(line.technique), old.multiplier(), old.offset());
        blocks.extend([
            say!(
                "Line {} in full: the technique is `c = {c}`, `d = {d}`, and it meets `a = {a}`, \
                 `b = {b}`. The new `a` is `c*a`, and the new `b` is `c*b + d`:",
                line.number
            ),
            equation(format!("{c} * {a}"), once, new.multiplier()),
            equation(format!("{c} * {b} + {d}"), once, new.offset()),
        ]);
    }
    blocks.extend([
        say!("To read more, search for \"affine map\" or \"linear congruential function\"."),
        say!(
            "Your whole input is the one map `a = {}`, `b = {}`.",
            once.multiplier(),
            once.offset()
        ),
    ]);
    Ok(blocks)
}

/// A technique's `a` and `b` as they are written on paper, where -1 is plainer than `n - 1`.
fn coefficients(technique: Technique) -> (String, String) {
    match technique {
        Technique::NewStack => ("-1".into(), "-1".into()),
        Technique::Cut(depth @ 1..) => ("1".into(), format!("-{depth}")),
        Technique::Cut(depth) => ("1".into(), depth.unsigned_abs().to_string()),
        Technique::Increment(step) => (step.to_string(), "0".into()),
    }
}

//! The first two steps of part 1: a technique is a map of one card's position, and so is an input.

use super::{FORWARD, SMALL_DECK, equation, line_to_work, on_the_small_deck, table_of_lines};
use crate::Align::{Left, Right};
use crate::blocks::say;
use crate::{Block, Card, Equation, Error, Line, Shuffle, Table, Technique};

pub(super) fn techniques(question: Block) -> Result<Vec<Block>, Error> {
    const CARD: Card = Card(4);
    let mut rows = vec![];
    for (technique, deck, _) in on_the_small_deck()? {
        let ((p, q), position) = (coefficients(technique), deck.position_of(CARD)?);
        let sum = Equation::new(&format!("{p} * {CARD} + {q}"), SMALL_DECK, position.0);
        rows.push([technique.to_string(), deck.to_string(), sum.to_string()]);
    }
    let last = format!("where card {CARD} goes");
    let columns = [("technique", Left), ("deck afterwards", Left), (&*last, Right)];
    Ok(vec![
        question,
        say!(
            "The question is about one card, so forget the others. Call its position `x`, with 0 \
             on top, and see what each technique does to `x`. On {SMALL_DECK} cards:"
        ),
        Block::Table(Table::new(columns, rows)),
        say!(
            "\"`mod {SMALL_DECK}`\" wraps round like a clock: add or take away {SMALL_DECK}s until \
             the number is a position again. (In many languages `%` leaves a negative number \
             negative, and you must add the last {SMALL_DECK} yourself.) On `n` cards, a new stack \
             sends `x` to `-x - 1`, \"`cut N`\" to `x - N`, and \"`increment N`\" to `N*x`. All \
             three have one form, which we call a map: `(p*x + q) mod n`."
        ),
    ])
}

pub(super) fn one_map(lines: &[Line], once: Shuffle) -> Result<Vec<Block>, Error> {
    let n = once.cards();
    let after = |count: usize| Ok(Shuffle::new(&lines[..count], n)?);
    let mut blocks = vec![
        say!(
            "Say that the lines so far send `x` to `c*x + d`. One more technique takes it on to \
             `p*(c*x + d) + q`, which is `(p*c)*x + (p*d + q)`: a map again. So start from `c = 1`, \
             `d = 0`, which moves nothing, and join on your lines one by one. Wrapping round early \
             changes nothing and keeps the numbers small, so take both mod `n = {n}` as you go:"
        ),
        table_of_lines(lines, FORWARD, after)?,
    ];
    if let Some((index, line)) = line_to_work(lines) {
        let (old, new) = (after(index)?, after(index + 1)?);
        let ((p, q), c, d) = (coefficients(line.technique), old.multiplier(), old.offset());
        blocks.extend([
            say!(
                "Line {} in full: the technique is `p = {p}`, `q = {q}`, and it meets `c = {c}`, \
                 `d = {d}`. The new `c` is `p*c`, and the new `d` is `p*d + q`:",
                line.number
            ),
            equation(format!("{p} * {c}"), once, new.multiplier()),
            equation(format!("{p} * {d} + {q}"), once, new.offset()),
        ]);
    }
    let (a, b) = (once.inverse().multiplier(), once.inverse().offset());
    blocks.extend([
        say!(
            "The lessons on part 2 keep the opposite map, which says that position `y` holds card \
             `a*y + b`. On this deck, that has `a = {a}`, `b = {b}`."
        ),
        say!(
            "Your whole input is the one map `c = {}`, `d = {}`.",
            once.multiplier(),
            once.offset()
        ),
    ]);
    Ok(blocks)
}

/// A technique's `p` and `q` as they are written on paper, where -1 is plainer than `n - 1`.
fn coefficients(technique: Technique) -> (String, String) {
    match technique {
        Technique::NewStack => ("-1".into(), "-1".into()),
        Technique::Cut(depth @ 1..) => ("1".into(), format!("-{depth}")),
        Technique::Cut(depth) => ("1".into(), depth.unsigned_abs().to_string()),
        Technique::Increment(step) => (step.to_string(), "0".into()),
    }
}

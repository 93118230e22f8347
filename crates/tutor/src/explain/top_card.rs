//! The first two steps of part 2: a deck is its top card and the step from each card to the next.

use super::{
    LESSONS, SMALL_DECK, equation, inverse, is_a_deal, line_to_work, on_the_small_deck,
    table_of_lines,
};
use crate::Align::{Left, Right};
use crate::LessonId::UndoIncrement;
use crate::blocks::say;
use crate::{Block, Error, Line, Part, Shuffle, Table, Technique};

pub(super) fn techniques(question: Block) -> Result<Vec<Block>, Error> {
    let rows = on_the_small_deck()?.into_iter().map(|(technique, deck, shuffle)| {
        let (a, b) = (shuffle.inverse().multiplier(), shuffle.inverse().offset());
        [technique.to_string(), deck.to_string(), a.to_string(), b.to_string()]
    });
    let columns =
        [("technique", Left), ("deck afterwards", Left), ("step", Right), ("top card", Right)];
    // The size less one is twice a prime, so no period lies between 2 and that prime.
    let shortest_cycle = Part::Two.cards() / 2;
    Ok(vec![
        question,
        say!(
            "At the size of the puzzle's part 2, the two usual hopes fail. You cannot simulate: the \
             deck would fill hundreds of terabytes, and even one card, at a million shuffles a \
             second, would take three years. Nor can you find a cycle: a real input needs at least \
             {shortest_cycle} shuffles to bring the deck back."
        ),
        say!(
            "So look at what each technique does to {SMALL_DECK} cards, with the top on the left:"
        ),
        Block::Table(Table::new(columns, rows)),
        say!(
            "Within a row, the step from each card to the next is always the same, if you count \
             round like a clock: 7 + 7 is 14, which wraps round to 4. We write that as \
             \"`14 mod {SMALL_DECK} = 4`\". (In many languages `%` does this, but leaves a negative \
             number negative, and you must add the last {SMALL_DECK} yourself.)"
        ),
        say!(
            "So two numbers tell the whole deck: the step `a` and the top card `b`, as in the \
             lessons. On `n` cards, position `y` is `y` steps down, and holds card \
             `(a*y + b) mod n`. We call that a map. To read more, search for \"affine map\" or \
             \"linear congruential function\"."
        ),
    ])
}

pub(super) fn one_map(lines: &[Line], forward: Shuffle) -> Result<Vec<Block>, Error> {
    let n = forward.cards();
    let after = |count: usize| Ok(Shuffle::new(&lines[..count], n)?.inverse());
    let mut blocks = vec![
        say!(
            "The lessons find `a` and `b` by tracing positions 0 and 1 back through the input. \
             Keeping them up to date after each line, as here, gives the same two numbers. So does a \
             loop that goes up the lines by other rules, which a hint of the lesson `any-input` shows."
        ),
        say!(
            "Factory order has `a = 1`, `b = 0`. A new stack brings up the bottom card, one step \
             before the top, and turns the steps round: `b` becomes `b - a`, and `a` becomes `-a`. \
             \"`cut N`\" brings up the card `N` steps down: `b` becomes `b + N*a`. An increment of \
             `N` keeps the top card, and moves the second to position `N`, so `N` new steps make one \
             old one. So `a` is divided by `N`, which on a clock means multiplied by the number that \
             turns `N` into 1: its modular inverse, which the lesson `{UndoIncrement}` shows how to \
             find. Take both mod `n = {n}` as you go:"
        ),
        table_of_lines(lines, LESSONS, after)?,
    ];
    // Only an increment needs an inverse, so one is worked wherever it stands.
    let first_increment = lines.iter().enumerate().find(|(_, line)| is_a_deal(line));
    let usual = line_to_work(lines);
    if let Some((index, line)) = usual.filter(|it| is_a_deal(it.1)).or(first_increment).or(usual) {
        blocks.extend(in_full(line, after(index)?, after(index + 1)?));
    }
    let (c, d, once) = (forward.multiplier(), forward.offset(), forward.inverse());
    blocks.extend([
        say!(
            "Some programs use the same letters for the opposite map, which sends card `x` to \
             position `c*x + d`. That has `c = {c}`, `d = {d}`, and is no mistake, but part 2 must \
             then undo it."
        ),
        say!(
            "Your whole input is the one map `a = {}`, `b = {}`.",
            once.multiplier(),
            once.offset()
        ),
    ]);
    Ok(blocks)
}

/// The sums by which `line` turns the `old` map into the `new`.
fn in_full(line: &Line, old: Shuffle, new: Shuffle) -> Vec<Block> {
    let (number, a, b, n) = (line.number, old.multiplier(), old.offset(), old.cards());
    match line.technique {
        Technique::NewStack => vec![
            say!("Line {number} in full, for the new `b` and then the new `a`:"),
            equation(format!("{b} - {a}"), new, new.offset()),
            equation(format!("-1 * {a}"), new, new.multiplier()),
        ],
        Technique::Cut(depth) => vec![
            say!("Line {number} in full, for the new `b`:"),
            equation(format!("{b} + {depth} * {a}"), new, new.offset()),
        ],
        Technique::Increment(step) => {
            let undo = inverse(step.get(), n).unwrap_or_default();
            vec![
                say!("In line {number}, the inverse of {step} is {undo}, and gives the new `a`:"),
                equation(format!("{step} * {undo}"), new, 1 % n),
                equation(format!("{a} * {undo}"), new, new.multiplier()),
            ]
        }
    }
}

//! The lessons that ask where a card came from.

use super::Input::{Generated, Short};
use super::example::{CARD, CARDS, Example, LINES};
use super::{FIVE_LINES, Hint, Lesson, STACK, cases, hint, once};
use crate::blocks::say;
use crate::explain::equation;
use crate::{Error, Part, Position, Scene};

pub(super) fn undo() -> Result<Lesson, Error> {
    let task = say!(
        "Part 2 asks the opposite question: which card ends up at the target position? Print that \
         card after one shuffle, still without keeping a deck. For now there are only new stacks \
         and cuts."
    );
    let inputs = [
        ("a new stack", Short(STACK)),
        ("a cut", Short("cut 3")),
        ("a negative cut", Short("cut -3000")),
        ("a cut, then a new stack", Short("cut 3; deal into new stack")),
        ("a new stack, then a cut", Short("deal into new stack; cut 3")),
        ("wrapping past the bottom", Short("cut 9000; deal into new stack")),
        ("wrapping past the top", Short("deal into new stack; cut -3000")),
    ];
    let first = say!(
        "Before the shuffle, every card's number is its position. So what would you know about \
         the card at the target position, if you knew where it had started? Where was it one line \
         earlier?"
    );
    let example = Example::new("cut 4; deal into new stack")?;
    let worked = vec![
        say!("Which card ends up at position {} of these {CARDS}?", example.end()),
        example.decks(),
        say!("Start at that position, in the last row, and climb:"),
        example.traced_back()?,
        say!("It started at position {CARD}, so it is card {CARD}."),
    ];
    let rule = say!(
        "Start with `y` as the target position, and go from the last line to the first. A new \
         stack undoes itself: `n - 1 - y`. Undo \"`cut N`\" with `(y + N) mod n`. The position \
         that you end with is the card's number."
    );
    Ok(Lesson {
        name: "undo",
        part: Part::Two,
        start_here_if: "I can follow a card, but part 2 gives a position",
        task,
        cases: cases(once(Part::Two), &inputs)?,
        hints: vec![
            hint([first]),
            Hint { blocks: worked, scenes: vec![Scene::traced_back(&example.trace, CARD)?] },
            hint([rule]),
        ],
    })
}

pub(super) fn undo_increment() -> Result<Lesson, Error> {
    let task = say!(
        "Undo increments too. Your program can then say which card one shuffle of any input \
         brings to the target position."
    );
    let inputs = [
        ("a small increment", Short("deal with increment 7")),
        ("more laps of the deck", Short("deal with increment 64")),
        ("a cut, then an increment", Short("cut 3; deal with increment 7")),
        ("an increment, then a cut", Short("deal with increment 7; cut 3")),
        ("five lines", Short(FIVE_LINES)),
        ("100 lines", Generated(3)),
    ];
    let first = say!(
        "An increment multiplies a position, yet dividing does not undo it: 2020 is no multiple of \
         7. What happened to the product when the deal went past the end of the table?"
    );
    let (deal, example) = (Example::new("deal with increment 3")?, Example::new(LINES)?);
    let (card, inverse) = (deal.once.card_at(Position(2))?, deal.once.inverse().multiplier());
    let (one_lap, two_laps) = (2 + CARDS, 2 + 2 * CARDS);
    let laps = [
        deal.decks(),
        say!(
            "Position 2 holds card {card}. To find that without the deck, put back the laps that \
             were lost, {CARDS} cards each. 2 is no multiple of 3, and nor is {one_lap}, but \
             {two_laps} is:"
        ),
        equation(format!("3 * {card}"), deal.once, 2),
    ];
    let factor = vec![
        say!(
            "The same search for position 1 finds {inverse}. So multiplying by 3 and then by {inverse} changes nothing:"
        ),
        equation(format!("3 * {inverse}"), deal.once, 1),
        say!(
            "One search thus serves every position. Here is position {} traced back:",
            example.end()
        ),
        example.decks(),
        example.traced_back()?,
    ];
    let rule = say!(
        "To undo an increment of `N`, multiply by its modular inverse: the number that, times \
         `N`, wraps round to 1. Take the first of `1`, `1 + n`, `1 + 2*n`, ... that `N` divides, \
         and divide it by `N`. That needs at most `N` tries, however large the deck. Some \
         languages have it built in, as `pow(N, -1, n)` in Python."
    );
    Ok(Lesson {
        name: "undo-increment",
        part: Part::Two,
        start_here_if: "I cannot undo an increment",
        task,
        cases: cases(once(Part::Two), &inputs)?,
        hints: vec![
            hint([first]),
            hint(laps),
            Hint { blocks: factor, scenes: vec![Scene::traced_back(&example.trace, CARD)?] },
            hint([rule]),
        ],
    })
}

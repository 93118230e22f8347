//! The lessons that ask where a card goes.

use super::Input::{Generated, Short};
use super::example::{CARD, CARDS, Example, LINES};
use super::{FIVE_LINES, HUGE, Hint, Lesson, STACK, cases, hint, once};
use crate::blocks::say;
use crate::{Error, Part, Question, Scene};

pub(super) fn techniques() -> Result<Lesson, Error> {
    let task = say!(
        "Read one line, and do its technique to a list of cards numbered from 0. Print the \
         position where the target card ends up, counting from 0 at the top."
    );
    let inputs = [
        ("a new stack", Short(STACK)),
        ("a short cut", Short("cut 3")),
        ("a cut past the card", Short("cut 8000")),
        ("a negative cut", Short("cut -3")),
        ("a negative cut past the card", Short("cut -9000")),
        ("an increment of one digit", Short("deal with increment 7")),
        ("an increment of two digits", Short("deal with increment 64")),
    ];
    let first = say!(
        "Print what you parsed from the line. Are its minus sign and all its digits there? Then \
         try it on {CARDS} cards, and print the whole deck. Is that what your hands would do?"
    );
    let mut worked = vec![say!("Here is each technique alone, on {CARDS} cards:")];
    for line in [STACK, "cut 3", "cut -3", "deal with increment 3"] {
        worked.push(Example::new(line)?.decks());
    }
    let rule = say!(
        "A new stack reverses the list. \"`cut N`\" moves the first `N` cards to the end; if `N` \
         is negative, add the deck size to it first. An increment of `N` fills a new list: \
         `new[i*N % size] = old[i]`. Then search the list for the card, and print its index."
    );
    Ok(Lesson {
        name: "techniques",
        part: Part::One,
        start_here_if: "part 1 is wrong",
        task,
        cases: cases(once(Part::One), &inputs)?,
        hints: vec![hint([first]), hint(worked), hint([rule])],
    })
}

pub(super) fn shuffle() -> Result<Lesson, Error> {
    let task = say!(
        "Now read any number of lines, and do them all to the same deck. Print the position of \
         the target card at the end: on your own input, that is part 1."
    );
    let inputs = [
        ("a cut, then an increment", Short("cut 3; deal with increment 7")),
        ("an increment, then a cut", Short("deal with increment 7; cut 3")),
        ("a cut, then a new stack", Short("cut 3; deal into new stack")),
        ("a new stack, then a cut", Short("deal into new stack; cut 3")),
        ("five lines", Short(FIVE_LINES)),
        ("100 lines", Generated(1)),
    ];
    let first = say!(
        "Which deck does your second line work on: a fresh one, or the one that the first line \
         left? And how many techniques does your loop see?"
    );
    let worked = [
        say!("The same two lines, in both orders, on {CARDS} cards:"),
        Example::new("cut 2; deal with increment 3")?.decks(),
        Example::new("deal with increment 3; cut 2")?.decks(),
    ];
    let rule = say!(
        "Go from the first line to the last, and give each the deck that the one before made. \
         Deal into a new list every time, never into the one that you are reading. Skip empty \
         lines, such as the one after the last newline."
    );
    Ok(Lesson {
        name: "shuffle",
        part: Part::One,
        start_here_if: "the examples pass, but my input does not",
        task,
        cases: cases(once(Part::One), &inputs)?,
        hints: vec![hint([first]), hint(worked), hint([rule])],
    })
}

pub(super) fn one_card() -> Result<Lesson, Error> {
    let task = say!(
        "Answer part 1's question again, on a deck of {HUGE} cards. No list can hold that, so \
         take the size as an argument, and find the card's position without keeping a deck."
    );
    let inputs = [
        ("a new stack", Short(STACK)),
        ("a cut past the card", Short("cut 8000")),
        ("an increment that wraps round", Short("deal into new stack; deal with increment 64")),
        ("100 lines", Generated(2)),
    ];
    let first = say!(
        "You are asked about one card. If you know where it is before a line, do you need to know \
         anything about the other cards to say where it is afterwards?"
    );
    let example = Example::new(LINES)?;
    let worked = vec![
        say!("Watch card {CARD}, which starts at position {CARD}, in a deck of {CARDS}:"),
        example.decks(),
        say!(
            "Its position needs none of the other cards. \"`mod {CARDS}`\" wraps round like a \
             clock: add or take away {CARDS}s until the number is a position again."
        ),
        example.followed(),
    ];
    let rule = say!(
        "Keep one number, the position `x`. On `n` cards, a new stack sends it to `n - 1 - x`, \
         \"`cut N`\" to `(x - N) mod n`, and an increment of `N` to `(x*N) mod n`. In many \
         languages `%` leaves a negative number negative, so add `n` to such a result. Use \
         integers of at least 64 bits."
    );
    Ok(Lesson {
        name: "one-card",
        part: Part::One,
        start_here_if: "I have no idea for part 2, or run out of memory",
        task,
        cases: cases(Question { cards: HUGE, ..once(Part::One) }, &inputs)?,
        hints: vec![
            hint([first]),
            Hint { blocks: worked, scenes: vec![Scene::followed(&example.trace, CARD)?] },
            hint([rule]),
        ],
    })
}

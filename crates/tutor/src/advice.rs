//! What a stuck user should have their program print, for `compare` to read.

use crate::Part;

/// For a program of which nothing is known.
pub(crate) fn every_step(part: Part) -> String {
    format!("{} {}", lines(part), if part == Part::One { last_step(part) } else { power() })
}

pub(crate) fn lines(part: Part) -> String {
    let what = match part {
        Part::One => format!("the position of card {}, or your `a` and `b`", part.target()),
        Part::Two => "the numbers that you keep: `a` and `b`, or an offset and an increment, or \
                      one position"
            .to_owned(),
    };
    format!("After each line of the input, print {what}.")
}

pub(crate) fn power() -> String {
    format!(
        "Print the map of one shuffle, the map after each round of your power loop, and the \
         repeated map. {}",
        last_step(Part::Two)
    )
}

pub(crate) fn last_step(part: Part) -> String {
    let first = if part == Part::Two { "Print the inverted map, if you have one. " } else { "" };
    format!("{first}End with your result, after the word \"answer\".")
}

pub(crate) fn walk() -> String {
    "One shuffle at a time, the program would take years, and a real input has no short cycle to \
     find. The hints of `explain` lead to a quicker way."
        .to_owned()
}

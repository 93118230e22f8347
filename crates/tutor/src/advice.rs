//! What a stuck user should have their program print, for `compare` to read.

use crate::blocks::say;
use crate::{Block, Part};

/// For a program of which nothing is known.
pub(crate) fn print_every_step(part: Part) -> Vec<Block> {
    let what = match part {
        Part::One => format!("the position of card {}, or your `a` and `b`", part.target()),
        Part::Two => "the numbers that you keep, such as `a` and `b`, or an offset and an \
                      increment. Print them after each round of your power loop too, then the \
                      repeated pair, and your answer"
            .to_owned(),
    };
    vec![say!(
        "`compare` finds the first wrong step in what your program prints, in any convention and \
         format. After each line of the input, print {what}."
    )]
}

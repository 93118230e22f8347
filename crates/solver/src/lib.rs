//! The solver: a shuffle of any deck, repeated any number of times, held as two numbers.
//!
//! ```
//! use slam_solver::{Card, Position, Shuffle};
//!
//! let text = "cut 6\ndeal with increment 7\ndeal into new stack";
//!
//! // The puzzle's two questions.
//! let answers = slam_solver::solve(text)?;
//! assert_eq!(answers.part1, 5922);
//!
//! // Any other question.
//! let shuffle = Shuffle::parse(text, 10)?;
//! assert_eq!(shuffle.position_of(Card(3))?, Position(0));
//! assert_eq!(shuffle.repeat(1_000_000_000_001).card_at(Position(2))?, Card(7));
//! # Ok::<(), slam_solver::Error>(())
//! ```
//!
//! This crate, like each of its siblings, re-exports what its signatures need, so one dependency is
//! enough: `slam-solver = { path = "../slam-shuffle/crates/solver" }`.
//!
//! # The idea
//!
//! Forget the deck and follow one card. Each technique sends the card at position `x` to
//! `a*x + b (mod n)`, where `n` is the number of cards and `mod n` means wrapping round:
//!
//! | technique | moves `x` to | `a` | `b` |
//! |---|---|---|---|
//! | `deal into new stack` | `-x - 1` | -1 | -1 |
//! | `cut N` | `x - N` | 1 | -N |
//! | `deal with increment N` | `N*x` | N | 0 |
//!
//! 1. **One such map after another is again such a map.** On five cards, `cut 1` and then
//!    `deal with increment 2` is `2*(x - 1)`, which is `2*x + 3`. So a whole input is one `a` and
//!    one `b`: [`Shuffle::then`].
//! 2. **A map followed by itself is two shuffles,** that followed by itself is four, and 47 rows of
//!    doubling cover the 10^14 shuffles of part 2: [`Shuffle::repeat`].
//! 3. **Part 2 asks where a card came from,** so the map must be undone. On five cards, multiplying
//!    by 3 undoes multiplying by 2, because `2*3` wraps round to 1: [`Shuffle::inverse`].
//!
//! In the source, `puzzle.rs` opens with both parts in a few lines, and `affine.rs` is those three
//! steps and nothing else. Read those two; `fast` is only tuning.
//!
//! # Features
//!
//! `period` adds `Shuffle::period` and `Shuffle::period_of`, and with them a factoring library.

mod affine;
mod closed_form;
mod error;
mod fast;
mod generate;
#[cfg(feature = "period")]
mod period;
mod puzzle;
mod reduce;
mod shuffle;

pub use closed_form::part2_closed_form;
pub use error::Error;
pub use fast::solve;
pub use generate::{generate, sample};
pub use puzzle::{Answers, Part};
pub use shuffle::Shuffle;
pub use slam_parser::{Card, Line, ParseError, Position, Technique, parse};

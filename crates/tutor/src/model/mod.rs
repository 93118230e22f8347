//! A learner's attempt at the puzzle, in stages:
//!
//! ```text
//! read the lines -> pick the deck -> fold -> repeat -> ask -> finish
//! ```
//!
//! A [`route`] is a right choice at each stage, and a mistake is an [`Edit`] to one. [`replay`] takes
//! an attempt with any edits through the stages. `check` reads its last value, and `compare` holds
//! a log against every value of the right routes, and runs the edits on the one step that differs.

pub(crate) mod arithmetic;
pub(crate) mod attempt;
mod division;
pub(crate) mod edit;
pub(crate) mod fold;
pub(crate) mod power;
mod replay;
pub(crate) mod route;
mod series;
pub(crate) mod words;

pub(crate) use arithmetic::{Arithmetic, Map};
pub(crate) use edit::Edit;

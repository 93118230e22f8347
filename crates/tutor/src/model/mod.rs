//! A learner's attempt at the puzzle, in stages:
//!
//! ```text
//! read the lines -> pick the deck -> fold -> repeat -> ask -> finish
//! ```
//!
//! A route is a right choice at each stage, and a mistake is an [`Edit`] to one. [`replay`] takes an
//! attempt with any edits through the stages, by the routes that [`choices`] lists for it. `check`
//! and `test` read its result, and `compare` needs only the [`fold`] over the lines.

pub(crate) mod arithmetic;
pub(crate) mod attempt;
mod choices;
mod division;
pub(crate) mod edit;
pub(crate) mod fold;
pub(crate) mod power;
mod replay;
mod series;
pub(crate) mod words;

pub(crate) use arithmetic::{Arithmetic, Map};
pub(crate) use edit::Edit;

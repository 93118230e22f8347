//! A learner's attempt at the puzzle, in stages:
//!
//! ```text
//! read the lines -> pick the deck -> fold -> repeat -> ask -> finish
//! ```
//!
//! A *route* is a right choice at each stage, and a mistake is an [`Edit`] to one. `check` runs
//! attempts with edits and looks at the last value. `compare` runs the routes without, looks at
//! every value, and tries the edits on the one step that differs.

pub(crate) mod arithmetic;
pub(crate) mod attempt;
pub(crate) mod edit;
pub(crate) mod fold;
pub(crate) mod overflow;
pub(crate) mod power;
pub(crate) mod series;
pub(crate) mod words;

pub(crate) use arithmetic::{Arithmetic, Map};
pub(crate) use edit::Edit;

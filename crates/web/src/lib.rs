//! The tutor as WebAssembly, for the page that `cargo web` builds.
//!
//! Each function takes what the visitor typed, as text, and returns the HTML to show. So no number
//! passes through a JavaScript double, and the script holds neither maths nor teaching. They run
//! in a worker, so that the tab stays alive.

mod braid;
mod html;
mod judge;
mod lessons;
mod own_input;
mod small_deck;
mod starters;

pub use judge::judge;
pub use lessons::{cases, choices, hint, lesson};
pub use own_input::{check, compare, read, sample, solve, steps};
pub use small_deck::play;
pub use starters::starter;

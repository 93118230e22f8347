//! The solver against known values, the simulator and big integers.

mod known;
mod large_decks;
mod oracle;
mod puzzle;
mod refusals;
mod small_decks;
mod strategies;

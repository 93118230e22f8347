//! The solver against known values, the simulator and big integers.

mod generate;
mod known;
mod large_decks;
mod oracle;
#[cfg(feature = "period")]
mod period;
mod puzzle;
mod reduce;
mod refusals;
mod small_decks;
mod strategies;

//! Turns the text of a shuffle into techniques, each with the number of its line.
//!
//! ```
//! use slam_parser::{Line, Technique, parse};
//!
//! let lines = parse("# a short shuffle\ncut -2\ndeal into new stack\n")?;
//! assert_eq!(lines, [Line::new(2, Technique::Cut(-2)), Line::new(3, Technique::NewStack)]);
//!
//! let error = parse("cat 3").unwrap_err();
//! assert_eq!(error.to_string(), r#"line 1, column 1: expected "cut" or "deal", found "cat 3""#);
//! # Ok::<(), slam_parser::ParseError>(())
//! ```
//!
//! Lines may end in LF, CRLF or CR, and start with a byte-order mark. Blank lines, `#` comment
//! lines, spacing and letter case make no difference, nor does the `Result:` line that ends one of
//! the puzzle's examples. A number may start with `+`, `-` or the typeset `−`. Anything else is a
//! [`ParseError`], and so is a text with no techniques.

#![expect(
    clippy::inline_always,
    reason = "the fast path must melt into its caller's loop, also across crates without LTO"
)]

mod error;
mod exact;
mod general;
mod lines;
mod terms;

pub use error::ParseError;
pub use lines::{line_text, lines, parse};
pub use terms::{Card, Line, Position, Technique};

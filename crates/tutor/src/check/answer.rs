//! An answer as a program printed it.

use std::str::FromStr;

use crate::Run;
use crate::numeral::{Grouping, tokens};
use crate::reading::Value;

/// An answer of any length, as a person types it or a program prints it. It is read as a whole
/// [`Run`] is.
///
/// `1234n`, `1234.0`, `1,234`, `1 234`, `[1234]`, `Some(1234)` and `Part 1: 1234 (2 ms)` are all 1234.
/// `NaN`, `undefined`, `1.5` and `1.2e+14` are answers too, which get a hint.
///
/// ```
/// use slam_tutor::{Answer, Part, Question};
///
/// let lines = slam_tutor::parse("cut 19")?;
/// let check = |answer| Question::from(Part::One).check(&lines, answer);
/// assert!(check("2,000n".parse()?)?.is_right());
/// assert!(!check("Part 2: 2000".parse()?)?.is_right());
/// assert!("12x".parse::<Answer>().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer(pub(super) Run);

/// The text has nothing that a program prints for a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a whole number, or the line on which your program printed one")]
pub struct NotAnAnswer;

impl FromStr for Answer {
    type Err = NotAnAnswer;

    fn from_str(text: &str) -> Result<Self, NotAnAnswer> {
        let run = Run::pasted(text);
        let has_a_value = tokens(run.output(), Grouping::NONE).any(|it| Value::of(it.1).is_some());
        if has_a_value { Ok(Self(run)) } else { Err(NotAnAnswer) }
    }
}

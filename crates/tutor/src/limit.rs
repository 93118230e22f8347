//! The limit on the jobs that keep or replay every line.

use crate::{Error, Line};

/// The most techniques that are checked, compared or traced: a hundred times a real input.
pub const MAX_TECHNIQUES: usize = 10_000;

pub(crate) fn check_length(lines: &[Line]) -> Result<(), Error> {
    if lines.len() > MAX_TECHNIQUES {
        return Err(Error::TooLong { techniques: lines.len(), most: MAX_TECHNIQUES });
    }
    Ok(())
}

//! A run of a program, as it was seen from outside.

/// What the usual languages say of these errors. They choose advice, and never a verdict.
const OVERFLOW: [&str; 3] = ["multiply with overflow", "long overflow", "integer overflow"];
const NO_MEMORY: [&str; 5] =
    ["MemoryError", "OutOfMemoryException", "out of memory", "memory allocation of", "bad_alloc"];
/// These are said of a list that is too long, and also of one whose length is negative.
const BAD_LENGTH: [&str; 4] = [
    "Invalid array length",
    "invalid size error",
    "Invalid typed array length",
    "len out of range",
];

/// How a run of a program came to an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// By itself, and well.
    Finished,
    /// By itself, with an error.
    Crashed,
    /// By itself, with an error that says that a product overflowed.
    Overflowed,
    /// It wanted more memory than it could have.
    OutOfMemory,
    /// It was still running, and was stopped.
    Stopped,
}

impl Ending {
    /// Whether it is an error of any kind.
    pub(crate) fn is_a_crash(self) -> bool {
        matches!(self, Self::Crashed | Self::Overflowed | Self::OutOfMemory)
    }
}

/// What a program printed, and how it ended.
///
/// ```
/// use slam_tutor::{Ending, Run};
///
/// assert_eq!(Run::new("Part 1: 7987", "", Ending::Finished).ending(), Ending::Finished);
/// assert_eq!(Run::pasted("Part 1: 7987\nMemoryError").ending(), Ending::OutOfMemory);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    output: String,
    errors: String,
    pub(crate) seen: Ending,
}

impl Run {
    /// Takes a program's standard output and standard error, and the ending that was seen from
    /// outside.
    #[must_use]
    pub fn new(output: &str, errors: &str, seen: Ending) -> Self {
        let [output, errors] =
            [output, errors].map(|text| anstream::adapter::strip_str(text).collect());
        Self { output, errors, seen }
    }

    /// A run of which only the text is known, with any errors mixed in.
    #[must_use]
    pub fn pasted(text: &str) -> Self {
        Self::new(text, "", Ending::Finished)
    }

    /// Its standard output, without colour codes.
    #[must_use]
    pub fn output(&self) -> &str {
        &self.output
    }

    /// Its standard error, without colour codes.
    #[must_use]
    pub fn errors(&self) -> &str {
        &self.errors
    }

    /// The ending that was seen, or else the overflow or lack of memory that its messages tell of.
    #[must_use]
    pub fn ending(&self) -> Ending {
        match self.seen {
            _ if self.tells_of(&OVERFLOW) => Ending::Overflowed,
            _ if self.tells_of(&NO_MEMORY) => Ending::OutOfMemory,
            seen => seen,
        }
    }

    /// Whether its messages tell that its user stopped it with Ctrl-C.
    #[must_use]
    pub fn was_interrupted(&self) -> bool {
        self.tells_of(&["KeyboardInterrupt", "^C"])
    }

    pub(crate) fn ending_on_the_huge_deck(&self) -> Ending {
        if self.tells_of(&BAD_LENGTH) { Ending::OutOfMemory } else { self.ending() }
    }

    fn tells_of(&self, messages: &[&str]) -> bool {
        let has_one = |text: &str| messages.iter().any(|message| text.contains(message));
        match self.seen {
            // After a good exit, standard error holds only warnings. A paste has it all in its output.
            Ending::Finished => has_one(&self.output),
            Ending::Crashed => has_one(&self.output) || has_one(&self.errors),
            _ => false,
        }
    }
}

//! Programs to start from. Each already runs on a case, and leaves the thinking to the learner.

/// A short program in one language, which needs no package.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Starter {
    /// The language, as people write its name.
    pub language: &'static str,
    /// The name that its comments expect it to be saved under.
    pub file_name: &'static str,
    /// The whole program.
    pub source: &'static str,
}

macro_rules! starter {
    ($language:literal, $file_name:literal) => {
        Starter {
            language: $language,
            file_name: $file_name,
            source: include_str!(concat!("../../starters/", $file_name)),
        }
    };
}

impl Starter {
    /// One for each language.
    pub const ALL: [Self; 3] = [
        starter!("Python", "mine.py"),
        starter!("JavaScript", "mine.cjs"),
        starter!("Rust", "mine.rs"),
    ];
}

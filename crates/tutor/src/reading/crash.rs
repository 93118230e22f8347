//! Knows the error messages of the usual languages. A paste has no exit code, so these words are
//! all that tells its numbers from results.

use super::{Ending, Run};

const OVERFLOW: [&str; 3] = ["multiply with overflow", "long overflow", "integer overflow"];
const NO_MEMORY: [&str; 8] = [
    "MemoryError",
    "OutOfMemoryException",
    "out of memory",
    "memory allocation of",
    "bad_alloc",
    "Invalid array length",
    "Invalid typed array length",
    "len out of range",
];
const OTHERS: [&str; 9] = [
    "Error",
    "Exception",
    "Traceback",
    "panicked",
    "panic:",
    "fatal error",
    "Segmentation fault",
    "Aborted",
    "Killed",
];

/// The ending that the messages in `text` tell of, if it has any.
pub(super) fn kind(text: &str) -> Option<Ending> {
    if find(text, &OVERFLOW).is_some() {
        Some(Ending::Overflowed)
    } else if find(text, &NO_MEMORY).is_some() {
        Some(Ending::OutOfMemory)
    } else {
        start(text).map(|_| Ending::Crashed)
    }
}

/// Where the first error message in `text` starts.
pub(super) fn start(text: &str) -> Option<usize> {
    let words = [&OVERFLOW[..], &NO_MEMORY, &OTHERS].map(|words| find(text, words));
    // Node starts with a line such as `mine.js:12`, and quotes the source before its message.
    let mut places = text.match_indices("js:").map(|(at, _)| at);
    let node = places
        .find(|&at| text[at + 3..].trim_start_matches(char::is_numeric).starts_with(['\r', '\n']));
    words.into_iter().chain([node]).flatten().min()
}

/// The line of a run's errors that says that some file is not there.
pub(crate) fn missing_file(run: &Run) -> Option<&str> {
    let mut lines = run.errors.lines().chain(run.output[run.crash_at..].lines());
    lines.find(|line| line.to_lowercase().contains("no such file"))
}

/// The first of the `words`. "Error" ends the name `TypeError`, but "Errors: 0" is none.
fn find(text: &str, words: &[&str]) -> Option<usize> {
    let first = |word: &&str| {
        let mut places = text.match_indices(word).map(|(at, _)| at);
        places.find(|at| !text[at + word.len()..].starts_with(char::is_alphabetic))
    };
    words.iter().filter_map(first).min()
}

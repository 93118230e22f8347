//! What to do next. The tutor's prose names no command or button, so a front end words these.

use crate::Part;

/// A step that the tutor recommends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Next {
    /// Run the program on this part's [`Case`](crate::Case)s.
    Cases(Part),
    /// Take the [`Lesson`](crate::Lesson) of this name.
    Lesson(&'static str),
    /// Have the program print its numbers as it goes, and [`compare()`](crate::compare()) those.
    Compare(Part),
    /// See to it that the program gets a case's input and numbers, and that its result can be read.
    SetUp,
}

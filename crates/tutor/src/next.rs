//! What to do next. The tutor's prose names no command or button, so a front end words these.

use crate::{LessonId, Part};

/// A step that the tutor recommends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// Run the program on this part's [`Case`](crate::Case)s.
    Cases(Part),
    /// Take this [`Lesson`](crate::Lesson).
    Lesson(LessonId),
    /// Have the program print its numbers as it goes, and [`compare()`](crate::compare()) those.
    Compare(Part),
    /// See to it that the program gets a case's input and numbers, and that its result can be read.
    SetUp,
    /// Run the program on one's own input, and [`check()`](crate::check()) its answer to this part.
    Check(Part),
    /// See this part solved with one's own input, by [`explain()`](crate::explain()).
    Worked(Part),
    /// Ask the same again, but about this part.
    OtherPart(Part),
}

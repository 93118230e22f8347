//! What to do next. The tutor's prose names no command or button, so a front end words these.

use crate::{LessonId, Part};

/// A step that the tutor recommends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// Run the program on this part's [`Case`](crate::Case)s.
    Cases(Part),
    /// Take this [`Lesson`](crate::Lesson).
    Lesson(LessonId),
    /// Read on in the hints of this lesson, which is the one that is being taken.
    Hints(LessonId),
    /// Have the program print its numbers as it goes, and [`compare()`](crate::compare()) those.
    Compare(Part),
    /// See to it that the program takes this from the case.
    SetUp(Given),
    /// Begin from a [`Starter`](crate::Starter), or see how one is set up.
    Starter,
    /// Run the program on one's own input, and [`check()`](crate::check()) its answer to this part.
    Check(Part),
    /// See this part solved with one's own input, by [`explain()`](crate::explain()).
    Worked(Part),
    /// Ask the same again, but about this part.
    OtherPart(Part),
}

/// What a case gives to a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Given {
    /// The techniques.
    Input,
    /// The cards, the shuffles and the target.
    Numbers,
}

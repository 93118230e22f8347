//! Help for people who are stuck. [`lessons()`] leads to a solution in small steps with test cases,
//! [`check()`] diagnoses a wrong answer, [`compare()`] finds the first wrong step in what a program
//! prints, [`Trace`] shows a shuffle line by line, and [`explain()`] works through the solution
//! with the user's own numbers.
//!
//! ```
//! use slam_tutor::{Part, check, explain};
//!
//! let lines = slam_tutor::parse("deal with increment 7\ncut 6\ndeal into new stack")?;
//!
//! let verdict = check(&lines, Part::One, 5879)?;
//! assert!(!verdict.is_right());
//! assert_eq!(verdict.mistakes[0].name, "wrong-target");
//!
//! let steps = explain(&lines, Part::Two)?;
//! assert_eq!(steps[2].title, "Repeat by doubling");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Reports and lessons come as [`Block`]s, for a front end to lay out, and as [`text`] for a
//! terminal. Their wording and layout are for people, and may change.

mod blocks;
mod braid;
mod check;
mod compare;
mod error;
mod explain;
mod lesson_id;
mod lessons;
mod limit;
mod model;
mod next;
mod numeral;
mod question;
mod quote;
mod reading;
mod run;
mod scene;
mod terminal;
mod trace;

pub use blocks::{Align, Block, Equation, Span, Table};
pub use check::{Answer, NotAnAnswer, Verdict, check};
pub use compare::{Comparison, Difference, compare};
pub use error::Error;
pub use explain::{Step, explain};
pub use lesson_id::LessonId;
pub use lessons::{
    Case, Hint, Judgement, Lesson, Starter, Trial, cases_as_json, lessons, notes_on_passes,
};
pub use limit::MAX_TECHNIQUES;
pub use model::words::Mistake;
pub use next::{Given, Next};
pub use numeral::whole_number;
pub use question::Question;
pub use quote::{escape, first_and_last_lines};
pub use run::{Ending, Run};
pub use scene::{Frame, Scene};
pub use slam_solver::{Card, Error as SolverError, Line, ParseError, Part, parse};
use slam_solver::{Position, Shuffle, Technique};
pub use terminal::text;
pub use trace::Trace;

//! What the tutor says, as data that any front end can lay out.

use std::fmt;

use crate::LessonId;

/// One piece of a lesson or a report. All of its strings are plain text, never markup.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    /// Prose, which may be wrapped anywhere but inside a formula.
    Paragraph(Vec<Span>),
    /// Rows under headings.
    Table(Table),
    /// A sum that the reader can redo.
    Equation(Equation),
    /// Lines of the user's own text, escaped and clipped.
    Quote(String),
    /// The name of a mistake, or several joined by ` + `, and what is said about it.
    Named(String, Vec<Block>),
}

/// A stretch of a paragraph.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Span {
    /// Words.
    Text(String),
    /// Maths or code, to be kept on one line.
    Formula(String),
    /// The name of a lesson, which a front end may make a link.
    Lesson(LessonId),
}

/// Rows under headings. Where rows are left out, one row has `...` in every cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// Each column's heading, and the side that its cells keep to.
    pub columns: Vec<(String, Align)>,
    /// The rows, each with a cell for every column.
    pub rows: Vec<Vec<String>>,
}

/// The side of its column that a cell keeps to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// For words.
    Left,
    /// For numbers.
    Right,
}

/// `(expression) mod modulus = value`. It displays so, with `n` for a long modulus.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Equation {
    /// Whole numbers joined by ` * `, ` + ` and ` - `.
    expression: String,
    /// The size of the deck.
    modulus: u64,
    /// What the expression wraps round to.
    value: u64,
}

impl Equation {
    pub(crate) fn new(expression: &str, modulus: u64, value: u64) -> Self {
        Self { expression: expression.replace("+ -", "- "), modulus, value }
    }
}

impl fmt::Display for Equation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { expression, modulus, value } = self;
        let modulus: &dyn fmt::Display = if *modulus < 1_000_000 { modulus } else { &"n" };
        write!(f, "({expression}) mod {modulus} = {value}")
    }
}

impl Table {
    pub(crate) fn new<const N: usize>(
        columns: [(&str, Align); N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) -> Self {
        Self {
            columns: columns.map(|(heading, align)| (heading.to_owned(), align)).into(),
            rows: rows.into_iter().map(Vec::from).collect(),
        }
    }

    /// Keeps the first `head` rows and the last two, if that saves two rows or more.
    pub(crate) fn shortened(mut self, head: usize) -> Self {
        if self.rows.len() >= head + 4 {
            let dots = vec!["...".to_owned(); self.columns.len()];
            self.rows.splice(head..self.rows.len() - 2, [dots]);
        }
        self
    }
}

/// A paragraph of our own words, with its formulas and lessons in backticks as in Markdown.
pub(crate) fn paragraph(words: &str) -> Block {
    let pieces = words.split('`').enumerate().filter(|(_, piece)| !piece.is_empty());
    let span = |(index, piece): (usize, &str)| match LessonId::named(piece) {
        _ if index % 2 == 0 => Span::Text(piece.to_owned()),
        Some(lesson) => Span::Lesson(lesson),
        None => Span::Formula(piece.to_owned()),
    };
    Block::Paragraph(pieces.map(span).collect())
}

/// [`paragraph`] with the arguments of `format!`.
macro_rules! say {
    ($($arguments:tt)*) => { $crate::blocks::paragraph(&format!($($arguments)*)) };
}
pub(crate) use say;

/// The sections of one of our Markdown files: each `# heading`, and its paragraphs on one line each.
pub(crate) fn sections(file: &str) -> impl Iterator<Item = (&str, Vec<String>)> {
    let sections = file.split("\n# ").skip(1).filter_map(|section| section.split_once("\n\n"));
    sections.map(|(heading, body)| {
        (heading, body.trim().split("\n\n").map(|it| it.replace('\n', " ")).collect())
    })
}

/// "1 card" or "2 cards".
pub(crate) fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

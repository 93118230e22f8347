//! Paragraphs and tables for a terminal of 80 columns.

use itertools::Itertools;
use textwrap::{Options, WordSplitter};

/// `text`, wrapped. A `~` is a space that holds a formula together.
pub(crate) fn paragraph(indent: &str, text: &str) -> String {
    let options = Options::new(79).word_splitter(WordSplitter::NoHyphenation);
    let options = options.initial_indent(indent).subsequent_indent(indent);
    textwrap::fill(text, options).replace('~', " ") + "\n"
}

#[derive(Clone, Copy)]
pub(crate) enum Align {
    Left,
    Right,
}

/// A line of headings, and a line for each row.
pub(crate) fn table<const N: usize>(
    indent: &str,
    columns: [(&str, Align); N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> String {
    let headings = columns.map(|(heading, _)| heading.to_owned());
    let mut rows = std::iter::once(headings).chain(rows).collect_vec();
    for (column, (_, align)) in columns.into_iter().enumerate() {
        let width = rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
        for cell in rows.iter_mut().map(|row| &mut row[column]) {
            *cell = match align {
                Align::Left => format!("{cell:<width$}"),
                Align::Right => format!("{cell:>width$}"),
            };
        }
    }
    rows.iter().map(|row| [indent, row.join("  ").trim_end(), "\n"].concat()).collect()
}

/// Rows `0..count` or, if that saves two or more, the first `head` and the last two around dots.
pub(crate) fn shortened<const N: usize, E>(
    count: usize,
    head: usize,
    row: impl Fn(usize) -> Result<[String; N], E>,
) -> Result<Vec<[String; N]>, E> {
    if count < head + 4 {
        return (0..count).map(row).collect();
    }
    let dots = Ok([(); N].map(|()| "...".to_owned()));
    (0..head).map(&row).chain([dots]).chain((count - 2..count).map(&row)).collect()
}

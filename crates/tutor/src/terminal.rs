//! Turns blocks into text for a terminal of 80 columns.

use itertools::Itertools;
use textwrap::{Options, WordSplitter};

use crate::{Align, Block, Span, Table};

/// The blocks as text for a terminal, within 80 columns where their numbers allow.
#[must_use]
pub fn text(blocks: &[Block]) -> String {
    let mut text = String::new();
    for (index, block) in blocks.iter().enumerate() {
        if !matches!(blocks[..=index], [_] | [.., Block::Equation(_), Block::Equation(_)]) {
            text.push('\n');
        }
        text += &indented("", block);
    }
    text
}

fn indented(indent: &str, block: &Block) -> String {
    match block {
        Block::Paragraph(spans) => paragraph(indent, spans),
        Block::Table(rows) => table(&format!("{indent}  "), rows),
        Block::Equation(equation) => format!("{indent}  {equation}\n"),
        Block::Quote(line) => format!("{indent}{line}\n"),
        Block::Named(name, blocks) => {
            let body = blocks.iter().map(|block| indented(&format!("{indent}    "), block));
            format!("{indent}  {name}\n{}", body.format(""))
        }
    }
}

fn paragraph(indent: &str, spans: &[Span]) -> String {
    const NO_BREAK: &str = "\u{a0}";
    let words = spans.iter().map(|span| match span {
        Span::Text(text) => text.clone(),
        Span::Formula(formula) => formula.replace(' ', NO_BREAK),
        Span::Lesson(lesson) => lesson.to_string(),
    });
    let options = Options::new(79).word_splitter(WordSplitter::NoHyphenation).break_words(false);
    let options = options.initial_indent(indent).subsequent_indent(indent);
    textwrap::fill(&words.collect::<String>(), options).replace(NO_BREAK, " ") + "\n"
}

/// A line of headings, and a line for each row.
pub(crate) fn table(indent: &str, table: &Table) -> String {
    let headings = table.columns.iter().map(|(heading, _)| heading.clone()).collect();
    let mut rows = std::iter::once(headings).chain(table.rows.clone()).collect_vec();
    for (column, (_, align)) in table.columns.iter().enumerate() {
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

//! Turns the tutor's blocks into HTML. Every string goes through [`escape`].

use itertools::Itertools;
use slam_tutor::{Align, Block, Span, Table};

pub(crate) fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

pub(crate) fn blocks(blocks: &[Block]) -> String {
    blocks.iter().map(block).collect()
}

/// An error, and the line that it is about.
pub(crate) fn problem(message: &str, excerpt: Option<String>) -> String {
    let excerpt = excerpt.map(|line| quote(&line)).unwrap_or_default();
    format!("<div class=problem><p><b>Error:</b> {}</p>{excerpt}</div>", escape(message))
}

fn block(block: &Block) -> String {
    match block {
        Block::Paragraph(spans) => format!("<p>{}</p>", spans.iter().map(span).join("")),
        Block::Table(rows) => table(rows),
        Block::Equation(equation) => {
            format!("<p class=equation>{}</p>", escape(&equation.to_string()))
        }
        Block::Quote(line) => quote(line),
        Block::Named(name, about) => {
            format!("<dl><dt>{}</dt><dd>{}</dd></dl>", escape(name), blocks(about))
        }
        _ => String::new(),
    }
}

fn span(span: &Span) -> String {
    match span {
        Span::Text(words) => escape(words),
        Span::Formula(text) => formula(text),
    }
}

/// Exponents are raised. Each keeps its `^`, for those who copy it or hear it read out.
pub(crate) fn formula(text: &str) -> String {
    let text = escape(text);
    let mut pieces = text.split('^');
    let base = pieces.next().unwrap_or_default();
    let raised = pieces.map(|piece| {
        let rest = piece.trim_start_matches(char::is_alphanumeric);
        match piece.strip_suffix(rest).unwrap_or_default() {
            "" => format!("^{rest}"),
            exponent => format!("<sup><span class=unseen>^</span>{exponent}</sup>{rest}"),
        }
    });
    format!("<code>{base}{}</code>", raised.format(""))
}

// What may scroll sideways takes the focus, so that the keyboard can scroll it.
fn quote(line: &str) -> String {
    format!("<pre tabindex=0>{}</pre>", escape(line))
}

fn table(table: &Table) -> String {
    let row = |tag: &str, cells: Vec<&String>| {
        let cells = cells.iter().zip(&table.columns).map(|(cell, (_, align))| {
            let class = if *align == Align::Right { " class=number" } else { "" };
            format!("<{tag}{class}>{}</{tag}>", escape(cell))
        });
        format!("<tr>{}</tr>", cells.format(""))
    };
    let head = row("th", table.columns.iter().map(|(heading, _)| heading).collect());
    let body = table.rows.iter().map(|cells| row("td", cells.iter().collect())).join("");
    format!(
        "<div class=wide tabindex=0><table><thead>{head}</thead><tbody>{body}</tbody></table></div>"
    )
}

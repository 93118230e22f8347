//! Turns the tutor's blocks into HTML. Every string goes through [`escape`].

// The tutor's enums may grow, so their matches need a last arm. This keeps it from taking a real kind.
#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use itertools::Itertools;
use slam_tutor::{Align, Block, Error, Next, Part, SolverError, Span, Table};

pub(crate) fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

pub(crate) fn blocks(blocks: &[Block]) -> String {
    blocks.iter().map(block).collect()
}

/// An error, and any HTML that helps with it.
pub(crate) fn problem(message: &str, help: &str) -> String {
    format!("<div class=problem><p><b>Error:</b> {}.</p>{help}</div>", escape(message))
}

/// Why the techniques in `text` were refused, with a button to their line in the box `id`.
pub(crate) fn refusal(error: &Error, text: &str, id: &str) -> String {
    let place = error.line().zip(error.excerpt(text)).map(|(line, excerpt)| {
        let button = format!(
            "<button type=button data-line={line} data-box={id}>Go to line {line}</button>"
        );
        format!("<pre tabindex=0>{}</pre><p>{button}</p>", escape(&excerpt))
    });
    let place = place.unwrap_or_default();
    let Error::Solver(SolverError::Parse(fault)) = error else {
        return problem(&error.to_string(), &place);
    };
    let message = fault.line().map_or("there are no techniques here".to_owned(), |line| {
        format!("line {line} is not a technique")
    });
    let spellings = "<p>A line is <code>deal into new stack</code>, <code>cut 3</code> or \
                     <code>deal with increment 7</code>, for one shuffle. A cut may be negative, \
                     and an increment is at least 1.</p>";
    problem(&message, &(place + spellings))
}

pub(crate) fn next_steps(steps: &[Next]) -> String {
    let link = |step: &Next| match step {
        Next::Cases(Part::One) => "<a href=#techniques>Try the small cases of part 1</a>".into(),
        Next::Cases(_) => "<a href=#undo>Try the small cases of part 2</a>".into(),
        Next::Lesson(name) => format!("<a href=#{name}>Take the lesson {name}</a>"),
        Next::Compare(_) => "<a href=#log>Look for the first wrong step in its output</a>".into(),
        _ => escape(&format!("{step:?}")),
    };
    steps.iter().map(|step| format!("<p>{}</p>", link(step))).join("")
}

fn block(block: &Block) -> String {
    match block {
        Block::Paragraph(spans) => format!("<p>{}</p>", spans.iter().map(span).join("")),
        Block::Table(rows) => table(rows),
        Block::Equation(equation) => {
            format!("<p class=equation>{}</p>", escape(&equation.to_string()))
        }
        Block::Quote(line) => format!("<pre class=quote>{}</pre>", escape(line)),
        Block::Named(name, about) => {
            format!("<dl><dt>{}</dt><dd>{}</dd></dl>", escape(name), blocks(about))
        }
        _ => format!("<pre>{}</pre>", escape(&slam_tutor::text(std::slice::from_ref(block)))),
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
    // A formula stays on one line, unless a phone has no room for that.
    let class = if text.len() > 26 { " class=wraps" } else { "" };
    format!("<code{class}>{base}{}</code>", raised.format(""))
}

/// On a narrow screen, a `long` table shows each cell with its heading, so that none is cut.
fn table(table: &Table) -> String {
    const NARROW_SCREEN: usize = 38;
    let row = |tag: &str, cells: Vec<&String>| {
        let cells = cells.iter().zip(&table.columns).map(|(cell, (heading, align))| {
            let class = if *align == Align::Right { " class=number" } else { "" };
            format!("<{tag}{class} data-heading=\"{}\">{}</{tag}>", escape(heading), escape(cell))
        });
        format!("<tr>{}</tr>", cells.format(""))
    };
    let head = row("th", table.columns.iter().map(|(heading, _)| heading).collect());
    let body = table.rows.iter().map(|cells| row("td", cells.iter().collect())).join("");
    let is_long = |row: &Vec<String>| row.join("  ").len() > NARROW_SCREEN;
    let class = if table.rows.iter().any(is_long) { " class=long" } else { "" };
    // What may scroll sideways takes the focus, so that the keyboard can scroll it.
    format!(
        "<div class=wide tabindex=0><table{class}><thead>{head}</thead><tbody>{body}</tbody></table></div>"
    )
}

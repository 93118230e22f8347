//! Turns the tutor's blocks into HTML. Every string goes through [`escape`].

use itertools::{Itertools, izip};
use slam_tutor::{
    Align, Block, Error, Given, LessonId, Next, Part, Question, SolverError, Span, Table,
};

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
    let line = fault.line().and_then(|line| slam_parser::line_text(text, line));
    // A line that is fine by itself is refused for where it stands, which the parser explains.
    if line.is_some_and(|line| slam_parser::parse(line).is_ok()) {
        return problem(&fault.to_string(), &place);
    }
    let message = fault.line().map_or("there are no techniques here".to_owned(), |line| {
        format!("line {line} is not a technique")
    });
    let spellings = "<p>A line is <code>deal into new stack</code>, <code>cut 3</code> or \
                     <code>deal with increment 7</code>, for one shuffle. A cut may be negative, \
                     and an increment is at least 1.</p>";
    problem(&message, &(place + spellings))
}

pub(crate) fn next_steps(steps: &[Next]) -> String {
    steps.iter().copied().map(next_step).map(|step| format!("<p>{step}</p>")).join("")
}

fn next_step(step: Next) -> String {
    match step {
        Next::Cases(part) => {
            let first = if part == Part::One { LessonId::Techniques } else { LessonId::Undo };
            format!("<a href=#{first}>Try the small cases of part {part}</a>")
        }
        Next::Lesson(name) => format!("<a href=#{name}>Take the lesson {name}</a>"),
        Next::Compare(_) => "<a href=#log>Look for the first wrong step in its output</a>".into(),
        Next::Check(part) => format!(
            "When your program passes these cases, run it on your own input, and \
             <a href=#wrong-answer data-choose={part}>check its answer</a>. The cases give it their \
             own numbers, so see that it has the puzzle's: {}.",
            Question::from(part)
        ),
        Next::Worked(part) => format!(
            "For more, <a href=#worked data-choose={part}>see the solution worked</a> with your own \
             input, one step at a time."
        ),
        Next::OtherPart(part) => {
            format!("<button type=button data-part={part}>Switch to part {part}</button>")
        }
        Next::Hints(lesson) => format!("<a href=#{lesson}>Read the hints of {lesson}</a>"),
        Next::SetUp(given) => format!(
            "See that your program takes each case's own {}, as <a href=#starters>a starter \
             program</a> does.",
            if given == Given::Input { "input" } else { "cards, shuffles and target" }
        ),
        Next::Starter => {
            "<a href=#starters>Get a starter program</a> in Python, JavaScript or Rust. It already \
             reads a case, and prints a result."
                .into()
        }
    }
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
    }
}

fn span(span: &Span) -> String {
    match span {
        Span::Text(words) => escape(words),
        Span::Formula(text) => formula(text),
        Span::Lesson(lesson) => format!("<a href=#{lesson}>{lesson}</a>"),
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

/// On a narrow screen, a `long` table puts its cells on several lines, so that none is cut. Those
/// that cannot speak for themselves, such as a number or "yes", are then `headed`.
fn table(table: &Table) -> String {
    const NARROW_SCREEN: usize = 38;
    let classes = table.columns.iter().enumerate().map(|(column, (heading, align))| {
        let is_terse = table.rows.iter().all(|row| row[column].len() <= heading.len());
        match align {
            Align::Right => " class='number headed'",
            Align::Left if is_terse => " class=headed",
            Align::Left => "",
        }
    });
    let classes = classes.collect_vec();
    let row = |tag: &str, cells: Vec<&String>| {
        let cells = izip!(cells, &table.columns, &classes).map(|(cell, (heading, _), class)| {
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

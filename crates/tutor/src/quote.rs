//! Quotes the user's own text, in a form that cannot act on a terminal.

/// `text` with control and invisible characters spelled out, as `\u{1b}`.
#[must_use]
pub fn escape(text: &str) -> String {
    let escape = |c: char| match c {
        '\\' | '"' | '\'' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    text.chars().map(escape).collect()
}

/// The line, cut down to what surrounds `column`, and a caret under that.
pub(crate) fn excerpt(number: usize, line: &str, column: Option<usize>) -> String {
    const WIDTH: usize = 60;
    let before = column.map_or(0, |column| column - 1);
    let skipped = before.saturating_sub(WIDTH / 2);

    // Only spacing and valid words precede a fault, so with plain spaces the caret lines up.
    let mut rest = line.chars().skip(skipped).map(|c| if c.is_whitespace() { ' ' } else { c });
    let shown = escape(&rest.by_ref().take(WIDTH).collect::<String>());
    let start = if skipped > 0 { "..." } else { "" };
    let end = if rest.next().is_some() { "..." } else { "" };

    let margin = " ".repeat(number.to_string().len());
    let indent = " ".repeat(start.len() + before - skipped);
    let caret = column.map(|_| format!("\n {margin} | {indent}^")).unwrap_or_default();
    format!(" {number} | {start}{shown}{end}{caret}")
}

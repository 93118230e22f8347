//! Quotes the user's own text, in a form that cannot act on a terminal.

/// `text` with control and invisible characters spelled out, as `\u{1b}`.
#[must_use]
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        match c {
            '\\' | '"' | '\'' => escaped.push(c),
            _ => escaped.extend(c.escape_debug()),
        }
    }
    escaped
}

/// The first `head` lines of `text` and its last `tail`, each escaped and clipped, behind a bar.
///
/// ```
/// let shown = slam_tutor::first_and_last_lines("1\n2\n3\n4\n5\n", 1, 2);
/// assert_eq!(shown, "  | 1\n  (2 more lines)\n  | 4\n  | 5");
/// ```
#[must_use]
pub fn first_and_last_lines(text: &str, head: usize, tail: usize) -> String {
    let count = text.trim_end().lines().count();
    let left_out = if count > head + tail + 1 { head..count - tail } else { 0..0 };
    let mut shown = vec![];
    for (index, line) in text.trim_end().lines().enumerate() {
        if !left_out.contains(&index) {
            shown.push(format!("  | {}", line_end(line)));
        } else if index == head {
            shown.push(format!("  ({} more lines)", left_out.len()));
        }
    }
    shown.join("\n")
}

/// As much of the end of `line` as is fit to show, escaped.
pub(crate) fn line_end(line: &str) -> String {
    const WIDTH: usize = 120;
    let start = line.char_indices().nth_back(WIDTH - 1).map_or(0, |(at, _)| at);
    let dots = if start > 0 { "..." } else { "" };
    dots.to_owned() + &escape(&line[start..].replace('\t', "  "))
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

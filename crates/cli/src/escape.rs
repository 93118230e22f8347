//! Keeps the user's text from acting on the terminal.

/// `text` with control and invisible characters spelled out, as `\u{1b}`.
pub(crate) fn escape(text: &str) -> String {
    let escape = |c: char| match c {
        '\\' | '"' | '\'' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    text.chars().map(escape).collect()
}

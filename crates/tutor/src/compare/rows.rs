//! The rows of a log: its lines that have a number, once timings and an echoed technique are out.

use std::collections::HashSet;
use std::num::NonZeroU64;

use crate::numeral::{Form, Grouping, Numeral, Token, tokens};
use crate::{Line, Question, Technique};

/// A number modulo the deck size, with the sign that it was printed with. It is `None` if the row
/// is too short to have it, or if it is not whole.
type Cell = Option<i64>;

/// The numbers of a row that some reading takes.
#[derive(Clone, Copy)]
pub(super) struct Row {
    /// Where it stands in the log, counting from 1.
    pub(super) log_line: usize,
    pub(super) first_five: [Cell; 5],
    pub(super) last_two: [Cell; 2],
}

pub(super) fn all(log: &str, lines: &[Line], question: Question) -> impl Iterator<Item = Row> {
    let grouping = Grouping::COMMAS.fitting(log).unwrap_or(Grouping::NONE);
    let techniques: HashSet<_> = lines.iter().map(|line| line.technique).collect();
    let size = question.cards.cast_signed();
    let texts = log.lines().flat_map(|text| text.split('\r'));
    (1..).zip(texts).filter_map(move |(log_line, text)| {
        let (mut row, mut count) =
            (Row { log_line, first_five: [None; 5], last_two: [None; 2] }, 0);
        for (at, token) in tokens(text, grouping) {
            let (Token::Number(numeral) | Token::Coefficient(numeral)) = token else { continue };
            if spelled(&text[..at.start], numeral).is_some_and(|it| techniques.contains(&it)) {
                continue;
            }
            let cell = (numeral.form() == Form::Whole).then(|| numeral.remainder(size));
            if let Some(place) = row.first_five.get_mut(count) {
                *place = cell;
            }
            row.last_two = [row.last_two[1], cell];
            count += 1;
        }
        (count > 0).then_some(row)
    })
}

/// The technique that a number spells together with the words `before` it, if it spells one.
fn spelled(before: &str, numeral: Numeral) -> Option<Technique> {
    if before.ends_with("cut ") {
        Some(Technique::Cut(numeral.saturated()))
    } else if before.ends_with("with increment ") {
        NonZeroU64::new(numeral.unsigned()?).map(Technique::Increment)
    } else {
        None
    }
}

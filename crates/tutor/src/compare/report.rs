//! Puts what was found into words.

use itertools::Itertools;

use super::Comparison;
use super::readings::RowReading;
use super::redo::{Fit, Pass};
use crate::Align::{Left, Right};
use crate::blocks::say;
use crate::check::Diagnosis;
use crate::model::fold::{Convention, Kind};
use crate::model::words::describe_all;
use crate::reading::Reading;
use crate::{Block, Line, Mistake, Next, Part, Question, Table};

impl Comparison {
    pub(super) fn add_right_rows(&mut self, fit: &Fit) {
        let Pass { reading, question: Question { part, .. }, .. } = *fit.pass;
        let meaning = match (reading, part) {
            (RowReading::Position(Convention::Backward), Part::One)
            | (RowReading::Position(Convention::Forward), Part::Two) => {
                "But this part asks the opposite question. So either the loop must run the other \
                 way, or the program must turn the shuffle round afterwards."
            }
            _ => "If the result is made from those numbers, any fault comes after the lines.",
        };
        let found = say!("Those numbers are right for one pass through all the lines. {meaning}");
        self.blocks.extend([how_it_was_read(fit), found]);
    }

    pub(super) fn add_wrong_rows(&mut self, fit: &Fit, answer: u64) {
        let (pass, step, off) = (fit.pass, fit.off[0], fit.off.len());
        let (Line { number, technique, .. }, kind) = (pass.lines[step], pass.moves[step].kind);
        let verb = if pass.reading.convention() == Convention::Backward { "undo" } else { "do" };
        let cards = pass.question.cards;
        let total = pass.moves.iter().filter(|it| it.kind == kind).count();
        let techniques = match kind {
            Kind::Stack => "new stacks",
            Kind::Cut => "cuts",
            Kind::Deal => "increments",
        };
        self.blocks.extend([
            how_it_was_read(fit),
            say!(
                "If that is what they hold, the first wrong row is the one that should {verb} line \
                 {number} of the input, `{technique}`. Numbers count modulo {cards}:"
            ),
            table(fit, step, answer),
            say!(
                "At {off} of the {total} {techniques}, your row does not follow from the one before. \
                 At the other techniques, every row does."
            ),
        ]);
        if step == 0 {
            self.blocks.push(say!(
                "A first row is also off if the program starts from another number. The right row \
                 above is only for the start that is shown."
            ));
        }

        let causes = fit.causes().into_iter().map(|edit| vec![edit]).collect_vec();
        self.mistakes = describe_all(&causes, pass.question, pass.lines.len(), None);
        if !self.mistakes.is_empty() {
            let which = if self.mistakes.len() == 1 { "this mistake" } else { "each of these" };
            self.blocks.push(say!("A match, not a proof: {which} gives every row that is off."));
            self.blocks.extend(self.mistakes.iter().map(|set| Mistake::joined(set).into_block()));
        }
    }

    pub(super) fn add_unplaced(&mut self, right_start: Option<Fit>, question: Question) {
        if let Some(fit) = right_start {
            let [first, last] = [0, fit.log_lines.len() - 1].map(|it| fit.pass.lines[it].number);
            let found = say!(
                "If that is what they hold, they are right from line {first} as far as line {last} of the input."
            );
            self.blocks.extend([how_it_was_read(&fit), found]);
        }
        let Question { cards, target, .. } = question;
        self.blocks.push(say!(
            "This log does not show where a fault is. A log can show a fault in one technique, on a \
             deck of {cards} cards. For that, print one row after each line of the input, on a line \
             of its own and with no numbers between the rows. End the row on the position that you \
             follow from {target}, or on your `a` and `b`, or start it with the top five cards. If \
             you do so already, small cases find more than a log can."
        ));
    }

    pub(super) fn add_result(&mut self, result: &Reading, lines: &[Line], part: Part, answer: u64) {
        let other_part = Next::OtherPart(part.other());
        let Reading::Wrong(found) = result else {
            self.blocks.push(say!(
                "The log has no clear result for part {part}. If it shows an error, mend that. \
                 Print your result once, as `Part {part}: NUMBER` on a line of its own."
            ));
            self.next.extend(matches!(result, Reading::OtherPartOnly(_)).then_some(other_part));
            return;
        };
        self.blocks.push(say!("Your result, {}, is not the answer to part {part}.", found.text));
        let diagnosis = Diagnosis::new(lines, part.into(), found.value, answer);
        if !self.mistakes.is_empty() && diagnosis.mistakes == self.mistakes {
            self.blocks.push(say!("What is named above gives exactly that number too."));
            return;
        }
        self.blocks.extend(diagnosis.blocks);
        self.mistakes.extend(diagnosis.mistakes);
        self.next.extend(diagnosis.may_be_the_other_parts.then_some(other_part));
    }
}

fn how_it_was_read(Fit { pass, log_lines, .. }: &Fit) -> Block {
    let (first, last) = (log_lines[0], log_lines[log_lines.len() - 1]);
    let numbers = pass.reading.describe(pass.question.target);
    say!(
        "In each row from line {first} to line {last} of the log, {numbers}. Nothing else in a row \
         was checked."
    )
}

/// The row before `step`, the row that the log has for it, and the right one.
fn table(Fit { pass, held, log_lines, .. }: &Fit, step: usize, answer: u64) -> Block {
    let maps = [held[step], held[step + 1], pass.after(step, held[step])];
    let [before, theirs, right] = maps.map(|map| pass.reading.write(map, pass.m));
    let rows = itertools::izip!(before, theirs, right).map(|((name, before), theirs, right)| {
        let is_the_answer = right.1.cast_unsigned() == answer;
        let right = if is_the_answer { "(not shown)".to_owned() } else { right.1.to_string() };
        [name.to_owned(), before.to_string(), theirs.1.to_string(), right]
    });
    let before = if step == 0 { "the right start" } else { "your row before" };
    let yours = &format!("your row (log line {})", log_lines[step]);
    let columns = [("", Left), (before, Right), (yours, Right), ("the right row", Right)];
    Block::Table(Table::new(columns, rows))
}

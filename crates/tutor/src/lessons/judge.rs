//! What a program's output for a case means.

use itertools::{Itertools, iproduct};

use super::Case;
use crate::blocks::{counted, say};
use crate::numeral::{Commas, numbers, plain};
use crate::{Answer, Block, Line, Next, Part, Question, parse};

/// How a program did on a [`Case`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Judgement {
    /// Whether the expected number is the last number on one of the last three lines.
    pub passed: bool,
    /// If not, what can be said of the output.
    pub blocks: Vec<Block>,
    /// What would help, besides the hints of the case's own lesson.
    pub next: Vec<Next>,
}

impl Case {
    /// Judges what a program printed for this case.
    ///
    /// For a wrong number it may call `rerun`, to ask what the program prints for the same question
    /// about another input. That gives `None` where it cannot be known.
    pub fn judge(&self, output: &str, rerun: impl FnOnce(&str) -> Option<String>) -> Judgement {
        let output = plain(output);
        let results = results(&output);
        let is_expected = |answer: Answer| answer.compared_with(self.expected).is_eq();
        if results.iter().copied().any(is_expected) {
            return Judgement { passed: true, ..Judgement::default() };
        }
        let mut judgement = Judgement::default();
        if answers(&output, Commas::Separate).any(is_expected) {
            judgement.blocks.push(say!(
                "The expected number is in the output, but only higher up or earlier on its line. \
                 If it is your result, print it last."
            ));
        } else if results.is_empty() {
            judgement.blocks.push(say!("There is no number on the last three lines of output."));
        } else if let Ok(lines) = parse(&self.input) {
            self.diagnose(&lines, &results, rerun, &mut judgement);
        }
        judgement
    }

    /// The judgement on a program that ran out of time.
    #[must_use]
    pub fn too_slow(&self) -> Judgement {
        let Question { part, cards, times, .. } = self.question;
        let (what, lesson) = match part {
            Part::One => ("keeping or searching a deck", "one-card"),
            Part::Two if times > 1 => ("one shuffle at a time", "repeat"),
            Part::Two if cards > Part::One.cards() => ("trying every card", "undo-increment"),
            Part::Two => ("looking for a cycle", "one-map"),
        };
        let why = say!("If the time goes on {what}, the lesson `{lesson}` makes it fast.");
        Judgement { passed: false, blocks: vec![why], next: vec![Next::Lesson(lesson)] }
    }

    fn diagnose(
        &self,
        lines: &[Line],
        results: &[Answer],
        rerun: impl FnOnce(&str) -> Option<String>,
        Judgement { blocks, next, .. }: &mut Judgement,
    ) {
        let Question { part, cards, times, .. } = self.question;
        if let Some(Question { cards, times, target, .. }) = self.answered_instead(lines, results) {
            let (cards, times) = (counted(cards, "card"), counted(times, "shuffle"));
            blocks.push(say!(
                "That is the right result for {cards}, {times} and the target {target}. The \
                 program seems to use its own constants in place of the case's numbers."
            ));
            return;
        }
        let size = cards.cast_signed();
        let mut residues = results.iter().filter_map(|answer| answer.0?.residue(size));
        if residues.contains(&self.expected.cast_signed()) {
            blocks.push(say!(
                "The result is right, but negative or not wrapped round. A real input can hide \
                 that by luck: bring it between 0 and the deck size at the end."
            ));
        } else {
            if rerun("cut 77\ndeal with increment 13\n")
                .is_some_and(|output| self::results(&plain(&output)) == results)
            {
                blocks.push(say!(
                    "The result never changes: it was the same for another input. The program may \
                     read a file of its own, or use constants, in place of the case's input."
                ));
                return;
            }
            blocks.extend(((part, cards, times) == (Part::Two, Part::One.cards(), 1)).then(|| {
                say!(
                    "If the program already repeats the shuffle, or inverts the whole of it, that \
                     code runs for one shuffle too, and the undoing may be right. Try it without \
                     the repeat."
                )
            }));
        }
        let verdicts = results.iter().filter_map(|&it| self.question.check(lines, it).ok());
        // The last line's, unless only one above it matches a mistake.
        if let Some(verdict) = verdicts.min_by_key(|verdict| !verdict.advice.is_empty()) {
            let is_swapped = verdict.mistakes.iter().any(|it| it.name == "swapped-question");
            next.extend((is_swapped && part == Part::Two).then_some(Next::Lesson("undo")));
            blocks.splice(0..0, verdict.diagnosis());
        }
    }

    /// The question that a result answers, if that has some of the puzzle's numbers for the case's.
    fn answered_instead(&self, lines: &[Line], results: &[Answer]) -> Option<Question> {
        let (both, part) = ([self.question, self.question.part.into()], self.question.part);
        let mixed =
            iproduct!(both.map(|it| it.cards), both.map(|it| it.times), both.map(|it| it.target));
        let mixed = mixed.map(|(cards, times, target)| Question { part, cards, times, target });
        let mut others = mixed.filter_map(|it| Some((it, it.answer(lines).ok()?)));
        let is_printed = |right| results.iter().any(|it| it.compared_with(right).is_eq());
        others.find(|&(it, right)| is_printed(right) && right != it.target).map(|(it, _)| it)
    }
}

/// The last number on each of the last three lines that are not blank, from the bottom up.
fn results(output: &str) -> Vec<Answer> {
    let lines = output.rsplit(['\n', '\r']).filter(|line| !line.trim().is_empty()).take(3);
    let last = |line: &str| line.parse().ok().or_else(|| answers(line, Commas::of(line)).last());
    lines.filter_map(last).collect()
}

fn answers(text: &str, commas: Commas) -> impl Iterator<Item = Answer> {
    numbers(text, commas).map(|(_, numeral)| Answer(numeral.map(Into::into)))
}

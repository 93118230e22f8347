//! Says what a failed case means, as far as the runs show it, and what to do next.

use itertools::Itertools;

use super::LessonId::{self, FullSize, OneCard, OneMap, Repeat, UndoIncrement};
use super::printout::Expected;
use super::{Case, Ending, Trial, causes};
use crate::blocks::{counted, say};
use crate::model::Edit;
use crate::model::edit::Miscount;
use crate::model::words::describe_all;
use crate::numeral::Form;
use crate::{Block, Mistake, Next, Part, Question};

/// Even a plain loop does fewer shuffles than this in no time.
const MANY_SHUFFLES: u64 = 1000;

/// How a program did on a [`Case`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Judgement {
    /// Whether a number that counts as its result is the expected one.
    pub passed: bool,
    /// If not, what can be said of the output.
    pub blocks: Vec<Block>,
    /// The one step that follows from that. With none, it is the hints of the case's own lesson.
    pub next: Vec<Next>,
}

impl Judgement {
    fn failed(blocks: impl IntoIterator<Item = Block>, next: Option<Next>) -> Self {
        Self { passed: false, blocks: Vec::from_iter(blocks), next: Vec::from_iter(next) }
    }
}

impl Case {
    /// Judges what a program printed for this case. [`Trial::judge`] says more, from more cases.
    ///
    /// For a wrong number it may call `rerun`, to ask what the program prints for the same question
    /// about another input. That gives `None` where it cannot be known.
    pub fn judge(&self, output: &str, rerun: impl FnOnce(&str) -> Option<String>) -> Judgement {
        let trial = Trial::new(self, output, Ending::Finished);
        let others =
            if !trial.passed() && trial.has_a_result() { trial.follow_ups() } else { vec![] };
        let other = others.into_iter().find(|other| other.question == self.question);
        let again =
            other.and_then(|it| Some(Trial::new(&it, &rerun(&it.input)?, Ending::Finished)));
        trial.judge(again.as_slice())
    }

    /// The judgement on a program that ran out of time, where nothing else is known of it.
    #[must_use]
    pub fn too_slow(&self) -> Judgement {
        let Question { part, cards, times, .. } = self.question;
        let (what, lesson) = match part {
            Part::One => ("keeping or searching a deck", OneCard),
            Part::Two if times > 1 => ("one shuffle at a time", Repeat),
            Part::Two if cards > Part::One.cards() => ("trying every card", UndoIncrement),
            Part::Two => ("looking for a cycle", OneMap),
        };
        let why = say!("If the time goes on {what}, the lesson `{lesson}` makes it fast.");
        Judgement::failed([why], Some(Next::Lesson(lesson)))
    }
}

impl Trial {
    /// Judges this run, in the light of all the `trials` of the same program.
    #[must_use]
    pub fn judge(&self, trials: &[Self]) -> Judgement {
        if self.passed() {
            return Judgement { passed: true, ..Judgement::default() };
        }
        let judge = Judge { failed: self, trials, evidence: causes::evidence(self, trials) };
        let found = judge
            .only_the_other_part()
            .or_else(|| judge.labelled_as_the_other_part())
            .or_else(|| judge.own_constants())
            .or_else(|| judge.known_mistakes())
            .or_else(|| judge.not_read());
        match found {
            Some(judgement) => judgement,
            None if self.gave_a_result() => judge.unexplained(),
            None => judge.too_large().unwrap_or_else(|| judge.no_result()),
        }
    }
}

/// Each method is one finding, and gives `None` unless the runs show it.
struct Judge<'a> {
    failed: &'a Trial,
    trials: &'a [Trial],
    /// The trials that a cause must fit.
    evidence: Vec<&'a Trial>,
}

impl Judge<'_> {
    fn only_the_other_part(&self) -> Option<Judgement> {
        let has_nothing = |it: &&Trial| !it.has_a_result() && it.expected == Expected::Nowhere;
        if !self.failed.has_only_the_other_part || !self.evidence.iter().all(has_nothing) {
            return None;
        }
        let Question { part, cards, .. } = self.failed.case.question;
        let other = self.failed.case.question.other_part().part;
        let mut blocks =
            vec![say!("The output has a result for part {other}, and none for part {part}.")];
        if part == Part::One {
            return Some(Judgement::failed(blocks, Some(Next::Cases(other))));
        }
        if self.failed.ending != Ending::Finished && cards != part.cards() {
            blocks.push(say!(
                "This case has only {cards} cards. If the program has code for part 2, see that it \
                 takes the case's numbers in place of the puzzle's."
            ));
        }
        blocks.push(say!("The way from part 1 to part 2 starts with the lesson `{OneCard}`."));
        Some(Judgement::failed(blocks, Some(Next::Lesson(OneCard))))
    }

    fn labelled_as_the_other_part(&self) -> Option<Judgement> {
        // In one case alone, a mistake in both parts may do that by chance.
        let is_so = |trial: &&Trial| trial.expected == Expected::LabelledAsTheOtherParts;
        if self.evidence.len() < 2 || !self.evidence.iter().all(is_so) {
            return None;
        }
        let question = self.failed.case.question;
        let (part, other) = (question.part, question.other_part().part);
        let found = say!(
            "The expected number is in the output, but it is labelled as part {other}'s. Whatever \
             the size of its deck, this lesson asks part {part}'s question. So if that number is \
             your result, print it as `Part {part}: NUMBER`."
        );
        Some(Judgement::failed([found], Some(Next::SetUp)))
    }

    fn own_constants(&self) -> Option<Judgement> {
        let (trial, Question { cards, times, target, .. }) =
            causes::answered_instead(&self.evidence)?;
        let (cards, times) = (counted(cards, "card"), counted(times, "shuffle"));
        let it_is = if trial == self.failed { "That is" } else { "In another run, it gave" };
        let found = say!(
            "{it_is} the right result for {cards}, {times} and the target {target}. The program \
             seems to use its own constants in place of the case's numbers."
        );
        Some(Judgement::failed([found], Some(Next::SetUp)))
    }

    fn known_mistakes(&self) -> Option<Judgement> {
        let Case { question, lesson, .. } = self.failed.case;
        let sets = causes::fitting(self.failed, &self.evidence);
        let described = describe_all(&sets, question, self.failed.case.lines().len(), Some(lesson));
        let (cases, count) = (self.in_the_cases(), described.len());
        let mut blocks = vec![match count {
            0 => return None,
            1 if sets[0].len() == 1 => say!("{cases}, one known mistake gives the same result:"),
            1 => say!("{cases}, these known mistakes together give the same result:"),
            _ => say!("{cases}, each of these {count} known mistakes gives the same result:"),
        }];
        blocks.extend(described.iter().map(|set| Mistake::joined(set).into_block()));
        blocks.push(match count {
            1 => say!("This is a match, not a proof: another bug could do the same."),
            _ if causes::can_be_told_apart(&sets, self.failed, self.trials) => {
                say!("Each is a match, not a proof. The lesson's other cases tell them apart.")
            }
            _ => say!("Each is a match, not a proof, and this lesson cannot tell them apart."),
        });
        Some(Judgement::failed(blocks, self.lesson_for(&sets[0]).map(Next::Lesson)))
    }

    /// The lesson to take for these mistakes, unless the one that failed will do.
    fn lesson_for(&self, set: &[Edit]) -> Option<LessonId> {
        let lesson = self.failed.case.lesson;
        let about = causes::lesson_about(*set.first()?, &self.failed.case)?;
        // Whoever repeats a shuffle at all is past the early lessons, whose hints would not help.
        let repeats = matches!(set[0], causes::BY_ZERO | Edit::Count(Miscount::OneTooMany, _));
        (about < lesson || (repeats && about != lesson)).then_some(about)
    }

    /// The expected number is always in the output, but not where it counts.
    fn not_read(&self) -> Option<Judgement> {
        if !self.evidence.iter().all(|trial| trial.expected != Expected::Nowhere) {
            return None;
        }
        let part = self.failed.case.question.part;
        Some(if self.failed.is_labelled {
            let found = say!(
                "The expected number is in the output, but another one is labelled as the result. \
                 If that other one is meant, look at the program's last step. If not, print the \
                 result as `Part {part}: NUMBER`."
            );
            Judgement::failed([found], None)
        } else {
            let found = say!(
                "The expected number is in the output, but only the last ten lines of numbers \
                 count, and only those that are not the other part's. If that number is your \
                 result, print it as `Part {part}: NUMBER`."
            );
            Judgement::failed([found], Some(Next::SetUp))
        })
    }

    /// A wrong result that no known mistake gives.
    fn unexplained(&self) -> Judgement {
        let Trial { results, case, .. } = self.failed;
        let is_the_same = |trial: &Trial| trial.gave_a_result() && trial.results == *results;
        let inputs = self.evidence.iter().map(|trial| &trial.case.input).unique().count();
        let mut blocks = Vec::from_iter(match results[..] {
            [only] if only.0.is_none() => Some(say!("The result is not a number.")),
            [only] if only.0.is_some_and(|number| number.form == Form::Fraction) => {
                Some(say!("The result should be a whole number. A fraction usually comes of `/`."))
            }
            [only] if only.is(case.question.target) => {
                Some(say!("The result is the target itself, as if nothing had been shuffled."))
            }
            _ => None,
        });
        if inputs > 1 && self.trials.iter().all(is_the_same) {
            blocks.push(say!(
                "The result never changes: it was the same for {inputs} different inputs. The \
                 program may not be reading the case's input."
            ));
            return Judgement::failed(blocks, Some(Next::SetUp));
        }
        blocks.push(match self.evidence.len() {
            1 => say!("None of the mistakes that were tried gives that result."),
            _ => say!(
                "None of the mistakes that were tried gives the program's result {}.",
                self.in_the_cases().to_lowercase()
            ),
        });
        Judgement::failed(blocks, None)
    }

    /// No result here, though the same input with smaller numbers gets one.
    fn too_large(&self) -> Option<Judgement> {
        let Trial { case, ending, .. } = self.failed;
        let Question { part, cards, times, .. } = case.question;
        let once_on = |cards| {
            let question = Question { cards, times: 1, ..case.question };
            let is_it = |it: &&Trial| it.case.input == case.input && it.case.question == question;
            self.trials.iter().chain([self.failed]).find(is_it)
        };
        // A program that never ends at any size may well have printed its result.
        let ever_ends = self.trials.iter().any(|trial| trial.ending == Ending::Finished);
        let once = once_on(cards).filter(|_| ever_ends || !self.failed.has_a_result())?;
        if once.gave_a_result() {
            let is_slow = *ending == Ending::Stopped && times >= MANY_SHUFFLES;
            return is_slow.then(|| self.too_many_shuffles());
        }
        let small = Part::One.cards();
        once_on(small).filter(|trial| trial.gave_a_result())?;
        let fine = format!("The program gives a result for this input on {small} cards, but");
        let (found, lesson) = match once.ending {
            Ending::Stopped if part == Part::One => (
                say!(
                    "{fine} is too slow for the huge deck. Does it keep a deck, or walk through one?"
                ),
                OneCard,
            ),
            Ending::Stopped => (
                say!(
                    "{fine} is too slow for one shuffle of the huge deck. There are three usual \
                     reasons, and these runs cannot tell which it is: keeping a deck (the lesson \
                     `{OneCard}`), trying every card until one fits (`{UndoIncrement}`), and searching for a \
                     cycle (`{OneMap}`). If you are not sure, start with the first."
                ),
                OneCard,
            ),
            Ending::Overflowed => (say!("{fine} on the huge deck a product overflows."), FullSize),
            Ending::Crashed => (
                say!(
                    "{fine} crashes on the huge deck. If it ran out of memory, it has to do without \
                     a deck, as the lesson `{OneCard}` shows. If a number was too large for its \
                     type, it needs wider integers."
                ),
                OneCard,
            ),
            Ending::Finished => return None,
        };
        Some(Judgement::failed([found], (lesson < case.lesson).then_some(Next::Lesson(lesson))))
    }

    fn too_many_shuffles(&self) -> Judgement {
        let Case { question, lesson, required, .. } = self.failed.case;
        let found = say!(
            "The program gives a result for one shuffle of this deck, but is too slow for {}. If \
             it does one shuffle at a time, two lessons mend that: `{OneMap}` turns a whole shuffle \
             into two numbers, and then `{Repeat}` does many shuffles at once. If it has those two \
             numbers already, see that it takes a remainder at each step, or they grow without end.",
            question.times
        );
        // Only someone who has come to that lesson by choice meets its extra case.
        let is_there = lesson == Repeat && !required;
        Judgement::failed([found], (!is_there).then_some(Next::Lesson(OneMap)))
    }

    fn no_result(&self) -> Judgement {
        let others = self.trials.iter().filter(|trial| trial.gave_a_result()).count() as u64;
        let found = match (self.failed.has_numbers, others) {
            (true, _) => say!("The expected number is not among those that it printed."),
            (false, 0) => say!("There is no result in the output."),
            (false, _) => say!(
                "The program gave a result in {}, but none here. What is new in this case?",
                counted(others, "other run")
            ),
        };
        // Numbers that change with the case show that it has got going, whatever keeps it running.
        let changes = !self.evidence.iter().map(|trial| &trial.results).all_equal();
        let is_set_up = others > 0 || (self.failed.ending == Ending::Stopped && changes);
        Judgement::failed([found], (!is_set_up).then_some(Next::SetUp))
    }

    fn in_the_cases(&self) -> String {
        match self.evidence.len() {
            1 => "In this case".to_owned(),
            2 => "In both runs".to_owned(),
            count => format!("In all {count} runs"),
        }
    }
}

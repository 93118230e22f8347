//! Findings about a program that has not got going, or whose result is not where it is looked for.

use itertools::Itertools;

use super::evidence::in_the;
use super::{Evidence, Judgement, causes};
use crate::LessonId::{OneCard, Undo};
use crate::blocks::{counted, say};
use crate::lessons::experiment::Experiment;
use crate::reading::{Found, Reading, Stray};
use crate::{Block, Case, Ending, Given, Next, Part, Question, Trial};

pub(super) fn unclear(runs: &Evidence) -> Option<Judgement> {
    let Reading::Unclear(lines) = &runs.failed.reading else { return None };
    let part = runs.failed.case.question.part;
    let and_then = match runs.failed.ending {
        Ending::Finished => "",
        Ending::Stopped => " The program was still running after them.",
        _ => " The program had an error after them.",
    };
    let blocks = [
        say!(
            "The result is unclear. The expected number is on these lines, but it may be only a \
             step on the way.{and_then}"
        ),
        Block::Quote(lines.clone()),
        say!("Print your result last, as `Part {part}: NUMBER`, and try again."),
    ];
    Some(Judgement::new(blocks, None))
}

pub(super) fn under_the_other_label(runs: &Evidence) -> Option<Judgement> {
    let is_so = |trial: &&Trial| trial.stray == Some(Stray::UnderTheOtherLabel);
    // In one case alone, a mistake in both parts may do that by chance.
    let may_be_chance = runs.telling.len() == 1 && runs.failed.has_a_result();
    if may_be_chance || !runs.telling.iter().all(is_so) {
        return None;
    }
    let question = runs.failed.case.question;
    let (part, other) = (question.part, question.other_part().part);
    let found = say!(
        "The expected number is in the output, but it is labelled as part {other}'s. Whatever the \
         size of its deck, this case asks part {part}'s question. So if that number is your result, \
         print it as `Part {part}: NUMBER`, and try again."
    );
    Some(Judgement::new([found], None))
}

pub(super) fn final_newline(runs: &Evidence) -> Option<Judgement> {
    runs.of(Experiment::NoFinalNewline).filter(|it| it.gave_a_result() && !it.broke_down())?;
    let found = say!(
        "The program does give a result if the input has no newline at its end. A real input has \
         one, and splitting it at newlines leaves an empty last line. Skip empty lines, and try again."
    );
    Some(Judgement::new([found], None))
}

/// The output has only the other part's result, or a placeholder for this one's.
pub(super) fn part_is_missing(runs: &Evidence) -> Option<Judgement> {
    let Trial { case, reading, ending, .. } = runs.failed;
    let (part, other) = (case.question.part, case.question.other_part().part);
    // On cuts alone, the copied formula gets the other part wrong, and that looks like a result.
    let has_nothing =
        |it: &&Trial| it.stray.is_none() && (!it.has_a_result() || it.case.has_cuts_alone());
    match reading {
        Reading::OtherPartOnly(_) if runs.all.iter().all(has_nothing) => {
            let mut found =
                vec![say!("The output has a result for part {other}, and none for part {part}.")];
            found.extend(match ending {
                Ending::Finished => None,
                _ if case.question.is_the_puzzles() => None,
                Ending::Stopped | Ending::OutOfMemory => Some(say!(
                    "If the program has code for part {part}, see that it takes the case's numbers \
                     in place of the puzzle's."
                )),
                _ => Some(say!("If the program has code for part {part}, mend its error first.")),
            });
            Some(match part {
                Part::One => Judgement::new(found, Next::Cases(other)),
                Part::Two => start_of_part_two(runs, found),
            })
        }
        Reading::Wrong(result) if runs.failed.is_a_placeholder() && runs.is_unchanging() => {
            let found = say!(
                "The result is {} {}, as it is when the code for part {part} is not written yet, or \
                 does not return its number.",
                result.text,
                in_the(&runs.all)
            );
            // In a later lesson, a bug such as a factor that became 0 is as likely.
            Some(if is_first_of_part_two(case) {
                start_of_part_two(runs, vec![found])
            } else {
                Judgement::new([found], runs.hints())
            })
        }
        _ => None,
    }
}

/// Whether `case` may be the first of part 2 that a program meets.
fn is_first_of_part_two(case: &Case) -> bool {
    case.lesson == Undo || case.question == Part::Two.into()
}

fn start_of_part_two(runs: &Evidence, mut found: Vec<Block>) -> Judgement {
    if runs.of(Experiment::OneCard).is_some_and(Trial::passed) {
        found.push(say!(
            "Its part 1 already works on the huge deck, so part 2 starts with the lesson `{Undo}`."
        ));
        return Judgement::new(found, runs.lead_to(Undo));
    }
    found.push(say!(
        "The way from part 1 to part 2 starts with the lesson `{OneCard}`, and goes on with the \
         lesson `{Undo}`."
    ));
    Judgement::new(found, Next::Lesson(OneCard))
}

pub(super) fn own_constants(runs: &Evidence) -> Option<Judgement> {
    let (trial, Question { cards, times, target, .. }) = causes::answered_instead(&runs.telling)?;
    let (cards, times) = (counted(cards, "card"), counted(times, "shuffle"));
    let it_is = if trial == runs.failed { "That is" } else { "In another run, it gave" };
    let found = say!(
        "{it_is} the right result for {cards}, {times} and the target {target}. So the program \
         seems to use numbers of its own in place of the case's."
    );
    Some(Judgement::new([found], Next::SetUp(Given::Numbers)))
}

/// The same number comes out of different inputs.
pub(super) fn unchanging(runs: &Evidence) -> Option<Judgement> {
    let result = runs.failed.reading.found().filter(|it| it.value.number().is_some())?;
    let inputs = runs.all.iter().map(|trial| &trial.case.input).unique().count();
    if inputs < 2 || !runs.is_unchanging() || runs.failed.moved_nothing() {
        return None;
    }
    // A stray number was taken for the result, or the true one is somewhere else.
    if runs.all.iter().all(|trial| trial.stray.is_some()) {
        return None;
    }
    let found = say!("That number never changes: it was the same for {inputs} different inputs.");
    if !result.is_labelled() && !result.is_alone {
        return Some(Judgement::new([found], None));
    }
    let guess = say!("So the program may not be reading the case's input.");
    Some(Judgement::new([found, guess], Next::SetUp(Given::Input)))
}

/// The expected number is always there, but never as the result.
pub(super) fn elsewhere(runs: &Evidence) -> Option<Judgement> {
    let part = runs.failed.case.question.part;
    runs.telling.iter().all(|trial| trial.stray.is_some()).then_some(())?;
    let is_overruled = runs.failed.reading.found().is_some_and(Found::is_labelled);
    Some(match runs.failed.stray? {
        Stray::InTheErrors => {
            let found = say!(
                "The expected number is on standard error, and not on standard output. If it is \
                 your result, print it on standard output, and try again."
            );
            Judgement::new([found], None)
        }
        _ if is_overruled => {
            let found = say!(
                "The expected number is in the output, but another one is labelled as the result. \
                 If that other one is meant, look at the program's last step. If not, print your \
                 result last, as `Part {part}: NUMBER`."
            );
            Judgement::new([found], runs.hints())
        }
        _ => {
            let found = say!(
                "The expected number is in the output, but too far from its end to be taken for the \
                 result. If it is yours, print it as `Part {part}: NUMBER`, and try again."
            );
            Judgement::new([found], None)
        }
    })
}

/// What is left to say of a run with no result.
pub(super) fn no_result(runs: &Evidence) -> Judgement {
    let Trial { case, ending, missing_file, .. } = runs.failed;
    let Question { part, cards, .. } = case.question;
    let others = runs.all.iter().filter(|it| it.gave_a_result() && !it.case.is_an_experiment());
    let others = others.count() as u64;
    let is_missing =
        say!("There is no result in the output. Print it as one number: `Part {part}: NUMBER`.");
    let (found, next) = match (missing_file, ending) {
        (Some(message), _) if message.contains(&cards.to_string()) => (
            say!(
                "The program takes the number of cards for the name of a file, as Python's \
                 `fileinput` does with every argument. Open only the input's file, and try again."
            ),
            None,
        ),
        (Some(_), _) => (
            say!("The program looks for a file that is not there."),
            Some(Next::SetUp(Given::Input)),
        ),
        (None, _) if others > 0 => {
            let here = if ending.is_a_crash() {
                "but failed here. Read its error first: it may come of what is new in this case"
            } else {
                "but none here. See that it was run in the same way, and then what is new in this case"
            };
            let others = counted(others, "other case");
            (say!("The program gave a result in {others}, {here}."), Some(runs.hints()))
        }
        (None, Ending::Finished) if is_first_of_part_two(case) => {
            let or_else = say!("If you have not written part 2 yet, the lessons lead to it.");
            return start_of_part_two(runs, vec![is_missing, or_else]);
        }
        (None, Ending::Finished) => (is_missing, Some(Next::Starter)),
        (None, Ending::Stopped) => (
            say!(
                "The program was still running, and had printed nothing that is clearly a result. \
                 Is there a loop that never ends? If it has its result by then, print that as \
                 `Part {part}: NUMBER`."
            ),
            None,
        ),
        (None, _) => (
            say!(
                "The program failed before it had printed a clear result, {}. Its error is the \
                 first thing to mend.",
                in_the(&runs.telling)
            ),
            None,
        ),
    };
    Judgement::new([found], next)
}

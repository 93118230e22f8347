//! Findings about a program that has not got going, or whose result is not where it is looked for.

use itertools::Itertools;

use super::evidence::Goal;
use super::wrong::may_be_in_later_code;
use super::{Evidence, Judgement, causes};
use crate::LessonId::{OneCard, Undo};
use crate::blocks::say;
use crate::lessons::experiment::Experiment;
use crate::quote::first_and_last_lines;
use crate::reading::Reading;
use crate::{Block, Case, Ending, Given, Next, Part, Trial};

/// The program has result lines, but they cannot be taken as they stand.
pub(super) fn misplaced(runs: &Evidence) -> Option<Judgement> {
    let Trial { case, reading, has_one_in_its_errors, .. } = runs.failed;
    let what = match reading {
        Reading::Disagreement => {
            "The result is unclear: several lines have its label, and they differ."
        }
        Reading::Right(_) | Reading::Wrong(_) => return None,
        _ if *has_one_in_its_errors => "There is a result line on standard error.",
        _ => return None,
    };
    let found = say!(
        "{what} Print your result as `Part {}: NUMBER` on standard output, and give no other number \
         that label.",
        case.question.part
    );
    Some(Judgement::new([found], None))
}

pub(super) fn too_many_prints(runs: &Evidence) -> Option<Judgement> {
    let Trial { case, ending, has_printed_much, .. } = runs.failed;
    let found = say!(
        "The program printed a great deal before it was stopped, and printing is slow. First remove \
         every print but `Part {}: NUMBER`, and then try again.",
        case.question.part
    );
    let is_shown = *has_printed_much && *ending == Ending::Stopped && !runs.failed.has_a_result();
    is_shown.then(|| Judgement::new([found], None))
}

pub(super) fn final_newline(runs: &Evidence) -> Option<Judgement> {
    runs.of(Experiment::NoFinalNewline).filter(|it| it.has_a_result() && !it.broke_down())?;
    let found = say!(
        "The program does give a result if the input has no newline at its end. A real input has \
         one, and splitting it at newlines leaves an empty last line. Skip empty lines, and try again."
    );
    Some(Judgement::new([found], None))
}

/// The output has only the other part's result, or a placeholder for this one's.
pub(super) fn part_is_missing(runs: &Evidence) -> Option<Judgement> {
    let Trial { case, reading, ending, .. } = runs.failed;
    let (part, other) = (case.question.part, case.question.part.other());
    // On cuts alone, the copied formula gets the other part wrong, and that looks like a result.
    let has_nothing = |it: &&Trial| !it.has_a_result() || it.case.has_cuts_alone();
    // A program that breaks down has code for this part, and its error says more than we can.
    let has_an_error = matches!(ending, Ending::Crashed | Ending::Overflowed);
    match reading {
        Reading::OtherPartOnly(_) if !has_an_error && runs.all.iter().all(has_nothing) => {
            let mut found = vec![say!(
                "The output has a result for part {other}, and none for part {part}: there is no \
                 line `Part {part}: NUMBER`."
            )];
            let has_tried = *ending != Ending::Finished;
            if has_tried && !case.question.is_the_puzzles() {
                found.push(say!(
                    "If the program has code for part {part}, see that it takes the case's numbers \
                     in place of the puzzle's, and that its loops can end."
                ));
                found.extend(may_be_in_later_code(case));
            }
            Some(match part {
                Part::One => Judgement::new(found, Next::Cases(other)),
                Part::Two if has_tried && is_new_to_part_two(runs) => {
                    start_of_part_two(runs, found)
                }
                Part::Two if has_tried => Judgement::new(found, runs.hints()),
                Part::Two => unwritten(runs, found),
            })
        }
        Reading::Wrong(result) if runs.failed.is_a_placeholder() && runs.is_unchanging() => {
            let found = say!(
                "The result is {} {}, as it is when the code for part {part} is not written yet, does \
                 not return its number, or finds no card.",
                result.text,
                if runs.all.len() == 1 { "in this case" } else { "in every run" }
            );
            Some(unwritten(runs, vec![found]))
        }
        _ => None,
    }
}

/// Whether this may be the first that a learner sees of part 2's lessons.
fn is_new_to_part_two(runs: &Evidence) -> bool {
    let Case { lesson, question, .. } = runs.failed.case;
    runs.goal == Goal::ThePart && (lesson == Undo || question == Part::Two.into())
}

/// The way on for a program that may have no code for this part.
fn unwritten(runs: &Evidence, mut found: Vec<Block>) -> Judgement {
    found.push(say!("If you have written it, save it. In a compiled language, build it again."));
    if is_new_to_part_two(runs) {
        return start_of_part_two(runs, found);
    }
    let part = runs.failed.case.question.part;
    found.push(say!(
        "If it is not written, write it now: in a starter, that is the function `part{part}`."
    ));
    Judgement::new(found, runs.hints())
}

fn start_of_part_two(runs: &Evidence, mut found: Vec<Block>) -> Judgement {
    if runs.of(Experiment::OneCard).is_some_and(Trial::passed) {
        found.push(say!(
            "Its part 1 already works on the huge deck, so part 2 starts with the lesson `{Undo}`."
        ));
        return Judgement::new(found, Next::Lesson(Undo));
    }
    found.push(say!("The way from part 1 to part 2 starts with the lesson `{OneCard}`."));
    Judgement::new(found, Next::Lesson(OneCard))
}

pub(super) fn own_constants(runs: &Evidence) -> Option<Judgement> {
    let (trial, numbers) = causes::answered_instead(&runs.telling)?;
    let it_is = if trial == runs.failed { "That is" } else { "In another run, it gave" };
    let found = say!(
        "{it_is} the right result for {numbers}. So the program seems to use numbers of its own in \
         place of the case's."
    );
    Some(Judgement::new([found], Next::SetUp(Given::Numbers)))
}

/// The same number comes out of different inputs.
pub(super) fn unchanging(runs: &Evidence) -> Option<Judgement> {
    runs.failed.result()?.number()?;
    let inputs = runs.all.iter().map(|trial| &trial.case.input).unique().count();
    if inputs < 2 || !runs.is_unchanging() || runs.failed.moved_nothing() {
        return None;
    }
    let found = say!(
        "That number never changes: it was the same for different inputs. So the program may not be \
         reading the case's input."
    );
    Some(Judgement::new([found], Next::SetUp(Given::Input)))
}

pub(super) fn missing_file(runs: &Evidence) -> Option<Judgement> {
    let message = runs.failed.missing_file.as_ref()?;
    if message.contains(&runs.failed.case.question.cards.to_string()) {
        let found = say!(
            "The program takes the number of cards for the name of a file. Give it the input's file \
             first, and have it open no other. (In Python, `fileinput` opens every argument.)"
        );
        return Some(Judgement::new([found], None));
    }
    let quote = Block::Quote(first_and_last_lines(message, 1, 0));
    Some(Judgement::new([say!("A file was not found:"), quote], Next::SetUp(Given::Input)))
}

/// What is left to say of a run with no result.
pub(super) fn no_result(runs: &Evidence) -> Judgement {
    let Trial { case, ending, .. } = runs.failed;
    let part = case.question.part;
    let label = format!("as `Part {part}: NUMBER`, on a line of its own");
    let mut blocks = vec![match ending {
        Ending::Finished => say!(
            "The result is unclear. If the output shows an error, mend that. Otherwise, print your \
             result {label}."
        ),
        Ending::Stopped => say!(
            "The program is too slow here, or has a loop that never ends. If it already has its \
             result, print that {label}. Otherwise, look for a loop that cannot end, or that goes \
             through every card of a huge deck."
        ),
        Ending::OutOfMemory => say!(
            "The program ran out of memory, though this deck is small, and had printed no result \
             {label}. See that it uses the case's deck, and keeps no number for every shuffle."
        ),
        Ending::Crashed | Ending::Overflowed => say!(
            "The program had an error before it printed a result {label}. Read the error, and mend it."
        ),
    }];
    // An experiment has the description of the case that it was made from.
    if runs.all.iter().any(|it| it.has_a_result() && it.case.description != case.description) {
        blocks
            .push(say!("If the same code gave another case its result, look at what is new here."));
        return Judgement::new(blocks, runs.hints());
    }
    if *ending == Ending::Stopped {
        blocks.extend(may_be_in_later_code(case));
        return Judgement::new(blocks, runs.hints());
    }
    if runs.failed.is_unclear() && is_new_to_part_two(runs) {
        blocks.push(say!("If you have not written part 2 yet, start with the lesson `{OneCard}`."));
    }
    Judgement::new(blocks, None)
}

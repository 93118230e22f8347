//! Shows what the tutor says of the text in a case's box.

use itertools::izip;
use slam_tutor::{Ending, Lesson, LessonId, Next, Run, Trial, notes_on_passes};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::html::{blocks, escape, next_steps, problem};
use crate::lessons::hint_button;

const CLEAR: &str = "<p><button type=button data-clear>Clear the other results</button></p>";
const INTERRUPTED: &str = "<div class='verdict open'><p>That run was stopped with Ctrl-C before it \
    printed a clear result. If you stopped it because it took too long, press “It never ends”.</p></div>";

/// A tick or a diagnosis for the lesson's case with this index, where `hint` is the number of the
/// hint that is shown. For each case, `outputs` has the text in its box, and `states` says whether
/// that was checked (`yes`), the program never ends (`endless`), or neither.
#[wasm_bindgen]
#[must_use]
pub fn judge(
    name: &str,
    index: &str,
    hint: &str,
    outputs: Vec<String>,
    states: Vec<String>,
) -> String {
    let Some(lesson) = LessonId::named(name) else { return problem("there is no such lesson", "") };
    let Lesson { cases, hints, .. } = lesson.lesson();
    let index = index.parse().unwrap_or(usize::MAX);
    let was_interrupted = outputs.get(index).is_some_and(|it| Run::pasted(it).was_interrupted());
    let mut trials = vec![];
    for (case, output, state) in izip!(&cases, outputs, states) {
        let run = match &*state {
            "yes" => Run::pasted(&output),
            "endless" => Run::new("", "", Ending::Stopped),
            _ => continue,
        };
        trials.push(Trial::new(case, &run));
    }
    match trials.iter().find(|trial| Some(&trial.case) == cases.get(index)) {
        None => problem("there is no such case", ""),
        Some(trial) if trial.passed() => passed(trial, &trials, cases.len()),
        Some(trial) if trial.is_unclear() && was_interrupted => INTERRUPTED.to_owned(),
        Some(trial) => failed(trial, &trials, lesson, &offer_a_hint(hints.len(), hint)),
    }
}

fn passed(trial: &Trial, all: &[Trial], cases: usize) -> String {
    let notes = blocks(&notes_on_passes(std::slice::from_ref(trial)));
    let others = match all.iter().find(|it| !it.passed()) {
        Some(failed) => format!(
            "<p>The case “{}” has not passed. If you have changed your program since, check that case \
             again, or clear the old results.</p>{CLEAR}",
            escape(&failed.case.description)
        ),
        None if all.len() == cases => "<p>Every case of this lesson has passed.</p>".to_owned(),
        None => String::new(),
    };
    format!("<div class='verdict right'><p>✓ That is right.</p>{notes}{others}</div>")
}

fn failed(trial: &Trial, all: &[Trial], lesson: LessonId, hint: &str) -> String {
    let judgement = trial.judge(all);
    let tone = if trial.is_unclear() { "open" } else { "wrong" };
    let headline =
        if trial.has_a_result() { "<p>That is not the expected number.</p>" } else { "" };
    let next = match judgement.next {
        Some(Next::SetUp(_)) if trial.missing_file.is_some() => {
            format!(
                "<p>Save the case's input in the folder where you run the program, under its own name.</p>{hint}"
            )
        }
        Some(Next::Hints(_)) => hint.to_owned(),
        Some(step @ Next::Lesson(other)) if other < lesson => next_steps(&[step]) + hint,
        None if !trial.has_a_result() => hint.to_owned(),
        step => next_steps(step.as_slice()),
    };
    let others = if all.len() == 1 {
        String::new()
    } else {
        format!(
            "<p>The results in this lesson's other boxes count too. If you have changed your program \
             since, they are out of date.</p>{CLEAR}"
        )
    };
    format!(
        "<div class='verdict {tone}'>{headline}{}{others}{next}</div>",
        blocks(&judgement.blocks)
    )
}

/// A button to the hint that follows the one that is `shown`, of a lesson's `total`.
fn offer_a_hint(total: usize, shown: &str) -> String {
    let shown = shown.parse().unwrap_or(0);
    let button = match shown {
        0 => hint_button(1, "Show a hint"),
        _ if shown < total => hint_button(shown + 1, "Show the next hint"),
        _ => hint_button(total, "Read the last hint again"),
    };
    format!("<p>{button}</p>")
}

//! Shows what the tutor says of the text in a case's box.

use itertools::Itertools;
use slam_tutor::{LessonId, Next, Run, Trial, notes_on_passes};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::html::{blocks, escape, next_steps, problem};
use crate::lessons::hint_button;

const CLEAR: &str = "<p><button type=button data-clear>Clear the other results</button></p>";

/// A tick or a diagnosis for the lesson's case with this index, where `hint` is the number of the
/// hint that is shown. `outputs` has the text that was checked for each case, or else nothing.
#[wasm_bindgen]
#[must_use]
pub fn judge(name: &str, index: &str, hint: &str, outputs: Vec<String>) -> String {
    let cases = LessonId::named(name).map(|id| id.lesson().cases).unwrap_or_default();
    let checked = cases.iter().zip(outputs).filter(|(_, output)| !output.is_empty());
    let trials =
        checked.map(|(case, output)| Trial::new(case, &Run::pasted(&output))).collect_vec();
    let case = index.parse().ok().and_then(|index: usize| cases.get(index));
    match trials.iter().find(|trial| Some(&trial.case) == case) {
        None => problem("there is no such case", ""),
        Some(trial) if trial.passed() => passed(trial, &trials, cases.len()),
        Some(trial) => failed(trial, &trials, hint.parse().unwrap_or(0)),
    }
}

fn passed(trial: &Trial, all: &[Trial], cases: usize) -> String {
    let notes = blocks(&notes_on_passes(std::slice::from_ref(trial)));
    let others = match all.iter().find(|it| !it.passed()) {
        Some(failed) => format!(
            "<p>The case “{}” has failed. If you have changed your program since, check that case \
             again, or clear the old results.</p>{CLEAR}",
            escape(&failed.case.description)
        ),
        None if all.len() == cases => "<p>Every case of this lesson has passed.</p>".to_owned(),
        None => String::new(),
    };
    format!("<div class='verdict right'><p>✓ That is right.</p>{notes}{others}</div>")
}

fn failed(trial: &Trial, all: &[Trial], shown_hint: usize) -> String {
    let judgement = trial.judge(all);
    let tone = if trial.is_unclear() { "open" } else { "wrong" };
    let headline =
        if trial.has_a_result() { "<p>That is not the expected number.</p>" } else { "" };
    let next = match judgement.next {
        Some(Next::Hints(lesson)) => offer_a_hint(shown_hint, lesson.lesson().hints.len()),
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
        "<div class='verdict {tone}'>{headline}{}{next}{others}</div>",
        blocks(&judgement.blocks)
    )
}

fn offer_a_hint(shown: usize, total: usize) -> String {
    let button = match shown {
        0 => hint_button(1, "Show a hint"),
        _ if shown < total => hint_button(shown + 1, "Show the next hint"),
        _ => hint_button(total, "Read the last hint again"),
    };
    format!("<p>{button}</p>")
}

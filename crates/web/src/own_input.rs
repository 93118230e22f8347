//! What the page does with the visitor's own input.

use itertools::Itertools;
use slam_tutor::{Answer, Difference, Error, Line, Part, Question, parse};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::html::{blocks, escape, next_steps, problem, refusal};

const REAL_LINES: usize = 100;

/// The text of the bundled sample. This is not HTML.
#[wasm_bindgen]
#[must_use]
pub fn sample() -> String {
    slam_solver::sample().iter().map(|line| line.technique).join("\n")
}

/// Says what was read, or points at the bad line.
#[wasm_bindgen]
#[must_use]
pub fn read(input: &str) -> String {
    with_lines(input, |lines| {
        let count = lines.len();
        let plural = if count == 1 { "" } else { "s" };
        let note = if count == REAL_LINES {
            sample_note(lines).to_owned()
        } else {
            format!(
                "<p class=note>A real input has {REAL_LINES} lines. Is it all there, and only once?</p>"
            )
        };
        Ok(format!("<p class=ready>Read {count} technique{plural}.</p> {note}"))
    })
}

/// The verdict on `answer`.
#[wasm_bindgen]
#[must_use]
pub fn check(input: &str, part: &str, answer: &str) -> String {
    let answer: Answer = match answer.parse() {
        Ok(answer) => answer,
        Err(error) => return problem(&error.to_string(), ""),
    };
    with_lines(input, |lines| {
        let verdict = Question::from(part_named(part)).check(lines, answer)?;
        let mut report = blocks(verdict.blocks());
        if verdict.answers_the_other_part {
            let (part, other) = (verdict.part, verdict.part.other());
            report =
                format!("<p>That is the answer to part {other}, but part {part} is chosen.</p>");
        }
        report += &next_steps(&verdict.next);
        let tone = if verdict.is_right() { "right" } else { "wrong" };
        Ok(format!("<div class='verdict {tone}'>{report}{}</div>", sample_note(lines)))
    })
}

/// Where `log` first goes wrong.
#[wasm_bindgen]
#[must_use]
pub fn compare(input: &str, part: &str, log: &str) -> String {
    with_lines(input, |lines| {
        let comparison = slam_tutor::compare(lines, part_named(part), log)?;
        let tone = match comparison.difference {
            Difference::None => "right",
            Difference::Unknown => "open",
            _ => "wrong",
        };
        let report = blocks(&comparison.blocks) + &next_steps(&comparison.next);
        Ok(format!("<div class='comparison {tone}'>{report}{}</div>", sample_note(lines)))
    })
}

/// The first `count` steps of the worked solution, and a button for the next.
#[wasm_bindgen]
#[must_use]
pub fn steps(input: &str, part: &str, count: &str) -> String {
    with_lines(input, |lines| {
        let steps = slam_tutor::explain(lines, part_named(part))?;
        let (total, count) = (steps.len(), count.parse().unwrap_or(1).clamp(1, steps.len()));
        let shown = (1..=count).zip(&steps).map(|(number, step)| {
            let title = format!("<small>Step {number} of {total}:</small> {}", escape(step.title));
            format!("<article><h3 tabindex=-1>{title}</h3>{}</article>", blocks(&step.blocks))
        });
        let button = |words| format!("<button class=main data-step={}>{words}</button>", count + 1);
        let after = match total - count {
            0 => sample_note(lines).to_owned(),
            1 => button("Show the last step, with the answer"),
            _ => button("Show the next step"),
        };
        Ok(format!("{}{after}", shown.format("")))
    })
}

/// Both answers.
#[wasm_bindgen]
#[must_use]
pub fn solve(input: &str) -> String {
    with_lines(input, |lines| {
        let (one, two) = (Part::One.answer(lines)?, Part::Two.answer(lines)?);
        let answers = format!("<p>Part 1: <b>{one}</b></p><p>Part 2: <b>{two}</b></p>");
        Ok(format!("<div class=answers>{answers}{}</div>", sample_note(lines)))
    })
}

/// What `work` makes of the lines of `text`, or else the error with the line that is at fault.
fn with_lines(text: &str, work: impl FnOnce(&[Line]) -> Result<String, Error>) -> String {
    let done = parse(text).map_err(Error::from).and_then(|lines| work(&lines));
    done.unwrap_or_else(|error| refusal(&error, text, "input"))
}

fn sample_note(lines: &[Line]) -> &'static str {
    if slam_solver::sample() == lines {
        "<p class=note>This is the generated sample, so its answers are not yours.</p>"
    } else {
        ""
    }
}

fn part_named(name: &str) -> Part {
    if name == "1" { Part::One } else { Part::Two }
}

//! The tutor as WebAssembly, for the page that `cargo web` builds.
//!
//! Each function takes what the visitor typed, as text, and returns the HTML to show. So no number
//! passes through a JavaScript double, and the script holds neither maths nor teaching.

mod braid;
mod html;

use itertools::Itertools;
use slam_tutor::{Answer, Card, Difference, Error, Line, Part, Scene, parse};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::html::{blocks, problem};

/// The text of the bundled sample. This alone is not HTML.
#[wasm_bindgen]
#[must_use]
pub fn sample() -> String {
    let lines = slam_solver::generate(Part::One.cards(), 2019).into_iter().flatten();
    lines.take(100).map(|line| line.technique).join("\n")
}

/// Says what was read, or points at the bad line.
#[wasm_bindgen]
#[must_use]
pub fn read(input: &str) -> String {
    with_lines(input, |lines| {
        let count = lines.len();
        let plural = if count == 1 { "" } else { "s" };
        Ok(format!("<p class=ready>Read {count} technique{plural}.</p>{}", sample_note(lines)))
    })
}

/// The verdict on `answer`.
#[wasm_bindgen]
#[must_use]
pub fn check(input: &str, part: &str, answer: &str) -> String {
    let answer: Answer = match answer.parse() {
        Ok(answer) => answer,
        Err(error) => return problem(&error.to_string(), None),
    };
    with_lines(input, |lines| {
        let verdict = answer.check(lines, part_named(part))?;
        let report = blocks(&verdict.blocks()) + sample_note(lines);
        Ok(format!("<div class='verdict {}'>{report}</div>", tone(verdict.is_right())))
    })
}

/// Where `log` first goes wrong.
#[wasm_bindgen]
#[must_use]
pub fn compare(input: &str, part: &str, log: &str) -> String {
    with_lines(input, |lines| {
        let comparison = slam_tutor::compare(lines, part_named(part), log)?;
        let report = blocks(&comparison.blocks) + sample_note(lines);
        let tone = tone(comparison.difference == Difference::None);
        Ok(format!("<div class='comparison {tone}'>{report}</div>"))
    })
}

/// The step with this `number`, from 1, and a button for the next.
#[wasm_bindgen]
#[must_use]
pub fn hint(input: &str, part: &str, number: &str) -> String {
    with_lines(input, |lines| {
        let steps = slam_tutor::explain(lines, part_named(part))?;
        let (total, number) = (steps.len(), number.parse().unwrap_or(1).clamp(1, steps.len()));
        let (step, next) = (&steps[number - 1], number + 1);
        let after = match total - number {
            0 => sample_note(lines).to_owned(),
            1 => format!("<button data-hint={next}>Show the last step, with the answer</button>"),
            _ => format!("<button data-hint={next}>Show the next hint</button>"),
        };
        let title =
            format!("<small>Step {number} of {total}:</small> {}", html::escape(step.title));
        Ok(format!(
            "<article><h3 tabindex=-1>{title}</h3>{}</article>{after}",
            blocks(&step.blocks)
        ))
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

/// A small deck shuffled once, shuffled `times` times, and put back, with `card` lit.
#[wasm_bindgen]
#[must_use]
pub fn play(techniques: &str, cards: &str, times: &str, card: &str) -> String {
    const MOST_SHUFFLES: u8 = 40;
    let (Ok(cards), Ok(card)) = (cards.parse(), card.parse().map(Card)) else {
        return problem("the deck size and the card must be whole numbers, and not negative", None);
    };
    let Ok(times @ ..=MOST_SHUFFLES) = times.parse() else {
        return problem(&format!("a picture fits 0 to {MOST_SHUFFLES} shuffles"), None);
    };
    with_lines(techniques, |lines| {
        let scenes = Scene::all(lines, cards, times, card)?;
        Ok(scenes.iter().map(|scene| braid::figure(scene, card)).join(""))
    })
}

/// What `work` makes of the lines of `text`, or else the error with the line that is at fault.
fn with_lines(text: &str, work: impl FnOnce(&[Line]) -> Result<String, Error>) -> String {
    let done = parse(text).map_err(Error::from).and_then(|lines| work(&lines));
    done.unwrap_or_else(|error| problem(&error.to_string(), error.excerpt(text)))
}

fn sample_note(lines: &[Line]) -> &'static str {
    if parse(&sample()).is_ok_and(|sample| sample == lines) {
        "<p class=sample>This is the generated sample, so its answers are not yours.</p>"
    } else {
        ""
    }
}

fn part_named(name: &str) -> Part {
    if name == "1" { Part::One } else { Part::Two }
}

fn tone(is_right: bool) -> &'static str {
    if is_right { "right" } else { "wrong" }
}

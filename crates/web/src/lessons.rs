//! The lessons, which need no input of the visitor's.

use itertools::Itertools;
use slam_tutor::{Case, Ending, Lesson, LessonId, Part, Question, Trial, cases_as_json, lessons};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::braid::figure;
use crate::html::{blocks, escape, next_steps, problem};

/// A link to each lesson, in the words of someone who needs it.
#[wasm_bindgen]
#[must_use]
pub fn choices() -> String {
    let choice = |(index, Lesson { id: name, start_here_if, .. }): (usize, Lesson)| {
        let (first, rest) = start_here_if.split_at(1);
        let words = escape(&(first.to_uppercase() + rest));
        format!("<li><a href=#{name}>{words} <small>Lesson {}: {name}</small></a></li>", index + 1)
    };
    lessons().into_iter().enumerate().map(choice).join("")
}

/// The task and the cases of the lesson with this name.
#[wasm_bindgen]
#[must_use]
pub fn lesson(name: &str) -> String {
    let all = lessons();
    let Some((index, lesson)) =
        all.iter().find_position(|lesson| Some(lesson.id) == LessonId::named(name))
    else {
        let link = "<p><a href=#start>See the lessons</a></p>";
        return format!("<h2 tabindex=-1>No such lesson</h2>{link}");
    };
    let cases = lesson.cases.iter().enumerate().map(|(number, it)| case(name, number, it));
    let next = all.get(index + 1).map_or_else(
        || "<a href=#worked>See it worked with your own input</a>".to_owned(),
        |Lesson { id: name, .. }| format!("<a href=#{name}>Next lesson: {name}</a>"),
    );
    format!(
        "<h2 tabindex=-1><small>Lesson {} of {}</small> {name}</h2>{}{}<div id=hint></div>\
         <h3 class=cases>Try your program on these</h3>{}{}\
         <div class='row ends'><button type=button data-save>Save all cases as JSON</button>{next}</div>",
        index + 1,
        all.len(),
        blocks(&lesson.setting),
        blocks(std::slice::from_ref(&lesson.task)),
        cases.format(""),
        next_steps(&lesson.next),
    )
}

fn case(lesson: &str, number: usize, case: &Case) -> String {
    let Case { description, input, expected, question, .. } = case;
    let Question { part, cards, times, target, .. } = question;
    let (asked, result) =
        if *part == Part::One { ("card", "position") } else { ("position", "card") };
    let (id, input) = (format!("{lesson}-{number}"), escape(input));
    format!(
        "<details class=case><summary>{}</summary>\
         <pre class=case-input id=input-{id} tabindex=0>{input}</pre>\
         <p id=numbers-{id} class=facts><span>cards <b>{cards}</b></span> \
         <span>shuffles <b>{times}</b></span> <span>target {asked} <b>{target}</b></span></p>\
         <p class=facts><span>It should give {result} <b>{expected}</b></span></p>\
         <div class=row><button type=button data-copy=input-{id}>Copy input</button>\
         <button type=button data-copy=numbers-{id}>Copy numbers</button></div>\
         <form data-case={number}><label for=result-{id}>What your program printed</label>\
         <div class=row><textarea id=result-{id} rows=1 required autocomplete=off spellcheck=false></textarea>\
         <button class=main>Check</button></div></form><div role=status></div></details>",
        escape(description),
    )
}

/// The lesson's hint with this `number`, from 1, and the buttons to its neighbours.
#[wasm_bindgen]
#[must_use]
pub fn hint(name: &str, number: &str) -> String {
    let hints = named(name).map(|lesson| lesson.hints).unwrap_or_default();
    let (total, number) = (hints.len(), number.parse().unwrap_or(0).min(hints.len()));
    let Some(hint) = number.checked_sub(1).map(|index| &hints[index]) else {
        return format!("<p>{}</p>", button(1, "Show a hint"));
    };
    let back = button(number - 1, if number == 1 { "Hide it" } else { "Back" });
    let on = match total - number {
        0 => String::new(),
        1 => button(total, "Last hint: the rule"),
        _ => button(number + 1, "Next hint"),
    };
    format!(
        "<aside><h3 tabindex=-1>Hint {number} of {total}</h3>{}{}{}<div class=row>{on}{back}</div></aside>",
        blocks(&hint.blocks),
        hint.scenes.iter().map(figure).format(""),
        next_steps(&hint.next),
    )
}

/// A tick or a diagnosis for the lesson's case with this index, where `hint` is the number of the
/// hint that is shown. `outputs` has what was typed for each case, and a cause must fit them all.
#[wasm_bindgen]
#[must_use]
pub fn judge(name: &str, index: &str, hint: &str, outputs: Vec<String>) -> String {
    let Some((lesson, index)) = named(name).zip(index.parse::<usize>().ok()) else {
        return problem("there is no such case", "");
    };
    let tried = lesson.cases.iter().zip(outputs).map(|(case, output)| trial(case, &output));
    let tried = tried.collect_vec();
    let report = match tried.get(index) {
        None => return problem("there is no such case", ""),
        Some(Some(trial)) if trial.passed() => return passed(trial),
        Some(Some(trial)) => failed(trial, &tried.iter().flatten().cloned().collect_vec()),
        Some(None) => without_a_result(&lesson, &lesson.cases[index]),
    };
    let offer = match hint.parse().unwrap_or(0) {
        0 => button(1, "Show a hint"),
        shown if shown < lesson.hints.len() => button(shown + 1, "Show the next hint"),
        _ => button(lesson.hints.len(), "Read the last hint again"),
    };
    format!("<div class='verdict wrong'>{report}<p>{offer}</p></div>")
}

/// `None` for a box with no result in it, which tells nothing about the other cases.
fn trial(case: &Case, output: &str) -> Option<Trial> {
    // A paste has no exit code to show that it is an error message, whose numbers are no results.
    let has_crashed =
        ["Error", "Exception", "Traceback", "panicked"].iter().any(|it| output.contains(it));
    let trial = Trial::new(case, output, Ending::Finished);
    let has_a_number = trial.has_a_result() || output.contains(|it: char| it.is_ascii_digit());
    (trial.passed() || (has_a_number && !has_crashed)).then_some(trial)
}

fn passed(trial: &Trial) -> String {
    let words = match &trial.line_read {
        None => "<p>✓ That is right.</p>".to_owned(),
        Some(line) => format!(
            "<p>✓ That is right, if your result is the {} on this line:</p><pre class=quote>{}</pre>",
            trial.case.expected,
            escape(line)
        ),
    };
    format!("<div class='verdict right'>{words}</div>")
}

fn failed(trial: &Trial, all: &[Trial]) -> String {
    let judgement = trial.judge(all);
    let (found, next) = (blocks(&judgement.blocks), next_steps(&judgement.next));
    let others = match all.len() {
        1 => "",
        _ => {
            "<p>The results in this lesson's other boxes count too. Empty any that came from an \
             earlier version of your program.</p>"
        }
    };
    format!("<p>That is not the expected number.</p>{found}{others}{next}")
}

fn without_a_result(lesson: &Lesson, case: &Case) -> String {
    let memory = if case.question.cards <= Part::One.cards() {
        String::new()
    } else if lesson.id == LessonId::OneCard {
        "<p>If it ran out of memory, it still keeps a deck. The hints show how to do without.</p>"
            .into()
    } else {
        let step = next_steps(&[slam_tutor::Next::Lesson(LessonId::OneCard)]);
        format!("<p>If it ran out of memory, it keeps a deck, and has to do without.</p>{step}")
    };
    format!(
        "<p>There seems to be no result here. Once the program prints one, check that.</p>{memory}"
    )
}

fn button(hint: usize, words: &str) -> String {
    format!("<button type=button data-hint={hint}>{words}</button>")
}

/// All the cases. This is JSON, not HTML.
#[wasm_bindgen]
#[must_use]
pub fn cases() -> String {
    cases_as_json(&lessons())
}

fn named(name: &str) -> Option<Lesson> {
    lessons().into_iter().find(|lesson| Some(lesson.id) == LessonId::named(name))
}

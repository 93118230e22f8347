//! The lessons, which need no input of the visitor's.

use itertools::Itertools;
use slam_tutor::{Case, Lesson, Question, cases_as_json, lessons};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::braid::figure;
use crate::html::{blocks, escape, next_steps, problem};

/// A link to each lesson, in the words of someone who needs it.
#[wasm_bindgen]
#[must_use]
pub fn choices() -> String {
    let choice = |(index, Lesson { name, start_here_if, .. }): (usize, Lesson)| {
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
    let Some((index, lesson)) = all.iter().find_position(|lesson| lesson.name == name) else {
        let link = "<p><a href=#start>See the lessons</a></p>";
        return format!("<h2 tabindex=-1>No such lesson</h2>{link}");
    };
    let cases = lesson.cases.iter().enumerate().map(|(number, it)| case(name, number, it));
    let next = all.get(index + 1).map_or_else(
        || "<a href=#worked>See it worked with your own input</a>".to_owned(),
        |Lesson { name, .. }| format!("<a href=#{name}>Next lesson: {name}</a>"),
    );
    format!(
        "<h2 tabindex=-1><small>Lesson {} of {}</small> {name}</h2>{}<div id=hint></div>\
         <h3 class=cases>Try your program on these</h3>{}\
         <div class='row ends'><button type=button data-save>Save all cases as JSON</button>{next}</div>",
        index + 1,
        all.len(),
        blocks(std::slice::from_ref(&lesson.task)),
        cases.format(""),
    )
}

fn case(lesson: &str, number: usize, case: &Case) -> String {
    let Case { description, input, expected, question, .. } = case;
    let Question { cards, times, target, .. } = question;
    let (id, input) = (format!("{lesson}-{number}"), escape(input));
    let extra = if case.required { "" } else { " <small class=extra>extra</small>" };
    format!(
        "<details class=case><summary>{}{extra}</summary>\
         <pre class=case-input id=input-{id} tabindex=0>{input}</pre>\
         <p id=numbers-{id} class=facts><span>cards <b>{cards}</b></span> \
         <span>shuffles <b>{times}</b></span> <span>target <b>{target}</b></span></p>\
         <p class=facts><span>It should give <b>{expected}</b></span></p>\
         <div class=row><button type=button data-copy=input-{id}>Copy input</button>\
         <button type=button data-copy=numbers-{id}>Copy numbers</button></div>\
         <form data-case={number}><label for=result-{id}>What your program gave</label>\
         <div class=row><input id=result-{id} required autocomplete=off spellcheck=false>\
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
    let button = |to: usize, words| format!("<button type=button data-hint={to}>{words}</button>");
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
        "<aside><h3 tabindex=-1>Hint {number} of {total}</h3>{}{}<div class=row>{on}{back}</div></aside>",
        blocks(&hint.blocks),
        hint.scenes.iter().map(figure).format(""),
    )
}

/// A tick or a diagnosis, for what a program gave for the lesson's case with this index.
#[wasm_bindgen]
#[must_use]
pub fn judge(name: &str, index: &str, output: &str) -> String {
    let case = named(name).and_then(|it| it.cases.into_iter().nth(index.parse().ok()?));
    let Some(mut judgement) = case.map(|case| case.judge(output, |_| None)) else {
        return problem("there is no such case", "");
    };
    if judgement.passed {
        return "<div class='verdict right'><p>✓ That is right.</p></div>".to_owned();
    }
    judgement.next.retain(|next| !matches!(next, slam_tutor::Next::Lesson(it) if *it == name));
    let report = blocks(&judgement.blocks) + &next_steps(&judgement.next);
    format!("<div class='verdict wrong'><p>That is not the expected number.</p>{report}</div>")
}

/// All the cases. This is JSON, not HTML.
#[wasm_bindgen]
#[must_use]
pub fn cases() -> String {
    cases_as_json(&lessons())
}

fn named(name: &str) -> Option<Lesson> {
    lessons().into_iter().find(|lesson| lesson.name == name)
}

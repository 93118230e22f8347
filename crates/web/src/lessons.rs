//! The lessons, which need no input of the visitor's.

use itertools::Itertools;
use slam_tutor::{Case, Lesson, LessonId, Next, Part, Question, cases_as_json, lessons};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::braid::figure;
use crate::html::{blocks, escape, next_steps};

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
    let starters = (lesson.id == LessonId::Techniques).then_some(Next::Starter);
    format!(
        "<h2 tabindex=-1><small>Lesson {} of {}</small> {name}</h2>{}{}{}<div id=hint></div>\
         <h3 class=cases>Try your program on these</h3><p>Save a case's input beside your program, \
         run it with the case's arguments, and paste what it prints. \
         <a href=#starters>A starter</a> takes them as they stand.</p>{}{}\
         <div class='row ends'><button type=button data-save>Save all cases as JSON</button>{next}</div>",
        index + 1,
        all.len(),
        blocks(&lesson.setting),
        blocks(std::slice::from_ref(&lesson.task)),
        next_steps(starters.as_slice()),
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
    let file = format!("{lesson}-{}.txt", number + 1);
    format!(
        "<details class=case><summary>{}</summary>\
         <pre class=case-input id=input-{id} tabindex=0>{input}</pre>\
         <p class=facts><span>cards <b>{cards}</b></span> \
         <span>shuffles <b>{times}</b></span> <span>target {asked} <b>{target}</b></span></p>\
         <p class=facts><span>It should give {result} <b>{expected}</b></span></p>\
         <p class=facts>arguments <code id=arguments-{id} class=wraps>{file} {cards} {times} {target}</code></p>\
         <div class=row><button type=button data-download=input-{id} data-name={file}>Save input</button>\
         <button type=button data-copy=input-{id}>Copy input</button>\
         <button type=button data-copy=arguments-{id}>Copy arguments</button></div>\
         <form data-case={number}><label for=result-{id}>What your program printed</label>\
         <div class=row><textarea id=result-{id} rows=1 required autocomplete=off spellcheck=false></textarea>\
         <button class=main>Check</button></div>\
         <p><button type=button data-endless={number}>It never ends</button></p></form>\
         <div role=status data-instead='Remove every print but the result, and run it again'></div></details>",
        escape(description),
    )
}

/// The lesson's hint with this `number`, from 1, and the buttons to its neighbours.
#[wasm_bindgen]
#[must_use]
pub fn hint(name: &str, number: &str) -> String {
    let hints = LessonId::named(name).map(|id| id.lesson().hints).unwrap_or_default();
    let (total, number) = (hints.len(), number.parse().unwrap_or(0).min(hints.len()));
    let Some(hint) = number.checked_sub(1).map(|index| &hints[index]) else {
        return format!("<p>{}</p>", hint_button(1, "Show a hint"));
    };
    let back = hint_button(number - 1, if number == 1 { "Hide it" } else { "Back" });
    let on = match total - number {
        0 => String::new(),
        1 => hint_button(total, "Last hint: the rule"),
        _ => hint_button(number + 1, "Next hint"),
    };
    format!(
        "<aside><h3 tabindex=-1>Hint {number} of {total}</h3>{}{}{}<div class=row>{on}{back}</div></aside>",
        blocks(&hint.blocks),
        hint.scenes.iter().map(figure).format(""),
        next_steps(&hint.next),
    )
}

pub(crate) fn hint_button(hint: usize, words: &str) -> String {
    format!("<button type=button data-hint={hint}>{words}</button>")
}

/// All the cases. This is JSON, not HTML.
#[wasm_bindgen]
#[must_use]
pub fn cases() -> String {
    cases_as_json(&lessons())
}

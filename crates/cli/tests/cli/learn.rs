//! What `learn` prints.

use serde_json::Value;

use crate::{output, refusal, run};

#[test]
fn the_json_holds_every_case_in_order() {
    let all: Vec<Value> = serde_json::from_str(&output("learn --json", "")).unwrap();
    let mut all = all.into_iter();
    for lesson in slam_tutor::lessons() {
        for case in lesson.cases {
            let expected = serde_json::json!({
                "lesson": lesson.id.to_string(),
                "description": case.description,
                "required": case.required,
                "part": case.question.part.to_string().parse::<u8>().unwrap(),
                "input": case.input,
                "cards": case.question.cards,
                "times": case.question.times,
                "target": case.question.target,
                "expected": case.expected,
            });
            assert_eq!(all.next(), Some(expected));
        }
    }
    assert_eq!(all.next(), None);
}

#[test]
fn each_lesson_shows_its_cases_and_then_one_hint_at_a_time() {
    let list = output("learn", "");
    for lesson in slam_tutor::lessons() {
        let (name, hints) = (lesson.id.to_string(), lesson.hints.len());
        let shown = output(&format!("learn {name}"), "");
        assert!(list.contains(&name) && list.contains(&lesson.start_here_if));
        for case in &lesson.cases {
            assert!(shown.contains(&format!("expected  {} (", case.expected)), "{shown}");
        }
        if let Some(case) = lesson.cases.iter().find(|case| case.seed.is_some()) {
            let command = shown.split("the output of slam-shuffle ").nth(1).unwrap();
            assert_eq!(output(command.lines().next().unwrap(), ""), case.input);
        }
        for (number, hint) in (1..).zip(&lesson.hints) {
            let shown = output(&format!("learn {name} --hint {number}"), "");
            let rest = shown.strip_prefix(&slam_tutor::text(&hint.blocks)).unwrap();
            let left = if number == hints { "No".to_owned() } else { (hints - number).to_string() };
            assert!(rest.starts_with(&format!("\n{left} hint")), "{shown}");
            assert!(shown.lines().all(|line| line.len() <= 80), "{shown}");
        }
    }
    assert!(refusal(run("learn undo --hint 4", "")).contains("undo has only 3 hints"));
    assert!(refusal(run("learn nothing", "")).contains("the lessons are techniques, shuffle, "));
}

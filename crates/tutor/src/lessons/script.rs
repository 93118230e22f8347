//! Reads one lesson of `lessons.md`.

use itertools::Itertools;

use super::{Case, Hint, Lesson, LessonId, ScriptResult, as_text, example};
use crate::blocks::paragraph;
use crate::{Next, Part, Question, parse};

pub(super) fn lesson(id: LessonId, paragraphs: Vec<String>) -> ScriptResult<Lesson> {
    let (name, mut paragraphs) = (&*id.to_string(), paragraphs.into_iter().peekable());
    let about = paragraphs.next().ok_or(name)?;
    let prose = paragraphs.peeking_take_while(|text| !text.starts_with("* "));
    let mut setting = prose.map(|text| paragraph(&text)).collect_vec();
    let (task, cases) = setting.pop().zip(paragraphs.next()).ok_or(name)?;
    let (part, start_here_if) = about.split_once(". Start here if: ").ok_or(name)?;
    let part = if part == "Part 1" { Part::One } else { Part::Two };

    let mut hints = vec![];
    for text in paragraphs {
        hints.extend((text == "## Hint").then(Hint::default));
        let hint = hints.last_mut().ok_or(name)?;
        if let Some((kind, rest)) = text.strip_prefix("> ").and_then(|it| it.split_once(':')) {
            example::work(kind, rest.trim(), hint)?;
        } else if text != "## Hint" {
            hint.blocks.push(paragraph(&text));
        }
    }
    let cases = cases.split("* ").skip(1).map(|row| case(id, part, row.trim())).try_collect()?;
    hints.last_mut().ok_or(name)?.next.push(Next::Worked(part));
    let next = Vec::from_iter((id >= LessonId::FullSize).then_some(Next::Check(part)));
    let start_here_if = start_here_if.to_owned();
    Ok(Lesson { id, part, start_here_if, setting, task, cases, hints, next })
}

fn case(lesson: LessonId, part: Part, row: &str) -> ScriptResult<Case> {
    let mut cells = row.split(" | ");
    let (description, input) = cells.next_tuple().ok_or(row)?;
    let mut question = Question { cards: Part::One.cards(), times: 1, ..part.into() };
    for cell in cells {
        match cell.split_once(' ').ok_or(row)? {
            ("huge", "deck") => question.cards = Part::Two.cards(),
            ("all", "shuffles") => question.times = Part::Two.times(),
            ("cards", number) => question.cards = number.parse()?,
            ("times", number) => question.times = number.parse()?,
            ("target", number) => question.target = number.parse()?,
            _ => return Err(row.into()),
        }
    }
    let seed = input.strip_prefix("seed ").map(str::parse).transpose()?;
    let lines = match seed {
        Some(seed) => slam_solver::generate(Part::One.cards(), seed)?.take(100).collect(),
        None => parse(&input.replace("; ", "\n"))?,
    };
    // A sound solution may keep part 1's deck, assume a prime size, or need some shuffles.
    let Question { cards, times, target, .. } = question;
    let required = target == part.target()
        && [Part::One.cards(), part.cards()].contains(&cards)
        && (1..cards - 1).contains(&times)
        && lesson != LessonId::AnyInput;
    let input = as_text(&lines);
    let (description, expected) = (description.to_owned(), question.answer(&lines)?);
    Ok(Case { description, required, input, seed, question, expected, lesson })
}

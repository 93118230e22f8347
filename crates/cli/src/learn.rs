//! `learn`: prints the lessons.

use std::io::{self, Write};
use std::path::PathBuf;

use slam_tutor::{
    Case, Lesson, LessonId, Next, Part, Question, Starter, cases_as_json, lessons, text,
};

use crate::failure::Failure;
use crate::next::{self, ANY_PROGRAM, suggest};
use crate::{input, save};

pub(crate) fn learn(
    lesson: Option<Lesson>,
    hint: Option<usize>,
    json: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    match (lesson, hint) {
        (lesson, _) if json => {
            write!(out, "{}", cases_as_json(&lesson.map_or_else(lessons, |one| vec![one])))?;
        }
        (None, _) => list(out)?,
        (Some(lesson), None) => show(&lesson, out)?,
        (Some(lesson), Some(number)) => show_hint(&lesson, number, out)?,
    }
    Ok(())
}

/// Writes the `starter` to a new `file`, or else prints it.
pub(crate) fn starter(
    starter: Starter,
    file: Option<PathBuf>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let Starter { file_name, source, .. } = starter;
    let Some(path) = file.filter(|path| path != "-") else { return Ok(write!(out, "{source}")?) };
    save::new_file(&path, source)?;
    writeln!(out, "Wrote {}. Its first lines say how to run it.", input::name(&path))?;
    if !path.ends_with(file_name) {
        writeln!(out, "They expect it to be named {file_name}.")?;
    }
    Ok(())
}

fn list(out: &mut impl Write) -> io::Result<()> {
    writeln!(
        out,
        "Each lesson is one small step, with cases to test it and hints if you want them."
    )?;
    writeln!(out, "\n  {:14}  part  start here if...", "lesson")?;
    for Lesson { id: name, part, start_here_if, .. } in lessons() {
        writeln!(out, "  {name:14}  {part:>4}  {start_here_if}")?;
    }
    next::print(&[Next::Starter], None, out)?;
    suggest("To open a lesson", &format!("slam-shuffle learn {}", LessonId::OneCard), out)
}

fn show(lesson: &Lesson, out: &mut impl Write) -> io::Result<()> {
    let Lesson { id: name, part, setting, task, cases, .. } = lesson;
    write!(out, "Lesson {name}\n\n{}\n{}", text(setting), text(std::slice::from_ref(task)))?;
    for case in cases {
        write!(out, "\n{}", describe(case))?;
    }
    if *name == LessonId::Techniques {
        next::print(&[Next::Starter], None, out)?;
    }
    let purpose = format!(
        "To run these cases, use the command below, with what starts your program, such as \
         python3 mine.py, in place of YOUR-PROGRAM. Type the quotes and braces as they are: for each \
         case, they are filled in with the name of a file that holds the input, the number of cards, the \
         number of shuffles (\"times\") and the target. Have the program print \"Part {part}:\" and \
         its result"
    );
    suggest(&purpose, &format!("slam-shuffle test --lesson {name} {ANY_PROGRAM}"), out)?;
    next::print(&[Next::Hints(*name)], None, out)?;
    next::print(&lesson.next, None, out)
}

fn show_hint(lesson: &Lesson, number: usize, out: &mut impl Write) -> Result<(), Failure> {
    let (name, hints) = (lesson.id, lesson.hints.len());
    let hint = lesson.hints.get(number - 1).ok_or(Failure::NoSuchHint { lesson: name, hints })?;
    write!(out, "{}", text(&hint.blocks))?;
    let remaining = match hints - number {
        0 => {
            writeln!(out, "\nNo hints remain.")?;
            return Ok(next::print(&hint.next, None, out)?);
        }
        1 => "1 hint remains, which states the rule".to_owned(),
        count => format!("{count} hints remain"),
    };
    Ok(suggest(&remaining, &format!("slam-shuffle learn {name} --hint {}", number + 1), out)?)
}

/// The case's description, input, numbers and expected result.
pub(crate) fn describe(case: &Case) -> String {
    let Case { description, question: Question { part, cards, times, target, .. }, .. } = case;
    let input = match case.seed {
        Some(seed) => format!("the output of slam-shuffle generate --seed {seed}"),
        None => case.input.trim_end().replace('\n', "\n            "),
    };
    let result = match part {
        Part::One => format!("the position of card {target}"),
        Part::Two => format!("the card at position {target}"),
    };
    format!(
        "Case: {description}\n  input     {input}\n  numbers   cards {cards}, times {times}, \
         target {target}\n  expected  {} ({result})\n",
        case.expected
    )
}

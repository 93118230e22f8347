//! `test`: runs the lessons' cases on the learner's program, up to the first lesson that it fails.
//!
//! [`program`] starts it, and [`watch`] waits for it and its [`family`], minding [`signals`]. The
//! tutor says what the runs mean, and [`report`] prints that.

mod family;
mod program;
mod report;
mod signals;
mod watch;

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::process::ExitCode;

use slam_tutor::{Case, Ending, Lesson, Part, Run, Trial, lessons};

pub(crate) use self::program::Program;
use self::report::{Execution, Notes};
use self::watch::IsEnough;
use crate::failure::Failure;

/// Runs all the cases of `lesson`, or else the required ones of `part`.
pub(crate) fn test(
    part: Option<Part>,
    lesson: Option<Lesson>,
    program: &Program,
    out: &mut impl Write,
) -> Result<ExitCode, Failure> {
    let mut notes = Notes::default();
    let chosen = match lesson {
        Some(lesson) => vec![lesson],
        None => required(part, &mut notes),
    };
    let all_cases = || chosen.iter().flat_map(|lesson| &lesson.cases);
    let lacking: BTreeSet<_> = all_cases().flat_map(|case| program.lacks(case.question)).collect();
    notes.lacking = lacking.iter().map(|name| format!("\"{name}\"")).collect::<Vec<_>>().join(" ");
    if !all_cases().any(|case| program.can_run(case)) {
        return Err(Failure::AllSkipped(notes.lacking));
    }

    // The exit code is the verdict, so a reader that stops early must not end the run.
    let mut say = |text: &[u8]| match out.write_all(text).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    };
    let mut tester = Tester { program, is_a_whole_part: part.is_some(), trials: vec![], notes };
    let mut report = vec![];
    for lesson in &chosen {
        let failure = tester.try_lesson(lesson)?;
        say(tester.tally(lesson).as_bytes())?;
        if let Some(execution) = failure {
            tester.notes.print(&mut report)?;
            let judge = if tester.is_a_whole_part { Trial::judge_as_a_part } else { Trial::judge };
            let judgement = judge(&execution.trial, &tester.trials);
            report::failed(lesson, &execution, &tester.trials, &judgement, program, &mut report)?;
            say(&report)?;
            return Ok(ExitCode::FAILURE);
        }
    }
    report::passed(&chosen, &tester.trials, &tester.notes, program, &mut report)?;
    say(&report)?;
    Ok(ExitCode::SUCCESS)
}

/// The lessons that have required cases for `part`, with only those.
fn required(part: Option<Part>, notes: &mut Notes) -> Vec<Lesson> {
    let mut lessons = lessons();
    lessons.retain(|lesson| Some(lesson.part) == part);
    for lesson in &mut lessons {
        if lesson.cases.extract_if(.., |case| !case.required).count() > 0 {
            notes.with_extra_cases.push(lesson.id);
        }
        // Many a formula for part 2 fails on cuts alone, which would hide any other fault.
        lesson.cases.sort_by_key(|case| part == Some(Part::Two) && case.has_cuts_alone());
    }
    lessons.retain(|lesson| !lesson.cases.is_empty());
    lessons
}

/// A program, and all that has been seen of it so far.
struct Tester<'a> {
    program: &'a Program,
    /// If so, it is held only to what a real input asks of it.
    is_a_whole_part: bool,
    trials: Vec<Trial>,
    notes: Notes,
}

impl Tester<'_> {
    /// The first case that fails, once the cases that help to find its cause have been run too.
    fn try_lesson(&mut self, lesson: &Lesson) -> Result<Option<Execution>, Failure> {
        for case in lesson.cases.iter().filter(|case| self.program.can_run(case)) {
            let execution = self.run(case, Trial::passed)?;
            let trial = &execution.trial;
            if !trial.passed() && self.fails_on_cuts_alone(trial)? {
                self.notes.set_aside.push(case.clone());
                continue;
            }
            self.trials.push(trial.clone());
            if !trial.passed() {
                self.follow_up(trial)?;
                return Ok(Some(execution));
            }
        }
        Ok(None)
    }

    /// Whether a failed case has only cuts, and passes with another technique added.
    fn fails_on_cuts_alone(&self, failed: &Trial) -> Result<bool, Failure> {
        match failed.with_more_than_cuts().filter(|_| self.is_a_whole_part) {
            Some(longer) => Ok(self.run(&longer, Trial::passed)?.trial.passed()),
            None => Ok(false),
        }
    }

    fn follow_up(&mut self, failed: &Trial) -> Result<(), Failure> {
        for case in failed.follow_ups() {
            let is_done = self.trials.iter().any(|trial| trial.case == case)
                || self.notes.set_aside.contains(&case);
            if is_done || !self.program.can_run(&case) {
                continue;
            }
            let Execution { trial, stop, .. } = self.run(&case, Trial::has_a_result)?;
            self.trials.push(trial);
            if stop.is_at_a_limit() {
                break;
            }
        }
        Ok(())
    }

    /// Once a program is known to run on after its result, it is stopped when its output `will_do`.
    fn run(&self, case: &Case, will_do: fn(&Trial) -> bool) -> Result<Execution, Failure> {
        let runs_on = |trial: &Trial| trial.ending == Ending::Stopped && trial.has_a_result();
        let is_enough = |run: &Run| will_do(&Trial::new(case, run));
        let early = self.trials.iter().any(runs_on).then_some::<IsEnough>(&is_enough);
        let (run, stop) = self.program.run(case, early)?;
        Ok(Execution { trial: Trial::new(case, &run), run, stop })
    }

    /// The lesson's line in the report.
    fn tally(&mut self, lesson: &Lesson) -> String {
        let tried = self.trials.iter().filter(|trial| lesson.cases.contains(&trial.case));
        let (passed, failed): (Vec<_>, Vec<_>) = tried.partition(|trial| trial.passed());
        let set_aside = self.notes.set_aside.iter().filter(|it| lesson.cases.contains(it)).count();
        let skipped = lesson.cases.iter().filter(|case| !self.program.can_run(case)).count();
        self.notes.skipped += skipped;

        let mut counts = vec![format!("{} passed", passed.len())];
        for (count, what) in
            [(failed.len(), "failed"), (set_aside, "set aside"), (skipped, "skipped")]
        {
            counts.extend((count > 0).then(|| format!("{count} {what}")));
        }
        format!("{:14}  {}\n", lesson.id, counts.join(", "))
    }
}

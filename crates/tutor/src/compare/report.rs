//! Puts a finding into words.

use itertools::Itertools;

use super::Comparison;
use super::fault::{Difference, Fault, Half};
use super::finding::{Conclusion, Finding};
use super::log::Log;
use super::maps::Gap;
use super::table::LogTable;
use crate::blocks::{paragraph, say};
use crate::model::Map;
use crate::model::fold::{Convention, Direction};
use crate::model::route::{Action, Routes, Stage};
use crate::model::words::describe_all;
use crate::{Block, Equation, LessonId, Line, Mistake, Next, Part, Technique};

/// All that the words are about.
pub(super) struct Report<'a> {
    pub(super) log: &'a Log,
    pub(super) routes: &'a Routes,
    pub(super) lines: &'a [Line],
    pub(super) finding: &'a Finding<'a>,
    pub(super) has_a_result: bool,
}

impl Report<'_> {
    pub(super) fn comparison(&self) -> Comparison {
        let (conclusion, part) = (&self.finding.conclusion, self.part());
        let difference = match conclusion {
            Conclusion::RightAnswer => Difference::None,
            Conclusion::Fault(fault) => fault.difference,
            _ => Difference::Unknown,
        };
        let mut blocks = vec![self.summary(), say!("First difference: {difference}")];
        let mut mistakes = vec![];
        match conclusion {
            Conclusion::RightAnswer => {}
            Conclusion::Unwrapped => blocks.push(say!(
                "The last number is outside the deck. Once it is wrapped round, it is the answer."
            )),
            Conclusion::StopsShort => {
                blocks.extend([say!("No step is proved wrong."), self.frontier()]);
            }
            Conclusion::Unexplained if self.log.len() == 0 => blocks.push(self.frontier()),
            Conclusion::Unexplained => {
                let no_proof =
                    say!("No number is proved wrong: a right program may print the rest too.");
                blocks.extend([self.tally().unwrap_or(no_proof), self.frontier()]);
            }
            Conclusion::Fault(fault) => {
                blocks.extend(self.fault(fault));
                blocks.extend(self.tally().filter(|_| difference != Difference::Answer));
                blocks.extend((difference == Difference::Unknown).then(|| self.frontier()));
                mistakes = describe_all(&fault.causes, part.into(), self.lines.len(), None);
            }
        }
        // A last line that has no label may be a step, as it is if the log stops short.
        let stops_short = matches!(conclusion, Conclusion::StopsShort);
        if difference == Difference::Unknown && (stops_short || !self.has_a_result) {
            blocks.push(say!(
                "If the program has a result, print it once as `Part {part}: NUMBER`, on a line of \
                 its own."
            ));
        }
        if !mistakes.is_empty() {
            let which = if mistakes.len() == 1 { "this" } else { "each of these" };
            blocks.push(say!("A match, not a proof: {which} gives exactly your number."));
            blocks.extend(mistakes.iter().map(|set| Mistake::joined(set).into_block()));
        }
        Comparison { difference, mistakes, blocks, next: Vec::from_iter(self.next()) }
    }

    /// Whether `map` holds the answer, or is for all the shuffles and so one sum away from it.
    fn gives_the_answer_away(&self, map: Map) -> bool {
        map.b == self.routes.answer || self.routes.stage(map) >= Stage::AllAgainst
    }

    /// The convention, and how far the log is right.
    fn summary(&self) -> Block {
        let Finding { table, maps, walks, conclusion } = self.finding;
        if self.log.len() == 0 {
            return if self.log.is_blank() {
                say!("The log is empty.")
            } else {
                say!("The log has no numbers.")
            };
        }
        if let Some((way, start)) = conclusion.reversed_loop() {
            let what = if start.a == 0 { "one position" } else { "`a` and `b`" };
            let does = verb(way.direction());
            let order = if self.starts_at_the_top(way) {
                "from the last up"
            } else {
                "from the first down"
            };
            return say!(
                "Your rows seem to hold {what}, and to {does} each line rightly, but in the wrong \
                 order: {order}."
            );
        }
        let mut sentences = Vec::from_iter(table.as_ref().map(|table| self.rows(table)));
        // The rows of a whole deck amount to a map, though their program knows of none.
        let furthest = maps.furthest.filter(|_| !self.is_through_part_one());
        sentences.extend(furthest.map(|it| format!("The log rightly has {}.", self.name(it.0))));
        if *walks {
            sentences.push("The log rightly follows one position from shuffle to shuffle.".into());
        }
        if matches!(conclusion, Conclusion::RightAnswer) {
            sentences.push("The log reaches the right answer.".into());
        }
        if sentences.is_empty() {
            return say!("No right step of part {} stands out in the log.", self.part());
        }
        paragraph(&sentences.join(" "))
    }

    /// The step, the log's line, and their value beside ours, unless ours gives the answer away.
    fn fault(&self, fault: &Fault) -> Vec<Block> {
        let quote = Block::Quote(self.log.quote(fault.at, &self.routes.answer.to_string()));
        let Some((step, from, half)) = fault.working else {
            return vec![say!("This is not the answer:"), quote];
        };
        let (m, to) = (self.routes.m, step.after(self.routes.m, from));
        let line = self.lines.iter().find(|it| fault.difference == Difference::Line(it.number));
        let what = match (step, line) {
            (Action::Line(way, _), Some(line)) => {
                let verb = verb(way.direction());
                format!("should {verb} line {} of the input, `{}`", line.number, line.technique)
            }
            _ => format!("seems to be the one that makes {}", self.name(to)),
        };
        let mut blocks = vec![say!("That step {what}. This line of your log has it:"), quote];

        let mut name = half_name(step, from, half).to_owned();
        // The two numbers for all the shuffles are `A` and `B`.
        if self.part() == Part::Two && from.a != 0 && self.routes.stage(to) >= Stage::AllAgainst {
            name.make_ascii_uppercase();
        }
        let (theirs, right) = (self.log.values[fault.at], half.of(to));
        if right == self.routes.answer || self.gives_the_answer_away(to) {
            blocks.push(say!("Your {name} is {theirs}. The right one would give the answer away."));
            return blocks;
        }
        blocks.push(say!(
            "Mod `n = {}`, your {name} is {theirs}, and the right one is {right}.",
            m.size
        ));
        if let (Action::Line(way, _), Some(Line { technique: Technique::Increment(_), .. })) =
            (step, line)
            && way.direction() == Direction::Undoes
        {
            blocks.push(say!("To undo an increment is to multiply by its modular inverse."));
        }
        // Where the whole power is one step, the program's own formula is not known.
        blocks.extend(step.joins(from).map(|(first, next)| {
            let plus = if half == Half::A || next.b == 0 {
                String::new()
            } else {
                format!(" + {}", next.b)
            };
            let sum = format!("{} * {}{plus}", next.a, half.of(first));
            Block::Equation(Equation::new(&sum, m.size.cast_unsigned(), right.cast_unsigned()))
        }));
        blocks
    }

    /// How the rows fare at each technique, each redone from the row before, if some are off.
    fn tally(&self) -> Option<Block> {
        let table = self.finding.table.as_ref().filter(|it| !it.is_right())?;
        let counts = table.tally().filter(|&(_, off, _)| off > 0).map(|(kind, off, all)| {
            let share = if off == all && all > 1 { "all".to_owned() } else { format!("{off} of") };
            format!("{share} {all} {}", ["new stacks", "cuts", "increments"][kind as usize])
        });
        Some(say!(
            "If your rows hold what they seem to, then with each step redone from the row before it, \
             these are off in the first {} rows: {}. The others fit.",
            table.rows.len(),
            counts.format(", ")
        ))
    }

    /// The right value that should come next.
    fn frontier(&self) -> Block {
        let Finding { table, maps, walks, .. } = self.finding;
        let values = |map: Map| match map {
            Map { b, .. } if b == self.routes.answer => "the answer".to_owned(),
            _ if self.gives_the_answer_away(map) => {
                "two numbers that are not shown here, since they would give the answer away".into()
            }
            Map { a: 0, b } => format!("position {b}"),
            Map { a, b } => format!("`a = {a}`, `b = {b}`"),
        };
        // A map of which the log has one half is surely on the program's route.
        let is_begun = |gap: &Gap| maps.is_right(gap.to.a) && self.log.first(gap.to.a).is_some();
        let gap =
            maps.gaps().filter(|_| !self.is_through_part_one()).min_by_key(|gap| !is_begun(gap));
        match (table, gap) {
            _ if *walks && maps.furthest.is_none() => say!(
                "One shuffle at a time would take years, and a real input has no short cycle to find."
            ),
            (Some(table), _) if !table.is_complete() => {
                let step = table.right_rows();
                let (line, due) = (self.line(table, step), values(table.of.track.states[step + 1]));
                say!(
                    "In that convention, line {line} should give {due}, which is not in the next row."
                )
            }
            (None, gap)
                if maps.furthest.is_none()
                    && !gap.as_ref().is_some_and(is_begun)
                    && self.log.len() < self.lines.len() =>
            {
                say!(
                    "After each line of the input, print the position that you follow, or your `a` and \
                     `b`."
                )
            }
            (_, Some(gap)) => say!(
                "By one method, next comes {}: {}. The log does not have both.",
                self.name(gap.to),
                values(gap.to)
            ),
            (_, None) => say!("Next should come your result."),
        }
    }

    /// What would take the learner further.
    fn next(&self) -> Option<Next> {
        let Finding { table, maps, walks, conclusion } = self.finding;
        let stage = maps.furthest.map(|(map, _)| self.routes.stage(map));
        let is_through = table.as_ref().is_some_and(LogTable::is_complete);
        Some(match (conclusion, stage) {
            (Conclusion::RightAnswer, _) => return None,
            (_, None) if *walks => Next::Lesson(LessonId::OneMap),
            (Conclusion::StopsShort, None) if is_through && self.part() == Part::Two => {
                Next::Lesson(LessonId::OneMap)
            }
            (Conclusion::StopsShort, Some(Stage::Once | Stage::OnceAgainst)) => {
                Next::Lesson(LessonId::Repeat)
            }
            _ => Next::Cases(self.part()),
        })
    }

    fn rows(&self, table: &LogTable) -> String {
        let what = match (table.of.convention, table.of.follows_a_position()) {
            (Convention::Backward, true) => {
                "one position backward, undoing the lines from the last"
            }
            (_, true) => "one position forward",
            (Convention::Forward, _) => "`a*x + b` forward, down the lines",
            (Convention::Backward, _) => "`a*x + b` backward, undoing the lines from the last",
            (Convention::OffsetAndIncrement, _) => "an offset, the top card, and an increment",
            (Convention::ForwardFromTheEnd, _) => "the forward `a*x + b` from the last line up",
        };
        let extent = match table.right_rows() {
            _ if table.is_complete() => " One pass through all the lines is right.".to_owned(),
            0 => String::new(),
            right => {
                let is_downwards = self.starts_at_the_top(table.of.convention);
                let how = if is_downwards { "as far as" } else { "from the last line back to" };
                format!(" They are right {how} line {}.", self.line(table, right - 1))
            }
        };
        format!("Your rows seem to follow {what}.{extent}")
    }

    fn name(&self, map: Map) -> String {
        let (asked, stage) = (self.routes.attempt.direction(), self.routes.stage(map));
        let all = if self.part() == Part::One { "the shuffle" } else { "all the shuffles" };
        let (direction, what) = match stage {
            Stage::Round => return "a map for several shuffles".to_owned(),
            Stage::OnceAgainst => (asked.other(), "one shuffle"),
            Stage::Once => (asked, "one shuffle"),
            Stage::AllAgainst => (asked.other(), all),
            Stage::All => (asked, all),
        };
        format!("the map to {} {what}", verb(direction))
    }

    /// If so, the last row is the answer or one sum from it.
    fn is_through_part_one(&self) -> bool {
        self.part() == Part::One && self.finding.table.as_ref().is_some_and(LogTable::is_complete)
    }

    fn line(&self, table: &LogTable, step: usize) -> usize {
        self.lines[table.of.convention.index(step, self.lines.len())].number
    }

    fn starts_at_the_top(&self, way: Convention) -> bool {
        way.index(0, self.lines.len()) == 0
    }

    fn part(&self) -> Part {
        self.routes.attempt.question.part
    }
}

fn verb(direction: Direction) -> &'static str {
    if direction == Direction::Does { "do" } else { "undo" }
}

fn half_name(step: Action, from: Map, half: Half) -> &'static str {
    match (step, half) {
        (Action::Line(Convention::OffsetAndIncrement, _), Half::A) => "increment",
        (Action::Line(Convention::OffsetAndIncrement, _), Half::B) => "offset",
        (_, Half::A) => "`a`",
        (_, Half::B) if from.a == 0 => "position",
        (_, Half::B) => "`b`",
    }
}

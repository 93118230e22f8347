//! Puts a finding into words.

use itertools::Itertools;

use super::fault::{Fault, Working};
use super::track::{Route, Track, View};
use super::{Comparison, Difference, Evidence, Finding};
use crate::blocks::{paragraph, say};
use crate::model::edit::WrongFinish;
use crate::model::fold::{Convention, Direction};
use crate::model::words::{describe, named};
use crate::model::{Edit, Map};
use crate::{Block, Equation, Part, advice};

impl Evidence<'_> {
    pub(super) fn report(&self, finding: &Finding) -> Comparison {
        let part = self.puzzle.part;
        let told = if let Finding::Fault(_, track) = finding { track.as_ref() } else { None };
        let summary = self.summary(finding, told);
        let difference = match finding {
            Finding::RightAnswer(_) => Difference::None,
            Finding::Fault(fault, _) if fault.difference != Difference::Answer => fault.difference,
            _ if summary.is_none() => Difference::Unknown,
            Finding::Fault(..) => Difference::Answer,
            Finding::NoFault => Difference::None,
        };
        let mut blocks = vec![
            summary.unwrap_or_else(|| match finding {
                Finding::RightAnswer(_) => say!("The log has the right answer to part {part}."),
                _ => say!("Nothing in the log was recognised as a step of part {part}."),
            }),
            say!("First difference: {difference}"),
        ];

        let mut mistakes = vec![];
        match finding {
            Finding::RightAnswer(at) => blocks.extend(self.still_to_wrap(*at)),
            Finding::NoFault => blocks.extend(self.what_to_print(difference)),
            Finding::Fault(fault, _) => {
                if difference == Difference::Unknown {
                    blocks.extend([say!("Its last number is not the answer:"), self.quote(fault)]);
                } else {
                    blocks.extend(self.values(fault));
                }
                let sets =
                    fault.causes.iter().map(|set| describe(set, part.into(), self.lines.len()));
                mistakes =
                    sets.unique_by(|set| set.iter().map(|it| it.name).collect_vec()).collect();
                if !mistakes.is_empty() {
                    blocks.push(say!("A match, not a proof: this gives exactly your number."));
                    blocks.extend(mistakes.iter().map(|set| named(set)));
                } else if fault.first_to_outgrow {
                    blocks.push(say!(
                        "It may be an overflow: this is the first product to outgrow a double or a \
                         64-bit integer."
                    ));
                }
                if fault.after_a_gap {
                    blocks.extend(self.what_to_print(difference));
                }
            }
        }
        Comparison { difference, mistakes, blocks }
    }

    /// The convention, and how far the log is right, if anything was recognised.
    fn summary(&self, finding: &Finding, told: Option<&Track>) -> Option<Block> {
        let fault = if let Finding::Fault(fault, _) = finding { Some(&**fault) } else { None };
        let chain = self.chain_of_the_lines();
        let mut sentences = vec![];
        if let Some(track) = told.or(chain.map(|chain| &chain.track)) {
            sentences.push(self.convention(track));
            if let Route::Lines(convention) = track.route {
                let line = |step| self.lines[self.index_of(convention, step)].number;
                let steps = 0..self.lines.len();
                let last = match fault.map(|fault| (fault.difference, fault.after_a_gap)) {
                    Some((Difference::Line(wrong), false)) => {
                        steps.take_while(|&step| line(step) != wrong).last()
                    }
                    _ => chain.filter(|_| told.is_none()).map(|chain| chain.last().step),
                };
                sentences.extend(last.map(|step| match step + 1 {
                    all if all == self.lines.len() => {
                        "It is right through all the lines.".to_owned()
                    }
                    _ => format!("It is right as far as line {}.", line(step)),
                }));
            }
        }
        // After a wrong line, whatever is right is so by luck.
        if sentences.is_empty()
            || !fault.is_some_and(|it| matches!(it.difference, Difference::Line(_)))
        {
            sentences.extend(self.after_the_lines());
        }
        if matches!(finding, Finding::RightAnswer(_)) && !sentences.is_empty() {
            sentences.push("It reaches the right answer.".to_owned());
        }
        (!sentences.is_empty()).then(|| paragraph(&sentences.join(" ")))
    }

    /// The furthest that the log is right, once the lines are done.
    fn after_the_lines(&self) -> Option<String> {
        let verb = |direction| if direction == Direction::Does { "does" } else { "undoes" };
        if self.ends_on_a_walk() {
            return Some(
                "The log rightly follows one position from shuffle to shuffle.".to_owned(),
            );
        }
        let doubling = self.chains.iter().find(|it| matches!(it.track.route, Route::Doubling(_)));
        if let Some(stage) = self.last_right_stage() {
            let count = match (stage.shuffles, doubling) {
                (1, _) => "one shuffle".to_owned(),
                (2, Some(chain)) if chain.track.view == View::Both => {
                    format!("{} shuffles", 1_u64 << chain.last().step)
                }
                (2, _) => "2 shuffles".to_owned(),
                _ => "all the shuffles".to_owned(),
            };
            return Some(format!(
                "The log has the right map that {} {count}.",
                verb(stage.direction)
            ));
        }
        if self.chains_of_the_power().next().is_some() {
            return Some("The log has right rows of the power.".to_owned());
        }
        let direction = [Direction::Does, Direction::Undoes].into_iter().find(|&direction| {
            let multipliers = [self.puzzle.once(direction).a, self.puzzle.all(direction).a];
            multipliers.iter().any(|&a| self.is_telling(a) && self.log.has(a))
        })?;
        Some(format!(
            "The log has the right multiplier of a map that {} the shuffle.",
            verb(direction)
        ))
    }

    /// Two shuffles are no walk yet: some programs solve for `a` and `b` from them.
    fn ends_on_a_walk(&self) -> bool {
        let last = self.last_value().and_then(|at| self.log.value(at));
        let last = last.filter(|_| self.last_right_stage().is_none_or(|it| it.shuffles <= 2));
        last.is_some_and(|value| self.is_on_a_walk(value) && !self.by_products.contains(&value))
    }

    fn convention(&self, track: &Track) -> String {
        let what = match (track.route, track.view) {
            (Route::Lines(Convention::Forward), View::TopCards) => {
                "lists where each card is, after each line"
            }
            (_, View::TopCards) => "prints the deck after each line",
            (_, View::CardAt(_)) => "prints the card at one position after each line",
            (Route::Lines(Convention::OffsetAndIncrement), _) => {
                "goes down the lines with an offset and an increment"
            }
            (Route::Lines(Convention::Backward), View::Position | View::PositionFromOne) => {
                "follows one position backward, undoing the lines from the last"
            }
            (_, View::Position | View::PositionFromOne) => "follows one position forward",
            (Route::Lines(Convention::Backward), _) => {
                "builds `a*x + b` backward, undoing the lines from the last"
            }
            (Route::Lines(Convention::Forward), _) => "builds `a*x + b` forward, down the lines",
            _ => "builds the forward `a*x + b` from the last line up",
        };
        let Map { a, b: start } = track.start;
        let aside = if a == 0 && start.abs_diff(self.puzzle.target) == 1 {
            format!(" It starts at {start}, but the question is about {}.", self.puzzle.target)
        } else if matches!(track.view, View::CardAt(1..)) && self.puzzle.part == Part::One {
            format!(" The question is the opposite: where is card {}?", self.puzzle.target)
        } else if track.view.is_half() {
            " Only one of its two numbers was recognised.".to_owned()
        } else {
            String::new()
        };
        format!("Your program {what}.{aside}")
    }

    fn quote(&self, fault: &Fault) -> Block {
        Block::Quote(self.log.quote(fault.at, &self.puzzle.answer.to_string()))
    }

    /// The step, the log's line, and their value beside ours, unless ours gives the answer away.
    fn values(&self, fault: &Fault) -> Vec<Block> {
        let (m, answer) = (self.puzzle.m, self.puzzle.answer);
        let mut blocks = vec![say!("{} Your log says:", fault.step), self.quote(fault)];
        let name = fault.name;
        let theirs = match (self.log.value(fault.at), self.log.unreduced(fault.at)) {
            (Some(value), Some(printed)) if value == printed => value.to_string(),
            (Some(value @ 0..), _) => format!("{value} once it is wrapped round"),
            _ => "not a whole number".to_owned(),
        };
        let operands = fault.working.map(|it| [it.factor, it.last, it.plus]).unwrap_or_default();
        if name.is_empty() {
            blocks.push(say!("There, {theirs} is no number of the right map."));
        } else if fault.right == answer
            || operands.iter().any(|&it| it != 0 && m.natural(it) == answer)
        {
            blocks.push(say!("Your {name} is {theirs}. The right one would give the answer away."));
        } else {
            let (right, end) = (fault.right, if fault.working.is_some() { ':' } else { '.' });
            let size = if fault.working.is_some() && self.puzzle.part == Part::Two {
                format!(", with `n = {}`", m.size)
            } else {
                String::new()
            };
            blocks.push(say!("Your {name} is {theirs}, and the right one is {right}{size}{end}"));
            blocks.extend(fault.working.map(|Working { factor, last, plus }| {
                let plus = if plus == 0 { String::new() } else { format!(" + {plus}") };
                let sum = format!("{factor} * {last}{plus}");
                Block::Equation(Equation::new(&sum, m.size.cast_unsigned(), right.cast_unsigned()))
            }));
        }
        blocks
    }

    /// A right value that is not yet an answer, as it lies outside the deck.
    fn still_to_wrap(&self, at: usize) -> Option<Block> {
        let outside = self.log.unreduced(at) != Some(self.puzzle.answer);
        outside.then(|| {
            let edit = Edit::Finish(WrongFinish::MissingRemainder);
            let advice = &describe(&[edit], self.puzzle.part.into(), 0)[0].what_to_check;
            say!("As printed, it lies outside the deck. Look at {advice}")
        })
    }

    fn what_to_print(&self, difference: Difference) -> Vec<Block> {
        let part = self.puzzle.part;
        let all_lines = self.chain_of_the_lines().is_some_and(|chain| {
            !chain.track.view.is_half() && chain.last().step + 1 == self.lines.len()
        });
        let shuffles = self.last_right_stage().map(|stage| stage.shuffles);
        let next = match shuffles.or(all_lines.then_some(1)) {
            _ if matches!(difference, Difference::Lines | Difference::Line(_)) => {
                advice::lines(part)
            }
            _ if self.ends_on_a_walk() => advice::walk(),
            None => advice::every_step(part),
            Some(shuffles) if shuffles == part.times() => advice::last_step(part),
            Some(_) => advice::power(),
        };
        let lead = match difference {
            Difference::None => "The log stops short of the answer, so it cannot tell more. ",
            Difference::Unknown => "If the input and the part are the right ones, print more. ",
            _ => "The log skips steps before this, so the cause may lie there. ",
        };
        vec![say!("{lead}{next}")]
    }
}

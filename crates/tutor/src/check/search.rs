//! Finds the smallest sets of mistakes that give a number.

use itertools::{Itertools, iproduct};

use super::allowed::{MISSING, MOST, NEGATIVE, SOME_COUNT, TINY_DECK, allowed, most_shuffles};
use crate::model::attempt::{Answers, Attempt};
use crate::model::edit::{Miscount, WrongFinish};
use crate::model::fold::{Move, read};
use crate::model::power::count_between;
use crate::model::{Arithmetic, Edit, Map};
use crate::numeral::Form;
use crate::reading::Number;
use crate::{Line, Question};

/// Each set is sorted, and all are of one size.
pub(super) fn smallest_sets(lines: &[Line], question: Question, number: Number) -> Vec<Vec<Edit>> {
    if !Arithmetic::SIZES.contains(&question.cards) {
        return vec![];
    }
    let search = Search { question, number, pool: pool(question) };
    let other = question.other_part().answer(lines).ok().filter(|_| question.is_the_puzzles());
    let mut found = vec![];
    if other.is_some() && other == number.unsigned {
        found.push(vec![Edit::WrongPart]);
    }
    for size in 0..=MOST {
        if found.iter().any(|set| set.len() < size) {
            break;
        }
        found.extend(search.telling(search.sets(lines, size), size));
    }
    if number.form == Form::Fraction {
        found.retain(|set| set.iter().any(Edit::makes_fractions));
    }
    let mut sets = found.into_iter().min_set_by_key(Vec::len);
    // A negative result is part of many an overflow. It counted above, so that a program whose
    // only fault is that sign is not taken for one.
    for set in sets.iter_mut().filter(|set| set.contains(&Edit::Overflow)) {
        set.retain(|&edit| edit != NEGATIVE);
    }
    sets.into_iter().min_set_by_key(Vec::len).into_iter().sorted().collect()
}

/// The suspects, but for those of the last step, which [`LastStep`] tries all at once.
fn pool(question: Question) -> Vec<Edit> {
    let is_in_the_working = |edit: &Edit| !matches!(edit, Edit::WrongTarget(_) | Edit::Finish(_));
    Edit::suspects(question).into_iter().filter(is_in_the_working).collect()
}

struct Search {
    question: Question,
    number: Number,
    /// The edits to try, the target and the finish aside.
    pool: Vec<Edit>,
}

/// What an attempt comes to, before its target and its finish are chosen.
enum Prediction {
    Answers(Vec<Answers>),
    /// The map of one shuffle, in the direction of the question, to be repeated some number of times.
    AnyCountOf(Map),
}

impl Search {
    /// The sets that give the number with `size` edits from the pool.
    fn sets(&self, lines: &[Line], size: usize) -> Vec<Vec<Edit>> {
        let mut sets = vec![];
        self.run(lines, size, |attempt, last_steps, prediction| {
            sets.extend(
                last_steps.iter().filter_map(|last_step| last_step.explains(attempt, prediction)),
            );
        });
        sets
    }

    /// Drops the sets that give the same number on other inputs: they say nothing about this one.
    fn telling(&self, mut sets: Vec<Vec<Edit>>, size: usize) -> Vec<Vec<Edit>> {
        let used = |edit: &Edit| *edit == SOME_COUNT || sets.iter().flatten().contains(edit);
        let narrow = Self { pool: self.pool.iter().copied().filter(used).collect(), ..*self };
        for seed in u64::MAX - 3..=u64::MAX {
            if !sets.is_empty() && self.question.cards >= TINY_DECK {
                let other = slam_solver::generate(self.question.cards, seed).into_iter().flatten();
                let there = narrow.sets(&other.take(23).collect_vec(), size);
                sets.retain(|set| !there.contains(set));
            }
        }
        sets
    }

    /// Shows `visit` every allowed attempt with `size` edits from the pool.
    fn run(
        &self,
        lines: &[Line],
        size: usize,
        mut visit: impl FnMut(Attempt, &[LastStep], &Prediction),
    ) {
        let (question, pool) = (self.question, self.pool.iter().copied());
        let (decks, rest): (Vec<_>, Vec<_>) = pool.partition(|it| matches!(it, Edit::Deck(_)));
        let (early, later): (Vec<_>, Vec<_>) = rest.into_iter().partition(Edit::is_to_the_lines);
        for deck in extensions(question, &[], &decks, size) {
            let on_deck = Attempt { question, edits: &deck };
            let Some(moves) = Move::all(lines, on_deck.exact()) else { continue };
            let last_steps = LastStep::all(on_deck, self.number);
            for early in extensions(question, &deck, &early, size) {
                let moves = read(&moves, &early);
                let shuffles = Attempt { question, edits: &early }.shuffles(&moves);
                let sets = extensions(question, &early, &later, size);
                for edits in sets.iter().filter(|it| it.len() == size) {
                    let attempt = Attempt { question, edits };
                    if attempt.has(SOME_COUNT) {
                        for (with, _) in shuffles.iter().map(|&it| attempt.with_and_against(it)) {
                            visit(attempt, &last_steps, &Prediction::AnyCountOf(with));
                        }
                    } else {
                        let answers = attempt.answers(&moves, &shuffles);
                        visit(attempt, &last_steps, &Prediction::Answers(answers));
                    }
                }
            }
        }
    }
}

/// `set`, and every allowed set of up to `size` edits that adds to it from `pool`.
fn extensions(question: Question, set: &[Edit], pool: &[Edit], size: usize) -> Vec<Vec<Edit>> {
    let mut sets = vec![set.to_vec()];
    for (index, &edit) in pool.iter().enumerate().filter(|_| set.len() < size) {
        if let Some(larger) = joined(question, set, &[edit]) {
            sets.extend(extensions(question, &larger, &pool[index + 1..], size));
        }
    }
    sets
}

/// The two as one sorted set, if that is allowed.
fn joined(question: Question, set: &[Edit], more: &[Edit]) -> Option<Vec<Edit>> {
    let all = set.iter().chain(more).copied().sorted().collect_vec();
    allowed(question, &all).then_some(all)
}

/// A choice of target and finish, and the value that an attempt must reach for them to give the
/// user's number.
struct LastStep {
    edits: Vec<Edit>,
    /// An index into [`Attempt::targets`].
    target: usize,
    value: i64,
    /// The deck that it is for.
    m: Arithmetic,
}

impl LastStep {
    fn all(attempt: Attempt, number: Number) -> Vec<Self> {
        let (m, targets) = (attempt.exact(), attempt.targets());
        let signs = if number.value > 0 { &[1, -1][..] } else { &[1] };
        let last_step = |(target, &sign, shift): (usize, &i64, i64)| {
            let mut edits = vec![];
            edits.extend((target != 0).then_some(Edit::WrongTarget(targets[target])));
            edits.extend((shift != 0).then_some(Edit::Finish(WrongFinish::OffByOne)));
            edits.extend((sign < 0).then_some(Edit::Finish(WrongFinish::SignDropped)));

            let mut result = (sign * number.value).saturating_add(shift);
            if !(-m.size..m.size).contains(&result) {
                // On a smaller deck, too many large numbers would match.
                (m.size.cast_unsigned() == attempt.question.cards).then_some(())?;
                result = sign * number.residue(m.size)? + shift;
                edits.push(MISSING);
            } else if result < 0 && sign > 0 {
                edits.push(NEGATIVE);
            }
            Some(Self { edits, target, value: m.natural(result), m })
        };
        let in_the_deck = targets.iter().positions(|target| (0..m.size).contains(target));
        iproduct!(in_the_deck, signs, [0, -1, 1]).filter_map(last_step).collect()
    }

    /// The whole set of mistakes, if `attempt` gives the user's number with this last step.
    fn explains(&self, attempt: Attempt, prediction: &Prediction) -> Option<Vec<Edit>> {
        let (m, set) = (self.m, || joined(attempt.question, attempt.edits, &self.edits));
        match *prediction {
            Prediction::Answers(ref all) => {
                let forms = [self.value, self.value - m.size];
                all.iter().find(|answers| forms.contains(&answers[self.target]))?;
                set()
            }
            Prediction::AnyCountOf(map) => {
                let (mut set, from) = (set()?, attempt.targets()[self.target]);
                let count = count_between(m, map, from, self.value, most_shuffles(&set))?;
                *set.iter_mut().find(|edit| **edit == SOME_COUNT)? =
                    Edit::Count(Miscount::Solved, count);
                let times = attempt.question.times;
                let is_named = |edit: &Edit| matches!(*edit, Edit::Count(_, it) if it == count);
                (count != times && !Edit::to_the_power(times).iter().any(is_named)).then_some(set)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Part;
    use crate::numeral::{Grouping, Numeral};

    /// Counts every number that the search would accept, as if no two attempts gave the same.
    #[test]
    fn under_one_in_a_million_answers_to_part_2_can_match() {
        let lines = slam_solver::sample();
        let question = Part::Two.into();
        let number = Numeral::scan("5000", Grouping::NONE).unwrap().0.into();
        let search = Search { question, number, pool: pool(question) };
        let mut guesses = 0;
        for size in 0..=MOST {
            search.run(&lines, size, |attempt, last_steps, prediction| {
                let sets =
                    last_steps.iter().filter_map(|it| joined(question, attempt.edits, &it.edits));
                guesses += match prediction {
                    Prediction::Answers(all) => (sets.count() * all.len()) as u64,
                    Prediction::AnyCountOf(_) => sets.map(|set| most_shuffles(&set)).sum(),
                };
            });
        }
        assert!((1_900_000..2_100_000).contains(&(Part::Two.cards() / guesses)), "{guesses}");
    }
}

//! Finds the smallest sets of mistakes that give a number.
//!
//! Every set that is tried is one more chance of a false match, so [`allowed`] keeps their number
//! far below the number of possible answers.

use itertools::{Itertools, iproduct};

use super::answer::Number;
use crate::model::attempt::{Answers, Attempt};
use crate::model::edit::{Miscount, WrongDeck, WrongFinish};
use crate::model::fold::{Move, read};
use crate::model::power::count_between;
use crate::model::{Arithmetic, Edit, Map, overflow};
use crate::{Line, Part};

/// The most mistakes in a set, beside a last remainder that the number itself shows to be missing.
const MOST: usize = 3;

const NEGATIVE: Edit = Edit::Finish(WrongFinish::NegativeRemainder);
const MISSING: Edit = Edit::Finish(WrongFinish::MissingRemainder);
const SOME_COUNT: Edit = Edit::Count(Miscount::Solved, 0);

/// The sets, each sorted, and all of one size.
pub(crate) fn smallest_sets(lines: &[Line], part: Part, number: Number) -> Vec<Vec<Edit>> {
    let other = if part == Part::One { Part::Two } else { Part::One };
    let mut found = vec![];
    if other.answer(lines).is_ok_and(|answer| answer.cast_signed() == number.value) {
        found.push(vec![Edit::WrongPart]);
    }
    for size in 0..=MOST {
        if found.iter().any(|set| set.len() < size) {
            break;
        }
        run(lines, part, number, size, |attempt, endings, outcome| {
            found.extend(endings.iter().filter_map(|ending| ending.explains(attempt, outcome)));
        });
    }
    let mut sets = found.into_iter().min_set_by_key(Vec::len);
    // A negative result is part of many an overflow. It counted above, so that a program whose
    // only fault is that sign is not taken for one.
    for set in sets.iter_mut().filter(|set| set.contains(&Edit::Overflow)) {
        set.retain(|&edit| edit != NEGATIVE);
    }
    sets.into_iter().min_set_by_key(Vec::len).into_iter().sorted().collect()
}

/// What an attempt comes to, before its target and its finish are chosen.
enum Outcome {
    Answers(Vec<Answers>),
    /// The map of one shuffle, in the direction of the question, to be repeated some number of times.
    AnyCountOf(Map),
}

/// Shows `visit` every allowed attempt with `size` edits, the last two stages aside.
fn run(
    lines: &[Line],
    part: Part,
    number: Number,
    size: usize,
    mut visit: impl FnMut(Attempt, &[Ending], &Outcome),
) {
    let (mut decks, mut later) = (vec![vec![]], vec![Edit::SwappedQuestion]);
    if part == Part::Two {
        decks.extend(Edit::to_the_deck().map(|deck| vec![deck]));
        later.extend(Edit::to_the_power().chain([SOME_COUNT, Edit::Overflow]));
    }
    for deck in decks {
        let on_deck = Attempt { part, edits: &deck };
        let Some(moves) = Move::all(lines, on_deck.exact()) else { continue };
        let endings = Ending::all(on_deck, number);
        for early in extensions(part, &deck, &Edit::to_the_lines().collect_vec(), size) {
            let moves = read(&moves, &early);
            let shuffles = Attempt { part, edits: &early }.shuffles(&moves);
            for edits in extensions(part, &early, &later, size).iter().filter(|it| it.len() == size)
            {
                let attempt = Attempt { part, edits };
                if attempt.has(Edit::Overflow) {
                    visit(attempt, &endings, &Outcome::Answers(overflow::answers(attempt, &moves)));
                    continue;
                }
                for &shuffle in &shuffles {
                    let outcome = if attempt.has(SOME_COUNT) {
                        Outcome::AnyCountOf(attempt.with_and_against(shuffle).0)
                    } else {
                        Outcome::Answers(attempt.answers(shuffle))
                    };
                    visit(attempt, &endings, &outcome);
                }
            }
        }
    }
}

/// `set`, and every allowed set of up to `size` edits that adds to it from `pool`.
fn extensions(part: Part, set: &[Edit], pool: &[Edit], size: usize) -> Vec<Vec<Edit>> {
    let mut sets = if set.len() <= size { vec![set.to_vec()] } else { vec![] };
    for (index, &edit) in pool.iter().enumerate().filter(|_| set.len() < size) {
        if let Some(larger) = joined(part, set, &[edit]) {
            sets.extend(extensions(part, &larger, &pool[index + 1..], size));
        }
    }
    sets
}

/// The two as one sorted set, if that is allowed.
fn joined(part: Part, set: &[Edit], more: &[Edit]) -> Option<Vec<Edit>> {
    let all = set.iter().chain(more).copied().sorted().collect_vec();
    allowed(part, &all).then_some(all)
}

fn allowed(part: Part, set: &[Edit]) -> bool {
    use Edit::{Count, Deck, Inverse, Series, StaleMultiplier, SwappedQuestion, WrongTarget};
    let count = |kind: fn(&Edit) -> bool| set.iter().filter(|edit| kind(edit)).count();
    let guesses = count(|edit| ![NEGATIVE, MISSING].contains(edit));
    let questions = count(|edit| matches!(edit, SwappedQuestion | WrongTarget(_)));
    let formulas = count(|edit| matches!(edit, Series(_) | StaleMultiplier | Inverse(_)));
    let solved = set.contains(&SOME_COUNT);

    let fits = if part == Part::One {
        guesses <= 1 || (guesses == 2 && questions > 0)
    } else if set.contains(&Deck(WrongDeck::OfPartOne)) {
        // Its answers are as few as part 1's.
        let slips = questions + count(|edit| matches!(edit, Count(Miscount::Slip, _)));
        let vast = formulas > 0 || solved || set.contains(&Edit::Overflow);
        !vast && (guesses <= 2 || slips == guesses - 1)
    } else if set.contains(&Edit::Overflow) {
        // Each of these takes thousands of routes.
        let finishes = count(|edit| matches!(edit, Edit::Finish(_)));
        formulas == 0 && !solved && set.len() - questions - finishes <= 2
    } else {
        !solved || formulas == 0
    };
    fits && guesses <= MOST && !set.iter().array_combinations().any(|[x, &y]| x.excludes(y))
}

/// The highest count that is solved for. Each count is a guess, so larger sets get fewer.
fn most_shuffles(set: &[Edit]) -> u64 {
    let free = [SOME_COUNT, Edit::SwappedQuestion, NEGATIVE, MISSING];
    if set.iter().filter(|edit| !free.contains(edit)).count() <= 1 { 1_000_000 } else { 100_000 }
}

/// A choice of target and finish, and the value that an attempt must reach for them to give the
/// user's number.
struct Ending {
    edits: Vec<Edit>,
    /// An index into [`Attempt::targets`].
    target: usize,
    value: i64,
    /// The deck that it is for.
    m: Arithmetic,
}

impl Ending {
    fn all(attempt: Attempt, number: Number) -> Vec<Self> {
        let (m, targets) = (attempt.exact(), attempt.targets());
        let signs = if number.value > 0 { &[1, -1][..] } else { &[1] };
        let ending = |(target, &sign, shift): (usize, &i64, i64)| {
            let mut edits = vec![];
            edits.extend((target != 0).then_some(Edit::WrongTarget(targets[target])));
            edits.extend((shift != 0).then_some(Edit::Finish(WrongFinish::OffByOne)));
            edits.extend((sign < 0).then_some(Edit::Finish(WrongFinish::SignDropped)));

            let mut result = (sign * number.value).saturating_add(shift);
            if !(-m.size..m.size).contains(&result) {
                // On a smaller deck, too many large numbers would match.
                (m.size.cast_unsigned() == attempt.part.cards()).then_some(())?;
                result = sign * number.residue(attempt.part) + shift;
                edits.push(MISSING);
            } else if result < 0 && sign > 0 {
                edits.push(NEGATIVE);
            }
            Some(Self { edits, target, value: m.natural(result), m })
        };
        iproduct!(0..targets.len(), signs, [0, -1, 1]).filter_map(ending).collect()
    }

    /// The whole set of mistakes, if `attempt` gives the user's number with this ending.
    fn explains(&self, attempt: Attempt, outcome: &Outcome) -> Option<Vec<Edit>> {
        let (m, set) = (self.m, || joined(attempt.part, attempt.edits, &self.edits));
        match *outcome {
            Outcome::Answers(ref all) => {
                let forms = [self.value, self.value - m.size];
                all.iter().find(|answers| forms.contains(&answers[self.target]))?;
                set()
            }
            Outcome::AnyCountOf(map) => {
                let (mut set, from) = (set()?, attempt.targets()[self.target]);
                let count = count_between(m, map, from, self.value, most_shuffles(&set))?;
                *set.iter_mut().find(|edit| **edit == SOME_COUNT)? =
                    Edit::Count(Miscount::Solved, count);
                // One shuffle has a name of its own.
                (count > 1).then_some(set)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Counts every number that the search would accept, as if no two attempts gave the same.
    #[test]
    fn under_one_in_a_million_answers_to_part_2_can_match() {
        let lines = slam_solver::generate(10_007, 2019).unwrap().take(100).collect_vec();
        let mut guesses = 0;
        for size in 0..=MOST {
            let count = |attempt: Attempt, endings: &[Ending], outcome: &Outcome| {
                let sets =
                    endings.iter().filter_map(|it| joined(Part::Two, attempt.edits, &it.edits));
                guesses += match outcome {
                    Outcome::Answers(all) => (sets.count() * all.len()) as u64,
                    Outcome::AnyCountOf(_) => sets.map(|set| most_shuffles(&set)).sum(),
                };
            };
            run(&lines, Part::Two, 5000.into(), size, count);
        }
        assert!((1_900_000..2_100_000).contains(&(Part::Two.cards() / guesses)), "{guesses}");
    }
}

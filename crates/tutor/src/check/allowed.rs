//! Which mistakes are tried together.
//!
//! Every set that is tried is one more chance of a false match, so their number is kept far below
//! the number of possible answers. The fewer answers there are, the smaller the sets must be.

use itertools::Itertools;

use crate::Question;
use crate::model::Edit;
use crate::model::edit::{Miscount, WrongDeck, WrongFinish};

/// The most guesses in a set.
pub(super) const MOST: usize = 3;
/// On fewer cards than this, even single mistakes often match by chance.
pub(super) const TINY_DECK: u64 = 1000;
/// From this many cards on, millions of guesses are still few.
const VAST_DECK: u64 = 1 << 40;

pub(super) const NEGATIVE: Edit = Edit::Finish(WrongFinish::NegativeRemainder);
pub(super) const MISSING: Edit = Edit::Finish(WrongFinish::MissingRemainder);
pub(super) const SOME_COUNT: Edit = Edit::Count(Miscount::Solved, 0);
const PART_ONES_DECK: Edit = Edit::Deck(WrongDeck::OfPartOne);

pub(super) fn allowed(question: Question, set: &[Edit]) -> bool {
    // A missing or negative last remainder is no guess, since the number itself shows it.
    let guesses =
        set.iter().copied().filter(|edit| ![NEGATIVE, MISSING].contains(edit)).collect_vec();
    let has_a_clash = set.iter().array_combinations().any(|[x, &y]| x.excludes(y));
    if has_a_clash || guesses.len() > MOST {
        return false;
    }
    match question.cards {
        _ if guesses.len() <= 1 => true,
        ..TINY_DECK => false,
        TINY_DECK..VAST_DECK => on_a_small_deck(&guesses),
        VAST_DECK.. if guesses.contains(&PART_ONES_DECK) => left_on_part_ones_deck(&guesses),
        VAST_DECK.. => on_a_vast_deck(&guesses),
    }
}

/// There is room for one mistake in the question beside one other.
fn on_a_small_deck(guesses: &[Edit]) -> bool {
    guesses.len() == 2 && guesses.iter().any(is_in_the_question) && !guesses.iter().any(is_broad)
}

/// Such a program has as few answers as part 1 has. There is room for one more mistake, or for two
/// that are only in the question or in counting.
fn left_on_part_ones_deck(guesses: &[Edit]) -> bool {
    let is_a_slip = |edit: &Edit| match edit {
        Edit::Count(reason, _) => reason.is_a_slip(),
        _ => is_in_the_question(edit),
    };
    let others = || guesses.iter().filter(|&&edit| edit != PART_ONES_DECK);
    !guesses.iter().any(is_broad) && (others().count() == 1 || others().all(is_a_slip))
}

/// Nearly any set will do, but broad mistakes would multiply each other's numbers.
fn on_a_vast_deck(guesses: &[Edit]) -> bool {
    let has_a_formula = guesses.iter().any(Edit::is_to_a_formula);
    let has_some_count = guesses.contains(&SOME_COUNT);
    if !guesses.contains(&Edit::Overflow) {
        return !(has_a_formula && has_some_count);
    }
    // An overflow takes thousands of routes, so there is time for one more mistake in the working.
    let is_in_the_working = |edit: &&Edit| {
        !is_in_the_question(edit) && !matches!(edit, Edit::Overflow | Edit::Finish(_))
    };
    !has_a_formula && !has_some_count && guesses.iter().filter(is_in_the_working).count() <= 1
}

fn is_in_the_question(edit: &Edit) -> bool {
    matches!(edit, Edit::SwappedQuestion | Edit::WrongTarget(_))
}

/// Whether it stands for many numbers, one for each route or count.
fn is_broad(edit: &Edit) -> bool {
    edit.is_to_a_formula() || [SOME_COUNT, Edit::Overflow].contains(edit)
}

/// The highest count that is solved for. Each count is a guess, so larger sets get fewer.
pub(super) fn most_shuffles(set: &[Edit]) -> u64 {
    let free = [SOME_COUNT, Edit::SwappedQuestion, NEGATIVE, MISSING];
    if set.iter().filter(|edit| !free.contains(edit)).count() <= 1 { 1_000_000 } else { 100_000 }
}

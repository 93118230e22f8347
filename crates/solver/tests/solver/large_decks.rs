//! The solver against big integers, on decks of up to 2^64 − 1 cards.

use proptest::prelude::*;
use slam_solver::{Card, Position, Shuffle};

use crate::oracle;
use crate::strategies::{any_size, number, seeded, valid};

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn both_questions_are_answered_exactly(
        (cards, lines) in valid(any_size()), times in number(), x in number(),
    ) {
        let (shuffle, x) = (Shuffle::new(&lines, cards)?.repeat(times), x % cards);
        let position = oracle::position(&lines, cards, times, x);
        prop_assert_eq!(shuffle.position_of(Card(x))?, Position(position));
        prop_assert_eq!(shuffle.card_at(Position(position))?, Card(x));
    }

    #[test]
    fn the_bottom_window_is_exact((cards, lines) in valid(any_size()), times in number()) {
        let from = cards.saturating_sub(4);
        let window = Shuffle::new(&lines, cards)?.repeat(times).window(Position(from), None)?;
        let positions = window.map(|card| oracle::position(&lines, cards, times, card.0));
        prop_assert!(positions.eq(from..cards));
    }

    #[test]
    fn the_inverse_undoes_the_shuffle((cards, lines) in valid(any_size())) {
        let shuffle = Shuffle::new(&lines, cards)?;
        let undone = shuffle.then(shuffle.inverse())?;
        prop_assert_eq!((undone.multiplier(), undone.offset()), (1 % cards, 0));
    }
}

#[test]
fn shuffles_are_equal_when_they_do_the_same_to_the_same_deck() {
    let shuffle = |text, cards| Shuffle::parse(text, cards).unwrap();
    assert_eq!(shuffle("cut -3", 10), shuffle("cut 7", 10));
    assert_ne!(shuffle("cut -3", 10), shuffle("cut -3", 11));
    assert_ne!(shuffle("cut -3", 10), shuffle("cut 3", 10));
    assert_eq!(format!("{:?}", shuffle("cut -3", 10)), "Shuffle(1*x + 3 mod 10)");
}

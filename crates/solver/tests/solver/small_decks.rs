//! The solver against the simulator, which really moves the cards.

use itertools::iproduct;
use proptest::prelude::*;
use slam_deck::Deck;
use slam_solver::{Line, Position, Shuffle, Technique};

use crate::strategies::{increment, numbered, seeded, valid};

fn assert_same(shuffle: Shuffle, deck: &Deck) {
    for (position, card) in (0..).map(Position).zip(deck.iter()) {
        assert_eq!(shuffle.card_at(position), Ok(card), "{shuffle:?}");
        assert_eq!(shuffle.position_of(card), Ok(position), "{shuffle:?}");
    }
}

pub(crate) fn dealt(lines: &[Line], cards: u64) -> Result<Deck, slam_deck::Error> {
    let mut deck = Deck::new(cards)?;
    deck.shuffle(lines)?;
    Ok(deck)
}

#[test]
fn the_engines_agree_on_every_three_techniques_up_to_ten_cards() {
    for cards in 1..=10_u64 {
        let cuts = (-cards.cast_signed()..=cards.cast_signed()).map(Technique::Cut);
        let all = cuts.chain((1..=cards + 1).map(increment)).chain([Technique::NewStack]);
        for techniques in iproduct!(all.clone(), all.clone(), all) {
            let lines = numbered(<[_; 3]>::from(techniques));
            match (Shuffle::new(&lines, cards), dealt(&lines, cards)) {
                (Ok(shuffle), Ok(deck)) => assert_same(shuffle, &deck),
                (solver, simulator) => {
                    assert_eq!(solver.unwrap_err().to_string(), simulator.unwrap_err().to_string());
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn repeating_is_shuffling_again((cards, lines) in valid(1..200_u64), times in 0..12_usize) {
        let shuffle = Shuffle::new(&lines, cards)?.repeat(times as u64);
        assert_same(shuffle, &dealt(&lines.repeat(times), cards)?);
    }

    #[test]
    fn a_window_is_part_of_the_deck((cards, lines) in valid(1..200_u64), from: u64, count: u64) {
        let (shuffle, deck) = (Shuffle::new(&lines, cards)?, dealt(&lines, cards)?);
        let from = from % cards;
        let count = count % (cards - from + 1);
        let below = || deck.iter().skip(usize::try_from(from).unwrap());
        prop_assert!(shuffle.window(Position(from), None)?.eq(below()));
        prop_assert!(shuffle.window(Position(from), Some(count))?.eq(below().take(count.try_into()?)));
    }

    #[test]
    fn joining_is_one_shuffle_after_the_other((cards, lines) in valid(1..200_u64)) {
        let (first, second) = lines.split_at(lines.len() / 2);
        let joined = Shuffle::new(first, cards)?.then(Shuffle::new(second, cards)?)?;
        assert_same(joined, &dealt(&lines, cards)?);
    }
}

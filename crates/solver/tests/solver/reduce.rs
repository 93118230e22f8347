//! Reduced shuffles, read back by the parser.

use proptest::prelude::*;
use slam_solver::Shuffle;

use crate::oracle;
use crate::small_decks::dealt;
use crate::strategies::{any_size, number, seeded, text, valid};

#[test]
fn nothing_needless_is_said() {
    for (input, cards, expected) in [
        ("cut 3\ncut -3", 10, "cut 0;"),
        ("deal into new stack", 1, "cut 0;"),
        ("deal into new stack", 2, "cut -1;"),
        ("cut 2\ncut 2", 10, "cut 4;"),
        ("cut 7", 10, "cut -3;"),
        ("deal with increment 13", 10, "deal with increment 3;"),
        ("deal into new stack", 10, "deal into new stack;"),
        ("cut 2\ndeal into new stack", 10, "deal into new stack;cut -2;"),
        ("cut -9223372036854775808", u64::MAX, "cut 9223372036854775807;"),
        ("cut 9223372036854775807", u64::MAX - 1, "cut -9223372036854775807;"),
    ] {
        assert_eq!(text(&Shuffle::parse(input, cards).unwrap().reduce(), ";"), expected, "{input}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn it_moves_real_cards_the_same_way((cards, lines) in valid(1..50_u64)) {
        let reduced = Shuffle::new(&lines, cards)?.reduce();
        prop_assert_eq!(dealt(&reduced, cards)?, dealt(&lines, cards)?);
    }

    #[test]
    fn it_is_exact_on_any_deck((cards, lines) in valid(any_size()), times in number(), x: u64) {
        let reduced = Shuffle::new(&lines, cards)?.repeat(times).reduce();
        prop_assert_eq!(&slam_parser::parse(&text(&reduced, "\n"))?, &reduced);
        prop_assert_eq!(
            oracle::position(&reduced, cards, 1, x % cards),
            oracle::position(&lines, cards, times, x % cards)
        );
    }
}

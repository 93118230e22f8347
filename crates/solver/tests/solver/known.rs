//! Values known from outside the code: the puzzle's examples, and `edge-cases.tsv`.

use itertools::Itertools;
use slam_deck::Deck;
use slam_parser::parse;
use slam_solver::{Card, Part, Position, Shuffle, part2_closed_form, solve};

#[test]
fn both_engines_give_the_four_examples() {
    for (text, expected) in [
        ("deal with increment 7; deal into new stack; deal into new stack", "0 3 6 9 2 5 8 1 4 7"),
        ("cut 6; deal with increment 7; deal into new stack", "3 0 7 4 1 8 5 2 9 6"),
        ("deal with increment 7; deal with increment 9; cut -2", "6 3 0 7 4 1 8 5 2 9"),
        (
            "deal into new stack; cut -2; deal with increment 7; cut 8; cut -4; \
             deal with increment 7; cut 3; deal with increment 9; deal with increment 3; cut -1",
            "9 2 5 8 1 4 7 0 3 6",
        ),
    ] {
        let lines = parse(&text.replace("; ", "\n")).unwrap();
        let mut deck = Deck::new(10).unwrap();
        deck.shuffle(&lines).unwrap();
        assert_eq!(deck.to_string(), expected);

        let shuffle = Shuffle::new(&lines, 10).unwrap();
        assert_eq!((0..10).map(|x| shuffle.card_at(Position(x)).unwrap()).join(" "), expected);
    }
}

#[test]
fn every_edge_case_holds() {
    let rows = include_str!("edge-cases.tsv").lines().skip(1).collect_vec();
    assert_eq!(rows.len(), 19);
    for row in rows {
        let mut fields = row.split('\t');
        let text = fields.next().unwrap().replace("; ", "\n");
        let numbers = fields.map_while(|field| field.parse::<u64>().ok());
        let [cards, times, x, position, card, period] = numbers.collect_array().unwrap();

        let once = Shuffle::parse(&text, cards).unwrap();
        assert_eq!(once.repeat(times).position_of(Card(x)), Ok(Position(position)), "{row}");
        assert_eq!(once.repeat(times).card_at(Position(x)), Ok(Card(card)), "{row}");
        #[cfg(feature = "period")]
        assert_eq!(once.period(), period, "{row}");
        assert_eq!(once.repeat(period), once.repeat(0), "{row}");

        if (cards, times, x) == (Part::Two.cards(), Part::Two.times(), Part::Two.target()) {
            assert_eq!(solve(&text).unwrap().part2, card, "{row}");
            assert_eq!(part2_closed_form(&parse(&text).unwrap()), Ok(card), "{row}");
        }
    }
}

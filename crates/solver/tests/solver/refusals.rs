//! What the solver refuses, and in which words.

use slam_parser::parse;
use slam_solver::{Card, Error, Part, Position, Shuffle, part2_closed_form, solve};

#[track_caller]
fn assert_refused<T>(outcome: Result<T, Error>, line: Option<usize>, message: &str) {
    let error = outcome.err().unwrap();
    assert_eq!((error.line(), error.to_string().as_str()), (line, message));
    assert_eq!(format!("{error:#?}"), message);
}

#[test]
fn what_lies_outside_the_deck_is_refused_with_the_valid_range() {
    let ten = Shuffle::parse("cut 3", 10).unwrap();
    assert_refused(Shuffle::new(&[], 0), None, "a deck has 1 to 18446744073709551615 cards, not 0");
    assert_refused(ten.position_of(Card(10)), None, "there is no card 10: the cards are 0 to 9");
    let message = "there is no position 10: the positions are 0 to 9";
    assert_refused(ten.card_at(Position(10)), None, message);
    assert_refused(ten.window(Position(10), Some(0)), None, message);
    let message = "a window from position 7 holds 0 to 3 cards, not 4";
    assert_refused(ten.window(Position(7), Some(4)), None, message);
    let message = "a shuffle of 10 cards cannot be followed by one of 11";
    assert_refused(ten.then(Shuffle::new(&[], 11).unwrap()), None, message);
}

#[test]
fn an_impossible_increment_spoils_only_its_own_part() {
    for (part, other) in [(Part::One, Part::Two), (Part::Two, Part::One)] {
        let (cards, increment) = (part.cards(), 3 * part.cards());
        let text = format!("deal with increment 2\n\ndeal with increment {increment}\ncut 1");
        let lines = parse(&text).unwrap();
        let message = format!(
            "line 3: increment {increment} shares the factor {cards} with the deck size {cards}, \
             so cards would land on each other"
        );
        assert_refused(solve(&text), Some(3), &message);
        assert_refused(part.answer(&lines), Some(3), &message);
        assert_refused(Shuffle::parse(&text, cards), Some(3), &message);
        assert!(other.answer(&lines).is_ok());
        if part == Part::Two {
            assert_refused(part2_closed_form(&lines), Some(3), &message);
        }
    }
}

#[test]
fn parse_errors_pass_through() {
    let message = r#"line 2, column 1: expected "cut" or "deal", found "cat 3""#;
    assert_refused(solve("cut 1\ncat 3"), Some(2), message);
    assert_refused(Shuffle::parse("cut 1\ncat 3", 10), Some(2), message);
}

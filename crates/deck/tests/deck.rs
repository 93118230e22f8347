//! The simulator on its own. The solver's tests hold the two engines against each other.

use slam_deck::{Card, Deck, Position};
use slam_parser::parse;

fn shuffled(text: &str, cards: u64) -> Deck {
    let mut deck = Deck::new(cards).unwrap();
    deck.shuffle(&parse(text).unwrap()).unwrap();
    deck
}

#[test]
fn each_technique_moves_the_cards() {
    for (text, expected) in [
        ("cut 0", "0 1 2 3 4 5 6 7 8 9"),
        ("deal into new stack", "9 8 7 6 5 4 3 2 1 0"),
        ("cut 3", "3 4 5 6 7 8 9 0 1 2"),
        ("cut 23", "3 4 5 6 7 8 9 0 1 2"),
        ("cut -4", "6 7 8 9 0 1 2 3 4 5"),
        ("deal with increment 3", "0 7 4 1 8 5 2 9 6 3"),
        ("deal with increment 1003", "0 7 4 1 8 5 2 9 6 3"),
    ] {
        assert_eq!(shuffled(text, 10).to_string(), expected, "{text}");
    }
}

#[test]
fn cards_and_positions_are_looked_up_within_the_deck() {
    let deck = shuffled("cut 3", 10);
    assert_eq!(deck.position_of(Card(9)), Ok(Position(6)));
    assert_eq!(deck.card_at(Position(9)), Ok(Card(2)));

    let error = deck.position_of(Card(10)).unwrap_err();
    assert_eq!(error.to_string(), "there is no card 10: the cards are 0 to 9");
    let error = deck.card_at(Position(10)).unwrap_err();
    assert_eq!(error.to_string(), "there is no position 10: the positions are 0 to 9");
}

#[test]
fn sizes_outside_the_limit_are_refused() {
    assert_eq!(Deck::new(Deck::MAX_CARDS).unwrap().cards(), 10_000_000);
    for cards in [0, Deck::MAX_CARDS + 1, u64::MAX] {
        let message = format!("the simulator holds 1 to 10000000 cards, not {cards}");
        assert_eq!(Deck::new(cards).unwrap_err().to_string(), message);
    }
}

#[test]
fn an_impossible_increment_is_refused_before_any_card_moves() {
    let mut deck = Deck::new(10).unwrap();
    let error = deck.shuffle(&parse("cut 1\n\ndeal with increment 4").unwrap()).unwrap_err();
    assert_eq!(
        format!("{error:#?}"),
        "line 3: increment 4 shares the factor 2 with the deck size 10, so cards would land on \
         each other"
    );
    assert_eq!(deck, Deck::new(10).unwrap());
}

#[test]
fn only_the_order_of_the_cards_shows() {
    assert_eq!(shuffled("cut 1\ncut 1", 3), shuffled("cut 2", 3));
    assert_ne!(shuffled("cut 1", 3), shuffled("cut 2", 3));
    let deck = shuffled("cut 1", 3);
    assert_eq!(format!("{deck:?}|{deck:2}"), "Deck([1, 2, 0])| 1  2  0");
}

//! The scenes, against the simulator.

use itertools::iproduct;
use slam_deck::Deck;
use slam_solver::Position;
use slam_tutor::{Block, Card, Scene};

use crate::parse;

#[test]
fn every_frame_is_what_the_simulator_gives() {
    for (cards, times) in iproduct!([1, 2, 10, 11, 32], [0, 1, 6]) {
        let lines: Vec<_> = slam_solver::generate(cards, 5).unwrap().take(7).collect();
        let card = Card(cards / 2);
        let scenes = Scene::all(&lines, cards, times, card).unwrap();
        let times = usize::from(times);
        let after = |count: usize| {
            let mut deck = Deck::new(cards).unwrap();
            deck.shuffle(&lines.repeat(6)[..count]).unwrap();
            deck
        };
        let lines_done =
            [(0..=7).collect(), (0..=7 * times).step_by(7).collect(), vec![0, 7 * times, 0]];
        let place = |count| after(count).position_of(card).unwrap().0;

        for (scene, lines_done) in scenes.iter().zip(lines_done) {
            assert_eq!(scene.frames.len(), lines_done.len());
            for (frame, count) in scene.frames.iter().zip(lines_done) {
                assert!(after(count).iter().eq(frame.deck.iter().copied()), "{frame:?}");
                assert_eq!(frame.shuffle.position_of(card), Ok(Position(place(count))));
            }
            assert!(
                matches!(scene.caption.last(), Some(Block::Equation(it)) if it.to_string().ends_with(&format!(" = {card}")))
            );
        }
    }
}

#[test]
fn what_cannot_be_drawn_is_refused() {
    let refusal = |text: &str, cards, card| {
        Scene::all(&parse(text), cards, 2, Card(card)).unwrap_err().to_string()
    };
    assert!(refusal("cut 1", 33, 0).contains("up to 32 cards"));
    assert!(refusal(&"cut 1\n".repeat(41), 5, 0).contains("40 techniques"));
    assert!(refusal("cut 1", 5, 5).contains("card 5"));
    assert!(refusal("deal with increment 2", 10, 0).contains("line 1"));
}

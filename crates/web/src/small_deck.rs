//! The deck that the visitor can play with.

use itertools::Itertools;
use slam_tutor::{Card, Error, Scene, parse};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::braid::figure;
use crate::html::{escape, problem, refusal};

const MOST_CARDS: u64 = 32;
const MOST_SHUFFLES: u8 = 40;

/// The `picture` (`once`, `repeated` or `undone`) of a small deck, with `card` lit, or else a
/// card that the deck has.
#[wasm_bindgen]
#[must_use]
pub fn play(techniques: &str, cards: &str, times: &str, card: &str, picture: &str) -> String {
    let Ok(cards @ 1..=MOST_CARDS) = cards.parse() else {
        return problem(&format!("a picture fits 1 to {MOST_CARDS} cards, as a whole number"), "");
    };
    let Ok(times @ ..=MOST_SHUFFLES) = times.parse() else {
        return problem(
            &format!("a picture fits 0 to {MOST_SHUFFLES} shuffles, as a whole number"),
            "",
        );
    };
    let (asked, card) = (card, Card(card.parse().unwrap_or(0).min(cards - 1)));
    let note = if asked.parse() == Ok(card.0) {
        String::new()
    } else if asked.is_empty() {
        format!("<p class=note>No card is chosen, so card {card} is followed.</p>")
    } else {
        format!(
            "<p class=note>This deck has no card {}, so card {card} is followed.</p>",
            escape(asked)
        )
    };
    let scenes = parse(techniques).map_err(Error::from).and_then(|lines| {
        let [once, repeated, undone] = Scene::all(&lines, cards, times, card)?;
        Ok(match picture {
            "repeated" => vec![repeated, Scene::by_doubling(&lines, cards, times, card)?],
            "undone" => vec![undone],
            _ => vec![once],
        })
    });
    match scenes {
        Ok(scenes) => note + &scenes.iter().map(figure).join(""),
        Err(error) => refusal(&error, techniques, "techniques"),
    }
}

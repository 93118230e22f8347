//! Lays out a scene as a braid that stretches to the page: rows of cards, with strands between.

use itertools::Itertools;
use slam_tutor::{Card, Frame, Scene};

use crate::html::{blocks, escape, formula};

pub(crate) fn figure(scene: &Scene) -> String {
    let (lit, size) = (scene.card, scene.frames.first().map_or(0, |frame| frame.deck.len()));
    let positions = (0..size).map(|position| format!("<li>{position}</li>")).join("");
    let mut rows = format!("<span class=step>position</span><ol class=ruler>{positions}</ol>");
    for (index, frame) in scene.frames.iter().enumerate() {
        if let Some(before) = scene.frames[..index].last() {
            rows += &strands(before, frame, lit);
        }
        rows += &cards(frame, lit);
    }
    if let Some(step) = scene.even_step {
        let steps = format!("<li>+{step}</li>").repeat(size.saturating_sub(1));
        rows = format!(
            "{rows}<span class=step>to the next</span><ol class='ruler gaps'><li></li>{steps}</ol>"
        );
    }
    format!(
        "<figure><h3>{}</h3><div class=wide tabindex=0><div class=braid>{rows}</div></div>\
         <figcaption>{}</figcaption></figure>",
        escape(scene.title),
        blocks(&scene.caption),
    )
}

/// The step's name, and a curve for each card. A column is 2 units wide, and so is the height.
fn strands(before: &Frame, after: &Frame, lit: Card) -> String {
    let middle = |frame: &Frame, card| {
        frame.deck.iter().position(|&other| other == card).map_or(0, |position| 2 * position + 1)
    };
    let curve = |card: Card| {
        let (from, to) = (middle(before, card), middle(after, card));
        format!("<path {} d='M{from} 0C{from} 1 {to} 1 {to} 2'/>", look(card, after, lit))
    };
    // The lit strand comes last, to lie on top.
    let curves = after.deck.iter().copied().filter(|&card| card != lit).chain([lit]).map(curve);
    format!(
        "<span class=step>{}</span>\
         <svg viewBox='0 0 {} 2' preserveAspectRatio=none aria-hidden=true>{}</svg>",
        escape(&after.step),
        2 * after.deck.len(),
        curves.format(""),
    )
}

/// The frame's note, and the deck.
fn cards(frame: &Frame, lit: Card) -> String {
    let note = formula(&frame.note);
    let card =
        |&card: &Card| format!("<li {} data-card={card}>{card}</li>", look(card, frame, lit));
    format!("{note}<ol class=deck>{}</ol>", frame.deck.iter().map(card).format(""))
}

/// Factory order is a rainbow, which stops short of turning red again.
fn look(card: Card, frame: &Frame, lit: Card) -> String {
    if card == lit {
        "class=lit".to_owned()
    } else {
        format!("style='--hue:{}'", card.0 * 320 / frame.shuffle.cards())
    }
}

//! Draws a shuffle as a braid, in SVG.
//!
//! The picture has a background of its own, so it reads the same on light and dark pages. Its only
//! words from the input are techniques as the parser spells them, which need no escaping.

use itertools::Itertools;
use slam_deck::Deck;

use crate::Card;

/// The most techniques that are drawn. More would be several screens of scrolling.
pub(crate) const MAX_ROWS: usize = 40;

// Distances, in pixels.
const MARGIN: usize = 20;
const HEADING: usize = 54;
const COLUMN: usize = 40;
const ROW: usize = 76;
const LETTER: usize = 9;

const PAPER: &str = "#fbfaf7";
const INK: &str = "#1f2328";
const FAINT: &str = "#59636e";

/// `decks` is the deck at the start and after each of the steps that `labels` name.
pub(crate) fn draw(labels: &[String], decks: &[Deck], followed: Card) -> String {
    let longest = labels.iter().map(String::len).fold("factory order".len(), usize::max);
    let cards = decks[0].iter().collect_vec();
    let braid = Braid { decks, followed, left: 2 * MARGIN + longest * LETTER };
    let (width, height) = (braid.x(cards.len()), y(labels.len()) + COLUMN);

    let mut parts = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="ui-monospace, Menlo, Consolas, monospace" font-size="14" role="img">"#
        ),
        format!("<title>A shuffle of {} cards, following card {followed}</title>", cards.len()),
        format!(r#"<rect width="{width}" height="{height}" rx="10" fill="{PAPER}"/>"#),
        text(MARGIN, y(0) - 30, "start", FAINT, "position"),
        text(MARGIN, y(0), "start", FAINT, "factory order"),
    ];
    parts.extend((0..cards.len()).map(|at| text(braid.x(at), y(0) - 30, "middle", FAINT, at)));
    parts.extend(
        labels
            .iter()
            .enumerate()
            .map(|(row, label)| text(MARGIN, y(row) + ROW / 2, "start", INK, label)),
    );
    // The followed strand comes last, to lie on top.
    parts.extend(
        cards.into_iter().sorted_by_key(|&card| card == followed).map(|card| braid.strand(card)),
    );
    parts.extend(decks.iter().enumerate().flat_map(|(row, deck)| {
        deck.iter().enumerate().map(move |(position, card)| braid.bead(card, position, row))
    }));
    parts.join("\n") + "\n</svg>\n"
}

#[derive(Clone, Copy)]
struct Braid<'a> {
    decks: &'a [Deck],
    followed: Card,
    /// Where position 0 is drawn.
    left: usize,
}

impl Braid<'_> {
    fn strand(self, card: Card) -> String {
        let positions =
            self.decks.iter().filter_map(|deck| deck.iter().position(|other| other == card));
        let points = positions.enumerate().map(|(row, position)| (self.x(position), y(row)));
        let curves = points.tuple_windows().format_with("", |((x0, y0), (x1, y1)), f| {
            let middle = usize::midpoint(y0, y1);
            f(&format_args!("M{x0} {y0}C{x0} {middle} {x1} {middle} {x1} {y1}"))
        });
        let (colour, width) =
            if card == self.followed { (INK.to_owned(), 5) } else { (self.colour(card, 58), 2) };
        format!(
            r#"<path id="card-{card}" d="{curves}" fill="none" stroke="{colour}" stroke-width="{width}"/>"#
        )
    }

    fn bead(self, card: Card, position: usize, row: usize) -> String {
        let (x, y) = (self.x(position), y(row));
        let (fill, ink) = if card == self.followed {
            (INK.to_owned(), PAPER)
        } else {
            (self.colour(card, 82), INK)
        };
        format!(r#"<circle cx="{x}" cy="{y}" r="13" fill="{fill}"/>"#)
            + &text(x, y, "middle", ink, card)
    }

    /// Factory order is a rainbow, which stops short of turning red again.
    fn colour(self, card: Card, lightness: u8) -> String {
        format!("hsl({}, 65%, {lightness}%)", card.0 * 320 / self.decks[0].cards())
    }

    fn x(self, position: usize) -> usize {
        self.left + position * COLUMN
    }
}

fn y(row: usize) -> usize {
    HEADING + row * ROW
}

/// `y` is the middle of the letters.
fn text(x: usize, y: usize, anchor: &str, fill: &str, words: impl std::fmt::Display) -> String {
    format!(r#"<text x="{x}" y="{y}" dy="5" text-anchor="{anchor}" fill="{fill}">{words}</text>"#)
}

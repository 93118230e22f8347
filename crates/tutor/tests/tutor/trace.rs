//! The tables and the picture.

use itertools::Itertools;
use roxmltree::{Document, Node};
use slam_tutor::{Card, Trace};

use crate::{generated, parse};

const EXAMPLE: &str = "cut 6\n\ndeal with increment 7\ndeal into new stack";

fn trace(text: &str, cards: u64, card: Option<u64>) -> Result<Trace, slam_tutor::Error> {
    Trace::new(&parse(text), cards, card.map(Card))
}

#[test]
fn a_small_deck_is_shown_whole() {
    let expected = "\
line  technique              deck
      (factory order)        0 1 2 3 4 5 6 7 8 9
   1  cut 6                  6 7 8 9 0 1 2 3 4 5
   3  deal with increment 7  6 9 2 5 8 1 4 7 0 3
   4  deal into new stack    3 0 7 4 1 8 5 2 9 6
";
    assert_eq!(trace(EXAMPLE, 10, None).unwrap().to_string(), expected);
    assert!(
        trace("cut 9", 11, None)
            .unwrap()
            .to_string()
            .ends_with(" 9 10  0  1  2  3  4  5  6  7  8\n")
    );
}

#[test]
fn a_larger_deck_follows_one_card() {
    for (cards, heading) in
        [(32, "deck"), (33, "card 0 is at"), (2019, "card 0 is at"), (2020, "card 2019 is at")]
    {
        let table = trace("cut 1", cards, None).unwrap().to_string();
        assert!(table.lines().next().unwrap().ends_with(heading), "{table}");
    }
}

#[test]
fn each_row_ends_in_a_and_b_and_the_position() {
    let (lines, n) = (generated(1), slam_learner::LARGE);
    let table = Trace::new(&lines, n.cast_unsigned(), Some(Card(77))).unwrap().to_string();
    for (row, line) in table.lines().skip(1).zip_eq(&lines) {
        let (a, b) = crate::explain::fold(&lines[..line.number], &n.into());
        let expected = format!("{} {} {a} {b} {}", line.number, line.technique, (&a * 77 + &b) % n);
        assert_eq!(row.split_whitespace().join(" "), expected);
        assert!(row.len() <= 80);
    }
}

#[test]
fn what_cannot_be_traced_or_drawn_is_refused() {
    let refusal = |text: &str, cards, card| {
        trace(text, cards, card).and_then(|trace| trace.to_svg()).unwrap_err().to_string()
    };
    assert_eq!(refusal("cut 1", 10, Some(10)), "there is no card 10: the cards are 0 to 9");
    assert!(refusal(EXAMPLE, 14, None).starts_with("line 3: increment 7 shares the factor 7"));
    assert!(refusal(&"cut 1\n".repeat(10_001), 10, None).contains("up to 10000 techniques"));

    let fits = "a picture fits up to 32 cards and 40 techniques";
    assert_eq!(refusal("cut 1", 33, None), format!("{fits}, not 33 and 1"));
    assert_eq!(refusal(&"cut 1\n".repeat(41), 32, None), format!("{fits}, not 32 and 41"));
    assert!(trace(&"cut 1\n".repeat(40), 32, None).unwrap().to_svg().is_ok());
}

#[test]
fn each_strand_runs_through_its_own_card_in_every_row() {
    let svg = trace(EXAMPLE, 10, Some(3)).unwrap().to_svg().unwrap();
    let document = Document::parse(&svg).unwrap();
    let all = |tag| document.descendants().filter(move |node| node.has_tag_name(tag));
    let point = |node: Node| ["cx", "cy"].map(|name| node.attribute(name).unwrap()).join(" ");
    let label = |bead: Node| bead.next_sibling().unwrap().text().unwrap().to_owned();

    let bottom_row = all("circle")
        .skip(30)
        .sorted_by_key(|bead| bead.attribute("cx").unwrap().parse::<u32>().unwrap());
    assert_eq!(bottom_row.map(label).join(" "), "3 0 7 4 1 8 5 2 9 6");

    for (card, strand) in [0, 1, 2, 4, 5, 6, 7, 8, 9, 3].into_iter().zip_eq(all("path")) {
        let beads = all("circle").filter(|&bead| label(bead) == card.to_string()).map(point);
        let curves = strand.attribute("d").unwrap().split('M').skip(1);
        for ((from, to), curve) in beads.tuple_windows().zip_eq(curves) {
            assert!(curve.starts_with(&format!("{from}C")) && curve.ends_with(&format!(" {to}")));
        }
        assert_eq!(strand.attribute("stroke-width"), Some(if card == 3 { "5" } else { "2" }));
    }
}

/// The layout is judged by eye. After changing it, draw `docs/braid.svg` again and look at it.
#[test]
fn the_picture_is_the_one_that_was_looked_at() {
    assert_eq!(
        trace(EXAMPLE, 10, Some(3)).unwrap().to_svg().unwrap(),
        include_str!("../../../../docs/braid.svg")
    );
}

//! Numbers as people type them on the command line.

use std::fmt::Display;
use std::str::FromStr;

use slam_solver::{Card, Part, Position};

/// A parser for numbers from `least` to `most`.
pub(crate) fn within<T>(least: T, most: T) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + PartialOrd + Display + Copy,
{
    move |text| {
        let number = ungroup(text)?.parse().ok().filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| format!("expected a whole number from {least} to {most}"))
    }
}

pub(crate) fn card(text: &str) -> Result<Card, String> {
    in_some_deck(text).map(Card)
}

pub(crate) fn position(text: &str) -> Result<Position, String> {
    in_some_deck(text).map(Position)
}

/// The size of the deck is not known yet; the solver checks against that.
fn in_some_deck(text: &str) -> Result<u64, String> {
    ungroup(text)?.parse().map_err(|_| {
        let last = Part::One.cards() - 1;
        format!("expected a whole number below the deck size: 0 to {last} by default")
    })
}

/// Drops `_` and `,`. Commas must mark thousands, since `1,5` might mean one and a half.
fn ungroup(text: &str) -> Result<String, String> {
    let text = text.trim().replace('−', "-").replace('_', "");
    if text.split(',').skip(1).any(|group| group.len() != 3) {
        return Err("expected a whole number, with three digits after each comma".to_owned());
    }
    Ok(text.replace(',', ""))
}

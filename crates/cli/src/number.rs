//! Numbers as people type them on the command line.

use std::fmt::Display;
use std::time::Duration;

use slam_solver::{Card, Part, Position};
use slam_tutor::whole_number;

/// A parser for numbers from `least` to `most`.
pub(crate) fn within<T>(least: T, most: T) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: TryFrom<u64> + PartialOrd + Display + Copy,
{
    move |text| {
        let number = whole_number(text).and_then(|number| T::try_from(number).ok());
        let number = number.filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| expected(text, &format!("from {least} to {most}")))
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
    let last = Part::One.cards() - 1;
    whole_number(text)
        .ok_or_else(|| expected(text, &format!("below the deck size: 0 to {last} by default")))
}

pub(crate) fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected 0.001 to 1000000 seconds".to_owned())
}

/// Commas must mark thousands, since `1,5` might mean one and a half.
fn expected(text: &str, range: &str) -> String {
    let commas = if text.contains(',') { ", with three digits after each comma" } else { "" };
    format!("expected a whole number {range}{commas}")
}

//! The rows that a right program may print, along each route.

use itertools::{Itertools, iproduct};

use crate::Part;
use crate::model::fold::{Convention, Direction, Fold, Move, read};
use crate::model::power::{repeat, rows, used};
use crate::model::{Arithmetic, Edit, Map};

/// The right values of one part of one user's puzzle.
pub(super) struct Puzzle {
    pub(super) part: Part,
    pub(super) m: Arithmetic,
    pub(super) moves: Vec<Move>,
    pub(super) target: i64,
    pub(super) answer: i64,
    /// One shuffle, and all of them: each doing it, and undoing it.
    once: [Map; 2],
    all: [Map; 2],
}

/// A loop of a program, as the state after each round and the part of it that is printed.
#[derive(Clone)]
pub(super) struct Track {
    pub(super) route: Route,
    pub(super) view: View,
    pub(super) start: Map,
    pub(super) states: Vec<Map>,
    /// Whether programs often print this: both numbers as they are, or the target's position.
    pub(super) is_usual: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Route {
    Lines(Convention),
    /// The map of 1, 2, 4, ... shuffles.
    Doubling(Direction),
    /// Running totals of those, on the way to all the shuffles.
    Totals(Direction),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum View {
    Both,
    /// The map is written `a*x - b`.
    MinusB,
    /// The start of a list, `a + b` and `b`: of the cards in the deck, or going forward, of
    /// where each card is.
    TopCards,
    /// The card at this position of the deck.
    CardAt(i64),
    /// `b` of a constant map.
    Position,
    PositionFromOne,
    OnlyA,
    OnlyB,
}

impl View {
    /// The two numbers printed, or the one number twice.
    pub(super) fn of(self, m: Arithmetic, Map { a, b }: Map) -> [i64; 2] {
        let numbers = match self {
            Self::Both => [a, b],
            Self::MinusB => [a, -b],
            Self::TopCards => [a + b, b],
            Self::CardAt(position) => [m.apply(Map { a, b }, position); 2],
            Self::Position | Self::OnlyB => [b, b],
            Self::PositionFromOne => [b + 1, b + 1],
            Self::OnlyA => [a, a],
        };
        numbers.map(|number| m.natural(number))
    }

    pub(super) fn is_pair(self) -> bool {
        matches!(self, Self::Both | Self::MinusB | Self::TopCards)
    }

    /// Whether it shows only half of what the program holds.
    pub(super) fn is_half(self) -> bool {
        matches!(self, Self::OnlyA | Self::OnlyB)
    }
}

impl Track {
    pub(super) fn shows_the_top_card(&self) -> bool {
        self.route == Route::Lines(Convention::OffsetAndIncrement)
            && matches!(self.view, View::TopCards | View::OnlyB)
    }

    /// Whether its loop multiplies by inverses, which are as long as the deck's size.
    pub(super) fn divides(&self) -> bool {
        matches!(self.route, Route::Lines(it) if it.direction() == Direction::Undoes)
    }
}

impl Puzzle {
    pub(super) fn new(part: Part, moves: Vec<Move>, answer: i64) -> Self {
        let m = Arithmetic::exact(part.cards());
        let shuffle = Fold::new(m, Convention::Forward, &[]).over(&moves, Map::IDENTITY);
        let once = [shuffle, m.invert(shuffle)];
        let all = once.map(|map| repeat(m, map, part.times()));
        Self { part, m, moves, target: part.target().cast_signed(), answer, once, all }
    }

    pub(super) fn once(&self, direction: Direction) -> Map {
        self.once[usize::from(direction == Direction::Undoes)]
    }

    pub(super) fn all(&self, direction: Direction) -> Map {
        self.all[usize::from(direction == Direction::Undoes)]
    }

    /// `(A - 1)/(a - 1)`, where `A` is the multiplier of some number of shuffles.
    pub(super) fn series(&self, direction: Direction, multiplier: i64) -> i64 {
        self.m.mul(multiplier - 1, self.m.inverse(self.once(direction).a - 1))
    }

    /// The loops over the lines.
    pub(super) fn line_tracks(&self) -> Vec<Track> {
        self.line_tracks_of(self.m, &self.moves, &[], self.moves.len())
    }

    /// Their first `most` rounds in any program. The list always has the same routes and views.
    pub(super) fn line_tracks_of(
        &self,
        m: Arithmetic,
        moves: &[Move],
        edits: &[Edit],
        most: usize,
    ) -> Vec<Track> {
        let (moves, mut tracks) = (read(moves, edits), vec![]);
        for convention in Convention::ALL {
            let fold = Fold::new(m, convention, edits);
            let mut add = |start, views: &[View]| {
                let states = convention.order(moves.len()).take(most).scan(start, |map, index| {
                    *map = fold.step(*map, moves[index]);
                    Some(m.reduced(*map))
                });
                let (route, states) = (Route::Lines(convention), states.collect_vec());
                let track = |&view| {
                    let is_usual = matches!(view, View::Both | View::TopCards)
                        || (view, start) == (View::Position, Map::constant(self.target));
                    Track { route, view, start, states: states.clone(), is_usual }
                };
                tracks.extend(views.iter().map(track));
            };
            let mut views = vec![View::Both, View::MinusB, View::OnlyA, View::OnlyB];
            if matches!(convention, Convention::OffsetAndIncrement | Convention::Forward) {
                views.push(View::TopCards);
            }
            if convention == Convention::OffsetAndIncrement {
                views.extend([self.target, self.target + 1, -1].map(View::CardAt));
            }
            add(Map::IDENTITY, &views);
            if convention.joins_outside() {
                add(Map::constant(self.target), &[View::Position, View::PositionFromOne]);
                let again = self.m.apply(self.once(convention.direction()), self.target);
                for other in [again, 1, self.target - 1, self.target + 1] {
                    add(Map::constant(other), &[View::Position]);
                }
            }
        }
        tracks
    }

    /// The loops that repeat the map. Their rows are distinct, though a log may repeat one.
    pub(super) fn power_tracks(&self) -> Vec<Track> {
        let (m, times, cards) = (self.m, self.part.times(), self.part.cards());
        let mut tracks = vec![];
        for direction in [Direction::Does, Direction::Undoes].into_iter().filter(|_| times > 1) {
            let once = self.once(direction);
            let doubled = rows(once, 4 * times, |row| m.then(row, row));
            let mut loops = vec![(Route::Doubling(direction), doubled.clone())];
            // The other counts go on instead of undoing, and find Fermat's inverse.
            for count in [times, cards - 1 - times, cards - 2] {
                let totals = |rows: Vec<Map>, start| {
                    let mut total = start;
                    let join = |row| {
                        total = m.then(total, row);
                        total
                    };
                    (Route::Totals(direction), rows.into_iter().map(join).collect_vec())
                };
                let upwards = used(&doubled, count).collect_vec();
                let heads = (0..=count.ilog2()).rev().map(|bit| count >> bit);
                let by_halves = heads.clone().flat_map(|head| [head & !1, head]).skip(1).dedup();
                let repeated = |counts: Vec<u64>| {
                    let maps = counts.into_iter().map(|count| repeat(m, once, count));
                    (Route::Totals(direction), maps.collect())
                };
                loops.extend([
                    totals(upwards.clone(), Map::IDENTITY),
                    totals(upwards.iter().rev().copied().collect(), Map::IDENTITY),
                    totals(upwards, Map::constant(self.target)),
                    repeated(heads.collect()),
                    repeated(by_halves.collect()),
                ]);
            }
            let views = [View::Both, View::OnlyA, View::OnlyB];
            for ((route, states), view) in iproduct!(loops, views) {
                let is_usual = view == View::Both;
                tracks.push(Track { route, view, start: Map::IDENTITY, states, is_usual });
            }
        }
        tracks
    }
}

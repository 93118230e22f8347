//! The first stages: reading the lines, and folding them into one map.

use std::collections::BTreeMap;

use super::edit::{Misfolding, Misreading, WrongDivision};
use super::{Arithmetic, Edit, Map};
use crate::{Line, Technique};

/// A technique as a program understands it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub(crate) kind: Kind,
    pub(crate) does: Map,
    pub(crate) undoes: Map,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Stack,
    Cut,
    Deal,
}

impl Kind {
    pub(crate) const ALL: [Self; 3] = [Self::Stack, Self::Cut, Self::Deal];
}

impl Move {
    const NOTHING: Self = Self { kind: Kind::Cut, does: Map::IDENTITY, undoes: Map::IDENTITY };

    /// The moves of `lines`, or `None` if an increment is impossible on this deck.
    pub(crate) fn all(lines: &[Line], exact: Arithmetic) -> Option<Vec<Self>> {
        let read = |line: &Line| match line.technique {
            Technique::NewStack => Some(Self::stack(-1)),
            Technique::Cut(depth) => {
                let undoes = Map { a: 1, b: depth % exact.size };
                Some(Self { kind: Kind::Cut, does: Map { a: 1, b: -undoes.b }, undoes })
            }
            Technique::Increment(step) => {
                let does = Map { a: (step.get() % exact.size.cast_unsigned()).cast_signed(), b: 0 };
                let undoes = exact.invert(does);
                (undoes.a != 0).then_some(Self { kind: Kind::Deal, does, undoes })
            }
        };
        lines.iter().map(read).collect()
    }

    /// The `moves` of a program that has its own way to `invert` an increment.
    pub(crate) fn with_inverses(moves: &[Self], invert: impl Fn(i64) -> i64) -> Vec<Self> {
        let (mut moves, mut inverses) = (moves.to_vec(), BTreeMap::new());
        for deal in moves.iter_mut().filter(|it| it.kind == Kind::Deal) {
            deal.undoes.a = *inverses.entry(deal.does.a).or_insert_with(|| invert(deal.does.a));
        }
        moves
    }

    fn stack(b: i64) -> Self {
        Self { kind: Kind::Stack, does: Map { a: -1, b }, undoes: Map { a: -1, b } }
    }

    fn opposite(self) -> Self {
        Self { does: self.undoes, undoes: self.does, ..self }
    }

    /// What a program takes this move for, given which misreadings it `has`.
    fn misread(self, has: impl Fn(Misreading) -> bool) -> Self {
        match self.kind {
            Kind::Stack if has(Misreading::StackIgnored) => Self::NOTHING,
            Kind::Stack if has(Misreading::StackOffByOne) => Self::stack(0),
            Kind::Deal if has(Misreading::IncrementInverted) => self.opposite(),
            Kind::Cut => {
                let loses_its_sign = has(Misreading::CutSignLost) && self.undoes.b < 0;
                let parsed = if loses_its_sign { self.opposite() } else { self };
                if has(Misreading::CutDirection) { parsed.opposite() } else { parsed }
            }
            Kind::Stack | Kind::Deal => self,
        }
    }
}

/// The moves that a program with these edits makes of the right `moves`.
pub(crate) fn read(moves: &[Move], edits: &[Edit]) -> Vec<Move> {
    let has = |misreading| edits.contains(&Edit::Read(misreading));
    let mut moves = moves.to_vec();
    if has(Misreading::BlankLine) {
        moves.push(Move::stack(-1));
    }
    if let Some(first) = moves.first_mut().filter(|_| has(Misreading::FirstLineLost)) {
        *first = Move::NOTHING;
    }
    if let Some(last) = moves.last_mut().filter(|_| has(Misreading::LastLineLost)) {
        *last = Move::NOTHING;
    }
    for each in &mut moves {
        *each = each.misread(has);
    }
    if has(Misreading::ReversedOrder) {
        moves.reverse();
    }
    if has(Misreading::FromTheBottom) {
        moves.push(Move::stack(-1));
    }
    moves
}

/// Whether a map does the shuffle or undoes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Does,
    Undoes,
}

impl Direction {
    pub(crate) fn other(self) -> Self {
        if self == Self::Does { Self::Undoes } else { Self::Does }
    }
}

/// The right ways of going through the lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Convention {
    /// Downwards, holding the shuffle so far.
    Forward,
    /// Upwards, holding the inverse of the lines from here on.
    Backward,
    /// Downwards, holding the step between neighbours and the top card: the inverse so far.
    OffsetAndIncrement,
    /// Upwards, holding the shuffle from here on.
    ForwardFromTheEnd,
}

impl Convention {
    pub(crate) const ALL: [Self; 4] =
        [Self::Forward, Self::Backward, Self::OffsetAndIncrement, Self::ForwardFromTheEnd];

    pub(crate) fn direction(self) -> Direction {
        match self {
            Self::Forward | Self::ForwardFromTheEnd => Direction::Does,
            Self::Backward | Self::OffsetAndIncrement => Direction::Undoes,
        }
    }

    /// The indexes of `count` lines, in the order that they are gone through.
    pub(crate) fn order(self, count: usize) -> impl Iterator<Item = usize> {
        let upwards = matches!(self, Self::Backward | Self::ForwardFromTheEnd);
        (0..count).map(move |step| if upwards { count - 1 - step } else { step })
    }

    /// Whether a technique is done to the whole map, rather than put in for its `x`.
    pub(crate) fn joins_outside(self) -> bool {
        matches!(self, Self::Forward | Self::Backward)
    }

    /// The map of `next` that this convention joins on.
    fn map_of(self, next: Move) -> Map {
        if self.direction() == Direction::Does { next.does } else { next.undoes }
    }

    /// `map` with `next` joined on, as any two maps are.
    pub(crate) fn join(self, m: Arithmetic, map: Map, next: Move) -> Map {
        let technique = m.reduced(self.map_of(next));
        if self.joins_outside() { m.then(map, technique) } else { m.then(technique, map) }
    }

    /// Whether a program in this convention can make all the `edits`.
    pub(crate) fn admits(self, edits: &[Edit]) -> bool {
        edits.iter().all(|edit| match edit {
            Edit::Fold(Misfolding::IncrementSkipsB) => self.joins_outside(),
            Edit::Fold(_) => self == Self::OffsetAndIncrement,
            Edit::Division(WrongDivision::Plain) => self == Self::Backward,
            _ => true,
        })
    }
}

/// Ways of writing the same update. They differ by multiples of `n`, which an overflow makes matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spelling {
    /// A new stack is `(-a % n, (-b - 1) % n)`.
    Reduced,
    /// `(-a, -b - 1)`.
    Unreduced,
    /// `(-a, n - b - 1)`.
    FromTheSize,
    /// `((n - a) % n, (n - b - 1) % n)`, and a cut adds `n` too.
    PlusTheSize,
    /// Each technique is a map with numbers from 0 to `n - 1`, joined as any other.
    Joined,
}

impl Spelling {
    pub(crate) const ALL: [Self; 5] =
        [Self::Reduced, Self::Unreduced, Self::FromTheSize, Self::PlusTheSize, Self::Joined];
}

/// One program's loop over the lines.
#[derive(Clone, Copy)]
pub(crate) struct Fold<'a> {
    pub(crate) arithmetic: Arithmetic,
    pub(crate) convention: Convention,
    pub(crate) spelling: Spelling,
    pub(crate) edits: &'a [Edit],
}

impl<'a> Fold<'a> {
    pub(crate) fn new(arithmetic: Arithmetic, convention: Convention, edits: &'a [Edit]) -> Self {
        Self { arithmetic, convention, spelling: Spelling::Reduced, edits }
    }

    pub(crate) fn over(self, moves: &[Move], start: Map) -> Map {
        self.convention.order(moves.len()).fold(start, |map, index| self.step(map, moves[index]))
    }

    pub(crate) fn step(self, map: Map, next: Move) -> Map {
        let Self { arithmetic: m, convention, spelling, edits } = self;
        let has = |misfolding| edits.contains(&Edit::Fold(misfolding));
        let (Map { a, b }, technique) = (map, convention.map_of(next));
        let outside = convention.joins_outside();
        let padding = if spelling == Spelling::PlusTheSize { m.size } else { 0 };
        match next.kind {
            _ if spelling == Spelling::Joined => convention.join(m, map, next),
            Kind::Stack => {
                let reversed = technique.b - b;
                let new = match spelling {
                    Spelling::Unreduced => Map { a: -a, b: reversed },
                    Spelling::FromTheSize => Map { a: -a, b: m.size + reversed },
                    _ => Map { a: m.wrap(padding - a), b: m.wrap(padding + reversed) },
                };
                let increment = if has(Misfolding::StackUpdatesSwapped) { a } else { new.a };
                if outside { new } else { Map { a: new.a, b: m.wrap(b - technique.b * increment) } }
            }
            Kind::Cut if outside || has(Misfolding::CutNotScaled) => {
                Map { a, b: m.wrap(b + technique.b + padding) }
            }
            Kind::Cut => Map { a, b: m.apply(map, technique.b) },
            Kind::Deal if edits.contains(&Edit::Division(WrongDivision::Plain)) => {
                Map { a: a / next.does.a, b: b / next.does.a }
            }
            Kind::Deal if outside && !has(Misfolding::IncrementSkipsB) => m.then(map, technique),
            Kind::Deal => Map { a: m.mul(a, technique.a), b },
        }
    }
}

//! Finds the first pair of numbers in a log that is proved to be a wrong map.

use itertools::Itertools;

use super::fault::{Difference, Fault, Half};
use super::maps::{Gap, Maps};
use super::proof::{Bits, is_long, proves, weigh};
use crate::model::route::{Action, Stage};
use crate::model::{Edit, Map};

/// A wrong map is looked for among this many numbers after the last right one.
const WRONG_MAP_WITHIN: usize = 512;
/// For how many steps a wrong map is followed, to see whether the program carries on from it.
const STEPS_FOLLOWED: usize = 3;

/// What else is known of the log.
#[derive(Clone, Copy)]
pub(super) struct Context {
    /// Whether its rows, or a map, show that every line was done rightly.
    pub(super) is_through_the_lines: bool,
    /// The index of a wrong answer that it labels as such.
    pub(super) answer: Option<usize>,
}

/// The first pair of numbers that stands for a next map, and is proved wrong.
pub(super) fn wrong_map(maps: &Maps, context: Context) -> Option<Fault> {
    let Maps { log, routes, .. } = maps;
    let start = maps.furthest.map_or(0, |(_, at)| at + 1);
    let indexes = (start..log.len()).take(WRONG_MAP_WITHIN);
    let pairs = indexes.tuple_windows().flat_map(|(x, y)| [[x, y], [y, x]]);
    let is_long = |&at: &usize| is_long(routes.m, log.values[at]);
    let pairs = pairs.filter(|pair| pair.iter().any(is_long)).collect_vec();
    let mut proved = vec![];
    for gap in maps.gaps().filter(|_| !pairs.is_empty()) {
        let slips = routes.slips(Edit::suspects(routes.attempt.question), gap.step, gap.from);
        let mut suspects = pairs.iter().filter_map(|&at| Suspect::new(maps, &gap, at, pairs.len()));
        proved.extend(suspects.find_map(|suspect| suspect.prove(&slips, context)));
    }
    // Two steps may claim the same pair.
    let first = proved.into_iter().min_by_key(|proof| (proof.at, -proof.evidence));
    first.map(|proof| proof.fault)
}

/// Two numbers that stand where the result of a [`Gap`] might.
struct Suspect<'a> {
    maps: &'a Maps<'a>,
    gap: &'a Gap<'a>,
    /// The indexes of its `a` and its `b`.
    at: [usize; 2],
    theirs: Map,
    /// The first half that is not the right one.
    half: Half,
    /// How many pairs are looked at.
    tries: usize,
}

struct Proof {
    /// The index of the pair's later number.
    at: usize,
    evidence: Bits,
    fault: Fault,
}

impl<'a> Suspect<'a> {
    /// `None` if the numbers are right, here or on some other route.
    fn new(maps: &'a Maps, gap: &'a Gap, at: [usize; 2], tries: usize) -> Option<Self> {
        let [a, b] = at.map(|at| maps.log.values[at]);
        let theirs = Map { a, b };
        let half = Half::between(theirs, gap.to);
        let is_wrong = theirs != gap.to && !maps.is_right(half.of(theirs));
        is_wrong.then_some(Self { maps, gap, at, theirs, half, tries })
    }

    /// `slips` are the wrong maps that known mistakes make at this step.
    fn prove(&self, slips: &[(Edit, Map)], context: Context) -> Option<Proof> {
        let Context { is_through_the_lines, answer } = context;
        let (m, causes) = (self.maps.routes.m, self.causes(slips));
        let is_known = causes.iter().any(|edit| !edit.may_be_on_the_way());
        // With nothing right before them, any two numbers may lead on to a later one, as the rows of
        // Euclid's algorithm do.
        if !is_known && !is_through_the_lines {
            return None;
        }
        let wrong = self.half.of(self.theirs);
        let known = if is_known { weigh(m, wrong, self.tries * slips.len()) } else { 0 };
        let against = known + self.carried_on(answer);

        // Once the program is known to be wrong, a right half shows that this is its map.
        let evidence = against + self.right_half().map_or(0, |right| weigh(m, right, 1));
        let is_proved = proves(against) || (answer.is_some() && against > 0 && proves(evidence));
        is_proved.then(|| Proof { at: self.end(), evidence, fault: self.fault(&causes) })
    }

    /// The known mistakes that give the wrong number.
    fn causes(&self, slips: &[(Edit, Map)]) -> Vec<Edit> {
        let Self { gap, theirs, half, .. } = *self;
        let gives = |map: Map| match gap.step {
            // Nothing right comes before the first map, and then one number proves too little:
            // right programs also hold `-a`, which is just what a lost new stack makes.
            Action::Lines(..) => map == theirs,
            _ => Half::between(map, gap.to) == half && half.of(map) == half.of(theirs),
        };
        slips.iter().filter(|(_, map)| gives(*map)).map(|&(edit, _)| edit).dedup().collect()
    }

    /// The evidence that later numbers in the log are rightly computed from the pair.
    fn carried_on(&self, answer: Option<usize>) -> Bits {
        let (Maps { log, routes, .. }, Map { a, b }) = (self.maps, self.theirs);
        // Any loop of the power may start from any map, so a round must show that it is one.
        if self.right_half().is_none() && routes.stage(self.gap.to) == Stage::Round {
            return 0;
        }
        let (m, mut state, mut best) = (routes.m, self.theirs, 0);
        for &step in self.gap.rest.iter().take(STEPS_FOLLOWED) {
            state = step.after(m, state);
            let Some(later) = log.last(state.b).filter(|&at| at > self.end()) else { continue };
            // Right programs repeat and invert other spellings of `b`, and try out other counts.
            let tells = match step {
                _ if routes.is_a_power(self.theirs) => Some(later) == answer,
                Action::Ask(_) => true,
                _ => self.half == Half::A,
            };
            if tells && !self.maps.is_right(state.b) {
                let found = weigh(m, state.b, self.tries * (log.len() - self.end() - 1));
                best = best.max(found.min(weigh(m, a, 1)).min(weigh(m, b, 1)));
            }
        }
        best
    }

    /// The number of the pair that is right, if one is.
    fn right_half(&self) -> Option<i64> {
        let other = if self.half == Half::A { Half::B } else { Half::A };
        Some(other.of(self.theirs)).filter(|&value| value == other.of(self.gap.to))
    }

    fn end(&self) -> usize {
        self.at[0].max(self.at[1])
    }

    fn fault(&self, causes: &[Edit]) -> Fault {
        let Self { gap, at: [at_a, at_b], half, .. } = *self;
        Fault {
            difference: match (gap.step, half) {
                (Action::Lines(..), _) => Difference::Lines,
                (Action::Invert, _) => Difference::Inverse,
                (_, Half::A) => Difference::Power,
                (_, Half::B) => Difference::Offset,
            },
            at: if half == Half::A { at_a } else { at_b },
            working: Some((gap.step, gap.from, half)),
            causes: causes.iter().map(|&edit| vec![edit]).collect(),
        }
    }
}

//! Random inputs, shaped like real ones.

use std::num::NonZeroU64;

use num_integer::gcd;

use crate::{Error, Line, Part, Technique};

/// An endless random shuffle that is valid for a deck of `cards` cards. A real input is 100 lines.
///
/// As in real inputs, no technique comes twice in a row, a sixth of the lines are new stacks,
/// increments are 2 to 75 and cuts are within ±9999. On a smaller deck the numbers stay below its
/// size where they can, so that programs which do not wrap round can read them.
///
/// The same arguments give the same lines on every platform and in every release.
///
/// ```
/// let lines: Vec<_> = slam_solver::generate(10, 7)?.take(100).collect();
/// assert!(slam_solver::Shuffle::new(&lines, 10).is_ok());
/// # Ok::<(), slam_solver::Error>(())
/// ```
///
/// # Errors
///
/// If `cards` is 0.
pub fn generate(cards: u64, seed: u64) -> Result<impl Iterator<Item = Line>, Error> {
    let last = cards.checked_sub(1).ok_or(Error::NoCards)?;
    let deepest = last.min(9999);
    // Empty only below three cards: `last` shares no factor with the size, and no 64-bit size is a
    // multiple of every prime up to 75.
    let steps = (2..=last.min(75)).filter(|&step| gcd(step, cards) == 1);
    let steps: Vec<_> = steps.filter_map(NonZeroU64::new).collect();

    let mut random = SplitMix64(seed);
    let mut previous = None;
    Ok((1..=usize::MAX).map(move |number| {
        let kinds = WEIGHTED.into_iter().filter(|&kind| Some(kind) != previous);
        previous = random.choose(&kinds.collect::<Vec<_>>());
        let technique = match previous {
            Some(Kind::Increment) => {
                Technique::Increment(random.choose(&steps).unwrap_or(NonZeroU64::MIN))
            }
            Some(Kind::Cut) => {
                let depth = random.below(deepest).map_or(0, |depth| depth.cast_signed() + 1);
                Technique::Cut(if random.below(2) == Some(0) { depth } else { -depth })
            }
            _ => Technique::NewStack,
        };
        Line::new(number, technique)
    }))
}

/// The input that comes with the project: 100 lines from the seed 2019.
#[must_use]
pub fn sample() -> Vec<Line> {
    generate(Part::One.cards(), 2019).into_iter().flatten().take(100).collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    NewStack,
    Cut,
    Increment,
}

/// With repeats ruled out, these weights give 17%, 42% and 42%.
const WEIGHTED: [Kind; 9] = {
    use Kind::{Cut, Increment, NewStack};
    [NewStack, Cut, Cut, Cut, Cut, Increment, Increment, Increment, Increment]
};

/// The generator of that name. It is spelled out so that no library update can change its output.
struct SplitMix64(u64);

impl SplitMix64 {
    /// A number below `bound`, if there is one.
    fn below(&mut self, bound: u64) -> Option<u64> {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        (z ^ (z >> 31)).checked_rem(bound)
    }

    fn choose<T: Copy>(&mut self, options: &[T]) -> Option<T> {
        let index = self.below(options.len() as u64)?;
        options.get(usize::try_from(index).ok()?).copied()
    }
}

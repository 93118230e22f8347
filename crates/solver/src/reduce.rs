//! From `a*x + b` back to techniques.

use std::num::NonZeroU64;

use crate::{Line, Shuffle, Technique};

impl Shuffle {
    /// One or two techniques that do the same as this shuffle. Changing nothing is `cut 0`.
    ///
    /// ```
    /// let shuffle = slam_solver::Shuffle::parse("cut 1\ndeal with increment 3\ncut 1", 10)?;
    /// let reduced: Vec<_> = shuffle.reduce().iter().map(|line| line.technique.to_string()).collect();
    /// assert_eq!(reduced, ["deal with increment 3", "cut 4"]);
    /// # Ok::<(), slam_solver::Error>(())
    /// ```
    #[must_use]
    pub fn reduce(self) -> Vec<Line> {
        let (a, b, cards) = (self.multiplier(), self.offset(), self.cards());

        // One technique supplies `a`, and a cut adds what is then missing from `b`.
        let (deal, missing) = match NonZeroU64::new(a) {
            None | Some(NonZeroU64::MIN) => (None, b),
            Some(_) if a == cards - 1 => (Some(Technique::NewStack), (b + 1) % cards),
            Some(step) => (Some(Technique::Increment(step)), b),
        };
        // Cut from the nearer end: half of any deck fits an `i64`.
        let depth = if missing <= cards / 2 {
            -missing.cast_signed()
        } else {
            (cards - missing).cast_signed()
        };
        let cut = (depth != 0 || deal.is_none()).then_some(Technique::Cut(depth));

        let techniques = deal.into_iter().chain(cut);
        (1..).zip(techniques).map(|(number, technique)| Line::new(number, technique)).collect()
    }
}

//! The step that works the formula of most write-ups, for those who copied it.

use num_integer::gcd;

use super::{equation, inverse};
use crate::blocks::say;
use crate::{Block, Shuffle};

pub(super) fn formula(once: Shuffle, times: u64) -> Vec<Block> {
    let (n, a, b, all) = (once.cards(), once.multiplier(), once.offset(), once.repeat(times));
    let mut blocks = vec![
        say!(
            "The answer does not need this step, but many solutions get `A` and `B` from a formula. \
             Call the number of shuffles `K`. Put `a*y + b` into itself `K` times, and `y` is \
             multiplied by `a` each time, so `A = a^K`. Each shuffle also adds a `b`, which every later \
             one multiplies by `a`. So `B = b*S`, where `S = 1 + a + a^2 + ...`, with `K` terms."
        ),
        say!(
            "A sum like `S` is called a geometric series. `a*S` has nearly the same terms, so in \
             `a*S - S` they all cancel but `a^K - 1`. That gives `S = (A - 1)/(a - 1)`, and the \
             formula `B = b*(A - 1)/(a - 1)`. A copy with `1 - A` and `1 - a` comes to the same."
        ),
    ];
    let less_one = a.saturating_sub(1);
    let Some(undo) = inverse(less_one, n) else {
        let why = match less_one {
            0 => "nothing turns 0 into 1".to_owned(),
            _ => format!("it shares the factor {} with `n`", gcd(less_one, n)),
        };
        blocks.push(say!(
            "To divide on a clock is to multiply by a modular inverse. But here `a - 1 = {less_one}` \
             has none, because {why}. So the formula fails on this input, where doubling does not."
        ));
        return blocks;
    };
    let (power, offset) = (all.multiplier(), all.offset());
    blocks.extend([
        say!(
            "To divide on a clock is to multiply by a modular inverse. On a deck whose size is \
             prime, as in the puzzle, the inverse of `a - 1` is `(a - 1)^(n - 2)`, by Fermat's \
             little theorem, which the lesson `any-input` explains. The extended Euclidean algorithm \
             finds it on other decks too. Here it is {undo}, since that turns `a - 1` into 1:"
        ),
        equation(format!("{less_one} * {undo}"), once, 1),
        say!(
            "The power is `A = {power}`, as in step 3. Now multiply `b`, `A - 1` and that inverse:"
        ),
        equation(format!("{b} * {} * {undo}", power - 1), once, offset),
        say!("That is the same `B` that doubling gave."),
    ]);
    blocks
}

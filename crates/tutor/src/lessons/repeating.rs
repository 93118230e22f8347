//! The lessons that get from one shuffle to very many.

use itertools::Itertools;

use super::Input::{Generated, Short};
use super::example::{CARD, CARDS, Example, LINES};
use super::{Case, FIVE_LINES, HUGE, Hint, Input, Lesson, case, hint, once};
use crate::blocks::{counted, say};
use crate::explain::{applied, doubling, equation};
use crate::{Block, Card, Error, Part, Position, Question, Scene, Shuffle};

/// A case of part 2 for each count of shuffles.
fn counts(cards: u64, counts: &[u64], input: Input) -> Result<Vec<Case>, Error> {
    let question = |times| Question { cards, times, ..once(Part::Two) };
    counts.iter().map(|&times| case(question(times), &counted(times, "shuffle"), input)).collect()
}

/// The sum for where `map` sends `x`.
fn sent(map: Shuffle, x: u64) -> Result<Block, Error> {
    Ok(applied(map, x, map.position_of(Card(x))?.0))
}

pub(super) fn one_map() -> Result<Lesson, Error> {
    let task = say!(
        "No cycle will come: a real input takes at least {} shuffles to bring the deck back, so \
         look closely at one shuffle instead. Find the cards at positions 0, 1, 2 and 3. Then \
         change your program so that it goes through the lines only for positions 0 and 1, and \
         works out any target from those two cards.",
        HUGE / 2
    );
    let at = |target| {
        case(Question { target, ..once(Part::Two) }, &format!("position {target}"), Generated(4))
    };
    let first = say!(
        "Subtract each of the four cards from the next, and add the deck size if that is \
         negative. What do you see? Which card would you expect at position 4, or at 2020?"
    );
    let example = Example::new(LINES)?;
    let undo = example.once.inverse();
    let (step, top) = (undo.multiplier(), undo.offset());
    let worked = vec![
        example.decks(),
        say!(
            "In every row, each card is the same step on from the one before, wrapping round at \
             {CARDS}. The last row starts at {top} and goes in steps of {step}, so positions 1, 2 \
             and 9 hold:"
        ),
        sent(undo, 1)?,
        sent(undo, 2)?,
        sent(undo, 9)?,
    ];
    let rule = say!(
        "Let `b` be the card at position 0, and `a` the card at position 1 less `b`, mod `n`. \
         After one shuffle, position `y` holds card `(a*y + b) mod n`. We call that a map: two \
         numbers that stand for the whole input. It works because the techniques only add and \
         multiply, which keeps even steps even."
    );
    Ok(Lesson {
        name: "one-map",
        part: Part::Two,
        start_here_if: "it never ends, or I find no cycle",
        task,
        cases: (0..4).map(at).try_collect()?,
        hints: vec![
            hint([first]),
            Hint { blocks: worked, scenes: vec![Scene::even_steps(&example.trace, CARD)?] },
            hint([rule]),
        ],
    })
}

pub(super) fn repeat() -> Result<Lesson, Error> {
    let task = say!(
        "Now shuffle any number of times. A plain loop over your map `a*y + b` passes these \
         cases, so keep one to check against. Then find a way that takes about 10 rounds for 1000 \
         shuffles."
    );
    let first = say!(
        "Two shuffles are only a longer input, so they too have a top card and an even step. Can \
         you get those two numbers from the two for one shuffle? What would the same trick give \
         if you used it again?"
    );
    let shuffle = Example::new(LINES)?.once;
    let (undo, twice, all) = (shuffle.inverse(), shuffle.inverse().repeat(2), 13);
    let (a, b) = (undo.multiplier(), undo.offset());
    let mut doubled = vec![say!(
        "On {CARDS} cards, say that one shuffle has the map `{a}*y + {b}`. For two, put it into \
         itself: `{a}*({a}*y + {b}) + {b}`. Multiplied out, its two numbers are:"
    )];
    doubled.extend(doubling::twice(undo));
    doubled.push(say!(
        "So two shuffles are the one map `{}*y + {}`. For position 5, it gives in one step what \
         the first map gives in two:",
        twice.multiplier(),
        twice.offset()
    ));
    doubled.extend([sent(undo, 5)?, sent(undo, undo.position_of(Card(5))?.0)?, sent(twice, 5)?]);

    let mut table = doubling::table(undo, all);
    table.keep_columns(4);
    let mut joined = vec![
        say!("Double again for 4 shuffles, and again for 8. Then {all} is `1 + 4 + 8`:"),
        Block::Table(table),
        say!("To find the card at position 5, send 5 through those three maps in turn:"),
    ];
    for count in doubling::counts(all).filter(|count| all & count != 0) {
        joined.push(sent(undo.repeat(count), shuffle.repeat(all % count).card_at(Position(5))?.0)?);
    }
    let rule = say!(
        "Start with `y` as the target. While the count is above 0: if it is odd, set `y` to \
         `a*y + b`; then set `b` to `a*b + b`, and only after that `a` to `a*a`; then halve the \
         count, rounding down. Take `y`, `b` and `a` mod `n` each time. At the end, `y` is the card."
    );
    let scenes = Scene::two_as_one(shuffle, CARD)?;
    Ok(Lesson {
        name: "repeat",
        part: Part::Two,
        start_here_if: "I have a formula for one shuffle, but not for many",
        task,
        cases: counts(Part::One.cards(), &[2, 3, 4, 5, 6, 13, 1000], Short(FIVE_LINES))?,
        hints: vec![hint([first]), Hint { blocks: doubled, scenes }, hint(joined), hint([rule])],
    })
}

pub(super) fn full_size() -> Result<Lesson, Error> {
    let task = say!(
        "Run the same program on the real deck, with more and more shuffles. Nothing is new but \
         the size of the numbers. Once it passes, run it on your own input with the last case's \
         numbers: that is part 2."
    );
    let first = say!(
        "A position now has 15 digits. How many can the product of two have, before you take its \
         remainder? How many does your type of number hold? And does the count still fit in 32 \
         bits?"
    );
    let (ten, nine) =
        (Example::new("deal with increment 10")?, Example::new("deal with increment 9")?);
    let times_nine = |count| Ok::<_, Error>(nine.once.position_of(Card(count))?.0);
    let overflowed = [
        say!("Picture a machine that keeps only two digits. On {CARDS} cards, it should find:"),
        equation("10 * 10", ten.once, ten.once.repeat(2).multiplier()),
        say!(
            "But the product 100 is cut to 00 before the remainder is taken, with no warning. \
             Moving the 00 to a wider machine afterwards is too late."
        ),
    ];
    let (two, four) = (times_nine(2)?, times_nine(4)?);
    let by_adding = [
        say!(
            "That machine can still multiply, if it only adds. For 6 nines, double 9 to get 2 \
             nines, double again for 4, and add those two. No sum reaches twice the deck size:"
        ),
        equation("9 + 9", nine.once, two),
        equation(format!("{two} + {two}"), nine.once, four),
        equation(format!("{two} + {four}"), nine.once, times_nine(6)?),
    ];
    let rule = say!(
        "Products need 94 bits. Convert both factors to 128-bit or big integers (`BigInt` in \
         JavaScript) before every multiplication, those that undo an increment too. If you have \
         neither, multiply by adding and doubling, in the loop that repeats a map. Keep the count \
         in 64 bits, and halve it by dividing: JavaScript's `>>` and `&` cut a plain number to 32."
    );
    Ok(Lesson {
        name: "full-size",
        part: Part::Two,
        start_here_if: "it overflows, or only small decks come out right",
        task,
        cases: counts(HUGE, &[1, 1000, (1 << 32) + 5, Part::Two.times()], Generated(5))?,
        hints: vec![hint([first]), hint(overflowed), hint(by_adding), hint([rule])],
    })
}

pub(super) fn any_input() -> Result<Lesson, Error> {
    let task = say!(
        "Many solutions copy a formula with a fraction and a power of `n - 2` in it. It is right \
         for every real input, and wrong for some of these cases. Find out why it works, and then \
         make your program pass them too."
    );
    let on = |cards, times| Question { cards, times, ..once(Part::Two) };
    let cases = vec![
        case(on(10_007, 1000), "cuts alone", Short("cut 3; cut -10"))?,
        case(on(10_000, 1), "a deck that is not prime", Short("deal with increment 7"))?,
        case(on(10_000, 13), "the same deck, repeated", Short(FIVE_LINES))?,
        case(on(10_007, 0), "no shuffles", Short(FIVE_LINES))?,
    ];
    let first = say!(
        "Write out three shuffles on paper, in letters, and multiply out the brackets. What \
         pattern do the added terms make? And when the copied formula divides, what must it never \
         divide by?"
    );
    let undo = Example::new(LINES)?.once.inverse();
    let (a, b, thrice) = (undo.multiplier(), undo.offset(), undo.repeat(3));
    let sum = 1 + a + a * a;
    let series = [
        say!(
            "On {CARDS} cards, three rounds of `{a}*y + {b}` multiply `y` by {a} three times. The \
             first {b} is multiplied twice, the second once, and the last not at all:"
        ),
        equation(format!("{b} * {a} * {a} + {b} * {a} + {b}"), undo, thrice.offset()),
        say!(
            "That is {b} times `1 + {a} + {a}*{a}`, or {sum}. Take this sum from {a} times itself, \
             and all cancels but `{a}*{a}*{a} - 1`. So it is also that, divided by `{a} - 1`."
        ),
    ];
    let three = Example::new("deal with increment 3")?;
    let even = Shuffle::new(&three.lines, 10)?;
    let threes = |deck: Shuffle| {
        let count = deck.cards() - 1;
        equation((0..count).map(|_| 3).join(" * "), deck, deck.repeat(count).multiplier())
    };
    let fermat = [
        three.decks(),
        say!(
            "Multiplying by 3 only reorders the numbers 1 to 10. Their product gains ten 3s, yet \
             stays the same. So ten 3s make 1, and nine of them are the inverse of 3:"
        ),
        threes(three.once),
        say!("On 10 cards that product wraps round to 0, and proves nothing. Nine 3s are not 1:"),
        threes(even),
    ];
    let rule = say!(
        "`K` shuffles are `A*y + B`, with `A = a^K` and `B = b*(A - 1)/(a - 1)`. To divide is to \
         multiply by the inverse, and on a prime deck the inverse of `x` is `x^(n - 2)`: Fermat's \
         little theorem. That fails if `a` is 1, as with cuts alone, or if `n` is not prime, when \
         `a - 1` may have no inverse at all. Doubling never divides. With it, and inverses found \
         by laps or by Euclid's algorithm, no case is special."
    );
    Ok(Lesson {
        name: "any-input",
        part: Part::Two,
        start_here_if: "it works, but I don't know why",
        task,
        cases,
        hints: vec![hint([first]), hint(series), hint(fermat), hint([rule])],
    })
}

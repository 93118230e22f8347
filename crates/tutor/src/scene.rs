//! The ideas of both parts, acted out with a small deck.

use crate::blocks::{counted, say};
use crate::explain::{LESSONS, applied, doubling, equation};
use crate::{Block, Card, Error, Line, Position, Shuffle, Trace};

/// A small deck going through some steps, for a front end to draw.
///
/// ```
/// use slam_tutor::{Card, Scene};
///
/// let lines = slam_tutor::parse("cut 1\ndeal with increment 2")?;
/// let [once, repeated, undone] = Scene::all(&lines, 5, 3, Card(0))?;
/// assert_eq!(once.frames[1].deck, [1, 2, 3, 4, 0].map(Card));
/// assert_eq!(repeated.frames[3].deck, undone.frames[1].deck);
/// assert_eq!(undone.frames[2].deck, [0, 1, 2, 3, 4].map(Card));
/// # Ok::<(), slam_tutor::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    /// A heading of a few words.
    pub title: &'static str,
    /// The deck at the start, and after each step.
    pub frames: Vec<Frame>,
    /// What the picture shows, and what happens to the followed card.
    pub caption: Vec<Block>,
    /// The card to follow.
    pub card: Card,
    /// The step from each card of the last deck to the next, if the scene is about that.
    pub even_step: Option<u64>,
}

/// How things stand after one step of a [`Scene`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// What was just done, in a few words.
    pub step: String,
    /// All that was done so far.
    pub shuffle: Shuffle,
    /// The cards from the top down.
    pub deck: Vec<Card>,
    /// What to write beside the deck.
    pub note: String,
}

/// Makes a frame's note from its shuffle and the followed card's position.
type Note = fn(Shuffle, Position) -> String;

const MAP: Note = |map, _| format!("{}*y + {}", map.inverse().multiplier(), map.inverse().offset());
const POSITION: Note = |_, position| format!("at {position}");
const STEP: Note = |map, _| format!("steps of {}", map.inverse().multiplier());

impl Scene {
    /// One shuffle line by line, `times` shuffles, and undoing those, each following `card`.
    ///
    /// # Errors
    ///
    /// As for [`Trace::new`] and [`Trace::to_svg`].
    pub fn all(lines: &[Line], cards: u64, times: u8, card: Card) -> Result<[Self; 3], Error> {
        let trace = Trace::new(lines, cards, Some(card))?;
        trace.check_drawable()?;
        let (once, times) = (Shuffle::new(lines, cards)?, u64::from(times));
        let mut first = Self::new("One shuffle", by_line(&trace)?, card, MAP)?;
        first.caption.push(say!(
            "Beside each deck is the map so far: position `y` holds card `a*y + b`, wrapped round \
             the deck. As from the lesson `one-map` on, `b` is the top card, and `a` is the step \
             from each card to the next."
        ));
        first.caption.extend(outcome(once, 1, card)?);

        let mut repeated = Self::by_shuffle("Repeating it", once, 1..=times, card, MAP)?;
        repeated.caption.push(say!(
            "Each step is the whole shuffle, and gives again one map. At a million steps a second, \
             part 2 would take three years. Doubling needs only 47 rounds, as the lesson `repeat` shows."
        ));
        repeated.caption.extend(outcome(once, times, card)?);
        Ok([first, repeated, Self::undone(once, times, card)?])
    }

    /// `times` shuffles in a few steps, each a shuffle that was doubled some number of times.
    ///
    /// # Errors
    ///
    /// As for [`Scene::all`].
    pub fn by_doubling(lines: &[Line], cards: u64, times: u8, card: Card) -> Result<Self, Error> {
        Trace::new(lines, cards, Some(card))?.check_drawable()?;
        let (once, times) = (Shuffle::new(lines, cards)?, u64::from(times));
        let used = doubling::counts(times).filter(|count| times & count != 0);
        let totals = used.map(|count| times % count + count);
        let mut scene = Self::by_shuffle("Doubling it", once, totals, card, MAP)?;
        scene.caption.push(say!("Two shuffles are one map, with `a*a` and `a*b + b`:"));
        scene.caption.extend(doubling::twice(once.inverse()));
        if times > 1 {
            let rows = Block::Table(doubling::table(once.inverse(), times, LESSONS));
            scene.caption.extend([
                say!("Double again and again, and use the rows that add up to {times}:"),
                rows,
                say!("{}", doubling::running_total(LESSONS)),
            ]);
        }
        Ok(scene)
    }

    /// Two shuffles in turn, and the same as one step.
    pub(crate) fn two_as_one(once: Shuffle, card: Card) -> Result<Vec<Self>, Error> {
        Ok(vec![
            Self::by_shuffle("Two shuffles", once, [1, 2], card, MAP)?,
            Self::by_shuffle("The same in one step", once, [2], card, MAP)?,
        ])
    }

    pub(crate) fn followed(trace: &Trace, card: Card) -> Result<Self, Error> {
        Self::new("One card, followed", by_line(trace)?, card, POSITION)
    }

    pub(crate) fn traced_back(trace: &Trace, card: Card) -> Result<Self, Error> {
        let (mut steps, mut step) = (vec![], "after the shuffle".to_owned());
        for (done, shuffle) in by_line(trace)?.into_iter().rev() {
            steps.push((std::mem::replace(&mut step, format!("undo {done}")), shuffle));
        }
        Self::new("One card, traced back", steps, card, POSITION)
    }

    pub(crate) fn equal_steps(trace: &Trace, card: Card) -> Result<Self, Error> {
        let scene = Self::new("Equal steps", by_line(trace)?, card, STEP)?;
        let even_step = scene.frames.last().map(|last| last.shuffle.inverse().multiplier());
        Ok(Self { even_step, ..scene })
    }

    fn undone(once: Shuffle, times: u64, card: Card) -> Result<Self, Error> {
        let (all, none) = (once.repeat(times), once.repeat(0));
        let (undo, position) = (all.inverse(), all.position_of(card)?);
        let (c, d, a, b) = (all.multiplier(), all.offset(), undo.multiplier(), undo.offset());
        let steps = [
            (START.to_owned(), none),
            (counted(times, "shuffle"), all),
            (format!("undo with {a}*y + {b}"), none),
        ];
        let caption = vec![
            say!(
                "Part 2 asks which card ends up at a given position. In factory order, a card's number \
                 is its position. So undo the shuffles: where that card began is its number."
            ),
            say!(
                "Following a card forward gives the opposite of the lessons' map: here card `x` goes \
                 to position `y = {c}*x + {d}`. To undo that, take \
                 away {d}, and multiply by {a}, the number that turns {c} into 1. That is \
                 `{a}*y + {b}`, the lessons' map for {}:",
                counted(times, "shuffle")
            ),
            equation(format!("{c} * {a}"), all, none.multiplier()),
            equation(format!("-{d} * {a}"), all, b),
            say!("Position {position} holds card {card}:"),
            applied(undo, position.0, card.0),
        ];
        Ok(Self { caption, ..Self::new("Undoing it", steps, card, POSITION)? })
    }

    /// Factory order, and the deck after each of these `totals` of shuffles.
    fn by_shuffle(
        title: &'static str,
        once: Shuffle,
        totals: impl IntoIterator<Item = u64>,
        card: Card,
        note: Note,
    ) -> Result<Self, Error> {
        let (mut steps, mut done) = (vec![(START.to_owned(), once.repeat(0))], 0);
        for total in totals {
            let step = match total - done {
                1 => format!("shuffle {total}"),
                count => format!("{count} shuffles as one"),
            };
            steps.push((step, once.repeat(total)));
            done = total;
        }
        Self::new(title, steps, card, note)
    }

    fn new(
        title: &'static str,
        steps: impl IntoIterator<Item = (String, Shuffle)>,
        card: Card,
        note: Note,
    ) -> Result<Self, Error> {
        let mut frames = vec![];
        for (step, shuffle) in steps {
            let deck = shuffle.window(Position(0), None)?.collect();
            frames.push(Frame {
                step,
                shuffle,
                deck,
                note: note(shuffle, shuffle.position_of(card)?),
            });
        }
        Ok(Self { title, frames, caption: vec![], card, even_step: None })
    }
}

const START: &str = "factory order";

/// Factory order, and the shuffle up to each line.
fn by_line(trace: &Trace) -> Result<Vec<(String, Shuffle)>, Error> {
    let steps = trace.rows().iter().map(|row| (row.line.technique.to_string(), row.shuffle));
    Ok([(START.to_owned(), Shuffle::new(&[], trace.cards())?)].into_iter().chain(steps).collect())
}

fn outcome(once: Shuffle, times: u64, card: Card) -> Result<[Block; 2], Error> {
    let (all, count) = (once.repeat(times), counted(times, "shuffle"));
    let position = all.position_of(card)?;
    Ok([
        say!("After {count}, position {position} holds card {card}:"),
        applied(all.inverse(), position.0, card.0),
    ])
}

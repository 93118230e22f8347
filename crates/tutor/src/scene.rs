//! The ideas of both parts, acted out with a small deck.

use crate::blocks::{counted, say};
use crate::explain::applied;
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
#[non_exhaustive]
pub struct Scene {
    /// A heading of a few words.
    pub title: &'static str,
    /// Factory order, and then the deck after each step.
    pub frames: Vec<Frame>,
    /// What the picture shows, and what happens to the followed card.
    pub caption: Vec<Block>,
}

/// How things stand after one step of a [`Scene`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Frame {
    /// What was just done, in a few words.
    pub step: String,
    /// All that was done so far.
    pub shuffle: Shuffle,
    /// The cards from the top down.
    pub deck: Vec<Card>,
}

impl Scene {
    /// One shuffle line by line, `times` shuffles, and undoing those, each following `card`.
    ///
    /// # Errors
    ///
    /// As for [`Trace::new`] and [`Trace::to_svg`].
    pub fn all(lines: &[Line], cards: u64, times: u8, card: Card) -> Result<[Self; 3], Error> {
        let trace = Trace::new(lines, cards, Some(card))?;
        trace.check_drawable()?;
        let once = Shuffle::new(lines, cards)?;
        let times = u64::from(times);
        Ok([one(&trace, once, card)?, repeated(once, times, card)?, undone(once, times, card)?])
    }
}

fn one(trace: &Trace, once: Shuffle, card: Card) -> Result<Scene, Error> {
    let steps = trace.rows().iter().map(|row| (row.line.technique.to_string(), row.shuffle));
    let position = once.position_of(card)?;
    let caption = vec![
        say!(
            "Beside each deck is the map so far: the card that began at position `x` is now at \
             `a*x + b`, wrapped round the deck. The top position is 0."
        ),
        say!("Card {card} ends up at position {position}:"),
        applied(once, card.0, position.0),
    ];
    Ok(Scene { title: "One shuffle", frames: frames(once, steps)?, caption })
}

fn repeated(once: Shuffle, times: u64, card: Card) -> Result<Scene, Error> {
    let steps = (1..=times).map(|count| (format!("shuffle {count}"), once.repeat(count)));
    let all = once.repeat(times);
    let position = all.position_of(card)?;
    let caption = vec![
        say!(
            "Each step is the whole shuffle, and any number of them is again one `a*x + b`. So \
             two can be taken as one, then four, then eight: part 2 needs only 46 such doublings."
        ),
        say!("After {}, card {card} is at position {position}:", counted(times, "shuffle")),
        applied(all, card.0, position.0),
    ];
    Ok(Scene { title: "Repeating it", frames: frames(once, steps)?, caption })
}

fn undone(once: Shuffle, times: u64, card: Card) -> Result<Scene, Error> {
    let all = once.repeat(times);
    let (undo, position) = (all.inverse(), all.position_of(card)?);
    let map = format!("{}*y + {}", undo.multiplier(), undo.offset());
    let steps = [(counted(times, "shuffle"), all), (format!("undo with {map}"), all.then(undo)?)];
    let caption = vec![
        say!(
            "Part 2 asks which card is at a position. The inverse map, here `{map}`, sends \
             each position `y` back to where its card began, and that is the card's number."
        ),
        say!("Position {position} holds card {card}:"),
        applied(undo, position.0, card.0),
    ];
    Ok(Scene { title: "Undoing it", frames: frames(once, steps)?, caption })
}

/// Factory order on the deck of `once`, and then the `steps`.
fn frames(
    once: Shuffle,
    steps: impl IntoIterator<Item = (String, Shuffle)>,
) -> Result<Vec<Frame>, Error> {
    let mut frames = vec![];
    for (step, shuffle) in [("factory order".to_owned(), once.repeat(0))].into_iter().chain(steps) {
        frames.push(Frame { step, shuffle, deck: shuffle.window(Position(0), None)?.collect() });
    }
    Ok(frames)
}

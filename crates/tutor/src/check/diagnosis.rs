//! All that can be said of a wrong result.

use super::allowed::TINY_DECK;
use super::search::smallest_sets;
use crate::blocks::say;
use crate::model::Edit;
use crate::model::words::describe_all;
use crate::numeral::Form;
use crate::reading::{Number, Value};
use crate::{Block, Line, Mistake, Part, Question};

#[derive(Default)]
pub(crate) struct Diagnosis {
    pub(crate) blocks: Vec<Block>,
    /// The smallest sets of known mistakes that give it.
    pub(crate) mistakes: Vec<Vec<Mistake>>,
    pub(crate) may_be_the_other_parts: bool,
    pub(super) is_the_other_parts: bool,
    /// Whether the blocks give a cause.
    pub(super) is_explained: bool,
}

impl Diagnosis {
    pub(crate) fn new(lines: &[Line], question: Question, value: Value, right: u64) -> Self {
        let Some(number) = value.number() else {
            let blocks = vec![say!(
                "That is not a number. The usual causes are a missing `return`, a number left as text, a \
                 blank last line, an index outside a list, and a power that outgrew a double."
            )];
            return Self { blocks, ..Self::default() };
        };
        if number.is_rounded_from(right) {
            let mut blocks = Vec::from_iter(remark_on_its_form(number));
            blocks.push(say!("It is what the right answer rounds to, with that many digits."));
            return Self { blocks, is_explained: true, ..Self::default() };
        }
        // The right answer with a fraction after it needs no other explanation.
        let is_near = number.unsigned == Some(right);
        let sets = if is_near { vec![] } else { smallest_sets(lines, question, number) };
        let mistakes = describe_all(&sets, question, lines.len(), None);

        let mut blocks = vec![];
        let may_be_part_one = question == Part::Two.into() && number.fits_part_one();
        if may_be_part_one {
            blocks.push(say!(
                "Is this part 1? The number is small enough for its deck. What follows takes it \
                 for an answer to part 2."
            ));
        }
        let side = if value.compared_with(right).is_gt() { "too high" } else { "too low" };
        blocks.extend(remarks(question, number, side));
        if mistakes.is_empty() {
            blocks.push(say!("It is {side}, and no known mistake explains that number."));
        } else {
            blocks.extend(matches(&mistakes, question));
        }
        let is_the_other_parts = sets.contains(&vec![Edit::WrongPart]);
        Self {
            blocks,
            is_explained: !mistakes.is_empty(),
            mistakes,
            may_be_the_other_parts: may_be_part_one || is_the_other_parts,
            is_the_other_parts,
        }
    }
}

/// The words for the `sets` of mistakes that give a number, which are all of one size.
fn matches(sets: &[Vec<Mistake>], question: Question) -> Vec<Block> {
    let causes = match (sets.len(), sets[0].len()) {
        (1, 1) => "one known mistake gives",
        (1, _) => "one set of known mistakes gives",
        (count, 1) => &format!("{count} known mistakes each give"),
        (count, _) => &format!("{count} sets of known mistakes each give"),
    };
    let mut blocks = vec![say!("On this input, {causes} exactly that number:")];
    blocks.extend(sets.iter().map(|set| Mistake::joined(set).into_block()));
    let likely = if question.cards < TINY_DECK { "easily " } else { "" };
    blocks.push(say!(
        "This is a match, not a proof: another bug could {likely}give the same number."
    ));
    blocks
}

/// What the look of a wrong number tells, whatever the input.
fn remarks(question: Question, number: Number, side: &str) -> Vec<Block> {
    let Question { part, cards, target, .. } = question;
    let mut remarks = Vec::from_iter(remark_on_its_form(number));
    if number.unsigned.is_none_or(|value| value >= cards) {
        let (what, last) = (if part == Part::One { "positions" } else { "cards" }, cards - 1);
        remarks.push(say!("It is {side} for this deck, whose {what} are 0 to {last}."));
    }
    remarks.extend(match number.value {
        _ if number.unsigned == Some(target) => {
            Some(say!("It is the number in the question: the result after 0 shuffles."))
        }
        -1 => Some(say!("-1 usually means that a search found no such card.")),
        0 if cards >= TINY_DECK => Some(say!(
            "0 usually means a result that was never set, or a factor that became 0, as a \
             whole-number division can make it."
        )),
        1 if cards >= TINY_DECK => Some(say!(
            "1 usually means a starting value that never changed, or a multiplier printed in \
             place of the result."
        )),
        _ => None,
    });
    remarks
}

pub(crate) fn remark_on_its_form(number: Number) -> Option<Block> {
    match number.form {
        Form::Whole => None,
        Form::Rounded => Some(say!(
            "An exponent hides the last digits, and usually means floating point, which is exact \
             only up to `2^53`. Compute in whole numbers, and print every digit."
        )),
        Form::Fraction => Some(say!(
            "The result should be a whole number. A fraction usually comes of dividing with `/`."
        )),
    }
}

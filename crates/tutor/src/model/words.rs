//! What each mistake is called, and what is said about it. The texts are in `words.md`.

use itertools::Itertools;

use super::edit::{
    Edit, Miscount, Misfolding, Misreading, WrongDeck, WrongDivision, WrongFinish, WrongInverse,
    WrongSeries,
};
use crate::blocks::{counted, paragraph, say, sections};
use crate::{Block, LessonId, Part, Question, Span};

/// A known way of getting the puzzle wrong, or several that one program has at once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// A name that will not change, such as `swapped-question`. Several are joined by ` + `.
    pub name: String,
    /// What a program with this mistake does, and what to look at in it.
    pub blocks: Vec<Block>,
}

impl Mistake {
    /// The mistakes of one program, as one.
    pub(crate) fn joined(set: &[Self]) -> Self {
        let mut blocks = vec![];
        for mistake in set {
            let mut words = mistake.blocks.clone();
            // The reader should see where the next mistake begins.
            if let [Block::Paragraph(spans), ..] = &mut words[..]
                && !blocks.is_empty()
            {
                spans.insert(0, Span::Text("Also: ".to_owned()));
            }
            blocks.extend(words);
        }
        Self { name: set.iter().map(|mistake| &mistake.name).join(" + "), blocks }
    }

    pub(crate) fn into_block(self) -> Block {
        Block::Named(self.name, self.blocks)
    }
}

/// The words for each of the `sets` that has a name of its own, on an input of `techniques` lines.
/// Within a `lesson`, they leave out what later lessons teach.
pub(crate) fn describe_all(
    sets: &[Vec<Edit>],
    question: Question,
    techniques: usize,
    lesson: Option<LessonId>,
) -> Vec<Vec<Mistake>> {
    let describe = |set: &Vec<_>| {
        let alone = set.len() == 1;
        set.iter().map(|&edit| describe(edit, alone, question, techniques, lesson)).collect_vec()
    };
    let sets = sets.iter().map(describe);
    sets.unique_by(|set| set.iter().map(|mistake| mistake.name.clone()).collect_vec()).collect()
}

fn describe(
    edit: Edit,
    alone: bool,
    question: Question,
    techniques: usize,
    lesson: Option<LessonId>,
) -> Mistake {
    let Question { part, cards, times, target } = question;
    let fill = |blank: &str| match (blank, edit) {
        ("number", Edit::WrongTarget(other)) => other.to_string(),
        ("number", Edit::Count(_, count)) => count.to_string(),
        ("target", _) => target.to_string(),
        ("cards", _) => cards.to_string(),
        ("half", _) => (cards / 2).to_string(),
        ("times", _) => times.to_string(),
        ("ones", _) => times.count_ones().to_string(),
        ("techniques", _) => counted(techniques as u64, "technique"),
        _ => match taught_in(blank) {
            Some((later, _)) if lesson.is_some_and(|lesson| lesson < later) => String::new(),
            Some((_, words)) => words.to_owned(),
            None => blank.split('|').nth(usize::from(!alone)).unwrap_or(blank).to_owned(),
        },
    };
    let heading = heading(edit, part, times);
    let texts = sections(include_str!("words.md")).find(|section| section.0 == heading);
    let mut texts = texts.into_iter().flat_map(|section| section.1).map(|text| {
        let pieces = text.split(['{', '}']).enumerate();
        pieces.map(|(index, it)| if index % 2 == 1 { fill(it) } else { it.to_owned() }).join("")
    });
    let (happened, check) = texts.next_tuple().unwrap_or_default();
    Mistake {
        name: heading.split(' ').next().unwrap_or(heading).to_owned(),
        blocks: vec![paragraph(&happened), say!("Look at: {check}")],
    }
}

/// The lesson and the words of a blank such as `{undo: Undoing it adds 3.}`.
fn taught_in(blank: &str) -> Option<(LessonId, &str)> {
    let (name, words) = blank.split_once(':')?;
    Some((LessonId::named(name)?, words))
}

fn heading(edit: Edit, part: Part, times: u64) -> &'static str {
    match edit {
        Edit::SwappedQuestion if part == Part::One => "swapped-question in part 1",
        Edit::SwappedQuestion => "swapped-question in part 2",
        Edit::WrongTarget(_) if part == Part::One => "wrong-target in part 1",
        Edit::WrongTarget(_) => "wrong-target in part 2",
        Edit::WrongPart => "wrong-part",
        Edit::Read(Misreading::ReversedOrder) => "reversed-order",
        Edit::Read(Misreading::CutDirection) => "cut-direction",
        Edit::Read(Misreading::CutSignLost) => "cut-sign-lost",
        Edit::Read(Misreading::IncrementInverted) => "increment-inverted",
        Edit::Read(Misreading::StackOffByOne) => "stack-off-by-one",
        Edit::Read(Misreading::StackIgnored) => "stack-ignored",
        Edit::Read(Misreading::FirstLineLost | Misreading::LastLineLost) => "line-lost",
        Edit::Read(Misreading::BlankLine) => "blank-line",
        Edit::Read(Misreading::FromTheBottom) => "from-the-bottom",
        Edit::Fold(Misfolding::IncrementSkipsB) => "increment-skips-b",
        Edit::Fold(Misfolding::CutNotScaled) => "cut-not-scaled",
        Edit::Fold(Misfolding::StackUpdatesSwapped) => "stack-updates-swapped",
        Edit::Deck(WrongDeck::OfPartOne) => "wrong-deck",
        Edit::Deck(WrongDeck::Count | WrongDeck::Exchanged) => "count-as-deck",
        Edit::Count(Miscount::Once | Miscount::OneTooFew | Miscount::OneTooMany, _) => {
            "repeat-count"
        }
        Edit::Count(Miscount::Truncated, _) => "count-truncated",
        Edit::Count(Miscount::Shifted, _) => "count-truncated by a shift",
        Edit::Count(Miscount::TopBitLost, _) => "top-bit-lost",
        Edit::Count(Miscount::BitsReversed, _) => "bits-reversed",
        Edit::Count(Miscount::Solved, count) => {
            match count.checked_sub(times.count_ones().into()) {
                Some(0 | 1) => "wrong-count from the set bits",
                _ => "wrong-count",
            }
        }
        Edit::StaleMultiplier => "stale-multiplier",
        Edit::Series(WrongSeries::Division) => "series-division",
        Edit::Series(WrongSeries::Sign) => "series-sign",
        Edit::Series(WrongSeries::Length) => "series-length",
        Edit::Series(WrongSeries::Undivided) => "series-undivided",
        Edit::Series(WrongSeries::OffsetScaled) => "offset-scaled",
        Edit::Series(WrongSeries::OffsetUnchanged) => "offset-unchanged",
        Edit::Series(WrongSeries::OffsetDropped) => "offset-dropped",
        Edit::Series(WrongSeries::StraightLine) => "straight-line",
        Edit::Inverse(WrongInverse::Offset) => "inverse-offset",
        Edit::Inverse(WrongInverse::Skipped) => "inverse-skipped",
        Edit::Division(WrongDivision::Plain) => "increment-divided",
        Edit::Division(WrongDivision::ByZero) => "multiplier-one",
        Edit::Division(WrongDivision::NotPrime) => "not-prime",
        Edit::Overflow => "overflow",
        Edit::Finish(WrongFinish::NegativeRemainder) => "negative-remainder",
        Edit::Finish(WrongFinish::MissingRemainder) => "missing-remainder",
        Edit::Finish(WrongFinish::SignDropped) => "sign-dropped",
        Edit::Finish(WrongFinish::OffByOne) => "off-by-one",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What gives each lesson away.
    const FORMULAS: [(&str, LessonId); 10] = [
        ("x - 3", LessonId::OneCard),
        ("- x", LessonId::OneCard),
        ("-x", LessonId::OneCard),
        ("adds 3", LessonId::Undo),
        ("modular inverse", LessonId::UndoIncrement),
        ("a*x", LessonId::OneMap),
        (" map", LessonId::OneMap),
        ("a*b", LessonId::Repeat),
        ("(A - 1)", LessonId::AnyInput),
        ("a^K", LessonId::AnyInput),
    ];

    /// The compiler cannot check the headings, or what stands in braces.
    #[test]
    fn every_mistake_has_its_words_with_every_blank_filled() {
        let finishes = [WrongFinish::NegativeRemainder, WrongFinish::MissingRemainder];
        let mut headings = vec![];
        for question in [Part::One, Part::Two].map(Question::from) {
            let others = [Edit::WrongPart, Edit::Count(Miscount::Solved, 26)];
            for edit in
                Edit::suspects(question).into_iter().chain(others).chain(finishes.map(Edit::Finish))
            {
                for lesson in LessonId::ALL {
                    let mistake = describe(edit, false, question, 100, Some(lesson));
                    let texts = mistake.blocks.chunks(1).map(crate::text).collect_vec();
                    let [happened, check] = &texts[..] else { panic!("{mistake:?}") };
                    assert!(happened.trim().ends_with(['.', '?']) && check.ends_with(".\n"));
                    let words = texts.concat().replace('\n', " ");
                    for (formula, taught) in FORMULAS {
                        assert!(lesson >= taught || !words.contains(formula), "{lesson}: {words}");
                    }
                }
                headings.push(heading(edit, question.part, question.times));
            }
        }
        let words = include_str!("words.md").split_once("\n# ").unwrap().1;
        let known = ["number", "target", "cards", "half", "times", "ones", "techniques"];
        for blank in words.split(['{', '}']).skip(1).step_by(2) {
            let is_known = known.contains(&blank) || taught_in(blank).is_some();
            assert!(is_known || blank.contains('|'), "{blank}");
        }
        assert!(sections(include_str!("words.md")).all(|section| headings.contains(&section.0)));
    }
}

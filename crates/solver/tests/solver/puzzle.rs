//! The tuned route to the puzzle's answers against every other route.

use proptest::prelude::*;
use slam_parser::parse;
use slam_solver::{Error, Part, Shuffle, part2_closed_form, solve};

use crate::oracle;
use crate::strategies::{lines, seeded, text, valid};

/// Both answers by the general code. A trailing space keeps every line off the parser's fast path.
fn general(text: &str) -> Result<(u64, u64), Error> {
    let lines = parse(&(text.replace("\r\n", "\n").replace(['\r', '\n'], " \n") + " "))?;
    let answer = |part: Part| part.ask(Shuffle::new(&lines, part.cards())?.repeat(part.times()));
    Ok((answer(Part::One)?, answer(Part::Two)?))
}

#[test]
fn parts_print_as_their_numbers() {
    assert_eq!(format!("{} {}", Part::One, Part::Two), "1 2");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_route_gives_the_true_answers(
        (_, lines) in valid(Just(Part::One.cards() * Part::Two.cards())),
        ending in "\n|\r\n|\r| \n\n|\n# note\n\t",
    ) {
        prop_assume!(!lines.is_empty());
        let answers = solve(&text(&lines, &ending))?;
        let forward = |part: Part, x| oracle::position(&lines, part.cards(), part.times(), x);
        prop_assert_eq!(forward(Part::One, 2019), answers.part1);
        prop_assert_eq!(forward(Part::Two, answers.part2), 2020);

        prop_assert_eq!(Part::One.answer(&lines)?, answers.part1);
        prop_assert_eq!(Part::Two.answer(&lines)?, answers.part2);
        prop_assert_eq!(part2_closed_form(&lines)?, answers.part2);
    }

    #[test]
    fn damaged_text_gives_the_same_outcome_on_both_paths(
        lines in lines(), at: prop::sample::Index, lost in 0..3_usize, added in "[-+0-9 #\r\n]|.{0,2}",
    ) {
        let mut text = text(&lines, "\n");
        let start = at.index(text.len());
        text.replace_range(start..text.len().min(start + lost), &added);

        let tuned = solve(&text).map(|answers| (answers.part1, answers.part2));
        prop_assert_eq!(tuned.map_err(|e| e.line()), general(&text).map_err(|e| e.line()));
    }
}

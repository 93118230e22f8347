//! The lessons' numbers against the simulator and big integers, and their words against the rules.

use itertools::Itertools;
use num_bigint::BigInt;
use num_integer::Integer;
use slam_deck::Deck;
use slam_learner::{LARGE, Lines, Power, Program, Width};
use slam_solver::{Position, Shuffle};
use slam_tutor::{Block, Card, LessonId, Next, Part, Span, lessons, text};

use crate::explain::{fold, repeated, value};
use crate::parse;

#[test]
fn every_expected_number_is_right() {
    for case in lessons().into_iter().flat_map(|lesson| lesson.cases) {
        let (question, lines) = (case.question, parse(&case.input));
        let (card, position) = match question.part {
            Part::One => (question.target, case.expected),
            Part::Two => (case.expected, question.target),
        };
        let n = BigInt::from(question.cards);
        let (a, b) = repeated(&fold(&lines, &n), &question.times.into(), &n);
        assert!(case.expected < question.cards);
        assert_eq!((a * card + b).mod_floor(&n), position.into(), "{case:?}");
        if question.cards < 20_000 && question.times < 20 {
            let mut deck = Deck::new(question.cards).unwrap();
            deck.shuffle(&lines.repeat(question.times.try_into().unwrap())).unwrap();
            assert_eq!(deck.card_at(Position(position)), Ok(Card(card)));
        }
    }
}

#[test]
fn only_what_every_sound_solution_passes_is_required() {
    let required = lessons().into_iter().map(|lesson| {
        let marks = lesson.cases.iter().map(|case| if case.required { 'R' } else { '-' });
        format!("{} {}", lesson.id, marks.collect::<String>())
    });
    assert_eq!(
        required.collect_vec().join(", "),
        "techniques RRRRRRR, shuffle RRRRRR, one-card ----, undo RRRRRRRR, undo-increment RRRRRRR, \
         one-map ----R, repeat RRRRRRR-, full-size RRRR, any-input ----"
    );
}

/// Redoes each equation, and each table of decks, sums or maps.
#[test]
fn every_sum_in_a_hint_is_true() {
    let assert_true = |sum: &str| {
        let (expression, rest) = sum[1..].split_once(") mod ").unwrap();
        let (n, result) = rest.split_once(" = ").unwrap();
        assert_eq!(value(expression).mod_floor(&value(n)), value(result), "{sum}");
        assert!(value(n) <= 11.into());
    };
    let mut seen = vec![];
    for block in lessons().into_iter().flat_map(|it| it.hints).flat_map(|hint| hint.blocks) {
        match block {
            Block::Equation(equation) => assert_true(&equation.to_string()),
            Block::Table(table) => {
                let (heading, mut deck) = (table.columns[0].0.clone(), Deck::new(11).unwrap());
                for row in &table.rows {
                    if heading == "step" {
                        assert_true(&row[2]);
                    } else if heading == "shuffles" {
                        let map = repeated(&(7.into(), 9.into()), &value(&row[0]), &11.into());
                        assert_eq!(map, (value(&row[1]), value(&row[2])));
                    } else if heading == "count" {
                        let [left, count] = [0, 1].map(|it| row[it].parse::<u64>().unwrap());
                        assert_eq!((left, row[2] == "yes"), (22 / count, left % 2 == 1));
                    } else if heading == "times" {
                        let multiples = (1..=10).map(|x| value(&row[0]) * x % 11);
                        assert!(multiples.eq(row[1].split_whitespace().map(value)));
                    } else if !row[0].is_empty() {
                        deck.shuffle(&parse(&row[1])).unwrap();
                        assert_eq!(row[2].split_whitespace().join(" "), deck.to_string());
                    }
                }
                seen.push(heading);
            }
            _ => {}
        }
    }
    assert_eq!(
        seen.into_iter().unique().collect_vec(),
        ["line", "step", "shuffles", "count", "times"]
    );
}

/// The numbers that the prose quotes, from the simulator.
#[test]
fn the_prose_agrees_with_the_small_deck() {
    let card_at = |input: &str, times, position| {
        let mut deck = Deck::new(11).unwrap();
        deck.shuffle(&parse(&input.replace("; ", "\n")).repeat(times)).unwrap();
        deck.card_at(Position(position)).unwrap().0
    };
    let (deal, usual) =
        ("deal with increment 3", "cut 2; deal with increment 3; deal into new stack");
    let [(a, b), (a2, b2)] = [1, 2].map(|times| {
        let top = card_at(usual, times, 0);
        ((card_at(usual, times, 1) + 11 - top) % 11, top)
    });
    let hints = lessons().into_iter().flat_map(|it| it.hints).map(|hint| text(&hint.blocks));
    let prose = hints.collect::<String>().split_whitespace().join(" ");
    for words in [
        format!("so it is card {}.", card_at("cut 4; deal into new stack", 1, 8)),
        format!("Position 2 holds card {}.", card_at(deal, 1, 2)),
        format!("for position 1 finds {},", card_at(deal, 1, 1)),
        format!("from position 24/3 = {}.", card_at(deal, 1, 2)),
        format!("top card b is {b}, and the step a is {a}."),
        format!("That leaves a = {a} and b = {b},"),
        format!("starts at {b} and goes in steps of {a},"),
        format!("has the map {a}*y + {b}."),
        format!("the one map {a2}*y + {b2}."),
        format!("{b} * {a} * {a} + {b} * {a} + {b}) mod 11 = {}", card_at(usual, 3, 0)),
        format!("mod 11 = {} Every count", card_at(usual, 13, 5)),
    ] {
        assert!(prose.contains(&words), "{words}");
    }
}

#[test]
fn hints_start_small_and_no_word_comes_before_its_lesson() {
    let mut unexplained = vec!["map", "inverse"];
    for lesson in lessons() {
        assert!((3..=11).contains(&lesson.hints.len()));
        let [Block::Paragraph(spans)] = &lesson.hints[0].blocks[..] else { panic!("{lesson:?}") };
        let [Span::Text(first)] = &spans[..] else { panic!("{spans:?}") };
        assert!(first.split(' ').count() <= 60 && !first.contains(['*', '=', '^']), "{first}");
        let task = text(std::slice::from_ref(&lesson.task));
        assert!((2..=3).contains(&task.matches(['.', '?']).count()), "{task}");

        let (rule, earlier) = lesson.hints.split_last().unwrap();
        let said = task + &earlier.iter().map(|hint| text(&hint.blocks)).join("");
        assert!(unexplained.iter().all(|word| !said.contains(word)), "{said}");
        let explained = text(&rule.blocks);
        let new = unexplained.extract_if(.., |word| explained.contains(*word)).join("");
        let expected = [("undo-increment", "inverse"), ("one-map", "map")];
        assert_eq!(
            new,
            expected.iter().find(|it| it.0 == lesson.id.to_string()).map_or("", |it| it.1)
        );
    }
}

#[test]
fn a_trap_is_explained_in_the_hint_where_it_is_first_met_or_that_is_pointed_to() {
    for (lesson, number, words) in [
        (LessonId::Undo, 3, "lines.reverse() turns the list itself round"),
        (LessonId::Repeat, 4, "times / 2 does not round down"),
        (LessonId::Techniques, 3, "Number(...)"),
        (LessonId::Undo, 3, "convert N with Number(...)"),
        (LessonId::AnyInput, 6, "whose loop goes up the lines"),
        (LessonId::AnyInput, 8, "a - 1 may well be such a number"),
    ] {
        let hint = text(&lesson.lesson().hints[number - 1].blocks).replace('\n', " ");
        assert!(hint.contains(words), "{hint}");
    }
}

#[test]
fn a_pictures_decks_are_its_shuffles() {
    let scenes = lessons().into_iter().flat_map(|it| it.hints).flat_map(|hint| hint.scenes);
    let told = scenes.map(|scene| {
        for frame in &scene.frames {
            let place = |&card| frame.shuffle.position_of(card).unwrap().0;
            assert!(frame.deck.iter().map(place).eq(0..11));
        }
        scene.frames.iter().map(|frame| &frame.note).join(", ")
    });
    let expected = [
        "at 6, at 4, at 1, at 9",
        "at 8, at 2, at 6",
        "at 9, at 1, at 4, at 6",
        "steps of 1, steps of 1, steps of 4, steps of 7",
        "1*y + 0, 7*y + 9, 5*y + 6",
        "1*y + 0, 5*y + 6",
    ];
    assert_eq!(told.collect_vec(), expected);
}

#[test]
fn the_picture_of_two_shuffles_follows_the_card_that_the_sums_find() {
    let hint = lessons().swap_remove(6).hints.swap_remove(1);
    let Some(Block::Equation(last)) = hint.blocks.last() else { panic!("{hint:?}") };
    for scene in &hint.scenes {
        assert_eq!(scene.frames.last().unwrap().deck[5], scene.card);
        assert!(last.to_string().ends_with(&format!(" = {}", scene.card)));
    }
    assert_eq!(hint.scenes.len(), 2);
}

#[test]
fn each_lesson_says_what_it_builds_on_and_what_its_target_is() {
    for lesson in lessons() {
        let first = text(&lesson.setting[..1]).replace('\n', " ");
        let target = if lesson.part == Part::One { "is a card" } else { "is a position" };
        assert!(
            first.contains("builds on") && first.contains(&format!("target {target}")),
            "{first}"
        );
        assert_eq!(lesson.hints.last().unwrap().next, [Next::Worked(lesson.part)]);
    }
}

#[test]
fn a_program_that_runs_forwards_fails_a_required_case_of_undo() {
    let mut required = LessonId::Undo.lesson().cases.into_iter().filter(|case| case.required);
    assert!(required.any(|case| {
        let shuffle = Shuffle::new(&parse(&case.input), case.question.cards).unwrap();
        shuffle.position_of(Card(case.question.target)).unwrap().0 != case.expected
    }));
}

/// Wide products are for a later lesson, and JavaScript has only doubles until then.
#[test]
fn the_lessons_on_undoing_end_on_a_huge_deck_that_doubles_can_do() {
    for lesson in [LessonId::Undo, LessonId::UndoIncrement] {
        let case = lesson.lesson().cases.pop().unwrap();
        let doubles = Program::new(2, Lines::Position, Power::LowBit);
        let doubles = Program { widths: [Width::Double; 2], numbers: [LARGE, 1, 2020], ..doubles };
        let traced = doubles.run(&case.input).swap_remove(1).1;
        assert_eq!((case.question.cards, traced), (Part::Two.cards(), vec![case.expected.into()]));
        assert!(case.expected > 1 << 40, "counting up to it would be too quick");
    }
}

//! Redoes the arithmetic of every lesson in big integers.

use itertools::{Itertools, iproduct};
use num_bigint::BigInt;
use num_integer::Integer;
use slam_tutor::{Block, Line, Part, Question, Span, Step, Table, explain, text};

use crate::{generated, parse, rule};

type Map = (BigInt, BigInt);

fn bodies(lines: &[Line], part: Part) -> Vec<String> {
    explain(lines, part).unwrap().into_iter().map(|step| text(&step.blocks)).collect()
}

pub(crate) fn question(part: Part, cards: u64, times: u64, target: u64) -> Question {
    Question { part, cards, times, target }
}

/// Lessons on small, even, real and extreme decks, with every kind of count.
fn lessons() -> impl Iterator<Item = (Vec<Line>, Question, Vec<Step>)> {
    let sizes = [1, 2, 10, 11, 81, 10_007, 1 << 32, Part::Two.cards(), u64::MAX - 58, u64::MAX];
    let counts = [0, 1, 2, 13, 64, Part::Two.times(), u64::MAX];
    iproduct!(sizes, counts, [0, 1, 3, 30], [Part::One, Part::Two]).map(
        |(cards, times, length, part)| {
            let lines = slam_solver::generate(cards, times).unwrap().take(length).collect_vec();
            let question = question(part, cards, times, cards / 2);
            let steps = question.explain(&lines).unwrap();
            (lines, question, steps)
        },
    )
}

fn big(text: &str) -> BigInt {
    text.parse().unwrap()
}

/// The value of products joined by ` + ` and ` - `.
pub(crate) fn value(expression: &str) -> BigInt {
    let product = |term: &str| term.split('*').map(str::trim).map(big).product::<BigInt>();
    expression.replace(" - ", " + -1 * ").split(" + ").map(product).sum()
}

pub(crate) fn fold(lines: &[Line], n: &BigInt) -> Map {
    let rules = lines.iter().map(|line| rule(&line.technique.to_string()));
    rules.fold((BigInt::from(1) % n, 0.into()), |(a, b), (c, d)| {
        ((a * c).mod_floor(n), (b * c + d).mod_floor(n))
    })
}

/// By the geometric series, which the lesson does not use.
pub(crate) fn repeated((a, b): &Map, times: &BigInt, n: &BigInt) -> Map {
    let less_one: BigInt = a + n - 1;
    if less_one == 0.into() {
        return (0.into(), 0.into());
    }
    let sum = ((a + n).modpow(times, &(n * &less_one)) - 1) / &less_one;
    (a.modpow(times, n), BigInt::mod_floor(&(b * sum), n))
}

fn table_rows<'a>(steps: &'a [Step], heading: &str) -> Vec<&'a Vec<String>> {
    let tables = steps.iter().flat_map(|step| &step.blocks).filter_map(|block| match block {
        Block::Table(Table { columns, rows, .. }) if columns[0].0 == heading => Some(rows),
        _ => None,
    });
    tables.flatten().filter(|row| row[0] != "...").collect()
}

fn formulas(step: &Step) -> Vec<&str> {
    let spans = step.blocks.iter().flat_map(|block| match block {
        Block::Paragraph(spans) => &spans[..],
        _ => &[],
    });
    let formulas = spans.filter_map(|span| match span {
        Span::Formula(formula) => Some(formula.as_str()),
        Span::Text(_) | Span::Lesson(_) => None,
    });
    formulas.collect()
}

#[test]
fn every_equation_is_true() {
    for (lines, question, steps) in lessons() {
        let mut count = 0;
        for block in steps.iter().flat_map(|step| &step.blocks) {
            let Block::Equation(equation) = block else { continue };
            let equation =
                equation.to_string().replace("mod n", &format!("mod {}", question.cards));
            let (sum, rest) = equation[1..].split_once(") mod ").unwrap();
            let redone = value(sum).mod_floor(&question.cards.into());
            assert_eq!(rest, format!("{} = {redone}", question.cards));
            count += 1;
        }
        assert!(count > usize::from(!lines.is_empty()), "{question:?}");
    }
}

#[test]
fn every_table_row_and_map_is_true() {
    for (lines, question, steps) in lessons() {
        let (n, times) = (BigInt::from(question.cards), BigInt::from(question.times));
        let map = |cells: &[String]| (big(&cells[0]), big(&cells[1]));
        let says = |formula: String| steps.iter().any(|step| formulas(step).contains(&&*formula));

        let opposite = |(c, d): Map| {
            let a = c.modinv(&n).unwrap();
            (a.clone(), (-a * d).mod_floor(&n))
        };
        let narrated = |map| if question.part == Part::One { map } else { opposite(map) };

        let rows = table_rows(&steps, "line");
        assert_eq!(rows.len(), lines.len().min(5));
        for row in rows {
            assert_eq!(map(&row[2..]), narrated(fold(&lines[..row[0].parse().unwrap()], &n)));
        }
        // Whichever part it is, each letter has its one meaning.
        let ((a, b), (c, d)) = (opposite(fold(&lines, &n)), fold(&lines, &n));
        for (letter, number) in [('a', a), ('b', b), ('c', c), ('d', d)] {
            assert!(says(format!("{letter} = {number}")), "{letter}: {question:?}");
        }
        let once = narrated(fold(&lines, &n));

        let rows = table_rows(&steps, "shuffles");
        assert_eq!(rows.is_empty(), question.times < 2);
        for row in rows {
            let count = big(&row[0]);
            assert_eq!(map(&row[1..]), repeated(&once, &count, &n));
            assert_eq!(row[3] == "yes", (&times / &count).is_odd());
            if row.len() == 6 && row[3] == "yes" {
                assert_eq!(map(&row[4..]), repeated(&once, &(&times % (count * 2)), &n));
            }
        }
        let (a, b) = repeated(&once, &times, &n);
        if question.part == Part::Two {
            assert!(says(format!("A = {a}")) && says(format!("B = {b}")));
            let can_divide = once.0 > 1.into() && (&once.0 - 1_u8).gcd(&n) == 1.into();
            let by_the_formula = steps[3].blocks.iter().rev().find_map(|block| match block {
                Block::Equation(equation) => equation.to_string().rsplit(' ').next().map(big),
                _ => None,
            });
            assert_eq!(by_the_formula, can_divide.then(|| b.clone()));
            assert!(text(&steps[3].blocks).replace('\n', " ").contains("geometric series"));
        }

        let last = text(&steps.last().unwrap().blocks);
        let last = last.split_whitespace().last().unwrap();
        let (answer, target) = (big(last.trim_end_matches('.')), BigInt::from(question.target));
        assert_eq!((a * target + b).mod_floor(&n), answer);
    }
}

#[test]
fn the_count_is_split_into_the_rows_that_are_used() {
    for (times, rows, sum) in [
        (13, "4 rows", "1 + 4 + 8. "),
        (64, "7 rows", ": 64. "),
        (31, "5 rows", "1 + 2 + 4 + 8 + 16. "),
        (Part::Two.times(), "47 rows", "1 + 4 + 16 + 32 + ... + 70368744177664. "),
    ] {
        let steps = question(Part::Two, 11, times, 0).explain(&parse("cut 1")).unwrap();
        let prose = text(&steps[2].blocks).replace('\n', " ");
        assert!(prose.contains(rows) && prose.contains(sum), "{prose}");
        assert!(formulas(&steps[2]).contains(&&*format!("{times:b}")), "{prose}");
    }
}

#[test]
fn the_rows_that_are_shown_break_the_pattern_and_the_first_join_is_worked() {
    let (lines, n) = (generated(1), BigInt::from(Part::Two.cards()));
    let steps = explain(&lines, Part::Two).unwrap();
    let rows = table_rows(&steps, "shuffles");
    assert_eq!(rows[..6].iter().map(|row| &row[3]).join(" "), "yes no yes no yes yes");
    let (a, b) = repeated(&(big(&rows[0][1]), big(&rows[0][2])), &5.into(), &n);
    let sums = format!(
        "({} * {}) mod n = {a}\n  ({} * {} + {}) mod n = {b}\n",
        rows[2][1], rows[0][1], rows[2][1], rows[0][2], rows[2][2]
    );
    assert!(text(&steps[2].blocks).contains(&sums), "{sums}");
}

#[test]
fn the_formula_is_said_to_fail_for_its_one_true_reason() {
    for (input, reason) in [
        ("cut 3", "nothing turns 0 into 1"),
        ("deal with increment 3", "it shares the factor 2 with n"),
    ] {
        let steps = question(Part::Two, 10, 13, 0).explain(&parse(input)).unwrap();
        assert!(text(&steps[3].blocks).replace('\n', " ").contains(&format!("because {reason}.")));
    }
}

#[test]
fn a_target_outside_the_deck_is_refused() {
    let refusal = |part| question(part, 11, 1, 11).explain(&[]).unwrap_err().to_string();
    assert_eq!(refusal(Part::One), "there is no card 11: the cards are 0 to 10");
    assert_eq!(refusal(Part::Two), "there is no position 11: the positions are 0 to 10");
}

#[test]
fn overflow_is_mentioned_only_where_there_is_some() {
    let prose = |question: Question, input| {
        let steps = question.explain(&parse(input)).unwrap();
        steps.iter().map(|step| text(&step.blocks).replace('\n', " ")).join("")
    };
    let input = "deal into new stack\ncut 2\ndeal with increment 7";
    for part in [Part::One, Part::Two] {
        for cards in [1, 11, 10_007, 94_906_265] {
            assert!(!prose(question(part, cards, 13, 0), input).contains("product"));
        }
        let thirty_bits = prose(question(part, 1_000_000_007, 13, 0), input);
        assert!(thirty_bits.contains("outgrow a double") && !thirty_bits.contains("64-bit"));
        for times in [0, 1] {
            assert!(prose(question(part, u64::MAX, times, 0), input).contains("outgrow both"));
        }
    }
}

#[test]
fn the_first_step_shows_each_technique_in_its_plainest_form() {
    let expected = "
  deal into new stack    9 8 7 6 5 4 3 2 1 0  (-1 * 4 - 1) mod 10 = 5
  cut 3                  3 4 5 6 7 8 9 0 1 2   (1 * 4 - 3) mod 10 = 1
  deal with increment 3  0 7 4 1 8 5 2 9 6 3   (3 * 4 + 0) mod 10 = 2
";
    assert!(bodies(&generated(1), Part::One)[0].contains(expected));
}

#[test]
fn the_first_products_to_overflow_are_pointed_out() {
    for (input, expected) in [
        ("cut 3", "a 64-bit integer. Most"),
        ("deal into new stack", "119315717514046 * 119315717514046 does on the way to 2 shuffles"),
    ] {
        let prose = bodies(&parse(input), Part::Two)[2].replace('\n', " ");
        assert!(prose.contains(expected), "{prose}");
    }
}

#[test]
fn each_step_fits_a_screen_and_the_answer_comes_last() {
    for lines in (1..=20).map(generated) {
        for (part, count) in [(Part::One, 3), (Part::Two, 5)] {
            let steps = bodies(&lines, part);
            let answer = part.answer(&lines).unwrap().to_string();
            let shows = |body: &String| body.split([' ', ',', '.', '\n']).contains(&&*answer);
            let showing = steps.iter().positions(shows).collect_vec();
            assert_eq!((showing, steps.len()), (vec![count - 1], count));
            for body in steps {
                let fits = body.lines().count() <= 42 && body.lines().all(|line| line.len() <= 80);
                assert!(fits && !body.contains(['`', '~']), "{body}");
            }
        }
    }
}

#[test]
fn a_table_is_shortened_only_if_that_saves_two_rows() {
    let shortened = |length| bodies(&generated(1)[..length], Part::One)[1].contains("...");
    assert_eq!([0, 6, 7].map(shortened), [false, false, true]);
}

#[test]
fn an_inverse_is_worked_wherever_the_first_increment_stands() {
    for (input, line) in [
        ("deal with increment 7\ncut 3\ndeal into new stack", 1),
        ("cut 1\ndeal into new stack\ncut 3\ndeal with increment 7\ncut 2", 4),
    ] {
        let step = text(&explain(&parse(input), Part::Two).unwrap()[1].blocks);
        assert!(step.contains(&format!("In line {line}, the inverse of 7 is")), "{step}");
    }
}

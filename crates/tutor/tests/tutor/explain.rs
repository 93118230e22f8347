//! Reads the numbers back out of the explanation, and redoes its arithmetic in big integers.

use itertools::Itertools;
use num_bigint::BigInt;
use num_integer::Integer;
use slam_tutor::{Line, Part, explain};

use crate::learner::{LARGE, TIMES, card, position, rule};
use crate::{generated, parse};

fn inputs() -> Vec<Vec<Line>> {
    let odd = ["cut 3\ncut -70", "deal into new stack", "deal with increment 7\ncut 1"];
    odd.map(parse).into_iter().chain((1..=3).map(generated)).collect()
}

fn bodies(lines: &[Line], part: Part) -> Vec<String> {
    explain(lines, part).unwrap().into_iter().map(|step| step.body).collect()
}

fn numbers(text: &str) -> Vec<i64> {
    text.split([' ', ',', '.', '\n']).filter_map(|word| word.parse().ok()).collect()
}

/// Whether `text`, of the form `a * x + b) mod n = y` with or without `b`, is true.
fn holds(text: &str, n: u64) -> Option<bool> {
    let (sum, result) = text.split_once(") mod ")?;
    let terms = numbers(&sum.replace("- ", "-"));
    let result = numbers(&result.lines().next()?.replace('n', &n.to_string()));
    let value = BigInt::from(*terms.first()?) * terms[1] + terms.get(2).unwrap_or(&0);
    Some(value.mod_floor(&result[0].into()) == result[1].into())
}

#[test]
fn every_equation_is_true() {
    for lines in inputs() {
        for (part, count) in [(Part::One, 4), (Part::Two, 8)] {
            let text = bodies(&lines, part).concat();
            let verdicts = text.split('(').filter_map(|text| holds(text, part.cards()));
            assert_eq!(verdicts.collect_vec(), vec![true; count], "{text}");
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
fn every_table_row_and_map_is_true() {
    for lines in inputs() {
        let rules = lines.iter().map(|line| rule(&line.technique.to_string())).collect_vec();
        let map = |rules: &[_], times| {
            let [b, next] = [0, 1].map(|x| position(rules, LARGE, times, x));
            ((next - b).rem_euclid(LARGE), b)
        };
        let steps = bodies(&lines, Part::Two);
        let rows = |step: usize| {
            let rows = steps[step].lines().filter(|row| row.starts_with("  "));
            rows.map(|row| (row, numbers(row)))
                .filter(|(_, numbers)| !numbers.is_empty())
                .collect_vec()
        };

        assert_eq!(rows(1).len(), lines.len().min(5));
        for (row, numbers) in rows(1) {
            let (a, b) = map(&rules[..usize::try_from(numbers[0]).unwrap()], 1);
            assert!(numbers.ends_with(&[a, b]), "{row}");
        }
        let (a, b) = map(&rules, 1);
        assert!(steps[1].contains(&format!("a = {a},")) && steps[1].contains(&format!("b = {b}.")));

        assert_eq!(
            rows(2).iter().map(|row| row.1[0]).collect_vec(),
            [1, 2, 4, 8, 1 << 45, 1 << 46]
        );
        for (row, numbers) in rows(2) {
            assert_eq!((numbers[1], numbers[2]), map(&rules, numbers[0]), "{row}");
            assert_eq!(row.ends_with("yes"), TIMES / numbers[0] % 2 == 1, "{row}");
        }
        let (a, b) = map(&rules, TIMES);
        let prose = steps[2].replace('\n', " ");
        assert!(prose.contains(&format!("A = {a}, B = {b}.")), "{prose}");
        let sum = format!("1 + 4 + 16 + ... + {}. Join those {}", 1_u64 << 46, TIMES.count_ones());
        assert!(prose.contains(&sum) && prose.contains("47 rows"), "{prose}");

        assert!(steps[4].ends_with(&format!("{}.\n", card(&rules, LARGE, TIMES, 2020))));
    }
}

#[test]
fn the_first_products_to_overflow_are_pointed_out() {
    for (input, expected) in [
        ("cut 3", "Your products happen to stay small."),
        (
            "deal into new stack",
            "119315717514046 * 119315717514046, on the way to 2 shuffles, already",
        ),
        (
            "deal with increment 1000000\ncut 1",
            "1000000 * 119315717514046, on the way to 2 shuffles, already",
        ),
        // 2^53 itself fits a double, and 2^64 is one too many for an integer.
        ("deal with increment 65536\ncut -137438953472", "on the way to 4 shuffles, already"),
        (
            "deal with increment 100000000",
            "on the way to 2 shuffles, outgrows a double (exact up to 2^53), and",
        ),
    ] {
        let prose = bodies(&parse(input), Part::Two)[2].replace('\n', " ");
        assert!(prose.contains(expected), "{prose}");
    }
}

#[test]
fn it_fits_two_screens_and_keeps_the_answer_for_last() {
    for lines in (1..=20).map(generated) {
        for (part, count) in [(Part::One, 3), (Part::Two, 5)] {
            let steps = bodies(&lines, part);
            let answer = part.answer(&lines).unwrap().cast_signed();
            let showing = steps.iter().positions(|body| numbers(body).contains(&answer));
            assert_eq!((showing.collect_vec(), steps.len()), (vec![count - 1], count));

            let text = steps.concat();
            assert!(
                text.lines().count() < 80 && text.lines().all(|line| line.len() <= 80),
                "{text}"
            );
        }
    }
}

#[test]
fn a_table_is_shortened_only_if_that_saves_two_rows() {
    let shortened = |length| bodies(&generated(1)[..length], Part::One)[1].contains("...");
    assert_eq!([0, 6, 7].map(shortened), [false, false, true]);
}

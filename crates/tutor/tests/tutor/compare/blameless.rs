//! No right program is blamed, whatever it prints.

use std::fmt::Write;

use itertools::Itertools;
use num_bigint::BigInt;
use num_integer::Integer;
use proptest::prelude::*;
use proptest::sample::Index;
use slam_learner::{LARGE, SMALL};
use slam_tutor::{Difference, Line, Part, compare};

use super::{STYLES, log, programs, said, seeded, whole_log};
use crate::{Grid, generated, part, rule, text};

#[test]
fn a_right_log_is_asked_for_its_result_and_is_right_with_one() {
    for (turn, (program, style)) in programs().into_iter().cartesian_product(0..STYLES).enumerate()
    {
        let lines = generated(turn as u64);
        let (input, part) = (text(&lines), part(program.part));
        let report =
            said(&compare(&lines, part, &log(style, &input, &program.run(&input))).unwrap());
        assert!(report.starts_with("First difference: unknown"), "{report}");
        assert!(report.contains("right for one pass") && report.contains(": NUMBER"), "{report}");
        let whole = whole_log(style, &input, program);
        assert_eq!(compare(&lines, part, &whole).unwrap().difference, Difference::None);
    }
}

/// What a right program holds in a convention of its own, where `a*x + b (mod n)` is the shuffle so far.
type Form = fn(i64, i64, i64) -> Vec<BigInt>;

/// `(1/a, b)` is not among them: it differs from a map at increments alone, just as a fault does.
const FORMS: [Form; 11] = [
    |a, b, _| vec![a.into(), (-b).into()],
    |a, b, n| vec![a.into(), BigInt::from(b) * inverse(a, n)],
    |a, b, _| vec![b.into(), (a + b).into()],
    |a, b, _| vec![a.into(), (b + 1 - a).into()],
    |a, b, _| vec![BigInt::from(a) * 2019 + b + 1],
    |a, b, _| vec![BigInt::from(a) * -2019 - b - 1],
    |a, b, _| vec![BigInt::from(a) * 77 + b],
    |a, b, n| vec![BigInt::from(2020 - b) * inverse(a, n)],
    |a, b, _| [2019, 2020].map(|card| BigInt::from(a) * card + b).into(),
    |a, b, n| vec![a.min(n - a).into(), b.into()],
    |a, b, n| if a > n / 2 { [-a, -b - 1] } else { [a, b] }.map(BigInt::from).into(),
];

fn inverse(a: i64, n: i64) -> BigInt {
    BigInt::from(a).modinv(&n.into()).unwrap()
}

fn in_a_form(lines: &[Line], n: i64, form: Form) -> String {
    let wrap = |x: BigInt| i64::try_from(x.mod_floor(&n.into())).unwrap();
    let (mut a, mut b, mut log) = (1, 0, String::new());
    for (c, d) in text(lines).lines().map(rule) {
        (a, b) = (wrap(BigInt::from(a) * c), wrap(BigInt::from(b) * c + d));
        writeln!(log, "{}", form(a, b, n).into_iter().map(wrap).join(" ")).unwrap();
    }
    log
}

/// A right log of either part, with lines of other numbers put in anywhere, and cut off anywhere.
fn spoilt_logs() -> impl Strategy<Value = (u64, String)> {
    let number = prop_oneof![-9..200_i64, -SMALL..SMALL, 0..LARGE];
    let noise = (any::<Index>(), prop::collection::vec(number, 1..4));
    let noise = prop::collection::vec(noise, 0..3);
    let choices = (any::<u64>(), any::<[Index; 3]>(), any::<[bool; 2]>(), noise);
    choices.prop_map(|(seed, [program, style, end], [is_usual, is_cut], noise)| {
        let (lines, input) = (generated(seed), text(&generated(seed)));
        let whole = if is_usual {
            log(style.index(STYLES), &input, &program.get(&programs()).run(&input))
        } else {
            in_a_form(&lines, *style.get(&[SMALL, LARGE]), *program.get(&FORMS))
        };
        let kept = if is_cut { &whole[..end.index(whole.len())] } else { &whole };
        let mut rows = kept.split('\n').map(str::to_owned).collect_vec();
        for (place, numbers) in noise {
            rows.insert(place.index(rows.len() + 1), numbers.iter().join(" "));
        }
        (seed, rows.join("\n"))
    })
}

fn other_forms_other_numbers_and_any_cut_bring_no_blame(grid: Grid) {
    let config = seeded(grid.either(200, 5000));
    proptest!(config, |((seed, log) in spoilt_logs())| {
        for part in [Part::One, Part::Two] {
            let comparison = compare(&generated(seed), part, &log)?;
            prop_assert_eq!(comparison.difference, Difference::Unknown, "{}", comparison);
        }
    });
}

on_both_grids!(other_forms_other_numbers_and_any_cut_bring_no_blame);

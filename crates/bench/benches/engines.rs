//! Both engines beside the plain way of doing their job, rotating over generated inputs.

use std::hint::black_box;

use criterion::{Bencher, Criterion};
use itertools::Itertools;
use num_modular::{ModularCoreOps, ModularPow, ModularUnaryOps};
use slam_deck::Deck;
use slam_solver::{Card, Line, Part, Technique, generate, solve};

fn main() {
    let input = |seed| generate(Part::One.cards(), seed).unwrap().take(100).collect_vec();
    let many_inputs = (0..1024).map(input).collect_vec();
    let text = |lines: &Vec<Line>| lines.iter().map(|line| line.technique).join("\n");
    let many_texts = many_inputs.iter().map(text).collect_vec();
    let (inputs, texts) = (&many_inputs[..16], &many_texts[..16]);
    for (lines, text) in inputs.iter().zip(texts) {
        assert_eq!(our_solver(text), plain_solver(text));
        assert_eq!(our_simulator(lines), usual_simulator(lines));
    }

    let mut criterion = Criterion::default().configure_from_args();
    criterion
        .benchmark_group("solve")
        .bench_function("ours", rotate(texts, |text| our_solver(text)))
        .bench_function("plain", rotate(texts, |text| plain_solver(text)))
        .bench_function("ours, 1024 inputs", rotate(&many_texts, |text| our_solver(text)))
        .bench_function("plain, 1024 inputs", rotate(&many_texts, |text| plain_solver(text)))
        .bench_function("ours, reading only", rotate(texts, |text| slam_parser::lines(text).last()))
        .bench_function(
            "ours, one line",
            rotate(&["deal with increment 7"], |text| our_solver(text)),
        );
    criterion
        .benchmark_group("simulate")
        .bench_function("ours", rotate(inputs, |lines| our_simulator(lines)))
        .bench_function("usual", rotate(inputs, |lines| usual_simulator(lines)));
    criterion.final_summary();
}

/// Each call takes the next input. The processor still learns 16 by heart, but not 1,024.
fn rotate<T, R>(inputs: &[T], work: impl Fn(&T) -> R) -> impl FnMut(&mut Bencher) {
    move |bencher| {
        let mut inputs = inputs.iter().cycle();
        bencher.iter(|| work(black_box(inputs.next().unwrap())));
    }
}

fn our_solver(text: &str) -> (u64, u64) {
    solve(text).map(|answers| (answers.part1, answers.part2)).unwrap()
}

/// `lines`, `str::parse`, `mulm` for each line, `powm` and `invm`.
fn plain_solver(text: &str) -> (u64, u64) {
    let (small, large) = (Part::One.cards(), Part::Two.cards());
    let mut maps = [(1_u64, 0_u64, small), (1, 0, large)];
    for line in text.lines() {
        let (c, d): (i64, i64) = if let Some(depth) = line.strip_prefix("cut ") {
            (1, -depth.parse::<i64>().unwrap())
        } else if let Some(step) = line.strip_prefix("deal with increment ") {
            (step.parse().unwrap(), 0)
        } else {
            (-1, -1)
        };
        for (a, b, n) in &mut maps {
            let [c, d] = [c, d].map(|number| number.rem_euclid(n.cast_signed()).cast_unsigned());
            (*a, *b) = (c.mulm(*a, n), c.mulm(*b, n).addm(d, n));
        }
    }
    let part1 = (maps[0].0 * Part::One.target() + maps[0].1) % small;

    let (a, b, n) = maps[1];
    let power = a.powm(Part::Two.times(), &n);
    let offset = b.mulm(power - 1, &n).mulm((a - 1).invm(&n).unwrap(), &n);
    (part1, Part::Two.target().subm(offset, &n).mulm(power.invm(&n).unwrap(), &n))
}

fn our_simulator(lines: &[Line]) -> u64 {
    let mut deck = Deck::new(black_box(Part::One.cards())).unwrap();
    deck.shuffle(lines).unwrap();
    deck.position_of(Card(Part::One.target())).unwrap().0
}

/// A new list for each technique, and a remainder for each card that is cut or dealt.
fn usual_simulator(lines: &[Line]) -> u64 {
    let mut deck = (0..black_box(Part::One.cards())).collect_vec();
    let size = deck.len();
    for line in lines {
        deck = match line.technique {
            Technique::NewStack => deck.iter().rev().copied().collect(),
            Technique::Cut(depth) => {
                let depth = size.wrapping_add_signed(depth.try_into().unwrap());
                (0..size).map(|index| deck[(index + depth) % size]).collect()
            }
            Technique::Increment(step) => {
                let (step, mut table) = (usize::try_from(step.get()).unwrap(), vec![0; size]);
                for (index, &card) in deck.iter().enumerate() {
                    table[index * step % size] = card;
                }
                table
            }
        };
    }
    deck.iter().position(|&card| card == Part::One.target()).unwrap() as u64
}

//! A learner's program, for the tests of `test`. It shares no code with the project, and prints both
//! parts: the arguments say how it goes about one of them.
//!
//! ```text
//! learner PART METHOD BUG [CARDS TIMES TARGET] < INPUT
//! ```

use std::{env, io};

use num_bigint::BigInt;

struct Learner {
    bug: String,
    n: i64,
}

/// `a*x + b`.
type Map = (i64, i64);

/// Each part's cards, shuffles and target.
const PART_ONE: [i64; 3] = [10_007, 1, 2019];
const PART_TWO: [i64; 3] = [119_315_717_514_047, 101_741_582_076_661, 2020];

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let number = |index: usize| arguments.get(index).map(|text| text.parse::<i64>().unwrap());
    let (part_one, method) = (arguments[0] == "1", arguments[1].as_str());
    let usual = if part_one { PART_ONE } else { PART_TWO };
    let [n, times, target] = [0, 1, 2].map(|index| number(3 + index).unwrap_or(usual[index]));
    let input = io::read_to_string(io::stdin()).unwrap();
    let learner = Learner { bug: arguments[2].clone(), n };
    let result = match method {
        "deck" => learner.simulate(&input, target),
        "position" => learner.follow(&input, target),
        "formula" => learner.by_the_series(learner.forward(&input), times, target),
        _ => learner.card_at(&input, method, times, target),
    };
    // The other part is right, and keeps the puzzle's numbers.
    let right = |n| Learner { bug: String::new(), n };
    let (one, two) = if part_one {
        (result, right(PART_TWO[0]).card_at(&input, "low-bit", PART_TWO[1], PART_TWO[2]))
    } else {
        (right(PART_ONE[0]).follow(&input, PART_ONE[2]), result)
    };
    println!("Part 1: {one}\nPart 2: {two}\nDone in 3 ms");
}

impl Learner {
    fn number(&self, line: &str) -> i64 {
        let number: i64 = line.rsplit(' ').next().unwrap().parse().unwrap_or(0);
        match self.bug.as_str() {
            "sign-lost" => number.abs(),
            "cuts-ignored" if line.contains("cut") => self.n,
            "one-digit" if line.contains("increment") => number % 10,
            _ => number,
        }
    }

    fn lines<'a>(&self, input: &'a str, upwards: bool) -> Vec<&'a str> {
        let mut lines: Vec<_> = input.lines().collect();
        if upwards != (self.bug == "wrong-order") {
            lines.reverse();
        }
        lines
    }

    fn apply(&self, (a, b): Map, x: i64) -> i64 {
        let signed = match self.bug.as_str() {
            "overflow" => a.wrapping_mul(x).wrapping_add(b) % self.n,
            _ => ((BigInt::from(a) * x + b) % self.n).try_into().unwrap(),
        };
        if self.bug == "negative" { signed } else { signed.rem_euclid(self.n) }
    }

    fn mul(&self, x: i64, y: i64) -> i64 {
        self.apply((x, 0), y)
    }

    fn join(&self, (a, b): Map, next: Map) -> Map {
        (self.mul(next.0, a), self.apply(next, b))
    }

    fn power(&self, base: i64, exponent: i64) -> i64 {
        BigInt::from(base).modpow(&exponent.into(), &self.n.into()).try_into().unwrap()
    }

    fn simulate(&self, input: &str, card: i64) -> i64 {
        assert!(self.n < 1_000_000, "out of memory");
        let mut deck: Vec<i64> = (0..self.n).collect();
        for line in self.lines(input, false) {
            let (number, size) =
                (usize::try_from(self.number(line).rem_euclid(self.n)).unwrap(), deck.len());
            if line.contains("stack") {
                deck.reverse();
            } else if line.contains("cut") {
                deck.rotate_left(number);
            } else {
                for (index, card) in deck.clone().into_iter().enumerate() {
                    deck[index * number % size] = card;
                }
            }
        }
        deck.iter().position(|&it| it == card).unwrap().try_into().unwrap()
    }

    fn follow(&self, input: &str, card: i64) -> i64 {
        self.lines(input, false).into_iter().fold(card, |x, line| match self.number(line) {
            0 if self.bug == "stack-too-far" => self.n - x,
            0 => self.n - 1 - x,
            depth if line.contains("cut") => self.apply((1, -depth), x),
            step => self.mul(step, x),
        })
    }

    fn undo(&self, input: &str, position: i64) -> i64 {
        self.lines(input, true).into_iter().fold(position, |y, line| match self.number(line) {
            0 => self.n - 1 - y,
            depth if line.contains("cut") => self.apply((1, depth), y),
            step if self.bug == "plain-division" => y / step,
            step if self.bug == "fermat" => self.mul(y, self.power(step, self.n - 2)),
            step => {
                (0..step).map(|laps| y + laps * self.n).find(|it| it % step == 0).unwrap() / step
            }
        })
    }

    fn card_at(&self, input: &str, method: &str, times: i64, y: i64) -> i64 {
        let times = match self.bug.as_str() {
            "32-bit-count" => times & 0xffff_ffff,
            "one-too-many" => times + 1,
            _ => times,
        };
        let (top, second) = (self.undo(input, 0), self.undo(input, 1));
        let step = if self.bug == "step-sign" { top - second } else { second - top };
        let map = (step.rem_euclid(self.n), top);
        match method {
            "loop" => (0..times).fold(y, |y, _| self.undo(input, y)),
            "low-bit" => self.apply(self.low_bit(map, times), y),
            "high-bit" => self.apply(self.high_bit(map, times), y),
            "guarded" if map.0 == 1 => self.apply((times, y), top),
            "series" | "guarded" => self.by_the_series(map, times, y),
            "go-on" => self.apply(self.low_bit(self.forward(input), self.n - 1 - times), y),
            _ => panic!("no method {method}"),
        }
    }

    fn forward(&self, input: &str) -> Map {
        (self.follow(input, 1) - self.follow(input, 0), self.follow(input, 0))
    }

    fn by_the_series(&self, (a, b): Map, times: i64, x: i64) -> i64 {
        let (power, sign) = (self.power(a, times), if self.bug == "series-sign" { -1 } else { 1 });
        let sum = self.mul(sign * (power - 1), self.power(a - 1, self.n - 2));
        self.apply((power, self.mul(b, sum)), x)
    }

    fn low_bit(&self, mut row: Map, mut times: i64) -> Map {
        let mut total = (1, 0);
        while times > 0 {
            if times % 2 == 1 {
                total = self.join(total, row);
            }
            let (a, b) = self.join(row, row);
            row = (a, if self.bug == "stale" { self.apply((a, row.1), row.1) } else { b });
            times /= 2;
        }
        total
    }

    fn high_bit(&self, map: Map, times: i64) -> Map {
        if times == 0 {
            return (1, 0);
        }
        let half = self.high_bit(map, times / 2);
        let even = self.join(half, half);
        if times % 2 == 0 { even } else { self.join(even, map) }
    }
}

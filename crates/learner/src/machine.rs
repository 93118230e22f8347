//! Runs a [`Program`].

use num_bigint::BigInt;
use num_integer::Integer;

use crate::{Invert, Lines, Power, Printed, Program, SMALL, Stage, TIMES, Width};

/// The `a` and `b` of `a*x + b`.
type Pair = [BigInt; 2];

pub(crate) fn run(program: Program, text: &str) -> Printed {
    let n = match program.numbers[0] {
        _ if program.bugs.contains(&"count-as-deck") => TIMES,
        _ if program.bugs.contains(&"wrong-deck") => SMALL,
        cards => cards,
    };
    let mut machine =
        Machine { it: program, n: n.into(), width: program.widths[0], printed: vec![] };
    machine.main(text);
    machine.printed
}

struct Machine<'a> {
    it: Program<'a>,
    n: BigInt,
    width: Width,
    printed: Printed,
}

fn big(x: impl Into<BigInt>) -> BigInt {
    x.into()
}

/// The shuffles that a loop does if it runs while `count > 0`, and halves with `count >>= 1`.
#[expect(clippy::cast_possible_truncation, reason = "that is the fault")]
fn as_javascript_counts(mut count: i64) -> i64 {
    let (mut done, mut row) = (0, 1);
    while count > 0 {
        done += row * (count % 2);
        (count, row) = (i64::from(count as i32 >> 1), row * 2);
    }
    done
}

impl Machine<'_> {
    fn has(&self, bug: &str) -> bool {
        self.it.bugs.contains(&bug)
    }

    /// The number in a bug such as `count=26`.
    fn setting(&self, name: &str) -> Option<i64> {
        self.it.bugs.iter().find_map(|bug| bug.strip_prefix(name)?.strip_prefix('=')?.parse().ok())
    }

    fn fit(&self, x: BigInt) -> BigInt {
        match self.width {
            Width::Big => x,
            Width::Unsigned => x % (big(1) << 64),
            Width::Long => (x + (big(1) << 63_u8)).mod_floor(&(big(1) << 64)) - (big(1) << 63),
            Width::Double => {
                format!("{:.0}", x.to_string().parse::<f64>().unwrap()).parse().unwrap()
            }
        }
    }

    fn rem(&self, x: BigInt) -> BigInt {
        if self.it.keeps_sign { self.fit(x) % &self.n } else { self.fit(x).mod_floor(&self.n) }
    }

    fn affine(&self, [a, b]: &Pair, x: &BigInt) -> BigInt {
        self.rem(self.fit(a * x) + b)
    }

    fn join(&self, [a, b]: &Pair, next: &Pair) -> Pair {
        [self.rem(a * &next[0]), self.affine(next, b)]
    }

    fn pow(&self, base: &BigInt, mut exponent: i64) -> BigInt {
        let (mut result, mut base) = (big(1), base.clone());
        while exponent > 0 {
            if exponent % 2 == 1 {
                result = self.rem(result * &base);
            }
            (base, exponent) = (self.rem(&base * &base), exponent / 2);
        }
        result
    }

    fn inv(&self, x: &BigInt) -> BigInt {
        if self.it.fermat {
            return self.pow(x, i64::try_from(&self.n).unwrap() - 2);
        }
        x.mod_floor(&self.n).modinv(&self.n).unwrap_or_default()
    }

    fn print(&mut self, stage: Stage, values: &[BigInt]) {
        self.printed.push((stage, values.to_vec()));
    }

    fn main(&mut self, text: &str) {
        let target = big(self.setting("target").unwrap_or(self.it.numbers[2]));
        let undo = (self.it.part == 2) != self.has("swapped-question");
        let (mut map, undoes) = match self.it.lines {
            Lines::Deck => return self.finish(self.simulate(text, &target)),
            Lines::TwoCards => {
                let [top, second] =
                    [0, 1].map(|y| self.lines(text, undo, Some(&big(y)))[1].clone());
                let step = if self.has("step-sign") { &top - second } else { second - &top };
                ([self.rem(step), top], undo)
            }
            Lines::Position => {
                let [_, y] = self.lines(text, undo, Some(&target));
                if self.it.part == 1 {
                    return self.finish(self.last_remainder(y));
                }
                let printed = self.printed.len();
                let [_, z] = self.lines(text, undo, Some(&y));
                self.printed.truncate(printed);
                let a = self.rem((&y - z) * self.inv(&(&target - &y)));
                let b = self.affine(&[-&a, y], &target);
                ([a, b], undo)
            }
            Lines::Forward(_) => (self.lines(text, false, None), false),
            Lines::Offset | Lines::Backward => (self.lines(text, true, None), true),
        };
        self.print(Stage::Map, &map);
        self.width = self.it.widths[1];

        let mut times = self.setting("count").unwrap_or(self.it.numbers[1]);
        if self.has("count-truncated") {
            times &= 0xffff_ffff;
        } else if self.has("count-shifted") {
            times = as_javascript_counts(times);
        } else if self.has("one-too-many") {
            times += 1;
        } else if self.has("one-too-few") {
            times -= 1;
        }
        let mut inverted = undoes == undo;
        if !inverted && self.it.lines == Lines::Forward(Invert::Before) {
            (map, inverted) = (self.invert(&map), true);
        } else if !inverted && self.it.part == 2 && self.it.lines == Lines::Forward(Invert::Never) {
            let period = i64::try_from(&self.n).unwrap() - 1;
            (times, inverted) = (period - times % period, true);
        }
        if self.it.part == 2 || self.it.power == Power::Series {
            map = self.repeat(&map, times);
            self.print(Stage::Repeated, &map);
        }
        if !inverted {
            map = self.invert(&map);
        }
        if self.has("missing-remainder") {
            return self.finish(&map[0] * target + &map[1]);
        }
        self.finish(self.last_remainder(self.affine(&map, &target)));
    }

    /// Where `card` ends up, found by moving every card.
    fn simulate(&self, text: &str, card: &BigInt) -> BigInt {
        let size = usize::try_from(&self.n).unwrap();
        assert!(size < 1_000_000, "out of memory");
        let mut deck: Vec<_> = (0..size).collect();
        for (_, line) in self.read(text, false) {
            let map = self.line(&[big(1), big(0)], line, false);
            let [a, b] = map.map(|it| usize::try_from(it.mod_floor(&self.n)).unwrap());
            for (position, card) in deck.clone().into_iter().enumerate() {
                deck[(a * position + b) % size] = card;
            }
        }
        deck.iter().position(|&it| big(it) == *card).unwrap().into()
    }

    /// Most programs wrap their result round, unless they overflow.
    fn last_remainder(&self, x: BigInt) -> BigInt {
        if self.it.widths == [Width::Big; 2] && !self.has("left-negative") {
            x.mod_floor(&self.n)
        } else {
            x
        }
    }

    fn finish(&mut self, mut answer: BigInt) {
        if self.has("negative-remainder") {
            answer -= &self.n;
        } else if self.has("wrapped-at-last") {
            answer = answer.mod_floor(&self.n);
        } else if self.has("sign-dropped") {
            answer = &self.n - answer;
        }
        self.print(Stage::Answer, &[answer + self.setting("plus").unwrap_or(0)]);
    }

    /// The lines with their numbers, in the order that they are taken.
    fn read<'a>(&self, text: &'a str, undo: bool) -> Vec<(usize, &'a str)> {
        let mut lines: Vec<_> = (1..).zip(text.split('\n')).collect();
        if !self.has("blank-line") {
            lines.pop();
        }
        if self.has("line-lost") {
            lines.pop();
        } else if self.has("first-line-lost") {
            lines.remove(0);
        }
        if (undo && self.it.lines != Lines::Offset) != self.has("reversed-order") {
            lines.reverse();
        }
        lines
    }

    fn lines(&mut self, text: &str, undo: bool, position: Option<&BigInt>) -> Pair {
        let mut map = position.map_or([big(1), big(0)], |x| [big(0), x.clone()]);
        for (number, line) in self.read(text, undo) {
            map = self.line(&map, line, undo);
            if self.setting("glitch") == number.try_into().ok() {
                map[1] = self.rem(&map[1] * 3 + 1000);
            }
            self.print(Stage::Line(number), &map[usize::from(position.is_some())..]);
        }
        map
    }

    fn line(&self, [a, b]: &Pair, line: &str, undo: bool) -> Pair {
        let offset = self.it.lines == Lines::Offset;
        let mut number: BigInt = line.rsplit(' ').next().unwrap().parse().unwrap_or_default();
        if line.starts_with("cut") {
            if self.has("cuts-ignored") {
                number = big(0);
            }
            if self.has("negative-cut-short") && number < big(0) {
                number += 1;
            }
            if (self.has("cut-sign-lost") && number < big(0)) != self.has("cut-direction") {
                number = -number;
            }
            let scale = if offset && !self.has("cut-not-scaled") { a.clone() } else { big(1) };
            [a.clone(), self.affine(&[if undo { number } else { -number }, b.clone()], &scale)]
        } else if line.contains("increment") {
            if self.has("one-digit") && number > big(60) {
                number /= 10;
            }
            if undo && self.has("increment-divided") {
                return [a / &number, b / number];
            }
            if undo != self.has("increment-inverted") {
                number = self.inv(&number);
            }
            let keeps_b = offset || (self.has("increment-skips-b") && *a != big(0));
            [self.rem(a * &number), if keeps_b { b.clone() } else { self.rem(b * number) }]
        } else if self.has("stack-ignored") {
            [a.clone(), b.clone()]
        } else {
            let b = match offset {
                true if self.has("stack-off-by-one") => b.clone(),
                true if self.has("stack-updates-swapped") => b + a,
                true => b - a,
                false if self.has("stack-off-by-one") => -b,
                false if self.has("stack-plus-one") => 1 - b,
                false => -b - 1,
            };
            [self.rem(-a), self.rem(b)]
        }
    }

    fn invert(&self, [a, b]: &Pair) -> Pair {
        let c = if self.has("inverse-skipped") { a.clone() } else { self.inv(a) };
        let d = self.rem(if self.has("inverse-offset") { &c * b } else { -&c * b });
        [c, d]
    }

    fn double(&self, map: &Pair) -> Pair {
        let [a, b] = self.join(map, map);
        if self.has("stale-multiplier") {
            return [a.clone(), self.affine(&[a, map[1].clone()], &map[1])];
        }
        [a, b]
    }

    fn repeat(&self, map: &Pair, times: i64) -> Pair {
        let (mut total, mut row) = ([big(1), big(0)], map.clone());
        match self.it.power {
            Power::Loop => total = (0..times).fold(total, |total, _| self.join(&total, map)),
            _ if times == 0 => {}
            Power::LowBit => {
                for bit in 0..=times.ilog2() {
                    if times >> bit & 1 == 1 {
                        total = self.join(&total, &row);
                    }
                    row = self.double(&row);
                }
            }
            Power::HighBit => {
                for bit in (0..=times.ilog2()).rev() {
                    total = self.double(&total);
                    if times >> bit & 1 == 1 {
                        total = self.join(&total, map);
                    }
                }
            }
            Power::Recursive => {
                total = self.repeat(&self.double(map), times / 2);
                if times % 2 == 1 {
                    total = self.join(&total, map);
                }
            }
            Power::Series => total = self.series(map, times),
        }
        total
    }

    fn series(&self, [a, b]: &Pair, times: i64) -> Pair {
        let power = self.pow(a, times);
        let (top, bottom): (BigInt, BigInt) = (&power - 1, a - 1);
        let over = |top: BigInt| self.rem(b * top) * self.inv(&bottom);
        let float = |x: &BigInt| x.to_string().parse::<f64>().unwrap();
        let bug = self.it.bugs.iter().find_map(|&bug| match bug {
            "series-division" => Some(b * (&top / &bottom)),
            "series-division=late" => Some(b * &top / &bottom),
            "series-division=float" => {
                format!("{:.0}", (float(b) * (float(&top) / float(&bottom))).floor()).parse().ok()
            }
            "series-division=reduced" => Some(self.rem(b * &top) / &bottom),
            "series-division=flipped" => Some(b * self.rem(-&top) / self.rem(-&bottom)),
            "series-division=negative" => Some((b - &self.n) * &top / &bottom),
            "series-sign" => Some(over(-&top)),
            "series-sign=top" => Some(over(&power + 1)),
            "series-sign=bottom" => Some(b * &top * self.inv(&(a + 1))),
            "series-length=short" => Some(over(self.pow(a, times - 1) - 1)),
            "series-undivided=product" => Some(b * &top * &bottom),
            "offset-scaled=multiplier" => Some(b * &power),
            "offset-scaled=power" => Some(self.pow(b, times)),
            "series-length" => Some(over(&power * a - 1)),
            "series-undivided" => Some(b * &top),
            "offset-scaled" | "straight-line" => Some(b * times),
            "offset-unchanged" => Some(b.clone()),
            "offset-dropped" => Some(big(0)),
            "series-guarded" if *a == big(1) => Some(b * times),
            _ => None,
        });
        let offset = self.rem(bug.unwrap_or_else(|| over(top.clone())));
        [if self.has("straight-line") { self.rem(bottom * times + 1) } else { power }, offset]
    }
}

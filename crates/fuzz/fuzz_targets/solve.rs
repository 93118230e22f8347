//! No text makes the parser or `solve` panic, and the fast paths agree with the general ones.

#![no_main]

use slam_parser::{lines, parse};
use slam_solver::{Error, Part, Shuffle, solve};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    // A trailing space keeps every line off the parser's fast path.
    let untidy = text.replace("\r\n", "\n").replace(['\r', '\n'], " \n") + " ";
    let read = |text| lines(text).map(|line| line.map_err(|error| error.line()));
    assert!(read(&text).eq(read(&untidy)));

    let fast = solve(&text).map(|answers| [answers.part1, answers.part2]);
    let general = || Ok([answer(&untidy, Part::One)?, answer(&untidy, Part::Two)?]);
    assert_eq!(fast.map_err(|error| error.line()), general().map_err(|error: Error| error.line()));
});

/// With remainders taken after every line, the general reducer, and a true inverse.
fn answer(text: &str, part: Part) -> Result<u64, Error> {
    let mut shuffle = Shuffle::new(&[], part.cards())?;
    for line in parse(text)?.chunks(1) {
        shuffle = shuffle.then(Shuffle::new(line, part.cards())?)?;
    }
    part.ask(shuffle.repeat(part.times()))
}

//! Every form of input that is accepted, and every kind that is refused.

use std::num::NonZeroU64;

use slam_parser::{Card, Line, Position, Technique, line_text, lines, parse};

const DEPTH: &str = "a whole number from -9223372036854775808 to 9223372036854775807";
const STEP: &str = "a whole number from 1 to 18446744073709551615";
const END: &str = "the end of the line";

fn increment(step: u64) -> Technique {
    Technique::Increment(NonZeroU64::new(step).unwrap())
}

fn techniques(text: &str) -> Vec<Technique> {
    parse(text).unwrap().iter().map(|line| line.technique).collect()
}

#[test]
fn untidy_files_read_like_a_clean_one() {
    let clean = "cut -5\ndeal with increment 7\ndeal into new stack\ncut 5\n";
    let expected = [Technique::Cut(-5), increment(7), Technique::NewStack, Technique::Cut(5)];
    for text in [
        clean.to_owned(),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replacen('\n', "\r", 1).replacen('\n', "\r\n", 1),
        clean.trim_end().to_owned(),
        // A CRLF file as cargo-aoc hands it over.
        clean.replace('\n', "\r\n").trim_end_matches('\n').to_owned(),
        format!("\u{feff}{clean}"),
        clean.replace('\n', "\n\u{feff}"),
        format!("\n \n{}", clean.replace('\n', "\n\n")),
        format!("  {}", clean.replace('\n', " \t\n\t")),
        clean.replace(' ', "\t"),
        clean.replace(' ', "   "),
        clean.replace(' ', "\u{a0}"),
        clean.replace(' ', "\u{202f}"),
        clean.to_uppercase(),
        clean.replace("deal", "Deal"),
        clean.replace(" 5", " +5").replace('7', "+7"),
        clean.replace('-', "−"),
        clean.replace('5', "0000000000000000000000005"),
        format!("{clean}Result: 0 3 6 9 2 5 8 1 4 7"),
        format!("{clean}\n  RESULT :0\t3  6 \r\n\n# the end\n"),
        format!("# cut 1\n{}#", clean.replace('\n', "\n  # née cut 2\n")),
    ] {
        assert_eq!(techniques(&text), expected, "{text:?}");
    }
}

#[test]
fn every_technique_reads_back_as_it_prints() {
    let cuts = [i64::MIN, -999_999_999, -99_999_999, 0, 99_999_999, 9_999_999_999, i64::MAX];
    let steps = [1, 99_999_999, 999_999_999, 1 << 32, u64::MAX];
    let all = cuts.map(Technique::Cut).into_iter().chain(steps.map(increment));
    for technique in all.chain([Technique::NewStack]) {
        assert_eq!(techniques(&technique.to_string()), [technique]);
    }
}

#[test]
fn the_terms_print_like_numbers_and_strings() {
    let row = format!("{:3}|{:<3}|{:>7}", Card(7), Position(8), Technique::Cut(-9));
    assert_eq!(row, "  7|8  | cut -9");
}

#[test]
fn every_kind_of_line_is_counted() {
    let text = "\u{feff}# note\r\n\rcut 1\r\ncut 2\n\nCUT 3\rcut 4";
    let expected = [(3, 1), (4, 2), (6, 3), (7, 4)];
    assert_eq!(parse(text).unwrap(), expected.map(|(at, cut)| Line::new(at, Technique::Cut(cut))));

    let texts: Vec<_> = (1..).map_while(|number| line_text(text, number)).collect();
    assert_eq!(texts, ["# note", "", "cut 1", "cut 2", "", "CUT 3", "cut 4"]);
    assert_eq!(line_text(text, 0), None);
}

#[test]
fn errors_say_where_what_was_expected_and_what_was_found() {
    let verb = r#""cut" or "deal""#;
    let manner = r#""into new stack" or "with increment""#;
    for (line, column, expected, found) in [
        ("cat 3", 1, verb, r#""cat 3""#),
        ("\u{feff}cut3  ", 1, verb, r#""cut3""#),
        ("<!DOCTYPE html>", 1, verb, r#""<!DOCTYPE html>""#),
        ("Result: cut 3", 1, verb, r#""Result: cut 3""#),
        ("Results: 1 2", 1, verb, r#""Results: 1 2""#),
        ("deal", 5, manner, END),
        ("deal onto new stack", 6, manner, r#""onto new stack""#),
        ("deal into old stack", 11, r#""new stack""#, r#""old stack""#),
        ("deal into new stacks", 15, r#""stack""#, r#""stacks""#),
        ("deal with incr", 11, r#""increment""#, r#""incr""#),
        ("cut", 4, DEPTH, END),
        ("cut ", 5, DEPTH, END),
        ("cut -", 5, DEPTH, r#""-""#),
        ("cut - 3", 5, DEPTH, r#""- 3""#),
        ("cut --3", 5, DEPTH, r#""--3""#),
        ("cut 1,000", 5, DEPTH, r#""1,000""#),
        ("\u{a0}cut\u{a0}3.5", 6, DEPTH, r#""3.5""#),
        ("cut 9223372036854775808", 5, DEPTH, r#""9223372036854775808""#),
        ("cut -9223372036854775809", 5, DEPTH, r#""-9223372036854775809""#),
        ("deal with increment", 20, STEP, END),
        ("deal with increment 0", 21, STEP, r#""0""#),
        ("deal with increment -3", 21, STEP, r#""-3""#),
        ("deal with increment 18446744073709551616", 21, STEP, r#""18446744073709551616""#),
        ("cut 3 cards", 7, END, r#""cards""#),
        ("deal into new stack 2", 21, END, r#""2""#),
        ("cut \u{1b}[2J\0\u{202e}", 5, DEPTH, r#""\u{1b}[2J\0\u{202e}""#),
        (&"é".repeat(40), 1, verb, &format!("\"{}\"", "é".repeat(40))),
        (&"é".repeat(41), 1, verb, &format!("\"{}\"...", "é".repeat(40))),
    ] {
        let error = parse(&format!("cut 1\n{line}\ncut 2\n")).unwrap_err();
        let message = format!("line 2, column {column}: expected {expected}, found {found}");
        assert_eq!(error.to_string(), message);
        assert_eq!(format!("{error:#?}"), message);
        assert_eq!((error.line(), error.column()), (Some(2), Some(column)));
    }
}

#[test]
fn a_text_with_no_techniques_is_an_error() {
    for text in ["", "\n", "\u{feff}", "Result: 0 1", " \r\n# cut 3\n"] {
        let error = parse(text).unwrap_err();
        assert_eq!(error.to_string(), "the input holds no techniques; did the download fail?");
        assert_eq!((error.line(), error.column()), (None, None));
    }
}

#[test]
fn lazy_reading_goes_on_after_an_error_and_then_ends() {
    let outcomes = |text| lines(text).take(9).map(|line| line.is_ok()).collect::<Vec<_>>();
    assert_eq!(outcomes("cat 1\ncut 2\n\ncot 3"), [false, true, false]);
    assert_eq!(outcomes("cat 1"), [false]);
    assert_eq!(outcomes(""), [false]);
}

#[test]
fn techniques_after_a_result_are_another_example() {
    let error = parse("cut 1\nResult: 1 2 0\n\ncut 2\nResult: 2 0 1\n").unwrap_err();
    assert_eq!(
        error.to_string(),
        "line 4: the file holds several examples, and the one before ends on line 2; keep one of them"
    );
    assert_eq!((error.line(), error.column()), (Some(4), Some(1)));
}

#[test]
fn a_string_parses_as_exactly_one_technique() {
    assert_eq!(" Deal with increment 7\n".parse(), Ok(increment(7)));
    for text in ["", "# cut 1", "cut 1\ncut 2", "Result: 1"] {
        assert_eq!(text.parse::<Technique>().unwrap_err().line(), Some(1), "{text}");
    }
}

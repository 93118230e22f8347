//! Shell scripts that print, crash and hang as learners' programs do go through `test`.

use std::fs;

use crate::learners::{NUMBERS, Report, example};
use crate::shell::Shell;

/// The right results. `$1` is the input's file, and `$2` to `$4` are the case's numbers.
pub(crate) const ONE: &str = "$(slam-shuffle solve --part 1 $1)";
const TWO: &str = "$(slam-shuffle card $4 --cards $2 --times $3 $1)";
const STARTER: &str = "learn --starter python --output mine.py";

/// The report on a script, which must stay short and plain, and leave no temporary file.
#[track_caller]
pub(crate) fn report(options: &str, script: &str, first_failure: &str) -> Report {
    let shell = Shell::new();
    fs::write(shell.path("mine.sh"), script).unwrap();
    let test = format!("slam-shuffle test {options} -- sh mine.sh {{input}} {NUMBERS}");
    let outcome = shell.run(&format!("mkdir tmp; TMPDIR=$PWD/tmp {test}"));
    assert_eq!(fs::read_dir(shell.path("tmp")).unwrap().count(), 0);
    let printed = &outcome.get_output().stdout;
    assert!(printed.len() < 4000 && !printed.iter().any(|byte| b"\x1b\x07\r".contains(byte)));
    Report::new(outcome, first_failure)
}

#[test]
fn a_program_may_print_as_cargo_aoc_does() {
    let script = format!(
        "printf 'AOC 2019\\nDay 22 - Part 1 : %s\\n\\tgenerator: 9.1µs,\\n\\trunner: 80µs\\n\\n\
         Day 22 - Part 2 : %s\\n\\tgenerator: 4µs,\\n\\trunner: 31µs\\n' {ONE} {TWO}"
    );
    report("--part 1", &script, "none");
    report("--lesson undo", &script, "none").omits("from this line");
}

#[test]
fn right_rows_do_not_excuse_a_wrong_answer() {
    let script = "slam-shuffle trace $1; echo Part 1: $(slam-shuffle card 2019 $1); echo Part 2: 5";
    report("--part 1", script, "techniques").finds("swapped-question", "learn techniques --hint 1");
    report("--part 1", &format!("echo {ONE}; echo Part 1: $(({ONE} * 2))"), "techniques")
        .finds("", "learn techniques --hint 1");
}

#[test]
fn steps_above_a_labelled_result_change_nothing_but_the_quoted_output() {
    let overflows =
        format!("[ $2 = 10007 ] && echo Part 2: {TWO} || echo Part 2: $(cksum < $1 | cut -c1-8)");
    let [plain, with_steps] =
        ["", &format!("echo 5; echo {TWO}; echo result={TWO};")].map(|steps| {
            let report = report("--part 2", &format!("{steps} {overflows}"), "undo");
            let (above, quoted) =
                report.finds("", "learn full-size").text.split_once("output:").unwrap();
            [above, quoted.split_once("| Part 2:").unwrap().1].concat()
        });
    assert_eq!(plain, with_steps);
}

#[test]
fn a_slow_loop_that_prints_each_step_is_too_slow() {
    let script = format!("echo 5; echo {TWO}; [ $3 -gt 1000 ] && sleep 600; echo Part 2: {TWO}");
    report("--lesson repeat --timeout 1", &script, "repeat")
        .says("too slow for 101741582076661 shuffles")
        .omits("expected number")
        .finds("", "learn repeat --hint 1");
}

#[test]
fn a_compilers_warning_is_no_error() {
    let script = format!("echo 'unused import: std::error::Error' >&2; echo {ONE}");
    report("--part 1", &script, "none").omits("error");
}

#[test]
fn right_steps_before_a_bare_number_or_a_crash_are_no_result() {
    for (end, words) in [
        ("echo 42", "The result is unclear"),
        ("echo Card 2019 is at position 7988", "The result is unclear"),
        ("exit 1", "had an error"),
    ] {
        report("--part 1", &format!("echo 5; echo {ONE}; {end}"), "techniques")
            .says(words)
            .says("| 7987")
            .says("as Part 1: NUMBER")
            .finds("", "");
    }
}

#[test]
fn part_1_is_judged_though_part_2_never_ends() {
    // Only the first case may wait for the timeout: a later one would get to make the file. The `&&`
    // matters, since `sleep` may be killed just before its shell is.
    let hang = "if [ -e first ]; then sleep 3.8 && touch late; fi; touch first; sleep 600";
    let right = format!("[ -e late ] || echo Part 1: {ONE}; {hang}");
    report("--lesson shuffle --timeout 4", &right, "none").says("went on running").omits("deck");

    let wrong = "sed s/-// $1 | slam-shuffle solve; sleep 600";
    report("--part 1 --timeout 1", wrong, "techniques")
        .finds("cut-sign-lost", "learn techniques --hint 1");
}

#[test]
fn a_program_with_only_part_1_is_sent_to_one_card() {
    for label in ["Part 1:", "", "Day 22, part one:"] {
        for end in ["echo MemoryError >&2; exit 1", "sleep 600", ""] {
            report("--part 2 --timeout 1", &format!("echo {label} {ONE}; {end}"), "undo")
                .says("a result for part 1, and none for part 2")
                .finds("", "learn one-card");
        }
    }
}

#[test]
fn a_stub_for_part_2_is_sent_to_the_first_lesson_that_it_needs() {
    report("--part 2", &format!("echo Part 1: {ONE}; echo Part 2: 0"), "undo")
        .says("not written yet")
        .finds("", "learn one-card");
    let on_any_deck = "echo Part 1: $(slam-shuffle position 2019 --cards $2 $1); echo Part 2: 0";
    report("--part 2", on_any_deck, "undo").says("already works").finds("", "learn undo");
}

#[test]
fn someone_who_chose_the_lesson_is_told_to_write_part_2() {
    for script in ["echo Part 2: 0".to_owned(), format!("echo Part 1: {ONE}")] {
        report("--lesson undo", &script, "undo")
            .says("write it now: in a starter, that is the function part2.")
            .says("build it again")
            .omits("starts with")
            .finds("", "learn undo --hint 1");
    }
}

#[test]
fn a_part_1_that_happens_to_give_the_expected_card_is_not_told_to_relabel_it() {
    let script = "echo Part 1: $(slam-shuffle position $4 --cards $2 $1)";
    report("--part 2", script, "undo")
        .says("| Part 1: 7986")
        .omits("as Part 2")
        .finds("", "learn undo");
}

#[test]
fn a_program_that_shuffles_once_is_told_of_one_map() {
    report("--part 2", "slam-shuffle card $4 --cards $2 $1", "repeat")
        .says("builds on one-map. If you have no a and b yet")
        .finds("repeat-count", "learn repeat --hint 1");
}

#[test]
fn a_pass_with_numbers_in_the_command_shows_the_puzzles() {
    report("--lesson full-size", &format!("echo {TWO}"), "none")
        .says("part 2: 119315717514047 cards, 101741582076661 shuffles and the target 2020.");
    let outcome = Shell::new().run("slam-shuffle test --part 1 -- slam-shuffle solve");
    Report::new(outcome, "none").omits("10007");
    for (options, result, is_shown) in [
        ("--part 1", ONE, true),
        ("--lesson shuffle", ONE, true),
        ("--lesson techniques", ONE, false),
        ("--lesson undo", TWO, false),
    ] {
        let report = report(options, &format!("echo {result}"), "none");
        assert_eq!(report.text.contains("gave the program its numbers"), is_shown, "{options}");
    }
}

#[test]
fn a_part_2_that_prints_no_number_is_sent_to_the_lessons() {
    report("--part 2", "echo Not implemented", "undo")
        .says("If you have not written part 2 yet, start with the lesson one-card.");
}

#[test]
fn a_right_part_2_in_a_sentence_is_asked_for_its_label_and_sent_nowhere() {
    report("--part 2", &format!("echo The card at 2020 is {TWO}"), "undo")
        .says("as Part 2: NUMBER")
        .finds("", "");
}

#[test]
fn a_fault_in_the_code_for_many_shuffles_is_not_put_down_to_undoing_alone() {
    let script = format!("echo Part 2: $(({TWO} / 2))");
    for goal in ["--part 2", "--lesson undo"] {
        report(goal, &script, "undo").says("one-map and repeat are about that code.");
    }
}

#[test]
fn a_wrong_result_with_only_the_puzzles_numbers_is_sent_to_small_cases() {
    let outcome = Shell::new().run("slam-shuffle test --part 2 -- echo Part 2: 123456789");
    Report::new(outcome, "full-size")
        .says("cannot tell an overflow from a mistake in the method")
        .finds("", r#"test --part 2 -- YOUR-PROGRAM "{input}" "{cards}" "{times}" "{target}""#);
}

#[test]
fn an_experiment_tells_trying_every_card_from_searching_for_a_cycle() {
    // The first is as slow as its answer is large, and the second as its cycle is long.
    let tries = format!("card={TWO}; [ $card -gt 999999 ] && sleep 600; echo $card");
    for lesson in ["undo", "undo-increment"] {
        report(&format!("--lesson {lesson} --timeout 1"), &tries, lesson)
            .says("one number after another")
            .finds("", &format!("learn {lesson} --hint 1"));
    }
    let searches =
        format!("[ $(slam-shuffle period --cards $2 $1) -gt 999999 ] && sleep 600; echo {TWO}");
    report("--part 2 --timeout 1", &searches, "undo-increment").finds("", "learn one-map");
}

#[test]
fn a_wrong_result_on_the_huge_deck_alone_is_called_that() {
    let script = format!("if [ $2 = 10007 ]; then echo {TWO}; else cksum < $1 | cut -c1-8; fi");
    report("--part 2", &script, "undo")
        .says("right on 10007 cards, and wrong on the huge deck. The usual reasons are a 10007 left in the code, and an overflow")
        .omits("None of the mistakes")
        .finds("", "learn full-size");
}

#[test]
fn a_result_with_a_point_passes_with_a_note() {
    report("--part 1", &format!("echo {ONE}.0"), "none").says("will not do on the huge deck");
}

#[test]
fn a_copied_formula_with_only_part_2_is_sent_to_that_parts_cases() {
    let script = format!("'{}' 2 series none | sed -n 's/Part 2://p'", example().display());
    report("--part 1", &script, "techniques").says("a result for part 2, and none for part 1");
}

#[test]
fn trouble_with_the_huge_deck_alone_is_told_by_how_it_ends() {
    let on_the_huge_deck = |what| format!("if [ $2 != 10007 ]; then {what}; fi; echo {TWO}");
    report("--lesson full-size --timeout 1", &on_the_huge_deck("sleep 600"), "full-size")
        .says("These runs cannot tell why.")
        .says("keep a deck (see the lesson one-card)")
        .finds("", "learn one-card");
    report("--part 2", &on_the_huge_deck("exit 1"), "undo").finds("", "learn one-card");
    let panic = on_the_huge_deck("echo attempt to multiply with overflow >&2; exit 101");
    report("--lesson full-size", &panic, "full-size").finds("", "learn full-size --hint 1");
}

#[test]
fn advice_on_the_final_newline_needs_a_run_that_shows_it() {
    report("--part 1", "echo TypeError: oops >&2; exit 3", "techniques")
        .says("| TypeError: oops It ended with exit status: 3.")
        .omits("flush")
        .omits("newline")
        .says("Read the error, and mend it.")
        .finds("", "");
    let chokes = format!("[ $(tail -c1 $1 | wc -l) = 1 ] && exit 1; echo {ONE}");
    report("--part 1", &chokes, "techniques").says("Skip empty lines").finds("", "");
}

#[test]
fn a_result_in_the_wrong_place_gets_just_that_fact() {
    for (script, words) in [
        (format!("echo {ONE} >&2"), "a result line on standard error"),
        (format!("echo 100 lines; echo Part 1: {ONE} >&2"), "a result line on standard error"),
        (format!("echo {ONE}; seq 30 40"), "The result is unclear"),
        (format!("echo Part 1: 5; echo Part 1: {ONE}"), "several lines have its label"),
        ("slam-shuffle deck $1".to_owned(), "The result is unclear"),
        (r"printf 'First failure: no\033[2J\a\r%9000s.'".to_owned(), "| ... ."),
        ("echo MemoryError >&2; exit 1".to_owned(), "out of memory, though this deck is small"),
    ] {
        report("--part 1", &script, "techniques").says(words).says("Part 1: NUMBER").finds("", "");
    }
}

#[test]
fn a_program_that_never_gets_going_is_told_what_the_runs_show() {
    let learner = example();
    let ignores_numbers = format!("'{}' 2 low-bit none", learner.display());
    let pasted_formula = format!("'{}' 2 series none", learner.display());
    for (lesson, script, words) in [
        ("techniques", "slam-shuffle solve input.txt", "never changes"),
        ("techniques", "cat day22.txt", "given in place of \"{input}\""),
        ("undo", &ignores_numbers, "numbers of its own"),
        ("any-input", &pasted_formula, "numbers of its own"),
    ] {
        report(&format!("--lesson {lesson}"), script, lesson).says(words).finds("", STARTER);
    }
    report("--part 1", "cat \"$@\"", "techniques").says("for the name of a file").finds("", "");
    report("--part 1 --timeout 0.2", "sleep 600", "techniques").says("never ends").omits("flush");
    report("--lesson repeat", "echo 55", "repeat").omits("never changes");
}

#[test]
fn a_missing_file_is_quoted_and_one_that_the_command_names_is_not_blamed_on_the_program() {
    report("--part 1", "cat day22.txt", "techniques")
        .says("A file was not found: | cat: day22.txt: No such file")
        .finds("", STARTER);
    Report::new(Shell::new().run("slam-shuffle test --part 1 -- cat ./mine.py"), "techniques")
        .says("A file was not found: | cat: ./mine.py: No such file")
        .says("run this in the folder where it is")
        .omits("{input}")
        .finds("", "");
}

#[test]
fn a_flood_on_either_stream_is_stopped() {
    for script in ["yes $(printf %0500d 0)", "yes $(printf %0500d 0) >&2"] {
        report("--part 1", script, "techniques")
            .says("stopped after 16 MiB")
            .says("First remove every print")
            .finds("", "");
    }
}

#[test]
fn an_endless_loop_is_not_excused_by_an_experiment() {
    let script = format!("echo starting $2; grep -q increment && sleep 600; echo {TWO}");
    report("--lesson full-size --timeout 1", &script, "full-size")
        .says("or has a loop that never ends")
        .finds("", "learn full-size --hint 1");
}

#[test]
fn a_hang_after_the_first_failure_is_mentioned() {
    report("--lesson shuffle --timeout 1", "grep -q 4000 && sleep 600; cksum < $1", "shuffle")
        .says("In the case \"five lines\", it was stopped with no result.");
}

#[test]
fn a_labelled_result_outlives_an_error_and_no_shell_reads_the_command() {
    report("--part 1", &format!("echo Part 1: {ONE}; exit 9"), "none").says("also had an error");
    let shell = Shell::new();
    shell.run("slam-shuffle test --part 1 -- echo '$(touch made)' '> made'").code(1);
    assert!(!shell.path("made").exists());
}

#[test]
fn a_part_2_that_crashes_ends_on_its_error() {
    for error in ["TypeError: oops", "RangeError: Invalid array length"] {
        let report =
            report("--part 2", &format!("echo Part 1: {ONE}; echo {error} >&2; exit 1"), "undo");
        report.says(error).omits("one-card").omits("memory").finds("", "");
        assert!(report.text.ends_with("Read the error, and mend it."), "{}", report.text);
    }
}

#[test]
fn a_fixed_file_with_a_debug_line_and_a_bare_result_ends_on_a_step() {
    let script = |debug| format!("echo {debug}; slam-shuffle solve --part 1 input.txt");
    report("--part 1", &script("loading"), "techniques").says("never changes").finds("", STARTER);
    report("--part 1", &script("100 lines"), "techniques")
        .says("print your result as Part 1: NUMBER");
}

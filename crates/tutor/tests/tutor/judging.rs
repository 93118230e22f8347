//! What is said of a failed case.

use itertools::Itertools;
use slam_tutor::LessonId::{
    AnyInput, FullSize, OneCard, OneMap, Repeat, Techniques, Undo, UndoIncrement,
};
use slam_tutor::{Case, Ending, Judgement, LessonId, Next, Run, Trial, notes_on_passes, text};

use crate::reading::first_case;

fn said(judgement: &Judgement) -> String {
    text(&judgement.blocks).split_whitespace().join(" ")
}

fn alone(case: &Case, output: &str) -> Judgement {
    Trial::new(case, &Run::pasted(output)).judge(&[])
}

/// An output that starts so stands for an error.
const CRASH: &str = "crash: ";

/// The judgement on the first failure of a program that has run on all of a lesson's cases.
fn judged(lesson: LessonId, program: impl Fn(&Case) -> String) -> Judgement {
    let cases = lesson.lesson().cases;
    let run = |output: String| match output.strip_prefix(CRASH) {
        Some(errors) => Run::new("", errors, Ending::Crashed),
        None => Run::pasted(&output),
    };
    let trials = cases.iter().map(|it| Trial::new(it, &run(program(it)))).collect_vec();
    trials.iter().find(|trial| !trial.passed()).unwrap().judge(&trials)
}

#[test]
fn a_halving_that_leaves_a_fraction_is_told_to_round_down_under_either_name() {
    // With `times / 2`, only the count's lowest binary 1 is used: these are of 1, 1 and 2 shuffles.
    let cases = Repeat.lesson().cases;
    let trials = [(3, "6001"), (5, "6001"), (6, "9721")].map(|(times, result)| {
        let case = cases.iter().find(|it| it.question.times == times).unwrap();
        Trial::new(case, &Run::pasted(result))
    });
    for (others, name) in [(&trials[..1], "repeat-count"), (&trials[..], "top-bit-lost")] {
        let said = said(&trials[0].judge(others));
        assert!(said.contains(name) && said.contains("round down"), "{said}");
    }
}

#[test]
fn a_wrong_result_gets_one_true_description() {
    for (output, words) in [
        ("", "is unclear"),
        ("7987.5", "A fraction"),
        ("-2020", "negative-remainder"),
        ("17994", "missing-remainder"),
        ("NaN", "not a number"),
        ("7988\ntook 3 ms", "stack-off-by-one"),
        ("7000", "None of the mistakes that were tried gives the result 7000"),
        ("Part 1: 7988\nPart 2: 7987", "stack-off-by-one"),
        ("Part 2: 7987", "a result for part 2, and none for part 1"),
        ("7987\nPart 1: 5", "gives the result 5"),
    ] {
        let said = said(&alone(&first_case(), output));
        assert!(said.contains(words) && !said.contains(" too high"), "{output}: {said}");
        assert_eq!(said.contains("-remainder"), words.ends_with("-remainder"), "{said}");
    }
}

#[test]
fn with_no_result_the_label_is_asked_for_and_no_number_or_mistake_is_named() {
    for output in ["5\n7987\n7988", "Card 2019 is at 7988", "$ ./mine 7988\nIndexError", "^C"] {
        let judgement = alone(&first_case(), output);
        let said = said(&judgement);
        assert!(said.starts_with("The result is unclear") && said.contains("as Part 1: NUMBER"));
        assert!(!said.contains("off-by-one") && !said.contains("798") && judgement.next.is_none());
    }
    // This is how the copied formula may fail.
    let crash = Run::new("", "ZeroDivisionError", Ending::Crashed);
    let judgement = Trial::new(&AnyInput.lesson().cases[0], &crash).judge(&[]);
    assert!(said(&judgement).starts_with("The program had an error"));
}

#[test]
fn a_stray_number_hides_no_cause() {
    let result = |case: &Case| case.expected + u64::from(case.input.contains("stack"));
    for form in ["deck ok\n<1>", "Part 1: <1>\ndeck of 10 ok"] {
        let said = said(&judged(Techniques, |it| form.replace("<1>", &result(it).to_string())));
        assert!(said.contains("here and in other runs: stack-off-by-one"), "{form}: {said}");
    }
    let last = judged(Techniques, |it| format!("It is at {}\n10", it.expected));
    assert!(said(&last).starts_with("The result is unclear"));
    assert_eq!(last.next, None);
}

#[test]
fn a_crash_on_some_cuts_counts_against_a_cause() {
    let crashing_on = |cut: &str| {
        said(&judged(Techniques, |case| match &case.input {
            input if input.starts_with(cut) => CRASH.to_owned(),
            input => (case.expected + u64::from(input.contains("stack"))).to_string(),
        }))
    };
    assert!(crashing_on("cut -").starts_with("None of the mistakes"));
    // A crash on every cut may be the copied formula's, in a part 2 that runs first.
    assert!(crashing_on("cut").contains("stack-off-by-one"));
}

#[test]
fn a_remainder_is_called_negative_only_if_that_fits_every_result() {
    let lapped = |laps_of_a_cut: i64| {
        let laps = |case: &Case| if case.input.contains("cut") { laps_of_a_cut } else { -1 };
        said(&judged(Techniques, |it| (it.expected.cast_signed() + laps(it) * 10_007).to_string()))
    };
    assert!(lapped(0).contains("negative-remainder"));
    assert!(lapped(12).contains("missing-remainder"));
}

#[test]
fn a_result_that_is_also_another_number_is_not_called_missing() {
    // Part 1's answer for this case is 7987, and the targets are 2019 and 2020.
    let case = Undo.lesson().cases.swap_remove(0);
    for output in ["Part 1: 7987\nPart 2: 7987", "7987\n2020", "2019"] {
        assert!(Trial::new(&case, &Run::pasted(output)).has_a_result(), "{output}");
    }
    let unmoved = said(&alone(&case, "7987\n2020"));
    assert!(unmoved.contains("stack-ignored"), "{unmoved}");
    assert!(!unmoved.contains("repeat-count") && !unmoved.contains("off-by-one"), "{unmoved}");
}

#[test]
fn a_part_1_alone_is_not_taken_for_a_result_of_part_2() {
    let case = Undo.lesson().cases.swap_remove(0);
    for (output, ending) in [
        ("Part 1: 7987\ntook 3 ms", Ending::Finished),
        ("7987", Ending::Finished),
        ("Part 1: 7987\nround 1000\nround 2000", Ending::Stopped),
    ] {
        let judgement = Trial::new(&case, &Run::new(output, "", ending)).judge_as_a_part(&[]);
        assert!(said(&judgement).starts_with("The output has a result for part 1, and none"));
        assert_eq!(judgement.next, Some(Next::Lesson(OneCard)));
    }
}

#[test]
fn rivals_are_said_to_differ_only_where_a_case_tells_them_apart() {
    let one = said(&alone(&first_case(), "7988"));
    assert!(one.contains("in this case: stack-off-by-one"), "{one}");
    assert!(one.contains("fit too: wrong-target") && one.ends_with("can rule some out."), "{one}");

    let all = said(&judged(Techniques, |case| (10_006 - case.expected).to_string()));
    assert!(all.contains("blank-line") && all.ends_with("cannot tell them apart."), "{all}");

    // Each of these has several spellings, and two of those agree in every case.
    let signs = said(&alone(&Repeat.lesson().cases[0], "9967"));
    assert!(signs.contains("series-sign") && signs.contains("inverse-offset"), "{signs}");
    assert!(signs.contains("cannot tell them apart."), "{signs}");
}

#[test]
fn runs_with_one_shuffle_do_not_clear_the_code_for_many() {
    // A loop that never uses its map leaves the target as it was, just as a skipped line does.
    let (one_case, all_cases) =
        (alone(&Undo.lesson().cases[0], "2020"), judged(Undo, |_| "2020".to_owned()));
    assert!(said(&one_case).contains("stack-ignored"));
    assert!(said(&all_cases).contains("None of the mistakes"));
    for judgement in [one_case, all_cases] {
        assert!(said(&judgement).contains("try this case without it. The lessons one-map and"));
    }
    assert!(!said(&alone(&first_case(), "7988")).contains("many shuffles"));
}

#[test]
fn a_wrong_count_is_told_in_the_numbers_of_the_case_that_is_shown() {
    // A loop that stops at a count of 1 does no shuffle for one, and one shuffle for three.
    let mut trials =
        Undo.lesson().cases.iter().map(|it| Trial::new(it, &Run::pasted("2020"))).collect_vec();
    trials.push(Trial::new(&Repeat.lesson().cases[1], &Run::pasted("6001")));
    let said = said(&trials[0].judge(&trials));
    assert!(said.contains("highest binary digit, which leaves 0."), "{said}");
}

#[test]
fn a_loop_that_never_ends_leads_to_hints() {
    // A starter prints part 1 first, if the target is neither of the puzzle's.
    for (lesson, output, is_early_in_part_2) in [
        (Techniques, "", false),
        (Undo, "", true),
        (OneMap, "Part 1: 5", true),
        (Repeat, "", false),
    ] {
        let run = Run::new(output, "", Ending::Stopped);
        let judgement = Trial::new(&lesson.lesson().cases[0], &run).judge(&[]);
        assert_eq!(judgement.next, Some(Next::Hints(lesson)));
        assert!(said(&judgement).contains("loop"));
        assert_eq!(said(&judgement).contains("code for many shuffles"), is_early_in_part_2);
    }
}

#[test]
fn an_unknown_fault_on_the_huge_deck_is_not_put_down_to_its_size_alone() {
    let said = said(&alone(&FullSize.lesson().cases[0], "123456789"));
    assert!(said.contains("If the lesson repeat fails too"), "{said}");
}

#[test]
fn the_lessons_own_mistake_comes_first_and_leads_to_its_hints() {
    let judgement = alone(&AnyInput.lesson().cases[0], "2020");
    let said = said(&judgement);
    assert!(said.starts_with("A known mistake gives the same result in this case: multiplier-one"));
    assert!(said.contains("fit too: ") && !said.contains("lesson repeat"), "{said}");
    assert_eq!(judgement.next, Some(Next::Hints(AnyInput)));
}

#[test]
fn a_cause_must_give_the_one_result_and_not_a_row_on_the_way() {
    let once = Repeat.lesson().cases.swap_remove(0);
    let once = slam_solver::Shuffle::new(&crate::parse(&once.input), 10_007).unwrap();
    let row = once.card_at(slam_solver::Position(2020)).unwrap();
    assert!(said(&judged(Repeat, |_| row.to_string())).contains("repeat-count"));
    let then_another = judged(Repeat, |case| format!("{row}\nPart 2: {}", case.expected / 2));
    assert!(said(&then_another).contains("None of the mistakes"));
}

#[test]
fn a_result_is_called_unchanging_only_if_it_was_so_in_several_runs() {
    assert!(!said(&alone(&first_case(), "55")).contains("never changes"));
    assert!(said(&judged(Techniques, |_| "55".to_owned())).contains("never changes"));
    let on_a_cut = |case: &Case| if case.input == "cut 3\n" { "2020" } else { "55" }.to_owned();
    assert!(said(&judged(Undo, on_a_cut)).starts_with("None of the mistakes"));
}

#[test]
fn a_placeholder_leads_to_a_lesson_and_not_to_advice_on_setting_up() {
    for placeholder in ["0", "-1", "None", "undefined"] {
        let next =
            |lesson| judged(lesson, |it| format!("Part {}: {placeholder}", it.question.part)).next;
        assert_eq!(next(Techniques), Some(Next::Hints(Techniques)));
        assert_eq!(next(Undo), Some(Next::Hints(Undo)));
        assert_eq!(next(Repeat), Some(Next::Hints(Repeat)));
    }
    assert_eq!(judged(Undo, |_| "Part 2: NaN".to_owned()).next, Some(Next::Hints(Undo)));
}

#[test]
fn a_small_fraction_is_no_placeholder_and_two_are_not_the_same() {
    let said = said(&judged(Techniques, |it| format!("Part 1: 0.{}1", it.expected)));
    assert!(said.starts_with("The result should be a whole number."), "{said}");
}

#[test]
fn an_error_in_one_case_is_mentioned_though_the_others_pass() {
    for (error, words) in [
        (
            "FileNotFoundError: No such file or directory",
            "not found: | FileNotFoundError: No such file",
        ),
        ("IndexError", "If the same code gave another case its result"),
    ] {
        let output = |it: &Case| {
            if it.input.contains("64") { error.to_owned() } else { it.expected.to_string() }
        };
        assert!(said(&judged(Techniques, output)).contains(words), "{error}");
    }
}

#[test]
fn a_wrong_result_before_a_crash_points_to_the_error() {
    let run = Run::new("Part 1: 7000", "TypeError", Ending::Crashed);
    let said = said(&Trial::new(&first_case(), &run).judge(&[]));
    assert!(said.ends_with("also had an error. Read that first."), "{said}");
}

#[test]
fn an_error_message_on_the_huge_deck_says_which_lesson_helps() {
    let overflow = "thread 'main' panicked at a.rs:3:5:\nattempt to multiply with overflow";
    for (lesson, message, words, next) in [
        (FullSize, overflow, "A product overflowed", Next::Hints(FullSize)),
        (FullSize, "MemoryError", "ran out of memory", Next::Lesson(OneCard)),
        (
            OneCard,
            "memory allocation of 954525740112376 bytes failed",
            "still keeps a deck",
            Next::Hints(OneCard),
        ),
    ] {
        let judgement = alone(&lesson.lesson().cases[0], message);
        assert!(said(&judgement).contains(words), "{}", said(&judgement));
        assert_eq!(judgement.next, Some(next));
    }
}

#[test]
fn an_earlier_lesson_that_may_pass_comes_with_a_way_on() {
    let no_increments = said(&alone(&UndoIncrement.lesson().cases[0], "Part 2: 2020"));
    assert!(no_increments.contains("whether you have code for that line's technique yet"));
    assert!(no_increments.ends_with("come back to the hints of undo-increment."));

    let a_deck_in_part_2 = said(&alone(Undo.lesson().cases.last().unwrap(), "MemoryError"));
    assert!(a_deck_in_part_2.ends_with("as the hints of the lesson undo show."));
}

#[test]
fn a_pass_gets_a_note_only_where_there_is_something_to_know() {
    let notes = |case: &Case, output: &str| {
        let output = output.replace("<1>", &case.expected.to_string());
        text(&notes_on_passes(&[Trial::new(case, &Run::pasted(&output))])).replace('\n', " ")
    };
    assert!(notes(&first_case(), "<1>.0").contains("will not do on the huge deck"));
    assert_eq!(notes(&first_case(), "5\nPart 1: <1>"), "");
    assert_eq!(notes(&FullSize.lesson().cases[0], "<1>.0"), "");
}

#[test]
fn a_bad_length_means_no_memory_only_on_the_huge_deck() {
    let run = Run::new("", "RangeError: Invalid array length", Ending::Crashed);
    let on = |lesson: LessonId| said(&Trial::new(&lesson.lesson().cases[0], &run).judge(&[]));
    assert!(
        on(Techniques).starts_with("The program had an error")
            && !on(Techniques).contains("memory")
    );
    assert!(on(OneCard).starts_with("The program ran out of memory"));
}

#[test]
fn the_count_is_not_blamed_if_few_shuffles_never_ended_either() {
    for (lesson, many) in [(FullSize, 1), (Repeat, 6)] {
        let cases = lesson.lesson().cases;
        let trials = [0, many].map(|it| Trial::new(&cases[it], &Run::new("", "", Ending::Stopped)));
        assert!(said(&trials[1].judge(&[])).contains("too slow for 1000 shuffles"));
        assert!(!said(&trials[1].judge(&trials)).contains("1000 shuffles"));
    }
}

#[test]
fn a_program_that_printed_a_great_deal_is_told_to_remove_the_prints() {
    let stopped =
        |output: &str| Trial::new(&first_case(), &Run::new(output, "", Ending::Stopped)).judge(&[]);
    assert!(
        said(&stopped(&"card 5 is at 7\n".repeat(10_007))).contains("First remove every print")
    );
    assert!(!said(&stopped(&"card 5 is at 7\n".repeat(100))).contains("remove"));
}

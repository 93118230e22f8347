//! Each starter is filled in lesson by lesson, as its hints say, and goes through `test`.
//!
//! The ordinary tests need only Rust, so two of the courses are ignored there. `.ci/run` runs them.

use std::fs;

use slam_tutor::{Block, LessonId, Question, Run, Trial};

use crate::learners::Report;
use crate::output;
use crate::shell::Shell;

/// The bodies of a starter's two functions, as they grow. A lesson's holds until a later one has one.
struct Course {
    language: &'static str,
    file: &'static str,
    /// What stands in a function that is not written yet.
    stub: &'static str,
    /// A body that crashes, with a line of code that looks like a result.
    crash: &'static str,
    /// Sections of `== lesson`, and then the new body of that lesson's part.
    steps: &'static str,
}

impl Course {
    fn take(&self) {
        let shell = Shell::new();
        shell
            .run(&format!("slam-shuffle learn --starter {} --output {}", self.language, self.file))
            .success();
        let starter = fs::read_to_string(shell.path(self.file)).unwrap();
        // In such a folder, a file that ends in .js has no `require`.
        fs::write(shell.path("package.json"), r#"{"type": "module"}"#).unwrap();
        let pieces: Vec<_> = starter.split(self.stub).collect();
        let [head, middle, tail] = pieces[..] else { panic!("{starter}") };
        // The commands are taken from the starter's own comments.
        let comment =
            |start: &str| starter.lines().find_map(|line| line.find(start).map(|at| &line[at..]));
        let test_command = comment("slam-shuffle test").unwrap();
        let write = |[one, two]: [&str; 2]| {
            fs::write(shell.path(self.file), [head, one, middle, two, tail].concat()).unwrap();
            shell.run(comment("rustc").unwrap_or("true")).success().stdout_eq("");
        };
        let test = |options: &str, first_failure| {
            Report::new(
                shell.run(&test_command.replace("--lesson techniques", options)),
                first_failure,
            )
        };

        if self.language == "python" {
            Report::new(shell.run(&format!("cd input; {test_command}")), "techniques")
                .says("That file is named in your command.")
                .finds("", "");
        }

        write([self.crash; 2]);
        for lesson in [LessonId::Techniques, LessonId::Undo] {
            assert_tracebacks_are_no_result(&shell, &starter, lesson);
        }

        let mut bodies = [self.stub; 2];
        write(bodies);
        test("--lesson techniques", "techniques").finds("", "learn techniques --hint 1");

        for lesson in slam_tutor::lessons() {
            let heading = format!("== {}\n", lesson.id);
            if let Some((_, rest)) = self.steps.split_once(&heading) {
                let part = usize::from(lesson.part == slam_tutor::Part::Two);
                bodies[part] = rest.split("\n== ").next().unwrap();
                write(bodies);
            }
            test(&format!("--lesson {}", lesson.id), "none").omits("error");
        }
        test("--part 1", "none");
        test("--part 2", "none");

        // As an editor on Windows may save it.
        let input = fs::read_to_string(shell.path("input.txt")).unwrap();
        fs::write(shell.path("input.txt"), format!("\u{feff}{}", input.replace('\n', "\r\n")))
            .unwrap();
        let on_its_own = starter.lines().find(|line| line.ends_with(" input.txt")).unwrap();
        shell
            .run(on_its_own.trim_start_matches(['#', '/']))
            .success()
            .stdout_eq(output("solve", input));
    }
}

/// What a crash prints in a case, pasted with and without its command line, gets no tick and no cause.
fn assert_tracebacks_are_no_result(shell: &Shell, starter: &str, lesson: LessonId) {
    let usage = starter.lines().find_map(|line| line.split_once(" case.txt ")).unwrap().0;
    let case = &lesson.lesson().cases[0];
    let Question { cards, times, target, .. } = case.question;
    let command =
        format!("{} case.txt {cards} {times} {target}", usage.trim_start_matches(['#', '/', ' ']));
    fs::write(shell.path("case.txt"), &case.input).unwrap();
    let outcome = shell.run(&format!("RUST_BACKTRACE=1 {command}")).failure();
    let traceback = String::from_utf8_lossy(&outcome.get_output().stdout);
    assert!(traceback.contains(&format!("part{}", case.question.part)), "{traceback}");
    for paste in [traceback.to_string(), format!("$ {command}\n{traceback}")] {
        let trial = Trial::new(case, &Run::pasted(&paste));
        let names_a_cause = trial.judge(&[]).blocks.iter().any(|it| matches!(it, Block::Named(..)));
        assert!(!trial.has_a_result() && !names_a_cause, "{paste}");
    }
}

#[test]
#[ignore = "needs python3"]
fn python() {
    let steps = include_str!("courses/python.txt");
    let crash = "    result = []\n    answer = result[7987]";
    Course { language: "python", file: "mine.py", stub: "    return 0", crash, steps }.take();
}

#[test]
#[ignore = "needs node"]
fn javascript() {
    let steps = include_str!("courses/javascript.txt");
    let crash = "  let answer, result;\n  answer = result[7987]";
    Course { language: "javascript", file: "mine.cjs", stub: "  return 0;", crash, steps }.take();
}

#[test]
fn rust() {
    let steps = include_str!("courses/rust.txt");
    let crash = "    let result = Vec::new();\n    result[7987]";
    Course { language: "rust", file: "mine.rs", stub: "    0", crash, steps }.take();
}

#[test]
fn the_list_and_the_first_lesson_point_to_the_starters() {
    for command in ["learn", "learn techniques"] {
        assert!(
            output(command, "")
                .contains("\n  slam-shuffle learn --starter python --output mine.py\n")
        );
    }
}

#[test]
fn a_starter_is_written_as_it_is_printed_and_never_over_a_file() {
    let (shell, write) = (Shell::new(), "slam-shuffle learn --starter python --output");
    shell.run(&format!("{write} mine.py")).success().stdout_eq("Wrote mine.py. [..]\n");
    let starter = fs::read_to_string(shell.path("mine.py")).unwrap();
    assert_eq!(starter, output("learn --starter python", ""));
    assert_eq!(starter, output("learn --starter python --output -", ""));
    assert!(starter.contains("Python 3.9 or later. On Windows, type py in place of python3."));
    shell.run(&format!("{write} day22.py")).stdout_eq("...\nThey expect it to be named mine.py.\n");

    shell.run("echo work > mine.py; ln -s mine.py link").success();
    for name in ["mine.py", "link"] {
        shell.run(&format!("{write} {name}")).code(2).stdout_eq("error: [..] exists already[..]\n");
    }
    assert_eq!(fs::read_to_string(shell.path("mine.py")).unwrap(), "work\n");
    shell.run(&format!("{write} nowhere/mine.py")).code(2).stdout_eq("error: cannot write [..]\n");
    for options in ["", "undo", "--json", "--hint 1", "--hint 1 --starter python"] {
        shell.run(&format!("slam-shuffle learn {options} --output other.py")).code(2);
    }

    // A limit on the size of files stands in for a full disk.
    shell.run(&format!("trap '' XFSZ; ulimit -f 1; {write} other.py")).code(2);
    shell.run(&format!("{write} other.py")).success();
}

//! Each starter is filled in lesson by lesson, as its hints say, and goes through `test`.

use std::fs;

use crate::learners::Report;
use crate::output;
use crate::shell::Shell;

/// The bodies of a starter's two functions, as they grow. A lesson's holds until a later one has one.
struct Course {
    language: &'static str,
    file: &'static str,
    /// What stands in a function that is not written yet.
    stub: &'static str,
    /// Sections of `== lesson`, and then the new body of that lesson's part.
    steps: &'static str,
}

impl Course {
    fn take(&self) {
        let (shell, starter) =
            (Shell::new(), output(&format!("learn --starter {}", self.language), ""));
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

#[test]
fn python() {
    let steps = include_str!("courses/python.txt");
    Course { language: "python", file: "mine.py", stub: "    return 0", steps }.take();
}

#[test]
fn javascript() {
    let steps = include_str!("courses/javascript.txt");
    Course { language: "javascript", file: "mine.js", stub: "  return 0;", steps }.take();
}

#[test]
fn rust() {
    let steps = include_str!("courses/rust.txt");
    Course { language: "rust", file: "mine.rs", stub: "    0", steps }.take();
}

#[test]
fn the_list_and_the_first_lesson_point_to_the_starters() {
    for command in ["learn", "learn techniques"] {
        assert!(output(command, "").contains("\n  slam-shuffle learn --starter python\n"));
    }
}

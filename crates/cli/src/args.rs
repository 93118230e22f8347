//! The commands, their options and their help.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Args, Parser};
use slam_solver::{Card, Part, Position, Shuffle};
use slam_tutor::{Answer, Lesson, LessonId, Question, Starter};

use crate::failure::Failure;
use crate::input::Input;
use crate::number;

/// Solves, checks and explains Advent of Code 2019 day 22, on any deck
#[derive(Parser)]
#[command(name = "slam-shuffle", version, max_term_width = 80)]
#[command(after_help = "Stuck? Start with:\n  slam-shuffle learn")]
#[command(mut_subcommands = |command| command.mut_args(negative_values))]
pub(crate) enum Command {
    /// Get unstuck in nine small lessons, each with test cases and hints
    #[command(after_help = "Example:\n  slam-shuffle learn one-card --hint 1")]
    Learn {
        /// Show this lesson's task and cases [default: list the lessons]
        #[arg(value_parser = lesson)]
        lesson: Option<Lesson>,
        /// Print this hint alone
        #[arg(long, value_name = "N", requires = "lesson", value_parser = number::within(1_usize, 99))]
        hint: Option<usize>,
        /// Print the cases as JSON, for tests in any language
        #[arg(long, conflicts_with = "hint")]
        json: bool,
        /// Print a program to start from, which already takes a case's input and numbers
        #[arg(long, value_name = "LANGUAGE", conflicts_with_all = ["lesson", "hint", "json"])]
        #[arg(ignore_case = true, value_parser = starter())]
        starter: Option<Starter>,
        /// Write that program to this file, which must not exist yet
        #[arg(long, value_name = "FILE", requires = "starter")]
        #[arg(conflicts_with_all = ["lesson", "hint", "json"])]
        output: Option<PathBuf>,
    },

    /// Run the lessons' cases on your own program
    #[command(group = ArgGroup::new("cases").required(true))]
    #[command(
        after_help = "In the command, {input} stands for a file with the case's input, which \
                      is also on standard input and ends with a newline. {cards}, {times} and \
                      {target} stand for the deck size, the number of shuffles, and the card or \
                      position that is asked about. They are meant for the part that is being tested. \
                      Put each in double quotes. `slam-shuffle learn --starter python --output mine.py` \
                      writes a program that takes them.\n\n\
                      Print your result on standard output, as `Part 1: NUMBER` or \
                      `Part 2: NUMBER`. Build your program first, since a compiler's time counts.\n\n\
                      Exits with 0 if the cases pass, and with 1 if one fails.\n\n\
                      Example:\n  slam-shuffle test --part 1 -- slam-shuffle position \"{target}\" \"{input}\""
    )]
    Test {
        /// Run the cases that every solution of this part must pass
        #[arg(long, group = "cases", value_parser = part())]
        part: Option<Part>,
        /// Run all of this lesson's cases
        #[arg(long, value_name = "L", group = "cases", value_parser = lesson)]
        lesson: Option<Lesson>,
        /// End a case after this long
        #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = number::seconds)]
        timeout: Duration,
        /// Your program and its arguments. No shell reads them
        #[arg(required = true, trailing_var_arg = true)]
        command: Vec<OsString>,
    },

    /// Answer both parts of the puzzle
    #[command(after_help = "Example:\n  slam-shuffle solve input.txt")]
    Solve {
        /// Print this part's number alone
        #[arg(long, value_parser = part())]
        part: Option<Part>,
        #[command(flatten)]
        input: Input,
    },

    /// Say whether an answer is right, and why it may be wrong, without spoilers
    #[command(after_help = "Exits with 0 for a right answer and 1 for a wrong one.\n\n\
                            Example:\n  slam-shuffle check --part 1 3475 input.txt")]
    Check {
        /// The part that you answered
        #[arg(long, value_parser = part())]
        part: Part,
        /// Your answer, as your program printed it
        #[arg(allow_hyphen_values = true)]
        answer: Answer,
        #[command(flatten)]
        numbers: Numbers,
        #[command(flatten)]
        input: Input,
    },

    /// Find the first wrong step in what your own program prints, without spoilers
    #[command(
        after_help = "After each line of the input, print one row on a line of its own: the \
                            position that you follow, your a and b, or the top five cards. End \
                            with your result, as `Part 1: NUMBER` or `Part 2: NUMBER`.\n\n\
                            Exits with 0 if the log's result is the right answer, and otherwise 1.\n\n\
                            Example:\n  slam-shuffle solve input.txt | slam-shuffle compare --part 1 - input.txt"
    )]
    Compare {
        /// The part that your program works on
        #[arg(long, value_parser = part())]
        part: Part,
        /// What your program printed; - is standard input
        log: PathBuf,
        #[command(flatten)]
        input: Input,
    },

    /// Show one shuffle line by line
    #[command(after_help = "After each line, the card that began at position x is at a*x + b. \
                            The lessons use those letters for the opposite map.\n\
                            With no options, the last row shows the answer to part 1.\n\n\
                            Example:\n  slam-shuffle trace --card 2019 input.txt")]
    Trace {
        /// Follow this card [default: all of a small deck, or else part 1's card]
        #[arg(long, value_name = "C", value_parser = number::card)]
        card: Option<Card>,
        /// Also draw a small deck as a braid, in this SVG file (- prints it instead)
        #[arg(long, value_name = "OUT")]
        svg: Option<PathBuf>,
        #[command(flatten)]
        size: Size,
        #[command(flatten)]
        input: Input,
    },

    /// Work through the solution, with the numbers of your input
    #[command(after_help = "Without --steps, it ends on the answer.\n\
                            For numbers to check by hand: --cards 79 --times 13 --target 5\n\n\
                            Example:\n  slam-shuffle explain --steps 2 input.txt")]
    Explain {
        /// The part to explain
        #[arg(long, default_value = "2", value_parser = part())]
        part: Part,
        /// Stop after this step. Only the last shows the answer: step 3 of part 1, or 5 of part 2
        #[arg(long, value_name = "N", value_parser = number::within(1_usize, 5))]
        steps: Option<usize>,
        #[command(flatten)]
        numbers: Numbers,
        #[command(flatten)]
        input: Input,
    },

    /// Where does this card end up? (the question of part 1)
    #[command(after_help = "To ask which card ends up at a position, use `card`.\n\n\
                            Example:\n  slam-shuffle position 2019 input.txt")]
    Position {
        /// The card to follow
        #[arg(value_parser = number::card)]
        card: Card,
        #[command(flatten)]
        shuffle: Repeated,
    },

    /// Which card ends up at this position? By default, after one shuffle of part 1's deck: add
    /// --part 2 for the deck and the shuffles of part 2
    #[command(after_help = "To ask where a card ends up, use `position`.\n\n\
                            Example:\n  slam-shuffle card 2020 --part 2 input.txt")]
    Card {
        /// The position to look at; 0 is the top
        #[arg(value_parser = number::position)]
        position: Position,
        #[command(flatten)]
        shuffle: Repeated,
    },

    /// Print the shuffled cards from the top down
    #[command(
        after_help = "Example:\n  slam-shuffle deck --part 2 --from 2020 --count 5 input.txt"
    )]
    Deck {
        /// Start at this position
        #[arg(long, value_name = "P", default_value = "0", value_parser = number::position)]
        from: Position,
        /// Print this many cards [default: all the rest]
        #[arg(long, value_name = "C", value_parser = number::within(0, u64::MAX))]
        count: Option<u64>,
        #[command(flatten)]
        shuffle: Repeated,
    },

    /// Print one or two techniques that do the same as the whole shuffle
    #[command(after_help = "Example:\n  slam-shuffle reduce --part 2 input.txt")]
    Reduce {
        /// Print techniques that restore factory order after the shuffle instead
        #[arg(long)]
        undo: bool,
        #[command(flatten)]
        shuffle: Repeated,
    },

    /// Count the shuffles until the deck is back in factory order
    #[command(after_help = "Example:\n  slam-shuffle period --part 2 input.txt")]
    Period {
        /// Count until this one card is back where it began
        #[arg(long, value_name = "C", value_parser = number::card)]
        card: Option<Card>,
        #[command(flatten)]
        size: Size,
        #[command(flatten)]
        input: Input,
    },

    /// Print a random input, shaped like a real one
    #[command(after_help = "Example:\n  slam-shuffle generate --seed 1 --lines 5 --cards 11")]
    Generate {
        /// The same seed always gives the same text [default: a random one]
        #[arg(long, value_name = "S", value_parser = number::within(0, u64::MAX))]
        seed: Option<u64>,
        /// How many lines to print
        #[arg(long, value_name = "L", default_value = "100", value_parser = number::within(1, usize::MAX))]
        lines: usize,
        #[command(flatten)]
        size: Size,
    },
}

/// Any of a question's numbers that are changed.
#[derive(Args)]
pub(crate) struct Numbers {
    /// The number of cards [default: the part's]
    #[arg(long, value_name = "N", value_parser = number::within(1, u64::MAX))]
    cards: Option<u64>,
    /// How many times to shuffle [default: the part's]
    #[arg(long, value_name = "K", value_parser = number::within(0, u64::MAX))]
    times: Option<u64>,
    /// The card of part 1, or the position of part 2 [default: the part's]
    #[arg(long, value_name = "T", value_parser = number::within(0, u64::MAX))]
    target: Option<u64>,
}

impl Numbers {
    pub(crate) fn question(&self, part: Part) -> Result<Question, Failure> {
        let mut question = Question::from(part);
        question.cards = self.cards.unwrap_or(question.cards);
        question.times = self.times.unwrap_or(question.times);
        question.target = self.target.unwrap_or(question.target);
        if self.target.is_none() && question.target >= question.cards {
            return Err(Failure::NoTarget { usual: question.target, last: question.cards - 1 });
        }
        Ok(question)
    }
}

/// The size of the deck.
#[derive(Args)]
pub(crate) struct Size {
    /// The number of cards [default: the part's]
    #[arg(long, value_name = "N", value_parser = number::within(1, u64::MAX))]
    cards: Option<u64>,
    #[arg(long, default_value = "1", value_parser = part(), help = format!(
        "Take defaults from this part: {} cards, or {}", Part::One.cards(), Part::Two.cards()
    ))]
    part: Part,
}

impl Size {
    pub(crate) fn cards(&self) -> u64 {
        self.cards.unwrap_or(self.part.cards())
    }
}

/// An input, on a deck of some size, some number of times.
#[derive(Args)]
pub(crate) struct Repeated {
    #[command(flatten)]
    size: Size,
    #[arg(long, value_name = "K", value_parser = number::within(0, u64::MAX), help = format!(
        "How many times to shuffle [default: {}, or {} in part 2]", Part::One.times(), Part::Two.times()
    ))]
    times: Option<u64>,
    #[command(flatten)]
    input: Input,
}

impl Repeated {
    pub(crate) fn read(&self) -> Result<Shuffle, Failure> {
        let times = self.times.unwrap_or(self.size.part.times());
        Ok(self.input.shuffle(self.size.cards())?.repeat(times))
    }
}

fn part() -> impl TypedValueParser<Value = Part> {
    PossibleValuesParser::new(["1", "2"])
        .map(|part| if part == "1" { Part::One } else { Part::Two })
}

fn starter() -> impl TypedValueParser<Value = Starter> {
    PossibleValuesParser::new(["python", "javascript", "rust"]).try_map(|name| {
        let is_named = |starter: &Starter| starter.language.eq_ignore_ascii_case(&name);
        Starter::ALL.into_iter().find(is_named).ok_or("there is no such starter")
    })
}

fn lesson(name: &str) -> Result<Lesson, String> {
    LessonId::named(name).map(LessonId::lesson).ok_or_else(|| {
        format!("the lessons are {}", LessonId::ALL.map(|id| id.to_string()).join(", "))
    })
}

/// Lets `-5` reach the number parsers, which know the valid range, and not pass for a flag.
fn negative_values(argument: clap::Arg) -> clap::Arg {
    let takes_value = argument.get_action().takes_values();
    argument.allow_negative_numbers(takes_value)
}

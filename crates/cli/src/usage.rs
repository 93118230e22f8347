//! Reads the arguments, and words the refusal of bad ones.

use std::env;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
use slam_tutor::escape;

use crate::args::Command;

/// The error is also what carries `--help` and `--version`.
pub(crate) fn command() -> Result<Command, clap::Error> {
    Command::try_parse().map_err(|error| {
        if !error.use_stderr() {
            return error;
        }
        // clap quotes arguments as they are, so have it refuse them again in escaped form.
        let escaped: Vec<_> = env::args_os().map(|word| escape(&word.to_string_lossy())).collect();
        misplaced(&escaped).or_else(|| Command::try_parse_from(&escaped).err()).unwrap_or(error)
    })
}

/// Points an option to the commands that take it. clap would advise passing it as a file's name.
fn misplaced(arguments: &[String]) -> Option<clap::Error> {
    let program = Command::command();
    let takes = |command: &clap::Command, option| {
        command.get_arguments().any(|argument| argument.get_long() == Some(option))
    };
    let chosen = program.find_subcommand(arguments.get(1)?)?;
    let words = arguments.iter().take_while(|&word| word != "--");
    let options = words.filter_map(|word| word.strip_prefix("--")?.split('=').next());
    options.filter(|option| !takes(chosen, option)).find_map(|option| {
        let others = program.get_subcommands().filter(|other| takes(other, option));
        let others: Vec<_> = others.map(clap::Command::get_name).collect();
        let message = format!(
            "unexpected argument '--{option}' for {chosen}\n\nThese commands take it: {}\n",
            others.join(", ")
        );
        (!others.is_empty())
            .then(|| clap::Error::raw(ErrorKind::UnknownArgument, message).with_cmd(&program))
    })
}

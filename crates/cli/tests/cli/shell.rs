//! A shell with the program on its path.

use std::path::PathBuf;
use std::{env, iter};

use snapbox::cmd::{Command, OutputAssert, cargo_bin};
use tempfile::TempDir;

/// A folder like a fresh clone. Users overwrite the bundled sample, so it is generated anew.
pub(crate) struct Shell(TempDir);

impl Shell {
    pub(crate) fn new() -> Self {
        let shell = Self(tempfile::tempdir().unwrap());
        let sample = "slam-shuffle generate --seed 2019 | tee input.txt > input/2019/day22.txt";
        shell.run(&format!("mkdir -p input/2019 && {sample}")).success();
        shell
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn run(&self, line: &str) -> OutputAssert {
        let ours = cargo_bin!("slam-shuffle").parent().unwrap().to_owned();
        let theirs = env::var_os("PATH").unwrap();
        let path = env::join_paths(iter::once(ours).chain(env::split_paths(&theirs))).unwrap();
        let shell =
            Command::new("sh").args(["-c", line]).env("PATH", path).env_remove("CLICOLOR_FORCE");
        shell.current_dir(self.0.path()).stderr_to_stdout().assert()
    }
}

//! Commands that run beside a test.

use std::{
    io::{BufRead, BufReader, Lines, Read, Write},
    path::Path,
    process::{Child, ChildStdout, Command, Stdio},
};

use crate::support::Run;

/// A running command, with pipes that stay open. It ends with the test.
pub struct Live {
    pub child: Child,
    pub output: Lines<BufReader<ChildStdout>>,
}

impl Live {
    /// `arguments` are split at spaces.
    pub fn start(arguments: &str) -> Self {
        Self::start_in(Path::new(concat!(env!("CARGO_TARGET_TMPDIR"), "/unused")), arguments)
    }

    pub fn start_in(home: &Path, arguments: &str) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_dropjump"));
        command.args(arguments.split(' ')).env("DROPJUMP_HOME", home);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap()).lines();
        Self { child, output }
    }

    pub fn send(&mut self, bytes: &[u8]) {
        self.child.stdin.as_mut().unwrap().write_all(bytes).unwrap();
    }

    /// Returns the rest of the next line that begins with `start`.
    #[track_caller]
    pub fn wait_for(&mut self, start: &str) -> String {
        let found =
            self.output.find_map(|line| Some(line.unwrap().strip_prefix(start)?.to_owned()));
        found.unwrap_or_else(|| panic!("no {start:?}"))
    }

    /// Waits for its end, and returns what it has printed that was not read yet.
    #[cfg_attr(not(feature = "net"), allow(dead_code))]
    pub fn finish(mut self) -> Run {
        let out = self.output.by_ref().map(|line| line.unwrap() + "\n").collect();
        let mut err = String::new();
        self.child.stderr.take().unwrap().read_to_string(&mut err).unwrap();
        Run { out, err, status: self.child.wait().unwrap().code().unwrap_or(-1) }
    }
}

impl Drop for Live {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

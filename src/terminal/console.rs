use std::{
    fmt::Display,
    io::{self, BufRead, BufReader, IsTerminal, Write},
    sync::Arc,
};

use anstream::{AutoStream, ColorChoice};
use anstyle::Style;
use parking_lot::Mutex;

use crate::{players::PlayError, reading::LineReader, rules::text};

/// Where a terminal game reads and writes. Clones share the streams, so players can share a keyboard.
#[derive(Clone)]
pub struct Console {
    streams: Arc<Mutex<Streams>>,
    /// The input is a terminal, which echoes the Enter after an answer. Otherwise a newline is
    /// printed after each prompt.
    echoes: bool,
    colored: bool,
}

struct Streams {
    input: LineReader<Box<dyn BufRead + Send>>,
    output: Box<dyn Write + Send>,
}

impl Console {
    /// Standard input and output, in colour if that is a terminal and `NO_COLOR` is not set.
    pub fn stdio() -> Self {
        Self {
            echoes: io::stdin().is_terminal(),
            colored: AutoStream::choice(&io::stdout()) != ColorChoice::Never,
            ..Self::new(BufReader::new(io::stdin()), anstream::stdout())
        }
    }

    /// Any two streams, without colour.
    pub fn new(input: impl BufRead + Send + 'static, output: impl Write + Send + 'static) -> Self {
        let streams = Streams { input: LineReader::new(Box::new(input)), output: Box::new(output) };
        Self { streams: Arc::new(Mutex::new(streams)), echoes: false, colored: false }
    }

    pub(crate) fn say(&self, line: impl Display) -> Result<(), PlayError> {
        let output = &mut self.streams.lock().output;
        writeln!(output, "{line}")?;
        Ok(output.flush()?)
    }

    /// Asks until `read` accepts the answer, which it gets trimmed and in lower case. Its error is
    /// what to say before asking again. `None` means that the answer was `quit`.
    pub(crate) fn ask<T>(
        &self,
        question: &str,
        mut read: impl FnMut(&str) -> Result<T, String>,
    ) -> Result<Option<T>, PlayError> {
        loop {
            let answer = text::trim(&self.prompt(question)?).to_lowercase();
            if is_quit(&answer) {
                return Ok(None);
            }
            match read(&answer) {
                Ok(value) => return Ok(Some(value)),
                Err(reason) => self.say(reason)?,
            }
        }
    }

    pub(super) fn styled(&self, shown: impl Display, style: Style) -> String {
        if self.colored { format!("{style}{shown}{style:#}") } else { shown.to_string() }
    }

    /// Whether a person types the input, rather than a file or a program giving it.
    pub(crate) const fn is_typed_at(&self) -> bool {
        self.echoes
    }

    /// Prints `question`, and reads nothing.
    pub(super) fn put_question(&self, question: &str) -> Result<(), PlayError> {
        let output = &mut self.streams.lock().output;
        write!(output, "{question} {}", if self.is_typed_at() { "" } else { "\n" })?;
        Ok(output.flush()?)
    }

    fn prompt(&self, question: &str) -> Result<String, PlayError> {
        self.put_question(question)?;
        let Streams { input, output } = &mut *self.streams.lock();
        let answer = input.next_line()?;
        if answer.is_none() && self.echoes {
            writeln!(output)?;
        }
        answer.ok_or(PlayError::InputEnded)
    }
}

pub(super) fn is_quit(line: &str) -> bool {
    matches!(line, "quit" | "exit" | "q")
}

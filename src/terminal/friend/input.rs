//! Waits for the keyboard and the host at once.

use std::{
    io,
    sync::mpsc::{self, Receiver, Sender},
    thread,
};

use crate::{reading::LineReader, rules::text};

enum Signal {
    News,
    /// `None` is the end of the input.
    Line(io::Result<Option<String>>),
}

/// Reads one line ahead and no more, so that piped moves wait in their pipe for their turn.
pub(super) struct Input {
    signals: Receiver<Signal>,
    sender: Sender<Signal>,
    read_another: Sender<()>,
    line: Option<String>,
    has_ended: bool,
}

impl Input {
    pub(super) fn of_stdin() -> Self {
        let (sender, signals) = mpsc::channel();
        let (read_another, requests) = mpsc::channel();
        let lines = sender.clone();
        thread::spawn(move || {
            let mut reader = LineReader::new(io::stdin().lock());
            while lines.send(Signal::Line(reader.next_line())).is_ok() && requests.recv().is_ok() {}
        });
        Self { signals, sender, read_another, line: None, has_ended: false }
    }

    /// A function that ends [`Self::wait`], from any thread.
    pub(super) fn waker(&self) -> impl Fn() + Send + 'static {
        let sender = self.sender.clone();
        move || _ = sender.send(Signal::News)
    }

    /// Until a line has come, or news.
    pub(super) fn wait(&mut self) -> io::Result<()> {
        if let Ok(Signal::Line(line)) = self.signals.recv() {
            self.line = line?.map(|line| text::trim(&line).to_lowercase());
            self.has_ended = self.line.is_none();
        }
        Ok(())
    }

    /// The next line, trimmed and in lower case, if it has come and is `wanted`.
    pub(super) fn take_if(&mut self, wanted: impl Fn(&str) -> bool) -> Option<String> {
        let line = self.line.take_if(|line| wanted(line))?;
        // The reader's thread ends only when this is dropped.
        let _ = self.read_another.send(());
        Some(line)
    }

    pub(super) fn peek(&self) -> Option<&str> {
        self.line.as_deref()
    }

    pub(super) const fn has_ended(&self) -> bool {
        self.has_ended
    }
}

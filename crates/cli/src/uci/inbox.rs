//! Standard input, read on a thread of its own so that commands are heard during a search.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{BufRead, stdin};
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::time::{Duration, Instant};

use merels_engine::Watch;

use super::say;

/// A script that sends all its commands at once still gets considered answers.
const TIME_FOR_A_SCRIPT: Duration = Duration::from_secs(1);

type Lines = VecDeque<(String, Instant)>;

/// The lines from standard input, each with the time when it came.
pub(super) struct Inbox {
    lines: Receiver<(String, Instant)>,
    /// Those that came during a search, and wait for its end.
    waiting: RefCell<Lines>,
}

impl Inbox {
    pub(super) fn open() -> Self {
        let (sender, lines) = channel();
        std::thread::spawn(move || {
            let lines = stdin().lock().split(b'\n').map_while(Result::ok);
            lines
                .map(|line| String::from_utf8_lossy(&line).trim().to_owned())
                .try_for_each(|line| sender.send((line, Instant::now())))
        });
        Self { lines, waiting: RefCell::default() }
    }

    pub(super) fn next(&self) -> Option<(String, Instant)> {
        let waiting = self.waiting.borrow_mut().pop_front();
        waiting.or_else(|| self.lines.recv().ok())
    }
}

/// A search's clock, which also listens for the commands that cannot wait.
pub(super) struct Listener<'a> {
    pub(super) inbox: &'a Inbox,
    pub(super) started: Instant,
    /// Nothing but a command would end this search.
    pub(super) is_endless: bool,
}

impl Watch for Listener<'_> {
    fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    fn cancelled(&self) -> bool {
        false
    }

    fn hurried(&self) -> bool {
        let mut waiting = self.inbox.waiting.borrow_mut();
        // Commands that wait for an endless search must not hold `readyok` back for ever.
        let is_ready =
            |waiting: &Lines| waiting.is_empty() || self.is_endless && !self.is_ended_by(waiting);
        let is_closed = loop {
            match self.inbox.lines.try_recv() {
                // A failed write shows again when the answer is written.
                Ok((line, _)) if line == "isready" && is_ready(&waiting) => drop(say("readyok")),
                Ok(line) => waiting.push_back(line),
                Err(error) => break error == TryRecvError::Disconnected,
            }
        };
        self.is_ended_by(&waiting) || is_closed && self.is_endless
    }
}

impl Listener<'_> {
    /// Whether one of the `waiting` commands ends this search.
    fn is_ended_by(&self, waiting: &Lines) -> bool {
        let mut commands = waiting.iter().filter_map(|(line, _)| line.split_whitespace().next());
        let has_had_time = self.elapsed() >= TIME_FOR_A_SCRIPT;
        match commands.find(|command| ["go", "stop", "quit"].contains(command)) {
            None => false,
            Some("stop") => true,
            Some(_) if self.is_endless => true,
            Some("quit") => has_had_time,
            // A script's last `quit` leaves its earlier searches whole, but a `stop` is for all.
            Some(_) => has_had_time && commands.any(|command| command == "stop"),
        }
    }
}

//! `merels-cli uci`: one thread reads commands, so that `stop` is heard while the other thinks.

mod command;
mod player;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, Write, stdin, stdout};
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use merels_engine::{Engine, Knowledge, Level, Watch};
use merels_rules::Preset;

use self::command::{Line, UciError};
use self::player::Player;
use crate::Failure;

/// A script that sends `go` and `quit` at once still gets a considered answer.
const TIME_BEFORE_QUITTING: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Read Master's tables and network from this folder, not the built-in ones
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

/// The lines from standard input, each with the time when it came.
struct Inbox {
    lines: Receiver<(String, Instant)>,
    /// Those that came during a search, and wait for its end.
    waiting: RefCell<VecDeque<(String, Instant)>>,
}

impl Inbox {
    fn open() -> Self {
        let (sender, lines) = channel();
        std::thread::spawn(move || {
            let lines = stdin().lock().split(b'\n').map_while(Result::ok);
            lines
                .map(|line| String::from_utf8_lossy(&line).trim().to_owned())
                .try_for_each(|line| sender.send((line, Instant::now())))
        });
        Self { lines, waiting: RefCell::default() }
    }

    fn next(&self) -> Option<(String, Instant)> {
        let waiting = self.waiting.borrow_mut().pop_front();
        waiting.or_else(|| self.lines.recv().ok())
    }
}

/// A search's clock, which also listens for the commands that cannot wait.
struct Listener<'a> {
    inbox: &'a Inbox,
    started: Instant,
    /// Nothing but a command would end this search.
    is_endless: bool,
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
        let is_closed = loop {
            match self.inbox.lines.try_recv() {
                // A failed write shows again when the answer is written.
                Ok((line, _)) if line == "isready" && waiting.is_empty() => drop(say("readyok")),
                Ok(line) => waiting.push_back(line),
                Err(error) => break error == std::sync::mpsc::TryRecvError::Disconnected,
            }
        };
        // What follows another `go` is meant for that one.
        let mut mine =
            waiting.iter().map(|(line, _)| line).take_while(|line| !line.starts_with("go"));
        let may_quit = self.is_endless || self.elapsed() >= TIME_BEFORE_QUITTING;
        mine.any(|line| line == "stop" || line == "quit" && may_quit)
            || is_closed && self.is_endless
    }
}

pub(crate) fn run(args: &Args) -> Result<(), Failure> {
    let knowledge = match &args.data {
        Some(dir) => {
            Knowledge::from_files(|name| std::fs::read(dir.join(name)).ok().map(Into::into))?
        }
        None => Knowledge::embedded(),
    };
    let mut player = Player::new(Engine::new(Some(knowledge)), RandomState::new().hash_one(()));
    let inbox = Inbox::open();
    let mut idle_since = Instant::now();
    while let Some((line, came)) = inbox.next() {
        let words: Vec<&str> = line.split_whitespace().collect();
        let answer = match words[..] {
            [] | ["stop"] => Ok(None),
            ["quit"] => break,
            ["uci"] => Ok(Some(introduction())),
            ["isready"] => Ok(Some("readyok".to_owned())),
            ["ucinewgame"] => player.set_line(Ok(Line::default())).map(|()| None),
            ["setoption", ..] => {
                command::setting(&words[1..]).map(|setting| player.set(setting)).map(|()| None)
            }
            ["position", ..] => player.set_line(command::line(&words[1..])).map(|()| None),
            ["go", ..] => command::limits(&words[1..]).and_then(|limits| {
                let is_endless = words.contains(&"infinite");
                player
                    .go(
                        limits,
                        &Listener { inbox: &inbox, started: came.max(idle_since), is_endless },
                    )
                    .map(Some)
            }),
            _ => Err(UciError::UnknownCommand(line.clone())),
        };
        match answer {
            Ok(None) => {}
            Ok(Some(text)) => say(&text)?,
            Err(error) => {
                eprintln!("error: {error}");
                say(&format!("info string error: {error}"))?;
                // A referee waits for an answer to every `go`.
                if words[0] == "go" {
                    say("bestmove none")?;
                }
            }
        }
        idle_since = Instant::now();
    }
    Ok(())
}

fn say(text: &str) -> io::Result<()> {
    stdout().write_all(format!("{text}\n").as_bytes())
}

fn introduction() -> String {
    let presets: Vec<&str> = Preset::ALL.iter().map(|preset| preset.name()).collect();
    let levels: Vec<&str> = Level::ALL.iter().map(|level| level.name()).collect();
    [
        format!("id name Merels {}", env!("CARGO_PKG_VERSION")),
        "id author the Merels project".to_owned(),
        format!("option name Rules type combo default standard var {}", presets.join(" var ")),
        format!("option name Level type combo default master var {}", levels.join(" var ")),
        format!("option name DrawAfter type spin default 50 min 0 max {}", u16::MAX),
        "option name Seed type string default <empty>".to_owned(),
        "uciok".to_owned(),
    ]
    .join("\n")
}

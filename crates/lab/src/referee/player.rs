//! An engine's process.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::str::FromStr;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail, ensure};
use merels_rules::{Game, Rules, Turn};

use super::dialect::Dialect;

/// An engine that says nothing for this long is taken to hang.
const PATIENCE: Duration = Duration::from_secs(120);

/// How to start and ask an engine: `PROGRAM ARGUMENTS; OPTION=VALUE; ...; go LIMITS`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PlayerSpec {
    pub(crate) text: String,
    command: Vec<String>,
    options: Vec<(String, String)>,
    go: String,
}

impl FromStr for PlayerSpec {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut parts = text.split(';').map(str::trim);
        let command = parts.next().and_then(shlex::split).filter(|words| !words.is_empty());
        let command = command.context("it must start with the engine's command line")?;
        let (mut options, mut go) = (Vec::new(), "go");
        for part in parts.filter(|part| !part.is_empty()) {
            match part.split_once('=') {
                Some((name, value)) => {
                    options.push((name.trim().to_owned(), value.trim().to_owned()))
                }
                None if part == "go" || part.starts_with("go ") => go = part,
                None => bail!("`{part}` is neither OPTION=VALUE nor a `go` command"),
            }
        }
        Ok(Self { text: text.to_owned(), command, options, go: go.to_owned() })
    }
}

/// A legal turn, and what it took.
pub(crate) struct Answer {
    pub(crate) turn: Turn,
    pub(crate) time: Duration,
    /// As the engine reports it for the turn's first token.
    pub(crate) depth: Option<u32>,
}

pub(crate) struct Player {
    spec: PlayerSpec,
    child: Child,
    input: ChildStdin,
    output: Receiver<String>,
    dialect: Dialect,
    takes_seed: bool,
}

impl Player {
    pub(crate) fn start(spec: &PlayerSpec, rules: Rules) -> Result<Self> {
        let mut command = Command::new(&spec.command[0]);
        command.args(&spec.command[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child =
            command.spawn().with_context(|| format!("cannot start `{}`", spec.command[0]))?;
        let (input, stdout) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let (sender, output) = channel();
        std::thread::spawn(move || {
            BufReader::new(stdout)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        let mut player = Self {
            spec: spec.clone(),
            child,
            input,
            output,
            dialect: Dialect::Merels,
            takes_seed: false,
        };
        player.greet(rules).with_context(|| format!("`{}`", spec.text))?;
        Ok(player)
    }

    fn greet(&mut self, rules: Rules) -> Result<()> {
        let option_name = |line: &String| {
            Some(line.strip_prefix("option name ")?.split(" type ").next()?.to_owned())
        };
        let known: Vec<String> = self.ask("uci", "uciok")?.iter().filter_map(option_name).collect();
        let knows = |name: &str| known.iter().any(|known| known.eq_ignore_ascii_case(name));
        self.dialect = Dialect::of(&known);
        for (name, value) in self.dialect.rule_options(rules)? {
            if knows(name) {
                self.set(name, &value)?;
            } else {
                eprintln!(
                    "warning: `{}` has no option {name}, so it may play by other rules",
                    self.spec.text
                );
            }
        }
        self.takes_seed = knows("Seed");
        for (name, value) in self.spec.options.clone() {
            ensure!(knows(&name), "it has no option {name}");
            self.takes_seed &= !name.eq_ignore_ascii_case("Seed");
            self.set(&name, &value)?;
        }
        Ok(())
    }

    fn set(&mut self, name: &str, value: &str) -> Result<()> {
        self.ask(&format!("setoption name {name} value {value}\nisready"), "readyok").map(drop)
    }

    /// Sends `commands`, and gives the lines up to one with the word `last`.
    fn ask(&mut self, commands: &str, last: &str) -> Result<Vec<String>> {
        self.input.write_all(format!("{commands}\n").as_bytes()).context("it has quit")?;
        let mut lines = Vec::new();
        loop {
            let line = self.output.recv_timeout(PATIENCE).map_err(|error| match error {
                RecvTimeoutError::Timeout => anyhow!("it gave no `{last}` within {PATIENCE:?}"),
                RecvTimeoutError::Disconnected => anyhow!("it has quit"),
            })?;
            ensure!(
                !(line.starts_with("info string") && line.contains("error")),
                "it says: {line}"
            );
            let is_last = line.split_whitespace().any(|word| word == last);
            lines.push(line);
            if is_last {
                return Ok(lines);
            }
        }
    }

    /// Forgets the last game. `seed` makes its luck repeatable, if it allows that.
    pub(crate) fn new_game(&mut self, seed: u64) -> Result<()> {
        if self.takes_seed {
            self.set("Seed", &(seed << 16).to_string())?;
        }
        self.ask("ucinewgame\nisready", "readyok").map(drop)
    }

    /// Asks for tokens until they make a whole turn. An illegal one is an error, not a loss.
    pub(crate) fn answer(&mut self, game: &Game) -> Result<Answer> {
        let (position, legal) = (game.position(), game.legal_turns());
        let (started, mut text, mut depth) = (Instant::now(), String::new(), None);
        loop {
            let command = self.dialect.position_command(game, &text);
            let lines = self.ask(&format!("{command}\n{}", self.spec.go), "bestmove");
            let lines = lines.with_context(|| format!("`{}`, at {command}", self.spec.text))?;
            let word_after = |key| {
                lines
                    .iter()
                    .rev()
                    .find_map(|line| line.split_whitespace().skip_while(|&word| word != key).nth(1))
            };
            let token = word_after("bestmove").unwrap_or("nothing");
            depth = depth.or_else(|| word_after("depth")?.parse().ok());
            text += token;
            let begins = |turn: &Turn| {
                legal
                    .iter()
                    .any(|whole| whole.step == turn.step && whole.captures.covers(turn.captures))
            };
            let turn = position.board().parse_turn(&text).filter(begins);
            let turn = turn.with_context(|| {
                format!("`{}` answers `{token}`, which is not legal, at {command}", self.spec.text)
            })?;
            if legal.contains(&turn) {
                return Ok(Answer { turn, time: started.elapsed(), depth });
            }
        }
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        // It may be gone already, and nothing of it needs saving.
        let _ = self.input.write_all(b"quit\n");
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_is_a_command_with_options_and_limits() {
        let spec: PlayerSpec = "'my engine' uci; Level = hard; go movetime 50".parse().unwrap();
        assert_eq!(spec.command, ["my engine", "uci"]);
        assert_eq!(spec.options, [("Level".to_owned(), "hard".to_owned())]);
        assert_eq!(spec.go, "go movetime 50");
        assert!("; Level=hard".parse::<PlayerSpec>().is_err());
        assert!("engine; hard".parse::<PlayerSpec>().is_err());
    }
}

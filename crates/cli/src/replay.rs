//! `merels-cli replay`.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write, stdin, stdout};
use std::path::{Path, PathBuf};

use merels_rules::Outcome;
use merels_rules::record::{self, MAX_BYTES, Record};

use crate::Failure;
use crate::show::diagram;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A record: PGN, PlayOK's or GoldToken's form, a list of moves or a position; - for standard input
    file: PathBuf,
    /// Print {"rules", "turns", "position", "result"}, one line a game
    #[arg(long)]
    json: bool,
}

#[derive(Debug, thiserror::Error)]
#[error("cannot read {}: {source}", path.display())]
struct Unreadable {
    path: PathBuf,
    source: io::Error,
}

pub(crate) fn run(args: &Args) -> Result<(), Failure> {
    print_each(&args.file, args.json, if args.json { json } else { plain })
}

/// Prints `describe` of each game in `file`; unless `one_line`, with a blank line between games.
pub(crate) fn print_each(
    file: &Path,
    one_line: bool,
    mut describe: impl FnMut(&Record) -> String,
) -> Result<(), Failure> {
    let input = load(file).map_err(|source| Unreadable { path: file.to_owned(), source })?;
    // Reading twice prints nothing of a faulty file, without holding all of its games.
    let notes = record::read_each(&input, drop)?;
    let mut out = BufWriter::new(stdout().lock());
    let (mut written, mut gap) = (Ok(()), "");
    record::read_each(&input, |record| {
        if written.is_ok() {
            written = writeln!(out, "{gap}{}", describe(&record));
            gap = if one_line { "" } else { "\n" };
        }
    })?;
    written.and_then(|()| out.flush())?;
    for note in notes {
        eprintln!("note: {note}");
    }
    Ok(())
}

/// Reads just enough of a huge input for it to be refused.
fn load(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn json(record: &Record) -> String {
    let game = &record.game;
    serde_json::json!({
        "rules": game.rules().preset.name(),
        "turns": game.turn_texts().collect::<Vec<_>>(),
        "position": game.position().to_string(),
        "result": Outcome::result_text(game.outcome()),
    })
    .to_string()
}

/// The record as clean PGN, then where it ends.
fn plain(record: &Record) -> String {
    let position = record.game.position();
    let result = Outcome::result_text(record.game.outcome());
    format!("{}\n{}\nposition: {position}\nresult: {result}", record.to_pgn(), diagram(position))
}

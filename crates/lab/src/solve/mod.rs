//! Solves the standard game by retrograde analysis.

use std::path::PathBuf;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Where the tables are written
    #[arg(long, default_value = "target/solution")]
    dir: PathBuf,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    anyhow::bail!("nothing can be solved into {} yet", args.dir.display())
}

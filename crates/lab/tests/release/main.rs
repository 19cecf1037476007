//! Holds the promises made to the users of each release; see `docs/releases.md`.

use std::process::Command;

const CALLS: [&str; 12] = [
    "solve --dir d --pieces 3",
    "distil --dir d --data d endings --pieces 7",
    "distil opening --placements 2 --dir d --data d",
    "distil prove --dir d --data d",
    "distil check-opening --dir d --data d",
    "distil bench --dir d --data d",
    "train --solution d --exam f --positions 1 --epochs 1 --seed 1 --out f",
    "exam --file f --positions 1 --log f first second",
    "arena --games 2 --rules six --draw-after 0 --openings f --log f --solution d --write-exam f a b",
    "puzzles --solution d --file f --exam f --endings f mine --rounds 1 --shelf 1 --theme 1 --seed 1",
    "puzzles verify --solution d --file f --exam f --endings f",
    "review --solution d --games 1 --seed 1 --record f --details f",
];

/// The arguments are read in order, so a last `--help` stops a sound call before it does any work.
fn status(call: &str) -> Option<i32> {
    let mut lab = Command::new(env!("CARGO_BIN_EXE_merels-lab"));
    lab.args(call.split(' ')).arg("--help").output().unwrap().status.code()
}

#[test]
fn every_command_and_flag_is_still_accepted() {
    for call in CALLS {
        assert_eq!(status(call), Some(0), "{call}");
        assert_eq!(status(&format!("{call} --unknown")), Some(2), "{call}");
    }
}

//! The commands, run as a user runs them.

mod analyse;
mod bench;
mod perft;
mod review;
mod show;
mod uci;

use std::process::Command;

fn program() -> Command {
    Command::new(env!("CARGO_BIN_EXE_merels-cli"))
}

/// What a successful call prints.
fn output(args: &[&str]) -> String {
    let output = program().args(args).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn assert_fails(args: &[&str], status: i32, message: &str) {
    let output = program().args(args).output().unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), &*output.stdout), (Some(status), &b""[..]), "{error}");
    assert!(error.contains(message), "{error}");
}

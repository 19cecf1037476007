//! `merels-cli`.

fn main() {}

//! `merels-lab`.

fn main() {}

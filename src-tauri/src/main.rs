//! The desktop entry point.

fn main() {}

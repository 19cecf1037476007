//! Holds the promises made to the users of each release; see `docs/releases.md`.

mod api;
mod levels;
#[path = "../../../rules/tests/release/shapes.rs"]
mod shapes;

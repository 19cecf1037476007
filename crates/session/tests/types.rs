//! Keeps `ui/types.d.ts` equal to the Rust types. `UPDATE_TYPES=1` writes it anew.

use std::collections::BTreeMap;

use merels_session::{Refusal, Reply, Request};
use ts_rs::{Config, TS, TypeVisitor};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../ui/types.d.ts");
const HEADER: &str =
    "// Made from the Rust types by `UPDATE_TYPES=1 cargo test -p merels-session --test types`.\n";

struct Declarations(Config, BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() {
            let declaration = format!("\nexport {}\n", T::decl(&self.0));
            match self.1.insert(T::ident(&self.0), declaration.clone()) {
                None => T::visit_dependencies(self),
                Some(earlier) => assert_eq!(earlier, declaration, "two types share a name"),
            }
        }
    }
}

#[test]
fn the_ui_has_the_current_types() {
    let mut declarations = Declarations(Config::new().with_large_int("number"), BTreeMap::new());
    declarations.visit::<Request>();
    declarations.visit::<Reply>();
    declarations.visit::<Refusal>();
    let text = declarations.1.values().fold(HEADER.to_owned(), |text, next| text + next);
    let text: String = text.lines().map(|line| format!("{}\n", line.trim_end())).collect();
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(PATH, &text).unwrap();
    }
    assert!(std::fs::read_to_string(PATH).unwrap() == text, "ui/types.d.ts is out of date");
}

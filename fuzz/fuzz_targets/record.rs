//! Any bytes are refused with a message, or give games that export and import whole.

#![no_main]

use merels_rules::record::{self, Record};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match record::read(bytes) {
        Ok(import) => {
            let export: String = import.records.iter().map(Record::to_pgn).collect();
            let again = record::read(export.as_bytes()).expect("an export is readable");
            assert_eq!((again.records, again.notes), (import.records, vec![]));
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});

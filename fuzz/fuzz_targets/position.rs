//! Any text is refused, or gives a position whose text and turns are sound.

#![no_main]

use merels_rules::{Position, Preset, perft};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    // The length picks the house rules, so that plain positions serve as seeds.
    let flips = |bit: usize| bytes.len() >> bit & 1 != 0;
    for preset in Preset::ALL {
        let mut rules = preset.rules();
        rules.diagonals ^= flips(0);
        rules.flying ^= flips(1);
        rules.double_capture ^= flips(2);
        rules.mills_protect ^= flips(3);
        if let Ok(position) = Position::parse(rules, &text) {
            check(&position);
        }
    }
});

fn check(position: &Position) {
    let reread = |position: &Position| Position::parse(position.rules(), &position.to_string());
    assert_eq!(reread(position), Ok(*position));
    let turns = position.legal_turns();
    assert_eq!(perft(position, 1), turns.len() as u64);
    assert!(!turns.is_empty() || position.outcome().is_some());
    for &turn in &turns {
        assert_eq!(position.parse_turn(&position.turn_text(turn)), Ok(turn));
    }
    for &turn in turns.first().into_iter().chain(turns.last()) {
        let next = position.play(turn).expect("a listed turn is legal");
        assert_eq!(reread(&next), Ok(next));
    }
}

//! The rules against the independent reference tables.

use merels_rules::{Game, Outcome, Position, Preset, perft};

fn rows<const N: usize>(table: &str) -> Vec<[&str; N]> {
    let cells = table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>());
    let rows: Vec<_> = cells.map(|cells| cells.try_into().unwrap()).collect();
    assert!(!rows.is_empty());
    rows
}

fn position(preset: &str, text: &str) -> Position {
    Position::parse(preset.parse::<Preset>().unwrap().rules(), text).unwrap()
}

#[test]
fn perft_counts_hold() {
    for [preset, text, depth, count] in rows(include_str!("../../../reference/perft.tsv")) {
        let counted = perft(&position(preset, text), depth.parse().unwrap());
        assert_eq!(counted.to_string(), count, "{preset} {text}");
    }
}

#[test]
fn rule_cases_hold() {
    let cases = rows(include_str!("../../../reference/rule-cases.tsv"));
    for [case, preset, text, legal, turn, after, result] in cases {
        let before = position(preset, text);
        let mut turns: Vec<_> = before.legal_turns().iter().map(|&t| before.turn_text(t)).collect();
        turns.sort();
        assert_eq!(turns.join(" "), legal, "{case}");

        let mut game = Game::from_position(before);
        game.play(before.parse_turn(turn).unwrap()).unwrap();
        assert_eq!(game.position().to_string(), after, "{case}");
        assert_eq!(Outcome::result_text(game.outcome()), result, "{case}");
    }
}

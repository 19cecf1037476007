//! Where one game ends and the next begins.

use merels_rules::IllegalTurn;

use crate::{import, only, refusal, sample_text, turns};

#[test]
fn a_placement_after_the_end_and_a_gap_begins_a_game() {
    let bare = sample_text("bare.txt");
    let (game, moves) = (only(&bare), bare.split_whitespace().collect::<Vec<_>>());
    for per_line in 1..=4 {
        for lead in ["", "- ", "Move "] {
            let lines = moves.chunks(per_line).map(|line| format!("{lead}{}\n", line.join(" ")));
            let list = lines.collect::<String>();
            for gap in ["\n", "Game 2\n", "\nGame 2\n"] {
                let import = import(format!("Game 1\n{list}{gap}{list}"));
                assert_eq!(import.records, [game.clone(), game.clone()], "{gap}{list}");
                assert_eq!(import.notes, []);
            }
        }
    }
    assert_eq!(turns(&import(format!("{bare}\nPlace to d6")).records[1]), "d6");
    for more in ["d6", "\na1-d1", "\na1d1 g1g4"] {
        assert_eq!(*refusal(format!("{bare}{more}")).cause, IllegalTurn::GameOver.into(), "{more}");
    }
}

//! Each kind of story, on a game where it holds and on one where it nearly does.

use merels_coach::{Finish, Plot, Praise, Story};
use merels_rules::{Ending, Game, Outcome, Preset, Side};

use crate::{game, played};

const FORK: &str = "a7 b4 g1 d2 g7 d7 g4xd7";
const EARLY_MILL: (&str, &str) = ("a4 d6 g4 d2 c3 / a7 g7 a1 + / b", "d7xc3 d2-d1");
const SWINGS: &str = "a1-a4 d7-d6xc3 a4-a1 d6-d7xe3";

/// Black resigns, unless the board has ended the game.
fn lost(setup: &str, turns: &str) -> Game {
    let mut game = game(setup, turns);
    _ = game.conclude(Outcome::win(Side::White, Ending::Resignation));
    assert_eq!(game.outcome().unwrap().winner, Some(Side::White));
    game
}

fn losers(setup: &str, turns: &str) -> Story {
    Story::of(&lost(setup, turns), Side::Black)
}

fn plot(setup: &str, turns: &str) -> Plot {
    losers(setup, turns).plot
}

#[test]
fn early_mills_need_a_mill_while_placing_and_a_cramp() {
    let story = losers(EARLY_MILL.0, EARLY_MILL.1);
    assert_eq!((story.plot, &*story.lesson), (Plot::EarlyMills { count: 1 }, "earlyMills"));
    assert_eq!(story.outcome.unwrap().ending, Ending::Blocked);
    assert_eq!(plot("a4 d6 g4 d2 / a7 d7 g7 + / b", "a1 d2-d1"), Plot::NoRoom);
    assert_eq!(plot(EARLY_MILL.0, "d7xa4 d2-d1"), Plot::Level);
}

#[test]
fn a_cramped_start_begins_with_the_last_placement() {
    let story = losers("d7 a4 g4 d2 b2 / a7 g7 g1 + / b", "d1 b2-b4 d1-a1 d2-d1");
    assert_eq!((story.plot, &*story.lesson), (Plot::CrampedStart { count: 1 }, "lastPlacement"));
    assert_eq!(plot("d7 a4 g4 d2 b2 / a7 g7 g1 d1 / w", "b2-b4 d1-a1 d2-d1"), Plot::NoRoom);
}

#[test]
fn being_shut_in_is_about_room_only_while_the_pieces_are_about_even() {
    assert_eq!(plot("d7 a4 g4 d2 c5 / a7 a1 g7 g1 / w", "d2-d1"), Plot::NoRoom);
    let outnumbered = losers("d7 a4 g4 d2 c5 e3 / a7 a1 g7 g1 / w", "d2-d1");
    assert_eq!((outnumbered.plot, &*outnumbered.lesson), (Plot::Behind { count: 2 }, "room"));
}

#[test]
fn a_cramp_explains_the_decisive_mill_only_if_it_lasted() {
    let setup = "d7 a4 g4 d2 b2 f4 / a7 g7 g1 a1 d1 c5 / b";
    assert_eq!(plot(setup, "c5-d5 f4-f6 d5-c5 f6-f4 c5-d5 f4-f2xa7"), Plot::NoRoom);
    assert_eq!(plot(setup, "c5-d5 f4-f2xa7"), Plot::OutOfReach);
}

#[test]
fn a_flier_comes_back_only_from_two_pieces_behind() {
    let turns = "c3-g7xe3 a1-a4 g7-g4 a4-a1 g4-g7xf2";
    let story =
        losers("a7 d7 c3 / a1 b2 e3 f2 c5 / w", &format!("{turns} a1-a4 g7-g4 a4-a1 g4-g7xc5"));
    assert_eq!((story.plot, &*story.lesson), (Plot::FlierWon, "noEarlyFlying"));
    assert_eq!(plot("a7 d7 c3 / a1 b2 e3 f2 / w", turns), Plot::ThreeOnThree);
}

#[test]
fn three_against_three_needs_both_to_fly() {
    let turns = "a1-a4 g4-g7xe3";
    assert_eq!(losers("a7 d7 g4 / a1 b2 e3 / b", turns).lesson, "threeOnThree");
    assert_eq!(plot("a7 d7 g4 c5 / a1 b2 e3 / b", turns), Plot::Behind { count: 2 });
}

#[test]
fn a_lost_lead_was_two_pieces_or_more() {
    let three_swings = format!("{SWINGS} a1-a4 d7-d6xc4");
    let seven = "a7 d7 g7 b6 f6 / a1 b2 c3 e3 c4 f2 g1 / b";
    assert_eq!(plot(seven, &three_swings), Plot::LeadLost { count: 2 });
    let six = "a7 d7 g7 b6 f6 / a1 b2 c3 e3 c4 f2 / b";
    assert_eq!(plot(six, SWINGS), Plot::OpenLines { count: 1 }, "b2-b4 was a mill");
}

#[test]
fn two_threats_are_no_excuse_where_a_capture_stops_both() {
    assert_eq!((plot("", FORK), &*losers("", FORK).lesson), (Plot::TwoThreats, "twoThreats"));
    assert_eq!(plot("", "a7 b4 g1 b6 g7 d7 g4xb6"), Plot::OpenLines { count: 1 });
}

#[test]
fn a_mill_was_let_through_or_out_of_reach_or_unblocked() {
    let turns = "a1-a4 d7-d6xe3";
    assert_eq!(plot("b6 f6 d7 c3 / a1 b2 e3 d5 / b", turns), Plot::OpenLines { count: 1 });
    assert_eq!(plot("b6 f6 d7 c3 / a1 b2 e3 c5 / b", turns), Plot::OutOfReach);
    assert_eq!(plot("b6 f6 d7 c3 / a1 b2 e3 d6 / b", "d6-d5 d7-d6xe3"), Plot::LeftPost);
    assert_eq!(plot("b6 f6 d7 c3 / a1 b2 e3 d6 / b", "d6-d5 c3-c4"), Plot::Level);
    assert_eq!(plot("", "a7 b4 g7 d2 d7xd2 c5 g4 e3 g1xe3"), Plot::OpenLines { count: 2 });
}

#[test]
fn a_first_mill_is_the_decisive_one() {
    let game = played(Game::new(Preset::Three.rules()), "b2 a1 a2 c3 c2");
    assert_eq!(Story::of(&game, Side::Black).plot, Plot::OpenLines { count: 1 });
}

#[test]
fn a_draw_or_an_open_game_counts_the_pieces_for_each_side() {
    for (setup, whites, blacks) in [
        ("a7 d7 g4 / a1 b2 e3 / w", Plot::ThreeOnThree, Plot::ThreeOnThree),
        ("a7 d7 g4 c5 / a1 b2 e3 f2 / w", Plot::Level, Plot::Level),
        ("a7 d7 g4 c5 / a1 b2 e3 / w", Plot::Ahead { count: 1 }, Plot::Behind { count: 1 }),
    ] {
        let mut game = game(setup, "");
        let plots = |game: &Game| Side::BOTH.map(|side| Story::of(game, side).plot);
        assert_eq!(plots(&game), [whites, blacks]);
        game.conclude(Outcome::draw(Ending::Agreement)).unwrap();
        assert_eq!(plots(&game), [whites, blacks]);
    }
}

#[test]
fn a_double_mill_or_the_same_mill_must_close_three_times() {
    let finish = |setup, turns: &str| losers(setup, turns).finish;
    let three_swings = format!("{SWINGS} a1-a4 d7-d6xc4");
    let double_mill = finish("a7 d7 g7 b6 f6 / a1 b2 c3 e3 c4 / b", &three_swings);
    assert_eq!(double_mill, Some(Finish::DoubleMill { count: 3 }));
    assert_eq!(finish("a7 d7 g7 b6 f6 / a1 b2 c3 e3 / b", SWINGS), None);

    let twice = "g7-g4 a1-a4 g4-g7xc3 a4-a1 g7-g4 a1-a4 g4-g7xe3";
    let thrice = format!("{twice} a4-a1 g7-g4 a1-a4 g4-g7xf2");
    let same_mill = finish("a7 d7 g7 c5 / a1 b2 c3 e3 f2 / w", &thrice);
    assert_eq!(same_mill, Some(Finish::SameMill { count: 3 }));
    assert_eq!(finish("a7 d7 g7 c5 / a1 b2 c3 e3 / w", twice), None);
}

#[test]
fn praise_is_for_what_worked() {
    let praise = |game: &Game| Side::BOTH.map(|side| Story::of(game, side).praise);
    // Black's block left another mill open, and so does not count.
    assert_eq!(praise(&game("", FORK)), [Praise::TwoThreats, Praise::Crossings { count: 2 }]);
    assert_eq!(praise(&lost("", FORK))[0], Praise::Mills { count: 1 }, "the plot tells the fork");
    assert_eq!(praise(&game("", "a7 b4 d7 g7")), [Praise::LooksBack, Praise::Blocks { count: 1 }]);
    assert_eq!(praise(&game(EARLY_MILL.0, "d7xc3"))[1], Praise::Mills { count: 1 });
    assert_eq!(praise(&lost(EARLY_MILL.0, EARLY_MILL.1))[1], Praise::LooksBack);
}

#[test]
fn keeping_every_piece_is_praised_after_ten_moves() {
    let setup = "a7 d5 g4 c3 / a1 b2 e3 f6 / w";
    let mut shuffled = lost(setup, &"a7-d7 a1-d1 d7-a7 d1-a1 ".repeat(5));
    assert_eq!(Story::of(&shuffled, Side::White).praise, Praise::NoPieceLost);
    assert_eq!(Story::of(&shuffled, Side::Black).praise, Praise::KeptPieces { count: 10 });
    shuffled.truncate(18);
    assert_eq!(Story::of(&shuffled, Side::White).praise, Praise::LooksBack);
}

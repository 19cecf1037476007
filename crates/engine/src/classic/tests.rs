//! Alpha-beta against plain minimax, which asks the game itself for turns and results.

use std::collections::HashMap;

use merels_rules::{Game, Preset, Rules};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::*;
use crate::Unwatched;
use crate::search::WIN;

/// The scores of one search, by position and the depth that was left there.
type Known = HashMap<(Position, u8), i32>;

fn minimax(game: &mut Game, depth: u8, ply: i32, known: &mut Known) -> i32 {
    // Where a repetition draws, a score depends on the way to the position too.
    let key =
        Some((*game.position(), depth)).filter(|_| depth > 0 && !game.rules().repetition_draws);
    if let Some(&score) = key.and_then(|key| known.get(&key)) {
        return score;
    }
    let score = match game.outcome() {
        Some(outcome) if outcome.winner.is_some() => ply - WIN,
        Some(_) => 0,
        None if depth == 0 => evaluate(game.position()),
        None => {
            let turns = game.legal_turns();
            turns.into_iter().map(|turn| score_of(game, turn, depth, ply, known)).max().unwrap()
        }
    };
    known.extend(key.map(|key| (key, score)));
    score
}

fn score_of(game: &mut Game, turn: Turn, depth: u8, ply: i32, known: &mut Known) -> i32 {
    let mover = game.position().side_to_move();
    game.play(turn).unwrap();
    let sign = if game.position().side_to_move() == mover { 1 } else { -1 };
    let score = sign * minimax(game, depth - 1, ply + 1, known);
    game.truncate(game.turns().len() - 1);
    score
}

/// Deepens as a level does, so that the table is full of shallower results.
fn assert_equals_minimax(game: &mut Game, deepest: u8, tt: &mut TranspositionTable) {
    let (position, turns) = (*game.position(), game.legal_turns());
    let mut counter = NodeCounter::new(&Unwatched);
    let mut search = Search::new(game, tt, &mut counter);
    let mut root_moves = search.root_moves(&position, &turns);
    let biases: Vec<i32> = root_moves.iter().map(|root_move| root_move.bias).collect();
    for depth in 1..=deepest {
        let found = search.root(&position, &mut root_moves, depth).unwrap();
        let known = &mut Known::new();
        let scores: Vec<i32> = std::iter::zip(&turns, &biases)
            .map(|(&turn, bias)| match score_of(game, turn, depth, 0, known) {
                forced if forced.abs() >= FORCED => forced,
                estimate => estimate + bias,
            })
            .collect();
        let best = *scores.iter().max().unwrap();
        let first_best = turns[scores.iter().position(|&score| score == best).unwrap()];
        assert_eq!((found.score, found.turn), (best, first_best), "{position}, depth {depth}");
    }
}

fn compare_along_a_game(rules: Rules, seed: u64) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut game, mut tt) = (Game::new(rules), TranspositionTable::default());
    while game.outcome().is_none() && game.turns().len() < 120 {
        if game.turns().len() % 3 == 0 {
            let position = *game.position();
            let affordable = |&depth: &u8| merels_rules::perft(&position, depth.into()) < 15_000;
            let deepest = (2..=7).take_while(affordable).last().unwrap_or(1);
            assert_equals_minimax(&mut game, deepest, &mut tt);
        }
        // Taking turns back brings repetitions within reach.
        let turns = game.legal_turns();
        let earlier = game.turns().iter().rev().nth(1).map(|turn| turn.step);
        let back =
            turns.iter().find(|turn| earlier.is_some_and(|step| step.from == Some(turn.step.to)));
        let turn = back.filter(|_| rng.random_bool(0.5)).or_else(|| turns.choose(&mut rng));
        game.play(*turn.unwrap()).unwrap();
    }
}

#[test]
fn alpha_beta_equals_minimax_under_every_preset() {
    for (seed, preset) in (0..).zip(Preset::ALL) {
        compare_along_a_game(preset.rules(), seed);
    }
}

#[test]
fn alpha_beta_equals_minimax_across_a_second_turn_and_a_removal() {
    let filling = "g7 d6 g1 e5 e4 e3 c5 b6 d7 d2 d1 b2 d3 a7 c4 a4 f4 c3 f6 d5";
    let full = "d2 f4 d6 b4 d7 d5 g7 a7 f6 e5 c5 b6 a4 c4 g4 g1 f2 b2 d1 d3";
    for preset in [Preset::DaSanQi, Preset::ZhiQi, Preset::Dooz, Preset::ChamGonu] {
        for turns in [filling, full] {
            let mut game = Game::new(preset.rules());
            for text in turns.split(' ') {
                let step = game.position().board().parse_step(text);
                let turn = game.legal_turns().into_iter().find(|turn| Some(turn.step) == step);
                game.play(turn.unwrap()).unwrap();
            }
            assert_equals_minimax(&mut game, 6, &mut TranspositionTable::default());
        }
    }
}

#[test]
fn alpha_beta_equals_minimax_under_house_rules() {
    for (seed, preset) in (100..).zip(Preset::ALL) {
        let mut rules = preset.rules();
        compare_along_a_game(rules.with_draw_after(9), seed);
        rules.repetition_draws = true;
        rules.double_capture = true;
        compare_along_a_game(rules, seed + 100);
    }
}

use merels_rules::{Game, Rules};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;

fn random_weights(rng: &mut Xoshiro256PlusPlus, spread: f32) -> Weights {
    fn layer<const IN: usize, const OUT: usize>(
        number: &mut impl FnMut() -> f32,
    ) -> Layer<IN, OUT> {
        let weights = std::array::from_fn(|_| std::array::from_fn(|_| number()));
        Layer { weights, biases: std::array::from_fn(|_| number()) }
    }
    let number = &mut || rng.random_range(-spread..spread);
    let rows = (0..INPUTS).map(|_| std::array::from_fn(|_| number())).collect();
    Weights { rows, second: layer(number), third: layer(number), last: layer(number) }
}

fn random_positions(rng: &mut Xoshiro256PlusPlus) -> Vec<Position> {
    let mut play_out = |_| {
        let mut game = Game::new(Rules::default().with_draw_after(200));
        while let Some(&turn) = game.legal_turns().choose(rng) {
            game.play(turn).unwrap();
        }
        game.positions().to_vec()
    };
    (0..3).flat_map(&mut play_out).collect()
}

#[test]
fn vector_and_incremental_results_equal_scalar_ones_from_scratch() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    // The wide spread takes the sums to their limits.
    for spread in [0.3, 2.0 * LIMIT] {
        let file = encode(&std::array::from_fn(|_| random_weights(rng, spread)));
        let network = Network::open(file.into()).unwrap();
        let mut accumulators = Accumulators::new(&network);
        let mut stages_met = [false; STAGES];
        for position in random_positions(rng) {
            let inputs = Inputs::of(&position);
            let stage = &network.stages[inputs.stage()];
            stages_met[inputs.stage()] = true;
            let fresh = || Accumulator::new(stage, inputs);
            let [win, loss] = kernel::forward(stage, &mut fresh(), inputs, Dense::scalar);
            assert_eq!(kernel::forward(stage, &mut fresh(), inputs, Dense::portable), [win, loss]);
            assert_eq!(kernel::log_odds(stage, &mut fresh(), inputs), [win, loss]);
            let score = (softplus(win) - softplus(loss)).clamp(-HIGHEST_SCORE, HIGHEST_SCORE);
            assert_eq!(accumulators.evaluate(&position), score);
        }
        assert_eq!(stages_met, [true; STAGES]);
    }
}

#[test]
fn integers_stay_close_to_the_trained_weights() {
    fn apply<const IN: usize, const OUT: usize>(
        layer: &Layer<IN, OUT>,
        sums: [f32; IN],
    ) -> [f32; OUT] {
        std::array::from_fn(|out| {
            let terms = layer.weights[out].iter().zip(sums).map(|(w, x)| w * x.clamp(0.0, LIMIT));
            layer.biases[out] + terms.sum::<f32>()
        })
    }
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(2);
    let stages = std::array::from_fn(|_| random_weights(rng, 0.3));
    let network = Network::open(encode(&stages).into()).unwrap();
    let mut accumulators = Accumulators::new(&network);
    for position in random_positions(rng) {
        let inputs = Inputs::of(&position);
        let Weights { rows, second, third, last } = &stages[inputs.stage()];
        let first =
            std::array::from_fn(|unit| inputs.rows().iter().map(|&row| rows[row][unit]).sum());
        let [win, loss] = apply(last, apply(third, apply(second, first))).map(|x| x.exp().ln_1p());
        let score = accumulators.evaluate(&position) as f32 / SCORE_UNIT as f32;
        assert!((score - (win - loss)).abs() < 0.05, "{position}: {score} for {}", win - loss);
    }
}

#[test]
fn each_line_of_the_board_has_inputs_of_its_own() {
    let empty = Inputs::new((0, 0), (9, 9)).rows();
    let mut full_lines = Vec::new();
    for line in Rules::default().board().lines() {
        let rows = Inputs::new((0, line.bits()), (9, 9)).rows();
        full_lines.extend((0..16).filter(|&slot| rows[slot] == empty[slot] + 26));
    }
    full_lines.sort_unstable();
    assert_eq!(full_lines, Vec::from_iter(0..16));
}

#[test]
fn a_file_of_another_size_is_refused() {
    assert_eq!(Network::open(FORMAT.seal(&[0; 64]).into()).err(), Some(DataError::Malformed));
}

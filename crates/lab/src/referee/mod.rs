//! Drives engines over UCI, for the arena and the exam.

mod dialect;
mod log;
mod player;
#[cfg(all(test, unix))]
mod scripted_tests;

use std::fmt;
use std::time::Duration;

pub(crate) use log::Log;
pub(crate) use player::{Answer, Player, PlayerSpec};

/// The time that a player really took over its turns, captures included, by the referee's clock.
#[derive(Clone, Default)]
pub(crate) struct Times(pub(crate) Vec<Duration>);

impl fmt::Display for Times {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut ms: Vec<f64> = self.0.iter().map(|time| time.as_secs_f64() * 1e3).collect();
        ms.sort_by(f64::total_cmp);
        let Some(longest) = ms.last() else { return f.write_str("no turns") };
        let mean = ms.iter().sum::<f64>() / ms.len() as f64;
        let most = ms[(ms.len() * 99).div_ceil(100) - 1];
        write!(f, "{mean:.1} ms a turn, 99% within {most:.1} ms, longest {longest:.1} ms")
    }
}

/// Half the width of the 95% interval for the mean of independent `samples`.
pub(crate) fn error_bar(samples: &[f64]) -> f64 {
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let squares: f64 = samples.iter().map(|sample| (sample - mean).powi(2)).sum();
    1.96 * (squares / (count - 1.0).max(1.0) / count).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_match_hand_computed_ones() {
        assert!((error_bar(&[0.0, 1.0, 0.0, 1.0]) - 0.5658).abs() < 1e-4);
        let times = Times((1..=200).map(Duration::from_millis).collect());
        assert_eq!(times.to_string(), "100.5 ms a turn, 99% within 198.0 ms, longest 200.0 ms");
    }
}

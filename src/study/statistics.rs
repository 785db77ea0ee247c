//! Estimates with 95% confidence intervals.

/// The normal deviate of a 95% interval.
const Z: f64 = 1.96;

#[derive(Clone, Copy, Debug)]
pub(super) struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
    pub games: usize,
}

impl Estimate {
    /// The mean of scores from 0 to 1, with Wilson's interval. `None` if there are none.
    pub fn share(scores: impl Iterator<Item = f64>) -> Option<Self> {
        let Self { value, games, .. } = Self::mean(scores)?;
        let (n, z2) = (games as f64, Z * Z);
        let centre = (value * n + z2 / 2.0) / (n + z2);
        let margin = Z * (n * value * (1.0 - value) + z2 / 4.0).sqrt() / (n + z2);
        Some(Self {
            value,
            ..Self::around(centre, margin, games)
        })
    }

    /// The mean, with the normal interval.
    pub fn mean(values: impl Iterator<Item = f64>) -> Option<Self> {
        let values: Vec<_> = values.collect();
        let n = values.len() as f64;
        let mean = values.iter().sum::<f64>() / n;
        let variance = values.iter().map(|x| (x - mean).powi(2)).sum::<f64>() / (n - 1.0).max(1.0);
        (n > 0.0).then(|| Self::around(mean, Z * (variance / n).sqrt(), values.len()))
    }

    /// The sum of independent estimates, each times its weight.
    pub fn weighted_sum(terms: &[(f64, Self)]) -> Self {
        let value = terms.iter().map(|(weight, term)| weight * term.value);
        let squares = (terms.iter()).map(|(weight, term)| (weight * term.margin()).powi(2));
        let games = terms.iter().map(|(_, term)| term.games).sum();
        Self::around(value.sum(), squares.sum::<f64>().sqrt(), games)
    }

    pub fn margin(self) -> f64 {
        (self.high - self.low) / 2.0
    }

    fn around(value: f64, margin: f64, games: usize) -> Self {
        Self {
            value,
            low: value - margin,
            high: value + margin,
            games,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn in_words(estimate: Estimate) -> String {
        format!(
            "{:.3} {:.3} {:.3}",
            estimate.low, estimate.value, estimate.high
        )
    }

    #[test]
    fn intervals_match_worked_examples() {
        let share = |wins, games| Estimate::share((0..games).map(|game| f64::from(game < wins)));
        assert_eq!(in_words(share(50, 100).unwrap()), "0.404 0.500 0.596");
        assert_eq!(in_words(share(10, 10).unwrap()), "0.722 1.000 1.000");
        assert!(share(0, 0).is_none());
        let mean = Estimate::mean([1.0, 3.0].into_iter()).unwrap();
        assert_eq!(in_words(mean), "0.040 2.000 3.960");
        let difference = Estimate::weighted_sum(&[(3.0, mean), (-4.0, mean)]);
        assert_eq!(in_words(difference), "-11.800 -2.000 7.800");
    }
}

//! The layers and their gradient, against the network's definition in `f64`.

use super::super::fixed::{FixedRow, Sums};
use super::super::instructions::Instructions;
use super::super::rows::{Matrix, Row, TILE, WIDTH};
use super::super::trace::{LayerTrace, Pooled};
use super::super::weights::Pooling;
use super::*;

type Numbers = [f64; WIDTH];

fn wide(row: &Row) -> Numbers {
    row.0.map(f64::from)
}

fn narrow(numbers: Numbers) -> Row {
    Row(numbers.map(|number| number as f32))
}

fn times(input: Numbers, matrix: &Matrix) -> Numbers {
    let output = |j: usize| {
        (0..WIDTH)
            .map(|k| input[k] * f64::from(matrix[k].0[j]))
            .sum()
    };
    std::array::from_fn(output)
}

fn sum(rows: &[Numbers]) -> Numbers {
    std::array::from_fn(|j| rows.iter().map(|row| row[j]).sum())
}

fn mean(rows: &[Numbers]) -> Numbers {
    sum(rows).map(|total| total / rows.len() as f64)
}

fn max(rows: &[Numbers]) -> Numbers {
    std::array::from_fn(|j| rows.iter().map(|row| row[j]).fold(f64::MIN, f64::max))
}

fn relu(row: Numbers) -> Numbers {
    row.map(|number| number.max(0.0))
}

fn dot(a: Numbers, b: &Row) -> f64 {
    (0..WIDTH).map(|j| a[j] * f64::from(b.0[j])).sum()
}

fn pool(pooling: &Pooling, rows: &[Numbers]) -> (Numbers, Pooled) {
    let (mean, max) = (mean(rows), max(rows));
    let terms = [
        times(mean, &pooling.mean),
        times(max, &pooling.max),
        wide(&pooling.bias),
    ];
    let (mean, max) = (narrow(mean), narrow(max));
    (sum(&terms), Pooled { mean, max })
}

fn tiled(rows: &[Numbers]) -> Vec<Row> {
    let mut tiled = Vec::from_iter(rows.iter().copied().map(narrow));
    tiled.resize(rows.len().next_multiple_of(TILE), Row::default());
    tiled
}

/// What the definition makes of the inputs that a network last read.
struct Exact {
    policy: Vec<f64>,
    value: f64,
    trace: Trace,
}

fn exact(weights: &Weights, Network { graph, inputs, .. }: &Network) -> Exact {
    let each_node =
        |row: &dyn Fn(usize) -> Numbers| Vec::from_iter((0..graph.node_count()).map(row));
    let mut state = each_node(&|node| {
        let pattern = &weights.patterns[usize::from(inputs.patterns[node])];
        sum(&[
            times(wide(&inputs.rows[node]), &weights.inputs),
            wide(pattern),
        ])
    });
    let mut trace = Trace::default();
    for (layer, trace) in weights.layers.iter().zip(&mut trace.layers) {
        let (board, pooled) = pool(&layer.board, &state);
        let round = |node| Vec::from_iter(graph.neighbours(node).iter().map(|n| state[n.node()]));
        let (means, maxes) = (
            each_node(&|n| mean(&round(n))),
            each_node(&|n| max(&round(n))),
        );
        let hidden = each_node(&|n| {
            let heard = sum(&[times(means[n], &layer.mean), times(maxes[n], &layer.max)]);
            relu(sum(&[times(state[n], &layer.own), heard, board]))
        });
        *trace = LayerTrace {
            state: tiled(&state),
            pooled,
            means: tiled(&means),
            maxes: tiled(&maxes),
            hidden: tiled(&hidden),
        };
        state = each_node(&|n| sum(&[state[n], times(hidden[n], &layer.output)]));
    }
    let (hidden, pooled) = pool(&weights.value_hidden, &state);
    (trace.state, trace.pooled, trace.value_hidden) = (tiled(&state), pooled, narrow(relu(hidden)));
    let cells = state[..graph.cells.len()].iter();
    Exact {
        policy: cells.map(|&row| dot(row, &weights.policy)).collect(),
        value: dot(relu(hidden), &weights.value),
        trace,
    }
}

#[test]
fn rounding_hardly_changes_the_answer_even_on_the_largest_boards() {
    let (mut rng, weights) = (Rng::with_seed(1), Weights::trained());
    for board in boards().chain(["icosa-8", "hex-19"].map(|id| Board::builtin(id).unwrap())) {
        let mut network = Network::new(&board, rng.fork());
        for position in random_game(&board, &mut rng)
            .iter()
            .step_by(board.cell_count() / 5)
        {
            let (chance, shares) = network.rate(Model::trained(), &Stones::of(position));
            let Exact { policy, value, .. } = exact(&weights, &network);
            let mut exact_shares = Vec::from_iter(policy.iter().map(|&logit| logit as f32));
            softmax(&mut exact_shares);
            let moved: f32 = (shares.iter().zip(exact_shares))
                .map(|(a, b)| (a.1 - b).abs() / 2.0)
                .sum();
            let gap = (chance - sigmoid(value as f32)).abs();
            assert!(moved < 0.05 && gap < 0.02, "{moved} {gap} {position:?}");
        }
    }
}

#[test]
fn a_number_that_is_too_large_keeps_its_sign() {
    let simd = Scalar::new();
    let row = FixedRow::of(
        simd,
        &Row(std::array::from_fn(|i| [100.0, -100.0, 0.5][i % 3])),
    );
    let doubled = Sums::new(simd).plus(&row).plus(&row).finish().to_row(simd);
    assert_eq!(
        doubled.0.map(f32::round),
        std::array::from_fn(|i| [128.0, -128.0, 1.0][i % 3])
    );
}

/// The logits of some positions, by one set of instructions in the fillings and in the layers.
#[inline(always)]
fn logits<S: Instructions>(simd: S) -> Vec<f32> {
    let (mut rng, mut logits) = (Rng::with_seed(1), Vec::new());
    for board in boards() {
        let Network {
            mut graph,
            mut inputs,
            mut pass,
            ..
        } = Network::new(&board, rng.fork());
        for position in random_game(&board, &mut rng).iter().step_by(7) {
            let stones = Stones::of(position);
            graph.read(&stones);
            inputs.read(simd, &graph, &stones, &mut rng);
            pass.run(simd, Model::trained(), &graph, &inputs, None);
            logits.extend(pass.policy.iter().chain([&pass.value]));
        }
    }
    logits
}

#[test]
fn vector_instructions_give_the_scalar_result() {
    let scalar = logits(Scalar::new());
    let assert_scalar = |logits: Vec<f32>| {
        assert_eq!(logits.len(), scalar.len());
        assert!(
            logits
                .iter()
                .zip(&scalar)
                .all(|(a, b)| (a - b).abs() < 1e-4)
        );
    };
    assert_scalar(with_best_instructions!(|simd| logits(simd)));
    // A processor with AVX-512 can check AVX2 as well.
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = pulp::x86::V3::try_new() {
        assert_scalar(logits(avx2));
    }
}

#[test]
fn the_gradient_matches_finite_differences() {
    let mut rng = Rng::with_seed(2);
    let board = Board::builtin("icosa-2").unwrap();
    let position = random_game(&board, &mut rng).swap_remove(7);
    let mut network = Network::new(&board, rng.fork());
    let mut weights = Weights::random(&mut rng);
    (weights.numbers_mut().iter_mut()).for_each(|number| *number += 0.1 * (rng.f32() - 0.5));
    let empty = Vec::from_iter(position.empty_cells());
    let target = Target {
        policy: &[(empty[1], 0.25), (empty[5], 0.75)],
        chance: 0.3,
    };
    let mut rounded = Gradient::new(&weights);
    rounded.add(&mut network, &Stones::of(&position), &target);
    let Exact {
        policy,
        value,
        trace,
    } = exact(&weights, &network);
    network.pass.policy = policy.iter().map(|&logit| logit as f32).collect();
    network.pass.value = value as f32;
    let mut gradient = Gradient::new(&weights);
    let reported = gradient.add_traced(&network, &trace, &target);
    let (rounded, gradient) = (rounded.sum, gradient.sum);

    let pairs = || rounded.numbers().iter().zip(gradient.numbers());
    let error: f32 = pairs().map(|(a, b)| (a - b).powi(2)).sum();
    let size: f32 = pairs().map(|(_, b)| b * b).sum();
    assert!(
        (error / size).sqrt() < 0.1,
        "rounding moves the gradient by {error} of {size}"
    );

    let loss = |weights: &Weights| {
        let Exact { policy, value, .. } = exact(weights, &network);
        let total = policy.iter().map(|logit| logit.exp()).sum::<f64>().ln();
        total - 0.25 * policy[1] - 0.75 * policy[5] + (1.0 + value.exp()).ln() - 0.3 * value
    };
    assert!((loss(&weights) - f64::from(reported.policy + reported.value)).abs() < 1e-4);
    // A weight from every fifth row reaches every matrix, and the last rows are the heads.
    let rows = weights.numbers().len() / WIDTH;
    let mut moving = 0;
    for row in (0..rows).step_by(5).chain(rows - 67..rows) {
        let index = row * WIDTH + rng.usize(..WIDTH);
        let old = weights.numbers()[index];
        let [(low, below), (high, above)] = [old - 1e-6, old + 1e-6].map(|new| {
            weights.numbers_mut()[index] = new;
            (new, loss(&weights))
        });
        weights.numbers_mut()[index] = old;
        let slope = (above - below) / f64::from(high - low);
        let claimed = f64::from(gradient.numbers()[index]);
        assert!(
            (slope - claimed).abs() < 1e-5 + 1e-3 * slope.abs(),
            "{row}: {slope} {claimed}"
        );
        moving += usize::from(slope.abs() > 1e-4);
    }
    assert!(moving > 150, "only {moving} of the weights had any effect");
}

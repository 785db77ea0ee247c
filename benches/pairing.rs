//! The time to pair each round of the largest Swiss: `cargo bench --bench pairing`.

// The library does not export the pairing, which needs nothing else of it but `board`.
#[path = "../src/tournament/matching.rs"]
mod matching;

use std::time::{Duration, Instant};

use anyhow::Context;
use crosscap::board::{self, Colour};
use matching::Player;

const ROUNDS: usize = 15;
const TOURNAMENTS: u64 = 5;

fn main() -> anyhow::Result<()> {
    for players in [199, 200] {
        let mut times = Vec::new();
        for seed in 0..TOURNAMENTS {
            times.extend(play(players, &mut fastrand::Rng::with_seed(seed))?);
        }
        times.sort();
        let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
        println!("{players} players: a round in {median:.1?}, and at worst {slowest:.1?}");
    }
    Ok(())
}

/// Plays with random results, and gives the time that each round took to pair.
fn play(players: usize, rng: &mut fastrand::Rng) -> anyhow::Result<Vec<Duration>> {
    let mut field = Vec::from_iter((0..players).map(|id| Player::new(id, 0)));
    let mut times = Vec::new();
    for _ in 0..ROUNDS {
        let began = Instant::now();
        let round = matching::pair(field.clone()).context("the pairings ran out")?;
        times.push(began.elapsed());
        for [red, blue] in round.games {
            field[red].games.push((blue, Colour::Red));
            field[blue].games.push((red, Colour::Blue));
            field[if rng.bool() { red } else { blue }].half_points += 2;
        }
        if let Some(player) = round.bye {
            field[player].had_bye = true;
            field[player].half_points += 2;
        }
    }
    Ok(times)
}

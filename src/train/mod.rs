//! Training the network by self-play.
//!
//! It goes in rounds. While the other threads play a round's games, one learns from the earlier
//! rounds. So no result depends on the number of threads, or on where a run was interrupted.

mod boards;
mod exam;
mod learner;
mod opening;
mod schedule;
mod self_play;
#[cfg(test)]
mod tests;

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use fastrand::Rng;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::engine::network::{Model, Weights};
use boards::Boards;
use learner::{BATCH, Learner};
use schedule::Schedule;
use self_play::Game;

const GAMES_PER_ROUND: usize = 100;
const EXAMS_PER_ROUND: usize = 24;
/// How often a lesson is drawn, on average.
const USES: usize = 6;
/// A copy of the weights that a run started from, unless it started from nothing.
const START_FILE: &str = "start.bin";

/// A run, which keeps its files in one folder.
pub(crate) struct Training {
    folder: PathBuf,
    boards: Boards,
    schedule: Schedule,
    state: Checkpoint,
}

#[derive(Serialize, Deserialize)]
struct Checkpoint {
    seed: u64,
    learner: Learner,
    recent_games: Vec<Game>,
    curve: Vec<Round>,
}

/// A line of the learning curve.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Round {
    /// All the games so far, and the positions in them.
    pub games: usize,
    pub positions: usize,
    pub policy_loss: f32,
    pub value_loss: f32,
    /// This round's games against the built-in weights.
    pub exams: usize,
    pub exams_won: usize,
}

impl Training {
    /// Starts a run in `folder`, from the weights in the file `start` if there is one, or goes on
    /// with the run that is there.
    pub fn open(folder: &Path, seed: u64, start: Option<&Path>) -> anyhow::Result<Self> {
        let file = folder.join("checkpoint.bin");
        let state = match fs::read(&file) {
            Err(error) if error.kind() == ErrorKind::NotFound => Checkpoint {
                seed,
                learner: Learner::new(&*match start {
                    Some(start) => take_start(start, folder)?,
                    None => Weights::random(&mut Rng::with_seed(seed)),
                }),
                recent_games: Vec::new(),
                curve: Vec::new(),
            },
            bytes => (bytes.map_err(anyhow::Error::from))
                .and_then(|bytes| Ok(postcard::from_bytes(&bytes)?))
                .with_context(|| format!("cannot go on from {}", file.display()))?,
        };
        ensure!(
            state.seed == seed,
            "{} was begun with --seed {}; use that, or another --output",
            folder.display(),
            state.seed
        );
        Ok(Self {
            folder: folder.to_owned(),
            boards: Boards::new()?,
            schedule: match folder.join(START_FILE).exists() {
                true => Schedule::FromTrainedWeights,
                false => Schedule::FromNothing,
            },
            state,
        })
    }

    pub fn curve(&self) -> &[Round] {
        &self.state.curve
    }

    pub fn games_played(&self) -> usize {
        self.curve().last().map_or(0, |round| round.games)
    }

    /// Plays, learns and saves one round of a run that is to have `total_games`.
    pub fn run_round(&mut self, total_games: usize) -> anyhow::Result<()> {
        let (boards, schedule, played) = (&self.boards, self.schedule, self.games_played());
        let Checkpoint {
            seed,
            learner,
            recent_games,
            curve,
        } = &mut self.state;
        let mut rng = Rng::with_seed(Rng::with_seed(*seed).u64(..) ^ played as u64);
        let mut seeded = |first: usize, count: usize| -> Vec<(usize, Rng)> {
            (first..first + count)
                .map(|number| (number, rng.fork()))
                .collect()
        };
        let count = GAMES_PER_ROUND.min(total_games - played);
        let games = seeded(played, count).into_par_iter().with_max_len(1);
        let exams = seeded(curve.len() * EXAMS_PER_ROUND, EXAMS_PER_ROUND).into_par_iter();

        let model = Model::of(&learner.averaged());
        let newest = recent_games.iter().rev().take(GAMES_PER_ROUND);
        let steps = lesson_count(newest) * USES / BATCH;
        let rate = schedule.rate(played, total_games);
        let (loss, (games, exams)) = rayon::join(
            || learner.learn(boards, recent_games, steps, rate, rng),
            || {
                let games = games.map(|(number, mut rng)| {
                    let board = boards.draw(schedule.most_cells(number), &mut rng);
                    Game::play(boards, board, &model, rng)
                });
                let exams = exams.map(|(number, rng)| exam::wins(&model, number, rng));
                (
                    games.collect::<Vec<_>>(),
                    exams.collect::<Result<Vec<_>, _>>(),
                )
            },
        );

        curve.push(Round {
            games: played + count,
            positions: curve.last().map_or(0, |last| last.positions) + lesson_count(games.iter()),
            policy_loss: loss.policy,
            value_loss: loss.value,
            exams: EXAMS_PER_ROUND,
            exams_won: exams?.into_iter().filter(|&won| won).count(),
        });
        recent_games.extend(games);
        let kept = schedule.games_kept(played);
        recent_games.drain(..recent_games.len().saturating_sub(kept));
        self.save()
    }

    fn save(&self) -> anyhow::Result<()> {
        let mut curve = csv::Writer::from_writer(Vec::new());
        // The first round has nothing to learn from yet, and so no loss.
        (self.curve().iter().skip(1)).try_for_each(|round| curve.serialize(round))?;
        let files = [
            ("weights.bin", self.state.learner.averaged().encode()),
            ("curve.csv", curve.into_inner()?),
            ("checkpoint.bin", postcard::to_stdvec(&self.state)?),
        ];
        for (name, bytes) in files {
            // Renaming leaves a whole file, whenever the run is killed.
            let (file, fresh) = (self.folder.join(name), self.folder.join("unfinished"));
            (fs::write(&fresh, bytes).and_then(|()| fs::rename(&fresh, &file)))
                .with_context(|| format!("cannot write {}", file.display()))?;
        }
        Ok(())
    }
}

/// Reads the weights in `file`, and leaves a copy in the run's folder.
fn take_start(file: &Path, folder: &Path) -> anyhow::Result<Box<Weights>> {
    let name = file.display();
    let bytes = fs::read(file).with_context(|| format!("cannot read {name}"))?;
    let weights = Weights::decode(&bytes)
        .with_context(|| format!("{name} does not hold the weights of this network"))?;
    fs::write(folder.join(START_FILE), bytes)
        .with_context(|| format!("cannot write in {}", folder.display()))?;
    Ok(weights)
}

fn lesson_count<'a>(games: impl Iterator<Item = &'a Game>) -> usize {
    games.map(|game| game.lessons.len()).sum()
}

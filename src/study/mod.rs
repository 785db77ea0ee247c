//! Self-play experiments: which openings are good, which cells matter, and what a slip costs.

mod engine;
mod log;
mod report;
mod statistics;
mod trial;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, Mutex, mpsc};

use crate::board::{Board, Cell, Colour};
use crate::rules::Position;
pub(crate) use engine::Engine;
use log::Log;
pub(crate) use report::Report;
use trial::{GameId, Trial};

/// What decides how each game goes. Games with other settings cannot be pooled.
pub(crate) struct Settings {
    pub board: Arc<Board>,
    pub engine: Engine,
    pub simulations: u32,
    pub seed: u64,
}

/// A set of games, of which some may have been played by an earlier run.
pub(crate) struct Study {
    settings: Settings,
    /// The cells, grouped by symmetry. The first of each class is the opening that is played.
    classes: Vec<Vec<Cell>>,
    plan: Vec<GameId>,
    played: BTreeMap<GameId, Position>,
    log: Log,
}

impl Study {
    /// The engine that played the games in `file`, if it holds any.
    pub fn engine_in(file: &Path) -> anyhow::Result<Option<Engine>> {
        Log::engine_in(file)
    }

    /// Plans `games` for each opening, and `free_games` for each trial in which the engine
    /// opens as it likes. Those that are already in `file` are not played again. If they
    /// were played with other weights, the study is those games and no others.
    pub fn open(
        settings: Settings,
        games: u32,
        free_games: u32,
        file: &Path,
    ) -> anyhow::Result<Self> {
        let classes = settings.board.symmetry_classes();
        let openings = classes
            .iter()
            .map(|class| (Trial::Opening(class[0]), games));
        let free = [
            Trial::Free,
            Trial::Slip(Colour::Red),
            Trial::Slip(Colour::Blue),
        ];
        let asked_for = (openings.chain(free.map(|trial| (trial, free_games))))
            .flat_map(|(trial, count)| (1..=count).map(move |number| GameId { trial, number }));
        let (log, played) = Log::open(file, &settings)?;
        let plan = match settings.engine.is_current() {
            true => asked_for.collect(),
            false => played.keys().copied().collect(),
        };
        Ok(Self {
            settings,
            classes,
            plan,
            played,
            log,
        })
    }

    /// How many games the whole study has.
    pub fn size(&self) -> usize {
        self.plan.len()
    }

    /// The games that are still to be played.
    pub fn games_left(&self) -> usize {
        self.unplayed().count()
    }

    /// Plays the remaining games, one to a thread, and calls `progress` as each is saved.
    pub fn play(&mut self, threads: usize, progress: impl Fn()) -> anyhow::Result<()> {
        let queue = Mutex::new(Vec::from_iter(self.unplayed()).into_iter());
        let next = || queue.lock().ok()?.next();
        let settings = &self.settings;
        std::thread::scope(|scope| {
            let (sender, finished) = mpsc::channel();
            for sender in std::iter::repeat_n(sender, threads) {
                scope.spawn(move || {
                    std::iter::from_fn(next)
                        .try_for_each(|id| sender.send((id, id.play(settings))).ok())
                });
            }
            for (id, game) in finished {
                let game = game?;
                self.log.append(settings, id, &game)?;
                self.played.insert(id, game);
                progress();
            }
            Ok(())
        })
    }

    fn unplayed(&self) -> impl Iterator<Item = GameId> {
        let plan = self.plan.iter().copied();
        plan.filter(|id| !self.played.contains_key(id))
    }

    /// The finished games of one trial. The file may hold more than this study asks for.
    fn games(&self, trial: Trial) -> impl Iterator<Item = &Position> {
        let ids = self.plan.iter().filter(move |id| id.trial == trial);
        ids.filter_map(|id| self.played.get(id))
    }
}

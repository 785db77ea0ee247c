//! The engine's own moves: how long it thinks, and whether it may swap.

use std::time::{Duration, Instant};

use super::clock::{Clock, Period};
use crate::board::{ByColour, Cell, Colour};
use crate::engine::{Budget, Level, Player, Search, Stop};
use crate::rules::{Move, Position};

/// What the flags ask of the engine.
#[derive(Clone, Copy)]
pub(crate) struct Settings {
    pub search: Search,
    /// Whether a flag gave the search its budget. If so, a clock can only shorten a move.
    pub is_budget_given: bool,
    pub may_swap: bool,
    /// Whose moves to play in place of the search's, and the seed for them.
    pub level: Option<(Level, u64)>,
}

pub(super) struct Thinker {
    settings: Settings,
    player: Player,
    /// Each clock at the start of a game.
    first_clock: Clock,
    clocks: ByColour<Clock>,
    /// The first stone of this game, if the engine chose it.
    own_opening: Option<Cell>,
    /// Counted, so that a level's games differ.
    games: u64,
}

impl Thinker {
    pub fn new(settings: Settings) -> Self {
        Self {
            settings,
            player: Player::new(settings.search),
            first_clock: Clock::default(),
            clocks: ByColour::from_fn(|_| Clock::default()),
            own_opening: None,
            games: 0,
        }
    }

    pub fn start_game(&mut self) {
        self.own_opening = None;
        self.games += 1;
        self.set_clocks(self.first_clock);
    }

    pub fn set_clocks(&mut self, clock: Clock) {
        (self.first_clock, self.clocks) = (clock, ByColour::from_fn(|_| clock));
    }

    pub fn set_time_left(&mut self, colour: Colour, left: Period) {
        self.clocks[colour].set(left);
    }

    /// The players exchange colours, and each keeps their own clock.
    pub fn swap_clocks(&mut self) {
        self.clocks = ByColour::from_fn(|colour| self.clocks[colour.opponent()]);
    }

    /// The settings for `colour`'s move in `position`.
    ///
    /// HexGui does not send a person's swap of sides. So if the engine is to answer its own opening,
    /// that swap has been made.
    pub fn settings_for(&self, position: &Position, colour: Colour) -> Settings {
        let is_own_opening =
            self.own_opening.is_some() && self.own_opening == position.last_stone();
        let may_swap = self.settings.may_swap && colour == position.to_play() && !is_own_opening;
        Settings {
            may_swap,
            ..self.settings
        }
    }

    /// `None` if the game is over.
    pub fn choose(&mut self, position: &Position, colour: Colour, stop: &Stop) -> Option<Move> {
        let (began, settings) = (Instant::now(), self.settings_for(position, colour));
        let allowance = self.clocks[colour].allowance(position.empty_cells().count() as u32);
        self.player.search.budget = budget(settings, allowance);
        let stop = allowance.map_or(stop.clone(), |time| stop.or_after(time));
        let turned = position.with_turn(colour);
        let mv = match settings.level {
            Some((level, seed)) => {
                level.choose(&turned, settings.may_swap, seed ^ self.games, &stop)?
            }
            None => self.player.choose(&turned, settings.may_swap, &stop)?,
        };
        self.clocks[colour].charge(began.elapsed());
        if position.is_start() {
            self.own_opening = mv.cell();
        }
        Some(mv)
    }
}

fn budget(settings: Settings, allowance: Option<Duration>) -> Budget {
    match (settings.search.budget, allowance) {
        (_, Some(allowed)) if !settings.is_budget_given => Budget::Time(allowed),
        (Budget::Time(given), Some(allowed)) => Budget::Time(given.min(allowed)),
        (given, _) => given,
    }
}

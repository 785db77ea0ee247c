//! From SGF's properties to a game, in the dialects of HexGui, PlayHex and Little Golem.

use std::sync::Arc;

use super::error::{MOST_STEPS, MoveFault};
use super::replay::{Replay, Step};
use super::syntax::{self, Game, Property};
use super::{BOARD, MESH, Outcome, Record, RecordError, SwapRule, colour_of, letter};
use crate::board::{Board, ByColour, Colour, Variant};
use crate::rules::{Position, Status};

impl Record {
    /// Reads the main line of the first game in an SGF file.
    ///
    /// A game with `swap-pieces` becomes the same game with `swap-sides`: after the first move
    /// its cells are mirrored and its colours exchanged.
    pub fn read(bytes: &[u8]) -> Result<Self, RecordError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(RecordError::TooLarge);
        }
        Self::of_game(syntax::first_game(&syntax::decode(bytes))?)
    }

    pub(super) fn of_game(game: Game) -> Result<Self, RecordError> {
        let sgf = Sgf(game.main_line);
        let replay = sgf.replay()?;
        let result = sgf.get("RE").unwrap_or_default().to_uppercase();
        // Little Golem leaves out the `+`.
        let (winner, cause) = result.split_once('+').unwrap_or((&result, ""));
        let winner = colour_of(winner.trim()).map(|winner| replay.exchange(winner));
        let stated_outcome = match result.as_str() {
            "VOID" => Some(Outcome::Void),
            _ => winner.and_then(|winner| loss(winner.opponent(), cause)),
        };
        let names = ByColour::from_fn(|colour| sgf.player(replay.exchange(colour)));
        let mut record = replay.finish();
        if record.position.status() == Status::Open {
            record.outcome = record.outcome.or(stated_outcome);
            record.stated_winner = winner.filter(|_| record.outcome.is_none());
        }
        let has_swap = record.position.is_swapped() || sgf.is_from_little_golem();
        Ok(Self {
            names,
            swap_rule: sgf.swap_rule().or(has_swap.then_some(SwapRule::On)),
            left_out: game.left_out,
            ..record
        })
    }
}

/// The ending that follows the `+` in the value of `RE`.
fn loss(loser: Colour, cause: &str) -> Option<Outcome> {
    match cause.trim().chars().next()? {
        'R' => Some(Outcome::Resigned(loser)),
        'T' => Some(Outcome::OutOfTime(loser)),
        'F' => Some(Outcome::Forfeited(loser)),
        _ => None,
    }
}

/// The properties along a main line.
struct Sgf(Vec<Property>);

impl Sgf {
    fn replay(&self) -> Result<Replay, RecordError> {
        let board = self.board()?;
        let is_step = |name: &str| matches!(name, "B" | "W" | "AB" | "AW" | "AE" | "PL");
        let steps = Vec::from_iter(self.0.iter().filter(|property| is_step(&property.name)));
        if steps.len() > MOST_STEPS {
            return Err(RecordError::TooLong);
        }
        let is_hex = board.variant() == Variant::Hex;
        let cell =
            |value: &str| (two_letters(value).filter(|_| is_hex)).unwrap_or(value.to_owned());
        let are_letters_reversed = self.has_little_golem_letters();
        let (mut replay, mut moves) = (Replay::new(Position::new(board)), 0);
        let mut has_just_swapped = false;
        for Property { name, value } in steps {
            let value = value.trim();
            let Some(written) = colour_of(name) else {
                let step = match name.as_str() {
                    "PL" => Step::Turn(player_to_play(value).ok_or(RecordError::BadTurn)?),
                    _ if value.is_empty() => continue,
                    _ => Step::Put(cell(value), colour_of(&name[1..])),
                };
                has_just_swapped = false;
                (replay.take(&step)).map_err(|cause| RecordError::Setup { moves, cause })?;
                continue;
            };
            moves += 1;
            let refusal = |cause| RecordError::Move {
                number: moves,
                cause,
            };
            let colour = match are_letters_reversed {
                true => written.opponent(),
                false => written,
            };
            let step =
                (self.special_move(value, colour)).unwrap_or_else(|| Step::Place(cell(value)));
            if !matches!(step, Step::Resign(_) | Step::Forfeit(_)) {
                // Such a writer's letters may stand for players, and not for colours.
                if has_just_swapped && colour == Colour::Red {
                    return Err(refusal(MoveFault::OutOfTurnAfterSwap));
                }
                replay.take(&Step::Turn(colour)).map_err(refusal)?;
            }
            replay.take(&step).map_err(refusal)?;
            has_just_swapped = step == Step::SwapSides;
        }
        Ok(replay)
    }

    fn get(&self, name: &str) -> Option<&str> {
        let found = self.0.iter().find(|property| property.name == name);
        found.map(|property| property.value.trim())
    }

    fn turns(&self) -> impl Iterator<Item = (Colour, &str)> {
        (self.0.iter()).filter_map(|turn| Some((colour_of(&turn.name)?, turn.value.trim())))
    }

    fn player(&self, colour: Colour) -> Option<String> {
        let name = self.get(&format!("P{}", letter(colour)))?;
        let name = name.replace("\r\n", " ").replace(char::is_control, " ");
        Some(name).filter(|name| !name.is_empty())
    }

    fn swap_rule(&self) -> Option<SwapRule> {
        let stated = self.get("RU")?;
        let is_stated = |rule: &SwapRule| stated.eq_ignore_ascii_case(rule.name());
        [SwapRule::On, SwapRule::Off].into_iter().find(is_stated)
    }

    fn check_game(&self) -> Result<(), RecordError> {
        let is_komi = |komi: &str| komi.parse() != Ok(0.0) && !komi.is_empty();
        match self.get("GM") {
            Some("11") => Ok(()),
            None if self.is_from_little_golem() && !self.is_little_golem_hex() => {
                Err(RecordError::OtherLittleGolemGame)
            }
            None if !self.get("KM").is_some_and(is_komi) => Ok(()),
            _ => Err(RecordError::OtherGame),
        }
    }

    /// Little Golem gives no `GM`. It names the game in the event, as in `havannah.ch.1`, or else
    /// has `null` there. Then only the moves tell: Hex has `B` and `W`, each with two letters.
    fn is_little_golem_hex(&self) -> bool {
        let event = self.get("EV").unwrap_or_default().to_lowercase();
        let names_no_game = matches!(&*event, "" | "null") || event.contains(' ');
        let is_word = |value: &str| {
            ["swap", "resign"]
                .iter()
                .any(|word| value.starts_with(word))
        };
        let is_hex_move = |(_, value)| two_letters(value).is_some() || is_word(value);
        event.starts_with("hex")
            || names_no_game && self.get("R").is_none() && self.turns().all(is_hex_move)
    }

    fn is_from_little_golem(&self) -> bool {
        (self.get("SO").unwrap_or_default().to_lowercase()).contains("littlegolem")
    }

    fn board(&self) -> Result<Arc<Board>, RecordError> {
        self.check_game()?;
        let id = self.get(BOARD).map(str::to_lowercase);
        if let Some(obj) = self.get(MESH) {
            let board = Board::from_obj(obj.as_bytes()).map_err(RecordError::Mesh)?;
            let is_named = id.is_none_or(|id| id == board.id());
            return is_named.then_some(board).ok_or(RecordError::WrongMesh);
        }
        match id {
            Some(id) if id.starts_with("mesh") => Err(RecordError::NoMesh),
            Some(id) => Board::builtin(&id).map_err(RecordError::Board),
            None => Board::builtin(&format!("hex-{}", self.size()?)).map_err(RecordError::Board),
        }
    }

    fn size(&self) -> Result<u32, RecordError> {
        let size = self.get("SZ").unwrap_or("11");
        let (columns, rows) = size.split_once(':').unwrap_or((size, size));
        match (columns.trim().parse(), rows.trim().parse()) {
            (Ok(columns), Ok(rows)) if columns == rows => Ok(rows),
            (Ok(columns), Ok(rows)) => Err(RecordError::Oblong(columns, rows)),
            _ => Err(RecordError::BadSize),
        }
    }

    /// Little Golem marks the first player's moves `W`, though `PB` and `RE` call that player `B`.
    fn has_little_golem_letters(&self) -> bool {
        let is_set_up = || {
            ["AB", "AW", "PL"]
                .iter()
                .any(|name| self.get(name).is_some())
        };
        self.turns().next().is_some_and(|(written, value)| {
            let looks_like_it = || two_letters(value).is_some() && !is_set_up();
            written == Colour::Blue && (self.is_from_little_golem() || looks_like_it())
        })
    }

    /// Up to version 0.9, HexGui wrote `swap-pieces` where it meant `swap-sides`.
    fn is_from_old_hexgui(&self) -> bool {
        let minor = self.get("AP").and_then(|app| app.strip_prefix("HexGui:0."));
        minor.is_some_and(|minor| minor.bytes().take_while(u8::is_ascii_digit).count() == 1)
    }

    /// Whether the letter that swapped also makes the next move, which shows a swap of sides
    /// whatever it is called. A player may resign out of turn, so that shows nothing.
    fn swapper_moves_again(&self) -> bool {
        let is_move = |value: &str| !matches!(&*value.to_lowercase(), "resign" | "forfeit");
        let mut turns = self.turns().skip(1).filter(|(_, value)| is_move(value));
        matches!((turns.next(), turns.next()), (Some(swap), Some(next)) if swap.0 == next.0)
    }

    /// What the value of a `B` or a `W` asks for, if not a stone.
    fn special_move(&self, value: &str, mover: Colour) -> Option<Step> {
        Some(match value.to_lowercase().as_str() {
            // HexGui renames Little Golem's swap when it saves the file again.
            "swap-sides" if self.has_little_golem_letters() => Step::SwapPieces,
            "swap-sides" => Step::SwapSides,
            "swap-pieces" if self.is_from_old_hexgui() => Step::SwapSides,
            "swap" | "swap-pieces" if self.swapper_moves_again() => Step::SwapSides,
            "swap" if self.get(BOARD).is_some() => Step::SwapSides,
            "swap" | "swap-pieces" => Step::SwapPieces,
            "pass" | "" => Step::Pass,
            "resign" => Step::Resign(Some(mover)),
            "forfeit" => Step::Forfeit(mover),
            _ => return None,
        })
    }
}

/// The value of `PL`. Older files number the players.
fn player_to_play(value: &str) -> Option<Colour> {
    match value.to_lowercase().as_str() {
        "b" | "black" | "1" => Some(Colour::Red),
        "w" | "white" | "2" => Some(Colour::Blue),
        _ => None,
    }
}

/// The usual name of a cell that is written as a column and a row letter: `fc` is `f3`.
fn two_letters(value: &str) -> Option<String> {
    match *value.to_ascii_lowercase().as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => {
            Some(format!("{}{}", char::from(column), row - b'a' + 1))
        }
        _ => None,
    }
}

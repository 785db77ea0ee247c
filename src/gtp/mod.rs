//! The Go Text Protocol, version 2, as HexGui speaks it. Black is Red and White is Blue.

mod analysis;
mod clock;
mod thinker;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{mem, thread};

use anyhow::{Context, anyhow, bail, ensure};

use crate::board::{Board, Colour};
use crate::engine::Stop;
use crate::plumbing::file;
use crate::record::Record;
use crate::render;
use crate::rules::{IllegalMove, Move, Position, Status};
use clock::{Clock, Period};
pub(crate) use thinker::Settings;
use thinker::Thinker;

const LINES_READ_AHEAD: usize = 16;
const COMMANDS: [&str; 19] = [
    "boardsize",
    "clear_board",
    "final_score",
    "genmove",
    "gogui-interrupt",
    "hexgui-analyze_commands",
    "known_command",
    "list_commands",
    "loadsgf",
    "name",
    "param_dfpn",
    "play",
    "protocol_version",
    "quit",
    "showboard",
    "time_left",
    "time_settings",
    "undo",
    "version",
];

/// Whose words the controller is taken to use. The two have no name for the swap in common.
#[derive(Clone, Copy, PartialEq)]
enum Dialect {
    /// The swap of sides is `swap-pieces`, and `undo` takes it back.
    Benzene,
    /// It is `swap-sides`, and no `undo` is sent for it. `swap-pieces` would mirror the stone.
    HexGui,
}

/// One conversation with a controller.
pub(crate) struct Session {
    position: Position,
    /// What each `undo` goes back to. Colours need not alternate, so the moves would not do.
    history: Vec<Position>,
    thinker: Thinker,
    dialect: Dialect,
}

impl Session {
    pub fn new(board: Arc<Board>, settings: Settings) -> Self {
        Self {
            position: Position::new(board),
            history: Vec::new(),
            thinker: Thinker::new(settings),
            dialect: Dialect::Benzene,
        }
    }

    /// Answers commands until `quit` or the end of the input.
    pub fn serve(
        mut self,
        input: impl Iterator<Item = io::Result<String>> + Send + 'static,
        mut output: impl Write,
    ) -> io::Result<()> {
        for (line, stop) in read_ahead(input) {
            let line = line?;
            let before_comment = line.split('#').next().unwrap_or_default();
            let words: Vec<_> = before_comment.split_whitespace().collect();
            let (id, words) = match &words[..] {
                [] => continue,
                [id, rest @ ..] if id.bytes().all(|b| b.is_ascii_digit()) => (*id, rest),
                all => ("", all),
            };
            match self.answer(words, &stop) {
                Ok(answer) => write!(output, "={id} {answer}\n\n")?,
                Err(error) => write!(output, "?{id} {error:#}\n\n")?,
            }
            output.flush()?;
            if matches!(words, [word] if word.eq_ignore_ascii_case("quit")) {
                break;
            }
        }
        Ok(())
    }

    fn answer(&mut self, typed: &[&str], stop: &Stop) -> anyhow::Result<String> {
        let lower_case = typed.join(" ").to_lowercase();
        let words = Vec::from_iter(lower_case.split(' '));
        let analysis = analysis::COMMANDS
            .iter()
            .find(|command| command.name == words[0]);
        if let (Some(command), [_] | [_, _]) = (analysis, &words[..]) {
            let mover = words
                .get(1)
                .map_or(Ok(self.position.to_play()), |word| colour(word))?;
            let settings = self.thinker.settings_for(&self.position, mover);
            return (command.answer)(&self.position.with_turn(mover), settings, stop);
        }
        let nothing = |()| String::new();
        Ok(match words[..] {
            ["protocol_version"] => "2".into(),
            ["name"] => "Crosscap".into(),
            ["version"] => env!("CARGO_PKG_VERSION").into(),
            ["known_command", name] => command_names().any(|known| known == name).to_string(),
            ["list_commands"] => Vec::from_iter(command_names()).join("\n"),
            ["quit" | "gogui-interrupt"] => String::new(),
            // HexGui's Solve button asks for benzene's live display first, and shows any refusal.
            ["param_dfpn", "use_guifx", _] => String::new(),
            // HexGui asks this whenever it starts an engine.
            ["hexgui-analyze_commands"] => {
                self.dialect = Dialect::HexGui;
                analysis::menu()
            }
            ["time_settings", main_time, time, moves] => {
                let clock = Clock::new(seconds(main_time)?, period(time, moves)?);
                self.thinker.set_clocks(clock);
                String::new()
            }
            // benzene's has no number of moves.
            ["time_left", player, time] | ["time_left", player, time, _] => {
                let left = period(time, words.get(3).unwrap_or(&"0"))?;
                self.thinker.set_time_left(colour(player)?, left);
                String::new()
            }
            ["loadsgf", _, ..] => self
                .load(&typed[1..])
                .context("cannot load file")
                .map(nothing)?,
            ["boardsize", size] => self.resize(size, size).map(nothing)?,
            ["boardsize", width, height] => self.resize(width, height).map(nothing)?,
            ["clear_board"] => {
                self.start_on(self.position.board().clone());
                String::new()
            }
            ["play", _, "resign" | "forfeit"] => String::new(),
            ["play", player, mv] => {
                let colour = colour(player)?;
                self.play(colour, mv).context("illegal move").map(nothing)?
            }
            ["genmove", player] => self.generate(colour(player)?, stop)?,
            ["undo"] => {
                self.position = self.history.pop().context("cannot undo")?;
                String::new()
            }
            ["showboard"] => {
                // An empty line would end the answer.
                let text = render::text(&self.position);
                let lines = text.lines().filter(|line| !line.trim().is_empty());
                format!("\n{}", Vec::from_iter(lines).join("\n"))
            }
            ["final_score"] => match self.position.status() {
                Status::Won(Colour::Red) => "B+".into(),
                Status::Won(Colour::Blue) => "W+".into(),
                Status::Drawn => "0".into(),
                Status::Open => bail!("cannot score"),
            },
            [name, ..] if command_names().any(|known| known == name) => {
                bail!("syntax error: wrong number of arguments for {name}")
            }
            _ => bail!("unknown command"),
        })
    }

    fn start_on(&mut self, board: Arc<Board>) {
        self.position = Position::new(board);
        self.history.clear();
        self.thinker.start_game();
    }

    fn resize(&mut self, width: &str, height: &str) -> anyhow::Result<()> {
        ensure!(
            width == height,
            "unacceptable size: the sides must be equal"
        );
        let family = self.position.board().family();
        let family = family.context("unacceptable size: a custom board has only its own")?;
        let board = Board::builtin(&format!("{}-{width}", family.name()));
        self.start_on(board.context("unacceptable size")?);
        Ok(())
    }

    /// Loads a record up to the move whose number follows the file's name, or else to its end.
    fn load(&mut self, words: &[&str]) -> anyhow::Result<()> {
        let (name, next_move) = match words {
            [name @ .., last] if !name.is_empty() && last.bytes().all(|b| b.is_ascii_digit()) => {
                (name, last.parse().context("moves are numbered from 1")?)
            }
            name => (name, NonZeroUsize::MAX),
        };
        let name = name.join(" ");
        let bytes = file::read(Path::new(name.trim_matches('"')), Record::MAX_BYTES)?;
        let record = Record::read(&bytes)?;
        let moves = record.position.moves().len().min(next_move.get() - 1);
        self.thinker.start_game();
        self.history = Vec::from_iter((0..moves).map(|earlier| record.as_written(earlier)));
        self.position = record.as_written(moves);
        Ok(())
    }

    fn play(&mut self, colour: Colour, typed: &str) -> anyhow::Result<()> {
        let next = match typed {
            "pass" => self.position.with_turn(colour.opponent()),
            "swap-pieces" => self.after(colour, Move::Swap)?,
            _ => self.after(colour, Move::parse(self.position.board(), typed)?)?,
        };
        if typed == "swap-sides" {
            self.dialect = Dialect::HexGui;
        }
        let earlier = self.go_to(next);
        self.history.push(earlier);
        Ok(())
    }

    fn generate(&mut self, colour: Colour, stop: &Stop) -> anyhow::Result<String> {
        let Some(mv) = self.thinker.choose(&self.position, colour, stop) else {
            return Ok("resign".into());
        };
        let earlier = self.go_to(self.after(colour, mv)?);
        if (mv, self.dialect) != (Move::Swap, Dialect::HexGui) {
            self.history.push(earlier);
        }
        Ok(match (mv, self.dialect) {
            (Move::Swap, Dialect::Benzene) => "swap-pieces".into(),
            _ => mv.name(self.position.board()).into(),
        })
    }

    /// A stone may follow a win. HexGui plays it whatever the answer, and later sends its `undo`.
    fn after(&self, colour: Colour, mv: Move) -> Result<Position, IllegalMove> {
        let (board, mut next) = (self.position.board(), self.position.with_turn(colour));
        if let (Status::Won(_), Move::Place(new)) = (next.status(), mv) {
            let stones = board
                .cells()
                .filter_map(|cell| Some((cell, next.stone(cell)?)));
            return Position::set_up(
                board.clone(),
                stones.chain([(new, colour)]),
                colour.opponent(),
            );
        }
        next.play(mv).map(|()| next)
    }

    /// Returns the position that it left.
    fn go_to(&mut self, next: Position) -> Position {
        if self.position.can_swap() && next.is_swapped() {
            self.thinker.swap_clocks();
        }
        mem::replace(&mut self.position, next)
    }
}

fn command_names() -> impl Iterator<Item = &'static str> {
    COMMANDS
        .into_iter()
        .chain(analysis::COMMANDS.iter().map(|command| command.name))
}

/// The lines, each with the signal that a later `# interrupt` gives to its search.
fn read_ahead(
    input: impl Iterator<Item = io::Result<String>> + Send + 'static,
) -> Receiver<(io::Result<String>, Stop)> {
    let (sender, lines) = mpsc::sync_channel(LINES_READ_AHEAD);
    thread::spawn(move || {
        let mut stop = Stop::default();
        for line in input {
            if line.as_ref().is_ok_and(|line| line == "# interrupt") {
                mem::take(&mut stop).request();
            } else if sender.send((line, stop.clone())).is_err() {
                return;
            }
        }
    });
    lines
}

fn colour(word: &str) -> anyhow::Result<Colour> {
    match word {
        "b" | "black" => Ok(Colour::Red),
        "w" | "white" => Ok(Colour::Blue),
        _ => Err(anyhow!("syntax error: the colour is b (Red) or w (Blue)")),
    }
}

/// A controller may give a fraction, or less than nothing once the time is up.
fn seconds(word: &str) -> anyhow::Result<Duration> {
    let seconds = word
        .parse::<f64>()
        .ok()
        .filter(|seconds| seconds.is_finite());
    let seconds = seconds.context("syntax error: a time is a number of seconds")?;
    Ok(Duration::from_secs_f64(seconds.clamp(0.0, u32::MAX.into())))
}

fn period(time: &str, moves: &str) -> anyhow::Result<Period> {
    let moves = moves.parse().ok();
    Ok(Period {
        time: seconds(time)?,
        moves: moves.context("syntax error: the stones are a whole number")?,
    })
}

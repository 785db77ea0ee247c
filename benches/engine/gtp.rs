//! Another program as an opponent, through the Go Text Protocol.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use crosscap::board::Colour;
use crosscap::engine::{self, Level};
use crosscap::rules::{Move, Position};

pub struct Program {
    command: String,
    setup: Vec<String>,
    /// A new process plays each game.
    game: Option<Game>,
    /// The games that it resigned or crashed in.
    pub given_up: usize,
}

struct Game {
    seed: u64,
    process: Child,
    answers: BufReader<ChildStdout>,
    /// How many of the moves it knows. `None` once it has given up.
    moves_known: Option<usize>,
}

impl Program {
    /// `command` is for the shell. `setup` are GTP commands to send before each game.
    pub fn new(command: String, setup: Vec<String>) -> Self {
        Self {
            command,
            setup,
            game: None,
            given_up: 0,
        }
    }

    /// If it gives up, Expert finishes its game, so that a win is always won on the board.
    pub fn choose(&mut self, position: &Position, seed: u64) -> Move {
        let current = self.game.take().filter(|game| game.seed == seed);
        let game = current.unwrap_or_else(|| self.start(position, seed));
        let game = self.game.insert(game);
        let known = game.moves_known.take();
        let mv = known.and_then(|known| game.generate(position, known));
        self.given_up += usize::from(known.is_some() && mv.is_none());
        mv.or_else(|| engine::choose(position, Level::Expert, false, seed))
            .unwrap()
    }

    fn start(&self, position: &Position, seed: u64) -> Game {
        let command = self.command.replace("{board}", position.board().id());
        let mut process = Command::new("sh")
            .args(["-c", &format!("exec {command}")])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut game = Game {
            seed,
            answers: BufReader::new(process.stdout.take().unwrap()),
            process,
            moves_known: Some(0),
        };
        let size = position.board().id().rsplit('-').next().unwrap();
        for command in [&format!("boardsize {size} {size}")]
            .into_iter()
            .chain(&self.setup)
        {
            assert!(
                game.ask(command).is_some(),
                "the program refused `{command}`"
            );
        }
        game
    }
}

impl Game {
    fn generate(&mut self, position: &Position, known: usize) -> Option<Move> {
        let letter = |colour| if colour == Colour::Red { 'b' } else { 'w' };
        for (number, mv) in position.moves().iter().enumerate().skip(known) {
            let (colour, name) = (letter(Colour::ALL[number % 2]), mv.name(position.board()));
            self.ask(&format!("play {colour} {name}"))?;
        }
        let answer = self.ask(&format!("genmove {}", letter(position.to_play())))?;
        let mv = Move::parse(position.board(), &answer).ok()?;
        self.moves_known = Some(position.moves().len() + 1);
        Some(mv)
    }

    fn ask(&mut self, command: &str) -> Option<String> {
        writeln!(self.process.stdin.as_mut()?, "{command}").ok()?;
        let mut lines = (&mut self.answers).lines().map_while(Result::ok);
        let first = lines.find(|line| line.starts_with(['=', '?']))?;
        lines.find(|line| line.trim().is_empty());
        Some(first.strip_prefix('=')?.trim().to_owned())
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        // It may have died already.
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

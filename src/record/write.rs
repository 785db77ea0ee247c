//! From a game to SGF, in HexGui's dialect.

use super::syntax::property;
use super::{BOARD, MESH, Outcome, Record, TimeLimit, letter};
use crate::board::{Colour, Variant};
use crate::rules::Status;

impl Record {
    /// The record as SGF text, to be saved as UTF-8.
    pub fn to_sgf(&self) -> String {
        let board = self.position.board();
        let mut sgf = "(;FF[4]GM[11]".to_owned();
        sgf += &match board.variant() {
            Variant::Hex => property("SZ", &board.cell_count().isqrt().to_string()),
            _ => property(BOARD, board.id()),
        };
        sgf += concat!("CA[UTF-8]AP[Crosscap:", env!("CARGO_PKG_VERSION"), "]");
        let rule = self.swap_rule.filter(|_| board.variant().allows_swap());
        sgf.extend(rule.map(|rule| property("RU", rule.name())));
        for colour in Colour::ALL {
            if let Some(name) = &self.names[colour] {
                let name = name.replace(char::is_control, " ");
                sgf += &property(&format!("P{}", letter(colour)), &name);
            }
        }
        if let Some(date) = self.date {
            let moment = humantime::format_rfc3339(date).to_string();
            sgf += &property("DT", moment.split('T').next().unwrap_or_default());
        }
        sgf.extend(self.clock.map(time_limit));
        sgf.extend(self.result().map(|result| property("RE", &result)));
        sgf.extend(board.obj().map(|obj| property(MESH, obj)));
        sgf += &self.setup();
        for (colour, mv) in self
            .position
            .moves_and_passes(self.position.after(0).to_play())
        {
            sgf.push(';');
            sgf += &property(letter(colour), mv.map_or("pass", |mv| mv.name(board)));
        }
        sgf + ")\n"
    }

    /// The properties for a start that is not the usual one.
    fn setup(&self) -> String {
        let start = self.position.after(0);
        let mut sgf = String::new();
        for colour in Colour::ALL {
            let own = start.setup_stones().filter(|&(_, owner)| owner == colour);
            let names = Vec::from_iter(own.map(|(cell, _)| start.board().name(cell)));
            if !names.is_empty() {
                sgf += &format!("A{}[{}]", letter(colour), names.join("]["));
            }
        }
        if !start.is_start() {
            sgf += &property("PL", letter(start.to_play()));
        }
        sgf
    }

    fn result(&self) -> Option<String> {
        let loss = |loser: Colour, cause| format!("{}+{cause}", letter(loser.opponent()));
        Some(match self.position.status() {
            Status::Won(winner) => loss(winner.opponent(), ""),
            Status::Drawn => "Draw".to_owned(),
            Status::Open if self.outcome.is_none() => loss(self.stated_winner?.opponent(), ""),
            Status::Open => match self.outcome? {
                Outcome::Resigned(loser) => loss(loser, "Resign"),
                Outcome::OutOfTime(loser) => loss(loser, "Time"),
                Outcome::Forfeited(loser) => loss(loser, "Forfeit"),
                Outcome::Void => "Void".to_owned(),
            },
        })
    }
}

/// SGF gives the main time in seconds, and leaves the overtime to free text.
fn time_limit(limit: TimeLimit) -> String {
    let (main, each, kind) = match limit {
        TimeLimit::PerMove(each) => (0, each, "simple"),
        TimeLimit::Fischer { start, bonus } => (start.as_secs(), bonus, "fischer"),
    };
    format!("TM[{main}]OT[{} {kind}]", each.as_secs())
}

//! `crosscap boards`: the families in words, or boards as JSON.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;

use super::position::load_board;
use crate::board::{Board, Family};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Print each board's cells, aliases and faces as one line of JSON
    #[arg(long)]
    json: bool,
    /// The boards to describe, such as icosa, klein-12 or an OBJ file [default: all]
    #[arg(value_name = "BOARD")]
    ids: Vec<String>,
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    let mut out = io::stdout().lock();
    let boards: Vec<_> = match (args.ids.is_empty(), args.json) {
        (true, false) => return Ok(list_families(&mut out)?),
        (true, true) => Family::all().iter().flat_map(Family::boards).collect(),
        (false, _) => args
            .ids
            .iter()
            .map(|id| load_board(id))
            .collect::<Result<_, _>>()?,
    };
    for board in boards {
        if args.json {
            writeln!(out, "{}", serde_json::to_string(&Description::of(&board))?)?;
        } else {
            let (id, title, cells) = (board.id(), board.title(), board.cell_count());
            writeln!(
                out,
                "{id}: {title}, {cells} cells, for {}. {}",
                board.variant(),
                board.goal()
            )?;
        }
    }
    Ok(())
}

fn list_families(out: &mut impl Write) -> io::Result<()> {
    for family in Family::all() {
        let (name, sizes) = (family.name(), family.sizes_in_words());
        writeln!(out, "{name:9} {}, for {}", family.title(), family.variant())?;
        if let Some(usual) = family.board(family.default_size()) {
            writeln!(
                out,
                "{:9} Sizes {sizes}; default {}, {} cells",
                "",
                usual.id(),
                usual.cell_count()
            )?;
        }
        writeln!(out, "{:9} {}", "", family.credit())?;
    }
    Ok(())
}

#[derive(Serialize)]
struct Description<'a> {
    id: &'a str,
    surface: &'static str,
    cells: Vec<&'a str>,
    aliases: BTreeMap<String, &'a str>,
    triangles: Vec<Vec<&'a str>>,
    /// The larger faces, each in order round it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    faces: Vec<Vec<&'a str>>,
}

impl<'a> Description<'a> {
    fn of(board: &'a Board) -> Self {
        let (mut triangles, faces): (Vec<Vec<_>>, _) = (board.faces().iter())
            .map(|face| {
                face.iter()
                    .map(|&node| board.name(node))
                    .collect::<Vec<_>>()
            })
            .partition(|face| face.len() == 3);
        triangles
            .iter_mut()
            .for_each(|triangle| triangle.sort_unstable());
        triangles.sort_unstable();
        Self {
            id: board.id(),
            surface: board.variant().surface(),
            cells: board.cells().map(|cell| board.name(cell)).collect(),
            aliases: board
                .aliases()
                .map(|(alias, cell)| (alias, board.name(cell)))
                .collect(),
            triangles,
            faces,
        }
    }
}

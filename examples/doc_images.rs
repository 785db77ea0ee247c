//! Draws the pictures in docs/images: `cargo run --release --example doc_images`.

use std::fs;
use std::path::Path;

use crosscap::board::Board;
use crosscap::render::{self, Caption, Picture, View};
use crosscap::rules::{Move, Position};

const HERO: &str = "b3 c4 d7 d5 c5 e7 e8 f7 f8 c8 b5 d13 c10 d15 d14 e19 e18 f18 f17 b1 g8 b4 a1";

/// A path that crosses the top edge and comes back, and is a cylinder loop all the same.
const SEEMS_SIMPLE: &str = "c5 j5 j3 j4 a1 c6 i4 e10 j2 c3 a2 h9 g10 c4 b4 l10 k1 j9 b3 k10 f10";

fn main() -> anyhow::Result<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/images");
    let save = |name: &str, picture: Picture| {
        fs::write(
            folder.join(name).with_extension(picture.format.extension()),
            picture.bytes,
        )
    };
    let tours = [
        ("icosa", 1..4),
        ("klein", 1..8),
        ("portal", 1..2),
        ("projex", 1..2),
        ("triangle", 1..2),
    ];
    for (family, pages) in tours {
        for page in &render::tour(&Board::builtin(family)?)[pages] {
            save(&format!("{family}-{}", page.name()), page.picture())?;
        }
    }
    let (hero, cylinder) = (game("icosa", HERO)?, game("klein", SEEMS_SIMPLE)?);
    let views = [
        ("hero", &hero, View::Flat),
        (
            "view-centred",
            &hero,
            View::Centred(hero.board().parse_cell("g8")?),
        ),
        ("view-globe", &hero, View::Globe),
        ("view-no-draws", &hero, View::NoDraws),
        ("view-bottle", &cylinder, View::Bottle),
        ("view-cut", &cylinder, View::Cut),
        ("view-tighten", &cylinder, View::Tighten),
    ];
    for (name, position, view) in views {
        save(name, render::draw(position, view, &Caption::default())?)?;
    }
    Ok(())
}

fn game(board: &str, moves: &str) -> anyhow::Result<Position> {
    let mut position = Position::new(Board::builtin(board)?);
    for name in moves.split(' ') {
        position.play(Move::parse(position.board(), name)?)?;
    }
    Ok(position)
}

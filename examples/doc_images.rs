//! Draws the pictures in docs/images: `cargo run --release --example doc_images`.

use std::fs;
use std::path::Path;

use crosscap::board::Board;
use crosscap::render::{self, Caption};
use crosscap::rules::{Move, Position};

const HERO: &str = "b3 c4 d7 d5 c5 e7 e8 f7 f8 c8 b5 d13 c10 d15 d14 e19 e18 f18 f17 b1 g8 b4 a1";

fn main() -> anyhow::Result<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/images");
    fs::create_dir_all(&folder)?;
    fs::write(
        folder.join("hero.png"),
        render::png(&game("icosa", HERO)?, &Caption::default()),
    )?;
    for (family, pages) in [
        ("icosa", 1..4),
        ("klein", 1..8),
        ("portal", 1..2),
        ("projex", 1..2),
        ("triangle", 1..2),
    ] {
        for page in &render::tour(&Board::builtin(family)?)[pages] {
            fs::write(
                folder.join(format!("{family}-{}.png", page.name())),
                page.picture().bytes,
            )?;
        }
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

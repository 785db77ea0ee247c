//! A few whole pictures, compared with those in tests/data/snapshots.
//!
//! After a change that is meant, run with `UPDATE_SNAPSHOTS=1` and look at the new files.

use std::fs;
use std::path::Path;

use crosscap::render::{self, Caption, View};

use crate::rules::position;
use crate::sight::decode_png;

const GLOBAL_LOOP: &str = "c2 b3 d1 c8 c6 c4 b4 b2 a1 c10 b1";
const MOBIUS: &str = "h10 b10 c5 i9 i2 e8 b8 a8 b6 g8 c7 c4 c9 k1 i3 j2 f8 d7 c1 i4 j1 f10 h9 j9 c3 a7 c10 k3 b2 j8 g9 j6 b4";

/// Rounding differs between machines, so an edge may be a shade lighter or darker, and a few
/// pixels may be wholly different: fewer than make up one letter.
fn check(name: &str, board: &str, moves: &str, view: View) {
    let file =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/data/snapshots/{name}.png"));
    let picture = render::draw(&position(board, moves), view, &Caption::default().game(7)).unwrap();
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        fs::write(&file, &picture.bytes).unwrap();
    }
    let (new, old) = (
        decode_png(&picture.bytes),
        decode_png(&fs::read(file).unwrap()),
    );
    assert_eq!(new.dimensions(), old.dimensions(), "{name}");
    let changed = |by: u8| {
        new.pixels()
            .zip(old.pixels())
            .filter(|(a, b)| (0..3).any(|i| a[i].abs_diff(b[i]) > by))
            .count()
    };
    assert!(
        changed(70) < 40 && changed(4) < 2000,
        "{name}: {} pixels have changed",
        changed(4)
    );
}

#[test]
fn flat_boards() {
    check("icosa-open", "icosa-2", "c2 b3 d1 c8", View::Flat);
    check("klein-mobius", "klein", MOBIUS, View::Flat);
    check(
        "portal-near-miss",
        "portal",
        "j11 k10 f1 k9 e2 f2 j10 h5 d3",
        View::Flat,
    );
}

#[test]
fn other_views() {
    check("globe", "icosa-2", GLOBAL_LOOP, View::Globe);
    check("cut", "klein", MOBIUS, View::Cut);
}

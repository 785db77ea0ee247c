//! Every view, through `render::draw`, and the study's pictures.

use std::collections::HashSet;
use std::sync::Arc;

use crosscap::board::{Board, Family, Variant};
use crosscap::render::{self, Caption, Direction, Format, HeatMap, Scale, View, ViewError};
use crosscap::rules::Position;
use image::RgbImage;

use crate::rules::position;
use crate::sight::{decode_gif, decode_png, random_game};

fn views(board: &Board) -> [View; 9] {
    let centre = View::Centred(board.cells().last().unwrap());
    [
        View::Flat,
        centre,
        View::Globe,
        View::TurningGlobe,
        View::Bottle,
        View::Replay,
        View::Cut,
        View::Tighten,
        View::NoDraws,
    ]
}

fn finished(id: &str) -> Position {
    random_game(&Board::builtin(id).unwrap(), usize::MAX, 1)
}

fn draw(position: &Position, view: View) -> Vec<u8> {
    render::draw(position, view, &Caption::default())
        .unwrap()
        .bytes
}

#[test]
fn each_family_has_its_own_views_and_each_is_a_picture_with_alt_text() {
    let mesh = Board::from_obj(include_bytes!("../../boards/quad-sphere.obj")).unwrap();
    let smallest = Family::all()
        .iter()
        .map(|family| family.boards().next().unwrap());
    for (board, expected) in smallest.chain([mesh]).zip([6, 6, 6, 6, 3, 2, 5]) {
        let game = random_game(&board, usize::MAX, 1);
        let offered: Vec<View> = views(&board)
            .into_iter()
            .filter(|view| view.check(&game).is_ok())
            .collect();
        assert_eq!(offered.len(), expected, "{board:?}: {offered:?}");
        // The turning globe is slow, and has a test of its own.
        for view in offered
            .into_iter()
            .filter(|&view| view != View::TurningGlobe)
        {
            let picture = render::draw(&game, view, &Caption::default()).unwrap();
            match picture.format {
                Format::Gif => {
                    assert!(decode_gif(&picture.bytes).count() > 1, "{board:?} {view:?}")
                }
                _ => assert!(
                    decode_png(&picture.bytes).width() >= 800,
                    "{board:?} {view:?}"
                ),
            }
            let last_move = format!(
                "move {}: {}",
                game.moves().len(),
                board.name(game.last_stone().unwrap())
            );
            let text = picture.alt_text;
            assert!(
                text.contains(board.id()) && text.contains(&last_move),
                "{text}"
            );
            assert!(text.contains(" wins") || text.contains("Drawn"), "{text}");
            assert!(view.explanation(&game).len() > 30);
        }
    }
}

#[test]
fn a_view_that_does_not_apply_says_why() {
    let far_cell = Board::builtin("hex-19").unwrap().cells().last().unwrap();
    for (id, moves, view, error) in [
        ("klein", "a1", View::Globe, ViewError::NotProjective),
        ("hex", "a1", View::NoDraws, ViewError::NotProjective),
        ("portal", "a1", View::Bottle, ViewError::NotKlein),
        ("hex-2", "a1 b1 a2", View::Cut, ViewError::NotHexKb),
        ("klein", "a1", View::Cut, ViewError::NotWon),
        ("klein", "a1", View::Tighten, ViewError::NotWon),
        ("icosa", "", View::Replay, ViewError::NoMoves),
        ("portal", "", View::Centred(far_cell), ViewError::FixedEdges),
        ("icosa", "", View::Centred(far_cell), ViewError::OffBoard),
    ] {
        assert_eq!(
            render::draw(&position(id, moves), view, &Caption::default()),
            Err(error)
        );
    }
}

#[test]
fn a_replay_shows_each_move_exactly_as_the_bot_posted_it() {
    // A Möbius path stands for some moves of this game, so its frames differ in height.
    let game = position("klein", "j1 i1 i2 j3 h9 g8 f8 i9 i3 j7 g9 j5 h10 a1 b1");
    let caption = Caption::default().game(3);
    let ended = caption.clone().outcome("Blue resigned");
    let frames: Vec<RgbImage> =
        decode_gif(&render::draw(&game, View::Replay, &ended).unwrap().bytes).collect();
    assert_eq!(frames.len(), game.moves().len() + 1);
    for (moves, frame) in frames.iter().enumerate() {
        let still = decode_png(&render::png(
            &game.after(moves),
            if moves + 1 == frames.len() {
                &ended
            } else {
                &caption
            },
        ));
        assert!(frame.starts_with(&still), "after {moves} moves");
    }
}

#[test]
fn animations_of_the_largest_board_fit_an_upload() {
    let game = finished("projex-14");
    for view in [View::Replay, View::TurningGlobe, View::NoDraws] {
        let gif = draw(&game, view);
        assert!(gif.len() < 8_000_000, "{view:?}: {}", gif.len());
        let frames: Vec<RgbImage> = decode_gif(&gif).take(2).collect();
        assert!(frames[0] != frames[1], "{view:?}");
    }
}

#[test]
fn no_animation_of_a_default_board_passes_two_megabytes() {
    let mut animations = 0;
    for family in Family::all() {
        let game = finished(family.name());
        for view in [
            View::Replay,
            View::TurningGlobe,
            View::NoDraws,
            View::Tighten,
        ] {
            if let Ok(gif) = render::draw(&game, view, &Caption::default()) {
                assert!(gif.bytes.len() < 2_000_000, "{game:?} {view:?}");
                animations += 1;
            }
        }
    }
    assert_eq!(animations, 13);
}

#[test]
fn panning_always_moves_and_goes_the_way_that_it_says() {
    let pannable = |board: &Arc<Board>| {
        board.variant() == Variant::ProjectiveHex || board.id().starts_with("klein")
    };
    for board in Family::all()
        .iter()
        .flat_map(|family| family.boards().take(4))
        .filter(pannable)
    {
        for cell in board.cells() {
            assert!(
                Direction::ALL
                    .iter()
                    .all(|&way| render::pan(&board, cell, way) != cell),
                "{board:?} {cell:?}"
            );
        }
    }
    let pan = |id: &str, from: &str, way| {
        let board = Board::builtin(id).unwrap();
        board
            .name(render::pan(&board, board.parse_cell(from).unwrap(), way))
            .to_owned()
    };
    assert_eq!(
        Direction::ALL.map(|way| pan("klein", "a1", way)),
        ["k1", "f9", "a3", "c1"]
    );
    assert_eq!(pan("klein", "c5", Direction::Right), "k5");
    assert_eq!(
        [Direction::Up, Direction::Down].map(|way| pan("icosa", "a1", way)),
        ["c1", "c6"]
    );
    assert_eq!(pan("hex", "c3", Direction::Up), "c3");
}

#[test]
fn a_heat_map_tells_values_apart_and_takes_any_number() {
    let game = position("icosa-2", "a1");
    let cell = game.board().parse_cell("c3").unwrap();
    let draw = |scale, value| {
        let map = HeatMap::new("Hint", "Chances").scale(scale, (0.0, "low"), (1.0, "high"));
        map.labelled(cell, value, "50%")
            .draw(&game, &Caption::default())
            .bytes
    };
    for scale in [Scale::Amount, Scale::BlueToRed] {
        assert_eq!(
            [0.0, 0.1, 0.5, 1.0]
                .map(|value| draw(scale, value))
                .iter()
                .collect::<HashSet<_>>()
                .len(),
            4
        );
        assert!(draw(scale, f32::INFINITY) == draw(scale, 1.0));
        assert!(decode_png(&draw(scale, f32::NAN)).width() >= 800);
    }
}

#[test]
fn a_review_marks_the_turning_point_and_takes_any_chances() {
    let (game, caption) = (position("hex-5", "a1 b2 c3"), Caption::default());
    let chart = |chances: &[f32], turning_point| {
        render::chances_chart(&game, chances, turning_point, &caption)
    };
    let marked = chart(&[0.5, 0.4, 0.9, 0.95], Some(2));
    assert!(
        marked
            .alt_text
            .contains("Move 2: b2 is the turning point, from 40% to 90%")
    );
    assert!(marked.bytes != chart(&[0.5, 0.4, 0.9, 0.95], None).bytes);
    for chances in [
        &[][..],
        &[0.5],
        &[0.5; 4],
        &[f32::NAN, 7.0, -1.0, 0.5, 0.5, 0.5],
    ] {
        for turning_point in [0, 1, 5, 99] {
            assert!(decode_png(&chart(chances, Some(turning_point)).bytes).width() >= 800);
        }
    }
    let [one, other] = ["d4", "e5"]
        .map(|name| render::better_move(&game, game.board().parse_cell(name).unwrap(), &caption));
    assert!(one.alt_text.contains("Best: d4") && one.bytes != other.bytes);
}

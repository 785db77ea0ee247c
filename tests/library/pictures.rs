//! The flat picture, the text board, the alt text and the tour.

use std::collections::{HashMap, HashSet};

use crosscap::board::{Board, Family, Variant};
use crosscap::render::{self, Caption};
use crosscap::rules::{Position, WinType};
use image::RgbImage;

use crate::rules::position;
use crate::sight::{EYES, decode_png, lightness, random_game};

fn picture(position: &Position) -> RgbImage {
    decode_png(&render::png(position, &Caption::default()))
}

#[test]
fn the_smallest_and_largest_boards_are_drawn_wide_with_a_blank_border() {
    for family in Family::all() {
        for size in [family.sizes()[0], *family.sizes().last().unwrap()] {
            let image = picture(&random_game(&family.board(size).unwrap(), usize::MAX, 1));
            let (width, height) = image.dimensions();
            assert!(width >= 800, "{} {size}", family.name());
            for (x, y, pixel) in image.enumerate_pixels() {
                let is_border = x.min(y).min(width - 1 - x).min(height - 1 - y) < 12;
                assert!(
                    !is_border || *pixel == image[(0, 0)],
                    "{} {size} at {x}, {y}",
                    family.name()
                );
            }
        }
    }
}

#[test]
fn a_half_full_default_board_takes_at_most_80_kb() {
    for family in Family::all() {
        let board = Board::builtin(family.name()).unwrap();
        for seed in 0..5 {
            let game = random_game(&board, board.cell_count() / 2, seed);
            let bytes = render::png(&game, &Caption::default().game(1234)).len();
            assert!(
                bytes <= 80_000 || game.proof().is_some(),
                "{board:?}: {bytes}"
            );
        }
    }
}

#[test]
fn red_and_blue_differ_in_lightness_to_every_eye() {
    // The same two cells with their colours exchanged, and the same last move.
    let one = picture(&position("hex-5", "a1 e5 c3"));
    let other = picture(&position("hex-5", "e5 a1 c3"));
    let mut changes: HashMap<_, usize> = HashMap::new();
    for (a, b) in one.pixels().zip(other.pixels()).filter(|(a, b)| a != b) {
        *changes.entry((a.0.max(b.0), a.0.min(b.0))).or_default() += 1;
    }
    let mut changes: Vec<_> = changes.into_iter().collect();
    changes.sort_by_key(|&(_, pixels)| usize::MAX - pixels);
    let [((red, blue), _), ((on_blue, on_red), _), ..] = changes[..] else {
        panic!("no stones")
    };
    for eye in EYES {
        let [red, blue, on_red, on_blue] =
            [red, blue, on_red, on_blue].map(|ink| lightness(ink, eye));
        assert!(red - blue > 10.0, "stones: {red} and {blue}");
        assert!(
            red - on_red > 35.0 && on_blue - blue > 35.0,
            "names: {on_red} and {on_blue}"
        );
    }
}

#[test]
fn the_last_move_and_the_caption_show() {
    let game = position("klein", "a1 b5 k8");
    let board_part = |image: &RgbImage| image.as_raw()[image.width() as usize * 3 * 130..].to_vec();
    assert!(board_part(&picture(&game)) != board_part(&picture(&position("klein", "k8 b5 a1"))));
    let captions = [
        Caption::default(),
        Caption::default().game(7),
        Caption::default().outcome("Blue resigned"),
    ];
    assert_eq!(
        captions
            .iter()
            .map(|caption| render::png(&game, caption))
            .collect::<HashSet<_>>()
            .len(),
        3
    );
    let rambling = decode_png(&render::png(
        &game,
        &Caption::default().outcome("長い🙂\n".repeat(1000)),
    ));
    assert!(board_part(&rambling) == board_part(&picture(&game)));
}

#[test]
fn text_and_alt_text_fit_discord_on_every_board() {
    for board in Family::all().iter().flat_map(Family::boards) {
        for moves in [0, board.cell_count() / 2, usize::MAX] {
            let game = random_game(&board, moves, 2);
            let (text, alt_text) = (render::text(&game), render::alt_text(&game));
            assert!(text.chars().count() <= 1500, "{board:?}\n{text}");
            assert!(
                alt_text.chars().count() <= 1000 && alt_text.contains(board.id()),
                "{alt_text}"
            );
            let stones = text
                .rsplit_once("\n\n")
                .unwrap()
                .0
                .chars()
                .filter(|c| "XO".contains(*c));
            assert!(stones.count() >= game.moves().len(), "{board:?}\n{text}");
        }
    }
}

#[test]
fn the_text_of_a_default_board_names_every_empty_cell() {
    for family in Family::all() {
        let game = random_game(&Board::builtin(family.name()).unwrap(), 9, 3);
        let text = render::text(&game);
        let words: HashSet<&str> = text.split_whitespace().collect();
        for cell in game.board().cells() {
            assert_eq!(
                words.contains(game.board().name(cell)),
                game.stone(cell).is_none(),
                "{text}"
            );
        }
        assert!(words.contains("[X]"), "{text}");
    }
}

#[test]
fn alt_text_gives_the_board_the_last_move_and_the_state() {
    let text = render::alt_text(&position("hex-2", "a1 b1 a2"));
    for part in [
        "hex-2",
        "move 3: a2",
        "Red wins.",
        "red1 a1 a2 red2",
        "Blue stones: b1",
    ] {
        assert!(text.contains(part), "{text}");
    }
}

#[test]
fn every_tour_shows_each_win_of_its_game_on_the_page_that_names_it() {
    for family in Family::all() {
        let pages = render::tour(&family.boards().next().unwrap());
        let mut wins = Vec::new();
        assert!(pages[0].position().proof().is_some(), "{}", family.name());
        for page in &pages[1..] {
            assert!(decode_png(&page.picture().bytes).width() >= 800);
            let win = page.position().proof().map(|proof| proof.win_type());
            assert_eq!(
                win,
                WinType::ALL.into_iter().find(|win| win.id() == page.name())
            );
            let is_near_miss = page
                .position()
                .near_miss(crosscap::board::Colour::Red)
                .is_some();
            assert_eq!(
                is_near_miss,
                page.name().starts_with("mobius-"),
                "{}",
                page.name()
            );
            wins.extend(win);
        }
        assert_eq!(
            wins.len(),
            if family.variant() == Variant::HexKb {
                4
            } else {
                1
            }
        );
    }
}

//! How many touches the pad takes.

use std::collections::{HashMap, HashSet};

use super::*;
use crate::board::Family;
use crate::chat::features::play::{CHOOSE, FORM, PAD};
use crate::rules::Move;

/// For each cell that the pad offers, the touches from **Move** to **Play**.
fn touches(position: &Position) -> HashMap<String, usize> {
    let open = PAD
        .command()
        .with(&command::GAME, GameId(1))
        .with(&command::SEEN, 1);
    let (mut pages, mut touches) = (vec![(open.clone(), 3)], HashMap::new());
    while let Some((page, count)) = pages.pop() {
        let choose = |_: &str| CHOOSE.command();
        let extra = vec![FORM.command().button("Type")];
        let buttons =
            crate::chat::widgets::pad::buttons(position, &page.given, &open, choose, extra);
        let labels: HashSet<_> = buttons.iter().map(|button| button.label.plain()).collect();
        assert!(labels.len() == buttons.len() && buttons.len() <= 25);
        for button in buttons
            .iter()
            .filter(|button| button.label.plain() != "Back")
        {
            if button.id.starts_with("pad") {
                pages.push((press(button), count + 1));
            } else if button.id.starts_with("choose") {
                touches.entry(button.label.plain()).or_insert(count);
            }
        }
    }
    touches
}

#[test]
fn every_empty_cell_is_four_touches_away_or_five_on_a_large_board() {
    let mut rng = fastrand::Rng::with_seed(5);
    for board in Family::all().iter().flat_map(Family::boards) {
        let mut position = Position::new(Arc::clone(&board));
        let most = if board.cell_count() <= 125 { 4 } else { 5 };
        for _ in 0..3 {
            let touches = touches(&position);
            let empty = Vec::from_iter(position.empty_cells());
            assert_eq!(touches.len(), empty.len(), "{}", board.id());
            for &cell in &empty {
                let is_near =
                    (position.last_stone()).is_some_and(|it| board.edge(it, cell).is_some());
                let allowed = if is_near { 3 } else { most };
                assert!(
                    touches[board.name(cell)] <= allowed,
                    "{} on {}",
                    board.name(cell),
                    board.id()
                );
            }
            position
                .play(Move::Place(rng.choice(empty).unwrap()))
                .unwrap();
        }
    }
}

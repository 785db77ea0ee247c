//! Which puzzle a player gets next.

use super::THEME;
use crate::board::{Board, Family};
use crate::chat::command::BOARD;
use crate::chat::features::prelude::*;
use crate::puzzle::{self, Puzzle, Theme};
use crate::store::puzzles::{self, Series};

/// The next puzzle is drawn from so many that fit best.
const BEST_FITS: usize = 5;
/// They are rated this far below the player, who then solves about two in three.
const HEAD_START: f64 = 120.0;
/// Off the server's usual board, a puzzle counts as fitting so much worse.
const OTHER_BOARD: f64 = 200.0;

/// The one board of its family that has puzzles.
pub fn puzzle_board(board: &Board) -> Option<&'static str> {
    let family = |id: &str| id.rsplit_once('-').map(|(family, _)| family.to_owned());
    let mut boards = puzzle::all().iter().map(|puzzle| puzzle.board.as_str());
    boards.find(|id| family(id) == family(board.id()))
}

pub async fn next(cx: Context<'_>) -> Result<(&'static Puzzle, Series)> {
    let (player, named) = (cx.request.person.id, cx.given.text(&BOARD));
    let usual = cx
        .boards
        .choose(cx.request.place.server, named.as_deref())
        .await?;
    let (usual, theme) = (puzzle_board(&usual), cx.given.choice(&THEME, &Theme::ALL));
    let fits = |it: &&Puzzle| {
        (named.is_none() || usual == Some(&it.board)) && theme.is_none_or(|theme| it.theme == theme)
    };
    let mut fitting = Vec::from_iter(puzzle::all().iter().filter(fits));
    if fitting.is_empty() {
        let Some(board) = usual else {
            refuse!(
                "puzzles-only-on",
                boards = Text::either(Family::all().iter().map(Family::name))
            );
        };
        let has = |theme: &Theme| {
            puzzle::all()
                .iter()
                .any(|it| it.board == board && it.theme == *theme)
        };
        let themes = Text::either(Theme::ALL.into_iter().filter(has).map(Theme::id));
        refuse!("no-such-theme", board, themes);
    }

    let shown = puzzles::shown(&cx.store, player).await?;
    let ratings = puzzles::puzzle_ratings(&cx.store).await?;
    let target = puzzles::player_rating(&cx.store, player).await? - HEAD_START;
    // The new ones, or else the one that was shown longest ago.
    let oldest = fitting.iter().map(|it| shown.get(&it.id)).min();
    fitting.retain(|it| Some(shown.get(&it.id)) == oldest);
    let distance = |it: &Puzzle| {
        let rating = ratings.get(&it.id).copied().unwrap_or(it.first_rating());
        (rating - target).abs()
            + if usual == Some(&it.board) {
                0.0
            } else {
                OTHER_BOARD
            }
    };
    fitting.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
    let puzzle = fitting[fastrand::usize(..fitting.len().min(BEST_FITS))];
    let board = named.and(usual).map(str::to_owned);
    Ok((puzzle, Series::Rated { board, theme }))
}

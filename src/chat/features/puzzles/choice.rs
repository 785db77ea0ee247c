//! Which puzzle a player gets next.

use super::THEME;
use crate::chat::command::BOARD;
use crate::chat::features::prelude::*;
use crate::puzzle::{self, Puzzle, Theme};
use crate::store::puzzles::{self, Series};

/// The next puzzle is drawn at random from this many best fits.
const BEST_FITS: usize = 5;
/// They are rated this far below the player, who then solves about two in three.
const HEAD_START: f64 = 120.0;
/// The penalty, in rating points, for a puzzle outside the family of the server's default board.
const OTHER_FAMILY: f64 = 200.0;
/// A player starts with this many puzzles that have few stones, if any of those fit.
const SPARSE_PUZZLES: usize = 10;

fn family(board: &str) -> &str {
    board.split('-').next().unwrap_or(board)
}

pub async fn next(cx: Context<'_>) -> Result<(&'static Puzzle, Series)> {
    let (player, named) = (cx.request.person.id, cx.given.text(&BOARD));
    let usual = cx
        .boards
        .choose(cx.request.place.server, named.as_deref())
        .await?;
    // A family's name means all of its sizes.
    let board = named.map(|named| match named.contains(char::is_numeric) {
        true => usual.id().to_owned(),
        false => family(usual.id()).to_owned(),
    });
    let is_on_it = |it: &&Puzzle| {
        board
            .as_ref()
            .is_none_or(|id| [&it.board, family(&it.board)].contains(&&**id))
    };
    let mut fitting = Vec::from_iter(puzzle::all().iter().filter(is_on_it));
    if fitting.is_empty() {
        refuse!("puzzles-only-on", boards = Text::either(puzzle::boards()));
    }
    let theme = cx.given.choice(&THEME, &Theme::ALL);
    let has = |theme: &Theme| fitting.iter().any(|it| it.theme == *theme);
    if theme.is_some_and(|theme| !has(&theme)) {
        let themes = Text::either(Theme::ALL.into_iter().filter(has).map(Theme::id));
        refuse!("no-such-theme", board = board.unwrap_or_default(), themes);
    }
    fitting.retain(|it| theme.is_none_or(|theme| it.theme == theme));

    let shown = puzzles::shown(&cx.store, player).await?;
    let ratings = puzzles::puzzle_ratings(&cx.store).await?;
    let target = puzzles::player_rating(&cx.store, player).await?;
    let target = target.unwrap_or(puzzles::NEWCOMER.rating) - HEAD_START;
    // The new ones, or else the one that was shown longest ago.
    let oldest = fitting.iter().map(|it| shown.get(&it.id)).min();
    fitting.retain(|it| Some(shown.get(&it.id)) == oldest);
    if shown.len() < SPARSE_PUZZLES && fitting.iter().any(|it| it.is_sparse()) {
        fitting.retain(|it| it.is_sparse());
    }
    let distance = |it: &Puzzle| {
        let rating = ratings.get(&it.id).copied().unwrap_or(it.first_rating());
        let is_usual = family(usual.id()) == family(&it.board);
        ((rating - target).abs() + if is_usual { 0.0 } else { OTHER_FAMILY }) as u32
    };
    fitting.sort_by_cached_key(|it| distance(it));
    let puzzle = fitting[fastrand::usize(..fitting.len().min(BEST_FITS))];
    Ok((puzzle, Series { board, theme }))
}

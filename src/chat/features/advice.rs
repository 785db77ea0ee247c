//! The engine as an adviser: hints, and the review of a finished game.

use super::play::move_button;
use super::prelude::*;
use super::views::look;
use crate::chat::act::{catch_up, seat};
use crate::chat::describe::{caption, header};
use crate::chat::fair_play;
use crate::engine::{self, Candidate, Review};
use crate::game::Action;
use crate::render::{Caption, HeatMap, Scale, View, better_move, chances_chart};

const NAMED_CELLS: usize = 3;

pub static HINT: Definition = Definition {
    slash: slash("hint", "See the best cells, in an unrated game", &[GAME]),
    button: button("hint", &[]),
    access: Access::Anyone,
    cost: |_| Cost::Seconds(10),
    audience: |_| Audience::Asker,
    handler: Handler::OnGame(Purpose::Play, |cx, game| Box::pin(hint(cx, game))),
};

pub static REVIEW: Definition = Definition {
    slash: slash("game review", "See where a finished game turned", &[GAME]),
    button: button("review", &[]),
    access: Access::Anyone,
    cost: |_| Cost::Seconds(20),
    audience: |_| Audience::Asker,
    handler: Handler::OnGame(Purpose::LookBack, |cx, game| Box::pin(review(cx, game))),
};

async fn hint(cx: Context<'_>, mut stored: StoredGame) -> Result<Outcome> {
    if stored.game.has_changed_since(cx.seen()) {
        return Ok(catch_up(stored));
    }
    let event = (stored.game).decide(seat(cx.request, &stored)?, Action::TakeHint)?;
    let (position, caption) = (stored.game.position().clone(), caption(&stored));
    fair_play::check(cx, &position).await?;
    let think = move || {
        let best = engine::hint(&position, fastrand::u64(..));
        (heat_map(&best).draw(&position, &caption), best)
    };
    let (picture, best) = cx.slow_pool.run(think).await?;

    stored.record(event, cx.now())?;
    let mut commit = cx.games.commit_for(cx.request);
    // The answer is private, so the opponent hears from the outbox.
    (commit.answering_in, commit.is_announced) = (None, stored.table.engine().is_none());
    let stored = cx.games.save(stored, commit).await?.stored;
    let picture = File::picture(&format!("game-{}-hint", stored.id), picture);
    Ok(hint_in_words(&stored, &best).with_file(picture).into())
}

fn heat_map(best: &[Candidate]) -> HeatMap {
    // The scale starts below 0, so that a cell that loses still differs from a bare one.
    let map = HeatMap::new("Hint", "Your chance of winning");
    let map = map.scale(Scale::Amount, (-0.1, "none"), (1.0, "certain"));
    best.iter().fold(map, |map, each| {
        map.labelled(each.cell, each.chance, prospect(each))
    })
}

fn hint_in_words(stored: &StoredGame, best: &[Candidate]) -> Message {
    let position = stored.game.position();
    let name = |candidate: &Candidate| position.board().name(candidate.cell);
    let top = best.iter().take(NAMED_CELLS);
    let rated = |it: &Candidate| text!("**{cell}** ({odds})", cell = name(it), odds = prospect(it));
    let cells = Text::join(top.clone().map(rated), ", ");
    let mut words = vec![text!(
        "The best cells, with my guess at your chance of winning: {cells}.",
        cells
    )];
    if stored.table.engine().is_none() {
        words.push(text!("Your opponent is told that you looked."));
    }
    Message::new(Text::join(words, " "))
        .headed(header(stored, position))
        .with_buttons(top.map(|each| move_button(stored, name(each))))
}

async fn review(cx: Context<'_>, stored: StoredGame) -> Result<Outcome> {
    let (id, game, caption) = (stored.id, stored.game.position().clone(), caption(&stored));
    if stored.game.ending().is_none() || !stored.game.has_started() {
        refuse!("Game {id} is not over, or was never played.", id);
    }
    fair_play::check(cx, &game).await?;
    let think = move || {
        // Seeded by the game, so that both players get the same review.
        let found = engine::review(&game, id.0.unsigned_abs());
        let turn = found.turning_point.map(|point| point.number);
        let chart = chances_chart(&game, &found.red_chances, turn, &caption);
        let mut files = vec![File::picture(&format!("game-{id}-chances"), chart)];
        files.extend(found.turning_point.map(|point| {
            let (then, caption) = (game.after(point.number), Caption::default().game(id));
            let picture = better_move(&then, point.better, &caption);
            File::picture(&format!("game-{id}-turning-point"), picture)
        }));
        (found, files)
    };
    let (found, files) = cx.slow_pool.run(think).await?;
    let mut message = review_in_words(&stored, &found);
    message.files = files;
    Ok(message
        .headed(header(&stored, stored.game.position()))
        .into())
}

fn review_in_words(stored: &StoredGame, review: &Review) -> Message {
    let chart = text!("The chart is my guess at Red's chances, move by move.");
    let Some(point) = review.turning_point else {
        return Message::new(text!(
            "{chart} No one move stands out as the turning point.",
            chart
        ));
    };
    let board = stored.game.position().board();
    let turn = text!(
        "The game turned at move {number}. {colour} played **{played}**, which left a chance of \
         {left}; **{better}** would have given {missed}.",
        number = point.number,
        colour = point.colour,
        played = board.name(point.played),
        left = percent(point.played_chance),
        better = board.name(point.better),
        missed = percent(point.better_chance),
    );
    let before = look(stored, View::Flat, Some(point.number - 1));
    Message::new(turn)
        .headed(chart)
        .with_buttons([before.button("Step through from there")])
}

fn prospect(candidate: &Candidate) -> String {
    match candidate.chance {
        chance if !candidate.is_proved => percent(chance.clamp(0.01, 0.99)),
        1.0 => "wins".into(),
        0.0 => "loses".into(),
        _ => "draws".into(),
    }
}

fn percent(chance: f32) -> String {
    format!("{:.0}%", 100.0 * chance)
}

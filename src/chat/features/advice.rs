//! Hints: the best moves, and what can be proved about the position.

use super::play::button_for;
use super::prelude::*;
use crate::chat::play::act::{catch_up, seat};
use crate::chat::play::fair_play;
use crate::chat::play::line::MOVE;
use crate::chat::widgets::describe::{after, header};
use crate::chat::widgets::reasons::{self, NAMED_MOVES};
use crate::engine::{self, Advice, Candidate};
use crate::game::Action;
use crate::render::Caption;
use crate::rules::Position;

/// Only the page, which can show an earlier move, asks about one.
pub static HINT: Definition =
    Definition::new(Handler::OnGame(Purpose::Play, &hint), Cost::Seconds(10))
        .slash("hint", &[GAME])
        .button("hint", &[MOVE])
        .by_link(ByLink::Players);

async fn hint(cx: Context<'_>, mut stored: StoredGame) -> Result<Outcome> {
    if stored.game.has_changed_since(cx.seen()) {
        return Ok(catch_up(stored));
    }
    let event = (stored.game).decide(seat(cx.request, &stored)?, Action::TakeHint)?;
    let position = after(stored.game.position(), cx.given.number(&MOVE))?;
    fair_play::check(cx, &position).await?;
    let (asked, may_swap) = (position.clone(), stored.game.terms().swap);
    let think = move || engine::advise_with(&asked, may_swap, fastrand::u64(..));
    let advice = cx.slow_pool.run(think).await?;

    stored.record(event, cx.now())?;
    let mut commit = cx.games.commit_for(cx.request);
    // The answer is private, so the opponent hears from the outbox.
    (commit.answering_in, commit.is_announced) = (None, stored.seating.engine().is_none());
    let stored = cx.games.save(stored, commit).await?.stored;
    let top = &advice.best[..advice.best.len().min(NAMED_MOVES)];
    let play = |it: &Candidate| button_for(&stored, it.to_move()).for_chats();
    let (id, line) = (stored.id, stored.game.position().clone());
    let exhibit = Exhibit {
        words: in_words(&stored, &position, &advice, top),
        at: position.moves().len(),
        diagram: reasons::diagram(&position, &advice),
        caption: Caption::default().game(id),
        buttons: top.iter().map(play).collect(),
        ..Exhibit::new(Subject::Game(id), header(&stored, &position), line)
    };
    Ok(exhibit.into())
}

fn in_words(
    stored: &StoredGame,
    position: &Position,
    advice: &Advice,
    top: &[Candidate],
) -> Vec<Text> {
    let moves = Text::join(
        top.iter().map(|it| reasons::rated(position.board(), it)),
        ", ",
    );
    let mut lines = Vec::from_iter(reasons::swap_warning(position, stored.game.terms().swap));
    lines.extend((advice.reason.iter()).map(|reason| reasons::in_words(position, reason)));
    lines.push(if top.iter().all(Candidate::is_proved_loss) {
        text!("hint-stubborn", moves)
    } else if top.iter().all(|it| it.is_proved) {
        text!("hint-proved", moves)
    } else {
        text!("hint-guessed", moves)
    });
    if stored.seating.engine().is_none() {
        lines.push(text!("opponent-is-told"));
    }
    lines
}

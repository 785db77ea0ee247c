//! Hints: the best moves, and what can be proved about the position.

use super::play::button_for;
use super::prelude::*;
use crate::chat::play::act::{catch_up, seat};
use crate::chat::play::fair_play;
use crate::chat::widgets::describe::{caption, header};
use crate::chat::widgets::reasons;
use crate::engine::{self, Advice, Candidate, Reason};
use crate::game::Action;
use crate::render::{HeatMap, Scale};

const NAMED_MOVES: usize = 3;

pub static HINT: Definition =
    Definition::new(Handler::OnGame(Purpose::Play, &hint), Cost::Seconds(10))
        .slash("hint", &[GAME])
        .button("hint", &[])
        .by_link(ByLink::Players);

async fn hint(cx: Context<'_>, mut stored: StoredGame) -> Result<Outcome> {
    if stored.game.has_changed_since(cx.seen()) {
        return Ok(catch_up(stored));
    }
    let event = (stored.game).decide(seat(cx.request, &stored)?, Action::TakeHint)?;
    let (position, caption) = (stored.game.position().clone(), caption(&stored));
    fair_play::check(cx, &position).await?;
    let name = format!("game-{}-hint", stored.id);
    let may_swap = stored.game.terms().swap;
    let think = move || {
        let advice = engine::advise_with(&position, may_swap, fastrand::u64(..));
        let mut files = Vec::new();
        if let Some(reason) = &advice.reason {
            let net = reasons::diagram(&position, reason).draw(&position, &caption);
            files.push(File::picture(&format!("{name}-reason"), net));
        }
        // Once the result is proved, the net says more than the chances.
        if matches!(advice.reason, None | Some(Reason::MustPlay { .. })) {
            files.push(File::picture(
                &name,
                heat_map(&advice.best).draw(&position, &caption),
            ));
        }
        (files, advice)
    };
    let (files, advice) = cx.slow_pool.run(think).await?;

    stored.record(event, cx.now())?;
    let mut commit = cx.games.commit_for(cx.request);
    // The answer is private, so the opponent hears from the outbox.
    (commit.answering_in, commit.is_announced) = (None, stored.seating.engine().is_none());
    let stored = cx.games.save(stored, commit).await?.stored;
    let mut message = in_words(&stored, &advice);
    message.files = files;
    Ok(message.into())
}

fn heat_map(best: &[Candidate]) -> HeatMap {
    // The scale starts below 0, so that a cell that loses still differs from a bare one.
    let map = HeatMap::new(text!("hint-map-title"), text!("hint-map-legend"));
    let map = map.scale(
        Scale::Amount,
        (-0.1, &*text!("hint-map-lowest").plain()),
        (1.0, &*text!("hint-map-highest").plain()),
    );
    let cells = best.iter().filter(|each| !each.is_swap);
    cells.fold(map, |map, each| {
        map.labelled(each.cell, each.chance, each.prospect())
    })
}

fn in_words(stored: &StoredGame, advice: &Advice) -> Message {
    let position = stored.game.position();
    let top = &advice.best[..advice.best.len().min(NAMED_MOVES)];
    let rated = |it| reasons::rated(position.board(), it);
    let moves = Text::join(top.iter().map(rated), ", ");
    let mut lines = vec![header(stored, position)];
    lines.extend(reasons::swap_warning(position, stored.game.terms().swap));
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
    Message::new(Text::lines(lines))
        .with_buttons(top.iter().map(|each| button_for(stored, each.to_move())))
}

//! Hints: the best cells, and what can be proved about the position.

use super::play::move_button;
use super::prelude::*;
use crate::chat::act::{catch_up, seat};
use crate::chat::describe::{caption, header};
use crate::chat::{fair_play, reasons};
use crate::engine::{self, Advice, Candidate, Reason};
use crate::game::Action;
use crate::render::{HeatMap, Scale};

const NAMED_CELLS: usize = 3;

pub static HINT: Definition = Definition {
    slash: slash(
        "hint",
        "See the best cells and why, in an unrated game",
        &[GAME],
    ),
    button: button("hint", &[]),
    access: Access::Anyone,
    cost: |_| Cost::Seconds(10),
    audience: |_| Audience::Asker,
    handler: Handler::OnGame(Purpose::Play, |cx, game| Box::pin(hint(cx, game))),
};

async fn hint(cx: Context<'_>, mut stored: StoredGame) -> Result<Outcome> {
    if stored.game.has_changed_since(cx.seen()) {
        return Ok(catch_up(stored));
    }
    let event = (stored.game).decide(seat(cx.request, &stored)?, Action::TakeHint)?;
    let (position, caption) = (stored.game.position().clone(), caption(&stored));
    fair_play::check(cx, &position).await?;
    let name = format!("game-{}-hint", stored.id);
    let think = move || {
        let advice = engine::advise(&position, fastrand::u64(..));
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
    (commit.answering_in, commit.is_announced) = (None, stored.table.engine().is_none());
    let stored = cx.games.save(stored, commit).await?.stored;
    let mut message = in_words(&stored, &advice);
    message.files = files;
    Ok(message.into())
}

fn heat_map(best: &[Candidate]) -> HeatMap {
    // The scale starts below 0, so that a cell that loses still differs from a bare one.
    let map = HeatMap::new("Hint", "Your chance of winning");
    let map = map.scale(Scale::Amount, (-0.1, "none"), (1.0, "certain"));
    best.iter().fold(map, |map, each| {
        map.labelled(each.cell, each.chance, each.prospect())
    })
}

fn in_words(stored: &StoredGame, advice: &Advice) -> Message {
    let position = stored.game.position();
    let name = |candidate: &Candidate| position.board().name(candidate.cell);
    let mut top = Vec::from_iter(advice.best.iter().take(NAMED_CELLS));
    // A cell that is proved to lose is named only if it is the best.
    top.truncate(
        top.iter()
            .take_while(|it| !it.is_proved || it.chance > 0.0)
            .count()
            .max(1),
    );
    let rated =
        |it: &&Candidate| text!("**{cell}** ({odds})", cell = name(it), odds = it.prospect());
    let cells = Text::join(top.iter().map(rated), ", ");
    let mut lines = vec![header(stored, position)];
    lines.extend(
        advice
            .reason
            .iter()
            .map(|reason| reasons::in_words(position, reason)),
    );
    lines.push(match advice.reason {
        Some(Reason::Loses { .. } | Reason::DoubleThreat { .. }) => {
            text!("The most stubborn move: {cells}.", cells)
        }
        _ if top.iter().all(|it| it.is_proved) => text!("The best cells: {cells}.", cells),
        _ => text!(
            "The best cells, with my guess at your chance of winning: {cells}.",
            cells
        ),
    });
    if stored.table.engine().is_none() {
        lines.push(text!("Your opponent is told that you looked."));
    }
    Message::new(Text::lines(lines))
        .with_buttons(top.iter().map(|each| move_button(stored, name(each))))
}

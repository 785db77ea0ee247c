//! The text under a board: which game it is, who has which colour, and how it stands.

use crate::board::{Colour, Variant};
use crate::chat::features::{
    advice, answers, challenges, offers, open_board, play, ratings, records, review, rules, views,
};
use crate::chat::message::text::Text;
use crate::chat::message::{Button, Message};
use crate::chat::services::club::Club;
use crate::chat::widgets::describe::{
    Names, caption, clock_faces, counted, game_on, header_naming, names, near_misses,
};
use crate::game::{Ending, LONG_SILENCE_DAYS, Seat, Stage, TimeControl};
use crate::render::View;
use crate::rules::Status;
use crate::store::{Occupant, StoredGame};

/// The game as it stands, with a button for each likely next step.
pub fn card(stored: &StoredGame, pinged: &[Seat]) -> Message {
    let names = &names(&stored.seating, pinged);
    let header = header_naming(stored, stored.game.position(), names);
    let standing = standing(stored, names, clock_faces(stored));
    match stored.game.stage() {
        Stage::Challenge => standing,
        Stage::Playing | Stage::Over(_) => standing.headed(header),
    }
}

/// The card without its header. `faces` are the clocks, unless those are shown in another way.
pub fn standing(stored: &StoredGame, names: &Names, faces: Option<Text>) -> Message {
    let (lines, buttons) = match stored.game.stage() {
        Stage::Challenge => (challenge(stored, names), challenge_buttons(stored)),
        Stage::Playing => (vec![turn(stored, names, faces)], turn_buttons(stored)),
        Stage::Over(ending) => {
            let mut lines = vec![result(stored, ending, names)];
            lines.extend(ratings::changes(stored, names));
            (lines, result_buttons(stored))
        }
    };
    let message = Message::new(Text::lines(lines)).with_buttons(buttons);
    message.showing(stored.game.position().clone())
}

/// Attaches the picture of the message's position, and the button that opens it in a browser.
pub async fn illustrate(club: &Club, stored: &StoredGame, message: Message) -> Message {
    let open = open_board::offer(club, stored).filter(|_| message.position.is_some());
    let (message, name) = (message.with_buttons(open), format!("game-{}", stored.id));
    club.pictures.attach(message, caption(stored), &name).await
}

fn challenge(stored: &StoredGame, names: &Names) -> Vec<Text> {
    let (terms, position) = (stored.game.terms(), stored.game.position());
    let (id, game) = (stored.id, game_on(&stored.game));
    let Names {
        challenger,
        opponent,
    } = names;
    let mut lines = vec![
        text!(
            "**Game {id}** · {challenger} challenges {opponent} to {game}.",
            id,
            challenger,
            opponent,
            game
        ),
        text!("{goal}", goal = position.board().goal()),
    ];
    let (moves, colour) = (counted(position.moves().len(), "move"), position.to_play());
    if position.setup_stones().next().is_some() {
        lines.push(text!(
            "It starts from the stones shown, with {colour} to play.",
            colour
        ));
    } else if !position.is_start() {
        lines.push(text!(
            "It starts after {moves}, with {colour} to play.",
            moves,
            colour
        ));
    }
    let colours = match terms.colour {
        Some(colour) => text!("{challenger} takes {colour}", challenger, colour),
        None => text!("Colours at random"),
    };
    let swap = if terms.swap {
        "swap allowed"
    } else {
        "no swap"
    };
    let rated = if terms.rated { "rated" } else { "unrated" };
    let (clock, expiry) = (terms.clock, stored.deadline().unwrap_or_default());
    lines.push(text!(
        "{colours} · {swap} · {clock} · {rated} · expires {expiry}",
        colours,
        swap,
        clock,
        rated,
        expiry
    ));
    lines
}

fn challenge_buttons(stored: &StoredGame) -> Vec<Button> {
    let mut buttons = answers::buttons(stored, stored.seating.seats.opponent != Occupant::Open);
    buttons.push(rules::button_for(&stored.game.terms().board, "Rules"));
    buttons
}

fn turn(stored: &StoredGame, names: &Names, faces: Option<Text>) -> Text {
    let game = &stored.game;
    let colour = game.position().to_play();
    let mover = game
        .to_play()
        .map(|seat| names[seat].clone())
        .unwrap_or_default();
    let mut lines = vec![match stored.deadline() {
        None => text!(
            "**{colour} to play:** {mover}, once the pause is over.",
            colour,
            mover
        ),
        Some(_) if game.terms().clock == TimeControl::NoClock => {
            text!("**{colour} to play:** {mover}.", colour, mover)
        }
        Some(due) => text!(
            "**{colour} to play:** {mover}, due {due}.",
            colour,
            mover,
            due
        ),
    }];
    lines.extend(faces);
    if game.can_swap() && stored.engine_to_play().is_none() {
        lines.push(text!(
            "If that first stone looks strong, **Swap** makes it yours."
        ));
    }
    lines.extend(near_misses(game.position()));
    lines.extend(offers::question(game, names));
    Text::lines(lines)
}

fn turn_buttons(stored: &StoredGame) -> Vec<Button> {
    let (game, position) = (&stored.game, stored.game.position());
    let mut buttons = vec![match game.is_paused() {
        true => offers::RESUME.on(stored).button("Resume").primary(),
        false => play::PAD.on(stored).button("Move").primary().for_touch(),
    }];
    let is_persons_turn = stored.engine_to_play().is_none();
    if game.can_swap() && is_persons_turn {
        buttons.push(play::SWAP.on(stored).button("Swap"));
    }
    if let Some(last) = position.last_stone()
        && View::Centred(last).check(position).is_ok()
    {
        buttons.push(views::look(stored, View::Centred(last), None).button("Recentre"));
    }
    if !game.terms().rated && is_persons_turn {
        buttons.push(advice::HINT.on(stored).button("Hint"));
    }
    buttons.push(rules::button_for(&game.terms().board, "Rules"));
    if game.offer().is_some() {
        buttons.extend(answers::buttons(stored, true));
    }
    buttons
}

fn result_buttons(stored: &StoredGame) -> Vec<Button> {
    if !stored.game.has_started() {
        return Vec::new();
    }
    let position = stored.game.position();
    let mut buttons = challenges::rematch_buttons(stored);
    if matches!(position.status(), Status::Won(_)) && position.board().variant() != Variant::Hex {
        buttons.push(views::WHY.on(stored).button("Why?"));
    }
    if !position.moves().is_empty() {
        buttons.extend([
            views::look(stored, View::Replay, None).button("Replay"),
            review::REVIEW.on(stored).button("Review"),
            records::EXPORT.on(stored).button("Export"),
        ]);
    }
    buttons
}

pub fn result(stored: &StoredGame, ending: Ending, names: &Names) -> Text {
    let Names {
        challenger,
        opponent,
    } = names;
    let seat = ending.winner().unwrap_or(Seat::Challenger);
    let (winner, loser) = (&names[seat], &names[seat.other()]);
    let colour = stored.game.colour_of(seat).unwrap_or(Colour::Red);
    match ending {
        Ending::Won { .. } => match stored.game.position().proof().map(|proof| proof.win_type()) {
            Some(kind) => text!(
                "🏆 {winner} wins as {colour}: **{kind}**. {why}",
                winner,
                colour,
                kind,
                why = kind.explanation()
            ),
            None => text!("🏆 {winner} wins as {colour}.", winner, colour),
        },
        Ending::Drawn => {
            text!("**A draw:** the board is full, and neither side has a global loop.")
        }
        Ending::Resigned { .. } => text!(
            "🏆 {winner} wins as {colour}: {loser} resigned.",
            winner,
            colour,
            loser
        ),
        Ending::Forfeited { .. } => text!(
            "{winner} wins by forfeit, unrated: {loser} made no move.",
            winner,
            loser
        ),
        Ending::OutOfTime { .. } => text!(
            "🏆 {winner} wins as {colour}: {loser} ran out of time.",
            winner,
            colour,
            loser
        ),
        Ending::Aborted { by } => text!("Aborted by {by}, so it is unrated.", by = names[by]),
        Ending::Abandoned if stored.game.terms().clock == TimeControl::NoClock => {
            text!(
                "Cancelled, unrated: nobody moved for {days} days.",
                days = LONG_SILENCE_DAYS
            )
        }
        Ending::Abandoned => text!("Cancelled, unrated: time ran out before both sides had moved."),
        Ending::CalledOff => text!("Called off by both players, so it is unrated."),
        Ending::CancelledByManager => text!("Cancelled, unrated, by a manager of this server."),
        Ending::BothWithdrew => text!("Cancelled, unrated: both players have left the tournament."),
        Ending::ChannelDeleted => text!("Cancelled, unrated: its channel was deleted."),
        Ending::Undelivered => {
            text!("Cancelled, unrated: I could not post here to tell the player on turn.")
        }
        Ending::Declined => text!(
            "{opponent} declined the challenge from {challenger}.",
            opponent,
            challenger
        ),
        Ending::Withdrawn => text!("The challenge from {challenger} is withdrawn.", challenger),
        Ending::Unanswered => text!("The challenge from {challenger} has expired.", challenger),
    }
}

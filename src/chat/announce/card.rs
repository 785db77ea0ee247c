//! The text under a board: which game it is, who has which colour, and how it stands.

use crate::board::{Colour, Variant};
use crate::chat::features::{
    advice, answers, challenges, learn, menu, offers, open_board, play, ratings, records, review,
    rivalry, rules, views,
};
use crate::chat::message::{Button, Message};
use crate::chat::services::club::Club;
use crate::chat::widgets::describe::{
    Names, caption, clock_faces, game_on, header_naming, names, near_misses, rated_or_not,
};
use crate::game::{Ending, LONG_SILENCE_DAYS, Seat, Stage, TimeControl};
use crate::render::View;
use crate::rules::Status;
use crate::store::{Occupant, StoredGame, games};
use crate::words::{Text, ToText};

const GAMES_WITH_THE_GOAL: usize = 3;

/// The game as it stands, with a button for each likely next step.
pub fn card(stored: &StoredGame, pinged: &[Seat]) -> Message {
    let names = &names(&stored.seating, pinged);
    let header = header_naming(stored, stored.game.position(), names);
    let (lines, buttons) = match stored.game.stage() {
        Stage::Challenge => (challenge(stored, names), challenge_buttons(stored)),
        Stage::Playing => (vec![header, turn(stored, names)], turn_buttons(stored)),
        Stage::Over(ending) => {
            let mut lines = vec![header, result(stored, ending, names)];
            lines.extend(ratings::changes(stored, names));
            (lines, result_buttons(stored))
        }
    };
    let message = Message::new(Text::lines(lines)).with_buttons(buttons);
    message.showing(stored.game.position().clone())
}

/// Adds all that takes a query or a drawing, in the message's language.
pub async fn illustrate(club: &Club, stored: &StoredGame, mut message: Message) -> Message {
    if message.position.is_some() && greets_a_newcomer(club, stored).await {
        let board = stored.game.position().board();
        message.text = Text::lines([message.text, board.goal_text()]);
        if !learn::is_done_by_all(&club.store, stored).await {
            message.text = Text::lines([message.text, text!("learn-tip")]);
            message.buttons.push(learn::button(board.variant()));
        }
    }
    if message.position.is_some() {
        let score = rivalry::between_players(&club.store, stored).await;
        message.text = Text::lines([message.text].into_iter().chain(score));
        message.buttons.extend(open_board::offer(club, stored));
    }
    message.buttons.extend(menu::offer(stored));
    let caption = caption(stored).in_language(message.language);
    club.pictures
        .attach(message, caption, &format!("game-{}", stored.id))
        .await
}

/// Whether the game is only beginning, and is among the first of its kind for either player.
async fn greets_a_newcomer(club: &Club, stored: &StoredGame) -> bool {
    let (position, mut greets) = (stored.game.position(), false);
    if stored.game.stage() == Stage::Playing && position.moves().len() < 2 {
        for player in stored.seating.users() {
            let earlier =
                games::count_before(&club.store, player, position.board().variant(), stored.id);
            greets |= earlier.await.is_ok_and(|games| games < GAMES_WITH_THE_GOAL);
        }
    }
    greets
}

fn challenge(stored: &StoredGame, names: &Names) -> Vec<Text> {
    let (terms, position) = (stored.game.terms(), stored.game.position());
    let (id, game) = (stored.id, game_on(&stored.game));
    let Names {
        challenger,
        opponent,
    } = names;
    let mut lines = vec![
        text!("challenge-made", id, challenger, opponent, game),
        position.board().goal_text(),
    ];
    let (moves, colour) = (position.moves().len(), position.to_play());
    if position.setup_stones().next().is_some() {
        lines.push(text!("starts-from-setup", colour));
    } else if !position.is_start() {
        lines.push(text!("starts-after", moves, colour));
    }
    let is_uneven = !terms.swap && position.is_start();
    lines.extend(is_uneven.then(|| match terms.colour {
        Some(_) if !terms.rated => text!("red-is-chosen"),
        _ => text!("red-has-the-edge"),
    }));
    let terms = [
        match terms.colour {
            Some(colour) => text!("term-colour", challenger, colour),
            None if !terms.swap => text!("term-turns-at-red"),
            None => text!("term-random-colours"),
        },
        if terms.swap {
            text!("term-swap")
        } else {
            text!("term-no-swap")
        },
        terms.clock.to_text(),
        rated_or_not(terms.rated),
        text!("term-expiry", when = stored.deadline().unwrap_or_default()),
    ];
    lines.push(Text::join(terms, " · "));
    lines
}

fn challenge_buttons(stored: &StoredGame) -> Vec<Button> {
    let mut buttons = answers::buttons(stored, stored.seating.seats.opponent != Occupant::Open);
    buttons.push(rules::button_for(
        &stored.game.terms().board,
        text!("button-rules"),
    ));
    buttons
}

fn turn(stored: &StoredGame, names: &Names) -> Text {
    let game = &stored.game;
    let colour = game.position().to_play();
    let mover = game
        .to_play()
        .map(|seat| names[seat].clone())
        .unwrap_or_default();
    let mut lines = vec![match stored.deadline() {
        None => text!("to-play-after-pause", colour, mover),
        Some(_) if game.terms().clock == TimeControl::NoClock => {
            text!("to-play", colour, mover)
        }
        Some(due) => text!("to-play-by", colour, mover, due),
    }];
    lines.extend(clock_faces(stored));
    if game.can_swap() && stored.engine_to_play().is_none() {
        lines.push(text!("swap-tip"));
    }
    lines.extend(near_misses(game.position()));
    lines.extend(offers::question(game, names));
    Text::lines(lines)
}

fn turn_buttons(stored: &StoredGame) -> Vec<Button> {
    let (game, position) = (&stored.game, stored.game.position());
    let mut buttons = vec![match game.is_paused() {
        true => offers::RESUME
            .on(stored)
            .button(text!("button-resume"))
            .primary(),
        false => play::PAD
            .on(stored)
            .button(text!("button-move"))
            .primary()
            .for_touch(),
    }];
    let is_persons_turn = stored.engine_to_play().is_none();
    if game.can_swap() && is_persons_turn {
        buttons.push(play::SWAP.on(stored).button(text!("button-swap")));
    }
    if let Some(last) = position.last_stone()
        && View::Centred(last).check(position).is_ok()
    {
        buttons.push(
            views::look(stored, View::Centred(last), None)
                .button(views::label(View::Centred(last))),
        );
    }
    if !game.terms().rated && is_persons_turn {
        buttons.push(advice::HINT.on(stored).button(text!("button-hint")));
    }
    buttons.push(rules::button_for(
        &game.terms().board,
        text!("button-rules"),
    ));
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
        buttons.push(views::WHY.on(stored).button(text!("button-why")));
    }
    if !position.moves().is_empty() {
        buttons.push(views::look(stored, View::Replay, None).button(views::label(View::Replay)));
        buttons.extend(review::button(stored));
        buttons.push(records::EXPORT.on(stored).button(text!("button-export")));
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
            Some(kind) if stored.game.position().board().variant() != Variant::Hex => {
                text!("won-by-loop", winner, colour, kind, why = kind.explained())
            }
            _ => text!("won", winner, colour),
        },
        Ending::Drawn => {
            text!("drawn")
        }
        Ending::Resigned { .. } => text!("won-by-resignation", winner, colour, loser),
        Ending::Forfeited { .. } => text!("won-by-forfeit", winner, loser),
        Ending::OutOfTime { .. } => text!("won-on-time", winner, colour, loser),
        Ending::Aborted { by } => text!("aborted", player = names[by]),
        Ending::Abandoned if stored.game.terms().clock == TimeControl::NoClock => {
            text!("cancelled-silent", days = LONG_SILENCE_DAYS)
        }
        Ending::Abandoned => text!("cancelled-unplayed"),
        Ending::CalledOff => text!("called-off"),
        Ending::CancelledByManager => text!("cancelled-by-manager"),
        Ending::BothWithdrew => text!("cancelled-both-left"),
        Ending::ChannelDeleted => text!("cancelled-channel-deleted"),
        Ending::Undelivered => {
            text!("cancelled-untold")
        }
        Ending::Declined => text!("challenge-declined", opponent, challenger),
        Ending::Withdrawn => text!("challenge-withdrawn", challenger),
        Ending::Unanswered => text!("challenge-expired", challenger),
    }
}

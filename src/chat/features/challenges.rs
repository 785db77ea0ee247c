//! Making a challenge, afresh or as a rematch.

use std::sync::Arc;

use super::prelude::*;
use super::records;
use crate::board::{Board, Colour, Variant};
use crate::chat::command::{BOARD, CLOCK, Invitee, Upload};
use crate::chat::message::refusal::Failure;
use crate::chat::message::request::Via;
use crate::chat::play::act::{accept, accept_in_turn, conclude, seat};
use crate::chat::play::fair_play;
use crate::chat::play::limits::{
    SMALLEST_RATED_BOARD, check_channel, check_repeats, check_room_for_game,
};
use crate::chat::widgets::describe;
use crate::engine::Level;
use crate::game::{BySeat, Entry, Game, Seat, Stage, Terms, TimeControl};
use crate::ids::GameId;
use crate::rules::{Move, Position, Status};
use crate::store::{Occupant, Phase, Seating, Thread, games, ladder, settings};

const OPPONENT: Opt = Opt::new("opponent", Kind::Person, "option-opponent");
pub const COLOUR: Opt = Opt::new(
    "colour",
    Kind::Choice(&["red", "blue", "random"]),
    "option-colour",
);
const SWAP: Opt = Opt::new("swap", Kind::Flag, "option-swap");
pub const LEVEL: Opt = Opt::new("level", Kind::Level, "option-level");
const RATED: Opt = Opt::new("rated", Kind::Flag, "option-rated");
const THREAD: Opt = Opt::new("thread", Kind::Flag, "option-thread");
const RECORD: Opt = Opt::new("record", Kind::File, "option-record");
const FROM: Opt = Opt::new("from", Kind::Number, "option-from");

pub static CHALLENGE: Definition = Definition::new(Handler::Plain(&challenge_afresh), Cost::Free)
    .special_cost(|given| given.has(&RECORD).then_some(Cost::Seconds(5)))
    .slash(
        "challenge",
        &[
            OPPONENT, BOARD, COLOUR, SWAP, LEVEL, CLOCK, RATED, THREAD, RECORD, FROM,
        ],
    )
    .button("challenge", &[BOARD, LEVEL, COLOUR]);

pub static REMATCH: Definition =
    Definition::new(Handler::OnGame(Purpose::Rematch, &rematch), Cost::Free)
        .slash("game rematch", &[GAME])
        .button("rematch", &[LEVEL])
        .by_link(ByLink::Players);

/// Starts a game against the lowest level, with the first move.
pub fn first_game(board: &str) -> Button {
    let command = CHALLENGE.command().with(&BOARD, board).with(&COLOUR, "red");
    let label = text!(
        "button-play-level-number",
        number = Level::Beginner.number()
    );
    command.with(&LEVEL, Level::Beginner).button(label)
}

async fn challenge_afresh(cx: Context<'_>) -> Result<Outcome> {
    challenge(cx, None).await
}

/// A challenge on the terms of the options. One from a given `start` is unrated.
pub async fn challenge(cx: Context<'_>, start: Option<Position>) -> Result<Outcome> {
    let (request, given, server) = (cx.request, cx.given, cx.request.place.server);
    let is_fresh = start.is_none() && !given.has(&RECORD);
    let start = match start {
        Some(start) => start,
        None => starting_position(cx).await?,
    };
    let board = Arc::clone(start.board());
    let opponent = opponent(cx, board.variant()).await?;
    let is_engine = matches!(opponent, Occupant::Engine(_));
    let may_swap = board.variant().allows_swap();
    if given.flag(&SWAP) == Some(true) && !may_swap {
        refuse!("kb-has-no-swap");
    }
    let has_clock = given
        .clock(&CLOCK)
        .is_some_and(|it| it != TimeControl::NoClock);
    let asks_for = |option| given.flag(option) == Some(true);
    if server.is_guest() && (has_clock || asks_for(&RATED) || asks_for(&THREAD)) {
        request.check_can_post()?;
    }
    let defaults = settings::defaults(&cx.store, server).await?;
    let usual_clock = match is_engine {
        true => TimeControl::NoClock,
        false => defaults.clock.unwrap_or_else(|| request.usual_clock()),
    };
    let (colour, swap) = (
        given.choice(&COLOUR, &Colour::ALL),
        given.flag(&SWAP).unwrap_or(may_swap),
    );
    let is_fair =
        is_fresh && (swap || colour.is_none()) && board.cell_count() >= SMALLEST_RATED_BOARD;
    let can_be_rated = is_fair && !is_engine && !server.is_guest();
    let opening = start.notation().into_iter().map(str::to_owned);
    let terms = Terms {
        board: board.id().to_owned(),
        board_name: (cx.boards.named(server, board.id()).await?).map(|own| own.name),
        colour,
        swap,
        clock: given.clock(&CLOCK).unwrap_or(usual_clock),
        rated: can_be_rated && given.flag(&RATED) != Some(false),
        opening: opening.collect(),
        tournament: None,
        limits_first_move: false,
    };
    let can_have_thread = server.is_guild() && request.parent.is_none();
    let seating = Seating {
        place: request.place,
        parent: request.parent,
        thread: match given.flag(&THREAD).or(defaults.threads) {
            Some(true) if can_have_thread => Thread::Wanted,
            _ => Thread::None,
        },
        seats: against(cx, opponent),
        language: cx.language_in(request.place.server).await?,
    };
    propose(cx, seating, board, terms, None).await
}

async fn opponent(cx: Context<'_>, variant: Variant) -> Result<Occupant> {
    let (request, level) = (cx.request, cx.given.level(&LEVEL));
    let is_alone = request.is_at_home();
    let engine = async || {
        Ok(Occupant::Engine(match level {
            Some(level) => level,
            None => ladder::next_level(&cx.store, request.person.id, variant).await?,
        }))
    };
    match cx.given.person(&OPPONENT) {
        Some(Invitee::Crosscap) => engine().await,
        None if is_alone || level.is_some() => engine().await,
        None => Ok(Occupant::Open),
        Some(Invitee::OtherBot) => {
            refuse!("other-bot")
        }
        Some(Invitee::Person(person)) if person.id == request.person.id => {
            refuse!("not-yourself")
        }
        Some(_) if is_alone => refuse!("person-needs-server"),
        Some(_) if level.is_some() => {
            refuse!("level-needs-bot")
        }
        Some(Invitee::Person(person)) => Ok(Occupant::Person(person)),
    }
}

fn against(cx: Context<'_>, opponent: Occupant) -> BySeat<Occupant> {
    let challenger = Occupant::Person(cx.request.person.clone());
    BySeat {
        challenger,
        opponent,
    }
}

async fn starting_position(cx: Context<'_>) -> Result<Position> {
    let named = cx.given.text(&BOARD);
    let board = match cx
        .boards
        .choose(cx.request.place.server, named.as_deref())
        .await
    {
        // In text, a word that fits no option is taken for the board.
        Err(Failure::Refused(why)) if cx.request.via != Via::Interaction => {
            refuse!("board-or-level", why = why.0)
        }
        board => board?,
    };
    let start = match (cx.given.file(&RECORD), cx.given.number(&FROM)) {
        (Some(record), from) => opening(cx, record, from).await?,
        (None, None) => return Ok(Position::new(board)),
        (None, Some(_)) => refuse!("from-needs-record"),
    };
    if named.is_some() && start.board().id() != board.id() {
        refuse!("record-on-other-board");
    }
    Ok(start)
}

/// The record's last position, or that after `moves`.
async fn opening(cx: Context<'_>, file: Upload, moves: Option<usize>) -> Result<Position> {
    let whole = records::read(cx, file).await?.position;
    let length = whole.moves().len();
    if moves.unwrap_or(length) == length && whole.status() != Status::Open {
        refuse!("record-decided", length);
    }
    Ok(describe::after(&whole, moves)?)
}

/// The buttons for another game, of which the first is the likely one.
pub fn rematch_buttons(stored: &StoredGame) -> Vec<Button> {
    let rematch = REMATCH.on(stored);
    let at_level = |level: Level| {
        let label = text!("button-play-level-number", number = level.number());
        rematch.clone().with(&LEVEL, level).button(label)
    };
    let mut buttons = Vec::from_iter(stored.offered_level.map(at_level));
    buttons.push(rematch.button(text!("button-rematch")));
    buttons[0] = buttons[0].clone().primary();
    buttons
}

/// Challenges the same opponent, or another level, on the same terms. Whoever started as Red starts as Blue.
async fn rematch(cx: Context<'_>, old: StoredGame) -> Result<Outcome> {
    let seat = seat(cx.request, &old)?;
    let (Stage::Over(_), Some(was_red)) = (old.game.stage(), old.game.first_red()) else {
        refuse!("not-over", id = old.id);
    };
    if let Some(rematch) = games::rematch_of(&cx.store, old.id).await? {
        if rematch.phase != Phase::Challenge || !rematch.awaits_answer_of(cx.request.person.id) {
            refuse!("rematch-offered", id = rematch.id);
        }
        // Both have asked for it, on terms that both know.
        let rematch = cx
            .games
            .catch_up_clock(cx.games.load(rematch).await?)
            .await?;
        let event = rematch
            .game
            .decide(Seat::Opponent, accept_in_turn(cx, &rematch).await?)?;
        check_room_for_game(cx).await?;
        return conclude(cx, rematch, event).await;
    }
    let opponent = match cx
        .given
        .level(&LEVEL)
        .filter(|_| old.seating.engine().is_some())
    {
        Some(level) => Occupant::Engine(level),
        None => old.seating.seats[seat.other()].clone(),
    };
    if opponent == Occupant::Vacant {
        refuse!("opponent-deleted");
    }
    let (mut seating, mut terms) = (old.seating, old.game.terms().clone());
    seating.seats = against(cx, opponent);
    seating.language = cx.language_in(seating.place.server).await?;
    (terms.tournament, terms.limits_first_move) = (None, false);
    if seating.thread != Thread::None {
        seating.thread = Thread::Wanted;
    }
    terms.colour = match was_red == seat {
        // Whose turn it is at Red may have changed since that game.
        _ if !terms.swap && terms.opening.is_empty() && seating.pair().is_some() => None,
        true => Some(Colour::Blue),
        false => Some(Colour::Red),
    };
    let board = Arc::clone(old.game.position().board());
    propose(cx, seating, board, terms, Some(old.id)).await
}

/// An unrated game against the bot, from a position of an `old` one. The asker has the move.
pub async fn practise(cx: Context<'_>, old: &StoredGame, start: &Position) -> Result<Outcome> {
    let (request, board) = (cx.request, Arc::clone(start.board()));
    // A swap in the opening would exchange the seats again.
    let words = start.notation().into_iter();
    let opening = words.filter(|&word| word != Move::Swap.name(&board));
    let terms = Terms {
        colour: Some(start.to_play()),
        swap: old.game.terms().swap && start.moves().len() < 2,
        clock: TimeControl::NoClock,
        rated: false,
        opening: opening.map(str::to_owned).collect(),
        tournament: None,
        limits_first_move: false,
        ..old.game.terms().clone()
    };
    let seating = Seating {
        place: request.place,
        parent: request.parent,
        thread: Thread::None,
        seats: against(
            cx,
            Occupant::Engine(old.seating.engine().unwrap_or(Level::Strong)),
        ),
        language: cx.language_in(request.place.server).await?,
    };
    propose(cx, seating, board, terms, None).await
}

async fn propose(
    cx: Context<'_>,
    seating: Seating,
    board: Arc<Board>,
    terms: Terms,
    rematch_of: Option<GameId>,
) -> Result<Outcome> {
    check_channel(&cx.store, seating.place, seating.parent).await?;
    cx.downtime.settle(seating.place.server).await?;
    let mut game = Game::challenge(board, terms, cx.now())?;
    if let Some(level) = seating.engine() {
        fair_play::check(cx, game.position()).await?;
        let (at, event) = (cx.now(), game.decide(Seat::Opponent, accept())?);
        game.apply(Entry { at, event })?;
        let is_only_answer = cx.request.can_only_answer(seating.place.server);
        if is_only_answer && game.to_play() == Some(Seat::Opponent) {
            let event = cx.engine.reply(&game, level).await?;
            game.apply(Entry { at, event })?;
        }
    }
    let _one_at_a_time = cx.games.creating.lock().await;
    check_room_for_game(cx).await?;
    check_repeats(cx, &seating).await?;
    let commit = cx.games.commit_for(cx.request);
    let saved = cx.games.create(seating, game, rematch_of, commit).await?;
    Ok(Outcome::Saved(saved))
}

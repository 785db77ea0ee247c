//! Showing a game, which changes nothing: its board, other views of it, and why it was won.

use super::prelude::*;
use super::{analysis, play_from};
use crate::board::{Cell, Variant};
use crate::chat::command::{Arguments, Command, choices};
use crate::chat::play::line::Line;
use crate::chat::widgets::describe::{after, caption, header};
use crate::chat::widgets::pages::page_buttons;
use crate::render::{self, Caption, Direction, View, pan};
use crate::rules::{Position, Status};

const MOVE: Opt = Opt::new("move", Kind::Number, "option-move");
const CENTRE: Opt = Opt::new("centre", Kind::Cell, "option-centre");
pub const VIEW: Opt = Opt::new("view", choices!(View::NAMED), "option-view");

pub static BOARD: Definition =
    Definition::new(Handler::OnGame(Purpose::Watch, &board), Cost::Seconds(1))
        .special_cost(cost_of_view)
        .slash("board", &[GAME, MOVE, CENTRE, VIEW])
        .button("board", &[VIEW, MOVE, CENTRE])
        .audience(|given| match is_plain(given) {
            true => Audience::Channel,
            false => Audience::Page,
        })
        .by_link(ByLink::Anyone);

pub static LOOK: Definition =
    Definition::new(Handler::OnGame(Purpose::Watch, &browse), Cost::Seconds(1))
        .special_cost(cost_of_view)
        .button("look", &[VIEW, MOVE, CENTRE])
        .audience(|_| Audience::Page)
        .by_link(ByLink::Anyone);

pub static POST: Definition =
    Definition::new(Handler::OnGame(Purpose::Watch, &post), Cost::Seconds(1))
        .special_cost(cost_of_view)
        .button("post", &[VIEW, MOVE, CENTRE])
        .audience(|_| Audience::Channel);

pub static REPLAY: Definition =
    Definition::new(Handler::OnGame(Purpose::Recall, &replay), Cost::Seconds(5))
        .slash("replay", &[GAME])
        .button("replay", &[])
        .audience(|_| Audience::Channel)
        .by_link(ByLink::Anyone);

pub static WHY: Definition =
    Definition::new(Handler::OnGame(Purpose::LookBack, &why), Cost::Seconds(5))
        .slash("game why", &[GAME])
        .button("why", &[])
        .by_link(ByLink::Anyone);

/// The command that shows a view privately, after so many moves or all of them.
pub fn look(stored: &StoredGame, view: View, at: Option<usize>) -> Command {
    aim(&LOOK, stored, view, at)
}

/// The button that shows the channel the board after so many moves.
pub fn post_button(stored: &StoredGame, at: usize) -> Button {
    aim(&POST, stored, View::Flat, Some(at))
        .button(text!("button-post"))
        .for_chats()
}

fn aim(
    definition: &'static Definition,
    stored: &StoredGame,
    view: View,
    at: Option<usize>,
) -> Command {
    let command = definition.on(stored).with_some(&MOVE, at);
    match view {
        View::Centred(cell) => {
            let name = stored.game.position().board().name(cell);
            command.with(&VIEW, View::Flat.id()).with(&CENTRE, name)
        }
        named => command.with(&VIEW, named.id()),
    }
}

pub fn named_view(given: &Arguments) -> View {
    given.choice(&VIEW, &View::NAMED).unwrap_or(View::Flat)
}

fn is_plain(given: &Arguments) -> bool {
    named_view(given) == View::Flat && !given.has(&MOVE) && !given.has(&CENTRE)
}

fn cost_of_view(given: &Arguments) -> Option<Cost> {
    (named_view(given) != View::Flat).then_some(Cost::Seconds(5))
}

async fn board(cx: Context<'_>, stored: StoredGame) -> Result<Outcome> {
    match is_plain(cx.given) {
        true => Ok(Outcome::Card(stored, None)),
        false => browse(cx, stored).await,
    }
}

async fn post(cx: Context<'_>, stored: StoredGame) -> Result<Outcome> {
    let (position, view) = asked_for(cx.given, &stored)?;
    let line = Line::of(&position, None)?.played_as(&stored.game);
    let message = show(cx, &stored, position, view).await?;
    Ok(message
        .with_buttons(analysis::posted_buttons(cx, &line).await?)
        .into())
}

async fn replay(cx: Context<'_>, stored: StoredGame) -> Result<Outcome> {
    let position = stored.game.position().clone();
    Ok(show(cx, &stored, position, View::Replay).await?.into())
}

/// Shows a view with the buttons that lead on from it.
async fn browse(cx: Context<'_>, stored: StoredGame) -> Result<Outcome> {
    let (position, view) = asked_for(cx.given, &stored)?;
    let (at, played) = (position.moves().len(), stored.game.position().moves().len());
    let asked_at = cx.given.number(&MOVE);
    let mut buttons = match view {
        View::Centred(centre) => pan_buttons(&stored, centre, asked_at),
        View::Flat => page_buttons(at, played + 1, |at| look(&stored, view, Some(at))),
        _ => Vec::new(),
    };
    buttons.push(
        aim(&POST, &stored, view, Some(at))
            .button(text!("button-post"))
            .for_chats(),
    );
    if view == View::Flat {
        buttons.push(analysis::open(&stored, Some(at)).button(text!("button-analyse")));
        buttons
            .extend((position.status() == Status::Open).then(|| play_from::in_game(&stored, at)));
    }
    buttons.extend(other_views(&stored, &position, asked_at, view));
    let message = show(cx, &stored, position, view).await?;
    Ok(message.with_buttons(buttons).into())
}

fn asked_for(given: &Arguments, stored: &StoredGame) -> Result<(Position, View)> {
    let position = after(stored.game.position(), given.number(&MOVE))?;
    let view = match (named_view(given), given.text(&CENTRE)) {
        (view, None) => view,
        (View::Flat, Some(typed)) => View::Centred(position.board().parse_cell(&typed)?),
        (_, Some(_)) => {
            refuse!("centre-needs-flat")
        }
    };
    Ok((position, view))
}

async fn show(
    cx: Context<'_>,
    stored: &StoredGame,
    position: Position,
    view: View,
) -> Result<Message> {
    let (at, played) = (position.moves().len(), stored.game.position().moves().len());
    let message = match view {
        View::Flat => Message::new(text!("board-after-move", at, played)).showing(position.clone()),
        _ => Message::new(view.explained(&position)),
    };
    let message = message.headed(header(stored, &position));
    Ok(message.with_file(draw(cx, stored, position, view).await?))
}

/// Shows why a game is won, and why by that type. The animations are behind its buttons.
async fn why(cx: Context<'_>, stored: StoredGame) -> Result<Outcome> {
    let position = stored.game.position();
    let Some(kind) = position.proof().map(|proof| proof.win_type()) else {
        refuse!("nothing-to-explain", id = stored.id);
    };
    let view = match position.board().variant() {
        Variant::ProjectiveHex => View::Globe,
        Variant::HexKb => View::Cut,
        Variant::Hex => View::Flat,
    };
    let why = Text::lines([kind.explained(), view.explained(position)]);
    let words = if view == View::Flat {
        text!("hex-won-why")
    } else {
        text!("type-of-win", kind, why)
    };
    let message = Message::new(words)
        .headed(header(&stored, position))
        .with_buttons(other_views(&stored, position, None, view))
        .with_file(draw(cx, &stored, position.clone(), view).await?);
    Ok(message.into())
}

async fn draw(
    cx: Context<'_>,
    stored: &StoredGame,
    position: Position,
    view: View,
) -> Result<File> {
    view.check(&position)?;
    let caption = match position.moves().len() == stored.game.position().moves().len() {
        true => caption(stored),
        false => Caption::default().game(stored.id),
    };
    let caption = caption.in_language(cx.request.language);
    let draw = move || render::draw(&position, view, &caption);
    let name = format!("game-{}-{}", stored.id, view.id());
    Ok(File::picture(&name, cx.slow_pool.run(draw).await??))
}

fn pan_buttons(stored: &StoredGame, centre: Cell, at: Option<usize>) -> Vec<Button> {
    use Direction::{Down, Left, Right, Up};
    let (mut centres, mut buttons) = (vec![centre], Vec::new());
    for (direction, arrow) in [(Left, "←"), (Up, "↑"), (Down, "↓"), (Right, "→")] {
        let next = pan(stored.game.position().board(), centre, direction);
        // On a tiny board two ways may lead to one cell, and no two buttons may share an id.
        if !centres.contains(&next) {
            centres.push(next);
            buttons.push(look(stored, View::Centred(next), at).button(arrow));
        }
    }
    buttons
}

/// A button for each view that applies and is not on show.
pub fn other_views(
    stored: &StoredGame,
    position: &Position,
    at: Option<usize>,
    shown: View,
) -> Vec<Button> {
    let views = [
        View::Globe,
        View::TurningGlobe,
        View::NoDraws,
        View::Bottle,
        View::Cut,
        View::Tighten,
    ];
    let fits = |&view: &View| view != shown && view.check(position).is_ok();
    let button = |view| match look(stored, view, at).button(label(view)) {
        // The page has a globe of its own.
        button if matches!(view, View::Globe | View::TurningGlobe) => button.for_chats(),
        button => button,
    };
    views.into_iter().filter(fits).map(button).collect()
}

pub fn label(view: View) -> Text {
    match view {
        View::Flat | View::Centred(_) => text!("button-recentre"),
        View::Globe => text!("button-globe"),
        View::TurningGlobe => text!("button-turn-the-globe"),
        View::Replay => text!("button-replay"),
        View::NoDraws => text!("button-why-no-draws"),
        View::Bottle => text!("button-bottle"),
        View::Cut => text!("button-cut-it"),
        View::Tighten => text!("button-pull-it-tight"),
    }
}

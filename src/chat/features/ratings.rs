//! The leaderboard and players' profiles.

use super::prelude::*;
use super::{rivalry, tournaments};
use crate::board::Variant;
use crate::chat::command::{Command, Invitee, PAGE, choices};
use crate::chat::message::refusal::Refusal;
use crate::chat::message::request::Via;
use crate::chat::widgets::describe::Names;
use crate::chat::widgets::pages::paged;
use crate::engine::Level;
use crate::ids::{Person, UserId};
use crate::rules::WinType;
use crate::store::ratings::{self, Standing, Tally};
use crate::store::{RatingChange, Summary};
use crate::store::{ladder, puzzles};

const MOST_RANKED: usize = 500;
const RECENT_GAMES: usize = 5;
/// A rating that is less sure than this gets a question mark.
const PROVISIONAL_DEVIATION: f64 = 150.0;

const VARIANT: Opt = Opt::new("game", choices!(Variant::ALL), "option-game");
const PLAYER: Opt = Opt::new("player", Kind::Person, "option-player");
/// Whose profile.
const PLAYER_ID: Opt = Opt::field("id", Kind::Text);
/// By id or by name, since Discord's picker lacks those who have left.
const RANKED: Opt = Opt::new("player", Kind::RankedPlayer, "option-ratings-ranked").required();

pub static LEADERBOARD: Definition =
    Definition::new(Handler::Plain(&show_leaderboard), Cost::Seconds(1))
        .slash("leaderboard", &[VARIANT])
        .button("leaderboard", &[PAGE, VARIANT])
        .not_as_a_guest()
        .audience(|_| Audience::Page);

pub static POST_LEADERBOARD: Definition =
    Definition::new(Handler::Plain(&post_leaderboard), Cost::Seconds(5))
        .button("post-leaderboard", &[PAGE, VARIANT])
        .audience(|_| Audience::Channel);

pub static PROFILE: Definition =
    Definition::new(Handler::Plain(&profile), Cost::Seconds(1)).slash("profile", &[PLAYER]);

pub static POST_PROFILE: Definition =
    Definition::new(Handler::Plain(&post_profile), Cost::Seconds(5))
        .button("post-profile", &[PLAYER_ID])
        .audience(|_| Audience::Channel);

pub static HIDE_PLAYER: Definition = Definition::new(Handler::Plain(&hide_player), Cost::Free)
    .slash("settings hide-player", &[RANKED])
    .access(Access::Managers);

/// The line under a rated game's result.
pub fn changes(stored: &StoredGame, names: &Names) -> Option<Text> {
    let change = |change: &RatingChange| {
        let (before, after) = (change.before.round(), change.after.round());
        let (name, gain) = (&names[change.seat], format!("{:+}", after - before));
        layout!("{name} {after} ({gain})", name, after, gain)
    };
    let changes = Text::join(stored.rating_changes.iter().map(change), " · ");
    (!stored.rating_changes.is_empty()).then(|| text!("rating-changes", changes))
}

async fn show_leaderboard(cx: Context<'_>) -> Result<Outcome> {
    leaderboard(cx, Audience::Asker).await
}

async fn post_leaderboard(cx: Context<'_>) -> Result<Outcome> {
    leaderboard(cx, Audience::Channel).await
}

/// With no game named, it shows the most played game.
async fn leaderboard(cx: Context<'_>, audience: Audience) -> Result<Outcome> {
    let (server, named) = (
        cx.request.place.server,
        cx.given.choice(&VARIANT, &Variant::ALL),
    );
    let (mut variant, mut standings) = (named.unwrap_or(Variant::ProjectiveHex), Vec::new());
    for each in named.map_or(Variant::ALL.to_vec(), |named| vec![named]) {
        let found = ratings::leaderboard(&cx.store, server, each, MOST_RANKED, cx.now()).await?;
        if found.len() > standings.len() {
            (variant, standings) = (each, found);
        }
    }
    let line = |(it, rank): (&Standing, usize)| {
        layout!(
            "**{rank}.** {who} · {rating}",
            rank,
            who = it.player,
            rating = rating(it)
        )
    };
    let mut lines = Vec::from_iter(standings.iter().zip(1..).map(line));
    if lines.is_empty() {
        lines.push(text!("leaderboard-empty"));
    }
    let title = match standings.iter().any(is_provisional) {
        true => text!("leaderboard-title-unsure", variant),
        false => text!("leaderboard-title", variant),
    };
    let of = |variant: Variant| LEADERBOARD.command().with(&VARIANT, variant.id());
    let others = Variant::ALL.into_iter().filter(|&other| other != variant);
    let buttons = others.map(|other| of(other).with(&PAGE, 0).button(other));
    let page = paged(title, &lines, cx.page(), &of(variant));
    let post = POST_LEADERBOARD
        .command()
        .with(&VARIANT, variant.id())
        .with(&PAGE, cx.page());
    Ok(page
        .with_buttons(buttons)
        .with_buttons(post_button(cx, audience, &post))
        .into())
}

/// The button that posts an answer in the channel, which only a private answer needs.
fn post_button(cx: Context<'_>, audience: Audience, post: &Command) -> Option<Button> {
    (audience == Audience::Asker && cx.request.via == Via::Interaction)
        .then(|| post.button(text!("button-post")))
}

async fn hide_player(cx: Context<'_>) -> Result<Outcome> {
    let (server, typed) = (
        cx.request.place.server,
        cx.given.text(&RANKED).unwrap_or_default(),
    );
    let mut players = ratings::ranked_players(&cx.store, server).await?;
    players.retain(|Person { id, name }| {
        id.to_string() == typed.trim_matches(['<', '@', '>'])
            || name.to_lowercase() == typed.to_lowercase()
    });
    let player = match (&players[..], Text::echo(&typed)) {
        ([player], _) => player,
        ([], name) => refuse!("nobody-ranked-so", name),
        (_, name) => refuse!("several-ranked-so", name),
    };
    ratings::hide_player(&cx.store, server, player.id).await?;
    let done = text!("player-hidden", player);
    Ok(Message::new(done).into())
}

async fn profile(cx: Context<'_>) -> Result<Outcome> {
    let player = match cx.given.person(&PLAYER) {
        None => cx.request.person.clone(),
        Some(Invitee::Person(person)) => person,
        Some(Invitee::Crosscap | Invitee::OtherBot) => {
            refuse!("bots-have-no-profile")
        }
    };
    profile_of(cx, player, Audience::Asker).await
}

/// A button's id has no room for a name, so it is taken from the player's last game.
async fn post_profile(cx: Context<'_>) -> Result<Outcome> {
    let id = cx.given.text(&PLAYER_ID).and_then(|id| id.parse().ok());
    let id = UserId(id.ok_or_else(Refusal::outdated)?);
    let last = ratings::recent_games(&cx.store, id, cx.request.place.server, 1)
        .await?
        .pop();
    match last.and_then(|game| {
        game.seating.seats[game.seating.seat_of(id)?]
            .person()
            .cloned()
    }) {
        Some(player) => profile_of(cx, player, Audience::Channel).await,
        None => refuse!("profile-gone"),
    }
}

async fn profile_of(cx: Context<'_>, player: Person, audience: Audience) -> Result<Outcome> {
    let (store, asker, place) = (&cx.store, &cx.request.person, cx.request.place);
    let mut recent =
        ratings::recent_games(store, player.id, place.server, 10 * RECENT_GAMES).await?;
    // As a guest, the bot keeps no record beyond the one conversation.
    let is_guest = place.server.is_guest();
    recent.retain(|game| !is_guest || game.seating.is_at(place));
    let post = POST_PROFILE
        .command()
        .with(&PLAYER_ID, player.id.to_string());
    let post = post_button(cx, audience, &post).filter(|_| !recent.is_empty());
    // Only the games that whoever reads it could open.
    let is_private = audience == Audience::Asker && cx.request.via != Via::Text;
    recent.retain(|game| {
        game.is_shared
            || game.seating.is_at(place)
            || (is_private && game.seating.seat_of(asker.id).is_some())
    });
    let standings = ratings::standings(store, player.id, place.server, cx.now()).await?;
    let tallies = match is_guest {
        true => Vec::new(),
        false => ratings::tallies(store, player.id, place.server).await?,
    };

    let records = Variant::ALL.map(|variant| record(variant, &standings, &tallies));
    let mut lines = Vec::from_iter(records.into_iter().flatten().chain(wins_by_type(&tallies)));
    if player.id != asker.id && audience == Audience::Asker {
        lines.splice(..0, rivalry::with_asker(cx, &player).await?);
    }
    let beaten = ladder::highest_beaten(store, player.id).await?;
    let level_in = |&(variant, level): &(Variant, Level)| {
        layout!("{variant} {number}", variant, number = level.number())
    };
    if !beaten.is_empty() {
        let levels = Text::join(beaten.iter().map(level_in), " · ");
        lines.push(text!("highest-level", levels));
    }
    let solving = puzzles::player_rating(store, player.id).await?;
    lines.extend(solving.map(|it| text!("profile-puzzle-rating", rating = it.round())));
    lines.extend(tournaments::trophies(cx, player.id).await?);
    if !recent.is_empty() {
        lines.push(text!("recent-games"));
        let shown = recent.iter().take(RECENT_GAMES);
        lines.extend(shown.filter_map(|game| recent_game(game, player.id)));
    }
    if lines.is_empty() {
        lines.push(text!("no-finished-games"));
    }
    let title = text!("profile-title", player);
    Ok(Message::new(Text::lines(lines))
        .headed(title)
        .with_buttons(post)
        .into())
}

fn count(tallies: &[Tally], counts: impl Fn(&&Tally) -> bool) -> usize {
    tallies.iter().filter(counts).map(|it| it.games).sum()
}

fn record(variant: Variant, standings: &[Standing], tallies: &[Tally]) -> Option<Text> {
    let standing = standings.iter().find(|it| it.variant == variant);
    let rating = standing.map_or_else(|| text!("no-rating"), rating);
    let games = |won: Option<bool>| count(tallies, |it| it.variant == variant && it.won == won);
    Some(match [Some(true), Some(false), None].map(games) {
        [0, 0, 0] => return None,
        [won, lost, 0] => text!("tally", variant, won, lost, rating),
        [won, lost, drawn] => text!("tally-with-draws", variant, won, lost, drawn, rating),
    })
}

fn wins_by_type(tallies: &[Tally]) -> Option<Text> {
    let wins = Vec::from_iter(WinType::ALL.into_iter().filter_map(|kind| {
        let wins = count(tallies, |it| {
            it.won == Some(true) && it.win_type == Some(kind)
        });
        (wins > 0).then(|| layout!("{wins} × {kind}", wins, kind))
    }));
    (!wins.is_empty()).then(|| text!("wins-by-type", wins = Text::join(&wins, ", ")))
}

fn recent_game(game: &Summary, player: UserId) -> Option<Text> {
    let seat = game.seating.seat_of(player)?;
    let (id, board, other) = (
        game.id,
        game.board_label(),
        &game.seating.seats[seat.other()],
    );
    Some(match game.winner {
        Some(winner) if winner == seat => {
            text!("recent-win", id, board, other)
        }
        Some(_) => text!("recent-loss", id, board, other),
        None => text!("recent-draw", id, board, other),
    })
}

fn is_provisional(standing: &Standing) -> bool {
    standing.rating.deviation > PROVISIONAL_DEVIATION
}

fn rating(standing: &Standing) -> Text {
    let doubt = if is_provisional(standing) { "?" } else { "" };
    let (rating, games) = (standing.rating.rating.round(), standing.games);
    text!("rating-after-games", rating, doubt, games)
}

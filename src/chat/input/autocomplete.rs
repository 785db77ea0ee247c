//! Autocomplete.

use std::collections::HashSet;
use std::sync::Arc;

use crate::board::{Board, Family};
use crate::chat::command::find::{Purpose, candidates, find};
use crate::chat::command::{Command, GAME, Kind, Opt};
use crate::chat::features::settings::ANY_LANGUAGE;
use crate::chat::message::refusal::Result;
use crate::chat::message::request::Request;
use crate::chat::services::club::Club;
use crate::chat::widgets::game_list::label;
use crate::chat::widgets::pad::likeliest_first;
use crate::game::TimeControl;
use crate::ids::{GameId, Person, Server};
use crate::render::is_legible_on_a_phone;
use crate::store::meshes::{self, NamedBoard};
use crate::store::{Phase, Store, games, ratings};
use crate::words::Language;

/// Discord's limit.
const MOST: usize = 25;

/// A command as far as it has got, and the option that is being typed.
pub struct Typing {
    pub command: Command,
    pub option: &'static Opt,
    pub so_far: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion {
    pub label: String,
    pub value: String,
}

/// Values that fit what has been typed. A failure suggests nothing.
pub async fn suggest(club: &Club, request: &Request, typing: &Typing) -> Vec<Suggestion> {
    let (store, server, language) = (&club.store, request.place.server, request.language);
    let typed = &typing.so_far.trim().to_lowercase();
    let purpose = typing
        .command
        .definition
        .purpose()
        .unwrap_or(Purpose::Watch);
    let found = match typing.option.kind {
        Kind::Board => (own_boards(store, request, typed).await)
            .map(|own| [own, boards(typed, language)].concat()),
        Kind::OwnBoard => own_boards(store, request, typed).await,
        Kind::RankedPlayer if request.is_manager => ranked_players(store, server, typed).await,
        Kind::Clock => Ok(clocks(typed, language)),
        Kind::Language => Ok(languages(typed, language)),
        Kind::Game => likely_games(store, request, purpose, typed).await,
        Kind::Cell => {
            cells(
                club,
                request,
                typing.command.given.game(&GAME),
                purpose,
                typed,
            )
            .await
        }
        _ => Ok(Vec::new()),
    };
    found.unwrap_or_default().into_iter().take(MOST).collect()
}

async fn own_boards(store: &Store, request: &Request, typed: &str) -> Result<Vec<Suggestion>> {
    let boards = meshes::named_boards(store, request.place.server).await?;
    let suggest = |board: NamedBoard| Suggestion {
        label: text!("suggested-own-board", name = board.name).words(request.language),
        value: board.name,
    };
    Ok(matching(boards.into_iter().map(suggest), typed))
}

async fn ranked_players(store: &Store, server: Server, typed: &str) -> Result<Vec<Suggestion>> {
    let players = ratings::ranked_players(store, server).await?;
    let suggest = |Person { id, name }| Suggestion {
        label: format!("{name} · {id}"),
        value: id.to_string(),
    };
    Ok(matching(players.into_iter().map(suggest), typed))
}

/// The games in this channel that the command could be for, the likeliest first.
async fn likely_games(
    store: &Store,
    request: &Request,
    purpose: Purpose,
    typed: &str,
) -> Result<Vec<Suggestion>> {
    let (user, channel) = (request.person.id, request.place.channel);
    let mut found = candidates(store, request, purpose).await?;
    let further: &[Phase] = match purpose {
        Purpose::Watch | Purpose::Recall => &[Phase::UnderWay, Phase::Finished],
        Purpose::LookBack | Purpose::Rematch => &[Phase::Finished],
        _ => &[],
    };
    for &phase in further {
        found.extend(games::games_in(store, channel, phase, MOST).await?);
    }
    found.retain(|game| game.seating.is_at(request.place));
    if purpose == Purpose::Rematch {
        found.retain(|game| game.seating.seat_of(user).is_some());
    }
    let mut listed = HashSet::new();
    found.retain(|game| listed.insert(game.id));
    let all = found.iter().map(|game| Suggestion {
        label: label(game, user).words(request.language),
        value: game.id.to_string(),
    });
    Ok(matching(all, typed.trim_start_matches('#')))
}

/// The cells, once it is clear which game is meant. For a move, the likeliest empty ones.
async fn cells(
    club: &Club,
    request: &Request,
    game: Option<GameId>,
    purpose: Purpose,
    typed: &str,
) -> Result<Vec<Suggestion>> {
    let Ok([summary]) = <[_; 1]>::try_from(find(club, request, game, purpose).await?) else {
        return Ok(Vec::new());
    };
    let stored = club.games.load(summary).await?;
    let (position, board) = (stored.game.position(), stored.game.position().board());
    let typed: String = typed.chars().filter(char::is_ascii_alphanumeric).collect();
    let cells = match purpose {
        Purpose::Move => likeliest_first(position),
        _ => board.cells().collect(),
    };
    let mut names: Vec<&str> = cells.into_iter().map(|cell| board.name(cell)).collect();
    names.retain(|name| name.starts_with(&typed));
    names.sort_by_key(|&name| name != typed);
    let suggest = |name: &str| Suggestion {
        label: name.to_owned(),
        value: name.to_owned(),
    };
    Ok(names.into_iter().map(suggest).collect())
}

/// A few good sizes of each family, or every size once the family is typed.
fn boards(typed: &str, language: Language) -> Vec<Suggestion> {
    let all = Family::all().iter().flat_map(|family| {
        let named = typed.starts_with(&format!("{}-", family.name()));
        let mut sizes = if named {
            family.sizes()
        } else {
            family.suggested_sizes()
        }
        .to_vec();
        sizes.sort_by_key(|&size| size != family.default_size());
        sizes.into_iter().filter_map(|size| family.board(size))
    });
    let describe = |board: Arc<Board>| Suggestion {
        label: text!(
            "suggested-board",
            id = board.id(),
            title = board.title_text(),
            cells = board.cell_count()
        )
        .words(language),
        value: board.id().to_owned(),
    };
    let legible = all.filter(|board| is_legible_on_a_phone(board));
    matching(legible.map(describe), typed)
}

fn clocks(typed: &str, language: Language) -> Vec<Suggestion> {
    let usual = [
        "7d", "3d", "1d", "14d+1d", "7d+12h", "5m+3s", "10m+5s", "30m+15s", "5m", "none",
    ];
    // Discord refuses a value that is longer than a hundred characters.
    let meant = Some(typed).filter(|typed| typed.len() <= 100);
    let mut listed = Vec::new();
    let suggest = |short: &str| {
        let clock: TimeControl = short.parse().ok().filter(|it| !listed.contains(it))?;
        listed.push(clock);
        Some(Suggestion {
            label: layout!("{short} · {clock}", short, clock).words(language),
            value: short.to_owned(),
        })
    };
    meant.into_iter().chain(usual).filter_map(suggest).collect()
}

fn languages(typed: &str, reader: Language) -> Vec<Suggestion> {
    let any = layout!(
        "{word} · {meaning}",
        word = ANY_LANGUAGE,
        meaning = text!("any-language")
    );
    let all = Language::all().map(|it| (it.name(), it.tag()));
    let suggest = |(label, value): (String, &str)| Suggestion {
        label,
        value: value.to_owned(),
    };
    matching(
        all.chain([(any.words(reader), ANY_LANGUAGE)]).map(suggest),
        typed,
    )
}

fn matching(all: impl Iterator<Item = Suggestion>, typed: &str) -> Vec<Suggestion> {
    all.filter(|suggestion| suggestion.label.to_lowercase().contains(typed))
        .collect()
}

//! A tournament in words: its invitation, its cross tables and its result.

use super::director::FEWEST_PLAYERS;
use crate::chat::widgets::describe::rated_or_not;
use crate::store::Occupant;
use crate::store::tournaments::{Progress, Tournament};
use crate::tournament::{Group, Seed};
use crate::words::{Content, Text, ToText};

/// With the longest names, each of these still fits in one message.
const MOST_NAMES: usize = 20;
const MOST_TABLES: usize = 2;
const MOST_LEADERS: usize = 12;

pub fn name(tournament: &Tournament) -> Text {
    layout!("**{name}**", name = Content::Name(tournament.name.clone()))
}

/// How the whole tournament stands.
pub fn overview(tournament: &Tournament) -> Text {
    let (mut lines, groups) = (vec![title(tournament)], tournament.schedule.groups());
    match tournament.progress {
        Progress::Open => lines.extend(invitation(tournament)),
        Progress::Running if groups.is_empty() => lines.push(text!("tournament-starting")),
        Progress::Running if groups.len() > 1 => lines.push(text!("winners-go-through")),
        Progress::Running => {}
        Progress::Finished | Progress::Cancelled => lines.push(result(tournament, false)),
    }
    if groups.len() <= MOST_TABLES {
        lines.extend(groups.iter().map(|&group| cross_table(tournament, group)));
    } else {
        lines.extend(
            groups
                .iter()
                .take(MOST_LEADERS)
                .map(|&group| leader(tournament, group)),
        );
        lines.push(text!("tables-explained", count = groups.len()));
    }
    Text::lines(lines)
}

pub fn title(tournament: &Tournament) -> Text {
    let terms = &tournament.terms;
    let board = terms.board_name.as_ref().unwrap_or(&terms.board);
    let rated = rated_or_not(terms.rated);
    layout!(
        "{name} · `{board}` · {clock} · {rated}",
        name = name(tournament),
        board,
        clock = terms.clock,
        rated
    )
}

fn invitation(tournament: &Tournament) -> Vec<Text> {
    let (format, entrants) = (tournament.schedule.format, &tournament.entrants);
    let names = Text::join(
        entrants.iter().take(MOST_NAMES).map(|it| it.person.clone()),
        ", ",
    );
    vec![
        match format.both_colours {
            true => text!("format-both-colours"),
            false => {
                text!("format-once")
            }
        },
        match format.by_rounds {
            true => text!("format-by-rounds"),
            false => text!("format-all-at-once"),
        },
        match tournament.starts_at {
            Some(when) => text!("begins-at", when),
            None => text!("begins-by-manager"),
        },
        match entrants.len() {
            0 => text!("nobody-joined"),
            count @ ..=MOST_NAMES => text!("entrants", count, names),
            count => text!("entrants-and-more", count, names, more = count - MOST_NAMES),
        },
    ]
}

/// Who has won, or why nobody has.
pub fn result(tournament: &Tournament, pings: bool) -> Text {
    let winner = tournament.winner.map(|seed| match tournament.player(seed) {
        Some(person) if pings => Content::Mention(person.clone()).to_text(),
        _ => player(tournament, seed),
    });
    match (winner, tournament.progress) {
        (Some(winner), _) => text!("tournament-won", winner),
        (None, Progress::Finished) => {
            text!("tournament-no-winner")
        }
        (None, _)
            if tournament.schedule.stages() == 0 && tournament.entrants.len() < FEWEST_PLAYERS =>
        {
            text!("tournament-too-few", limit = FEWEST_PLAYERS)
        }
        (None, _) => text!("tournament-cancelled"),
    }
}

/// A row for each player, best first, with their score against each other row. The names come
/// last, since only the code before them has a fixed width.
pub fn cross_table(tournament: &Tournament, group: Group) -> Text {
    let standings = group.standings();
    let row = |first: String, cells: Vec<String>, total: String| {
        let cells = String::from_iter(cells.iter().map(|cell| format!("{cell:>2} ")));
        layout!("`{row}`", row = format!("{first} {cells}{total:>3}"))
    };
    let columns = (1..=standings.len()).map(|rank| rank.to_string());
    let mut lines = vec![
        heading(tournament, group),
        row(
            "#".into(),
            columns.collect(),
            text!("points-column").plain(),
        ),
    ];
    for (rank, &(seed, points)) in (1_usize..).zip(&standings) {
        let cells = standings
            .iter()
            .map(|&(other, _)| match group.against(seed, other) {
                Some(scored) => scored.to_string(),
                None if other == seed => "×".to_owned(),
                None => "·".to_owned(),
            });
        let scores = row(rank.to_string(), cells.collect(), points.to_string());
        let name = player(tournament, seed);
        lines.push(match tournament.schedule.present.contains(&seed) {
            true => layout!("{scores} {name}", scores, name),
            false => text!("row-of-leaver", scores, name),
        });
    }
    Text::lines(lines)
}

fn leader(tournament: &Tournament, group: Group) -> Text {
    let heading = heading(tournament, group);
    match tournament
        .schedule
        .leader(group)
        .map(|seed| (seed, group.points(seed)))
    {
        Some((seed, points)) if points != Default::default() => {
            text!(
                "group-leader",
                heading,
                name = player(tournament, seed),
                points = points.to_string()
            )
        }
        _ => heading,
    }
}

/// Which group it is, and how far it has got.
fn heading(tournament: &Tournament, group: Group) -> Text {
    let (schedule, number) = (&tournament.schedule, group.index() + 1);
    let is_alone = group.stage() + 1 == schedule.stages() && schedule.groups().len() == 1;
    let name = match (group.stage(), is_alone) {
        (0, true) => text!("standings"),
        (_, true) => text!("final"),
        (0, false) => text!("group", number),
        (stage, false) => text!("stage-and-group", stage = stage + 1, number),
    };
    let left = group
        .pairings()
        .iter()
        .filter(|pairing| !pairing.is_over())
        .count();
    match group
        .round()
        .filter(|_| tournament.progress == Progress::Running)
    {
        None => name,
        Some(round) if schedule.format.by_rounds => {
            text!("round-of", name, round = round + 1, rounds = group.rounds())
        }
        Some(_) => text!("games-left", name, left),
    }
}

fn player(tournament: &Tournament, seed: Seed) -> Text {
    tournament
        .player(seed)
        .map_or_else(|| Occupant::Vacant.to_text(), ToText::to_text)
}

//! The standings as tables that fit a phone. The names come last in a row, since only the code
//! before them has a fixed width.

use super::wording::{player, tie_break};
use crate::store::tournaments::{Progress, Tournament};
use crate::tournament::{Group, Outcome, Pairing, Points, Score, Seed, State, Swiss};
use crate::words::Text;

/// With the longest names, so many rows of a Swiss still fit in one message.
pub const ROWS_A_PAGE: usize = 10;

/// A row for each player, best first, with their score against each other row.
pub fn cross_table(tournament: &Tournament, group: Group) -> Text {
    let rows = group.ranking().rows;
    let cell = |seed: Seed, other: Seed| match seed == other {
        true => "×".to_owned(),
        false => sign(group.against(seed, other)),
    };
    let cells = |seed| Vec::from_iter(rows.iter().map(|other| cell(seed, other.player)));
    let all_cells = rows.iter().flat_map(|it| cells(it.player));
    let width = all_cells.map(|it| it.chars().count()).max().unwrap_or(1);
    let figures = |first: String, cells: Vec<String>| {
        let cells = String::from_iter(cells.iter().map(|cell| format!(" {cell:>width$}")));
        first + &cells
    };
    let columns = figures(
        "#".into(),
        (1..=rows.len()).map(|rank| rank.to_string()).collect(),
    );
    let columns = layout!(
        "`{columns} {points}`",
        columns,
        points = text!("points-column")
    );
    let mut lines = vec![heading(tournament, group), columns];
    for (rank, it) in (1_usize..).zip(&rows) {
        let (figures, points) = (
            figures(rank.to_string(), cells(it.player)),
            it.points.to_string(),
        );
        lines.push(row(tournament, it.player, format!("{figures} {points:>3}")));
    }
    Text::lines(lines)
}

/// Why the winner of an earlier group went through, if it was not on points.
pub fn why_through(tournament: &Tournament, group: Group) -> Option<Text> {
    let schedule = &tournament.schedule;
    let is_decided = group.round().is_none() && !schedule.is_final(group);
    let first = is_decided.then(|| schedule.through_from(group))?;
    let (&seed, why) = (first.winners.first()?, tie_break(first.tie_break?));
    let who = text!("goes-through", name = player(tournament, seed));
    Some(Text::sentences([who, why]))
}

/// One page of the players, best first, with their score in each round.
pub fn swiss_table(tournament: &Tournament, swiss: Swiss, page: usize) -> Text {
    let (schedule, ranking) = (&tournament.schedule, tournament.schedule.ranking());
    let width = ranking.rows.len().to_string().len();
    let rounds = (1..=schedule.rounds_paired()).map(|round| (round % 10).to_string());
    let columns = format!("{:>width$} {}", "#", String::from_iter(rounds));
    let (points, buchholz) = (text!("points-column"), text!("buchholz-column"));
    let columns = layout!(
        "`{columns} {points}  {buchholz}`",
        columns,
        points,
        buchholz
    );
    let (name, round) = (text!("standings"), schedule.rounds_paired());
    let rounds = schedule.rounds_due(swiss);
    let heading = match (tournament.progress, schedule.break_until) {
        (Progress::Running, None) => text!("round-of", name, round, rounds),
        (Progress::Running, Some(_)) => text!("after-round", name, round, rounds),
        _ => name,
    };
    let mut lines = vec![heading, columns];
    for it in ranking
        .rows
        .chunks(ROWS_A_PAGE)
        .nth(page)
        .unwrap_or_default()
    {
        let scores: String = schedule.scores(it.player).into_iter().map(sign).collect();
        let (points, buchholz) = (it.points.to_string(), it.tie_break.to_string());
        let figures = format!(
            "{:>width$} {scores} {points:>3} {buchholz:>4}",
            ranking.place(it)
        );
        lines.push(row(tournament, it.player, figures));
    }
    lines.push(text!("key-buchholz"));
    let pairings = &schedule.pairings;
    lines.extend(
        pairings
            .iter()
            .any(Pairing::is_bye)
            .then(|| text!("key-bye")),
    );
    let missed_any = |seed| schedule.scores(seed).contains(&Score::NotPlayed);
    let mut seeds = ranking.rows.iter().map(|it| it.player);
    lines.extend(seeds.any(missed_any).then(|| key_to_dash(tournament)));
    Text::lines(lines)
}

/// What the dash means, if the cross tables of these groups have one.
pub fn key(tournament: &Tournament, groups: &[Group]) -> Option<Text> {
    let mut pairings = groups.iter().flat_map(|group| group.pairings());
    let has_dash = pairings.any(|pairing| pairing.state == State::Over(Outcome::Void));
    has_dash.then(|| key_to_dash(tournament))
}

fn key_to_dash(tournament: &Tournament) -> Text {
    match tournament.verdict.is_early {
        true => text!("key-not-counted"),
        false => text!("key-not-played"),
    }
}

fn sign(score: Score) -> String {
    match score {
        Score::Pending => "·".to_owned(),
        Score::NotPlayed => "–".to_owned(),
        Score::Bye => "+".to_owned(),
        Score::Earned(points) => points.to_string(),
    }
}

fn row(tournament: &Tournament, seed: Seed, figures: String) -> Text {
    let (scores, name) = (layout!("`{figures}`", figures), player(tournament, seed));
    let schedule = &tournament.schedule;
    if !schedule.present.contains(&seed) {
        text!("row-of-leaver", scores, name)
    } else if schedule.away.contains(&seed) && tournament.progress == Progress::Running {
        text!("row-of-absentee", scores, name)
    } else {
        layout!("{scores} {name}", scores, name)
    }
}

/// A group in one line.
pub fn leader(tournament: &Tournament, group: Group) -> Text {
    let heading = heading(tournament, group);
    let mut rows = group.ranking().rows.into_iter();
    match rows.find(|it| tournament.schedule.present.contains(&it.player)) {
        Some(best) if best.points > Points::default() => {
            let (name, points) = (player(tournament, best.player), best.points.to_string());
            text!("group-leader", heading, name, points)
        }
        _ => heading,
    }
}

/// Which group it is, and how far it has got.
fn heading(tournament: &Tournament, group: Group) -> Text {
    let (schedule, number) = (&tournament.schedule, group.index() + 1);
    let name = match (group.stage(), schedule.is_final(group)) {
        (0, true) => text!("standings"),
        (_, true) => text!("final"),
        (0, false) => text!("group", number),
        (stage, false) => text!("stage-and-group", stage = stage + 1, number),
    };
    let left = group.pairings().iter().filter(|it| !it.is_over()).count();
    match (group.round()).filter(|_| tournament.progress == Progress::Running) {
        None => name,
        Some(round) if schedule.format.goes_by_rounds() => {
            text!("round-of", name, round = round + 1, rounds = group.rounds())
        }
        Some(_) => text!("games-left", name, left),
    }
}

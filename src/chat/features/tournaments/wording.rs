//! What a tournament's messages call it, its players and its result.

use super::director::FEWEST_PLAYERS;
use crate::chat::widgets::describe::rated_or_not;
use crate::store::Occupant;
use crate::store::tournaments::{Progress, Tournament};
use crate::tournament::{Format, Seed, TieBreak};
use crate::words::{Content, Text, ToText};

/// The most names that fit in a message beside a table, however long they are.
const MOST_NAMES: usize = 4;
/// The most mentions in one message. Discord would ping no more than 100.
const MOST_MENTIONS: usize = 50;

pub fn name(tournament: &Tournament) -> Text {
    layout!("**{name}**", name = Content::Name(tournament.name.clone()))
}

pub fn title(tournament: &Tournament) -> Text {
    let (name, terms) = (name(tournament), &tournament.terms);
    let board = terms.board_name.as_ref().unwrap_or(&terms.board);
    let (clock, rated) = (terms.clock, rated_or_not(terms.rated));
    layout!(
        "{name} · `{board}` · {rated}\n⏱️ {clock}",
        name,
        board,
        rated,
        clock
    )
}

pub fn player(tournament: &Tournament, seed: Seed) -> Text {
    let person = tournament.player(seed);
    person.map_or_else(|| Occupant::Vacant.to_text(), ToText::to_text)
}

pub fn mention(tournament: &Tournament, seed: Seed) -> Text {
    match tournament.player(seed) {
        Some(person) => Content::Mention(person.clone()).to_text(),
        None => player(tournament, seed),
    }
}

pub fn players(tournament: &Tournament, seeds: &[Seed]) -> Text {
    list(seeds.iter().map(|&it| player(tournament, it)), MOST_NAMES)
}

pub fn mentions(people: impl IntoIterator<Item = Text>) -> Text {
    list(people, MOST_MENTIONS)
}

/// The first names, and how many more there are.
pub fn list(names: impl IntoIterator<Item = Text>, most: usize) -> Text {
    let mut all = names.into_iter();
    let names = Text::join(all.by_ref().take(most), ", ");
    match all.count() {
        0 => names,
        more => text!("names-and-more", names, more),
    }
}

/// That the `winners` have won and how, or why nobody has.
pub fn result(tournament: &Tournament, winners: Text) -> Text {
    let verdict = &tournament.verdict;
    let never_began =
        tournament.schedule.stages() == 0 && tournament.entrants.len() < FEWEST_PLAYERS;
    let mut lines = vec![match (verdict.winners.len(), tournament.progress) {
        (1, _) => text!("tournament-won", winner = winners),
        (2.., _) => text!("tournament-shared", winners),
        (0, Progress::Finished) => text!("tournament-no-winner"),
        (0, _) if never_began => text!("tournament-too-few", limit = FEWEST_PLAYERS),
        (0, _) => text!("tournament-cancelled"),
    }];
    lines.extend(verdict.tie_break.map(tie_break));
    lines.extend(why_so_soon(tournament));
    Text::lines(lines)
}

fn why_so_soon(tournament: &Tournament) -> Option<Text> {
    let (verdict, round) = (&tournament.verdict, tournament.schedule.rounds_paired());
    match tournament.schedule.format {
        _ if verdict.winners.is_empty() => None,
        _ if verdict.is_early => Some(text!("finished-early")),
        Format::Swiss(swiss) if round < swiss.rounds => Some(text!("out-of-pairings", round)),
        _ => None,
    }
}

pub fn tie_break(tie_break: TieBreak) -> Text {
    match tie_break {
        TieBreak::HeadToHead => text!("tie-head-to-head"),
        TieBreak::Buchholz => text!("tie-buchholz"),
        TieBreak::SonnebornBerger => text!("tie-sonneborn-berger"),
        TieBreak::Seeding => text!("tie-seeding"),
    }
}

//! What a tournament posts in its channel, apart from its standings.

use super::messages::{return_button, standings_button, takes_returns, ways_in};
use super::wording::{self, mention, mentions};
use super::{WITHDRAW, invitation, on};
use crate::chat::message::Message;
use crate::store::tournaments::{Bulletin, Entrant, Progress, Tournament};
use crate::tournament::{Format, Seed};
use crate::words::{Content, Text, ToText};

/// `None` if events have overtaken it.
pub fn announce(tournament: &Tournament, bulletin: Bulletin) -> Option<Message> {
    let message = match (tournament.progress, bulletin) {
        (Progress::Open, Bulletin::NewPlan { .. }) => new_plan(tournament),
        (Progress::Running, Bulletin::Break { before_round }) => rest(tournament, before_round),
        (Progress::Running, Bulletin::Bye { player, round }) => bye(tournament, player, round),
        (Progress::Running, Bulletin::LeftOut { player, .. }) => left_out(tournament, player),
        _ => None,
    };
    Some(message?.headed(wording::name(tournament)))
}

pub fn announce_end(tournament: &Tournament) -> Message {
    let winners = tournament.verdict.winners.iter();
    let winners = mentions(winners.map(|&seed| mention(tournament, seed)));
    let has_table = !tournament.schedule.pairings.is_empty();
    Message::new(wording::result(tournament, winners))
        .headed(wording::name(tournament))
        .with_buttons(has_table.then(|| standings_button(tournament)))
}

fn new_plan(tournament: &Tournament) -> Option<Message> {
    let ping = |entrant: &Entrant| Content::Mention(entrant.person.clone()).to_text();
    let lines = [
        Text::sentences([text!("plan-changed"), invitation::start(tournament)]),
        invitation::forecast(tournament),
        mentions(tournament.entrants.iter().map(ping)),
    ];
    let leave = on(&WITHDRAW, tournament).button(text!("button-leave"));
    let message = Message::new(Text::lines(lines)).with_buttons(ways_in(tournament));
    (!tournament.entrants.is_empty()).then(|| message.with_buttons([leave]))
}

/// Announces the break before a round. It pings the players, who may not be watching the channel.
fn rest(tournament: &Tournament, before_round: usize) -> Option<Message> {
    let schedule = &tournament.schedule;
    let (Format::Swiss(swiss), Some(when)) = (schedule.format, schedule.break_until) else {
        return None;
    };
    let (round, rounds) = (before_round + 1, schedule.rounds_due(swiss));
    let mut sentences = vec![text!("round-of-begins", round, rounds, when)];
    sentences.extend(invitation::first_move(tournament).filter(|_| before_round == 0));
    let players = schedule.available().into_iter();
    let players = mentions(players.map(|seed| mention(tournament, seed)));
    let message = Message::new(Text::lines([Text::sentences(sentences), players]))
        .with_buttons((before_round > 0).then(|| standings_button(tournament)))
        .with_buttons(ways_in(tournament));
    (before_round == schedule.rounds_paired()).then_some(message)
}

fn bye(tournament: &Tournament, seed: Seed, round: usize) -> Option<Message> {
    let (player, round) = (mention(tournament, seed), round + 1);
    let is_current = round == tournament.schedule.rounds_paired();
    is_current.then(|| Message::new(text!("has-bye", player, round)))
}

fn left_out(tournament: &Tournament, seed: Seed) -> Option<Message> {
    let words = text!("left-out", player = mention(tournament, seed));
    let can_return = tournament.schedule.away.contains(&seed) && takes_returns(tournament);
    can_return.then(|| Message::new(words).with_buttons([return_button(tournament).primary()]))
}

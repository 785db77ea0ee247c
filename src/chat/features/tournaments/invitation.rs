//! What someone needs to know before they join.

use super::director::FEWEST_PLAYERS;
use super::wording;
use crate::game::{FIRST_MOVE_MINUTES, Span};
use crate::store::tournaments::Tournament;
use crate::tournament::{Forecast, Format};
use crate::words::{Text, ToText};

/// With the longest names, so many still fit in the message.
const MOST_NAMES: usize = 16;
/// The field that is forecast until enough have joined.
const EXAMPLE_FIELD: usize = 8;

pub fn invitation(tournament: &Tournament) -> Text {
    let (entrants, count) = (&tournament.entrants, tournament.entrants.len());
    let names = wording::list(entrants.iter().map(|it| it.person.to_text()), MOST_NAMES);
    let entrants = match count {
        0 => text!("nobody-joined"),
        _ => text!("entrants", count, names),
    };
    let when = Text::lines([start(tournament), entrants]);
    Text::join([rules(tournament), forecast(tournament), when], "\n\n")
}

pub fn start(tournament: &Tournament) -> Text {
    match tournament.starts_at {
        Some(when) => text!("begins-at", when),
        None => text!("begins-by-organiser"),
    }
}

fn rules(tournament: &Tournament) -> Text {
    let mut sentences = match tournament.schedule.format {
        Format::Groups(groups) => vec![
            match groups.both_colours {
                true => text!("format-both-colours"),
                false => text!("format-once"),
            },
            match groups.by_rounds {
                true => text!("format-by-rounds"),
                false => text!("format-all-at-once"),
            },
        ],
        Format::Swiss(swiss) => {
            let mut sentences = vec![text!("format-swiss", rounds = swiss.rounds)];
            let round = swiss.rounds_open();
            sentences.extend((swiss.rounds > 1).then(|| text!("open-until", round)));
            sentences
        }
    };
    sentences.extend(first_move(tournament));
    Text::sentences(sentences)
}

pub fn first_move(tournament: &Tournament) -> Option<Text> {
    let limit = text!("first-move-limit", minutes = FIRST_MOVE_MINUTES);
    tournament.terms.limits_first_move.then_some(limit)
}

/// How many games there will be, and how long that will take.
pub fn forecast(tournament: &Tournament) -> Text {
    let players = match tournament.entrants.len() {
        ..FEWEST_PLAYERS => EXAMPLE_FIELD,
        players => players,
    };
    let (format, clock) = (tournament.schedule.format, tournament.terms.clock);
    let forecast = Forecast::new(format, clock, tournament.game_length, players);
    let games = forecast.games;
    let mut sentences = vec![match forecast.is_uneven {
        true => text!("games-at-most", players, games),
        false => text!("games-each", players, games),
    }];
    sentences.extend((forecast.finalists_games).map(|games| text!("finalists-games", games)));
    sentences.push(length(forecast.length));
    sentences.extend((forecast.shorter).map(|rounds| text!("suggest-rounds", rounds)));
    Text::sentences(sentences)
}

/// No more exact than a guess deserves.
fn length(length: Span) -> Text {
    let in_units_of = |unit: Span| (length.0 as f64 / unit.0 as f64).round().max(1.0);
    if length < Span::minutes(85) {
        text!(
            "takes-minutes",
            count = 10.0 * in_units_of(Span::minutes(10))
        )
    } else if length < Span::hours(4) {
        text!("takes-hours", count = in_units_of(Span::minutes(30)) / 2.0)
    } else if length < Span::days(2) {
        text!("takes-hours", count = in_units_of(Span::hours(1)))
    } else if length < Span::days(21) {
        text!("takes-days", count = in_units_of(Span::days(1)))
    } else if length < Span::days(90) {
        text!("takes-weeks", count = in_units_of(Span::days(7)))
    } else {
        text!("takes-months", count = in_units_of(Span::days(30)))
    }
}

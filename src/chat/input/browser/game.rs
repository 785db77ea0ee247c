//! A game as one visitor sees it: its players and clocks, what it asks of them, and its buttons.

use super::{Version, Visitor, versions};
use crate::board::{Colour, Variant};
use crate::chat::announce::card::result;
use crate::chat::announce::news::headline;
use crate::chat::command::{Exhibit, GAME, Subject};
use crate::chat::features::{
    advice, analysis, answers, challenges, endings, offers, play, ratings, records, review,
    rivalry, rules, views,
};
use crate::chat::message::refusal::Result;
use crate::chat::message::{Button, Message};
use crate::chat::play::line::MOVE;
use crate::chat::widgets::describe::{after, caption, game_on, names, near_misses};
use crate::game::{Action, Event, Offer, Seat, Sequence, Span, Stage, TimeControl};
use crate::ids::{GameId, Server};
use crate::render::{Diagram, View};
use crate::store::{Phase, StoredGame, games};
use crate::words::{Text, ToText};

pub struct GameView {
    pub stored: StoredGame,
    pub version: Option<Version>,
    /// `None` for a spectator, and for two people at one screen.
    own_seat: Option<Seat>,
    is_watched: bool,
    /// Whether Discord is out of reach, so that no time is charged.
    is_cut_off: bool,
    rematch: Option<StoredGame>,
    score: Option<Text>,
}

pub struct Player {
    pub name: Text,
    pub colour: Colour,
    pub is_you: bool,
    pub is_to_play: bool,
    pub time_left: Option<Span>,
    pub is_clock_running: bool,
}

impl Visitor<'_> {
    pub(super) async fn see(&self, id: GameId) -> Result<GameView> {
        let club = self.club;
        let server = self.reach(id).await?.seating.place.server;
        club.downtime.settle(server).await?;
        // The version comes first, so that a change while the game loads is not missed.
        let version = versions(club, &[id])
            .await?
            .pop()
            .map(|(_, version)| version);
        let stored = club.games.reload(id).await?;
        let own_seat = match &self.invitation {
            Some(invitation) => stored.seating.seat_of(invitation.link.person),
            None => stored.seating.engine().map(|_| Seat::Challenger),
        };
        let is_watched = self.has_a_link() && own_seat.is_none();
        let mut rematch = None;
        if stored.game.ending().is_some()
            && !is_watched
            && let Some(next) = games::rematch_of(&club.store, id).await?
            && next.phase != Phase::Unplayed
        {
            rematch = club.games.load_unless_damaged(next).await?;
        }
        let is_cut_off = server != Server::Local
            && (club.downtime.is_cut_off(server)
                || club.downtime.check_accounted(server).await.is_err());
        Ok(GameView {
            score: rivalry::between_players(&club.store, &stored).await,
            stored,
            version,
            own_seat,
            is_watched,
            is_cut_off,
            rematch,
        })
    }
}

impl GameView {
    pub fn players(&self) -> Vec<Player> {
        let (stored, game) = (&self.stored, &self.stored.game);
        let player = |colour| {
            let seat = game.seat_of(colour)?;
            let is_to_play = game.to_play() == Some(seat);
            let is_stopped = game.is_paused() || stored.is_held() || self.is_cut_off;
            Some(Player {
                name: stored.seating.seats[seat].to_text(),
                colour,
                is_you: self.own_seat == Some(seat),
                is_to_play,
                time_left: stored
                    .time_left(seat)
                    .filter(|_| game.terms().clock != TimeControl::NoClock),
                is_clock_running: is_to_play && !is_stopped,
            })
        };
        Colour::ALL.into_iter().filter_map(player).collect()
    }

    /// The rematch, once it has begun.
    pub fn sequel(&self) -> Option<GameId> {
        self.rematch
            .as_ref()
            .filter(|it| it.game.has_started())
            .map(|it| it.id)
    }

    /// The seat that a press of a button is for.
    fn acting_seat(&self) -> Option<Seat> {
        (self.own_seat.or(self.stored.game.to_play())).filter(|_| !self.is_watched)
    }

    fn allows(&self, action: Action) -> bool {
        (self.acting_seat()).is_some_and(|seat| self.stored.game.decide(seat, action).is_ok())
    }

    /// What waits for an answer, with only the visitor's own buttons.
    pub fn question(&self) -> Option<Message> {
        let (stored, game) = (&self.stored, &self.stored.game);
        let names = names(&stored.seating, &[]);
        let answering = |words, asked: &StoredGame, is_own: bool| {
            let mut buttons = answers::buttons(asked, true);
            let withdraw = buttons.split_off(2);
            let own = if is_own { withdraw } else { buttons };
            Some(Message::new(words).with_buttons(own.into_iter().filter(|_| !self.is_watched)))
        };
        if let Some(open) = game.offer() {
            return answering(
                offers::question(game, &names)?,
                stored,
                self.own_seat == Some(open.by),
            );
        }
        let challenge = [Some(stored), self.rematch.as_ref()].into_iter().flatten();
        if let Some(asked) = challenge
            .into_iter()
            .find(|it| it.game.stage() == Stage::Challenge)
        {
            let player = &asked.seating.seats.challenger;
            let is_own = self
                .own_seat
                .is_some_and(|seat| stored.seating.seats[seat].user() == player.user());
            return answering(text!("page-rematch-offered", player), asked, is_own);
        }
        if game.is_paused() {
            let resume = offers::RESUME
                .on(stored)
                .button(text!("button-resume"))
                .primary();
            return Some(
                Message::new(text!("page-paused"))
                    .with_buttons((!self.is_watched).then_some(resume)),
            );
        }
        (self.is_cut_off && game.stage() == Stage::Playing)
            .then(|| Message::new(text!("page-cut-off")))
    }

    /// The last thing that happened, but for reminders and hints.
    pub fn news(&self) -> Vec<Text> {
        let (stored, game) = (&self.stored, &self.stored.game);
        let names = names(&stored.seating, &[]);
        if let Some(ending) = game.ending() {
            return [result(stored, ending, &names)]
                .into_iter()
                .chain(ratings::changes(stored, &names))
                .chain(self.score.clone())
                .collect();
        }
        let is_news =
            |it: &Event| !matches!(it, Event::Reminded | Event::Recalled | Event::Hinted { .. });
        let last = game
            .history()
            .iter()
            .rposition(|entry| is_news(&entry.event));
        let mut lines =
            Vec::from_iter(last.and_then(|it| headline(stored, Sequence(it + 1), &names)));
        if let (Event::Hinted { seat }, None) = (game.last_event(), stored.seating.engine()) {
            lines.push(text!("looked-at-hint", player = names[*seat]));
        }
        lines
    }

    /// The game after `at` moves, and the buttons that have places of their own.
    pub(super) fn exhibit(&self, at: Option<usize>) -> Result<(Exhibit, Vec<Option<Button>>)> {
        let (stored, game) = (&self.stored, &self.stored.game);
        let (id, length) = (stored.id, game.position().moves().len());
        // An undo may have taken back the move that was on show.
        let at = at.unwrap_or(length).min(length);
        let (position, title) = (
            after(game.position(), Some(at))?,
            text!("page-game", id, game = game_on(game)),
        );
        let mut exhibit = Exhibit::new(Subject::Game(id), title, game.position().clone());
        let is_own_turn = (self.acting_seat()).is_some_and(|seat| game.check_turn(seat).is_ok());
        if at < length {
            exhibit.diagram = Diagram::new().titled(text!("page-move-of", at, length));
            exhibit.at = at;
        } else {
            (exhibit.caption, exhibit.words) = (caption(stored), self.news());
            exhibit.cell_form = is_own_turn.then(|| play::PLAY.on(stored).form_id());
            if is_own_turn && self.own_seat.is_some() {
                exhibit.diagram =
                    Diagram::new().titled(text!("page-your-move", colour = position.to_play()));
            }
            if game.stage() == Stage::Playing && length < 2 {
                exhibit.words.push(position.board().goal_text());
            }
        }
        exhibit.words.extend(near_misses(&position));

        let analyse = Some(analysis::open(stored, Some(at)).button(text!("button-analyse")));
        let mut main = match game.stage() {
            Stage::Playing => self.playing_buttons(at),
            Stage::Challenge => Vec::new(),
            Stage::Over(_) => self.closing_buttons(),
        };
        if game.can_swap() && is_own_turn && at == length {
            exhibit
                .words
                .insert(exhibit.words.len().min(1), text!("swap-tip"));
            // Before one's first move there is nothing to undo, so its place is free.
            main[1] = Some(play::SWAP.on(stored).button(text!("button-swap")));
        }
        main.insert(main.len().min(2), analyse);
        exhibit.buttons = self.further_buttons(at);
        Ok((exhibit, main))
    }

    fn playing_buttons(&self, at: usize) -> Vec<Option<Button>> {
        let stored = &self.stored;
        let hint = advice::HINT
            .on(stored)
            .with(&MOVE, at)
            .button(text!("button-hint"));
        let may_undo = match self.own_seat {
            Some(_) => self.allows(Action::Offer(Offer::Undo)),
            None => (stored.game.to_play()).is_some_and(|it| {
                stored
                    .game
                    .decide(it.other(), Action::Offer(Offer::Undo))
                    .is_ok()
            }),
        };
        vec![
            self.allows(Action::TakeHint).then_some(hint),
            may_undo.then(|| offers::UNDO.on(stored).button(text!("button-undo"))),
            Some(endings::RESIGN.on(stored).button(text!("button-resign"))),
        ]
    }

    fn closing_buttons(&self) -> Vec<Option<Button>> {
        let stored = &self.stored;
        let mut again = match (&self.rematch, self.sequel()) {
            (_, Some(id)) => {
                let open = views::BOARD.command().with(&GAME, id);
                vec![open.button(text!("button-rematch")).primary()]
            }
            (None, _) if stored.game.has_started() => challenges::rematch_buttons(stored),
            _ => Vec::new(),
        }
        .into_iter();
        vec![again.next(), review::button(stored), again.next()]
    }

    fn further_buttons(&self, at: usize) -> Vec<Button> {
        let (stored, position) = (&self.stored, self.stored.game.position().after(at));
        let mut buttons = vec![rules::button_for(
            position.board().id(),
            text!("button-rules"),
        )];
        if position.board().variant() != Variant::Hex {
            buttons.extend(views::other_views(stored, &position, Some(at), View::Flat));
        }
        let export = records::EXPORT.on(stored).button(text!("button-export"));
        buttons.extend(stored.game.has_started().then_some(export));
        buttons
    }
}

//! The leaderboard and players' profiles.

use super::{Club, Request, Response, Result};
use crate::board::Variant;
use crate::chat::Refusal;
use crate::chat::language::Invitee;
use crate::chat::say::standings::{LEADERBOARD, RECENT, leaderboard, profile};

impl Club {
    /// With no game named, the one that most people here play.
    pub(super) async fn leaderboard(
        &self,
        request: &Request,
        variant: Option<Variant>,
        page: usize,
    ) -> Result<Response> {
        let mut best = (variant.unwrap_or(Variant::ProjectiveHex), Vec::new());
        for variant in Variant::ALL
            .into_iter()
            .filter(|&each| variant.is_none_or(|named| named == each))
        {
            let standings = self
                .store
                .leaderboard(request.place.server, variant, LEADERBOARD)
                .await?;
            if standings.len() > best.1.len() {
                best = (variant, standings);
            }
        }
        Ok(Response::Page(leaderboard(best.0, &best.1, page)))
    }

    pub(super) async fn profile(
        &self,
        request: &Request,
        player: Option<Invitee>,
    ) -> Result<Response> {
        let player = match player {
            None => request.person.id,
            Some(Invitee::Person(person)) => person.id,
            Some(Invitee::Crosscap | Invitee::OtherBot) => {
                return Err(Refusal::BotsHaveNoProfile.into());
            }
        };
        let server = request.place.server;
        let mut recent = self.store.recent_games(player, server, 10 * RECENT).await?;
        // Only the games that the asker could open.
        recent.retain(|game| {
            game.table.is_at(request.place) || game.table.seat_of(request.person.id).is_some()
        });
        let (standings, tallies) = (
            self.store.standings(player, server).await?,
            self.store.tallies(player, server).await?,
        );
        Ok(Response::Private(profile(
            player, &standings, &tallies, &recent,
        )))
    }
}

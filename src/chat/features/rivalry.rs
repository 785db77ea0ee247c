//! The score between two people.

use std::cmp::Ordering;

use super::prelude::*;
use crate::game::{BySeat, Seat, Stage};
use crate::ids::Person;
use crate::store::Store;
use crate::store::rivalry::{self, Pair};

/// The line under a challenge or a result, once either of its players has beaten the other.
pub async fn between_players(store: &Store, stored: &StoredGame) -> Option<Text> {
    let pair = stored
        .seating
        .pair()
        .filter(|_| match stored.game.stage() {
            Stage::Challenge => true,
            Stage::Playing => false,
            Stage::Over(ending) => ending.is_result(),
        })?;
    let wins = rivalry::score(store, pair).await.ok()?;
    let leader = Seat::ALL.into_iter().max_by_key(|&seat| wins[seat])?;
    let (player, won, lost) = (
        &stored.seating.seats[leader],
        wins[leader],
        wins[leader.other()],
    );
    (won > 0).then(|| match won == lost {
        true => text!("score-level", won),
        false => text!("score-leader", player, won, lost),
    })
}

/// The line in the profile of `other`.
pub async fn with_asker(cx: Context<'_>, other: &Person) -> Result<Option<Text>> {
    let players = BySeat {
        challenger: cx.request.person.id,
        opponent: other.id,
    };
    let wins = rivalry::score(
        &cx.store,
        Pair {
            players,
            place: cx.request.place,
        },
    )
    .await?;
    let (won, lost) = (wins.challenger, wins.opponent);
    Ok((won + lost > 0).then(|| match won.cmp(&lost) {
        Ordering::Greater => text!("score-you-lead", won, lost),
        Ordering::Less => text!("score-you-trail", won, lost),
        Ordering::Equal => text!("score-level", won),
    }))
}

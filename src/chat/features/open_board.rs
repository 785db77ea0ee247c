//! The private link that opens a game in a browser, where the operator serves the page.

use super::prelude::*;
use crate::chat::message::refusal::Failure;
use crate::chat::services::club::Club;
use crate::game::Span;
use crate::store::links::{self, Link};
use crate::words::Content;

const LIFE: Span = Span::days(1);

pub static OPEN: Definition =
    Definition::new(Handler::OnGame(Purpose::Watch, &open), Cost::Seconds(2))
        .button("open", &[])
        .not_as_a_guest()
        .access(Access::Privately);

pub fn offer(club: &Club, stored: &StoredGame) -> Option<Button> {
    let is_offered = club.page_url.is_some() && stored.game.has_started()
        // A guest could not announce a move that is made on the page.
        && !stored.seating.place.server.is_guest();
    is_offered.then(|| OPEN.on(stored).button(text!("button-open-board")))
}

async fn open(cx: Context<'_>, stored: StoredGame) -> Result<Outcome> {
    let Some(page) = &cx.page_url else {
        refuse!("page-is-off");
    };
    let (game, person, expiry) = (stored.id, cx.request.person.id, cx.now() + LIFE);
    let mut secret = [0; 16];
    getrandom::fill(&mut secret).map_err(|error| Failure::Fault(anyhow::anyhow!(error)))?;
    let key = format!("{:032x}", u128::from_le_bytes(secret));
    links::add(&cx.store, &key, Link { game, person }, cx.now(), expiry).await?;
    // A browser sends what follows the # to nobody, so no proxy or referrer gets it.
    let link = Content::Link(format!(
        "{page}#key={key}&lang={}",
        cx.request.language.tag()
    ));
    let words = match stored.seating.seat_of(person) {
        Some(_) => text!("players-link", link, game, expiry),
        None => text!("spectators-link", link, game, expiry),
    };
    Ok(Message::new(words).into())
}

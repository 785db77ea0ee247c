//! Which language an answer is in.

use crate::chat::command::Audience;
use crate::chat::message::request::{Request, Via};
use crate::chat::services::club::Club;
use crate::store::{games, settings};
use crate::words::Language;

/// A written message tells no language. This gives that of its writer's last interaction, or else
/// of their game in that channel, or else of the server.
pub async fn of_writer(club: &Club, request: &Request) -> Language {
    let (user, place) = (request.person.id, request.place);
    if let Some(language) = club.languages.get(&user) {
        return language;
    }
    // If the store is failing, the command will say so.
    let own = games::active_games_at(&club.store, user, place).await;
    match own.unwrap_or_default().pop() {
        Some(game) => game.seating.language,
        None => of_server(club, request).await.unwrap_or_default(),
    }
}

/// The asker's own, unless the whole channel reads the answer and its server has chosen one.
pub(super) async fn of_answer(club: &Club, request: &Request, audience: Audience) -> Language {
    if request.via == Via::Interaction {
        club.languages.insert(request.person.id, request.language);
    }
    match audience {
        Audience::Channel => of_server(club, request).await.unwrap_or(request.language),
        Audience::Asker | Audience::Page => request.language,
    }
}

async fn of_server(club: &Club, request: &Request) -> Option<Language> {
    settings::language(&club.store, request.place.server)
        .await
        .ok()?
}

//! The ceiling: a serenity bot that answers every move with the same picture.

use crosscap::board::Board;
use crosscap::render::{self, Caption};
use crosscap::rules::{Move, Position};
use serde_json::json;
use serenity::all::{
    ClientBuilder, Context, CreateAttachment, EventHandler, GatewayIntents, HttpBuilder,
    Interaction,
};

use crate::script::random_game;

struct Parrot {
    picture: Vec<u8>,
}

#[serenity::async_trait]
impl EventHandler for Parrot {
    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        let answer = json!({ "type": 4, "data": {
            "content": "Somebody played **a1**.",
            "allowed_mentions": { "parse": [] },
            "attachments": [{ "id": 0, "filename": "board.png" }],
        }});
        let files = vec![CreateAttachment::bytes(self.picture.clone(), "board.png")];
        let (id, token) = (interaction.id(), interaction.token());
        let sent = context
            .http
            .create_interaction_response(id, token, &answer, files);
        sent.await.unwrap();
    }
}

fn picture() -> Vec<u8> {
    let board = Board::builtin("projex").unwrap();
    let mut position = Position::new(board.clone());
    for cell in &random_game("projex", &mut fastrand::Rng::with_seed(1))[..40] {
        position.play(Move::parse(&board, cell).unwrap()).unwrap();
    }
    render::png(&position, &Caption::default())
}

pub async fn serve() {
    let variable = |name| std::env::var(name).unwrap();
    let http = HttpBuilder::new(variable("DISCORD_TOKEN"))
        .proxy(variable("DISCORD_API_URL"))
        .ratelimiter_disabled(true);
    // Crosscap's own intents, so that both hear their own messages.
    let intents = GatewayIntents::GUILDS | GatewayIntents::GUILD_MESSAGES;
    let client = ClientBuilder::new_with_http(http.build(), intents);
    let mut client = (client.event_handler(Parrot { picture: picture() }).await).unwrap();
    assert!(client.ws_url.lock().await.starts_with("ws://127.0.0.1:"));
    client.start().await.unwrap();
}

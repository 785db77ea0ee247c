//! The websocket side of the gateway.

use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc;
use tokio_tungstenite::tungstenite::handshake::server::Request;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::{self, Message};

use super::payloads::text;
use super::sessions::{Link, Outgoing};
use super::world::{TOKEN, World};
use super::{Discord, GatewayFault};

const USUAL_HEARTBEAT: Duration = Duration::from_millis(41_250);

const HEARTBEAT: u64 = 1;
const IDENTIFY: u64 = 2;
const RESUME: u64 = 6;
const INVALID_SESSION: u64 = 9;
const HELLO: u64 = 10;
const HEARTBEAT_ACK: u64 = 11;

pub(super) async fn serve(listener: TcpListener, discord: Discord) {
    while let Ok((stream, _)) = listener.accept().await {
        let mut world = discord.world();
        world.dials.push(Instant::now());
        let stalls = world.gateway_fault == Some(GatewayFault::StallUpgrade);
        tokio::spawn(converse(stream, discord.clone(), stalls));
    }
}

async fn converse(stream: TcpStream, discord: Discord, stalls: bool) -> anyhow::Result<()> {
    if stalls {
        std::future::pending::<()>().await;
    }
    stream.set_nodelay(true)?;
    let mut path = String::new();
    let note_path = |request: &Request, response| {
        path = request.uri().path().to_owned();
        Ok(response)
    };
    let mut socket = tokio_tungstenite::accept_hdr_async(stream, note_path).await?;
    let interval = discord.world().heartbeat.unwrap_or(USUAL_HEARTBEAT);
    let (link, mut outbox) = mpsc::unbounded_channel();
    let hello = json!({ "heartbeat_interval": interval.as_millis() as u64 });
    link.send(frame(HELLO, hello))?;
    loop {
        tokio::select! {
            Some(outgoing) = outbox.recv() => match outgoing {
                Outgoing::Text(text) => socket.send(Message::Text(text)).await?,
                Outgoing::Close(code) => {
                    let (code, reason) = (code.into(), "".into());
                    socket.close(Some(CloseFrame { code, reason })).await?;
                    // Leaving unread bytes behind would reset the connection and lose the code.
                    while socket.next().await.transpose()?.is_some() {}
                    return Ok(());
                }
                Outgoing::Drop => return Ok(()),
            },
            incoming = socket.next() => {
                let incoming = incoming.ok_or(tungstenite::Error::ConnectionClosed)??;
                if let Message::Close(Some(frame)) = incoming {
                    discord.world().closes.push(frame.code.into());
                } else if let Message::Text(text) = incoming {
                    let reply = discord.world().hear(&serde_json::from_str(&text)?, &link, &path);
                    reply.map(|reply| link.send(reply)).transpose()?;
                }
            }
        }
    }
}

fn frame(op: u64, data: Value) -> Outgoing {
    Outgoing::Text(json!({ "op": op, "d": data }).to_string())
}

impl World {
    fn hear(&mut self, heard: &Value, link: &Link, path: &str) -> Option<Outgoing> {
        let data = &heard["d"];
        let refusal = match self.gateway_fault {
            Some(GatewayFault::CloseWith(code)) => Some(code),
            _ => (text(&data["token"]).trim_start_matches("Bot ") != TOKEN).then_some(4004),
        };
        let refusal = refusal.map(Outgoing::Close);
        match heard["op"].as_u64()? {
            HEARTBEAT if self.gateway_fault != Some(GatewayFault::IgnoreHeartbeats) => {
                Some(frame(HEARTBEAT_ACK, Value::Null))
            }
            IDENTIFY => {
                let identify = self.note_identify(data);
                if identify.shard >= identify.shard_count {
                    return Some(Outgoing::Close(4010));
                }
                if refusal.is_none() {
                    self.begin_session(identify, link.clone());
                }
                refusal
            }
            RESUME => refusal.or_else(|| {
                let resumed = self.resume_session(data, link.clone(), path);
                (!resumed).then(|| frame(INVALID_SESSION, json!(false)))
            }),
            _ => None,
        }
    }
}

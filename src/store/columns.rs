//! How domain types are kept in columns. Both databases get `BIGINT`, `TEXT` and
//! `DOUBLE PRECISION`, and no other type.

use crate::board::Variant;
use crate::engine::Level;
use crate::game::{Plans, Seat, Sequence, Span, Time, TimeControl};
use crate::ids::{
    Cause, ChannelId, GameId, GuildId, LineId, MessageId, Scope, Server, Shard, TournamentId,
    UserId,
};
use crate::rules::WinType;
use crate::words::Language;

/// Implements sqlx's traits: by a conversion each way, as a wrapped `i64`, as JSON, or for an
/// enum with `ALL` by the names that `id` gives.
macro_rules! stored {
    (numbers: $($type:ident),*) => {$(
        stored!($type as i64, |value| value.0, |number| Some($type(number)));
    )*};
    (json: $($type:ty),*) => {$(
        stored!($type as String, |value| serde_json::to_string(value).unwrap_or_default(), |json| {
            serde_json::from_str(&json).ok()
        });
    )*};
    (names: $($type:ty),*) => {$(
        stored!($type as String, |value| value.id().to_owned(), |name| {
            <$type>::ALL.into_iter().find(|value| value.id() == name)
        });
    )*};
    ($type:ty as $plain:ty, $write:expr, $read:expr) => {
        impl sqlx::Type<sqlx::Any> for $type {
            fn type_info() -> sqlx::any::AnyTypeInfo {
                <$plain as sqlx::Type<sqlx::Any>>::type_info()
            }

            fn compatible(other: &sqlx::any::AnyTypeInfo) -> bool {
                <$plain as sqlx::Type<sqlx::Any>>::compatible(other)
            }
        }

        impl sqlx::Encode<'_, sqlx::Any> for $type {
            fn encode_by_ref(
                &self,
                buffer: &mut <sqlx::Any as sqlx::Database>::ArgumentBuffer,
            ) -> std::result::Result<sqlx::encode::IsNull, sqlx::error::BoxDynError> {
                let write: fn(&Self) -> $plain = $write;
                sqlx::Encode::<sqlx::Any>::encode(write(self), buffer)
            }
        }

        impl sqlx::Decode<'_, sqlx::Any> for $type {
            fn decode(
                value: <sqlx::Any as sqlx::Database>::ValueRef<'_>,
            ) -> std::result::Result<Self, sqlx::error::BoxDynError> {
                let read: fn($plain) -> Option<Self> = $read;
                let value = read(sqlx::Decode::<sqlx::Any>::decode(value)?);
                Ok(value.ok_or("it holds a value of no known kind")?)
            }
        }
    };
}
pub(super) use stored;

/// A `bool`, as 0 or 1.
#[derive(Clone, Copy)]
pub struct Flag(pub bool);

/// A `usize`, for which sqlx has no column.
#[derive(Clone, Copy)]
pub struct Count(pub usize);

stored!(numbers: UserId, LineId, MessageId, ChannelId, GameId, TournamentId, Cause, Time, Span);
stored!(names: Seat, Level, Variant, WinType);
stored!(json: TimeControl);
// A language may have been taken out of the catalogue since it was stored.
stored!(
    Language as String,
    |language| language.tag().to_owned(),
    |tag| { Some(Language::nearest(&tag).unwrap_or_default()) }
);
stored!(
    Plans as String,
    |plans| match *plans == Plans::default() {
        true => String::new(),
        false => serde_json::to_string(plans).unwrap_or_default(),
    },
    |json| match json.is_empty() {
        true => Some(Plans::default()),
        false => serde_json::from_str(&json).ok(),
    }
);
stored!(Flag as i64, |flag| flag.0.into(), |n| Some(Flag(n != 0)));
stored!(Count as i64, |count| count.0 as i64, |n| {
    n.try_into().ok().map(Count)
});
stored!(Sequence as i64, |sequence| sequence.0 as i64, |n| {
    n.try_into().ok().map(Sequence)
});
stored!(
    Server as i64,
    |server| match server {
        Server::Guild(guild) => guild.0,
        Server::DirectMessages => 0,
        Server::Local => -1,
        Server::Guest(None) => -2,
        Server::Guest(Some(guild)) => -guild.0,
    },
    |number| Some(match number {
        1.. => Server::Guild(GuildId(number)),
        0 => Server::DirectMessages,
        -1 => Server::Local,
        -2 => Server::Guest(None),
        ..-2 => Server::Guest(Some(GuildId(number.checked_neg()?))),
    })
);

/// Discord's sharding key, `server >> 22`, in SQL.
pub const SHARD_KEY: &str = "(ABS(server) / 4194304)";

/// An SQL condition on the column `server`.
pub fn in_scope(scope: &Scope) -> String {
    let Scope::Shards(shards) = scope else {
        return "server = -1".to_owned();
    };
    let any_shard: String = shards
        .iter()
        .map(|Shard { id, total }| format!(" OR {SHARD_KEY} % {total} = {id}"))
        .collect();
    // `+ 0` keeps SQLite off the index of servers, in which this would match every game.
    format!("server + 0 <> -1 AND (1 = 0{any_shard})")
}

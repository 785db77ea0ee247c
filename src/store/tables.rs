//! Every table, and whose data it holds. Copying and erasure both work from this list.

use Link::{Column, Parent, Seats, Unlinked};

pub struct Listed {
    pub name: &'static str,
    pub player: Link,
    pub server: Link,
}

/// How a table's rows are tied to a player, or to a server.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Link {
    /// This column holds the id, and erasure deletes those rows.
    Column(&'static str),
    /// They are deleted with the row that they refer to, and hold no id themselves.
    Parent,
    /// A game stays for the opponent, so erasure has its own steps for it.
    Seats,
    Unlinked,
}

/// Each table comes after those that it refers to.
pub const TABLES: &[Listed] = &[
    table("games", Seats, Column("server")),
    table("events", Parent, Parent),
    table("notices", Parent, Column("server")),
    table("posts", Parent, Parent),
    table("ratings", Column("player"), Column("server")),
    table("rating_changes", Parent, Parent),
    table("settings", Unlinked, Column("server")),
    table("game_channels", Unlinked, Column("server")),
    table("meshes", Unlinked, Unlinked),
    table("server_boards", Unlinked, Column("server")),
    table("reminders_off", Column("player"), Unlinked),
    table("confirming_players", Column("player"), Unlinked),
    table("analysis_lines", Column("player"), Column("server")),
    table("puzzle_attempts", Column("player"), Unlinked),
    table("puzzle_solvers", Column("player"), Unlinked),
    table("lessons", Column("player"), Unlinked),
    table("puzzle_ratings", Unlinked, Unlinked),
    table("daily_puzzles", Unlinked, Column("server")),
    table("departures", Unlinked, Column("server")),
    table("links", Column("player"), Parent),
    table("shards", Unlinked, Unlinked),
    table("tournaments", Unlinked, Column("server")),
    table("entrants", Column("player"), Parent),
    table("pairings", Unlinked, Parent),
];

const fn table(name: &'static str, player: Link, server: Link) -> Listed {
    Listed {
        name,
        player,
        server,
    }
}

/// The tables in which a column is the `link`, with that column, in an order fit for deleting.
pub fn linked_by_column(link: fn(&Listed) -> Link) -> Vec<(&'static str, &'static str)> {
    let with_column = |table: &Listed| match link(table) {
        Column(column) => Some((table.name, column)),
        Parent | Seats | Unlinked => None,
    };
    TABLES.iter().rev().filter_map(with_column).collect()
}

#[cfg(test)]
mod tests {
    use super::super::sql::sql;
    use super::super::{DatabaseUrl, Store};
    use super::*;

    #[tokio::test]
    async fn no_table_escapes_copying_or_erasure() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("a b%?.db");
        let store = Store::open(&DatabaseUrl::Sqlite(file.clone()))
            .await
            .unwrap();
        assert!(file.exists());
        let list = async |query: String| store.list::<String>(sql!(query)).await.unwrap();
        let own = "type = 'table' AND name NOT IN ('schema_versions', 'sqlite_sequence')";
        let found = list(format!(
            "SELECT name FROM sqlite_master WHERE {own} ORDER BY name"
        ))
        .await;
        let mut listed = Vec::from_iter(TABLES.iter().map(|table| table.name));
        listed.sort_unstable();
        assert_eq!(found, listed, "list each table in store/tables.rs");

        for (
            index,
            &Listed {
                name,
                player,
                server,
            },
        ) in TABLES.iter().enumerate()
        {
            let keys = format!("SELECT \"table\" FROM pragma_foreign_key_list('{name}')");
            for parent in list(keys.clone()).await {
                assert!(
                    TABLES[..=index].iter().any(|other| other.name == parent),
                    "{name} must come after {parent}"
                );
            }
            let cascades = !list(keys + " WHERE on_delete = 'CASCADE'").await.is_empty();
            let columns = list(format!("SELECT name FROM pragma_table_info('{name}')")).await;
            for (link, usual) in [(player, "player"), (server, "server")] {
                let has = |column: &str| columns.iter().any(|other| other == column);
                let is_right = match link {
                    Column(column) => has(column),
                    Parent => cascades && !has(usual),
                    Seats => name == "games",
                    Unlinked => !has(usual),
                };
                assert!(is_right, "{name} is not tied to a {usual} by {link:?}");
            }
        }
    }
}

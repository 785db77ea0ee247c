//! The manual says what the bot registers.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::club::Club;
use crate::database::Database;

/// Such as `/move cell [game]`, for a command or for each of its subcommands.
fn usages(path: &str, command: &Value) -> Vec<String> {
    let path = format!("{path}{}", command["name"].as_str().unwrap());
    let options = command["options"].as_array().unwrap();
    if options.first().is_some_and(|option| option["type"] == 1) {
        return options
            .iter()
            .flat_map(|subcommand| usages(&format!("{path} "), subcommand))
            .collect();
    }
    vec![options.iter().fold(path, |usage, option| {
        match (option["name"].as_str().unwrap(), option["required"] == true) {
            (name, true) => format!("{usage} {name}"),
            (name, false) => format!("{usage} [{name}]"),
        }
    })]
}

#[tokio::test]
async fn the_help_fits_on_a_phones_screen() {
    // What is left of 390 by 844 points beside the avatar, the bars and the buttons.
    const COLUMNS: usize = 38;
    const ROWS: usize = 26;
    let club = Club::open(Database::sqlite()).await;
    let help = club.alice.slash("help", []).await.content;
    let shown = help.replace(['*', '`'], "");
    let rows = |line: &str| line.chars().count().div_ceil(COLUMNS).max(1);
    assert!(shown.lines().map(rows).sum::<usize>() <= ROWS, "{shown}");
}

#[tokio::test]
async fn the_manual_and_the_help_list_exactly_the_registered_commands() {
    let club = Club::open(Database::sqlite()).await;
    let registered: BTreeSet<String> = club
        .discord
        .commands()
        .iter()
        .flat_map(|command| usages("/", command))
        .collect();
    let rows = include_str!("../../docs/commands.md")
        .lines()
        .filter(|line| line.starts_with("| `/"));
    let documented: BTreeSet<String> = rows
        .map(|row| row.split('`').nth(1).unwrap().to_owned())
        .collect();
    assert_eq!(documented, registered);

    club.alice
        .slash("help", [("topic", "challenge")])
        .await
        .assert_says("from 1 to 12");
    club.alice
        .say("@Crosscap boards")
        .await
        .assert_says("`portal`");
    let list = club
        .alice
        .click(&club.alice.slash("help", []).await, "All commands")
        .await;
    let mut pages = vec![list.clone()];
    for group in list.labels().iter().filter(|label| label.starts_with('/')) {
        pages.push(club.alice.click(&list, group).await);
    }
    let listed: Vec<&str> = (pages.iter().flat_map(|page| page.content.lines()))
        .filter_map(|line| line.strip_prefix('`')?.split('`').next())
        .collect();
    assert_eq!(listed.len(), registered.len());
    assert!(
        listed
            .iter()
            .all(|name| registered.iter().any(|usage| usage.starts_with(name)))
    );
    assert!(
        pages.iter().all(|page| !page.content.ends_with('…')),
        "each list must fit in a message"
    );
}

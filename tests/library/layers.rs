//! No import runs upward, between the crate's modules or between the folders of `chat`.

use std::fs;
use std::path::{Path, PathBuf};

/// Lowest first. Those in one row may not import each other.
const MODULES: [&str; 14] = [
    "ids plumbing",
    "words",
    "board",
    "rules",
    "record",
    "game",
    "tournament",
    "render engine",
    "puzzle",
    "course",
    "store",
    "chat gtp study train",
    "discord terminal web",
    "cli",
];

const CHAT: [&str; 10] = [
    "message", "services", "command", "widgets", "play", "features", "announce", "jobs", "outbox",
    "input",
];

/// The files under `path` that are not tests.
fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        _ if path.file_stem().is_some_and(|name| name == "tests") => Vec::new(),
        Ok(folder) => folder
            .flat_map(|entry| sources(&entry.unwrap().path()))
            .collect(),
        Err(_) => Vec::from_iter(
            path.extension()
                .filter(|it| *it == "rs")
                .map(|_| path.into()),
        ),
    }
}

/// The names that follow `prefix` in the code, also in braces.
fn imported<'a>(code: &'a str, prefix: &str) -> Vec<&'a str> {
    let name = |path: &'a str| {
        path.trim_start()
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .next()
    };
    let paths = code
        .match_indices(prefix)
        .filter(|&(at, _)| !code[..at].ends_with('$'));
    let names = paths.flat_map(
        |(at, _)| match code[at + prefix.len()..].strip_prefix('{') {
            Some(list) => list
                .split('}')
                .next()
                .unwrap()
                .split(',')
                .filter_map(name)
                .collect(),
            None => Vec::from_iter(name(&code[at + prefix.len()..])),
        },
    );
    names.filter(|name| !name.is_empty()).collect()
}

fn upward_imports(folder: &str, prefix: &str, rows: &[&str]) -> Vec<String> {
    let row = |name: &str| {
        rows.iter()
            .position(|row| row.split(' ').any(|it| it == name))
    };
    let mut found = Vec::new();
    for file in sources(folder.as_ref()) {
        let inside = file.strip_prefix(folder).unwrap().with_extension("");
        let own = inside.iter().next().unwrap().to_str().unwrap();
        if ["lib", "main", "mod"].contains(&own) {
            continue;
        }
        let own_row = row(own).unwrap_or_else(|| panic!("{own} has no layer"));
        let code = fs::read_to_string(&file).unwrap();
        let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let depth = inside.iter().count() - usize::from(inside.ends_with("mod"));
        let names =
            [prefix, &format!("use {}", "super::".repeat(depth))].map(|it| imported(code, it));
        let is_upward = |name: &&str| *name != own && row(name).is_none_or(|row| row >= own_row);
        let upward = names.concat().into_iter().filter(is_upward);
        found.extend(upward.map(|name| format!("{} imports {name}", file.display())));
    }
    found
}

#[test]
fn no_import_runs_upward() {
    assert_eq!(upward_imports("src", "crate::", &MODULES), [""; 0]);
    assert_eq!(upward_imports("src/chat", "crate::chat::", &CHAT), [""; 0]);
}

#[test]
fn the_check_finds_them_when_the_layers_are_turned_over() {
    let upside_down = Vec::from_iter(CHAT.into_iter().rev());
    assert!(upward_imports("src/chat", "crate::chat::", &upside_down).len() > 50);
}

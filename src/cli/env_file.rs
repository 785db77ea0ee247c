//! Reads `.env` as people really save it.
//!
//! dotenvy refuses unquoted spaces and Windows paths, and its errors quote the line, token and all.

use std::collections::BTreeMap;

use anyhow::bail;

use crate::plumbing::encoding::decode;

const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

/// The variables that the file sets, with their names in capitals. An empty value sets nothing.
pub fn parse(bytes: &[u8]) -> anyhow::Result<BTreeMap<String, String>> {
    let mut variables = BTreeMap::new();
    let text = decode(bytes).replace("\r\n", "\n");
    for (line, number) in text.split(['\n', '\r']).map(trim).zip(1..) {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let Some((name, value)) = line.split_once('=') else {
            bail!("line {number} is not of the form NAME=value");
        };
        let name = name
            .split_whitespace()
            .next_back()
            .unwrap_or_default()
            .to_uppercase();
        let Some(value) = unquote(trim(value)) else {
            bail!("line {number} opens a quotation mark and does not close it");
        };
        if !value.is_empty()
            && variables
                .insert(name.clone(), value.to_owned())
                .is_some_and(|old| old != value)
        {
            bail!("line {number} sets {name} again, to another value. Keep one of the two");
        }
    }
    Ok(variables)
}

/// Drops spaces, and the invisible characters that come with a paste.
pub fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'))
}

/// The value without its quotes or a comment after it.
fn unquote(value: &str) -> Option<&str> {
    match QUOTES
        .iter()
        .find_map(|&(open, close)| Some((value.strip_prefix(open)?, close)))
    {
        Some((rest, close)) => rest.split_once(close).map(|(inside, _)| trim(inside)),
        None if value.starts_with("# ") => Some(""),
        None => value.split(" #").next()?.split("\t#").next().map(trim),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_gives_the_same_variables() {
        let clean = "DISCORD_TOKEN=Bot a.b\nDATABASE_URL=sqlite://C:\\$data\\games.db\n";
        let expected = parse(clean.as_bytes()).unwrap();
        assert_eq!(expected["DISCORD_TOKEN"], "Bot a.b");
        assert_eq!(expected["DATABASE_URL"], "sqlite://C:\\$data\\games.db");
        let utf16: Vec<u8> = format!("\u{feff}{clean}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        assert_eq!(parse(&utf16).unwrap(), expected);
        for saved in [
            format!("\u{feff}{}", clean.replace('\n', "\r\n")),
            clean.replace('\n', "\r"),
            clean.replace('=', " = \"").replace('\n', "\"  \n\n"),
            clean.replace('=', "=“").replace('\n', "” # a note\n"),
            clean
                .replace("DISCORD_TOKEN", "  export discord_token")
                .replace('\n', " # a note\n"),
            format!("# comment\nDISCORD_TOKEN=\n{clean}{clean}"),
        ] {
            assert_eq!(parse(saved.as_bytes()).unwrap(), expected, "{saved:?}");
        }
    }

    #[test]
    fn a_bad_line_is_named_and_never_quoted() {
        for saved in ["\nsecret", "\nA=\"secret", "A=secret\nA=secret2"] {
            let error = parse(saved.as_bytes()).unwrap_err().to_string();
            assert!(
                error.contains("line 2") && !error.contains("secret"),
                "{error}"
            );
        }
    }

    #[test]
    fn a_path_in_latin_1_keeps_its_letters() {
        let variables = parse(b"DATABASE_URL=sqlite://donn\xe9es/games.db").unwrap();
        assert_eq!(variables["DATABASE_URL"], "sqlite://données/games.db");
    }
}

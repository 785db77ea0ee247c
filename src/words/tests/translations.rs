//! Holds each language to Discord's limits, and to the English.

use super::*;

/// Between them they take each plural form of each language.
const COUNTS: [f64; 9] = [0.0, 1.0, 1.5, 2.0, 5.0, 12.0, 21.0, 22.0, 1_000_000.0];
/// The most characters that Discord allows in a name.
const LONGEST_NAME: usize = 32;

/// The message with each count, and with the longest names, for all of its arguments.
fn renderings(id: &str, names: &Names, language: Language) -> Vec<Vec<Part>> {
    let (id, name) = (
        &*id.to_owned().leak(),
        Content::Name("W".repeat(LONGEST_NAME)).to_text(),
    );
    let values = COUNTS.iter().map(ToText::to_text).chain([name]);
    let render = |value: Text| {
        let arguments = names
            .iter()
            .map(|name| (&*name.clone().leak(), value.clone()));
        Text::message(id, arguments.collect()).parts(language)
    };
    values.map(render).collect()
}

fn limit(id: &str) -> usize {
    match id.split('-').next() {
        Some("button") => 80,
        Some("command" | "option" | "choice") => 100,
        _ if id.ends_with("-column") => 3,
        _ if id.ends_with("-form-label") => 45,
        _ => 2000,
    }
}

fn commands(parts: &[Part]) -> BTreeSet<&str> {
    let commands = parts.iter().filter_map(|part| match &part.content {
        Content::Command(command) => Some(command.as_str()),
        _ => None,
    });
    commands.collect()
}

/// A missing message is only listed, so that a change to the English never waits for the others.
#[test]
fn each_message_has_its_english_arguments_and_fits_in_each_language() {
    let (english, mut faults) = (messages(Language::ENGLISH), Vec::new());
    for language in Language::all() {
        let (own, tag) = (messages(language), language.tag());
        let missing = Vec::from_iter(english.keys().filter(|id| !own.contains_key(*id)));
        if !missing.is_empty() {
            println!("{tag} lacks {missing:?}");
        }
        for (id, names) in &own {
            let mut check = |holds: bool, fault| {
                faults.extend((!holds).then(|| format!("{tag} {id}: {fault}")))
            };
            check(
                english.get(id) == Some(names),
                "its arguments are not the English ones",
            );
            let originals = renderings(id, names, Language::ENGLISH);
            for (parts, original) in renderings(id, names, language).iter().zip(&originals) {
                let words = crate::words::parts::plain(parts);
                check(words.encode_utf16().count() <= limit(id), "it is too long");
                check(!words.contains(['{', '}', '*']), "it has a stray mark");
                check(
                    commands(parts) == commands(original),
                    "it names other commands",
                );
            }
            let raw = catalogue::format(language, id, &Default::default());
            let is_paired = |mark| raw.matches(mark).count().is_multiple_of(2);
            check(is_paired("**") && is_paired("`"), "a mark is not closed");
        }
    }
    faults.dedup();
    assert_eq!(faults, [""; 0]);
}

#[test]
fn a_language_that_we_lack_falls_back_to_its_nearest() {
    let nearest = |tag| Language::nearest(tag).map(Language::tag);
    assert_eq!(
        ["es-419", "pt_PT.UTF-8", "en-GB", "DE", "ko"].map(nearest),
        [Some("es"), Some("pt-BR"), Some("en"), Some("de"), None]
    );
}

#[test]
fn a_number_takes_the_plural_forms_of_its_language() {
    let russian = Language::nearest("ru").unwrap();
    let days = [1, 2, 5, 21].map(|count: u8| text!("days", count).words(russian));
    assert_eq!(days, ["1 день", "2 дня", "5 дней", "21 день"]);
}

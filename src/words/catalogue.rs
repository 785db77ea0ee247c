//! The Fluent files, compiled in.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::Language;

static BUNDLES: LazyLock<HashMap<Language, FluentBundle<FluentResource>>> =
    LazyLock::new(|| Language::all().map(|it| (it, bundle(it))).collect());

fn bundle(language: Language) -> FluentBundle<FluentResource> {
    const VALID: &str = "the bundled catalogue is valid";
    let mut bundle = FluentBundle::new_concurrent(vec![language.tag().parse().expect(VALID)]);
    // Only names can run from right to left, and each front end isolates those.
    bundle.set_use_isolating(false);
    for file in language.files() {
        let resource = FluentResource::try_new(file.to_owned()).expect(VALID);
        bundle.add_resource(resource).expect(VALID);
    }
    bundle
}

/// The words of a message, with their marks: in English if `language` lacks it. An unknown id
/// stands for itself.
pub(super) fn format(language: Language, id: &str, arguments: &FluentArgs) -> String {
    let words = [language, Language::ENGLISH].iter().find_map(|language| {
        let bundle = &BUNDLES[language];
        let pattern = bundle.get_message(id)?.value()?;
        Some(bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()))
    });
    words.unwrap_or(id.into()).into_owned()
}

pub(super) fn has(id: &str) -> bool {
    BUNDLES[&Language::ENGLISH].has_message(id)
}

/// The messages whose ids start with `prefix`, for a script that fills in each `{$blank}` itself.
pub fn patterns(language: Language, prefix: &str) -> impl Iterator<Item = (&'static str, String)> {
    let lines = Language::ENGLISH.files().flat_map(str::lines);
    let ids = lines.filter_map(move |line| line.strip_prefix(prefix)?.split(' ').next());
    ids.map(move |id| {
        (
            id,
            format(language, &format!("{prefix}{id}"), &FluentArgs::new()),
        )
    })
}

/// A message that has no arguments, for the functions of the public library that lend a string.
pub fn english(id: &str) -> &'static str {
    static MADE: LazyLock<Mutex<HashMap<String, &str>>> = LazyLock::new(Mutex::default);
    let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
    made.entry(id.to_owned())
        .or_insert_with(|| format(Language::ENGLISH, id, &FluentArgs::new()).leak())
}

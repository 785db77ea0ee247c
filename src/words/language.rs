//! The languages of the catalogue: one for each folder of `locales/`.

use include_dir::{Dir, include_dir};

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// It holds its folder's name, which is a language tag such as `pt-BR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language(&'static str);

impl Language {
    pub const ENGLISH: Self = Self("en");

    pub fn all() -> impl Iterator<Item = Self> {
        LOCALES
            .dirs()
            .filter_map(|dir| dir.path().to_str().map(Self))
    }

    /// The one with this tag, or else one of the same language in another region. It reads `es-419`,
    /// and a locale such as `pt_PT.UTF-8` too.
    pub fn nearest(tag: &str) -> Option<Self> {
        let tag = tag
            .split(['.', '@'])
            .next()?
            .replace('_', "-")
            .to_lowercase();
        let language = |tag: &str| tag.split('-').next().map(str::to_lowercase);
        let exact = Self::all().find(|it| it.0.eq_ignore_ascii_case(&tag));
        exact.or_else(|| Self::all().find(|it| language(it.0) == language(&tag)))
    }

    /// What it calls itself.
    pub fn name(self) -> String {
        text!("language-name").words(self)
    }

    pub fn tag(self) -> &'static str {
        self.0
    }

    /// The contents of its Fluent files.
    pub(super) fn files(self) -> impl Iterator<Item = &'static str> {
        let files = LOCALES.get_dir(self.0).into_iter().flat_map(Dir::files);
        files
            .filter(|file| file.path().extension().is_some_and(|it| it == "ftl"))
            .filter_map(|file| file.contents_utf8())
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}

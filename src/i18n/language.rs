//! The languages, and which of them the running task speaks.

/// Each tag is a folder in `locales/`, and each name is in its own language.
const LANGUAGES: [(&str, &str); 10] = [
    ("en", "English"),
    ("de", "Deutsch"),
    ("es", "Español"),
    ("fr", "Français"),
    ("pt", "Português"),
    ("ru", "Русский"),
    ("ja", "日本語"),
    ("ko", "한국어"),
    ("zh-Hans", "简体中文"),
    ("zh-Hant", "繁體中文"),
];
const MAX_ACCEPTED: usize = 32;

tokio::task_local! {
    static CURRENT: Language;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Language(pub(super) usize);

impl Language {
    pub const ENGLISH: Self = Self(0);
    pub const COUNT: usize = LANGUAGES.len();

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    pub fn current() -> Self {
        CURRENT.try_with(Self::clone).unwrap_or(Self::ENGLISH)
    }

    /// The language for a tag such as `pt-BR` or `zh_TW`.
    pub fn matching(tag: &str) -> Option<Self> {
        let tag = tag.trim().to_ascii_lowercase();
        let parts: Vec<_> = tag.split(['-', '_']).collect();
        let ours = match parts[..] {
            ["zh", "hant" | "tw" | "hk" | "mo", ..] => "zh-Hant",
            ["zh", ..] => "zh-Hans",
            _ => parts[0],
        };
        Self::all().find(|language| language.tag() == ours)
    }

    /// The best that an `Accept-Language` header allows, or English.
    pub fn preferred(accepted: &str) -> Self {
        let offers = accepted.split(',').take(MAX_ACCEPTED).filter_map(|item| {
            let (tag, weight) = item.split_once(';').unwrap_or((item, "q=1"));
            let weight: f32 = weight.trim().strip_prefix("q=")?.parse().ok()?;
            Some((Self::matching(tag)?, weight)).filter(|_| weight > 0.0)
        });
        let best = offers.reduce(|best, next| if next.1 > best.1 { next } else { best });
        best.map_or(Self::ENGLISH, |(language, _)| language)
    }

    pub fn tag(self) -> &'static str {
        LANGUAGES[self.0].0
    }

    pub fn name(self) -> &'static str {
        LANGUAGES[self.0].1
    }

    pub fn scope<F: Future>(self, work: F) -> impl Future<Output = F::Output> {
        CURRENT.scope(self, work)
    }

    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        CURRENT.sync_scope(self, work)
    }
}

/// Takes the present language along with work that is handed to another thread.
pub fn carry<T>(work: impl FnOnce() -> T) -> impl FnOnce() -> T {
    let language = Language::current();
    move || language.during(work)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_browsers_best_language_that_we_have_wins() {
        for (accepted, tag) in [
            ("pt-BR,pt;q=0.9,en;q=0.8", "pt"),
            ("nl, en;q=0.5, de;q=0.7", "de"),
            ("zh-TW", "zh-Hant"),
            ("zh-Hans-HK", "zh-Hans"),
            ("zh", "zh-Hans"),
            ("fr;q=0, ja;q=NaN, *", "en"),
            ("", "en"),
        ] {
            assert_eq!(Language::preferred(accepted).tag(), tag, "{accepted}");
        }
    }
}

//! A language's messages, which are read when someone first needs them.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Pattern;
use rust_embed::Embed;

use super::Language;

type Bundle = FluentBundle<FluentResource>;
pub type Arguments<'a> = [(&'a str, FluentValue<'a>)];

#[derive(Embed)]
#[folder = "locales/"]
struct Locales;

static BUNDLES: [OnceLock<Bundle>; Language::COUNT] = [const { OnceLock::new() }; Language::COUNT];

/// What a message can hold. A number also chooses between its plural forms.
pub trait Argument {
    fn value(&self) -> FluentValue<'_>;
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'_> {
        T::value(self)
    }
}

impl Argument for str {
    fn value(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl Argument for String {
    fn value(&self) -> FluentValue<'_> {
        self.as_str().into()
    }
}

macro_rules! number_arguments {
    ($($kind:ty)*) => {$(
        impl Argument for $kind {
            fn value(&self) -> FluentValue<'_> {
                (*self).into()
            }
        }
    )*};
}
number_arguments!(i32 i64 u32 u64 usize);

pub fn text(id: &str, arguments: &Arguments) -> String {
    let Some((bundle, pattern)) = find(Language::current(), id) else {
        debug_assert!(false, "there is no message {id}");
        return id.to_owned();
    };
    let arguments = FluentArgs::from_iter(arguments.iter().cloned());
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    text.into_owned()
}

/// In English, if the language lacks it.
pub(super) fn find(
    language: Language,
    id: &str,
) -> Option<(&'static Bundle, &'static Pattern<&'static str>)> {
    [language, Language::ENGLISH]
        .into_iter()
        .find_map(|language| {
            let bundle = BUNDLES[language.0].get_or_init(|| load(language));
            Some((bundle, bundle.get_message(id)?.value()?))
        })
}

/// Each of a language's files, by its name.
pub(super) fn resources(language: Language) -> impl Iterator<Item = (String, FluentResource)> {
    Locales::iter().filter_map(move |path| {
        let name = path.strip_prefix(language.tag())?.strip_prefix('/')?;
        let source = String::from_utf8_lossy(&Locales::get(&path)?.data).into_owned();
        let resource = FluentResource::try_new(source).unwrap_or_else(|(readable, errors)| {
            debug_assert!(false, "{path}: {errors:?}");
            readable
        });
        Some((name.to_owned(), resource))
    })
}

pub fn file_hashes() -> impl Iterator<Item = [u8; 32]> {
    Locales::iter().filter_map(|path| Some(Locales::get(&path)?.metadata.sha256_hash()))
}

fn load(language: Language) -> Bundle {
    let mut bundle = Bundle::new_concurrent(language.tag().parse().into_iter().collect());
    // These marks would end up in titles and on the clipboard. Markup isolates with <bdi> instead.
    bundle.set_use_isolating(false);
    for (_, resource) in resources(language) {
        bundle.add_resource_overriding(resource);
    }
    bundle
}

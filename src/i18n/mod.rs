//! The interface's text, from the Fluent catalogues in `locales/`.
//!
//! A request has one language, which `t!` and `rich!` use. Outside a request it is English.

mod catalogue;
mod language;
mod markup;
mod reword;
mod scripts;

pub use catalogue::{Argument, file_hashes, text};
pub use language::{Language, carry};
pub use markup::markup;
pub use reword::reword;
pub use scripts::for_scripts;

/// A message as plain text: `t!("access-expires", days = 2)`.
macro_rules! t {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::text($id, &[$((stringify!($name), $crate::i18n::Argument::value(&$value))),*])
    };
}

/// A message as HTML. It can have `` `code` ``, `**emphasis**`, and a `[link]` to the argument `href`.
macro_rules! rich {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::markup($id, &[$((stringify!($name), $crate::i18n::Argument::value(&$value))),*])
    };
}

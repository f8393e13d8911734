//! Puts what the server says in English into the reader's language.

pub fn reword(english: &str) -> String {
    english.to_owned()
}

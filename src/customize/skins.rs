//! Skins that are dropped into the themes folder. It is read whenever one is wanted, so a new file needs no restart.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use crate::config::read_text;
use crate::i18n;
use crate::model::{Result, skin};

const MAX_FILES: usize = 100;
const MAX_KIB: u64 = 256;

#[derive(Serialize)]
pub struct Skin {
    pub key: String,
    label: String,
    css: String,
}

#[derive(Default, Serialize)]
pub struct Listing {
    pub skins: Vec<Skin>,
    /// Why a file is not among them, in the reader's language.
    problems: Vec<String>,
}

impl Skin {
    pub fn new(key: &str, css: String) -> Self {
        Self {
            key: key.to_owned(),
            label: label(key),
            css,
        }
    }
}

pub async fn dropped_in(folder: &Path) -> Result<Listing> {
    let folder = folder.to_owned();
    Ok(tokio::task::spawn_blocking(i18n::carry(move || list(&folder))).await?)
}

pub async fn rules_of(folder: &Path, key: &str) -> Result<Option<String>> {
    let (folder, key) = (folder.to_owned(), key.to_owned());
    let find = move || {
        let files = stylesheets(&folder).ok()?;
        let named = files
            .iter()
            .take(MAX_FILES)
            .filter(|file| key_of(file).as_ref() == Some(&key));
        named.filter_map(|file| read(file).ok()).next()
    };
    Ok(tokio::task::spawn_blocking(find).await?)
}

fn list(folder: &Path) -> Listing {
    let mut listing = Listing::default();
    let files = stylesheets(folder).unwrap_or_else(|error| {
        if error.kind() != ErrorKind::NotFound {
            listing.problems.push(t!(
                "skins-folder-unreadable",
                cause = error.kind().to_string()
            ));
        }
        Vec::new()
    });
    for file in files.iter().take(MAX_FILES) {
        let is_taken = |key: &str| {
            skin::BUILT_IN.contains(&key) || listing.skins.iter().any(|skin| skin.key == key)
        };
        let skin = match key_of(file) {
            None => Err(t!(
                "skins-bad-name",
                file = name_of(file),
                limit = skin::MAX_KEY_LENGTH
            )),
            Some(key) if is_taken(&key) => Err(t!("skins-name-taken", file = name_of(file))),
            Some(key) => read(file).map(|css| Skin::new(&key, css)),
        };
        match skin {
            Ok(skin) => listing.skins.push(skin),
            Err(problem) => listing.problems.push(problem),
        }
    }
    if files.len() > MAX_FILES {
        listing
            .problems
            .push(t!("skins-too-many", limit = MAX_FILES));
    }
    listing
}

/// In name order, without the hidden files that editors and macOS leave.
fn stylesheets(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let is_stylesheet = |path: &PathBuf| {
        path.extension()
            .is_some_and(|ending| ending.eq_ignore_ascii_case("css"))
            && !name_of(path).starts_with('.')
            && path.is_file()
    };
    let mut files: Vec<_> = folder
        .read_dir()?
        .flatten()
        .map(|entry| entry.path())
        .filter(is_stylesheet)
        .collect();
    files.sort();
    Ok(files)
}

fn read(file: &Path) -> Result<String, String> {
    if file
        .metadata()
        .is_ok_and(|about| about.len() > MAX_KIB << 10)
    {
        return Err(t!("skins-too-large", file = name_of(file), limit = MAX_KIB));
    }
    read_text(file).map_err(|_| t!("skins-unreadable", file = name_of(file)))
}

/// macOS stores an accent apart from its letter.
fn key_of(file: &Path) -> Option<String> {
    skin::key(&file.file_stem()?.to_str()?.nfc().collect::<String>())
}

fn name_of(file: &Path) -> String {
    file.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

/// "Neon soft" for `neon-soft`.
fn label(key: &str) -> String {
    match key {
        skin::DEFAULT => return t!("skins-default"),
        "github" => return "GitHub".to_owned(),
        _ => {}
    }
    let mut letters = key
        .chars()
        .map(|c| if c == '-' || c == '_' { ' ' } else { c });
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::legacy::mangle::damaged;

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(64))]

        #[test]
        fn any_file_is_a_skin_with_a_plain_key_or_else_a_problem(
            name in r#"(ares|[aİß "<_-]|e\u{301})[^/\x00]{0,3}"#,
            css in damaged(Just(include_bytes!("../../themes/ares.css").to_vec()), 0.8),
        ) {
            let folder = tempfile::tempdir().unwrap();
            std::fs::write(folder.path().join(name + ".css"), css).unwrap();
            let Listing { skins, problems } = list(folder.path());
            prop_assert_eq!(skins.len() + problems.len(), 1);
            for Skin { key, .. } in skins {
                // The page sends the key back, and must get the same skin.
                prop_assert_eq!(skin::key(&key), Some(key));
            }
        }
    }
}

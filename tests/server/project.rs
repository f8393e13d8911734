//! Holds the rules that `docs/architecture.md` states.

use std::path::{Path, PathBuf};

use regex::Regex;

const LAYERS: [&[&str]; 6] = [
    &["model"],
    &["config", "i18n", "legacy"],
    &["agent", "markdown", "store", "workspace"],
    &[
        "auth",
        "backup",
        "chat",
        "customize",
        "diagnostics",
        "export",
        "import",
        "push",
    ],
    &["http"],
    &["api", "ui"],
];

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                files_in(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

/// The text of each file under a folder of the project.
pub fn sources(folder: &str) -> Vec<(PathBuf, String)> {
    let files = files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
    files
        .into_iter()
        .map(|path| (path.clone(), std::fs::read_to_string(path).unwrap()))
        .collect()
}

#[test]
fn imports_point_down_and_each_outside_world_has_one_door() {
    let import = Regex::new(r"crate::(\w+|\{)").unwrap();
    let doors = [
        ("rusqlite", &["store"][..]),
        ("reqwest", &["agent", "auth", "customize", "push"]),
        ("env::var", &["config"]),
        ("axum", &["http", "api", "ui"]),
    ];
    for (level, modules) in LAYERS.iter().enumerate() {
        for module in *modules {
            for (path, text) in sources(&format!("src/{module}")) {
                for used in import.captures_iter(&text).map(|found| found[1].to_owned()) {
                    let is_below = LAYERS[..level].iter().any(|layer| layer.contains(&&*used));
                    assert!(
                        is_below || used == *module,
                        "{} imports {used}",
                        path.display()
                    );
                }
                for (name, owners) in doors {
                    assert!(
                        !text.contains(name) || owners.contains(module),
                        "{} uses {name}",
                        path.display()
                    );
                }
            }
        }
    }
}

#[test]
fn no_template_skips_escaping() {
    let unescaped = Regex::new(r"\|\s*(safe|escape|e)\b").unwrap();
    for (path, text) in sources("templates") {
        assert!(!unescaped.is_match(&text), "{}", path.display());
    }
}

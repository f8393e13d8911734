//! What is never served or changed, even inside a trusted folder.

use std::path::{Path, PathBuf};

use super::trust::resolved_as_far_as_it_exists;
use crate::config::Config;

/// Private wherever they lie.
const KEY_NAMES: [&str; 9] = [
    ".aws",
    ".azure",
    ".git-credentials",
    ".gnupg",
    ".kube",
    ".netrc",
    ".password-store",
    ".pgpass",
    ".ssh",
];
/// Private in the home folder. Projects use some of these names for harmless things.
const HOME_KEYS: [&str; 12] = [
    ".cargo/credentials.toml",
    ".claude/.credentials.json",
    ".codex/auth.json",
    ".config/gcloud",
    ".config/gh",
    ".config/git/credentials",
    ".docker",
    ".local/share/keyrings",
    ".npmrc",
    ".pypirc",
    ".qwen/oauth_creds.json",
    "library/keychains",
];
/// All else in a Hermes home can hold keys or conversations.
const OPEN_IN_HERMES_HOME: [&str; 8] = [
    "attachments",
    "memories",
    "plans",
    "scripts",
    "skills",
    "skins",
    "soul.md",
    "workspace",
];

/// Paths are compared in lower case, because some file systems ignore case.
#[derive(Debug, Clone, Default)]
pub struct Privacy {
    secrets: Vec<PathBuf>,
    state_dir: PathBuf,
    hermes_home: PathBuf,
    /// An admin may put it inside either of those two.
    default_workspace: PathBuf,
    /// The private places, as they are spelled on disk.
    places: Vec<PathBuf>,
}

impl Privacy {
    pub fn new(config: &Config) -> Self {
        Self::around(
            &config.home,
            &config.state_dir,
            &config.hermes_home,
            &config.default_workspace,
            &config.work.secret_files,
        )
    }

    pub(super) fn around(
        home: &Path,
        state_dir: &Path,
        hermes_home: &Path,
        default_workspace: &Path,
        files: &[PathBuf],
    ) -> Self {
        let real = resolved_as_far_as_it_exists;
        // Each may be a link to a folder of any name.
        let at_home = HOME_KEYS
            .iter()
            .chain(&KEY_NAMES)
            .map(|name| home.join(name));
        let of_agent = [".env", "auth.json", "config.yaml"].map(|name| hermes_home.join(name));
        let secrets: Vec<_> = at_home
            .chain(of_agent)
            .chain(files.iter().cloned())
            .map(|path| real(&path))
            .collect();
        Self {
            secrets: secrets.iter().map(|path| folded(path)).collect(),
            state_dir: folded(&real(state_dir)),
            hermes_home: folded(&real(hermes_home)),
            default_workspace: folded(&real(default_workspace)),
            places: [secrets, vec![real(state_dir), real(hermes_home)]].concat(),
        }
    }

    /// `real` has no link in it.
    pub fn hides(&self, real: &Path) -> bool {
        let path = folded(real);
        if self.is_folded_key(&path) {
            return true;
        }
        let within = |folder: &Path| {
            let holds_workspace =
                self.default_workspace != folder && self.default_workspace.starts_with(folder);
            path.strip_prefix(folder)
                .ok()
                .filter(|_| !(holds_workspace && path.starts_with(&self.default_workspace)))
        };
        let mut hermes_homes = path
            .ancestors()
            .filter(|folder| *folder == self.hermes_home || folder.ends_with(".hermes"));
        within(&self.state_dir).is_some()
            || hermes_homes
                .any(|home| within(home).is_some_and(|rest| !is_open_in_hermes_home(rest)))
    }

    pub fn is_key(&self, real: &Path) -> bool {
        self.is_folded_key(&folded(real))
    }

    /// Whether moving or deleting this would uncover or destroy something private.
    pub fn is_held_in(&self, real: &Path) -> bool {
        let path = folded(real);
        let is_hermes_home =
            self.hides(&real.join("state.db")) || self.hides(&real.join("profile/state.db"));
        is_hermes_home
            || self
                .places
                .iter()
                .any(|place| folded(place).starts_with(&path) && place.exists())
    }

    fn is_folded_key(&self, path: &Path) -> bool {
        // As text, since this runs for every file of a walk.
        let text = path.to_string_lossy();
        let is_under = |secret: &PathBuf| {
            let rest = text
                .as_bytes()
                .strip_prefix(secret.as_os_str().as_encoded_bytes());
            rest.is_some_and(|rest| rest.first().is_none_or(|byte| *byte == b'/'))
        };
        text.split('/').any(|part| KEY_NAMES.contains(&part)) || self.secrets.iter().any(is_under)
    }
}

fn is_open_in_hermes_home(rest: &Path) -> bool {
    let mut parts = rest.iter();
    match parts.next().and_then(|name| name.to_str()) {
        None => true,
        Some("profiles") => parts.next().is_none() || is_open_in_hermes_home(parts.as_path()),
        Some(name) => OPEN_IN_HERMES_HOME.contains(&name),
    }
}

fn folded(path: &Path) -> PathBuf {
    path.to_string_lossy().to_lowercase().into()
}

//! The agent's `config.yaml`, where the Python WebUI let a few of its own settings stand.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::{Environment, read_text};
use crate::model::yaml;

pub fn path(environment: &Environment) -> PathBuf {
    let given = environment
        .get("HERMES_CONFIG_PATH")
        .map(|path| environment.absolute(Path::new(path)));
    given.unwrap_or_else(|| environment.hermes_home.join("config.yaml"))
}

/// Null if it is missing or damaged, or has none of those settings.
pub fn read(path: &Path) -> Value {
    let parsed = match read_text(path) {
        Err(error)
            if matches!(
                error.kind(),
                ErrorKind::NotFound | ErrorKind::PermissionDenied
            ) =>
        {
            return Value::Null;
        }
        Err(error) => Err(error.to_string()),
        Ok(text) if !text.contains("webui_") && !text.contains("prefill_") => return Value::Null,
        // The parser's own message quotes the file, which holds keys.
        Ok(text) => yaml::parse(&text).map_err(|error| {
            format!(
                "it is not valid YAML at line {}",
                error.location().map_or(0, |at| at.line())
            )
        }),
    };
    parsed
        .inspect_err(|reason| tracing::warn!("{} was ignored: {reason}", path.display()))
        .unwrap_or_default()
}

//! The files of the platform plugin through which the agent delivers to us.

use serde::{Deserialize, Serialize};
use url::Url;

use crate::config::web_url;
use crate::model::{Error, Result, Secret};

/// In the agent's home.
pub const FOLDER: &str = "plugins/webui";
pub const CONNECTION_FILE: &str = "connection.json";
const PROGRAM: &str = include_str!("../../plugin/webui/__init__.py");
const MANIFEST: &str = include_str!("../../plugin/webui/plugin.yaml");

/// How the plugin reaches this server. It reads this anew for each delivery.
#[derive(Serialize, Deserialize)]
pub struct Connection {
    pub url: String,
    token: String,
}

impl Connection {
    pub fn new(url: &str, token: &Secret) -> Result<Self> {
        let is_bare = |url: &Url| {
            url.username().is_empty()
                && url.password().is_none()
                && url.query().is_none()
                && url.fragment().is_none()
        };
        let url = web_url(url).filter(is_bare).ok_or_else(|| {
            Error::invalid(
                "The address must start with http:// or https://, and hold no login or query.",
            )
        })?;
        Ok(Self {
            url: url.as_str().trim_end_matches('/').to_owned(),
            token: token.expose().to_owned(),
        })
    }

    pub fn parse(file: &str) -> Option<Self> {
        serde_json::from_str(file).ok()
    }

    /// False if it was installed for another server, or before the token was replaced.
    pub fn has(&self, token: &Secret) -> bool {
        self.token == token.expose()
    }

    /// Each one's name and text. The manifest comes last, since the agent takes a folder with one for a plugin.
    pub fn files(&self) -> [(&'static str, String); 3] {
        [
            (CONNECTION_FILE, format!("{:#}\n", serde_json::json!(self))),
            ("__init__.py", PROGRAM.to_owned()),
            ("plugin.yaml", MANIFEST.to_owned()),
        ]
    }
}

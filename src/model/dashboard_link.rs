//! The page's link to the agent's own dashboard.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use url::Url;

use super::{Error, Result};

const MAX_ADDRESS_BYTES: usize = 300;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct DashboardLink {
    pub enabled: LinkShown,
    /// The origin at which a browser reaches it. If empty, the one at which this server does.
    pub url: String,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum LinkShown {
    /// While the dashboard answers.
    #[default]
    Auto,
    Always,
    Never,
}

impl DashboardLink {
    pub fn new(enabled: LinkShown, address: &str) -> Result<Self> {
        let url = match address.trim() {
            "" => String::new(),
            address => bare_origin(address).ok_or_else(|| {
                Error::invalid(
                    "The dashboard's address must be like https://host:9119, with nothing after the port.",
                )
            })?,
        };
        Ok(Self { enabled, url })
    }
}

fn bare_origin(address: &str) -> Option<String> {
    let url = Url::parse(address).ok()?;
    let origin = url.origin().ascii_serialization();
    let is_bare = url.as_str().strip_suffix('/') == Some(&origin);
    (is_bare && matches!(url.scheme(), "http" | "https") && origin.len() <= MAX_ADDRESS_BYTES)
        .then_some(origin)
}

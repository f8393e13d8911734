//! The user's own OpenAI-compatible servers. The agent tests them, since it is the one that must reach them.

use reqwest::Method;
use serde_json::{Map, json};
use url::{Position, Url};

use super::keys::check_characters;
use super::{Access, Manager};
use crate::agent::json::names;
use crate::agent::manage::segment;
use crate::config::{CONTAINER_FILES, has_loopback_host};
use crate::legacy::json::Fields;
use crate::model::{Error, Result, Secret};

const MAX_ADDRESS_LENGTH: usize = 500;
const MAX_MODELS: usize = 1_000;

#[derive(Clone)]
pub struct ServerAddress(Url);

pub struct Server {
    pub address: ServerAddress,
    pub models: Vec<String>,
}

pub enum ServerFault {
    Unreachable,
    /// Nothing answers on the agent's own machine.
    NotOnLocalhost,
    LocalhostInContainer,
    KeyRefused,
    Status(u16),
    NoModels,
}

impl ServerAddress {
    /// Forgives a missing scheme, and a route pasted along with the address.
    pub fn new(text: &str) -> Result<Self> {
        let text = text.trim().trim_end_matches('/');
        let mut routes = ["/chat/completions", "/models"].into_iter();
        let base = routes.find_map(|route| text.strip_suffix(route));
        let scheme = if text.contains(":/") { "" } else { "http://" };
        let is_plain = |url: &Url| {
            ["http", "https"].contains(&url.scheme())
                && url[Position::BeforeUsername..Position::BeforeHost].is_empty()
                && url[Position::AfterPath..].is_empty()
                && url.as_str().len() <= MAX_ADDRESS_LENGTH
        };
        let url = Url::parse(&format!("{scheme}{}", base.unwrap_or(text))).ok();
        url.filter(is_plain).map(Self).ok_or_else(|| {
            Error::invalid(
                "Give an address such as http://localhost:11434/v1, with no password or query in it.",
            )
        })
    }

    pub fn as_str(&self) -> &str {
        self.0.as_str().trim_end_matches('/')
    }

    /// The id of its provider, in the only letters that the agent's routes leave unchanged.
    fn id(&self) -> String {
        let words = self.as_str().split(|c: char| !c.is_ascii_alphanumeric());
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        words.join("-").to_lowercase()
    }

    fn with_usual_path(&self) -> Option<Self> {
        let url = self.0.join("v1").ok();
        url.filter(|_| self.0.path() == "/").map(Self)
    }
}

impl ServerFault {
    pub fn explain(&self, address: &ServerAddress) -> Error {
        let url = address.as_str();
        match self {
            Self::Unreachable => Error::invalid(format!(
                "The agent cannot reach {url}. Check that the server runs, and that it listens on the network."
            )),
            Self::NotOnLocalhost => Error::invalid(format!(
                "Nothing answers at {url}. The agent makes this call, so localhost is the agent's machine. \
                 Start the server there, or give its network address."
            )),
            Self::LocalhostInContainer => Error::invalid(format!(
                "Nothing answers at {url}. The agent runs in a container, where localhost is the container itself. \
                 Use host.docker.internal or the host's network address, and let the server listen \
                 on more than localhost."
            )),
            Self::KeyRefused => Error::invalid("The server wants a key, or refused this one."),
            Self::Status(status) => Error::invalid(format!(
                "The server answered HTTP {status}. Its address usually ends in /v1."
            )),
            Self::NoModels => Error::invalid(
                "The server lists no models. Load one, and check that the address ends in /v1.",
            ),
        }
    }
}

impl Manager {
    /// An address without a path is also tried with `/v1`.
    pub async fn probe_server(
        &self,
        address: &ServerAddress,
        key: Option<&Secret>,
    ) -> Result<Result<Server, ServerFault>> {
        key.map(check_characters).transpose()?;
        let mut found = self.models_at(address.clone(), key).await?;
        if let (Err(ServerFault::Status(_) | ServerFault::NoModels), Some(usual)) =
            (&found, address.with_usual_path())
        {
            found = self.models_at(usual, key).await?;
        }
        let is_own = has_loopback_host(&address.0);
        Ok(match found {
            Err(ServerFault::Unreachable) if is_own => Err(match self.is_in_container().await {
                true => ServerFault::LocalhostInContainer,
                false => ServerFault::NotOnLocalhost,
            }),
            found => found,
        })
    }

    /// Makes it a provider of its own, so that it outlives a change of default. Returns its id.
    pub async fn save_server(
        &self,
        address: &ServerAddress,
        key: Option<&Secret>,
        models: &[String],
    ) -> Result<String> {
        key.map(check_characters).transpose()?;
        let id = address.id();
        let models: Map<_, _> = models.iter().map(|id| (id.clone(), json!({}))).collect();
        let name = address.0[Position::BeforeHost..]
            .trim_end_matches('/')
            .trim_end_matches("/v1");
        let mut entry = json!({ "name": name, "base_url": address.as_str(), "models": models });
        let mut settings = json!({});
        if let Some(key) = key {
            entry["api_key"] = key.expose().into();
            let default = self.providers().await?.default;
            // The default model has a copy of its server's key, and that one wins.
            if default.is_some_and(|default| default.provider == id) {
                settings["model"] = json!({ "api_key": key.expose() });
            }
        }
        settings["providers"] = json!({ &id: entry });
        self.merge_settings(settings).await?;
        Ok(id)
    }

    /// The address of a provider that `save_server` made.
    pub(super) async fn added_server_url(&self, id: &str) -> Result<Option<String>> {
        if !id.starts_with("http") {
            return Ok(None);
        }
        let providers = self.providers().await?;
        Ok(match providers.find(id).map(|provider| &provider.access) {
            Some(Access::Server { url, .. }) => Some(url.clone())
                .filter(|url| ServerAddress::new(url).is_ok_and(|address| address.id() == id)),
            _ => None,
        })
    }

    pub(super) async fn remove_server(&self, id: &str) -> Result<()> {
        let path = ["api", "providers", "custom-endpoints", segment(id)?];
        let removed = self.ask_host(Method::DELETE, &path, &[], None);
        removed.await.map(drop)
    }

    async fn models_at(
        &self,
        address: ServerAddress,
        key: Option<&Secret>,
    ) -> Result<Result<Server, ServerFault>> {
        let body = json!({ "name": "", "model": "", "base_url": address.as_str(), "api_key": key.map(Secret::expose) });
        let path = ["api", "providers", "custom-endpoints", "validate"];
        let verdict = self.ask_host(Method::POST, &path, &[], Some(&body)).await?;
        let models = names(&verdict["models"])
            .map(str::to_owned)
            .take(MAX_MODELS);
        let models: Vec<_> = models.collect();
        // The agent gives the status only in a sentence, and none for a refused key.
        let status = verdict.owned("message").and_then(|message| {
            let (_, status) = message.split_once("HTTP ")?;
            status.get(..3)?.parse().ok()
        });
        Ok(match (verdict["ok"] == true, models.is_empty()) {
            (true, false) => Ok(Server { address, models }),
            (true, true) => Err(ServerFault::NoModels),
            _ if verdict["reachable"] != true => Err(ServerFault::Unreachable),
            _ => Err(status.map_or(ServerFault::KeyRefused, ServerFault::Status)),
        })
    }

    async fn is_in_container(&self) -> bool {
        for marker in CONTAINER_FILES {
            if self.file_at(marker).await.is_ok() {
                return true;
            }
        }
        false
    }
}

/// An address that was written into the agent's files may hold a password or a key.
pub(super) fn shown(url: Url) -> String {
    let origin = url.origin().ascii_serialization();
    origin + url.path().trim_end_matches('/')
}

#[cfg(test)]
mod tests {
    use super::ServerAddress;

    #[test]
    fn an_address_is_tidied_or_refused() {
        let tidied = |text| {
            ServerAddress::new(text)
                .ok()
                .map(|it| it.as_str().to_owned())
        };
        for text in [
            " localhost:1/v1/ ",
            "http://localhost:1/v1/models",
            "HTTP://localhost:1/v1/chat/completions",
        ] {
            assert_eq!(tidied(text).as_deref(), Some("http://localhost:1/v1"));
        }
        for text in ["", "a b", "file:///v1", "http://me:secret@box", "box?key=1"] {
            assert_eq!(tidied(text), None, "{text}");
        }
    }
}

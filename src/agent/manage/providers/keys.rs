//! Providers' keys, which the agent keeps in its `.env`.

use reqwest::Method;
use serde_json::{Value, json};
use url::Url;

use super::{Access, Manager, Provider, web_address};
use crate::legacy::json::Fields;
use crate::model::{Error, Result, Secret};

const MIN_KEY_LENGTH: usize = 8;
const MAX_KEY_LENGTH: usize = 4_096;
/// The agent accepts these for Copilot, but its tools use them too.
const SHARED_VARIABLES: [&str; 2] = ["GH_TOKEN", "GITHUB_TOKEN"];

/// Where a provider's key goes. It never holds the key.
pub struct Key {
    pub variable: String,
    /// Where to get one.
    pub page: Option<Url>,
    pub(super) label: Option<String>,
    /// The provider's variables that have a value in `.env`.
    saved: Vec<String>,
}

#[derive(PartialEq, Eq)]
pub enum KeyCheck {
    Accepted,
    /// The agent has no check for this provider, or could not reach it.
    Unchecked,
}

impl Key {
    pub(super) fn of(provider: &str, variables: &Value) -> Option<Self> {
        let mut own: Vec<_> = variables
            .as_object()?
            .iter()
            .filter(|(_, row)| row["provider"] == provider && row["is_password"] == true)
            .filter(|(name, _)| !SHARED_VARIABLES.contains(&name.as_str()))
            .collect();
        // A new key takes the place of the one in use.
        own.sort_by_key(|(name, row)| (!name.ends_with("_API_KEY"), row["is_set"] != true));
        let (variable, row) = *own.first()?;
        let saved = own.iter().filter(|(_, row)| row["is_set"] == true);
        Some(Self {
            variable: variable.clone(),
            page: web_address(&row["url"]),
            label: row.owned("provider_label"),
            saved: saved.map(|(name, _)| (*name).clone()).collect(),
        })
    }

    pub fn is_saved(&self) -> bool {
        !self.saved.is_empty()
    }
}

impl Provider {
    pub fn key(&self) -> Option<&Key> {
        match &self.access {
            Access::Key(key) => Some(key),
            _ => None,
        }
    }

    fn place_for(&self, secret: &Secret) -> Result<&Key> {
        let key = self.key().ok_or_else(|| {
            Error::invalid("This provider takes no key here. Sign in to it, or add it as a server.")
        })?;
        check_characters(secret)?;
        match secret.expose().len() < MIN_KEY_LENGTH {
            true => Err(Error::invalid("API key appears too short.")),
            false => Ok(key),
        }
    }
}

impl Manager {
    /// The agent tries the key at its provider. Fails if that refuses it.
    pub async fn check_key(&self, provider: &Provider, secret: &Secret) -> Result<KeyCheck> {
        let body = json!({ "key": provider.place_for(secret)?.variable, "value": secret.expose() });
        let path = ["api", "providers", "validate"];
        let verdict = self.ask_host(Method::POST, &path, &[], Some(&body)).await?;
        let is_outage = verdict
            .owned("message")
            .is_some_and(|text| text.contains("HTTP 5"));
        match (verdict["reachable"] == true, verdict["ok"] == true) {
            (true, true) => Ok(KeyCheck::Accepted),
            (true, false) if !is_outage => Err(Error::invalid(
                "The provider refused this key, so it was not saved.",
            )),
            _ => Ok(KeyCheck::Unchecked),
        }
    }

    pub async fn save_key(&self, provider: &Provider, secret: &Secret) -> Result<()> {
        let body = json!({ "key": provider.place_for(secret)?.variable, "value": secret.expose() });
        let saved = self.ask(Method::PUT, &["api", "env"], &[], Some(&body));
        saved.await.map(drop)
    }

    pub(super) async fn remove_key(&self, key: &Key) -> Result<()> {
        for variable in &key.saved {
            let body = json!({ "key": variable });
            self.ask(Method::DELETE, &["api", "env"], &[], Some(&body))
                .await?;
        }
        Ok(())
    }
}

/// A key must fit on one line of `.env`, and in a header.
pub(super) fn check_characters(secret: &Secret) -> Result<()> {
    let key = secret.expose();
    if key.len() > MAX_KEY_LENGTH || !key.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Err(Error::invalid(
            "That is not a key: it has spaces, line breaks or unusual letters, or is too long. Copy it again.",
        ));
    }
    Ok(())
}

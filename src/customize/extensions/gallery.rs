//! The registry of extensions, and downloads from it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use reqwest::{Method, Request};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use url::Url;

use super::fetch::{Failure, fetch};
use super::{ExtensionId, Extensions, Installed, package};
use crate::legacy::json::{self, Fields};
use crate::model::{Code, Error, Result, locked};

const LISTING_LIFETIME: Duration = Duration::from_secs(5 * 60);
const LISTING_PATIENCE: Duration = Duration::from_secs(10);
const MAX_LISTING_BYTES: usize = 4 << 20;
const DOWNLOAD_PATIENCE: Duration = Duration::from_secs(120);
const MAX_PACKAGE_BYTES: usize = 32 << 20;

/// A text that the registry does not give is empty.
#[derive(Debug, Clone)]
pub struct GalleryEntry {
    pub id: ExtensionId,
    pub name: String,
    pub description: String,
    pub version: String,
    pub author: String,
    /// What the author says that it does. Nothing enforces it.
    pub permissions: Value,
    pub download: String,
    pub sha256: String,
    /// The whole entry, with fields such as `lifecycle` and `post_install`.
    pub fields: Value,
}

pub(super) struct Listing {
    entries: Arc<[GalleryEntry]>,
    fetched_at: Instant,
}

impl Extensions {
    /// What the gallery offers. A failure is not remembered.
    pub async fn registry(&self) -> Result<Arc<[GalleryEntry]>> {
        let is_fresh = |listing: &&Listing| listing.fetched_at.elapsed() < LISTING_LIFETIME;
        if let Some(listing) = locked(&self.0.listing).as_ref().filter(is_fresh) {
            return Ok(listing.entries.clone());
        }
        let entries = list(&self.0.config.registry_url).await.map_err(|error| {
            tracing::warn!("cannot read the registry of extensions: {error:#}");
            Code::GalleryUnavailable.error("The gallery cannot be reached. Try again later.")
        })?;
        *locked(&self.0.listing) = Some(Listing {
            entries: entries.clone(),
            fetched_at: Instant::now(),
        });
        Ok(entries)
    }

    /// Installs or upgrades. If it fails, what was there stays whole.
    pub async fn install(
        &self,
        id: ExtensionId,
        download_url: &str,
        sha256: &str,
    ) -> Result<Installed> {
        let registry = &self.0.config.registry_url;
        let url = Url::parse(download_url.trim())
            .ok()
            .filter(|url| url.scheme() == registry.scheme() && url.origin() == registry.origin())
            .ok_or_else(|| Error::invalid("The download must be on the gallery's own host."))?;
        let checksum = hex::decode(sha256.trim())
            .ok()
            .filter(|checksum| checksum.len() == Sha256::output_size())
            .ok_or_else(|| Error::invalid("Invalid sha256: use 64 hexadecimal digits"))?;

        let _turn = self.0.downloading.lock().await;
        let zip = download(url).await?;
        self.change(move |shared| {
            if Sha256::digest(&zip)[..] != checksum[..] {
                // The gallery may have moved on since its list was read.
                *locked(&shared.listing) = None;
                return Err(Error::invalid(
                    "The download does not match its SHA-256 checksum, so nothing was installed.",
                ));
            }
            shared.install(&id, |folder| package::unpack(&zip, &id, folder))
        })
        .await
    }
}

async fn list(url: &Url) -> anyhow::Result<Arc<[GalleryEntry]>> {
    let request = Request::new(Method::GET, url.clone());
    let answer = fetch(request, LISTING_PATIENCE, MAX_LISTING_BYTES).await?;
    ensure!(answer.status.is_success(), "it answers {}", answer.status);
    let registry = json::value(&answer.body).map_err(anyhow::Error::msg)?;
    let entries = registry["extensions"].as_array().or(registry.as_array());
    let entries = entries.context("it has no list of extensions")?.iter();
    Ok(entries
        .filter_map(|entry| GalleryEntry::read(entry, url))
        .collect())
}

async fn download(url: Url) -> Result<Vec<u8>> {
    let request = Request::new(Method::GET, url);
    let cause = match fetch(request, DOWNLOAD_PATIENCE, MAX_PACKAGE_BYTES).await {
        Ok(answer) if answer.status.is_success() => return Ok(answer.body),
        Ok(answer) => format!("the gallery answers {}", answer.status),
        Err(Failure::TooLarge) => return Err(Error::invalid("The package is over 32 MiB.")),
        Err(failure) => failure.to_string(),
    };
    tracing::warn!("cannot download an extension: {cause}");
    Err(Code::GalleryUnavailable.error("The download failed, so nothing was installed."))
}

impl GalleryEntry {
    fn read(entry: &Value, registry: &Url) -> Option<Self> {
        let id: ExtensionId = entry.id("id")?;
        let text = |name| entry.owned(name).unwrap_or_default();
        // A relative address lets a gallery be any folder on a web server.
        let download = (entry.text("download")).and_then(|link| registry.join(link).ok());
        let mut fields = entry.clone();
        if let Some(url) = &download {
            fields["download"] = json!(url.as_str());
        }
        Some(Self {
            name: entry.owned("name").unwrap_or_else(|| id.to_string()),
            description: text("description"),
            version: text("version"),
            author: text("author"),
            permissions: entry["permissions"].clone(),
            download: download.map(String::from).unwrap_or_default(),
            sha256: text("sha256"),
            fields,
            id,
        })
    }
}

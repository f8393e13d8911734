//! Who may use the server: the ways to sign in, and the logins that they give.
//!
//! Invariants:
//! - A password, a cookie and an API token are stored only as hashes.
//! - A login lasts only while the settings admit its `Grant`, and so does all that it has made.
//! - No change from the page leaves the login off on a server that other machines can reach.
//! - What a stranger can make us remember is bounded, and expires.

mod delivery_token;
mod logins;
mod oidc;
mod pairing;
mod passkeys;
mod password;
mod pending;
mod private_file;
mod throttle;

use std::sync::Arc;

use anyhow::bail;
use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;
use tokio::sync::{Mutex, watch};

pub use delivery_token::DeliveryToken;
pub use logins::{Login, TOKEN_PREFIX};
pub use oidc::{Callback, FLOW_LIFETIME};
pub use pairing::AppCode;
pub use passkeys::{Assertion, Attestation};
pub use password::{PasswordChange, store_password};
pub use private_file::private_draft;

use self::throttle::Throttle;
use crate::config::{Config, LoginConfig};
use crate::model::{Error, Result, Secret, random_hex};
use crate::store::Store;

#[derive(Clone)]
pub struct Auth(Arc<Shared>);

struct Shared {
    store: Store,
    config: LoginConfig,
    /// Other machines would be served with the login off, or could at least reach the port.
    is_exposed: bool,
    signing_key: String,
    throttle: Throttle,
    /// Held while a way in is added or removed, so that two changes cannot take the last one.
    changing: Mutex<()>,
    endings: watch::Sender<()>,
    pairings: pairing::Codes,
    ceremonies: passkeys::Ceremonies,
    oidc_flows: oidc::Flows,
}

/// The ways to sign in that exist now.
#[derive(Clone, Copy)]
pub struct Ways {
    pub password: Option<PasswordSource>,
    /// Stored ones, whether or not passkeys are offered.
    pub passkeys: u32,
    pub offers_passkeys: bool,
    pub oidc: bool,
    /// Tailscale or a proxy names the user.
    pub header: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PasswordSource {
    Settings,
    Database,
}

impl Auth {
    /// Fails where the settings would leave the server open by accident.
    pub async fn open(store: Store, config: &Config) -> anyhow::Result<Self> {
        let is_local = config.address.ip().to_canonical().is_loopback();
        let auth = Self(Arc::new(Shared {
            signing_key: store.value_or("signing_key", random_hex(32)).await?,
            is_exposed: !is_local || config.access.serves_others_without_login(),
            config: config.login.clone(),
            throttle: Throttle::default(),
            changing: Mutex::default(),
            endings: watch::Sender::default(),
            pairings: pairing::codes(),
            ceremonies: passkeys::ceremonies(),
            oidc_flows: oidc::flows(),
            store,
        }));
        let is_enabled = auth.is_enabled().await?;
        for reason in &config.login.unusable {
            if !is_enabled {
                bail!(
                    "{reason}. That leaves no login. Set HERMES_WEBUI_PASSWORD, or correct those settings."
                );
            }
            tracing::warn!("{reason}");
        }
        if !is_local && !config.access.allow_insecure && !is_enabled {
            bail!(
                "Refusing to listen on {} with no login: anyone who reaches it could run commands \
                 on the agent's host. Set HERMES_WEBUI_PASSWORD, run `hermes-webui password`, or listen \
                 on 127.0.0.1. If something else guards the port, set HERMES_WEBUI_ALLOW_INSECURE=1.",
                config.address
            );
        }
        auth.notice_changed_password().await?;
        // A way in that is only broken for now keeps its logins for when it is mended.
        if config.login.unusable.is_empty() {
            auth.remove_unadmitted().await?;
        }
        Ok(auth)
    }

    /// Read anew each time, since `hermes-webui password` can change it from outside.
    pub async fn ways(&self) -> Result<Ways> {
        Ways::read(&self.0.store, &self.0.config).await
    }

    pub async fn is_enabled(&self) -> Result<bool> {
        Ok(self.0.config.password.is_some() || self.ways().await?.any())
    }

    /// The signature covers the configured password, so changing that ends every login.
    fn sign(&self, purpose: &str, token: &str) -> String {
        let password = self.0.config.password.as_ref().map_or("", Secret::expose);
        let mut mac = Hmac::<Sha256>::new_from_slice(self.0.signing_key.as_bytes())
            .expect("HMAC takes a key of any length");
        mac.update(format!("{purpose}:{token}:{password}").as_bytes());
        hex::encode(mac.finalize().into_bytes())
    }
}

impl Ways {
    pub async fn read(store: &Store, config: &LoginConfig) -> Result<Self> {
        let stored = store.credentials().await?;
        let from_settings = config.password.as_ref().map(|_| PasswordSource::Settings);
        Ok(Self {
            password: from_settings.or(stored.password_hash.map(|_| PasswordSource::Database)),
            passkeys: stored.passkeys,
            offers_passkeys: config.passkeys,
            oidc: config.oidc.is_some(),
            header: config.trusted_header.is_some() || !config.tailscale_users.is_empty(),
        })
    }

    /// A stored passkey counts even while passkeys are not offered: dropping a setting opens nothing.
    pub fn any(self) -> bool {
        self.password.is_some() || self.passkeys > 0 || self.oidc || self.header
    }

    pub fn usable_passkeys(self) -> u32 {
        if self.offers_passkeys {
            self.passkeys
        } else {
            0
        }
    }
}

/// A name that a user gave, on one line.
fn label(text: &str) -> Result<String> {
    const MAX_CHARACTERS: usize = 80;
    match text.trim().chars().count() > MAX_CHARACTERS {
        true => Err(Error::Invalid(format!(
            "A name can have at most {MAX_CHARACTERS} characters"
        ))),
        false => Ok(crate::model::text::one_line(text, MAX_CHARACTERS)),
    }
}

fn hash(text: &str) -> String {
    hex::encode(Sha256::digest(text))
}

fn same(a: &str, b: &str) -> bool {
    a.as_bytes().ct_eq(b.as_bytes()).into()
}

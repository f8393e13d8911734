//! The password login.
//!
//! A cookie is `<token>.<signature>`. The database holds only a hash of the token, and the
//! signature covers the password, so changing the password ends every login.

mod throttle;

use std::net::IpAddr;
use std::sync::Arc;

use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

use self::throttle::Throttle;
use crate::config::LoginConfig;
use crate::model::{Error, Result, Secret, now, random_hex};
use crate::store::Store;

#[derive(Clone)]
pub struct Auth(Arc<Shared>);

struct Shared {
    store: Store,
    config: LoginConfig,
    signing_key: String,
    throttle: Throttle,
}

/// A valid login.
#[derive(Clone)]
pub struct Login {
    token_hash: String,
    csrf_token: String,
}

impl Auth {
    pub async fn open(store: Store, config: LoginConfig) -> Result<Self> {
        Ok(Self(Arc::new(Shared {
            signing_key: store.value_or("signing_key", random_hex(32)).await?,
            throttle: Throttle::default(),
            store,
            config,
        })))
    }

    pub fn is_enabled(&self) -> bool {
        self.0.config.password.is_some()
    }

    /// Returns the value of the login cookie.
    pub async fn log_in(&self, attempt: &str, peer: IpAddr) -> Result<String> {
        self.0.throttle.attempt(peer, || {
            same(&hash(attempt.trim()), &hash(self.password())) && self.is_enabled()
        })?;
        let token = random_hex(32);
        let expires_at = now() + self.0.config.lifetime.as_secs_f64();
        self.0.store.add_login(hash(&token), expires_at).await?;
        Ok(format!("{token}.{}", self.sign("login", &token)))
    }

    pub async fn login_for(&self, cookie: &str) -> Result<Option<Login>> {
        let (token, signature) = cookie.split_once('.').unwrap_or_default();
        if !same(signature, &self.sign("login", token)) {
            return Ok(None);
        }
        let login = Login {
            token_hash: hash(token),
            csrf_token: self.sign("csrf", token),
        };
        Ok(self.is_current(&login).await?.then_some(login))
    }

    /// Whether the login has neither expired nor been ended.
    pub async fn is_current(&self, login: &Login) -> Result<bool> {
        self.0.store.has_login(login.token_hash.clone()).await
    }

    pub async fn log_out(&self, login: &Login) -> Result<()> {
        self.0.store.remove_login(login.token_hash.clone()).await
    }

    fn password(&self) -> &str {
        self.0.config.password.as_ref().map_or("", Secret::expose)
    }

    fn sign(&self, purpose: &str, token: &str) -> String {
        let mut mac = Hmac::<Sha256>::new_from_slice(self.0.signing_key.as_bytes())
            .expect("HMAC takes a key of any length");
        mac.update(format!("{purpose}:{token}:{}", self.password()).as_bytes());
        hex::encode(mac.finalize().into_bytes())
    }
}

impl Login {
    pub fn csrf_token(&self) -> &str {
        &self.csrf_token
    }

    pub fn check_csrf_token(&self, token: &str) -> Result<()> {
        match same(token, &self.csrf_token) {
            true => Ok(()),
            false => Err(Error::Forbidden("Session expired - reload the page".into())),
        }
    }
}

fn hash(text: &str) -> String {
    hex::encode(Sha256::digest(text))
}

fn same(a: &str, b: &str) -> bool {
    a.as_bytes().ct_eq(b.as_bytes()).into()
}

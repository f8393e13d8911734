//! Logins: making, recognising, listing and ending them.
//!
//! A cookie is `<token>.<signature>`, and an API token is `hwu_<token>`. A user whom a header
//! names has no stored login: the proxy vouches for each request.

use std::time::Duration;

use super::{Auth, hash, label, same};
use crate::model::{Device, Error, Grant, LoginMethod, LoginRecord, Result, now, random_hex};

pub const TOKEN_PREFIX: &str = "hwu_";
const MAX_TOKENS: usize = 100;
const MAX_TOKEN_DAYS: u32 = 3650;
const DAY_SECONDS: f64 = 86_400.0;
/// How stale "last used" may be, so that a request rarely writes.
const SEEN_PRECISION_SECONDS: f64 = 60.0;
/// Catches expiry, and a password reset from the command line.
const RECHECK: Duration = Duration::from_secs(10);

/// A valid login.
#[derive(Clone)]
pub struct Login {
    /// `None` for a user whom a header names.
    pub id: Option<String>,
    pub grant: Grant,
    pub token_name: Option<String>,
    /// `None` for an API token, which a browser never sends by itself.
    csrf_token: Option<String>,
}

impl Auth {
    /// Returns the value of the login cookie.
    pub(super) async fn sign_in(
        &self,
        method: LoginMethod,
        grant: Grant,
        device: &Device,
    ) -> Result<String> {
        let (token, record) = (random_hex(32), self.new_record(method, grant, device));
        tracing::info!(
            method = method.as_str(),
            login = record.id,
            user = record.grant.user(),
            "signed in"
        );
        self.0.store.add_login(hash(&token), record).await?;
        Ok(format!("{token}.{}", self.sign("login", &token)))
    }

    fn new_record(&self, method: LoginMethod, grant: Grant, device: &Device) -> LoginRecord {
        LoginRecord {
            id: random_hex(8),
            method,
            grant,
            name: device.name(),
            address: Some(device.address.to_string()),
            created_at: Some(now()),
            seen_at: Some(now()),
            expires_at: Some(now() + self.0.config.lifetime.as_secs_f64()),
        }
    }

    /// Returns the token, which is never shown again, and its record.
    pub async fn create_token(
        &self,
        by: &Login,
        name: &str,
        days: Option<u32>,
    ) -> Result<(String, LoginRecord)> {
        let name = label(name)?;
        if name.is_empty() {
            return Err(Error::invalid("name is required"));
        }
        if days.is_some_and(|days| !(1..=MAX_TOKEN_DAYS).contains(&days)) {
            return Err(Error::Invalid(format!(
                "expires_in_days must be from 1 to {MAX_TOKEN_DAYS}"
            )));
        }
        let _changing = self.0.changing.lock().await;
        if self.tokens().await?.len() >= MAX_TOKENS {
            return Err(Error::Conflict(format!(
                "There are {MAX_TOKENS} tokens already. Revoke one first."
            )));
        }
        let token = format!("{TOKEN_PREFIX}{}", random_hex(32));
        let record = LoginRecord {
            id: random_hex(8),
            method: LoginMethod::Token,
            grant: by.grant.clone(),
            name,
            address: None,
            created_at: Some(now()),
            seen_at: None,
            expires_at: days.map(|days| now() + f64::from(days) * DAY_SECONDS),
        };
        self.0.store.add_login(hash(&token), record.clone()).await?;
        tracing::info!(login = record.id, "made an API token");
        Ok((token, record))
    }

    pub async fn login_for_cookie(&self, cookie: &str, device: &Device) -> Result<Option<Login>> {
        let (token, signature) = cookie.split_once('.').unwrap_or_default();
        let secret = match signature {
            "" => return Ok(None),
            _ if same(signature, &self.sign("login", token)) => token,
            // One from the Python WebUI is stored whole, signature included.
            _ => cookie,
        };
        self.stored_login(secret, Some(self.sign("csrf", secret)), device)
            .await
    }

    pub async fn login_for_token(&self, token: &str, device: &Device) -> Result<Option<Login>> {
        match token.starts_with(TOKEN_PREFIX) {
            true => self.stored_login(token, None, device).await,
            false => Ok(None),
        }
    }

    /// For a user whom a trusted peer names, if the settings admit them.
    pub fn login_for_named_user(&self, grant: Grant) -> Option<Login> {
        let csrf_token = Some(self.sign("named-csrf", grant.user()?));
        self.admits(&grant).then_some(Login {
            id: None,
            grant,
            token_name: None,
            csrf_token,
        })
    }

    async fn stored_login(
        &self,
        token: &str,
        csrf_token: Option<String>,
        device: &Device,
    ) -> Result<Option<Login>> {
        let record = self.0.store.login_by_hash(hash(token)).await?;
        let Some(record) = record.filter(|record| self.admits(&record.grant)) else {
            return Ok(None);
        };
        if record
            .seen_at
            .is_none_or(|at| now() - at > SEEN_PRECISION_SECONDS)
        {
            // A full disk must not lock anyone out.
            let _ = self
                .0
                .store
                .note_login_use(record.id.clone(), device.clone())
                .await;
        }
        Ok(Some(Login {
            id: Some(record.id),
            grant: record.grant,
            token_name: (record.method == LoginMethod::Token).then_some(record.name),
            csrf_token,
        }))
    }

    pub fn admits(&self, grant: &Grant) -> bool {
        let config = &self.0.config;
        match grant {
            Grant::Owner => true,
            Grant::Oidc {
                issuer,
                claim,
                value,
                ..
            } => config.oidc.as_ref().is_some_and(|oidc| {
                oidc.issuer == *issuer && oidc.allow_claim == *claim && oidc.allows(value)
            }),
            Grant::Tailscale(user) => config.tailscale_users.contains(user),
            Grant::Proxy(_) => config.trusted_header.is_some(),
        }
    }

    /// Ends for good what the settings no longer admit, so that it does not return with them.
    pub(super) async fn remove_unadmitted(&self) -> Result<()> {
        let logins = self.0.store.logins().await?.into_iter();
        let ids: Vec<_> = logins
            .filter(|login| !self.admits(&login.grant))
            .map(|login| login.id)
            .collect();
        match ids.is_empty() {
            true => Ok(()),
            false => {
                tracing::info!(
                    count = ids.len(),
                    "ending the logins of people whom the settings no longer admit"
                );
                self.0.store.remove_logins(ids).await
            }
        }
    }

    pub async fn devices(&self) -> Result<Vec<LoginRecord>> {
        let mut logins = self.0.store.logins().await?;
        logins.retain(|login| login.method != LoginMethod::Token);
        Ok(logins)
    }

    pub async fn tokens(&self) -> Result<Vec<LoginRecord>> {
        let mut logins = self.0.store.logins().await?;
        logins.retain(|login| login.method == LoginMethod::Token);
        Ok(logins)
    }

    /// Ends a device's login or a token, and closes its streams.
    pub async fn revoke(&self, id: &str) -> Result<()> {
        match self.0.store.has_login(id.to_owned()).await? {
            true => self.end(id).await,
            false => Err(Error::NotFound("No such device or token")),
        }
    }

    pub async fn sign_out(&self, login: &Login) -> Result<()> {
        match &login.id {
            Some(id) => self.end(id).await,
            None => Ok(()),
        }
    }

    async fn end(&self, id: &str) -> Result<()> {
        self.0.store.remove_logins(vec![id.to_owned()]).await?;
        tracing::info!(login = id, "ended a login");
        self.announce_endings();
        Ok(())
    }

    pub async fn sign_out_other_devices(&self, kept: &Login) -> Result<()> {
        self.0.store.remove_devices_except(kept.id.clone()).await?;
        tracing::info!("signed out the other devices");
        self.announce_endings();
        Ok(())
    }

    pub(super) fn announce_endings(&self) {
        self.0.endings.send_replace(());
    }

    /// Returns once the login has ended or, for someone with none, once a login is needed.
    pub async fn access_ends(&self, login: Option<&Login>) {
        let mut endings = self.0.endings.subscribe();
        loop {
            let _ = tokio::time::timeout(RECHECK, endings.changed()).await;
            if !self.still_admits(login).await.unwrap_or(false) {
                return;
            }
        }
    }

    pub async fn still_admits(&self, login: Option<&Login>) -> Result<bool> {
        match login.map(|login| &login.id) {
            Some(Some(id)) => self.0.store.has_login(id.clone()).await,
            Some(None) => Ok(true),
            None => Ok(!self.is_enabled().await?),
        }
    }
}

impl Login {
    pub fn is_token(&self) -> bool {
        self.csrf_token.is_none()
    }

    pub fn csrf_token(&self) -> &str {
        self.csrf_token.as_deref().unwrap_or_default()
    }

    pub fn check_csrf_token(&self, token: &str) -> Result<()> {
        match self.is_token() || same(token, self.csrf_token()) {
            true => Ok(()),
            false => Err(Error::Forbidden("Session expired - reload the page".into())),
        }
    }
}

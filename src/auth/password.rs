//! The password: the one in the settings, or else an Argon2id hash in the database.

use std::num::NonZeroU32;

use anyhow::anyhow;
use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use aws_lc_rs::pbkdf2;
use unicode_normalization::UnicodeNormalization;

use super::{Auth, Login, PasswordSource, Ways, hash, same};
use crate::config::LoginConfig;
use crate::model::{Device, Error, Grant, LoginMethod, OldPassword, Result, Secret};
use crate::store::{LAST_CONFIGURED, Store};

const MAX_BYTES: usize = 1024;
/// Of the Python WebUI's hashes.
const OLD_ROUNDS: NonZeroU32 = NonZeroU32::new(600_000).unwrap();
const WRONG: Error = Error::Unauthenticated("Invalid password");

pub struct PasswordChange {
    pub current: Option<String>,
    /// `None` removes the password.
    pub new: Option<Secret>,
}

impl Auth {
    /// Returns the value of the login cookie.
    pub async fn sign_in_with_password(&self, attempt: &str, device: &Device) -> Result<String> {
        let stored = self.0.store.credentials().await?.password_hash;
        self.check_password(attempt, stored.clone(), device).await?;
        // The check may have waited its turn for longer than the password stood.
        let _changing = self.0.changing.lock().await;
        if self.0.store.credentials().await?.password_hash != stored {
            return Err(WRONG);
        }
        self.sign_in(LoginMethod::Password, Grant::Owner, device)
            .await
    }

    async fn check_password(
        &self,
        attempt: &str,
        stored: Option<String>,
        device: &Device,
    ) -> Result<()> {
        let (attempt, configured) = (attempt.trim().to_owned(), self.0.config.password.clone());
        let check = move || {
            let is_right = match configured {
                Some(password) => same(
                    &hash(&composed(&attempt)),
                    &hash(&composed(password.expose())),
                ),
                None => stored.is_some_and(|stored| matches(&attempt, &stored)),
            };
            is_right.then_some(()).ok_or(WRONG)
        };
        self.0.throttle.attempt(device.address, check).await
    }

    /// Signs out every other device. Returns a login cookie if this turned the login on.
    pub async fn change_password(
        &self,
        by: Option<&Login>,
        change: PasswordChange,
        device: &Device,
    ) -> Result<Option<String>> {
        let _changing = self.0.changing.lock().await;
        if !self.still_admits(by).await? {
            return Err(Error::Unauthenticated("Authentication required"));
        }
        let ways = self.ways().await?;
        match ways.password {
            Some(PasswordSource::Settings) => {
                let reason =
                    "The password comes from HERMES_WEBUI_PASSWORD or its file. Change it there.";
                return Err(Error::Conflict(reason.into()));
            }
            Some(PasswordSource::Database) => self.confirm_password(change.current, device).await?,
            None if change.new.is_none() => return Ok(None),
            None => {}
        }
        if change.new.is_none() {
            self.check_removal(Ways {
                password: None,
                ..ways
            })?;
        }
        let turns_login_on = by.is_none() && change.new.is_some();
        let left = store_password(
            &self.0.store,
            &self.0.config,
            change.new,
            by.and_then(|login| login.id.clone()),
        )
        .await?;
        tracing::info!(login_is_on = left.any(), "changed the password");
        self.announce_endings();
        match turns_login_on {
            true => Ok(Some(
                self.sign_in(LoginMethod::Password, Grant::Owner, device)
                    .await?,
            )),
            false => Ok(None),
        }
    }

    async fn confirm_password(&self, attempt: Option<String>, device: &Device) -> Result<()> {
        let stored = self.0.store.credentials().await?.password_hash;
        let attempt =
            attempt.ok_or_else(|| Error::Forbidden("The current password is required".into()))?;
        self.check_password(&attempt, stored, device)
            .await
            .map_err(|error| match error {
                Error::Unauthenticated(_) => {
                    Error::Forbidden("The current password is wrong".into())
                }
                other => other,
            })
    }

    fn check_removal(&self, left: Ways) -> Result<()> {
        let reason = if !left.any() && self.0.is_exposed {
            "Other machines could then use this server with no login, because of HERMES_WEBUI_HOST, \
             HERMES_WEBUI_ALLOWED_HOSTS or HERMES_WEBUI_ALLOW_INSECURE. Unset those first."
        } else if left.any() && left.usable_passkeys() == 0 && !left.oidc && !left.header {
            "Only passkeys would be left, and HERMES_WEBUI_PASSKEY is off. Nobody could sign in."
        } else {
            return Ok(());
        };
        Err(Error::Conflict(reason.into()))
    }

    /// Cookies die with a configured password by their signature. This takes them off the list too.
    pub(super) async fn notice_changed_password(&self) -> Result<()> {
        let (store, password) = (&self.0.store, self.0.config.password.clone());
        let last = store.value(LAST_CONFIGURED).await?;
        let is_same = last.as_ref().map(|last| match &password {
            Some(password) => matches(password.expose(), last),
            None => last.is_empty(),
        });
        match is_same {
            Some(true) => return Ok(()),
            Some(false) => store.remove_devices_except(None).await?,
            None => {}
        }
        let hash = password.as_ref().map(slow_hash).transpose()?;
        store
            .set_value(LAST_CONFIGURED, hash.unwrap_or_default())
            .await
    }
}

/// Sets or removes the stored password, and signs out every device but `kept`. Returns the ways in that are left.
pub async fn store_password(
    store: &Store,
    config: &LoginConfig,
    password: Option<Secret>,
    kept: Option<String>,
) -> Result<Ways> {
    if password
        .as_ref()
        .is_some_and(|password| password.expose().len() > MAX_BYTES)
    {
        return Err(Error::Invalid(format!(
            "A password can have at most {MAX_BYTES} bytes"
        )));
    }
    let hash = tokio::task::spawn_blocking(move || password.as_ref().map(slow_hash).transpose());
    store.set_password_hash(hash.await??, kept).await?;
    let left = Ways::read(store, config).await?;
    // With the login off, nothing lists them, and they would return with the next login.
    if !left.any() {
        let ids = store.logins().await?.into_iter().map(|login| login.id);
        store.remove_logins(ids.collect()).await?;
    }
    Ok(left)
}

fn slow_hash(password: &Secret) -> Result<String> {
    let hash: PasswordHash = Argon2::default()
        .hash_password(composed(password.expose()).as_bytes())
        .map_err(|error| anyhow!("cannot hash the password: {error}"))?;
    Ok(hash.to_string())
}

fn matches(attempt: &str, hash: &str) -> bool {
    if let Some(old) = OldPassword::from_stored(hash) {
        let verify = |salt: &Vec<u8>| {
            pbkdf2::verify(
                pbkdf2::PBKDF2_HMAC_SHA256,
                OLD_ROUNDS,
                salt,
                attempt.as_bytes(),
                &old.hash,
            )
        };
        return old.salts.iter().any(|salt| verify(salt).is_ok());
    }
    PasswordHash::new(hash).is_ok_and(|hash| {
        Argon2::default()
            .verify_password(composed(attempt).as_bytes(), &hash)
            .is_ok()
    })
}

/// Keyboards and editors differ in how they spell an accent.
fn composed(password: &str) -> String {
    password.nfc().collect()
}

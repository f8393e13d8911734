//! Passkeys. Each belongs to the host name that it was made on.

use std::net::IpAddr;
use std::time::Duration;

use anyhow::Context;
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64URL;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use url::Url;
use webauthn_rs::prelude::{
    Passkey, PasskeyAuthentication, PasskeyRegistration, Uuid, Webauthn, WebauthnBuilder,
};

use super::pending::Pending;
use super::throttle::network;
use super::{Auth, label};
use crate::model::{Device, Error, Grant, LoginMethod, PasskeyRecord, Result, now};

const LIFETIME: Duration = Duration::from_secs(90);
const MAX_CEREMONIES_PER_ADDRESS: usize = 16;
const MAX_PASSKEYS: usize = 50;
const REFUSED: Error = Error::Unauthenticated("The passkey was not accepted");

pub type Ceremonies = Pending<IpAddr, Ceremony>;

/// What a challenge was given out for, and at which origin.
pub enum Ceremony {
    Registration(Url, PasskeyRegistration),
    Login(Url, PasskeyAuthentication),
}

/// A browser's answer to a registration challenge.
#[derive(Default, Deserialize, schemars::JsonSchema)]
#[serde(default)]
pub struct Attestation {
    label: Option<String>,
    response: Value,
}

/// A browser's answer to a login challenge.
#[derive(Default, Deserialize, schemars::JsonSchema)]
#[serde(default)]
pub struct Assertion {
    id: String,
    response: Value,
}

pub fn ceremonies() -> Ceremonies {
    Pending::new(LIFETIME, MAX_CEREMONIES_PER_ADDRESS)
}

impl Auth {
    pub async fn passkeys(&self) -> Result<Vec<PasskeyRecord>> {
        self.0.store.passkeys().await
    }

    pub fn require_passkeys(&self) -> Result<()> {
        let off = Error::NotFound("Passkeys are off. Set HERMES_WEBUI_PASSKEY=1.");
        self.0.config.passkeys.then_some(()).ok_or(off)
    }

    /// Returns the options for `navigator.credentials.create`.
    pub async fn start_passkey_registration(
        &self,
        origin: Url,
        bot_name: &str,
        device: &Device,
    ) -> Result<Value> {
        let site = site(&origin)?;
        let known = self.passkeys_for(&origin).await?;
        let mut user = [0; 16];
        user.copy_from_slice(&Sha256::digest(host(&origin))[..16]);
        let excluded = known
            .iter()
            .map(|passkey| passkey.cred_id().clone())
            .collect();
        let (options, state) = site
            .start_passkey_registration(Uuid::from_bytes(user), bot_name, bot_name, Some(excluded))
            .context("cannot start a passkey registration")?;
        self.await_answer(
            &options.public_key.challenge,
            Ceremony::Registration(origin, state),
            device,
        );
        Ok(json!(options.public_key))
    }

    pub async fn add_passkey(
        &self,
        attestation: Attestation,
        device: &Device,
    ) -> Result<PasskeyRecord> {
        let name = label(attestation.label.as_deref().unwrap_or_default())?;
        let Some(Ceremony::Registration(origin, state)) = self.answered(&attestation.response)
        else {
            return Err(Error::invalid(
                "The passkey request has expired or has been used. Try again.",
            ));
        };
        // The id that counts is the one inside the attestation.
        let answer = credential("", attestation.response)
            .ok_or_else(|| Error::invalid("The passkey's response is malformed"))?;
        let passkey = site(&origin)?
            .finish_passkey_registration(&answer, &state)
            .map_err(|error| Error::Invalid(format!("The passkey was not accepted: {error}")))?;
        let record = PasskeyRecord {
            id: BASE64URL.encode(passkey.cred_id()),
            label: if name.is_empty() { device.name() } else { name },
            rp_id: host(&origin).to_owned(),
            credential: json!(passkey).to_string(),
            created_at: now(),
            last_used_at: None,
        };
        let _changing = self.0.changing.lock().await;
        if self.passkeys().await?.len() >= MAX_PASSKEYS {
            return Err(Error::Conflict(format!(
                "There are {MAX_PASSKEYS} passkeys already. Remove one first."
            )));
        }
        if !self.0.store.add_passkey(record.clone()).await? {
            return Err(Error::Conflict(
                "This passkey has been added already.".into(),
            ));
        }
        tracing::info!("added a passkey");
        Ok(record)
    }

    pub async fn remove_passkey(&self, id: String) -> Result<()> {
        let _changing = self.0.changing.lock().await;
        let (passkeys, ways) = (self.passkeys().await?, self.ways().await?);
        if !passkeys.iter().any(|passkey| passkey.id == id) {
            return Err(Error::NotFound("Passkey not found"));
        }
        if passkeys.len() == 1 && ways.password.is_none() && !ways.oidc && !ways.header {
            return Err(Error::Conflict(
                "This passkey is the only way to sign in. Set a password first.".into(),
            ));
        }
        self.0.store.remove_passkey(id).await
    }

    /// Returns the options for `navigator.credentials.get`.
    pub async fn start_passkey_login(&self, origin: Url, device: &Device) -> Result<Value> {
        let (site, known) = (site(&origin)?, self.passkeys_for(&origin).await?);
        if known.is_empty() {
            return Err(Error::Invalid(format!(
                "No passkey has been added for {}",
                host(&origin)
            )));
        }
        let (options, state) = site
            .start_passkey_authentication(&known)
            .context("cannot start a passkey login")?;
        self.await_answer(
            &options.public_key.challenge,
            Ceremony::Login(origin, state),
            device,
        );
        Ok(json!(options.public_key))
    }

    /// Returns the value of the login cookie.
    pub async fn sign_in_with_passkey(
        &self,
        assertion: Assertion,
        device: &Device,
    ) -> Result<String> {
        let (ceremony, records) = (self.answered(&assertion.response), self.passkeys().await?);
        let check = move || {
            let Some(Ceremony::Login(origin, state)) = ceremony else {
                return Err(REFUSED);
            };
            let answer = credential(&assertion.id, assertion.response).ok_or(REFUSED)?;
            let proof = site(&origin)?
                .finish_passkey_authentication(&answer, &state)
                .map_err(|_| REFUSED)?;
            let id = BASE64URL.encode(proof.cred_id());
            let mut passkey = parse(
                records
                    .iter()
                    .find(|record| record.id == id)
                    .ok_or(REFUSED)?,
            )?;
            passkey.update_credential(&proof);
            Ok((id, host(&origin).to_owned(), json!(passkey).to_string()))
        };
        let (id, rp_id, credential) = self.0.throttle.attempt(device.address, check).await?;
        match self.0.store.note_passkey_use(id, rp_id, credential).await? {
            true => {
                self.sign_in(LoginMethod::Passkey, Grant::Owner, device)
                    .await
            }
            false => Err(REFUSED),
        }
    }

    async fn passkeys_for(&self, origin: &Url) -> Result<Vec<Passkey>> {
        let records = self.passkeys().await?;
        records
            .iter()
            // An imported one does not say which host it is for, until it is used.
            .filter(|record| record.rp_id == host(origin) || record.rp_id.is_empty())
            .map(parse)
            .collect()
    }

    fn await_answer(&self, challenge: &[u8], ceremony: Ceremony, device: &Device) {
        self.0.ceremonies.add(
            &BASE64URL.encode(challenge),
            network(device.address),
            ceremony,
        );
    }

    /// The ceremony whose challenge a response names. It is spent, whatever comes of it.
    fn answered(&self, response: &Value) -> Option<Ceremony> {
        let client_data = BASE64URL
            .decode(response["clientDataJSON"].as_str()?)
            .ok()?;
        let client_data: Value = serde_json::from_slice(&client_data).ok()?;
        self.0.ceremonies.take(client_data["challenge"].as_str()?)
    }
}

fn site(origin: &Url) -> Result<Webauthn> {
    let builder = WebauthnBuilder::new(host(origin), origin).map_err(|_| {
        Error::invalid(
            "Passkeys need a host name, not an IP address. \
            Open this page at localhost, or at its HTTPS name.",
        )
    })?;
    Ok(builder
        .rp_name("Hermes WebUI")
        .timeout(LIFETIME)
        .build()
        .context("cannot set up passkeys")?)
}

fn host(origin: &Url) -> &str {
    origin.host_str().unwrap_or_default()
}

fn parse(record: &PasskeyRecord) -> Result<Passkey> {
    Ok(serde_json::from_str(&record.credential).context("a stored passkey is damaged")?)
}

/// The API's bodies leave out the fields that never vary.
fn credential<T: DeserializeOwned>(id: &str, response: Value) -> Option<T> {
    serde_json::from_value(
        json!({ "id": id, "rawId": id, "type": "public-key", "response": response }),
    )
    .ok()
}

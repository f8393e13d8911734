//! The key with which a push service knows this server (RFC 8292).

use anyhow::Result;
use aws_lc_rs::rand::SystemRandom;
use aws_lc_rs::signature::{ECDSA_P256_SHA256_FIXED_SIGNING, EcdsaKeyPair, KeyPair};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use serde_json::json;
use url::Url;

use crate::config::{has_loopback_host, web_url};
use crate::model::now;

/// Half of the most that is allowed, which leaves room for a wrong clock.
const LIFETIME_SECONDS: u64 = 12 * 60 * 60;
/// Apple's service refuses a token that names no contact, or this machine.
const NO_CONTACT: &str = "mailto:hermes-webui@example.com";

pub struct Vapid(EcdsaKeyPair);

impl Vapid {
    /// A new private key, in the form that `read` takes.
    pub fn generate() -> Result<String> {
        let pair = EcdsaKeyPair::generate(&ECDSA_P256_SHA256_FIXED_SIGNING)?;
        Ok(BASE64.encode(pair.to_pkcs8v1()?))
    }

    pub fn read(stored: &str) -> Result<Self> {
        let document = BASE64.decode(stored)?;
        let pair = EcdsaKeyPair::from_pkcs8(&ECDSA_P256_SHA256_FIXED_SIGNING, &document)?;
        Ok(Self(pair))
    }

    pub fn public_key(&self) -> String {
        BASE64.encode(self.0.public_key())
    }

    /// The `Authorization` header for `endpoint`. The app's own origin serves as the contact.
    pub fn authorization(&self, endpoint: &Url, app_url: Option<&str>) -> Result<String> {
        let is_named = |url: &Url| url.scheme() == "https" && !has_loopback_host(url);
        let app = app_url.and_then(web_url).filter(is_named);
        let claims = json!({
            "aud": endpoint.origin().ascii_serialization(),
            "exp": now() as u64 + LIFETIME_SECONDS,
            "sub": app.map_or(NO_CONTACT.to_owned(), |app| app.origin().ascii_serialization()),
        });
        let signed = [json!({ "typ": "JWT", "alg": "ES256" }), claims]
            .map(|part| BASE64.encode(part.to_string()))
            .join(".");
        let signature = BASE64.encode(self.0.sign(&SystemRandom::new(), signed.as_bytes())?);
        Ok(format!(
            "vapid t={signed}.{signature}, k={}",
            self.public_key()
        ))
    }
}

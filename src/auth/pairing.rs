//! Pairing: a signed-in page shows a code that signs one more device in.

use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use qrcode::QrCode;
use qrcode::render::svg;

use super::pending::Pending;
use super::{Auth, Login};
use crate::config::web_url;
use crate::model::{Device, Error, LoginMethod, Result, random_hex};

const LIFETIME: Duration = Duration::from_secs(120);
const MAX_CODES_PER_LOGIN: usize = 8;
const MAX_ADDRESS_BYTES: usize = 500;

/// A code's owner is the CSRF token of the login that shows it.
pub type Codes = Pending<String, Login>;

pub struct Pairing {
    pub url: String,
    /// The URL as a QR code, in a `data:` URL.
    pub image: String,
    pub lifetime: Duration,
}

pub fn codes() -> Codes {
    Pending::new(LIFETIME, MAX_CODES_PER_LOGIN)
}

impl Auth {
    /// `address` is where the other device reaches this app.
    pub fn start_pairing(&self, by: &Login, address: &str) -> Result<Pairing> {
        let root = web_url(address)
            .filter(|url| url.as_str().len() <= MAX_ADDRESS_BYTES && url.username().is_empty());
        let mut url = root.ok_or_else(|| {
            Error::Invalid(format!(
                "The address must be like https://host/, and at most {MAX_ADDRESS_BYTES} bytes long"
            ))
        })?;
        let code = random_hex(16);
        url.set_path(&format!("{}/pair", url.path().trim_end_matches('/')));
        url.set_query(None);
        // A fragment reaches no server's or proxy's log.
        url.set_fragment(Some(&code));
        let drawing = QrCode::new(url.as_str())
            .map_err(|error| {
                Error::Invalid(format!("The address does not fit a QR code: {error}"))
            })?
            .render::<svg::Color>()
            .build();
        self.0
            .pairings
            .add(&code, by.csrf_token().to_owned(), by.clone());
        Ok(Pairing {
            url: url.into(),
            image: format!(
                "data:image/svg+xml;base64,{}",
                BASE64_STANDARD.encode(drawing)
            ),
            lifetime: LIFETIME,
        })
    }

    pub fn cancel_pairing(&self, code: &str) {
        self.0.pairings.take(code);
    }

    /// Returns the value of the login cookie.
    pub async fn sign_in_with_pairing(&self, code: &str, device: &Device) -> Result<String> {
        match self.0.pairings.take(code) {
            Some(by) if self.still_admits(Some(&by)).await? => {
                self.sign_in(LoginMethod::Pairing, by.grant, device).await
            }
            _ => Err(Error::Unauthenticated(
                "This code has expired or has been used. Show a new one in Settings.",
            )),
        }
    }
}

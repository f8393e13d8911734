//! Pairing: a signed-in page shows a code that signs one more device in.

use std::time::Duration;

use base64::Engine;
use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD};
use qrcode::QrCode;
use qrcode::render::svg;
use serde_json::json;
use url::Url;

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

/// Adds this server to the iOS wrapper's list.
pub struct AppCode {
    /// Opens the app.
    pub url: String,
    /// For the app's own scanner, in a `data:` URL.
    pub image: String,
}

impl AppCode {
    pub fn new(address: &str, name: &str) -> Result<Self> {
        let server = json!({ "url": app_root(address)?.as_str(), "displayName": name });
        let payload = BASE64_URL_SAFE_NO_PAD.encode(server.to_string());
        Ok(Self {
            url: format!("hermes://agent?payload={payload}"),
            image: qr_image(&format!("hermes:agent:v1:{payload}"))?,
        })
    }
}

pub fn codes() -> Codes {
    Pending::new(LIFETIME, MAX_CODES_PER_LOGIN)
}

impl Auth {
    /// `address` is where the other device reaches this app.
    pub fn start_pairing(&self, by: &Login, address: &str) -> Result<Pairing> {
        let mut url = app_root(address)?;
        let code = random_hex(16);
        url.set_path(&format!("{}pair", url.path()));
        // A fragment reaches no server's or proxy's log.
        url.set_fragment(Some(&code));
        let image = qr_image(url.as_str())?;
        self.0
            .pairings
            .add(&code, by.csrf_token().to_owned(), by.clone());
        Ok(Pairing {
            url: url.into(),
            image,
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

/// It ends in a slash.
fn app_root(address: &str) -> Result<Url> {
    let root = web_url(address).filter(|url| {
        url.as_str().len() <= MAX_ADDRESS_BYTES
            && url.username().is_empty()
            && url.password().is_none()
    });
    let mut url = root.ok_or_else(|| {
        Error::Invalid(format!(
            "The address must be like https://host/, and at most {MAX_ADDRESS_BYTES} bytes long"
        ))
    })?;
    url.set_path(&format!("{}/", url.path().trim_end_matches('/')));
    url.set_query(None);
    url.set_fragment(None);
    Ok(url)
}

fn qr_image(text: &str) -> Result<String> {
    let code = QrCode::new(text)
        .map_err(|error| Error::Invalid(format!("The address does not fit a QR code: {error}")))?;
    let drawing = BASE64_STANDARD.encode(code.render::<svg::Color>().build());
    Ok(format!("data:image/svg+xml;base64,{drawing}"))
}

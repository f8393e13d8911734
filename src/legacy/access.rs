//! The old password, logins and passkeys.

use std::io::ErrorKind;

use base64::Engine;
use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD as BASE64URL};
use hmac::{Hmac, KeyInit, Mac};
use regex::Regex;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::json::{self, Fields};
use super::{Notes, OldFolder};
use crate::model::{
    Grant, LoginMethod, LoginRecord, OldItem, OldPassword, PasskeyRecord, now, random_hex,
};

const KEY_BYTES: usize = 32;
/// What comes before the two coordinates in a P-256 public key.
const P256_HEADER: &str = "3059301306072a8648ce3d020106082a8648ce3d03010703420004";

impl OldFolder {
    /// Where there may have been a password that cannot be read, this gives one that nothing matches.
    pub fn password(&self, notes: &mut Notes) -> Option<OldPassword> {
        let hash = match self.bytes("settings.json") {
            Err(error) if error.kind() == ErrorKind::NotFound => return None,
            bytes => {
                let bytes = bytes.unwrap_or_default();
                match json::value(&bytes)
                    .ok()
                    .filter(Value::is_object)
                    .or_else(|| salvaged(&bytes))
                {
                    Some(settings) if !settings.flag("password_hash") => return None,
                    Some(settings) => settings
                        .text("password_hash")
                        .and_then(|hash| hex::decode(hash).ok()),
                    None if self.path.join(".pbkdf2_key").exists() => None,
                    None => return None,
                }
            }
        };
        let salts: Vec<_> = [".pbkdf2_key", ".signing_key"]
            .into_iter()
            .filter_map(|name| self.key(name))
            .collect();
        let lacking = match hash {
            Some(hash) if !salts.is_empty() => return Some(OldPassword { salts, hash }),
            Some(_) => ".pbkdf2_key",
            None => "settings.json",
        };
        notes.push(format!(
            "The old password cannot be checked without a readable {lacking}. \
             Run `hermes-webui password` to set one."
        ));
        Some(OldPassword::default())
    }

    pub fn logins(&self, notes: &mut Notes) -> Vec<OldItem> {
        let (Value::Object(logins), Some(key)) =
            (self.json(".sessions.json", notes), self.key(".signing_key"))
        else {
            return Vec::new();
        };
        let login = |(token, record): (String, Value)| {
            let expires_at = record
                .as_f64()
                .or(record.time("expiry"))
                .filter(|at| *at > now())?;
            // A proxy vouches for such a user on each request, and may have limited them to one profile.
            if record["auth_type"] == "trusted" || record.flag("bound_profile") {
                return None;
            }
            let signature = Hmac::<Sha256>::new_from_slice(&key)
                .ok()?
                .chain_update(&token)
                .finalize();
            let cookie = format!("{token}.{}", hex::encode(signature.into_bytes()));
            let record = LoginRecord {
                id: random_hex(8),
                method: LoginMethod::Password,
                grant: Grant::Owner,
                name: "Signed in to the Python WebUI".to_owned(),
                address: None,
                created_at: None,
                seen_at: None,
                expires_at: Some(expires_at),
            };
            Some(OldItem::Login(hex::encode(Sha256::digest(cookie)), record))
        };
        logins.into_iter().filter_map(login).collect()
    }

    pub fn passkeys(&self, notes: &mut Notes) -> Vec<OldItem> {
        self.rows("passkeys.json", notes, passkey)
    }

    fn key(&self, name: &str) -> Option<Vec<u8>> {
        Some(self.bytes(name).ok()?.get(..KEY_BYTES)?.to_vec())
    }
}

/// The one setting that matters, from a damaged file.
fn salvaged(bytes: &[u8]) -> Option<Value> {
    let pattern = Regex::new(r#""password_hash"\s*:\s*(null|"[0-9a-f]{64}")"#).expect("valid");
    json::value(format!("{{{}}}", pattern.find(&json::decode(bytes))?.as_str()).as_bytes()).ok()
}

fn passkey(row: &Value) -> Option<OldItem> {
    let pem = row
        .text("public_key_pem")?
        .lines()
        .filter(|line| !line.starts_with("-----"));
    let der = BASE64_STANDARD
        .decode(pem.map(str::trim).collect::<String>())
        .ok()?;
    let point = der
        .strip_prefix(&hex::decode(P256_HEADER).ok()?[..])
        .filter(|point| point.len() == 2 * KEY_BYTES)?;
    let (x, y) = point.split_at(KEY_BYTES);
    let id = BASE64URL.encode(
        BASE64URL
            .decode(row.text("id")?.trim_end_matches('='))
            .ok()?,
    );
    let key = json!({ "curve": "SECP256R1", "x": BASE64URL.encode(x), "y": BASE64URL.encode(y) });
    let credential = json!({ "cred": {
        "cred_id": id,
        "cred": { "type_": "ES256", "key": { "EC_EC2": key } },
        "counter": u32::try_from(row.count("sign_count")).ok()?,
        "transports": null,
        "user_verified": false,
        "backup_eligible": false,
        "backup_state": false,
        "registration_policy": "preferred",
        "extensions": {},
        "attestation": { "data": "None", "metadata": "None" },
        "attestation_format": "none",
    } });
    Some(OldItem::Passkey(PasskeyRecord {
        id,
        label: row.text("label").unwrap_or("Passkey").to_owned(),
        rp_id: String::new(),
        credential: credential.to_string(),
        created_at: row.time("created_at").unwrap_or_else(now),
        last_used_at: row.time("last_used_at"),
    }))
}

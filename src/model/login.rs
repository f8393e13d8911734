use std::net::IpAddr;

use serde::{Deserialize, Serialize};

use super::UnixTime;

/// The first match counts, since each browser also claims to be the ones after it.
const BROWSERS: [(&str, &str); 9] = [
    ("Edg", "Edge"),
    ("OPR/", "Opera"),
    ("SamsungBrowser/", "Samsung Internet"),
    ("Firefox/", "Firefox"),
    ("FxiOS/", "Firefox"),
    ("; wv)", "App"),
    ("CriOS/", "Chrome"),
    ("Chrome/", "Chrome"),
    ("Safari/", "Safari"),
];
const SYSTEMS: [(&str, &str); 7] = [
    ("iPhone", "iPhone"),
    ("iPad", "iPad"),
    ("Android", "Android"),
    ("CrOS", "ChromeOS"),
    ("Windows", "Windows"),
    ("Macintosh", "Mac"),
    ("Linux", "Linux"),
];
const MAX_PROGRAM_NAME: usize = 40;

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum LoginMethod {
    Password,
    Passkey,
    Oidc,
    Pairing,
    Token,
}

/// On whose word a login stands. It ends when the settings stop admitting that person, and so
/// does every token and pairing that came from it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grant {
    Owner,
    Oidc {
        issuer: String,
        claim: String,
        value: String,
        /// Tells apart the members of a group.
        user: String,
    },
    Tailscale(String),
    Proxy(String),
}

/// A signed-in device, or an API token.
#[derive(Debug, Clone)]
pub struct LoginRecord {
    pub id: String,
    pub method: LoginMethod,
    pub grant: Grant,
    pub name: String,
    pub address: Option<String>,
    /// Unknown for a login from before devices were listed.
    pub created_at: Option<UnixTime>,
    pub seen_at: Option<UnixTime>,
    pub expires_at: Option<UnixTime>,
}

#[derive(Debug, Clone, Serialize)]
pub struct PasskeyRecord {
    /// The credential's id, in base64url.
    pub id: String,
    pub label: String,
    /// The host name that it works on.
    pub rp_id: String,
    #[serde(skip)]
    pub credential: String,
    pub created_at: UnixTime,
    pub last_used_at: Option<UnixTime>,
}

/// Where a request comes from, in the words of the list of devices.
#[derive(Debug, Clone)]
pub struct Device {
    pub address: IpAddr,
    pub user_agent: String,
}

impl LoginMethod {
    pub const ALL: [Self; 5] = [
        Self::Password,
        Self::Passkey,
        Self::Oidc,
        Self::Pairing,
        Self::Token,
    ];

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Password => "password",
            Self::Passkey => "passkey",
            Self::Oidc => "oidc",
            Self::Pairing => "pairing",
            Self::Token => "token",
        }
    }
}

impl Grant {
    pub fn user(&self) -> Option<&str> {
        match self {
            Self::Owner => None,
            Self::Oidc { user, .. } | Self::Tailscale(user) | Self::Proxy(user) => Some(user),
        }
    }
}

impl Device {
    /// "Safari on iPhone", "curl".
    pub fn name(&self) -> String {
        let known = |names: &[(&str, &'static str)]| {
            let found = names
                .iter()
                .find(|(mark, _)| self.user_agent.contains(mark));
            found.map(|(_, name)| *name)
        };
        let first_word = self
            .user_agent
            .split(['/', ' '])
            .next()
            .filter(|word| !word.is_empty());
        let program = known(&BROWSERS).or(first_word).unwrap_or("Unknown program");
        let program = super::text::one_line(program, MAX_PROGRAM_NAME);
        match known(&SYSTEMS) {
            Some(system) => format!("{program} on {system}"),
            None => program,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_device_is_named_by_its_own_browser_and_system() {
        let cases = [
            (
                "Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) Version/18.1 Mobile/15E148 Safari/604.1",
                "Safari on iPhone",
            ),
            (
                "Mozilla/5.0 (Linux; Android 10; K) Chrome/131.0.0.0 Mobile Safari/537.36",
                "Chrome on Android",
            ),
            (
                "Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/131.0.0.0 Safari/537.36 Edg/131.0.0.0",
                "Edge on Windows",
            ),
            ("curl/8.5.0", "curl"),
            ("", "Unknown program"),
        ];
        for (user_agent, name) in cases {
            let device = Device {
                address: [127, 0, 0, 1].into(),
                user_agent: user_agent.into(),
            };
            assert_eq!(device.name(), name);
        }
    }
}

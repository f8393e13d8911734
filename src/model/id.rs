use std::fmt;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Error, Result};

const MAX_ID_LENGTH: usize = 128;
const MAX_SEND_KEY_LENGTH: usize = 256;

/// `bytes` bytes from the operating system's generator, as lowercase hex.
pub fn random_hex(bytes: usize) -> String {
    let mut buffer = vec![0; bytes];
    getrandom::fill(&mut buffer).expect("the system's random generator works");
    hex::encode(buffer)
}

/// An id that is safe as a path segment, an HTML id and a header value.
macro_rules! id_type {
    ($(#[$doc:meta])* $name:ident, $field:literal, $random_bytes:literal) => {
        $(#[$doc])*
        #[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
        #[serde(try_from = "String")]
        pub struct $name(String);

        impl $name {
            pub fn random() -> Self {
                Self(random_hex($random_bytes))
            }

            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl TryFrom<String> for $name {
            type Error = Error;

            fn try_from(text: String) -> Result<Self> {
                check_id(&text, $field).map(|()| Self(text))
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&self.0)
            }
        }
    };
}

id_type!(SessionId, "session_id", 6);
id_type!(
    /// The API calls it the stream id.
    TurnId, "stream_id", 16
);
id_type!(ApprovalId, "approval_id", 16);
id_type!(QuestionId, "clarify_id", 16);
id_type!(QueueId, "queue_id", 6);
id_type!(ProjectId, "project_id", 6);
id_type!(
    /// Whoever has it can read a shared chat.
    ShareToken, "token", 18
);

impl SessionId {
    /// The same for the same text.
    pub fn derived_from(text: &str) -> Self {
        Self(hex::encode(&Sha256::digest(text)[..6]))
    }
}

impl ShareToken {
    /// In the Python WebUI's form: 24 characters of base64url.
    pub fn short() -> Self {
        let bytes = hex::decode(Self::random().0).expect("a random id is hex");
        Self(BASE64_URL_SAFE_NO_PAD.encode(bytes))
    }
}

fn check_id(text: &str, field: &str) -> Result<()> {
    let allowed = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'-';
    if (1..=MAX_ID_LENGTH).contains(&text.len()) && text.bytes().all(allowed) {
        return Ok(());
    }
    Err(Error::Invalid(format!(
        "Invalid {field}: use 1 to {MAX_ID_LENGTH} letters, digits, - or _"
    )))
}

/// Chosen by the sender, so that a send repeated after a lost reply runs once.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
pub struct SendKey(String);

impl SendKey {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The chat that a first message opens. Deriving it lets a repeat find the same chat.
    pub fn new_session_id(&self) -> SessionId {
        SessionId::derived_from(&self.0)
    }
}

impl TryFrom<String> for SendKey {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        if (1..=MAX_SEND_KEY_LENGTH).contains(&text.len()) {
            return Ok(Self(text));
        }
        Err(Error::Invalid(format!(
            "An idempotency key has 1 to {MAX_SEND_KEY_LENGTH} bytes"
        )))
    }
}

use serde::{Deserialize, Serialize};

/// A file that goes with a prompt.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Attachment {
    /// Unique in its chat.
    pub name: String,
    pub mime: String,
    pub size: u64,
    /// Its content is a picture that browsers and models can read.
    pub is_image: bool,
    /// Where the agent is told to find it.
    pub path: String,
}

use serde::{Deserialize, Serialize};

/// A file that goes with a prompt.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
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

impl Attachment {
    /// Clients name a file by a text, or by an object with its path or name.
    pub fn name_in(described: &serde_json::Value) -> Option<&str> {
        let mut fields = ["path", "name", "filename"]
            .into_iter()
            .map(|field| &described[field])
            .chain([described]);
        fields
            .find_map(|field| field.as_str().filter(|text| !text.is_empty()))
            .map(super::media::file_name)
    }
}

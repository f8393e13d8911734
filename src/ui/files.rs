//! A file in the transcript: one that the user attached, or one that the agent offers.

use askama::Template;

use super::measures::size;
use crate::http::download::{Kind, mime_of};
use crate::model::{Attachment, SessionId, media};

#[derive(Template)]
#[template(path = "transcript/file.html")]
pub struct FileView {
    name: String,
    url: String,
    kind: Kind,
    /// Its size, or for a file on another host, that host.
    detail: String,
    /// It is linked and never loaded, since loading would let a reply send data away.
    is_remote: bool,
}

impl FileView {
    pub fn attached(chat: &SessionId, file: &Attachment) -> Self {
        Self {
            name: file.name.clone(),
            url: with_query(
                "api/attachment",
                &[("session_id", chat.as_str()), ("name", &file.name)],
            ),
            kind: if file.is_image {
                Kind::Image
            } else {
                Kind::Other
            },
            detail: size(file.size),
            is_remote: false,
        }
    }

    pub fn offered(target: &str) -> Self {
        let (name, is_remote) = (media::file_name(target), target.starts_with("http"));
        let host = url::Url::parse(target)
            .ok()
            .and_then(|url| url.host_str().map(str::to_owned));
        Self {
            name: name.to_owned(),
            url: if is_remote {
                target.to_owned()
            } else {
                with_query("api/media", &[("path", target)])
            },
            kind: if is_remote {
                Kind::Other
            } else {
                Kind::of(&mime_of(name))
            },
            detail: host.unwrap_or_default(),
            is_remote,
        }
    }
}

pub fn with_query(path: &str, query: &[(&str, &str)]) -> String {
    format!(
        "{path}?{}",
        serde_urlencoded::to_string(query).unwrap_or_default()
    )
}

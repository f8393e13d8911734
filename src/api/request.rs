//! Reading bodies and queries, with errors that name the cause.

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::StatusCode;
use axum::http::request::Parts;
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use crate::http::Problem;
use crate::model::{Code, Error, Result, SessionId};
use crate::workspace::RelPath;

/// A JSON object, whatever the `Content-Type` says. No body at all counts as `{}`.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, state: &S) -> Result<Self, Problem> {
        let bytes =
            Bytes::from_request(request, state)
                .await
                .map_err(|rejection| match rejection.status() {
                    StatusCode::PAYLOAD_TOO_LARGE => Error::TooLarge(
                        "The request body is too large: the limit is 20 MiB, or 16 KiB for a login"
                            .into(),
                    ),
                    _ => Error::Invalid(rejection.body_text()),
                })?;
        Ok(Self(parse(&bytes)?))
    }
}

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    let json = match bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes) {
        blank if blank.trim_ascii().is_empty() => b"{}",
        json => json,
    };
    let malformed = |error: &serde_json::Error| Error::Invalid(format!("Malformed JSON: {error}"));
    serde_json::from_slice::<IgnoredAny>(json).map_err(|error| malformed(&error))?;
    if !json.trim_ascii_start().starts_with(b"{") {
        return Err(Error::invalid("The request body must be a JSON object"));
    }
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_slice(json)).map_err(
        |error| {
            // The message quotes the wrong value, which may be megabytes long.
            let reason = error.inner().to_string();
            let reason = crate::model::text::without_middle(&reason, 300);
            Error::Invalid(format!("Invalid field {}: {reason}", error.path()))
        },
    )
}

pub struct Query<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        let query = serde_urlencoded::from_str(parts.uri.query().unwrap_or_default());
        Ok(Self(query.map_err(|error| {
            Error::Invalid(format!("Invalid query: {error}"))
        })?))
    }
}

/// The `session_id` of a body or query.
#[derive(Deserialize)]
pub struct InSession {
    pub session_id: Option<String>,
}

impl InSession {
    pub fn id(self) -> Result<SessionId> {
        session_id(required("session_id", self.session_id)?)
    }
}

/// The value of a parameter that may be neither absent nor empty.
pub fn required(name: &str, value: Option<String>) -> Result<String> {
    let value = value.filter(|value| !value.is_empty());
    value.ok_or_else(|| Error::Invalid(format!("{name} is required")))
}

/// The values of body fields, or one error that names all the missing ones.
pub fn required_fields<const N: usize>(fields: [(&str, Option<String>); N]) -> Result<[String; N]> {
    let missing = fields
        .iter()
        .filter(|(_, value)| value.as_ref().is_none_or(String::is_empty));
    let names: Vec<_> = missing.map(|(name, _)| *name).collect();
    if !names.is_empty() {
        return Err(Error::Invalid(format!(
            "Missing required field(s): {}",
            names.join(", ")
        )));
    }
    Ok(fields.map(|(_, value)| value.unwrap_or_default()))
}

/// An id to look up. A malformed one can name no session.
pub fn session_id(text: String) -> Result<SessionId> {
    text.try_into().map_err(|_| Error::NO_SESSION)
}

/// The session that a body must name.
pub fn required_session(field: Option<String>) -> Result<SessionId> {
    let [id] = required_fields([("session_id", field)])?;
    session_id(id)
}

/// A switch in a query or a form.
pub fn is_on(flag: Option<&str>) -> bool {
    matches!(flag, Some("1" | "true"))
}

/// The session and the path in it that a body must name.
pub fn session_and_path(id: Option<String>, path: Option<String>) -> Result<(SessionId, RelPath)> {
    let [id, path] = required_fields([("session_id", id), ("path", path)])?;
    Ok((session_id(id)?, RelPath::new(&path)?))
}

/// To a reader, what lies outside the workspace is not there.
pub fn unseen(error: Error) -> Error {
    match error {
        Error::Coded(Code::PathOutsideWorkspace, _) => {
            Error::NotFound("File not found: the path leads outside the workspace")
        }
        other => other,
    }
}

/// Refuses a field whose feature is missing, since ignoring it would change what the request means.
pub fn unsupported(name: &str, is_used: bool) -> Result<()> {
    match is_used {
        true => Err(Error::Invalid(format!(
            "{name} is not supported in this version"
        ))),
        false => Ok(()),
    }
}

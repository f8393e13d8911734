//! Reading bodies and queries, with errors that name the cause.

use std::collections::HashMap;
use std::marker::PhantomData;
use std::ops::RangeInclusive;

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, Uri};
use schemars::JsonSchema;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Deserializer};

use super::profile;
use crate::http::{App, Problem};
use crate::model::json::check_value_count;
use crate::model::{Code, Error, Result, SessionId};
use crate::workspace::RelPath;

/// A JSON object, whatever the `Content-Type` says. No body at all counts as `{}`.
pub struct Body<T>(pub T);

/// A body that its handler reads by itself, and that is described as a `T`.
pub struct RawBody<T>(pub Bytes, pub PhantomData<fn() -> T>);

impl<T: DeserializeOwned + Send> FromRequest<App> for Body<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, app: &App) -> Result<Self, Problem> {
        let headers = request.headers().clone();
        let RawBody(bytes, _) = RawBody::<T>::from_request(request, app).await?;
        let json = object_in(&bytes)?;
        let body = fields_of(json)?;
        let named = fields_of::<InSession>(json)
            .ok()
            .and_then(|body| body.session_id);
        profile::check(app, &headers, "", named).await?;
        Ok(Self(body))
    }
}

impl<T> FromRequest<App> for RawBody<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, app: &App) -> Result<Self, Problem> {
        let bytes = Bytes::from_request(request, app)
            .await
            .map_err(|rejection| match rejection.status() {
                StatusCode::PAYLOAD_TOO_LARGE => Error::TooLarge(
                    "The request body is too large: the limit is 20 MiB, or 16 KiB for a login"
                        .into(),
                ),
                _ => Error::Invalid(rejection.body_text()),
            })?;
        Ok(Self(bytes, PhantomData))
    }
}

fn object_in(bytes: &[u8]) -> Result<&[u8]> {
    let json = match bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes) {
        blank if blank.trim_ascii().is_empty() => b"{}",
        json => json,
    };
    let malformed = |error: &serde_json::Error| Error::Invalid(format!("Malformed JSON: {error}"));
    serde_json::from_slice::<IgnoredAny>(json).map_err(|error| malformed(&error))?;
    check_value_count(json)?;
    if !json.trim_ascii_start().starts_with(b"{") {
        return Err(Error::invalid("The request body must be a JSON object"));
    }
    Ok(json)
}

fn fields_of<T: DeserializeOwned>(json: &[u8]) -> Result<T> {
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

impl<T: DeserializeOwned + Send> FromRequestParts<App> for Query<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        // The first of a repeated name counts.
        let mut firsts = HashMap::new();
        for (name, value) in query_pairs(&parts.uri) {
            firsts.entry(name).or_insert(value);
        }
        let query =
            serde_urlencoded::from_str(&serde_urlencoded::to_string(&firsts).unwrap_or_default());
        let query = query.map_err(|error| Error::Invalid(format!("Invalid query: {error}")))?;
        profile::check(
            app,
            &parts.headers,
            parts.uri.path(),
            firsts.remove("session_id"),
        )
        .await?;
        Ok(Self(query))
    }
}

pub fn query_pairs(uri: &Uri) -> impl Iterator<Item = (String, String)> {
    url::form_urlencoded::parse(uri.query().unwrap_or_default().as_bytes()).into_owned()
}

/// The `session_id` of a body or query.
#[derive(Deserialize, JsonSchema)]
pub struct InSession {
    #[schemars(required)]
    pub session_id: Option<String>,
}

impl InSession {
    pub fn id(self) -> Result<SessionId> {
        queried_session(self.session_id)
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

/// The session that a query must name.
pub fn queried_session(field: Option<String>) -> Result<SessionId> {
    session_id(required("session_id", field)?)
}

/// For a route that answers for any session, known or not. A malformed id is refused as invalid.
pub fn any_session(field: Option<String>) -> Result<SessionId> {
    required("session_id", field)?.try_into()
}

/// The session that a body or a query may name.
pub fn optional_session(field: Option<String>) -> Result<Option<SessionId>> {
    let id = field.filter(|id| !id.is_empty());
    id.map(session_id).transpose()
}

/// The session that a body must name.
pub fn required_session(field: Option<String>) -> Result<SessionId> {
    let [id] = required_fields([("session_id", field)])?;
    session_id(id)
}

/// A switch in a query or a form.
pub fn is_on(flag: Option<&str>) -> bool {
    flag.is_some_and(|flag| ["1", "true", "yes", "on"].contains(&&*flag.trim().to_lowercase()))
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

/// A number in a query, brought into `range`. Junk counts as absent.
pub fn clamped(text: Option<&str>, range: RangeInclusive<u32>) -> Option<u32> {
    let number: i64 = text?.trim().parse().ok()?;
    u32::try_from(number.clamp((*range.start()).into(), (*range.end()).into())).ok()
}

/// For a field that null clears, and that stays as it is when absent.
pub fn null_as_empty<'de, D: Deserializer<'de>>(field: D) -> Result<Option<String>, D::Error> {
    Ok(Some(Option::deserialize(field)?.unwrap_or_default()))
}

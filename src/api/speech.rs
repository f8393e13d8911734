//! Dictation and reading aloud, by the agent's providers.

use axum::Json;
use axum::extract::multipart::MultipartError;
use axum::extract::{FromRequest, Multipart, Request};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::request::{Body, required};
use super::{Done, Reply, done, uploads};
use crate::agent::manage::speech::{Clip, MAX_RECORDING_BYTES};
use crate::http::{App, Managed, Problem};
use crate::model::{Error, Result};

/// With room for what surrounds the file.
pub const MAX_FORM_BYTES: usize = MAX_RECORDING_BYTES + (64 << 10);
const MAX_TEXT_CHARS: usize = 5_000;

/// The `file` of a form.
pub struct Recording(Clip);

#[derive(Serialize, JsonSchema)]
pub struct Transcribed {
    transcript: String,
}

/// The agent takes no engine, voice, rate or pitch for one request, so those fields are ignored.
#[derive(Deserialize, JsonSchema)]
pub struct Speak {
    #[schemars(required)]
    text: Option<String>,
}

pub async fn transcribe(
    Managed(manager): Managed,
    Recording(clip): Recording,
) -> Reply<Json<Done<Transcribed>>> {
    let transcript = manager.transcribe(clip).await?;
    Ok(done(Transcribed { transcript }))
}

pub async fn speak(Managed(manager): Managed, Body(body): Body<Speak>) -> Reply<Response> {
    let text = required("text", body.text.map(|text| text.trim().to_owned()))?;
    if text.chars().count() > MAX_TEXT_CHARS {
        return Err(Error::invalid("text too long (max 5000 characters)").into());
    }
    let clip = manager.speak(&text).await?;
    Ok(([(header::CONTENT_TYPE, clip.mime)], clip.bytes).into_response())
}

impl FromRequest<App> for Recording {
    type Rejection = Problem;

    async fn from_request(request: Request, app: &App) -> Result<Self, Problem> {
        let form = Multipart::from_request(request, app).await.map_err(|_| {
            Error::invalid("Send the recording as multipart/form-data, in the field file")
        })?;
        let clip = Clip::recognise(file_in(form).await?).ok_or_else(|| {
            Error::invalid("The file is not a WAV, WebM, Ogg, MP4, MP3, AAC or FLAC recording")
        })?;
        Ok(Self(clip))
    }
}

async fn file_in(mut form: Multipart) -> Result<Vec<u8>> {
    let too_large = || Error::TooLarge("File too large: a recording has at most 25 MiB".into());
    let unreadable = |error: MultipartError| match error.status() {
        StatusCode::PAYLOAD_TOO_LARGE => too_large(),
        _ => uploads::unreadable(error),
    };
    while let Some(field) = form.next_field().await.map_err(unreadable)? {
        if field.name() == Some("file") {
            let bytes = field.bytes().await.map_err(unreadable)?;
            return match bytes.len() > MAX_RECORDING_BYTES {
                true => Err(too_large()),
                false => Ok(bytes.into()),
            };
        }
    }
    Err(Error::invalid("No file field in request"))
}

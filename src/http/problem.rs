use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::json;

use crate::i18n;
use crate::model::{Code, Error, TurnId};

/// An error as HTTP sees it. The JSON API and the page's own requests both get `{"error": …}`,
/// which is English. `localized` is the same in the reader's language, if that differs.
pub struct Problem {
    pub status: StatusCode,
    pub message: String,
    /// Finds an unexpected failure in the log, which alone has the cause.
    pub request_id: Option<String>,
    code: Option<Code>,
    active_turn: Option<TurnId>,
    retry_after: Option<u64>,
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let mut problem = Self {
            status: status(&error),
            message: error.to_string(),
            request_id: None,
            code: None,
            active_turn: None,
            retry_after: None,
        };
        match error {
            Error::Coded(code, _) => problem.code = Some(code),
            Error::Busy(turn) => problem.active_turn = Some(turn),
            Error::Throttled { seconds } => problem.retry_after = Some(seconds),
            Error::Internal(cause) => {
                let request_id = super::log::request_id();
                tracing::error!(request_id, "{cause:#}");
                problem.message = "Internal server error".to_owned();
                problem.request_id = Some(request_id);
            }
            _ => {}
        }
        problem
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let mut body = json!({ "error": self.message });
        let localized = i18n::reword(&self.message);
        if localized != self.message {
            body["localized"] = json!(localized);
        }
        if let Some(code) = self.code {
            body["code"] = json!(code);
        }
        if let Some(turn) = self.active_turn {
            body["active_stream_id"] = json!(turn);
        }
        if let Some(id) = self.request_id {
            body["request_id"] = json!(id);
        }
        let retry_after = self
            .retry_after
            .map(|seconds| [(header::RETRY_AFTER, seconds)]);
        (self.status, retry_after, Json(body)).into_response()
    }
}

fn status(error: &Error) -> StatusCode {
    match error {
        Error::NotFound(_)
        | Error::Coded(
            Code::NotSupported
            | Code::UnknownBoard
            | Code::UnknownPersonality
            | Code::UnknownProfile,
            _,
        ) => StatusCode::NOT_FOUND,
        Error::Coded(Code::ActiveStream | Code::FileChanged | Code::SessionProfileMismatch, _) => {
            StatusCode::CONFLICT
        }
        Error::Coded(Code::DestructiveGitDisabled, _) => StatusCode::FORBIDDEN,
        Error::Coded(Code::GalleryUnavailable | Code::SidecarFailed | Code::SpeechFailed, _) => {
            StatusCode::BAD_GATEWAY
        }
        Error::Coded(
            Code::KanbanUnavailable | Code::SidecarTokenMissing | Code::SpeechUnavailable,
            _,
        ) => StatusCode::SERVICE_UNAVAILABLE,
        Error::Invalid(_) | Error::Coded(..) => StatusCode::BAD_REQUEST,
        Error::TooLarge(_) => StatusCode::PAYLOAD_TOO_LARGE,
        Error::Conflict(_) | Error::Unable(_) | Error::Busy(_) => StatusCode::CONFLICT,
        Error::Unauthenticated(_) => StatusCode::UNAUTHORIZED,
        Error::Forbidden(_) => StatusCode::FORBIDDEN,
        Error::Throttled { .. } => StatusCode::TOO_MANY_REQUESTS,
        Error::AgentUnavailable(_) | Error::ProviderUnavailable(_) => StatusCode::BAD_GATEWAY,
        Error::DiskFull => StatusCode::INSUFFICIENT_STORAGE,
        Error::Internal(_) => StatusCode::INTERNAL_SERVER_ERROR,
    }
}

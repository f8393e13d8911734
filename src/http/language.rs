use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;

use super::{App, origin};
use crate::i18n::Language;

/// Serves the request in the language of the setting, or else of the browser.
pub async fn choose(State(app): State<App>, request: Request, next: Next) -> Response {
    let accepted = origin::text(request.headers(), "accept-language").unwrap_or_default();
    let language = app
        .chosen_language()
        .unwrap_or(Language::preferred(accepted));
    language.scope(next.run(request)).await
}

impl App {
    pub fn chosen_language(&self) -> Option<Language> {
        Language::matching(self.chat.preferences().chosen("language")?)
    }
}

//! The Content Security Policy of the app page.

use axum::http::HeaderValue;

use super::headers::CONTENT_SECURITY_POLICY;
use crate::config::Config;

/// What the Python WebUI's page allows, and so what its extensions count on.
const FOR_EXTENSIONS: [(&str, &str); 6] = [
    (
        "script-src",
        "'unsafe-inline' blob: https://cdn.jsdelivr.net https://static.cloudflareinsights.com",
    ),
    (
        "style-src",
        "'unsafe-inline' https://cdn.jsdelivr.net https://fonts.googleapis.com",
    ),
    ("font-src", "data: https://fonts.gstatic.com"),
    ("img-src", "data: blob: https:"),
    ("media-src", "data: blob:"),
    (
        "connect-src",
        "http://127.0.0.1:* https://127.0.0.1:* ws://127.0.0.1:* \
         http://localhost:* https://localhost:* ws://localhost:* http://ipc.localhost",
    ),
];

/// The policy of every other reply, widened by the admin's extras and, if any is injected, for extensions.
pub fn page_policy(has_extension_assets: bool, config: &Config) -> HeaderValue {
    let extras = &config.extensions.csp;
    let widen = |directive: &str| {
        let mut words: Vec<_> = directive.split_whitespace().collect();
        let name = words[0];
        let for_extensions = FOR_EXTENSIONS
            .iter()
            .filter(|(widened, _)| has_extension_assets && *widened == name)
            .flat_map(|(_, sources)| sources.split_whitespace());
        let from_admin = match name {
            "connect-src" => &extras.connect[..],
            "frame-src" => &extras.frame[..],
            _ => &[],
        };
        for source in for_extensions.chain(from_admin.iter().map(String::as_str)) {
            if !words.contains(&source) {
                words.push(source);
            }
        }
        words.join(" ")
    };
    let directives: Vec<_> = CONTENT_SECURITY_POLICY.split(';').map(widen).collect();
    HeaderValue::try_from(directives.join("; ")).expect("the extras were checked to be origins")
}

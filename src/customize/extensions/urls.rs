//! Which URLs and paths are allowed.

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};
use url::Url;

const OURS: &str = "/extensions/";
const PREFIXES: [&str; 2] = [OURS, "/static/"];
const MAX_URL_BYTES: usize = 2048;
const MAX_DECODINGS: usize = 8;
const NOT_IN_PATH: &AsciiSet = &CONTROLS.add(b' ').add(b'#').add(b'%').add(b'?');

/// The URL of a listed asset. `folder` is where a manifest lies in the root, and its relative paths start.
pub fn asset(text: &str, folder: Option<&str>) -> Option<String> {
    let text = text.trim();
    let url = match folder {
        _ if text.starts_with('/') => text.to_owned(),
        Some(_) if Url::parse(text).is_ok() => return None,
        Some("") => format!("{OURS}{text}"),
        Some(folder) => format!("{OURS}{}/{text}", utf8_percent_encode(folder, NOT_IN_PATH)),
        None => return None,
    };
    let path = fully_decoded(without_query(&url))?;
    let rest = PREFIXES.iter().find_map(|start| path.strip_prefix(start))?;
    let is_markup = |c: char| c.is_control() || "\"'<>\\#".contains(c);
    let is_allowed = url.len() <= MAX_URL_BYTES
        && !url.contains(is_markup)
        && !path.contains(is_markup)
        && is_visible(rest);
    is_allowed.then_some(url)
}

/// The file in the root that a URL asks for.
pub fn file_of(url: &str) -> Option<String> {
    let path = percent_decode_str(without_query(url).strip_prefix(OURS)?);
    Some(path.decode_utf8_lossy().into_owned())
}

/// Whether a relative path stays below its start and names nothing hidden.
pub fn is_visible(path: &str) -> bool {
    !path.contains(|c: char| c.is_control() || c == '\\')
        && path
            .split('/')
            .all(|part| !part.is_empty() && !part.starts_with('.'))
}

/// Whether a path means the same to a sidecar, however often it decodes it.
pub fn is_plain_path(path: &str) -> bool {
    let is_plain = |rest: &str| {
        !rest.contains(|c: char| c.is_control() || c == '\\')
            && (rest.is_empty() || rest.split('/').all(|part| !["", ".", ".."].contains(&part)))
    };
    path.starts_with('/') && fully_decoded(&path[1..]).is_some_and(|rest| is_plain(&rest))
}

fn without_query(url: &str) -> &str {
    url.split_once('?').map_or(url, |(path, _)| path)
}

fn fully_decoded(text: &str) -> Option<String> {
    let mut text = text.to_owned();
    for _ in 0..MAX_DECODINGS {
        let decoded = percent_decode_str(&text).decode_utf8_lossy().into_owned();
        if decoded == text {
            return Some(text);
        }
        text = decoded;
    }
    None
}

//! The only addresses that a reply may link to or load.

use super::html::escape;

const LINK_PREFIXES: [&str; 3] = ["http://", "https://", "mailto:"];
const PATH_PREFIXES: [&str; 3] = ["workspace://", "file://", "sandbox:"];
const IMAGE_PREFIXES: [&str; 4] = [
    "data:image/png;base64,",
    "data:image/jpeg;base64,",
    "data:image/gif;base64,",
    "data:image/webp;base64,",
];

fn has_prefix(url: &str, prefixes: &[&str]) -> bool {
    let starts = |prefix: &&str| {
        url.get(..prefix.len())
            .is_some_and(|start| start.eq_ignore_ascii_case(prefix))
    };
    prefixes.iter().any(starts)
}

pub(super) fn is_linkable(url: &str) -> bool {
    has_prefix(url, &LINK_PREFIXES)
}

pub(super) fn is_embedded_image(url: &str) -> bool {
    has_prefix(url, &IMAGE_PREFIXES)
}

pub(super) fn open_tag(url: &str, title: &str) -> Option<String> {
    let title = match title {
        "" => String::new(),
        title => format!(r#" title="{}""#, escape(title)),
    };
    is_linkable(url).then(|| {
        format!(
            r#"<a href="{}"{title} target="_blank" rel="noopener noreferrer">"#,
            escape(url)
        )
    })
}

/// Marks an address that may be a file in the workspace. The page makes it a link if it is one.
pub(super) fn path_tag(url: &str, class: &str) -> Option<String> {
    let path = PATH_PREFIXES
        .iter()
        .find_map(|prefix| url.strip_prefix(prefix));
    let has_scheme = url
        .split('/')
        .next()
        .and_then(|first| first.split_once(':'))
        .is_some_and(|(scheme, _)| !scheme.contains('.'));
    let path =
        path.or((!has_scheme && !url.starts_with('#') && !url.starts_with("//")).then_some(url))?;
    (!path.is_empty()).then(|| format!(r#"<span class="{class}" title="{}">"#, escape(path)))
}

/// Ends a bare address at CJK punctuation, where there is no space to end it.
pub(super) fn overrun(url: &str, label: &str) -> Option<String> {
    let end = url
        .find(|c| "，。；：！？、（）「」『』【】".contains(c))
        .filter(|_| url == label)?;
    let (url, rest) = url.split_at(end);
    Some(format!(
        "{}{}</a>{}",
        open_tag(url, "")?,
        escape(url),
        escape(rest)
    ))
}

/// A remote image becomes a link: loading it would let a reply send data away.
pub(super) fn image(url: &str, alt: &str, in_link: bool) -> String {
    if is_embedded_image(url) {
        return format!(r#"<img src="{}" alt="{}">"#, escape(url), escape(alt));
    }
    let label = escape(if alt.trim().is_empty() { url } else { alt });
    match (open_tag(url, ""), path_tag(url, "picture-path")) {
        (Some(open), _) if !in_link => format!("{open}{label}</a>"),
        (_, Some(open)) => format!("{open}{label}</span>"),
        _ => label,
    }
}

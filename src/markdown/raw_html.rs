//! The HTML that a model may write itself.
//!
//! A tag counts only if it is on a list here and in lower case, so `List<B>`
//! and `<path>` stay visible. Inline tags must also pair up, and are written
//! afresh without their attributes. Blocks go through ammonia.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use comrak::Node;
use comrak::nodes::NodeValue;
use regex::Regex;

use super::html::escape;
use super::links;

const PAIRED_INLINE: [&str; 17] = [
    "a", "b", "cite", "code", "del", "em", "i", "ins", "kbd", "mark", "s", "small", "span",
    "strong", "sub", "sup", "u",
];
const VOID_INLINE: [&str; 2] = ["br", "img"];
const BLOCK: [&str; 27] = [
    "blockquote",
    "caption",
    "dd",
    "details",
    "div",
    "dl",
    "dt",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
    "hr",
    "li",
    "ol",
    "p",
    "pre",
    "summary",
    "table",
    "tbody",
    "td",
    "tfoot",
    "th",
    "thead",
    "tr",
    "ul",
];

const MAX_BLOCK_BYTES: usize = 32 * 1024;
const MAX_BLOCK_DEPTH: usize = 32;
const MAX_OPEN_INLINE_TAGS: usize = 8;

static TAG: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"<(/?)([a-z][a-z0-9]*)((?:[ \t\n](?:[^<>"']|"[^"<]*"|'[^'<]*')*)?)/?>"#)
        .expect("the pattern is valid")
});

static ATTRIBUTE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"([^ \t\n=]+) *= *("[^"]*"|'[^']*'|[^ \t\n]+)"#).expect("the pattern is valid")
});

static SANITISER: LazyLock<ammonia::Builder<'static>> = LazyLock::new(|| {
    let spans = HashSet::from(["colspan", "rowspan"]);
    let mut builder = ammonia::Builder::empty();
    builder
        .tags(
            PAIRED_INLINE
                .into_iter()
                .chain(VOID_INLINE)
                .chain(BLOCK)
                .collect(),
        )
        .generic_attributes(HashSet::new())
        .tag_attributes(HashMap::from([
            ("a", HashSet::from(["href"])),
            ("img", HashSet::from(["src", "alt"])),
            ("td", spans.clone()),
            ("th", spans),
        ]))
        .url_schemes(HashSet::from(["http", "https", "mailto", "data"]))
        .url_relative(ammonia::UrlRelative::PassThrough)
        .set_tag_attribute_value("a", "target", "_blank")
        .link_rel(Some("noopener noreferrer"))
        .attribute_filter(|_, name, value| match name {
            "href" if !links::is_linkable(value) => None,
            "src" if !links::is_embedded_image(value) && links::path_tag(value, "").is_none() => {
                None
            }
            _ => Some(value.into()),
        });
    builder
});

pub(super) struct Tag<'t> {
    pub name: &'t str,
    pub closing: bool,
    pub attributes: &'t str,
    len: usize,
}

impl<'t> Tag<'t> {
    /// Reads an allowed tag from the start of `html`.
    pub fn parse(html: &'t str) -> Option<Self> {
        // No tag holds a second `<`, so the search need not go past one.
        let end = html
            .strip_prefix('<')?
            .find('<')
            .map_or(html.len(), |at| at + 1);
        let (whole, [slash, name, attributes]) = TAG.captures(&html[..end])?.extract();
        (is_inline(name) || BLOCK.contains(&name)).then_some(Self {
            name,
            closing: !slash.is_empty(),
            attributes,
            len: whole.len(),
        })
    }

    /// Empty if the tag does not have it.
    pub fn attribute(&self, wanted: &str) -> String {
        ATTRIBUTE
            .captures_iter(self.attributes)
            .find(|found| &found[1] == wanted)
            .map(|found| found[2].trim_matches(['"', '\'']).replace("&amp;", "&"))
            .unwrap_or_default()
    }

    fn image(&self, in_link: bool) -> Option<String> {
        let url = self.attribute("src");
        (self.name == "img" && !url.is_empty())
            .then(|| links::image(&url, &self.attribute("alt"), in_link))
    }
}

fn is_inline(name: &str) -> bool {
    PAIRED_INLINE.contains(&name) || VOID_INLINE.contains(&name)
}

/// One level down, since the page has the only `h1`.
pub(super) fn heading_tag(level: u8) -> &'static str {
    match level {
        1 => "h2",
        2 => "h3",
        3 => "h4",
        4 => "h5",
        _ => "h6",
    }
}

pub(super) fn is_br(html: &str) -> bool {
    Tag::parse(html).is_some_and(|tag| tag.name == "br")
}

/// Alone on a line, `<br>` would start an HTML block and swallow the Markdown below.
pub(super) fn is_lone_inline_tag(line: &str) -> bool {
    Tag::parse(line).is_some_and(|tag| is_inline(tag.name) && tag.len == line.len())
}

/// Whether `line` starts with an unknown tag, or is a sentence about a known one.
pub(super) fn is_false_block_start(line: &str) -> bool {
    let Some(inside) = line.strip_prefix('<') else {
        return false;
    };
    match Tag::parse(line) {
        Some(tag) => {
            !is_inline(tag.name) && line[tag.len..].starts_with(' ') && !line.contains("</")
        }
        None => {
            let first_word = inside.split([' ', '\t', '>']).next().unwrap_or_default();
            let is_autolink = first_word.contains([':', '@']) && !inside.starts_with(['!', '?']);
            !is_autolink
        }
    }
}

/// Maps the index of each opening inline tag to that of its closing tag. Pairs nest properly.
pub(super) fn pair_inline_tags(nodes: &[Node<'_>]) -> HashMap<usize, usize> {
    let mut pairs = HashMap::new();
    let mut open: Vec<(String, usize)> = Vec::new();
    for (index, node) in nodes.iter().enumerate() {
        let NodeValue::HtmlInline(html) = &node.data().value else {
            continue;
        };
        let Some(tag) = Tag::parse(html).filter(|tag| PAIRED_INLINE.contains(&tag.name)) else {
            continue;
        };
        if !tag.closing {
            if open.len() == MAX_OPEN_INLINE_TAGS {
                open.remove(0);
            }
            open.push((tag.name.to_owned(), index));
        } else if let Some(depth) = open.iter().rposition(|(name, _)| name == tag.name) {
            pairs.insert(open[depth].1, index);
            open.truncate(depth);
        }
    }
    pairs
}

pub(super) fn unpaired(html: &str, in_link: bool) -> String {
    if is_br(html) {
        return "<br>".into();
    }
    Tag::parse(html)
        .and_then(|tag| tag.image(in_link))
        .unwrap_or_else(|| escape(html))
}

/// Renders an HTML block as one element.
///
/// It is a `<section>` because, unlike a `<div>`, that stops a stray `<li>`
/// from closing a list item of ours.
pub(super) fn block(html: &str) -> String {
    let inner =
        sanitise(html.trim_end()).unwrap_or_else(|| escape(html.trim_end()).replace('\n', "<br>"));
    format!(r#"<section class="raw-html">{inner}</section>"#)
}

fn sanitise(html: &str) -> Option<String> {
    if html.len() > MAX_BLOCK_BYTES {
        return None;
    }
    let clean = SANITISER.clean(&rewrite_tags(html)).to_string();
    if depth(&clean) > MAX_BLOCK_DEPTH {
        return None;
    }
    // Misnested tags can give a tree that parses differently the second time,
    // leaving an end tag spare to close one of the page's own elements.
    (SANITISER.clean(&clean).to_string() == clean).then_some(clean)
}

/// How deeply elements nest in ammonia's output, where every tag is explicit.
fn depth(clean: &str) -> usize {
    let step = |open: &mut usize, tag: &str| {
        if tag.starts_with('/') {
            *open = open.saturating_sub(1);
        } else if !["br", "hr", "img"].iter().any(|void| tag.starts_with(void)) {
            *open += 1;
        }
        Some(*open)
    };
    clean.split('<').skip(1).scan(0, step).max().unwrap_or(0)
}

/// Escapes unknown tags, which ammonia would drop, and applies our link and heading rules.
fn rewrite_tags(html: &str) -> String {
    let mut out = String::new();
    let mut rest = html;
    let mut in_link = false;
    while let Some(at) = rest.find('<') {
        out.push_str(&rest[..at]);
        let Some(tag) = Tag::parse(&rest[at..]) else {
            out.push_str("&lt;");
            rest = &rest[at + 1..];
            continue;
        };
        let slash = if tag.closing { "/" } else { "" };
        out += &match tag.name.as_bytes() {
            b"a" if !tag.closing => links::open_tag(&tag.attribute("href"), "").unwrap_or_default(),
            b"img" => tag.image(in_link).unwrap_or_default(),
            b"td" | b"th" => rest[at..at + tag.len].to_owned(),
            [b'h', level @ b'1'..=b'6'] => format!("<{slash}{}>", heading_tag(level - b'0')),
            _ => format!("<{slash}{}>", tag.name),
        };
        if tag.name == "a" {
            in_link = !tag.closing;
        }
        rest = &rest[at + tag.len..];
    }
    out + rest
}

//! Renders the text of a paragraph, heading or cell.
//!
//! The result is balanced phrasing content with no link inside a link. It is
//! split into runs by the text since the last split and nothing before it, so a
//! window that resumes at a split finds the same runs as a whole parse.

use comrak::Node;
use comrak::nodes::{NodeLink, NodeValue};
use unicode_segmentation::UnicodeSegmentation;

use super::footnotes::{self, Footnotes};
use super::html::{escape, push_escaped};
use super::mask::{unmask, unmask_prose};
use super::raw_html::{self, Tag};
use super::{links, maths};

/// A run this long ends at the next space or line break outside any markup.
const RUN_BYTES: usize = 256;
/// A run this long ends between any two graphemes outside any markup.
const UNSPACED_RUN_BYTES: usize = 512;
/// A run this long ends even among one letter's marks.
const MAX_RUN_BYTES: usize = 640;
/// Markup nested deeper than this is shown as its plain text.
const MAX_DEPTH: usize = 16;

pub(super) struct Run<'a> {
    /// `None` for the first run.
    pub starts_at: Option<Boundary<'a>>,
    pub html: String,
}

/// A line break, or a byte offset in a text node.
#[derive(Clone, Copy)]
pub(super) struct Boundary<'a> {
    pub node: Node<'a>,
    pub offset: usize,
}

pub(super) fn children(parent: Node<'_>) -> Vec<Node<'_>> {
    parent.children().collect()
}

pub(super) fn render(nodes: &[Node<'_>], footnotes: &mut Footnotes) -> String {
    runs(nodes, footnotes, false)
        .into_iter()
        .map(|run| run.html)
        .collect()
}

pub(super) fn runs<'a>(
    nodes: &[Node<'a>],
    footnotes: &mut Footnotes,
    streaming: bool,
) -> Vec<Run<'a>> {
    let mut writer = Writer {
        runs: Vec::new(),
        starts_at: None,
        html: String::new(),
        depth: 0,
        in_link: false,
        streaming,
        footnotes,
    };
    writer.siblings(nodes);
    writer.end_run(None);
    writer.runs
}

/// Does not recurse, so it is safe at any depth.
pub(super) fn plain_text(node: Node<'_>) -> String {
    let mut out = String::new();
    for node in node.descendants() {
        match &node.data().value {
            NodeValue::Text(text) => out.extend(text.chars().filter_map(unmask_prose)),
            NodeValue::Code(code) => out.push_str(&unmask(&code.literal)),
            NodeValue::CodeBlock(code) => out.push_str(&unmask(&code.literal)),
            NodeValue::Math(formula) => out.push_str(&unmask(&formula.literal)),
            NodeValue::HtmlInline(html) => out.push_str(&unmask(html)),
            NodeValue::HtmlBlock(html) => out.push_str(&unmask(&html.literal)),
            NodeValue::SoftBreak | NodeValue::LineBreak | NodeValue::Paragraph => out.push(' '),
            _ => {}
        }
    }
    out
}

/// The page shapes each run alone, so a letter must stay with its marks, and an emoji whole.
fn joins(text: &str, next: char) -> bool {
    let last = text.graphemes(true).next_back().unwrap_or_default();
    format!("{last}{next}").graphemes(true).count() == 1
}

struct Writer<'a, 'f> {
    runs: Vec<Run<'a>>,
    starts_at: Option<Boundary<'a>>,
    html: String,
    depth: usize,
    in_link: bool,
    streaming: bool,
    footnotes: &'f mut Footnotes,
}

impl<'a> Writer<'a, '_> {
    fn end_run(&mut self, next: Option<Boundary<'a>>) {
        self.runs.push(Run {
            starts_at: std::mem::replace(&mut self.starts_at, next),
            html: std::mem::take(&mut self.html),
        });
    }

    fn split_if_longer(&mut self, limit: usize, node: Node<'a>, offset: usize) {
        if self.depth == 0 && self.html.len() >= limit {
            self.end_run(Some(Boundary { node, offset }));
        }
    }

    fn siblings(&mut self, nodes: &[Node<'a>]) {
        let closers = raw_html::pair_inline_tags(nodes);
        let mut index = 0;
        while let Some(&node) = nodes.get(index) {
            if let Some(&closer) = closers.get(&index) {
                self.tag_pair(node, &nodes[index + 1..closer]);
                index = closer;
            } else {
                self.node(node);
            }
            index += 1;
        }
    }

    fn node(&mut self, node: Node<'a>) {
        match &node.data().value {
            NodeValue::Text(text) => self.text(node, text),
            NodeValue::SoftBreak | NodeValue::LineBreak => self.line_break(node),
            NodeValue::Code(code) => {
                self.html
                    .extend(["<code>", &escape(&unmask(&code.literal)), "</code>"]);
            }
            NodeValue::Math(formula) => {
                self.html += &maths::render(&unmask(&formula.literal), formula.display_math);
            }
            NodeValue::Emph(_) => self.element("em", &children(node)),
            NodeValue::Strong(_) => self.element("strong", &children(node)),
            // In chat a single tilde means "about", or a home directory.
            NodeValue::Strikethrough(_) if has_single_delimiters(node) => {
                self.wrapped("~", &children(node), "~");
            }
            NodeValue::Strikethrough(_) => self.element("del", &children(node)),
            NodeValue::Link(link) => match links::overrun(&unmask(&link.url), &plain_text(node)) {
                Some(html) if !self.in_link => self.html += &html,
                _ => self.link(&link.url, &link.title, &children(node)),
            },
            NodeValue::Image(image) => self.image(image, node),
            NodeValue::FootnoteReference(citation) => {
                self.html += &self.footnotes.citation(&citation.name, self.in_link);
            }
            NodeValue::HtmlInline(html) => {
                self.html += &raw_html::unpaired(&unmask(html), self.in_link);
            }
            NodeValue::EscapedTag(tag) => self.wrapped(tag, &children(node), tag),
            _ => self.html += &escape(&plain_text(node)),
        }
    }

    fn text(&mut self, node: Node<'a>, text: &str) {
        let mut rest = text;
        while let Some(c) = rest.chars().next() {
            let limit = if c == ' ' {
                RUN_BYTES
            } else if self.html.len() >= UNSPACED_RUN_BYTES && joins(&self.html, c) {
                MAX_RUN_BYTES
            } else {
                UNSPACED_RUN_BYTES
            };
            self.split_if_longer(limit, node, text.len() - rest.len());
            if self.streaming
                && let Some((number, after)) = footnotes::numbered_citation(rest)
            {
                self.html
                    .extend([r#"<sup class="footnote-ref">"#, number, "</sup>"]);
                rest = after;
                continue;
            }
            if let Some(c) = unmask_prose(c) {
                push_escaped(&mut self.html, c);
            }
            rest = &rest[c.len_utf8()..];
        }
    }

    fn line_break(&mut self, node: Node<'a>) {
        let breaks_already = |sibling: Node<'_>| match &sibling.data().value {
            NodeValue::Math(formula) => formula.display_math,
            _ => false,
        };
        let after_br = node.previous_sibling().is_some_and(|previous| {
            matches!(&previous.data().value, NodeValue::HtmlInline(html) if raw_html::is_br(html))
        });
        if after_br || node.previous_sibling().is_some_and(breaks_already) {
            return;
        }
        self.split_if_longer(RUN_BYTES, node, 0);
        if !node.next_sibling().is_some_and(breaks_already) {
            self.html += "<br>";
        }
    }

    fn wrapped(&mut self, open: &str, nodes: &[Node<'a>], close: &str) {
        self.html += open;
        self.depth += 1;
        if self.depth < MAX_DEPTH {
            self.siblings(nodes);
        } else {
            self.html
                .extend(nodes.iter().map(|node| escape(&plain_text(node))));
        }
        self.depth -= 1;
        self.html += close;
    }

    fn element(&mut self, tag: &str, nodes: &[Node<'a>]) {
        self.wrapped(&format!("<{tag}>"), nodes, &format!("</{tag}>"));
    }

    fn link(&mut self, url: &str, title: &str, nodes: &[Node<'a>]) {
        match links::open_tag(&unmask(url), &unmask(title)).filter(|_| !self.in_link) {
            Some(open) => {
                self.in_link = true;
                self.wrapped(&open, nodes, "</a>");
                self.in_link = false;
            }
            None => match links::path_tag(&unmask(url), "path").filter(|_| !self.in_link) {
                Some(open) => self.wrapped(&open, nodes, "</span>"),
                None => self.wrapped("", nodes, ""),
            },
        }
    }

    fn image(&mut self, image: &NodeLink, node: Node<'a>) {
        self.html += &links::image(&unmask(&image.url), &plain_text(node), self.in_link);
    }

    fn tag_pair(&mut self, opener: Node<'a>, nodes: &[Node<'a>]) {
        if let NodeValue::HtmlInline(html) = &opener.data().value
            && let Some(tag) = Tag::parse(html)
        {
            match tag.name {
                "a" => self.link(&tag.attribute("href"), "", nodes),
                name => self.element(name, nodes),
            }
        }
    }
}

fn has_single_delimiters(node: Node<'_>) -> bool {
    let start = node.data().sourcepos.start;
    node.first_child()
        .is_some_and(|first| first.data().sourcepos.start.column == start.column + 1)
}

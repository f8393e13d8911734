//! Runs comrak, and holds the state shared by the files that walk its tree.
//!
//! The builder is a stack of open elements. While streaming it also notes the
//! last place at which the window could be cut.

use std::panic::{AssertUnwindSafe, catch_unwind};

use comrak::{Arena, Node, Options};

use super::footnotes::Footnotes;
use super::highlight::{Highlight, Progress};
use super::html::escape;
use super::resume::{self, Container, Cut, Positions};
use super::tree::{Branch, Element};
use super::{mask, tail};

pub(super) struct Builder<'t> {
    root: Branch,
    open: Vec<(Branch, Option<Container>)>,
    /// Present only while streaming.
    positions: Option<Positions<'t>>,
    cut: Option<Cut>,
    pub highlighter: &'t mut dyn Highlight,
    /// How far the code block that the prelude reopens had got.
    pub resumed_code: Option<Progress>,
    pub code_bytes: usize,
    pub footnotes: Footnotes,
    pub awaiting_summary: bool,
}

/// The unfrozen end of a reply, after the prelude that restores its context.
#[derive(Default)]
pub(super) struct Window {
    pub text: String,
    pub prelude_len: usize,
    pub highlighted: Option<Progress>,
}

pub(super) fn build_finished(
    text: &str,
    scope: &str,
    highlighter: &mut dyn Highlight,
    adjust: fn(Node<'_>),
) -> Branch {
    let arena = Arena::new();
    let Some(document) = parse(&arena, &mask::mask(text, false).text) else {
        return plain(text);
    };
    adjust(document);
    let mut builder = Builder::new(highlighter);
    builder.footnotes = Footnotes::new(document, scope);
    builder.blocks(document);
    builder.footnote_section(document);
    builder.root
}

pub(super) fn build_window(
    window: &Window,
    highlighter: &mut dyn Highlight,
) -> (Branch, Option<Cut>) {
    let text = tail::settled(&window.text);
    let masked = mask::mask(text, true);
    let arena = Arena::new();
    let Some(document) = parse(&arena, &masked.text) else {
        return (plain(&text[window.prelude_len.min(text.len())..]), None);
    };
    if !text.ends_with('\n') && !masked.in_formula {
        tail::soften(document);
    }
    let mut builder = Builder::new(highlighter);
    builder.positions = Some(Positions::new(text, &masked.text, window.prelude_len));
    builder.resumed_code = window.highlighted;
    builder.blocks(document);
    (builder.root, builder.cut.filter(|_| !masked.in_formula))
}

pub(super) fn parse<'a>(arena: &'a Arena<'a>, masked: &str) -> Option<Node<'a>> {
    let mut options = Options::default();
    options.extension.autolink = true;
    options.extension.cjk_friendly_emphasis = true;
    options.extension.footnotes = true;
    options.extension.math_dollars = true;
    options.extension.math_latex = true;
    options.extension.strikethrough = true;
    options.extension.table = true;
    options.parse.escaped_char_spans = true;
    options.parse.leave_footnote_definitions = true;
    // A stored reply that tripped an assertion would otherwise break its chat for good.
    catch_unwind(AssertUnwindSafe(|| {
        comrak::parse_document(arena, masked, &options)
    }))
    .inspect_err(|_| tracing::warn!("the Markdown parser failed; showing plain text"))
    .ok()
}

fn plain(text: &str) -> Branch {
    let mut root = Branch::default();
    let html = format!("<p>{}</p>", escape(text).replace('\n', "<br>"));
    root.children.push(Element::Leaf(html));
    root
}

impl<'t> Builder<'t> {
    pub fn new(highlighter: &'t mut dyn Highlight) -> Self {
        Self {
            root: Branch::default(),
            open: Vec::new(),
            positions: None,
            cut: None,
            highlighter,
            resumed_code: None,
            code_bytes: 0,
            footnotes: Footnotes::default(),
            awaiting_summary: false,
        }
    }

    pub fn is_streaming(&self) -> bool {
        self.positions.is_some()
    }

    pub fn depth(&self) -> usize {
        self.open.len()
    }

    pub fn current(&mut self) -> &mut Branch {
        self.open
            .last_mut()
            .map_or(&mut self.root, |(branch, _)| branch)
    }

    pub fn open(&mut self, tag: &'static str, attributes: impl Into<String>) {
        self.open.push((Branch::new(tag, attributes), None));
    }

    pub fn open_container(&mut self, tag: &'static str, attributes: &str, container: Container) {
        self.open
            .push((Branch::new(tag, attributes), Some(container)));
    }

    pub fn leaf(&mut self, html: String) {
        self.current().children.push(Element::Leaf(html));
    }

    /// Adds a leaf that the prelude of a later cut will produce again.
    pub fn repeated_leaf(&mut self, html: String) {
        self.current().repeated += 1;
        self.leaf(html);
    }

    pub fn close(&mut self) {
        if let Some((branch, _)) = self.open.pop() {
            self.current().children.push(Element::Branch(branch));
        }
    }

    pub fn close_to(&mut self, depth: usize) {
        while self.depth() > depth {
            self.close();
        }
    }

    /// Notes that all that is built so far could be frozen.
    ///
    /// `locate` finds where the rest starts, and `reopen` is the Markdown that
    /// reopens the current leaf block, if the cut is inside one.
    pub fn offer_cut(
        &mut self,
        locate: impl FnOnce(&Positions) -> Option<usize>,
        reopen: &str,
        highlighted: Option<Progress>,
    ) {
        let Some(positions) = &self.positions else {
            return;
        };
        let Some(offset) = locate(positions).filter(|&at| positions.may_cut_at(at)) else {
            return;
        };
        let branches = std::iter::once(&self.root).chain(self.open.iter().map(|(open, _)| open));
        let containers = self
            .open
            .iter()
            .filter_map(|(_, container)| container.as_ref());
        self.cut = Some(Cut {
            offset,
            path: branches.map(|branch| branch.children.len()).collect(),
            prelude: resume::prelude(containers, reopen),
            highlighted,
        });
    }

    pub fn offer_cut_before(&mut self, node: Node<'_>, reopen: &str) {
        let line = node.data().sourcepos.start.line;
        self.offer_cut(|positions| positions.line_start(line), reopen, None);
    }
}

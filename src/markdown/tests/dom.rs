//! A stand-in for the browser: html5ever's tree, and the splice algorithm.

use std::borrow::Cow;
use std::cell::RefCell;
use std::rc::{Rc, Weak};

use html5ever::tendril::{StrTendril, TendrilSink};
use html5ever::tree_builder::{ElementFlags, NodeOrText, QuirksMode, TreeSink};
use html5ever::{Attribute, ParseOpts, QualName, ns, parse_fragment};

use crate::markdown::Splice;
use crate::markdown::html::escape;

#[derive(Clone, Default)]
pub struct Dom(Rc<Node>);

#[derive(Default)]
struct Node {
    /// `None` for text.
    name: Option<QualName>,
    attributes: Vec<Attribute>,
    text: String,
    parent: RefCell<Weak<Node>>,
    children: RefCell<Vec<Dom>>,
}

impl Dom {
    /// As the content of the root `<div>`.
    pub fn parse(html: &str) -> Self {
        Self::parse_in("div", html)
    }

    fn parse_in(context: &str, html: &str) -> Self {
        let context = QualName::new(None, ns!(html), context.into());
        let parser = parse_fragment(Sink::default(), ParseOpts::default(), context, vec![], true);
        parser.one(html).children().remove(0)
    }

    pub fn children(&self) -> Vec<Dom> {
        self.0.children.borrow().clone()
    }

    pub fn tag(&self) -> &str {
        self.0.name.as_ref().map_or("", |name| &name.local)
    }

    pub fn attributes(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0
            .attributes
            .iter()
            .map(|attribute| (&*attribute.name.local, &*attribute.value))
    }

    pub fn descendants(&self) -> Vec<Dom> {
        let with_own = |child: Dom| [vec![child.clone()], child.descendants()].concat();
        self.children().into_iter().flat_map(with_own).collect()
    }

    pub fn text(&self) -> String {
        self.descendants()
            .iter()
            .map(|node| node.0.text.as_str())
            .collect()
    }

    pub fn inner_html(&self) -> String {
        self.serialise(true)
    }

    pub fn without_runs(&self) -> String {
        self.serialise(false)
    }

    fn serialise(&self, keep_runs: bool) -> String {
        let outer = |node: &Dom| {
            let (tag, inner) = (node.tag(), node.serialise(keep_runs));
            let attributes = node.attributes().map(|(name, value)| match value {
                "" => format!(" {name}"),
                _ => format!(r#" {name}="{}""#, escape(value)),
            });
            let attributes: String = attributes.collect();
            match tag {
                "" => escape(&node.0.text),
                "span" if !keep_runs && attributes.is_empty() => inner,
                "br" | "hr" | "img" | "input" => format!("<{tag}{attributes}>"),
                _ => format!("<{tag}{attributes}>{inner}</{tag}>"),
            }
        };
        self.children().iter().map(outer).collect()
    }

    pub fn apply(&self, splice: &Splice) {
        let target = splice
            .path
            .iter()
            .fold(self.clone(), |node, &index| node.elements()[index].clone());
        assert!(
            splice.from <= target.elements().len(),
            "a splice leaves a gap"
        );
        let new = Self::parse_in("template", splice.html.as_str()).elements();
        target.0.children.borrow_mut().splice(splice.from.., new);
    }

    fn elements(&self) -> Vec<Dom> {
        let children = self.children();
        let has_text = children.iter().any(|child| child.tag().is_empty());
        assert!(!has_text, "bare text in {}", self.inner_html());
        children
    }

    /// Its parent, and its index there.
    fn place(&self) -> Option<(Dom, usize)> {
        let parent = Dom(self.0.parent.borrow().upgrade()?);
        let index = parent
            .0
            .children
            .borrow()
            .iter()
            .position(|child| Rc::ptr_eq(&child.0, &self.0))?;
        Some((parent, index))
    }

    fn detach(&self) {
        if let Some((parent, index)) = self.place() {
            parent.0.children.borrow_mut().remove(index);
        }
        self.0.parent.take();
    }

    fn insert(&self, index: usize, child: NodeOrText<Dom>) {
        let child = match child {
            NodeOrText::AppendNode(node) => node,
            NodeOrText::AppendText(text) => Dom(Rc::new(Node {
                text: text.into(),
                ..Node::default()
            })),
        };
        child.0.parent.replace(Rc::downgrade(&self.0));
        self.0.children.borrow_mut().insert(index, child);
    }
}

#[derive(Default)]
struct Sink(Dom);

impl TreeSink for Sink {
    type Handle = Dom;
    type Output = Dom;
    type ElemName<'a> = &'a QualName;

    fn finish(self) -> Dom {
        self.0
    }

    fn get_document(&self) -> Dom {
        self.0.clone()
    }

    fn elem_name<'a>(&'a self, target: &'a Dom) -> &'a QualName {
        target.0.name.as_ref().expect("an element")
    }

    fn create_element(&self, name: QualName, attributes: Vec<Attribute>, _: ElementFlags) -> Dom {
        Dom(Rc::new(Node {
            name: Some(name),
            attributes,
            ..Node::default()
        }))
    }

    fn create_comment(&self, text: StrTendril) -> Dom {
        panic!("a comment reached the page: {text}")
    }

    fn create_pi(&self, target: StrTendril, _: StrTendril) -> Dom {
        panic!("a processing instruction reached the page: {target}")
    }

    fn append(&self, parent: &Dom, child: NodeOrText<Dom>) {
        let end = parent.0.children.borrow().len();
        parent.insert(end, child);
    }

    fn append_based_on_parent_node(&self, table: &Dom, previous: &Dom, child: NodeOrText<Dom>) {
        match table.place() {
            Some((parent, index)) => parent.insert(index, child),
            None => self.append(previous, child),
        }
    }

    fn append_before_sibling(&self, sibling: &Dom, child: NodeOrText<Dom>) {
        let (parent, index) = sibling.place().expect("a parent");
        parent.insert(index, child);
    }

    fn remove_from_parent(&self, target: &Dom) {
        target.detach();
    }

    fn reparent_children(&self, node: &Dom, new_parent: &Dom) {
        for child in node.0.children.take() {
            self.append(new_parent, NodeOrText::AppendNode(child));
        }
    }

    fn get_template_contents(&self, target: &Dom) -> Dom {
        target.clone()
    }

    fn same_node(&self, x: &Dom, y: &Dom) -> bool {
        Rc::ptr_eq(&x.0, &y.0)
    }

    fn parse_error(&self, _: Cow<'static, str>) {}
    fn set_quirks_mode(&self, _: QuirksMode) {}
    fn add_attrs_if_missing(&self, _: &Dom, _: Vec<Attribute>) {}
    fn append_doctype_to_document(&self, _: StrTendril, _: StrTendril, _: StrTendril) {}
}

//! Builds tables, which freeze a row at a time.

use comrak::Node;
use comrak::nodes::{NodeValue, TableAlignment};

use super::builder::Builder;
use super::inlines;

impl Builder<'_> {
    pub fn table(&mut self, node: Node<'_>, alignments: &[TableAlignment]) {
        let base = self.depth();
        let direction = self.direction();
        self.open(
            "div",
            format!(r#" class="table-wrap" tabindex="0"{direction}"#),
        );
        self.open("table", "");
        let reopen = empty_header(alignments);
        for (index, row) in node.children().enumerate() {
            if index == 0 {
                let html = self.row(row, "th", alignments);
                self.repeated_leaf(format!("<thead>{html}</thead>"));
                self.open("tbody", "");
            } else {
                self.offer_cut_before(row, &reopen);
                let html = self.row(row, "td", alignments);
                self.leaf(html);
            }
        }
        self.close_to(base);
    }

    fn row(&mut self, row: Node<'_>, tag: &str, alignments: &[TableAlignment]) -> String {
        let mut out = String::from("<tr>");
        for (cell, alignment) in row.children().zip(alignments) {
            let class = match alignment {
                TableAlignment::None => "",
                TableAlignment::Left => r#" class="align-left""#,
                TableAlignment::Center => r#" class="align-center""#,
                TableAlignment::Right => r#" class="align-right""#,
            };
            flatten_lists(cell);
            let html = inlines::render(&inlines::children(cell), &mut self.footnotes);
            out.extend(["<", tag, class, ">", &html, "</", tag, ">"]);
        }
        out + "</tr>"
    }
}

/// Markdown has no list in a cell, so models write `<ul>`. Each item becomes a bulleted line.
fn flatten_lists(cell: Node<'_>) {
    let is_tag = |node: Node<'_>, wanted: &[&str]| match &node.data().value {
        NodeValue::HtmlInline(tag) => wanted.contains(&tag.as_str()),
        _ => false,
    };
    if !cell.children().any(|node| is_tag(node, &["</li>"])) {
        return;
    }
    for node in inlines::children(cell) {
        if is_tag(node, &["<li>"]) {
            node.data_mut().value = NodeValue::Text("• ".into());
        } else if is_tag(node, &["</li>", "<ul>", "<ol>"]) && node.previous_sibling().is_some() {
            node.data_mut().value = NodeValue::LineBreak;
        } else if is_tag(node, &["<ul>", "<ol>", "</ul>", "</ol>"]) {
            node.detach();
        }
    }
}

fn empty_header(alignments: &[TableAlignment]) -> String {
    let rule = alignments.iter().map(|alignment| match alignment {
        TableAlignment::None => "-|",
        TableAlignment::Left => ":-|",
        TableAlignment::Center => ":-:|",
        TableAlignment::Right => "-:|",
    });
    format!(
        "|{}\n|{}\n",
        " |".repeat(alignments.len()),
        rule.collect::<String>()
    )
}

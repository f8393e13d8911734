//! Whatever a model writes, it runs nothing, loads nothing and stays in its box.

use proptest::prelude::*;

use super::dom::Dom;
use super::generate::hostile_soup;
use super::{cases, html, markup, streamed};
use crate::markdown::render_prompt;

const HTML_TAGS: &str = "a b blockquote br button caption cite code dd del details div dl dt em \
    h2 h3 h4 h5 h6 hr i img input ins kbd li mark ol p pre s section small span strong sub \
    summary sup table tbody td tfoot th thead tr u ul";
const CLASSES: &str = "code-block code-head code-lang code-copy line table-wrap footnote-ref \
    footnote-back footnotes math-block math-source raw-html path picture-path";

fn listed(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

fn is_harmless(tag: &str, name: &str, value: &str) -> bool {
    match (tag, name) {
        ("a", "href") => ["https://", "http://", "mailto:", "#m1-fn"]
            .iter()
            .any(|start| value.starts_with(start)),
        ("img", "src") => value.starts_with("data:image/png;"),
        ("button", "type") => value == "button",
        (_, "dir") => value == "auto",
        (_, "id") => value.starts_with("m1-fn"),
        (_, "class") => listed(CLASSES, value),
        (_, "style") => tag.starts_with('m') && !value.contains("position"),
        _ if tag.starts_with('m') => !name.starts_with("on") && name != "href",
        _ => listed(
            "alt aria-label colspan open rel tabindex target title",
            name,
        ),
    }
}

fn assert_harmless(html: &str) {
    let page = Dom::parse(&format!(
        "<div><ul><li><div>{html}</div></li></ul></div><hr>"
    ));
    let reply = (0..4).fold(page.clone(), |node, _| node.children().remove(0));
    assert_eq!(page.children().len(), 2, "{html}");
    assert_eq!(reply.inner_html(), Dom::parse(html).inner_html(), "{html}");
    for node in reply.descendants() {
        let tag = node.tag();
        assert!(
            tag.is_empty() || tag.starts_with('m') && tag != "meta" || listed(HTML_TAGS, tag),
            "{html}"
        );
        for (name, value) in node.attributes() {
            assert!(is_harmless(tag, name, value), "{name} in {html}");
        }
    }
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn model_html_is_harmless(text in hostile_soup()) {
        assert_harmless(&html(&text));
        assert_harmless(streamed(&text, &[200]).html().as_str());
        assert_harmless(render_prompt(&text).as_str());
    }
}

#[test]
fn misnested_html_cannot_close_our_elements() {
    for text in [
        "<li><div><table><li>x</table></div></li></div>",
        "- <li>x</li></ul></div>",
    ] {
        assert_harmless(&html(text));
    }
}

#[test]
fn allowed_tags_lose_their_attributes() {
    assert_eq!(
        markup(r#"<div id="a" class="b" style="c" hx-get="/" data-d="e" onclick="f">x</div>"#),
        r#"<section class="raw-html"><div>x</div></section>"#
    );
    assert_eq!(markup("a <b onclick=x>b</b>"), "<p>a <b>b</b></p>");
}

#[test]
fn other_tags_are_visible_text() {
    assert_eq!(
        markup("<script>*a*</script>"),
        "<p>&lt;script&gt;<em>a</em>&lt;/script&gt;</p>"
    );
}

#[test]
fn other_links_show_their_text_alone() {
    for url in [
        "javascript:x",
        "JaVa&#115;cript:x",
        "//a.b",
        "#top",
        "data:text/html,x",
    ] {
        assert_eq!(markup(&format!("[text]({url})")), "<p>text</p>");
    }
    for (url, path) in [
        ("/api/x", "/api/x"),
        ("workspace://a%20b.md", "a%20b.md"),
        ("main.rs:3", "main.rs:3"),
    ] {
        assert_eq!(
            markup(&format!("[text]({url})")),
            format!(r#"<p><span class="path" title="{path}">text</span></p>"#)
        );
    }
}

#[test]
fn links_open_in_a_new_tab_without_a_referrer() {
    for text in [
        "[a](https://a.b)",
        r#"<div><a href="https://a.b">a</a></div>"#,
    ] {
        let html = html(text);
        assert!(
            html.contains(r#"target="_blank""#) && html.contains(r#"rel="noopener noreferrer""#)
        );
    }
}

#[test]
fn only_embedded_raster_images_load() {
    assert_eq!(
        markup("![cat](https://a.b/c.png)"),
        r#"<p><a href="https://a.b/c.png">cat</a></p>"#
    );
    assert_eq!(markup("![cat](data:image/svg+xml;base64,AA)"), "<p>cat</p>");
    assert_eq!(
        markup("![cat](data:image/png;base64,AA)"),
        r#"<p><img src="data:image/png;base64,AA" alt="cat"></p>"#
    );
}

#[test]
fn tex_cannot_link_or_cover_the_page() {
    for tex in [
        r"\href{https://a.b}{x}",
        r"\eqref{a}",
        r"\hspace{-900em}x",
        r"\hspace{-9000pt}x",
        r"\color{red;top:0}x",
    ] {
        assert!(html(&format!("${tex}$")).contains("math-source"), "{tex}");
    }
}

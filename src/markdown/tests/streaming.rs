//! A streamed reply ends as a rendered one does, and viewers can follow it.

use proptest::prelude::*;

use super::dom::Dom;
use super::generate::{any_reply, chunk_sizes, well_formed};
use super::{SCOPE, cases, chunks, html, simplified, streamed};
use crate::markdown::Document;

struct Viewer {
    dom: Dom,
    version: u64,
}

impl Viewer {
    fn joining(document: &Document) -> Self {
        Self {
            dom: Dom::parse(document.html().as_str()),
            version: document.version(),
        }
    }

    fn catch_up(&mut self, document: &Document) {
        for splice in document.changes_since(self.version) {
            self.dom.apply(&splice);
        }
        self.version = document.version();
    }

    fn assert_shows(&self, document: &Document) {
        assert_eq!(
            self.dom.inner_html(),
            Self::joining(document).dom.inner_html()
        );
    }
}

fn so_far(text: &str) -> String {
    simplified(streamed(text, &[1]).html().as_str())
}

proptest! {
    #![proptest_config(cases(32))]

    #[test]
    fn any_chunking_ends_in_the_same_html(text in any_reply(), sizes in chunk_sizes()) {
        let mut document = streamed(&text, &sizes);
        document.finish();
        prop_assert_eq!(document.html().to_string(), html(&text));
    }

    #[test]
    fn frozen_pieces_mean_the_same_as_one_whole_parse(text in well_formed(), sizes in chunk_sizes()) {
        prop_assert_eq!(streamed(&text, &sizes).html().to_string(), html(&text));
    }

    #[test]
    fn splices_bring_any_earlier_version_up_to_date(
        text in any_reply(),
        sizes in chunk_sizes(),
        period in 2..40usize,
    ) {
        let mut document = Document::new(SCOPE);
        let mut eager = Viewer::joining(&document);
        let mut slow = Viewer::joining(&document);
        let mut absent = vec![Viewer::joining(&document)];
        for (index, chunk) in chunks(&text, &sizes).into_iter().enumerate() {
            document.push(chunk);
            eager.catch_up(&document);
            if index % period == period - 1 {
                slow.catch_up(&document);
                slow.assert_shows(&document);
                eager.assert_shows(&document);
                absent.truncate(2);
                absent.push(Viewer::joining(&document));
            }
        }
        document.finish();
        for mut viewer in absent.into_iter().chain([eager, slow]) {
            viewer.catch_up(&document);
            viewer.assert_shows(&document);
        }
    }
}

#[test]
fn a_document_can_move_between_threads_inside_a_fence() {
    let text = "```rust\n/* one\ntwo */ let a = 1;\n```\n";
    let mut document = streamed(&text[..16], &[1]);
    let resume = move || {
        document.push(&text[16..]);
        document
    };
    let document = std::thread::spawn(resume).join().unwrap();
    assert_eq!(document.html().to_string(), html(text));
}

#[test]
fn the_version_rises_only_when_the_html_changes() {
    let mut document = Document::new(SCOPE);
    document.push("\n");
    assert_eq!(document.version(), 0);
    document.push("hello");
    document.push("\n\n");
    document.finish();
    document.finish();
    document.push("late");
    assert_eq!(document.version(), 1);
    assert_eq!(document.changes_since(1), []);
}

#[test]
fn a_late_definition_rewrites_only_what_uses_it() {
    let filler = "Another paragraph.\n\n".repeat(100);
    let text = format!("See [docs] and[^1].\n\n{filler}[docs]: https://a.b\n\n[^1]: Note.\n");
    let mut document = streamed(&text, &[50]);
    let version = document.version();
    document.finish();
    let splices = document.changes_since(version);
    let places: Vec<_> = splices
        .iter()
        .map(|splice| (&splice.path[..], splice.from))
        .collect();
    assert_eq!(places, [(&[0][..], 0), (&[][..], 101)]);
}

#[test]
fn a_line_ending_split_between_chunks_is_one_line_ending() {
    assert_eq!(so_far("\u{feff}a\r\nb"), "<p>a<br>b</p>");
}

#[test]
fn an_open_fence_is_already_a_code_block() {
    assert_eq!(
        so_far("```\nlet a\n``"),
        simplified(&html("```\nlet a\n```"))
    );
}

#[test]
fn a_diagram_is_drawn_only_once_its_fence_closes() {
    let open = format!("```mermaid\n{}", "a --> b\n".repeat(200));
    let mut document = streamed(&open, &[40]);
    assert!(!document.html().as_str().contains("diagram"));
    let mut viewer = Viewer::joining(&document);
    document.push("```\n");
    viewer.catch_up(&document);
    viewer.assert_shows(&document);
    assert_eq!(document.html().to_string(), html(&(open + "```")));
}

#[test]
fn half_arrived_syntax_looks_calm() {
    for (text, expected) in [
        ("Title\n-", "<p>Title</p>"),
        ("a\n\n| b | c |\n|--", "<p>a</p>"),
        ("a **bold cla", "<p>a bold cla</p>"),
        ("run `cargo te", "<p>run cargo te</p>"),
        ("see [the docs](https://example.co", "<p>see the docs</p>"),
        ("2 ** 3 and a[0](x", "<p>2 ** 3 and a[0](x</p>"),
        ("$$\na\n=\nb", "<p>$$<br>a<br>=<br>b</p>"),
        ("a\n\n<deta", "<p>a</p>"),
        ("a[^1] b", r#"<p>a<sup class="footnote-ref">1</sup> b</p>"#),
    ] {
        assert_eq!(so_far(text), expected, "{text:?}");
    }
}

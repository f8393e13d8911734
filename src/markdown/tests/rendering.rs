//! What models really write, and what it should look like.

use super::dom::Dom;
use super::{html, markup, simplified, visible};
use crate::markdown::render_prompt;

fn assert_markup(examples: &[(&str, &str)]) {
    for (text, expected) in examples {
        assert_eq!(markup(text), *expected, "{text:?}");
    }
}

fn assert_stays_text(examples: &[&str]) {
    for text in examples {
        assert_eq!(visible(text), *text);
    }
}

/// The text that Copy would take from each code block.
fn listings(text: &str) -> Vec<String> {
    let nodes = Dom::parse(&html(text)).descendants();
    nodes
        .iter()
        .filter(|node| node.tag() == "pre")
        .map(Dom::text)
        .collect()
}

#[test]
fn prices_stay_text() {
    assert_stays_text(&[
        "$5 and $10",
        "$5-$10",
        "$5/$10",
        "US$5 or US$6",
        "5$ or 10$",
        "5 $ or 6 $",
        "$5, or 10$",
        "价格$5，单位是$",
        "from $1,000.50 to $2M",
        "rated $$ or maybe $$$",
        "cheap ($) or dear ($$)",
    ]);
}

#[test]
fn shell_variables_stay_text() {
    assert_stays_text(&[
        "$HOME/$USER",
        "${A}${B}",
        "$PATH:$HOME",
        "$A$B",
        "$(a)$(b)",
        "$a_b.$c",
        r#""$A" and "$@""#,
        "echo $$ and then kill $$",
        "$?/$!",
    ]);
}

#[test]
fn generics_and_placeholders_stay_text() {
    assert_stays_text(&[
        "Vec<String>",
        "Option<Vec<T>>",
        "List<B>",
        "<path>",
        "Map<a, b>",
        "the <b> tag",
        "<div> is a block",
        "<details> hides things",
        "<!-- note -->",
        "a < b > c",
    ]);
}

#[test]
fn other_lookalikes_stay_text() {
    assert_stays_text(&[
        "snake_case_name",
        "~5 to ~10",
        "5~10 or 20~30",
        "[^a-z]",
        "[^a-z]: no letter",
    ]);
    assert_eq!(
        visible(r"\[1\] \[user_id\] \(an aside\) \$x\$"),
        "[1] [user_id] (an aside) $x$"
    );
}

#[test]
fn a_stray_dollar_leaves_other_markup_alone() {
    assert_markup(&[
        (
            "**$5** or **$x**",
            "<p><strong>$5</strong> or <strong>$x</strong></p>",
        ),
        ("$HOME,`$PATH`", "<p>$HOME,<code>$PATH</code></p>"),
        ("$5 for $x$", "<p>$5 for <math><mi>x</mi></math></p>"),
        (
            "[a](https://a.b/$c)",
            r#"<p><a href="https://a.b/$c">a</a></p>"#,
        ),
    ]);
}

#[test]
fn inline_maths_becomes_mathml() {
    for text in [
        "$2x+1$",
        "$x$",
        "$ x^2 $",
        r"\(x\)",
        r"\( a, b \)",
        "$n$th",
        "设$x$为",
        "$f'$",
        "$a*b*c$",
        r"$\mathbb{R}^+$",
    ] {
        assert!(html(text).contains("<math>"), "{text}");
    }
}

#[test]
fn display_maths_may_span_lines() {
    let expected = markup("$$a=b-c$$");
    assert!(expected.starts_with(r#"<p><span class="math-block"><math display="block">"#));
    for text in [
        r"\[a=b-c\]",
        "$$\na\n=\nb\n- c\n$$",
        "\\[\na\n=\nb\n- c\n\\]",
        "$$\n\na=b-c\n\n$$",
        "$$a\n=b-c\n$$",
        "```math\na=b-c\n```",
    ] {
        assert_eq!(markup(text), expected, "{text:?}");
    }
    assert_eq!(
        markup("> $$\n> a\n> =\n> b-c\n> $$"),
        format!("<blockquote>{expected}</blockquote>")
    );
}

#[test]
fn common_commands_that_math_core_lacks_work() {
    assert!(html(r"$\boxed{x}$").contains("border:"));
    for tex in [
        r"\textcolor{red}{x}",
        r"\sum_{\substack{a\\b}}",
        r"\norm{x}",
        r"x\label{a}",
        r"\ce{H2O}",
    ] {
        assert!(html(&format!("${tex}$")).contains("<math>"), "{tex}");
    }
}

#[test]
fn broken_maths_shows_its_source() {
    assert_markup(&[(
        r"$\nope{<}$",
        r#"<p><code class="math-source">\nope{&lt;}</code></p>"#,
    )]);
}

#[test]
fn a_code_block_has_a_label_a_copy_button_and_colours() {
    assert_markup(&[(
        "```rust\nlet a = 1;\n```",
        concat!(
            r#"<div class="code-block"><div class="code-head"><span class="code-lang">rust</span>"#,
            r#"<button type="button" class="code-copy">Copy</button></div><pre tabindex="0"><code>"#,
            r#"<span class="line"><span class="hl-keyword">let</span> a = "#,
            "<span class=\"hl-number\">1</span>;\n</span></code></pre></div>",
        ),
    )]);
}

#[test]
fn common_language_names_are_highlighted() {
    for (language, line) in [
        ("Python", "def f(): pass"),
        ("shell", "echo 'a'"),
        ("ts", "let a: number"),
        ("toml", "a = 1"),
        ("diff", "+added"),
        ("html", "<b>"),
        ("c++", "int a;"),
        ("rust,ignore", "fn a"),
    ] {
        assert!(
            html(&format!("```{language}\n{line}\n```")).contains("hl-"),
            "{language}"
        );
    }
}

#[test]
fn code_is_exactly_its_source() {
    let source = "\n\techo $a $$ \\[ | <x> &amp;\n<details>\n<br>\n$$\n\n- x^2\n$$\n[^1]\n";
    for language in ["", "sh"] {
        assert_eq!(listings(&format!("```{language}\n{source}```")), [source]);
    }
}

#[test]
fn fences_nest_and_sit_inside_lists_and_quotes() {
    assert_eq!(listings("````\n```\na\n```\n````"), ["```\na\n```\n"]);
    assert_eq!(listings("~~~\n```\n~~~"), ["```\n"]);
    assert_eq!(
        listings("1. a\n   ```\n    b\n   ```\n\n> ```\n> c\n> ```"),
        [" b\n", "c\n"]
    );
}

#[test]
fn a_mermaid_fence_becomes_a_diagram() {
    let html = html("```mermaid\ngraph TD\n```");
    assert!(html.starts_with(r#"<div class="code-block diagram">"#));
    assert!(html.ends_with("</pre><mermaid-diagram></mermaid-diagram></div>"));
}

#[test]
fn tables_keep_alignment_pipes_and_line_breaks() {
    assert_markup(&[(
        "| a | b |\n|:-:|---|\n| c \\| d<br>e | `f|g` `h\\|i` |",
        concat!(
            r#"<div class="table-wrap" tabindex="0"><table><thead><tr><th class="align-center">a</th>"#,
            r#"<th>b</th></tr></thead><tbody><tr><td class="align-center">c | d<br>e</td>"#,
            "<td><code>f|g</code> <code>h|i</code></td></tr></tbody></table></div>",
        ),
    )]);
    assert!(visible("|a|b|\n|-|-|\n|$P(A|B)$|last|").ends_with("P(A|B)last"));
    assert!(
        markup("|a|\n|-|\n|<ul><li>b</li><li>c</li></ul>|").contains("<td>• b<br>• c<br></td>")
    );
    assert_eq!(visible("|a|b|\n|-|-|\n|$5|$6|"), "ab$5$6");
}

#[test]
fn lists_keep_their_nesting_numbers_and_spacing() {
    assert_markup(&[
        (
            "- a\n  1. b\n- c",
            "<ul><li>a<ol><li>b</li></ol></li><li>c</li></ul>",
        ),
        (
            "3. a\n\n4. b",
            r#"<ol start="3"><li><p>a</p></li><li><p>b</p></li></ol>"#,
        ),
        (
            "- [ ] a\n- [x] b",
            concat!(
                r#"<ul><li class="task"><input type="checkbox" disabled aria-label="Not done">a</li>"#,
                r#"<li class="task"><input type="checkbox" disabled checked aria-label="Done">b</li></ul>"#,
            ),
        ),
    ]);
}

#[test]
fn bold_works_beside_cjk_punctuation() {
    assert_markup(&[(
        "这是**「重点」**内容",
        "<p>这是<strong>「重点」</strong>内容</p>",
    )]);
}

#[test]
fn a_run_never_parts_a_letter_from_its_marks_or_splits_an_emoji() {
    for grapheme in ["ที่", "น้ำ", "क्षि", "e\u{301}", "👩🏽‍🚀", "🇯🇵"]
    {
        for padding in 0..grapheme.len() {
            let text = "x".repeat(padding) + &grapheme.repeat(400);
            let whole = html(&text);
            let runs: Vec<_> = whole.split("</span><span>").skip(1).collect();
            assert!(runs.len() > 1, "{whole}");
            assert!(runs.iter().all(|run| run.starts_with(grapheme)), "{whole}");
            assert_eq!(super::streamed(&text, &[31]).html().to_string(), whole);
        }
    }
    let marks = html(&format!("e{}", "\u{301}".repeat(2000)));
    assert!(marks.split("<span>").all(|run| run.len() < 700), "{marks}");
}

#[test]
fn links_may_hold_brackets_or_be_defined_later() {
    assert_markup(&[
        (
            "[a [b]](https://a.b/c_(d))",
            r#"<p><a href="https://a.b/c_(d)">a [b]</a></p>"#,
        ),
        (
            "[a][1]\n\n[1]: https://a.b",
            r#"<p><a href="https://a.b">a</a></p>"#,
        ),
        (
            "<https://a.b>",
            r#"<p><a href="https://a.b">https://a.b</a></p>"#,
        ),
        (
            "(https://a.b).",
            r#"<p>(<a href="https://a.b">https://a.b</a>).</p>"#,
        ),
    ]);
}

#[test]
fn a_bare_address_ends_at_cjk_punctuation() {
    assert_markup(&[(
        "见 https://a.b/c。然后",
        r#"<p>见 <a href="https://a.b/c">https://a.b/c</a>。然后</p>"#,
    )]);
}

#[test]
fn footnotes_are_numbered_and_scoped() {
    assert_markup(&[(
        "a[^note]\n\n[^note]: b",
        concat!(
            r##"<p>a<sup class="footnote-ref"><a href="#m1-fn-1" id="m1-fnref-1">1</a></sup></p>"##,
            r#"<section class="footnotes"><ol><li id="m1-fn-1"><p>b</p>"#,
            r##"<a class="footnote-back" href="#m1-fnref-1" aria-label="Back to the text">↩</a></li></ol></section>"##,
        ),
    )]);
}

#[test]
fn headings_shift_down_and_newlines_break() {
    assert_markup(&[(
        "\u{feff}# a\r\n###### b\r\nc\r\nd",
        "<h2>a</h2><h6>b</h6><p>c<br>d</p>",
    )]);
}

#[test]
fn details_hold_markdown() {
    let expected = "<details><summary>a</summary><p><em>b</em></p></details><p>c</p>";
    assert_markup(&[
        (
            "<details>\n<summary>a</summary>\n\n*b*\n\n</details>\n\nc",
            expected,
        ),
        (
            "<details><summary>a</summary>\n*b*\n</details>\nc",
            expected,
        ),
        ("<details><summary>a</summary>*b*</details>\n\nc", expected),
        (
            "<details>\n<summary>\na\n</summary>\n*b*</details>\n\nc",
            expected,
        ),
    ]);
}

#[test]
fn simple_html_works_among_markdown() {
    assert_markup(&[
        (
            "<kbd>Ctrl</kbd> H<sub>*2*</sub>O",
            "<p><kbd>Ctrl</kbd> H<sub><em>2</em></sub>O</p>",
        ),
        ("<br>\n~~a~~", "<p><br><del>a</del></p>"),
    ]);
}

#[test]
fn a_prompt_is_plain_apart_from_fences_and_maths() {
    let prompt = |text| simplified(render_prompt(text).as_str());
    assert_eq!(
        prompt("# *a*\n\n  <b> $5 `$x$`"),
        "# *a*\n\n  &lt;b&gt; $5 `$x$`"
    );
    assert_eq!(prompt("is $x$?"), "is <math><mi>x</mi></math>?");
    assert_eq!(
        prompt("a\n```\nb\n```\n*c*"),
        format!("a\n{}*c*", markup("```\nb\n```"))
    );
}

#[test]
fn an_outline_skips_no_level() {
    let outlined = crate::markdown::render("### a\n##### `<h2`\n# c", "m1").outlined();
    let levels: Vec<_> = outlined
        .as_str()
        .split("aria-level=\"")
        .skip(1)
        .map(|rest| &rest[..1])
        .collect();
    assert_eq!(levels, ["3", "4", "3"]);
}

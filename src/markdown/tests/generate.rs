//! Generates replies: well-formed ones, and soups of syntax.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

#[rustfmt::skip]
const PHRASES: &[&str] = &[
    "word", "several plain words in a row", "a much longer stretch of text that goes on for a while",
    "**bold text**", "*some stress*", "`a + b`", "[a [b] link](https://example.com/a_(b))",
    "https://example.com/path", "$5 and $10", "$HOME/$USER", "$2x+1$", r"\(a_b\)", r"\[1\]",
    "Vec<String>", "snake_case", "~5 to ~10", "~~gone~~", "<kbd>Ctrl</kbd>", "AT&amp;T", r"\*",
    "**「你好」**世界", "这是一段没有空格的中文文本这是一段没有空格的中文文本", "a - b", "c # d",
];

#[rustfmt::skip]
const CODE_LINES: &[&str] = &[
    "let price = \"$5\"; // <b>", "", "    indented(1, 2);", "/* a comment", "that ends */", "- item",
    "\ttabbed", "<details>", "echo $$ | cat \\[", "# not a heading", "``", "> quoted",
];

#[rustfmt::skip]
const SYNTAX: &[&str] = &[
    "\n", "\n", "\n", "\n\n", "\r\n", "\r", " ", "  ", "    ", "\t", "> ", "- ", "* ", "1. ", "12) ", "[ ] ",
    "# ", "---", "===", "```", "~~~", "```mermaid\n", "```math\n", "```json\n", "`", "*", "**", "_", "~", "~~",
    "$", "$$", "\\", "\\[", "\\]", "\\(", "\\)", "x^2", "[", "]", "](", ")", "![", "[^1]", "[^1]: ", "[a]",
    "[a]: https://example.com\n", "|", "|a|b|\n|-|-|\n", "<", ">", "&", "&#13;", "&#xfdef;", "&#xfdee;",
    "<details>\n", "</details>", "<summary>", "</summary>", "<div>", "<br>", "<b>", "</b>", "<li>",
    "word", "é", "你好", "\u{feff}", "\0", "\u{fdd1}",
    "a line of ordinary words that is long enough to push the window towards its next cut ",
    "a line of ordinary words that is long enough to push the window towards its next cut\n",
];

#[rustfmt::skip]
const HOSTILE: &[&str] = &[
    "\n", "\n\n", " ", "x", "- ", "> ", "|a|\n|-|\n|", "$", "$$", "`", "\"", "'", "<", ">", "[x](", "![x](", ")", "[", "](https://a.b)",
    "<script>", "</script>", "<style>", "<svg onload=x>", "<math>", "<mtext>", "<form>", "<input>", "<iframe src=//a.b>",
    "<hx-partial>", "<template>", "<textarea>", "<noscript>", "<!--", "-->", "<![CDATA[", "<?x", "<base href=//a.b>",
    "<div hx-get=/ data-x=y id=a class=b style=c>", "<div>", "<div>", "</div>", "</section>", "<p>", "</p>", "<h1>", "<h2>", "</h2>",
    "<table>", "</table>", "<tr>", "<td onclick=x colspan=2>", "<caption>", "<li>", "</li>", "</ul>", "<dd>", "<pre>", "</blockquote>",
    "<details ontoggle=x open>", "</details>", "<summary>", "<b onclick=x>", "</b>", "<span style=x>", "</span>",
    "<a href=\"javascript:x\" name=a>", "<a href='https://a.b' ping=//a.b>", "<a href=\"data:text/html,x\">", "</a>",
    "<img src=x onerror=x>", "<img src=\"https://a.b/x\">", "<img src=\"data:image/svg+xml;base64,x\">",
    "<img src=\"data:image/png;base64,x\" srcset=//a.b>", "javascript:x", "java&#115;cript:x", "//a.b", "https://a.b/\"onclick=x",
    r"$\href{javascript:x}{x}$", r"$\text{<img src=x onerror=x>}$", r"$\color{red;position:fixed}x$", r"$\operatorname{<b>}$",
    r"$$\begin{equation}x\label {a}\tag{<i>}\end{equation}\eqref{a}$$", "```\"><script>\n", "[^\"><b>]", "[^\"><b>]: x",
];

fn soup(pieces: &'static [&'static str], most: usize) -> impl Strategy<Value = String> {
    vec(select(pieces), 0..most).prop_map(|pieces| pieces.concat())
}

pub fn syntax_soup() -> impl Strategy<Value = String> {
    soup(SYNTAX, 600)
}

pub fn hostile_soup() -> impl Strategy<Value = String> {
    soup(HOSTILE, 30)
}

fn line(most: usize) -> impl Strategy<Value = String> {
    vec(select(PHRASES), 1..most).prop_map(|phrases| phrases.join(" "))
}

fn indented(text: &str, first: &str, rest: &str) -> String {
    let prefixes = std::iter::once(first).chain(std::iter::repeat(rest));
    let lines = text.split('\n').zip(prefixes);
    lines
        .map(|(line, prefix)| format!("{prefix}{line}"))
        .collect::<Vec<_>>()
        .join("\n")
}

fn leaf_block() -> impl Strategy<Value = String> {
    let fence = (
        select(&["```", "~~~~"][..]),
        select(&["", "rust", "mermaid"][..]),
        vec(select(CODE_LINES), 0..60),
    );
    prop_oneof![
        3 => vec(line(25), 1..4).prop_map(|lines| lines.join("\n")),
        2 => fence.prop_map(|(fence, language, lines)| format!("{fence}{language}\n{}\n{fence}", lines.join("\n"))),
        1 => vec(line(3), 0..25).prop_map(|cells| {
            let rows: String = cells.iter().map(|cell| format!("\n| {cell} | a \\| b |")).collect();
            format!("| one | two |\n|:-:|---|{rows}")
        }),
        1 => line(4).prop_map(|title| format!("## {title}")),
        1 => select(&["___", "$$\na\n=\nb\n$$", "\\[\n- x^2\n\\]", "<div>raw <b>text</b></div>"][..]).prop_map(String::from),
    ]
}

/// Marks each item in turn. Whether the list is loose is plain from its first lines.
fn list(items: &[String], marker: &str, loose: bool) -> String {
    let indent = " ".repeat(marker.trim_end_matches("[x] ").len());
    let item = |item: &String| indented(item, marker, &indent);
    let items: Vec<_> = std::iter::once(&"first".to_owned())
        .chain(items)
        .map(item)
        .collect();
    // The rule stops two lists from merging into one that turns loose late.
    items.join(if loose { "\n\n" } else { "\n" }) + "\n\n___"
}

/// Has no definitions, which only a finished reply resolves.
pub fn well_formed() -> impl Strategy<Value = String> {
    let marker = || select(&["- ", "*   ", "1. ", "10) "][..]);
    let block = leaf_block().prop_recursive(3, 12, 3, move |inner| {
        let blocks = || vec(inner.clone(), 1..3).prop_map(|blocks| blocks.join("\n\n"));
        prop_oneof![
            blocks().prop_map(|text| indented(&text, "> ", "> ")),
            blocks().prop_map(|text| format!(
                "<details>\n<summary>More</summary>\n\n{text}\n\n</details>"
            )),
            (vec(blocks(), 1..4), marker()).prop_map(|(items, marker)| list(&items, marker, true)),
            (vec(line(8), 1..20), marker()).prop_map(|(items, marker)| list(&items, marker, false)),
            vec(line(8), 1..20).prop_map(|items| list(&items, "- [x] ", false)),
        ]
    });
    vec(block, 1..4).prop_map(|blocks| blocks.join("\n\n") + "\n")
}

pub fn any_reply() -> impl Strategy<Value = String> {
    prop_oneof![well_formed(), syntax_soup()]
}

pub fn chunk_sizes() -> impl Strategy<Value = Vec<usize>> {
    (vec(prop_oneof![1..8usize, 8..120usize], 0..6), 60..400usize).prop_map(|(mut sizes, large)| {
        sizes.push(large);
        sizes
    })
}

//! Files that the agent offers by writing `MEDIA:` and a path or an address.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::Regex;

const MAX_OFFERS: usize = 50;

/// A tag on a line of its own may have spaces in its path. Within a sentence it needs quotes for that.
static TAG: LazyLock<Regex> = LazyLock::new(|| {
    let start = r"(?:~?/|https?://)";
    // A word that ends in an extension ends the path, so a remark after it is not swallowed.
    let word = r"(?:[^\s`*]*/)?(?:[^\s`*./]*|[^\s`*/]*\.[0-9]+)";
    let alone =
        format!(r"^[ \t]*[*`]*MEDIA:[ \t]*(~?/(?:{word} )*[^\s`*]*\.[[:alnum:]]{{1,8}})[*`]*\s*$");
    let quoted = format!(r#"MEDIA:[ \t]*["'`]({start}[^"'`\n]+)["'`]"#);
    let bare = format!(r#"(?:^|[ \t(])\**MEDIA:[ \t]*({start}[^\s`*"<>]*[^\s`*"<>.,;:!?)])\**"#);
    Regex::new(&format!("{alone}|{quoted}|{bare}")).expect("the pattern is valid")
});

/// The text without its tags, and what they name. A tag in a code block is only an example.
pub fn split_offers(text: &str) -> (Cow<'_, str>, Vec<&str>) {
    if !text.contains("MEDIA:") {
        return (text.into(), Vec::new());
    }
    let (mut rest, mut offers, mut is_in_fence) = (String::new(), Vec::new(), false);
    for line in text.split_inclusive('\n') {
        is_in_fence ^= ["```", "~~~"]
            .iter()
            .any(|fence| line.trim_start().starts_with(fence));
        let mut copied = 0;
        for tag in TAG.captures_iter(if is_in_fence { "" } else { line }) {
            let (whole, [target]) = tag.extract();
            if offers.len() == MAX_OFFERS {
                break;
            }
            let span = tag.get_match().range();
            rest.push_str(&line[copied..span.start]);
            // In a sentence, the file's name stands in for the tag.
            if whole.trim() != line.trim() {
                let lead = &whole[..whole.len() - whole.trim_start_matches([' ', '\t', '(']).len()];
                rest.extend([lead, "`", file_name(target), "`"]);
            }
            copied = span.end;
            if !offers.contains(&target) {
                offers.push(target);
            }
        }
        rest.push_str(&line[copied..]);
    }
    (rest.into(), offers)
}

pub fn file_name(target: &str) -> &str {
    target
        .rsplit('/')
        .find(|part| !part.is_empty())
        .unwrap_or(target)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tags_are_found_as_models_write_them() {
        let cases: [(&str, &str, &[&str]); 7] = [
            (
                "MEDIA:/w/a.png MEDIA:~/b.png",
                "`a.png` `b.png`",
                &["/w/a.png", "~/b.png"],
            ),
            (
                "MEDIA:/w/a.png (from data.csv) and notes.txt",
                "`a.png` (from data.csv) and notes.txt",
                &["/w/a.png"],
            ),
            (
                "Here:\nMEDIA:/a/my 图 (1).png\nBye",
                "Here:\nBye",
                &["/a/my 图 (1).png"],
            ),
            (
                "See MEDIA:/a/b.pdf, or MEDIA:https://x.example/c.png.",
                "See `b.pdf`, or `c.png`.",
                &["/a/b.pdf", "https://x.example/c.png"],
            ),
            (
                "Get MEDIA:\"/a/b c.zip\" now",
                "Get `b c.zip` now",
                &["/a/b c.zip"],
            ),
            ("**MEDIA:/a/b.png**\nMEDIA:/a/b.png", "", &["/a/b.png"]),
            (
                "```\nMEDIA:/a.png\n```\nWrite `MEDIA:/x` or MEDIA:javascript:x",
                "```\nMEDIA:/a.png\n```\nWrite `MEDIA:/x` or MEDIA:javascript:x",
                &[],
            ),
        ];
        for (text, rest, offers) in cases {
            assert_eq!(split_offers(text), (rest.into(), offers.to_vec()), "{text}");
        }
    }
}

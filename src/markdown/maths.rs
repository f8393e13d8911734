//! Converts TeX to MathML, or shows its source.
//!
//! math-core's output is checked rather than trusted: it must be balanced and
//! hold only layout elements and attributes, so no links and no ids.

use std::panic::catch_unwind;
use std::sync::LazyLock;

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};
use regex::Regex;

use super::html::escape;

pub(super) const MAX_FORMULA_BYTES: usize = 4096;
const MAX_ELEMENT_DEPTH: usize = 64;
/// math-core recurses without a limit, at worst once per command or group.
/// A formula with more of them than this gets a thread with a stack to match.
const SHALLOW_COMMANDS: usize = 16;
const STACK_BYTES_PER_COMMAND: usize = 128 * 1024;

/// MathML Core cannot draw a box, so `\boxed` sets a colour that is swapped for a border.
const BOX_COLOUR: &str = "color:#010203;";
const BOX_STYLE: &str = "border:1px solid;padding:0.2em;";

/// Each argument is used at most once, so expansion cannot blow up.
const MACROS: [(&str, &str); 11] = [
    ("boxed", r"{\color[RGB]{1,2,3}#1}"),
    ("fbox", r"{\color[RGB]{1,2,3}\text{#1}}"),
    ("textcolor", r"{\color{#1}#2}"),
    ("substack", r"\begin{subarray}{c}#1\end{subarray}"),
    ("mbox", r"\text{#1}"),
    ("ce", r"\mathrm{#1}"),
    ("mathbbm", r"\mathbb{#1}"),
    ("norm", r"\left\lVert#1\right\rVert"),
    ("abs", r"\left\lvert#1\right\rvert"),
    ("lt", "<"),
    ("gt", ">"),
];

static CONVERTER: LazyLock<LatexToMathML> = LazyLock::new(|| {
    let config = MathCoreConfig {
        macros: MACROS.map(|(name, body)| (name.into(), body.into())).into(),
        ..MathCoreConfig::default()
    };
    LatexToMathML::new(config).expect("the macros are valid")
});

static TAG: LazyLock<Regex> = LazyLock::new(|| {
    let names = "math|m(?:row|i|n|o|text|space|frac|sqrt|root|sub|sup|subsup|under|over|underover\
        |multiscripts|prescripts|table|tr|td|padded|phantom|style|enclose)|span|b|i|em|code";
    let attributes = "display|displaystyle|scriptlevel|mathvariant|stretchy|symmetric|largeop\
        |movablelimits|form|accent|accentunder|[lr]space|m(?:in|ax)size|linethickness|width\
        |height|depth|voffset|notation|columnspan|class|style";
    let pattern =
        format!(r#"^(/?)({names})((?: +(?:{attributes})="[-a-zA-Z0-9 .,:;#%]*")*) *(/?)>"#);
    Regex::new(&pattern).expect("the pattern is valid")
});

/// A length that could push a formula over the rest of the page.
static HUGE_LENGTH: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"[-":\ ](?:[0-9]{3,}|[3-9][0-9])(?:\.[0-9]+)?(?:r?em|ex)"#)
        .expect("the pattern is valid")
});

pub(super) fn render(tex: &str, display: bool) -> String {
    let tex = tex.trim();
    let html = to_mathml(tex, display)
        .unwrap_or_else(|| format!(r#"<code class="math-source">{}</code>"#, escape(tex)));
    if display {
        format!(r#"<span class="math-block">{html}</span>"#)
    } else {
        html
    }
}

fn to_mathml(tex: &str, display: bool) -> Option<String> {
    if tex.len() > MAX_FORMULA_BYTES {
        return None;
    }
    let tex = without_labels(tex);
    let mode = if display {
        MathDisplay::Block
    } else {
        MathDisplay::Inline
    };
    let convert = || {
        CONVERTER
            .convert_with_local_state(&tex, mode)
            .ok()
            .map(|result| result.mathml)
    };
    let commands = tex.matches(['\\', '{', '^', '_']).count();
    let mathml = if commands <= SHALLOW_COMMANDS {
        catch_unwind(convert).ok()??
    } else {
        let thread = std::thread::Builder::new().stack_size(commands * STACK_BYTES_PER_COMMAND);
        std::thread::scope(|scope| thread.spawn_scoped(scope, convert).ok()?.join().ok())??
    };
    is_inert(&mathml).then(|| mathml.replace(BOX_COLOUR, BOX_STYLE))
}

/// A label shows nothing, and would become an id.
fn without_labels(tex: &str) -> String {
    let mut parts = tex.split(r"\label{");
    let first = parts.next().unwrap_or_default();
    let rest = parts.map(|part| part.split_once('}').map_or(part, |(_, after)| after));
    std::iter::once(first).chain(rest).collect()
}

fn is_inert(mathml: &str) -> bool {
    let mut open = Vec::new();
    for piece in mathml.split('<').skip(1) {
        let Some((_, [closing, name, attributes, empty])) =
            TAG.captures(piece).map(|tag| tag.extract())
        else {
            return false;
        };
        // Anywhere but in text, an HTML element ends the formula early.
        let misplaced =
            !name.starts_with('m') && closing.is_empty() && open.last() != Some(&"mtext");
        if misplaced || HUGE_LENGTH.is_match(attributes) || open.len() > MAX_ELEMENT_DEPTH {
            return false;
        }
        if closing.is_empty() {
            open.extend(empty.is_empty().then_some(name));
        } else if open.pop() != Some(name) {
            return false;
        }
    }
    open.is_empty()
}

//! Messages in the form that `static/js/words.js` formats, which spares the browser a parser.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use serde_json::{Map, Value, json};

use super::Language;
use super::catalogue::find;

/// Those of `ids` that are messages.
pub fn for_scripts(language: Language, ids: &BTreeSet<String>) -> Value {
    let message = |id: &String| Some((id.clone(), parts(find(language, id)?.1)));
    ids.iter().filter_map(message).collect()
}

fn parts(pattern: &Pattern<&str>) -> Value {
    let part = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => json!(value),
        PatternElement::Placeable { expression } => placeable(expression),
    };
    pattern.elements.iter().map(part).collect()
}

/// The catalogues use only literals, variables, and choices by a variable.
fn placeable(expression: &Expression<&str>) -> Value {
    match expression {
        Expression::Inline(InlineExpression::StringLiteral { value }) => json!(value),
        Expression::Inline(InlineExpression::VariableReference { id }) => {
            json!({ "name": id.name })
        }
        Expression::Select {
            selector: InlineExpression::VariableReference { id },
            variants,
        } => {
            let forms = variants.iter().map(|variant| {
                let key = match variant.key {
                    _ if variant.default => "*",
                    VariantKey::Identifier { name: key }
                    | VariantKey::NumberLiteral { value: key } => key,
                };
                (key.to_owned(), parts(&variant.value))
            });
            json!({ "name": id.name, "forms": Map::from_iter(forms) })
        }
        _ => json!(""),
    }
}

//! Holds the catalogues in `locales/` to English, and English to the code.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use regex::Regex;

use crate::project::sources;

const TRANSLATIONS: [&str; 9] = [
    "de", "es", "fr", "ja", "ko", "pt", "ru", "zh-Hans", "zh-Hant",
];
const NOTICE: &str = "### Machine-translated";

/// What a translation must keep of a message.
#[derive(Debug, Default, PartialEq)]
struct Shape {
    variables: BTreeSet<String>,
    /// Code in backticks, and names of settings.
    verbatim: BTreeSet<String>,
    has_emphasis: bool,
    has_link: bool,
}

struct Message {
    shape: Shape,
    /// The forms of each of its choices.
    choices: Vec<BTreeSet<String>>,
}

/// By file and id.
fn catalogue(language: &str) -> BTreeMap<(String, String), Message> {
    let verbatim = Regex::new("`[^`]+`|HERMES_[A-Z_]+").unwrap();
    let link = Regex::new(r"\[[^\]]+\]").unwrap();
    let (mut messages, mut ids) = (BTreeMap::new(), BTreeSet::new());
    for (path, text) in sources(&format!("locales/{language}")) {
        let file = path.file_name().unwrap().to_string_lossy().into_owned();
        assert_eq!(
            text.starts_with(NOTICE),
            language != "en",
            "{language}/{file} and {NOTICE:?}"
        );
        let resource = fluent_syntax::parser::parse(text.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{language}/{file}: {errors:?}"));
        for entry in resource.body {
            let Entry::Message(found) = entry else {
                continue;
            };
            let (id, mut words) = (found.id.name, String::new());
            assert!(ids.insert(id.to_owned()), "{language} has {id} twice");
            let mut message = Message {
                shape: Shape::default(),
                choices: Vec::new(),
            };
            read(&found.value.expect(id), &mut message, &mut words);
            message.shape.verbatim = verbatim
                .find_iter(&words)
                .map(|found| found.as_str().to_owned())
                .collect();
            message.shape.has_emphasis =
                words.contains("**") && words.matches("**").count() % 2 == 0;
            message.shape.has_link = link.is_match(&words);
            messages.insert((file.clone(), id.to_owned()), message);
        }
    }
    messages
}

fn read(pattern: &Pattern<&str>, message: &mut Message, words: &mut String) {
    for element in &pattern.elements {
        let expression = match element {
            PatternElement::TextElement { value } => {
                *words += value;
                continue;
            }
            PatternElement::Placeable { expression } => expression,
        };
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                assert!(
                    !value.contains('\\'),
                    "scripts cannot read the escape in {value:?}"
                );
                *words += value;
            }
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                message.shape.variables.insert(id.name.to_owned());
                *words += &format!("${}", id.name);
            }
            Expression::Select {
                selector: InlineExpression::VariableReference { id },
                variants,
            } => {
                message.shape.variables.insert(id.name.to_owned());
                let form = |key: &VariantKey<&str>| match key {
                    VariantKey::Identifier { name: form }
                    | VariantKey::NumberLiteral { value: form } => (*form).to_owned(),
                };
                message
                    .choices
                    .push(variants.iter().map(|variant| form(&variant.key)).collect());
                variants
                    .iter()
                    .for_each(|variant| read(&variant.value, message, words));
            }
            other => panic!("scripts cannot format {other:?}"),
        }
    }
}

#[test]
fn every_language_has_every_message_with_its_placeholders() {
    let english = catalogue("en");
    let mut faults = Vec::new();
    for language in TRANSLATIONS {
        let translated = catalogue(language);
        let extra = translated.keys().filter(|key| !english.contains_key(key));
        faults.extend(extra.map(|key| format!("{language} has {key:?}, which English lacks")));
        for (key, original) in &english {
            let Some(message) = translated.get(key) else {
                faults.push(format!("{language} lacks {key:?}"));
                continue;
            };
            if message.shape != original.shape {
                faults.push(format!(
                    "{language} {key:?} has {:?}, not {:?}",
                    message.shape, original.shape
                ));
            }
            let lacks_few =
                |forms: &BTreeSet<String>| forms.contains("one") && !forms.contains("few");
            if language == "ru" && message.choices.iter().any(lacks_few) {
                faults.push(format!("ru {key:?} lacks the form for 2 to 4"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_code_and_the_english_catalogue_name_the_same_messages() {
    let folders = [
        "src",
        "templates",
        "static/js",
        "static/clients",
        "static/extensions",
        "static/manage",
        "static/pages",
        "static/palette",
        "static/panel",
        "static/phone",
        "static/settings",
        "static/voice",
    ];
    let code: String = folders
        .into_iter()
        .flat_map(sources)
        .map(|(_, text)| text)
        .collect();
    let english = catalogue("en");
    let variables: BTreeMap<_, _> = english
        .iter()
        .map(|((_, id), message)| (id.as_str(), &message.shape.variables))
        .collect();

    let call = Regex::new(r#"\b(?:t!?|rich!)\(\s*"([^"]+)"(\s*\))?"#).unwrap();
    for found in call.captures_iter(&code) {
        let wanted = variables
            .get(&found[1])
            .unwrap_or_else(|| panic!("locales/en lacks {}", &found[1]));
        assert!(
            found.get(2).is_none() || wanted.is_empty(),
            "{} is not given {wanted:?}",
            &found[1]
        );
    }
    // The server's own English is found by its wording, which `wording.rs` checks.
    let named = english
        .keys()
        .filter(|(file, _)| file != "server.ftl")
        .map(|(_, id)| id);
    let unused: Vec<_> = named
        .filter(|id| !code.contains(&format!("\"{id}\"")))
        .collect();
    assert!(unused.is_empty(), "nothing uses {unused:?}");
}

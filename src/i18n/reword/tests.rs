use proptest::prelude::*;

use super::*;

/// Shows what was recognised, as `<id name=value>`. A number has a `#`.
fn traced(english: &str) -> String {
    Rewording::with(trace).text(english)
}

fn trace(id: &str, arguments: &Arguments) -> String {
    let arguments = arguments.iter().map(|(name, value)| match value {
        FluentValue::Number(number) => format!(" {name}=#{}", number.as_string()),
        FluentValue::String(text) => format!(" {name}={text}"),
        other => panic!("{other:?}"),
    });
    let id = id.trim_start_matches("server-");
    format!("<{id}{}>", String::from_iter(arguments))
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    for (english, expected) in cases {
        assert_eq!(traced(english), *expected);
    }
}

#[test]
fn every_message_is_recognised_from_its_own_english() {
    let forms = english_forms();
    assert!(forms.len() > 400);
    for form in forms {
        for number in [1, 21] {
            let names = form.variables.iter().map(|(name, _)| name.as_str());
            let arguments = Vec::from_iter(names.map(|name| match name.starts_with("count") {
                true => (name, number.into()),
                false => (name, format!("‹{name}›").into()),
            }));
            let english = catalogue::text(&form.id, &arguments);
            assert_eq!(traced(&english), trace(&form.id, &arguments), "{english}");
        }
    }
}

#[test]
fn english_readers_get_the_text_as_it_is() {
    let table = "Chat            a\nModel           b";
    assert_eq!(reword(table), table);
    let german = Language::matching("de").unwrap();
    assert_ne!(german.during(|| reword(table)), table);
}

#[test]
fn only_whole_numbers_become_numbers_and_only_causes_are_reworded() {
    check(&[
        ("1 other file", "<changes-other-files count=#1>"),
        ("12.4k tokens", "<report-tokens count=12.4k>"),
        ("“007” already exists", "<file-exists path=007>"),
        ("“Untitled” already exists", "<file-exists path=Untitled>"),
        (
            "The agent could not do this: no usable answer: the socket closed during ping. The Connection screen may say why.",
            "<agent-could-not cause=<agent-no-usable-answer cause=<agent-closed-during method=ping>>>",
        ),
        (
            "Nothing was done, because of later changes to “a”, “b”, 2 other files.",
            "<changes-changed-since cause-list=“a”, “b”, <changes-other-files count=#2>>",
        ),
        (
            "It is the best that is ready (gateway: sign-in required; runs: checking).",
            "<choice-best-ready cause-list=<passed-over-sign-in transport=gateway>; <passed-over-checking transport=runs>>",
        ),
    ]);
}

#[test]
fn joined_texts_are_recognised_part_by_part() {
    check(&[
        (
            "The runs transport cannot steer a reply. That needs the gateway or runs transport.",
            "<ability-lack transport=runs cause=<ability-steer>> <ability-needs-runs>",
        ),
        (
            "/my work cannot be read. It belongs to user 7, and this server runs as me. Run: chmod u+rwx '/my work'",
            "<folder-unreadable path=/my work cause-owner=<folder-user count=#7> cause-user=me> <folder-mode-fix path='/my work'>",
        ),
        (
            "The model could not answer: No. Never. Retry. If it fails again, the agent's log has more.",
            "<failed-model cause=No. Never.> <failed-model-hint>",
        ),
        (
            "Nothing was unpacked: it holds over 5 MiB. HERMES_WEBUI_MAX_EXTRACTED_MB sets that limit.",
            "<archive-not-unpacked cause=<archive-too-large count=#5>>",
        ),
        ("Invalid password.", "<full-stop cause=<password-wrong>>"),
        (
            "The model is now x. Who knows why.",
            "<command-model-set model=x> Who knows why.",
        ),
        (
            "git push failed.\nerror:  no\n\ndone",
            "<git-failed command=push>\nerror:  no\n\ndone",
        ),
    ]);
}

#[test]
fn a_table_keeps_its_columns() {
    check(&[
        (
            "Input      5 tokens\nCost       $0.02",
            "<report-input>  <report-tokens count=#5>\n<report-cost>   $0.02",
        ),
        (
            "/new     Start a new chat\n/theirs  Their words",
            "/new     <command-new>\n/theirs  Their words",
        ),
    ]);
    assert_eq!(width("モデル"), width("Модель"));
}

#[test]
fn a_pattern_does_not_swallow_unrelated_text() {
    for text in [
        "",
        "The cat sat on the mat",
        "Out of tokens",
        "user error",
        "It went well. done. Cost. ",
    ] {
        assert_eq!(traced(text), text);
    }
    check(&[(
        "Oh dear. /a is on a read-only file system. It belongs to me.",
        "Oh dear. <folder-read-only path=/a cause-owner=me>",
    )]);
}

#[test]
fn long_and_nested_texts_stay_whole_and_longer_ones_are_left_alone() {
    for part in [
        ". ",
        "The agent is. ",
        "no usable answer: ",
        "Nothing was unpacked: a. ",
        "\n",
    ] {
        let text = part.repeat(MAX_BYTES / part.len());
        assert!(
            Rewording::with(catalogue::text).text(&text) == text,
            "{part:?}"
        );
    }
    let nested = traced(&"no usable answer: ".repeat(100));
    assert_eq!(nested.matches('<').count(), MAX_DEPTH + 1);
    let long = format!("The agent says: {}", "a".repeat(MAX_BYTES));
    assert_eq!(traced(&long), long);
}

proptest! {
    #[test]
    fn rewording_into_english_changes_nothing(
        parts in prop::collection::vec(
            "(\\PC{0,4}|File not found|cannot connect: |None found\\.|“|” is a folder)(\\. |\\.|\n|)",
            0..8,
        ),
    ) {
        let text = parts.concat();
        prop_assume!(!text.contains('。'));
        prop_assert_eq!(Rewording::with(catalogue::text).text(&text), text);
    }
}

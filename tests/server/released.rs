//! What a release has offered, later ones keep.
//!
//! `tests/support/released/surface.txt` only ever grows. Run this with `RECORD_RELEASE=1` to add what is new.
//! The databases beside it, and what their release answered from them, come from `scripts/record-database.js` and never change.

use std::collections::BTreeSet;

use regex::Regex;
use serde_json::{Value, json};

use crate::support::*;

const SURFACE: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/tests/support/released/surface.txt"
);
const DATABASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/support/released");
/// The first whose database was kept. `upgrade.rs` has rows of the earlier ones.
const FIRST_KEPT_FORMAT: u32 = 8;

/// Each field of a schema and of those within it, as `a.b`. A named schema is listed under its own name.
fn fields(schema: &Value) -> Vec<String> {
    let own = schema["properties"]
        .as_object()
        .into_iter()
        .flatten()
        .flat_map(|(name, field)| {
            let within = fields(field)
                .into_iter()
                .map(move |inner| format!("{name}.{inner}"));
            within.chain([name.clone()])
        });
    let alternatives = ["allOf", "anyOf", "oneOf"]
        .into_iter()
        .filter_map(|name| schema[name].as_array())
        .flatten();
    own.chain(alternatives.chain(schema.get("items")).flat_map(fields))
        .collect()
}

fn keys(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

async fn surface(server: &Server) -> BTreeSet<String> {
    let (description, mut facts) = (server.get("/api/openapi.json").await, BTreeSet::new());
    let mut add = |subject: String, mut names: Vec<String>| {
        names.push(String::new());
        facts.extend(names.iter().map(|name| format!("{subject}: {name}")));
    };
    for (path, methods) in keys(&description["paths"]) {
        for (method, route) in keys(methods) {
            let in_body = |part: &Value| {
                Vec::from_iter(keys(&part["content"]).flat_map(|(_, form)| fields(&form["schema"])))
            };
            let parameters = column(&route["parameters"], "name")
                .into_iter()
                .map(|name| format!("?{name}"));
            let given = in_body(&route["responses"]["200"])
                .into_iter()
                .map(|name| format!(">{name}"));
            add(
                format!("{} {path}", method.to_uppercase()),
                parameters
                    .chain(in_body(&route["requestBody"]))
                    .chain(given)
                    .collect(),
            );
        }
    }
    for (name, schema) in keys(&description["components"]["schemas"]) {
        add(format!("schema {name}"), fields(schema));
    }
    add(
        "settings".into(),
        keys(&server.get("/api/settings").await)
            .map(|(name, _)| name.clone())
            .collect(),
    );
    let listed = |pattern: &str, help: &str| {
        Vec::from_iter(
            Regex::new(pattern)
                .unwrap()
                .captures_iter(help)
                .map(|found| found[1].to_owned()),
        )
    };
    let commands = listed(
        r"(?m)^  ([a-z]+)  ",
        &server.run_beside(&["--help"], "").await.1,
    );
    let flags_of = async |command: &str| {
        listed(
            r"(?m)^\s+(--[a-z-]+)",
            &server.run_beside(&[command, "--help"], "").await.1,
        )
    };
    let shared = flags_of("serve").await;
    let help = server.run_beside(&["serve", "--help"], "").await.1;
    add("variables".into(), listed(r"\[env:\s+([A-Z_]+)", &help));
    for command in commands.iter().filter(|command| *command != "help") {
        let mut own = flags_of(command).await;
        own.retain(|flag| command == "serve" || !shared.contains(flag));
        add(format!("command {command}"), own);
    }
    facts
}

#[tokio::test]
async fn no_route_field_setting_or_flag_has_gone() {
    let present = surface(&Server::without_agent(&[]).await).await;
    let file = std::fs::read_to_string(SURFACE).unwrap();
    let lines = file.lines().filter_map(|line| line.split_once(':'));
    let released = BTreeSet::from_iter(lines.flat_map(|(subject, names)| {
        names
            .split(' ')
            .map(move |name| format!("{subject}: {name}"))
    }));
    assert_eq!(
        Vec::from_iter(released.difference(&present)),
        [""; 0],
        "these were released"
    );
    if std::env::var_os("RECORD_RELEASE").is_none() {
        return assert_eq!(
            Vec::from_iter(present.difference(&released)),
            [""; 0],
            "record these with RECORD_RELEASE=1"
        );
    }
    let facts = Vec::from_iter(present.iter().filter_map(|fact| fact.split_once(": ")));
    let line = |facts: &[(&str, &str)]| {
        format!(
            "{}:{}\n",
            facts[0].0,
            Vec::from_iter(facts.iter().map(|(_, name)| *name)).join(" ")
        )
    };
    std::fs::write(
        SURFACE,
        String::from_iter(facts.chunk_by(|a, b| a.0 == b.0).map(line)),
    )
    .unwrap();
}

#[tokio::test]
async fn the_database_of_each_release_opens_whole_and_its_chat_goes_on() {
    let sql = "PRAGMA user_version";
    let fresh = Server::without_agent(&[]).await;
    let present: u32 = fresh
        .database()
        .query_row(sql, [], |row| row.get(0))
        .unwrap();
    assert!(present >= FIRST_KEPT_FORMAT);
    for format in FIRST_KEPT_FORMAT..=present {
        let files = format!("{DATABASES}/format-{format}");
        let record = std::fs::read(format!("{files}.json"));
        let record = record.expect("a new format needs `node scripts/record-database.js`");
        let record: Value = serde_json::from_slice(&record).unwrap();
        let mut server = Server::without_agent(&[]).await;
        server.kill().await;
        Folder::new(&server.home).sh(&format!(
            "cd .hermes/webui && rm webui.db* && gzip -dc '{files}.db.gz' >webui.db"
        ));
        server.start_again().await;

        assert_eq!(Caller::default().status(&server).await, 401);
        let bearer = format!("Bearer {}", text(&record["token"]));
        let script = Caller::new(&[("authorization", &bearer)]);
        for (path, released) in keys(&record["answers"]) {
            assert_has(&script.get(&server, path).await.1, released.clone());
        }
        assert_goes_on(&mut server, &record).await;
    }
}

async fn assert_goes_on(server: &mut Server, record: &Value) {
    let (agent, chat, word) = (Agent::shared(), text(&record["chat"]), unique());
    server.set("GATEWAY_BASE_URL", &agent.url);
    server.set("GATEWAY_API_KEY", &agent.key);
    server.crash_and_restart().await;
    let user = Caller::with_password(server, text(&record["password"])).await;
    let page = user.get(server, &format!("/session/{chat}")).await.1;
    assert!(text(&page).contains("<strong>東京</strong>"));

    let send = json!({ "session_id": chat, "message": word, "workspace": server.workspace() });
    let answer = user.post(server, "/api/chat", send).await.1;
    assert_has(&answer, json!({ "status": "done" }));
    assert!(agent.last_request(&word).await.contains("and héllo."));
}

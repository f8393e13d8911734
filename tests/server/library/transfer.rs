use reqwest::Method;
use serde_json::{Value, json};

use super::SECRET;
use crate::support::*;

async fn import(server: &Server, bytes: impl Into<Vec<u8>>) -> (u16, Value) {
    Server::answer(
        server
            .request(Method::POST, "/api/session/import")
            .body(bytes.into()),
    )
    .await
}

#[tokio::test]
async fn an_export_comes_back_however_it_was_saved() {
    let (server, _) = OldState::sample().without_password().serve(&[]).await;
    let shown = |session: &Value| {
        (
            column(&session["messages"], "content").join("|"),
            column(&session["tool_calls"], "name").join("|"),
            session["title"].clone(),
        )
    };
    for id in ["450b404baa17", "d44a35d358fe"] {
        let response = server
            .request(Method::GET, &format!("/api/session/export?session_id={id}"))
            .send()
            .await
            .unwrap();
        assert!(
            response.headers()["content-disposition"]
                .to_str()
                .unwrap()
                .starts_with(&format!("attachment; filename=\"hermes-{id}.json\""))
        );
        let mut exported: Value = response.json().await.unwrap();
        exported["workspace"] = Value::Null;
        let pretty = format!("\u{feff}{exported:#}\n").replace('\n', "\r\n");
        let utf16 =
            |bytes: fn(u16) -> [u8; 2]| pretty.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
        for bytes in [
            exported.to_string().into_bytes(),
            pretty.clone().into_bytes(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ] {
            let (status, answer) = import(&server, bytes).await;
            assert_eq!((status, &answer["ok"]), (200, &json!(true)), "{answer}");
            assert_ne!(answer["session"]["session_id"], id);
            assert_eq!(
                shown(&server.session(text(&answer["session"]["session_id"])).await),
                shown(&server.session(id).await)
            );
        }
    }
}

#[tokio::test]
async fn an_import_takes_few_fields_and_several_chats_or_none() {
    let server = Server::without_agent(&[]).await;
    let fields = json!({ "messages": [], "session_id": "mine", "pinned": true, "archived": true, "model": "m", "share_token": "t", "worktree_path": "/" });
    let session = server.post("/api/session/import", fields).await["session"].take();
    assert_has(
        &session,
        json!({ "title": "Imported session", "pinned": true, "archived": false, "model": "m", "share_token": null }),
    );
    assert!(session["session_id"] != "mine" && session.get("worktree_path").is_none());

    let chat =
        |title: &str| json!({ "title": title, "messages": [{ "role": "user", "content": "x" }] });
    for bad in [
        json!({}),
        json!({ "messages": "x" }),
        json!({ "messages": [], "workspace": "/etc" }),
        json!([chat("Half"), {}]),
    ] {
        assert_eq!(import(&server, bad.to_string()).await.0, 400, "{bad}");
    }
    assert_eq!(import(&server, "[".repeat(100_000)).await.0, 400);
    assert_eq!(
        import(&server, json!([chat("One"), chat("Two")]).to_string())
            .await
            .0,
        200
    );
    assert_eq!(
        import(
            &server,
            format!("{}\r\n{}\r\n", chat("Three"), chat("Four"))
        )
        .await
        .0,
        200
    );
    let mut titles = server.titles("/api/sessions").await;
    titles.sort();
    assert_eq!(titles, ["Four", "Imported session", "One", "Three", "Two"]);
}

#[tokio::test]
async fn secrets_are_masked_on_the_way_out_and_kept_in_the_store() {
    let server = Server::without_agent(&[]).await;
    let id = server
        .seed(
            &format!("<i> {SECRET}"),
            &[
                &format!("Use {SECRET}"),
                "**Done** <script>alert(1)</script>",
            ],
        )
        .await;
    let export = |format: &str| format!("/api/session/export?session_id={id}&format={format}");
    let paths = [
        "/api/sessions".to_owned(),
        format!("/api/session?session_id={id}"),
        export("json"),
        export("md"),
        export("html"),
    ];
    for path in &paths {
        assert!(
            !server.get(path).await.to_string().contains(SECRET),
            "{path}"
        );
    }
    assert!(server.page(&export("md")).await.contains("**Done**"));
    server
        .post("/api/settings", json!({ "language": "de" }))
        .await;
    assert!(server.page(&export("md")).await.contains("## You"));
    let german = server.page(&export("md&language=de")).await;
    assert!(german.contains("## Du"), "{german}");
    let html = server.page(&export("html")).await;
    assert!(
        html.contains("<strong>Done</strong>") && html.contains("<style>"),
        "{html}"
    );
    for outside in ["<script", "<i>", " href=\"static", " src=\"http"] {
        assert!(!html.contains(outside), "{outside}");
    }
    server
        .post("/api/settings", json!({ "api_redact_enabled": false }))
        .await;
    for path in &paths {
        assert!(
            server.get(path).await.to_string().contains(SECRET),
            "{path}"
        );
    }
}

#[tokio::test]
async fn an_export_holds_neither_the_shared_link_nor_the_draft() {
    let server = Server::without_agent(&[]).await;
    let id = server.seed("Plans", &["Hello"]).await;
    for route in ["share/create", "session/draft"] {
        server
            .post(
                &format!("/api/{route}"),
                json!({ "session_id": id, "text": "Unsent" }),
            )
            .await;
    }
    let exported = server
        .get(&format!("/api/session/export?session_id={id}"))
        .await;
    assert_eq!(
        (&exported["share_token"], &exported["composer_draft"]),
        (&json!(null), &json!({}))
    );
}

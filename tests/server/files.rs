use reqwest::Method;
use serde_json::json;

use crate::support::*;

async fn fetch(server: &Server, route: &str, query: &[(&str, &str)]) -> reqwest::Response {
    let path = format!(
        "/api/{route}?{}",
        serde_urlencoded::to_string(query).unwrap()
    );
    server.request(Method::GET, &path).send().await.unwrap()
}

#[tokio::test]
async fn names_are_kept_as_given_and_never_collide() {
    let server = Server::without_agent(&[]).await;
    let session = server.new_session().await;
    let long = format!("{}.txt", "語".repeat(200));
    let cases = [
        (
            "Résumé (final), v2 & 100%.txt",
            "Résumé (final), v2 & 100%.txt",
        ),
        (
            "Résumé (final), v2 & 100%.txt",
            "Résumé (final), v2 & 100%-1.txt",
        ),
        ("say %22hi%22 <b>.html", "say \"hi\" <b>.html"),
        ("../../.env", ".env"),
        (".env", ".env-1"),
        ("photo\u{202e}gnp.exe", "photo_gnp.exe"),
        (&long, &format!("{}.txt", "語".repeat(78))),
    ];
    for (number, (given, kept)) in cases.into_iter().enumerate() {
        let content = format!("\u{feff}{number}\r\n");
        let (status, file) = server.upload(&session, given, content.as_bytes()).await;
        assert_eq!(
            (status, &file["filename"], &file["size"]),
            (200, &json!(kept), &json!(6))
        );
        let served = fetch(
            &server,
            "attachment",
            &[("session_id", &session), ("name", kept)],
        )
        .await;
        assert!(
            served.headers()["content-disposition"]
                .to_str()
                .unwrap()
                .starts_with("attachment")
        );
        assert_eq!(served.bytes().await.unwrap(), content);
    }
    let (_, disguised) = server.upload(&session, "picture.txt", PNG).await;
    let (_, fake) = server.upload(&session, "empty.png", b"").await;
    assert_eq!(
        (
            &disguised["mime"],
            &disguised["is_image"],
            &fake["is_image"]
        ),
        (&json!("image/png"), &json!(true), &json!(false))
    );
}

#[tokio::test]
async fn a_bad_upload_says_why_and_leaves_nothing() {
    let server = Server::without_agent(&[("MAX_UPLOAD_MB", "1")]).await;
    let session = server.new_session().await;
    let (status, error) = server
        .upload(&session, "big", &vec![0; (1 << 20) + 1])
        .await;
    assert!(status == 413 && text(&error["error"]).contains("HERMES_WEBUI_MAX_UPLOAD_MB"));
    assert_eq!(server.upload(&session, "..", b"x").await.0, 400);
    assert_eq!(server.upload("unknown", "a", b"x").await.0, 404);
    assert_eq!(server.try_post("/api/upload", json!({})).await.0, 400);
    assert_eq!(
        std::fs::read_dir(server.home.path().join(".hermes/webui/attachments"))
            .unwrap()
            .count(),
        0
    );
    assert_eq!(
        server.upload(&session, "fits", &vec![0; 1 << 20]).await.0,
        200
    );

    for attachments in [
        json!(["missing"]),
        json!([{ "path": "/etc/passwd" }]),
        json!(["../../webui.db"]),
        json!(vec!["fits"; 21]),
    ] {
        let body = json!({ "session_id": session, "message": "hi", "attachments": attachments });
        assert_eq!(
            server.try_post("/api/chat/start", body).await.0,
            400,
            "{attachments}"
        );
    }
    assert_eq!(server.session(&session).await["message_count"], 0);
}

#[tokio::test]
async fn attachments_follow_their_chat_through_the_queue_a_branch_and_deletion() {
    let (server, hold) = (Server::new().await, unique());
    let turn = server.send(&format!("@hold {hold}\n@say ok")).await;
    server.upload(&turn.session, "a.png", PNG).await;
    server
        .post(
            "/api/chat/queue",
            json!({ "session_id": turn.session, "attachments": ["a.png"] }),
        )
        .await;
    Agent::shared().release(&hold).await;
    server.settled(&turn.session, 4).await;
    assert!(
        Agent::shared()
            .last_request(&hold)
            .await
            .contains("data:image/png")
    );
    let branch = server
        .post("/api/session/branch", json!({ "session_id": turn.session }))
        .await;
    let shared = server
        .workspace()
        .join(".hermes/attachments")
        .join(&turn.session);
    assert!(shared.join("a.png").exists());
    server
        .post("/api/session/delete", json!({ "session_id": turn.session }))
        .await;
    let status = async |session: &str| {
        fetch(
            &server,
            "attachment",
            &[("session_id", session), ("name", "a.png")],
        )
        .await
        .status()
    };
    assert!(
        status(&turn.session).await == 404
            && status(text(&branch["session_id"])).await == 200
            && !shared.exists()
    );
}

#[tokio::test]
async fn a_link_in_the_workspace_cannot_lead_a_copy_out_and_the_socket_carries_the_file_instead() {
    let (server, word) = (Server::via("gateway").await, unique());
    let outside = server.home.path().join("outside");
    std::fs::create_dir(&outside).unwrap();
    std::fs::create_dir(server.workspace().join(".hermes")).unwrap();
    std::os::unix::fs::symlink(&outside, server.workspace().join(".hermes/attachments")).unwrap();
    let session = server.new_session().await;
    // The dashboard's listing hides this name, as it would lack a file on another machine.
    server
        .upload(&session, "node_modules", word.as_bytes())
        .await;
    server
        .post(
            "/api/chat",
            json!({ "session_id": session, "message": format!("{word}\n\n[Attached files: /old/path]"), "attachments": ["node_modules"] }),
        )
        .await;
    assert_eq!(std::fs::read_dir(outside).unwrap().count(), 0);
    let sent = server
        .workspace()
        .join(".hermes/desktop-attachments/node_modules");
    assert!(
        Agent::shared()
            .last_request(&word)
            .await
            .contains(sent.to_str().unwrap())
    );
    assert!(
        !Agent::shared()
            .last_request(&word)
            .await
            .contains("/old/path")
    );
    assert_eq!(std::fs::read_to_string(sent).unwrap(), word);
}

#[tokio::test]
async fn offered_files_show_or_download_and_private_ones_do_not() {
    let server = Server::new().await;
    let (workspace, home) = (server.workspace(), server.home.path());
    for (name, content) in [
        ("a chart.png", PNG),
        ("page.html", b"<script>1</script>"),
        (".env", b"KEY=1"),
    ] {
        std::fs::write(workspace.join(name), content).unwrap();
    }
    std::os::unix::fs::symlink(
        home.join(".hermes/webui/webui.db"),
        workspace.join("link.png"),
    )
    .unwrap();
    let (session, folder) = (server.new_session().await, workspace.display());
    server.chat(&session, &format!("@say Here:\\nMEDIA:{folder}/a chart.png\\nMEDIA:{folder}/page.html\\nMEDIA:https://example.com/x.png")).await;
    let page = server.page(&format!("/session/{session}")).await;
    assert!(
        page.contains(r#"a+chart.png" alt="a chart.png""#) && page.contains("<bdi>page.html</bdi>")
    );
    assert!(
        page.contains(r#"href="https://example.com/x.png""#) && !page.contains(r#"src="https:"#)
    );

    let media = async |name: &str| {
        fetch(
            &server,
            "media",
            &[("path", workspace.join(name).to_str().unwrap())],
        )
        .await
    };
    let (picture, html) = (media("a chart.png").await, media("page.html").await);
    assert_eq!(
        (
            &picture.headers()["content-type"],
            &html.headers()["content-type"]
        ),
        (
            &"image/png".parse().unwrap(),
            &"application/octet-stream".parse().unwrap()
        )
    );
    assert!(
        html.headers()["content-security-policy"]
            .to_str()
            .unwrap()
            .starts_with("sandbox")
    );
    assert_eq!(picture.bytes().await.unwrap(), PNG);
    std::fs::write(home.join(".npmrc"), "token").unwrap();
    server
        .post(
            "/api/session/update",
            json!({ "session_id": session, "workspace": "~" }),
        )
        .await;
    let status = async |path: &str| fetch(&server, "media", &[("path", path)]).await.status();
    assert!(status("~/.npmrc").await == 403 && status("~/workspace/a chart.png").await == 200);
    for (name, status) in [
        (".env", 403),
        ("link.png", 403),
        ("/bin/sh", 403),
        ("../x", 400),
        ("gone.png", 404),
        ("", 404),
    ] {
        assert_eq!(media(name).await.status(), status, "{name}");
    }
}

#[tokio::test]
async fn a_branch_does_not_go_silently_without_its_attachments() {
    let server = Server::without_agent(&[]).await;
    let id = server.seed("Receipts", &["Here", "Thanks"]).await;
    Folder::new(&server.home).write(&format!(".hermes/webui/attachments/{id}"), "no folder");
    let branch = server.try_post("/api/session/branch", json!({ "session_id": id }));
    assert_eq!(branch.await.0, 500);
}

//! `backup` and `restore`.

use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn a_backup_of_a_busy_server_restores_elsewhere_with_its_attachments() {
    let (server, _) = OldState::sample().without_password().serve(&[]).await;
    let (id, files) = (
        server.seed("Receipts", &["Here"]).await,
        Folder::new(&server.home),
    );
    server.upload(&id, "reçu 1.txt", b"twelve").await;
    let archive = format!("{}/my backup.tar.gz", files.path());
    let arguments = ["backup", &archive];
    let writing = async {
        for n in 0..40 {
            server
                .seed(&format!("Meanwhile {n}"), &["a", "b", "c"])
                .await;
        }
    };
    let ((succeeded, said), ()) = tokio::join!(server.run_beside(&arguments, ""), writing);
    assert!(succeeded && said.contains("2 attached files"), "{said}");
    assert_eq!(files.mode("my backup.tar.gz"), 0o600);

    let mut other = Server::without_agent(&[]).await;
    let (succeeded, said) = other
        .run_beside(&["restore", &archive, "--replace"], "")
        .await;
    assert!(
        !succeeded && said.contains("Another hermes-webui is using"),
        "{said}"
    );
    other.seed("Was here", &["x"]).await;
    other.kill().await;
    let (succeeded, said) = other.run_beside(&["restore", &archive], "").await;
    assert!(!succeeded && said.contains("--replace"), "{said}");
    let (succeeded, said) = other
        .run_beside(&["restore", &archive, "--replace"], "")
        .await;
    assert!(succeeded, "{said}");
    drop(server);
    other.start_again().await;

    assert_eq!(
        other
            .page(&format!("/api/attachment?session_id={id}&name=reçu 1.txt"))
            .await,
        "twelve"
    );
    assert!(
        other
            .page("/api/attachment?session_id=47ba8d09d1b6&name=expenses_2026.csv")
            .await
            .contains(',')
    );
    assert_eq!(
        other.titles("/api/sessions/search?q=Canberra").await,
        ["Capital of Australia"]
    );
    assert!(
        other
            .titles("/api/sessions/search?q=Was here")
            .await
            .is_empty()
    );
    for row in other.get("/api/sessions/search?q=Meanwhile").await["sessions"]
        .as_array()
        .unwrap()
    {
        assert_eq!(other.transcript(text(&row["session_id"])).await.len(), 3);
    }
    let kept = Folder::new(&other.home).sh("echo $PWD/.hermes/webui/before-restore-*/webui.db");
    let title = rusqlite::Connection::open(kept).unwrap().query_row(
        "SELECT title FROM sessions",
        [],
        |row| row.get(0),
    );
    assert_eq!(title, Ok("Was here".to_owned()));
}

#[tokio::test]
async fn an_archive_that_cannot_be_used_changes_nothing() {
    let mut server = Server::without_agent(&[]).await;
    let files = Folder::new(&server.home);
    let backup = async |server: &Server, name: &str| {
        server
            .run_beside(&["backup", &format!("{}/{name}", files.path())], "")
            .await
    };
    assert!(backup(&server, "good").await.0);
    files.write("notes", "not a backup");
    let (succeeded, said) = backup(&server, "notes").await;
    assert!(
        !succeeded && said.contains("left alone") && files.read("notes") == "not a backup",
        "{said}"
    );
    server.seed("Made since", &["x"]).await;
    server.kill().await;

    files.sh("head -c $(($(wc -c < good) - 6)) good > cut; mkdir parts; tar -xzf good -C parts");
    let pack = |name: &str, more: &str| {
        files.sh(&format!(
            "cd parts; tar -czf ../{name} hermes-webui-backup.json webui.db {more}"
        ))
    };
    files.link("parts/link", "webui.db");
    pack("linked", "link");
    rusqlite::Connection::open(files.0.join("parts/webui.db"))
        .unwrap()
        .execute_batch("PRAGMA user_version = 99")
        .unwrap();
    pack("newer", "");
    files.write("parts/webui.db", "no database");
    pack("hollow", "");
    for (name, cause) in [
        ("notes", "not a backup"),
        ("cut", "cut short"),
        ("linked", "no backup does"),
        ("newer", "newer"),
        ("hollow", "database"),
        ("absent", "Cannot read"),
    ] {
        let (succeeded, said) = server
            .run_beside(
                &["restore", &format!("{}/{name}", files.path()), "--replace"],
                "",
            )
            .await;
        assert!(!succeeded && said.contains(cause), "{name}: {said}");
    }
    server.start_again().await;
    assert_eq!(server.titles("/api/sessions").await, ["Made since"]);
}

#[tokio::test]
async fn an_archive_of_the_first_format_is_restored() {
    let mut server = Server::without_agent(&[]).await;
    let files = Folder::new(&server.home);
    let archive = format!("{}/backup", files.path());
    server.seed("From before", &["x"]).await;
    assert!(server.run_beside(&["backup", &archive], "").await.0);
    server.seed("Made since", &["x"]).await;
    server.kill().await;

    files.sh("mkdir parts; tar -xzf backup -C parts");
    let manifest = json!({ "format": 1, "version": "0.1.0", "created_at": 1_798_000_000.0, "chats": 1, "files": 0 });
    files.write("parts/hermes-webui-backup.json", manifest.to_string());
    files.sh("cd parts; tar -czf ../backup hermes-webui-backup.json webui.db");
    let (succeeded, said) = server
        .run_beside(&["restore", &archive, "--replace"], "")
        .await;
    assert!(succeeded, "{said}");
    server.start_again().await;
    assert_eq!(server.titles("/api/sessions").await, ["From before"]);
}

#[tokio::test]
async fn a_restore_keeps_the_password_and_revives_no_login() {
    let mut server = Server::without_agent(&[]).await;
    let owner = Caller::default()
        .sign_in(
            &server,
            "/api/settings",
            json!({ "_set_password": "a long password" }),
        )
        .await;
    let (script, _) = owner.new_token(&server).await;
    server.back_up_and_restore().await;
    assert_eq!(
        (owner.status(&server).await, script.status(&server).await),
        (401, 401)
    );
    assert_eq!(
        Caller::with_password(&server, "a long password")
            .await
            .status(&server)
            .await,
        200
    );
}

#[tokio::test]
async fn a_restore_brings_back_no_way_in_that_has_been_closed_since() {
    let mut server = Server::without_agent(&[]).await;
    let mut links = Vec::new();
    for title in ["Ended", "Standing"] {
        let id = server.seed(title, &["Hello"]).await;
        let shared = server
            .post("/api/share/create", json!({ "session_id": id }))
            .await;
        links.push((
            id,
            format!("/api/share/{}", text(&shared["share"]["token"])),
        ));
    }
    let archive = server.home.path().join("backup").display().to_string();
    assert!(server.run_beside(&["backup", &archive], "").await.0);
    server
        .post("/api/share/revoke", json!({ "session_id": links[0].0 }))
        .await;
    server
        .post(
            "/api/settings",
            json!({ "_set_password": "set after the backup" }),
        )
        .await;
    server.kill().await;
    assert!(
        server
            .run_beside(&["restore", &archive, "--replace"], "")
            .await
            .0
    );
    server.start_again().await;

    assert_eq!(Caller::default().status(&server).await, 401);
    assert_eq!(
        Caller::with_password(&server, "set after the backup")
            .await
            .status(&server)
            .await,
        200
    );
    assert_eq!(
        (
            server.try_get(&links[0].1).await.0,
            server.try_get(&links[1].1).await.0
        ),
        (404, 200)
    );
}

#[tokio::test]
async fn a_file_with_holes_restores_and_what_a_killed_backup_left_is_removed() {
    let old = OldState::sample().without_password();
    old.files
        .sh("truncate -s 1M attachments/47ba8d09d1b6/expenses_2026.csv");
    old.files.write(".backup-killed/webui.db", "every chat");
    let (mut server, files) = old.serve(&[]).await;
    server.get("/api/sessions").await;
    let archive = server.home.path().join("backup").display().to_string();
    assert!(server.run_beside(&["backup", &archive], "").await.0);
    assert!(!files.0.join(".backup-killed").exists());
    server.kill().await;
    let (succeeded, said) = server
        .run_beside(&["restore", &archive, "--replace"], "")
        .await;
    assert!(succeeded && said.contains("1 attached file"), "{said}");
}

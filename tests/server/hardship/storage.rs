//! A full disk, and a damaged database.

use serde_json::json;

use super::assert_intact;
use crate::support::*;

#[tokio::test]
async fn a_full_disk_refuses_a_send_holds_a_reply_and_is_forgotten_once_there_is_room() {
    let (agent, mut server) = (Agent::shared(), Server::new().await);
    let home = Folder::new(&server.home);
    home.sh(&format!(
        "cc -shared -fPIC -o full-disk.so '{}/tests/support/full-disk.c'",
        env!("CARGO_MANIFEST_DIR")
    ));
    server.set_variable("LD_PRELOAD", &format!("{}/full-disk.so", home.path()));
    server.set_variable("FULL_DISK", &format!("{}/full", home.path()));
    server.crash_and_restart().await;
    let (chat, hold, refused) = (server.new_session().await, unique(), unique());
    let running = server
        .send(&format!("@say Before,\n@hold {hold}\n@count 20 0"))
        .await;
    let mut events = server.events(&running).await;
    events.until("token").await;

    home.write("full", "");
    let (status, answer) = server
        .try_post(
            "/api/chat/start",
            json!({ "session_id": chat, "message": refused }),
        )
        .await;
    assert!(
        status == 507 && text(&answer["error"]).contains("disk is full"),
        "{status} {answer}"
    );
    assert_has(
        &server.get("/health").await,
        json!({ "status": "degraded", "disk_full": true }),
    );
    agent.release(&hold).await;
    agent.has_stored(&running.session, 2).await;
    assert!(
        server
            .page(&format!("/session/{}", running.session))
            .await
            .contains("Before,")
    );

    home.sh("rm full");
    assert_has(
        &server.get("/health").await,
        json!({ "status": "ok", "disk_full": false }),
    );
    events.until("done").await;
    assert_eq!(text_of(&events.seen), format!("Before,{} ", words(20)));
    assert_eq!(server.chat(&chat, "again").await["answer"], "echo: again");
    assert_eq!(server.transcript(&chat).await.len(), 2);
    assert!(agent.model_requests(&refused).await.is_empty());
    assert_intact(&server);
}

#[tokio::test]
async fn a_damaged_database_is_named_left_alone_and_replaced_by_a_backup() {
    let mut server = Server::without_agent(&[]).await;
    let (home, chat) = (
        Folder::new(&server.home),
        server.seed("Kept", &["Hello", "Hi"]).await,
    );
    let backup = format!("{}/backup.tar.gz", home.path());
    assert!(server.run_beside(&["backup", &backup], "").await.0);
    let file = server.home.path().join(".hermes/webui/webui.db");
    let damages: [fn(&mut Vec<u8>); 2] = [
        |bytes| bytes[..100].fill(7),
        |bytes| bytes.truncate(bytes.len() / 2),
    ];
    for damage in damages {
        server.kill().await;
        server
            .database()
            .execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")
            .unwrap();
        let mut bytes = std::fs::read(&file).unwrap();
        damage(&mut bytes);
        std::fs::write(&file, &bytes).unwrap();

        let (has_started, said) = server.run_beside(&["serve"], "").await;
        assert!(
            !has_started
                && said.contains("webui.db is damaged")
                && said.contains("restore FILE --replace"),
            "{said}"
        );
        assert!(std::fs::read(&file).unwrap() == bytes);
        let (has_restored, said) = server
            .run_beside(&["restore", &backup, "--replace"], "")
            .await;
        assert!(has_restored, "{said}");
        server.start_again().await;
        assert_eq!(
            server.transcript(&chat).await,
            ["user: Hello", "assistant: Hi"]
        );
    }
}

#[tokio::test]
async fn damaged_settings_are_named_in_the_log_and_can_be_saved_again() {
    let mut server = Server::without_agent(&[]).await;
    let named = json!({ "bot_name": "Iris" });
    server.post("/api/settings", named.clone()).await;
    server.kill().await;
    server
        .database()
        .execute_batch("UPDATE server_values SET value = '{' WHERE name = 'preferences'")
        .unwrap();
    server.start_again().await;
    assert_eq!(server.get("/api/settings").await["bot_name"], "Hermes");
    assert!(server.process.log().contains("stored settings are damaged"));
    server.post("/api/settings", named.clone()).await;
    assert_has(&server.get("/api/settings").await, named);
}

//! Data that an earlier format stored opens whole.

use serde_json::json;
use tempfile::TempDir;

use crate::support::*;

const CHAT: &str = "9fdd746c80f4";

#[tokio::test]
async fn a_format_1_chat_opens_and_goes_on_even_where_its_workspace_is_no_longer_trusted() {
    let (mut server, elsewhere) = (Server::new().await, TempDir::new().unwrap());
    let elsewhere = Folder::new(&elsewhere);
    server.kill().await;
    Folder::new(&server.home).sh("rm .hermes/webui/webui.db*");
    let rows = include_str!("../support/format-1.sql")
        .replace("'WORKSPACE'", &format!("'{}'", elsewhere.path()));
    server
        .database()
        .execute_batch(
            &[
                include_str!("../../src/store/migrations/0001_chats.sql"),
                &rows,
            ]
            .concat(),
        )
        .unwrap();
    server.start_again().await;

    let session = server.session(CHAT).await;
    assert_eq!(
        (
            &session["title"],
            &session["workspace"],
            &session["input_tokens"]
        ),
        (
            &json!("From format 1"),
            &json!(elsewhere.path()),
            &json!(4389)
        )
    );
    assert_eq!(session["tool_calls"][0]["args"]["command"], "echo héllo");
    assert!(
        server
            .page(&format!("/session/{CHAT}"))
            .await
            .contains("It printed héllo.")
    );

    let word = unique();
    assert_eq!(server.chat(CHAT, &word).await["status"], "done");
    assert!(
        Agent::shared()
            .last_request(&word)
            .await
            .contains("It printed héllo.")
    );
    assert_eq!(
        server
            .try_get(&format!("/api/list?session_id={CHAT}"))
            .await
            .0,
        400
    );
}

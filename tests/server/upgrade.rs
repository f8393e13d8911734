//! Data that an earlier format stored opens whole.

use serde_json::json;
use tempfile::TempDir;

use crate::support::*;

const CHAT: &str = "9fdd746c80f4";
/// A login as format 1 made it, for the password "secret" and the signing key "key".
const COOKIE: &str = "hermes_session=abababababababababababababababababababababababababababababababab.\
    02a6fbff03b55f7723be5f21496f43e5735de342d2a88cc1fcd395d19b172777";
const TOKEN_HASH: &str = "271a413bd339c5709fdceaec41f14f11e9fbfb5042d72d331c65f32b284cd09a";

const MIGRATIONS: [&str; 6] = [
    include_str!("../../src/store/migrations/0001_chats.sql"),
    include_str!("../../src/store/migrations/0002_workspaces.sql"),
    include_str!("../../src/store/migrations/0003_logins.sql"),
    include_str!("../../src/store/migrations/0004_library.sql"),
    include_str!("../../src/store/migrations/0005_tasks.sql"),
    include_str!("../../src/store/migrations/0006_revisions.sql"),
];

/// In place of a stopped server's database.
pub fn write_format(format: usize, server: &Server, rows: &str) {
    Folder::new(&server.home).sh("rm .hermes/webui/webui.db*");
    let tables = MIGRATIONS[..format].concat();
    server.database().execute_batch(&(tables + rows)).unwrap();
}

async fn start_from_format(format: usize, server: &mut Server, rows: &str) {
    server.kill().await;
    write_format(format, server, rows);
    server.start_again().await;
}

#[tokio::test]
async fn a_format_1_login_stays_signed_in_and_joins_the_list_of_devices() {
    let mut server = Server::without_agent(&[("PASSWORD", "secret")]).await;
    let rows = format!(
        "PRAGMA user_version = 1; INSERT INTO logins VALUES ('{TOKEN_HASH}', 4e9);
         INSERT INTO server_values VALUES ('signing_key', 'key');"
    );
    start_from_format(1, &mut server, &rows).await;
    server.crash_and_restart().await;

    let browser = Caller::new(&[("cookie", COOKIE), ("user-agent", "curl/8")]);
    let (_, listed) = browser.get(&server, "/api/auth/devices").await;
    assert_eq!(
        (
            &listed["devices"][0]["name"],
            &listed["devices"][0]["current"]
        ),
        (&json!("curl"), &json!(true))
    );

    let before =
        rusqlite::Connection::open(server.home.path().join(".hermes/webui/webui.format-1.db"))
            .unwrap();
    let sql = "SELECT user_version, token_hash FROM pragma_user_version, logins";
    assert_eq!(
        before.query_row(sql, [], |row| row.try_into()),
        Ok((1, TOKEN_HASH.to_owned()))
    );
}

#[tokio::test]
async fn a_format_1_chat_opens_and_goes_on_even_where_its_workspace_is_no_longer_trusted() {
    let (mut server, elsewhere) = (Server::new().await, TempDir::new().unwrap());
    let elsewhere = Folder::new(&elsewhere);
    let rows = include_str!("../support/format-1.sql")
        .replace("'WORKSPACE'", &format!("'{}'", elsewhere.path()));
    start_from_format(1, &mut server, &rows).await;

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

#[tokio::test]
async fn format_3_chats_are_searched_and_old_files_beside_them_lock_no_script_out() {
    let (mut server, chat) = (Server::new().await, "f856dd73efa2");
    let home = Folder::new(&server.home);
    home.sh(&format!("cp -R '{}/.' .hermes/webui", OldState::SAMPLE));
    let rows = include_str!("../support/format-3.sql")
        .replace("'WORKSPACE'", &format!("'{}/workspace'", home.path()));
    start_from_format(3, &mut server, &rows).await;

    assert_eq!(
        server.titles("/api/sessions/search?q=東京").await,
        ["From format 3 (fork)", "From format 3"]
    );
    assert_eq!(
        server.titles("/api/sessions/search?q=Canberra").await,
        ["Capital of Australia"]
    );
    assert_eq!(server.get("/api/reasoning").await["show_reasoning"], false);
    let word = unique();
    assert_eq!(server.chat(chat, &word).await["status"], "done");
    assert!(
        Agent::shared()
            .last_request(&word)
            .await
            .contains("It printed 東京.")
    );

    assert!(server.process.log().contains("its login stays as it is"));
    assert!(
        server
            .run_beside(&["import", &format!("{}/.hermes/webui", home.path())], "")
            .await
            .0
    );
    assert_eq!(Caller::default().status(&server).await, 401);
}

#[tokio::test]
async fn a_format_4_chat_keeps_its_profile_and_its_personality() {
    let (mut server, chat) = (Server::without_agent(&[]).await, "f856dd73efa2");
    let rows = include_str!("../support/format-3.sql");
    let library = r#"UPDATE sessions SET profile = 'work', extras = '{"personality":"pirate"}'; PRAGMA user_version = 4;"#;
    start_from_format(3, &mut server, &[rows, MIGRATIONS[3], library].concat()).await;

    let at_work = Caller::new(&[("cookie", "hermes_profile=work")]);
    let (_, answer) = at_work
        .get(&server, &format!("/api/session?session_id={chat}"))
        .await;
    assert_has(
        &answer["session"],
        json!({ "title": "From format 3", "profile": "work", "personality": "pirate", "message_count": 4 }),
    );
    let sql = "SELECT (SELECT count(*) FROM jobs) + (SELECT count(*) FROM revisions)";
    assert_eq!(
        server.database().query_row(sql, [], |row| row.get(0)),
        Ok(0)
    );
}

#[tokio::test]
async fn format_6_approvals_are_in_the_log_and_its_unread_chats_in_the_inbox() {
    let (mut server, chat) = (Server::without_agent(&[]).await, "f856dd73efa2");
    let rows = include_str!("../support/format-3.sql");
    let more = format!(
        r#"UPDATE sessions SET unread = id = '{chat}';
           INSERT INTO turns (id, session_id, prompt_idx, started_at, ended_at) VALUES ('t', '{chat}', 0, 1, 4);
           INSERT INTO approvals VALUES ('a', 't', 'rm -rf build', '["recursive delete"]', 2, '{{"answered":"session"}}', 3);
           INSERT INTO grants VALUES ('{chat}', 'recursive delete'); PRAGMA user_version = 6;"#
    );
    start_from_format(
        3,
        &mut server,
        &[rows, &MIGRATIONS[3..6].concat(), &more].concat(),
    )
    .await;

    assert_has(
        &server.get("/api/approval/log").await["entries"],
        json!([{ "command": "rm -rf build", "choice": "session", "settled_at": 3, "answered_by": null }]),
    );
    assert_has(
        &server.get("/api/approval/grants").await["sessions"],
        json!([{ "pattern": "recursive delete" }]),
    );
    assert_has(
        &server.get("/api/inbox").await["replies"],
        json!([{ "session_id": chat, "text": "It printed 東京." }]),
    );
}

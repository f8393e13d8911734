//! 100 kills at random points: 20 each in sends, streams, approvals, imports and migrations.

use std::time::{Duration, Instant};

use reqwest::Method;
use serde_json::{Value, json};

use super::{Dice, assert_intact};
use crate::support::*;
use crate::upgrade::write_format;

const KILLS: usize = 20;
const TRANSPORTS: [&str; 2] = ["runs", "gateway"];
const OLD_CHATS: usize = 300;

/// Kills the server at some moment within `span`, and returns the request's answer if that came first.
async fn kill_during(
    server: &mut Server,
    dice: &mut Dice,
    span: Duration,
    request: Option<reqwest::RequestBuilder>,
) -> Option<Value> {
    let answer = async { request?.send().await.ok()?.json().await.ok() };
    let kill = async {
        tokio::time::sleep(span * dice.below(1000) as u32 / 1000).await;
        server.kill().await;
    };
    tokio::join!(answer, kill).0
}

#[tokio::test]
async fn a_send_that_is_repeated_after_a_kill_runs_at_most_once() {
    let mut dice = Dice::new();
    for transport in TRANSPORTS {
        let mut server = Server::via(transport).await;
        for _ in 0..KILLS / TRANSPORTS.len() {
            let (chat, word) = (server.new_session().await, unique());
            let send = |server: &Server| {
                let request = server
                    .request(Method::POST, "/api/chat/start")
                    .header("idempotency-key", &word);
                request.json(&json!({ "session_id": chat, "message": word }))
            };
            let (span, request) = (
                Duration::from_millis(*dice.pick(&[10, 100, 600])),
                send(&server),
            );
            let acknowledged = kill_during(&mut server, &mut dice, span, Some(request)).await;
            server.start_again().await;
            let (_, repeated) = Server::answer(send(&server)).await;
            assert!(
                acknowledged.is_none_or(|first| first["stream_id"] == repeated["stream_id"]),
                "{repeated}"
            );

            let transcript = server.settled(&chat, 2).await;
            assert_eq!(
                (transcript.len(), &transcript[0]),
                (2, &format!("user: {word}"))
            );
            match Agent::shared().model_requests(&word).await.len() {
                1 => assert_eq!(
                    transcript[1],
                    format!("assistant: echo: {word}"),
                    "{transport}"
                ),
                // Killed between noting the send and making it. The chat says so, and offers Retry.
                0 => assert_eq!(
                    server.session(&chat).await["messages"][1]["_error"],
                    true,
                    "{transport}"
                ),
                count => panic!("on {transport}, the model was asked {count} times"),
            }
        }
        assert_intact(&server);
    }
}

#[tokio::test]
async fn a_reply_is_whole_and_single_after_a_kill() {
    let mut dice = Dice::new();
    for transport in TRANSPORTS {
        let mut server = Server::via(transport).await;
        for _ in 0..KILLS / TRANSPORTS.len() {
            let turn = server
                .send(&format!(
                    "@count 30 10\n{}\n@count 30 10",
                    terminal("echo between")
                ))
                .await;
            server.events(&turn).await.until("token").await;
            kill_during(&mut server, &mut dice, Duration::from_millis(900), None).await;
            server.start_again().await;
            let transcript = server.settled(&turn.session, 2).await;
            let said = format!("assistant: {}", words(30));
            assert!(
                matches!(&transcript[..], [_, first, tool, last] if *first == said && *last == said && tool.contains("between")),
                "{transport}: {transcript:?}"
            );
        }
        assert_intact(&server);
    }
}

#[tokio::test]
async fn no_command_runs_unapproved_after_a_kill() {
    let mut dice = Dice::new();
    for transport in TRANSPORTS {
        let mut server = Server::via(transport).await;
        for _ in 0..KILLS / TRANSPORTS.len() {
            let ((first, delete_first), (second, delete_second)) =
                (server.doomed_folder(), server.doomed_folder());
            let turn = server
                .send(&format!("{delete_first}\n{delete_second}\n@say Over."))
                .await;
            let approval = server.next_approval(&turn).await;
            let choice = *dice.pick(&["once", "deny"]);
            let body = json!({ "session_id": turn.session, "approval_id": approval["approval_id"], "choice": choice });
            let (span, request) = (
                Duration::from_millis(*dice.pick(&[10, 50, 300])),
                server
                    .request(Method::POST, "/api/approval/respond")
                    .json(&body),
            );
            let answer = kill_during(&mut server, &mut dice, span, Some(request)).await;
            server.start_again().await;

            // The client repeats its answer, which must not reach the second request. Whatever else is asked is denied.
            server.try_post("/api/approval/respond", body).await;
            eventually("the turn's end", async || {
                let waiting = server.pending(&turn).await["pending"].take();
                if waiting.is_object() {
                    server.respond(&turn, &waiting, "deny").await;
                }
                (server.session(&turn.session).await["is_streaming"] == false).then_some(())
            })
            .await;
            assert!(
                second.exists() && (choice == "once" || first.exists()),
                "{transport}, {choice}"
            );
            let was_allowed = answer == Some(json!({ "ok": true, "choice": "once" }));
            assert!(
                !(was_allowed && first.exists()),
                "on {transport}, an acknowledged answer was lost"
            );
        }
        assert_intact(&server);
    }
}

/// Kills the server during its start, each time on what `prepare` leaves, and has `check` look at the start after that.
async fn kill_starts(mut server: Server, prepare: impl Fn(&Server), check: impl AsyncFn(&Server)) {
    let mut dice = Dice::new();
    server.kill().await;
    prepare(&server);
    let began = Instant::now();
    server.start_again().await;
    let span = began.elapsed();
    for _ in 0..KILLS {
        server.kill().await;
        prepare(&server);
        server.spawn_again();
        kill_during(&mut server, &mut dice, span, None).await;
        server.start_again().await;
        check(&server).await;
        assert_intact(&server);
    }
}

async fn assert_has_chats(server: &Server, count: usize) {
    server.import_ends().await;
    let listing = server.get("/api/sessions").await;
    let rows = listing["sessions"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|row| text(&row["title"]).starts_with("Chat "));
    let lengths = Vec::from_iter(rows.map(|row| row["message_count"].clone()));
    assert_eq!(lengths, vec![json!(2); count]);
    let sql = "SELECT count(*) FROM messages WHERE session_id LIKE 'old%'";
    assert_eq!(
        server.database().query_row(sql, [], |row| row.get(0)),
        Ok(2 * count as u32)
    );
}

#[tokio::test]
async fn an_import_that_is_killed_brings_each_chat_once() {
    let old = OldState::empty();
    for n in 0..OLD_CHATS {
        let messages = json!([{ "role": "user", "content": format!("Question {n}") }, { "role": "assistant", "content": "Answer" }]);
        old.chat(
            &format!("old{n}"),
            json!({ "title": format!("Chat {n}"), "messages": messages }),
        );
    }
    let (server, files) = old.serve(&[]).await;
    kill_starts(
        server,
        |_| drop(files.sh("rm -f webui.db*")),
        async |server| assert_has_chats(server, OLD_CHATS).await,
    )
    .await;
}

#[tokio::test]
async fn a_migration_that_is_killed_is_made_again() {
    let rows = format!(
        "WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {OLD_CHATS})
         INSERT INTO sessions (id, title, workspace, created_at, updated_at, last_message_at, message_count) SELECT 'old' || n, 'Chat ' || n, '/', n, n, n, 2 FROM numbers;
         INSERT INTO messages (session_id, idx, role, created_at, content) SELECT sessions.id, key, value, 1, 'Text' FROM sessions, json_each('[\"user\",\"assistant\"]');
         PRAGMA user_version = 1;"
    );
    let server = Server::without_agent(&[]).await;
    kill_starts(
        server,
        |server| write_format(1, server, &rows),
        async |server| assert_has_chats(server, OLD_CHATS).await,
    )
    .await;
}

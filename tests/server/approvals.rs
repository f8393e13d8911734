use reqwest::Method;
use serde_json::json;

use crate::support::*;

#[tokio::test]
async fn allow_once_runs_the_command_and_a_second_click_approves_nothing() {
    let server = Server::new().await;
    let ((first, delete_first), (second, delete_second)) =
        (server.doomed_folder(), server.doomed_folder());
    let turn = server
        .send(&format!("{delete_first}\n{delete_second}"))
        .await;
    let mut events = server.events(&turn).await;
    let approval = events.until("approval").await;
    assert_eq!(approval["command"], format!("rm -rf {}", first.display()));
    assert_eq!(
        server.get("/api/sessions").await["sessions"][0]["attention"]["kind"],
        "approval"
    );
    assert!(first.exists());

    let clicks = tokio::join!(
        server.respond(&turn, &approval, "once"),
        server.respond(&turn, &approval, "once")
    );
    let accepted = json!({ "ok": true, "choice": "once" });
    assert_eq!(
        [clicks.0, clicks.1]
            .iter()
            .filter(|answer| **answer == accepted)
            .count(),
        1
    );
    let next = events.until("approval").await;
    assert_eq!(server.respond(&turn, &approval, "once").await["ok"], false);
    assert_eq!(
        server
            .respond(&turn, &json!({ "approval_id": "gwlocal:1" }), "once")
            .await["ok"],
        false
    );
    assert_eq!(
        server.pending(&turn).await["pending"]["approval_id"],
        next["approval_id"]
    );

    server.respond(&turn, &next, "deny").await;
    assert_eq!(events.until("tool_complete").await["is_error"], true);
    events.until("done").await;
    assert!(!first.exists() && second.exists());
    assert_eq!(
        server.respond(&turn, &next, "once").await["stale_cleared"],
        true
    );
}

#[tokio::test]
async fn an_unknown_choice_is_refused_and_no_choice_denies() {
    let server = Server::new().await;
    let (folder, delete) = server.doomed_folder();
    let turn = server.send(&delete).await;
    let approval = server.next_approval(&turn).await;
    for choice in [
        json!("yes"),
        json!("approve"),
        json!("ONCE"),
        json!(""),
        json!(true),
    ] {
        let body = json!({ "session_id": turn.session, "choice": choice });
        assert_eq!(
            server.try_post("/api/approval/respond", body).await.0,
            400,
            "{choice}"
        );
    }
    let elsewhere = Turn {
        session: server.new_session().await,
        ..turn.clone()
    };
    assert_eq!(
        server.respond(&elsewhere, &approval, "once").await["stale_cleared"],
        true
    );
    assert_eq!(
        server.pending(&turn).await,
        json!({ "pending": approval, "pending_count": 1 })
    );

    let answer = server
        .post(
            "/api/approval/respond",
            json!({ "session_id": turn.session }),
        )
        .await;
    assert_eq!(answer, json!({ "ok": true, "choice": "deny" }));
    server.events(&turn).await.until("done").await;
    assert!(folder.exists());
}

#[tokio::test]
async fn allow_for_session_lasts_across_runs_and_restarts_for_that_chat_and_danger_only() {
    let mut server = Server::new().await;
    let turn = server.send(&server.doomed_folder().1).await;
    server
        .respond(&turn, &server.next_approval(&turn).await, "session")
        .await;
    server.events(&turn).await.until("done").await;
    server.crash_and_restart().await;

    let (folder, delete) = server.doomed_folder();
    let events = server
        .events(&server.send_in(&turn.session, &delete).await)
        .await
        .all()
        .await;
    assert!(!names(&events).contains(&"approval") && !folder.exists());
    assert!(
        server
            .page(&format!("/session/{}", turn.session))
            .await
            .contains("Already allowed")
    );

    let (folder, delete) = server.doomed_folder();
    let other_danger = terminal(&format!("chmod 777 {}", folder.display()));
    for asking in [
        server.send(&delete).await,
        server.send_in(&turn.session, &other_danger).await,
    ] {
        server
            .respond(&asking, &server.next_approval(&asking).await, "deny")
            .await;
        server.events(&asking).await.until("done").await;
    }
    server
        .post("/api/session/clear", json!({ "session_id": turn.session }))
        .await;
    let after_clearing = server.send_in(&turn.session, &delete).await;
    server.next_approval(&after_clearing).await;
    server.cancel(&after_clearing).await;
    assert!(folder.exists());
}

#[tokio::test]
async fn always_is_kept_by_the_agent_for_every_chat() {
    let agent = Agent::with(json!({}));
    let server = Server::on(&agent, &[]).await;
    let turn = server.send(&server.doomed_folder().1).await;
    server
        .respond(&turn, &server.next_approval(&turn).await, "always")
        .await;
    server.events(&turn).await.until("done").await;

    let (folder, delete) = server.doomed_folder();
    server.chat(&server.new_session().await, &delete).await;
    assert!(!folder.exists());
    assert!(
        std::fs::read_to_string(agent.home.join("config.yaml"))
            .unwrap()
            .contains("command_allowlist")
    );
}

#[tokio::test]
async fn an_expired_request_leaves_a_line_and_its_id_cannot_approve_the_next() {
    let agent = Agent::with(json!({ "approvalTimeout": 3 }));
    let server = Server::on(&agent, &[]).await;
    let ((first, delete_first), (second, delete_second)) =
        (server.doomed_folder(), server.doomed_folder());
    let turn = server
        .send(&format!("{delete_first}\n{delete_second}"))
        .await;
    let mut events = server.events(&turn).await;
    let expired = events.until("approval").await;
    let resolved = events.until("approval_resolved").await;
    assert_eq!(
        resolved,
        json!({ "approval_id": expired["approval_id"], "outcome": "expired" })
    );

    events.until("approval").await;
    assert_ne!(
        server.respond(&turn, &expired, "once").await,
        json!({ "ok": true, "choice": "once" })
    );
    events.until("done").await;
    assert!(first.exists() && second.exists());
    let page = server.page(&format!("/session/{}", turn.session)).await;
    assert_eq!(page.matches("Expired without an answer").count(), 2);
}

#[tokio::test]
async fn the_approval_stream_follows_the_queue_and_stop_empties_it() {
    let server = Server::new().await;
    let session = server.new_session().await;
    let request = server.request(
        Method::GET,
        &format!("/api/approval/stream?session_id={session}"),
    );
    let mut queue = Events::open(request).await;
    let empty = json!({ "pending": null, "pending_count": 0 });
    assert_eq!(queue.until("initial").await, empty);

    let (folder, delete) = server.doomed_folder();
    let turn = server.send_in(&session, &delete).await;
    let waiting = queue.until("approval").await;
    insta::assert_json_snapshot!(waiting, {
        ".pending.approval_id" => "[id]", ".pending.session_id" => "[id]", ".pending.command" => "[command]",
    });
    server.cancel(&turn).await;
    assert_eq!(queue.until("approval").await, empty);
    server.events(&turn).await.until("cancel").await;
    assert!(folder.exists());
}

/// A turn whose script, once allowed, asks to delete one folder and then another.
async fn script_asking_twice(server: &Server) -> (Turn, Events, [std::path::PathBuf; 2]) {
    let folders = [server.doomed_folder().0, server.doomed_folder().0];
    let calls = folders
        .iter()
        .map(|folder| format!("terminal('rm -rf {}')\n", folder.display()));
    let code = format!(
        "from hermes_tools import terminal\n{}",
        calls.collect::<String>()
    );
    let turn = server
        .send(&format!("@tool execute_code {}", json!({ "code": code })))
        .await;
    let mut events = server.events(&turn).await;
    server
        .respond(&turn, &events.until("approval").await, "once")
        .await;
    events.until("approval_resolved").await;
    (turn, events, folders)
}

#[tokio::test]
async fn a_request_from_inside_a_script_expires_and_never_approves_the_next() {
    let agent = Agent::with(json!({ "approvalTimeout": 10 }));

    let server = Server::on(&agent, &[("APPROVAL_TIMEOUT", "6")]).await;
    let (turn, mut events, [first, second]) = script_asking_twice(&server).await;
    assert_eq!(
        events.until("approval_resolved").await["outcome"],
        "expired"
    );
    let next = events.until("approval").await;
    assert_eq!(next["command"], format!("rm -rf {}", second.display()));
    server.respond(&turn, &next, "once").await;
    events.until("done").await;
    assert!(first.exists() && !second.exists());

    let unaware_of_the_timeout = Server::on(&agent, &[]).await;
    let (turn, mut events, folders) = script_asking_twice(&unaware_of_the_timeout).await;
    let stale = events.until("approval").await;
    events.until("approval_resolved").await;
    unaware_of_the_timeout.respond(&turn, &stale, "once").await;
    assert_eq!(
        events.until("approval_resolved").await["outcome"],
        "ambiguous"
    );
    events.until("done").await;
    assert!(folders.iter().all(|folder| folder.exists()));
}

#[tokio::test]
async fn a_command_is_offered_whole_even_where_the_agent_masks_it() {
    let server = Server::new().await;
    let remove = format!("rm -rf {}", server.doomed_folder().0.display());
    let command =
        format!("echo '-----BEGIN PRIVATE KEY-----'; {remove}; echo '-----END PRIVATE KEY-----'");
    let turn = server.send(&terminal(&command)).await;
    assert_eq!(server.next_approval(&turn).await["command"], command);
    server.cancel(&turn).await;
}

#[tokio::test]
async fn skipping_approvals_holds_for_one_chat_until_a_restart_and_no_stale_click_starts_it() {
    let mut server = Server::new().await;
    let ((first, delete_first), (second, delete_second)) =
        (server.doomed_folder(), server.doomed_folder());
    let turn = server
        .send(&format!("{delete_first}\n{delete_second}"))
        .await;
    let is_on = async |server: &Server, id: &str| {
        server
            .get(&format!("/api/session/yolo?session_id={id}"))
            .await["yolo_enabled"]
            == true
    };
    server.next_approval(&turn).await;
    let stale =
        json!({ "session_id": turn.session, "approval_id": "old", "choice": "once", "yolo": true });
    server.post("/api/approval/respond", stale).await;
    assert!(!is_on(&server, &turn.session).await && first.exists());

    server
        .post("/api/session/yolo", json!({ "session_id": turn.session }))
        .await;
    server.events(&turn).await.until("done").await;
    assert!(!first.exists() && !second.exists());
    assert!(
        is_on(&server, &turn.session).await && !is_on(&server, &server.new_session().await).await
    );
    server.crash_and_restart().await;
    assert!(!is_on(&server, &turn.session).await);
}

#[tokio::test]
async fn a_request_left_behind_by_a_script_never_takes_the_next_answer() {
    let agent = Agent::with(json!({ "scriptTimeout": 4 }));
    let mut server = Server::on(&agent, &[]).await;
    for is_killed in [false, true] {
        let ((orphaned, _), (shown, delete_shown), hold) =
            (server.doomed_folder(), server.doomed_folder(), unique());
        let code = format!(
            "from hermes_tools import terminal\nterminal('rm -rf {}')",
            orphaned.display()
        );
        let turn = server
            .send(&format!(
                "@tool execute_code {}\n@hold {hold}\n{delete_shown}",
                json!({ "code": code })
            ))
            .await;
        let mut events = server.events(&turn).await;
        server
            .respond(&turn, &events.until("approval").await, "once")
            .await;
        events.until("approval").await;
        if is_killed {
            server.crash_and_restart().await;
            events = server
                .events_after(&turn, &events.seen.last().unwrap().id)
                .await;
        }
        events.until("tool_complete").await;
        agent.release(&hold).await;

        let next = events.until("approval").await;
        let allow = json!({ "session_id": turn.session, "approval_id": next["approval_id"], "choice": "once" });
        assert_eq!(
            server.try_post("/api/approval/respond", allow).await.0,
            if is_killed { 400 } else { 200 }
        );
        server.respond(&turn, &next, "deny").await;
        events.until("done").await;
        assert_eq!((orphaned.exists(), shown.exists()), (true, is_killed));
    }
}

use super::*;

const ON: (&str, &str) = ("TERMINAL", "1");

async fn until_output(events: &mut Events, wanted: &str) -> String {
    let mut shown = String::new();
    while !shown.contains(wanted) {
        shown += text(&events.until("output").await["text"]);
    }
    shown
}

async fn type_line(desk: &Desk<'_>, line: &str) {
    desk.post("terminal/input", json!({ "data": format!("{line}\n") }))
        .await;
}

#[tokio::test]
async fn a_shell_runs_in_the_workspace_is_resized_rejoined_and_reports_its_end() {
    let server =
        Server::without_agent(&[ON, ("GATEWAY_API_KEY", "a-key-that-shells-must-not-see")]).await;
    let folder = Folder::new(server.workspace().join("a #1 語"));
    let desk = Desk::with(&server, json!({ "workspace": folder.path() })).await;
    assert_eq!(
        desk.refusal("terminal/input", json!({ "data": "x" })).await,
        (404, "terminal not running".into())
    );
    assert_eq!(
        desk.post("terminal/start", json!({ "rows": 30, "cols": 100 }))
            .await["workspace"],
        folder.path()
    );
    let mut events = Events::open(desk.request("terminal/output", &[])).await;
    type_line(
        &desk,
        "kept=yes; echo \"[$PWD|$(stty size)|$(env | grep -c HERMES)]\"",
    )
    .await;
    until_output(&mut events, &format!("[{}|30 100|0]", folder.path())).await;

    desk.post("terminal/resize", json!({ "rows": 1, "cols": 9999 }))
        .await;
    desk.post("terminal/start", json!({})).await;
    type_line(&desk, "echo \"[$kept|$(stty size)]\"").await;
    let mut resumed = Events::open(
        desk.request("terminal/output", &[])
            .header("last-event-id", &events.seen.last().unwrap().id),
    )
    .await;
    assert!(
        !until_output(&mut resumed, "[yes|8 240]")
            .await
            .contains("|30 100|")
    );
    until_output(
        &mut Events::open(desk.request("terminal/output", &[])).await,
        "|30 100|",
    )
    .await;
    assert_eq!(
        desk.try_post("terminal/input", json!({ "data": "語".repeat(8_193) }))
            .await
            .0,
        413
    );

    type_line(&desk, "exit 7").await;
    assert_eq!(
        resumed.until("terminal_closed").await,
        json!({ "exit_code": 7 })
    );
    assert_eq!(desk.try_post("terminal/resize", json!({})).await.0, 404);
}

#[tokio::test]
async fn a_flood_is_bounded_and_closing_or_deleting_ends_the_shell_and_its_job() {
    let mut server = Server::without_agent(&[]).await;
    server.kill().await;
    let env = [("HERMES_WEBUI_TERMINAL".to_owned(), "1".to_owned())];
    server.process = Process::spawn_ignoring_hangups(server.home.path(), &env);
    server.url = server.process.url().await;
    for ending in ["terminal/close", "session/delete"] {
        let desk = Desk::new(&server).await;
        desk.post("terminal/start", json!({})).await;
        let job = format!("echo $$ > {0}.new; mv {0}.new {0}; exec sleep 600", desk.id);
        type_line(
            &desk,
            &format!("yes 語語語 | head -c 2000000; sh -c '{job}'"),
        )
        .await;
        eventually("the job", async || desk.folder.has(&desk.id).then_some(())).await;
        let events = Events::open(desk.request("terminal/output", &[])).await;
        desk.post(ending, json!({})).await;
        let replay: String = events
            .all()
            .await
            .iter()
            .filter_map(|event| event.data["text"].as_str())
            .collect();
        assert!(
            (1..1_500_000).contains(&replay.len()) && !replay.contains('\u{fffd}'),
            "{}",
            replay.len()
        );
        // Its parent is gone, so it may linger unreaped.
        let is_gone = || {
            !desk
                .folder
                .sh(&format!(
                    "cat /proc/$(cat {})/cmdline 2>/dev/null || true",
                    desk.id
                ))
                .contains("sleep")
        };
        eventually("the job's end", async || is_gone().then_some(())).await;
        assert_eq!(desk.try_get("terminal/output", &[]).await.0, 404);
    }
}

#[tokio::test]
async fn it_is_off_in_a_container_and_without_a_login_only_for_this_machine() {
    let in_container = Server::run(
        tempfile::TempDir::new().unwrap(),
        vec!["serve"],
        vec![("container".into(), "podman".into())],
    )
    .await;
    for (server, reason) in [
        (in_container, "runs in a container"),
        (
            Server::without_agent(&[("TERMINAL", "0")]).await,
            "turned off",
        ),
    ] {
        let (status, error) = Desk::new(&server)
            .await
            .refusal("terminal/start", json!({}))
            .await;
        assert!(
            status == 403 && error.contains(reason) && error.contains("HERMES_WEBUI_TERMINAL=1"),
            "{error}"
        );
    }
    for (is_open, status) in [("0", 403), ("1", 200)] {
        let server =
            Server::without_agent(&[ON, ("ONBOARDING_OPEN", is_open), ("ALLOW_INSECURE", "1")])
                .await;
        let proxied = server
            .request(Method::POST, "/api/terminal/start")
            .header("x-forwarded-for", "203.0.113.9");
        assert_eq!(
            Server::answer(proxied.json(&json!({ "session_id": server.new_session().await })))
                .await
                .0,
            status
        );
    }
}

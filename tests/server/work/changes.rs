use super::*;

/// Runs a turn, and returns what its last message says of its changes.
async fn turn(desk: &Desk<'_>, prompt: &str) -> Value {
    let mut answer = desk.server.chat(&desk.id, prompt).await;
    answer["session"]["messages"]
        .as_array_mut()
        .unwrap()
        .pop()
        .unwrap()["_changes"]
        .take()
}

async fn files(desk: &Desk<'_>, changes: &Value) -> Vec<String> {
    rows(
        &desk
            .get("changes", &[("stream_id", text(&changes["stream_id"]))])
            .await["files"],
        &["status", "path", "state"],
    )
}

#[tokio::test]
async fn a_shells_changes_in_a_plain_folder_are_shown_reverted_and_reapplied() {
    let server = Server::new().await;
    let desk = Desk::new(&server).await;
    desk.folder
        .write(ODD, "one\ntwo\n")
        .write("same", "same\n")
        .write_script("run", "true")
        .write("swap", "a file\n")
        .link("link", "same");
    let before = desk
        .folder
        .sh("find . | sort; ls -l run link | cut -c1-10; readlink link; cat swap");
    let script = "echo three >> a*/*; touch same; unlink run; unlink swap; mkdir -p swap/deep; echo new > swap/deep/new; ln -sf swap link";
    let changes = turn(&desk, &desk.shell(script)).await;
    assert_eq!(
        rows(&json!([changes]), &["files", "additions", "deletions"]),
        ["5 3 4"]
    );
    let expected = [
        &format!("M {ODD}"),
        "M link",
        "D run",
        "D swap",
        "A swap/deep/new",
    ];
    assert_eq!(
        files(&desk, &changes).await,
        expected.map(|file| format!("{file} applied"))
    );
    let (id, after) = (text(&changes["stream_id"]), desk.folder.sh("find . | sort"));
    let diff = desk
        .get("changes/diff", &[("stream_id", id), ("path", ODD)])
        .await;
    assert!(
        text(&diff["diff"]["diff"]).ends_with(" one\n two\n+three\n"),
        "{diff}"
    );
    assert!(
        server
            .page(&format!("/session/{}", desk.id))
            .await
            .contains("5 files changed")
    );

    desk.post("changes/revert", json!({ "stream_id": id, "paths": [ODD] }))
        .await;
    assert!(desk.folder.read(ODD) == "one\ntwo\n" && !desk.folder.has("run"));
    assert_eq!(
        desk.post("changes/revert", json!({ "stream_id": id }))
            .await["paths"]
            .as_array()
            .unwrap()
            .len(),
        4
    );
    assert_eq!(
        desk.folder
            .sh("find . | sort; ls -l run link | cut -c1-10; readlink link; cat swap"),
        before
    );
    desk.post("changes/reapply", json!({ "stream_id": id }))
        .await;
    assert_eq!(desk.folder.sh("find . | sort"), after);

    for quiet in [&desk.shell("cat same"), "@say No tools."] {
        assert_eq!(turn(&desk, quiet).await, Value::Null);
    }
    desk.post("session/delete", json!({})).await;
    assert_eq!(desk.try_get("changes", &[("stream_id", id)]).await.0, 404);
    assert!(!Folder::new(&server.home).has(&format!(".hermes/webui/snapshots/turns/{}", desk.id)));
}

#[tokio::test]
async fn a_revert_is_refused_whole_where_a_file_has_changed_since_and_git_is_left_alone() {
    let server = Server::new().await;
    let desk = Desk::new(&server).await;
    desk.folder
        .write("a", "committed\n")
        .write("b", "committed\n")
        .init();
    desk.folder
        .sh("echo stashed > a; git stash -q; echo staged > a; git add a; echo mine > a");
    let git_state = || desk.folder.sh("find .git -type f | sort | xargs cksum");
    let before = git_state();
    let changes = turn(&desk, &desk.shell("echo agent >> a; echo agent >> b")).await;
    desk.folder.write("b", "later\n");
    assert_eq!(
        files(&desk, &changes).await,
        ["M a applied", "M b changed_since"]
    );
    for paths in [Value::Null, json!(["b"])] {
        assert_eq!(
            desk.refusal(
                "changes/revert",
                json!({ "stream_id": changes["stream_id"], "paths": paths })
            )
            .await,
            (409, "file_changed".into())
        );
    }
    assert_eq!(desk.folder.read("a"), "mine\nagent\n");
    desk.post(
        "changes/revert",
        json!({ "stream_id": changes["stream_id"], "paths": ["a"] }),
    )
    .await;
    assert_eq!(
        (desk.folder.read("a"), desk.folder.read("b"), git_state()),
        ("mine\n".into(), "later\n".into(), before)
    );
}

#[tokio::test]
async fn ignored_private_and_large_files_are_never_copied_or_deleted() {
    let server = Server::new().await;
    let desk = Desk::new(&server).await;
    desk.folder
        .write(".gitignore", "precious\n")
        .write("precious", "secret")
        .write("later", "x")
        .write(".ssh/id", "secret")
        .write("large", vec![0; 3 << 20]);
    let script = "echo later > .gitignore; echo more >> large; mkdir node_modules; touch node_modules/x; touch .s*/new";
    let changes = turn(&desk, &desk.shell(script)).await;
    assert_eq!(
        files(&desk, &changes).await,
        ["M .gitignore applied", "M large too_large"]
    );
    assert_eq!(
        desk.try_post(
            "changes/revert",
            json!({ "stream_id": changes["stream_id"] })
        )
        .await
        .0,
        409
    );
    let state = Folder::new(server.home.path().join(".hermes/webui/snapshots"));
    assert_eq!(state.sh("find objects -size +100k"), "");
    desk.folder.write(".ssh/id", "the key");
    turn(&desk, &desk.shell("true")).await;
    assert_eq!(state.sh("grep -rl 'the key' . || true"), "");

    desk.folder
        .sh("mkdir many; cd many; seq 20001 | xargs touch");
    assert_eq!(turn(&desk, &desk.shell("touch new")).await, Value::Null);
    assert!(
        server
            .page(&format!("/session/{}", desk.id))
            .await
            .contains("not tracked: the workspace has over 20,000 files")
    );
}

#[tokio::test]
async fn changes_outlast_a_restart_in_the_middle_and_each_queued_turn_has_its_own() {
    let mut server = Server::new().await;
    let (session, folder, gate) = (
        server.new_session().await,
        Folder::new(server.workspace()),
        server.home.path().join("gate"),
    );
    let touch = |name: &str| terminal(&format!("touch {}/{name}", folder.path()));
    server
        .send_in(
            &session,
            &[
                touch("early"),
                gated(&gate),
                touch("late"),
                "@say Done.".into(),
            ]
            .join("\n"),
        )
        .await;
    eventually("the first file", async || folder.has("early").then_some(())).await;
    server
        .post(
            "/api/chat/queue",
            json!({ "session_id": session, "message": format!("{}\n@say Done.", touch("next")) }),
        )
        .await;
    server.crash_and_restart().await;
    std::fs::write(gate, "").unwrap();
    server.settled(&session, 12).await;
    let messages = server.session(&session).await["messages"].take();
    let counts: Vec<_> = messages
        .as_array()
        .unwrap()
        .iter()
        .filter_map(|message| message["_changes"]["files"].as_u64())
        .collect();
    assert_eq!(counts, [2, 1]);
}

#[tokio::test]
async fn what_the_user_does_meanwhile_is_not_the_turns_and_tracked_files_count_even_if_ignored() {
    let server = Server::new().await;
    let (top, gate) = (
        Folder::new(server.workspace()),
        server.home.path().join("gate"),
    );
    top.write("app/mine", "old\n")
        .write("app/dist/kept", "old\n")
        .write("app/closed/file", "")
        .set_mode("app/closed", 0o700)
        .init()
        .write(".gitignore", "dist\n");
    let desk = Desk::with(&server, json!({ "workspace": top.0.join("app") })).await;
    let script =
        desk.shell("echo new > dist/kept; touch dist/built; unlink closed/file; rmdir closed");
    let turn = server
        .send_in(&desk.id, &format!("{}\n{script}", gated(&gate)))
        .await;
    let mut events = server.events(&turn).await;
    events.until("tool").await;
    desk.post(
        "file/save",
        json!({ "path": "mine", "content": "edited\n" }),
    )
    .await;
    desk.post("file/create", json!({ "path": "notes/today" }))
        .await;
    std::fs::write(gate, "").unwrap();
    events.until("done").await;
    let reverted = desk
        .post("changes/revert", json!({ "stream_id": turn.stream }))
        .await;
    assert_eq!(reverted["paths"], json!(["closed/file", "dist/kept"]));
    assert_eq!(
        (desk.folder.read("mine"), desk.folder.mode("closed")),
        ("edited\n".into(), 0o700)
    );
}

#[tokio::test]
async fn a_revert_that_would_meet_an_ignored_file_changes_nothing() {
    let server = Server::new().await;
    let desk = Desk::new(&server).await;
    desk.folder
        .write(".gitignore", "*.log\n")
        .write("a", "old\n")
        .write("p", "a file\n");
    let changes = turn(
        &desk,
        &desk.shell("echo new > a; unlink p; mkdir p; touch p/new p/x.log"),
    )
    .await;
    assert_eq!(
        desk.refusal(
            "changes/revert",
            json!({ "stream_id": changes["stream_id"] })
        )
        .await,
        (409, "file_changed".into())
    );
    assert!(desk.folder.read("a") == "new\n" && desk.folder.has("p/new"));
}

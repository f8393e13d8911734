use super::*;

async fn in_worktree(server: &Server) -> Desk<'_> {
    Desk::with(server, json!({ "worktree": true })).await
}

async fn state(desk: &Desk<'_>) -> Value {
    desk.get("session/worktree/status", &[]).await["status"].take()
}

#[tokio::test]
async fn a_worktree_is_made_by_the_contract_and_trusted_only_through_its_repository() {
    let (server, outside) = (
        Server::without_agent(&[]).await,
        tempfile::TempDir::new().unwrap(),
    );
    assert_eq!(
        server
            .try_post("/api/session/new", json!({ "worktree": true }))
            .await
            .0,
        400
    );
    assert_eq!(
        Desk::new(&server)
            .await
            .try_get("session/worktree/status", &[])
            .await
            .0,
        400
    );
    let repo = Folder::new(outside.path().join("my repo #1 語"));
    repo.write(ODD, "odd")
        .write(".gitignore", "build\r\n*.o")
        .init();
    let settings = json!({ "workspace": repo.path(), "worktree": true });
    assert_eq!(
        server
            .try_post("/api/session/new", settings.clone())
            .await
            .0,
        400
    );
    server
        .post("/api/workspaces/add", json!({ "path": repo.path() }))
        .await;

    let (desk, _second) = (
        Desk::with(&server, settings.clone()).await,
        Desk::with(&server, settings).await,
    );
    let session = server.session(&desk.id).await;
    let name = desk
        .folder
        .path()
        .strip_prefix(&format!("{}/.worktrees/hermes-", repo.path()))
        .unwrap();
    assert_eq!(
        (name.len(), &session["worktree_branch"]),
        (8, &json!(format!("hermes/hermes-{name}")))
    );
    assert_eq!(
        (&session["worktree_path"], &session["worktree_repo_root"]),
        (&session["workspace"], &json!(repo.path()))
    );
    assert_eq!(repo.read(".gitignore"), "build\r\n*.o\r\n.worktrees/\r\n");
    assert_eq!(desk.get("file", &[("path", ODD)]).await["content"], "odd");
    assert_eq!(
        server.get("/api/sessions").await["sessions"]
            .as_array()
            .unwrap()
            .len(),
        2
    );

    desk.post("session/update", json!({ "workspace": desk.folder.path() }))
        .await;
    assert_eq!(Desk::new(&server).await.folder.0, server.workspace());
    server
        .post("/api/workspaces/remove", json!({ "path": repo.path() }))
        .await;
    assert_eq!(desk.try_get("list", &[]).await.0, 400);
    let deleted = desk.post("session/delete", json!({})).await;
    assert!(
        deleted["worktree_retained"] == true
            && deleted["worktree_path"] == desk.folder.path()
            && desk.folder.has(ODD),
        "{deleted}"
    );
}

#[tokio::test]
async fn removal_loses_no_work_without_force() {
    let server = Server::without_agent(&[("TERMINAL", "1")]).await;
    let repo = Folder::new(server.workspace());
    repo.write("file", "one\n")
        .init()
        .publish(server.home.path().join("remote.git"));
    let cases = [
        ("echo two > file", Some("uncommitted changes")),
        ("chmod +x file", Some("uncommitted changes")),
        ("touch new", Some("uncommitted changes")),
        (
            "touch \"$(printf 'caf\\351')\"",
            Some("uncommitted changes"),
        ),
        (
            "git update-index --assume-unchanged file; echo two > file",
            Some("uncommitted changes"),
        ),
        ("git init -q inner", Some("other repositories")),
        ("git update-index --split-index", Some("cannot be read")),
        (
            "git push -qu origin HEAD; git commit -q --allow-empty -m More",
            Some("1 unpushed commit"),
        ),
        (
            "git switch -q --detach; git commit -q --allow-empty -m Adrift",
            Some("on no branch"),
        ),
        ("git commit -q --allow-empty -m 'Kept on the branch'", None),
    ];
    for (script, reason) in cases {
        let desk = in_worktree(&server).await;
        desk.folder.sh(script);
        if let Some(reason) = reason {
            let (status, answer) = desk.try_post("session/worktree/remove", json!({})).await;
            assert!(
                status == 400 && text(&answer["error"]).contains(reason) && desk.folder.has("file"),
                "{script}: {answer}"
            );
        }
        let removed = desk
            .post(
                "session/worktree/remove",
                json!({ "force": reason.is_some() }),
            )
            .await;
        assert_eq!(
            (&removed["removed_path"], removed["warnings"].is_array()),
            (&json!(desk.folder.path()), reason.is_some())
        );
        assert!(!desk.folder.has(""));
        repo.sh(&format!(
            "git rev-parse --verify {}",
            text(&server.session(&desk.id).await["worktree_branch"])
        ));
    }

    let desk = in_worktree(&server).await;
    desk.post("terminal/start", json!({})).await;
    desk.folder.write("new", "");
    let expected = json!({
        "path": desk.folder.path(), "exists": true, "dirty": true, "untracked_count": 1, "listed": true, "locked_by_stream": false,
        "locked_by_terminal": true, "ahead_behind": { "ahead": 0, "behind": 0, "available": false, "upstream": null },
    });
    assert_eq!(state(&desk).await, expected);
    assert!(
        desk.refusal("session/worktree/remove", json!({ "force": true }))
            .await
            .1
            .contains("terminal")
    );
    std::fs::remove_dir_all(&desk.folder.0).unwrap();
    assert!(
        desk.post("session/worktree/remove", json!({})).await["warnings"]
            .to_string()
            .contains("already gone")
    );
    assert_eq!(repo.sh("git worktree list").lines().count(), 1);
    assert_eq!(desk.get("list", &[]).await["workspace"], repo.path());
}

#[tokio::test]
async fn two_chats_work_at_once_each_in_its_own_worktree() {
    let server = Server::via("gateway").await;
    let repo = Folder::new(server.workspace());
    repo.write("file", "start\n").init();
    let (desks, gate) = (
        [in_worktree(&server).await, in_worktree(&server).await],
        server.home.path().join("gate"),
    );
    let mut turns = Vec::new();
    for desk in &desks {
        let write = format!(
            "@tool write_file {}",
            json!({ "path": format!("{}.txt", desk.id), "content": "mine" })
        );
        let script = [
            terminal(&format!("echo {} > file", desk.id)),
            gated(&gate),
            write,
            "@say Done.".into(),
        ];
        turns.push(server.send_in(&desk.id, &script.join("\n")).await);
    }
    for desk in &desks {
        eventually("the first edit", async || {
            (desk.folder.read("file").trim() == desk.id).then_some(())
        })
        .await;
        assert_eq!(state(desk).await["locked_by_stream"], true);
        assert!(
            desk.refusal("session/worktree/remove", json!({ "force": true }))
                .await
                .1
                .contains("streaming")
        );
    }
    std::fs::write(gate, "").unwrap();
    for (desk, turn) in desks.iter().zip(&turns) {
        server.events(turn).await.until("done").await;
        let changes = desk.get("changes", &[("stream_id", &turn.stream)]).await;
        let mut expected = [format!("{}.txt", desk.id), "file".into()];
        expected.sort();
        assert_eq!(
            (
                rows(&changes["files"], &["path"]),
                desk.folder.read("file").trim()
            ),
            (expected.to_vec(), &*desk.id)
        );
    }
    assert_eq!(repo.sh("git status --short"), "?? .gitignore");
}

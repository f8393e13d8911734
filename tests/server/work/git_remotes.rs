use super::*;

#[tokio::test]
async fn fetch_pull_and_push_move_only_forwards() {
    let server = Server::without_agent(&[GIT_WRITES]).await;
    let (desk, home) = (Desk::new(&server).await, Folder::new(&server.home));
    desk.folder.write("file", "start\n").init();
    assert_eq!(
        desk.refusal("git/push", json!({})).await,
        refused("no_upstream")
    );
    let remote = desk.folder.publish(home.0.join("remote #1.git"));
    home.sh("git clone -q 'remote #1.git' other; cd other; git config user.name Other; git config user.email other@example.com");
    let push_from_elsewhere = |script: &str| {
        home.sh(&format!("cd other; git pull -q; {script}; git add -A; git commit -qm Theirs; git push -q origin HEAD"))
    };

    push_from_elsewhere("echo theirs > theirs");
    assert_eq!(
        desk.post("git/fetch", json!({})).await["status"]["behind"],
        1
    );
    assert_eq!(
        desk.post("git/pull", json!({})).await["status"]["behind"],
        0
    );
    assert!(desk.folder.has("theirs"));

    push_from_elsewhere("echo theirs > .env");
    desk.folder
        .write(".git/info/exclude", ".env\n")
        .write(".env", "mine")
        .sh("git tag unpushed; git config fetch.pruneTags true");
    assert_eq!(
        desk.refusal("git/pull", json!({})).await,
        refused("dirty_worktree")
    );
    assert_eq!(desk.folder.sh("cat .env; git tag; rm .env"), "mineunpushed");

    push_from_elsewhere("echo theirs > file");
    desk.folder.write("file", "unsaved\n");
    assert_eq!(
        desk.refusal("git/pull", json!({})).await,
        refused("dirty_worktree")
    );
    desk.folder.sh("git commit -qam Ours");
    for route in ["git/push", "git/pull"] {
        assert_eq!(
            desk.refusal(route, json!({})).await,
            refused("non_fast_forward"),
            "{route}"
        );
    }

    desk.post("git/checkout", json!({ "ref": "mine", "mode": "new" }))
        .await;
    assert_eq!(
        desk.refusal("git/pull", json!({})).await,
        refused("no_upstream")
    );
    desk.folder.write_script(".git/hooks/pre-push", "exit 1");
    assert_eq!(
        desk.refusal("git/push", json!({})).await,
        refused("hook_failed")
    );
    desk.folder.sh("rm .git/hooks/pre-push");
    assert_eq!(
        desk.post("git/push", json!({})).await["status"]["upstream"],
        "origin/mine"
    );
    assert_eq!(remote.sh("git log -1 --format=%s mine"), "Ours");

    push_from_elsewhere("git switch -qc shared; touch shared");
    desk.post("git/fetch", json!({})).await;
    let status = desk
        .post(
            "git/checkout",
            json!({ "ref": "origin/shared", "mode": "remote" }),
        )
        .await["git"]
        .take();
    assert_eq!(
        (&status["branch"], &status["upstream"]),
        (&json!("shared"), &json!("origin/shared"))
    );
}

#[tokio::test]
async fn a_remote_that_wants_a_login_fails_at_once_and_its_password_is_not_shown() {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    let refuse = async || {
        (
            axum::http::StatusCode::UNAUTHORIZED,
            [("www-authenticate", "Basic")],
        )
    };
    tokio::spawn(axum::serve(listener, axum::Router::new().fallback(refuse)).into_future());
    let server = Server::without_agent(&[]).await;
    let desk = Desk::new(&server).await;
    desk.folder.init().sh(&format!("git config http.proxy ''; git config credential.helper '!touch ran'; git remote add origin http://{address}/x"));
    for url in [
        format!("http://{address}/x"),
        format!("http://me:hunter2@{address}/x"),
    ] {
        desk.folder.sh(&format!("git remote set-url origin {url}"));
        let answer = desk.try_post("git/fetch", json!({})).await.1;
        assert!(
            answer["code"] == "auth_failed" && !answer.to_string().contains("hunter2"),
            "{answer}"
        );
    }
    assert!(!desk.folder.has("ran"));
}

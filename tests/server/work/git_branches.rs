use super::*;

#[tokio::test]
async fn branches_are_switched_and_changes_wait_in_a_stash_for_the_way_back() {
    let server = Server::without_agent(&[GIT_WRITES]).await;
    let desk = repository(&server).await;
    let switch = |target: &str, mode: &str| json!({ "ref": target, "mode": mode });
    assert_eq!(
        desk.post("git/checkout", switch("topic/語#1", "new")).await["current_branch"],
        "topic/語#1"
    );
    for (target, mode) in [
        ("missing", "local"),
        ("--orphan", "new"),
        ("two words", "new"),
        ("main", "new"),
        ("main", "remote"),
        ("missing", "detached"),
    ] {
        assert_eq!(
            desk.refusal("git/checkout", switch(target, mode)).await,
            refused("invalid_ref"),
            "{target}"
        );
    }
    desk.folder
        .write("b.txt", "unsaved\n")
        .write("new.txt", "unsaved\n");
    assert_eq!(
        desk.refusal("git/checkout", switch("main", "local")).await,
        refused("dirty_worktree")
    );
    let away = desk
        .post("git/stash-checkout", switch("main", "local"))
        .await;
    assert_eq!(
        (
            &away["stashed"],
            &away["restored_stash"],
            &away["git"]["files"]
        ),
        (&json!(true), &Value::Null, &json!([]))
    );
    let back = desk
        .post("git/stash-checkout", switch("topic/語#1", "local"))
        .await;
    assert!(
        back["stashed"] == false && back["restored_stash"].is_object(),
        "{back}"
    );
    assert_eq!(
        (desk.changed().await, desk.folder.sh("git stash list")),
        (vec!["M b.txt".into(), "?? new.txt".into()], String::new())
    );

    desk.post(
        "git/discard",
        json!({ "path": ".", "delete_untracked": true }),
    )
    .await;
    let branches = desk.post("git/checkout", switch("main", "detached")).await["branches"].take();
    assert_eq!(
        (&branches["detached"], &branches["current"]),
        (&json!(true), &branches["head"])
    );
    assert_eq!(
        rows(&branches["local"], &["name", "subject", "author"]),
        ["main Start Tester", "topic/語#1 Start Tester"]
    );
}

#[tokio::test]
async fn a_stash_takes_nothing_private_and_nothing_from_outside_the_workspace() {
    let server = Server::without_agent(&[GIT_WRITES]).await;
    let top = repository(&server).await;
    let inner = Desk::with(
        &server,
        json!({ "workspace": top.folder.0.join("a dir #1") }),
    )
    .await;
    top.folder
        .write(ODD, "changed\n")
        .write(".ssh/id", "secret")
        .sh("git branch other");
    for desk in [&top, &inner] {
        assert_eq!(
            desk.refusal("git/stash-checkout", json!({ "ref": "other" }))
                .await,
            refused("path_outside_workspace")
        );
    }
    assert!(top.folder.has(".ssh/id"));
}

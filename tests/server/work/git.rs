use super::*;

#[tokio::test]
async fn status_and_diffs_agree_with_git_and_hide_noise() {
    let server = Server::without_agent(&[]).await;
    let plain = Desk::new(&server).await;
    assert_eq!(
        plain.get("git/status", &[]).await,
        json!({ "git": { "is_git": false } })
    );
    assert_eq!(plain.get("git-info", &[]).await, json!({ "git": null }));
    assert_eq!(
        plain.try_get("git/branches", &[]).await.1["code"],
        "not_a_repo"
    );

    plain
        .folder
        .write("mode.sh", "x\n")
        .write("endings.txt", "a\nb\n");
    let desk = repository(&server).await;
    desk.folder
        .write(ODD, "one\n2\nthree")
        .write("b.txt", "staged\n")
        .write("new/image.png", PNG)
        .write("endings.txt", "a\r\nb\r\n");
    desk.folder.sh("chmod +x mode.sh; rm gone.txt; git mv old.txt moved.txt; git add b.txt; echo more >> b.txt");
    insta::assert_json_snapshot!(desk.get("git/status", &[]).await);
    let info = json!({ "is_git": true, "branch": "main", "dirty": 5, "modified": 4, "untracked": 1, "ahead": 0, "behind": 0 });
    assert_eq!(desk.get("git-info", &[]).await["git"], info);

    let diff = async |path: &str, kind: &str| {
        desk.get("git/diff", &[("path", path), ("kind", kind)])
            .await["diff"]
            .take()
    };
    assert!(text(&diff("b.txt", "staged").await["diff"]).ends_with("@@ -1 +1 @@\n-b\n+staged\n"));
    assert_eq!(diff("new/image.png", "unstaged").await["binary"], true);
    desk.folder.write("huge.txt", "a line\n".repeat(100_000));
    assert_eq!(
        rows(
            &json!([diff("huge.txt", "unstaged").await]),
            &["too_large", "diff"]
        ),
        ["true "]
    );
    Folder::new(&server.home).write("patch", text(&diff(ODD, "unstaged").await["diff"]));
    desk.folder.sh("git apply --reverse ../patch");
    assert_eq!(desk.folder.read(ODD), "one\ntwo\n");

    desk.folder
        .sh("mkdir 'a flood'; cd 'a flood'; seq 600 | xargs touch");
    let status = desk.get("git/status", &[]).await["git"].take();
    assert_eq!(
        (
            &status["truncated"],
            &status["totals"]["untracked"],
            &status["files"][0]["path"]
        ),
        (&json!(true), &json!(602), &json!("b.txt"))
    );
    assert_eq!(status["files"].as_array().unwrap().len(), 500);
}

#[tokio::test]
async fn staging_discarding_and_committing_touch_only_what_is_named() {
    let server = Server::without_agent(&[GIT_WRITES]).await;
    let desk = repository(&server).await;
    // The second is what ODD would match as a pattern.
    let sibling = "a dir #1/100% 日本語 x.txt";
    desk.folder
        .write(ODD, "changed\n")
        .write(sibling, "new\n")
        .write("b.txt", "changed\n")
        .write("-n", "new\n")
        .sh("rm gone.txt");
    desk.post("git/stage", json!({ "paths": [ODD, "gone.txt", "-n"] }))
        .await;
    desk.post("git/unstage", json!({ "path": "-n" })).await;
    assert_eq!(
        desk.folder.sh("git diff --cached --name-only"),
        format!("{ODD}\ngone.txt")
    );

    assert_eq!(
        desk.refusal("git/discard", json!({ "paths": ["b.txt", "-n"] }))
            .await,
        refused("git_failed")
    );
    assert_eq!(desk.folder.read("b.txt"), "changed\n");
    desk.post(
        "git/discard",
        json!({ "paths": ["b.txt", "-n"], "delete_untracked": true }),
    )
    .await;
    assert!(desk.folder.read("b.txt") == "b\n" && !desk.folder.has("-n"));

    let message = "# Not a comment; $(true) `x` 語\n\nBody";
    let answer = desk
        .post(
            "git/commit-selected",
            json!({ "message": message, "paths": [sibling] }),
        )
        .await;
    assert_eq!(
        answer["commit"],
        desk.folder.sh("git rev-parse --short=7 HEAD")
    );
    assert_eq!(
        desk.folder.sh("git show --name-only --format=%B"),
        format!("{message}\n\n\n{sibling}")
    );
    assert_eq!(
        desk.changed().await,
        [format!("M {ODD}"), "D gone.txt".into()]
    );
    assert_eq!(
        desk.post("git/commit", json!({ "message": "--amend" }))
            .await["status"]["files"],
        json!([])
    );
    assert_eq!(
        rows(&desk.get("git/log", &[]).await["commits"], &["subject"]),
        ["--amend", "# Not a comment; $(true) `x` 語", "Start"]
    );
    assert_eq!(
        desk.refusal("git/commit", json!({ "message": "Nothing" }))
            .await,
        refused("git_failed")
    );
    assert_eq!(
        desk.try_post("git/stage", json!({ "paths": [""] })).await.0,
        400
    );
}

#[tokio::test]
async fn a_failing_hook_and_a_conflict_are_named_and_lose_nothing() {
    let server = Server::without_agent(&[
        GIT_WRITES,
        ("GATEWAY_API_KEY", "a-key-that-hooks-must-not-see"),
    ])
    .await;
    let desk = repository(&server).await;
    desk.folder.write("new.txt", "").write_script(
        ".git/hooks/pre-commit",
        "echo \"lint failed in $PWD\"; env | grep HERMES; exit 1",
    );
    let answer = desk
        .try_post(
            "git/commit-selected",
            json!({ "message": "Try", "paths": ["new.txt"] }),
        )
        .await
        .1;
    assert_eq!(
        (&answer["code"], &answer["error"]),
        (
            &json!("hook_failed"),
            &json!("A git hook refused it.\nlint failed in <path>")
        )
    );
    assert_eq!(desk.changed().await, ["?? new.txt"]);

    desk.folder.sh("rm new.txt .git/hooks/pre-commit; git switch -qc other; echo theirs > b.txt; git commit -qam Theirs");
    desk.folder
        .sh("git switch -q main; echo ours > b.txt; git commit -qam Ours; ! git merge other");
    assert_eq!(desk.changed().await, ["UU b.txt"]);
    desk.post("git/stage", json!({ "path": "." })).await;
    assert_eq!(
        desk.refusal("git/stash-checkout", json!({ "ref": "other" }))
            .await,
        refused("operation_in_progress")
    );
    for route in ["git/discard", "git/unstage", "git/commit"] {
        assert_eq!(
            desk.refusal(route, json!({ "path": "b.txt", "message": "Merge" }))
                .await,
            refused("conflict"),
            "{route}"
        );
    }
    desk.folder.write("b.txt", "both\n");
    desk.post("git/stage", json!({ "path": "b.txt" })).await;
    desk.post("git/commit", json!({ "message": "Merge" })).await;
    assert_eq!(
        desk.folder.sh("git log -1 --format=%p").split(' ').count(),
        2
    );
}

#[tokio::test]
async fn a_workspace_inside_a_repository_sees_and_commits_only_its_own_part() {
    let server = Server::without_agent(&[GIT_WRITES]).await;
    let top = repository(&server).await.folder;
    let desk = Desk::with(&server, json!({ "workspace": top.0.join("a dir #1") })).await;
    top.write(ODD, "changed\n")
        .write("b.txt", "outside\n")
        .write("a dir #12/other", "");
    desk.post("git/stage", json!({ "path": "." })).await;
    assert_eq!(desk.changed().await, ["M 100% 日本語 [x]*.txt"]);
    top.sh("git add b.txt");
    assert_eq!(
        desk.refusal("git/commit", json!({ "message": "Mine" }))
            .await,
        refused("path_outside_workspace")
    );
    desk.post(
        "git/commit-selected",
        json!({ "message": "Mine", "path": "." }),
    )
    .await;
    assert_eq!(top.sh("git show --name-only --format="), ODD);
}

#[tokio::test]
async fn a_new_repository_and_a_sparse_one_read_rightly() {
    let server = Server::without_agent(&[GIT_WRITES]).await;
    let desk = Desk::new(&server).await;
    desk.folder.write("in/a", "a").write("out/b", "b").sh("git init -q -b main; git config user.name Tester; git config user.email tester@example.com");
    assert_eq!(desk.get("git/log", &[]).await["commits"], json!([]));
    desk.post("git/stage", json!({ "path": "." })).await;
    assert_eq!(
        desk.post("git/unstage", json!({ "path": "out" })).await["git"]["branch"],
        "main"
    );
    assert_eq!(desk.changed().await, ["A in/a", "?? out/b"]);
    desk.post(
        "git/commit-selected",
        json!({ "message": "First", "path": "." }),
    )
    .await;
    desk.folder.sh("git sparse-checkout set in");
    assert!(!desk.folder.has("out") && desk.changed().await.is_empty());
}

#[tokio::test]
async fn the_model_suggests_a_message_and_without_the_dashboard_the_file_names_do() {
    for (server, message, by_model) in [
        (Server::via("gateway").await, "Change b.txt", true),
        (Server::new().await, "Update b.txt", false),
    ] {
        let desk = repository(&server).await;
        assert_eq!(
            desk.refusal("git/commit-message", json!({})).await,
            refused("git_failed")
        );
        desk.folder
            .write("b.txt", "changed\n")
            .write(ODD, "not chosen\n");
        let expected = json!({ "ok": true, "message": message, "by_model": by_model });
        assert_eq!(
            desk.post("git/commit-message-selected", json!({ "paths": ["b.txt"] }))
                .await,
            expected
        );
        desk.folder.sh("git add b.txt");
        assert_eq!(desk.post("git/commit-message", json!({})).await, expected);
    }
}

#[tokio::test]
async fn discarding_and_committing_never_take_a_bystander_with_them() {
    let server = Server::without_agent(&[GIT_WRITES]).await;
    let desk = repository(&server).await;
    desk.folder.write(".git/info/exclude", "*.env\n");
    let cases = [
        (
            "rm b.txt; mkdir b.txt; echo precious > b.txt/k.env",
            "discard",
            "b.txt",
            "b.txt/k.env",
        ),
        (
            "rm -r a*; echo precious > 'a dir #1'",
            "discard",
            ODD,
            "a dir #1",
        ),
        ("echo precious > n; git add -N n", "discard", "n", "n"),
        (
            "git mv b.txt c; echo precious > b.txt",
            "commit-selected",
            "c",
            "b.txt",
        ),
        (
            "git rm -q --cached b.txt; echo b.txt > .gitignore; echo precious > b.txt",
            "commit-selected",
            "b.txt",
            "b.txt",
        ),
    ];
    for (script, route, path, bystander) in cases {
        desk.folder.sh(script);
        assert_eq!(
            desk.try_post(
                &format!("git/{route}"),
                json!({ "path": path, "message": "Try" })
            )
            .await
            .0,
            400,
            "{script}"
        );
        assert_eq!(
            (
                desk.folder.read(bystander),
                desk.folder.sh("git log --format=%s")
            ),
            ("precious\n".into(), "Start".into())
        );
        desk.folder.sh("git reset -q --hard; git clean -qfdx");
    }
    desk.folder
        .sh("git mv b.txt c; echo precious >> c; echo new > b.txt");
    desk.post(
        "git/discard",
        json!({ "path": "b.txt", "delete_untracked": true }),
    )
    .await;
    assert_eq!(desk.folder.read("c"), "b\nprecious\n");
    desk.folder.sh("rm -r a*; ln -s . 'a dir #1'");
    desk.post("git/stage", json!({ "path": "." })).await;
    assert_eq!(
        desk.folder
            .sh("git status --short | grep -v '^[A-Z] ' || true"),
        ""
    );
}

#[tokio::test]
async fn a_file_whose_name_is_not_utf8_is_in_the_way_of_a_discard_too() {
    let server = Server::without_agent(&[GIT_WRITES]).await;
    let desk = repository(&server).await;
    desk.folder
        .sh(r#"rm b.txt; mkdir b.txt; echo precious > "b.txt/$(printf 'caf\351')""#);
    let body = json!({ "path": "b.txt", "delete_untracked": true });
    assert_eq!(
        desk.refusal("git/discard", body).await,
        refused("dirty_worktree")
    );
    assert_eq!(desk.folder.sh("cat b.txt/*"), "precious");
}

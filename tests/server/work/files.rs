use super::*;

#[tokio::test]
async fn a_listing_has_links_then_folders_then_files_and_comes_in_pages() {
    let server = Server::without_agent(&[]).await;
    let desk = Desk::new(&server).await;
    desk.folder
        .write("b.txt", "four")
        .write(".hidden", "")
        .write("Z/file", "")
        .write("C.txt", "")
        .link("in", "Z")
        .link("out", "/etc");
    let listing = desk.get("list", &[]).await;
    assert_eq!(
        rows(&listing["entries"], &["type", "name", "size"]),
        [
            "symlink in null",
            "symlink out null",
            "dir Z null",
            "file .hidden 0",
            "file b.txt 4",
            "file C.txt 0"
        ]
    );
    let inside = format!("true false {}/Z", desk.folder.path());
    assert_eq!(
        rows(
            &listing["entries"],
            &["is_dir", "target_outside_workspace", "target"]
        )[..2],
        [&inside, "false true null"]
    );
    assert!(listing["entries"][0]["mtime_ns"].is_string());
    assert_eq!(
        rows(
            &desk.get("list", &[("path", "in")]).await["entries"],
            &["path"]
        ),
        ["in/file"]
    );

    desk.folder
        .sh("mkdir many; cd many; seq -w 0 249 | xargs touch");
    assert_ne!(
        desk.get("list", &[]).await["signature"],
        listing["signature"]
    );
    assert_eq!(
        desk.get("list", &[("path", "many")]).await["entries"]
            .as_array()
            .unwrap()
            .len(),
        200
    );
    let rest = desk
        .get("list", &[("path", "many"), ("offset", "248")])
        .await;
    assert_eq!(
        (rows(&rest["entries"], &["name"]), &rest["total"]),
        (vec!["248".into(), "249".into()], &json!(250))
    );
}

#[tokio::test]
async fn files_with_odd_names_are_made_read_renamed_moved_and_deleted() {
    let server = Server::without_agent(&[]).await;
    let desk = Desk::new(&server).await;
    assert_eq!(
        desk.post("file/create", json!({ "path": ODD, "content": "one\ntwö" }))
            .await["path"],
        ODD
    );
    let file = desk.get("file", &[("path", ODD)]).await;
    assert_eq!(
        (&file["content"], &file["size"], &file["lines"]),
        (&json!("one\ntwö"), &json!(8), &json!(2))
    );
    desk.post("file/create-dir", json!({ "path": "to/here" }))
        .await;
    let renamed = desk
        .post("file/rename", json!({ "path": ODD, "new_name": "-é?.md" }))
        .await;
    assert_eq!(
        renamed,
        json!({ "ok": true, "old_path": ODD, "new_path": "a dir #1/-é?.md" })
    );
    assert_eq!(
        desk.post(
            "file/move",
            json!({ "path": "a dir #1", "dest_dir": "to/here" })
        )
        .await["new_path"],
        "to/here/a dir #1"
    );
    assert_eq!(desk.folder.read("to/here/a dir #1/-é?.md"), "one\ntwö");
    assert_eq!(
        desk.post("file/path", json!({ "path": "not yet" })).await["path"],
        format!("{}/not yet", desk.folder.path())
    );

    desk.folder
        .write("here", "mine")
        .write("report.docx", "")
        .write("large", vec![b'a'; 400_001])
        .link("link", "here");
    let refusals = [
        ("create", json!({ "path": "here" }), 400),
        ("create", json!({ "path": "here/below" }), 400),
        ("create", json!({ "path": "x".repeat(300) }), 400),
        ("create-dir", json!({ "path": "to" }), 400),
        ("save", json!({ "path": "missing", "content": "" }), 404),
        ("save", json!({ "path": "here" }), 400),
        ("save", json!({ "path": "to", "content": "" }), 400),
        ("save", json!({ "path": "report.docx", "content": "" }), 400),
        ("save", json!({ "path": "link", "content": "" }), 400),
        ("delete", json!({ "path": "missing" }), 404),
        ("delete", json!({ "path": "to" }), 400),
        ("delete", json!({ "path": ".", "recursive": true }), 400),
        ("delete", json!({ "path": "link" }), 400),
        ("rename", json!({ "path": "to", "new_name": "here" }), 400),
        ("rename", json!({ "path": "here", "new_name": "to/x" }), 400),
        (
            "rename",
            json!({ "path": "link", "new_name": "other" }),
            400,
        ),
        ("move", json!({ "path": "here", "dest_dir": "to" }), 400),
        (
            "move",
            json!({ "path": "here", "dest_dir": "missing" }),
            404,
        ),
        ("move", json!({ "path": "to", "dest_dir": "to/here" }), 400),
    ];
    for (route, body, status) in refusals {
        assert_eq!(
            desk.try_post(&format!("file/{route}"), body.clone())
                .await
                .0,
            status,
            "{route} {body}"
        );
    }
    for path in ["missing", "to", "large"] {
        assert_eq!(
            desk.try_get("file", &[("path", path)]).await.0,
            404,
            "{path}"
        );
    }
    desk.post("file/delete", json!({ "path": "to", "recursive": true }))
        .await;
    assert_eq!(
        (desk.folder.names(), desk.folder.read("here")),
        (
            ["here", "large", "link", "report.docx"]
                .map(String::from)
                .to_vec(),
            "mine".into()
        )
    );
}

#[tokio::test]
async fn a_save_keeps_the_files_form_and_never_overwrites_another_change() {
    let server = Server::without_agent(&[]).await;
    let desk = Desk::new(&server).await;
    desk.folder
        .write("run.bat", b"caf\xe9 cr\xe8me\r\n")
        .set_mode("run.bat", 0o750);
    let read = desk.get("file", &[("path", "run.bat")]).await;
    assert_eq!(read["content"], "café crème\r\n");
    let save = async |content: &str, version: &Value| {
        desk.try_post(
            "file/save",
            json!({ "path": "run.bat", "content": content, "version": version }),
        )
        .await
    };
    let saved = succeeded("save", save("café crème\nbrûlée\n", &read["version"]).await);
    assert_eq!(
        std::fs::read(desk.folder.0.join("run.bat")).unwrap(),
        b"caf\xe9 cr\xe8me\r\nbr\xfbl\xe9e\r\n"
    );
    assert_eq!(desk.folder.mode("run.bat"), 0o750);

    desk.folder.write("run.bat", "the agent's");
    // A client that names no version is held to the one that it last read.
    for version in [&saved["version"], &Value::Null] {
        let (status, answer) = save("mine", version).await;
        assert_eq!((status, &answer["code"]), (409, &json!("file_changed")));
    }
    assert_eq!(desk.folder.read("run.bat"), "the agent's");
    desk.get("file", &[("path", "run.bat")]).await;
    for content in ["mine", "mine again"] {
        succeeded("save", save(content, &Value::Null).await);
    }
    assert_eq!(desk.folder.names(), ["run.bat"]);

    desk.folder
        .write("run.bat", ["café 日本 ".as_bytes(), b"\xff"].concat());
    assert_eq!(
        desk.get("file", &[("path", "run.bat")]).await["content"],
        "café 日本 \u{fffd}"
    );
    assert_eq!(save("café", &Value::Null).await.0, 400);
}

#[tokio::test]
async fn nothing_outside_and_nothing_private_is_served_on_any_route() {
    let server = Server::without_agent(&[GIT_WRITES]).await;
    let (desk, outside) = (
        Desk::with(&server, json!({ "workspace": "~" })).await,
        tempfile::TempDir::new().unwrap(),
    );
    let outside = Folder::new(&outside);
    outside.write("file", "secret");
    let home = &desk.folder;
    home.write(".ssh/id", "secret")
        .write(".hermes/auth.json", "secret")
        .write(".hermes/skills/a/SKILL.md", "open")
        .write("app/.env", "open");
    home.link("out", outside.path())
        .link("keys", ".ssh")
        .write(".gitignore", "*.log\n.hermes/webui\n")
        .init();
    home.write(".ssh/id", "secret, changed").sh("mkfifo pipe");

    let (absolute, upwards) = (
        format!("{}/file", outside.path()),
        format!("../{}/file", outside.0.file_name().unwrap().display()),
    );
    let paths = [
        (&*absolute, 404, 400),
        (&upwards, 404, 400),
        ("out/file", 404, 400),
    ]
    .into_iter();
    for (path, on_reading, on_writing) in paths.chain(
        [
            ".ssh/id",
            "keys/id",
            ".hermes/auth.json",
            ".hermes/webui/webui.db",
        ]
        .map(|path| (path, 403, 403)),
    ) {
        let folder = path.rsplit_once('/').unwrap().0;
        for (route, path) in [
            ("file", path),
            ("file/raw", path),
            ("list", path),
            ("folder/download", path),
        ] {
            assert_eq!(
                desk.try_get(route, &[("path", path)]).await.0,
                on_reading,
                "{route} {path}"
            );
        }
        assert_eq!(
            desk.try_get("git/diff", &[("path", path)]).await.0,
            on_writing,
            "{path}"
        );
        let body = json!({ "path": path, "content": "x", "new_name": "x", "dest_dir": "." });
        for route in [
            "file/save",
            "file/create",
            "file/create-dir",
            "file/delete",
            "file/rename",
            "file/move",
            "git/stage",
            "git/discard",
        ] {
            assert_eq!(
                desk.try_post(route, body.clone()).await.0,
                on_writing,
                "{route} {path}"
            );
        }
        let fields = [("session_id", &*desk.id), ("path", folder)];
        assert_eq!(
            server
                .post_form("/api/workspace/upload", &fields, &[("new", b"x")])
                .await
                .0,
            on_writing,
            "{folder}"
        );
    }
    assert_eq!(
        desk.try_post(
            "file/rename",
            json!({ "path": ".hermes", "new_name": "plain" })
        )
        .await
        .0,
        403
    );
    home.write("nested/.aws/credentials", "secret");
    assert_eq!(
        desk.try_post(
            "file/delete",
            json!({ "path": "nested", "recursive": true })
        )
        .await
        .0,
        403
    );
    assert_eq!(desk.try_get("file", &[("path", "pipe")]).await.0, 404);
    for path in [".hermes/skills/a/SKILL.md", "app/.env"] {
        assert_eq!(desk.get("file", &[("path", path)]).await["content"], "open");
    }
    desk.post("git/stage", json!({ "path": "." })).await;
    assert_eq!(home.sh("git diff --cached --name-only"), "");

    let zip = desk
        .request("folder/download", &[])
        .send()
        .await
        .unwrap()
        .bytes()
        .await
        .unwrap();
    let zip = zip::ZipArchive::new(std::io::Cursor::new(zip)).unwrap();
    let has = |name: &str| zip.index_for_name(name).is_some();
    assert!(
        has("app/.env")
            && ![
                ".ssh/id",
                "keys/id",
                "out/file",
                ".hermes/auth.json",
                ".hermes/webui/webui.db"
            ]
            .into_iter()
            .any(has)
    );
    assert_eq!(outside.names(), ["file"]);
}

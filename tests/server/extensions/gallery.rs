use super::*;

const REGISTRY: &str = "/api/extensions/registry";

#[tokio::test]
async fn the_registry_is_passed_on_and_remembered_but_a_failure_is_not() {
    let gallery = Gallery::new().await;
    let server = gallery.server(&[]).await;
    assert_eq!(
        server.get(REGISTRY).await,
        json!({ "entries": [], "error": "registry_unavailable" })
    );
    let entries = json!([{ "id": "a", "download": "zips/a.zip", "lifecycle": { "x": 1 } }, { "name": "No id" }]);
    gallery.put(
        "/registry.json",
        json!({ "extensions": entries }).to_string(),
    );
    let expected = json!({ "entries": [{ "id": "a", "download": format!("{}/zips/a.zip", gallery.url), "lifecycle": { "x": 1 } }] });
    assert_eq!(server.get(REGISTRY).await, expected);
    gallery.put("/registry.json", "[]");
    assert_eq!(server.get(REGISTRY).await, expected);

    let plain = ["doctor", "--extension-registry-url=http://gallery.invalid/"];
    let (started, said) = server.run_beside(&plain, "").await;
    assert!(!started && said.contains("use an https address"), "{said}");
}

#[tokio::test]
async fn packages_are_installed_together_upgraded_and_removed() {
    let gallery = Gallery::new().await;
    let mut server = gallery.server(&[]).await;
    let state = state_of(&server);
    let flat = zip_of(&[
        ("manifest.json", r#"{"stylesheets": ["a.css"]}"#),
        ("a.css", ""),
    ]);
    let (b, a, _) = tokio::join!(
        server.post(INSTALL, gallery.package("b", "1.0")),
        server.post(INSTALL, gallery.offer("a", flat)),
        server.post(INSTALL, gallery.package("c", "1.0")),
    );
    assert_eq!(b, json!({ "installed": true, "id": "b", "version": "1.0" }));
    assert_eq!(a["version"], "unknown");
    assert_has(
        &server.get(STATUS).await,
        json!({
            "script_urls": ["/extensions/b/assets/1.0.js", "/extensions/c/assets/1.0.js"],
            "stylesheet_urls": ["/extensions/a/a.css"],
            "manifest": { "status": "gallery_installed", "loaded": true },
            "extensions": [{ "id": "a", "version": null }, { "id": "b", "version": "1.0" }, {}],
            "gallery_installed": { "b": { "files": ["manifest.json", "extension.json", "assets/1.0.js"] } },
            "warnings": [],
        }),
    );

    state.write("extensions/b/data/notes.db", "mine");
    server
        .post(TOGGLE, json!({ "id": "b", "enabled": false }))
        .await;
    let mut upgrade = gallery.package("b", "2.0");
    upgrade["download_url"] = json!(format!(
        "{}/to/{}",
        gallery.url,
        text(&upgrade["download_url"])
    ));
    server.post(INSTALL, upgrade).await;
    assert_eq!(server.get("/extensions/b/assets/2.0.js").await, 2.0);
    assert!(!state.has("extensions/b/assets/1.0.js"));
    assert_eq!(server.get(STATUS).await["counts"]["user_disabled"], 1);

    for id in ["b", "c"] {
        let answer = server.post(UNINSTALL, json!({ "id": id })).await;
        assert_eq!(answer, json!({ "uninstalled": true, "id": id }));
    }
    assert_eq!(
        state.sh("cd extensions; ls -A; find b -type f"),
        "a\nb\nb/data/notes.db"
    );
    assert_eq!(
        server.try_post(UNINSTALL, json!({ "id": "b" })).await.0,
        404
    );
    server.post(INSTALL, gallery.package("b", "3.0")).await;
    assert_eq!(server.get(STATUS).await["counts"]["user_disabled"], 0);

    // What a crash between an upgrade's two renames leaves.
    state.sh("cd extensions; mv b .replaced-b; mkdir .installing-b; echo [] >manifest.json");
    server.set("EXTENSION_MANIFEST", "manifest.json");
    server.crash_and_restart().await;
    assert_eq!(state.sh("ls -A extensions"), "a\nb\nmanifest.json");
    let status = server.get(STATUS).await;
    assert_eq!(status["script_urls"], json!([]));
    assert_eq!(
        warnings(&status),
        ["gallery_not_loaded a", "gallery_not_loaded b"]
    );
}

#[tokio::test]
async fn a_refused_upgrade_leaves_the_old_version_whole() {
    let (gallery, elsewhere) = (Gallery::new().await, Gallery::new().await);
    let server = gallery.server(&[]).await;
    let state = state_of(&server);
    server.post(INSTALL, gallery.package("a", "1.0")).await;
    state.write("extensions/mine/manifest.json", "[]");
    let snapshot = async || (server.get(STATUS).await, state.sh("find extensions | sort"));
    let before = snapshot().await;

    let with = |name: &str, value: &str| {
        let mut request = gallery.package("a", "2.0");
        request[name] = json!(value);
        request
    };
    let holding = |names: &[&str]| {
        let files = ["manifest.json"].iter().chain(names);
        gallery.offer(
            "a",
            zip_of(&files.map(|name| (*name, "[]")).collect::<Vec<_>>()),
        )
    };
    let foreign = elsewhere.package("a", "2.0");
    let redirect = format!("{}/to/{}", gallery.url, text(&foreign["download_url"]));
    let many: Vec<_> = (0..1024).map(|n| n.to_string()).collect();
    let mut linked = zip::ZipWriter::new(Cursor::new(Vec::new()));
    linked
        .add_symlink("a.js", "manifest.json", SimpleFileOptions::default())
        .unwrap();
    gallery.put("/large.zip", vec![0; (32 << 20) + 1]);
    for (request, status, reason) in [
        (with("id", "../a"), 400, "Invalid extension id"),
        (with("sha256", "abc"), 400, "Invalid sha256"),
        (with("sha256", &"0".repeat(64)), 400, "checksum"),
        (foreign, 400, "own host"),
        (with("download_url", &redirect), 502, "download failed"),
        (
            with("download_url", &format!("{}/none.zip", gallery.url)),
            502,
            "download failed",
        ),
        (
            with("download_url", &format!("{}/large.zip", gallery.url)),
            400,
            "32 MiB",
        ),
        (gallery.offer("a", b"text".to_vec()), 400, "not a zip"),
        (
            gallery.offer("a", linked.finish().unwrap().into_inner()),
            400,
            "a link",
        ),
        (
            gallery.offer("a", zip_of(&[("manifest.json", "{")])),
            400,
            "manifest.json",
        ),
        (holding(&["../b.js"]), 400, "outside"),
        (holding(&["..\\b.js"]), 400, "outside"),
        (holding(&["x/.hidden"]), 400, "hidden"),
        (holding(&["x", "x/y"]), 400, "damaged"),
        (
            holding(&many.iter().map(String::as_str).collect::<Vec<_>>()),
            400,
            "1,024 files",
        ),
        (gallery.package("mine", "1.0"), 400, "did not install"),
    ] {
        let (actual, answer) = server.try_post(INSTALL, request).await;
        assert!(
            actual == status && text(&answer["error"]).contains(reason),
            "{reason}: {actual} {answer}"
        );
        assert_eq!(snapshot().await, before, "{reason}");
    }

    // The record is written last. Here it cannot be, nor be set aside.
    state.sh("mv extension-install-manifest.json good; mkdir -p extension-install-manifest.json/x extension-install-manifest.json.damaged/x");
    assert_eq!(
        server
            .try_post(INSTALL, gallery.package("b", "1.0"))
            .await
            .0,
        500
    );
    state.sh("rm -r extension-install-manifest.json; mv good extension-install-manifest.json");
    assert_eq!(snapshot().await, before);
}

#[tokio::test]
async fn a_package_is_measured_by_what_comes_out_of_it() {
    let gallery = Gallery::new().await;
    let server = gallery.server(&[]).await;
    let part = zip_of(&[("zeros", &"\0".repeat(8 << 20))]);
    let mut part = zip::ZipArchive::new(Cursor::new(part)).unwrap();
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for n in 0..41 {
        zip.raw_copy_file_rename(part.by_index(0).unwrap(), n.to_string())
            .unwrap();
    }
    let request = gallery.offer("a", zip.finish().unwrap().into_inner());
    server
        .refuses(
            INSTALL,
            request,
            400,
            "The package unpacks to over 320 MiB.",
        )
        .await;
    assert_eq!(state_of(&server).sh("ls -A extensions"), "");
}

#[tokio::test]
async fn a_root_that_is_missing_or_read_only_is_named_as_the_cause() {
    let (gallery, home) = (Gallery::new().await, tempfile::TempDir::new().unwrap());
    let files = Folder::new(&home);
    let settings = [("DIR", "~/root"), ("REGISTRY_URL", &gallery.url)];
    let settings =
        settings.map(|(name, value)| (format!("HERMES_WEBUI_EXTENSION_{name}"), value.to_owned()));
    let mut process = Process::spawn_unprivileged(home.path(), &settings);
    let url = format!("{}{INSTALL}", process.url().await);
    let refusal = async || {
        let (status, answer) =
            Server::answer(http().post(&url).json(&gallery.package("a", "1.0"))).await;
        assert_eq!(status, 400);
        text(&answer["error"]).to_owned()
    };
    assert!(refusal().await.contains("does not exist") && !files.has("root"));
    files.sh("mkdir -m 555 root");
    assert!(refusal().await.contains("read-only"));
}

use super::*;

#[tokio::test]
async fn nothing_loads_by_lying_in_the_root_and_the_status_says_so() {
    let server = Server::without_agent(&[]).await;
    let status = server.get(STATUS).await;
    assert_has(
        &status,
        json!({ "enabled": false, "extension_dir_configured": true, "manifest": { "status": "not_configured" }, "warnings": [] }),
    );
    assert!(status.get("gallery_installed").is_none());
    let toggle = json!({ "id": "mine", "enabled": false });
    assert_eq!(server.try_post(TOGGLE, toggle.clone()).await.0, 404);

    let manifest = r#"[{"id": "mine", "scripts": ["a.js"]}]"#;
    state_of(&server)
        .write("extensions/mine/manifest.json", manifest)
        .write("extensions/manifest.json", manifest);
    let status = server.get(STATUS).await;
    assert_has(&status, json!({ "enabled": true, "script_urls": [] }));
    assert_eq!(
        warnings(&status),
        [
            "manifest_not_configured HERMES_WEBUI_EXTENSION_MANIFEST",
            "folder_not_listed mine"
        ]
    );
    assert_eq!(server.try_post(TOGGLE, toggle).await.0, 409);
}

#[tokio::test]
async fn a_manifest_and_the_settings_give_the_lists_and_a_toggle_changes_them() {
    let (server, root) = with_manifest(&[
        ("EXTENSION_MANIFEST", "my pack/list.json"),
        (
            "EXTENSION_SCRIPT_URLS",
            "/static/x.js, /extensions/top.js,,relative.js",
        ),
        ("EXTENSION_STYLESHEET_URLS", "/extensions/gone.css"),
        (
            "CSP_CONNECT_EXTRA",
            "wss://*.example.com:* https://example.com:8443",
        ),
        ("CSP_FRAME_EXTRA", "https://example.com wss://example.com"),
        ("THEMES_DIR", "~/skins"),
    ])
    .await;
    let manifest = json!({ "scripts": ["/extensions/top.js"], "extensions": [
        { "id": "one", "name": "One", "version": "1.2", "scripts": ["one.js?v=2"], "enabled": "false" },
        { "id": "off", "enabled": false, "scripts": ["off.js"] },
        { "id": "one", "scripts": ["again.js"] },
        { "id": "../up", "scripts": ["up.js"] },
    ] });
    root.write("my pack/list.json", manifest.to_string())
        .write("my pack/one.js", "")
        .write("top.js", "");
    let status = server.get(STATUS).await;
    assert_has(
        &status,
        json!({
            "script_urls": ["/extensions/top.js", "/extensions/my%20pack/one.js?v=2", "/static/x.js"],
            "stylesheet_urls": ["/extensions/gone.css"],
            "counts": { "script_urls": 3, "stylesheet_urls": 1, "sidecars": 0, "manifest_extensions": 2, "user_disabled": 0 },
            "manifest": { "configured": true, "loaded": true, "status": "loaded", "script_count": 2, "stylesheet_count": 0 },
            "extensions": [
                { "id": "one", "name": "One", "version": "1.2", "effective_enabled": true, "can_toggle": true, "status": "enabled" },
                { "id": "off", "name": "off", "effective_enabled": false, "can_toggle": false, "status": "manifest_disabled" },
            ],
        }),
    );
    assert_eq!(
        warnings(&status),
        [
            "csp_extra_rejected HERMES_WEBUI_CSP_FRAME_EXTRA",
            "extension_id_duplicate one extensions[2]",
            "extension_id_invalid manifest extensions[3]",
            "asset_missing HERMES_WEBUI_EXTENSION_SCRIPT_URLS [0]",
            "asset_url_rejected HERMES_WEBUI_EXTENSION_SCRIPT_URLS [2]",
            "asset_missing HERMES_WEBUI_EXTENSION_STYLESHEET_URLS [0]",
        ]
    );
    assert!(!status.to_string().contains(root.path()));
    assert!(!server.process.log().contains("has no effect"));

    let script = server.request(reqwest::Method::GET, "/extensions/my%20pack/one.js?v=2");
    let script = script.send().await.unwrap();
    let policy = script.headers()["content-security-policy"]
        .to_str()
        .unwrap();
    for part in [
        "script-src 'self' 'unsafe-inline' blob: ",
        " http://ipc.localhost wss://*.example.com:* https://example.com:8443;",
        "frame-src 'self';",
        "frame-ancestors 'none'",
    ] {
        assert!(policy.contains(part), "{policy}");
    }

    let toggle = async |id, enabled: Value| {
        let body = json!({ "id": id, "enabled": enabled });
        server.try_post(TOGGLE, body).await
    };
    assert_has(
        &toggle("one", json!(false)).await.1,
        json!({ "script_urls": ["/extensions/top.js", "/static/x.js"], "extensions": [{ "status": "user_disabled" }, {}] }),
    );
    assert_eq!(
        serde_json::from_str::<Value>(&state_of(&server).read("extension-overrides.json")).unwrap(),
        json!({ "version": 1, "disabled_extensions": ["one"], "sidecar_proxy_consents": {} })
    );
    assert_eq!(toggle("one", json!(true)).await.1, status);
    assert_eq!(toggle("off", json!(true)).await.0, 409);
    assert_eq!(toggle("none", json!(true)).await.0, 404);
    assert_eq!(toggle(".one", json!(true)).await.0, 400);
    assert_eq!(toggle("one", json!("yes")).await.0, 400);
}

#[tokio::test]
async fn only_our_own_plain_urls_are_injected_and_only_32() {
    let (server, root) = with_manifest(&[]).await;
    let refused = json!([
        "https://example.com/a.js",
        "//example.com/a.js",
        "data:text/javascript,1",
        "/api/a.js",
        "/extensions/",
        "",
        "../a.js",
        "./a.js",
        "a/.b.js",
        "a//b.js",
        "%252e%252e/a.js",
        "a.js#x",
        "a\".js",
        "a.js?x='",
        "a%3C.js",
        "a\\b.js",
        "a\nb.js",
        "a%00.js",
        7,
    ]);
    root.write("manifest.json", json!({ "scripts": refused }).to_string());
    let status = server.get(STATUS).await;
    assert_eq!(status["script_urls"], json!([]));
    assert_eq!(
        column(&status["warnings"], "code"),
        vec!["asset_url_rejected"; refused.as_array().unwrap().len()]
    );
    assert!(!status.to_string().contains("example.com"));

    let many: Vec<_> = (0..40)
        .map(|n| format!("/extensions/many.css?v={n}"))
        .collect();
    root.write("manifest.json", json!({ "stylesheets": many }).to_string())
        .write("many.css", "");
    let status = server.get(STATUS).await;
    assert_eq!(status["stylesheet_urls"], json!(many[..32]));
    assert_eq!(warnings(&status), ["asset_list_truncated manifest"]);
}

#[tokio::test]
async fn a_manifest_is_read_as_editors_save_it_or_its_fault_is_named() {
    let (server, root) = with_manifest(&[]).await;
    let saved = "\u{feff}{\r\n\"id\": \"a\",\r\n\"name\": \"Café\"\r\n}\r\n";
    for bytes in [
        saved.as_bytes().to_vec(),
        saved.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        b"[{\"id\": \"a\", \"name\": \"Caf\xe9\"}]".to_vec(),
    ] {
        root.write("manifest.json", bytes);
        assert_has(
            &server.get(STATUS).await,
            json!({ "extensions": [{ "name": "Café" }], "warnings": [] }),
        );
    }
    let is = async |fault: &str, place: &str| {
        let status = server.get(STATUS).await;
        assert_eq!(status["manifest"]["status"], fault);
        assert_eq!(
            warnings(&status),
            [format!("manifest_{fault} manifest{place}")]
        );
    };
    for (content, fault, place) in [
        ("[\n{\"id\": \"a\"},]", "malformed", " line 2 column 13"),
        ("{\"extension\": []}", "malformed", " extensions"),
        ("3", "malformed", ""),
        (&"[".repeat(200), "too_deeply_nested", ""),
        (&" ".repeat((64 << 10) + 1), "oversized", ""),
    ] {
        root.write("manifest.json", content);
        is(fault, place).await;
    }
    root.sh("rm manifest.json; echo [] >../outside.json");
    is("missing", "").await;
    root.link("manifest.json", "../outside.json");
    is("invalid_path", "").await;

    std::fs::remove_dir_all(&root.0).unwrap();
    let status = server.get(STATUS).await;
    assert_eq!(status["manifest"]["status"], "extension_disabled");
    assert_eq!(
        warnings(&status),
        ["extension_dir_unavailable HERMES_WEBUI_EXTENSION_DIR"]
    );
}

#[tokio::test]
async fn a_schema_keeps_its_usable_fields_and_needs_owned_storage() {
    let (server, root) = with_manifest(&[]).await;
    let fields = json!([
        { "key": "on", "type": "boolean", "label": "é".repeat(200) },
        { "key": "text", "type": "string", "description": "Why" },
        { "key": "ratio", "type": "number", "default": 1.5 },
        { "key": "count", "type": "integer", "default": 12.0 },
        { "key": "mode", "type": "enum", "options": ["a", { "value": "b", "label": "B" }] },
        { "key": "on", "type": "string" },
        { "key": "secret", "type": "string", "sensitive": true },
        { "key": "1st", "type": "string" },
        { "key": "color", "type": "color" },
        { "key": "half", "type": "integer", "default": 0.5 },
        { "key": "twice", "type": "enum", "options": ["a", "a"] },
        { "key": "other", "type": "enum", "options": ["a"], "default": "b" },
    ]);
    let manifest = json!([
        { "id": "a", "permissions": { "storage": { "owned": true } }, "settings_schema": { "fields": fields } },
        { "id": "b", "permissions": { "storage": { "owned": ["key"] } }, "settings_schema": fields },
    ]);
    root.write("manifest.json", manifest.to_string());
    let status = server.get(STATUS).await;
    assert_has(
        &status["extensions"],
        json!([
            { "storage_owned": true, "settings_schema": [
                { "key": "on", "type": "boolean", "default": false, "label": "é".repeat(160) },
                { "key": "text", "type": "string", "default": "", "label": "text", "description": "Why" },
                { "default": 1.5 },
                { "default": 12 },
                { "default": "a", "options": [{ "value": "a", "label": "a" }, { "value": "b", "label": "B" }] },
            ] },
            { "storage_owned": false, "settings_schema": [] },
        ]),
    );
    let dropped = (5..12).map(|n| format!("settings_field_rejected a settings_schema[{n}]"));
    let expected: Vec<_> = dropped.chain(["settings_need_storage b".into()]).collect();
    assert_eq!(warnings(&status), expected);
}

use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;

use super::*;

fn zip_of(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in members {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Made by the system's own `tar` from what `script` leaves in a folder.
fn tar_of(script: &str) -> Vec<u8> {
    let temporary = tempfile::TempDir::new().unwrap();
    let folder = Folder::new(temporary.path().join("in"));
    folder.sh(&format!("{script}; tar cf ../out ."));
    std::fs::read(temporary.path().join("out")).unwrap()
}

async fn upload(desk: &Desk<'_>, folder: &str, files: &[(&str, &[u8])]) -> (u16, Value) {
    desk.server
        .post_form(
            "/api/workspace/upload",
            &[("session_id", &desk.id), ("path", folder)],
            files,
        )
        .await
}

#[tokio::test]
async fn raw_files_have_ranges_and_cannot_run_in_our_origin() {
    let server = Server::without_agent(&[]).await;
    let desk = Desk::new(&server).await;
    desk.folder.write(ODD, "0123456789");
    let part = desk
        .request("file/raw", &[("path", ODD)])
        .header("range", "bytes=2-4")
        .send()
        .await
        .unwrap();
    assert_eq!(
        (part.status().as_u16(), part.text().await.unwrap()),
        (206, "234".into())
    );

    let cases = [
        ("a.png", "", "image/png", "inline", "sandbox;"),
        ("a.png", "download", "image/png", "attachment", "sandbox;"),
        ("a.svg", "inline", "image/svg+xml", "attachment", "sandbox;"),
        ("a.html", "", "text/html", "attachment", "sandbox;"),
        (
            "a.html",
            "inline",
            "text/html; charset=utf-8",
            "inline",
            "sandbox allow-scripts; default-src 'none'",
        ),
        ("a.js", "inline", "text/plain", "attachment", "sandbox;"),
        (
            "a.pdf",
            "",
            "application/pdf",
            "inline",
            "script-src 'none'",
        ),
    ];
    for (name, flag, kind, disposition, policy) in cases {
        desk.folder.write(name, "content");
        let response = desk
            .request("file/raw", &[("path", name), (flag, "1")])
            .send()
            .await
            .unwrap();
        let header = |name: &str| response.headers()[name].to_str().unwrap();
        assert_eq!(header("content-type"), kind);
        assert!(
            header("content-disposition").starts_with(disposition)
                && header("content-security-policy").starts_with(policy),
            "{name} {flag}"
        );
    }
    server
        .upload(&desk.id, "attached.txt", b"from the chat")
        .await;
    assert_eq!(
        desk.get("file/raw", &[("path", "attached.txt")]).await,
        "from the chat"
    );
}

#[tokio::test]
async fn a_folder_downloads_as_a_zip_within_its_limits() {
    let server =
        Server::without_agent(&[("FOLDER_ZIP_MAX_FILES", "3"), ("FOLDER_ZIP_MAX_MB", "1")]).await;
    let desk = Desk::new(&server).await;
    desk.folder
        .write(&format!("top/{ODD}"), "odd")
        .write_script("top/run", "true")
        .write("large/file", vec![0; (1 << 20) + 1])
        .sh("mkdir top/empty many; touch many/1 many/2 many/3 many/4");
    let response = desk
        .request("folder/download", &[("path", "top")])
        .send()
        .await
        .unwrap();
    assert_eq!(
        response.headers()["content-disposition"],
        "attachment; filename*=UTF-8''top%2Ezip"
    );
    let mut zip = zip::ZipArchive::new(Cursor::new(response.bytes().await.unwrap())).unwrap();
    assert_eq!(
        std::io::read_to_string(zip.by_name(ODD).unwrap()).unwrap(),
        "odd"
    );
    assert_eq!(
        zip.by_name("run").unwrap().unix_mode().unwrap() & 0o777,
        0o755
    );
    assert!(zip.by_name("empty/").is_ok());
    for (path, setting) in [
        ("large", "FOLDER_ZIP_MAX_MB"),
        ("many", "FOLDER_ZIP_MAX_FILES"),
    ] {
        let (status, answer) = desk.try_get("folder/download", &[("path", path)]).await;
        assert!(
            status == 413 && text(&answer["error"]).contains(setting),
            "{answer}"
        );
    }
}

#[tokio::test]
async fn uploads_keep_their_names_and_replace_nothing() {
    let server = Server::without_agent(&[("MAX_UPLOAD_MB", "1")]).await;
    let desk = Desk::new(&server).await;
    let answer = succeeded(
        "upload",
        upload(
            &desk,
            "new #1",
            &[("100% 語.txt", b"first"), ("100% 語.txt", b"second")],
        )
        .await,
    );
    assert_eq!(
        rows(&answer["files"], &["filename", "size", "extracted"]),
        ["100% 語.txt 5 false", "100% 語-1.txt 6 false"]
    );
    assert_eq!(desk.folder.read("new #1/100% 語.txt"), "first");
    assert_eq!(
        upload(&desk, "", &[("large", &vec![0; (1 << 20) + 1])])
            .await
            .0,
        413
    );
    assert_eq!(upload(&desk, "", &[]).await.0, 400);
    assert_eq!(desk.folder.names(), ["new #1"]);
}

#[tokio::test]
async fn archives_of_each_kind_unpack_into_a_new_folder() {
    let server = Server::without_agent(&[]).await;
    let desk = Desk::new(&server).await;
    let tar = tar_of(
        "mkdir 'a #1'; printf odd > 'a #1/語'; printf x > run; chmod +x run; ln run twin; ln -s ../run 'a #1/link'",
    );
    let (mut gzip, mut bzip2) = (Vec::new(), Vec::new());
    flate2::read::GzEncoder::new(&*tar, Default::default())
        .read_to_end(&mut gzip)
        .unwrap();
    bzip2::read::BzEncoder::new(&*tar, Default::default())
        .read_to_end(&mut bzip2)
        .unwrap();
    let zip = zip_of(&[("a #1\\語", b"odd"), ("__MACOSX/._junk", b"")]);
    let xz = include_bytes!("../../support/sample.tar.xz");
    let archives: [(&str, &[u8], &str); 5] = [
        ("x.tar", &tar, "x"),
        ("x.tgz", &gzip, "x-1"),
        ("x.tar.bz2", &bzip2, "x-2"),
        ("x.tar.xz", xz, "x-3"),
        ("X y.ZIP", &zip, "X y"),
    ];
    for (name, archive, folder) in archives {
        let answer = succeeded(name, upload(&desk, "", &[(name, archive)]).await);
        assert_eq!(
            (&answer["extracted"], &answer["path"]),
            (&json!(true), &json!(desk.folder.0.join(folder))),
            "{answer}"
        );
        assert_eq!(desk.folder.read(&format!("{folder}/a #1/語")), "odd");
    }
    assert!(desk.folder.mode("x/run") & 0o100 > 0 && !desk.folder.has("X y/__MACOSX"));
    assert_eq!(
        (desk.folder.read("x/twin"), desk.folder.read("x/a #1/link")),
        ("x".into(), "x".into())
    );

    server
        .post_form(
            "/api/workspace/upload",
            &[("session_id", &desk.id), ("extract", "0")],
            &[("kept.zip", &zip)],
        )
        .await;
    assert_eq!(std::fs::read(desk.folder.0.join("kept.zip")).unwrap(), zip);
    let attached = succeeded(
        "extract",
        server
            .post_form(
                "/api/upload/extract",
                &[("session_id", &desk.id)],
                &[("x.zip", &zip)],
            )
            .await,
    );
    assert_eq!(
        (&attached["extracted"], &attached["files"]),
        (&json!(1), &json!(["x/a #1/語"]))
    );
    assert_eq!(Folder::new(text(&attached["dest"])).read("a #1/語"), "odd");
    desk.post("session/branch", json!({})).await;
}

#[tokio::test]
async fn an_archive_that_escapes_or_is_too_much_leaves_nothing_behind() {
    let server = Server::without_agent(&[("MAX_EXTRACTED_MB", "1")]).await;
    let desk = Desk::new(&server).await;
    let names: Vec<_> = (0..10_001).map(|number| number.to_string()).collect();
    let many: Vec<_> = names.iter().map(|name| (name.as_str(), &b""[..])).collect();
    let absolute = format!("{}/escaped", desk.folder.path());
    let cases = [
        (
            "a.zip",
            zip_of(&[("fine", b""), ("../escaped", b"")]),
            "outside",
        ),
        ("a.zip", zip_of(&[(&absolute, b"")]), "outside"),
        ("a.tar", tar_of("ln -s /etc link"), "outside"),
        ("a.tar", tar_of("ln -s . here; ln -s here/.. up"), "outside"),
        (
            "a.zip",
            zip_of(&[("one", &[0; 600_000]), ("two", &[0; 600_000])]),
            "MAX_EXTRACTED_MB",
        ),
        ("a.zip", zip_of(&many), "10000 files"),
        (
            "a.tar",
            tar_of("head -c 9000 /dev/zero > file")[..4000].to_vec(),
            "Nothing was unpacked",
        ),
        ("a.zip", b"not an archive".to_vec(), "Nothing was unpacked"),
    ];
    for (name, archive, reason) in cases {
        let answer = succeeded(
            reason,
            upload(&desk, "new/folder", &[(name, &archive)]).await,
        );
        assert!(
            answer["extracted"] == false && text(&answer["extract_error"]).contains(reason),
            "{answer}"
        );
        assert_eq!(desk.folder.names(), [""; 0], "{reason}");
        assert_eq!(
            server
                .post_form(
                    "/api/upload/extract",
                    &[("session_id", &desk.id)],
                    &[(name, &archive)]
                )
                .await
                .0,
            400
        );
    }
    assert_eq!(
        Folder::new(&server.home).sh("find .hermes/webui/attachments -mindepth 2 -o -type f"),
        ""
    );
}

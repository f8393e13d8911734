//! Bodies that would take far more memory than their size.

use reqwest::Method;

use crate::support::*;

const MEMORY_CAP_KIB: u64 = 256 << 10;

/// Nearly 20 MiB of them.
fn list_of(item: &str) -> String {
    let count = (19 << 20) / (item.len() + 1);
    format!("[{}{item}]", format!("{item},").repeat(count))
}

#[tokio::test]
async fn a_flood_of_tiny_values_is_refused_under_a_memory_cap() {
    let server = Server::without_agent(&[]).await;
    let nested = format!("{}0{}", "[".repeat(100_000), "]".repeat(100_000));
    let cases = [
        ("/api/settings", list_of("0"), 413, "too many values"),
        ("/api/settings", nested.clone(), 400, "recursion limit"),
        ("/api/session/import", list_of("{}"), 413, "too many values"),
        ("/api/session/import", nested, 400, "recursion limit"),
        ("/ui/import", list_of(r#"{"a":0}"#), 413, "too many values"),
        (
            "/ui/appearance",
            format!("[{}0]", "0,".repeat(1 << 19)),
            413,
            "limit",
        ),
    ];
    for (path, value, expected, cause) in cases {
        let request = server
            .request(Method::POST, path)
            .header("content-type", "application/json")
            .body(format!(r#"{{"messages":{value}}}"#));
        let (status, answer) = Server::answer(request).await;
        assert!(
            status == expected && answer.to_string().contains(cause),
            "{path}: {status} {answer}"
        );
    }
    assert_eq!(server.get("/health").await["sessions"], 0);
    let peak = server.process.peak_memory_kib();
    assert!(peak < MEMORY_CAP_KIB, "it took {peak} KiB");
}

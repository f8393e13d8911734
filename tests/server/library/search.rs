use serde_json::json;

use super::SECRET;
use crate::support::*;

fn query(text: &str) -> String {
    url::form_urlencoded::byte_serialize(text.as_bytes()).collect()
}

#[tokio::test]
async fn a_substring_is_found_in_any_script_and_operators_are_text() {
    let server = Server::without_agent(&[]).await;
    let cases = [
        (
            "明日は東京で会議があります",
            &["東京", "会議があ", "京"][..],
        ),
        ("ฉันชอบกินข้าวผัด", &["ข้าว", "กิ"]),
        ("Привет, МИР", &["мир", "ПРИВ", "ми"]),
        ("ΟΔΥΣΣΕΥΣ", &["οδυσσευς"]),
        ("Un CAFÉ noir", &["café n", "fe no"]),
        (
            "say \"this\" OR (that*) NEAR -x",
            &["\"this\" or (", "t*)", "\"", "NEAR -x"],
        ),
        ("100% of a_b \\ c", &["0%", "%", "_", "\\ c"]),
        ("ship it 🚀 <u>now</u>", &["🚀", "<u>"]),
    ];
    for (n, (content, _)) in cases.iter().enumerate() {
        server.seed(&format!("#{n}"), &[content]).await;
    }
    for (n, (_, needles)) in cases.iter().enumerate() {
        for needle in *needles {
            assert_eq!(
                server
                    .titles(&format!("/api/sessions/search?q={}", query(needle)))
                    .await,
                [format!("#{n}")],
                "{needle}"
            );
            let page = server
                .page(&format!("/ui/search?q={}", query(needle)))
                .await;
            assert!(
                page.matches("<mark>").count() == 1 && !page.contains("<u>"),
                "{needle}: {page}"
            );
        }
    }
    for needle in ["東京 OR мир", "caf*", "x\0y"] {
        assert!(
            server
                .titles(&format!("/api/sessions/search?q={}", query(needle)))
                .await
                .is_empty(),
            "{needle}"
        );
    }
}

#[tokio::test]
async fn the_route_looks_as_deep_as_asked_and_the_index_follows_changes() {
    let server = Server::without_agent(&[]).await;
    let id = server
        .seed(
            "Garden",
            &["a", "b", "c", "d", "the tulips", "f", "the walrus", SECRET],
        )
        .await;
    server
        .post("/api/session/archive", json!({ "session_id": id }))
        .await;
    let search = async |query: &str| server.get(&format!("/api/sessions/search?{query}")).await;

    assert_has(
        &search("q=GARD").await,
        json!({ "query": "gard", "count": 1, "all_profiles": false, "active_profile": "default", "sessions": [{ "match_type": "title" }] }),
    );
    assert_has(
        &search("q=tulip").await["sessions"],
        json!([{ "match_type": "content", "match_preview": "the tulips" }]),
    );
    for (query, count) in [
        ("q=tulip&content=0", 0),
        ("q=walrus", 0),
        ("q=walrus&depth=7", 1),
        ("q=walrus&depth=0", 1),
    ] {
        assert_eq!(search(query).await["count"], count, "{query}");
    }
    assert!(
        !search("q=sk-abc&depth=0")
            .await
            .to_string()
            .contains(SECRET)
    );
    let all = search("q=").await;
    assert!(
        all.get("query").is_none()
            && all.get("count").is_none()
            && all["sessions"][0]["title"] == "Garden"
    );
    assert_eq!(
        server
            .try_get(&format!("/api/sessions/search?q={}", "x".repeat(1001)))
            .await
            .0,
        400
    );

    server
        .post("/api/session/undo", json!({ "session_id": id }))
        .await;
    assert_eq!(search("q=walrus&depth=0").await["count"], 0);
    server
        .post("/api/session/delete", json!({ "session_id": id }))
        .await;
    assert_eq!(search("q=tulip").await["count"], 0);
}

#[tokio::test]
async fn what_a_tool_printed_is_found() {
    let server = Server::new().await;
    let id = server.new_session().await;
    server
        .chat(
            &id,
            &terminal(r"printf 'ze%s \346\235\261\344\272\254' bra"),
        )
        .await;
    let page = server
        .page(&format!("/ui/search?q={}&scope=tools", query("ZEBRA 東京")))
        .await;
    assert!(
        page.contains("<mark>zebra 東京</mark>")
            && page.contains(&format!("session/{id}?message=2")),
        "{page}"
    );
    assert!(
        !server
            .page("/ui/search?q=zebra&scope=prompts")
            .await
            .contains("<mark>")
    );
}

#[tokio::test]
async fn the_page_finds_words_in_any_order_and_the_api_only_a_phrase() {
    let server = Server::without_agent(&[]).await;
    server.seed("Apart", &["A black tea, such as Assam"]).await;
    server.seed("Together", &["Tea? Assam tea."]).await;
    server.seed("Split", &["Some tea", "From Assam"]).await;
    let page = server.page("/ui/search?q=assam+tea").await;
    assert!(page.contains("as <mark>Assam</mark>") && page.contains("<mark>Assam tea</mark>"));
    assert!(!page.contains("Split"), "{page}");
    let by_api = server.titles("/api/sessions/search?q=assam+tea").await;
    assert_eq!(by_api, ["Together"]);
}

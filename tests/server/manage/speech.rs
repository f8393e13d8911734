use reqwest::Method;
use serde_json::json;

use crate::support::*;

const WAV: &[u8] = b"RIFF\x26\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data\x02\0\0\0\x80\x80";

#[tokio::test]
async fn bad_input_is_refused_before_the_agent_is_asked() {
    let server = Server::without_agent(&[]).await;
    let long = "あ".repeat(5001);
    for (spoken, error) in [
        (" \n", "text is required"),
        (&*long, "text too long (max 5000 characters)"),
    ] {
        let body = json!({ "text": spoken });
        server.refuses("/api/tts", body, 400, error).await;
    }
    let refuses = async |files: &[(&str, &[u8])], wanted: u16, error: &str| {
        let (status, answer) = server
            .post_form("/api/transcribe", &[("other", "1")], files)
            .await;
        assert_eq!(status, wanted, "{answer}");
        assert!(text(&answer["error"]).contains(error), "{answer}");
    };
    refuses(&[], 400, "No file field in request").await;
    refuses(&[("a.wav", b"")], 400, "not a WAV").await;
    refuses(&[("a.wav", b"only words")], 400, "not a WAV").await;
    refuses(&[("a.wav", &vec![0; (25 << 20) + 1])], 413, "25 MiB").await;
    refuses(&[("a.wav", WAV)], 503, "HERMES_WEBUI_DASHBOARD_URL").await;
    let (status, _) = Server::answer(server.request(Method::POST, "/api/transcribe")).await;
    assert_eq!(status, 400);
}

#[tokio::test]
async fn an_agent_without_providers_says_which_is_missing() {
    let server = Server::via("auto").await;
    let heard = server
        .post_form("/api/transcribe", &[], &[("a.wav", WAV)])
        .await;
    let body = json!({ "text": "Hello", "engine": "edge", "rate": "+10%" });
    let spoken = server.try_post("/api/tts", body).await;
    for ((status, answer), setting) in [(heard, "stt.provider"), (spoken, "tts.provider")] {
        assert_eq!((status, text(&answer["code"])), (503, "speech_unavailable"));
        assert!(text(&answer["error"]).contains(setting), "{answer}");
    }
}

//! Speech to text and back. The dashboard does both with its own profile's providers, whichever profile asks.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use reqwest::Method;
use serde_json::{Value, json};

use super::Manager;
use crate::model::{Code, Error, Result, without_credentials};

pub const MAX_RECORDING_BYTES: usize = 25 << 20;
/// The least that any provider takes. The agent drops the rest of a text without a word.
const MAX_PART_CHARS: usize = 2_000;
const MP3: &str = "audio/mpeg";

pub struct Clip {
    pub mime: &'static str,
    pub bytes: Vec<u8>,
}

impl Clip {
    /// Goes by the bytes, because apps label their recordings carelessly and providers trust the label.
    pub fn recognise(bytes: Vec<u8>) -> Option<Self> {
        let mime = match bytes[..] {
            [b'R', b'I', b'F', b'F', ..] if bytes.get(8..12) == Some(b"WAVE") => "audio/wav",
            [0x1a, 0x45, 0xdf, 0xa3, ..] => "audio/webm",
            [b'O', b'g', b'g', b'S', ..] => "audio/ogg",
            [b'f', b'L', b'a', b'C', ..] => "audio/flac",
            [_, _, _, _, b'f', b't', b'y', b'p', ..] => "audio/mp4",
            [0xff, second, ..] if second & 0xf6 == 0xf0 => "audio/aac",
            [b'I', b'D', b'3', ..] | [0xff, 0xe0..=0xff, ..] => MP3,
            _ => return None,
        };
        Some(Self { mime, bytes })
    }
}

impl Manager {
    pub async fn transcribe(&self, recording: Clip) -> Result<String> {
        let encode = move || {
            let data = STANDARD.encode(recording.bytes);
            json!({ "data_url": format!("data:{};base64,{data}", recording.mime) })
        };
        let body = tokio::task::spawn_blocking(encode).await?;
        let answer = self.ask_audio("transcribe", &body).await?;
        Ok(answer["transcript"].as_str().unwrap_or_default().to_owned())
    }

    pub async fn speak(&self, text: &str) -> Result<Clip> {
        let (first, mut rest) = split_part(text);
        let mut clip = self.speak_part(first).await?;
        while !rest.is_empty() {
            // Of these formats, only MP3 files can be laid end to end.
            if clip.mime != MP3 {
                return Err(Error::TooLarge(
                    "The agent's voice reads at most 2,000 characters at a time.".into(),
                ));
            }
            let (part, after) = split_part(rest);
            clip.bytes.extend(self.speak_part(part).await?.bytes);
            rest = after;
        }
        Ok(clip)
    }

    /// The agent names its file by the second, so two requests at once would get each other's sound.
    async fn speak_part(&self, text: &str) -> Result<Clip> {
        let turn = self.agent.speaking.clone().lock_owned().await;
        let (manager, body) = (self.clone(), json!({ "text": text }));
        // The agent goes on when our caller hangs up, so the turn must outlast the caller.
        let spoken = tokio::spawn(async move {
            let answer = manager.ask_audio("speak", &body).await;
            drop(turn);
            answer
        });
        let answer = spoken.await??;
        let data = answer["data_url"].as_str().unwrap_or_default();
        data.split_once(',')
            .and_then(|(_, data)| STANDARD.decode(data).ok())
            .and_then(Clip::recognise)
            .ok_or_else(|| Code::SpeechFailed.error("The agent's voice sent back no sound."))
    }

    async fn ask_audio(&self, action: &str, body: &Value) -> Result<Value> {
        let path = ["api", "audio", action];
        let answer = self.ask_host(Method::POST, &path, &[], Some(body)).await;
        answer.map_err(speech_error)
    }
}

/// The agent answers 400 both for a provider that it lacks and for one that fails.
fn speech_error(error: Error) -> Error {
    match error {
        Error::Unable(cause) => Code::SpeechUnavailable.error(cause),
        Error::Invalid(cause) if cause.contains("No STT provider") => Code::SpeechUnavailable
            .error("The agent has no provider for dictation. Set stt.provider in its config.yaml."),
        Error::Invalid(cause) if cause.contains("No TTS provider") => Code::SpeechUnavailable
            .error("The agent has no provider for speech. Set tts.provider in its config.yaml."),
        Error::Invalid(cause) => {
            let signs = ["not installed", "not set", "not configured", "is disabled"];
            let code = match signs.iter().any(|sign| cause.contains(sign)) {
                true => Code::SpeechUnavailable,
                false => Code::SpeechFailed,
            };
            // A provider may quote the key that it has refused.
            code.error(without_credentials(&cause))
        }
        other => other,
    }
}

/// As much as a provider takes, up to the end of a sentence or else of a word, and the rest.
fn split_part(text: &str) -> (&str, &str) {
    let Some((limit, _)) = text.char_indices().nth(MAX_PART_CHARS) else {
        return (text, "");
    };
    let after_last = |marks: &[&str]| {
        let ends = marks
            .iter()
            .filter_map(|mark| Some(text[..limit].rfind(mark)? + mark.len()));
        ends.max().filter(|end| *end > limit / 2)
    };
    let end = after_last(&[". ", "! ", "? ", "\n", "。", "！", "？"])
        .or_else(|| after_last(&[" ", "，", "、"]))
        .unwrap_or(limit);
    (&text[..end], text[end..].trim_start())
}

use futures_util::StreamExt;
use futures_util::stream::BoxStream;
use serde_json::Value;
use sse_stream::SseStream;

use super::PATIENCE;

#[derive(Debug, Clone, PartialEq)]
pub struct Event {
    pub id: String,
    pub name: String,
    pub data: Value,
}

/// An event stream, and everything read from it so far.
pub struct Events {
    stream: BoxStream<'static, Event>,
    pub seen: Vec<Event>,
}

impl Events {
    pub async fn open(request: reqwest::RequestBuilder) -> Self {
        let response = request.send().await.unwrap().error_for_status().unwrap();
        let frames = SseStream::from_bytes_stream(response.bytes_stream());
        let events = frames
            .take_while(|frame| std::future::ready(frame.is_ok()))
            .filter_map(async |frame| {
                let frame = frame.ok()?;
                let data = frame.data?;
                Some(Event {
                    id: frame.id.unwrap_or_default(),
                    name: frame.event.unwrap_or_default(),
                    data: serde_json::from_str(&data).unwrap_or(Value::String(data)),
                })
            });
        Self {
            stream: events.boxed(),
            seen: Vec::new(),
        }
    }

    pub async fn next(&mut self) -> Option<Event> {
        let event = tokio::time::timeout(PATIENCE, self.stream.next()).await;
        let event = event.unwrap_or_else(|_| panic!("the stream stalled after {:#?}", self.seen));
        self.seen.extend(event.clone());
        event
    }

    /// The data of the next event of this name.
    pub async fn until(&mut self, name: &str) -> Value {
        while let Some(event) = self.next().await {
            if event.name == name {
                return event.data;
            }
        }
        panic!("no {name} event among {:#?}", self.seen);
    }

    pub async fn until_text(&mut self, text: &str) {
        while !text_of(&self.seen).contains(text) {
            self.until("token").await;
        }
    }

    /// Everything, once the server has closed the stream.
    pub async fn all(mut self) -> Vec<Event> {
        while self.next().await.is_some() {}
        self.seen
    }
}

pub fn text_of(events: &[Event]) -> String {
    let tokens = events.iter().filter(|event| event.name == "token");
    tokens
        .map(|event| event.data["text"].as_str().unwrap())
        .collect()
}

/// The events' names, with each run of one name as a single entry. Without those that only report on a turn.
pub fn names(events: &[Event]) -> Vec<&str> {
    let mut names: Vec<_> = events.iter().map(|event| event.name.as_str()).collect();
    names.retain(|name| {
        ![
            "context_status",
            "metering",
            "title_status",
            "interim_assistant",
        ]
        .contains(name)
    });
    names.dedup();
    names
}

/// Of the first event with this name.
pub fn data_of<'a>(events: &'a [Event], name: &str) -> &'a Value {
    &events
        .iter()
        .find(|event| event.name == name)
        .expect(name)
        .data
}

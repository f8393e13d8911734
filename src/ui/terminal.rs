//! The terminal's output for the page. Like the live stream, it polls when the browser has no connection to spare.

use std::time::Duration;

use axum::Extension;
use axum::extract::{Path, Query, State};
use axum::response::Response;
use axum::response::sse::Event;
use serde::{Deserialize, Serialize};

use super::Ui;
use super::actions::Done;
use super::viewer::to_json;
use crate::http::{MayUseTerminal, Visitor};
use crate::model::SessionId;

/// Output that arrives within this is sent together.
const FRAME_INTERVAL: Duration = Duration::from_millis(10);

#[derive(Deserialize)]
pub struct Cursor {
    after: u64,
    browser: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Update {
    text: String,
    last: u64,
    exit_code: Option<i32>,
    must_poll: bool,
}

pub async fn output(
    _: MayUseTerminal,
    State(ui): State<Ui>,
    Extension(visitor): Extension<Visitor>,
    Path(id): Path<SessionId>,
    Query(cursor): Query<Cursor>,
) -> Done<Response> {
    let (mut output, slot, mut seen) = (
        ui.app.chat.terminal(&id)?.watch(),
        ui.slots.claim(cursor.browser),
        cursor.after,
    );
    let events = async_stream::try_stream! {
        loop {
            let update = {
                let output = output.borrow_and_update();
                let text = output.after(seen).map(|(_, text)| text.as_str()).collect();
                Update { text, last: output.last_number, exit_code: output.exit_code, must_poll: slot.is_none() }
            };
            yield Event::default().data(to_json(&update)?);
            seen = update.last;
            tokio::time::sleep(FRAME_INTERVAL).await;
            if update.must_poll || update.exit_code.is_some() || output.changed().await.is_err() {
                return;
            }
        }
    };
    Ok(ui.app.event_stream(visitor, events))
}

//! What the agent has spent.

use axum::Json;
use jiff::Timestamp;
use jiff::tz::Offset;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Reply;
use super::request::{Query, clamped};
use crate::agent::manage::insights::{MAX_DAYS, Spend};
use crate::http::Managed;
use crate::model::UnixTime;

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

#[derive(Deserialize, JsonSchema)]
pub struct Period {
    /// 1 to 365. 30 if it is no number.
    days: Option<String>,
}

pub async fn show(Managed(manager): Managed, Query(period): Query<Period>) -> Reply {
    let days = clamped(period.days.as_deref(), 1..=MAX_DAYS).unwrap_or(30);
    let insights = manager.insights(days).await?;
    let total = insights.total();
    let models = insights.models.iter().map(|(name, spend)| {
        let mut row = spend_row("model", name, spend);
        row["session_share"] = percent(spend.sessions as f64, total.sessions as f64);
        row["token_share"] = percent(spend.tokens() as f64, total.tokens() as f64);
        row["cost_share"] = percent(spend.cost, total.cost);
        row
    });
    let daily =
        (insights.days.iter()).map(|(day, spend)| spend_row("date", &day.to_string(), spend));
    let jobs = (insights.jobs.iter()).map(|(name, spend)| spend_row("name", name, spend));
    let tools = (insights.tools.iter().flatten())
        .map(|(tool, count)| json!({ "tool": tool, "count": count }));
    let (by_day, by_hour) = activity(&insights.starts);
    let cached = total.cache_read_tokens as f64;
    Ok(Json(json!({
        "period_days": days,
        "total_sessions": total.sessions,
        "total_messages": insights.messages,
        "total_input_tokens": total.input_tokens,
        "total_output_tokens": total.output_tokens,
        "total_cache_read_tokens": total.cache_read_tokens,
        "total_cache_hit_percent": percent(cached, total.input_tokens as f64 + cached),
        "total_tokens": total.tokens(),
        "total_cost": total.cost,
        "models": models.collect::<Value>(),
        "daily_tokens": daily.collect::<Value>(),
        "activity_by_day": by_day,
        "activity_by_hour": by_hour,
        "jobs": jobs.collect::<Value>(),
        "tools": tools.collect::<Value>(),
    })))
}

/// How many conversations began on each day of the week, and in each hour, in UTC.
fn activity(starts: &[UnixTime]) -> (Value, Value) {
    let (mut by_day, mut by_hour) = ([0; 7], [0; 24]);
    let instant = |at: &UnixTime| Timestamp::from_second(*at as i64).ok();
    for start in starts.iter().filter_map(instant) {
        let start = Offset::UTC.to_datetime(start);
        by_day[start.weekday().to_monday_zero_offset() as usize] += 1;
        by_hour[start.hour() as usize] += 1;
    }
    let day = |(day, sessions): (&str, u32)| json!({ "day": day, "sessions": sessions });
    let hour = |(hour, sessions): (usize, u32)| json!({ "hour": hour, "sessions": sessions });
    (
        WEEKDAYS.into_iter().zip(by_day).map(day).collect(),
        by_hour.into_iter().enumerate().map(hour).collect(),
    )
}

fn spend_row(key: &str, name: &str, spend: &Spend) -> Value {
    json!({
        key: name,
        "sessions": spend.sessions,
        "input_tokens": spend.input_tokens,
        "output_tokens": spend.output_tokens,
        "total_tokens": spend.tokens(),
        "cost": spend.cost,
    })
}

fn percent(part: f64, whole: f64) -> Value {
    // Nothing of nothing is NaN, which casts to 0.
    json!((part / whole * 100.0).round().clamp(0.0, 100.0) as u8)
}

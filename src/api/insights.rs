use axum::Json;
use jiff::Timestamp;
use jiff::tz::Offset;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Reply;
use super::request::Query;
use crate::agent::manage::insights::{MAX_DAYS, Spend};
use crate::http::Managed;

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

#[derive(Deserialize, JsonSchema)]
pub struct Period {
    /// 1 to 365. 30 if it is no number.
    days: Option<String>,
}

pub async fn show(Managed(manager): Managed, Query(period): Query<Period>) -> Reply {
    let days = period
        .days
        .and_then(|days| days.parse::<i64>().ok())
        .unwrap_or(30)
        .clamp(1, MAX_DAYS.into());
    let insights = manager.insights(days as u32).await?;
    let total = insights.total();
    let models = insights.models.iter().map(|(name, spend)| {
        let mut row = spend_row("model", name, spend);
        row["session_share"] = percent(spend.sessions as f64, total.sessions as f64);
        row["token_share"] = percent(spend.tokens() as f64, total.tokens() as f64);
        row["cost_share"] = percent(spend.cost, total.cost);
        row
    });
    let (mut by_day, mut by_hour) = ([0; 7], [0; 24]);
    for start in insights
        .starts
        .iter()
        .filter_map(|at| Timestamp::from_second(*at as i64).ok())
    {
        let start = Offset::UTC.to_datetime(start);
        by_day[start.weekday().to_monday_zero_offset() as usize] += 1;
        by_hour[start.hour() as usize] += 1;
    }
    Ok(Json(json!({
        "period_days": days,
        "total_sessions": total.sessions,
        "total_messages": insights.messages,
        "total_input_tokens": total.input_tokens,
        "total_output_tokens": total.output_tokens,
        "total_cache_read_tokens": total.cache_read_tokens,
        "total_cache_hit_percent": percent(total.cache_read_tokens as f64, (total.input_tokens + total.cache_read_tokens) as f64),
        "total_tokens": total.tokens(),
        "total_cost": total.cost,
        "models": models.collect::<Value>(),
        "daily_tokens": Value::from_iter(insights.days.iter().map(|(day, spend)| spend_row("date", &day.to_string(), spend))),
        "activity_by_day": Value::from_iter(WEEKDAYS.iter().zip(by_day).map(|(day, sessions)| json!({ "day": day, "sessions": sessions }))),
        "activity_by_hour": Value::from_iter(by_hour.iter().enumerate().map(|(hour, sessions)| json!({ "hour": hour, "sessions": sessions }))),
        "jobs": Value::from_iter(insights.jobs.iter().map(|(name, spend)| spend_row("name", name, spend))),
        "tools": Value::from_iter(insights.tools.iter().flatten().map(|(tool, count)| json!({ "tool": tool, "count": count }))),
    })))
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

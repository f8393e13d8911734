use askama::Template;
use axum::extract::Query;
use axum::response::Html;
use jiff::civil::Date;
use serde::Deserialize;

use crate::agent::manage::insights::{Insights, Spend};
use crate::http::Managed;
use crate::ui::actions::Done;
use crate::ui::measures::{dollars, tokens};
use crate::ui::render;

const PERIODS: [u32; 4] = [7, 30, 90, 365];
const MAX_BARS: usize = 12;

#[derive(Deserialize)]
pub struct Wanted {
    days: Option<String>,
    /// `cost`, or else tokens.
    by: Option<String>,
}

#[derive(Template)]
#[template(path = "manage/insights.html")]
struct Panel {
    insights: Insights,
    total: Spend,
    days: u32,
    by_cost: bool,
}

/// One row of a ranking.
struct Bar<'a> {
    name: &'a str,
    /// Of the longest.
    percent: f64,
    figure: String,
    detail: String,
}

struct Column {
    day: Date,
    spend: Spend,
    /// Of the tallest.
    percent: f64,
}

pub async fn show(Managed(manager): Managed, Query(wanted): Query<Wanted>) -> Done<Html<String>> {
    let days = wanted
        .days
        .and_then(|days| days.parse().ok())
        .filter(|days| PERIODS.contains(days))
        .unwrap_or(30);
    let insights = manager.insights(days).await?;
    let by_cost = wanted.by.as_deref() == Some("cost");
    Ok(Html(render(&Panel {
        total: insights.total(),
        insights,
        days,
        by_cost,
    })?))
}

impl Panel {
    fn amount(&self, spend: &Spend) -> f64 {
        if self.by_cost {
            spend.cost
        } else {
            spend.tokens() as f64
        }
    }

    fn figure(&self, amount: f64) -> String {
        if self.by_cost {
            cost(amount)
        } else {
            tokens(amount as u64)
        }
    }

    fn peak(&self) -> f64 {
        self.insights
            .days
            .iter()
            .map(|(_, spend)| self.amount(spend))
            .fold(0.0, f64::max)
    }

    fn columns(&self) -> Vec<Column> {
        let peak = self.peak();
        let column = |&(day, spend): &(Date, Spend)| Column {
            day,
            spend,
            percent: share(self.amount(&spend), peak),
        };
        self.insights.days.iter().map(column).collect()
    }

    fn ranking<'a>(&self, rows: &'a [(String, Spend)]) -> Vec<Bar<'a>> {
        let mut rows = Vec::from_iter(rows);
        rows.sort_by(|a, b| self.amount(&b.1).total_cmp(&self.amount(&a.1)));
        let longest = rows.first().map_or(0.0, |(_, spend)| self.amount(spend));
        let bar = |(name, spend): &'a (String, Spend)| Bar {
            name,
            percent: share(self.amount(spend), longest),
            figure: self.figure(self.amount(spend)),
            detail: if self.by_cost {
                tokens(spend.tokens())
            } else {
                cost(spend.cost)
            },
        };
        rows.into_iter().take(MAX_BARS).map(bar).collect()
    }

    fn tool_ranking(&self) -> Vec<Bar<'_>> {
        let tools = self.insights.tools.as_deref().unwrap_or_default();
        let longest = tools
            .iter()
            .map(|(_, count)| *count)
            .max()
            .unwrap_or_default();
        let bars = tools.iter().map(|(name, count)| Bar {
            name,
            percent: share(*count as f64, longest as f64),
            figure: tokens(*count),
            detail: String::new(),
        });
        bars.take(MAX_BARS).collect()
    }
}

/// Whatever is more than nothing can be seen.
fn share(part: f64, whole: f64) -> f64 {
    if part > 0.0 {
        (part / whole * 100.0).round().max(1.0)
    } else {
        0.0
    }
}

/// The agent counts nothing for a model whose price it does not know.
fn cost(amount: f64) -> String {
    if amount > 0.0 {
        dollars(amount)
    } else {
        "–".to_owned()
    }
}

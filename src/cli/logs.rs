//! The log, which goes to standard error as text or JSON.

use std::io::{IsTerminal, stderr};

use tracing::level_filters::LevelFilter;
use tracing_subscriber::Layer;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::util::SubscriberInitExt;

use crate::config::{Args, LogFormat};

pub fn start(settings: &Args) {
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(stderr)
        .with_target(false)
        .log_internal_errors(false);
    let lines = match settings.log_format {
        LogFormat::Text => lines.with_ansi(stderr().is_terminal()).boxed(),
        LogFormat::Json => lines
            .json()
            .flatten_event(true)
            .with_span_list(false)
            .boxed(),
    };
    // Below warnings, libraries log what they send and receive, which can be secret.
    let levels = Targets::new()
        .with_default(settings.log_level.min(LevelFilter::WARN))
        .with_target(env!("CARGO_CRATE_NAME"), settings.log_level);
    tracing_subscriber::registry()
        .with(lines)
        .with(levels)
        .init();
}

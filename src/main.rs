//! A browser front end for the Hermes agent. `docs/architecture.md` is the map.

// First, so that its macros are known to the others.
#[macro_use]
mod i18n;

mod agent;
mod api;
mod auth;
mod backup;
mod chat;
mod cli;
mod config;
mod customize;
mod diagnostics;
mod export;
mod http;
mod import;
mod legacy;
mod markdown;
mod model;
mod push;
mod store;
mod ui;
mod workspace;

use std::process::ExitCode;

fn main() -> ExitCode {
    match cli::run() {
        Ok(code) => code,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

//! A browser front end for the Hermes agent. `docs/architecture.md` is the map.

mod agent;
mod api;
mod auth;
mod backup;
mod chat;
mod cli;
mod config;
mod diagnostics;
mod export;
mod http;
mod import;
mod legacy;
mod markdown;
mod model;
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

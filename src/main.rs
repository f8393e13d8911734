//! A browser front end for the Hermes agent. `docs/architecture.md` is the map.

mod agent;
mod api;
mod auth;
mod chat;
mod cli;
mod config;
mod http;
mod markdown;
mod model;
mod store;
mod ui;
mod workspace;

use std::process::ExitCode;

fn main() -> ExitCode {
    match cli::run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

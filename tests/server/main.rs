//! The built binary, driven over HTTP against the real agent. `scripts/test` installs that agent.

mod access;
mod approvals;
mod commands;
mod diagnostics;
mod faults;
mod files;
mod gateway;
mod later;
mod logins;
mod network;
mod project;
mod queue;
mod restarts;
mod rewind;
mod route_walk;
mod sessions;
mod settings;
mod support;
mod transports;
mod turns;
mod up;
mod upgrade;
mod work;

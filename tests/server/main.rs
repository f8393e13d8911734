//! The built binary, driven over HTTP against the real agent. `scripts/test` installs that agent.

mod access;
mod approvals;
mod faults;
mod project;
mod queue;
mod restarts;
mod rewind;
mod sessions;
mod settings;
mod support;
mod turns;
mod up;

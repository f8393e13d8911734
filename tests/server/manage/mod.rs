//! The routes that set the agent up and run it.

mod kanban;
mod memory;
mod own_profile;
mod processes;
mod profiles;
mod providers;
mod speech;
mod system;
mod tasks;

//! The routes that set the agent up and run it.

mod kanban;
mod memory;
mod profiles;
mod providers;
mod speech;
mod system;
mod tasks;

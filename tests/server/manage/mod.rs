//! The routes that set the agent up and run it.

mod kanban;
mod profiles;
mod speech;
mod system;
mod tasks;

//! The routes that set the agent up and run it.

mod profiles;
mod system;
mod speech;

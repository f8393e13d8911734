//! The routes that set the agent up and run it.

mod profiles;
mod speech;
mod system;

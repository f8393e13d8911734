//! The details of the Python WebUI's API that its clients match on.

mod chat;
mod routes;
mod sessions;
mod settings;

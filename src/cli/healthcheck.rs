//! `healthcheck`: asks the server that these settings describe, for images that have no curl.

use std::time::Duration;

use anyhow::{Context, Result};

use crate::config::Config;

const PATIENCE: Duration = Duration::from_secs(4);

pub async fn run(config: &Config) -> Result<()> {
    let url = format!("{}/health", config.local_url());
    // The certificate is for the server's public name, and nothing secret is sent.
    let client = reqwest::Client::builder()
        .no_proxy()
        .tls_certs_only([])
        .tls_danger_accept_invalid_certs(true);
    let answer = client.timeout(PATIENCE).build()?.get(&url).send().await;
    answer
        .and_then(|answer| answer.error_for_status())
        .context("The server is not healthy")?;
    Ok(())
}

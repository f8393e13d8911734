//! `password`: sets or removes the stored password, even while the server runs.

use std::io::{IsTerminal, Read, stdin};

use anyhow::{Context, Result, bail, ensure};

use crate::auth::reset_password;
use crate::config::Config;
use crate::model::Secret;
use crate::store::Store;

const MAX_INPUT_BYTES: u64 = 4_096;

pub async fn run(config: &Config, clear: bool) -> Result<()> {
    if config.login.password.is_some() {
        bail!(
            "The password comes from HERMES_WEBUI_PASSWORD or its file. Change it there, and restart the server."
        );
    }
    let password = (!clear).then(ask).transpose()?;
    let store = Store::open_beside_server(&config.state_dir).await?;
    reset_password(&store, password).await?;
    let change = if clear { "removed from" } else { "set in" };
    tell!(
        "The password is {change} {}, and every device is signed out.",
        config.state_dir.display()
    );
    if store.credentials().await?.passkeys > 0 {
        tell!("Passkeys still work, and keep the login on. Remove them in Settings.");
    }
    Ok(())
}

fn ask() -> Result<Secret> {
    let mut text = String::new();
    if stdin().is_terminal() {
        text = rpassword::prompt_password("New password: ")?;
        ensure!(
            text == rpassword::prompt_password("Again: ")?,
            "The two passwords differ, so nothing was changed."
        );
    } else {
        stdin()
            .take(MAX_INPUT_BYTES)
            .read_to_string(&mut text)
            .context("Cannot read the password as UTF-8")?;
    }
    let password = Secret::new(text.trim_start_matches('\u{feff}'))
        .context("The password is blank. To remove it, use --clear.")?;
    ensure!(
        !password.expose().contains(['\n', '\r', '\0']),
        "A password is one line of text."
    );
    Ok(password)
}

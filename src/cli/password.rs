//! `password`: sets or removes the stored password, even while the server runs.

use std::io::{IsTerminal, Read, stdin};

use anyhow::{Context, Result, ensure};

use crate::auth::store_password;
use crate::config::Config;
use crate::model::text::counted;
use crate::model::{LoginMethod, Secret};
use crate::store::Store;

const MAX_INPUT_BYTES: u64 = 4_096;

pub async fn run(config: &Config, clear: bool) -> Result<()> {
    let configured = "The password comes from HERMES_WEBUI_PASSWORD or its file. Change it \
        there, and restart the server.";
    ensure!(config.login.password.is_none(), configured);
    let store = Store::open_beside_server(&config.state_dir).await?;
    if store.started_with_configured_password().await? {
        ensure!(!store.is_beside_server(), configured);
        tell!(
            "The server last started with HERMES_WEBUI_PASSWORD, which wins for as long as it is set."
        );
    }
    let password = (!clear).then(ask).transpose()?;
    let left = store_password(&store, &config.login, password, None).await?;
    let change = if clear { "removed from" } else { "set in" };
    tell!(
        "The password is {change} {}, and every device is signed out.",
        config.state_dir.display()
    );

    let logins = store.logins().await?;
    let tokens = logins
        .iter()
        .filter(|login| login.method == LoginMethod::Token)
        .count();
    if !left.any() {
        tell!("The login is now off.");
        if config.access.serves_others_without_login() {
            tell!(
                "HERMES_WEBUI_ALLOWED_HOSTS or HERMES_WEBUI_ALLOW_INSECURE lets other machines in with no login."
            );
        }
    } else if tokens > 0 || left.passkeys > 0 {
        tell!(
            "Still valid, and listed in Settings: {} and {}.",
            counted(tokens, "API token"),
            counted(left.passkeys as usize, "passkey")
        );
        if clear && left.passkeys > 0 {
            tell!(
                "Passkeys keep the login on. To turn it off, set a password, remove them, and clear it again."
            );
        }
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

//! Finds the agent's program, or installs the PyPI release where it disturbs nothing.

use std::fs::File;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::Command;

use crate::config::Environment;

const AGENT_VERSION: &str = "0.19.0";
/// The API server needs it, but the agent lists it only among its extras.
const AIOHTTP: &str = "aiohttp>=3.14,<4";
const PYTHONS: [&str; 5] = [
    "python3",
    "python3.13",
    "python3.12",
    "python3.11",
    "python",
];
const IS_SUPPORTED: &str = "import sys; sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, 13))";

/// The agent that the user installed, or else our private one.
pub fn find(environment: &Environment) -> Option<PathBuf> {
    let private = private_folder(environment);
    users_own(environment).or_else(|| is_installed_in(&private).then(|| private.join("bin/hermes")))
}

pub async fn find_or_install(environment: &Environment, python: Option<&Path>) -> Result<PathBuf> {
    if let Some(program) = find(environment) {
        return Ok(program);
    }
    let (cache, folder) = (environment.cache_dir(), private_folder(environment));
    let python = find_python(environment, python).await?;
    let _lock = lock(&cache)
        .await
        .with_context(|| format!("Cannot write to {}", cache.display()))?;
    if !is_installed_in(&folder) {
        install(&python, &folder).await?;
        File::create(folder.join("installed"))?;
    }
    Ok(folder.join("bin/hermes"))
}

fn users_own(environment: &Environment) -> Option<PathBuf> {
    let usual = [
        environment.home.join(".local/bin"),
        environment.hermes_home.join("hermes-agent/venv/bin"),
    ];
    let mut programs = environment
        .search_path()
        .chain(usual)
        .map(|folder| folder.join("hermes"));
    std::path::absolute(programs.find(|program| is_executable(program))?).ok()
}

fn private_folder(environment: &Environment) -> PathBuf {
    environment
        .cache_dir()
        .join(format!("agent-{AGENT_VERSION}"))
}

/// A system upgrade can take away the Python that the environment links to.
fn is_installed_in(folder: &Path) -> bool {
    folder.join("installed").exists() && is_executable(&folder.join("bin/python"))
}

fn is_executable(path: &Path) -> bool {
    path.metadata()
        .is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

async fn find_python(environment: &Environment, chosen: Option<&Path>) -> Result<PathBuf> {
    let on_path = |name| {
        environment
            .search_path()
            .map(move |folder| folder.join(name))
    };
    let candidates: Vec<PathBuf> = match chosen {
        Some(python) => vec![python.to_owned()],
        None => PYTHONS.into_iter().flat_map(on_path).collect(),
    };
    for python in candidates {
        let check = Command::new(&python)
            .args(["-c", IS_SUPPORTED])
            .output()
            .await;
        if check.is_ok_and(|output| output.status.success()) {
            return Ok(python);
        }
    }
    let finding = match chosen {
        Some(python) => format!("{} is not one", python.display()),
        None => "none is on PATH".to_owned(),
    };
    bail!(
        "The agent needs Python 3.11, 3.12 or 3.13, and {finding}. Install one (Debian or Ubuntu: \
         `sudo apt install python3 python3-venv`; macOS: `brew install python@3.13`), or name one with --python."
    )
}

/// Keeps two first runs from installing into one folder.
async fn lock(cache: &Path) -> std::io::Result<File> {
    std::fs::create_dir_all(cache)?;
    let file = File::create(cache.join("install.lock"))?;
    while let Err(std::fs::TryLockError::WouldBlock) = file.try_lock() {
        tokio::time::sleep(Duration::from_millis(500)).await;
    }
    Ok(file)
}

async fn install(python: &Path, folder: &Path) -> Result<()> {
    tell!(
        "No agent is installed, so installing hermes-agent {AGENT_VERSION} into {}.\nThis \
         happens once and takes a minute or two.",
        folder.display()
    );
    tell!("  Creating a Python environment…");
    let mut create = Command::new(python);
    let created = create
        .args(["-m", "venv", "--clear"])
        .arg(folder)
        .kill_on_drop(true)
        .output()
        .await?;
    if !created.status.success() {
        bail!(
            "{} cannot create a virtual environment. On Debian or Ubuntu, run `sudo apt install \
             python3-venv`. It said:\n{}{}",
            python.display(),
            String::from_utf8_lossy(&created.stdout),
            String::from_utf8_lossy(&created.stderr),
        );
    }
    let mut pip = Command::new(folder.join("bin/python"))
        .args([
            "-u",
            "-m",
            "pip",
            "install",
            "--disable-pip-version-check",
            "--no-input",
        ])
        .args([&format!("hermes-agent[mcp]=={AGENT_VERSION}"), AIOHTTP])
        .stdout(Stdio::piped())
        .kill_on_drop(true)
        .spawn()?;
    let mut lines = BufReader::new(pip.stdout.take().context("pip has no output")?).lines();
    while let Some(line) = lines.next_line().await? {
        show_progress(&line);
    }
    if !pip.wait().await?.success() {
        bail!(
            "pip could not install the agent; its reason is above. Check the connection to PyPI \
             and the free disk space, then try again."
        );
    }
    tell!("  Installed.");
    Ok(())
}

fn show_progress(pip_line: &str) {
    if let Some(requirement) = pip_line.strip_prefix("Collecting ") {
        let ends_name = |c: char| !c.is_alphanumeric() && !"-_.".contains(c);
        tell!(
            "  Fetching {}",
            requirement.split(ends_name).next().unwrap_or_default()
        );
    } else if let Some(packages) = pip_line.strip_prefix("Installing collected packages:") {
        tell!("  Unpacking {} packages…", packages.split(',').count());
    }
}

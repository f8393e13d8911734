//! Runs the recall script with no shell, and ends whatever it started when it is done or given up.

use std::process::Stdio;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process_group};
use tokio::io::{AsyncRead, AsyncReadExt};
use tokio::process::Command;
use tokio::time::timeout;

use crate::config::MAX_RECALL_BYTES;

struct Group(Option<Pid>);

/// Its output, or why there is none.
pub async fn run(
    words: &[String],
    variables: &[(String, String)],
    patience: Duration,
) -> Result<Vec<u8>, String> {
    let (program, arguments) = words
        .split_first()
        .filter(|(program, _)| !program.is_empty())
        .ok_or("prefill script is empty")?;
    let mut command = Command::new(program);
    command
        .args(arguments)
        .env_clear()
        .envs(variables.iter().cloned())
        .process_group(0)
        .kill_on_drop(true);
    let started = command
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn();
    let mut child =
        started.map_err(|error| format!("prefill script cannot be started: {error}"))?;
    let group = Group(child.id().and_then(|id| Pid::from_raw(id.cast_signed())));

    let (stdout, stderr) = (child.stdout.take(), child.stderr.take());
    let exit = async {
        let status = child.wait().await.map_err(|error| error.to_string());
        // Something that it left running would hold the pipes open.
        drop(group);
        status
    };
    let finished = async { tokio::try_join!(exit, output(stdout), complaints(stderr)) };
    let (status, output, complaints) = timeout(patience, finished)
        .await
        .map_err(|_| "prefill script timed out")??;
    if status.success() {
        return Ok(output);
    }
    let said = [complaints, output]
        .into_iter()
        .find(|bytes| !bytes.trim_ascii().is_empty());
    Err(said.map_or_else(
        || format!("prefill script exited {}", status.code().unwrap_or(-1)),
        |bytes| String::from_utf8_lossy(&bytes).into_owned(),
    ))
}

async fn output(mut pipe: Option<impl AsyncRead + Unpin>) -> Result<Vec<u8>, String> {
    Some(start_of(&mut pipe).await)
        .filter(|bytes| bytes.len() <= MAX_RECALL_BYTES)
        .ok_or_else(|| format!("prefill script output exceeded {MAX_RECALL_BYTES} bytes"))
}

async fn complaints(mut pipe: Option<impl AsyncRead + Unpin>) -> Result<Vec<u8>, String> {
    let start = start_of(&mut pipe).await;
    if let Some(rest) = &mut pipe {
        let _ = tokio::io::copy(rest, &mut tokio::io::sink()).await;
    }
    Ok(start)
}

async fn start_of(pipe: &mut Option<impl AsyncRead + Unpin>) -> Vec<u8> {
    let mut bytes = Vec::new();
    if let Some(pipe) = pipe {
        let _ = pipe
            .take(MAX_RECALL_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
            .await;
    }
    bytes
}

impl Drop for Group {
    fn drop(&mut self) {
        let _ = self
            .0
            .map(|leader| kill_process_group(leader, Signal::KILL));
    }
}

//! Where the context that goes before each turn comes from. A variable beats its key in `config.yaml`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::Value;

use super::{Args, Environment, agent_yaml};

pub const MAX_RECALL_BYTES: usize = 256 << 10;
const USUAL_SECONDS: f64 = 5.0;
const USUAL_CHARACTERS: f64 = 12_000.0;
const AGENT_SECRETS: [&str; 2] = ["API_SERVER_KEY", "HERMES_DASHBOARD_"];

#[derive(Debug, Clone)]
pub struct RecallConfig {
    script: Option<String>,
    timeout: Option<String>,
    max_characters: Option<String>,
    file: Option<String>,
    yaml: PathBuf,
    home: PathBuf,
    /// The script's environment: ours, less the ways into this server and the agent.
    pub variables: Vec<(String, String)>,
}

pub struct RecallPlan {
    /// Its words, or why it has none.
    pub command: Option<Result<Vec<String>, &'static str>>,
    pub file: Option<PathBuf>,
    pub timeout: Duration,
    pub max_characters: Option<usize>,
}

impl RecallConfig {
    pub(super) fn new(args: &Args, environment: &Environment) -> Self {
        let is_secret = |name: &str| {
            let is_own = name.starts_with("HERMES_WEBUI_")
                && ["PASSWORD", "KEY", "TOKEN", "SECRET"]
                    .iter()
                    .any(|word| name.contains(word));
            is_own || AGENT_SECRETS.iter().any(|start| name.starts_with(start))
        };
        let variables = environment
            .file_variables()
            .chain(environment.variables())
            .filter(|(name, _)| !is_secret(name));
        Self {
            script: args.prefill_messages_script.clone(),
            timeout: args.prefill_messages_script_timeout.clone(),
            max_characters: args.prefill_context_max_chars.clone(),
            file: environment
                .get("HERMES_PREFILL_MESSAGES_FILE")
                .map(str::to_owned),
            yaml: agent_yaml::path(environment),
            home: environment.home.clone(),
            variables: variables
                .map(|(name, value)| (name.to_owned(), value.to_owned()))
                .collect(),
        }
    }

    /// Reads `config.yaml` anew, so that an edit counts from the next turn.
    pub fn plan(&self) -> RecallPlan {
        let yaml = agent_yaml::read(&self.yaml);
        let setting = |given: &Option<String>, key: &str| {
            given.clone().map_or_else(|| yaml[key].clone(), Value::from)
        };
        let number = |given, key| {
            let value = setting(given, key);
            value
                .as_f64()
                .or_else(|| value.as_str()?.trim().parse().ok())
                .filter(|number| number.is_finite())
        };
        let max_characters = number(&self.max_characters, "webui_prefill_context_max_chars")
            .unwrap_or(USUAL_CHARACTERS) as usize;
        let seconds =
            number(&self.timeout, "webui_prefill_messages_script_timeout").unwrap_or(USUAL_SECONDS);
        let file = setting(&self.file, "prefill_messages_file");
        RecallPlan {
            command: self.command(setting(&self.script, "webui_prefill_messages_script")),
            file: file
                .as_str()
                .map(str::trim)
                .filter(|path| !path.is_empty())
                .map(|path| self.locate(path)),
            timeout: Duration::from_secs_f64(seconds.clamp(0.1, 30.0)),
            max_characters: (max_characters > 0).then_some(max_characters.min(MAX_RECALL_BYTES)),
        }
    }

    fn command(&self, setting: Value) -> Option<Result<Vec<String>, &'static str>> {
        let word = |value: &Value| {
            value
                .as_str()
                .map_or_else(|| value.to_string(), str::to_owned)
        };
        Some(match setting {
            Value::Array(words) if !words.is_empty() => Ok(words.iter().map(word).collect()),
            Value::String(line) if !line.trim().is_empty() => {
                match shlex::split(&line).as_deref() {
                    None => Err("prefill script has a quote that is not closed"),
                    Some([only]) if !only.is_empty() => {
                        Ok(vec![self.locate(only).to_string_lossy().into_owned()])
                    }
                    Some(words) => Ok(words.to_vec()),
                }
            }
            _ => return None,
        })
    }

    fn locate(&self, path: &str) -> PathBuf {
        match Path::new(path).strip_prefix("~") {
            Ok(rest) => self.home.join(rest),
            Err(_) => self.yaml.with_file_name("").join(path),
        }
    }
}

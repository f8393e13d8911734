//! What the demo's model says. The prompt only picks a scene: none of its text reaches a tool.

use std::path::Path;

use serde_json::{Value, json};

use crate::model::leading_json;

const SHOWCASE: &str = include_str!("showcase.md");
const SHOWING: &[&str] = &["show", "stream", "markdown", "reply"];
const MENU: &str = "Hello! I'm a scripted model behind a real Hermes agent, so I know just three things:\n\n\
    - Ask me to **show** a reply, and I'll stream one with a table, code, maths and a diagram.\n\
    - Ask me to **look** around, and the agent will really run tools in a throwaway workspace.\n\
    - Ask me to **clean up**, and it will wait for your approval before it deletes anything.\n\n\
    For a real conversation, stop the demo and run `hermes-webui up`.";

/// One reply of the model.
#[derive(Default)]
pub struct Line {
    /// Its answer to any request but a turn.
    pub title: &'static str,
    pub thought: Option<&'static str>,
    pub text: String,
    pub tool: Option<(&'static str, Value)>,
}

/// `results` are those of the tools called so far in this turn.
pub fn next_line(prompt: &str, results: &[&str], workspace: &Path) -> Line {
    let prompt = prompt.to_lowercase();
    let words: Vec<_> = prompt.split(|c: char| !c.is_alphabetic()).collect();
    let mentions = |stems: &[&str]| {
        words
            .iter()
            .any(|word| stems.iter().any(|stem| word.starts_with(stem)))
    };
    let results: Vec<Value> = results.iter().map(|result| leading_json(result)).collect();
    let (title, line) = if mentions(&["clean", "approv", "delete", "remove"]) {
        (
            "Clearing out the build folder",
            clean_up(&results, workspace),
        )
    } else if mentions(&["workspace", "notes", "tool", "file"])
        || (mentions(&["look"]) && !mentions(SHOWING))
    {
        (
            "A look around the workspace",
            look_around(&results, workspace),
        )
    } else if mentions(SHOWING) {
        ("What a reply can look like", say(SHOWCASE))
    } else {
        ("Meeting the demo", say(MENU))
    };
    Line { title, ..line }
}

fn look_around(results: &[Value], workspace: &Path) -> Line {
    match results {
        [] => Line {
            thought: Some("I should list the folder first, then read whatever looks like notes."),
            ..run("ls -1p", workspace, "")
        },
        [_] => run("cat notes.md", workspace, ""),
        [listing, notes, ..] => {
            let output = |result: &Value| result["output"].as_str().unwrap_or_default().to_owned();
            let names: Vec<_> = output(listing)
                .lines()
                .map(|name| format!("`{name}`"))
                .collect();
            let notes = output(notes);
            let tasks: Vec<_> = notes
                .lines()
                .filter_map(|line| line.strip_prefix("- "))
                .collect();
            say(&format!(
                "The workspace holds {}. Your notes list these tasks:\n\n- [ ] {}\n\n\
                 Open the row above to see each command and its output.",
                names.join(" and "),
                tasks.join("\n- [ ] ")
            ))
        }
    }
}

fn clean_up(results: &[Value], workspace: &Path) -> Line {
    match results {
        [] => Line {
            thought: Some("A recursive delete is risky, so the agent will ask before it runs."),
            ..run(
                "rm -rf build",
                workspace,
                "The `build` folder only holds leftovers, so I'll remove it.",
            )
        },
        [result, ..] if result["exit_code"] == 0 => {
            say("Done. The `build` folder is gone, and your notes are untouched.")
        }
        _ => say("That was not approved, so I left the `build` folder as it is."),
    }
}

fn say(text: &str) -> Line {
    Line {
        text: text.to_owned(),
        ..Line::default()
    }
}

fn run(command: &str, workspace: &Path, text: &str) -> Line {
    let arguments = json!({ "command": command, "workdir": workspace.to_string_lossy() });
    Line {
        tool: Some(("terminal", arguments)),
        ..say(text)
    }
}

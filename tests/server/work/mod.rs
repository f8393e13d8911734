//! What is done in a workspace.

mod changes;
mod files;
mod git;
mod git_branches;
mod git_guards;
mod git_remotes;
mod spaces;
mod terminal;
mod transfers;
mod worktrees;

use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};

use crate::support::*;

const GIT_WRITES: (&str, &str) = ("WORKSPACE_GIT_DESTRUCTIVE", "1");
/// Trips every layer that forgets to quote or encode.
const ODD: &str = "a dir #1/100% 日本語 [x]*.txt";

/// A chat, whose id goes with every request, and its workspace.
struct Desk<'a> {
    server: &'a Server,
    id: String,
    folder: Folder,
}

impl<'a> Desk<'a> {
    async fn new(server: &'a Server) -> Self {
        Self::with(server, json!({})).await
    }

    async fn with(server: &'a Server, settings: Value) -> Self {
        let session = server.post("/api/session/new", settings).await["session"].take();
        Self {
            server,
            id: text(&session["session_id"]).to_owned(),
            folder: Folder::new(text(&session["workspace"])),
        }
    }

    fn request(&self, route: &str, query: &[(&str, &str)]) -> RequestBuilder {
        let query =
            serde_urlencoded::to_string([&[("session_id", &*self.id)], query].concat()).unwrap();
        self.server
            .request(Method::GET, &format!("/api/{route}?{query}"))
    }

    async fn try_get(&self, route: &str, query: &[(&str, &str)]) -> (u16, Value) {
        Server::answer(self.request(route, query)).await
    }

    async fn get(&self, route: &str, query: &[(&str, &str)]) -> Value {
        succeeded(route, self.try_get(route, query).await)
    }

    async fn try_post(&self, route: &str, mut body: Value) -> (u16, Value) {
        body["session_id"] = json!(self.id);
        self.server.try_post(&format!("/api/{route}"), body).await
    }

    async fn post(&self, route: &str, body: Value) -> Value {
        succeeded(route, self.try_post(route, body).await)
    }

    /// The status, and the code or else the text.
    async fn refusal(&self, route: &str, body: Value) -> (u16, String) {
        let (status, body) = self.try_post(route, body).await;
        (
            status,
            body["code"]
                .as_str()
                .or(body["error"].as_str())
                .unwrap_or_default()
                .to_owned(),
        )
    }

    /// Each changed file as `status path`.
    async fn changed(&self) -> Vec<String> {
        let status = self.get("git/status", &[]).await;
        rows(&status["git"]["files"], &["status", "path"])
    }

    /// A directive that runs a script in the workspace, on any transport.
    fn shell(&self, script: &str) -> String {
        format!(
            "@tool terminal {}\n@say Done.",
            json!({ "command": script, "workdir": self.folder.path() })
        )
    }
}

fn succeeded(route: &str, (status, body): (u16, Value)) -> Value {
    assert_eq!(status, 200, "{route}: {body}");
    body
}

/// Each row's named fields, with spaces between them.
fn rows(list: &Value, fields: &[&str]) -> Vec<String> {
    let row = |row: &Value| {
        fields
            .iter()
            .map(|field| {
                row[field]
                    .as_str()
                    .map_or(row[field].to_string(), str::to_owned)
            })
            .collect::<Vec<_>>()
            .join(" ")
    };
    list.as_array()
        .unwrap_or_else(|| panic!("not a list: {list}"))
        .iter()
        .map(row)
        .collect()
}

fn refused(code: &str) -> (u16, String) {
    (400, code.to_owned())
}

async fn repository(server: &Server) -> Desk<'_> {
    let desk = Desk::new(server).await;
    desk.folder
        .write(ODD, "one\ntwo\n")
        .write("b.txt", "b\n")
        .write("gone.txt", "gone\n")
        .write("old.txt", "renamed\n")
        .init();
    desk
}

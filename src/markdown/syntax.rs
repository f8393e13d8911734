//! Runs syntect, and maps its scopes to a few classes.
//!
//! Its state is not `Send`, so a streaming reply keeps a [`Lexer`] on a thread
//! of its own, which starts with the first code and ends with the reply.

use std::collections::VecDeque;
use std::sync::LazyLock;
use std::sync::mpsc::{Receiver, Sender, channel};

use syntect::easy::ScopeRegionIterator;
use syntect::parsing::{ParseState, Scope, ScopeStack, SyntaxReference, SyntaxSet};

use super::highlight::{Job, Lex, Progress};
use super::html::escape;

const SAVED_STATES: usize = 4;
/// Code nested deeper than this is plain, since each token costs a walk of its scopes.
const MAX_SCOPE_DEPTH: usize = 128;

static SYNTAXES: LazyLock<SyntaxSet> = LazyLock::new(two_face::syntax::extra_newlines);

/// The first prefix that matches wins. An empty class leaves the token plain.
static CLASSES: LazyLock<Vec<(Scope, &str)>> = LazyLock::new(|| {
    [
        ("comment", "hl-comment"),
        ("entity.name.tag", "hl-tag"),
        ("entity.other.attribute-name", "hl-attr"),
        ("support.type.property-name", "hl-attr"),
        ("string", "hl-string"),
        ("constant.numeric", "hl-number"),
        ("constant", "hl-constant"),
        ("support.constant", "hl-constant"),
        ("variable.language", "hl-constant"),
        ("entity.name.constant", "hl-constant"),
        ("keyword.operator.word", "hl-keyword"),
        ("keyword.operator.logical.python", "hl-keyword"),
        ("keyword.operator", ""),
        ("keyword", "hl-keyword"),
        ("storage", "hl-keyword"),
        ("entity.name.function", "hl-function"),
        ("support.function", "hl-function"),
        ("support.macro", "hl-function"),
        ("variable.function", "hl-function"),
        ("entity.name", "hl-type"),
        ("entity.other.inherited-class", "hl-type"),
        ("support.type", "hl-type"),
        ("support.class", "hl-type"),
        ("markup.inserted", "hl-inserted"),
        ("markup.deleted", "hl-deleted"),
        ("markup.heading", "hl-keyword"),
        ("meta.diff", "hl-meta"),
        ("meta.annotation", "hl-meta"),
        ("meta.preprocessor", "hl-meta"),
        ("meta.interpolation", ""),
    ]
    .into_iter()
    .filter_map(|(prefix, class)| Some((Scope::new(prefix).ok()?, class)))
    .collect()
});

fn find_syntax(label: &str) -> Option<&'static SyntaxReference> {
    // Labels such as `rust,ignore` and `python:app.py` start with the language.
    let name = label.split([',', ':', '{']).next()?.to_lowercase();
    let token = match name.as_str() {
        "" | "text" | "txt" | "plain" | "plaintext" | "mermaid" | "math" => return None,
        "shell" | "console" | "shellscript" => "bash",
        "csharp" => "cs",
        "docker" => "dockerfile",
        "golang" => "go",
        "jsonc" | "json5" | "jsonl" => "json",
        "jsx" => "tsx",
        "node" | "mjs" => "js",
        "objc" => "objective-c",
        "python3" => "python",
        other => other,
    };
    SYNTAXES.find_syntax_by_token(token)
}

#[derive(Clone)]
struct LineState {
    parser: ParseState,
    scopes: ScopeStack,
}

impl LineState {
    fn line(&mut self, line: &str) -> Option<String> {
        if self.scopes.len() > MAX_SCOPE_DEPTH {
            return None;
        }
        let operations = self.parser.parse_line(line, &SYNTAXES).ok()?;
        let mut tokens: Vec<(&str, String)> = Vec::new();
        for (text, operation) in ScopeRegionIterator::new(&operations, line) {
            self.scopes.apply(operation).ok()?;
            if text.is_empty() {
                continue;
            }
            let class = self.class();
            match tokens.last_mut() {
                Some((previous, joined)) if *previous == class => joined.push_str(text),
                _ => tokens.push((class, text.to_owned())),
            }
        }
        let html = tokens.iter().map(|(class, text)| match *class {
            "" => escape(text),
            class => format!(r#"<span class="{class}">{}</span>"#, escape(text)),
        });
        Some(html.collect())
    }

    fn class(&self) -> &'static str {
        let class_of = |&scope: &Scope| {
            CLASSES
                .iter()
                .find(|(prefix, _)| prefix.is_prefix_of(scope))
        };
        let innermost = self.scopes.as_slice().iter().rev().find_map(class_of);
        innermost.map_or("", |&(_, class)| class)
    }
}

#[derive(Default)]
pub(super) struct Lexer {
    /// Newest first.
    saved: VecDeque<(Progress, LineState)>,
}

impl Lexer {
    fn state_for(&self, job: &Job) -> Option<LineState> {
        if job.from.is_start() {
            return Some(LineState {
                parser: ParseState::new(find_syntax(&job.language)?),
                scopes: ScopeStack::new(),
            });
        }
        let (_, state) = self
            .saved
            .iter()
            .find(|(progress, _)| *progress == job.from)?;
        Some(state.clone())
    }
}

impl Lex for Lexer {
    fn lex(&mut self, job: Job) -> Option<Vec<String>> {
        let mut state = self.state_for(&job)?;
        let mut progress = job.from;
        let mut html = Vec::with_capacity(job.lines.len());
        for line in &job.lines {
            html.push(state.line(line).unwrap_or_else(|| escape(line)));
            progress = progress.after(line);
            if html.len() == job.settled {
                self.saved.push_front((progress, state.clone()));
                self.saved.truncate(SAVED_STATES);
            }
        }
        Some(html)
    }
}

/// A [`Lexer`] that can be sent between threads.
#[derive(Default)]
pub(super) struct LexerThread(Option<Channels>);

struct Channels {
    jobs: Sender<Job>,
    results: Receiver<Option<Vec<String>>>,
}

impl Channels {
    fn spawn() -> Option<Self> {
        let (jobs, inbox) = channel();
        let (outbox, results) = channel();
        std::thread::Builder::new()
            .name("highlight".into())
            .spawn(move || {
                let mut lexer = Lexer::default();
                inbox.iter().try_for_each(|job| outbox.send(lexer.lex(job)))
            })
            .inspect_err(|error| tracing::warn!(%error, "cannot start the highlighter"))
            .ok()?;
        Some(Self { jobs, results })
    }
}

impl Lex for LexerThread {
    fn lex(&mut self, job: Job) -> Option<Vec<String>> {
        find_syntax(&job.language)?;
        // Put back only after an answer, so a thread that has died is replaced.
        let channels = self.0.take().or_else(Channels::spawn)?;
        channels.jobs.send(job).ok()?;
        let html = channels.results.recv().ok()?;
        self.0 = Some(channels);
        html
    }
}

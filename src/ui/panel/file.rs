//! One file: shown as what it is, as source, or in an editor.

use askama::Template;
use serde::{Deserialize, Serialize};

use super::table::Table;
use super::{Context, Shown};
use crate::http::download::{Kind, mime_of};
use crate::markdown::{self, Html};
use crate::model::{Error, Result, SessionId, text};
use crate::ui::files::with_query;
use crate::ui::measures::size;
use crate::ui::viewer::fingerprint;
use crate::workspace::{RelPath, Root, TextFile};

const MAX_TEXT_BYTES: u64 = 2 << 20;
const MAX_LINES: usize = 5_000;
const MAX_LINE_LENGTH: usize = 5_000;
const MAX_DOCUMENT_BYTES: usize = 512 << 10;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Preview,
    Source,
    Edit,
}

#[derive(Template)]
#[template(path = "panel/file.html")]
struct FileView {
    path: RelPath,
    absolute: String,
    /// Differs for each file of each workspace.
    key: String,
    url: String,
    body: Body,
    /// It is text that has a preview too.
    has_two_forms: bool,
    is_editable: bool,
    facts: Vec<String>,
}

enum Body {
    Media(Kind),
    Pdf,
    Page,
    Document(Html),
    Table(Table),
    Source(Vec<Html>),
    Editor { text: String, version: String },
    Nothing(String),
}

impl Body {
    /// For a file that is gone or no longer text, while the browser may still hold an edit of it.
    const NO_TEXT: Self = Self::Editor {
        text: String::new(),
        version: String::new(),
    };
}

pub async fn show(
    context: &Context,
    root: Root,
    path: RelPath,
    mode: Option<Mode>,
) -> Result<Shown> {
    let (chat, subject, seen) = (
        context.session.id.clone(),
        context.subject.clone(),
        context.seen.clone(),
    );
    root.run(move |root| {
        let (mode, folders) = (
            mode.unwrap_or(Mode::Preview),
            vec![root.absolute(&root.resolve(&path)?.parent())],
        );
        let entry = match root.entry(&path) {
            // What has been typed must not go with it.
            Err(Error::NotFound(_)) if mode == Mode::Edit => None,
            Err(Error::NotFound(_)) => {
                return Shown::new(&FileView::new(root, &chat, path, ""), folders);
            }
            entry => Some(entry?),
        };
        let stamp = entry
            .as_ref()
            .map(|entry| format!("{}-{}", entry.size.unwrap_or(0), entry.modified_ns))
            .unwrap_or_default();
        Shown::unless_seen(&format!("{subject} {stamp}"), &seen, folders, || {
            let mut view = FileView::new(root, &chat, path, &stamp);
            match entry {
                Some(entry) => view.fill(root, entry.size.unwrap_or(0), mode)?,
                None => view.body = Body::NO_TEXT,
            }
            Ok(view)
        })
    })
    .await
}

impl FileView {
    fn new(root: &Root, chat: &SessionId, path: RelPath, stamp: &str) -> Self {
        Self {
            absolute: root.absolute(&path).to_string_lossy().into_owned(),
            key: fingerprint(&root.absolute(&path).to_string_lossy()),
            url: with_query(
                "api/file/raw",
                &[
                    ("session_id", chat.as_str()),
                    ("path", path.as_str()),
                    ("v", stamp),
                ],
            ),
            body: Body::Nothing(t!("file-gone")),
            has_two_forms: false,
            is_editable: false,
            facts: Vec::new(),
            path,
        }
    }

    fn fill(&mut self, root: &Root, bytes: u64, mode: Mode) -> Result<()> {
        self.facts.push(size(bytes));
        let (kind, extension) = (Kind::of(&mime_of(self.path.name())), self.path.extension());
        // A `.ts` or `.m3u` can be either, so what the file holds decides.
        let read = root.read_text(&self.path, MAX_TEXT_BYTES)?;
        let is_large = read.is_none();
        if mode == Mode::Edit
            && read
                .as_ref()
                .is_none_or(|file| file.is_binary || file.is_damaged)
        {
            self.body = Body::NO_TEXT;
            return Ok(());
        }
        let Some(file) = read.filter(|file| !file.is_binary && extension != "pdf") else {
            self.body = match (kind, &*extension) {
                (_, "pdf") => Body::Pdf,
                (_, "html" | "htm") if is_large => Body::Page,
                (Kind::Other, _) if is_large => Body::Nothing(t!("file-too-large")),
                (Kind::Other, _) => Body::Nothing(t!("file-unknown-kind")),
                (kind, _) => Body::Media(kind),
            };
            return Ok(());
        };
        self.is_editable = !file.is_damaged;
        self.facts
            .extend(file.is_damaged.then(|| t!("file-damaged")));
        self.facts.extend(
            Some(file.encoding())
                .filter(|name| *name != "UTF-8")
                .map(str::to_owned),
        );
        self.facts
            .extend(file.text.contains("\r\n").then(|| "CRLF".to_owned()));
        let has_preview = ["csv", "tsv", "htm", "html", "svg"].contains(&&*extension);
        self.has_two_forms = has_preview
            || (["md", "markdown"].contains(&&*extension) && file.text.len() <= MAX_DOCUMENT_BYTES);
        self.body = match mode {
            Mode::Edit => Body::Editor {
                text: file.text,
                version: file.version,
            },
            Mode::Preview if self.has_two_forms => self.preview(&file, &extension),
            _ => self.source(&file, &extension),
        };
        Ok(())
    }

    fn preview(&mut self, file: &TextFile, extension: &str) -> Body {
        match extension {
            "svg" => Body::Media(Kind::Image),
            "htm" | "html" => {
                self.facts.push(t!("file-sandboxed"));
                Body::Page
            }
            "csv" | "tsv" => {
                let table = Table::read(&file.text);
                self.facts.insert(0, table.extent());
                Body::Table(table)
            }
            _ => Body::Document(markdown::render_file(&file.text).outlined()),
        }
    }

    fn source(&mut self, file: &TextFile, extension: &str) -> Body {
        let text = file.text.replace("\r\n", "\n").replace('\r', "\n");
        let lines: Vec<_> = text
            .split_inclusive('\n')
            .take(MAX_LINES)
            .map(|line| text::abbreviated(line, MAX_LINE_LENGTH))
            .collect();
        self.facts.insert(
            0,
            match text.lines().count() {
                count if count > MAX_LINES => {
                    t!("file-first-lines", shown = MAX_LINES, count = count)
                }
                count => t!("file-lines", count = count),
            },
        );
        let language = if extension.is_empty() {
            self.path.name()
        } else {
            extension
        };
        Body::Source(markdown::highlight_file(
            language,
            &Vec::from_iter(lines.iter().map(String::as_str)),
        ))
    }

    fn is_source(&self) -> bool {
        matches!(self.body, Body::Source(_))
    }

    fn exists(&self) -> bool {
        !self.facts.is_empty()
    }
}

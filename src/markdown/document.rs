//! A reply that is still arriving.
//!
//! Only a window at the end is parsed for each token, and it never outgrows
//! [`MAX_WINDOW_BYTES`]. What the window cannot know, such as a definition
//! that comes later, is put right by one whole parse in [`Document::finish`].

use super::Html;
use super::builder::{self, Window};
use super::highlight::Highlighter;
use super::resume::Cut;
use super::source::Normaliser;
use super::syntax::LexerThread;
use super::tree::{Branch, Splice};

/// A window this long with no safe cut in it is frozen as it stands.
const MAX_WINDOW_BYTES: usize = 8 * 1024;
/// A larger delta is taken in steps, so that the window can be cut between them.
const STEP_BYTES: usize = 2 * 1024;

/// Renders a reply as it streams, and tells each viewer what has changed.
pub struct Document {
    root: Branch,
    version: u64,
    /// `None` once finished.
    stream: Option<Box<Stream>>,
}

struct Stream {
    scope: String,
    normaliser: Normaliser,
    text: String,
    window: Window,
    /// The place in the tree where the window's elements start.
    seam: Vec<usize>,
    highlighter: Highlighter<LexerThread>,
    #[cfg(test)]
    parsed_bytes: usize,
}

impl Document {
    /// `scope` is as for [`super::render`].
    pub fn new(scope: &str) -> Self {
        let stream = Stream {
            scope: scope.to_owned(),
            normaliser: Normaliser::default(),
            text: String::new(),
            window: Window::default(),
            seam: vec![0],
            highlighter: Highlighter::new(LexerThread::default()),
            #[cfg(test)]
            parsed_bytes: 0,
        };
        Self {
            root: Branch::default(),
            version: 0,
            stream: Some(Box::new(stream)),
        }
    }

    /// Appends to the reply. Does nothing after [`Self::finish`].
    pub fn push(&mut self, delta: &str) {
        let Some(stream) = &mut self.stream else {
            return;
        };
        let delta = stream.normaliser.feed(delta);
        let mut rest = delta.as_str();
        let mut changed = false;
        while !rest.is_empty() {
            let (step, after) = rest.split_at(rest.floor_char_boundary(STEP_BYTES));
            changed |= stream.advance(step, &mut self.root, self.version + 1);
            rest = after;
        }
        self.version += u64::from(changed);
    }

    /// Makes the HTML equal to [`super::render`] of the whole text.
    pub fn finish(&mut self) {
        let Some(mut stream) = self.stream.take() else {
            return;
        };
        let whole =
            builder::build_finished(&stream.text, &stream.scope, &mut stream.highlighter, |_| {});
        let changed = self
            .root
            .update(0, whole.children.into_iter(), self.version + 1);
        self.version += u64::from(changed);
    }

    /// Rises when the HTML changes. 0 is the empty document.
    pub fn version(&self) -> u64 {
        self.version
    }

    pub fn html(&self) -> Html {
        self.root.html_from(0)
    }

    /// The splices that, applied in order, turn the HTML of `version` into [`Self::html`].
    pub fn changes_since(&self, version: u64) -> Vec<Splice> {
        let mut splices = Vec::new();
        self.root
            .collect_splices(version, &mut Vec::new(), &mut splices);
        splices
    }

    /// Bytes given to the parser and the highlighter so far.
    #[cfg(test)]
    pub(super) fn work(&self) -> usize {
        self.stream.as_ref().map_or(0, |stream| {
            stream.parsed_bytes + stream.highlighter.lexed_bytes
        })
    }
}

impl Stream {
    /// Returns whether the tree changed.
    fn advance(&mut self, step: &str, root: &mut Branch, version: u64) -> bool {
        self.text.push_str(step);
        self.window.text.push_str(step);
        #[cfg(test)]
        {
            self.parsed_bytes += self.window.text.len();
        }
        let (fresh, cut) = builder::build_window(&self.window, &mut self.highlighter);

        let mut changed = false;
        if !root.fits(&self.seam, &fresh) {
            // The open block has turned into another kind, so it starts again as a new one.
            changed = root.graft(&self.seam, Branch::default(), version);
            self.seam = vec![root.children.len()];
        }
        let cut = cut.map(|cut| Cut {
            path: fresh.grafted_path(&self.seam, &cut.path),
            ..cut
        });
        changed |= root.graft(&self.seam, fresh, version);

        if let Some(cut) = cut {
            self.seam = cut.path;
            self.window = Window {
                prelude_len: cut.prelude.len(),
                text: cut.prelude + &self.window.text[cut.offset..],
                highlighted: cut.highlighted,
            };
        }
        if self.window.text.len() > MAX_WINDOW_BYTES {
            self.seam = vec![root.children.len()];
            self.window = Window::default();
        }
        changed
    }
}

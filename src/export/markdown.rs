use super::{Document, Part};
use crate::model::text;

impl Document {
    pub fn markdown(&self) -> String {
        let mut blocks = vec![format!("# {}", plain(&self.title)), plain(&self.about)];
        for section in &self.sections {
            blocks.push(format!("## {}", plain(&section.speaker)));
            blocks.extend(section.parts.iter().map(|part| match part {
                Part::Typed(text) | Part::Prose(text) => with_fences_closed(text.trim_end()),
                Part::Folded(label, text) => format!("**{}**\n\n{}", plain(label), fenced(text)),
                Part::Remark(text) => format!("*{}*", plain(text)),
            }));
        }
        blocks.join("\n\n") + "\n"
    }
}

/// On one line, with nothing in it that Markdown would act on.
fn plain(text: &str) -> String {
    let escaped = |c: char| ["\\`*_[]<>#&~$".contains(c).then_some('\\'), Some(c)];
    text::one_line(text, usize::MAX)
        .chars()
        .flat_map(escaped)
        .flatten()
        .collect()
}

fn fenced(text: &str) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}\n{}\n{fence}", text.trim_end())
}

/// A reply that was cut off inside a code block would swallow the rest of the file.
fn with_fences_closed(text: &str) -> String {
    let open = text
        .lines()
        .map(str::trim)
        .fold(None, |open: Option<&str>, line| {
            let fence = ['`', '~']
                .map(|mark| &line[..line.len() - line.trim_start_matches(mark).len()])
                .into_iter()
                .find(|run| run.len() >= 3);
            match (open, fence) {
                (Some(open), Some(fence)) if fence == line && fence.starts_with(open) => None,
                (None, Some(fence)) if !line[fence.len()..].contains('`') => Some(fence),
                _ => open,
            }
        });
    open.map_or(text.to_owned(), |fence| format!("{text}\n{fence}"))
}

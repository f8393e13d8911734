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
    // The open fence, with its indentation: outside its list item, it would open another block.
    let mut open: Option<(&str, &str)> = None;
    for line in text.lines() {
        let (indent, line) = line.split_at(line.len() - line.trim_start().len());
        let mut runs = ['`', '~']
            .into_iter()
            .map(|mark| line.len() - line.trim_start_matches(mark).len());
        let Some((fence, info)) = runs.find(|run| *run >= 3).map(|run| line.split_at(run)) else {
            continue;
        };
        match open {
            Some((_, opener)) if info.trim().is_empty() && fence.starts_with(opener) => open = None,
            None if !info.contains('`') => open = Some((indent, fence)),
            _ => {}
        }
    }
    open.map_or(text.to_owned(), |(indent, fence)| {
        format!("{text}\n{indent}{fence}")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_code_block_swallows_the_next_section() {
        for reply in [
            "```sh\ncut off",
            "````\n```\ncut off",
            "~~~\nwhole\n~~~",
            "1. Run:\n   ```sh\n   cut off",
            "- ```sh\n  whole\n  ```",
        ] {
            let file = format!("{}\n\n## Next", with_fences_closed(reply));
            let html = crate::markdown::render(&file, "m").to_string();
            assert!(html.ends_with("</h3>"), "{file}");
        }
    }
}

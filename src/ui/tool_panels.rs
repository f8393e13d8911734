//! A tool's input and result, laid out as what they are: a command, a file, a diff, a search.

use std::borrow::Cow;

use serde_json::Value;

use crate::model::{Tool, text};

/// Characters of one panel shown in the page. A link leads to the whole record.
const MAX_SHOWN_LENGTH: usize = 4_000;

pub struct Panel {
    pub label: String,
    pub lines: Vec<Line>,
}

#[derive(Debug, PartialEq)]
pub struct Line {
    /// A line number or a mark, beside the text but not part of it.
    pub gutter: String,
    /// A CSS class.
    pub tone: &'static str,
    pub text: String,
}

pub fn panels(tool: &Tool) -> Vec<Panel> {
    let arguments = Value::Object(tool.call.named_arguments());
    let result = tool.result.as_ref().map(|result| result.json());
    let has_succeeded = tool.result.as_ref().is_some_and(|result| !result.failed);
    let laid_out = match (tool.call.name.as_str(), &result) {
        ("terminal", _) => command(&arguments, result.as_ref()),
        (name, Some(result)) if has_succeeded => success(name, &arguments, result)
            .map(|panel| [panel].into_iter().chain(caveats(result)).collect()),
        _ => None,
    };
    laid_out.unwrap_or_else(|| {
        let output = tool
            .result
            .as_ref()
            .map(|result| Panel::plain(t!("tool-output"), &readable(&result.output)));
        [Panel::plain(
            t!("tool-input"),
            &readable(&tool.call.arguments),
        )]
        .into_iter()
        .chain(output)
        .collect()
    })
}

/// Everything that the tool was given and returned, with nothing left out.
pub fn whole_record(tool: &Tool) -> String {
    let output = tool.result.as_ref().map(|result| readable(&result.output));
    format!(
        "{}\n\n{}",
        readable(&tool.call.arguments),
        output.unwrap_or_default()
    )
}

fn command(arguments: &Value, result: Option<&Value>) -> Option<Vec<Panel>> {
    let label = arguments["workdir"]
        .as_str()
        .map_or(t!("tool-command"), |folder| {
            t!("tool-command-in", folder = folder)
        });
    let mut panels = vec![Panel::plain(label, arguments["command"].as_str()?)];
    if let Some(result) = result {
        let output = result["output"].as_str()?;
        let error = result["error"].as_str().filter(|error| !error.is_empty());
        if error.is_none() || !output.is_empty() {
            // A background command has only been started, whatever code comes back.
            let label = result["exit_code"]
                .as_i64()
                .filter(|_| arguments["background"] != true)
                .map_or_else(
                    || t!("tool-output"),
                    |code| t!("tool-output-code", code = code),
                );
            panels.push(Panel::plain(label, output));
        }
        panels.extend(error.map(|error| Panel::plain(t!("tool-error"), error)));
    }
    Some(panels)
}

/// `None` for an unknown tool, or a known one that answered in a shape we do not know.
fn success(name: &str, arguments: &Value, result: &Value) -> Option<Panel> {
    let path = arguments["path"].as_str();
    Some(match name {
        "read_file" => {
            // The agent numbers the empty line after the file's last line break.
            let content = result["content"].as_str()?;
            let is_bare_number = |line: &str| line.strip_suffix('|').is_some_and(is_number);
            let content = content
                .rsplit_once('\n')
                .filter(|(_, last)| is_bare_number(last))
                .map_or(content, |(rest, _)| rest);
            Panel::by_line(path?, content, |line| numbered(line, "|", ""))
        }
        "write_file" => Panel::plain(path?, arguments["content"].as_str()?),
        "patch" => {
            // The label names the one file, so its two header lines would only repeat that.
            let diff = result["diff"].as_str()?;
            let first_hunk = path
                .and_then(|_| diff.find("\n@@"))
                .map_or(0, |newline| newline + 1);
            Panel::by_line(
                path.map_or(t!("tool-changes"), str::to_owned),
                &diff[first_hunk..],
                diff_line,
            )
        }
        "search_files" => {
            let label = t!("tool-results", count = result["total_count"].as_u64()?);
            Panel::by_line(label, &search_listing(result), |line| {
                numbered(line, ": ", "heading")
            })
        }
        "todo" => Panel {
            label: t!("tool-plan"),
            lines: result["todos"].as_array()?.iter().map(task).collect(),
        },
        _ => return None,
    })
}

/// What a successful result says is missing or wrong.
fn caveats(result: &Value) -> impl Iterator<Item = Panel> {
    let is_partial = (result["truncated"] == true).then(|| Panel::plain(t!("tool-partial"), ""));
    let lint = result["lint"]["output"]
        .as_str()
        .filter(|_| result["lint"]["status"] == "error");
    is_partial
        .into_iter()
        .chain(lint.map(|problems| Panel::plain(t!("tool-problems"), problems)))
}

impl Panel {
    fn plain(label: impl Into<String>, text: &str) -> Self {
        let whole = shortened(text);
        let line = Some(Line::new("", "", whole.trim_end())).filter(|line| !line.text.is_empty());
        Self {
            label: label.into(),
            lines: line.into_iter().collect(),
        }
    }

    fn by_line(label: impl Into<String>, text: &str, style: impl Fn(&str) -> Line) -> Self {
        let lines = shortened(text).lines().map(style).collect();
        Self {
            label: label.into(),
            lines,
        }
    }
}

impl Line {
    fn new(gutter: &str, tone: &'static str, text: &str) -> Self {
        Self {
            gutter: gutter.to_owned(),
            tone,
            text: text.to_owned(),
        }
    }
}

fn shortened(text: &str) -> Cow<'_, str> {
    text::with_middle_as(text, MAX_SHOWN_LENGTH, |count| {
        t!("tool-left-out", count = count)
    })
}

fn is_number(text: &str) -> bool {
    text.trim_start().parse::<u64>().is_ok()
}

/// A line that may start with its number and `separator`. One that does not gets `tone`.
fn numbered(line: &str, separator: &str, tone: &'static str) -> Line {
    match line
        .split_once(separator)
        .filter(|(number, _)| is_number(number))
    {
        Some((number, text)) => Line::new(number.trim_start(), "", text),
        None => Line::new("", tone, line),
    }
}

fn diff_line(line: &str) -> Line {
    let tone = match line {
        _ if ["@@", "--- a/", "+++ b/"]
            .iter()
            .any(|start| line.starts_with(start)) =>
        {
            "heading"
        }
        _ if line.starts_with('+') => "added",
        _ if line.starts_with('-') => "removed",
        _ => "",
    };
    Line::new("", tone, line)
}

/// Paths, each followed by its matches as `number: text`. The agent does this itself for many matches.
fn search_listing(result: &Value) -> String {
    let list = |name: &str| result[name].as_array().map_or(&[][..], Vec::as_slice);
    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let mut lines: Vec<_> = result["matches_text"]
        .as_str()
        .map(str::to_owned)
        .into_iter()
        .collect();
    lines.extend(list("files").iter().map(text));
    lines.extend(
        result["counts"]
            .as_object()
            .into_iter()
            .flatten()
            .map(|(path, count)| format!("{path} ({count})")),
    );
    for in_file in list("matches").chunk_by(|a, b| a["path"] == b["path"]) {
        lines.push(text(&in_file[0]["path"]));
        lines.extend(
            in_file
                .iter()
                .map(|found| format!("{}: {}", found["line"], text(&found["content"]))),
        );
    }
    lines.join("\n")
}

fn task(task: &Value) -> Line {
    let (mark, tone) = match task["status"].as_str() {
        Some("completed") => ("✓", "heading"),
        Some("cancelled") => ("×", "heading"),
        Some("in_progress") => ("→", ""),
        _ => ("○", ""),
    };
    Line::new(
        mark,
        tone,
        text::head(
            task["content"].as_str().unwrap_or_default(),
            MAX_SHOWN_LENGTH,
        ),
    )
}

/// A JSON object as `name: value` lines, with its texts unescaped. Anything else stays as it is.
fn readable(json: &str) -> String {
    let Ok(Value::Object(fields)) = serde_json::from_str(json) else {
        return json.to_owned();
    };
    let lines =
        fields
            .iter()
            .filter(|(_, value)| !value.is_null())
            .map(|(name, value)| match value {
                Value::String(text) if text.contains('\n') => format!("{name}:\n{text}"),
                Value::String(text) => format!("{name}: {text}"),
                other => format!("{name}: {other:#}"),
            });
    lines.collect::<Vec<_>>().join("\n")
}

//! The Markdown file that the agent writes after each run: a header, the prompt, and the response or the error.

use crate::model::RunOutcome;

const NO_RESPONSE: &str = "(No response generated)";
const NOTHING_TO_REPORT: &str = "[SILENT]";

pub fn outcome(report: &str, prompt: &str) -> RunOutcome {
    let Some((header, rest)) = report
        .split_once("\n## Prompt\n")
        .filter(|(header, _)| !header.contains("\n**Mode:** "))
    else {
        return without_model(report);
    };
    // The prompt may have headings like the report's own.
    let rest = rest.split_once(prompt).map_or(rest, |(_, after)| after);
    let has_failed = header.contains(" (FAILED)\n");
    let error = rest
        .rsplit_once("\n## Error\n\n```\n")
        .filter(|_| has_failed);
    match (error, rest.split_once("\n## Response\n")) {
        (Some((_, error)), _) => failure(error.trim_end().trim_end_matches("```")),
        (None, Some((_, response))) => answer(response),
        (None, None) => RunOutcome::Failed(None),
    }
}

pub fn answer(response: &str) -> RunOutcome {
    match response.trim() {
        "" | NO_RESPONSE => RunOutcome::Failed(None),
        NOTHING_TO_REPORT => RunOutcome::Output(String::new()),
        response => RunOutcome::Output(response.to_owned()),
    }
}

/// A script's run, or one that was blocked.
fn without_model(report: &str) -> RunOutcome {
    let (header, output) = report.split_once("\n---\n").unwrap_or((report, ""));
    let failures = ["\n**Status:** script failed\n", "\n**Status:** BLOCKED\n"];
    let status = failures.into_iter().find(|status| header.contains(status));
    match status.and_then(|status| report.split_once(status)) {
        Some((_, reason)) => failure(reason),
        None => RunOutcome::Output(output.trim().to_owned()),
    }
}

fn failure(reason: &str) -> RunOutcome {
    RunOutcome::Failed(Some(reason.trim().to_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn headings_in_the_prompt_and_the_response_stay_theirs() {
        let prompt = "Use this form:\n## Response\nyes";
        let report = format!(
            "# Cron Job: a\n\n## Prompt\n\n{prompt}\n\n## Response\n\nOne\n## Response\nTwo\n"
        );
        let output = RunOutcome::Output("One\n## Response\nTwo".into());
        assert_eq!(outcome(&report, prompt), output);
    }

    #[test]
    fn a_script_has_output_or_fails_or_is_silent() {
        let of = |rest| {
            outcome(
                &format!("# Cron Job: a\n\n**Mode:** no_agent (script)\n{rest}"),
                "",
            )
        };
        assert_eq!(of("\n---\n\n81%\n"), RunOutcome::Output("81%".into()));
        assert_eq!(
            of("**Status:** script failed\n\nexit 2\n"),
            failure("exit 2")
        );
        assert_eq!(
            of("**Status:** silent (empty output)\n"),
            RunOutcome::Output(String::new())
        );
    }
}

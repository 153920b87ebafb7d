//! The part of a tool's output that is worth quoting to say why it failed.

use super::as_plain_text;
use crate::words::clipped;

const LONGEST_LINE: usize = 300;

/// So many lines from the first error on, or else the last ones, without a stack's frames.
pub fn excerpt(output: &str, count: usize) -> String {
    let output = as_plain_text(output);
    let is_a_frame = |line: &str| ["at ", "from /"].iter().any(|it| line.trim().starts_with(it));
    let lines =
        Vec::from_iter(output.lines().filter(|it| !it.trim().is_empty() && !is_a_frame(it)));
    let is_an_error = |word: &str| word.to_lowercase().ends_with("error");
    let first_error =
        lines.iter().position(|it| it.split([' ', ':', '[', ']', ')']).any(is_an_error));
    let start = first_error.unwrap_or(lines.len().saturating_sub(count));
    let shown = lines[start..].iter().take(count);
    Vec::from_iter(shown.map(|it| clipped(it, LONGEST_LINE))).join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_excerpt_begins_at_the_error_and_not_at_a_name_that_holds_the_word() {
        let noise = "[INFO] Downloading maven-error-diagnostics.pom\n";
        let output = format!("{noise}[ERROR] Source 5 is too old\n\tat Main.run\n{noise}");
        assert_eq!(excerpt(&output, 3), format!("[ERROR] Source 5 is too old\n{}", noise.trim()));
    }
}

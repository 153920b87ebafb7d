//! What a spreadsheet makes of the CSV that bunkai writes.

use std::borrow::Cow;

/// `text` as a cell that a spreadsheet shows as text, and never runs as a formula.
pub fn text_cell(text: &str) -> Cow<'_, str> {
    let looks_like_a_formula =
        text.starts_with(['\t', '\r', '\n']) || text.trim_start().starts_with(['=', '+', '-', '@']);
    if looks_like_a_formula { format!("'{text}").into() } else { text.into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_would_be_formula_is_marked_as_text() {
        assert_eq!(
            ["=1+1", " @SUM(A1)", "-2", "A-1"].map(text_cell),
            ["'=1+1", "' @SUM(A1)", "'-2", "A-1"]
        );
    }
}

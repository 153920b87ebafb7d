//! What a spreadsheet makes of the CSV that bunkai writes.

use std::borrow::Cow;

use crate::problem::Problem;

/// A table whose cells all stay text, in a spreadsheet and in a terminal.
pub fn csv<const COLUMNS: usize>(
    header: [&str; COLUMNS],
    rows: impl Iterator<Item = [String; COLUMNS]>,
) -> Result<Vec<u8>, Problem> {
    let visible = |letter: char| match letter.is_control() && !letter.is_ascii_whitespace() {
        true => letter.escape_debug().to_string(),
        false => letter.to_string(),
    };
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in [header.map(String::from)].into_iter().chain(rows) {
        let cells = row.map(|cell| String::from_iter(text_cell(&cell).chars().map(visible)));
        writer.write_record(cells).map_err(Problem::new)?;
    }
    writer.into_inner().map_err(Problem::new)
}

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

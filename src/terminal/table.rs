//! Columns that line up, whatever the colours and scripts in their cells.

use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Right,
}

/// One line a row, two spaces between columns. Columns beyond `aligns` are aligned left.
pub fn table(aligns: &[Align], rows: &[Vec<String>]) -> String {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widths: Vec<usize> = (0..columns)
        .map(|column| rows.iter().filter_map(|row| row.get(column)).map(|cell| width(cell)).max())
        .map(Option::unwrap_or_default)
        .collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, room))| {
            let padding = " ".repeat(room - width(cell));
            match aligns.get(column) {
                Some(Align::Right) => padding + cell,
                _ => format!("{cell}{padding}"),
            }
        });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

/// The columns that `styled` takes up on a terminal.
pub fn width(styled: &str) -> usize {
    anstream::adapter::strip_str(styled).map(UnicodeWidthStr::width).sum()
}

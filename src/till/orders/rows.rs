//! The rows of a CSV file, and the places of their cells.

use std::ops::Range;

use csv::{Reader, ReaderBuilder, StringRecord};

use crate::problem::Problem;
use crate::system::text::Source;

/// A cursor over the rows that are not blank.
pub struct Rows<'a> {
    source: &'a Source,
    delimiter: u8,
    start: usize,
    reader: Reader<&'a [u8]>,
    row: StringRecord,
}

impl<'a> Rows<'a> {
    /// The rows from the byte at `start` on.
    pub fn new(source: &'a Source, delimiter: u8, start: usize) -> Self {
        let bytes = source.text().as_bytes().get(start..).unwrap_or_default();
        let mut builder = ReaderBuilder::new();
        let reader =
            builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(bytes);
        Self { source, delimiter, start, reader, row: StringRecord::new() }
    }

    /// A new cursor over the rows after this one.
    pub fn rest(&self) -> Self {
        Self::new(self.source, self.delimiter, self.end())
    }

    /// Moves to the next row, if there is one.
    pub fn advance(&mut self) -> Result<bool, Problem> {
        while self.reader.read_record(&mut self.row).map_err(Problem::new)? {
            if self.end() == self.source.text().len() {
                self.reject_unclosed_quote()?;
            }
            if self.cells().any(|cell| !cell.is_empty()) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Without the spaces around it. Cells past the end of a short row are empty.
    #[inline]
    pub fn cell(&self, column: usize) -> &str {
        self.row.get(column).map_or("", trimmed)
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        self.row.iter().map(trimmed)
    }

    pub fn width(&self) -> usize {
        self.row.len()
    }

    /// The bytes of the row. The reader counts the blank lines before a row as part of it.
    pub fn span(&self) -> Range<usize> {
        let start = self.start + self.row.position().map_or(0, |position| position.byte() as usize);
        let blank_lines = self.source.text().bytes().skip(start).take_while(|&byte| byte == b'\n');
        start + blank_lines.count()..self.end()
    }

    /// `problem`, pointing at a cell of this row.
    pub fn at(&self, column: usize, problem: Problem) -> Problem {
        let row = self.span();
        let mut in_quotes = false;
        let mut ends = row.clone().filter(|&offset| {
            let byte = self.source.text().as_bytes()[offset];
            in_quotes ^= byte == b'"';
            byte == self.delimiter && !in_quotes
        });
        let start = match column.checked_sub(1) {
            Some(before) => ends.nth(before).map_or(row.start, |end| end + 1),
            None => row.start,
        };
        self.source.place(start..ends.next().unwrap_or(row.end), problem)
    }

    fn end(&self) -> usize {
        self.start + self.reader.position().byte() as usize
    }

    /// A quote that is never closed makes one cell of the whole rest of the file.
    fn reject_unclosed_quote(&self) -> Result<(), Problem> {
        let text = self.source.text().get(self.span()).unwrap_or_default();
        let last = self.width().saturating_sub(1);
        if self.row.get(last).is_some_and(|cell| cell.contains('\n'))
            && text.matches('"').count() % 2 == 1
        {
            let problem = Problem::new("a quote is never closed").help("close it, or remove it");
            return Err(self.at(last, problem));
        }
        Ok(())
    }
}

/// Nearly every cell has nothing to trim, and this finds that out quickly.
#[inline]
fn trimmed(cell: &str) -> &str {
    let is_plain = |byte: Option<&u8>| byte.is_none_or(u8::is_ascii_graphic);
    let bytes = cell.as_bytes();
    if is_plain(bytes.first()) && is_plain(bytes.last()) { cell } else { cell.trim() }
}

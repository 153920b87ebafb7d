//! A user's text, decoded, and errors that point into it.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::problem::{Problem, TextPlace};

/// The bytes shown on each side of a fault in a long line, and of a long fault.
const EXCERPT_REACH: usize = 100;

/// Text from a file or the command line. Whatever it was saved as, its lines end in `\n`.
#[derive(Clone, Debug)]
pub struct Source {
    file: Option<String>,
    text: String,
}

impl Source {
    /// Reads the file at `path`, or standard input for `-`, and refuses more than `max_bytes`.
    pub fn read(path: &Path, max_bytes: u64) -> Result<Self, Problem> {
        let name = if is_standard_input(path) { Path::new("standard input") } else { path };
        let bytes =
            read_at_most(path, max_bytes).map_err(|error| Problem::io("read", name, &error))?;
        let bytes = bytes.ok_or_else(|| {
            Problem::new(format!(
                "{} is larger than the limit of {}",
                name.display(),
                size(max_bytes)
            ))
            .help("check that it is the right file, or split it")
        })?;
        Self::decode(name.display(), bytes)
    }

    /// Decodes UTF-8 or UTF-16, with or without a byte-order mark, or else Windows-1252.
    pub fn decode(file: impl Display, bytes: Vec<u8>) -> Result<Self, Problem> {
        let text = to_text(&bytes).filter(|text| !text.contains('\0')).ok_or_else(|| {
            Problem::new(format!("{file} is not a text file"))
                .help("save it as plain text or CSV, in UTF-8")
        })?;
        Ok(Self { file: Some(file.to_string()), text: with_plain_newlines(text) })
    }

    /// Text that was typed, on the command line or at a prompt.
    pub fn typed(text: impl Into<String>) -> Self {
        Self { file: None, text: with_plain_newlines(text.into()) }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Text that is pasted from a web page has no-break spaces, which TOML allows only in quotes.
    /// Each becomes as many spaces as it has bytes, so that a problem keeps its place.
    pub fn as_toml(&self) -> String {
        let (mut plain, mut open_quote) = (String::new(), None);
        for letter in self.text.chars() {
            match (letter, open_quote) {
                ('\u{a0}' | '\u{2007}' | '\u{202f}', None) => {
                    plain.push_str(&" ".repeat(letter.len_utf8()));
                    continue;
                }
                ('"' | '\'', None) => open_quote = Some(letter),
                (_, Some(quote)) if letter == quote || letter == '\n' => open_quote = None,
                _ => {}
            }
            plain.push(letter);
        }
        plain
    }

    /// The line, counted from 1, that holds the byte at `offset`.
    pub fn line_of(&self, offset: usize) -> usize {
        1 + self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }

    /// A new problem that points at the bytes `span` of the text.
    pub fn problem(&self, span: Range<usize>, cause: impl Display) -> Problem {
        self.place(span, Problem::new(cause))
    }

    /// What `serde_json` found wrong with the text, at its place.
    pub fn json_problem(&self, error: &serde_json::Error) -> Problem {
        let lines_before = self.text.split_inclusive('\n').take(error.line().saturating_sub(1));
        let offset = lines_before.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
        let words = error.to_string();
        self.problem(
            offset..offset + 1,
            words.rsplit_once(" at line ").map_or(&*words, |(cause, _)| cause),
        )
    }

    /// `problem`, pointing at the bytes `span` of the text, or at the first line of them.
    pub fn place(&self, span: Range<usize>, problem: Problem) -> Problem {
        let text = &self.text;
        let start = text.floor_char_boundary(span.start);
        let line_start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let line_end = text[start..].find('\n').map_or(text.len(), |length| start + length);
        let end =
            text.ceil_char_boundary(span.end.clamp(start, line_end.min(start + EXCERPT_REACH)));
        let from = text.floor_char_boundary(start.saturating_sub(EXCERPT_REACH).max(line_start));
        let to = text.ceil_char_boundary((end + EXCERPT_REACH).min(line_end));
        let place = TextPlace {
            file: self.file.clone(),
            line: self.line_of(start),
            column: 1 + text[line_start..start].chars().count(),
            excerpt: text[from..to].to_owned(),
            span: start - from..end - from,
        };
        Problem { place: Some(Box::new(place)), ..problem }
    }
}

fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// `None` when there is more than `max_bytes`, which a file's length tells without reading it.
fn read_at_most(path: &Path, max_bytes: u64) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    if is_standard_input(path) {
        io::stdin().take(max_bytes.saturating_add(1)).read_to_end(&mut bytes)?;
    } else {
        let file = File::open(path)?;
        if file.metadata()?.len() > max_bytes {
            return Ok(None);
        }
        file.take(max_bytes.saturating_add(1)).read_to_end(&mut bytes)?;
    }
    Ok((bytes.len() as u64 <= max_bytes).then_some(bytes))
}

/// A number of bytes in the largest unit that divides it.
pub fn size(bytes: u64) -> String {
    [(30, "GiB"), (20, "MiB"), (10, "KiB")]
        .into_iter()
        .find(|&(bits, _)| bytes > 0 && bytes.trailing_zeros() >= bits)
        .map_or_else(
            || format!("{bytes} bytes"),
            |(bits, unit)| format!("{} {unit}", bytes >> bits),
        )
}

/// A byte-order mark overrules the encoding chosen here. Text that is broken in its own encoding is
/// `None`, since a replacement character would silently change a name.
fn to_text(bytes: &[u8]) -> Option<String> {
    // Appending to a UTF-8 file can leave its mark in front of Windows-1252.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let encoding = match bytes {
        [1..=255, 0, 1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, 0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    let (text, _, is_broken) = encoding.decode(bytes);
    (!is_broken).then(|| text.into_owned())
}

fn with_plain_newlines(text: String) -> String {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decoded(bytes: impl Into<Vec<u8>>) -> String {
        Source::decode("file", bytes.into()).unwrap().text
    }

    #[test]
    fn every_encoding_of_notepad_reads_alike() {
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
            text.encode_utf16().flat_map(bytes).collect()
        };
        assert_eq!(decoded("\u{feff}Zoë\r\nX"), "Zoë\nX");
        assert_eq!(decoded(*b"Zo\xEB\rX"), "Zoë\nX");
        assert_eq!(decoded(*b"\xEF\xBB\xBFZo\xEB\nX"), "Zoë\nX");
        for text in ["\u{feff}Zoë\r\nX", "Zoë\nX"] {
            assert_eq!(decoded(utf16(text, u16::to_le_bytes)), "Zoë\nX");
            assert_eq!(decoded(utf16(text, u16::to_be_bytes)), "Zoë\nX");
        }
    }

    #[test]
    fn a_binary_file_is_refused() {
        let problem =
            Source::decode("book.xlsx", b"PK\x03\x04\x14\0\0\0\x08\x01".to_vec()).unwrap_err();
        assert_eq!(problem.cause, "book.xlsx is not a text file");
    }

    #[test]
    fn what_cannot_be_read_rightly_is_refused_and_not_garbled() {
        let cut_short = b"\xFF\xFEZ\0o";
        let unmarked_and_not_latin = b"\x41\x01u\0k\0";
        assert!(Source::decode("file", cut_short.to_vec()).is_err());
        assert!(Source::decode("file", unmarked_and_not_latin.to_vec()).is_err());
    }

    #[test]
    fn a_problem_points_into_its_line() {
        let source = Source::decode("file", b"one\r\n\r\nbad word\r\n".to_vec()).unwrap();
        let place = source.problem(9..13, "cause").place.unwrap();
        assert_eq!((place.line, place.excerpt.as_str(), place.span), (3, "bad word", 4..8));
    }

    #[test]
    fn any_span_gives_a_short_valid_excerpt() {
        let source = Source::typed(format!("é\n{}", "é".repeat(200)));
        for start in 0..410 {
            for end in [0, start + 1, usize::MAX] {
                let place = source.problem(start..end, "cause").place.unwrap();
                assert!(place.excerpt.get(place.span).is_some());
                assert!(place.excerpt.len() <= 3 * EXCERPT_REACH + 3);
            }
        }
    }
}

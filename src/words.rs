//! Numbers and lists as a sentence says them.

use std::fmt::Display;

/// `1,000,000`
pub fn thousands(number: impl Display) -> String {
    let digits = number.to_string();
    let mut grouped = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            grouped.push(',');
        }
        grouped.push(digit);
    }
    grouped
}

/// `1 move`, `2 moves`, `2 copies`
pub fn count(number: impl Display, noun: &str) -> String {
    let number = thousands(number);
    match noun.strip_suffix('y') {
        _ if number == "1" => format!("1 {noun}"),
        Some(stem) if !stem.ends_with(['a', 'e', 'o']) => format!("{number} {stem}ies"),
        _ => format!("{number} {noun}s"),
    }
}

/// `a, b and c`, with `conjunction` before the last item.
pub fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

/// `The start of a lo...`, where `text` has more than `most` characters.
pub fn clipped(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => format!("{}...", &text[..cut]),
        None => text.to_owned(),
    }
}

/// `4:05`, `1:04:05`
pub fn clock(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_are_grouped_and_agree_with_their_noun() {
        assert_eq!(count(1, "copy"), "1 copy");
        assert_eq!(count(0, "key"), "0 keys");
        assert_eq!(count(100, "move"), "100 moves");
        assert_eq!(count(1_234_567, "copy"), "1,234,567 copies");
    }

    #[test]
    fn a_list_has_its_conjunction_last() {
        assert_eq!(list([1], "or"), "1");
        assert_eq!(list([1, 2, 3], "or"), "1, 2 or 3");
    }

    #[test]
    fn a_clock_shows_hours_only_when_there_are_some() {
        assert_eq!([0, 65, 3605].map(clock), ["0:00", "1:05", "1:00:05"]);
    }
}

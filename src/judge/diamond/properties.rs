//! What is already true of a diamond that is not yet right.

use super::right_rows;
use crate::diamond::Letter;
use crate::judge::report::Property;

pub fn of(letter: Letter, rows: &[String]) -> Vec<Property> {
    let right = right_rows(letter);
    let first_letter = |row: &String| row.trim_start().chars().next();
    // A row is held to the row of its own letter, so that half a diamond gets credit for its half.
    let matches_its_letter_in = |part: fn(&str) -> &str| {
        rows.iter().all(|row| {
            let model = right.iter().find(|model| first_letter(model) == first_letter(row));
            model.is_some_and(|model| part(model) == part(row))
        })
    };
    let properties = [
        ("row count", rows.len() == right.len()),
        ("letter order", rows.iter().map(first_letter).eq(right.iter().map(first_letter))),
        ("top mirrors bottom", rows.iter().eq(rows.iter().rev())),
        ("left mirrors right", mirrors_left_and_right(rows)),
        ("margins", matches_its_letter_in(margin)),
        ("inner gaps", matches_its_letter_in(str::trim_start)),
    ];
    properties.map(|(name, holds)| Property { name, holds: holds && !rows.is_empty() }).into()
}

fn margin(row: &str) -> &str {
    row.strip_suffix(row.trim_start()).unwrap_or_default()
}

fn mirrors_left_and_right(rows: &[String]) -> bool {
    let twice_the_centre = |row: &String| margin(row).len() + row.chars().count();
    let is_palindrome = |row: &String| row.trim_start().chars().eq(row.trim_start().chars().rev());
    let centre = rows.first().map(twice_the_centre);
    rows.iter().all(|row| is_palindrome(row) && Some(twice_the_centre(row)) == centre)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn missing(picture: &str) -> Vec<&'static str> {
        let rows: Vec<String> = picture.split('/').map(String::from).collect();
        let properties = of("C".parse().unwrap(), &rows).into_iter();
        properties.filter(|property| !property.holds).map(|property| property.name).collect()
    }

    #[test]
    fn each_half_built_diamond_lacks_its_own_properties() {
        assert_eq!(missing("  A/ B B/C   C/ B B/  A"), [""; 0]);
        assert_eq!(missing("   A/  B B/ C   C/  B B/   A"), ["margins"]);
        assert_eq!(missing("  A/ B B/C  C/ B B/  A"), ["left mirrors right", "inner gaps"]);
        assert_eq!(missing("  A/ B B/C   C"), ["row count", "letter order", "top mirrors bottom"]);
    }
}

//! Fills `{name}` in a template. Any other brace is text, and so is all of a value.

pub fn fill(template: &str, values: &[(&str, &str)]) -> String {
    let mut filled = String::new();
    let mut rest = template;
    while let Some((before, inside)) = rest.split_once('{') {
        filled.push_str(before);
        let known = values.iter().find_map(|&(name, value)| {
            Some((value, inside.strip_prefix(name)?.strip_prefix('}')?))
        });
        let (value, after) = known.unwrap_or(("{", inside));
        filled += &indented_like_last_line(value, &filled);
        rest = after;
    }
    filled + rest
}

fn indented_like_last_line(value: &str, text: &str) -> String {
    let line = text.rsplit('\n').next().unwrap_or_default();
    let indent: String = line.chars().take_while(|c| c.is_whitespace()).collect();
    value.replace('\n', &format!("\n{indent}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_known_names_are_filled_and_values_stay_text() {
        assert_eq!(fill("{{a}} {b} {:.2}", &[("a", "{b}"), ("b", "2")]), "{{b}} 2 {:.2}");
    }

    #[test]
    fn a_value_of_several_lines_keeps_the_indent() {
        assert_eq!(fill("def f:\n  {body}", &[("body", "a\nb")]), "def f:\n  a\n  b");
    }
}

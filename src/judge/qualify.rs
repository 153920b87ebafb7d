//! Where a learner's tests say `shop.price` and never plain `price`, so must a test to paste.

use std::sync::LazyLock;

use regex::{Captures, Regex};

/// A quoted text, which is passed over, or a dotted path that is called or is given fields.
static PATH: LazyLock<Option<Regex>> =
    LazyLock::new(|| Regex::new(r#""(?:\\.|[^"\\\n])*"|(?<path>[\w.]+)[({]"#).ok());

/// `is_own` tells the names that the solution defines.
pub fn qualified(test: &str, tests: &str, is_own: impl Fn(&str) -> bool) -> String {
    let Some(pattern) = &*PATH else { return test.to_owned() };
    let paths_in =
        |text| pattern.captures_iter(text).filter_map(|it| Some(it.name("path")?.as_str()));
    let module_of = |name: &str| {
        let mut splits = paths_in(tests).filter_map(|it| it.split_once('.'));
        let found = splits
            .find(|(module, rest)| head(rest) == name && !["", "self", "this"].contains(module));
        found.filter(|_| paths_in(tests).all(|it| head(it) != name)).map(|(module, _)| module)
    };
    let Some(module) = paths_in(test).map(head).filter(|it| is_own(it)).find_map(module_of) else {
        return test.to_owned();
    };
    let qualify = |found: &Captures| match found.name("path") {
        Some(path) if is_own(head(path.as_str())) => format!("{module}.{}", &found[0]),
        _ => found[0].to_owned(),
    };
    pattern.replace_all(test, qualify).into_owned()
}

fn head(path: &str) -> &str {
    path.split_once('.').map_or(path, |(head, _)| head)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn own_names_get_the_module_that_the_tests_always_give() {
        let test = r#"check("Price(", Price([]Book{1}), cart.Price())"#;
        let beside = |tests| qualified(test, tests, |it| ["Price", "Book"].contains(&it));
        assert_eq!(
            beside("got := shop.Price(nil)"),
            r#"check("Price(", shop.Price([]shop.Book{1}), cart.Price())"#
        );
        for tests in ["", "Price(nil); shop.Price(nil)", "self.Price()", "New().Price()"] {
            assert_eq!(beside(tests), test, "{tests}");
        }
    }
}

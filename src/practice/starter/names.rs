//! What a starter's files, module and class are called, whatever the kata's folder is.

use heck::{ToKebabCase, ToSnakeCase, ToUpperCamelCase};
use serde::Serialize;

use crate::kata::Manifest;
use crate::language::Language;

#[derive(Debug, Serialize)]
pub struct Names {
    /// `leap_year`
    module: String,
    /// `LeapYear`
    class: String,
    /// `leap-year`
    slug: String,
    /// `leapyear`
    package: String,
}

impl Names {
    pub fn of(kata: &str, manifest: &Manifest, language: &Language) -> Self {
        let class = manifest.dialect(language.name()).class.map(|class| class.to_string());
        let words = class.clone().unwrap_or_else(|| usable_words(kata, manifest, language));
        let module = words.to_snake_case();
        Self {
            class: class.unwrap_or_else(|| words.to_upper_camel_case()),
            slug: words.to_kebab_case(),
            package: module.replace('_', ""),
            module,
        }
    }

    pub fn occur_in(&self, path: &str) -> bool {
        [&self.module, &self.class, &self.slug, &self.package].iter().any(|it| path.contains(*it))
    }
}

/// The word "kata" is added to a name that would not compile, or would be taken for something else.
fn usable_words(kata: &str, manifest: &Manifest, language: &Language) -> String {
    let name = kata.replace(|letter: char| !letter.is_ascii_alphanumeric(), " ").to_snake_case();
    let class = name.to_upper_camel_case();
    let is_record = manifest.records.keys().any(|it| it.as_str().to_upper_camel_case() == class);
    let is_taken = is_record || language.has_taken(&name) || language.has_taken(&class);
    let starts_badly = !name.starts_with(char::is_alphabetic) || name.starts_with("test");
    let ends_badly = is_taken || name.ends_with("test") || name.ends_with("tests");
    let word = |is_needed| if is_needed { "kata" } else { "" };
    [word(starts_badly), &name, word(ends_badly)].join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kata::Folder;

    #[test]
    fn any_folder_gives_a_module_that_can_be_imported() {
        let manifest = Folder::find("gilded-rose").unwrap().manifest().unwrap();
        let module = |kata| Names::of(kata, &manifest, Language::named("python").unwrap()).module;
        assert_eq!(
            ["my-kata", "2048", "é", "queue", "class", "item", "my-test"].map(module),
            [
                "my_kata",
                "kata_2048",
                "kata",
                "queue_kata",
                "class_kata",
                "item_kata",
                "my_test_kata"
            ]
        );
    }
}

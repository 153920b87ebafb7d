//! Renders a language's templates: its starter, and its test to paste.
//!
//! The filters that templates may use are listed in `languages/README.md`.

#[cfg(test)]
mod pasted_tests;
mod record_class;
mod test_plan;

use heck::{ToLowerCamelCase, ToSnakeCase, ToUpperCamelCase};
use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use minijinja::{AutoEscape, Environment, Error, ErrorKind, UndefinedBehavior};
use serde::Serialize;
use serde_json::Value;

use super::Language;
use crate::problem::Problem;
use test_plan::TestPlan;

impl Language {
    /// Renders the template whose path in the language's folder is `template`.
    pub fn render(&self, template: &str, context: impl Serialize) -> Result<String, Problem> {
        self.rendering(|templates| templates.get_template(template)?.render(Serde(&context)))
    }

    /// Renders a template that is given as text, such as the name of a file.
    pub fn render_text(&self, text: &str, context: impl Serialize) -> Result<String, Problem> {
        self.rendering(|templates| templates.render_str(text, Serde(&context)))
    }

    /// A test that makes the calls and checks in `context`, unless no such test would compile.
    /// It is written for the framework of the `tests` in `context`, the text of the learner's own.
    pub fn test_to_paste(&self, context: &Value) -> Option<String> {
        let mut context = context.as_object()?.clone();
        let plan = TestPlan::of(&context)?;
        context.insert("plan".into(), serde_json::to_value(plan).ok()?);
        let tests = context.entry("tests").or_insert("".into()).as_str()?;
        let framework = self.framework_of(tests).name();
        context.insert("framework".into(), framework.into());
        let test = self.render("test.jinja", context).ok()?;
        Some(test.trim().to_owned()).filter(|test| !test.is_empty())
    }

    fn rendering(
        &self,
        render: impl FnOnce(&Environment) -> Result<String, Error>,
    ) -> Result<String, Problem> {
        self.templates().and_then(|templates| render(&templates)).map_err(|error| {
            Problem::new(format!("the {} template cannot be filled: {error}", self.title()))
        })
    }

    fn templates(&self) -> Result<Environment<'static>, Error> {
        let mut templates = Environment::new();
        templates.set_syntax(
            SyntaxConfig::builder()
                .trim_blocks(true)
                .lstrip_blocks(true)
                .keep_trailing_newline(true)
                .build()?,
        );
        templates.set_auto_escape_callback(|_| AutoEscape::None);
        templates.set_undefined_behavior(UndefinedBehavior::SemiStrict);
        let own = Self::named(self.name()).ok();
        templates.set_loader(move |path| Ok(own.and_then(|it| it.file(path)).map(String::from)));

        templates.add_filter("snake", |words: &str| words.to_snake_case());
        templates.add_filter("camel", |words: &str| words.to_lower_camel_case());
        templates.add_filter("pascal", |words: &str| words.to_upper_camel_case());
        templates.add_filter("bare", record_class::bare);
        // `tojson` would also escape `<` and `'`, as a web page needs.
        templates.add_filter("quoted", |text: &str| Value::from(text).to_string());
        templates.add_filter("class_of", class_of);
        let reserved = self.reserved.clone();
        templates.add_filter("identifier", move |name: &str, prefix: Option<&str>| {
            identifier(name, prefix.unwrap_or("_"), &reserved)
        });
        templates.add_function("give_up", |reason: String| {
            Err::<String, _>(Error::new(ErrorKind::InvalidOperation, reason))
        });
        Ok(templates)
    }
}

/// A reserved word gets an underscore, since names are matched without their underscores.
fn identifier(name: &str, prefix: &str, reserved: &[String]) -> String {
    if !name.starts_with(char::is_alphabetic) {
        format!("{prefix}{name}")
    } else if reserved.iter().any(|word| word == name) {
        format!("{name}_")
    } else {
        name.to_owned()
    }
}

/// The class that a driver would make of a record, with the record's values under the names of its
/// parameters. It is empty if the object would be anonymous.
fn class_of(tag: Serde<Value>, classes: Serde<Value>) -> Result<minijinja::Value, Error> {
    let class = record_class::of(&tag, &classes)
        .ok_or_else(|| Error::new(ErrorKind::InvalidOperation, "a record has no constructor"))?;
    Ok(Serde(class).into())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn in_python(text: &str) -> Result<String, Problem> {
        Language::named("python").unwrap().render_text(text, json!({ "name": "my-kata" }))
    }

    #[test]
    fn any_name_becomes_an_identifier() {
        let names = "{{ name | pascal }} {{ 'class' | identifier }} {{ '2048' | identifier('k') }}";
        assert_eq!(in_python(names).unwrap(), "MyKata class_ k2048");
    }

    #[test]
    fn a_misspelt_variable_is_an_error_and_not_a_gap() {
        assert!(in_python("{{ nmae }}").is_err());
    }

    #[test]
    fn every_template_parses() {
        for language in Language::all() {
            let templates = language.templates().unwrap();
            for path in language.files("").keys().filter(|path| path.ends_with(".jinja")) {
                templates.get_template(path).unwrap();
            }
        }
    }
}

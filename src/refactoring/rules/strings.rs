//! A part of a string can be extracted too, as when `" A "` becomes `"#{margin}A#{margin}"`.

use crate::refactoring::code::{Role, Term};
use crate::refactoring::edit::Work;

const QUOTES: [&str; 7] = ["\"", "'", "`", "f\"", "f'", "$\"", "$"];

/// The new code with an old string put back, where a new one spells the same once `name` is `value`.
pub fn restored(
    [before, after]: [&Term; 2],
    name: &Term,
    value: &Term,
    work: &Work,
) -> Option<Term> {
    let is_wanted = |it: &&Term| is_string(it) && work.spend(3 * it.size).is_some();
    work.spend(after.size)?;
    after.walk().filter(is_wanted).find_map(|new| {
        let filled = Some(new.rewritten(&mut |it| (it == name).then(|| value.clone())))
            .filter(|it| it != new)?;
        let wanted = spelling(&filled);
        let mut olds = before.walk().filter(is_wanted);
        let old = olds.find(|old| {
            spelling(old) == wanted
                && work.spend(after.size).is_some()
                && after.walk().all(|it| it != *old)
        })?;
        Some(after.replacing(new, old))
    })
}

fn is_string(term: &Term) -> bool {
    let is_joining = term.is(Role::Operator) && ["+", "."].contains(&&*term.text);
    term.is(Role::Text) || is_joining && term.parts.iter().any(is_string)
}

/// Its letters, with a mark for each piece of code.
fn spelling(term: &Term) -> String {
    match (term.role, &term.parts[..]) {
        (Role::Token, _) if QUOTES.contains(&&*term.text) => String::new(),
        (Role::Token, _) => term.text.to_string(),
        (Role::Other, [open, code, _])
            if open.text.ends_with('{')
                && ["interpolation", "template_substitution"].contains(&&*term.text) =>
        {
            spelling(code)
        }
        (_, parts) if is_string(term) => parts.iter().map(spelling).collect(),
        _ => format!("\0{}\0", term.digest),
    }
}

//! `format`: a file or a function of which only the layout or the comments changed.

use crate::refactoring::Kind;
use crate::refactoring::edit::Edit;
use crate::refactoring::unit::Unit;

pub fn find(edit: &mut Edit) {
    let is_formatted = |(old, new): &(&Unit, &Unit)| {
        !old.is_class()
            && old.written == new.written
            && !is_same_layout(old, new)
            && !is_reworded(old, new)
    };
    let report = |(old, new): (&Unit, &Unit)| {
        let mut found = new.report(
            &new.written,
            Kind::Format,
            [old.title(), new.title()],
            "Change only layout or comments".into(),
        );
        found.line += text(old).lines().zip(text(new).lines()).take_while(|(a, b)| a == b).count();
        found.line = found.line.min(new.file.text.lines().count().max(1));
        found
    };
    let found: Vec<_> = edit.pairs().filter(is_formatted).map(report).collect();
    edit.found.extend(found);
}

/// Whether they are the same terms in other words, as `x++` and `x += 1` are.
pub fn is_reworded(old: &Unit, new: &Unit) -> bool {
    fn words<'a>(unit: &Unit<'a>) -> Option<Vec<&'a str>> {
        Some(unit.file.code.as_ref()?.words(&unit.written.span))
    }
    old.written == new.written && text(old) != text(new) && words(old) != words(new)
}

/// A function may be indented differently only because what is around it has changed.
fn is_same_layout(old: &Unit, new: &Unit) -> bool {
    text(old) == text(new)
        || old.is_function()
            && text(old).lines().map(str::trim).eq(text(new).lines().map(str::trim))
}

fn text<'a>(unit: &Unit<'a>) -> &'a str {
    unit.file.text.get(unit.written.span.clone()).unwrap_or_default()
}

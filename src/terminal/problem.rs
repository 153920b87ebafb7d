//! A problem, with its place underlined.

use annotate_snippets::{AnnotationKind, Element, Group, Level, Origin, Renderer, Snippet};

use super::plain;
use crate::problem::{Problem, TextPlace};

pub fn render(problem: &Problem) -> String {
    let group = Group::with_title(Level::ERROR.primary_title(&problem.cause))
        .elements(problem.place.as_deref().into_iter().flat_map(underlined))
        .elements(problem.help.as_deref().map(|help| Level::HELP.message(plain(help))));
    Renderer::styled().render(&[group])
}

fn underlined(place: &TextPlace) -> Vec<Element<'_>> {
    let snippet = Snippet::source(&place.excerpt)
        .line_start(place.line)
        .annotation(AnnotationKind::Primary.span(place.span.clone()));
    let shown_before = place.excerpt.get(..place.span.start).unwrap_or_default().chars().count();
    match place.file.as_deref() {
        // A snippet counts columns from its own start, which in a long line is not the line's.
        Some(file) if shown_before + 1 < place.column => {
            let origin = Origin::path(file).line(place.line).char_column(place.column);
            vec![origin.into(), snippet.into()]
        }
        file => vec![snippet.path(file).into()],
    }
}

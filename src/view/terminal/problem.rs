//! A problem, with its place underlined.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::plain;
use crate::problem::Problem;

pub fn render(problem: &Problem) -> String {
    let mut group = Group::with_title(Level::ERROR.primary_title(&problem.cause));
    if let Some(place) = &problem.place {
        let snippet =
            Snippet::source(&place.excerpt).line_start(place.line).path(place.file.as_deref());
        group = group.element(snippet.annotation(AnnotationKind::Primary.span(place.span.clone())));
    }
    if let Some(help) = &problem.help {
        group = group.element(Level::HELP.message(plain(help)));
    }
    Renderer::styled().render(&[group])
}

//! What became of the behaviour, in words: whole for a terminal, or as a phrase for one step.

use super::{Behaviour, Difference, Direction};
use crate::judge::text::{side_by_side, unstyled};
use crate::terminal::{indented, plain, prose, style};

impl Behaviour {
    /// To follow a semicolon.
    pub fn phrase(&self) -> String {
        match (self, self.clearest_difference()) {
            (Self::Kept { words, .. }, _) => format!("behaviour kept on {words}"),
            (Self::Unchecked { .. }, _) => "behaviour not checked".to_owned(),
            (Self::Changed { direction, .. }, Some(it))
                if *direction != Direction::Generalising =>
            {
                format!("{}: for {}", direction.phrase(), it.words)
            }
            (Self::Changed { direction, .. }, _) => direction.phrase().to_owned(),
        }
    }

    pub fn text(&self) -> String {
        match self {
            Self::Kept { words, .. } => {
                let headline = style::good("Behaviour kept.");
                prose(&format!("{headline} Both versions agree on {}.", plain(words)))
            }
            Self::Unchecked { reason } => {
                prose(&format!("{} {}.", style::caution("Behaviour not checked:"), plain(reason)))
            }
            Self::Changed { direction, difference, broken } => {
                let headline = style::bad("Behaviour changed.");
                let mut sections = vec![prose(&format!("{headline} {}", direction.sentence()))];
                for it in difference.iter().chain(broken.iter().filter(|_| broken != difference)) {
                    sections.push(prose(&plain(&format!("For {}.", it.words))));
                    sections.extend(it.evidence(*direction));
                }
                sections.join("\n")
            }
        }
    }

    /// The drawings and the test that go with the phrase, for a page.
    pub fn evidence(&self) -> Vec<String> {
        let found = self.clearest_difference().zip(self.direction());
        found.iter().flat_map(|(it, direction)| it.evidence(*direction)).map(unstyled).collect()
    }

    fn clearest_difference(&self) -> Option<&Difference> {
        let Self::Changed { difference, broken, .. } = self else { return None };
        broken.as_deref().or(difference.as_deref())
    }
}

impl Direction {
    fn phrase(self) -> &'static str {
        match self {
            Self::Generalising => "more general: it mends answers and breaks none",
            Self::Broken => "it broke an answer",
            Self::Neither => "an answer changed, but is no more right or wrong than before",
        }
    }

    fn sentence(self) -> &'static str {
        match self {
            Self::Generalising => {
                "It is more general: some wrong answers became right, and no right one became wrong."
            }
            Self::Broken => "Something broke: an answer that was right is now wrong.",
            Self::Neither => "No wrong answer became right, and no right one became wrong.",
        }
    }
}

impl Difference {
    fn evidence(&self, direction: Direction) -> impl Iterator<Item = String> {
        let draw = || indented(&side_by_side(["before", "after"], &self.before, &self.after));
        // Nobody wants to pin a wrong answer that has just been mended.
        let test = self.test.as_ref().filter(|_| direction != Direction::Generalising);
        let pin =
            |it| format!("This test would have noticed the change:\n\n{}", indented(&plain(it)));
        self.drawn.then(draw).into_iter().chain(test.map(String::as_str).map(pin))
    }
}

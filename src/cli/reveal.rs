//! The `--reveal` flag, and the cap that a practice folder puts on it.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::judge::Reveal;
use crate::terminal;

#[derive(Clone, Copy, clap::Args)]
pub struct RevealArgs {
    /// How much to tell you: only the verdict, an example that fails, the name of the mistake, a
    /// nudge, or the cure [default: diagnosis]
    #[arg(long, value_name = "LEVEL", value_parser = rung())]
    reveal: Option<Reveal>,
    /// Say how to mend the mistake; this is the same as --reveal cure
    #[arg(long, conflicts_with = "reveal")]
    hint: bool,
}

impl RevealArgs {
    /// What was asked for, as far as `ceiling` allows.
    pub fn up_to(self, ceiling: Reveal) -> Reveal {
        let asked = self.reveal.or(self.hint.then_some(Reveal::Cure));
        if asked.is_some_and(|asked| asked > ceiling) {
            terminal::warn(&format!(
                "this practice was started with `--reveal {ceiling}`, so it gives no more help than that"
            ));
        }
        asked.unwrap_or_default().min(ceiling)
    }
}

pub fn rung() -> impl TypedValueParser<Value = Reveal> {
    let named = |name: String| Reveal::ALL.into_iter().find(|rung| rung.word() == name);
    PossibleValuesParser::new(Reveal::ALL.map(Reveal::word))
        .map(move |it| named(it).unwrap_or_default())
}

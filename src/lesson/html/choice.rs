//! A step that a player may take, as a button.

use askama::Template;
use serde_json::{Map, Value};

use super::picture::{Preview, panes_of};
use crate::grid::{Direction, Place, Smells, Step, Token, Window};
use crate::lesson::game::{Game, PlayerOrder};
use crate::words;

#[derive(Template)]
#[template(path = "grid/choice.html")]
pub struct Choice {
    order: PlayerOrder,
    step: Step,
    description: String,
}

impl Choice {
    pub fn of(step: Step) -> Self {
        Self { order: PlayerOrder::from(&step.moves[..]), description: step.description(), step }
    }

    /// Every step that the player may take: forward moves, then V groups, then reversed moves.
    pub fn all(game: &Game) -> Vec<Self> {
        let is_in_use =
            |&window: &Window| panes_of(window).any(|place| game.grid().total(place) > 0);
        let basement: Vec<Window> =
            Window::ALL.into_iter().filter(|window| window.is_lower()).filter(is_in_use).collect();
        let groups = Window::ALL
            .into_iter()
            .map(|window| vec![window])
            .chain((basement.len() > 1).then_some(basement))
            .filter_map(|windows| Self::v_group(game, windows));
        let (reversed, forward): (Vec<_>, Vec<_>) =
            game.choices().into_iter().map(Self::of).partition(Self::is_reversed);
        forward.into_iter().chain(groups).chain(reversed).collect()
    }

    fn v_group(game: &Game, windows: Vec<Window>) -> Option<Self> {
        let step = game.v_group(&windows)?;
        let way = if windows.iter().all(|window| window.is_lower()) { "up" } else { "down" };
        let description = format!(
            "{} go {way} from {}, as one step",
            words::count(step.moves.len(), "token"),
            words::list(&windows, "and")
        );
        Some(Self { order: PlayerOrder::Empty(windows), step, description })
    }

    /// A move is found at the panes that it takes from, or if it only gives, at the one it fills.
    pub fn starts_at(&self, place: Place) -> bool {
        self.step.moves.iter().any(|played| match played.takes().next() {
            Some(_) => played.takes().any(|(from, _)| from == place),
            None => played.gives().any(|(to, _)| to == place),
        })
    }

    fn is_reversed(&self) -> bool {
        self.step.moves.iter().any(|played| played.direction() == Direction::Reversed)
    }

    fn removes(&self) -> Smells {
        self.step.before.smells().without(self.step.after.smells())
    }

    fn adds(&self) -> Smells {
        self.step.after.smells().without(self.step.before.smells())
    }

    /// What each pane gains or loses, as in `{"d1": "−2X", "d2": "+X"}`.
    fn changes(&self) -> Value {
        let at = |place: Place| {
            let changes = Token::ALL.into_iter().filter_map(|token| self.change(place, token));
            (place.to_string(), changes.collect::<Vec<_>>().join(" ").into())
        };
        self.step.changed().into_iter().map(at).collect::<Map<_, _>>().into()
    }

    fn change(&self, place: Place, token: Token) -> Option<String> {
        let [before, after] = [self.step.before, self.step.after].map(|it| it.count(place, token));
        let sign = if after > before { '+' } else { '−' };
        match before.abs_diff(after) {
            0 => None,
            1 => Some(format!("{sign}{token}")),
            several => Some(format!("{sign}{several}{token}")),
        }
    }
}

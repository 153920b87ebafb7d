//! Cleaning by rule of thumb: never stuck, seldom shortest, and quick on a grid of any size.

use super::{Column, Direction, Grid, Move, Pane, Rule, RuleSet, Smell, Token, Window};

use Direction::{Forward, Reversed};

/// Plays moves on a grid and remembers them. It skips any move that its rule set lacks.
pub(super) struct Tidier {
    pub grid: Grid,
    pub moves: Vec<Move>,
    rules: RuleSet,
}

impl Tidier {
    pub fn new(grid: &Grid, rules: RuleSet) -> Self {
        Self { grid: *grid, moves: Vec::new(), rules }
    }

    /// Moves that leave `column` with an empty basement and as few tokens as is easy, and their end.
    pub fn shrunk(grid: &Grid, column: Column, rules: RuleSet) -> (Vec<Move>, Grid) {
        let [upper, lower] = column.windows();
        let mut tidier = Self::new(grid, rules);
        tidier.settle(lower, tidier.heavier_kind(lower));
        tidier.lift(lower);
        tidier.settle(upper, tidier.heavier_kind(upper));
        (tidier.moves, tidier.grid)
    }

    /// Empties a lower window into the one above.
    pub fn lift(&mut self, lower: Window) {
        for pane in Pane::ALL {
            for token in Token::ALL {
                self.repeat(Rule::vertical(pane, token), lower);
            }
        }
    }

    /// Leaves `window` free of smells and with only `kept` tokens, if the rules can.
    pub fn settle(&mut self, window: Window, kept: Token) {
        self.sweep(window, kept);
        while self.trade_from_pane_four(window, kept.opposite()) || self.wrap_round(window, kept) {
            self.sweep(window, kept);
        }
    }

    /// Takes one token after another out of pane 4, until `window` has no sou'wester.
    pub fn clear_souwester(&mut self, window: Window) {
        let is_there =
            |grid: &Grid| grid.window_as(window, window).smells().contains(Smell::Souwester);
        while is_there(&self.grid) && self.unload_pane_four(window) {}
    }

    fn unload_pane_four(&mut self, window: Window) -> bool {
        let token = if self.count(window, Pane::Four, Token::X) > 0 { Token::X } else { Token::O };
        let cancel = |pane| (Rule::pane(pane), Forward);
        let halve = |pane| (Rule::rotation(pane, token), Reversed);
        let horizontal = (Rule::horizontal(token), Forward);
        let plans: [&[_]; 5] = [
            &[cancel(Pane::Four)],
            &[horizontal],
            &[halve(Pane::Two), horizontal],
            &[halve(Pane::Three), cancel(Pane::Three)],
            &[halve(Pane::Three)],
        ];
        plans.iter().any(|plan| self.play_all(window, plan))
    }

    /// From pane 1 to pane 4, like carrying in a binary sum. It leaves at most one token, of the
    /// `kept` kind, in each of panes 1 to 3.
    fn sweep(&mut self, window: Window, kept: Token) {
        for pane in [Pane::One, Pane::Two, Pane::Three] {
            self.repeat(Rule::pane(pane), window);
            let [carry, carry_other] = [kept, kept.opposite()].map(|it| Rule::rotation(pane, it));
            self.repeat(carry, window);
            self.repeat(carry_other, window);
            if self.count(window, pane, kept.opposite()) == 1 {
                self.play_all(window, &[(Rule::pane(pane), Reversed), (carry_other, Forward)]);
            }
        }
        self.repeat(Rule::pane(Pane::Four), window);
    }

    /// Turns an `unwanted` token in pane 4 into one of the other kind in pane 1.
    fn trade_from_pane_four(&mut self, window: Window, unwanted: Token) -> bool {
        self.play_all(
            window,
            &[
                (Rule::pane(Pane::Two), Reversed),
                (Rule::horizontal(unwanted), Forward),
                (Rule::rotation(Pane::One, unwanted.opposite()), Reversed),
                (Rule::pane(Pane::One), Forward),
            ],
        )
    }

    /// Plays H on a token in pane 4, after halving another until it reaches pane 2.
    fn wrap_round(&mut self, window: Window, token: Token) -> bool {
        let halve = |pane| (Rule::rotation(pane, token), Reversed);
        let plan = [halve(Pane::Three), halve(Pane::Two), (Rule::horizontal(token), Forward)];
        (0..plan.len()).rev().any(|first| self.play_all(window, &plan[first..]))
    }

    fn heavier_kind(&self, window: Window) -> Token {
        if self.grid.window_value(window) < 0 { Token::O } else { Token::X }
    }

    fn count(&self, window: Window, pane: Pane, token: Token) -> usize {
        self.grid.count(window.pane(pane), token)
    }

    fn repeat(&mut self, rule: Rule, window: Window) {
        while self.play(rule, window, Forward) {}
    }

    fn play(&mut self, rule: Rule, window: Window, direction: Direction) -> bool {
        self.play_all(window, &[(rule, direction)])
    }

    /// Plays the whole plan, or none of it.
    fn play_all(&mut self, window: Window, plan: &[(Rule, Direction)]) -> bool {
        let moves = plan.iter().map(|&(rule, direction)| Move::new(rule, window, direction));
        let play = |grid: Grid, next: Move| self.rules.allow(next.rule()).and(grid.apply(next));
        let Ok(after) = moves.clone().try_fold(self.grid, play) else { return false };
        self.grid = after;
        self.moves.extend(moves);
        true
    }
}

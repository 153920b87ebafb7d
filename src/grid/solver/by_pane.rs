//! `V` and `V,P`, under which no token ever leaves its *shaft*: a pane and the one below it.

use std::iter::repeat_n;

use super::allowance::Menu;
use crate::grid::{Column, Direction, Family, Grid, Move, Pane, Place, Rule, RuleSet, Token};

/// The X's and the O's of a pane.
type Content = [i32; 2];

/// The upper content and the lower.
type Shaft = [Content; 2];

const EMPTY: Content = [0, 0];

/// The cheapest way to each kind of end that `start` has.
pub(super) fn menu(start: &Grid, column: Column, rules: RuleSet) -> Menu {
    let choices = Pane::ALL.map(|pane| choices(start, column, pane, rules));
    let mut menu = Menu::default();
    combine(start, &choices, &mut Vec::new(), &mut menu);
    menu
}

/// The fewest moves from `before` to `after` in `column`, if the rules can join them.
pub fn join(before: &Grid, after: &Grid, column: Column, rules: RuleSet) -> Option<Vec<Move>> {
    let in_shaft = |pane| {
        let upper = column.windows()[0].pane(pane);
        route(upper, shaft(before, upper), shaft(after, upper), rules)
    };
    Some(in_phases(Pane::ALL.into_iter().map(in_shaft).collect::<Option<Vec<_>>>()?.concat()))
}

/// An end for one shaft, and the way there.
struct ShaftEnd {
    upper: Place,
    end: Shaft,
    moves: Vec<Move>,
}

/// Offers each way of taking one choice for each of the remaining shafts.
fn combine<'a>(
    grid: &Grid,
    rest: &'a [Vec<ShaftEnd>],
    taken: &mut Vec<&'a [Move]>,
    menu: &mut Menu,
) {
    let Some((choices, rest)) = rest.split_first() else {
        let length = taken.iter().map(|moves| moves.len()).sum();
        return menu.offer(grid, length, || in_phases(taken.concat()));
    };
    for choice in choices {
        taken.push(&choice.moves);
        combine(&with_shaft(grid, choice.upper, choice.end), rest, taken, menu);
        taken.pop();
    }
}

fn choices(start: &Grid, column: Column, pane: Pane, rules: RuleSet) -> Vec<ShaftEnd> {
    let upper = column.windows()[0].pane(pane);
    let now = shaft(start, upper);
    let reach = |end| Some(ShaftEnd { upper, end, moves: route(upper, now, end, rules)? });
    useful_ends(now).into_iter().filter_map(reach).collect()
}

/// A smell can ask a pane to be empty, to hold one token at most, or to hold one kind. Whatever is
/// asked of the two panes, the cheapest answer is among these.
fn useful_ends([upper, lower]: Shaft) -> Vec<Shaft> {
    let singles = [EMPTY, [1, 0], [0, 1]];
    let mut ends = vec![[upper, lower], [cancelled(upper), cancelled(lower)]];
    ends.extend(singles.into_iter().flat_map(|above| singles.map(|below| [above, below])));
    for pile in [sum(upper, lower), cancelled(sum(upper, lower))] {
        ends.extend([[pile, EMPTY], [EMPTY, pile]]);
    }
    ends.extend([[sum(upper, cancelled(lower)), EMPTY], [EMPTY, sum(cancelled(upper), lower)]]);
    ends.sort_unstable();
    ends.dedup();
    ends
}

/// The fewest moves that turn one shaft into another, in no order.
///
/// The number of pairs cancelled in the upper pane settles every other count. The length is then a
/// sum of four distances from that number, which is least at their median.
fn route(upper: Place, from: Shaft, to: Shaft, rules: RuleSet) -> Option<Vec<Move>> {
    let [above, below] = [0, 1].map(|at| [0, 1].map(|kind| from[at][kind] - to[at][kind]));
    let [pairs, same_for_o] = sum(above, below);
    let can_cancel = rules.contains(Family::Pane);
    if pairs != same_for_o || (pairs != 0 && !can_cancel) {
        return None;
    }
    let mut anchors = [0, above[0], above[1], pairs];
    anchors.sort_unstable();
    // Of two medians the larger lifts tokens, where the smaller would lower them.
    let pairs_above = if can_cancel { anchors[2] } else { 0 };

    let cancel = |place: Place| Move::new(Rule::pane(place.pane), place.window, Direction::Forward);
    let lift = |token: Token| {
        (Move::vertical(upper.opposite(), token), pairs_above - above[token as usize])
    };
    let cancels = [(cancel(upper.opposite()), pairs - pairs_above), (cancel(upper), pairs_above)];
    let played = |(forward, net): (Move, i32)| {
        let (directed, times) = forward.times(net);
        repeat_n(directed, times)
    };
    Some(cancels.into_iter().chain(Token::ALL.map(lift)).flat_map(played).collect())
}

/// Pairs are made, then tokens cross, then pairs are cancelled: in this order none is ever missing.
fn in_phases(mut moves: Vec<Move>) -> Vec<Move> {
    moves.sort_by_key(|it| (it.direction() == Direction::Forward, !it.is_vertical()));
    moves
}

fn shaft(grid: &Grid, upper: Place) -> Shaft {
    [upper, upper.opposite()].map(|place| Token::ALL.map(|token| grid.signed(place, token)))
}

fn with_shaft(grid: &Grid, upper: Place, shaft: Shaft) -> Grid {
    [upper, upper.opposite()].into_iter().zip(shaft).fold(*grid, |grid, (place, [xs, os])| {
        let count = |signed: i32| signed.unsigned_abs() as usize;
        grid.with(place, Token::X, count(xs)).with(place, Token::O, count(os))
    })
}

fn sum(first: Content, second: Content) -> Content {
    [first[0] + second[0], first[1] + second[1]]
}

fn cancelled([xs, os]: Content) -> Content {
    [xs - xs.min(os), os - xs.min(os)]
}

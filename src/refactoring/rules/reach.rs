//! Follows a variable from its store to its uses, to see whether its value could stand there.

use std::collections::HashSet;

use crate::refactoring::code::{Role, Term};
use crate::refactoring::edit::Work;

/// Calls that change what they are called on, or give another answer each time.
const UNREPEATABLE: &str = "add append clear dequeue extend input insert next nextint poll pop \
    push push_str rand random readline remove shift";

fn is_unrepeatable(call: &Term) -> bool {
    call.is(Role::Call)
        && UNREPEATABLE.split(' ').any(|it| it.eq_ignore_ascii_case(call.last_name()))
}

/// The code without the store, its value in place of the uses, and those uses. `None` if there are
/// none, or if the value may have changed by the time of one.
pub fn inlined(code: &Term, store: &Term) -> Option<(Term, Vec<Term>)> {
    let block = code.all(Role::Block).find(|block| block.parts.iter().any(|it| it.is_at(store)))?;
    let (name, value) = (store.part(0), store.part(1));
    let mut reach = Reach {
        name: &name,
        inputs: value.names().collect(),
        uses: Vec::new(),
        is_stale: false,
        is_over: false,
    };
    if value.is(Role::Nothing) || value.walk().any(|it| *it == name) {
        return None;
    }
    block
        .parts
        .iter()
        .skip_while(|it| !it.is_at(store))
        .skip(1)
        .try_for_each(|it| reach.follow(it))?;
    let starts: HashSet<_> = reach.uses.iter().map(|it| it.span.start).collect();
    let code = code.rewritten(&mut |it| match it.is_at(store) {
        true => Some(Term::nothing()),
        false => (*it == name && starts.contains(&it.span.start)).then(|| value.clone()),
    });
    // A use that is left needs a value from somewhere.
    let is_sound = code.walk().all(|it| *it != name)
        || code.written_names().chain(code.bound_names()).any(|it| it == &*name.text)
        || code.all(Role::Name).all(|it| *it != name || it.span.start < store.span.start);
    let is_filled = |call: &Term| is_unrepeatable(call) && call.part(0).part(0) == name;
    let is_fresh = value.is_literal() || value.is(Role::Call) && value.part(0).is_name();
    let is_repeatable =
        !(value.walk().any(is_unrepeatable) || is_fresh && block.walk().any(is_filled));
    (is_sound && (starts.len() == 1 || is_repeatable && !starts.is_empty()))
        .then_some((code, reach.uses))
}

/// Follows a variable through the code that comes after its store.
struct Reach<'a> {
    name: &'a Term,
    /// The names that its value was made from.
    inputs: HashSet<&'a str>,
    uses: Vec<Term>,
    /// Whether one of the inputs may have changed.
    is_stale: bool,
    /// Whether it has been given another value.
    is_over: bool,
}

impl Reach<'_> {
    fn follow(&mut self, code: &Term) -> Option<()> {
        match code.role {
            _ if self.is_over => {}
            _ if code == self.name => (!self.is_stale).then(|| self.uses.push(code.clone()))?,
            Role::Variable | Role::Assignment => {
                let target = code.part(0);
                self.follow(&code.part(1))?;
                self.is_over = target == *self.name;
                // A list or a map that is written to is more than its first value.
                (self.is_over || target.last_name() != &*self.name.text || target.is(Role::Member))
                    .then(|| self.follow(&target))??;
                self.is_stale |= self.inputs.contains(target.last_name());
            }
            Role::If => {
                self.follow(&code.part(0))?;
                let (was_stale, mut is_stale) = (self.is_stale, self.is_stale);
                for branch in code.parts.iter().skip(1) {
                    self.is_stale = was_stale;
                    self.follow(branch)?;
                    is_stale |=
                        (self.is_stale || std::mem::take(&mut self.is_over)) && !branch.leaves();
                }
                self.is_stale = is_stale;
            }
            Role::Loop | Role::Lambda => {
                self.follow(&code.part(3))?;
                self.is_stale |= code
                    .written_names()
                    .any(|it| self.inputs.contains(it) || it == &*self.name.text);
                self.follow(&code.part(2))?;
            }
            _ => {
                code.parts.iter().try_for_each(|part| self.follow(part))?;
                self.is_stale |=
                    is_unrepeatable(code) && self.inputs.contains(code.part(0).part(0).last_name());
            }
        }
        Some(())
    }
}

/// The body with every variable inlined that can be. `None` if none can.
pub fn all_inlined(body: &Term, work: &Work) -> Option<Term> {
    let next = |code: &Term| {
        let mut stores =
            code.parts.iter().filter(|it| it.is(Role::Variable) && it.part(0).is(Role::Name));
        stores
            .find_map(|it| work.spend(4 * code.size).and_then(|()| inlined(code, it)))
            .map(|it| it.0)
            .filter(Term::is_manageable)
    };
    std::iter::successors(next(body), next).last()
}

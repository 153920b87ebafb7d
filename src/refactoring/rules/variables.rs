//! `extract-variable`: with a new variable's value put in for its uses, the code is what it was.
//! With the versions reversed, the same test finds `inline-variable`.

use std::collections::HashSet;

use super::strings;
use crate::refactoring::align::{Balance, differences};
use crate::refactoring::code::{Role, Term};
use crate::refactoring::step::{Step, Work};
use crate::refactoring::unit::Unit;
use crate::refactoring::{Kind, Refactoring};

/// Calls that change what they are called on, or give another answer each time.
const UNREPEATABLE: &str = "add append clear dequeue extend input insert next nextint poll pop push push_str rand random readline remove shift";

fn is_unrepeatable(call: &Term) -> bool {
    call.is(Role::Call)
        && UNREPEATABLE.split(' ').any(|it| it.eq_ignore_ascii_case(call.last_name()))
}

pub fn find(step: &mut Step) {
    for (old, new) in step.changed() {
        while promote(step, old, new).is_some() {}
        while let Some((body, found)) = next_variable(step, &step.old[old], &step.new[new]) {
            step.new[new].set_body(body);
            step.found.push(found);
        }
    }
}

/// A variable has become a constant, outside its function.
fn promote(step: &mut Step, old: usize, new: usize) -> Option<()> {
    (!step.is_reversed && step.old[old].is_function())
        .then(|| step.work.spend(step.old[old].term.size))??;
    let (before, after) = (step.old[old].body(), step.new[new].body());
    let homes = step.new.around(new).filter_map(|it| Some((it, &step.old[it.partner?])));
    let constants =
        homes.flat_map(|(home, was)| home.fields().into_iter().map(move |it| (home, was, it)));
    let (home, constant, store) =
        constants.collect::<Vec<_>>().into_iter().find_map(|(home, was, constant)| {
            step.work.spend(before.size + after.size + was.term.size)?;
            let is_source = |store: &&Term| {
                store.part(1) == constant.part(1)
                    && !store.part(1).is(Role::Nothing)
                    && store.part(0).is(Role::Name)
                    && before.written_names().filter(|it| *it == store.last_name()).count() == 1
                    && !step.new[new].has_local(store.last_name())
            };
            let is_new =
                !was.fields().contains(&constant) && step.new[new].uses(constant.last_name());
            let store = before.all(Role::Variable).filter(|_| is_new).find(is_source)?;
            Some((home, constant, store))
        })?;
    step.found.push(report(step, home, &constant, step.old[old].title(), true));
    let (home, name) = (home.id, constant.last_name());
    let is_use = |it: &Term| (it.is(Role::Name) || it.is(Role::Member)) && it.last_name() == name;
    let body = after.rewritten(&mut |it| is_use(it).then(|| store.part(0)));
    step.new[new].set_body(body);
    step.old[old].set_body(before.replacing(store, &Term::nothing()));
    step.new[home].remove(&constant);
    Some(())
}

fn next_variable(step: &Step, old: &Unit, new: &Unit) -> Option<(Term, Refactoring)> {
    let (before, after) = (old.body(), new.body());
    (before != after).then(|| step.work.spend(4 * (before.size + after.size)))??;
    let balance = Balance::of(&before, &after);
    let locals: HashSet<_> = new.term.local_names().collect();
    let is_candidate = |it: &&Term| {
        let name = it.part(0);
        it.is_store() && name.is(Role::Name) && locals.contains(&*name.text) && balance.came(&name)
    };
    let mut stores = after.all(Role::Block).flat_map(|block| &block.parts).filter(is_candidate);
    stores.find_map(|store| {
        step.work.spend(6 * after.size)?;
        let (name, value, is_new) = (store.part(0), store.part(1), balance.came(store));
        // If the old code stored the same value, the variable was renamed or retyped.
        let is_stored = |it: &Term| it.is_store() && it.part(1) == value && balance.went(it);
        let is_shared = step.new.within(new.id).skip(1).any(|it| it.uses(&name.text));
        if is_shared
            || before
                .walk()
                .any(|it| is_stored(it) && (it.is(Role::Variable) || it.part(0) == name))
        {
            return None;
        }
        let (inlined, uses) = inlined(&after, store)?;
        let differences = differences(&before, &after, &step.work);
        let stood_there =
            |used: &&Term| differences.iter().any(|it| it.new.is_at(used) && it.old == value);
        let body = if is_new {
            // So small a thing as a literal proves nothing unless it stood in the very place.
            let is_small = value.is_literal() || value.parts.is_empty();
            let left = Balance::of(&before, &after.replacing(store, &Term::nothing()));
            let is_in_context = || {
                let now = Balance::of(&before, &inlined);
                uses.iter().any(|it| stood_there(&it))
                    || inlined.walk().any(|it| {
                        it.parts.iter().any(|it| it.is_at(&value))
                            && balance.went(it)
                            && !now.came(it)
                    })
            };
            if left.went(&value) && (!is_small || is_in_context()) {
                inlined
            } else {
                let without = after.replacing(store, &Term::nothing());
                let restored = strings::restored([&before, &without], &name, &value, &step.work)?;
                Some(restored).filter(|body| body.walk().all(|it| *it != name))?
            }
        } else {
            after.replacing(uses.iter().find(stood_there)?, &value)
        };
        Some((body, report(step, new, store, old.title(), is_new)))
            .filter(|it| it.0.is_manageable())
    })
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

/// `user` is the function in which the value stood.
pub fn report(step: &Step, unit: &Unit, store: &Term, user: &str, is_new: bool) -> Refactoring {
    let name = store.last_name();
    if step.is_reversed {
        return unit.report(store, Kind::InlineVariable, [name, user], format!("Inline `{name}`"));
    }
    let is_in_capitals =
        name.len() > 1 && !name.contains(char::is_lowercase) && store.part(1).is_literal();
    let is_constant = unit.fields().contains(store) || is_in_capitals;
    let (kind, noun) = if is_constant {
        (Kind::ExtractConstant, "constant")
    } else {
        (Kind::ExtractVariable, "variable")
    };
    let sentence = if is_new {
        format!("Extract the {noun} `{name}`")
    } else {
        format!("Use `{name}` in place of its value")
    };
    unit.report(store, kind, [user, name], sentence)
}

//! Finds what a call or a constant's name stands for.

use std::collections::HashMap;

use crate::refactoring::code::{Role, Term};
use crate::refactoring::edit::Work;
use crate::refactoring::unit::Version;

/// A function, or a constant, which is like a function without parameters.
#[derive(Clone)]
pub struct Callee {
    /// The function, or the class or file that has the constant.
    pub unit: usize,
    pub name: String,
    pub constant: Option<Term>,
    pub parameters: Vec<String>,
    pub body: Term,
}

pub struct Call {
    pub callee: Callee,
    pub receiver: Option<Term>,
    pub arguments: HashMap<String, Term>,
}

pub struct Callees(HashMap<String, Vec<Callee>>);

impl Callees {
    pub fn of(version: &Version) -> Self {
        let mut callees: HashMap<String, Vec<Callee>> = HashMap::new();
        for unit in version.iter() {
            if unit.is_function() && !version.is_constructor(unit.id) {
                let callee = Callee {
                    unit: unit.id,
                    name: unit.name().into(),
                    constant: None,
                    parameters: unit.parameters(),
                    body: unit.body(),
                };
                callees.entry(unit.name().into()).or_default().push(callee);
            }
            for field in unit
                .fields()
                .into_iter()
                .filter(|it| it.part(0).is_name() && !it.part(1).is(Role::Nothing))
            {
                let body = Term::block([Term::of(Role::Return, "", vec![field.part(1)])]);
                let callees = callees.entry(field.last_name().into()).or_default();
                callees.push(Callee {
                    unit: unit.id,
                    name: field.last_name().into(),
                    constant: Some(field),
                    parameters: vec![],
                    body,
                });
            }
        }
        Self(callees)
    }

    /// The code with what they stand for in place of the calls that `accept` picks. `None` if that
    /// changes nothing or is too much.
    pub fn opened(
        &self,
        version: &Version,
        code: &Term,
        accept: &mut impl FnMut(&Callee) -> bool,
        work: &Work,
    ) -> Option<Term> {
        work.spend(code.size)?;
        let opened = code.rewritten(&mut |site| {
            self.meanings(version, site).iter().find_map(|call| {
                work.spend(call.callee.body.size)?;
                call.expansion(version).filter(|_| accept(&call.callee))
            })
        });
        Some(opened).filter(|it| it != code && it.is_manageable())
    }

    /// Whether only one function or constant has this one's name.
    pub fn is_unique(&self, name: &str) -> bool {
        self.0.get(name).is_some_and(|callees| callees.len() == 1)
    }

    /// Without types, a name may mean any of several functions.
    pub fn meanings(&self, version: &Version, site: &Term) -> Vec<Call> {
        let (name, given) = match site.role {
            Role::Call if site.part(2).names().next().is_none() => {
                (site.part(0), site.part(1).parts.clone())
            }
            Role::Name | Role::Member => (site.clone(), vec![]),
            _ => return Vec::new(),
        };
        let receiver = name.is(Role::Member).then(|| name.part(0)).filter(|it| !it.is(Role::This));
        let call = |callee: &Callee| {
            let unit = &version[callee.unit].term;
            let (mut callee, receiver) = (callee.clone(), receiver.clone());
            if !site.is(Role::Call) && !callee.parameters.is_empty() {
                // A function that is only named stands for a lambda.
                let lambda = Term::of(Role::Lambda, "", unit.parts.clone());
                callee.body = Term::block([Term::of(Role::Return, "", vec![lambda])]);
                callee.parameters.clear();
            }
            let arguments = arguments(&callee, &unit.part(1), &given)?;
            Some(Call { callee, receiver, arguments })
        };
        let callees =
            self.0.get(name.last_name()).filter(|_| name.is_name() || name.is(Role::Member));
        callees.into_iter().flatten().take(MAX_MEANINGS).filter_map(call).collect()
    }
}

const MAX_MEANINGS: usize = 20;

/// The value of each parameter: by its place, by its name, or its default.
fn arguments(callee: &Callee, declared: &Term, given: &[Term]) -> Option<HashMap<String, Term>> {
    let mut values = HashMap::new();
    for (place, argument) in given.iter().enumerate() {
        let (name, value) = match &argument.parts[..] {
            [key, sign, value] if key.is(Role::Label) && ["=", ":"].contains(&&*sign.text) => {
                (key.text.to_string(), value)
            }
            _ => (callee.parameters.get(place)?.clone(), argument),
        };
        values.insert(name, value.clone());
    }
    for parameter in &declared.parts {
        if let [.., sign, default] = &parameter.parts[..]
            && ["=", ":"].contains(&&*sign.text)
            && let Some(name) = parameter.bound_names().next().filter(|_| default.is_literal())
        {
            values.entry(name.into()).or_insert_with(|| default.clone());
        }
    }
    callee.parameters.iter().all(|name| values.contains_key(name)).then_some(values)
}

impl Call {
    /// The callee's body with the arguments in it, if that can simply take the call's place.
    pub fn expansion(&self, version: &Version) -> Option<Term> {
        let body = &self.callee.body;
        let code = match &body.parts[..] {
            [only] if only.is(Role::Return) => only.part(0),
            _ if body.all(Role::Return).next().is_none() => body.clone(),
            _ => return None,
        };
        let fields = version.home(self.callee.unit).fields();
        let mut reached = |it: &Term| match it.role {
            Role::This => self.receiver.clone(),
            Role::Name if self.arguments.contains_key(&*it.text) => {
                self.arguments.get(&*it.text).cloned()
            }
            Role::Name if fields.iter().any(|field| field.last_name() == &*it.text) => {
                let label = Term::of(Role::Label, &it.text, vec![]);
                Some(Term::of(Role::Member, "", vec![self.receiver.clone()?, label]))
            }
            _ => None,
        };
        Some(code.rewritten(&mut reached))
    }
}

/// The calls and names in some code, inner ones first, each with the term that it is part of.
pub fn sites(code: &Term) -> Vec<(&Term, &Term)> {
    let mut sites = Vec::new();
    for parent in code.walk() {
        // What is called or assigned to is no use of a value by itself.
        let skipped =
            usize::from(parent.is(Role::Call) || parent.is_store() || parent.is(Role::Binding));
        let parts = parent.parts.iter().skip(skipped);
        sites.extend(
            parts
                .filter(|it| matches!(it.role, Role::Call | Role::Name | Role::Member))
                .map(|it| (it, parent)),
        );
    }
    sites.reverse();
    sites
}

//! A piece of code, in a form that is the same for every language.

use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::{Deref, Range};
use std::rc::Rc;

use foldhash::quality::FixedState;

/// Functions on terms recurse, so nothing deeper than this is ever worked on.
pub const DEEPEST: usize = 250;
const LARGEST: usize = 500_000;

/// What a term is, and so what its parts are. `rest` holds types, modifiers and the like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// A part that is left out, such as the value in `int x;`.
    Nothing,
    /// A keyword, a sign, a number, or a stretch of a string.
    Token,
    Name,
    /// A name that cannot be a local variable's, such as one after a dot.
    Label,
    This,
    /// Names that a parameter, a loop or a pattern brings in.
    Binding,
    /// A string: its quotes, its text, and any code within.
    Text,
    /// Statements.
    Block,
    /// Parameters or arguments.
    List,
    /// `[name, parameters, body, rest]`, as are the next three. A part may be `Nothing`.
    Function,
    Class,
    Lambda,
    Loop,
    /// `[name, value, rest]`
    Variable,
    /// `[target, value, rest]`; `x += 1` is held as `x = x + 1`.
    Assignment,
    /// `[condition, block, block]`, which is also how a `switch` and a `?:` are held.
    If,
    /// `[operand]`
    Not,
    /// `[left, right]`, with the sign as its text.
    Operator,
    /// `[callee, arguments, rest]`
    Call,
    /// `[receiver, label]`
    Member,
    /// `[value]`
    Return,
    Continue,
    /// A `break` or a `throw`.
    Exit,
    /// `[name, rest]`: a line that only makes names known.
    Import,
    /// Anything else, with the grammar's name for it as its text.
    Other,
}

/// Cheap to copy and to compare. Two terms are equal if they say the same, wherever they stand.
#[derive(Clone, Debug)]
pub struct Term(Rc<Fields>);

#[derive(Debug)]
pub struct Fields {
    pub role: Role,
    pub text: Box<str>,
    pub parts: Vec<Term>,
    /// Its bytes in the source.
    pub span: Range<usize>,
    pub digest: u64,
    /// A digest that is blind to names.
    pub shape: u64,
    /// How many terms it is made of.
    pub size: usize,
    depth: usize,
}

impl Term {
    pub fn new(role: Role, text: &str, parts: Vec<Self>, span: Range<usize>) -> Self {
        let start = |text: &str| FixedState::default().hash_one((role, text));
        let mix = |sum: u64, part: u64| FixedState::default().hash_one((sum, part));
        let blind = if matches!(role, Role::Name | Role::Label) { "" } else { text };
        Self(Rc::new(Fields {
            digest: parts.iter().map(|part| part.digest).fold(start(text), mix),
            shape: parts.iter().map(|part| part.shape).fold(start(blind), mix),
            size: parts.iter().map(|part| part.size).fold(1, usize::saturating_add),
            depth: parts.iter().map(|part| part.depth).max().unwrap_or(0) + 1,
            role,
            text: text.into(),
            parts,
            span,
        }))
    }

    /// A term that stands where its parts do.
    pub fn of(role: Role, text: &str, parts: Vec<Self>) -> Self {
        let spans = parts.iter().map(|part| part.span.clone()).filter(|span| !span.is_empty());
        let span = spans.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end));
        Self::new(role, text, parts, span.unwrap_or_default())
    }

    pub fn nothing() -> Self {
        Self::of(Role::Nothing, "", Vec::new())
    }

    /// Blocks among the statements are opened up, and `Nothing` is left out.
    pub fn block(statements: impl IntoIterator<Item = Self>) -> Self {
        let mut parts = Vec::new();
        for statement in statements {
            match statement.role {
                Role::Block | Role::Nothing => parts.extend_from_slice(&statement.parts),
                _ => parts.push(statement),
            }
        }
        Self::of(Role::Block, "", parts)
    }

    /// Lists among the items are opened up.
    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        let opened = |it: Self| if it.is(Role::List) { it.parts.clone() } else { vec![it] };
        Self::of(Role::List, "", items.into_iter().flat_map(opened).collect())
    }

    pub fn is(&self, role: Role) -> bool {
        self.role == role
    }

    /// Whether it is this very piece of code, and not only an equal one.
    pub fn is_at(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }

    pub fn is_manageable(&self) -> bool {
        self.depth <= DEEPEST && self.size <= LARGEST
    }

    pub fn part(&self, index: usize) -> Self {
        self.parts.get(index).cloned().unwrap_or_else(Self::nothing)
    }

    pub fn with_parts(&self, parts: Vec<Self>) -> Self {
        match self.role {
            Role::Block => Self::block(parts),
            role => Self::new(role, &self.text, parts, self.span.clone()),
        }
    }

    pub fn with_part(&self, index: usize, part: Self) -> Self {
        let mut parts = self.parts.clone();
        if let Some(place) = parts.get_mut(index) {
            *place = part;
        }
        self.with_parts(parts)
    }

    /// Itself and every term in it, in the source's order.
    pub fn walk(&self) -> impl Iterator<Item = &Self> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            waiting.pop().inspect(|term| waiting.extend(term.parts.iter().rev()))
        })
    }

    pub fn all(&self, role: Role) -> impl Iterator<Item = &Self> {
        self.walk().filter(move |term| term.is(role))
    }

    /// A copy in which the outermost terms for which `change` has a replacement are replaced.
    pub fn rewritten(&self, change: &mut impl FnMut(&Self) -> Option<Self>) -> Self {
        if let Some(replacement) = change(self) {
            return replacement;
        }
        let mut parts: Option<Vec<Self>> = None;
        for (index, old) in self.parts.iter().enumerate() {
            let new = old.rewritten(change);
            if !new.is_at(old) {
                parts.get_or_insert_with(|| self.parts.clone())[index] = new;
            }
        }
        parts.map_or_else(|| self.clone(), |parts| self.with_parts(parts))
    }

    pub fn replacing(&self, place: &Self, replacement: &Self) -> Self {
        self.rewritten(&mut |term| term.is_at(place).then(|| replacement.clone()))
    }

    pub fn is_name(&self) -> bool {
        matches!(self.role, Role::Name | Role::Label)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.walk().filter(|term| term.is_name()).map(|term| &*term.text)
    }

    /// The names that its parameters, loops and patterns bring in.
    pub fn bound_names(&self) -> impl Iterator<Item = &str> {
        self.all(Role::Binding).flat_map(|it| it.all(Role::Name)).map(|name| &*name.text)
    }

    pub fn is_store(&self) -> bool {
        matches!(self.role, Role::Variable | Role::Assignment)
    }

    /// A number, a string or the like.
    pub fn is_literal(&self) -> bool {
        self.walk().all(|it| matches!(it.role, Role::Token | Role::Text | Role::Other | Role::List))
    }

    /// The `c` of `c`, `a.b.c`, `a.c()` or `c[i]`. Empty if there is none.
    pub fn last_name(&self) -> &str {
        let inner = match self.role {
            Role::Name | Role::Label => return &self.text,
            Role::Member => self.parts.last(),
            _ => self.parts.iter().find(|part| !part.is(Role::Token)),
        };
        inner.map_or("", Self::last_name)
    }

    /// The names to which it assigns.
    pub fn written_names(&self) -> impl Iterator<Item = &str> {
        let targets = self.walk().filter(|it| it.is_store()).filter_map(|it| it.parts.first());
        targets.flat_map(|target| {
            let is_pattern =
                target.is(Role::Other) && target.parts.iter().any(|it| &*it.text == ",");
            let all = is_pattern.then(|| target.names()).into_iter().flatten();
            all.chain([target.last_name()])
        })
    }

    /// The names of its own variables and parameters.
    pub fn local_names(&self) -> impl Iterator<Item = &str> {
        let declared = self.all(Role::Variable).filter_map(|it| it.parts.first());
        declared.flat_map(Self::names).chain(self.bound_names())
    }

    /// The statement, with a `return` wherever it ends in a value.
    pub fn returning(&self) -> Self {
        match (self.role, self.parts.split_last()) {
            (Role::Block, Some((last, others))) => self.with_part(others.len(), last.returning()),
            (Role::If, _) if !self.part(2).parts.is_empty() => self.with_parts(vec![
                self.part(0),
                self.part(1).returning(),
                self.part(2).returning(),
            ]),
            (Role::Block | Role::If | Role::Loop | Role::Function, _) => self.clone(),
            _ if self.leaves() || self.is_store() => self.clone(),
            _ => Self::of(Role::Return, "", vec![self.clone()]),
        }
    }

    /// Whether what follows it is never reached.
    pub fn leaves(&self) -> bool {
        match self.role {
            Role::Return | Role::Continue | Role::Exit => true,
            Role::Block => self.parts.last().is_some_and(Self::leaves),
            Role::If => self.parts.iter().skip(1).all(Self::leaves),
            _ => false,
        }
    }
}

impl Deref for Term {
    type Target = Fields;

    fn deref(&self) -> &Fields {
        &self.0
    }
}

impl PartialEq for Term {
    fn eq(&self, other: &Self) -> bool {
        self.digest == other.digest
    }
}

impl Eq for Term {}

impl Hash for Term {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.digest);
    }
}

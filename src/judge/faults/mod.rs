//! Models of the misconceptions that solutions have.
//!
//! A *fault* is one way to be wrong, written as a function that predicts a solution's answers.
//! Faults that share an id are a *family*, and a *diagnosis* names a family. One wrong answer names
//! nothing, since many faults give it: a family is diagnosed only when one of its faults predicts
//! every answer seen, and no fault of another family does.

pub mod canonical;
pub mod diamond;
pub mod grid;
pub mod potter;
pub mod suite;

/// A misconception, as a learner is told of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    pub id: &'static str,
    /// What the solution does, to follow the word "it".
    pub behaviour: String,
    /// How to mend it.
    pub hint: &'static str,
}

/// `None` where the model cannot say.
type Prediction<I, A> = Box<dyn Fn(&I) -> Option<A>>;

/// A solution with one misconception, from inputs `I` to answers `A`.
pub struct Fault<I, A> {
    pub diagnosis: Diagnosis,
    predict: Prediction<I, A>,
}

impl<I, A: PartialEq> Fault<I, A> {
    pub fn predicts(&self, input: &I, answer: &A) -> bool {
        (self.predict)(input).as_ref() == Some(answer)
    }
}

/// What the faults of one diagnosis have in common.
struct Family {
    id: &'static str,
    hint: &'static str,
}

impl Family {
    fn fault<I, A>(
        &self,
        behaviour: impl Into<String>,
        predict: impl Fn(&I) -> Option<A> + 'static,
    ) -> Fault<I, A> {
        let diagnosis = Diagnosis { id: self.id, behaviour: behaviour.into(), hint: self.hint };
        Fault { diagnosis, predict: Box::new(predict) }
    }
}

fn sole_explanation<I, A: PartialEq>(
    faults: Vec<Fault<I, A>>,
    seen: &[(I, A)],
) -> Option<Diagnosis> {
    let mut fitting = faults
        .into_iter()
        .filter(|fault| seen.iter().all(|(input, answer)| fault.predicts(input, answer)))
        .map(|fault| fault.diagnosis);
    let first = fitting.next()?;
    fitting.all(|other| other.id == first.id).then_some(first)
}

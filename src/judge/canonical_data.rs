//! Test cases in the shape of Exercism's `canonical-data.json`.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::problem::Problem;
use crate::system::text::Source;

pub const MAX_BYTES: u64 = 1 << 20;

/// One case, with an input of type `I` and an expected value of type `E`.
#[derive(Debug, Serialize)]
pub struct Case<I, E> {
    pub uuid: String,
    pub description: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub comments: Vec<String>,
    pub property: &'static str,
    pub input: I,
    pub expected: E,
}

#[derive(Serialize)]
pub struct Document<I, E> {
    pub exercise: &'static str,
    pub cases: Vec<Case<I, E>>,
}

/// What is read of a case.
pub struct Written<I, E> {
    pub description: String,
    pub input: I,
    pub expected: E,
}

/// A case, or a group of them. The whole file is a group too.
#[derive(Deserialize)]
#[serde(expecting = "an object with \"cases\", or with \"input\" and \"expected\"")]
struct Node<I, E> {
    uuid: Option<String>,
    reimplements: Option<String>,
    description: Option<String>,
    cases: Option<Vec<Node<I, E>>>,
    input: Option<I>,
    expected: Option<E>,
}

/// The cases in force: those of every group, less any that a later case reimplements.
pub fn read<I: DeserializeOwned, E: DeserializeOwned>(
    source: &Source,
) -> Result<Vec<Written<I, E>>, Problem> {
    let file: Node<I, E> =
        serde_json::from_str(source.text()).map_err(|error| source.json_problem(&error))?;
    let cases =
        leaves(file.cases.ok_or_else(|| source.problem(0..1, "there is no list of \"cases\""))?);
    let replaced: Vec<String> = cases.iter().filter_map(|case| case.reimplements.clone()).collect();
    let in_force =
        |case: &Node<I, E>| case.uuid.as_ref().is_none_or(|uuid| !replaced.contains(uuid));
    let numbered = (1..).zip(cases).filter(|(_, case)| in_force(case));
    numbered.map(|(number, case)| written(number, case, source)).collect()
}

fn leaves<I, E>(nodes: Vec<Node<I, E>>) -> Vec<Node<I, E>> {
    nodes
        .into_iter()
        .flat_map(|mut node| node.cases.take().map_or_else(|| vec![node], leaves))
        .collect()
}

fn written<I, E>(
    number: usize,
    case: Node<I, E>,
    source: &Source,
) -> Result<Written<I, E>, Problem> {
    let description = case.description.unwrap_or_else(|| format!("case {number}"));
    let (Some(input), Some(expected)) = (case.input, case.expected) else {
        let problem = Problem::new(format!("case {number} needs both \"input\" and \"expected\""));
        let place = source.text().find(&description).map(|start| start..start + description.len());
        return Err(place.map_or(problem.clone(), |span| source.place(span, problem)));
    };
    Ok(Written { description, input, expected })
}

/// A version 4 UUID in form, but drawn from `name`, so that a case keeps its id from run to run.
pub fn uuid(name: &str) -> String {
    let hex: String = Sha256::digest(name).iter().map(|byte| format!("{byte:02x}")).collect();
    format!("{}-{}-4{}-8{}-{}", &hex[..8], &hex[8..12], &hex[12..15], &hex[15..18], &hex[18..30])
}

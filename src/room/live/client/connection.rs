//! Calls to a room.

use std::time::Duration;

use serde::de::DeserializeOwned;
use ureq::http::{Response, StatusCode, header};
use ureq::{Agent, Body};

use crate::problem::Problem;
use crate::room::live::protocol::Secret;

/// A link that has gone dead says nothing, so it is given up soon and tried again.
const TIME_TO_CONNECT: Duration = Duration::from_secs(2);
const TIME_TO_ANSWER: Duration = Duration::from_secs(4);
const TIME_IN_ALL: Duration = Duration::from_secs(30);

pub struct Connection {
    agent: Agent,
    address: String,
    authorization: String,
}

pub enum CallError {
    /// The same call may well succeed later.
    Unreachable(String),
    /// The room will never take what was sent.
    Refused(String),
    /// The room does not know this secret.
    Unknown(String),
}

impl Connection {
    pub fn to(address: &str, secret: &Secret) -> Self {
        // A proxy knows nothing of the room's own network, and a redirect would take the secret along.
        let direct =
            Agent::config_builder().proxy(None).max_redirects(0).http_status_as_error(false);
        let impatient = direct
            .timeout_connect(Some(TIME_TO_CONNECT))
            .timeout_recv_response(Some(TIME_TO_ANSWER));
        let agent = impatient.timeout_global(Some(TIME_IN_ALL)).build().into();
        Self { agent, address: address.to_owned(), authorization: format!("Bearer {secret}") }
    }

    pub fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, CallError> {
        let request = self.agent.get(format!("http://{}{path}", self.address));
        self.read(request.header(header::AUTHORIZATION, &self.authorization).call())
    }

    pub fn post<T: DeserializeOwned>(&self, path: &str, text: &str) -> Result<T, CallError> {
        let request = self.agent.post(format!("http://{}{path}", self.address));
        self.read(request.header(header::AUTHORIZATION, &self.authorization).send(text))
    }

    fn read<T: DeserializeOwned>(
        &self,
        answer: Result<Response<Body>, ureq::Error>,
    ) -> Result<T, CallError> {
        let silence = || CallError::Unreachable(format!("no room answers at {}", self.address));
        let mut answer = answer.map_err(|_| silence())?;
        let text = answer.body_mut().read_to_string().map_err(|_| silence())?;
        match answer.status() {
            StatusCode::OK => serde_json::from_str(&text).map_err(|_| silence()),
            StatusCode::FORBIDDEN => Err(CallError::Unknown(text)),
            StatusCode::BAD_REQUEST | StatusCode::PAYLOAD_TOO_LARGE => {
                Err(CallError::Refused(text))
            }
            StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => {
                Err(CallError::Unreachable(text))
            }
            _ => Err(silence()),
        }
    }
}

impl From<CallError> for Problem {
    fn from(failure: CallError) -> Self {
        match failure {
            CallError::Unreachable(cause) => Self::new(cause).help(
                "check that you are on the room's network, and that it was opened with --listen",
            ),
            CallError::Refused(cause) => Self::new(format!("the room refused: {cause}")),
            CallError::Unknown(cause) => Self::new(format!("the room refused: {cause}"))
                .help("run `bunkai join` with the link that is on the board"),
        }
    }
}

//! One process that answers many requests, and may print what it likes in between.

use std::time::{Duration, Instant};

use serde_json::Value;

use super::listing::{self, Listing};
use super::{CallResult, Failure, OUTPUT_KEPT, Pace, Response, response};
use crate::problem::Problem;
use crate::system::process::{Conversation, Ending, Program, Reply};

const LOADING_TIME: Duration = Duration::from_secs(20);

pub struct Dialogue {
    conversation: Conversation,
    started: Instant,
    has_been_asked: bool,
    /// A driver reads each request before it answers, which a command may not.
    is_with_a_driver: bool,
}

impl Dialogue {
    pub fn start(program: &Program) -> Result<Self, Problem> {
        let conversation = program.converse(OUTPUT_KEPT)?;
        Ok(Self {
            conversation,
            started: Instant::now(),
            has_been_asked: false,
            is_with_a_driver: false,
        })
    }

    /// A driver speaks first, with its listing.
    pub fn listing(mut self, pace: &mut Pace) -> Result<(Self, Listing), Problem> {
        let (reason, help) = match self.hear(LOADING_TIME, listing::from_driver) {
            Ok((Ok(listing), _)) => {
                pace.note(self.started.elapsed());
                return Ok((Self { is_with_a_driver: true, ..self }, listing));
            }
            Ok((Err(reason), _)) => (reason, "mend that, or install what it needs"),
            Err(ending) => (
                format!("it {}", self.failure(ending)),
                "loading a file runs the code outside its functions, so move that into a main function",
            ),
        };
        Err(Problem::new(format!("the solution cannot be loaded: {}", reason.trim())).help(help))
    }

    pub fn has_been_asked(&self) -> bool {
        self.has_been_asked
    }

    pub fn processor_time(&self) -> Duration {
        self.conversation.processor_time()
    }

    /// Gives the dialogue back if it can go on.
    pub fn ask(
        mut self,
        request: &str,
        time: Duration,
        answer_in: impl Fn(&str) -> Option<Result<Value, Failure>>,
    ) -> (CallResult, Option<Self>) {
        self.has_been_asked = true;
        if self.is_with_a_driver {
            self.conversation.say_to_a_listener(request);
        } else {
            self.conversation.say(request);
        }
        match self.hear(time, answer_in) {
            Ok((Err(failure @ Failure::RanOut(_)), _)) => (Err(failure), None),
            Ok((answer, printed)) => (answer.map(|value| Response { value, printed }), Some(self)),
            Err(ending) => (Err(self.failure(ending)), None),
        }
    }

    /// Sends a driver one request after another, until one fails.
    pub fn ask_each(self, requests: &[String], time: Duration) -> (CallResult, Option<Self>) {
        requests.iter().fold(
            (Ok(Response::default()), Some(self)),
            |so_far, request| match so_far {
                (Ok(_), Some(dialogue)) => dialogue.ask(request, time, response::from_driver),
                failed => failed,
            },
        )
    }

    /// A module is fit for another case only if answering has emptied it, so that it now answers 0.
    pub fn ask_a_module(self, requests: &[String], time: Duration) -> (CallResult, Option<Self>) {
        let number = |outcome: &CallResult| outcome.as_ref().ok()?.value.as_f64();
        let (outcome, survivor) = self.ask_each(requests, time);
        let emptied = survivor.filter(|_| number(&outcome) > Some(0.0)).and_then(|dialogue| {
            let (again, survivor) = dialogue.ask(requests.last()?, time, response::from_driver);
            survivor.filter(|_| number(&again) == Some(0.0))
        });
        (outcome, emptied)
    }

    /// The first line that `pick` accepts, and the end of what was printed before it.
    fn hear<T>(
        &mut self,
        time: Duration,
        pick: impl Fn(&str) -> Option<T>,
    ) -> Result<(T, String), Ending> {
        let started = Instant::now();
        let mut printed = String::new();
        while let Some(time_left) = time.checked_sub(started.elapsed()) {
            let line = match self.conversation.listen(time_left) {
                Reply::Line(line) => line,
                Reply::Silence(ending) => return Err(ending),
            };
            if let Some(picked) = pick(&line) {
                // A driver breaks the line before each reply, whether or not the solution did.
                printed.pop();
                return Ok((picked, printed));
            }
            printed += &(line + "\n");
            if printed.len() > 2 * OUTPUT_KEPT {
                printed.drain(..printed.floor_char_boundary(printed.len() - OUTPUT_KEPT));
            }
        }
        Err(Ending::TimedOut)
    }

    fn failure(self, ending: Ending) -> Failure {
        Failure::of_ending(ending, &self.conversation.finish().text())
    }
}

//! What `watch` shows: news that scrolls up, and below it, on a terminal, a line that changes.

use std::collections::VecDeque;
use std::io::{self, IsTerminal};
use std::time::Duration;

use crossterm::execute;
use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType, DisableLineWrap, EnableLineWrap};

use super::{checking, described, glyph, one_line, reverted, skipped, some_names, tested, verdict};
use crate::language::Light;
use crate::practice::tester::Tested;
use crate::practice::watch::{Activity, Audience, Notice, Status};
use crate::terminal::{self, problem, style};
use crate::words::clock;

const RULE: &str = "────────────────────────────────────────────────────────────";

pub struct Screen {
    /// Whether the last line can be redrawn.
    live: bool,
    lights: VecDeque<Option<Light>>,
    warnings: Vec<String>,
    activity: Option<Activity>,
    has_waited: bool,
    has_failed: bool,
}

impl Screen {
    /// The row of lights shows this many.
    pub const LIGHTS: usize = 30;

    /// A screen that goes on from these lights, oldest first.
    pub fn new(lights: impl IntoIterator<Item = Option<Light>>) -> Self {
        let live =
            io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|it| it != "dumb");
        let lights = lights.into_iter().collect();
        Self {
            live,
            lights,
            warnings: Vec::new(),
            activity: None,
            has_waited: false,
            has_failed: false,
        }
    }

    /// A screen for messages alone, which leaves standard output to others.
    pub fn aside() -> Self {
        let mut screen = Self::new([]);
        screen.live = false;
        screen
    }

    pub fn is_live(&self) -> bool {
        self.live
    }

    /// Writes a result byte for byte.
    pub fn print_data(&mut self, data: &[u8]) {
        self.has_failed |= terminal::print_data(data).is_err();
    }

    fn print(&mut self, text: &str) {
        self.clear_status();
        // In raw mode, a new line does not go back to the margin by itself.
        let text = if self.live { text.replace('\n', "\r\n") } else { text.to_owned() };
        self.has_failed |= terminal::print(&text).is_err();
    }

    fn warn_of_skipped(&mut self, run: &Tested) {
        let warnings = skipped(&run.step.snapshot);
        if warnings != self.warnings {
            warnings.iter().for_each(|warning| self.warn(warning));
            self.warnings = warnings;
        }
    }

    fn say(&mut self, line: &str) {
        if self.live { self.print(&format!("{line}\n")) } else { terminal::message(line) }
    }

    fn warn(&mut self, line: &str) {
        self.say(&format!("{} {}", style::caution("warning:"), one_line(line)));
    }

    fn clear_status(&self) {
        if self.live {
            execute!(io::stdout(), Print('\r'), Clear(ClearType::CurrentLine)).ok();
        }
    }

    fn ring(&self) {
        if self.live {
            execute!(io::stdout(), Print('\x07')).ok();
        }
    }

    /// Without a line to redraw, only the first wait and each question are worth a line.
    fn is_news(&mut self, activity: Activity) -> bool {
        let is_repeat = self.activity.replace(activity) == Some(activity);
        match activity {
            Activity::WaitingForSave | Activity::WaitingForKey => {
                !std::mem::replace(&mut self.has_waited, true)
            }
            Activity::AskingForPrediction => !is_repeat,
            Activity::Running | Activity::Checking => false,
        }
    }

    fn show_run(&mut self, run: &Tested) {
        self.lights.push_back(run.step.light());
        self.lights.drain(..self.lights.len().saturating_sub(Self::LIGHTS));
        let lights: Vec<String> = self.lights.iter().copied().map(glyph).collect();
        self.print(&format!("{}\n{}{}\n", style::faint(RULE), tested(run), lights.join(" ")));
        self.warn_of_skipped(run);
    }
}

impl Audience for Screen {
    fn notice(&mut self, notice: Notice) {
        match notice {
            Notice::Tested(run) => self.show_run(run),
            Notice::Described(step, stride) => self.print(&described(step, stride)),
            Notice::Comparing(step) if self.live => {
                self.say(&style::faint(format!("Comparing the behaviour at step {step}...")));
            }
            Notice::Comparing(_) => {}
            Notice::Reverted(revert) => self.print(&reverted(revert)),
            Notice::Judged(step, judged) => {
                self.print(&verdict(step, judged));
                if judged.rungs.iter().any(|more| *more != judged.summary) {
                    self.say(&style::faint("Press c again for more help."));
                }
            }
            Notice::Turn { driver, next } => {
                self.ring();
                self.print(&turn(driver, next));
            }
            Notice::TimeIsUp => {
                self.ring();
                self.say(&style::caution("Time is up, and the tests have not passed."));
            }
            Notice::RoomTimeIsUp => {
                self.ring();
                self.say(&style::caution("The room's time is up."));
            }
            Notice::OfTheRoom(sentence) => self.say(&one_line(sentence)),
            Notice::NoGreenToRevertTo => self.say("No step is green yet, so nothing is reverted."),
            Notice::NoGreenToCheck => {
                self.say("No step is green yet, so there is nothing to check.")
            }
            Notice::NoKeyboard => self.say("`--tcr` waits for a key, but there is no keyboard to read."),
            Notice::Checking(step) => self.say(&checking(step)),
            Notice::Auditing(step) => self.say(&format!("Auditing the tests of step {step}...")),
            Notice::Audited(audited) => self.print(&audited.text),
            Notice::NoKata => self.say("bunkai does not know which kata this is, so it cannot check it."),
            Notice::Echoing(paths) => self.warn(&format!(
                "your tests write {} on every run, so bunkai does not take that for a save; list it in .gitignore",
                some_names(paths)
            )),
            Notice::Polling(why) => self.warn(&format!("the system does not report saves, so bunkai keeps looking for them: {why}")),
            Notice::Failed(failure) => self.say(&problem::render(failure)),
        }
    }

    fn status(&mut self, status: &Status) {
        let is_news = self.is_news(status.activity);
        if self.live {
            execute!(io::stdout(), DisableLineWrap).ok();
            self.print(&status_line(status));
            execute!(io::stdout(), EnableLineWrap).ok();
        } else if is_news {
            terminal::message(&doing(status.activity));
        }
    }

    fn is_gone(&self) -> bool {
        self.has_failed || terminal::reader_has_left()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        self.clear_status();
    }
}

fn turn(driver: Option<&str>, next: Option<&str>) -> String {
    match driver.map(one_line).zip(next.map(one_line)) {
        Some((driver, next)) => {
            format!("{} {next} is next.\n", style::strong(format!("It is {driver}'s turn.")))
        }
        None => style::strong("Time to pass the keyboard on.") + "\n",
    }
}

fn status_line(status: &Status) -> String {
    // A countdown shows 0:00 only when it has run out.
    let countdown =
        |left: Duration| clock(left.saturating_add(Duration::from_millis(999)).as_secs());
    let driver = status.driver.map_or("turn".to_owned(), one_line);
    let left_in_room = status.left_in_room.map(|left| format!(" {}", countdown(left)));
    let clocks = [
        status.room.clone().map(|room| room + &left_in_room.unwrap_or_default()),
        status.left_of_turn.map(|left| format!("{driver} {}", countdown(left))),
        status.left_for_step.map(|left| format!("green within {}", countdown(left))),
    ];
    let clocks = clocks.into_iter().flatten().map(style::strong);
    clocks.chain([doing(status.activity)]).collect::<Vec<_>>().join("  ")
}

fn doing(activity: Activity) -> String {
    let with_keys = |words: &str, keys: &[(&str, &str)]| {
        let keys = keys.iter().map(|(key, does)| format!("  {} {does}", style::accent(key)));
        words.to_owned() + &keys.collect::<String>()
    };
    let usual = [("r", "run"), ("p", "predict"), ("c", "check"), ("t", "audit"), ("q", "quit")];
    let colours = [("r", "red"), ("a", "amber"), ("g", "green"), ("Enter", "no guess")];
    match activity {
        Activity::WaitingForSave => with_keys("Watching for saves.", &usual),
        Activity::WaitingForKey => {
            with_keys("Press r to test. A failure undoes your change.", &usual)
        }
        Activity::AskingForPrediction => with_keys("What will the light be?", &colours),
        Activity::Running => "Running the tests...".to_owned(),
        Activity::Checking => with_keys("Checking the last green steps...", &[("Ctrl-C", "skip")]),
    }
}

//! The prompt itself: all that `worker/interpreter.js` can call.

use std::path::Path;
use std::sync::Arc;

use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use super::browser::Browser;
use super::buttons::Buttons;
use super::link;
use super::message::{Message, json};
use super::screen::{Screen, lines};
use super::shelf::Shelf;
use crate::error::{Error, ErrorCode, Note};
use crate::files::ending;
use crate::interpreter::prompt::complete::{self, Known};
use crate::interpreter::prompt::typing;
use crate::interpreter::{Halt, LastGame, Listener, Output, Progress, Runner, Session};
use crate::limits;
use crate::render::diagnostic::TYPED;
use crate::render::{Literal, Page, WIDTH, quoted, say};
use crate::text::{Lines, quotes};
use crate::timeline::reader;

const LINK: &str = "<link>";

#[wasm_bindgen]
pub struct Prompt {
    session: Session,
    screen: Screen,
    shelf: Arc<Shelf>,
    last_game: LastGame,
}

#[wasm_bindgen]
impl Prompt {
    /// Takes up what was stored. With `as_json` it answers as the program does under `--json`.
    #[wasm_bindgen(constructor)]
    pub fn new(journal: &str, progress: &str, as_json: bool) -> Self {
        let shelf = Arc::new(Shelf::default());
        let output =
            Output { narrates: !as_json, guides: !as_json, json: true, color: true, ..Output::SILENT };
        let mut session = Session::classic(Arc::new(Browser(shelf.clone())), output);
        let progress = Progress::recall(&mut session, progress.lines().map(str::to_owned));
        let (mut last_game, mut fault) = (LastGame::None, None);
        match (!journal.is_empty())
            .then(|| reader::journal(Lines::new("<your last game>", journal.as_bytes())))
        {
            Some(Ok((timeline, note))) => {
                session.resume(timeline);
                (last_game, fault) = (LastGame::Resumed, note);
            }
            Some(Err(error)) => fault = Some(error.advise("a new game is set up instead")),
            None => {}
        }
        let screen = Screen::new(&session, progress);
        fault.inspect(|fault| screen.note(fault));
        Self { session, screen, shelf, last_game }
    }

    /// Takes the size of the screen, in characters.
    pub fn fit(&mut self, width: usize, height: usize) {
        if self.session.output.narrates {
            self.session.output = Output { width: width.clamp(20, WIDTH), height, ..self.session.output };
            self.screen.output = self.session.output;
        }
    }

    /// Says where the game stands, after going back into the lesson that `errand` leads to.
    pub fn greet(&mut self, errand: Vec<String>) {
        let mut task = self.session.reply_to("");
        self.session.present_puzzle(&mut task);
        self.screen.draw(&self.session, task.said(false).as_ref(), false);
        let _ = self.run_unheard(TYPED, errand.iter().map(String::as_str));
        if self.session.tutor.is_teaching() {
            let _ = Runner::new(&mut self.session, &mut self.screen).line(TYPED, 1, "tutorial");
        } else if self.session.output.narrates {
            self.show(&self.session.greeting(self.last_game));
        }
        self.ready(Ok(()));
    }

    /// Each line of a paste runs as if typed, whatever became of the last.
    pub fn enter(&mut self, typed: &str) {
        let flow = match self.session.empty_line() {
            Ok(command) if typed.trim().is_empty() => self.run_lines(command),
            Err(tip) if typed.trim().is_empty() => {
                self.echo("");
                self.show(&tip);
                Ok(())
            }
            _ => self.run_lines(typed),
        };
        self.ready(flow);
    }

    /// Whether a file is small enough to be read. If not, it says so.
    pub fn admits(&self, name: &str, bytes: f64) -> bool {
        let fits = bytes <= limits::SAVE_BYTES as f64;
        if !fits {
            let message =
                format!("`{name}` is too large: a file is at most {} MiB", limits::SAVE_BYTES >> 20);
            self.screen.error(&Error::new(ErrorCode::Limit, message));
        }
        fits
    }

    /// Keeps a file for commands to find.
    pub fn shelve(&self, name: &str, bytes: &[u8]) {
        self.shelf.put(Path::new(name), bytes);
    }

    /// Does with shelved files what the program does with its arguments, but leaves alone those that others need.
    pub fn open(&mut self, mut names: Vec<String>) {
        let is_script = |name: &String| ["skirmish", "lesson"].contains(&ending(name).as_str());
        if names.iter().any(is_script) {
            names.retain(is_script);
        } else if names.len() > 1 && names.iter().any(|name| name == "horde_1.data") {
            let pack = names.iter().find(|name| ending(name) == "toml");
            let pack = pack.map(|name| format!(" pack {}", quotes::typed(name))).unwrap_or_default();
            return self.enter(&format!("new ants{pack} from ."));
        }
        // A pack sets the letters in which the others are written.
        names.sort_by_key(|name| ending(name) != "toml");
        let mut runner = Runner::new(&mut self.session, &mut self.screen);
        let flow = names.iter().try_for_each(|name| runner.argument(Path::new(name)).map(drop));
        self.ready(flow);
    }

    /// Plays a link's commands, all or none, and tells which.
    pub fn follow(&mut self, link: &str) -> bool {
        let before = self.session.timeline.clone();
        let flow = match link::read(link).as_deref() {
            Ok([only]) => {
                self.echo(only);
                Runner::new(&mut self.session, &mut self.screen).line(LINK, 1, only)
            }
            Ok(commands) => self.run_unheard(LINK, commands.iter().copied()).inspect(|()| {
                let mut page = self.session.output.page();
                say!(
                    page,
                    "{}, from a link. {} tells it so far.",
                    Literal(self.session.state().title()),
                    quoted("transcript")
                );
                self.session.draw(&mut page, None);
                self.session.tip(&mut page);
                self.show(&page);
            }),
            Err(error) => {
                self.screen.error(error);
                Err(Halt::Failed)
            }
        };
        if flow.is_err() {
            self.session.resume(before);
            return false;
        }
        self.ready(flow);
        true
    }

    /// The commands for a link to what is on show. If there can be none, it says why.
    pub fn link(&self) -> Option<String> {
        let errand = self.screen.heard.errand.first().or(self.screen.heard.puzzle.as_ref()).cloned();
        errand.or_else(|| {
            link::write(&self.session.timeline).inspect_err(|error| self.screen.error(error)).ok()
        })
    }

    /// `Help` of `script/types.d.ts`, as JSON, for text on both sides of the cursor.
    pub fn assist(&self, before: &str, after: &str, recalled: Option<String>) -> String {
        let (known, typed) = (Known::of(&self.session), [before, after].concat());
        let colours: Vec<_> = typed.split('\n').map(|line| typing::colours(line, &known)).collect();
        let ghost = (!before.is_empty() && after.is_empty()).then(|| typing::ghost(before, recalled, &known));
        let (start, offers) = complete::offers(before, &known);
        let offers: Vec<_> =
            offers.iter().map(|offer| json!({"text": offer.text, "label": offer.label})).collect();
        json(&json!({"colours": colours, "ghost": ghost, "stem": before[..start], "offers": offers}))
    }
}

impl Prompt {
    fn run_lines(&mut self, typed: &str) -> Result<(), Halt> {
        let (mut lines, mut flow) = (Lines::new(TYPED, typed.as_bytes()), Ok(()));
        while matches!(flow, Ok(()) | Err(Halt::Failed)) {
            flow = match lines.advance() {
                Ok(false) => break,
                Ok(true) => {
                    self.echo(lines.text());
                    let asks_first = self.session.output.guides && !typed.trim().contains('\n');
                    let mut runner = Runner::new(&mut self.session, &mut self.screen);
                    runner.asks_first = asks_first;
                    runner.line(TYPED, lines.number(), lines.text())
                }
                Err(error) => self.screen.failure(lines.text(), &error, false).map_err(Halt::Output),
            };
        }
        flow
    }

    fn run_unheard<'a>(&mut self, source: &str, commands: impl Iterator<Item = &'a str>) -> Result<(), Halt> {
        self.screen.is_muted = true;
        let mut runner = Runner::new(&mut self.session, &mut self.screen);
        let flow = (1..).zip(commands).try_for_each(|(number, command)| runner.line(source, number, command));
        self.screen.is_muted = false;
        flow
    }

    fn echo(&self, line: &str) {
        let colours = typing::colours(line, &Known::of(&self.session));
        let typed: String =
            colours.into_iter().map(|(style, text)| style.of(Literal(text)).to_string()).collect();
        Message::Typed { line: lines(&(self.session.label() + &typed)).concat() }.post();
    }

    fn show(&self, page: &Page) {
        self.screen.page(page, &self.session.state().rules());
    }

    fn ready(&mut self, flow: Result<(), Halt>) {
        match flow {
            Err(Halt::Interrupted) => {
                self.screen.note(&Note::new(ErrorCode::Interrupted, "stopped; the game is as it stands"))
            }
            Err(Halt::Quit) => {
                self.screen.note(&Note::new(ErrorCode::Interrupted, "to leave, close this tab"))
            }
            _ => {}
        }
        self.screen.finish(&self.session);
        let buttons = Buttons::of(&self.session, &self.screen.heard);
        Message::Ready { label: lines(&self.session.label()).concat(), buttons }.post();
    }
}

/// The viewer's own page, round which `assemble.mjs` builds this one.
#[wasm_bindgen(js_name = viewerPage)]
pub fn viewer_page() -> String {
    crate::viewer::live()
}

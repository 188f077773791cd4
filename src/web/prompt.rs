//! The prompt itself: all that `worker/interpreter.js` can call.

use std::path::Path;
use std::sync::Arc;

use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use super::disk::PageDisk;
use super::host::Browser;
use super::link;
use super::opened::{self, OpenedFile, Opening};
use super::screen::Screen;
use super::storage::{self, Storage};
use super::text::Shows;
use crate::interpreter::prompt::complete::{self, Vocabulary};
use crate::interpreter::prompt::dialogue::{self, LastGame};
use crate::interpreter::prompt::typing;
use crate::interpreter::{Halt, Output, Runner, Session, narrate};
use crate::render::diagnostic::TYPED;
use crate::render::{Literal, Page, WIDTH, format, quoted, say};
use crate::text::error::{Error, ErrorCode, Note};
use crate::text::limits;

const LINK: &str = "<link>";

#[wasm_bindgen]
pub struct Prompt {
    session: Session,
    screen: Screen,
    disk: Arc<PageDisk>,
    /// Those that have been added, and are not on the disk yet.
    files: Vec<OpenedFile>,
    last_game: LastGame,
}

#[wasm_bindgen]
impl Prompt {
    /// Takes up what was stored. With `as_json` it answers as the program does under `--json`.
    #[wasm_bindgen(constructor)]
    pub fn new(journal: &str, progress: &str, as_json: bool) -> Self {
        let disk = Arc::new(PageDisk::default());
        let output = Output {
            narrates: !as_json,
            guides: !as_json,
            is_page: true,
            json: as_json,
            color: true,
            ..Output::SILENT
        };
        let mut session = Session::classic(Arc::new(Browser(disk.clone())), output);
        let (last_game, damage) = storage::resume(&mut session, journal);
        let storage = Storage::open(&mut session, progress);
        let screen = Screen::new(&session, storage, disk.clone());
        if let Some(damage) = &damage {
            screen.note(damage);
        }
        Self { session, screen, disk, files: Vec::new(), last_game }
    }

    /// Takes the size of the screen, in characters.
    pub fn fit(&mut self, width: usize, height: usize) {
        if self.session.output.narrates {
            self.session.output = Output { width: width.clamp(20, WIDTH), height, ..self.session.output };
            self.screen.output = self.session.output;
        }
    }

    /// Says where the game stands, after any commands that lead back into a lesson or a drill.
    pub fn greet(&mut self, way_back: Vec<String>) {
        let reminder =
            self.screen.muted(&mut self.session, |_, session| dialogue::replay_way_back(session, &way_back));
        if let Some(reminder) = reminder {
            let _ = Runner::new(&mut self.session, &mut self.screen).line(TYPED, 1, reminder);
        } else if self.session.output.narrates {
            self.show(&dialogue::greeting(&self.session, self.last_game));
        }
        self.ready(Ok(()));
    }

    pub fn enter(&mut self, typed: &str) {
        let typed = match typed.trim().is_empty().then(|| dialogue::empty_line(&self.session)) {
            None => typed,
            Some(Ok(command)) => command,
            Some(Err(tip)) => {
                self.screen.echo(&self.session, "");
                self.show(&tip);
                return self.ready(Ok(()));
            }
        };
        let flow =
            dialogue::run_typed(&mut self.session, typed, &mut self.screen, |screen, session, line| {
                screen.echo(session, line)
            });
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

    /// Takes one of the files that `open` or `recall` is about to be called for.
    #[wasm_bindgen(js_name = addFile)]
    pub fn add_file(&mut self, name: String, bytes: Vec<u8>) {
        self.files.push(OpenedFile { name, bytes });
    }

    /// Keeps the added files for commands to find, as when they were first opened.
    pub fn recall(&mut self) {
        opened::add(&self.disk, &std::mem::take(&mut self.files));
    }

    /// Keeps them, and does with them what the program does with its arguments.
    pub fn open(&mut self) {
        let (names, notes) = opened::add(&self.disk, &std::mem::take(&mut self.files));
        match opened::opening(names) {
            Opening::Campaign(command) => self.enter(&command),
            Opening::Arguments(names) => {
                let flow = names.iter().try_for_each(|name| self.open_file(name));
                self.ready(flow);
            }
        }
        notes.iter().for_each(|note| self.screen.note(note));
    }

    /// Plays a link's commands, all or none, and tells which.
    pub fn follow(&mut self, link: &str) -> bool {
        let before = self.session.timeline.clone();
        let flow = match link::read(link).as_deref() {
            // A whole pack would fill the screen.
            Ok([only]) if only.len() <= 2 * WIDTH => {
                self.screen.echo(&self.session, only);
                Runner::new(&mut self.session, &mut self.screen).line(LINK, 1, only)
            }
            Ok(commands) => self.run_muted(commands).inspect(|()| self.show_linked_game()),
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

    /// The commands for a link to what is on show. It says what they leave out, or why there are none.
    pub fn link(&self) -> Option<String> {
        let link = link::write(&self.session).inspect_err(|error| self.screen.error(error)).ok()?;
        link::left_out(&self.session).iter().for_each(|note| self.screen.note(note));
        Some(link)
    }

    /// `Help` of `script/types.d.ts`, as JSON, for text on both sides of the cursor.
    pub fn assist(&self, before: &str, after: &str, recalled: Option<String>) -> String {
        let (known, typed) = (Vocabulary::of(&self.session), [before, after].concat());
        let colours: Vec<_> = typed.split('\n').map(|line| typing::colours(line, &known.rules)).collect();
        let ghost = (!before.is_empty() && after.is_empty()).then(|| typing::ghost(before, recalled, &known));
        let (start, offers) = complete::offers(before, &known);
        let offers: Vec<_> =
            offers.iter().map(|offer| json!({"text": offer.text, "label": offer.label})).collect();
        format::json(&json!({"colours": colours, "ghost": ghost, "stem": before[..start], "offers": offers}))
    }
}

impl Prompt {
    fn open_file(&mut self, name: &str) -> Result<(), Halt> {
        let is_script = Runner::new(&mut self.session, &mut self.screen).argument(Path::new(name))?;
        let first_line = || self.session.finder(None).find(name)?.first_content();
        if is_script && matches!(first_line(), Ok(None)) {
            let error = Error::new(ErrorCode::Unreadable, format!("`{name}` is empty, or has only comments"));
            self.screen.error(&error.advise("did you save it?"));
        }
        Ok(())
    }

    fn run_muted(&mut self, commands: &[&str]) -> Result<(), Halt> {
        self.screen.muted(&mut self.session, |screen, session| {
            let mut runner = Runner::new(session, screen);
            (1..).zip(commands).try_for_each(|(number, command)| runner.line(LINK, number, command))
        })
    }

    fn show_linked_game(&self) {
        let (mut page, title) = (self.session.output.page(), Literal(self.session.state().title()));
        say!(page, "{title}, from a link. {} shows the game so far.", quoted("transcript"));
        narrate::draw(&self.session, &mut page, None);
        narrate::tip(&self.session, &mut page);
        self.show(&page);
    }

    fn show(&self, page: &Page) {
        self.screen.page(page, &self.session.state().rules(), Shows::Move);
    }

    fn ready(&mut self, flow: Result<(), Halt>) {
        match flow {
            Err(Halt::Interrupted) => self.screen.note(&dialogue::interrupted()),
            Err(Halt::Quit) => {
                self.screen.note(&Note::new(ErrorCode::Interrupted, "to leave, close this tab"))
            }
            _ => {}
        }
        self.screen.ready(&self.session);
    }
}

/// The viewer's own page, round which `assemble.mjs` builds this one.
#[wasm_bindgen(js_name = viewerPage)]
pub fn viewer_page() -> String {
    crate::viewer::live()
}

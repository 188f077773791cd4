//! The prompt itself: all that `worker/interpreter.js` can call.

use std::path::Path;
use std::sync::Arc;

use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use super::disk::PageDisk;
use super::host::Browser;
use super::link;
use super::screen::Screen;
use super::storage::{self, Storage};
use crate::host::files::ending;
use crate::interpreter::prompt::complete::{self, Vocabulary};
use crate::interpreter::prompt::dialogue::{self, LastGame};
use crate::interpreter::prompt::typing;
use crate::interpreter::{Halt, Output, Runner, Session, narrate};
use crate::render::diagnostic::TYPED;
use crate::render::{Literal, Page, WIDTH, format, quoted, say};
use crate::text::error::{Error, ErrorCode, Note};
use crate::text::limits;
use crate::text::quotes;

const LINK: &str = "<link>";

#[wasm_bindgen]
pub struct Prompt {
    session: Session,
    screen: Screen,
    disk: Arc<PageDisk>,
    last_game: LastGame,
}

#[wasm_bindgen]
impl Prompt {
    /// Takes up what was stored. With `as_json` it answers as the program does under `--json`.
    #[wasm_bindgen(constructor)]
    pub fn new(journal: &str, progress: &str, as_json: bool) -> Self {
        let disk = Arc::new(PageDisk::default());
        let output =
            Output { narrates: !as_json, guides: !as_json, json: as_json, color: true, ..Output::SILENT };
        let mut session = Session::classic(Arc::new(Browser(disk.clone())), output);
        let (last_game, damage) = storage::resume(&mut session, journal);
        let storage = Storage::open(&mut session, progress);
        let screen = Screen::new(&session, storage);
        if let Some(damage) = &damage {
            screen.note(damage);
        }
        Self { session, screen, disk, last_game }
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
            self.screen.muted(&mut self.session, |_, session| dialogue::take_up(session, &way_back));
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

    /// Keeps a file for commands to find.
    #[wasm_bindgen(js_name = addFile)]
    pub fn add_file(&self, name: &str, bytes: &[u8]) {
        self.disk.insert(Path::new(name), bytes);
    }

    /// Does with added files what the program does with its arguments, but leaves alone those that others need.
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

    /// The commands for a link to what is on show. If there can be none, it says why.
    pub fn link(&self) -> Option<String> {
        let game = || link::write(&self.session.timeline).inspect_err(|error| self.screen.error(error)).ok();
        self.session.activity.start_for_others().or_else(game)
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
    fn run_muted(&mut self, commands: &[&str]) -> Result<(), Halt> {
        self.screen.muted(&mut self.session, |screen, session| {
            let mut runner = Runner::new(session, screen);
            (1..).zip(commands).try_for_each(|(number, command)| runner.line(LINK, number, command))
        })
    }

    fn show_linked_game(&self) {
        let (mut page, title) = (self.session.output.page(), Literal(self.session.state().title()));
        say!(page, "{title}, from a link. {} tells it so far.", quoted("transcript"));
        narrate::draw(&self.session, &mut page, None);
        narrate::tip(&self.session, &mut page);
        self.show(&page);
    }

    fn show(&self, page: &Page) {
        self.screen.page(page, &self.session.state().rules());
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

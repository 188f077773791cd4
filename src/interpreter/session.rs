//! A session: the game, the world that it was handed, and what it keeps between commands.

use std::path::Path;
use std::sync::Arc;

use super::{Output, Reply};
use crate::game::ants::{Campaign, Rules};
use crate::game::timeline::{Bookmark, Change, Event, State, Timeline};
use crate::host::files::campaign::{self, Rounds};
use crate::host::files::{Finder, KnownFiles};
use crate::host::{Host, Rehearsal};
use crate::teach::puzzles::state::PuzzleTry;
use crate::teach::quiz::state::Quiz;
use crate::teach::{Activity, Progress};
use crate::text::error::Note;
use crate::viewer::{LastReply, LiveView, Situation};

/// A game with its whole history, driven by commands.
///
/// ```
/// use skirmish::{Session, State};
///
/// let mut session = Session::new();
/// session.run("recruit carpenter, fire, army, pharaoh; done; run")?;
/// let State::Ants(game) = session.state() else { unreachable!() };
/// assert_eq!((game.round(), game.food()), (2, 70));
/// # Ok::<(), skirmish::Error>(())
/// ```
pub struct Session {
    pub(crate) host: Arc<dyn Host>,
    pub(crate) output: Output,
    /// For every battle that names no seed.
    pub(super) seed: Option<u64>,
    pub(crate) timeline: Timeline,
    pub(crate) activity: Activity,
    pub(crate) quiz: Quiz,
    pub(crate) progress: Progress,
    pub(super) known_files: KnownFiles,
    pub(super) live_view: LiveView,
    pub(super) recent: Recent,
}

/// What a few commands remember of their last use.
#[derive(Default)]
pub(super) struct Recent {
    /// Where each of these has held back, so that asking again there goes ahead.
    pub hint: Option<Bookmark>,
    pub review: Option<Bookmark>,
    pub done: Option<Bookmark>,
    /// The campaign that was won last, and its best score if that was quick to find.
    pub win: Option<(Arc<Campaign>, Option<u32>)>,
}

impl Session {
    /// The game as it stands.
    pub fn state(&self) -> &State {
        self.timeline.state()
    }

    /// Starts on the campaign that the host has, or on the classic one if that is faulty.
    pub(crate) fn open(host: Arc<dyn Host>, output: Output, seed: Option<u64>) -> (Self, Vec<Note>) {
        let mut rounds =
            campaign::usual_or_classic(&Finder { disk: host.disk(), script_folder: None }, Rules::classic());
        let notes = std::mem::take(&mut rounds.notes);
        (Self { seed, ..Self::starting(host, output, rounds) }, notes)
    }

    pub(crate) fn classic(host: Arc<dyn Host>, output: Output) -> Self {
        Self::starting(host, output, campaign::classic(Rules::classic()))
    }

    /// A session of its own for a lesson's commands, the same on every machine.
    pub(super) fn sandbox(&self) -> Self {
        Self { seed: Some(1), ..Self::classic(Arc::new(Rehearsal::over(self.host.clone())), Output::SILENT) }
    }

    /// A silent copy that touches nothing.
    pub(super) fn rehearsal(&self) -> Self {
        Self {
            seed: self.seed,
            timeline: self.timeline.clone(),
            activity: self.activity.clone(),
            quiz: self.quiz.clone(),
            progress: self.progress.clone(),
            known_files: self.known_files.clone(),
            live_view: if self.live_view.is_on() { LiveView::Pretended } else { LiveView::Off },
            ..self.sandbox()
        }
    }

    fn starting(host: Arc<dyn Host>, output: Output, rounds: Rounds) -> Self {
        let campaign =
            Campaign { rules: Rules::classic().clone(), food: Campaign::USUAL_FOOD, hordes: rounds.hordes };
        let mut timeline = Timeline::new();
        timeline.begin("new ants");
        timeline.play(&Change::CampaignStarted(campaign.into()).into());
        timeline.seal();
        Self {
            host,
            output,
            seed: None,
            timeline,
            activity: Activity::FreePlay,
            quiz: Quiz::default(),
            progress: Progress::default(),
            known_files: KnownFiles::default(),
            live_view: LiveView::Off,
            recent: Recent::default(),
        }
    }

    /// Takes up a game of an earlier session.
    pub(crate) fn resume(&mut self, timeline: Timeline) {
        self.timeline = timeline;
        self.follow_puzzle();
    }

    /// Outside a lesson, the game itself says whether it is a puzzle.
    pub(super) fn follow_puzzle(&mut self) {
        if self.activity.lesson().is_none() {
            let puzzle = PuzzleTry::of(&self.timeline, self.activity.puzzle());
            *self.activity.of_game_mut() = puzzle.map_or(Activity::FreePlay, Activity::Puzzle);
        }
    }

    pub(crate) fn own_timeline(&self) -> &Timeline {
        self.activity.own_timeline(&self.timeline)
    }

    pub(crate) fn finder<'a>(&self, script_folder: Option<&'a Path>) -> Finder<'a> {
        Finder { disk: self.host.disk(), script_folder }
    }

    /// Adds a command to the timeline, and gives its events.
    pub(crate) fn log(&mut self, command: &str, play: impl FnOnce(&mut Timeline)) -> Vec<Event> {
        let start = self.timeline.now();
        self.timeline.begin(command);
        play(&mut self.timeline);
        self.timeline.since(start).to_vec()
    }

    /// Short enough to read aloud and type again.
    pub(super) fn draw_seed(&self) -> u64 {
        self.host.chance() % 1_000_000_000
    }

    /// An empty reply. The live view needs its styles, whatever the prompt makes of them.
    pub(super) fn reply_to(&self, command: &str) -> Reply {
        let output = Output { color: self.output.color || self.live_view.is_on(), ..self.output };
        Reply::new(command, output, self.state().rules())
    }

    /// All that a picture of it shows.
    pub(crate) fn situation<'a>(&'a self, reply: Option<&'a Reply>) -> Situation<'a> {
        Situation {
            timeline: &self.timeline,
            activity: &self.activity,
            question: self.activity.question(&self.quiz, self.timeline.bookmark()),
            reply: reply.map(|reply| LastReply { command: reply.command(), page: &reply.page }),
        }
    }

    /// Lets the live view look at the rest of the session.
    pub(super) fn show_live<T>(
        &mut self,
        reply: Option<&Reply>,
        show: impl FnOnce(&mut LiveView, &Situation) -> T,
    ) -> T {
        let mut view = std::mem::take(&mut self.live_view);
        let result = show(&mut view, &self.situation(reply));
        self.live_view = view;
        result
    }
}

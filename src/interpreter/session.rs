//! A session: the game, the world that it was handed, and what it keeps between commands.

use std::path::Path;
use std::sync::Arc;

use super::Output;
use crate::game::ants::{Campaign, Rules};
use crate::game::timeline::{Bookmark, Change, Event, State, Timeline};
use crate::host::files::campaign::{self, Rounds};
use crate::host::files::{Finder, KnownFiles};
use crate::host::{Host, Rehearsal};
use crate::teach::lessons::state::Tutor;
use crate::teach::puzzles::state::Puzzles;
use crate::teach::quiz::state::Quiz;
use crate::text::error::Note;
use crate::viewer::LiveView;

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
    pub(crate) timeline: Timeline,
    /// For every battle that names no seed.
    pub(super) seed: Option<u64>,
    pub(crate) output: Output,
    pub(super) known_files: KnownFiles,
    pub(super) live_view: LiveView,
    pub(super) explaining: bool,
    pub(crate) quiz: Quiz,
    pub(crate) tutor: Tutor,
    pub(crate) puzzles: Puzzles,
    /// The command that leads back into the drill or lesson that an earlier session left.
    pub(crate) left_off: Option<String>,
    /// Where `hint` and `review` have held back, so that asking again tells.
    pub(super) hinted_at: Option<Bookmark>,
    pub(super) reviewed_at: Option<Bookmark>,
    pub(super) last_win: Option<BestScore>,
    /// Where `done` was last refused for want of ants.
    pub(super) warned_at: Option<Bookmark>,
    /// Whether this is the copy on which `expect error source` tries its file.
    pub(super) is_trial: bool,
}

/// A campaign's best score, if that was quick to find.
pub(super) struct BestScore {
    pub campaign: Arc<Campaign>,
    pub score: Option<u32>,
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

    fn starting(host: Arc<dyn Host>, output: Output, rounds: Rounds) -> Self {
        let campaign =
            Campaign { rules: Rules::classic().clone(), food: Campaign::USUAL_FOOD, hordes: rounds.hordes };
        let mut timeline = Timeline::new();
        timeline.begin("new ants");
        timeline.play(&Change::CampaignStarted(campaign.into()).into());
        timeline.seal();
        Self {
            host,
            timeline,
            seed: None,
            output,
            known_files: KnownFiles::default(),
            live_view: LiveView::Off,
            explaining: false,
            quiz: Quiz::default(),
            tutor: Tutor::default(),
            puzzles: Puzzles::default(),
            left_off: None,
            hinted_at: None,
            reviewed_at: None,
            last_win: None,
            warned_at: None,
            is_trial: false,
        }
    }

    /// Takes up a game of an earlier session.
    pub(crate) fn resume(&mut self, timeline: Timeline) {
        self.timeline = timeline;
        self.follow_puzzle();
    }

    pub(crate) fn finder<'a>(&self, script_folder: Option<&'a Path>) -> Finder<'a> {
        Finder { disk: self.host.disk(), script_folder }
    }

    /// Adds a command to the timeline, and gives its events.
    pub(super) fn log(&mut self, command: &str, play: impl FnOnce(&mut Timeline)) -> Vec<Event> {
        let start = self.timeline.now();
        self.timeline.begin(command);
        play(&mut self.timeline);
        self.timeline.since(start).to_vec()
    }

    /// Short enough to read aloud and type again.
    pub(super) fn draw_seed(&self) -> u64 {
        self.host.chance() % 1_000_000_000
    }

    /// The live view needs styles, whatever the prompt makes of them.
    pub(super) fn output_now(&self) -> Output {
        if self.live_view.is_on() { Output { color: true, ..self.output } } else { self.output }
    }

    /// The player's own game, even while a lesson has taken its place.
    pub(crate) fn own_timeline(&self) -> &Timeline {
        self.tutor.parked().unwrap_or(&self.timeline)
    }
}

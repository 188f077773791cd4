//! A session, and the face that it shows to an embedding program.

use std::io;

use super::analysis::BestScore;
use super::quiz::Quiz;
use super::tutorial::Tutor;
use super::{Halt, Interrupt, Listener, Reply, Runner};
use crate::ants::{Campaign, Rules};
use crate::error::{Note, Result};
use crate::files::Lines;
use crate::files::campaign::{self, Rounds};
use crate::render::{Page, WIDTH};
use crate::timeline::{self, Change, Event, State, Timeline};
use crate::viewer::Watch;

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
    pub(super) timeline: Timeline,
    /// For every battle that names no seed.
    pub(super) seed: Option<u64>,
    pub(crate) voice: Voice,
    pub(crate) interrupt: Interrupt,
    pub(super) explaining: bool,
    pub(super) quiz: Quiz,
    pub(crate) tutor: Tutor,
    pub(super) best_score: BestScore,
    pub(super) watch: Option<Watch>,
    /// A copy that tries commands out, and must leave no trace in the world.
    pub(super) rehearsing: bool,
}

/// What replies are made of. Nobody pays for a part that nobody reads.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Voice {
    /// Tell what happened, and not only what was asked for.
    pub narrates: bool,
    /// Someone is choosing as they go, and wants the shop and what to type next.
    pub guides: bool,
    pub json: bool,
    pub color: bool,
    pub width: usize,
}

impl Voice {
    pub const SILENT: Self = Self { narrates: false, guides: false, json: false, color: false, width: WIDTH };

    pub fn page(self) -> Page {
        Page::new(self.width).styled(self.color)
    }
}

impl Session {
    /// Starts in a new ants game, on the classic campaign.
    pub fn new() -> Self {
        let voice = Voice { narrates: true, json: true, ..Voice::SILENT };
        Self::starting(campaign::classic(Rules::classic()), voice, None)
    }

    /// Runs commands, on one line or many, and gives the reply to each.
    ///
    /// The commands are those of the program, and can read and write files as it does.
    ///
    /// ```
    /// let replies = skirmish::Session::new().run("recruit fire\nshow food")?;
    /// assert_eq!(replies[1].text(), "85 food\n");
    /// # Ok::<(), skirmish::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Stops at the first command that fails. That one has changed nothing; those before it stand.
    pub fn run(&mut self, commands: &str) -> Result<Vec<Reply>> {
        let mut replies = Vec::new();
        let mut runner = Runner::new(self, &mut replies);
        let _: std::result::Result<(), Halt> =
            runner.script(Lines::new("<commands>", commands.as_bytes()), None);
        runner.first_failure.map_or(Ok(replies), Err)
    }

    /// The game as it stands.
    pub fn state(&self) -> &State {
        self.timeline.state()
    }

    /// The events of the current game from its start, without what was undone.
    ///
    /// ```
    /// let mut session = skirmish::Session::new();
    /// session.run("recruit 2 bullets; recruit fire; undo")?;
    /// assert_eq!(session.events().len(), 3); // the start, and two recruits
    /// # Ok::<(), skirmish::Error>(())
    /// ```
    pub fn events(&self) -> &[Event] {
        self.timeline.game_events()
    }

    /// The current game as the text of a save, which every later release can restore.
    ///
    /// # Errors
    ///
    /// Fails if the text would be past the limit on saves, 256 MiB.
    pub fn save(&self) -> Result<String> {
        timeline::save::text(&self.timeline)
    }

    /// Restores a save, with its history, as `load` does.
    ///
    /// ```
    /// use skirmish::Session;
    ///
    /// let (mut first, mut second) = (Session::new(), Session::new());
    /// first.run("new orcs; step 3")?;
    /// second.restore(&first.save()?)?;
    /// assert_eq!(first.state(), second.state());
    /// # Ok::<(), skirmish::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Refuses a save that is damaged, impossible or from a newer format, and changes nothing.
    pub fn restore(&mut self, save: &str) -> Result<()> {
        self.guard("load")?;
        self.timeline.extend(&timeline::reader::save(Lines::new("<save>", save.as_bytes()))?);
        self.publish();
        Ok(())
    }

    /// Starts on the campaign that is found here, or on the classic one if that is faulty.
    pub(crate) fn open(voice: Voice, seed: Option<u64>) -> (Self, Vec<Note>) {
        let mut rounds = campaign::usual_or_classic(None, Rules::classic());
        let notes = std::mem::take(&mut rounds.notes);
        (Self::starting(rounds, voice, seed), notes)
    }

    /// A session of its own for examples and lessons, the same on every machine.
    pub(super) fn sandbox() -> Self {
        Self {
            rehearsing: true,
            ..Self::starting(campaign::classic(Rules::classic()), Voice::SILENT, Some(1))
        }
    }

    fn starting(rounds: Rounds, voice: Voice, seed: Option<u64>) -> Self {
        let mut timeline = Timeline::new();
        timeline.begin("new ants");
        timeline.play(
            &Change::CampaignStarted(
                Campaign {
                    rules: Rules::classic().clone(),
                    food: Campaign::USUAL_FOOD,
                    hordes: rounds.hordes,
                }
                .into(),
            )
            .into(),
        );
        timeline.seal();
        Self {
            timeline,
            seed,
            voice,
            interrupt: Interrupt::default(),
            explaining: false,
            quiz: Quiz::default(),
            tutor: Tutor::default(),
            best_score: BestScore::default(),
            watch: None,
            rehearsing: false,
        }
    }

    /// The player's own game, even while a lesson has taken its place.
    pub(crate) fn own_timeline(&self) -> &Timeline {
        self.tutor.parked().unwrap_or(&self.timeline)
    }

    pub(crate) fn resume(&mut self, timeline: Timeline) {
        self.timeline = timeline;
    }
}

impl Default for Session {
    fn default() -> Self {
        Self::new()
    }
}

impl std::fmt::Debug for Session {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Session").field("state", self.state()).finish_non_exhaustive()
    }
}

impl Listener for Vec<Reply> {
    fn reply(&mut self, _: &Session, reply: Reply) -> io::Result<()> {
        self.push(reply);
        Ok(())
    }
}

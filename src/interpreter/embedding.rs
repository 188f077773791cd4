//! The face that a session shows to a program that embeds it.

use std::io;
use std::sync::Arc;

use super::{Halt, Listener, Output, Reply, Runner, Session};
use crate::game::timeline::{self, Event};
use crate::host::{Host, Rehearsal, System};
use crate::text::Lines;
use crate::text::error::Result;
use crate::viewer::LiveView;

impl Session {
    /// Starts in a new ants game, on the classic campaign.
    pub fn new() -> Self {
        Self::embedded(Arc::new(System::default()))
    }

    /// The same, but it touches nothing: it reads only the built-in files and those that it has
    /// written, which stay in memory, and `watch` starts no server.
    ///
    /// ```
    /// let mut session = skirmish::Session::isolated();
    /// session.run("recruit fire; save Cargo.toml; undo; load Cargo.toml; expect food 85")?;
    /// # Ok::<(), skirmish::Error>(())
    /// ```
    pub fn isolated() -> Self {
        Self::embedded(Arc::new(Rehearsal::apart(Arc::new(System::default()))))
    }

    fn embedded(host: Arc<dyn Host>) -> Self {
        Self::classic(host, Output { narrates: true, json: true, ..Output::SILENT })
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
        self.activity.allow_loading()?;
        self.timeline.extend(&timeline::reader::save(Lines::new("<save>", save.as_bytes()))?);
        self.follow_puzzle();
        self.show_live(None, LiveView::show);
        Ok(())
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

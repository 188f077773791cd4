//! The command line.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ArgMatches, ColorChoice, CommandFactory, FromArgMatches, Parser, ValueHint};

use super::{PIPE_CLOSED, WRONG_CALL};
use crate::limits;
use crate::render::Literal;

const EXAMPLES: &str = "\
Examples:
  skirmish                                 Play at the prompt
  skirmish -i -e tutorial                  Learn both games
  skirmish --seed 7 duel.txt -e run        Play a battle on a grid file
  skirmish --quiet game.skirmish           Check a file's `expect` lines
  echo 'recruit fire; show' | skirmish --json

Exit status: 0 if every command succeeded, 1 if one failed, 2 for a wrong call
or an unreadable script. At the prompt, `help` lists the commands.";

/// Ants Versus Zombies and Orcs vs. Dwarves, at a prompt or from scripts
#[derive(Debug, Parser)]
#[command(name = "skirmish", version, after_help = EXAMPLES, args_override_self = true)]
pub struct Arguments {
    /// Command files to run; hordes, grids or saves to load
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    files: Vec<PathBuf>,
    /// Run these commands, in turn with the files
    #[arg(short, value_name = "COMMANDS")]
    execute: Vec<OsString>,
    /// Go on to the prompt afterwards
    #[arg(short)]
    pub interactive: bool,
    /// Seed every battle that names no seed
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(..=limits::SEED))]
    pub seed: Option<u64>,
    /// Print one JSON line for each command, and no more
    #[arg(long)]
    pub json: bool,
    /// Print only errors, notes and what is asked for
    #[arg(short, long)]
    pub quiet: bool,
    /// Go on after a failed command
    #[arg(long)]
    pub keep_going: bool,
    /// Use colour: auto, always or never
    #[arg(
        long,
        value_name = "WHEN",
        default_value = "auto",
        hide_possible_values = true,
        hide_default_value = true
    )]
    pub color: ColorChoice,
    /// Pick up the last game played at the prompt
    #[arg(long)]
    pub resume: bool,
    /// Follow the game in a browser
    #[arg(long)]
    pub watch: bool,
    /// Print completions for bash, zsh, fish and others
    #[arg(long, value_name = "SHELL", exclusive = true, hide_possible_values = true)]
    completions: Option<clap_complete::Shell>,
    #[arg(skip)]
    pub inputs: Vec<Input>,
}

#[derive(Debug)]
pub enum Input {
    File(PathBuf),
    Commands(OsString),
    /// `-` among the files.
    Stdin,
}

impl Arguments {
    /// Gives an exit status instead where the command line is all there is to do.
    pub fn read() -> Result<Self, ExitCode> {
        let matches = Self::command().try_get_matches().map_err(refuse)?;
        let mut arguments = Self::from_arg_matches(&matches).map_err(refuse)?;
        if let Some(shell) = arguments.completions {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Self::command(), "skirmish", &mut script);
            return Err(status(io::stdout().write_all(&script), 0));
        }
        arguments.order_inputs(&matches);
        Ok(arguments)
    }

    fn order_inputs(&mut self, matches: &ArgMatches) {
        let places = |id| matches.indices_of(id).into_iter().flatten();
        let file = |path: PathBuf| if path.as_os_str() == "-" { Input::Stdin } else { Input::File(path) };
        let files = places("files").zip(self.files.drain(..).map(file));
        let mut inputs: Vec<_> =
            files.chain(places("execute").zip(self.execute.drain(..).map(Input::Commands))).collect();
        inputs.sort_by_key(|&(place, _)| place);
        self.inputs = inputs.into_iter().map(|(_, input)| input).collect();
    }
}

fn refuse(error: clap::Error) -> ExitCode {
    if !error.use_stderr() {
        return status(error.print(), 0);
    }
    // The message repeats the argument, which may hold anything.
    let written = error.to_string().lines().try_for_each(|line| writeln!(io::stderr(), "{}", Literal(line)));
    status(written, WRONG_CALL)
}

fn status(written: io::Result<()>, otherwise: u8) -> ExitCode {
    if written.is_err_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        PIPE_CLOSED
    } else {
        otherwise
    }
    .into()
}

//! The command line.

use std::env;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{ArgMatches, ColorChoice, CommandFactory, FromArgMatches, Parser, ValueHint};

use super::{check, kit, mark, test, web};
use crate::cli::streams::Streams;
use crate::text::limits;

const EXAMPLES: &str = "\
Examples:
  skirmish                                 Play at the prompt
  skirmish -i -e tutorial                  Learn both games
  skirmish --seed 7 duel.txt -e run        Play a battle on a grid file
  skirmish --quiet game.skirmish           Test a file's `expect` lines
  echo 'recruit fire; show' | skirmish --json

Exit status: 0 if every command succeeded, 1 if one failed, and 2 if the options
are wrong or a command file cannot be read.

At the prompt, `help` lists the commands.";

/// Play and learn two games: Ants Versus Zombies, and Orcs vs. Dwarves
#[derive(Debug, Parser)]
#[command(name = "skirmish", version, after_help = EXAMPLES, args_override_self = true)]
#[command(disable_help_subcommand = true, subcommand_help_heading = "Subcommands")]
#[command(override_usage = "skirmish [OPTIONS] [FILE]...\n       skirmish SUBCOMMAND ...")]
pub struct Arguments {
    #[command(subcommand)]
    pub subcommand: Option<Subcommand>,
    /// Files to open: commands, saved games, hordes (lists of zombies), grids (battle maps) or rule packs (changed rules)
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    files: Vec<PathBuf>,
    /// Run these commands. Commands and files run from left to right
    #[arg(short, value_name = "COMMANDS")]
    execute: Vec<OsString>,
    /// Use this rule pack (a file that changes the rules)
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pack: Option<PathBuf>,
    /// Open the prompt after the files and commands
    #[arg(short)]
    pub interactive: bool,
    /// A number for the random choices. The same number gives the same battles and questions
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(..=limits::SEED))]
    pub seed: Option<u64>,
    /// Print only JSON, with one line for each result
    #[arg(long, global = true)]
    pub json: bool,
    /// Print only errors, notes and what you ask to see
    #[arg(short, long)]
    pub quiet: bool,
    /// Continue after a command fails
    #[arg(long)]
    pub keep_going: bool,
    /// Use colour: auto, always or never
    #[arg(
        long,
        global = true,
        value_name = "WHEN",
        default_value = "auto",
        hide_possible_values = true,
        hide_default_value = true
    )]
    pub color: ColorChoice,
    /// Continue your last game, lesson or quiz
    #[arg(long)]
    pub resume: bool,
    /// Show the game in a browser; you can add a port number
    #[arg(long)]
    pub watch: bool,
    #[arg(skip)]
    pub port: Option<String>,
    /// Print Tab completions for bash, zsh, fish and more
    #[arg(long, value_name = "SHELL", hide_possible_values = true)]
    #[arg(conflicts_with_all = ["files", "pack", "execute", "interactive", "resume", "watch"])]
    #[arg(conflicts_with_all = ["seed", "json", "quiet", "keep_going"])]
    completions: Option<clap_complete::Shell>,
    #[arg(skip)]
    pub inputs: Vec<Input>,
}

#[derive(Debug, clap::Subcommand)]
pub enum Subcommand {
    Check(Box<check::Arguments>),
    Kit(kit::Arguments),
    Mark(mark::Arguments),
    Test(test::Arguments),
    Web(web::Arguments),
}

#[derive(Debug)]
pub enum Input {
    File(PathBuf),
    Pack(PathBuf),
    Commands(OsString),
    /// `-` among the files.
    Stdin,
}

impl Input {
    pub fn is_pack(&self) -> bool {
        match self {
            Self::Pack(_) => true,
            Self::File(path) => path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml")),
            Self::Commands(_) | Self::Stdin => false,
        }
    }
}

impl Arguments {
    /// Gives a status where the command line is all there is to do: it is wrong, or asks only for some text.
    pub fn read() -> Result<Self, ExitCode> {
        let streams = Streams::asked_for();
        let answer = |error| streams.usage(&error);
        let matches = Self::command().color(streams.0).try_get_matches_from(words()).map_err(answer)?;
        let mut arguments = Self::from_arg_matches(&matches).map_err(answer)?;
        only_shared_flags_before_subcommand(&matches).map_err(answer)?;
        if let Some(shell) = arguments.completions {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Self::command(), "skirmish", &mut script);
            return Err(streams.end_text(io::stdout().write_all(&script)));
        }
        arguments.order_inputs(&matches);
        Ok(arguments)
    }

    fn order_inputs(&mut self, matches: &ArgMatches) {
        let places = |id| matches.indices_of(id).into_iter().flatten();
        let file = |path: PathBuf| if path.as_os_str() == "-" { Input::Stdin } else { Input::File(path) };
        let mut files: Vec<_> = places("files").zip(self.files.drain(..)).collect();
        // A number right after `--watch` is its port.
        let after_watch = matches.index_of("watch").filter(|_| self.watch).map(|place| place + 1);
        let is_number = |path: &PathBuf| path.as_os_str().as_encoded_bytes().iter().all(u8::is_ascii_digit);
        if let Some(at) =
            files.iter().position(|(place, path)| Some(*place) == after_watch && is_number(path))
        {
            self.port = Some(files.remove(at).1.to_string_lossy().into_owned());
        }
        let files = files.into_iter().map(|(place, path)| (place, file(path)));
        let mut inputs: Vec<_> =
            files.chain(places("execute").zip(self.execute.drain(..).map(Input::Commands))).collect();
        inputs.sort_by_key(|&(place, _)| place);
        self.inputs.extend(self.pack.take().map(Input::Pack));
        self.inputs.extend(inputs.into_iter().map(|(_, input)| input));
    }
}

/// The shells of Windows leave it to the program to expand `*`. A call without one is taken as it is,
/// since `wild` would also read the folder `sam[1]` as a pattern for `sam1`.
fn words() -> Vec<OsString> {
    let has_star = env::args_os().any(|word| word.as_encoded_bytes().contains(&b'*'));
    if has_star { wild::args_os().collect() } else { env::args_os().collect() }
}

/// Any other flag would be ignored there, and `--pack` would then give wrong marks.
fn only_shared_flags_before_subcommand(matches: &ArgMatches) -> Result<(), clap::Error> {
    let (Some(subcommand), mut command) = (matches.subcommand_name(), Arguments::command()) else {
        return Ok(());
    };
    command.build();
    let is_given =
        |flag: &&clap::Arg| matches.value_source(flag.get_id().as_str()) == Some(ValueSource::CommandLine);
    let Some(stray) = command.get_arguments().filter(|flag| !flag.is_global_set()).find(is_given) else {
        return Ok(());
    };
    let message = format!(
        "'{stray}' cannot come before '{subcommand}'. Write '{subcommand}' first. If you mean a file, write \
         './{subcommand}'"
    );
    Err(command.error(ErrorKind::ArgumentConflict, message))
}

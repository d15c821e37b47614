//! The command: arguments, files, threads and the terminal. It uses only the library's public API.

mod args;
mod batch;
mod combos;
mod console;
mod convert;
mod explain;
mod generate;
mod grade;
mod grade_table;
mod hint;
mod input;
mod manual;
mod options;
mod outcome;
mod output_file;
mod picture;
mod position;
mod print;
mod render;
mod rules;
#[cfg(feature = "server")]
mod serve;
mod show;
mod verify;

use std::io::{self, Write};
use std::process::ExitCode;

use args::{Cli, Command};
use clap::Parser;
use console::{Console, Replace};
use outcome::{Failure, Status};

pub fn main() -> ExitCode {
    let status = match run(&Cli::parse()) {
        Ok(status) => status,
        // Whoever was reading has all that they want.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => Status::Fine,
        Err(failure) => {
            let _ = anstream::stderr().write_all(outcome::error(failure).as_bytes());
            Status::BadInput
        }
    };
    status.into()
}

fn run(cli: &Cli) -> Result<Status, Failure> {
    let console = Console::open(&cli.destination)?;
    let draws = matches!(cli.command, Command::Render(_) | Command::Book(_) | Command::Lesson(_));
    if let Some(suffix) = cli.destination.output.as_deref().and_then(render::suffix).filter(|_| !draws) {
        console.tell(outcome::note(format_args!("this command writes text, not {suffix}: `cagewise render` draws")))?;
    }
    match &cli.command {
        Command::Explain(command) => command.run(&console),
        Command::Solve(command) => command.run(&console),
        Command::Grade(command) => command.run(&console),
        Command::Verify(command) => command.run(&console),
        Command::Hint(command) => command.run(&console),
        Command::Moves(command) => command.run(&console),
        Command::Why(command) => command.run(&console),
        Command::Generate(command) => command.run(&console),
        Command::Convert(command) => command.run(&console),
        Command::Rules(command) => command.run(&console),
        Command::Combos(command) => command.run(&console),
        Command::Render(command) => command.run(&console, cli.destination.output.as_deref()),
        Command::Book(command) => command.run(&console, cli.destination.output.as_deref()),
        Command::Lesson(command) => command.run(&console, cli.destination.output.as_deref()),
        #[cfg(feature = "server")]
        Command::Serve(command) => command.run(),
        Command::Completions(command) => command.run(&console),
        Command::Man(command) => command.run(&console),
    }?;
    let must_be_whole = matches!(cli.command, Command::Convert(_) | Command::Generate(_) | Command::Render(_));
    console.close(if must_be_whole { Replace::IfAllWent } else { Replace::IfAnyWent })
}

//! Shell completions and the man page, both made from the flags' definitions.

use std::io::Write;
use std::path::PathBuf;

use clap::{Args, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man as Page;

use super::args::Cli;
use super::console::Console;
use super::outcome::Failure;

#[derive(Args)]
pub struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub fn run(&self, console: &Console) -> Result<(), Failure> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "cagewise", &mut script);
        Ok(console.write(script)?)
    }
}

#[derive(Args)]
pub struct Man {
    /// Write a page for each command into this folder, rather than print one page with them all
    #[arg(long, value_name = "FOLDER")]
    dir: Option<PathBuf>,
}

impl Man {
    pub fn run(&self, console: &Console) -> Result<(), Failure> {
        let mut command = Cli::command().disable_help_subcommand(true);
        if let Some(dir) = &self.dir {
            std::fs::create_dir_all(dir)?;
            return Ok(clap_mangen::generate_to(command, dir)?);
        }
        command.build();
        let (page, mut roff) = (Page::new(command.clone()), Vec::new());
        page.render_title(&mut roff)?;
        page.render_name_section(&mut roff)?;
        page.render_synopsis_section(&mut roff)?;
        page.render_options_section(&mut roff)?;
        for subcommand in command.get_subcommands() {
            writeln!(roff, ".SH \"CAGEWISE {}\"", subcommand.get_name().to_uppercase())?;
            let (page, mut sections) = (Page::new(subcommand.clone()), Vec::new());
            page.render_synopsis_section(&mut sections)?;
            page.render_description_section(&mut sections)?;
            page.render_options_section(&mut sections)?;
            roff.extend(String::from_utf8_lossy(&sections).replace("\n.SH ", "\n.SS ").bytes());
        }
        page.render_extra_section(&mut roff)?;
        Ok(console.write(roff)?)
    }
}

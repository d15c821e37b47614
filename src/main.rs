//! The `cagewise` command.

#![forbid(unsafe_code)]

mod cli;
#[cfg(feature = "server")]
mod server;

fn main() -> std::process::ExitCode {
    cli::main()
}

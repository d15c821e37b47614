//! `serve`: the page, on this machine.

use std::io::{self, Write};

use clap::Args;

use super::outcome::Failure;
use crate::server;

#[derive(Args)]
pub struct Serve {
    /// The port on 127.0.0.1; 0 takes any that is free
    #[arg(long, value_name = "N", default_value_t = 4545)]
    port: u16,
}

impl Serve {
    pub fn run(&self) -> Result<(), Failure> {
        let port = self.port;
        let listener = server::listen(port)
            .map_err(|error| Failure::usage(format!("cannot listen on port {port}: {error}; --port picks another")))?;
        writeln!(io::stdout(), "The page is at http://{}/ until you press Ctrl+C.", listener.local_addr()?)?;
        server::serve(listener).map_err(|error| Failure::usage(format!("the server stopped: {error}")))
    }
}

//! The puzzles in a picture or a PDF, each as JSON, so that every command goes on as it does with text.

use std::io::{self, Read};

/// One puzzle of a picture.
pub struct Pictured {
    pub json: String,
    pub origin: Origin,
}

pub struct Origin {
    /// The file, and the page and the puzzle's number where there are several.
    pub place: String,
    /// For standard error.
    pub doubts: String,
}

#[cfg(feature = "pictures")]
pub fn read(name: &str, input: impl Read) -> io::Result<Vec<Pictured>> {
    use cagewise::picture::{self, Doubt, Sighting};

    let mut bytes = Vec::new();
    input.take(picture::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let sightings = picture::read(&bytes).map_err(io::Error::other)?;
    let pictured = |(index, sighting): (usize, &Sighting)| {
        let place = match sighting.page() {
            _ if sightings.len() == 1 => name.to_owned(),
            Some(page) => format!("{name} (puzzle {}, page {page})", index + 1),
            None => format!("{name} (puzzle {})", index + 1),
        };
        let note = |doubt: &Doubt| super::outcome::note(format_args!("{place}: {}: {}", doubt.cell(), doubt.text()));
        let doubts = sighting.doubts().iter().map(note).collect();
        Ok(Pictured { json: serde_json::to_string(sighting.puzzle())?, origin: Origin { place, doubts } })
    };
    sightings.iter().enumerate().map(pictured).collect()
}

#[cfg(not(feature = "pictures"))]
pub fn read(_: &str, _: impl Read) -> io::Result<Vec<Pictured>> {
    Err(io::Error::other("it is a picture or a PDF, and this cagewise was built without `--features pictures`"))
}

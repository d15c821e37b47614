//! The call whose request is a picture.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};

use super::Failure;
use crate::picture::{self, Sighting};

/// Answers a PNG, JPEG, WebP or PDF file with an object in JSON, which holds its `sightings` or else `error`.
///
/// It needs the Cargo feature `pictures`.
pub fn call_on_picture(file: &[u8]) -> String {
    let answer = picture::read(file).map(|all| json!({"sightings": all.iter().map(shown).collect::<Value>()}));
    super::written(answer.map_err(Failure::new))
}

fn shown(sighting: &Sighting) -> Value {
    let doubts = sighting.doubts().iter().map(|doubt| {
        let (cell, next) = doubt.cells();
        json!({"cell": cell, "next": next, "text": doubt.text()})
    });
    let (start, side) = sighting.grid_share();
    json!({
        "puzzle": sighting.puzzle(), "doubts": doubts.collect::<Value>(), "page": sighting.page(),
        "png": BASE64_STANDARD.encode(sighting.straightened()), "grid": {"start": start, "side": side},
    })
}

//! The embedded typeface, DejaVu Sans Condensed, which has Greek, Cyrillic and combining accents.

use std::sync::LazyLock;

use krilla::text::{GlyphId, KrillaGlyph};
use rustybuzz::{Face, UnicodeBuffer};

use crate::printable::printable;
use crate::render::scene::Font;

/// More characters than any line of a page has room for.
const LONGEST_LINE: usize = 500;

/// Regular, then bold.
pub(super) fn files() -> [&'static [u8]; 2] {
    [dejavu::sans_condensed::regular(), dejavu::sans_condensed::bold()]
}

static FACES: LazyLock<[Face<'static>; 2]> =
    LazyLock::new(|| files().map(|file| Face::from_slice(file, 0).expect("the tests read both fonts")));

/// Lines are set from left to right, so Hebrew and Arabic are left out even where there are glyphs for them.
pub(super) fn has(character: char) -> bool {
    !matches!(character, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
        && FACES.iter().all(|face| face.glyph_index(character).is_some())
}

/// The glyphs of one line, measured in ems.
pub(super) fn glyphs(text: &str, bold: bool) -> Vec<KrillaGlyph> {
    let (face, mut buffer) = (&FACES[usize::from(bold)], UnicodeBuffer::new());
    buffer.push_str(text);
    let shaped = rustybuzz::shape(face, &[], buffer);
    let ems = |units: i32| units as f32 / face.units_per_em() as f32;
    let starts = || shaped.glyph_infos().iter().map(|glyph| glyph.cluster as usize);
    let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(glyph, at)| {
        let start = glyph.cluster as usize;
        let span = start..starts().filter(|&next| next > start).min().unwrap_or(text.len());
        let (x, y) = (ems(at.x_offset), ems(at.y_offset));
        KrillaGlyph::new(GlyphId::new(glyph.glyph_id), ems(at.x_advance), x, y, 0.0, span, None)
    });
    glyphs.collect()
}

pub(super) fn width(glyphs: &[KrillaGlyph]) -> f32 {
    glyphs.iter().map(|glyph| glyph.x_advance).sum()
}

/// The text with `?` for what the typeface lacks, cut short with an ellipsis if it is wider than `room`.
pub(super) fn fitted(text: &str, font: Font, room: f32) -> String {
    let text: String = printable(text).chars().take(LONGEST_LINE).map(|c| if has(c) { c } else { '?' }).collect();
    let (line, room) = (glyphs(&text, font.bold), room / font.size);
    if width(&line) <= room {
        return text;
    }
    let mut end = width(&glyphs("…", font.bold));
    let first_out = line.iter().find(|glyph| {
        end += glyph.x_advance;
        end > room
    });
    format!("{}…", &text[..first_out.map_or(0, |glyph| glyph.text_range.start)])
}

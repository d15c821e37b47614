//! Text as glyphs, for PDF and PNG. The built-in font is DejaVu Sans Condensed, which has Greek, Cyrillic and combining
//! accents.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use itertools::Itertools;
use rustybuzz::ttf_parser::{self, Permissions};
use rustybuzz::{BufferClusterLevel, Face, UnicodeBuffer};
use subsetter::GlyphRemapper;

use super::scene::{Font, Point};
use crate::printable::printable;

/// More characters than any line of a page has room for.
const LONGEST_LINE: usize = 500;
/// The glyphs of a text of up to this many bytes are kept: a book has the same few words and numbers over and over.
const REMEMBERED: usize = 24;

/// A TrueType or OpenType font that a PDF can embed. Of a collection, it is the first.
#[derive(Clone, PartialEq, Eq)]
pub struct FontFile(Arc<[u8]>);

/// Why a file is no font that a PDF can embed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct FontError(String);

impl FontFile {
    /// Checks the bytes of a `.ttf`, `.otf` or `.ttc` file.
    ///
    /// # Errors
    /// If they are no such font, it is damaged or has no outlines, or its licence forbids embedding.
    pub fn new(bytes: impl Into<Arc<[u8]>>) -> Result<Self, FontError> {
        let bytes = bytes.into();
        let face = ttf_parser::Face::parse(&bytes, 0);
        let face = face.map_err(|_| FontError("it is not a TrueType or OpenType font".into()))?;
        if face.tables().glyf.is_none() && face.tables().cff.is_none() {
            return Err(FontError("it has no TrueType or CFF outlines, or is cut short".into()));
        }
        if face.permissions() == Some(Permissions::Restricted) || !face.is_subsetting_allowed() {
            return Err(FontError("its licence does not let a PDF embed it".into()));
        }
        let every_glyph = GlyphRemapper::new_from_glyphs(&(0..face.number_of_glyphs()).collect_vec());
        subsetter::subset(&bytes, 0, &every_glyph).map_err(|why| FontError(format!("it cannot be embedded: {why}")))?;
        Ok(Self(bytes))
    }
}

impl fmt::Debug for FontFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "FontFile({} bytes)", self.0.len())
    }
}

/// Its lengths are in ems.
pub(super) struct Glyph {
    /// An index of [`Typeface::faces`].
    pub face: usize,
    pub id: u16,
    pub advance: f32,
    pub offset: Point,
    /// The bytes of the line that it stands for.
    pub span: Range<usize>,
}

type Line = Rc<[Glyph]>;

/// A user's fonts and then the built-in one. Each character comes from the first that has it.
pub(crate) struct Typeface<'a> {
    /// Each with its file.
    pub(super) faces: Vec<(Face<'a>, &'a [u8])>,
    /// The order in which to try them, for regular and for bold text.
    orders: [Vec<usize>; 2],
    lines: RefCell<HashMap<(String, bool), Line>>,
}

impl<'a> Typeface<'a> {
    pub(super) fn new(fonts: &'a [FontFile]) -> Self {
        let built_in = [dejavu::sans_condensed::regular(), dejavu::sans_condensed::bold()];
        let files = fonts.iter().map(|font| &*font.0).chain(built_in);
        let faces = files.filter_map(|file| Some((Face::from_slice(file, 0)?, file))).collect_vec();
        let orders = [false, true].map(|bold| {
            let preference = |&face: &usize| (face >= fonts.len(), faces[face].0.is_bold() != bold);
            (0..faces.len()).sorted_by_key(preference).collect()
        });
        Self { faces, orders, lines: RefCell::default() }
    }

    /// The characters that would be printed as `?`.
    pub fn lacks(&self, text: &str) -> Vec<char> {
        printable(text).chars().filter(|&character| self.face_of(character, false).is_none()).unique().collect()
    }

    /// Lines are set from left to right, so Hebrew and Arabic are left out even where there are glyphs for them.
    fn face_of(&self, character: char, bold: bool) -> Option<usize> {
        if matches!(character, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}') {
            return None;
        }
        self.orders[usize::from(bold)].iter().copied().find(|&face| self.faces[face].0.glyph_index(character).is_some())
    }

    /// The glyphs of one line.
    pub(super) fn glyphs(&self, text: &str, bold: bool) -> Line {
        if text.len() > REMEMBERED {
            return self.shape(text, bold);
        }
        self.lines.borrow_mut().entry((text.into(), bold)).or_insert_with(|| self.shape(text, bold)).clone()
    }

    fn shape(&self, text: &str, bold: bool) -> Line {
        let mut glyphs = Vec::new();
        for (index, run) in &text.char_indices().chunk_by(|&(_, character)| self.face_of(character, bold).unwrap_or(0))
        {
            let (face, mut buffer, mut end) = (&self.faces[index].0, UnicodeBuffer::new(), 0);
            for (start, character) in run {
                buffer.add(character, start as u32);
                end = start + character.len_utf8();
            }
            // An accent stands for itself, and not for its letter too.
            buffer.set_cluster_level(BufferClusterLevel::MonotoneCharacters);
            let shaped = rustybuzz::shape(face, &[], buffer);
            let ems = |units: i32| units as f32 / face.units_per_em() as f32;
            let starts = shaped.glyph_infos().iter().map(|glyph| glyph.cluster as usize).collect_vec();
            for (place, (glyph, at)) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()).enumerate() {
                let next = starts[place..].iter().find(|&&next| next > starts[place]);
                let (span, offset) = (starts[place]..*next.unwrap_or(&end), (ems(at.x_offset), ems(at.y_offset)));
                glyphs.push(Glyph { face: index, id: glyph.glyph_id as u16, advance: ems(at.x_advance), offset, span });
            }
        }
        glyphs.into()
    }

    pub fn width(&self, text: &str, font: Font) -> f32 {
        font.size * self.glyphs(text, font.bold).iter().map(|glyph| glyph.advance).sum::<f32>()
    }

    /// The left end of a scene's text, and the share of its width to take: a scene leaves the room that Helvetica
    /// takes, and this typeface may be wider.
    pub(super) fn centred(&self, text: &str, font: Font, (x, y): Point) -> (Point, f32) {
        let width = self.width(text, font);
        let room = font.width(text).min(width);
        ((x - room / 2.0, y), if width > room { room / width } else { 1.0 })
    }

    fn settable(&self, text: &str) -> String {
        printable(text).chars().map(|c| if self.face_of(c, false).is_some() { c } else { '?' }).collect()
    }

    /// The bytes at the start of the text that fit in `room`.
    fn fitting(&self, text: &str, font: Font, room: f32) -> usize {
        let line = &text[..text.char_indices().nth(LONGEST_LINE).map_or(text.len(), |(end, _)| end)];
        let (glyphs, mut end) = (self.glyphs(line, font.bold), 0.0);
        let first_out = glyphs.iter().find(|glyph| {
            end += glyph.advance * font.size;
            end > room
        });
        first_out.map_or(line.len(), |glyph| glyph.span.start)
    }

    /// The text with `?` for what the typeface lacks, cut short with an ellipsis if it is wider than `room`.
    pub fn fitted(&self, text: &str, font: Font, room: f32) -> String {
        let text = self.settable(text);
        if self.fitting(&text, font, room) == text.len() {
            return text;
        }
        format!("{}…", &text[..self.fitting(&text, font, room - self.width("…", font))])
    }

    /// The text in lines no wider than `room`. They break at spaces, or anywhere in a longer run that has none.
    pub fn wrapped(&self, text: &str, font: Font, room: f32) -> Vec<String> {
        let (text, space) = (self.settable(text), self.width(" ", font));
        let (mut lines, mut used) = (Vec::<String>::new(), 0.0);
        for mut rest in text.split(' ') {
            while let Some(first) = rest.chars().next() {
                let word;
                (word, rest) = rest.split_at(self.fitting(rest, font, room).max(first.len_utf8()));
                let width = self.width(word, font);
                match lines.last_mut().filter(|_| used + space + width <= room) {
                    Some(line) => {
                        line.extend([" ", word]);
                        used += space + width;
                    }
                    None => {
                        lines.push(word.into());
                        used = width;
                    }
                }
                if !rest.is_empty() {
                    used = room;
                }
            }
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::scene::Ink;

    const FONT: Font = Font { ink: Ink::Print, size: 10.0, bold: false };

    #[test]
    fn wrapping_keeps_every_letter_within_the_room() {
        let (typeface, text) = (Typeface::new(&[]), format!("Γρίφοι  and {} after", "w".repeat(900)));
        let lines = typeface.wrapped(&text, FONT, 100.0);
        assert_eq!(lines[0], "Γρίφοι and");
        assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
        assert!(lines.iter().all(|line| typeface.width(line, FONT) <= 100.01));
    }

    #[test]
    fn a_character_comes_from_the_first_font_that_has_it_in_the_nearest_weight() {
        let fonts = [dejavu::serif::bold(), dejavu::serif::regular()].map(|file| FontFile::new(file).unwrap());
        let faces = |bold| Typeface::new(&fonts).glyphs("a★", bold).iter().map(|glyph| glyph.face).collect_vec();
        assert_eq!((faces(false), faces(true)), (vec![1, 2], vec![0, 3]));
    }

    #[test]
    fn a_damaged_font_is_refused() {
        for bytes in [b"not a font".as_slice(), &dejavu::serif::regular()[..60_000]] {
            assert!(FontFile::new(bytes).is_err());
        }
    }
}

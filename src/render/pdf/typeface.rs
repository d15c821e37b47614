//! The embedded typeface, DejaVu Sans Condensed, which has Greek, Cyrillic and combining accents.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::LazyLock;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Name, Pdf, Rect, Ref, Str};
use rustybuzz::ttf_parser::GlyphId;
use rustybuzz::{BufferClusterLevel, Face, UnicodeBuffer};
use subsetter::GlyphRemapper;

use crate::printable::printable;
use crate::render::scene::{Font, Point};

/// More characters than any line of a page has room for.
const LONGEST_LINE: usize = 500;

/// Regular, then bold.
fn files() -> [&'static [u8]; 2] {
    [dejavu::sans_condensed::regular(), dejavu::sans_condensed::bold()]
}

static FACES: LazyLock<[Face<'static>; 2]> =
    LazyLock::new(|| files().map(|file| Face::from_slice(file, 0).expect("the tests read both fonts")));

/// Lines are set from left to right, so Hebrew and Arabic are left out even where there are glyphs for them.
pub(super) fn has(character: char) -> bool {
    !matches!(character, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
        && FACES.iter().all(|face| face.glyph_index(character).is_some())
}

/// Its lengths are in ems.
pub(super) struct Glyph {
    id: u16,
    pub advance: f32,
    pub offset: Point,
    /// The bytes of the line that it stands for.
    span: Range<usize>,
}

/// The glyphs of one line.
pub(super) fn glyphs(text: &str, bold: bool) -> Vec<Glyph> {
    let (face, mut buffer) = (&FACES[usize::from(bold)], UnicodeBuffer::new());
    buffer.push_str(text);
    // An accent stands for itself, and not for its letter too.
    buffer.set_cluster_level(BufferClusterLevel::MonotoneCharacters);
    let shaped = rustybuzz::shape(face, &[], buffer);
    let ems = |units: i32| units as f32 / face.units_per_em() as f32;
    let starts = || shaped.glyph_infos().iter().map(|glyph| glyph.cluster as usize);
    let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(glyph, at)| {
        let start = glyph.cluster as usize;
        let span = start..starts().filter(|&next| next > start).min().unwrap_or(text.len());
        Glyph {
            id: glyph.glyph_id as u16,
            advance: ems(at.x_advance),
            offset: (ems(at.x_offset), ems(at.y_offset)),
            span,
        }
    });
    glyphs.collect()
}

pub(super) fn width(glyphs: &[Glyph]) -> f32 {
    glyphs.iter().map(|glyph| glyph.advance).sum()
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
        end += glyph.advance;
        end > room
    });
    format!("{}…", &text[..first_out.map_or(0, |glyph| glyph.span.start)])
}

/// The glyphs of one weight that a file uses, numbered afresh.
#[derive(Default)]
pub(super) struct Subset {
    numbers: GlyphRemapper,
    /// What each stands for, so that text can be searched and copied.
    texts: BTreeMap<u16, String>,
}

impl Subset {
    /// The number of a glyph of this line.
    pub fn add(&mut self, glyph: &Glyph, line: &str) -> u16 {
        let number = self.numbers.remap(glyph.id);
        self.texts.entry(number).or_insert_with(|| line[glyph.span.clone()].into());
        number
    }

    pub fn embed(&self, bold: bool, id: Ref, pdf: &mut Pdf, next: &mut Ref) {
        let (face, [glyphs, descriptor, program, unicode]) = (&FACES[usize::from(bold)], [(); 4].map(|()| next.bump()));
        let name = Name(if bold { b"CAGESB+DejaVuSansCondensed-Bold" } else { b"CAGESR+DejaVuSansCondensed" });
        let system = |ordering| SystemInfo { registry: Str(b"Adobe"), ordering: Str(ordering), supplement: 0 };
        let scaled = |units: i16| f32::from(units) * 1000.0 / face.units_per_em() as f32;
        let encoding = Name(b"Identity-H");
        pdf.type0_font(id).base_font(name).encoding_predefined(encoding).descendant_font(glyphs).to_unicode(unicode);
        let advance = |id| scaled(face.glyph_hor_advance(GlyphId(id)).unwrap_or(0) as i16);
        pdf.cid_font(glyphs)
            .subtype(CidFontType::Type2)
            .base_font(name)
            .system_info(system(b"Identity"))
            .font_descriptor(descriptor)
            .cid_to_gid_map_predefined(Name(b"Identity"))
            .widths()
            .consecutive(0, self.numbers.remapped_gids().map(advance));
        let bounds = face.global_bounding_box();
        pdf.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(scaled(bounds.x_min), scaled(bounds.y_min), scaled(bounds.x_max), scaled(bounds.y_max)))
            .italic_angle(0.0)
            .ascent(scaled(face.ascender()))
            .descent(scaled(face.descender()))
            .cap_height(scaled(face.capital_height().unwrap_or(face.ascender())))
            .stem_v(if bold { 160.0 } else { 90.0 })
            .font_file2(program);
        let file = subsetter::subset(files()[usize::from(bold)], 0, &self.numbers).expect("the tests embed both fonts");
        pdf.stream(program, &file).pair(Name(b"Length1"), file.len() as i32);
        let mut map = UnicodeCmap::new(Name(b"Custom"), system(b"UCS"));
        self.texts.iter().for_each(|(&number, text)| map.pair_with_multiple(number, text.chars()));
        pdf.cmap(unicode, &map.finish());
    }
}

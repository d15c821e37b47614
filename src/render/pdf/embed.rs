//! Embeds the part of a font that a file uses.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Str};
use rustybuzz::Face;
use rustybuzz::ttf_parser::{GlyphId, name_id};
use subsetter::GlyphRemapper;

use crate::render::deflate;
use crate::render::typeface::Glyph;

/// The glyphs of one font that a file uses, numbered afresh.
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

    pub fn embed(&self, (face, file): &(Face<'_>, &[u8]), pdf: &mut Pdf, next: &mut Ref) -> Ref {
        let [id, glyphs, descriptor, program, unicode] = [(); 5].map(|()| next.bump());
        let (name, is_true_type) = (subset_name(face, id), face.tables().glyf.is_some());
        let name = Name(name.as_bytes());
        let system = |ordering| SystemInfo { registry: Str(b"Adobe"), ordering: Str(ordering), supplement: 0 };
        let scaled = |units: i16| f32::from(units) * 1000.0 / face.units_per_em() as f32;
        let encoding = Name(b"Identity-H");
        pdf.type0_font(id).base_font(name).encoding_predefined(encoding).descendant_font(glyphs).to_unicode(unicode);
        let advance = |id| scaled(face.glyph_hor_advance(GlyphId(id)).unwrap_or(0) as i16);
        let mut font = pdf.cid_font(glyphs);
        if is_true_type {
            font.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity"));
        } else {
            font.subtype(CidFontType::Type0);
        }
        font.base_font(name).system_info(system(b"Identity")).font_descriptor(descriptor);
        font.widths().consecutive(0, self.numbers.remapped_gids().map(advance));
        drop(font);
        let bounds = face.global_bounding_box();
        pdf.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(scaled(bounds.x_min), scaled(bounds.y_min), scaled(bounds.x_max), scaled(bounds.y_max)))
            .italic_angle(face.italic_angle())
            .ascent(scaled(face.ascender()))
            .descent(scaled(face.descender()))
            .cap_height(scaled(face.capital_height().unwrap_or(face.ascender())))
            .stem_v(if face.is_bold() { 160.0 } else { 90.0 })
            .pair(Name(if is_true_type { b"FontFile2" } else { b"FontFile3" }), program);
        let file = subsetter::subset(file, 0, &self.numbers).expect("`FontFile::new` has tried every glyph");
        let packed = deflate(&file);
        let mut stream = pdf.stream(program, &packed);
        stream.filter(Filter::FlateDecode);
        if is_true_type {
            stream.pair(Name(b"Length1"), file.len() as i32);
        } else {
            stream.pair(Name(b"Subtype"), Name(b"OpenType"));
        }
        drop(stream);
        let mut map = UnicodeCmap::new(Name(b"Custom"), system(b"UCS"));
        self.texts.iter().for_each(|(&number, text)| map.pair_with_multiple(number, text.chars()));
        pdf.cmap(unicode, &map.finish());
        id
    }
}

/// The font's name, after the six capitals that tell the subsets of a file apart.
fn subset_name(face: &Face<'_>, id: Ref) -> String {
    let tag: String = (0..6).map(|place| char::from(b'A' + (id.get() / 26i32.pow(place) % 26) as u8)).collect();
    let mut names = face.names().into_iter().filter(|name| name.name_id == name_id::POST_SCRIPT_NAME);
    format!("{tag}+{}", names.find_map(|name| name.to_string()).as_deref().unwrap_or("Font"))
}

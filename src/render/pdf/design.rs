//! The size and look of printed pages.

use std::fmt;
use std::str::FromStr;

use crate::model::{NameError, serde_as_text};
use crate::render::scene::Point;
use crate::render::typeface::{FontFile, Typeface};

/// Lengths are in points.
const INCH: f32 = 72.0;
const MILLIMETRE: f32 = INCH / 25.4;
pub(super) const MARGIN: f32 = 40.0;
/// It takes running text from 10 points to 16, the usual least for large print.
const LARGE_PRINT: f32 = 1.6;

/// The commonest sizes of paper. A [`PageSize`] may be any other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 148 by 210 mm.
    A5,
    /// 8½ by 11 inches.
    Letter,
}

/// The size of a trimmed page, read from `a4`, `a5`, `a6`, `b5`, `letter`, inches (`6x9`) or millimetres (`156x234mm`).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PageSize(Point);

impl From<Paper> for PageSize {
    fn from(paper: Paper) -> Self {
        Self(match paper {
            Paper::A4 => (595.28, 841.89),
            Paper::A5 => (419.53, 595.28),
            Paper::Letter => (612.0, 792.0),
        })
    }
}

impl Default for PageSize {
    fn default() -> Self {
        Paper::default().into()
    }
}

impl FromStr for PageSize {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let measured = |text: &str| {
            let (sides, unit) = with_unit(text).unwrap_or((text, INCH));
            let (width, height) = sides.split_once(['x', '×'])?;
            let side = |side: &str, least: f32| {
                Some(side.trim().parse::<f32>().ok()? * unit).filter(|side| (least * INCH..=17.0 * INCH).contains(side))
            };
            Some(Self((side(width, 4.0)?, side(height, 5.8)?)))
        };
        let size = match text.trim().to_lowercase().as_str() {
            "a4" => Some(Paper::A4.into()),
            "a5" => Some(Paper::A5.into()),
            "letter" => Some(Paper::Letter.into()),
            "a6" => measured("105x148mm"),
            "b5" => measured("176x250mm"),
            other => measured(other),
        };
        let expected = "a4, a5, a6, b5, letter, or a size such as 6x9 or 156x234mm, from 4x5.8 to 17x17 inches";
        size.ok_or_else(|| NameError::new(text, expected))
    }
}

impl fmt::Display for PageSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}in", self.0.0 / INCH, self.0.1 / INCH)
    }
}

serde_as_text!(PageSize);

/// What the inner margin gains for the binding, read from `0.25in`, `6mm` or `0`. It is at most an inch.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gutter(f32);

impl Gutter {
    /// Enough for a glued spine.
    pub(crate) const BOUND: Self = Self(INCH / 4.0);
}

impl FromStr for Gutter {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let measured = with_unit(text).and_then(|(number, unit)| Some(number.trim().parse::<f32>().ok()? * unit));
        let width = measured.or((text == "0").then_some(0.0)).filter(|width| (0.0..=INCH).contains(width));
        width.map(Self).ok_or_else(|| NameError::new(text, "a width of up to an inch, such as 0.25in or 6mm"))
    }
}

impl fmt::Display for Gutter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}in", self.0 / INCH)
    }
}

serde_as_text!(Gutter);

fn with_unit(text: &str) -> Option<(&str, f32)> {
    let units = [("in", INCH), ("mm", MILLIMETRE), ("cm", 10.0 * MILLIMETRE)];
    units.into_iter().find_map(|(name, unit)| Some((text.strip_suffix(name)?, unit)))
}

/// How printed pages look. By default they are A4, with no gutter, in black and the built-in font.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Design {
    pub(super) size: PageSize,
    gutter: Gutter,
    large_print: bool,
    pub(super) tinted: bool,
    fonts: Vec<FontFile>,
}

impl Design {
    /// The size of the pages.
    #[must_use]
    pub fn paper(self, size: impl Into<PageSize>) -> Self {
        Self { size: size.into(), ..self }
    }

    /// Room for the binding, on the left of odd pages and the right of even ones.
    #[must_use]
    pub fn gutter(self, gutter: Gutter) -> Self {
        Self { gutter, ..self }
    }

    /// Whether running text is 16 points, and all else larger to match.
    #[must_use]
    pub fn large_print(self, large_print: bool) -> Self {
        Self { large_print, ..self }
    }

    /// Whether the puzzles' cages have pale colours.
    #[must_use]
    pub fn tinted(self, tinted: bool) -> Self {
        Self { tinted, ..self }
    }

    /// Adds a font. Each character comes from the first that has it, and the built-in font is the last. Bold text
    /// tries the bold fonts first, and other text the rest.
    #[must_use]
    pub fn font(mut self, font: FontFile) -> Self {
        self.fonts.push(font);
        self
    }

    /// Those of the texts that have a character which would be printed as `?`.
    pub fn unprintable<'t>(&self, texts: impl IntoIterator<Item = &'t str>) -> Vec<&'t str> {
        let typeface = self.typeface();
        texts.into_iter().filter(|text| !typeface.lacks(text).is_empty()).collect()
    }

    pub(crate) fn typeface(&self) -> Typeface<'_> {
        Typeface::new(&self.fonts)
    }

    pub(super) fn page(&self) -> Point {
        self.size.0
    }

    /// The points in one unit of a layout.
    pub(super) fn zoom(&self) -> f32 {
        if self.large_print { LARGE_PRINT } else { 1.0 }
    }

    /// What the margins leave, in the units of a layout.
    pub(super) fn area(&self) -> Point {
        let (width, height) = self.page();
        ((width - 2.0 * MARGIN - self.gutter.0) / self.zoom(), (height - 2.0 * MARGIN) / self.zoom())
    }

    /// Pages count from 1, so an odd one lies on the right of the spine.
    pub(super) fn left_margin(&self, page: usize) -> f32 {
        MARGIN + if page % 2 == 1 { self.gutter.0 } else { 0.0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_read_as_people_write_them() {
        for six_by_nine in ["6x9", "6 × 9 in", "6X9in", "152.4x228.6mm"] {
            let PageSize((width, height)) = six_by_nine.parse().unwrap();
            assert_eq!((width.round(), height.round()), (432.0, 648.0));
        }
        assert!(["A6", "b5", "Letter"].iter().all(|name| name.parse::<PageSize>().is_ok()));
        assert!(["6", "156x234", "1x1", "nanxnan", "6x9ft"].iter().all(|size| size.parse::<PageSize>().is_err()));
        assert!(["6", "-1mm", "2in", "nanmm"].iter().all(|width| width.parse::<Gutter>().is_err()));
    }

    #[test]
    fn the_gutter_is_on_the_side_of_the_spine() {
        let design = Design::default().paper(Paper::Letter).gutter("0.5in".parse().unwrap());
        let margins = |page| (design.left_margin(page), 612.0 - design.left_margin(page) - design.area().0);
        assert_eq!((margins(1), margins(2)), ((76.0, 40.0), (40.0, 76.0)));
    }
}

//! A drawing as plain shapes, for any writer to put on a screen or on paper.
//!
//! The origin is the top left corner and `y` grows downwards. Text has the room that it takes in Helvetica.

pub(crate) type Point = (f32, f32);

/// Shapes in a square and any caption below it, to be painted in order.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scene {
    /// The square's width and height.
    pub side: f32,
    /// The height of the square and the caption together.
    pub height: f32,
    pub shapes: Vec<Shape>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    /// Polygons, filled by the even-odd rule.
    Fill { polygons: Vec<Vec<Point>>, ink: Ink },
    /// Lines with butt ends and mitred corners. One that ends where it starts is closed.
    Lines { lines: Vec<Vec<Point>>, pen: Pen },
    /// The outline of a circle.
    Ring { centre: Point, radius: f32, pen: Pen },
    /// One line of text, whose baseline has its middle at `at`.
    Text { at: Point, text: String, font: Font },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pen {
    pub ink: Ink,
    pub width: f32,
    /// The lengths of a dash and of a gap.
    pub dash: Option<(f32, f32)>,
}

impl Pen {
    pub const fn solid(ink: Ink, width: f32) -> Self {
        Self { ink, width, dash: None }
    }

    pub const fn dashed(self, dash: f32, gap: f32) -> Self {
        Self { dash: Some((dash, gap)), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Font {
    pub ink: Ink,
    pub size: f32,
    pub bold: bool,
}

impl Font {
    /// The height of a digit.
    pub fn height(self) -> f32 {
        0.71 * self.size
    }

    /// Near enough for digits, signs and capitals, in either weight.
    pub fn width(self, text: &str) -> f32 {
        let ems = text.chars().map(|c| match c {
            '0'..='9' | '–' => 0.556,
            ' ' | '/' | ',' | '|' => 0.278,
            'm' => 0.889,
            'A'..='Z' => 0.72,
            _ => 0.584,
        });
        self.size * ems.sum::<f32>()
    }

    /// The same font, made smaller if the text would be wider than `room`.
    pub fn fitted(self, text: &str, room: f32) -> Self {
        Self { size: self.size * (room / self.width(text)).min(1.0), ..self }
    }
}

/// What a colour is for. No meaning rests on hue alone: the fills differ in lightness, and the rest in shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Ink {
    /// What lies round the grid.
    Margin,
    Paper,
    /// Heavy lines, clues and givens.
    Print,
    /// The lines between cells.
    Rule,
    /// The fill of an extra house.
    Shade,
    /// The fill of a tinted cage, by its place in [`TINTS`].
    Tint(usize),
    /// Digits that are not givens.
    Entry,
    /// Pencil marks.
    Mark,
    /// Coordinates, and marks that a step has no use for.
    Faint,
    /// The fill of a cited house.
    House,
    /// The band round the cited houses, which shows them where cages cover their fill.
    Band,
    /// The fill of a cited cage.
    Cage,
    /// The fill of a hidden cage.
    Hidden,
    /// The stripes across a hidden cage.
    Stripe,
    /// The outline and total of a hidden cage.
    Total,
    /// Candidates that an argument turns on.
    Key,
    /// A digit being placed.
    Placed,
    /// A candidate being struck, or a mistake.
    Struck,
    /// The fill of a cell that is at fault.
    Fault,
}

pub(super) const TINTS: [(&str, u32); 6] = [
    ("tint-1", 0xfff4c2),
    ("tint-2", 0xd3e8fc),
    ("tint-3", 0xd5f2d0),
    ("tint-4", 0xfddbe0),
    ("tint-5", 0xe6dcfa),
    ("tint-6", 0xffe0c2),
];

impl Ink {
    /// The ink's name in an SVG's classes, and its colour on white paper as `0xRRGGBB`.
    fn entry(self) -> (&'static str, u32) {
        match self {
            Self::Margin => ("margin", 0xffffff),
            Self::Paper => ("paper", 0xffffff),
            Self::Print => ("print", 0x16181d),
            Self::Rule => ("rule", 0xa3a8b0),
            Self::Shade => ("shade", 0xdadde2),
            Self::Tint(tint) => TINTS[tint],
            Self::Entry => ("entry", 0x1552b0),
            Self::Mark => ("mark", 0x3d434d),
            Self::Faint => ("faint", 0x757b85),
            Self::House => ("house", 0xe9eef4),
            Self::Band => ("band", 0x6d9bd6),
            Self::Cage => ("cage", 0xbfdcf7),
            Self::Hidden => ("hidden", 0xfff1c7),
            Self::Stripe => ("stripe", 0xfbd577),
            Self::Total => ("total", 0x9a5700),
            Self::Key => ("key", 0x123f8c),
            Self::Placed => ("placed", 0x00664b),
            Self::Struck => ("struck", 0xc0200f),
            Self::Fault => ("fault", 0xffd9d2),
        }
    }

    pub fn name(self) -> &'static str {
        self.entry().0
    }

    /// Red, green and blue, for white paper.
    pub fn rgb(self) -> [u8; 3] {
        let [_, red, green, blue] = self.entry().1.to_be_bytes();
        [red, green, blue]
    }
}

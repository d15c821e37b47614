//! Writes a scene as SVG.

use std::fmt::{self, Display, Formatter};

use itertools::Itertools;

use super::scene::{Font, Ink, Pen, Point, Scene, Shape};

/// Text made safe for an element or a quoted attribute of XML or HTML. Control characters become spaces.
pub(crate) fn escape(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '&' => safe.push_str("&amp;"),
            '<' => safe.push_str("&lt;"),
            '>' => safe.push_str("&gt;"),
            '"' => safe.push_str("&quot;"),
            '\'' => safe.push_str("&#39;"),
            '\u{fffe}' | '\u{ffff}' => safe.push(' '),
            _ => safe.push(if c.is_control() { ' ' } else { c }),
        }
    }
    safe
}

pub(super) struct Svg<'a> {
    pub scene: &'a Scene,
    pub title: &'a str,
}

impl Display for Svg<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (side, height) = (Number(self.scene.side), Number(self.scene.height));
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" class="cagewise" role="img" "#)?;
        write!(f, r#"width="{side}" height="{height}" viewBox="0 0 {side} {height}" "#)?;
        write!(f, r#"fill="none" text-anchor="middle" "#)?;
        writeln!(f, r#"font-family="Helvetica, Arial, 'Liberation Sans', sans-serif">"#)?;
        writeln!(f, "<title>{}</title>", escape(self.title))?;
        // Text in one font shares a group, which halves the size of a grid full of marks.
        let font_of = |shape: &&Shape| if let Shape::Text { font, .. } = shape { Some(*font) } else { None };
        for (font, mut shapes) in &self.scene.shapes.iter().chunk_by(font_of) {
            if let Some(Font { ink, size, bold }) = font {
                let weight = if bold { r#" font-weight="bold""# } else { "" };
                write!(f, r#"<g {} font-size="{}"{weight}>"#, Paint("fill", ink), Number(size))?;
            }
            shapes.try_for_each(|shape| write_shape(f, shape))?;
            writeln!(f, "{}", if font.is_some() { "</g>" } else { "" })?;
        }
        writeln!(f, "</svg>")
    }
}

fn write_shape(f: &mut Formatter<'_>, shape: &Shape) -> fmt::Result {
    match shape {
        Shape::Fill { polygons, ink } => {
            write!(f, r#"<path {} fill-rule="evenodd" d="{}"/>"#, Paint("fill", *ink), Path(polygons))
        }
        Shape::Lines { lines, pen } => write!(f, r#"<path {} d="{}"/>"#, Stroke(*pen), Path(lines)),
        Shape::Ring { centre: (x, y), radius, pen } => {
            write!(f, r#"<circle {} cx="{}" cy="{}" r="{}"/>"#, Stroke(*pen), Number(*x), Number(*y), Number(*radius))
        }
        Shape::Text { at: (x, y), text, .. } => {
            write!(f, r#"<text x="{}" y="{}">{}</text>"#, Number(*x), Number(*y), escape(text))
        }
    }
}

/// To one decimal place, if it needs one.
struct Number(f32);

impl Display for Number {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}", (self.0 * 10.0).round() / 10.0)
    }
}

/// A colour, and the class by which a style sheet can replace it.
struct Paint(&'static str, Ink);

impl Display for Paint {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (property, name, [red, green, blue]) = (self.0, self.1.name(), self.1.rgb());
        write!(f, r##"class="{property}-{name}" {property}="#{red:02x}{green:02x}{blue:02x}""##)
    }
}

struct Stroke(Pen);

impl Display for Stroke {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, r#"{} stroke-width="{}""#, Paint("stroke", self.0.ink), Number(self.0.width))?;
        self.0.dash.map_or(Ok(()), |(dash, gap)| write!(f, r#" stroke-dasharray="{} {}""#, Number(dash), Number(gap)))
    }
}

struct Path<'a>(&'a [Vec<Point>]);

impl Display for Path<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|line| {
            let points = line.iter().format_with(" ", |&(x, y), f| f(&format_args!("{},{}", Number(x), Number(y))));
            write!(f, "M{points}{}", if line.first() == line.last() { "Z" } else { "" })
        })
    }
}

//! From a file's bytes to the pixels of each page, within the limits.

use std::io::Cursor;

use hayro::hayro_syntax::{LoadPdfError, Pdf};
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache};
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, Rgb, RgbImage, RgbaImage};

use super::{Cause, MAX_BYTES, MAX_PAGES, MAX_PIXELS, PictureError};
use crate::formats::is_picture;

/// A PDF's page is drawn with this many pixels: 220 to the inch on A4.
const PAGE_PIXELS: f32 = 4.6e6;
const LONGEST_SIDE: f32 = 8000.0;

/// Gives `take` each page, with its number if the file is a PDF.
pub(super) fn each_page(bytes: &[u8], mut take: impl FnMut(RgbImage, Option<usize>)) -> Result<(), PictureError> {
    match bytes {
        _ if !is_picture(bytes) => Err(Cause::Format),
        _ if bytes.len() > MAX_BYTES => Err(Cause::Bytes),
        [b'%', ..] => pdf(bytes, take),
        _ => raster(bytes).map(|image| take(image, None)),
    }
    .map_err(PictureError)
}

impl From<ImageError> for Cause {
    fn from(error: ImageError) -> Self {
        Self::Damaged(error.to_string().trim_end().into())
    }
}

fn raster(bytes: &[u8]) -> Result<RgbImage, Cause> {
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), image::guess_format(bytes)?).into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        return Err(Cause::Pixels(width, height));
    }
    let orientation = decoder.orientation()?;
    let image = DynamicImage::from_decoder(decoder)?;
    let mut image: DynamicImage =
        if image.has_alpha() { opaque(&image.into_rgba8()) } else { image.into_rgb8() }.into();
    image.apply_orientation(orientation);
    Ok(image.into_rgb8())
}

/// The picture on white, or on black if it is a light drawing on nothing.
fn opaque(image: &RgbaImage) -> RgbImage {
    let (mut clear, mut dark) = (0, 0);
    for &[_, green, _, alpha] in image.as_chunks().0 {
        clear += usize::from(alpha < 128);
        dark += usize::from(alpha >= 128 && green < 128);
    }
    let solid = image.len() / 4 - clear;
    let backing = if clear > 2 * solid && dark * 50 < solid { 0 } else { 255 };
    RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let [red, green, blue, alpha] = image[(x, y)].0.map(u32::from);
        Rgb([red, green, blue].map(|part| ((part * alpha + backing * (255 - alpha)) / 255) as u8))
    })
}

fn pdf(bytes: &[u8], mut take: impl FnMut(RgbImage, Option<usize>)) -> Result<(), Cause> {
    let pdf = Pdf::new(bytes.to_vec()).map_err(|error| match error {
        LoadPdfError::Decryption(_) => Cause::Locked,
        LoadPdfError::Invalid => Cause::Damaged("it starts as a PDF, but its pages cannot be found".into()),
    })?;
    if pdf.pages().len() > MAX_PAGES {
        return Err(Cause::Pages(pdf.pages().len()));
    }
    let cache = RenderCache::new();
    for (index, page) in pdf.pages().iter().enumerate() {
        let (width, height) = page.render_dimensions();
        let scale = (PAGE_PIXELS / width / height).sqrt().min(LONGEST_SIDE / width.max(height));
        if width.min(height) * scale >= 1.0 {
            let settings = PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE };
            let drawn = hayro::render(page, &cache, &Default::default(), &Default::default(), &settings);
            let pixels = drawn.data().iter().flat_map(|pixel| [pixel.r, pixel.g, pixel.b]).collect();
            let image = RgbImage::from_raw(drawn.width().into(), drawn.height().into(), pixels);
            take(image.expect("a pixmap is as large as it says"), Some(index + 1));
        }
    }
    Ok(())
}

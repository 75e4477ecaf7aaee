//! Limits on PNG and JPEG images.

use crate::platform::IS_BROWSER;
use image::{ImageFormat, ImageReader};
use std::io::Cursor;

const MAX_SIDE: u32 = 4096;

/// Returns the number of pixels, reading only the header.
pub(super) fn pixel_count(bytes: &[u8]) -> Result<usize, String> {
    let format = match image::guess_format(bytes) {
        Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg)) => format,
        // The browser's package has the game's own pictures in this smaller form.
        Ok(format @ ImageFormat::WebP) if IS_BROWSER => format,
        _ => return Err("not a PNG or JPEG picture".into()),
    };
    let (width, height) = ImageReader::with_format(Cursor::new(bytes), format)
        .into_dimensions()
        .map_err(|error| format!("the picture is damaged: {error}"))?;
    if width.max(height) > MAX_SIDE {
        return Err(format!(
            "the picture is {width} × {height} pixels, past the limit of {MAX_SIDE} a side"
        ));
    }
    Ok(width as usize * height as usize)
}

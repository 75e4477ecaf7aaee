//! A small program that the page downloads first, to unpack the game and its data. A browser can
//! inflate only gzip, which leaves half as much again as xz does.

#![cfg(target_family = "wasm")]

use lzma_rust2::XzReader;
use std::io::Read;
use wasm_bindgen::prelude::*;

/// Fails if the stream is cut short, or its checksum is wrong.
#[wasm_bindgen]
pub fn unpack(xz: &[u8]) -> Result<Vec<u8>, JsError> {
    let mut bytes = Vec::new();
    XzReader::new(xz, false).read_to_end(&mut bytes)?;
    Ok(bytes)
}

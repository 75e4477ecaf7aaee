//! A kira back end that plays through the page's `speaker.js`.
//!
//! A page mixes its sound between frames. After one slow frame, cpal's back end for browsers plays
//! its late buffers on top of each other, where `speaker.js` mixes further ahead.

use kira::backend::{Backend, Renderer};
use std::convert::Infallible;
use wasm_bindgen::prelude::*;

const CHANNELS: u16 = 2;

/// Returns so many sample frames, with their channels interleaved.
type Mix = Closure<dyn FnMut(usize) -> Vec<f32>>;

#[wasm_bindgen(raw_module = "./speaker.js")]
extern "C" {
    #[wasm_bindgen(js_name = sampleRate)]
    fn sample_rate() -> u32;
    fn play(mix: Option<&Mix>);
}

/// It plays until it is dropped.
pub(crate) struct Output(Option<Mix>);

impl Backend for Output {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), sample_rate()))
    }

    fn start(&mut self, mut renderer: Renderer) -> Result<(), Infallible> {
        play(Some(self.0.insert(Closure::new(move |frames: usize| {
            let mut samples = vec![0.0; frames * usize::from(CHANNELS)];
            renderer.on_start_processing();
            renderer.process(&mut samples, CHANNELS);
            samples
        }))));
        Ok(())
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        play(None);
    }
}

//! Leads from a place in a merged text back to the definition, patch or override that it came from.

use super::Document;
use crate::content::Diagnostic;

/// A byte offset in one of the layers that were merged. Layer 0 is the definition.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Place {
    pub(crate) layer: usize,
    pub(crate) offset: usize,
}

pub(crate) struct SourceMap {
    /// The definition, then its patches, then its overrides.
    layers: Vec<Document>,
    first_override: usize,
    /// Offsets in the merged text, in order, each with the origin of what starts there.
    marks: Vec<(usize, Place)>,
}

impl SourceMap {
    pub(crate) fn new(layers: Vec<Document>, first_override: usize) -> Self {
        Self { layers, first_override, marks: Vec::new() }
    }

    pub(crate) fn layers(&self) -> &[Document] {
        &self.layers
    }

    pub(crate) fn is_override(&self, layer: usize) -> bool {
        layer >= self.first_override
    }

    pub(crate) fn mark(&mut self, merged_offset: usize, origin: Place) {
        self.marks.push((merged_offset, origin));
    }

    pub(crate) fn diagnostic(&self, place: Place, message: String) -> Diagnostic {
        let layer = &self.layers[place.layer];
        if self.is_override(place.layer) {
            return Diagnostic::in_file(&layer.file, message);
        }
        layer.diagnostic_at(place.offset, message)
    }

    /// A value that no patch has touched may be at fault because of one that was, so its
    /// diagnostic also names the patches.
    pub(super) fn diagnostic_at(&self, merged_offset: usize, mut message: String) -> Diagnostic {
        let before = &self.marks[..self.marks.partition_point(|(at, _)| *at <= merged_offset)];
        let place = before.last().map(|(_, place)| *place).unwrap_or_default();
        if place.layer == 0 {
            let patches: Vec<_> = self.layers[1..].iter().map(|it| it.file.as_str()).collect();
            message += &format!(" (as changed by {})", patches.join(" and "));
        }
        self.diagnostic(place, message)
    }
}

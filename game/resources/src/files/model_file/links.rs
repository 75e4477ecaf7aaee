//! Follows a model's URIs. They are looked up in the list of the data's files, and never on disk.

use crate::files::{GameFiles, limits::model::MAX_LINKED_BYTES};
use data_url::DataUrl;
use gv_rules::content::DataFiles;
use percent_encoding::percent_decode_str;

pub(super) struct Links<'a> {
    files: &'a GameFiles,
    /// The model's path in the data.
    model: &'a str,
    bytes_read: usize,
}

impl<'a> Links<'a> {
    pub(super) fn new(files: &'a GameFiles, model: &'a str) -> Self {
        Self { files, model, bytes_read: 0 }
    }

    /// `what` is the word for the linked file in a message.
    pub(super) fn read(&mut self, what: &str, uri: &str) -> Result<Vec<u8>, String> {
        let bytes = if let Ok(url) = DataUrl::process(uri) {
            url.decode_to_vec()
                .map_err(|_| format!("the model is damaged: its {what} is not base64"))?
                .0
        } else {
            let path = self.find(what, uri)?;
            self.files.read(path).map_err(|cause| format!("its {what} `{path}`: {cause}"))?
        };
        self.bytes_read += bytes.len();
        if self.bytes_read > MAX_LINKED_BYTES {
            let limit = MAX_LINKED_BYTES >> 20;
            return Err(format!("the model is past the limit of {limit} MiB of data and textures"));
        }
        Ok(bytes)
    }

    /// Returns the path of the file that a URI names, in any letter case.
    pub(super) fn find(&self, what: &str, uri: &str) -> Result<&'a str, String> {
        let shown: String = uri.chars().take(100).filter(|it| !it.is_control()).collect();
        let wanted = resolve(self.model, uri).ok_or_else(|| {
            format!("its {what} is at `{shown}`, outside the mod; put that beside the model, or export one .glb with everything inside")
        })?;
        let (paths, lower) = (self.files.paths(), wanted.to_lowercase());
        let found = (paths.iter().find(|path| **path == wanted))
            .or_else(|| paths.iter().find(|path| path.to_lowercase() == lower));
        // A mod's model doesn't borrow the game's files.
        let is_allowed =
            |path: &&str| self.files.is_from_mod(path) || !self.files.is_from_mod(self.model);
        found.copied().filter(is_allowed).ok_or_else(|| {
            format!("its {what} is at `{shown}`, and there is no such file beside it; copy that from the download too")
        })
    }
}

/// Returns the path in the data that a URI leads to from a model, or `None` if it leaves the data.
pub(super) fn resolve(model: &str, uri: &str) -> Option<String> {
    let relative = percent_decode_str(uri).decode_utf8_lossy().replace('\\', "/");
    // A colon marks a scheme or a drive.
    if relative.starts_with('/') || relative.contains(':') {
        return None;
    }
    let mut names = Vec::from_iter(model.split('/'));
    names.pop();
    for name in relative.split('/') {
        match name {
            "" | "." => {}
            ".." => _ = names.pop()?,
            _ => names.push(name),
        }
    }
    Some(names.join("/"))
}

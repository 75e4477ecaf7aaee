//! Fyrox's `ResourceIo`, implemented over the game's data. It must claim to be writable and
//! listable, or the engine never builds its resource registry. Writes are discarded, so that the
//! game leaves the working folder alone.

use super::{GameFiles, ROOT, limits, without_byte_order_mark};
use fyrox::{
    asset::io::{ResourceIo, ResourceIoFuture},
    core::io::FileError,
};
use gv_rules::content::DataFiles;
use std::{
    ffi::OsStr,
    future::ready,
    path::{Path, PathBuf},
};

/// Fyrox's type of this name is not `Send` in a browser, though its trait asks for that there too.
type PathIter = Box<dyn Iterator<Item = PathBuf> + Send>;
type Pending<'a, T> = ResourceIoFuture<'a, Result<T, FileError>>;

fn discarded<'a>() -> Pending<'a, ()> {
    Box::pin(ready(Ok(())))
}

/// Converts a Fyrox resource path to a path in the data.
pub(crate) fn data_path(path: &Path) -> Option<String> {
    let path = path.strip_prefix(".").unwrap_or(path).strip_prefix(ROOT).ok()?;
    Some(path.to_string_lossy().replace('\\', "/"))
}

impl GameFiles {
    fn contains_file(&self, path: &Path) -> bool {
        data_path(path).is_some_and(|path| self.files.contains_key(&path))
    }

    fn read_resource(&self, path: &Path) -> Result<Vec<u8>, String> {
        let path = data_path(path).ok_or("it is outside the data")?;
        let bytes = self.read(&path)?;
        // The tests check the built-in files, so the game doesn't parse them twice at every start.
        if self.origin(&path).is_some() {
            limits::check_resource(self, &path, &bytes)?;
        }
        Ok(without_byte_order_mark(&bytes).into())
    }

    /// Returns the files under a folder, at any depth.
    fn files_under(&self, folder: &Path) -> impl Iterator<Item = PathBuf> {
        let start = data_path(folder).map(|it| if it.is_empty() { it } else { it + "/" });
        start.into_iter().flat_map(|start| {
            let paths = self.files.range(start.clone()..).map(|(path, _)| path);
            let paths = paths.take_while(move |path| path.starts_with(&start));
            paths.map(|path| format!("{ROOT}/{path}").into())
        })
    }

    fn contains_folder(&self, path: &Path) -> bool {
        self.files_under(path).next().is_some()
    }
}

impl ResourceIo for GameFiles {
    fn can_write(&self) -> bool {
        true
    }

    fn can_read_directories(&self) -> bool {
        true
    }

    fn load_file<'a>(&'a self, path: &'a Path) -> Pending<'a, Vec<u8>> {
        Box::pin(ready(self.read_resource(path).map_err(FileError::Custom)))
    }

    fn write_file<'a>(&'a self, _: &'a Path, _: Vec<u8>) -> Pending<'a, ()> {
        discarded()
    }

    fn write_file_sync(&self, _: &Path, _: &[u8]) -> Result<(), FileError> {
        Ok(())
    }

    fn create_dir_all_sync(&self, _: &Path) -> Result<(), FileError> {
        Ok(())
    }

    fn move_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Pending<'a, ()> {
        discarded()
    }

    fn delete_file<'a>(&'a self, _: &'a Path) -> Pending<'a, ()> {
        discarded()
    }

    fn delete_file_sync(&self, _: &Path) -> Result<(), FileError> {
        Ok(())
    }

    fn copy_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Pending<'a, ()> {
        discarded()
    }

    /// Fyrox builds its registry from this listing and needs only files, so it is recursive.
    fn read_directory<'a>(&'a self, path: &'a Path) -> Pending<'a, PathIter> {
        let paths: Vec<_> = self.files_under(path).collect();
        Box::pin(ready(Ok(Box::new(paths.into_iter()) as PathIter)))
    }

    fn walk_directory<'a>(&'a self, path: &'a Path, _depth: usize) -> Pending<'a, PathIter> {
        self.read_directory(path)
    }

    fn is_valid_file_name(&self, _: &OsStr) -> bool {
        true
    }

    fn exists<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.exists_sync(path)))
    }

    fn exists_sync(&self, path: &Path) -> bool {
        self.contains_file(path) || self.contains_folder(path)
    }

    fn is_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.contains_file(path)))
    }

    fn is_dir<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.contains_folder(path)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_scene_refers_to_is_read_from_the_data_or_not_at_all() {
        let files = GameFiles::shipped();
        let read = |path: &str| files.read_resource(Path::new(path)).map(drop);
        assert_eq!(read("data/models/slime.glb"), Ok(()));
        let manifest = concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml");
        for outside in [manifest, "Cargo.toml", "data/../Cargo.toml", "../resources/Cargo.toml"] {
            assert!(read(outside).is_err(), "{outside}");
        }
    }
}

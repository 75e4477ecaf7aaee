//! An asset that is decoded when it is first used, since one sitting uses few of them.

use super::{GameFiles, decode_all};
use crate::log;
use gv_rules::content::{AssetKind, Diagnostic};
use std::{borrow::Cow, fmt, sync::OnceLock};

pub struct LazyAsset<T> {
    path: String,
    bytes: Cow<'static, [u8]>,
    decoded: OnceLock<Option<T>>,
}

impl<T> LazyAsset<T> {
    /// Reads the file. Unless it is a built-in file of this kind it may be damaged, so it is decoded
    /// once to find out.
    pub fn load(
        files: &GameFiles,
        kind: AssetKind,
        path: &String,
        decode: impl Fn(&[u8]) -> Result<T, String>,
    ) -> Result<Self, Diagnostic> {
        let bytes = match files.built_in_bytes(path).filter(|_| kind.accepts(path)) {
            Some(bytes) => bytes.into(),
            None => {
                decode_all(files, kind, [path], |bytes| decode(&bytes).map(drop).map(|()| bytes))
                    .map_err(|mut faults| faults.remove(0))?
                    .remove(0)
                    .into()
            }
        };
        Ok(Self { path: path.clone(), bytes, decoded: OnceLock::new() })
    }

    pub fn get(&self, decode: impl FnOnce(&[u8]) -> Result<T, String>) -> Option<&T> {
        let report = |cause| log::once(format!("{}: {cause}", self.path));
        self.decoded.get_or_init(|| decode(&self.bytes).map_err(report).ok()).as_ref()
    }

    pub fn if_decoded(&self) -> Option<&T> {
        self.decoded.get()?.as_ref()
    }

    pub fn path(&self) -> &str {
        &self.path
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

impl<T> fmt::Debug for LazyAsset<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use gv_rules::content::DataFiles;
    use std::cell::Cell;

    const PATH: &str = "icons/gold.png";

    #[test]
    fn a_built_in_file_is_decoded_once_and_only_when_it_is_used() {
        let files = GameFiles::built_in([(PATH, b"abc".as_slice())].into_iter());
        let calls = Cell::new(0);
        let decode = |bytes: &[u8]| {
            calls.set(calls.get() + 1);
            Ok(bytes.len())
        };
        let asset = LazyAsset::load(&files, AssetKind::Image, &PATH.into(), decode).unwrap();
        assert_eq!((calls.get(), asset.if_decoded()), (0, None));
        assert_eq!([asset.get(decode), asset.get(decode)], [Some(&3); 2]);
        assert_eq!(calls.get(), 1);
    }

    #[test]
    fn a_built_in_file_of_another_kind_is_reported_at_once() {
        let files = GameFiles::built_in([(PATH, b"abc".as_slice())].into_iter());
        let loaded = LazyAsset::<()>::load(&files, AssetKind::Sound, &PATH.into(), |_| {
            Err("no sound".into())
        });
        assert!(loaded.unwrap_err().file.ends_with(PATH));
    }

    #[test]
    fn a_file_on_disk_is_checked_at_once_and_outlives_its_folder() {
        let mut files = GameFiles::shipped();
        let bytes = files.read(PATH).unwrap();
        let folder = files.write_in(tempfile::tempdir().unwrap(), PATH, &bytes);
        let load = |result: Result<usize, String>| {
            LazyAsset::load(&files, AssetKind::Image, &PATH.into(), |_| result.clone())
        };
        assert_eq!(load(Err("damaged".into())).unwrap_err().message, "damaged");
        let asset = load(Ok(0)).unwrap();
        drop(folder);
        assert_eq!(asset.get(|it| Ok(it.len())), Some(&bytes.len()));
    }
}

//! The container format of replays, saves and the profile. It is gzip, whose checksum detects
//! corruption, around a first line of JSON that names the file's kind and format.

use super::LoadError;
use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::io::{self, BufRead, BufReader, Read, Write};

/// The size limit of a file in bytes, both compressed and uncompressed.
pub const MAX_FILE_BYTES: usize = 64 << 20;
const MAX_HEAD_BYTES: usize = 1 << 20;

/// A kind of file, and the newest format of it that this game reads and writes.
#[derive(Clone, Copy)]
pub struct Format {
    pub kind: &'static str,
    pub version: u32,
}

#[derive(Serialize, Deserialize)]
struct Stamp {
    kind: String,
    format: u32,
}

#[derive(Serialize)]
struct Head<T> {
    #[serde(flatten)]
    stamp: Stamp,
    #[serde(flatten)]
    fields: T,
}

impl Format {
    /// Writes a file with the fields of `head` in its first line. It fails if the file would be too
    /// large to open again.
    pub fn pack(self, head: &impl Serialize, rest: &[u8]) -> Result<Vec<u8>, LoadError> {
        let stamp = Stamp { kind: self.kind.into(), format: self.version };
        let head = json_line(&Head { stamp, fields: head });
        if head.len() > MAX_HEAD_BYTES || head.len() + rest.len() > MAX_FILE_BYTES {
            return Err(too_large(MAX_FILE_BYTES));
        }
        let mut packer = GzEncoder::new(Vec::new(), Compression::default());
        let saved = packer.write_all(&head).and_then(|()| packer.write_all(rest));
        saved.and_then(|()| packer.finish()).map_err(LoadError::damaged)
    }

    /// Reads only the first line, so corruption beyond it goes unnoticed.
    pub(crate) fn head<T: DeserializeOwned>(self, file: impl Read) -> Result<T, LoadError> {
        from_json(&self.first_line(&mut unpacker(file))?)
    }

    /// Returns the format version that the file was written in, which may be older than this one.
    pub(crate) fn version_of(self, file: &[u8]) -> Result<u32, LoadError> {
        self.head(file).map(|stamp: Stamp| stamp.format)
    }

    /// Returns the parsed first line and the remaining bytes.
    pub fn unpack<T: DeserializeOwned>(self, file: &[u8]) -> Result<(T, Vec<u8>), LoadError> {
        let (mut unpacker, mut rest) = (unpacker(file), Vec::new());
        let head = self.first_line(&mut unpacker);
        // A corrupt file may look like a newer one, so it is read up to its checksum first.
        if !matches!(head, Err(LoadError::Damaged(_))) {
            unpacker.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut rest).map_err(unreadable)?;
        }
        let head = head?;
        if head.len() + rest.len() > MAX_FILE_BYTES {
            return Err(too_large(MAX_FILE_BYTES));
        }
        Ok((from_json(&head)?, rest))
    }

    fn first_line(self, unpacked: &mut impl BufRead) -> Result<Vec<u8>, LoadError> {
        let mut line = Vec::new();
        unpacked
            .take(MAX_HEAD_BYTES as u64 + 1)
            .read_until(b'\n', &mut line)
            .map_err(unreadable)?;
        if line.len() > MAX_HEAD_BYTES {
            return Err(too_large(MAX_HEAD_BYTES));
        }
        let Stamp { kind, format } = from_json(&line)?;
        if kind != self.kind {
            Err(LoadError::damaged(format!("it is a {kind}, not a {}", self.kind)))
        } else if format > self.version {
            let known = self.version;
            Err(LoadError::Newer(format!("its format is {format}, and this game reads {known}")))
        } else {
            Ok(line)
        }
    }
}

pub fn json_line(value: &impl Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(value).expect("every stored map has text for keys");
    line.push(b'\n');
    line
}

pub fn from_json<T: DeserializeOwned>(text: &[u8]) -> Result<T, LoadError> {
    serde_json::from_slice(text).map_err(LoadError::damaged)
}

fn unpacker(file: impl Read) -> impl BufRead {
    BufReader::new(GzDecoder::new(file.take(MAX_FILE_BYTES as u64)))
}

fn unreadable(error: io::Error) -> LoadError {
    match error.kind() {
        io::ErrorKind::UnexpectedEof => LoadError::damaged("it is empty or cut short"),
        _ => LoadError::damaged(format!("it is scrambled, or not a file of this game ({error})")),
    }
}

fn too_large(limit: usize) -> LoadError {
    LoadError::damaged(format!("it unpacks to more than the limit of {} MiB", limit >> 20))
}

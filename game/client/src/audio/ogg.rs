//! Reads a stream's length from the page headers of an Ogg file.

const PAGE: &[u8] = b"OggS\0";
const ENDS_STREAM: u8 = 4;

/// Returns the number of samples in the stream, without the padding that a decoder yields after
/// them. Returns `None` if the file isn't Ogg or lacks its last page.
pub(super) fn length(bytes: &[u8]) -> Option<usize> {
    let page =
        bytes.windows(PAGE.len()).rposition(|it| it == PAGE).filter(|_| bytes.starts_with(PAGE))?;
    let (flags, granule) = bytes.get(page + PAGE.len()..)?.split_first()?;
    let samples = usize::try_from(u64::from_le_bytes(*granule.first_chunk()?)).ok()?;
    (flags & ENDS_STREAM != 0).then_some(samples)
}

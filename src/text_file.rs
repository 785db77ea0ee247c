//! The text in a file, whichever way an editor saved it.

/// Reads UTF-16 by its byte order mark, as Windows PowerShell and Notepad's "Unicode" write it,
/// and otherwise UTF-8. A byte that is not UTF-8 is Latin-1. The mark is dropped.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16_lossy(&units)
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => (rest.utf8_chunks())
            .flat_map(|chunk| {
                let latin1 = chunk.invalid().iter().copied().map(char::from);
                chunk.valid().chars().chain(latin1)
            })
            .collect(),
    }
}

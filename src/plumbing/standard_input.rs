//! The lines of standard input, also when a file that was saved on Windows is piped in.

use std::io::{self, BufRead, BufReader};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Each line as it arrives, trimmed.
pub(crate) fn lines() -> impl Iterator<Item = io::Result<String>> + Send {
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true);
    // Files that were joined leave their byte order marks in the middle.
    let trim = |line: &str| Ok(line.trim_start_matches('\u{feff}').trim().to_owned());
    let lines = BufReader::new(decoder.build(io::stdin())).lines();
    lines.flat_map(move |line| match line {
        Ok(line) => line.split('\r').map(trim).collect(),
        Err(error) => vec![Err(error)],
    })
}

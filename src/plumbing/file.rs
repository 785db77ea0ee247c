//! Reading a file that a user names.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::Context;

/// Stops one byte past `limit`, which is enough to refuse a file that is too large.
pub(crate) fn read(path: &Path, limit: usize) -> anyhow::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    Ok(bytes)
}

//! Deflate's prefix codes and its order of bits, as in RFC 1951.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const LONGEST_WORD: u8 = 15;

/// A canonical Huffman code.
pub struct Code {
    lengths: Vec<u8>,
    words: Vec<u16>,
}

impl Code {
    /// A code for symbols that occur `counts` times.
    pub fn new(counts: &[u32]) -> Self {
        let mut counts = counts.to_vec();
        // A code needs two words to be complete.
        counts[..2].iter_mut().for_each(|count| *count += 1);
        let mut lengths = depths(&counts);
        while lengths.iter().any(|&length| length > LONGEST_WORD) {
            counts
                .iter_mut()
                .for_each(|count| *count = count.div_ceil(2));
            lengths = depths(&counts);
        }
        let mut words = vec![0; lengths.len()];
        let mut next = 0_u32;
        for length in 1..=LONGEST_WORD {
            for (word, _) in words
                .iter_mut()
                .zip(&lengths)
                .filter(|&(_, &own)| own == length)
            {
                *word = (next.reverse_bits() >> (32 - length)) as u16;
                next += 1;
            }
            next <<= 1;
        }
        Self { lengths, words }
    }

    /// A symbol's bits, ready to write, and their number.
    pub fn word(&self, symbol: usize) -> (u64, u32) {
        (self.words[symbol].into(), self.lengths[symbol].into())
    }
}

/// Each symbol's depth in Huffman's tree, or 0 if it does not occur.
fn depths(counts: &[u32]) -> Vec<u8> {
    let used = counts
        .iter()
        .copied()
        .zip(0..)
        .filter(|&(count, _)| count > 0);
    let mut roots: BinaryHeap<Reverse<(u32, usize)>> = used.map(Reverse).collect();
    let mut parents = vec![None; counts.len()];
    while let (Some(Reverse((a, left))), Some(Reverse((b, right)))) = (roots.pop(), roots.pop()) {
        let parent = parents.len();
        parents.push(None);
        (parents[left], parents[right]) = (Some(parent), Some(parent));
        roots.push(Reverse((a + b, parent)));
    }
    let depth =
        |symbol: usize| std::iter::successors(parents[symbol], |&node| parents[node]).count();
    (0..counts.len())
        .map(|symbol| depth(symbol) as u8)
        .collect()
}

/// Bytes that are written a few bits at a time, lowest first.
pub struct Bits {
    bytes: Vec<u8>,
    pending: u64,
    pending_count: u32,
}

impl Bits {
    pub fn after(start: &[u8], capacity: usize) -> Self {
        let mut bytes = Vec::with_capacity(capacity);
        bytes.extend(start);
        Self {
            bytes,
            pending: 0,
            pending_count: 0,
        }
    }

    /// Writes up to 56 bits. Storing all eight bytes and keeping the full ones needs no branch.
    pub fn write(&mut self, bits: u64, count: u32) {
        self.pending |= bits << self.pending_count;
        self.pending_count += count;
        let full = self.pending_count / 8;
        let length = self.bytes.len() + full as usize;
        self.bytes.extend_from_slice(&self.pending.to_le_bytes());
        self.bytes.truncate(length);
        self.pending >>= 8 * full;
        self.pending_count %= 8;
    }

    /// Opens the final block, and lists the lengths of its codes in four plain bits each.
    pub fn write_last_block_header(&mut self, symbols: &Code, distances: &Code) {
        const LAST_AND_DYNAMIC: u64 = 0b101;
        self.write(LAST_AND_DYNAMIC, 3);
        self.write(symbols.lengths.len() as u64 - 257, 5);
        self.write(distances.lengths.len() as u64 - 1, 5);
        self.write(19 - 4, 4);
        // The three repeat symbols come first, and go unused.
        for symbol in 0..19 {
            self.write(if symbol < 3 { 0 } else { 4 }, 3);
        }
        for length in symbols.lengths.iter().chain(&distances.lengths) {
            self.write((length.reverse_bits() >> 4).into(), 4);
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.write(0, 7);
        self.bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_for_very_uneven_counts_is_complete_and_within_the_limit() {
        let counts: Vec<u32> = (0..26).map(|power| 1 << power).collect();
        let lengths = Code::new(&counts).lengths;
        assert!(
            lengths
                .iter()
                .all(|length| (1..=LONGEST_WORD).contains(length))
        );
        assert_eq!(
            lengths
                .iter()
                .map(|length| 1 << (LONGEST_WORD - length))
                .sum::<u32>(),
            1 << LONGEST_WORD
        );
    }
}

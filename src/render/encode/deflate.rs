//! A zlib stream tuned to flat artwork.
//!
//! General compressors spend most of their time on a picture of ours indexing long stretches of
//! one colour. This one looks only where something changes, and only in three places: the pixel
//! before, the row above, and the last place where the same few pixels stood.

use super::huffman::{Bits, Code};

const WINDOW: usize = 32 * 1024;
const LONGEST: usize = 258;
const HASH_BITS: u32 = 15;
const END_OF_BLOCK: usize = 256;

/// A literal byte or a copy, as the symbols and extra bits that deflate writes for it.
#[derive(Clone, Copy)]
struct Token {
    symbol: u16,
    length_extra: u8,
    distance_symbol: u8,
    distance_extra: u16,
}

impl Token {
    fn literal(byte: u8) -> Self {
        Self {
            symbol: byte.into(),
            length_extra: 0,
            distance_symbol: NO_DISTANCE,
            distance_extra: 0,
        }
    }

    fn copy(length: usize, distance: usize) -> Self {
        let (symbol, length_extra) = if length == LONGEST {
            (28, 0)
        } else {
            bucket(length - 3, 2)
        };
        let (distance_symbol, distance_extra) = bucket(distance - 1, 1);
        Self {
            symbol: 257 + u16::from(symbol),
            length_extra: length_extra as u8,
            distance_symbol,
            distance_extra,
        }
    }
}

/// Stands for the distance of a literal, and is written as no bits.
const NO_DISTANCE: u8 = 30;

/// Deflate's logarithmic buckets, `1 << precision` to each doubling: a symbol and the remainder.
fn bucket(value: usize, precision: u32) -> (u8, u16) {
    let extra = (value | 1 << precision).ilog2() - precision;
    (
        ((extra << precision) as usize + (value >> extra)) as u8,
        (value & ((1 << extra) - 1)) as u16,
    )
}

fn extra_bits(symbol: usize, precision: u32) -> u32 {
    (symbol as u32 >> precision).saturating_sub(1)
}

/// Compresses `data`, which is rows of `stride` bytes.
pub fn zlib(data: &[u8], stride: usize) -> Vec<u8> {
    let tokens = tokenise(data, stride);
    let (mut symbols, mut distances) = ([0; 286], [0; 31]);
    for token in &tokens {
        symbols[usize::from(token.symbol)] += 1;
        distances[usize::from(token.distance_symbol)] += 1;
    }
    symbols[END_OF_BLOCK] = 1;
    let (symbols, distances) = (Code::new(&symbols), Code::new(&distances[..30]));

    let mut bits = Bits::after(&[0x78, 0x01], tokens.len() * 2);
    bits.write_last_block_header(&symbols, &distances);
    let length_extra = |symbol| {
        if (257..285).contains(&symbol) {
            extra_bits(symbol - 257, 2)
        } else {
            0
        }
    };
    let symbols: Vec<_> = (0..286)
        .map(|symbol| (symbols.word(symbol), length_extra(symbol)))
        .collect();
    let mut distances: Vec<_> = (0..30)
        .map(|symbol| (distances.word(symbol), extra_bits(symbol, 1)))
        .collect();
    distances.push(((0, 0), 0));
    for token in tokens {
        let ((first, first_length), first_extra) = symbols[usize::from(token.symbol)];
        let ((second, second_length), second_extra) = distances[usize::from(token.distance_symbol)];
        let first = first | u64::from(token.length_extra) << first_length;
        let second = second | u64::from(token.distance_extra) << second_length;
        let split = first_length + first_extra;
        bits.write(
            first | second << split,
            split + second_length + second_extra,
        );
    }
    let ((end, length), _) = symbols[END_OF_BLOCK];
    bits.write(end, length);
    let mut stream = bits.finish();
    stream.extend(simd_adler32::adler32(&data).to_be_bytes());
    stream
}

fn tokenise(data: &[u8], stride: usize) -> Vec<Token> {
    let mut tokens = Vec::with_capacity(data.len() / 12);
    let mut seen = vec![0_u32; 1 << HASH_BITS];
    let mut at = 0;
    while at < data.len() {
        let (length, distance) = best_copy(data, at, stride, &mut seen);
        tokens.push(if length > 0 {
            Token::copy(length, distance)
        } else {
            Token::literal(data[at])
        });
        at += length.max(1);
    }
    tokens
}

/// The length and distance of the copy that saves most at `at`, or a length of 0.
fn best_copy(data: &[u8], at: usize, stride: usize, seen: &mut [u32]) -> (usize, usize) {
    if at == 0 || at + 8 > data.len() {
        return (0, 0);
    }
    let next = word(data, at);
    let hash = (next.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - HASH_BITS)) as usize;
    let earlier = at - std::mem::replace(&mut seen[hash], at as u32) as usize;
    let (mut best, mut best_saving) = ((0, 0), 0);
    // A copy must be longer than its handicap to be worth its bits; a far one has more of them.
    for (distance, handicap) in [(1, 2), (stride, 4), (earlier, 7)] {
        if distance <= at.min(WINDOW) {
            let length = match next ^ word(data, at - distance) {
                0 => common_length(&data[at..], &data[at - distance..]),
                different => different.trailing_zeros() as usize / 8,
            };
            if length > best_saving + handicap {
                (best, best_saving) = ((length, distance), length - handicap);
            }
        }
    }
    best
}

fn word(data: &[u8], at: usize) -> u64 {
    data[at..]
        .first_chunk()
        .map_or(0, |&bytes| u64::from_le_bytes(bytes))
}

/// How far `earlier` agrees with `rest`, comparing 16 bytes at a time, and at least 8.
fn common_length(rest: &[u8], earlier: &[u8]) -> usize {
    let mut length = 0;
    for (&a, &b) in rest
        .as_chunks::<16>()
        .0
        .iter()
        .zip(earlier.as_chunks::<16>().0)
        .take(17)
    {
        let different = u128::from_le_bytes(a) ^ u128::from_le_bytes(b);
        length += different.trailing_zeros() as usize / 8;
        if different != 0 {
            break;
        }
    }
    length.clamp(8, LONGEST)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The png crate's decoder is the independent judge.
    fn inflate(rows: &[u8], width: usize) -> Vec<u8> {
        let mut file = Vec::new();
        let encoder = png::Encoder::new(&mut file, width as u32, (rows.len() / (width + 1)) as u32);
        encoder
            .write_header()
            .unwrap()
            .write_chunk(png::chunk::IDAT, &zlib(rows, width + 1))
            .unwrap();
        let mut decoder = png::Decoder::new(std::io::Cursor::new(file));
        decoder.ignore_checksums(false);
        let mut reader = decoder.read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        pixels
    }

    #[test]
    fn runs_noise_and_repeats_all_come_back_unchanged() {
        let mut rng = fastrand::Rng::with_seed(7);
        for case in 0..200 {
            let (width, height) = if case < 20 {
                (case + 1, 1)
            } else {
                (rng.usize(1..700), rng.usize(1..150))
            };
            let (longest, noise) = (1 << rng.u32(0..11), rng.u32(1..33));
            let mut pixels = Vec::new();
            while pixels.len() < width * height {
                let (length, from) = (rng.usize(1..=longest), rng.usize(0..=pixels.len()));
                match rng.u8(0..3) {
                    0 => pixels.extend_from_within(from..pixels.len().min(from + length)),
                    1 => pixels.extend(vec![rng.u8(..); length]),
                    // Very uneven odds make for long code words.
                    _ => pixels
                        .extend((0..length).map(|_| (rng.u32(..).leading_zeros() * noise) as u8)),
                }
            }
            pixels.truncate(width * height);
            let rows: Vec<u8> = pixels
                .chunks(width)
                .flat_map(|row| [&[0], row].concat())
                .collect();
            assert!(inflate(&rows, width) == pixels, "case {case}");
        }
    }
}

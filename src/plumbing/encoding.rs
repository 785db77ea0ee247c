//! The text of a file that may be Latin-1: the default of SGF, and of older editors.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    // A Western European domain settles doubts in favour of Latin-1.
    const DOMAIN: &[u8] = b"fr";
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector
        .guess(Some(DOMAIN), Utf8Detection::Allow)
        .decode(bytes)
        .0
}

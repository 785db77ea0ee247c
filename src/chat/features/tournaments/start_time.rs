//! When a tournament starts, as an organiser writes it.

use std::time::UNIX_EPOCH;

use unicode_normalization::UnicodeNormalization;

use crate::chat::message::refusal::Refusal;
use crate::game::{Span, Time};
use crate::words::Text;

const MOST_DAYS_AHEAD: i64 = 60;

pub fn read(typed: &str, now: Time) -> Result<Time, Refusal> {
    match parse(String::from_iter(typed.nfkc()).trim(), now) {
        Some(at) if at > now && at - now <= Span::days(MOST_DAYS_AHEAD) => Ok(at),
        Some(_) => Err(refusal!("start-out-of-range", limit = MOST_DAYS_AHEAD)),
        None => Err(refusal!("bad-start", typed = Text::echo(typed))),
    }
}

fn parse(typed: &str, now: Time) -> Option<Time> {
    // Discord's own timestamps, such as `<t:1800000000:F>`, spare the organiser the time zone.
    if let Some(rest) = typed.strip_prefix("<t:") {
        let seconds: u32 = rest.split([':', '>']).next()?.parse().ok()?;
        return Some(Time::default() + Span::seconds(seconds.into()));
    }
    let lower = typed.to_lowercase();
    if let Ok(delay) = humantime::parse_duration(lower.trim_start_matches("in ")) {
        return Some(now + delay.into());
    }
    let (date, zone) = lower.split_at_checked("2030-01-31 18:00".len())?;
    let local = humantime::parse_rfc3339_weak(&format!("{}:00", date.replace('t', " "))).ok()?;
    let local = Time::default() + local.duration_since(UNIX_EPOCH).ok()?.into();
    Some(local - offset(zone.strip_prefix(":00").unwrap_or(zone))?)
}

/// How far a zone such as `+01:00`, `-0530` or `utc+2` is ahead of UTC.
fn offset(zone: &str) -> Option<Span> {
    let zone = zone.replace(' ', "").replace('−', "-");
    let mut names = ["utc", "gmt", "z"].into_iter();
    let zone = names.find_map(|it| zone.strip_prefix(it)).unwrap_or(&zone);
    let (sign, digits) = match zone.split_at_checked(1) {
        Some(("+", digits)) => (1, digits),
        Some(("-", digits)) => (-1, digits),
        _ => return zone.is_empty().then_some(Span::ZERO),
    };
    let (hours, minutes) = match digits.len() {
        ..=2 => (digits, "0"),
        length => (digits.split_once(':')).or(digits.split_at_checked(length - 2))?,
    };
    let (hours, minutes): (u8, u8) = (hours.parse().ok()?, minutes.parse().ok()?);
    let ahead = i64::from(hours) * 60 + i64::from(minutes);
    (hours <= 14 && minutes < 60).then_some(Span::minutes(sign * ahead))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 2027-01-15 08:00 UTC.
    const NOW: Time = Time(1_800_000_000_000);

    #[test]
    fn reads_delays_dates_and_discords_timestamps() {
        for typed in [
            "2h",
            " In 2 Hours ",
            "1h 60m",
            "２ｈ",
            "2027-01-15 10:00",
            "2027-01-15T10:00 UTC",
            "2027-01-15 11:00 +01:00",
            "2027-01-15T04:30:00-0530",
            "2027-01-15 02:00 UTC−8",
            "2027-01-15 10:00Z",
            "<t:1800007200:F>",
        ] {
            assert_eq!(read(typed, NOW).unwrap(), NOW + Span::hours(2), "{typed}");
        }
    }

    #[test]
    fn refuses_the_past_the_far_future_and_what_is_no_time() {
        for (typed, why) in [
            ("2027-01-15 07:59", "within the next"),
            ("61 days", "within the next"),
            ("500000000000 years", "within the next"),
            ("2", "can't read"),
            ("tomorrow", "can't read"),
            ("2027-02-30 10:00", "can't read"),
            ("2027-01-15 10:00 +02:01", "within the next"),
            ("2027-01-16 10:00 +15", "can't read"),
            ("2027-01-16 10:00 +1:60", "can't read"),
            ("2027-01-16 10:00 +é1", "can't read"),
            ("2027-01-16 10:00 CET", "can't read"),
            ("2027-01-15 10:0é", "can't read"),
        ] {
            assert!(
                read(typed, NOW).unwrap_err().0.plain().contains(why),
                "{typed}"
            );
        }
    }
}

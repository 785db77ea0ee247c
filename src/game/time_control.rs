//! How much time a game allows, as players write and read it.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::Span;
use crate::words::{Text, ToText};

pub const MIN_MINUTES: u32 = 3;
pub const MAX_DAYS: u16 = 60;

// In seconds, as are all plain numbers here.
const MINUTE: u32 = 60;
const HOUR: u32 = 60 * MINUTE;
const DAY: u32 = 24 * HOUR;

/// Each unit's length and its spellings.
const UNITS: [(u32, &[&str]); 4] = [
    (DAY, &["d", "day"]),
    (HOUR, &["h", "hr", "hour"]),
    (MINUTE, &["m", "min", "minute"]),
    (1, &["s", "sec", "second"]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum TimeControl {
    NoClock,
    PerMove {
        days: u16,
    },
    /// `days` for the whole game, and `hours` more with each move.
    Increment {
        days: u16,
        hours: u16,
    },
    /// Whatever those two cannot hold. With no increment, the time is for each move.
    InSeconds {
        time: u32,
        increment: Option<u32>,
    },
}

impl Default for TimeControl {
    fn default() -> Self {
        Self::PerMove { days: 7 }
    }
}

impl TimeControl {
    /// Whether it is played in one sitting, as any clock of less than a day is taken to be.
    pub fn is_live(self) -> bool {
        (self.seconds()).is_some_and(|(time, increment)| time + increment.unwrap_or(0) < DAY)
    }

    /// What a player has for each move, or for the game if there is an increment.
    pub fn time(self) -> Option<Span> {
        Some(Span::seconds(self.seconds()?.0.into()))
    }

    pub fn increment(self) -> Option<Span> {
        Some(Span::seconds(self.seconds()?.1?.into()))
    }

    fn new(time: u32, increment: Option<u32>) -> Result<Self, BadTimeControl> {
        if time < MIN_MINUTES * MINUTE
            || time.max(increment.unwrap_or(0)) > u32::from(MAX_DAYS) * DAY
        {
            return Err(BadTimeControl);
        }
        let whole = |seconds: u32, unit: u32| {
            (seconds > 0 && seconds.is_multiple_of(unit)).then_some((seconds / unit) as u16)
        };
        Ok(
            match (whole(time, DAY), increment.map(|it| whole(it, HOUR))) {
                (Some(days), None) => Self::PerMove { days },
                (Some(days), Some(Some(hours))) => Self::Increment { days, hours },
                _ => Self::InSeconds { time, increment },
            },
        )
    }

    fn seconds(self) -> Option<(u32, Option<u32>)> {
        match self {
            Self::NoClock => None,
            Self::PerMove { days } => Some((DAY * u32::from(days), None)),
            Self::Increment { days, hours } => {
                Some((DAY * u32::from(days), Some(HOUR * u32::from(hours))))
            }
            Self::InSeconds { time, increment } => Some((time, increment)),
        }
    }
}

#[derive(Debug, PartialEq)]
pub struct BadTimeControl;

impl FromStr for TimeControl {
    type Err = BadTimeControl;

    /// Reads the short forms, and whatever `Display` writes.
    fn from_str(typed: &str) -> Result<Self, BadTimeControl> {
        let typed = String::from_iter(typed.nfkc().filter(|c| !c.is_whitespace())).to_lowercase();
        if matches!(typed.as_str(), "none" | "off" | "no" | "noclock") {
            return Ok(Self::NoClock);
        }
        let typed = ["amove", "permove", "/move"]
            .iter()
            .find_map(|suffix| typed.strip_suffix(suffix))
            .unwrap_or(&typed);
        let typed = typed.replace("plus", "+").replace("forthegame", "+0s");
        let Some((time, increment)) = typed.split_once('+') else {
            return Self::new(seconds_in(&typed, DAY)?, None);
        };
        // `5+3` is minutes and seconds, as on other sites, but `14+12h` can only be days.
        let is_slow = increment.contains(char::is_alphabetic) && seconds_in(increment, 1)? >= HOUR;
        let time = seconds_in(time, if is_slow { DAY } else { MINUTE })?;
        let increment = seconds_in(increment, if time < DAY { 1 } else { DAY })?;
        Self::new(time, Some(increment))
    }
}

/// Reads `12h`, `10minutes`, `1.5h` or `1h30m`, or a bare number of `usual_unit`.
fn seconds_in(mut text: &str, usual_unit: u32) -> Result<u32, BadTimeControl> {
    let is_numeric = |c: char| c.is_ascii_digit() || c == '.';
    // The conversion saturates, so a huge count is refused as too long.
    let times = |count: &str, unit: u32| {
        let count: f64 = count.parse().map_err(|_| BadTimeControl)?;
        Ok((count * f64::from(unit)).round() as u32)
    };
    if text.chars().all(is_numeric) {
        return times(text, usual_unit);
    }
    let mut total = 0u32;
    while !text.is_empty() {
        let (count, rest) = text.split_at(text.find(|c| !is_numeric(c)).ok_or(BadTimeControl)?);
        let (name, rest) = rest.split_at(rest.find(is_numeric).unwrap_or(rest.len()));
        let is_named = |known: &&str| {
            name == *known || (known.len() > 1 && name.strip_suffix('s') == Some(known))
        };
        let unit = UNITS.iter().find(|(_, names)| names.iter().any(is_named));
        total = total.saturating_add(times(count, unit.ok_or(BadTimeControl)?.0)?);
        text = rest;
    }
    Ok(total)
}

/// In the largest unit that leaves nothing over.
fn spell(seconds: u32) -> Text {
    match seconds {
        _ if seconds.is_multiple_of(DAY) => text!("days", count = seconds / DAY),
        _ if seconds.is_multiple_of(HOUR) => text!("hours", count = seconds / HOUR),
        _ if seconds.is_multiple_of(MINUTE) => text!("minutes", count = seconds / MINUTE),
        count => text!("seconds", count),
    }
}

impl ToText for TimeControl {
    fn to_text(&self) -> Text {
        match self.seconds() {
            None => text!("no-clock"),
            Some((time, None)) => text!("clock-a-move", time = spell(time)),
            Some((time, Some(0))) => text!("clock-for-the-game", time = spell(time)),
            Some((time, Some(more))) => text!(
                "clock-with-increment",
                time = spell(time),
                increment = spell(more)
            ),
        }
    }
}

display_as_text!(TimeControl);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_clocks_as_people_type_them_and_as_it_writes_them() {
        for (typed, words, is_live) in [
            ("3", "3 days a move", false),
            (" 3 Days ", "3 days a move", false),
            ("24h", "1 day a move", false),
            ("36h", "36 hours a move", false),
            ("10+1d", "10 days plus 1 day a move", false),
            ("5d+3d", "5 days plus 3 days a move", false),
            ("5+3", "5 minutes plus 3 seconds a move", true),
            ("10+1m", "10 minutes plus 1 minute a move", true),
            ("１０ｍ＋５ｓ", "10 minutes plus 5 seconds a move", true),
            ("1.5h", "90 minutes a move", true),
            ("24h+1", "1 day plus 1 day a move", false),
            ("14d + 12h", "14 days plus 12 hours a move", false),
            ("10+0", "10 minutes for the game", true),
            ("1h+1d", "1 hour plus 1 day a move", false),
            ("None", "no clock", false),
            ("3m", "3 minutes a move", true),
            ("12h", "12 hours a move", true),
            ("1h30m", "90 minutes a move", true),
            ("10m+5s", "10 minutes plus 5 seconds a move", true),
            ("10 mins + 5", "10 minutes plus 5 seconds a move", true),
            ("10+5s", "10 minutes plus 5 seconds a move", true),
            ("10m+0s", "10 minutes for the game", true),
        ] {
            let control: TimeControl = typed.parse().unwrap();
            assert_eq!((&*control.to_string(), control.is_live()), (words, is_live));
            assert_eq!(words.parse(), Ok(control), "{words}");
        }
    }

    #[test]
    fn stores_what_the_first_release_could_as_it_did() {
        for (typed, json) in [
            ("72h", r#"{"type":"per_move","days":3}"#),
            ("5d+3d", r#"{"type":"increment","days":5,"hours":72}"#),
        ] {
            let control: TimeControl = typed.parse().unwrap();
            assert_eq!(serde_json::to_string(&control).unwrap(), json);
            assert_eq!(serde_json::from_str(json).ok(), Some(control));
        }
    }

    #[test]
    fn refuses_what_is_no_clock() {
        for typed in [
            "",
            "0",
            "61d",
            "2m",
            "179s",
            "5ms",
            "1h30",
            "1..5h",
            "1+1",
            "-1",
            "3+",
            "+3",
            "3++3",
            "3d+61",
            "9999999",
            "49710d49710d",
            "3 weeks",
            "٣",
        ] {
            assert_eq!(typed.parse::<TimeControl>(), Err(BadTimeControl), "{typed}");
        }
    }
}

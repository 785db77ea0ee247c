//! How much time a game allows, as players write and read it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

pub const MAX_DAYS: u16 = 60;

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
}

impl Default for TimeControl {
    fn default() -> Self {
        Self::PerMove { days: 7 }
    }
}

#[derive(Debug, PartialEq)]
pub struct BadTimeControl;

impl FromStr for TimeControl {
    type Err = BadTimeControl;

    /// Reads the short forms, and whatever `Display` writes.
    fn from_str(typed: &str) -> Result<Self, BadTimeControl> {
        let typed: String = typed.to_lowercase().split_whitespace().collect();
        if matches!(typed.as_str(), "none" | "off" | "no" | "noclock") {
            return Ok(Self::NoClock);
        }
        let typed = ["amove", "permove", "/move"]
            .iter()
            .find_map(|suffix| typed.strip_suffix(suffix))
            .unwrap_or(&typed);
        let days = |text: &str| match hours_in(text)? {
            hours if hours % 24 == 0 => Ok(hours / 24),
            _ => Err(BadTimeControl),
        };
        Ok(match typed.replace("plus", "+").split_once('+') {
            None => Self::PerMove { days: days(typed)? },
            Some((bank, increment)) => Self::Increment {
                days: days(bank)?,
                hours: hours_in(increment)?,
            },
        })
    }
}

/// Reads `3`, `3d` or `3days` as days, and `12h` or `12hours` as hours.
fn hours_in(text: &str) -> Result<u16, BadTimeControl> {
    let unit = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let count: Option<u16> = text[..text.len() - unit.len()].parse().ok();
    let hours_each = match unit {
        "" | "d" | "day" | "days" => 24,
        "h" | "hour" | "hours" => 1,
        _ => return Err(BadTimeControl),
    };
    count
        .and_then(|count| count.checked_mul(hours_each))
        .filter(|hours| (1..=MAX_DAYS * 24).contains(hours))
        .ok_or(BadTimeControl)
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spell = |hours: u16| match (hours / 24, hours % 24) {
            (0, 1) => "1 hour".to_owned(),
            (1, 0) => "1 day".to_owned(),
            (days, 0) => format!("{days} days"),
            _ => format!("{hours} hours"),
        };
        match *self {
            Self::NoClock => write!(f, "no clock"),
            Self::PerMove { days } => write!(f, "{} a move", spell(days * 24)),
            Self::Increment { days, hours } => {
                write!(f, "{} plus {} a move", spell(days * 24), spell(hours))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::TimeControl::*;
    use super::*;

    #[test]
    fn reads_clocks_as_people_type_them_and_as_it_writes_them() {
        for (typed, control) in [
            ("3", PerMove { days: 3 }),
            (" 3 Days ", PerMove { days: 3 }),
            ("24h", PerMove { days: 1 }),
            (
                "10+1",
                Increment {
                    days: 10,
                    hours: 24,
                },
            ),
            (
                "14d + 12h",
                Increment {
                    days: 14,
                    hours: 12,
                },
            ),
            ("1d+1h", Increment { days: 1, hours: 1 }),
            ("None", NoClock),
        ] {
            assert_eq!(typed.parse(), Ok(control), "{typed}");
            assert_eq!(control.to_string().parse(), Ok(control), "{control}");
        }
    }

    #[test]
    fn refuses_what_is_no_clock() {
        for typed in [
            "", "0", "61d", "5h", "-1", "3+", "+3", "9999999", "3 weeks", "٣",
        ] {
            assert_eq!(typed.parse::<TimeControl>(), Err(BadTimeControl), "{typed}");
        }
    }
}

mod groups;
mod swiss;

use super::*;
use crate::game::{Span, TimeControl};

const NOW: Time = Time(0);

fn groups(both_colours: bool) -> Groups {
    Groups {
        both_colours,
        by_rounds: true,
        shares_win: true,
    }
}

fn entered(format: Format, players: usize) -> Schedule {
    Schedule {
        present: (0..players).map(Seed).collect(),
        ..Schedule::new(format)
    }
}

/// The winners, and what decided it.
fn result(schedule: &Schedule) -> (Vec<usize>, Option<TieBreak>) {
    let Some(Step::Finish(verdict)) = schedule.next_step(NOW) else {
        panic!("it is not over: {schedule:?}");
    };
    let winners = verdict.winners.iter().map(|seed| seed.0);
    (winners.collect(), verdict.tie_break)
}

#[test]
fn points_are_written_with_halves() {
    let written = [0, 1, 2, 13].map(|halves| format!("{:>2}", Points(halves)));
    assert_eq!(written, [" 0", " ½", " 1", "6½"]);
}

#[test]
fn the_forecast_counts_games_and_rounds_and_offers_a_swiss_that_fits_an_evening() {
    let live: TimeControl = "10m+5s".parse().unwrap();
    let swiss = |rounds| Format::Swiss(Swiss::new(live, rounds));
    let (once, twice) = (Format::Groups(groups(false)), Format::Groups(groups(true)));
    // A round takes 25 minutes, and a Swiss adds a break to it.
    for (format, players, games, is_uneven, finalists_games, minutes, shorter) in [
        (twice, 8, 14, false, None, 14 * 25, Some(5)),
        (once, 7, 6, false, None, 7 * 25, None),
        (once, 9, 4, true, Some(5), (5 + 1) * 25, None),
        (once, 200, 7, false, Some(16), (7 + 7 + 3) * 25, Some(8)),
        (swiss(5), 8, 5, false, None, 5 * 26, None),
        (swiss(5), 7, 5, true, None, 5 * 26, None),
        (swiss(5), 3, 2, false, None, 3 * 26, None),
        (swiss(15), 20, 15, false, None, 15 * 26, Some(6)),
        (swiss(8), 200, 8, false, None, 8 * 26, None),
    ] {
        let expected = Forecast {
            games,
            is_uneven,
            finalists_games,
            length: Span::minutes(minutes),
            shorter,
        };
        assert_eq!(Forecast::new(format, live, 60, players), expected);
    }
}

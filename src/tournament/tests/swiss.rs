//! Random Swiss tournaments, with each round held to the order of importance.

use fastrand::Rng;

use super::*;
use crate::game::BySeat;

const MOST_FOR_BRUTE_FORCE: usize = 10;

/// Colours three times running, gaps between scores, the games that the player with the bye has
/// had (the more the better), and excesses of a colour.
type Faults = [i64; 4];
/// A game as Red and Blue, or a bye as one player twice.
type Game = [usize; 2];

/// What the test itself knows of a player.
#[derive(Clone, Default)]
struct Record {
    half_points: i64,
    /// With themselves for a bye.
    met: Vec<usize>,
    /// 1 for Red and -1 for Blue.
    colours: Vec<i64>,
}

struct Referee<'a> {
    records: &'a [Record],
    lowest_score: i64,
}

fn plus(a: Faults, b: Faults) -> Faults {
    std::array::from_fn(|index| a[index] + b[index])
}

impl Referee<'_> {
    /// `None` for a repeat.
    fn faults(&self, [red, blue]: Game) -> Option<Faults> {
        let (first, second) = (&self.records[red], &self.records[blue]);
        let of_colour = |record: &Record, colour: i64| {
            let is_third = record.colours.ends_with(&[colour; 2]);
            let excess = record.colours.iter().sum::<i64>() + colour;
            [is_third.into(), 0, 0, excess.pow(2)]
        };
        let gap = |other: i64| [0, (first.half_points - other).pow(2), 0, 0];
        let played = [0, 0, -(first.colours.len() as i64), 0];
        let faults = match red == blue {
            true => [gap(self.lowest_score - 2), of_colour(first, 0), played],
            false => [
                gap(second.half_points),
                of_colour(first, 1),
                of_colour(second, -1),
            ],
        };
        (!first.met.contains(&blue)).then(|| faults.into_iter().fold([0; 4], plus))
    }

    fn total(&self, games: &[Game]) -> Option<Faults> {
        (games.iter()).try_fold([0; 4], |sum, &game| Some(plus(sum, self.faults(game)?)))
    }

    /// The least faults of any round among the players, by trying them all.
    fn best(&self, players: &[usize]) -> Option<Faults> {
        let Some((&first, others)) = players.split_first() else {
            return Some([0; 4]);
        };
        let with = |&other: &usize| {
            let ways = [[first, other], [other, first]].map(|game| self.faults(game));
            let rest = Vec::from_iter(others.iter().copied().filter(|&it| it != other));
            Some(plus(ways.into_iter().flatten().min()?, self.best(&rest)?))
        };
        let choices = if players.len() % 2 == 1 {
            players
        } else {
            others
        };
        choices.iter().filter_map(with).min()
    }

    fn check(&self, players: &[usize], games: &[Game], rng: &mut Rng) {
        let seated = |games: &[Game]| Vec::from_iter(BTreeSet::from_iter(games.concat()));
        assert_eq!(seated(games), players);
        assert_eq!(games.len(), players.len().div_ceil(2));
        assert!(self.total(games).is_some(), "a repeat in {games:?}");
        // A large round is too much for brute force, but no part of it may be open to improvement.
        let is_small = players.len() <= MOST_FOR_BRUTE_FORCE;
        for _ in 0..if is_small { 1 } else { 40 } {
            let size = if is_small { games.len() } else { 4 };
            let part = rng.choose_multiple(games.iter().copied(), size);
            assert_eq!(self.total(&part), self.best(&seated(&part)), "{part:?}");
        }
    }
}

fn swiss(rounds: usize, players: usize) -> Schedule {
    let has_breaks = false;
    entered(Format::Swiss(Swiss { rounds, has_breaks }), players)
}

/// Someone may join, leave or come back.
fn come_and_go(schedule: &mut Schedule, records: &mut Vec<Record>, rng: &mut Rng) {
    let anyone = Seed(rng.usize(..records.len()));
    match rng.u8(..6) {
        0 if schedule.rounds_paired() > 0 => {
            schedule.present.remove(&anyone);
            schedule.away.remove(&anyone);
        }
        1 if schedule.takes_latecomers() && records.len() < 200 => {
            schedule.present.insert(Seed(records.len()));
            records.push(Record::default());
        }
        2 | 3 => schedule.away.retain(|_| rng.bool()),
        _ => {}
    }
}

fn play(pairing: Pairing, schedule: &mut Schedule, records: &mut [Record], rng: &mut Rng) {
    let winner = Seat::ALL[rng.usize(..2)];
    let (won, lost) = (pairing.seats[winner], pairing.seats[winner.other()]);
    let (outcome, scores) = match rng.u8(..16) {
        _ if pairing.is_bye() => (Outcome::Bye, [2, 0]),
        0 => (Outcome::Drawn, [1, 1]),
        1 => (Outcome::Void, [0, 0]),
        2 => (Outcome::Walkover(winner), [2, 0]),
        _ => (Outcome::Won(winner), [2, 0]),
    };
    let colour = if winner == Seat::Challenger { 1 } else { -1 };
    for (own, other, score, colour) in [
        (won, lost, scores[0], colour),
        (lost, won, scores[1], -colour),
    ] {
        let record = &mut records[own.0];
        record.half_points += score;
        record.met.push(other.0);
        record.colours.extend((own != other).then_some(colour));
    }
    if let Outcome::Walkover(_) = outcome {
        schedule.away.insert(lost);
    }
    let state = State::Over(outcome);
    schedule.pairings.push(Pairing { state, ..pairing });
}

/// Gives the number of rounds that were played.
fn whole_swiss(players: usize, rounds: usize, rng: &mut Rng) -> usize {
    let (mut schedule, mut records) = (swiss(rounds, players), vec![Record::default(); players]);
    for round in 0.. {
        come_and_go(&mut schedule, &mut records, rng);
        let field = Vec::from_iter(schedule.available().iter().map(|seed| seed.0));
        let scores = field.iter().map(|&player| records[player].half_points);
        let referee = Referee {
            records: &records,
            lowest_score: scores.min().unwrap_or(0),
        };
        let Some(Step::Record(pairings)) = schedule.next_step(NOW) else {
            let all_could_have_met = round >= (records.len() - 1) | 1;
            let is_due = round < rounds && !all_could_have_met && field.len() > 1;
            assert!(!is_due || referee.best(&field).is_none(), "it ended early");
            break;
        };
        let game = |pairing: &Pairing| Seat::ALL.map(|seat| pairing.seats[seat].0);
        referee.check(&field, &Vec::from_iter(pairings.iter().map(game)), rng);
        for pairing in pairings {
            assert!(pairing.round == round && round < rounds);
            play(pairing, &mut schedule, &mut records, rng);
        }
    }
    for row in schedule.ranking().rows {
        assert_eq!(row.points.0 as i64, records[row.player.0].half_points);
    }
    schedule.rounds_paired()
}

#[test]
fn small_fields_are_paired_as_well_as_brute_force_can() {
    let mut rng = Rng::with_seed(1);
    let sizes = (2..=MOST_FOR_BRUTE_FORCE).cycle().take(450);
    let rounds = sizes.map(|players| whole_swiss(players, rng.usize(1..=MOST_ROUNDS), &mut rng));
    assert!(rounds.sum::<usize>() > 1000);
}

#[test]
fn no_part_of_a_large_fields_round_could_be_better() {
    let mut rng = Rng::with_seed(2);
    for players in (11..40).chain([64, 101]) {
        assert_eq!(whole_swiss(players, 4, &mut rng), 4);
    }
    for players in [50, 200] {
        assert_eq!(whole_swiss(players, MOST_ROUNDS, &mut rng), MOST_ROUNDS);
    }
}

#[test]
fn the_first_round_sets_the_top_half_against_the_bottom_and_gives_the_last_the_bye() {
    let Some(Step::Record(pairings)) = swiss(3, 7).next_step(NOW) else {
        panic!("there is a first round");
    };
    let games = pairings
        .iter()
        .map(|it| Seat::ALL.map(|seat| it.seats[seat].0));
    assert_eq!(Vec::from_iter(games), [[0, 3], [4, 1], [2, 5], [6, 6]]);
}

/// A Swiss whose rounds had these winners and losers.
fn played(rounds: &[&[Game]]) -> Schedule {
    let mut schedule = swiss(rounds.len(), 2 * rounds[0].len());
    for (round, games) in rounds.iter().enumerate() {
        schedule
            .pairings
            .extend(games.iter().map(|&[winner, loser]| Pairing {
                stage: 0,
                group: 0,
                round,
                seats: BySeat {
                    challenger: Seed(winner),
                    opponent: Seed(loser),
                },
                state: State::Over(Outcome::Won(Seat::Challenger)),
            }));
    }
    schedule
}

#[test]
fn ties_break_by_buchholz_then_by_sonneborn_berger_and_are_then_shared() {
    let first: &[Game] = &[[0, 3], [1, 4], [2, 5]];
    assert_eq!(result(&played(&[first])), (vec![0, 1, 2], None));
    // 0 and 1 have won twice, but 1 beat 2, and 0 nobody with a point.
    let buchholz = played(&[first, &[[0, 5], [1, 2], [4, 3]]]);
    assert_eq!(result(&buchholz), (vec![1], Some(TieBreak::Buchholz)));
    // 0 and 1 have two points and the same opponents. 1 beat 0, who beat only those with one point.
    let all_play_all = played(&[&[[1, 0], [2, 3]], &[[0, 2], [3, 1]], &[[0, 3], [1, 2]]]);
    assert_eq!(
        result(&all_play_all),
        (vec![1], Some(TieBreak::SonnebornBerger))
    );
}

use std::collections::HashSet;

use super::*;

fn first_stage(format: Groups, players: usize) -> Schedule {
    Schedule {
        pairings: format.pair(0, &Vec::from_iter((0..players).map(Seed))),
        ..entered(Format::Groups(format), players)
    }
}

/// A group in which each player has beaten those listed for them, and drawn with the rest.
fn played(beaten: &[&[usize]]) -> Schedule {
    let mut schedule = first_stage(groups(false), beaten.len());
    for pairing in &mut schedule.pairings {
        let won =
            |&seat: &Seat| beaten[pairing.seats[seat].0].contains(&pairing.seats[seat.other()].0);
        let winner = Seat::ALL.into_iter().find(won);
        pairing.state = State::Over(winner.map_or(Outcome::Drawn, Outcome::Won));
    }
    schedule
}

fn order(schedule: &Schedule) -> Vec<usize> {
    let rows = schedule.groups()[0].ranking().rows;
    rows.into_iter().map(|row| row.player.0).collect()
}

#[test]
fn everyone_meets_everyone_in_their_group_with_fair_colours_and_one_game_a_round() {
    for (players, both_colours) in (2..=200).flat_map(|n| [(n, false), (n, true)]) {
        let schedule = first_stage(groups(both_colours), players);
        let (groups, legs) = (schedule.groups(), 1 + usize::from(both_colours));
        assert_eq!(groups.len() == 1, players <= 8);
        assert!(schedule.pairings.len() <= 700);
        let placed = Vec::from_iter(groups.iter().flat_map(|group| group.players()));
        assert_eq!(placed.len(), players);
        assert_eq!(BTreeSet::from_iter(placed), schedule.present);
        for group in groups {
            let size = group.players().len();
            assert!(size <= 8);
            assert_eq!(group.rounds(), legs * (size - 1 + size % 2));
            for player in group.players() {
                let seated = |pairing| Some((pairing, Pairing::seat_of(pairing, player)?));
                let mut own = Vec::from_iter(group.pairings().iter().filter_map(seated));
                own.sort_by_key(|(game, _)| game.round);
                assert!(own.chunk_by(|a, b| a.1 == b.1).all(|run| run.len() < 3));
                let rounds: HashSet<_> = own.iter().map(|(game, _)| game.round).collect();
                let met = own.iter().map(|(game, seat)| game.seats[seat.other()]);
                assert_eq!(BTreeSet::from_iter(met).len(), size - 1);
                assert_eq!([own.len(), rounds.len()], [legs * (size - 1); 2]);
                let red = own.iter().filter(|(_, seat)| *seat == Seat::Challenger);
                assert!((2 * red.count()).abs_diff(own.len()) <= 1);
            }
        }
    }
}

#[test]
fn the_strongest_are_kept_apart() {
    let schedule = first_stage(groups(false), 9);
    let seeds = |group: Group| Vec::from_iter(group.players().iter().map(|seed| seed.0));
    let groups = Vec::from_iter(schedule.groups().into_iter().map(seeds));
    assert_eq!(groups, [vec![0, 3, 4, 7, 8], vec![1, 2, 5, 6]]);
}

#[test]
fn ties_break_by_the_games_between_those_tied_then_by_sonneborn_berger_then_by_seed() {
    // 2 and 3 have two points each, as 0 and 1 have one.
    assert_eq!(
        order(&played(&[&[3], &[0], &[0, 1], &[1, 2]])),
        [3, 2, 1, 0]
    );
    // 0 and 1 drew, and have a point and a half each. 1 beat the stronger of the others.
    assert_eq!(order(&played(&[&[3], &[2], &[0, 3], &[1]])), [2, 1, 0, 3]);
    assert_eq!(order(&played(&[&[2], &[0], &[1]])), [0, 1, 2]);
}

#[test]
fn the_result_names_its_tie_break_and_those_level_on_all_of_them_share_the_win() {
    use TieBreak::*;
    assert_eq!(result(&played(&[&[], &[0]])), (vec![1], None));
    let pair = played(&[&[3], &[0], &[0, 1], &[1, 2]]);
    assert_eq!(result(&pair), (vec![3], Some(HeadToHead)));
    // 0 and 1 drew. 1 beat 2, who has more points than 3, whom 0 beat.
    let drawn = played(&[&[3, 4], &[2, 4], &[], &[], &[3]]);
    assert_eq!(result(&drawn), (vec![1], Some(SonnebornBerger)));

    let mut circle = played(&[&[2], &[0], &[1]]);
    assert_eq!(result(&circle), (vec![0, 1, 2], None));
    let through = circle.through_from(circle.groups()[0]);
    assert_eq!(
        (through.winners, through.tie_break),
        (vec![Seed(0)], Some(Seeding))
    );
    circle.format = Format::Groups(Groups {
        shares_win: false,
        ..groups(false)
    });
    assert_eq!(result(&circle), (vec![0], Some(Seeding)));
}

#[test]
fn someone_who_has_left_cannot_win() {
    let mut schedule = played(&[&[1, 2], &[], &[1]]);
    for (leaver, winners) in [(0, vec![2]), (2, vec![1]), (1, vec![])] {
        schedule.present.remove(&Seed(leaver));
        assert_eq!(result(&schedule).0, winners);
    }
}

#[test]
fn only_a_final_can_be_finished_early() {
    let refusal = |players| first_stage(groups(false), players).end_early().unwrap_err();
    assert_eq!(refusal(8), CannotFinish::NoResults);
    assert_eq!(refusal(9), CannotFinish::SeveralGroups);
}

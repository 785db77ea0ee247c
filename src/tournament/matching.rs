//! One round of a Swiss, as the perfect matching of least cost.

use std::cmp::Reverse;

use integer_blossom::min_weight_perfect_matching;

use crate::board::Colour;

/// A smaller `Id` is a better seed.
#[derive(Clone, Debug)]
pub struct Player<Id> {
    pub id: Id,
    pub half_points: usize,
    /// Each opponent so far, with the player's own colour.
    pub games: Vec<(Id, Colour)>,
    pub had_bye: bool,
}

#[derive(Debug)]
pub struct Round<Id> {
    /// Red comes first.
    pub games: Vec<[Id; 2]>,
    pub bye: Option<Id>,
}

/// What is wrong with a game or a bye. Any amount of one field outweighs all those after it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    /// A second meeting or a second bye, which no round may have.
    is_repeat: bool,
    /// How many get a colour for the third time running.
    third_in_a_row: usize,
    /// Squared, so that two small gaps are better than one large.
    score_gap: usize,
    /// For a bye, how many fewer games its player has had than others: a latecomer came to play.
    games_missed: usize,
    /// Each player's excess of one colour, squared.
    imbalance: usize,
    second_in_a_row: usize,
    /// How far it is from the custom that the top half of a score meets the bottom half.
    disorder: usize,
}

/// `None` if there is no game to be had, or no round without a repeat.
pub fn pair<Id: Copy + Ord>(mut players: Vec<Player<Id>>) -> Option<Round<Id>> {
    if players.len() < 2 {
        return None;
    }
    players.sort_by_key(|player| (Reverse(player.half_points), player.id));
    let field = Field(&players);
    // With an odd number, the one who is matched with the extra place has the bye.
    let places = players.len().next_multiple_of(2);
    let mut costs = vec![0; places * places];
    for low in 0..places {
        for high in 0..low {
            costs[high * places + low] = field.cost(high, low).weight();
        }
    }
    let (mut games, mut bye) = (Vec::new(), None);
    let mates = min_weight_perfect_matching(&costs, places).into_iter();
    for (high, low) in mates.enumerate().filter(|(high, low)| high < low) {
        if field.cost(high, low).is_repeat {
            return None;
        } else if low == players.len() {
            bye = Some(players[high].id);
        } else {
            games.push(field.colours(high, low).0.map(|rank| players[rank].id));
        }
    }
    Some(Round { games, bye })
}

/// The players by rank.
struct Field<'a, Id>(&'a [Player<Id>]);

impl<Id: Copy + Ord> Field<'_, Id> {
    /// Of matching two ranks, of which `high` is the better.
    fn cost(&self, high: usize, low: usize) -> Cost {
        let Some(other) = self.0.get(low) else {
            return self.cost_of_bye(high);
        };
        let player = &self.0[high];
        let gap = player.half_points - other.half_points;
        let custom = match gap {
            0 => self.count_level_with(player) / 2,
            _ => 0,
        };
        Cost {
            is_repeat: player.games.iter().any(|&(met, _)| met == other.id),
            score_gap: gap.pow(2),
            disorder: (low - high).abs_diff(custom),
            ..self.colours(high, low).1
        }
    }

    /// A bye is like an opponent who is a point behind everyone. Other things being equal, it goes
    /// to the lowest.
    fn cost_of_bye(&self, rank: usize) -> Cost {
        let (player, last) = (&self.0[rank], self.0.len() - 1);
        let most_games = self.0.iter().map(|it| it.games.len()).max();
        Cost {
            is_repeat: player.had_bye,
            score_gap: (player.half_points - self.0[last].half_points + 2).pow(2),
            games_missed: most_games.unwrap_or_default() - player.games.len(),
            imbalance: player.excess_of_red().pow(2).unsigned_abs(),
            disorder: 2 * (last - rank),
            ..Cost::default()
        }
    }

    /// The better way round, with Red first. If neither is, the colours alternate down the ranks.
    fn colours(&self, high: usize, low: usize) -> ([usize; 2], Cost) {
        let with_cost = |[red, blue]: [usize; 2]| {
            let mut cost = Cost::default();
            for (player, colour) in [(&self.0[red], Colour::Red), (&self.0[blue], Colour::Blue)] {
                let run = player.run_of(colour);
                cost.third_in_a_row += usize::from(run >= 2);
                cost.second_in_a_row += usize::from(run >= 1);
                cost.imbalance += (player.excess_of_red() + sign(colour))
                    .pow(2)
                    .unsigned_abs();
            }
            ([red, blue], cost)
        };
        let mut ways = [[high, low], [low, high]].map(with_cost);
        ways.rotate_left(high % 2);
        ways[usize::from(ways[1].1 < ways[0].1)]
    }

    fn count_level_with(&self, player: &Player<Id>) -> usize {
        let from = |least| self.0.partition_point(|it| it.half_points >= least);
        from(player.half_points) - from(player.half_points + 1)
    }
}

impl<Id> Player<Id> {
    /// With no games yet.
    pub fn new(id: Id, half_points: usize) -> Self {
        Self {
            id,
            half_points,
            games: Vec::new(),
            had_bye: false,
        }
    }

    fn excess_of_red(&self) -> isize {
        self.games.iter().map(|&(_, colour)| sign(colour)).sum()
    }

    /// How many of their latest games they had with this colour.
    fn run_of(&self, colour: Colour) -> usize {
        let latest = self.games.iter().rev();
        latest.take_while(|(_, own)| *own == colour).count()
    }
}

fn sign(colour: Colour) -> isize {
    match colour {
        Colour::Red => 1,
        Colour::Blue => -1,
    }
}

impl Cost {
    /// Each field gets 18 bits, which hold its sum over 200 players after 15 rounds.
    fn weight(self) -> i128 {
        let fields = [
            self.is_repeat.into(),
            self.third_in_a_row,
            self.score_gap,
            self.games_missed,
            self.imbalance,
            self.second_in_a_row,
            self.disorder,
        ];
        (fields.into_iter()).fold(0, |weight, field| (weight << 18) + field as i128)
    }
}

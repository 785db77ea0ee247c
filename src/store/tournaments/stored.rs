//! A tournament as the database holds it.

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, FromRow, Row};

use crate::game::{BySeat, Terms, Time};
use crate::ids::{ChannelId, MessageId, Person, Place, TournamentId, UserId};
use crate::store::Result;
use crate::store::columns::{Count, Flag, stored};
use crate::store::outbox::Subject;
use crate::store::sql::sql;
use crate::tournament::{Format, Group, Outcome, Pairing, Schedule, Seed, State, Verdict};
use crate::words::Language;

#[derive(Clone, Debug)]
pub struct Tournament {
    pub id: TournamentId,
    pub name: String,
    pub place: Place,
    /// The channel above, if the place is a thread.
    pub parent: Option<ChannelId>,
    /// That of its public messages, and of its games'.
    pub language: Language,
    pub terms: Terms,
    /// The moves that a game on its board is expected to have.
    pub game_length: usize,
    pub progress: Progress,
    pub starts_at: Option<Time>,
    /// Counts its changes.
    pub revision: usize,
    /// The message that shows its standings, once that is posted.
    pub message: Option<MessageId>,
    /// In the order in which they joined. Those who deleted their data are missing.
    pub entrants: Vec<Entrant>,
    pub schedule: Schedule,
    /// Empty until it is finished.
    pub verdict: Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    /// Players may join.
    Open,
    Running,
    Finished,
    Cancelled,
}

#[derive(Clone, Debug)]
pub struct Entrant {
    pub person: Person,
    /// Given at the start, or on joining late.
    pub seed: Option<Seed>,
    pub has_withdrawn: bool,
}

impl Progress {
    const ALL: [Self; 4] = [Self::Open, Self::Running, Self::Finished, Self::Cancelled];

    fn id(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Running => "running",
            Self::Finished => "finished",
            Self::Cancelled => "cancelled",
        }
    }

    pub fn is_over(self) -> bool {
        matches!(self, Self::Finished | Self::Cancelled)
    }
}

stored!(names: Progress);
stored!(json: Terms, Outcome, Verdict);
stored!(Seed as i64, |seed| seed.0 as i64, |n| n
    .try_into()
    .ok()
    .map(Seed));

impl Tournament {
    pub fn entrant(&self, user: UserId) -> Option<&Entrant> {
        self.entrants.iter().find(|it| it.person.id == user)
    }

    pub fn player(&self, seed: Seed) -> Option<&Person> {
        let entrant = self.entrants.iter().find(|it| it.seed == Some(seed))?;
        Some(&entrant.person)
    }

    /// Whether they are left out until they say that they are back.
    pub fn is_away(&self, entrant: &Entrant) -> bool {
        (entrant.seed).is_some_and(|seed| self.schedule.away.contains(&seed))
    }

    pub fn takes_entries(&self) -> bool {
        match self.progress {
            Progress::Open => true,
            Progress::Running => self.schedule.takes_latecomers(),
            Progress::Finished | Progress::Cancelled => false,
        }
    }

    /// For a latecomer. The pairings keep the seeds of those who deleted their data.
    pub(super) fn next_seed(&self) -> Seed {
        let paired = self.schedule.all_groups().flat_map(Group::players);
        let taken = paired.chain(self.entrants.iter().filter_map(|it| it.seed));
        Seed(taken.max().map_or(0, |last| last.0 + 1))
    }

    /// What the outbox can hold about it that never goes out of date.
    pub fn subjects(&self) -> [Subject; 2] {
        let (tournament, revision) = (self.id, self.revision);
        [
            Subject::Standings {
                tournament,
                revision,
            },
            Subject::TournamentEnd { tournament },
        ]
    }

    pub(super) async fn read(
        connection: &mut AnyConnection,
        id: TournamentId,
    ) -> Result<Option<Self>> {
        let row = sql!("SELECT * FROM tournaments WHERE id = $1", id);
        let Some(mut tournament) = row.rows::<Self>(connection).await?.pop() else {
            return Ok(None);
        };
        let text = "SELECT player, name, seed, withdrawn, away FROM entrants WHERE tournament = $1
                    ORDER BY joined_at, player";
        let entrants = sql!(text, id).rows(connection).await?;
        for (id, name, seed, Flag(has_withdrawn), Flag(is_away)) in entrants {
            let entrant = Entrant {
                person: Person { id, name },
                seed,
                has_withdrawn,
            };
            let present = entrant.seed.filter(|_| !has_withdrawn);
            tournament.schedule.present.extend(present);
            tournament.schedule.away.extend(present.filter(|_| is_away));
            tournament.entrants.push(entrant);
        }
        let text = "SELECT * FROM pairings WHERE tournament = $1
                    ORDER BY stage, group_index, round, challenger_seed";
        tournament.schedule.pairings = sql!(text, id).rows(connection).await?;
        Ok(Some(tournament))
    }
}

impl FromRow<'_, AnyRow> for Tournament {
    /// Without its entrants and pairings.
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let terms: Terms = row.try_get("terms")?;
        let rounds: Option<Count> = row.try_get("rounds")?;
        let Flag(shares_win) = row.try_get("shares_win")?;
        let format = Format::new(&terms, rounds.map(|it| it.0), shares_win);
        let verdict: Option<Verdict> = row.try_get("verdict")?;
        Ok(Self {
            id: row.try_get("id")?,
            name: row.try_get("name")?,
            place: Place {
                server: row.try_get("server")?,
                channel: row.try_get("channel")?,
            },
            parent: row.try_get("parent")?,
            language: row.try_get("language")?,
            game_length: row.try_get::<Count, _>("game_length")?.0,
            progress: row.try_get("progress")?,
            starts_at: row.try_get("starts_at")?,
            revision: row.try_get::<Count, _>("revision")?.0,
            message: row.try_get("message")?,
            entrants: Vec::new(),
            schedule: Schedule {
                break_until: row.try_get("break_until")?,
                ..Schedule::new(format)
            },
            verdict: verdict.unwrap_or_default(),
            terms,
        })
    }
}

impl FromRow<'_, AnyRow> for Pairing {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            stage: row.try_get::<Count, _>("stage")?.0,
            group: row.try_get::<Count, _>("group_index")?.0,
            round: row.try_get::<Count, _>("round")?.0,
            seats: BySeat {
                challenger: row.try_get("challenger_seed")?,
                opponent: row.try_get("opponent_seed")?,
            },
            state: match (row.try_get("outcome")?, row.try_get("game")?) {
                (Some(outcome), _) => State::Over(outcome),
                (None, Some(game)) => State::Playing(game),
                (None, None) => State::Waiting,
            },
        })
    }
}

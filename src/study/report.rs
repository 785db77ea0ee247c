//! What a study found, as tables and heat maps.

use std::fmt;
use std::sync::Arc;

use super::Study;
use super::statistics::Estimate;
use super::trial::Trial;
use crate::board::{Board, Cell, Colour, Node};
use crate::engine::Method;
use crate::render::{Caption, HeatMap, Scale};
use crate::rules::{Position, Proof, Status, WinType};

/// The figures of one symmetry class of cells. Rates are percentages.
struct Class {
    cells: Vec<Cell>,
    red_wins: Estimate,
    /// How often a given one of these cells is in the proof, after a random first move.
    in_proof: f64,
}

pub(crate) struct Report {
    board: Arc<Board>,
    /// Such as "100 network simulations".
    strength: String,
    /// None if no opening was played.
    classes: Vec<Class>,
    summary: Vec<(String, Estimate)>,
}

fn percent(share: Estimate) -> Estimate {
    Estimate {
        value: 100.0 * share.value,
        low: 100.0 * share.low,
        high: 100.0 * share.high,
        ..share
    }
}

fn red_wins(study: &Study, trial: Trial) -> Option<Estimate> {
    let score = |game: &Position| match game.status() {
        Status::Won(winner) => f64::from(winner == Colour::Red),
        Status::Open | Status::Drawn => 0.5,
    };
    Estimate::share(study.games(trial).map(score)).map(percent)
}

fn classes(study: &Study) -> Option<Vec<Class>> {
    let cell_count = study.settings.board.cell_count();
    let mut in_proof = vec![0.0; cell_count];
    for class in &study.classes {
        let games: Vec<_> = study.games(Trial::Opening(class[0])).collect();
        let weight = 100.0 * class.len() as f64 / (cell_count * games.len()) as f64;
        for proof in games.into_iter().filter_map(Position::proof) {
            let on_loop_only = proof
                .closed_loop()
                .iter()
                .filter(|n| !proof.path().contains(n));
            let nodes = proof.path().iter().chain(on_loop_only).copied();
            (nodes.filter_map(Node::cell)).for_each(|cell| in_proof[cell.index()] += weight);
        }
    }
    // Averaging over a class stands in for playing the openings that symmetry let us skip.
    let class = |cells: &Vec<Cell>| {
        Some(Class {
            red_wins: red_wins(study, Trial::Opening(cells[0]))?,
            in_proof: Estimate::mean(cells.iter().map(|cell| in_proof[cell.index()]))?.value,
            cells: cells.clone(),
        })
    };
    study.classes.iter().map(class).collect()
}

/// The figures from the games in which the engine opened as it liked.
fn free_play(study: &Study) -> Option<Vec<(String, Estimate)>> {
    let red_slips = red_wins(study, Trial::Slip(Colour::Red))?;
    let blue_slips = red_wins(study, Trial::Slip(Colour::Blue))?;
    // The mean of what each colour loses by its slip. Red's usual rate cancels out.
    let cost = Estimate::weighted_sum(&[(0.5, blue_slips), (-0.5, red_slips)]);
    let lengths = (study.games(Trial::Free)).map(|game| game.moves().len() as f64);
    let mut figures = vec![
        (
            "Red wins after its own first move (%)".into(),
            red_wins(study, Trial::Free)?,
        ),
        (
            "Red wins after Red's random second stone (%)".into(),
            red_slips,
        ),
        (
            "Red wins after Blue's random second stone (%)".into(),
            blue_slips,
        ),
        ("A random second stone costs (points)".into(), cost),
        ("Game length (moves)".into(), Estimate::mean(lengths)?),
    ];
    let type_of = |game: &Position| game.proof().as_ref().map(Proof::win_type);
    let types: Vec<_> = study.games(Trial::Free).map(type_of).collect();
    for win_type in WinType::ALL
        .into_iter()
        .filter(|&t| types.contains(&Some(t)))
    {
        let share = Estimate::share(types.iter().map(|&t| f64::from(t == Some(win_type))))?;
        figures.push((format!("Won by: {win_type} (%)"), percent(share)));
    }
    Some(figures)
}

fn fields(estimate: Estimate) -> [String; 4] {
    let [value, low, high] =
        [estimate.value, estimate.low, estimate.high].map(|x| format!("{x:.1}"));
    [value, low, high, estimate.games.to_string()]
}

impl Report {
    pub fn new(study: &Study) -> Self {
        let board = study.settings.board.clone();
        let simulations = study.settings.simulations;
        let classes = classes(study).unwrap_or_default();
        let mut summary = free_play(study).unwrap_or_default();
        if !classes.is_empty() {
            let weight = |class: &Class| class.cells.len() as f64 / board.cell_count() as f64;
            let terms = Vec::from_iter(classes.iter().map(|c| (weight(c), c.red_wins)));
            let name = "Red wins after a random first move (%)".into();
            summary.insert(0, (name, Estimate::weighted_sum(&terms)));
        }
        Self {
            board,
            strength: match study.settings.engine.method {
                Method::Playouts => format!("{simulations} simulations"),
                Method::Network => format!("{simulations} network simulations"),
            },
            classes,
            summary,
        }
    }

    /// The name and the contents of each file of results.
    pub fn files(&self) -> anyhow::Result<Vec<(&'static str, Vec<u8>)>> {
        let mut files = vec![("summary.csv", self.summary_csv()?)];
        if !self.classes.is_empty() {
            files.extend([
                ("cells.csv", self.cells_csv()?),
                ("first-move.png", self.first_move_map()),
                ("proof.png", self.proof_map()),
            ]);
        }
        Ok(files)
    }

    fn summary_csv(&self) -> anyhow::Result<Vec<u8>> {
        let mut table = csv::Writer::from_writer(Vec::new());
        table.write_record(["measure", "value", "low", "high", "games"])?;
        for (measure, estimate) in &self.summary {
            table.serialize((measure, fields(*estimate)))?;
        }
        Ok(table.into_inner()?)
    }

    fn cells_csv(&self) -> anyhow::Result<Vec<u8>> {
        let mut table = csv::Writer::from_writer(Vec::new());
        table.write_record([
            "cell", "class", "red_wins", "low", "high", "games", "in_proof",
        ])?;
        for class in &self.classes {
            for &cell in &class.cells {
                let names = [cell, class.cells[0]].map(|cell| self.board.name(cell));
                let in_proof = format!("{:.1}", class.in_proof);
                table.serialize((names, fields(class.red_wins), in_proof))?;
            }
        }
        Ok(table.into_inner()?)
    }

    fn first_move_map(&self) -> Vec<u8> {
        let margins = self.classes.iter().map(|class| class.red_wins.margin());
        let legend = format!(
            "Red's wins in %, ±{:.0} at most",
            margins.fold(0.0, f64::max)
        );
        let map = HeatMap::new(self.title("First moves"), legend);
        let map = map.scale(Scale::BlueToRed, (10.0, "10"), (90.0, "90"));
        self.draw(map, |class| class.red_wins.value)
    }

    fn proof_map(&self) -> Vec<u8> {
        let map = HeatMap::new(self.title("Winning cells"), "In the proof, in % of games");
        let map = map.scale(Scale::Amount, (10.0, "10"), (30.0, "30"));
        self.draw(map, |class| class.in_proof)
    }

    fn title(&self, subject: &str) -> String {
        format!("{subject}, at {}", self.strength)
    }

    fn draw(&self, mut map: HeatMap, figure: impl Fn(&Class) -> f64) -> Vec<u8> {
        for class in &self.classes {
            for &cell in &class.cells {
                map = map.labelled(cell, figure(class) as f32, format!("{:.0}", figure(class)));
            }
        }
        map.draw(&Position::new(self.board.clone()), &Caption::default())
            .bytes
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let title = format!("{}, {} a move", self.board.id(), self.strength);
        writeln!(
            f,
            "{title:<48}{:>6}  {:^14}{:>7}",
            "", "95% interval", "games"
        )?;
        let openings = self.classes.iter().map(|class| {
            let (first, size) = (self.board.name(class.cells[0]), class.cells.len());
            (
                format!("Red wins after {first}, a class of {size} (%)"),
                class.red_wins,
            )
        });
        for (measure, estimate) in openings.chain(self.summary.iter().cloned()) {
            let [value, low, high, games] = fields(estimate);
            writeln!(
                f,
                "{measure:<48}{value:>6}  {low:>5} to {high:<5}{games:>7}"
            )?;
        }
        Ok(())
    }
}

//! `crosscap render`: pictures of a game, written to files.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::position::PositionArgs;

use crate::record::Record;
use crate::render::{self, Caption, View};
use crate::rules::Position;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("destination").required(true))]
pub(super) struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// Write the picture to this file
    #[arg(long, short, value_name = "FILE", group = "destination")]
    output: Option<PathBuf>,
    /// Write one picture for each move into this folder, as 001.png and so on
    #[arg(long, value_name = "DIR", group = "destination")]
    each: Option<PathBuf>,
    /// How to show the game
    #[arg(long, value_parser = view_names(), ignore_case = true, default_value = "flat")]
    view: View,
    /// Redraw the flat board with this cell in the middle
    #[arg(long, alias = "center", value_name = "CELL", conflicts_with = "view")]
    centre: Option<String>,
}

fn view_names() -> impl TypedValueParser<Value = View> {
    let described = |view: View| {
        PossibleValue::new(view.id()).help(format!(
            "{} ({})",
            view.summary().plain().trim_end_matches('.'),
            view.format().extension()
        ))
    };
    PossibleValuesParser::new(View::NAMED.map(described)).try_map(|name| {
        View::NAMED
            .into_iter()
            .find(|view| view.id().eq_ignore_ascii_case(&name))
            .ok_or("no such view")
    })
}

pub(super) fn run(args: Args) -> anyhow::Result<()> {
    let Record {
        position, outcome, ..
    } = args.position.load_record()?;
    let unfinished = Caption::default();
    let last = match outcome {
        Some(outcome) => Caption::default().outcome(outcome.to_string()),
        None => Caption::default(),
    };
    let view = match &args.centre {
        Some(centre) => View::Centred(position.board().parse_cell(centre).context("--centre")?),
        None => args.view,
    };
    view.check(&position)?;
    let extension = view.format().extension();
    if let Some(file) = &args.output {
        let is_misnamed = file
            .extension()
            .is_some_and(|own| !own.eq_ignore_ascii_case(extension));
        ensure!(
            !is_misnamed,
            "this view is a {}: end the file's name in .{extension}",
            extension.to_uppercase()
        );
        write(file, &position, view, &last)?;
    }
    if let Some(folder) = &args.each {
        let moves = position.moves().len();
        ensure!(
            moves > 0,
            "--each draws each move, and there are none; use --output for the empty board"
        );
        view.check(&position.after(1))
            .context("--each draws the game before its end")?;
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        for number in 1..=moves {
            write(
                &folder.join(format!("{number:03}.{extension}")),
                &position.after(number),
                view,
                if number == moves { &last } else { &unfinished },
            )?;
        }
    }
    Ok(())
}

fn write(file: &Path, position: &Position, view: View, caption: &Caption) -> anyhow::Result<()> {
    let picture = render::draw(position, view, caption)?;
    fs::write(file, picture.bytes).with_context(|| format!("cannot write {}", file.display()))
}

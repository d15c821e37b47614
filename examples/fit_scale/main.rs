//! Fits the score's weights to labelled puzzles, and cross-validates them. See `docs/grading.md`.

mod model;

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use cagewise::{Grade, Kind, Options, Part, Puzzle};
use clap::Parser;
use itertools::Itertools;
use model::Sample;

/// Fewer puzzles than this are too few for a set in the fit, or for the standings of a size.
const FEWEST: usize = 20;

/// Fits the score's weights, one set for each kind of puzzle, and prints their Spearman correlations.
#[derive(Parser)]
struct Args {
    /// JSON Lines files of puzzles with a number in `meta.rank`, higher for harder. Each may have its own scale
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Write `killer.yaml` and `calcudoku.yaml` to this folder, such as rules/scale
    #[arg(long, value_name = "FOLDER")]
    write: Option<PathBuf>,
    /// The version to give the scale [default: the built-in scale's]
    #[arg(long, value_name = "N")]
    scale_version: Option<u32>,
}

/// The labelled puzzles of one kind.
struct Shelf {
    names: Vec<String>,
    sets: Vec<Vec<Sample>>,
    /// For each set, its correlation under the built-in weights.
    built_in: Vec<f64>,
    /// Any one grade, for the ids of the parts and the scale's version.
    grade: Grade,
}

fn main() -> Result<(), Box<dyn Error>> {
    let args = Args::parse();
    let mut shelves: BTreeMap<Kind, Shelf> = BTreeMap::new();
    for file in &args.files {
        let graded = read(file).map_err(|error| format!("{}: {error}", file.display()))?;
        let usable =
            graded.into_iter().into_group_map().into_iter().filter(|(_, set)| set.len() >= FEWEST).collect_vec();
        if usable.is_empty() {
            eprintln!("{}: left out, with fewer than {FEWEST} labelled puzzles of a kind", file.display());
        }
        for (kind, set) in usable {
            let empty = || Shelf { names: Vec::new(), sets: Vec::new(), built_in: Vec::new(), grade: set[0].1.clone() };
            shelves.entry(kind).or_insert_with(empty).add(file, set);
        }
    }
    if shelves.is_empty() {
        return Err("there is nothing to fit".into());
    }
    println!("| Set | Puzzles | Built-in weights | Refitted | Cross-validated |\n|---|---|---|---|---|");
    for (kind, shelf) in &shelves {
        let weights = model::fit(&shelf.sets);
        for (at, held_out) in model::cross_validate(&shelf.sets).into_iter().enumerate() {
            let (name, set, built_in) = (&shelf.names[at], &shelf.sets[at], shelf.built_in[at]);
            let refitted = model::spearman(set, |_| &weights);
            println!("| {name} | {} | {built_in:.3} | {refitted:.3} | {held_out:.3} |", set.len());
        }
        if let Some(folder) = &args.write {
            let yaml = shelf.scale(&weights, args.scale_version.unwrap_or(shelf.grade.scale_version()))?;
            fs::write(folder.join(format!("{kind:?}.yaml").to_lowercase()), yaml)?;
        }
    }
    Ok(())
}

type Graded = (Sample, Grade);

/// Grades the file's labelled puzzles.
fn read(file: &Path) -> Result<Vec<(Kind, Graded)>, Box<dyn Error>> {
    let (text, options, mut graded) = (fs::read_to_string(file)?, Options::default(), Vec::new());
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        let json: serde_json::Value = serde_json::from_str(line).map_err(|error| format!("line {number}: {error}"))?;
        let Some(label) = json["meta"]["rank"].as_f64() else { continue };
        let puzzle: Puzzle = line.parse().map_err(|error| format!("line {number}: {error}"))?;
        let Some(grade) = cagewise::grade(&puzzle, &options).grade().cloned() else {
            eprintln!("{}: line {number} is left out, having no grade", file.display());
            continue;
        };
        let measures = grade.parts().iter().map(Part::measure).collect_vec();
        // The first part is the level, which has no weight to fit.
        let (level, measures) = (measures[0], measures[1..].to_vec());
        graded.push((puzzle.kind(), (Sample { size: puzzle.size(), level, measures, label }, grade)));
    }
    Ok(graded)
}

impl Shelf {
    fn add(&mut self, file: &Path, set: Vec<Graded>) {
        let as_scored =
            set.iter().map(|(sample, grade)| Sample { measures: vec![grade.score()], level: 0.0, ..*sample });
        self.built_in.push(model::spearman(&as_scored.collect_vec(), |_| &[1.0]));
        self.names.push(file.file_stem().unwrap_or_default().display().to_string());
        self.sets.push(set.into_iter().map(|(sample, _)| sample).collect());
    }

    /// The text of a file in `rules/scale/`.
    fn scale(&self, weights: &[f64], version: u32) -> Result<String, std::fmt::Error> {
        let mut yaml =
            format!("# Written by examples/fit_scale; docs/grading.md explains it.\nversion: 1\nscale: {version}\n");
        writeln!(yaml, "\n# What one unit of each measure counts for.\nweights:")?;
        for (part, weight) in self.grade.parts()[1..].iter().zip(weights) {
            writeln!(yaml, "  {}: {weight:.3}", part.id())?;
        }
        let by_size = self.sets.iter().flatten().into_group_map_by(|sample| sample.size);
        let calibrated = by_size.into_iter().filter(|(_, samples)| samples.len() >= FEWEST).collect::<BTreeMap<_, _>>();
        writeln!(yaml, "\n# For each size, the scores of the labelled puzzles at every fifth percentile.\npublished:")?;
        for (size, samples) in calibrated {
            let scores = model::quantiles(samples.iter().map(|sample| sample.score(weights)), 20);
            writeln!(
                yaml,
                "  {size}:\n    puzzles: {}\n    scores: [{:.1}]",
                samples.len(),
                scores.iter().format(", ")
            )?;
        }
        Ok(yaml)
    }
}

use super::*;
use crate::model::{Cage, Op};
use crate::snapshot::pin;
use crate::{explain, solve};

fn partial(kind: Kind, size: u8, cages: &[(u64, Op, &str)]) -> Puzzle {
    let cage =
        |&(target, op, cells): &(u64, Op, &str)| Cage::new(target, op, cells.split(' ').map(|it| it.parse().unwrap()));
    cages.iter().map(cage).fold(Puzzle::builder(kind, size).partial(true), |it, cage| it.cage(cage)).build().unwrap()
}

#[test]
fn a_long_solve_shows_its_candidates_and_a_short_one_does_not() {
    let puzzle: crate::Puzzle = include_str!("../../puzzles/killer.txt").parse().unwrap();
    let without_totals = [crate::Rule::NakedSingle, crate::Rule::CageCombinations, crate::Rule::CombinationElimination];
    let long = crate::explain(&puzzle, &crate::Options::default().only(without_totals).full(true)).to_string();
    assert!(long.contains("The grid before move "));
    assert!(
        !crate::hint(&puzzle, &crate::Options::default()).unwrap().report().to_string().contains("The grid before")
    );
}

#[test]
fn boxes_are_heavy_and_a_split_cage_is_named() {
    let puzzle = partial(Kind::Killer, 4, &[(3, Op::Add, "r1c2 r1c3"), (7, Op::Add, "r2c1 r3c2 r4c2")]);
    let expected = "\
4×4 Killer Sudoku

      c1    c2    c3    c4
    ┏━━━━━┯━━━━━┳━━━━━┯━━━━━┓
    ┃     │3    ╏     │     ┃
 r1 ┃     │     ╏     │     ┃
    ┠─────┼─────╂─────┼─────┨
    ┃7    │     ┃     │     ┃
 r2 ┃     │     ┃     │     ┃
    ┣━━━━━┿━━━━━╋━━━━━┿━━━━━┫
    ┃     │(7)  ┃     │     ┃
 r3 ┃     │     ┃     │     ┃
    ┠─────┤     ┠─────┼─────┨
    ┃     │     ┃     │     ┃
 r4 ┃     │     ┃     │     ┃
    ┗━━━━━┷━━━━━┻━━━━━┷━━━━━┛

  - The 7 at r2c1 is one cage in pieces: r2c1, r3c2, r4c2.
";
    assert_eq!(Printer::plain().puzzle(&puzzle), expected);
}

#[test]
fn the_walls_line_up_at_every_size_with_long_clues_and_all_the_candidates() {
    for size in 3..=16 {
        let product = u64::from(size).pow(3) * u64::from(size - 1).pow(2);
        let puzzle = partial(Kind::Calcudoku, size, &[(product, Op::Multiply, "r1c1 r1c2 r2c2 r2c3 r3c3")]);
        let drawn = Printer::plain().position(&Position::start(&puzzle));
        let widths: Vec<usize> = drawn.lines().skip(1).map(|line| line.chars().count()).collect();
        assert!(widths.iter().all(|&width| width == widths[0]), "{drawn}");
        assert!(drawn.contains(&format!("{product}×")) && drawn.contains(&format!("{size} ")), "{drawn}");
    }
}

#[test]
fn a_line_does_not_break_inside_a_short_sum() {
    let wrapped = Printer::plain().page(|page| page.paragraph(&format!("{} is 45 − 37 = 8.", "x".repeat(70))));
    assert_eq!(wrapped.lines().nth(1), Some("45 − 37 = 8."));
}

#[test]
fn a_report_displays_with_or_without_its_puzzle() {
    let puzzle: Puzzle = "3/ A1 B1\n2 C1\n5+ A2 A3\n3x B2 C2\n1- B3 C3".parse().unwrap();
    let trace = explain(&puzzle, &Options::default());
    assert_eq!(trace.to_string(), Printer::plain().report(&puzzle, &trace));
    let solved = solve(&puzzle, &Options::default()).to_string();
    assert_eq!(solved, "Exactly one solution.\n\n  - 1 3 2\n  - 2 1 3\n  - 3 2 1\n");
}

#[test]
fn whole_walkthroughs_as_they_are_printed() {
    let proved = |text: &str| {
        let puzzle: Puzzle = text.parse().unwrap();
        let trace = explain(&puzzle, &Options::default());
        assert!(trace.verify().unwrap().proves_verdict());
        (puzzle, trace)
    };
    let (_, killer) = proved(include_str!("../../puzzles/killer-tough.txt"));
    pin("printed", "killer", &killer.to_string());
    let (_, calcudoku) = proved(include_str!("../../puzzles/calcudoku-tough.txt"));
    pin("printed", "calcudoku", &calcudoku.to_string());
    pin("printed", "calcudoku-log", &calcudoku.log());
    let (puzzle, small) = proved(include_str!("../../puzzles/killer-small.txt"));
    pin("printed", "killer-markdown", &Printer::markdown().report(&puzzle, &small));
}

#[test]
fn heavy_walls_follow_any_regions() {
    let mut puzzle = partial(Kind::Calcudoku, 3, &[]);
    let regions = ["r1c1 r1c2 r2c1", "r1c3 r2c2 r2c3", "r3c1 r3c2 r3c3"];
    puzzle.houses.regions = Some(regions.map(|cells| cells.split(' ').map(|it| it.parse().unwrap()).collect()).into());
    let expected = "\
      c1    c2    c3
    ┏━━━━━┯━━━━━┳━━━━━┓
    ┃     │     ┃     ┃
 r1 ┃     │     ┃     ┃
    ┠─────╆━━━━━╃─────┨
    ┃     ┃     │     ┃
 r2 ┃     ┃     │     ┃
    ┣━━━━━╇━━━━━┿━━━━━┫
    ┃     │     │     ┃
 r3 ┃     │     │     ┃
    ┗━━━━━┷━━━━━┷━━━━━┛
";
    let drawn = Printer::plain().puzzle(&puzzle);
    assert!(drawn.contains(expected), "{drawn}");
}

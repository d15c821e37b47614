use itertools::Itertools;

use super::*;
use crate::model::{Cage, Cell, Op};
use crate::naive::Recipe;
use crate::rulebook::Rulebook;
use crate::{Cancel, Level, Rule, grade, hint, naive};

fn made(request: &Request) -> Puzzle {
    let puzzle = generate(request, 0, &Options::default()).unwrap_or_else(|error| panic!("{request:?}: {error}"));
    assert!(crate::cages::flaws(&puzzle).is_empty() && puzzle.cages.iter().all(is_connected), "{request:?}");
    puzzle
}

fn is_connected(cage: &Cage) -> bool {
    let touch = |a: Cell, b: Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) <= 1;
    let spread = |reached: Vec<Cell>, _| {
        cage.cells.iter().copied().filter(|&cell| reached.iter().any(|&other| touch(cell, other))).collect()
    };
    cage.cells.iter().fold(vec![cage.head()], spread) == cage.cells
}

fn level_under(puzzle: &Puzzle, options: Options) -> Option<Level> {
    grade(puzzle, &options.guess(false)).grade().map(|grade| grade.level())
}

#[test]
fn every_level_grades_back_and_only_beginners_get_givens() {
    for kind in [Kind::Killer, Kind::Calcudoku] {
        for &level in Level::ALL.iter().filter(|&&level| level <= Level::Expert) {
            let puzzle = made(&Request::new(kind, 6).level(level));
            assert_eq!(level_under(&puzzle, Options::default()), Some(level));
            assert!(level == Level::Beginner || puzzle.givens.is_empty());
            assert!(puzzle.cages.iter().filter(|cage| cage.cells.len() == 1).count() <= 2);
        }
    }
}

#[test]
fn a_naive_solver_finds_one_solution() {
    let grids =
        [(Kind::Killer, 4), (Kind::Killer, 6), (Kind::Calcudoku, 3), (Kind::Calcudoku, 4), (Kind::Calcudoku, 5)];
    for ((kind, size), seed) in grids.into_iter().cartesian_product(0..6) {
        let request = Request::new(kind, size).seed(seed).hidden_operations(kind == Kind::Calcudoku && seed % 2 == 0);
        assert_eq!(naive::solutions(&made(&request), 2).len(), 1, "{request:?}");
    }
}

#[test]
fn puzzles_are_made_for_any_houses() {
    for seed in 0..16 {
        let blank = Puzzle {
            cages: Vec::new(),
            givens: Default::default(),
            partial: false,
            ..Recipe::variant(seed, 5..=6).cut(seed).puzzle
        };
        let request = Request::new(blank.kind, blank.size).seed(seed);
        let puzzle =
            fill(blank.clone(), &request, (0, 0), &Options::default(), &mut Options::default().budget()).unwrap();
        assert_eq!((&puzzle.houses, naive::solutions(&puzzle, 2).len()), (&blank.houses, 1), "seed {seed}");
    }
}

#[test]
fn the_seed_and_the_index_decide_the_puzzle() {
    let cages =
        |seed, index| generate(&Request::new(Kind::Killer, 6).seed(seed), index, &Options::default()).unwrap().cages;
    assert_eq!(cages(1, 2), cages(1, 2));
    assert!([cages(1, 2), cages(2, 1), cages(1, 1), cages(2, 2)].iter().all_unique());
}

#[test]
fn layouts_keep_their_symmetry() {
    type Turn = fn(u8, u8, u8) -> (u8, u8);
    let turns: [(Symmetry, Turn); 4] = [
        (Symmetry::HalfTurn, |row, column, end| (end - row, end - column)),
        (Symmetry::QuarterTurn, |row, column, end| (end - column, row)),
        (Symmetry::Mirror, |row, column, end| (row, end - column)),
        (Symmetry::Diagonal, |row, column, _| (column, row)),
    ];
    for ((symmetry, turn), (kind, size)) in
        turns.into_iter().cartesian_product([(Kind::Killer, 6), (Kind::Calcudoku, 5)])
    {
        let puzzle = made(&Request::new(kind, size).symmetry(symmetry));
        for cage in &puzzle.cages {
            let image = cage.cells.iter().map(|cell| turn(cell.row(), cell.column(), size + 1));
            let image = image.filter_map(|(row, column)| Cell::new(row, column)).sorted().collect_vec();
            assert!(puzzle.cages.iter().any(|other| other.cells == image), "{symmetry:?} {cage:?}");
        }
    }
}

#[test]
fn cages_and_givens_are_as_asked() {
    let request = Request::new(Kind::Calcudoku, 6);
    let ops = |request: Request| {
        let cages = (0..2).flat_map(|seed| made(&request.clone().seed(seed)).cages).filter(|cage| cage.cells.len() > 1);
        cages.map(|cage| cage.op).sorted().dedup().collect_vec()
    };
    assert_eq!(ops(request.clone().operations([Op::Multiply])), [Op::Multiply]);
    assert_eq!(ops(request.clone().operations([Op::Subtract, Op::Add])), [Op::Add, Op::Subtract]);
    assert_eq!(ops(request.clone().hidden_operations(true)), [Op::Hidden]);
    assert!(made(&request.clone().largest_cage(2)).cages.iter().all(|cage| cage.cells.len() <= 2));
    assert_eq!(made(&request.clone().level(Level::Medium).givens(3)).givens.len(), 3);
    assert!(made(&request.level(Level::Beginner).givens(0)).givens.is_empty());
}

#[test]
fn the_easier_rules_stall_where_the_needed_rule_applies() {
    use Rule::{
        CageLine, CombinationElimination, ForcedCombination, HiddenSubset, InniesOuties, NakedSubset, RuleOf45,
    };
    let book = Rulebook::built_in();
    let rules =
        [ForcedCombination, RuleOf45, CageLine, CombinationElimination, NakedSubset, HiddenSubset, InniesOuties];
    for rule in rules {
        let puzzle = made(&Request::new(Kind::Killer, 9).needs(rule).start_at_rule(true));
        let sooner = book.ladder().into_iter().take_while(|&other| other != rule).collect_vec();
        assert_eq!(level_under(&puzzle, Options::default().only(sooner.clone())), None, "{rule}");
        let with_rule = Options::default().only(sooner.into_iter().chain([rule]));
        assert_eq!(level_under(&puzzle, with_rule.clone()), Some(book.level(rule)), "{rule}");
        let hint = hint(&puzzle, &with_rule).unwrap();
        assert!(hint.steps().iter().any(|step| step.rule == rule), "{rule}");
    }
}

#[test]
fn only_the_rules_allowed_are_needed() {
    let rules = [Rule::NakedSingle, Rule::LastCell, Rule::CageCombinations, Rule::CombinationElimination];
    for options in [Options::default().only(rules), Options::default().up_to(Level::Easy)] {
        let puzzle = generate(&Request::new(Kind::Calcudoku, 5), 0, &options).unwrap();
        assert!(level_under(&puzzle, options).is_some());
    }
}

#[test]
fn requests_that_cannot_be_met_say_why() {
    let (killer, calcudoku) = (Request::new(Kind::Killer, 9), Request::new(Kind::Calcudoku, 3));
    let cases = [
        (Request::new(Kind::Killer, 5), "not 5"),
        (Request::new(Kind::Calcudoku, 0), "not 0"),
        (killer.clone().operations([Op::Multiply]), "only sums"),
        (killer.clone().needs(Rule::LineProduct), "no use in a killer"),
        (killer.clone().needs(Rule::Guess), "a guess"),
        (killer.clone().needs(Rule::HiddenSingle).level(Level::Expert), "not expert"),
        (killer.clone().start_at_rule(true), "name the rule"),
        (killer.clone().largest_cage(1), "at least 2"),
        (Request::new(Kind::Calcudoku, 6).needs(Rule::HiddenSubset).level(Level::Medium), "a larger size"),
        (calcudoku.clone().operations([]), "one or more"),
        (calcudoku.clone().givens(9), "nothing to solve"),
        (calcudoku.level(Level::Expert), "found no 3×3 Calcudoku at the level expert"),
    ];
    for (request, why) in cases {
        let message = generate(&request, 0, &Options::default()).unwrap_err().to_string();
        assert!(message.contains(why), "{message}");
    }
    let too_few_rules = generate(&killer.level(Level::Hard), 0, &Options::default().up_to(Level::Easy));
    assert!(matches!(too_few_rules, Err(GenerateError::BadRequest(_))));
}

#[test]
fn the_work_limit_and_cancelling_stop_it() {
    let cancel = Cancel::new();
    cancel.cancel();
    for options in [Options::default().max_work(500), Options::default().cancel(cancel)] {
        assert_eq!(generate(&Request::new(Kind::Killer, 9), 0, &options), Err(GenerateError::OutOfWork));
    }
}

#[test]
fn each_variant_is_made_at_the_level_asked_for() {
    use super::Variant::{Diagonal, GreaterThan, Jigsaw};
    let cases = [
        (Diagonal, 6, Level::Easy),
        (Jigsaw, 5, Level::Easy),
        (Jigsaw, 6, Level::Medium),
        (GreaterThan, 6, Level::Easy),
    ];
    for (variant, size, level) in cases {
        let request = Request::new(Kind::Killer, size).variant(variant).level(level);
        let puzzle = generate(&request, 0, &Options::default()).unwrap();
        assert_eq!(serde_json::json!(puzzle).to_string().parse::<Puzzle>().unwrap(), puzzle);
        assert_eq!(crate::naive::solutions(&puzzle, 2).len(), 1, "{variant}");
        assert_eq!(crate::grade(&puzzle, &Options::default()).grade().unwrap().level(), level, "{variant}");
        let is_box = |cells: &Vec<crate::Cell>| cells.iter().counts_by(|cell| cell.row()).values().all_equal();
        assert!(puzzle.regions().unwrap_or_default().iter().all(|cells| crate::model::pieces(cells).len() == 1));
        let is_jigsaw = puzzle.regions().is_some_and(|regions| !regions.iter().all(is_box));
        let has = (puzzle.has_diagonals(), is_jigsaw, !puzzle.relations().is_empty());
        assert_eq!(has, (variant == Diagonal, variant == Jigsaw, variant == GreaterThan));
    }
}

#[test]
fn one_seed_gives_another_grid_and_id_for_each_level() {
    let plain = Request::new(Kind::Killer, 6).seed(5);
    let puzzles = [plain.clone().level(Level::Beginner), plain.clone().level(Level::Easy), plain].map(|it| made(&it));
    assert!(puzzles.iter().map(|puzzle| crate::naive::solutions(puzzle, 1)).all_unique());
    assert!(puzzles.iter().map(Puzzle::id).all_unique());
}

#[test]
fn scores_and_targets_stay_within_what_was_asked() {
    let request = Request::new(Kind::Calcudoku, 4).scores(20..=40).largest_target(10);
    let puzzle = made(&request);
    assert!((20.0..=40.0).contains(&crate::grade(&puzzle, &Options::default()).grade().unwrap().score()));
    assert!(puzzle.cages.iter().all(|cage| cage.target <= 10));
    let crossed = generate(&request.level(Level::Hard), 0, &Options::default());
    assert!(matches!(crossed, Err(GenerateError::BadRequest(_))));
}

/// Its search for a grid has houses that overlap, and no cage at all.
#[test]
fn a_full_sized_jigsaw_is_made() {
    let puzzle = made(&Request::new(Kind::Killer, 9).variant(Variant::Jigsaw).level(Level::Medium).seed(3));
    assert_eq!(crate::solve(&puzzle, &Options::default()).verdict(), crate::Verdict::Unique);
}

#[test]
fn a_rare_rule_is_needed_once_the_rules_that_would_do_instead_are_left_out() {
    let book = Rulebook::built_in();
    for rule in [Rule::Skyscraper, Rule::Jellyfish, Rule::XyWing, Rule::HiddenSubset] {
        let puzzle = made(&Request::new(Kind::Calcudoku, 6).needs(rule).start_at_rule(true).hurried(100_000));
        let (left_out, easier) = (practice::rules_left_out(&puzzle), aim::easier(rule, &Options::default()));
        assert!(!left_out.is_empty() && left_out.iter().all(|&other| book.level(other) > Level::Beginner), "{rule}");
        let kept = easier.into_iter().filter(|other| !left_out.contains(other)).collect_vec();
        let finishes = |more: &[Rule]| level_under(&puzzle, Options::default().only([&kept, more].concat())).is_some();
        assert!(!finishes(&[]) && finishes(&[rule]), "{rule}");
        assert!(left_out.iter().all(|&other| finishes(&[other]) || !finishes(&[other, rule])), "{rule}");
        let meant = Options::default().only(practice::rules_meant(&puzzle, rule, &Options::default()));
        assert!(hint(&puzzle, &meant).unwrap().steps().iter().any(|step| step.rule == rule), "{rule}");
    }
}

/// Taking the first move each time, these rules stall on this puzzle; a person's choice of moves finishes it.
#[test]
fn a_rule_is_not_needed_where_a_grade_does_without_it() {
    let puzzle: Puzzle = "6:ac__a_4ba__b_a5b_3baa_a__a_aa_,m300m48d2a8a9a10m48m30a7a18d2d2".parse().unwrap();
    let mut rules = Options::default().up_to(Level::Medium).techniques();
    rules.extend([Rule::Blocker, Rule::LongWhatIf]);
    let options = Options::default().only(rules);
    assert_eq!(level_under(&puzzle, options.clone()), Some(Level::Hard));
    let aim = Aim::new(&Request::new(Kind::Calcudoku, 6).needs(Rule::LongWhatIf), &options).unwrap();
    assert!(!aim.stalls_a_person(&puzzle, &mut options.budget()).unwrap());
}

#[test]
fn a_calcudoku_may_have_signs_too() {
    let puzzle = made(&Request::new(Kind::Calcudoku, 5).needs(Rule::Relation));
    assert_eq!(serde_json::json!(puzzle).to_string().parse::<Puzzle>().unwrap(), puzzle);
    assert!(!puzzle.relations().is_empty() && naive::solutions(&puzzle, 2).len() == 1);
}

//! Bad input names its place and its cause.

use super::*;
use crate::Cage;

#[test]
fn all_faults_are_shown_in_their_lines() {
    let text = "calcudoku 3\n5 x A1 B1\n3 + B1 C1 D1\nA2 B2: +\n6 + A3 B3 C3\ngiven A3=1 C3=1";
    let chunk = Reader::new(text.as_bytes(), ReadOptions::default()).named("typed.txt").next().unwrap().unwrap();
    let expected = "\
error: cage r1c1 (5×) is out of reach: no digits from 1 to 3 in its 2 cells make a product of 5
 --> typed.txt:2:1
  |
2 | 5 x A1 B1
  | ^
error: r1c2, written `B1`, is in two cages: cage r1c1 (5×) and cage r1c2 (3+)
 --> typed.txt:3:5
  |
3 | 3 + B1 C1 D1
  |     ^^
error: r1c4, written `D1`, is outside the 3×3 grid
 --> typed.txt:3:11
  |
3 | 3 + B1 C1 D1
  |           ^^
error: the cage with `A2` has no target
 --> typed.txt:4:1
  |
4 | A2 B2: +
  | ^^^^^^^^
error: the givens at r3c1 and r3c3 are both 1, in row 3
 --> typed.txt:6:12
  |
6 | given A3=1 C3=1
  |            ^^";
    assert_eq!(chunk.parse().unwrap_err().render(false), expected);
}

#[test]
fn a_broken_cage_is_never_a_title() {
    for (line, cause) in [
        ("3+", "has no cells"),
        ("3+ AA BB", "`AA` is not"),
        ("three A1 B1", "`three` is not"),
        ("A1 B1", "no target"),
        ("3 4 + A1 B1", "two targets"),
        ("3 + x A1 B1", "two operations"),
        ("3.5 + A1 B1", "two targets"),
        ("3 @ A1 B1", "`@` is not"),
        ("3& A1 B1", "`&` is not"),
        ("-3- A1 B1", "is negative"),
        ("A1-B1=-3", "is negative"),
        ("+3+ A1 B1", "two operations"),
        ("3|+ A1 B1", "two operations"),
        ("1 gcd A1 B1", "does not know: gcd cages"),
        ("2lcm A1 B1", "does not know: lcm cages"),
        ("3+ A0 B1", "count from 1"),
        ("3+ A1 A1 B1", "listed twice"),
        ("3= A1 B1", "`=` is for one cell"),
        ("1.21645E+17,x,A1,B1", "may have been rounded"),
        ("#DIV/0!,+,A1,B1", "`#DIV/0!` is not"),
        ("A1,B1,#N/A", "`#N/A` is not"),
        ("-2- A1 B1", "is negative"),
        ("99999999999999999999+ A1 B1", "too large"),
    ] {
        assert_refused(&LIST.replace("3+ A1 B1", line), cause);
    }
}

#[test]
fn faults_of_the_whole_grid() {
    for (text, cause) in [
        (LIST.replace("9x C1 B2 C2", "3x C1 C2"), "r2c2 is in no cage"),
        (LIST.replace("calcudoku 3\n", "").replace("C3", "C8"), "r8c3, written `C8`, is outside the 3×3 grid"),
        (LIST.replace("calcudoku 3", "calcudoku 17"), "from 3 to 16, not 17"),
        (LIST.replace("calcudoku 3", "killer 4 partial"), "a killer has only sums"),
        (LIST.to_owned() + "given A1=4", "the given 4 at r1c1 is not from 1 to 3"),
        (LIST.to_owned() + "given A1=1 A1=2", "given as both 1 and 2"),
        ("killer 4 partial\n10 A1 B1 C1 D1 D2".to_owned(), "repeats none of the 4 digits"),
        ("killer 4 partial\n8 A1 B1".to_owned(), "total at most 7, not 8"),
        ("killer 4 partial\n5 B2 C3\ngiven B2=1 C3=1".to_owned(), "both 1, in cage r2c2"),
        ("aab\ncb\ncdd\na=3+".to_owned(), "line 2: this row of the map has 2 cells"),
        ("aab\ncbb\ncdd\na=3+ b=9x c=1- e=2/".to_owned(), "cage r3c2, named `d`, has no clue"),
        (
            "+--+--+--+\n|6+ 6+   |\n+--+--+--+\n|6+      |\n+--+--+--+\n|6+      |\n+--+--+--+".to_owned(),
            "two targets",
        ),
    ] {
        assert_refused(&text, cause);
    }
}

#[test]
fn faults_in_objects() {
    let json = read(LIST).puzzle().write(Format::Json).unwrap();
    let with = |field: &str| json.replacen('{', &format!("{{{field},"), 1);
    assert_refused(&with(r#""version": 3"#), "version 3 of the format");
    assert_refused(&with(r#""size": 4"#), "the key `size` is given twice");
    assert_refused(&with(r#""givens": {"r1c1": 1, "r1c1": 2}"#), "the key `r1c1` is given twice");
    assert_refused(&with(r#""progress": {"marks": {"r1c1": [4]}}"#), "the mark 4 at r1c1");
    assert_refused(&json.replace(":9", ":-9"), "as the target of cage r1c3, found `-9`");
    assert!(serde_json::from_str::<Puzzle>(&json.replace("r1c2", "r1c1")).unwrap_err().to_string().contains("twice"));

    let yaml = "kind: calcudoku\nsize: 3\npartial: true\ncages:\n  - target: 5\n    op: '*'\n    cells: [r1c1, r1c2]\n";
    assert_refused(yaml, "line 5: cage r1c1 (5×) is out of reach");
    for sign in ["*", "-", "?"] {
        assert_refused(&yaml.replace("'*'", sign), "in quotes");
    }
}

#[test]
fn a_broken_line_spoils_no_other() {
    let json = read(LIST).puzzle().write(Format::Json).unwrap();
    let cuts = (1..json.len() - 1).map(|end| &json[..end]);
    for broken in cuts.chain(["not a puzzle", "[1, 2]", "42", "null"]) {
        let lines =
            read_all(format!("{json}{broken}\n{json}")).into_iter().map(|reading| reading.is_ok()).collect_vec();
        assert_eq!(lines, [true, false, true], "{broken}");
    }
    assert_eq!(read_all(format!("[{json},{json}")).iter().map(Result::is_ok).collect_vec(), [true, true, false]);
}

#[test]
fn only_a_target_out_of_reach_leaves_the_puzzle_to_diagnose() {
    let error = LIST.replace("9x", "5x").parse::<Puzzle>().unwrap_err();
    assert_eq!(error.out_of_reach().unwrap().cages[1].target, 5);
    assert!(LIST.replace("9x C1", "5x").parse::<Puzzle>().unwrap_err().out_of_reach().is_none());
}

#[test]
fn cages_that_only_contradict_each_other_are_read() {
    assert_eq!(read("3+ A1 B1\n1 C1\n6+ A2 B2 C2\n6+ A3 B3 C3").puzzle().cages.len(), 4);
}

#[test]
fn reach_agrees_with_trying_every_filling() {
    let shapes = ["r1c1", "r1c1 r1c2", "r1c1 r2c2", "r1c1 r1c2 r2c1", "r1c1 r1c2 r2c1 r2c2", "r1c1 r1c2 r1c3 r2c2"];
    let ops = [Op::Add, Op::Subtract, Op::Multiply, Op::Divide, Op::Hidden];
    for (shape, op, size) in itertools::iproduct!(shapes, ops, [3, 4, 6]) {
        let cells: Vec<Cell> = shape.split(' ').map(|name| name.parse().unwrap()).collect();
        let clash =
            |((a, x), (b, y)): ((&Cell, &u8), (&Cell, &u8))| x == y && (a.row() == b.row() || a.column() == b.column());
        let fillings = cells.iter().map(|_| 1..=size).multi_cartesian_product();
        let fillings =
            fillings.filter(|digits| !cells.iter().zip(digits).tuple_combinations().any(clash)).collect_vec();
        for cage in (0..130).map(|target| Cage::new(target, op, cells.clone())) {
            let built = Puzzle::builder(Kind::Calcudoku, size).partial(true).cage(cage.clone()).build();
            assert_eq!(built.is_ok(), fillings.iter().any(|digits| cage.accepts(digits)), "{cage:?} at size {size}");
        }
    }
}

#[test]
fn control_characters_and_long_lines_stay_off_the_terminal() {
    let text = format!("calcudoku 3\n3+ A1 B1{}\u{1b}]0;x\u{7}\u{9b}\u{202e}{}", " ".repeat(5000), " C1".repeat(5000));
    let error = text.parse::<Puzzle>().unwrap_err();
    for shown in [error.render(false), error.to_string()] {
        assert!(
            !shown.contains(['\u{1b}', '\u{7}', '\u{9b}', '\u{202e}']) && shown.lines().all(|line| line.len() < 300),
            "{shown}"
        );
    }
}

//! The formats that are read but not written, and the rules and damage that strings are refused for.

use base64::Engine;

use super::*;

/// A killer in which each row has cages of 2, 3 and 4 cells.
pub(super) fn striped() -> Puzzle {
    let row =
        |row| format!("3 r{row}c1 r{row}c2\n12 r{row}c3 r{row}c4 r{row}c5\n30 r{row}c6 r{row}c7 r{row}c8 r{row}c9\n");
    read((1..=9).map(row).join("")).into_puzzle()
}

fn board(kind: u8) -> String {
    let cells = (0..9).flat_map(|row| [0, 0, 1, 1, 1, 2, 2, 2, 2].map(|cage| [0, 3 * row + cage])).flatten();
    let bytes = [kind, 0].into_iter().chain(cells).chain([3, 12, 30].repeat(9)).collect_vec();
    base64::engine::general_purpose::STANDARD.encode(bytes)
}

fn link(json: &str) -> String {
    format!(
        "https://sudokupad.app/fpuzzles{}",
        lz_str::compress_to_base64(json).replace('+', "%2B").replace('/', "%2F")
    )
}

pub(super) fn small_link(more: &str) -> String {
    link(&format!(
        r#"{{"size":4,"grid":[[{{"value":2,"given":true}},{{}},{{}},{{}}]{}]{more}}}"#,
        ",[{},{},{},{}]".repeat(3)
    ))
}

#[test]
fn killer_strings() {
    let puzzle = striped();
    let colours = "112221111334443333".repeat(5);
    let iss =
        puzzle.cages.iter().map(|cage| format!(".Cage~{}~{}", cage.target, cage.cells.iter().join("~").to_uppercase()));
    for (format, text) in [
        (Format::ArrowString, "3<>C<U<<<".repeat(9)),
        (Format::DailyKiller, board(1)),
        (Format::IssString, iss.collect()),
        (
            Format::SudokuwikiUrl,
            format!(
                "https://www.sudokuwiki.org/killersudoku.htm?bd={},{}",
                &colours[..81],
                "030012000030000000".repeat(9)
            ),
        ),
    ] {
        assert_eq!(read(&text).format(), format);
        assert_eq!(read_all(format!("{text}\n{text}\n")).into_iter().flatten().count(), 2, "{format}");
        assert_reads_as(format!("Code: [code]{text}[/code]\n-- \nA solver"), &puzzle);
        for width in [60, 61, 72, 76, 1000] {
            let wrapped = text.as_bytes().chunks(width).map(String::from_utf8_lossy).join("\r\n");
            assert_reads_as(format!("From the forum\n{wrapped}\nGood luck!"), &puzzle);
        }
    }
    let wrapped = read(format!(r#"{{"id": 7, "board_base64": "{}"}}"#, board(1)));
    assert_eq!((wrapped.puzzle().id(), essence(wrapped.puzzle())), (Some("7"), essence(&puzzle)));
}

#[test]
fn uncaged_cells_and_givens() {
    let expected = read("killer 4 partial\ngiven r1c1=2\n7 r2c1 r2c2").into_puzzle();
    assert_reads_as(
        small_link(r#","title":"T","antiking":false,"killercage":[{"cells":["R2C1","R2C2"],"value":"7"}]"#),
        &expected,
    );
    assert_reads_as(".Shape~4x4.~R1C1_2.Cage~7~R2C1~R2C2", &expected);
}

#[test]
fn calcudoku_strings() {
    let puzzle = read(LIST).into_puzzle();
    let blocks =
        "A\n2 1 3\n1 3 2\n3 2 1\nT\n3 0 9\n1 0 0\n0 2 0\nS\n+ 0 *\n- 0 0\n0 / 0\nV\n0 1\n1 0\n1 0\nH\n1 0\n1 1\n0 1\n";
    assert_reads_as(blocks, &puzzle);
    assert_reads_as(serde_json::json!({"data": blocks.replace('\n', " \r\n"), "size": 3}).to_string(), &puzzle);
    assert_eq!(read_all(blocks.repeat(2)).into_iter().flatten().count(), 2);
    assert_refused(&blocks.replace("V\n0 1\n", "V\n"), "block `V` has 2 rows, not 3");
    assert_eq!(puzzle.write(Format::KeenId).unwrap(), "3:a_a3_a_,a3m9s1d2\n");
}

#[test]
fn an_unknown_rule_is_refused_by_name() {
    let written = |format| striped().write(format).unwrap();
    for (text, rule) in [
        (written(Format::PsString).replace("::", ":q:"), "`q`"),
        (written(Format::Json).replacen('{', r#"{"thermometers": [["r1c1"]],"#, 1), "`thermometers`"),
        (written(Format::CageList) + "thermo r1c1 r1c2", "`thermo`"),
        (written(Format::CageList).replace("killer 9", "killer 9 antiknight"), "`antiknight`"),
        (written(Format::CageList).replace("killer 9", "killer 9 repeats allowed"), "killer cages that allow repeats"),
        (written(Format::CageList).replace("killer 9", "killer 9\ndigits 0-8"), "digits from 0"),
        (board(2), "greater-than"),
        (small_link(r#","antiking":true"#), "`antiking`"),
        (small_link(r#","killercage":[{"cells":["R2C1","R3C3"],"value":"<5"}]"#), "the clue `<5` at r2c1"),
        (small_link(r#","cage":[{"cells":["R2C1","R3C3"]}]"#), "`cage`"),
        (".AntiKnight\n\n# cages\n.Cage~3~R1C1~R1C2".to_owned(), "`AntiKnight`"),
        (".Cage~3~R1C1~R1C2\n.Sum~0_=_1_-1~R5C5~R5C6".to_owned(), "`Sum`"),
        (".Shape~4x4~0-3.Cage~3~R1C1~R1C2".to_owned(), "digits other than 1 to 4"),
        (".Cage~3~R1C1~R1C2.Thermo~R5C5~R5C6".to_owned(), "`Thermo`"),
    ] {
        assert_refused(&text, &format!("does not know: {rule}"));
    }
}

#[test]
fn what_holds_no_puzzle_says_so() {
    assert_refused("https://sudokupad.app/0a1b2c3d4e", "link does not hold the puzzle");
    assert_refused("https://example.org/penpa-edit/#m=solve&p=7VRNb9s4EL37VxQ8", "Penpa+");
    assert_refused("https://puzz.link/p?factors/3/3/ms39", "puzz.link");
    assert_refused(&format!("https://example.org/?puzzle={}", "Qx7".repeat(60)), "in no format that cagewise reads");
    assert_refused(r#"{"version": 7, "name": "another program's"}"#, "has no `kind`");
    assert_refused("5de#271828", "seed");
    assert_refused(&"><<<<<<<<".repeat(9), "lead to no cage's total");
    assert_refused(r#"{"id": "a", "version": 1, "verdict": "unique"}"#, "holds no puzzle");
    for empty in ["", " \n\n", "# only a comment", "[]", "\u{feff}"] {
        assert_refused(empty, "empty");
    }
}

#[test]
fn a_string_that_is_cut_short_is_never_misread() {
    let puzzle = striped();
    for format in [Format::PsString, Format::SoloId, Format::FPuzzles, Format::Json] {
        let text = puzzle.write(format).unwrap();
        for cut in (0..text.len()).filter_map(|end| text[..end].parse::<Puzzle>().ok()) {
            assert_eq!(essence(&cut), essence(&puzzle), "{format}");
        }
    }
}

#[test]
fn an_iss_string_over_several_lines_is_one_puzzle() {
    let expected =
        read("killer 4 diagonals partial\ngiven r4c1=2\n3 r1c1 r1c2\n7 r2c1 r2c2\n? r3c3 r4c4").into_puzzle();
    let items = ".Shape~4x4~4\n.Diagonal~1\n.Cage~3~R1C1~R1C2.Cage~7~R2C1~R2C2\n\n# more\n.Cage~0~R3C3~R4C4\n.~R4C1_2\n.Diagonal~-1\n";
    assert_reads_as(items, &expected);
    assert_reads_as(
        format!("https://example.org/?q={}", items.replace("# more", "").replace('\n', "").replace('~', "%7E")),
        &expected,
    );
    let two = read_all(format!("{items}\n{items}"));
    assert_eq!(
        two.iter().map(|reading| essence(reading.as_ref().unwrap().puzzle())).collect_vec(),
        [(); 2].map(|()| essence(&expected))
    );
    assert_refused(".Cage~3~R1C1~R1C2\n.Cage~4~R1C1~R2C1", "r1c1 is in two cages");
}

#[test]
fn a_post_may_go_on_with_its_answer() {
    let (puzzle, rows) = (striped(), "1 2 3 | 4 5 6 | 7 8 9\n".repeat(9));
    for format in [Format::PsString, Format::SoloId] {
        let string = puzzle.write(format).unwrap();
        let reading = read(format!("{string}Solution:\n+-------+-------+\n{rows}"));
        assert_eq!((essence(reading.puzzle()), reading.notes().len()), (essence(&puzzle), 1));
    }
    let string = puzzle.write(Format::PsString).unwrap();
    assert_reads_as(format!("{} solution: 123456789", string.trim()), &puzzle);
    assert_reads_as(format!("{string}{}", "123456789\n".repeat(9)), &puzzle);
    assert_refused(&format!("{}768:", string.trim()), "found 82");
}

#[test]
fn sumocue() {
    let entry = |index: usize| match [0, 0, 2, 2, 2, 5, 5, 5, 5][index % 9] {
        head if head == index % 9 => format!("={}", [3, 0, 12, 0, 0, 30][head]),
        head => format!("+{}", index - index % 9 + head),
    };
    let plain = format!("SumoCueV1{}", (0..81).map(entry).join(""));
    assert_reads_as(&plain, &striped());
    assert_reads_as(plain.replace('+', " "), &striped());
    assert!(read(plain.replace("V1", "V1D")).puzzle().has_diagonals());
    let region = |index: usize| index / 9 / 3 * 3 + (index + 1) % 9 / 3;
    let jigsaw =
        read(format!("SumoCueV1{}", (0..81).map(|index| format!("{}J{}", entry(index), region(index))).join("")));
    assert_eq!(jigsaw.puzzle().regions().unwrap()[0][..3].iter().join(" "), "r1c1 r1c2 r1c9");
    assert_refused(&plain.replacen("=3+0", "+1+0", 1), "leads to no cage's total");
    assert_refused(&plain[..100], "expected 81 entries");
}

fn in_base(radix: u32, width: u32, numbers: impl IntoIterator<Item = u32>) -> String {
    let digits = |number: u32| {
        (0..width).rev().filter_map(move |place| char::from_digit(number / radix.pow(place) % radix, radix))
    };
    numbers.into_iter().flat_map(digits).collect()
}

#[test]
fn sudokuwiki_packed() {
    let colour = |index: u32| [1, 1, 2, 2, 2, 1, 1, 1, 1][index as usize % 9] + index / 9 % 2 * 2;
    let total = |index: u32| [3, 0, 12, 0, 0, 30, 0, 0, 0][index as usize % 9];
    let with_given = read(striped().write(Format::CageList).unwrap() + "given r1c1=2").into_puzzle();
    let progress = "Progress { digits: {r1c2: 1}, marks: {r1c3: ";
    let content = |index: u32| [2, 9 + 1, 18 + 0b1100].get(index as usize).copied().unwrap_or(0);
    let packed = in_base(36, 4, (0..81).map(|index| content(index) | total(index) << 10 | colour(index) << 16));
    let masks = in_base(32, 2, (0..81).map(|index| [2 * 0b10 + 1, 2, 2 * 0b1100].get(index).copied().unwrap_or(1022)));
    let older = format!("{},{masks}", in_base(32, 2, (0..81).map(|index| 8 * total(index) + colour(index))));
    for text in [
        format!("https://example.org/killersudoku.aspx?bd=L9B{packed}"),
        format!("L9B{}", packed.to_uppercase()),
        older,
    ] {
        let puzzle = read(text).into_puzzle();
        assert_eq!(essence(&puzzle), essence(&with_given));
        assert!(format!("{:?}", puzzle.progress).starts_with(progress));
        assert_eq!(puzzle.progress.marks.values().flat_map(|marks| marks.iter()).collect_vec(), [3, 4]);
    }
    let cells = [(1, 3), (1, 1), (2, 9), (3, 1), (2, 0), (2, 3), (3, 2), (1, 2), (1, 4)];
    let kenken = in_base(36, 3, cells.map(|(colour, clue)| clue << 4 | colour << 10));
    assert_reads_as(format!("K3C{kenken}"), read(LIST).puzzle());
    assert_refused(&format!("https://example.org/?bd=X9B{packed}"), "starts `X9B`");
    assert_refused(&format!("L9B{}", &packed[..300]), "cut short");
}

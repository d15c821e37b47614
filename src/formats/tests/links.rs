//! Packed links: those of f-puzzles, SudokuPad and our own page.

use base64::Engine;

use super::strings::small_link;
use super::*;

/// A shortened SudokuPad puzzle with these cages and other fields.
fn scl(cages: &str, more: &str) -> String {
    let regions =
        "[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]";
    let short = format!(
        "{{id:'a',cs:50,ce:[[{{v:2}},,,],[,,,],[,,,],[,,,]],re:[{regions}],ca:[{{unique:t,ce:[[1,0],[1,1]],v:7}}{cages}]{more}}}"
    );
    format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(&short))
}

fn small(more: &str) -> Puzzle {
    read(format!("killer 4 partial\ngiven r1c1=2\n7 r2c1 r2c2\n{more}")).into_puzzle()
}

#[test]
fn sudokupad_links() {
    let link = scl(
        r#",{v:'title: Ann\'s "first"'},{v:'rules: No rules provided'}"#,
        ",u:[{class:'board-position',c2:#F,ct:[2,2],w:4,h:4}]",
    );
    assert!(link.contains('+'));
    let bare = link.replace("https://sudokupad.app/scl", "ctc");
    for text in [link.replace('+', " "), link.replace('+', "%2B"), link.replace("app/", "app/?puzzleid="), bare, link] {
        let reading = read(text);
        assert_eq!((essence(reading.puzzle()), reading.format()), (essence(&small("")), Format::SudokuPad));
        assert_eq!((reading.puzzle().title(), reading.notes()), (Some("Ann's \"first\""), &[][..]));
    }
}

#[test]
fn sudokupad_variants() {
    let centre = "ce:[[1,1],[1,2],[2,1],[2,2]]";
    for (cages, more, typed) in [
        ("", ",l:[{c:34BBE6,th:2,wp:[[0,0],[4,4]]},{wp:[[4,0],[0,4]]}]", "diagonals"),
        ("", ",l:[{wp:[[0,4],[4,0]]}]", "diagonal 2"),
        ("", ",global:['disjoint']", "disjoint"),
        (&format!(",{{style:'extraregion',sum:10,{centre}}}"), "", "house B2 C2 B3 C3"),
        (&format!(",{{unique:f,hidden:t,{centre}}}"), "", ""),
        (",{ce:[[3,1],[2,2]]}", "", "? B4 C3"),
    ] {
        assert_reads_as(scl(cages, more), &small(typed));
    }
}

#[test]
fn what_is_only_drawn_is_refused_and_what_may_be_a_rule_is_noted() {
    for (cages, more, rule) in [
        ("", ",l:[{c:CFCFCF,wp:[[0.5,2.5],[1.5,3.5]]}]", "the line drawn at r1c3"),
        ("", ",o:[{ct:[1,1.5],te:'V'}]", "the overlay drawn at r2c2"),
        ("", ",u:[{ct:[0.5,0.5],w:1,h:1,r:t}]", "the underlay drawn at r1c1"),
        ("", ",a:[{wp:[[0,0],[4,4]]}]", "the arrow drawn"),
        ("", ",foglight:[[0,0]]", "`foglight`"),
        ("", ",global:['antiknight']", "`antiknight`"),
        (",{unique:f,ce:[[3,1],[2,2]],v:4}", "", "killer cages that allow repeats"),
    ] {
        assert_refused(&scl(cages, more), &format!("does not know: {rule}"));
    }
    for (link, note) in [
        (scl("", ",u:[{ct:[0.5,0.5],w:1,h:1,c2:CFCFCF}]"), "shading"),
        (scl("", ",metadata:{rules:['Grey cells are odd.']}"), "free text"),
        (small_link(r#","ruleset":"Grey cells are odd.""#), "free text"),
    ] {
        assert!(notes(&read(link)).contains(note), "{note}");
    }
}

#[test]
fn the_rest_of_f_puzzles() {
    let link = |first_row: &str, more: &str| {
        let json = format!("{{\n \"size\": 4, \"grid\": [[{first_row}]{}]{more}}}", ",[{},{},{},{}]".repeat(3));
        read(lz_str::compress_to_base64(&json))
    };
    let remarks = r#","metadata":{"msgcorrect":"Yes"},"cage":[{"value":"source: a book"}],"solution":[1]"#;
    let played = link(r##"{"value":3},{"centerPencilMarks":[1,2]},{"c":"#A8A8A8"},{"region":1}"##, remarks);
    assert_eq!(essence(played.puzzle()), essence(read("killer 4 partial").puzzle()));
    assert_eq!(
        serde_json::json!(played.puzzle().progress).to_string(),
        r#"{"digits":{"r1c1":3},"marks":{"r1c2":[1,2]}}"#
    );
    assert_eq!(notes(&played), "shading is not read, and may stand for a rule, as at r1c3");
    let more = r#","diagonal+":true,"killercage":[{"cells":["R2C2","R3C3"],"value":"0"}]"#;
    let typed = "killer 4 partial\nregions:\nbaab\naabb\nccdd\nccdd\ndiagonal 2\n? B2 C3";
    assert_reads_as(typed, link(r#"{"region":1},{},{"region":0},{}"#, more).puzzle());
}

fn page_link(json: &[u8]) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(json, 1);
    format!("http://localhost:4545/#play/1.{}", base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(packed))
}

#[test]
fn a_link_of_the_page() {
    let puzzle = variant(5);
    let link = page_link(puzzle.write(Format::Json).unwrap().as_bytes());
    assert_eq!(read(&link).puzzle(), &puzzle);
    assert_refused(&link[..link.len() - 8], "cut short");
    assert_refused(&link.replace("play/1", "play/9"), "upgrade");
    assert_refused(&page_link(&vec![b' '; 2 << 20]), "once unpacked, the puzzle is longer than the limit of 1 MiB");
}

#[test]
fn a_refused_link_among_others_gets_its_own_error() {
    let (good, refused) = (scl("", ""), "https://puzz.link/p?factors/3/3/ms39");
    let readings = read_all([refused, &good, refused, &good].join("\n"));
    assert_eq!(readings.iter().map(Result::is_ok).collect_vec(), [false, true, false, true]);
    assert_reads_as(format!("From {refused}\n{LIST}"), read(LIST).puzzle());
}

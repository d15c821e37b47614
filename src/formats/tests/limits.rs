//! Past a limit the refusal names it, and the rest of the file is still read.

use super::*;

const START: &str = "kind: killer\nsize: 4\npartial: true\ncages: []\nmeta:";

#[test]
fn bytes() {
    let json = read(LIST).puzzle().write(Format::Json).unwrap();
    for (long, limit) in
        [(format!("{{\"id\": \"{}\"}}", "a".repeat(17 << 20)), "16 MiB"), ("a".repeat(2 << 20), "1 MiB")]
    {
        let [first, second] = read_all(format!("{long}\n{json}")).try_into().unwrap();
        assert!(first.unwrap_err().to_string().contains(limit) && second.is_ok());
    }
}

#[test]
fn lines() {
    let padded = |lines: usize| format!("{}{LIST}", "# note\n".repeat(lines));
    assert_eq!(read(padded(9000)).puzzle(), read(LIST).puzzle());
    assert_refused(&padded(10_000), "limit of 10000 lines");
    assert_eq!(read(format!("{START}\n{}", "- 1\n".repeat(11_000))).puzzle().size(), 4);
}

#[test]
fn a_puzzle_of_too_many_lines_spoils_no_other() {
    let cages = LIST.split_once('\n').unwrap().1;
    for (line, count, next) in [
        ("3+ A1 B1\n", 10_000, LIST),
        ("3+ A1 B1\n", 12_000, LIST),
        ("not a puzzle\n", 10_000, LIST),
        ("x\n", 10_500, cages),
        ("3+ A1 B1\n", 10_500, "3:a_a3_a_,a3m9s1d2"),
    ] {
        let [first, second] = read_all(format!("{}\n{next}", line.repeat(count))).try_into().unwrap();
        assert!(first.unwrap_err().to_string().contains("limit of 10000 lines"));
        assert_eq!(essence(second.unwrap().puzzle()), essence(read(LIST).puzzle()), "{line}");
    }
}

#[test]
fn a_file_that_is_not_text_gets_one_error() {
    let picture = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\x7f\n{\x02\n".repeat(100);
    let errors = Reader::new(&picture[..], ReadOptions::default()).map(|chunk| chunk.unwrap().parse().unwrap_err());
    assert_eq!(errors.exactly_one().ok().unwrap().faults()[0].message(), "this is not a text file");
}

#[test]
fn input_with_no_end() {
    let errors =
        Reader::new(std::io::repeat(0), ReadOptions::default()).map(|chunk| chunk.unwrap().parse().unwrap_err());
    assert!(errors.exactly_one().ok().unwrap().to_string().ends_with("the rest of the input was not read"));
}

#[test]
fn endless_lines_that_start_no_puzzle() {
    for line in ["[\n", "[]\n", "\n"] {
        assert_refused(&(line.repeat(100_010) + LIST), "no puzzle starts within the limit of 100000 lines");
    }
}

#[test]
fn nesting() {
    let long_and_deep = format!("{START} {}{}", "[".repeat(1990), "1,".repeat(200_000));
    assert_refused(&long_and_deep, "for a text of this length");
    assert_refused(&format!("{{\"meta\": {}{}}}", "[".repeat(100_000), "]".repeat(100_000)), "64 levels");
    assert_refused(&format!("{START} {}", "[\"]\", ".repeat(1000)), "64 levels");
    assert_refused(&format!("{START} {}", "[\"\n]\", ".repeat(3000)), "YAML brackets");
    assert_refused(&format!("{START}\n{}1", "- ".repeat(1000)), "64 levels");
}

#[test]
fn aliases() {
    let level = |level: usize| format!("  k{level}: &k{level} [{}]\n", format!("*k{}, ", level - 1).repeat(9));
    assert_refused(&format!("{START}\n  k0: &k0 ha\n{}", (1..10).map(level).join("")), "limit");
    assert_refused(&format!("{START} [&a 1, {}]", "*a, ".repeat(100_000)), "limit of 100000");
    assert_refused(&format!("{START} [&a {}, {}]", "a".repeat(400_000), "*a, ".repeat(100_000)), "16 MiB");
    assert_refused(&format!("{START} [&a 0.{}, {}]", "1".repeat(400_000), "*a, ".repeat(90_000)), "1000 digits");
    assert_eq!(read(format!("{START} [&a 1, *a]")).puzzle().meta, Some(serde_json::json!([1, 1])));
}

#[test]
fn unpacked_size() {
    // The letter `a`, and then each code is the phrase before it with one letter more.
    let codes = [(0, 2), (97, 8)].into_iter().chain((4..40_000u32).map(|code| (code, code.ilog2() + 1)));
    let bits = codes.flat_map(|(code, width)| (0..width).map(move |place| (code >> place & 1) as u8)).collect_vec();
    let bytes = bits.chunks(8).map(|bits| bits.iter().fold(0, |byte, bit| byte << 1 | bit)).collect_vec();
    let packed = base64::Engine::encode(&base64::engine::general_purpose::STANDARD, bytes);
    let packed = format!("https://www.f-puzzles.com/?load={packed}");
    assert_refused(&packed, "once unpacked, the puzzle is longer than the limit of 1 MiB");
}

#[test]
fn faults_past_the_first_fifty_are_counted() {
    let error = format!("calcudoku 3\n{}", "A1 B1: +\n".repeat(80)).parse::<Puzzle>().unwrap_err();
    assert_eq!((error.faults().len(), error.faults()[50].message()), (51, "and 30 more"));
}

#[test]
fn a_cage_may_be_the_whole_of_the_largest_grid() {
    let cells = Puzzle::assemble(Kind::Killer, 16, Vec::new()).cells().join(" ");
    assert_eq!(read(format!("calcudoku 16\n2176+ {cells}")).puzzle().cages[0].cells.len(), 256);
    for clue in ["2177+", "0-", "1/", "18446744073709551615x"] {
        assert_refused(&format!("calcudoku 16\n{clue} {cells}"), "out of reach");
    }
}

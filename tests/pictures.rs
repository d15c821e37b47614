//! What cagewise draws, it reads back. Run with `--features pictures`.

use std::io::Cursor;

use assert_cmd::Command;
use cagewise::picture::{self, Sighting};
use cagewise::render::{self, Booklet, Picture};
use cagewise::{Cell, Options, Progress, Puzzle, solve};
use image::{ImageFormat, Rgb, RgbImage, imageops};
use itertools::Itertools;
use serde_json::{Value, json};

fn puzzle(name: &str) -> Puzzle {
    std::fs::read_to_string(format!("puzzles/{name}.txt")).unwrap().parse().unwrap()
}

fn drawn(puzzle: &Puzzle, width: u16) -> RgbImage {
    image::load_from_memory(&render::png(&Picture::puzzle(puzzle), width)).unwrap().into_rgb8()
}

fn file(image: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn printed(puzzle: &Puzzle) -> Value {
    let cages = puzzle.cages().iter().sorted_by_key(|cage| cage.cells()[0]);
    let cages = cages.map(|cage| json!([cage.target(), cage.op(), cage.cells()])).collect_vec();
    json!([puzzle.kind(), puzzle.size(), cages, puzzle.givens().collect_vec()])
}

#[track_caller]
fn reads_as(bytes: &[u8], puzzles: &[&Puzzle]) -> Vec<Sighting> {
    let sightings = picture::read(bytes).unwrap();
    let read = sightings.iter().map(|sighting| printed(sighting.puzzle())).collect_vec();
    assert_eq!(read, puzzles.iter().copied().map(printed).collect_vec());
    sightings
}

fn refusal(bytes: &[u8]) -> String {
    picture::read(bytes).unwrap_err().to_string()
}

#[test]
fn our_own_pictures_read_back_with_no_doubt() {
    for (name, width) in [("killer", 640), ("killer-small", 400), ("calcudoku", 440), ("calcudoku-hidden", 440)] {
        let puzzle = puzzle(name);
        let sightings = reads_as(&render::png(&Picture::puzzle(&puzzle), width), &[&puzzle]);
        assert_eq!(sightings[0].doubts(), [], "{name}");
        assert_eq!(json!(sightings[0].puzzle())["meta"], json!({"doubts": []}));
    }
}

#[test]
fn a_booklet_reads_back_in_order() {
    let (puzzles, mut booklet) = (["killer-small", "calcudoku"].map(puzzle), Booklet::new().per_page(2));
    puzzles.iter().for_each(|puzzle| booklet.add(puzzle, None, None));
    assert_eq!(reads_as(&booklet.to_pdf(), &puzzles.each_ref())[1].page(), Some(1));
}

#[test]
fn a_dark_webp_and_a_picture_on_its_side_read_back() {
    let puzzle = puzzle("calcudoku");
    let mut image = drawn(&puzzle, 400);
    let sideways = reads_as(&file(&imageops::rotate90(&image), ImageFormat::Png), &[&puzzle]);
    let [x, y] = sideways[0].corners()[0];
    assert!(x > 340.0 && y < 60.0, "r1c1 is at {x}, {y}");
    imageops::invert(&mut image);
    reads_as(&file(&image, ImageFormat::WebP), &[&puzzle]);
}

#[test]
fn a_dim_jpeg_of_curled_paper_reads_back() {
    let puzzle = puzzle("calcudoku");
    let flat = drawn(&puzzle, 440);
    let photo = RgbImage::from_fn(600, 600, |x, y| {
        let (x, y) = (x as f32 - 300.0, y as f32 - 300.0);
        let (across, down) = ((x + 0.15 * y) / (1.0 + y / 2500.0), y - 0.15 * x + 14.0 * (x / 110.0).sin());
        let paper = imageops::interpolate_bilinear(&flat, across + 220.0, down + 220.0).unwrap_or(Rgb([250; 3]));
        Rgb(paper.0.map(|part| (30.0 + f32::from(part) * (0.55 + x / 1500.0)) as u8))
    });
    reads_as(&file(&photo, ImageFormat::Jpeg), &[&puzzle]);
}

#[test]
fn givens_and_a_players_entries_are_told_apart() {
    let plain = puzzle("killer-small");
    let solution = solve(&plain, &Options::default()).solutions()[0].clone();
    let [given, entered] = ["r2c2", "r3c4"].map(|name| name.parse::<Cell>().unwrap());
    let builder = plain
        .cages()
        .iter()
        .cloned()
        .fold(Puzzle::builder(plain.kind(), plain.size()), |so_far, cage| so_far.cage(cage));
    let progress = Progress::default().with_digit(entered, solution.digit(entered).unwrap());
    let game = builder.given(given, solution.digit(given).unwrap()).build().unwrap().with_progress(progress).unwrap();
    let sightings = reads_as(&render::png(&Picture::puzzle(&game), 440), &[&game]);
    assert_eq!(sightings[0].puzzle().progress(), game.progress());
}

#[test]
fn what_holds_no_puzzle_is_refused_with_the_cause() {
    let blank = |width, height| file(&RgbImage::new(width, height), ImageFormat::Png);
    for bytes in [blank(1, 1), blank(200, 200), blank(3000, 2)] {
        assert!(refusal(&bytes).contains("shows no grid"));
    }
    let lines = RgbImage::from_fn(282, 282, |x, y| Rgb([if x % 40 < 2 || y % 40 < 2 { 0 } else { 255 }; 3]));
    assert!(refusal(&file(&lines, ImageFormat::Png)).contains("the 7×7 grid"));
    let whole = drawn(&puzzle("calcudoku"), 400);
    assert!(
        refusal(&file(&imageops::crop_imm(&whole, 0, 0, 400, 270).to_image(), ImageFormat::Png)).contains("cut off")
    );
    assert!(refusal(&file(&whole, ImageFormat::Png)[..500]).contains("damaged"));
    assert!(refusal(b"%PDF-1.7\n").contains("damaged"));
    assert!(refusal(b"GIF89a").contains("not a PNG"));
}

#[test]
fn a_caged_grid_that_cannot_be_read_is_not_dropped_in_silence() {
    let puzzle: Puzzle = "calcudoku 3\n3+ A1 B1\n3x C1 C2\n6x A2 A3\n6x B2 B3 C3".parse().unwrap();
    let (whole, mut page) = (drawn(&puzzle, 200), RgbImage::from_pixel(460, 220, Rgb([255; 3])));
    [10, 250].into_iter().for_each(|x| imageops::overlay(&mut page, &whole, x, 10));
    let both = reads_as(&file(&page, ImageFormat::Png), &[&puzzle, &puzzle]);
    let crossings = both[1].mesh();
    let pitch = crossings[1][0] - crossings[0][0];
    let blot = RgbImage::from_pixel((0.8 * pitch) as u32, (0.5 * pitch) as u32, Rgb([255; 3]));
    crossings.iter().for_each(|&[x, y]| imageops::overlay(&mut page, &blot, x as i64 + 4, y as i64 + 4));
    let left = reads_as(&file(&page, ImageFormat::Png), &[&puzzle]);
    assert!(left[0].doubts().last().unwrap().text().starts_with("Another grid in the picture was left out"));
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let mut huge = file(&RgbImage::new(1, 1), ImageFormat::Png);
    huge[16..24].copy_from_slice([9000u32.to_be_bytes(); 2].as_flattened());
    let checksum = crc32fast::hash(&huge[12..29]);
    huge[29..33].copy_from_slice(&checksum.to_be_bytes());
    assert_eq!(refusal(&huge), "the picture has 9000×9000 pixels, and the limit is 64 megapixels");
    huge.extend(vec![0; picture::MAX_BYTES]);
    assert!(refusal(&huge).contains("limit of 50 MB"));
    let (small, mut book) = (puzzle("killer-small"), Booklet::new().per_page(1));
    (0..=picture::MAX_PAGES).for_each(|_| book.add(&small, None, None));
    assert_eq!(refusal(&book.to_pdf()), "the PDF has 101 pages, and the limit is 100");
}

#[test]
fn a_command_takes_a_picture_and_tells_its_doubts() {
    let run = |arguments: &[&str], input: Vec<u8>| {
        let output = Command::new(env!("CARGO_BIN_EXE_cagewise")).args(arguments).write_stdin(input).output().unwrap();
        (output.status.code(), String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
    };
    let loose: Puzzle = "calcudoku 3\n6+ A1 B1 C1\n6x A2 B2 C2\n6+ A3 B3 C3".parse().unwrap();
    let (status, out, err) = run(&["solve", "-", "--format", "json"], render::png(&Picture::puzzle(&loose), 300));
    assert_eq!((status, &serde_json::from_str::<Value>(&out).unwrap()["verdict"]), (Some(1), &json!("multiple")));
    assert!(err.contains("stdin: r1c1: As read, the puzzle has several solutions."), "{err}");
    let (status, out, _) = run(&["convert", "-", "--to", "json"], file(&RgbImage::new(99, 99), ImageFormat::Jpeg));
    assert!(status == Some(2) && out.contains("no puzzle was found"), "{out}");
}

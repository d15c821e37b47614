use serde_json::{Value, json};

use super::scene::{Ink, Shape};
use super::{Picture, svg};
use crate::model::{Cage, Kind, Op, Puzzle};
use crate::step::{Position, Step};
use crate::text::variant::tests::{houses, relations, variant};

fn puzzle(kind: Kind, size: u8, cages: &[(u64, Op, &str)]) -> Puzzle {
    let cages = cages.iter().map(|&(n, op, cells)| Cage::new(n, op, cells.split(' ').map(|c| c.parse().unwrap())));
    Puzzle::assemble(kind, size, cages.collect())
}

fn killer() -> Puzzle {
    puzzle(Kind::Killer, 4, &[(3, Op::Add, "r1c1 r1c2"), (8, Op::Add, "r1c3 r1c4 r2c4")])
}

fn step(step: Value) -> Step {
    serde_json::from_value(step).unwrap()
}

fn texts(picture: &Picture<'_>, ink: Ink) -> Vec<String> {
    let texts = picture.scene().shapes.into_iter().filter_map(|shape| match shape {
        Shape::Text { text, font, .. } if font.ink == ink => Some(text),
        _ => None,
    });
    texts.collect()
}

#[test]
fn only_a_killer_has_dashes_and_only_a_calcudoku_signs() {
    let cages = [(6, Op::Multiply, "r1c1 r1c2"), (2, Op::Hidden, "r2c1 r2c2"), (1, Op::Add, "r1c3")];
    let calcudoku = puzzle(Kind::Calcudoku, 3, &cages);
    assert_eq!(texts(&Picture::puzzle(&calcudoku), Ink::Print), ["6×", "1", "2?"]);
    assert_eq!(texts(&Picture::puzzle(&killer()), Ink::Print), ["3", "8"]);
    assert!(svg(&Picture::puzzle(&killer())).contains("stroke-dasharray"));
    assert!(!svg(&Picture::puzzle(&calcudoku)).contains("stroke-dasharray"));
}

#[test]
fn the_pieces_of_a_split_cage_share_a_letter() {
    let split = puzzle(Kind::Killer, 4, &[(5, Op::Add, "r1c1 r2c2"), (4, Op::Add, "r3c1 r4c4")]);
    assert_eq!(texts(&Picture::puzzle(&split), Ink::Print), ["5 A", "A", "4 B", "B"]);
}

#[test]
fn a_long_clue_shrinks_to_fit_its_cell() {
    let tall = puzzle(Kind::Calcudoku, 16, &[(20_922_789_888_000, Op::Multiply, "r1c1 r2c1")]);
    let widths = Picture::puzzle(&tall).scene().shapes.into_iter().filter_map(|shape| match shape {
        Shape::Text { text, font, .. } => Some(font.width(&text)),
        _ => None,
    });
    assert!(matches!(widths.collect::<Vec<_>>()[..], [width] if width < super::CELL));
}

#[test]
fn a_step_shades_what_it_cites_and_shows_what_it_concludes() {
    let puzzle = killer();
    let step = step(json!({
        "rule": "rule-of-45", "reason": {"type": "total", "terms": [], "known": []}, "uses": ["row 1", "cage r1c1"],
        "facts": [{"id": "F1", "cells": ["r1c3", "r1c4"], "sum": 7}], "places": {"r2c4": 1}, "removes": {"r1c3": [1, 2]},
    }));
    let picture = Picture::step(&Position::start(&puzzle), &step);
    assert_eq!((picture.focus.houses.len(), picture.focus.cages.len()), (4, 2));
    assert_eq!(texts(&picture, Ink::Paper), ["=7"]);
    assert_eq!(texts(&picture, Ink::Placed), ["1"]);
    assert_eq!(texts(&picture, Ink::Struck), ["1", "2"]);
    assert_eq!(texts(&picture, Ink::Mark), ["3", "4"]);
}

#[test]
fn a_title_stays_text() {
    let title = "</title><script>alert(\"&\")</script>\u{0}\u{1b}";
    let drawn = svg(&Picture::puzzle(&Puzzle { meta: Some(json!({"title": title})), ..killer() }));
    assert!(drawn.contains("<title>&lt;/title&gt;&lt;script&gt;alert(&quot;&amp;&quot;)&lt;/script&gt;  </title>"));
}

#[test]
fn regions_take_the_heavy_lines_from_the_cages() {
    let mut jigsaw = puzzle(Kind::Calcudoku, 3, &[(6, Op::Multiply, "r1c2 r1c3")]);
    let regions = ["r1c1 r1c2 r2c1", "r1c3 r2c2 r2c3", "r3c1 r3c2 r3c3"];
    jigsaw.houses.regions = Some(regions.map(|cells| cells.split(' ').map(|it| it.parse().unwrap()).collect()).into());
    let drawn = svg(&Picture::puzzle(&jigsaw));
    assert!(drawn.contains(r#"stroke-width="3" d="M3.5,3.5 131.5,3.5 131.5,67.5 67.5,67.5 67.5,131.5 3.5,131.5"#));
    assert!(drawn.contains("stroke-dasharray") && drawn.contains("6×"));
}

fn strokes(picture: &Picture<'_>, width: f32) -> Vec<Vec<(f32, f32)>> {
    let lines = picture.scene().shapes.into_iter().filter_map(|shape| match shape {
        Shape::Lines { lines, pen } if pen.width == width => Some(lines),
        _ => None,
    });
    lines.flatten().collect()
}

#[test]
fn a_diagonal_is_a_line_and_another_house_a_shade() {
    let drawn = |fields| {
        let puzzle = variant(fields);
        (strokes(&Picture::puzzle(&puzzle), 1.8), svg(&Picture::puzzle(&puzzle)).contains("fill-shade"))
    };
    let (falling, rising) = (vec![(3.5, 3.5), (259.5, 259.5)], vec![(259.5, 3.5), (3.5, 259.5)]);
    assert_eq!(drawn(json!({"diagonals": true})), (vec![falling, rising.clone()], false));
    assert_eq!(drawn(json!({"houses": houses(&["r1c4 r2c3 r3c2 r4c1"])})), (vec![rising], false));
    assert_eq!(drawn(json!({"houses": houses(&["r2c2 r2c3 r3c2 r3c3"])})), (vec![], true));
}

#[test]
fn a_sign_points_to_the_smaller_cage() {
    let pointing = |relation| {
        let puzzle = variant(json!({"relations": relations(&[relation])}));
        let chevron = strokes(&Picture::puzzle(&puzzle), 2.4).pop().unwrap();
        (chevron[1].0 - chevron[0].0.midpoint(chevron[2].0), chevron[1].1 - chevron[0].1.midpoint(chevron[2].1))
    };
    let directions = ["r1c2 < r1c3", "r1c3 < r1c2", "r1c2 < r2c2", "r1c2 > r2c2"].map(pointing);
    assert_eq!(directions, [(-10.0, 0.0), (10.0, 0.0), (0.0, -10.0), (0.0, 10.0)]);
}

#[test]
fn cages_that_do_not_touch_are_compared_by_letter_and_the_caption_says_so() {
    let puzzle = variant(json!({"relations": relations(&["r4c2 > r2c2", "r4c1 = r1c1"])}));
    assert_eq!(texts(&Picture::puzzle(&puzzle), Ink::Print), ["A", "7 B", "C>B,=A"]);
    let captioned = Picture::puzzle(&puzzle).captioned(true);
    assert!(texts(&captioned, Ink::Print).join(" ").ends_with("compares the cages with those letters."));
    assert_eq!(svg(&Picture::puzzle(&killer()).captioned(true)), svg(&Picture::puzzle(&killer())));
}

use serde_json::json;

use super::*;
use crate::render::scene::Shape;
use crate::{Options, Progress, grade, solve};

fn puzzle() -> Puzzle {
    "calcudoku 3\n3+ A1 B1\n9x C1 B2 C2\n1- A2 A3\n2/ B3 C3".parse().unwrap()
}

fn booklet(puzzle: &Puzzle, copies: usize) -> Booklet {
    let (graded, solved) = (grade(puzzle, &Options::default()), solve(puzzle, &Options::default()));
    let mut booklet = Booklet::new();
    (0..copies).for_each(|_| booklet.add(puzzle, graded.grade(), solved.solutions().first()));
    booklet
}

fn pages(booklet: &Booklet) -> Vec<file::Page<'_>> {
    booklet.press().pages
}

fn texts<'p>(page: &'p file::Page<'_>) -> Vec<&'p str> {
    page.texts.iter().map(|(text, ..)| text.as_str()).collect()
}

#[test]
fn puzzles_have_their_grades_and_the_answers_come_last() {
    assert_eq!(pages(&Booklet::new()).len(), 1);
    let booklet = booklet(&puzzle(), 7);
    let pages = pages(&booklet);
    let contents = pages.iter().map(|page| (texts(page)[0], page.pictures.len())).collect_vec();
    assert_eq!(contents, [("Calcudoku", 6), ("Calcudoku", 1), ("Answers", 7)]);
    assert!(texts(&pages[1])[3].starts_with("3×3 Calcudoku · beginner"));
}

#[test]
fn a_worksheet_shows_the_progress() {
    let threes = |puzzle: &Puzzle| {
        let shapes = pages(&booklet(puzzle, 1))[0].pictures[0].0.scene().shapes;
        shapes.iter().filter(|shape| matches!(shape, Shape::Text { text, .. } if text == "3")).count()
    };
    let begun = puzzle().with_progress(Progress::default().with_digit("r1c3".parse().unwrap(), 3)).unwrap();
    assert_eq!((threes(&puzzle()), threes(&begun)), (0, 1));
}

#[test]
fn a_title_keeps_its_letters_and_its_room() {
    let label = |title: &str| {
        let booklet = booklet(&Puzzle { meta: Some(json!({"title": title})), ..puzzle() }, 1);
        texts(&pages(&booklet)[0])[2].to_owned()
    };
    assert_eq!(label("Łódź γρίφος Ёж q\u{301}"), "1   Łódź γρίφος Ёж q\u{301}");
    assert_eq!(label("数独\nשלום"), "1   ?? ????");
    let cut = label(&"W".repeat(100_000));
    assert!(cut.ends_with("W…") && Design::default().typeface().width(&cut, grids::NAME) < 216.0, "{cut}");
}

#[test]
fn text_stays_within_the_margins() {
    let killer = "killer 4 partial\n3 A1 B1".parse().unwrap();
    for paper in [Paper::A4, Paper::A5, Paper::Letter] {
        let mut booklet = booklet(&puzzle(), 5).paper(paper).title("Wide ".repeat(50));
        booklet.add(&killer, None, None);
        let typeface = booklet.design.typeface();
        for (text, (x, _), font) in pages(&booklet).into_iter().flat_map(|page| page.texts) {
            assert!(x + typeface.width(&text, font) <= booklet.design.area().0 + 0.5, "{text}");
        }
    }
}

#[test]
fn the_file_embeds_both_fonts_and_is_always_the_same() {
    let booklet = booklet(&puzzle(), 2).title("Γρίφοι");
    let pdf = booklet.to_pdf();
    assert_eq!(String::from_utf8_lossy(&pdf).matches("/FontFile2").count(), 2);
    assert!(String::from_utf8_lossy(&pdf).contains("> <0393>\n"), "Γ can be searched for");
    assert!(pdf == booklet.to_pdf());
}

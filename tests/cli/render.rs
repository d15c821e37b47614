//! Pictures, walkthroughs and booklets.

use serde_json::json;

use super::*;

fn pages(pdf: &str) -> usize {
    pdf.matches("/MediaBox").count()
}

#[test]
fn a_title_stays_text() {
    let puzzle = small_with(json!({"meta": {"title": "<script>) Tj (\\"}}));
    for format in ["svg", "html"] {
        let markup = run(&format!("render - --to {format}"), &puzzle).says(0, &["&lt;script&gt;"]).out;
        assert!(!markup.contains("<script"));
    }
}

#[test]
fn a_title_that_the_pdf_cannot_print_gets_a_note() {
    let titled = |title: &str| run("render - --to pdf", &small_with(json!({"meta": {"title": title}})));
    titled("数独").says(0, &["lacks characters of \"数独\""]);
    assert_eq!(titled("Zürich, Łódź, Αθήνα, Київ").says(0, &[]).err, "");
}

#[test]
fn the_html_has_a_picture_for_each_line_and_fetches_nothing() {
    let html = run("render puzzles/killer.txt --to html", "").says(0, &["key move", "Grade"]).out;
    assert!(html.matches("<label").count() > 10);
    assert_eq!(html.matches("<label").count(), html.matches("<svg").count());
    assert!(["src=", "href=", "url(", "@import", "<script"].iter().all(|fetch| !html.contains(fetch)));
}

#[test]
fn a_booklet_has_several_puzzles_a_page_and_the_answers_at_the_back() {
    let pdf = |flags: &str| run(&format!("render - --to pdf {flags}"), &SMALL.repeat(7)).says(0, &["%PDF"]).out;
    assert_eq!((pages(&pdf("")), pages(&pdf("--per-page 2")), pages(&pdf("--no-answers"))), (3, 5, 2));
    assert_eq!(pdf("--jobs 1"), pdf("--jobs 3"));
}

#[test]
fn a_worksheet_shows_the_progress() {
    let pdf = |puzzle: &str| run("render - --to pdf --no-answers", puzzle).says(0, &["%PDF"]).out;
    assert!(pdf(&small_with(json!({"progress": {"digits": {"r1c2": 3}}}))) != pdf(&small_with(json!({}))));
}

#[test]
fn a_broken_puzzle_is_printed_with_no_answer() {
    assert_eq!(pages(&run("render - --to pdf", SEVERAL).says(1, &["several solutions"]).out), 1);
}

#[test]
fn any_step_can_be_drawn() {
    let picture = |flags: &str| run(&format!("render - {flags}"), SMALL).says(0, &["<svg"]).out;
    let pictures = ["", "--step 1", "--step 2", "--solution"].map(picture);
    assert_eq!(pictures.iter().collect::<std::collections::BTreeSet<_>>().len(), 4);
    picture("--move 1");
    run("render - --step 999", SMALL).says(2, &["has only"]);
    run("render - --step 1 --to pdf", SMALL).says(2, &["for --to svg"]);
}

#[test]
fn the_suffix_of_the_output_picks_the_format() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("book.PDF");
    run_with(&["render", "-", "-o", file.to_str().unwrap()], SMALL).says(0, &[]);
    assert!(std::fs::read(file).unwrap().starts_with(b"%PDF"));
}

#[test]
fn a_file_holds_what_its_suffix_says() {
    let folder = tempfile::tempdir().unwrap();
    let render = |name: &str, flags: &[&str], input: &str| {
        run_with(&[&["render", "-", "-o", folder.path().join(name).to_str().unwrap()], flags].concat(), input)
    };
    render("z.png", &["--width", "300", "--tint"], SMALL).says(0, &[]);
    assert!(std::fs::read(folder.path().join("z.png")).unwrap().starts_with(b"\x89PNG"));
    render("y.jpg", &[], SMALL).says(2, &["ends in .jpg"]);
    render("y.png", &["--to", "svg"], SMALL).says(2, &["this makes svg"]);
    render("y.png", &[], &SMALL.repeat(2)).says(2, &["a PNG holds one puzzle"]);
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
    run_with(&["solve", "-", "-o", folder.path().join("x.pdf").to_str().unwrap()], SMALL).says(0, &["text, not pdf"]);
}

#[test]
fn a_flag_that_would_do_nothing_is_an_error() {
    for flags in ["--full", "--style forum --to pdf", "--tint --to html", "--width 500", "--large-print", "--no-guess"]
    {
        run(&format!("render - {flags}"), SMALL).says(2, &[flags.split(' ').next().unwrap(), "does not apply"]);
    }
    run("render - --step 1 --full --no-guess", SMALL).says(0, &["<svg"]);
}

#[test]
fn a_variant_states_its_extra_rules() {
    let puzzle = small_with(json!({"houses": [["r1c1", "r1c2", "r1c3"]]}));
    for format in ["svg", "html"] {
        run(&format!("render - --to {format}"), &puzzle).says(0, &["The shaded cells", "fill-shade"]);
    }
}

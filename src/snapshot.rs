//! For tests: the one way to pin text in `snapshots/`.

use crate::report::Report;
use crate::wording::Move;

/// Pins the text as `snapshots/FOLDER/NAME.snap`.
pub(crate) fn pin(folder: &str, name: &str, text: &str) {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(format!("../snapshots/{folder}"));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, text));
}

/// The moves as unwrapped text. A snapshot pins wording and not truth, so the trace is verified first.
pub(crate) fn proved_moves(report: &Report) -> String {
    if let Err(fault) = report.verify() {
        panic!("{fault}");
    }
    report.moves().iter().map(written).collect()
}

fn written(one: &Move) -> String {
    let lines = one.lines().iter().map(|line| match (line.is_inner(), line.label()) {
        (true, _) => format!("      {}\n", line.text()),
        (_, "") => format!("   {}\n", line.text()),
        (_, label) => format!("   {label}. {}\n", line.text()),
    });
    format!(
        "{}. {}{}\n{}",
        one.number(),
        one.title(),
        if one.is_key() { " (key move)" } else { "" },
        lines.collect::<String>()
    )
}

//! Where one puzzle ends and the next begins, in text that is not JSON.

use std::collections::BTreeSet;

use super::coded::{self, CODES, iss, kenken, tatham};
use super::detect::{refused_link, yaml_key};
use super::typed::{Header, Line, drawing, is_frame_statement};
use super::{Format, text};
use crate::model::Cell;

/// What a line is to the puzzle being gathered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// Part of it.
    Body,
    /// A blank, comment, title or header, which goes with the next puzzle if one follows.
    Aside,
    /// The start of the next.
    Next,
}

/// What has been seen of one puzzle.
#[derive(Default)]
pub(super) struct Splitter {
    /// More than a title.
    pub(super) has_body: bool,
    is_yaml: bool,
    is_yaml_list: bool,
    is_coded: bool,
    is_save: bool,
    has_refused_link: bool,
    /// What the lines of an ISS string have caged or given so far.
    iss: Option<iss::Extent>,
    after_aside: bool,
    after_header: bool,
    after_border: bool,
    has_blocks: bool,
    /// It was refused as too long, so its first cage starts the next.
    is_given_up: bool,
    cells: BTreeSet<Cell>,
}

impl Splitter {
    pub(super) fn is_yaml(&self) -> bool {
        self.is_yaml
    }

    pub(super) fn give_up(&mut self) {
        (self.has_body, self.is_given_up) = (true, true);
    }

    pub(super) fn role(&mut self, line: &str) -> Role {
        let role = self.judge(line.trim_end());
        self.after_aside = role == Role::Aside;
        self.after_header &= self.after_aside;
        role
    }

    fn judge(&mut self, line: &str) -> Role {
        if line == "---" || line.starts_with("--- ") {
            return if self.has_body { Role::Next } else { Role::Aside };
        }
        if tatham::save::starts(line) && !self.is_yaml {
            (self.is_save, self.is_coded) = (true, true);
            return self.body(true);
        } else if self.is_save && tatham::save::record(line).is_some() {
            return Role::Body;
        }
        if let Some(key) = yaml_key(line) {
            self.is_yaml_list |= line.starts_with("- ") && !self.is_yaml;
            self.is_yaml |= self.is_yaml_list || !matches!(key, "kind" | "size");
        }
        if self.is_yaml {
            return self.body(self.is_yaml_list && line.starts_with("- "));
        }
        let as_coded = coded::content(line);
        if refused_link(as_coded).is_some() {
            // Above a typed puzzle it only names the source.
            let is_among_links = std::mem::replace(&mut self.has_refused_link, true) || self.is_coded;
            return if is_among_links { Role::Next } else { Role::Body };
        }
        let code = CODES.iter().find(|code| (code.start)(as_coded).is_some());
        if let Some(role) = self.judge_iss(as_coded, code.map(|code| code.format)) {
            return role;
        }
        if code.is_some_and(|code| !self.is_wrapped(code, as_coded)) {
            (self.is_coded, self.has_body) = (true, self.has_body || self.has_refused_link);
            return self.body(true);
        }
        match text::content(line) {
            "" => Role::Aside,
            content => self.judge_typed(content),
        }
    }

    /// An ISS string may run over many lines, and a file may hold one a line.
    fn judge_iss(&mut self, line: &str, format: Option<Format>) -> Option<Role> {
        match (&mut self.iss, format) {
            (Some(extent), Some(Format::IssString)) => {
                Some(if extent.is_restarted_by(line, self.after_aside) { Role::Next } else { Role::Body })
            }
            (None, Some(Format::IssString)) => {
                self.iss.insert(iss::Extent::default()).is_restarted_by(line, false);
                (self.is_coded, self.has_body) = (true, self.has_body || self.has_refused_link);
                Some(self.body(true))
            }
            // A rule on a line of its own goes with the cages that it touches.
            (extent, None) if iss::is_items(line) => {
                Some(if extent.is_some() && !self.after_aside { Role::Body } else { Role::Aside })
            }
            _ => None,
        }
    }

    /// The later lines of a wrapped string can look like the start of one with no mark of its own.
    fn is_wrapped(&self, code: &coded::Code, line: &str) -> bool {
        let has_no_mark = match code.format {
            Format::FPuzzles => line.starts_with("N4") && !line.starts_with("N4Ig"),
            format => format == Format::DailyKiller,
        };
        self.is_coded && has_no_mark && !self.after_aside && line.len() <= 132
    }

    fn judge_typed(&mut self, line: &str) -> Role {
        if is_frame_statement(line) {
            return self.body(self.after_header);
        }
        if let Some(header) = Header::parse(line) {
            // Such a header can be a whole puzzle, with no cages.
            if header.partial && header.kind.is_some() && header.size.is_some() {
                return self.body(true);
            }
            // A rule right under the cages is theirs.
            if header.kind.is_none() && header.size.is_none() && self.has_body && !self.after_aside {
                return Role::Body;
            }
            // A lone number could end a wrapped string, or be a row of a map.
            if line.contains(char::is_alphabetic) || (line.len() <= 2 && (self.after_aside || !self.has_body)) {
                self.after_header |= header.kind.is_some() || header.size.is_some();
                return Role::Aside;
            }
        }
        let cage = Line::new(line);
        let is_border = drawing::is_border(line);
        let starts_again = std::mem::replace(&mut self.after_border, is_border) && is_border && self.cells.is_empty();
        if let Some(label) = kenken::label(line).filter(|_| !self.is_coded) {
            let starts_again = label == 'A' && self.has_blocks;
            self.has_blocks = true;
            return self.body(starts_again);
        }
        if cage.is_surely_cage() && !self.is_coded {
            let is_full = self.cells.last().is_some_and(|last| self.cells.len() == usize::from(last.row()).pow(2));
            let starts_again = self.after_aside && is_full && cage.cells().any(|cell| self.cells.contains(&cell));
            let is_first = self.is_given_up && self.cells.is_empty();
            self.cells.extend(cage.cells());
            return self.body(self.after_header || starts_again || is_first);
        }
        let longest_word = line.split(|sign: char| !sign.is_alphabetic()).map(str::len).max().unwrap_or(0);
        // A letter map's clue has a short name, and the rows of other formats have no words.
        let has_word = longest_word > if line.contains([':', '=']) { 2 } else { 1 };
        let is_one_word = text::fields(line).count() == 1;
        if cage.is_prose() && longest_word > 2 && !is_one_word {
            Role::Aside
        } else if self.after_header && self.has_body {
            Role::Next
        } else if is_border || (line.contains(|sign: char| sign.is_ascii_digit()) && !has_word && !cage.is_date()) {
            self.body(starts_again)
        } else {
            Role::Body
        }
    }

    fn body(&mut self, starts_puzzle: bool) -> Role {
        if std::mem::replace(&mut self.has_body, true) && starts_puzzle { Role::Next } else { Role::Body }
    }
}

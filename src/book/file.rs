//! Reads the YAML file that says what a book holds.

use serde::Deserialize;

use super::values::{paths, typed};
use super::{Book, BookError, Front, Named, Section};
use crate::document::{Path, Syntax, yaml};
use crate::generate::{Request, Symmetry, Variant};
use crate::model::{Kind, Op};
use crate::render::{Design, Gutter, PageSize};
use crate::rulebook::Rulebook;
use crate::step::{Level, Rule};

const VERSION: u32 = 1;
const MOST_SECTIONS: u64 = 100;
const MOST_DEALT: u16 = 1000;
/// The characters of a title, a subtitle or an author.
const LONGEST_TITLE: usize = 200;
const EXERCISES: u16 = 4;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a book, with a `title` and `sections`")]
struct BookFile {
    #[serde(default, deserialize_with = "typed")]
    version: Option<u32>,
    title: String,
    subtitle: Option<String>,
    author: Option<String>,
    notice: Option<String>,
    paper: Option<PageSize>,
    gutter: Option<Gutter>,
    #[serde(default, deserialize_with = "typed")]
    large_print: bool,
    #[serde(default, deserialize_with = "typed")]
    tint: bool,
    #[serde(default, alias = "fonts", deserialize_with = "paths")]
    font: Vec<String>,
    #[serde(default, deserialize_with = "typed")]
    seed: u32,
    #[serde(default, deserialize_with = "typed")]
    hints: Option<bool>,
    #[serde(default, deserialize_with = "typed")]
    answers: Option<bool>,
    sections: Vec<SectionFile>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a section, such as `{level: easy, count: 20}`")]
struct SectionFile {
    title: Option<String>,
    text: Option<String>,
    #[serde(default, deserialize_with = "typed")]
    lesson: Option<Rule>,
    #[serde(default, deserialize_with = "typed")]
    per_page: Option<usize>,
    #[serde(default, deserialize_with = "typed")]
    sort: bool,
    #[serde(default, alias = "file", deserialize_with = "paths")]
    files: Vec<String>,
    #[serde(default, deserialize_with = "typed")]
    count: Option<u16>,
    #[serde(default, deserialize_with = "typed")]
    kind: Option<Kind>,
    #[serde(default, deserialize_with = "typed")]
    size: Option<u8>,
    #[serde(default, deserialize_with = "typed")]
    level: Option<Level>,
    #[serde(default, deserialize_with = "typed")]
    needs: Option<Rule>,
    #[serde(default, deserialize_with = "typed")]
    up_to: Option<Level>,
    #[serde(default, deserialize_with = "typed")]
    variant: Option<Variant>,
    #[serde(default, deserialize_with = "typed")]
    symmetry: Option<Symmetry>,
    #[serde(default, deserialize_with = "typed")]
    largest_target: Option<u64>,
    operations: Option<String>,
    #[serde(default, deserialize_with = "typed")]
    hidden_operations: Option<bool>,
    #[serde(default, deserialize_with = "typed")]
    largest_cage: Option<u8>,
    #[serde(default, deserialize_with = "typed")]
    givens: Option<u16>,
    #[serde(default, deserialize_with = "typed")]
    seed: Option<u64>,
}

/// A value in the file.
struct Place<'t>(&'t str, Path);

impl Place<'_> {
    fn field(&self, key: &str) -> Self {
        Self(self.0, self.1.field(key))
    }

    fn item(&self, index: usize) -> Self {
        Self(self.0, self.1.item(index))
    }

    fn line(&self) -> Option<usize> {
        self.1.find(self.0, Syntax::Yaml).map(|place| line_at(self.0, place.start))
    }

    fn refuse<T>(&self, why: impl ToString) -> Result<T, BookError> {
        Err(BookError::new(self.line(), why))
    }

    fn named(&self, paths: &[String]) -> Vec<Named> {
        let named = |(index, path): (usize, &String)| Named { path: path.clone(), line: self.item(index).line() };
        paths.iter().enumerate().map(named).collect()
    }

    /// The value at whichever of the two spellings of a key the file uses.
    fn either(&self, values: &serde_json::Value, [key, alias]: [&str; 2]) -> Self {
        self.field(if values.get(alias).is_some() { alias } else { key })
    }
}

fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

impl Book {
    /// Reads a book's file. Its sections are empty until the caller fills them.
    ///
    /// # Errors
    /// If it does not parse, has an unknown key or a value out of range, or a section is both read and dealt or neither.
    pub fn read(bytes: &[u8]) -> Result<Self, BookError> {
        let text = crate::formats::decode_file(bytes);
        let parse = |text: &str| yaml::tree(text).and_then(|values| Ok((values, yaml::from_yaml::<BookFile>(text)?)));
        // Making the text plain would straighten the quotes of a title, so a sound file is left as it is.
        let plain = crate::formats::plain_yaml(&text);
        let text = if parse(&text).is_ok() || yaml::tree(&plain).is_err() { text } else { plain.into() };
        let (values, file) = parse(&text).map_err(|yaml::YamlError { message, offset }| {
            let cause = message.split_once(" at line ").filter(|_| offset.is_some()).map_or(&*message, |it| it.0);
            let is_tab = offset.is_some_and(|offset| text.as_bytes().get(offset) == Some(&b'\t'));
            let cause = if is_tab { "indent with spaces, not tabs" } else { cause };
            BookError::new(offset.map(|offset| line_at(&text, offset)), cause)
        })?;
        let top = Place(&text, Path::default());
        file.check(&top)?;
        let (mut sections, mut words) = (Vec::new(), Vec::new());
        let mut print = |place: &Place<'_>, key: &str, text: Option<&String>| {
            let Some(text) = text else { return Ok(()) };
            words.push((text.clone(), place.field(key).line()));
            if !matches!(key, "notice" | "text") && text.chars().count() > LONGEST_TITLE {
                return place.field(key).refuse(format_args!("`{key}` is longer than {LONGEST_TITLE} characters"));
            }
            Ok(())
        };
        print(&top, "title", Some(&file.title))?;
        print(&top, "subtitle", file.subtitle.as_ref())?;
        print(&top, "author", file.author.as_ref())?;
        print(&top, "notice", file.notice.as_ref())?;
        for (index, section) in file.sections.into_iter().enumerate() {
            let place = top.field("sections").item(index);
            print(&place, "title", section.title.as_ref())?;
            print(&place, "text", section.text.as_ref())?;
            // Two sections of one level, or two volumes, would have the same puzzles if they shared a seed.
            let seed = u64::from(file.seed) * MOST_SECTIONS + index as u64;
            let files = place.either(&values["sections"][index], ["files", "file"]).named(&section.files);
            sections.push(section.section(&place, files, seed)?);
        }
        let design = Design::default().paper(file.paper.unwrap_or_default()).large_print(file.large_print);
        Ok(Self {
            front: Some(Front { title: file.title, subtitle: file.subtitle, author: file.author, notice: file.notice }),
            design: design.gutter(file.gutter.unwrap_or(Gutter::BOUND)).tinted(file.tint),
            fonts: top.either(&values, ["font", "fonts"]).named(&file.font),
            sections,
            hints: file.hints.unwrap_or(true),
            answers: file.answers.unwrap_or(true),
            words,
        })
    }
}

impl BookFile {
    fn check(&self, top: &Place<'_>) -> Result<(), BookError> {
        if let Some(version) = self.version.filter(|&version| version != VERSION) {
            top.field("version")
                .refuse(format_args!("the file is of version {version}, and this release reads {VERSION}"))
        } else if self.title.trim().is_empty() {
            top.field("title").refuse("the title is empty")
        } else if !(1..=MOST_SECTIONS).contains(&(self.sections.len() as u64)) {
            top.field("sections").refuse(format_args!("a book has from 1 to {MOST_SECTIONS} sections"))
        } else {
            Ok(())
        }
    }
}

impl SectionFile {
    fn section(self, place: &Place<'_>, files: Vec<Named>, seed: u64) -> Result<Section, BookError> {
        if self.per_page.is_some_and(|puzzles| !(1..=12).contains(&puzzles)) {
            return place.field("per_page").refuse("a page holds from 1 to 12 puzzles");
        }
        let mut section = match self.dealing_key() {
            _ if files.is_empty() => Section::dealt(self.request(place, seed)?, self.count(place)?),
            None => Section::read(files),
            Some(key) => {
                return place
                    .field(key)
                    .refuse(format_args!("`{key}` is for a dealt section, and this one has `files`"));
            }
        };
        section = match (self.lesson, self.needs, self.up_to) {
            (Some(_), Some(_), _) => return place.field("needs").refuse("a lesson's exercises need its own rule"),
            (Some(rule), None, up_to) => section.teaching(rule, up_to),
            (None, _, Some(_)) => return place.field("up_to").refuse("`up_to` is for a section with a `lesson`"),
            (None, _, None) => section,
        };
        (section.title, section.text, section.line) = (self.title, self.text, place.line());
        (section.per_page, section.sorted) = (self.per_page, self.sort);
        Ok(section)
    }

    /// The first key that says how to deal.
    fn dealing_key(&self) -> Option<&'static str> {
        let keys = [
            ("count", self.count.is_some()),
            ("kind", self.kind.is_some()),
            ("size", self.size.is_some()),
            ("level", self.level.is_some()),
            ("needs", self.needs.is_some()),
            ("variant", self.variant.is_some()),
            ("largest_target", self.largest_target.is_some()),
            ("symmetry", self.symmetry.is_some()),
            ("operations", self.operations.is_some()),
            ("hidden_operations", self.hidden_operations.is_some()),
            ("largest_cage", self.largest_cage.is_some()),
            ("givens", self.givens.is_some()),
            ("seed", self.seed.is_some()),
        ];
        keys.into_iter().find_map(|(key, is_given)| is_given.then_some(key))
    }

    fn count(&self, place: &Place<'_>) -> Result<u16, BookError> {
        match self.count.or(self.lesson.map(|_| EXERCISES)) {
            None => place.refuse("a section needs `files` to read, or a `count` of puzzles to deal"),
            Some(0) if self.lesson.is_some() => Ok(0),
            Some(count @ 1..=MOST_DEALT) => Ok(count),
            Some(_) => place.field("count").refuse(format_args!("a section deals from 1 to {MOST_DEALT} puzzles")),
        }
    }

    fn request(&self, place: &Place<'_>, seed: u64) -> Result<Request, BookError> {
        let taught = || Rulebook::built_in().lesson(self.lesson.or(self.needs)?).kinds().first().copied();
        let kind = self.kind.or_else(taught).unwrap_or(Kind::Killer);
        let request = Request::new(kind, self.size.unwrap_or(if kind == Kind::Killer { 9 } else { 6 }));
        let request = request.seed(self.seed.unwrap_or(seed)).symmetry(self.symmetry.unwrap_or_default());
        let request = self.level.into_iter().fold(request, Request::level);
        let request = self.needs.into_iter().fold(request, Request::needs);
        let request = self.hidden_operations.into_iter().fold(request, Request::hidden_operations);
        let request = self.largest_cage.into_iter().fold(request, Request::largest_cage);
        let request = self.variant.into_iter().fold(request, Request::variant);
        let request = self.largest_target.into_iter().fold(request, Request::largest_target);
        let request = self.givens.into_iter().fold(request, Request::givens);
        let Some(signs) = &self.operations else { return Ok(request) };
        let op = |sign: char| match sign {
            '+' => Ok(Op::Add),
            '-' | '−' => Ok(Op::Subtract),
            'x' | '*' | '×' => Ok(Op::Multiply),
            '/' | '÷' => Ok(Op::Divide),
            _ => place.field("operations").refuse(format_args!("{sign:?} is not one of the signs +, -, x and /")),
        };
        let ops: Result<Vec<Op>, _> = signs.chars().filter(|sign| !matches!(sign, ',' | ' ')).map(op).collect();
        Ok(request.operations(ops?))
    }
}

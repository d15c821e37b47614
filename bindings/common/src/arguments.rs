//! From named arguments, in either language's spelling, to the library's options.

use cagewise::{Kind, Letters, Op, Options, ReadOptions, Request, Rule, Rulebook, Style};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::Failure;

struct Argument {
    name: String,
    value: Value,
}

impl Argument {
    /// The fields of an object, but for those that are `null`.
    fn all(json: &str) -> Result<Vec<Self>, Failure> {
        match serde_json::from_str(json).map_err(|error| Failure::input(format_args!("in the options: {error}")))? {
            Value::Object(fields) => {
                Ok(fields.into_iter().filter(|it| !it.1.is_null()).map(|(name, value)| Self { name, value }).collect())
            }
            other => Err(Failure::input(format_args!("expected an object of options, not {other}"))),
        }
    }

    fn get<T: DeserializeOwned>(&self) -> Result<T, Failure> {
        T::deserialize(&self.value).map_err(|error| self.wrong(&error))
    }

    fn one_of<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T, Failure> {
        let chosen = choices.iter().find(|choice| self.value == choice.0).map(|choice| choice.1);
        chosen.ok_or_else(|| {
            let names: Vec<_> = choices.iter().map(|choice| choice.0).collect();
            self.wrong(&format_args!("{} is not one of {}", self.value, names.join(", ")))
        })
    }

    fn wrong(&self, why: &dyn std::fmt::Display) -> Failure {
        Failure::input(format_args!("{}: {why}", self.name))
    }

    fn unknown(&self) -> Failure {
        self.wrong(&"there is no such option")
    }

    fn set(&self, options: Options) -> Result<Options, Failure> {
        const STYLES: &[(&str, Style)] =
            &[("sentences", Style::Sentences), ("forum", Style::Forum), ("plain", Style::Plain)];
        Ok(match self.name.as_str() {
            "only" => options.only(self.get::<Vec<Rule>>()?),
            "up_to" | "upTo" => options.up_to(self.get()?),
            "rules" => {
                let book = Rulebook::built_in().with_overrides(&self.get::<String>()?);
                options.rulebook(book.map_err(|error| self.wrong(&error))?)
            }
            "guess" => options.guess(self.get()?),
            "full" => options.full(self.get()?),
            "style" => options.style(self.one_of(STYLES)?),
            "diagnose" => options.diagnose(self.get()?),
            "count" => options.count(self.get()?),
            "possible" => options.possible(self.get()?),
            "ignore_marks" | "ignoreMarks" => options.ignore_marks(self.get()?),
            "max_work" | "maxWork" => options.max_work(self.get()?),
            _ => return Err(self.unknown()),
        })
    }
}

/// The options of any job, from a JSON object.
pub fn options(json: &str) -> Result<Options, Failure> {
    Argument::all(json)?.iter().try_fold(Options::default(), |options, argument| argument.set(options))
}

pub(crate) fn read_options(json: &str) -> Result<ReadOptions, Failure> {
    Argument::all(json)?.iter().try_fold(ReadOptions::default(), |options, it| {
        Ok(match it.name.as_str() {
            "format" => options.format(it.get::<String>()?.parse().map_err(|error| it.wrong(&error))?),
            "kind" => options.kind(it.get()?),
            "letters" => options.letters(it.one_of(&[("columns", Letters::Columns), ("rows", Letters::Rows)])?),
            "partial" => options.partial(it.get()?),
            _ => return Err(it.unknown()),
        })
    })
}

/// What to generate, and with which rules, from one JSON object. It has a `kind` and a `size`, or else a `layout`.
pub fn request(json: &str) -> Result<(Request, Options), Failure> {
    let arguments = Argument::all(json)?;
    let named = |name: &str| arguments.iter().find(|it| it.name == name);
    let mut request = match (named("kind"), named("size"), named("layout")) {
        (Some(kind), Some(size), None) => Request::new(kind.get::<Kind>()?, size.get()?),
        (None, None, Some(layout)) => Request::for_layout(&crate::puzzle(&layout.value.to_string())?),
        _ => return Err(Failure::input("give a `kind` and a `size`, or else a `layout`")),
    };
    let mut options = Options::default();
    for it in &arguments {
        request = match it.name.as_str() {
            "kind" | "size" | "layout" => request,
            "level" => request.level(it.get()?),
            "score" => it.get().map(|[least, most]: [u32; 2]| request.scores(least..=most))?,
            "seed" => request.seed(it.get()?),
            "variant" => request.variant(it.get()?),
            "needs" => request.needs(it.get()?),
            "start_at_rule" | "startAtRule" => request.start_at_rule(it.get()?),
            "operations" => request.operations(it.get::<Vec<Op>>()?),
            "hidden_operations" | "hiddenOperations" => request.hidden_operations(it.get()?),
            "largest_cage" | "largestCage" => request.largest_cage(it.get()?),
            "largest_target" | "largestTarget" => request.largest_target(it.get()?),
            "symmetry" => request.symmetry(it.get()?),
            "givens" => request.givens(it.get()?),
            _ => {
                options = it.set(options)?;
                request
            }
        };
    }
    Ok((request, options))
}

//! Something for the student to achieve in the lab: `?accuracy=1&parameters=..13`.

use serde::{Deserialize, Serialize};

use crate::Cause;
use crate::path::pairs;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Goal {
    pub conditions: Vec<Condition>,
    pub line: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Condition {
    /// A test id with a `data-value`, a URL key, `status` or `challenge`.
    pub name: String,
    pub(crate) wanted: Wanted,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Wanted {
    Exactly(String),
    Between(f64, f64),
}

impl Goal {
    pub(crate) fn parse(query: &str, line: usize) -> Result<Self, Cause> {
        let condition = |(name, value): (String, String)| {
            Ok(Condition { name, wanted: Wanted::parse(&value).ok_or(Cause::Range(value))? })
        };
        Ok(Self { conditions: pairs(query).map(condition).collect::<Result<_, _>>()?, line })
    }

    /// `read` gives the values that a name has now. Only `challenge` can have several.
    pub fn is_met(&self, read: impl Fn(&str) -> Vec<String>) -> bool {
        let holds = |it: &Condition| read(&it.name).iter().any(|value| it.wanted.accepts(value));
        self.conditions.iter().all(holds)
    }
}

impl Wanted {
    fn parse(text: &str) -> Option<Self> {
        let Some((low, high)) = text.split_once("..") else {
            return Some(Self::Exactly(text.into()));
        };
        let end = |text: &str, open| if text.is_empty() { Some(open) } else { text.parse().ok() };
        let (low, high) = (end(low, f64::NEG_INFINITY)?, end(high, f64::INFINITY)?);
        (low <= high).then_some(Self::Between(low, high))
    }

    fn accepts(&self, value: &str) -> bool {
        match self {
            Self::Exactly(text) => {
                text == value || text.parse().is_ok_and(|exact| is_between(value, exact, exact))
            }
            Self::Between(low, high) => is_between(value, *low, *high),
        }
    }
}

/// Labs compute in `f32`, where 0.95 is 0.94999999. So each end allows for that rounding.
fn is_between(value: &str, low: f64, high: f64) -> bool {
    let slack = |end: f64| if end.fract() == 0.0 { 0.0 } else { 1e-7 * end.abs().min(1e30) };
    value.parse().is_ok_and(|value: f64| low - slack(low) <= value && value <= high + slack(high))
}

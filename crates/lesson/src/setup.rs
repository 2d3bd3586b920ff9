//! A link that sets a lab up: `#/xor?layers=2&show=train,boundary&press=train`.

use crate::path::pairs;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    pub lab: String,
    /// The lab's own keys, still percent-encoded.
    pub query: String,
    /// The names of the controls and panels to show. With none, the whole lab shows.
    pub show: Vec<String>,
    /// The test ids that a solution presses, in order.
    pub press: Vec<String>,
    /// Whether it only sets the scene, and claims nothing. The article leaves it out.
    pub is_scene: bool,
    pub line: usize,
}

impl Setup {
    pub(crate) fn parse(url: &str, is_scene: bool, line: usize) -> Option<Self> {
        let address = url.strip_prefix("#/")?;
        let (lab, query) = address.split_once('?').unwrap_or((address, ""));
        let names = |key: &str| -> Vec<String> {
            let lists = pairs(query).filter(|(name, _)| name == key);
            let split = |list: String| list.split(',').map(|name| name.trim().into()).collect();
            let names = lists.flat_map(|(_, list)| -> Vec<String> { split(list) });
            names.filter(|name| !name.is_empty()).collect()
        };
        let is_own = |pair: &&str| !matches!(pair.split('=').next(), Some("" | "show" | "press"));
        Some(Self {
            lab: lab.into(),
            query: query.split('&').filter(is_own).collect::<Vec<_>>().join("&"),
            show: names("show"),
            press: names("press"),
            is_scene,
            line,
        })
    }

    /// The value of one of the lab's keys, decoded.
    pub fn value(&self, key: &str) -> Option<String> {
        pairs(&self.query).filter(|(name, _)| name == key).map(|(_, value)| value).last()
    }

    /// Gives a key a value that needs no encoding, or takes the key out.
    pub fn set(&mut self, key: &str, value: Option<&str>) {
        let is_other = |pair: &&str| !pair.is_empty() && pair.split('=').next() != Some(key);
        let others = self.query.split('&').filter(is_other).map(String::from);
        let all: Vec<_> = others.chain(value.map(|value| format!("{key}={value}"))).collect();
        self.query = all.join("&");
    }

    /// Whether the two differ only in what they show and press.
    pub fn has_settings_of(&self, other: &Self) -> bool {
        (&self.lab, &self.query) == (&other.lab, &other.query)
    }
}

//! The lab's link.

use nn::restaurants::{CODES, Combination, HandMadeFeatures, SubScore};
use runtime::link::{self, Keys, Settings};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::{RestaurantTask, TableTask};

pub const MAX_UNITS: usize = 8;
pub const MAX_CUT: f32 = 0.95;
pub const MAX_WINE: f32 = 40.0;

#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Tab {
    #[strum(message = "Three models")]
    Compare,
    #[strum(message = "Build the sub-scores")]
    Build,
    #[strum(message = "What the units learned")]
    Units,
    #[strum(message = "The data")]
    Data,
    #[strum(message = "Your own table")]
    Own,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FeaturesSettings {
    pub tab: Tab,
    pub task: RestaurantTask,
    /// The student's three sub-scores.
    pub recipe: HandMadeFeatures,
    /// Rounds a second; `None` is as fast as possible.
    pub speed: Option<f32>,
    /// The id of the student's own table, or nothing.
    pub table: String,
}

impl FeaturesSettings {
    pub fn table_task(&self) -> TableTask {
        let RestaurantTask { units, l1, rounds, seed, .. } = self.task;
        TableTask { table: self.table.clone(), units, l1, rounds, seed }
    }
}

impl Default for FeaturesSettings {
    fn default() -> Self {
        let task = RestaurantTask {
            restaurants: 400,
            one_hot: true,
            units: 3,
            l1: 0.05,
            rounds: 200,
            seed: 2,
        };
        // Each sub-score has something for the student to improve.
        let recipe = HandMadeFeatures {
            food: SubScore { combination: Combination::Ratio, cut: 0.7 },
            wine: 0.0,
            walkable: CODES.map(|code| code == 102 || code == 104),
            noise: SubScore { combination: Combination::First, cut: 0.0 },
        };
        Self { tab: Tab::Compare, task, recipe, speed: Some(40.0), table: String::new() }
    }
}

impl Settings for FeaturesSettings {
    fn keys(&mut self, keys: &mut Keys) {
        let Self { task, recipe, .. } = self;
        keys.choice("tab", &mut self.tab);
        keys.number("restaurants", &mut task.restaurants, 10..=2000);
        keys.switch("one-hot", &mut task.one_hot);
        keys.number("units", &mut task.units, 1..=MAX_UNITS);
        keys.number("l1", &mut task.l1, 0.0..=1.0);
        keys.number("rounds", &mut task.rounds, 1..=10_000);
        keys.number("seed", &mut task.seed, 0..=u32::MAX);
        keys.speed(&mut self.speed);
        keys.text("table", &mut self.table, 100);
        keys.choice("food", &mut recipe.food.combination);
        keys.number("food-cut", &mut recipe.food.cut, 0.0..=MAX_CUT);
        keys.number("wine", &mut recipe.wine, 0.0..=MAX_WINE);
        keys.custom("walkable", &mut recipe.walkable, read_codes, |walkable| {
            let chosen = CODES.iter().zip(walkable).filter(|(_, on)| **on);
            chosen.map(|(code, _)| code.to_string()).collect::<Vec<_>>().join(",")
        });
        keys.choice("noise", &mut recipe.noise.combination);
        keys.number("noise-cut", &mut recipe.noise.cut, 0.0..=MAX_CUT);
    }
}

fn read_codes(text: &str) -> Result<[bool; CODES.len()], String> {
    let range = CODES[0]..=CODES[CODES.len() - 1];
    let codes = text.split_terminator(',').map(|code| link::number(code, &range));
    let codes: Result<Vec<u32>, _> = codes.collect();
    let codes = codes.map_err(|each| format!("postal codes between commas, each {each}"))?;
    Ok(CODES.map(|code| codes.contains(&code)))
}

//! What was in `chalknet::course`.

use runtime::released::Module;
use ui::course as today;
pub use ui::course::*;
use yew::html::IntoPropValue;
use yew::prelude::*;

use crate::labs::LABS as TODAY;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lab {
    pub key: &'static str,
    pub part: Part,
    pub title: &'static str,
    pub question: &'static str,
    pub challenges: &'static [Challenge],
}

pub static LABS: &[Lab] = &{
    let (mut labs, mut index) = ([Lab::of(&TODAY[0]); TODAY.len()], 1);
    while index < labs.len() {
        labs[index] = Lab::of(&TODAY[index]);
        index += 1;
    }
    labs
};

impl Lab {
    pub fn find(key: &str) -> Option<&'static Self> {
        LABS.iter().find(|lab| lab.key == key)
    }

    pub fn number(&self) -> usize {
        LABS.iter().take_while(|lab| lab.key != self.key).count() + 1
    }

    const fn of(&today::Lab { key, part, title, question, challenges, .. }: &today::Lab) -> Self {
        Self { key, part, title, question, challenges }
    }

    fn today(&self) -> today::Lab {
        let Self { key, part, title, question, challenges } = *self;
        today::Lab { key, part, title, question, challenges, keys: Vec::new, view: Html::default }
    }
}

impl IntoPropValue<&'static today::Lab> for &'static Lab {
    fn into_prop_value(self) -> &'static today::Lab {
        let listed = TODAY.iter().find(|lab| Lab::of(lab) == *self);
        listed.unwrap_or_else(|| Box::leak(Box::new(self.today())))
    }
}

pub fn jumps(lab: &Lab) -> Html {
    today::jumps(&lab.today())
}

pub mod progress {
    use ui::course::progress as today;
    pub use ui::course::progress::*;

    use super::Lab;

    pub struct Attempts(pub Vec<(String, Attempt)>);

    impl Attempts {
        pub fn load() -> Self {
            Self(today::Attempts::load().0)
        }

        pub fn at(&self, key: &str) -> Attempt {
            today::Attempts(self.0.clone()).at(key)
        }

        pub fn solved(&self, lab: &Lab) -> usize {
            today::Attempts(self.0.clone()).solved(&lab.today())
        }

        pub fn report(&self) -> Vec<Vec<ui::export::Cell>> {
            today::Attempts(self.0.clone()).report()
        }
    }

    pub fn key(lab: &Lab, challenge: &str) -> String {
        today::key(&lab.today(), challenge)
    }
}

#[deprecated = "the site has one page module"]
pub fn module_of(_page: &str) -> Module {
    Module::Start
}

#[derive(Properties, PartialEq)]
pub struct LessonProps {
    pub html: &'static str,
    #[prop_or_default]
    pub ontry: Callback<Trial>,
}

#[component]
pub fn HtmlLesson(LessonProps { html, .. }: &LessonProps) -> Html {
    html!(<article class="prose" data-testid="lesson">{Html::from_html_unchecked((*html).into())}</article>)
}

#[deprecated = "lessons are Markdown now: use `learn::Article`"]
pub type Lesson = HtmlLesson;

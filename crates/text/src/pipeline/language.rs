//! The languages that Snowball can stem, and short lists of function words for six of them.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use rust_stemmers::{Algorithm, Stemmer};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

macro_rules! languages {
    ($($name:ident $label:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray, IntoStaticStr, EnumMessage)]
        #[strum(serialize_all = "lowercase")]
        pub enum Language {
            $(#[strum(message = $label)] $name,)*
        }

        impl Language {
            pub(super) fn stemmer(self) -> Stemmer {
                Stemmer::create(match self {
                    $(Self::$name => Algorithm::$name,)*
                })
            }
        }
    };
}

languages! {
    Arabic "Arabic" Danish "Danish" Dutch "Dutch" English "English" Finnish "Finnish"
    French "French" German "German" Greek "Greek" Hungarian "Hungarian" Italian "Italian"
    Norwegian "Norwegian" Portuguese "Portuguese" Romanian "Romanian" Russian "Russian"
    Spanish "Spanish" Swedish "Swedish" Tamil "Tamil" Turkish "Turkish"
}

impl Language {
    /// Articles, pronouns, auxiliaries, prepositions and conjunctions, between spaces. It is empty
    /// where there is no list.
    pub fn stop_words(self) -> &'static str {
        match self {
            Self::English => {
                "a an the this that these those some any each every all both such other \
                 i me my we us our you your he him his she her it its they them their \
                 who whom whose which what when where why how here there \
                 am is are was were be been being has have had having do does did \
                 will would shall should can could may might must \
                 i'm it's that's isn't wasn't don't doesn't didn't can't won't \
                 of in on at to from by with for about as into over under between through during \
                 before after up down out off and or but if because while so than then \
                 not no nor also just only very too more most"
            }
            Self::French => {
                "le la les un une des du de au aux ce cet cette ces je tu il elle on nous vous ils \
                 elles se son sa ses leur qui que quoi où est sont était être a ont avoir à en dans \
                 sur par pour avec sans et ou mais si ne pas plus y c' d' j' l' m' n' qu' s' t'"
            }
            Self::German => {
                "der die das den dem des ein eine einen einem einer ich du er sie es wir ihr sich \
                 sein wer was wie wo ist sind war hat haben wird werden in im an am auf aus bei mit \
                 nach von vor zu zum zur für und oder aber wenn dass als nicht auch"
            }
            Self::Spanish => {
                "el la los las lo un una unos unas este esta ese esa yo tú él ella nosotros ellos \
                 se me te le su sus que quien es son era está están ha han a al de del en con por \
                 para sin sobre y o pero si como no más muy"
            }
            Self::Italian => {
                "il lo la i gli le un uno una questo questa io tu lui lei noi voi loro si mi ti suo \
                 sua che chi è sono era ha hanno di del della a al alla da in nel con su per tra e o \
                 ma se come non più l' d' un' all' dall' dell' nell' sull'"
            }
            Self::Portuguese => {
                "o a os as um uma este esta esse essa eu tu ele ela nós eles se me seu sua que quem \
                 é são era está tem de do da dos das em no na ao com por para sem e ou mas como não \
                 mais muito"
            }
            _ => "",
        }
    }

    /// `word` is folded.
    pub fn is_stop_word(self, word: &str) -> bool {
        static LISTS: LazyLock<Vec<BTreeSet<&str>>> = LazyLock::new(|| {
            let list = |language: &Language| language.stop_words().split_whitespace().collect();
            Language::VARIANTS.iter().map(list).collect()
        });
        LISTS[self as usize].contains(word)
    }
}

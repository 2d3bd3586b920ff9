use embed::explore::Metric;
pub use lab_words::*;
use runtime::frozen;

#[deprecated = "use `Highlight`"]
pub type Spot = Highlight;

frozen!(settings WordsSettings(lab_words::WordsSettings) {
    vectors: String, versus: String, tab: Tab, metric: Metric, classroom: bool, query: String,
    k: usize, inputs: bool, map: MapSettings, hurry: bool, picked: Vec<String>, pairs: String,
    axes: [String; 2], plotted: String, odd: String,
});

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Question {
    Complete(String),
    Search { text: String, k: usize, inputs: bool },
    Analogies { pairs: String, inputs: bool },
    Axes { axes: [String; 2], words: String },
    Odd(String),
}

frozen!(message Query(lab_words::Query) { metric: Metric, classroom: bool, question: Question });

frozen!(message Answer(lab_words::Answer) {
    vectors: String, query: Query, found: Result<Found, Problem>, omissions: Vec<String>,
});

frozen!(message ExploreTask(lab_words::ExploreTask) { vectors: String, has_list: bool });
frozen!(task ExploreTask(lab_words::ExploreTask), Size, Query => Answer);

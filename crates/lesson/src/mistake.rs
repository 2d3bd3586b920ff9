//! What can be wrong with a lesson's file.

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("Line {line}: {cause}")]
pub struct Mistake {
    /// From 1.
    pub line: usize,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Cause {
    #[error("the file is larger than {} KB, the limit for a lesson.", crate::LARGEST_FILE / 1000)]
    TooLarge,
    #[error("the text is nested too deeply.")]
    TooDeep,
    #[error("the lesson has no steps. Start each step with “## ” and its title.")]
    NoSteps,
    #[error("the TeX of a formula is wrong: {0}")]
    Tex(String),
    #[error("a link is not closed, or its address has a space. Write a space as %20.")]
    BrokenLink,
    #[error(
        "a link cannot have the title “{0}”. Use experiment, scene, goal, answer, mistake, \
         solution, written, exercise, point or code."
    )]
    UnknownTitle(String),
    #[error("a link with the title “{title}” must look like {example}")]
    LinkForm { title: String, example: &'static str },
    #[error("“{0}” is not a range. Write low..high with numbers. One end may be left out.")]
    Range(String),
    #[error("“{0}” is not a number.")]
    Number(String),
    #[error("“{0}” cannot be a number of points. Write a number above 0 and up to 100.")]
    Points(String),
    #[error("feedback for a wrong number needs an “answer” link before it, in the same step.")]
    NoBlank,
    #[error("a goal needs a lab. Put an “experiment” link in this step or in an earlier one.")]
    NoLab,
    #[error("there is no lab called “{0}”.")]
    UnknownLab(String),
    #[error("the lab {lab} has no key called “{key}”.")]
    UnknownKey { lab: String, key: String },
    #[error("the lab {lab} has no key or test id called “{name}”. Its manual lists them.")]
    UnknownName { lab: String, name: String },
    #[error("the lab {lab} has no challenge called “{id}”.")]
    UnknownChallenge { lab: String, id: String },
    #[error("there is no exercise called “{0}”. Use forward, gradient, tf-idf, cosine or pmi.")]
    UnknownExercise(String),
    #[error("the file “{0}” is not beside the lesson. Data cannot come from other sites.")]
    OutsideData(String),
    #[error("the file “{0}” did not come with the lesson. Choose them together, or as one zip.")]
    MissingData(String),
    #[error("“{0}” is not a column and its role. Write read= like Survived:label,Name:ignored.")]
    Role(String),
    /// What the file's reader said.
    #[error("{0}")]
    Data(String),
    #[error("the picture “{0}” is not beside the lesson. Pictures cannot come from other sites.")]
    OutsidePicture(String),
}

impl Cause {
    pub fn at(self, line: usize) -> Mistake {
        Mistake { line, cause: self }
    }
}

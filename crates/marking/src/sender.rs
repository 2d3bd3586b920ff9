//! Who uploaded a file, as Canvas and Moodle write it into the names in their zip files.

#[derive(Clone, Debug, PartialEq)]
pub enum Sender {
    /// `liana_LATE_4821_990113_hand-in.json`: a name, perhaps `LATE`, the user's id, the upload's id.
    Canvas { name: String, user: String },
    /// `Ana Li_4821_assignsubmission_file_/hand-in.json`, as a folder or as the start of the name.
    Moodle { name: String },
}

impl Sender {
    pub fn of(path: &str) -> Option<Self> {
        // The outermost part is the course page's. The student chose the rest.
        path.split('/').find_map(|part| moodle(part).or_else(|| canvas(part)))
    }

    pub fn name(&self) -> &str {
        let (Self::Canvas { name, .. } | Self::Moodle { name }) = self;
        name
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn moodle(part: &str) -> Option<Sender> {
    let (name, participant) = part.split_once("_assignsubmission_")?.0.rsplit_once('_')?;
    is_number(participant).then(|| Sender::Moodle { name: name.into() })
}

fn canvas(part: &str) -> Option<Sender> {
    let words = part.split('_').filter(|word| !word.eq_ignore_ascii_case("late"));
    match words.collect::<Vec<_>>()[..] {
        [name, user, upload, _, ..] if is_number(user) && is_number(upload) => {
            Some(Sender::Canvas { name: name.into(), user: user.into() })
        }
        _ => None,
    }
}

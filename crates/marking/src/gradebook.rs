//! The marks as tables for other programs. Each is its headings, then its rows.

use crate::{Question, Sender, Sheet};

pub struct Gradebook<'a> {
    /// The heading of the column of marks.
    pub title: &'a str,
    pub questions: &'a [Question],
    pub sheets: &'a [Sheet],
}

type Rows = Vec<Vec<String>>;

fn row<const N: usize>(cells: [&str; N]) -> Vec<String> {
    cells.map(String::from).into()
}

/// To at most four decimals.
pub fn number(value: f32) -> String {
    ((f64::from(value) * 1e4).round() / 1e4).to_string()
}

impl Gradebook<'_> {
    /// For a spreadsheet: the totals, and a column for each question.
    pub fn full(&self) -> Rows {
        let mut headings =
            row(["Student", "Sent by", "Points", "Out of", "Share", "Left to mark", "File"]);
        headings.extend(self.questions.iter().map(|question| question.number.clone()));
        let most = number(Question::total(self.questions));
        let line = |sheet: &Sheet| {
            let (share, open) = (number(sheet.share(self.questions)), sheet.open().to_string());
            let sender = sheet.sender.as_ref().map_or("", Sender::name);
            let mut cells = row([
                &sheet.student,
                sender,
                &self.points(sheet),
                &most,
                &share,
                &open,
                &sheet.file,
            ]);
            cells.extend(
                sheet.marks.iter().zip(self.questions).map(|(mark, it)| number(mark.points(it))),
            );
            cells
        };
        [headings].into_iter().chain(self.sheets.iter().map(line)).collect()
    }

    /// Canvas looks a student up by `ID`, then by `SIS User ID`, then by `SIS Login ID`.
    pub fn canvas(&self) -> Rows {
        let headings = row(["Student", "ID", "SIS User ID", "SIS Login ID", "Section", self.title]);
        let most =
            row(["Points Possible", "", "", "", "", &number(Question::total(self.questions))]);
        let line = |sheet: &Sheet| {
            let id = sheet.student.as_str();
            let (name, user) = match &sheet.sender {
                Some(Sender::Canvas { name, user }) => (name.as_str(), user.as_str()),
                _ => (id, ""),
            };
            row([name, user, id, id, "", &self.points(sheet)])
        };
        [headings, most].into_iter().chain(self.sheets.iter().map(line)).collect()
    }

    /// Moodle's grade import asks which column names the user, and which holds the grade.
    pub fn moodle(&self) -> Rows {
        let line = |sheet: &Sheet| {
            let name = sheet.sender.as_ref().map_or("", Sender::name);
            row([&sheet.student, name, &self.points(sheet)])
        };
        [row(["ID number", "Full name", self.title])]
            .into_iter()
            .chain(self.sheets.iter().map(line))
            .collect()
    }

    fn points(&self, sheet: &Sheet) -> String {
        number(sheet.points(self.questions))
    }
}

//! The students that sheets and keys are made for, each with a seed.

use marking::student::{self, longest_number};

pub const MAX_STUDENTS: u32 = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Student {
    /// Empty if only a seed is known.
    pub name: String,
    pub seed: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Class {
    pub students: Vec<Student>,
    /// What is wrong with the pasted list.
    pub warnings: Vec<String>,
}

impl Class {
    pub fn consecutive(first: u32, count: u32) -> Self {
        let seeds = first..=first.saturating_add(count - 1);
        Self {
            students: seeds.map(|seed| Student { name: String::new(), seed }).collect(),
            ..Self::default()
        }
    }

    /// A student a line. Its id is the word with the longest number, and gives the same seed as in
    /// homework. In a list that has no numbers at all, the whole line is the id.
    pub fn from_list(list: &str) -> Self {
        let lines = || list.lines().map(str::trim).filter(|line| !line.is_empty());
        let has_numbers = lines().any(|line| !longest_number(line).is_empty());
        let mut class = Self::default();
        for line in lines() {
            let words = || line.split([',', ';', '\t', ' ', '"']).filter(|word| !word.is_empty());
            let number = longest_number(line);
            let id = words().find(|word| !number.is_empty() && longest_number(word) == number);
            if has_numbers && id.is_none() {
                class.warnings.push(format!("“{line}” is left out: it has no student number."));
                continue;
            }
            let seed = student::seed(id.unwrap_or(line));
            let name: Vec<_> = words().filter(|word| word.parse() != Ok(seed)).collect();
            class.add(Student { name: name.join(" "), seed });
        }
        class
    }

    fn add(&mut self, student: Student) {
        if self.students.iter().any(|other| other.seed == student.seed) {
            self.warnings.push(format!("Two students have the seed {}.", student.seed));
        }
        self.students.push(student);
    }
}

/// Refuses a list of too many students, with the rule that it breaks.
pub fn check_list(list: &str) -> Result<String, String> {
    let lines = list.lines().filter(|line| !line.trim().is_empty()).count();
    (lines <= MAX_STUDENTS as usize)
        .then(|| list.to_owned())
        .ok_or(format!("at most {MAX_STUDENTS} lines"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pasted_list_gives_names_and_seeds_and_names_what_it_leaves_out() {
        let class = Class::from_list(
            "Name\tID\nAna Li\t20260417\n\n\"Roy, B\",2,s1042\n7\nBig 99999999999\n0007",
        );
        let students: Vec<_> =
            class.students.iter().map(|it| (it.name.as_str(), it.seed)).collect();
        let big = ("Big 99999999999", student::seed("99999999999"));
        assert_eq!(
            students,
            [("Ana Li", 20_260_417), ("Roy B 2 s1042", 1042), ("", 7), big, ("", 7)]
        );
        let [heading, twice] = &class.warnings[..] else { panic!("{:?}", class.warnings) };
        assert!(heading.contains("no student number"));
        assert_eq!(twice, "Two students have the seed 7.");
    }

    #[test]
    fn names_alone_get_seeds_that_do_not_depend_on_their_order() {
        let [first, second] = ["Ana\nBo\n李明", "李明\nAna"].map(Class::from_list);
        assert_eq!((first.warnings.len(), &first.students[0]), (0, &second.students[1]));
        assert!(check_list(&"Ana\n".repeat(201)).is_err());
    }
}

//! An exercise as part of a lesson's step.

use lesson::Lesson;
use yew::prelude::*;

use super::answer::TOLERANCE;
use super::problems;

/// The lesson, with the right numbers for this seed in the blanks of its exercises.
pub fn with_answers(lesson: &Lesson, seed: u32) -> Lesson {
    let mut lesson = lesson.clone();
    if lesson.has_exercises() {
        let parts: Vec<_> = problems(seed).into_iter().flat_map(|problem| problem.parts).collect();
        let answer = |key: &str| parts.iter().find(|part| part.key == key).map(|part| part.answer);
        lesson.answer_exercises(TOLERANCE, answer);
    }
    lesson
}

/// The question with this index in [`lesson::EXERCISES`], and a label for each of its blanks.
pub fn in_lesson(index: usize, seed: u32, blanks: impl Iterator<Item = Html>) -> Html {
    let problems = problems(seed);
    let problem = &problems[index];
    // These go on from the exercise before them, whose network or table they use.
    let goes_on = matches!(lesson::EXERCISES[index].0, "gradient" | "cosine");
    let parts = problem.parts.iter().zip(blanks);
    html! {
        <span class="lesson-exercise" data-testid="problem" data-seed={seed.to_string()}>
            if goes_on { {problems[index - 1].given.clone()} }
            {problem.question.clone()}
            {problem.given.clone()}
            <span class="row">{for parts.map(|(part, blank)| html!(<label>{&part.label}{" "}{blank}</label>))}</span>
        </span>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lesson_knows_each_exercise_by_its_parts() {
        let keys =
            |index: usize| problems(1)[index].parts.iter().map(|it| it.key).collect::<Vec<_>>();
        assert_eq!(problems(1).len(), lesson::EXERCISES.len());
        for (index, (name, parts)) in lesson::EXERCISES.into_iter().enumerate() {
            assert_eq!(keys(index), parts, "{name}");
        }
    }
}

//! Lessons: their form, a student's way through one, the hand-in, and marking a class. See docs/formats.md.

mod attempt;
mod document;
mod goal;
mod gradebook;
mod hand_in;
mod marking;
mod question;
mod rehearsal;
mod text;

pub use attempt::{Attempt, Standing};
pub use document::{Lesson, Step};
pub use goal::{Condition, Judgement, Measure};
pub use gradebook::{Gradebook, Sheet};
pub use hand_in::HandIn;
pub use question::{Question, Response};
pub use rehearsal::{Rehearsal, Trial};
pub use text::Text;

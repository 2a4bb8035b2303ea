//! What each column of a table is for.

use super::kind::Kind;
use crate::data::dataset::Task;
use crate::message::Message;

/// A selection with every guess made.
#[derive(Clone, Debug, PartialEq)]
pub struct Roles {
    pub task: Task,
    /// The width and height, if the inputs are the pixels of a picture.
    pub image: Option<[usize; 2]>,
    pub inputs: Vec<usize>,
    pub targets: Vec<usize>,
    /// The column that says "train" or "test".
    pub split: Option<usize>,
    /// For every column.
    pub kinds: Vec<Kind>,
    /// For every column, why it makes no input, if it does not.
    pub flaws: Vec<Option<Message>>,
}

pub mod data;
pub mod limits;
pub mod message;

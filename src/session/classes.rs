//! The data settings that renaming or removing a class leads to.

use super::drawing::redrawn;
use crate::message::{Message, Result, message};
use crate::playground::Playground;
use crate::settings::Data;

fn no_such_class() -> Message {
    message!("There is no such class.")
}

/// A class that is given no name gets a letter.
pub fn renamed(playground: &Playground, class: usize, name: &str) -> Result<Data> {
    let (mut classes, name) = (playground.dataset().classes.clone(), name.trim());
    if classes.iter().enumerate().any(|(other, known)| other != class && known == name) {
        return Err(message!("Another class is already named “{name}”.", name = name));
    }
    *classes.get_mut(class).ok_or_else(no_such_class)? = name.into();
    Ok(Data { classes, ..playground.experiment.data.clone() })
}

/// Its points go with it, and the later classes move up.
pub fn removed(playground: &Playground, class: usize) -> Result<Data> {
    let classes = &playground.dataset().classes;
    classes.get(class).ok_or_else(no_such_class)?;
    if classes.len() <= 2 {
        return Err(message!("Classifying takes at least two classes."));
    }
    let mut data = redrawn(playground, |points| {
        for points in [&mut points.train, &mut points.test] {
            points.retain(|point| point[2] != class as f64);
            points.iter_mut().filter(|point| point[2] > class as f64).for_each(|point| point[2] -= 1.0);
        }
    });
    data.classes.remove(class);
    Ok(data)
}

//! Settles what each column is for.

use super::kind::Kind;
use super::parsed::Table;
use super::roles::Roles;
use super::selection::Selection;
use crate::data::dataset::Task;
use crate::message::{Message, Result, message};

impl Table {
    pub fn roles(&self, selection: &Selection) -> Result<Roles> {
        self.check_columns(selection)?;
        let is_unchosen = selection.inputs.is_none()
            && selection.x.is_none()
            && selection.targets.is_none()
            && selection.task != Some(Task::Regression);
        match (selection.pictures, self.picture_roles(selection)) {
            (Some(true), None) => {
                return Err(message!(
                    "Pictures need a label, and then a square of whole numbers from 0 to 255."
                ));
            }
            (Some(true), Some(roles)) => return Ok(roles),
            (None, Some(roles)) if is_unchosen && self.looks_like_pictures(&roles) => return Ok(roles),
            _ => {}
        }
        let mut kinds: Vec<Kind> = self.profiles.iter().map(|profile| profile.kind).collect();
        selection.kinds.iter().for_each(|&(column, kind)| kinds[column] = kind);
        let flaws = self.flaws(&kinds);
        let usable: Vec<usize> = (0..kinds.len()).filter(|&column| flaws[column].is_none()).collect();
        let pair = selection.x.zip(selection.y);

        let is_curve = selection.task == Some(Task::Curve);
        let given = selection.targets.clone().or(selection.label.map(|label| vec![label]));
        let targets = match (pair, given) {
            (Some((_, y)), _) if is_curve => vec![y],
            (_, Some(targets)) => targets,
            _ => {
                let taken: Vec<usize> =
                    pair.map(|(x, y)| vec![x, y]).or(selection.inputs.clone()).unwrap_or_default();
                Vec::from_iter(self.guess_label(&usable, &taken, &kinds).or(pair.map(|(_, y)| y)))
            }
        };
        let others = || usable.iter().copied().filter(|column| !targets.contains(column)).collect();
        let mut inputs: Vec<usize> =
            pair.map(|(x, y)| vec![x, y]).or(selection.inputs.clone()).unwrap_or_else(others);
        if pair.is_none() || is_curve || selection.label.is_none() {
            inputs.retain(|column| !targets.contains(column));
        }
        let (Some(&label), false) = (targets.first(), inputs.is_empty()) else {
            return Err(message!("A table needs a column to learn from, and another to predict."));
        };

        let is_amount = |column: usize| matches!(kinds[column], Kind::Number | Kind::Date);
        let profile = &self.profiles[label];
        let is_chosen = selection.kinds.iter().any(|&(column, _)| column == label);
        let has_classes = !is_amount(label) || !is_chosen && profile.holds_classes();
        let is_lone_amount = inputs.len() == 1 && is_amount(inputs[0]) && is_amount(label);
        let task = selection.task.unwrap_or(match targets.len() {
            1 if is_lone_amount && !(has_classes && profile.has_label_name()) => Task::Curve,
            1 if has_classes => Task::Classification,
            _ => Task::Regression,
        });
        if task != Task::Regression && targets.len() > 1 {
            return Err(message!(
                "Only amounts can be predicted several at a time. Choose one target, or regression."
            ));
        }
        if task == Task::Curve {
            inputs.truncate(1);
        }
        for &column in targets.iter().chain(&inputs[..usize::from(task == Task::Curve)]) {
            kinds[column] = match kinds[column] {
                _ if task == Task::Classification => Kind::Category,
                Kind::Date => Kind::Date,
                _ => Kind::Number,
            };
        }
        let is_free = |column: &usize| !inputs.contains(column) && !targets.contains(column);
        let split = (0..kinds.len()).filter(is_free).find(|&column| self.profiles[column].is_split);
        Ok(Roles { image: None, task, inputs, targets, split, kinds, flaws })
    }

    fn check_columns(&self, selection: &Selection) -> Result<()> {
        let Selection { x, y, label, inputs, targets, kinds, .. } = selection;
        if x.is_some() != y.is_some() {
            return Err(message!(
                "{field} is missing.",
                field = if x.is_some() { "columns.y" } else { "columns.x" }
            ));
        }
        let highest = |list: &Option<Vec<usize>>| list.iter().flatten().copied().max();
        let label = label.filter(|_| x.is_none() || selection.task != Some(Task::Curve));
        let kind = kinds.iter().map(|&(column, _)| column).max();
        let named = [
            ("x", *x),
            ("y", *y),
            ("label", label),
            ("inputs", highest(inputs)),
            ("targets", highest(targets)),
            ("kinds", kind),
        ];
        match named.into_iter().find(|(_, column)| *column >= Some(self.names().len())) {
            Some((name, column)) => Err(message!(
                "columns.{name} is {column}, but the table's columns run from 0 to {last}.",
                name = name,
                column = column.unwrap_or_default(),
                last = self.names().len() - 1,
            )),
            None => Ok(()),
        }
    }

    fn flaws(&self, kinds: &[Kind]) -> Vec<Option<Message>> {
        let last = self.profiles.iter().rposition(|profile| profile.filled > 0 && !profile.is_split);
        let plain_flaw = |(column, profile): (usize, &super::profile::Profile)| match kinds[column] {
            _ if profile.filled == 0 => Some(message!("It is empty.")),
            _ if profile.is_split => Some(message!("It says which rows are for testing.")),
            Kind::Text if !(Some(column) == last && profile.could_be_classes() && last <= Some(2)) => {
                Some(message!("It is free text: most rows have their own."))
            }
            _ => None,
        };
        let mut flaws: Vec<_> = self.profiles.iter().enumerate().map(plain_flaw).collect();
        // A column that counts up may be a real x, and one that never varies a label, so these go only if enough remain.
        for (column, profile) in self.profiles.iter().enumerate() {
            let others = flaws.iter().filter(|flaw| flaw.is_none()).count().saturating_sub(1);
            let is_first = column == 0 && profile.name != "x" && kinds[column] == Kind::Number;
            flaws[column] = flaws[column].take().or(
                if profile.has_id_name && others >= 2 || is_first && profile.is_serial && others >= 3 {
                    Some(message!("It is an id."))
                } else if is_first && profile.counts_rows && others >= 3 {
                    Some(message!("It numbers the rows."))
                } else if profile.distinct == 1 && others >= 3 && !profile.has_label_name() {
                    Some(message!("It is the same in every row."))
                } else {
                    None
                },
            );
        }
        flaws
    }

    fn guess_label(&self, usable: &[usize], taken: &[usize], kinds: &[Kind]) -> Option<usize> {
        let profiles = &self.profiles;
        let free: Vec<usize> = usable.iter().copied().filter(|column| !taken.contains(column)).collect();
        let undated: Vec<usize> =
            free.iter().copied().filter(|&column| !profiles[column].has_calendar_name()).collect();
        let free = if undated.is_empty() || self.layout.is_declared { free } else { undated };
        let (&first, &last) = (free.first()?, free.last()?);
        // Weka's convention.
        if self.layout.is_declared {
            return Some(last);
        }
        let is_priced = |&&column: &&usize| {
            profiles[column].has_amount_name()
                && kinds[column] == Kind::Number
                && !profiles[column].holds_classes()
        };
        if is_priced(&&first)
            && !is_priced(&&last)
            && free.len() > 3
            && !free.iter().any(|&column| profiles[column].has_label_name())
        {
            return Some(first);
        }
        let merit =
            |&column: &usize| Some((profiles[column].label_merit(column == first, column == last)?, column));
        let best = free.iter().filter_map(merit).max().map(|(_, column)| column);
        let is_number = |column: &&usize| kinds[**column] == Kind::Number;
        let numbers = usable.iter().filter(is_number).count();
        let ends_in_amount = is_number(&&last) && !profiles[last].holds_classes();
        let is_grid =
            numbers > 2 && usable.iter().filter(|&&column| profiles[column].compact).count() + 1 == numbers;
        // An amount at the table's end beats a category in its middle, a count of rooms, or one axis of a grid.
        let is_strong = |&column: &usize| {
            let profile = &profiles[column];
            let are_codes = profile.compact && !is_grid && profile.name != "x" && usable.len() > 2;
            let is_plain =
                column == first && (!is_number(&&column) || are_codes) && !profiles[last].has_amount_name();
            let is_between_two =
                usable.len() == 3 && (!is_number(&&column) || are_codes) && !profiles[last].has_amount_name();
            profile.has_label_name()
                || is_plain
                || is_between_two
                || !ends_in_amount && (usable.len() > 2 || !is_number(&&column))
        };
        best.filter(is_strong).or(free.iter().rfind(is_number).copied()).or(Some(last))
    }
}

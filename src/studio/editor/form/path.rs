//! Where a value is in a TOML file.

use toml_edit::Item;

#[derive(Clone, Debug, PartialEq, Hash)]
pub enum Step {
    Key(String),
    /// A position in a list, from 0.
    Index(usize),
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Path(pub Vec<Step>);

/// The path of a key at the top of the file.
pub fn key(name: &str) -> Path {
    Path(Vec::new()).key(name)
}

impl Path {
    pub fn key(&self, name: &str) -> Self {
        self.then(Step::Key(name.to_owned()))
    }

    pub fn at(&self, position: usize) -> Self {
        self.then(Step::Index(position))
    }

    fn then(&self, step: Step) -> Self {
        Self(self.0.iter().cloned().chain([step]).collect())
    }

    /// The steps from `outer` to this, if this is `outer` or inside it.
    pub fn within(&self, outer: &Self) -> Option<&[Step]> {
        self.0.strip_prefix(outer.0.as_slice())
    }
}

pub fn find<'a>(item: &'a Item, steps: &[Step]) -> Option<&'a Item> {
    steps.iter().try_fold(item, |item, step| match step {
        Step::Key(name) => item.get(name),
        Step::Index(position) => item.get(position),
    })
}

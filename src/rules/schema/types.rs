//! Describes values, fields and tables.

use crate::rules::names::Category;

/// The type of a value that a script gives or gets.
#[derive(Clone, Copy)]
pub enum Ty {
    Bool,
    Integer(i64, i64),
    Number(f64, f64),
    /// A score: rounded, and held within 64 bits.
    Points,
    /// A string of at most this many characters. A number is turned into one.
    Text(usize),
    Color,
    Choice(&'static [&'static str]),
    Id(Category),
    Handle,
    /// Two numbers in a list, each in this range.
    Pair(f64, f64),
    List(&'static Ty),
    /// A table whose keys are any strings, or the ids of a category.
    Map(Option<Category>, &'static Ty),
    Record(&'static Shape),
    /// One of several types. The first that takes the given type of Lua value is used.
    Either(&'static [Ty]),
    /// A function, with its signature as LuaLS writes it.
    Function(&'static str),
    /// A table of functions, whose keys are the names of events.
    Handlers,
    /// Any data that can be saved: numbers, strings, booleans and tables of those.
    Plain,
    /// Something that the API hands out, by its class in the completion file.
    Class(&'static str),
}

pub const ANY_NUMBER: Ty = Ty::Number(-1e9, 1e9);
pub const COORDINATE: Ty = Ty::Number(-1e5, 1e5);
pub const SECONDS: Ty = Ty::Number(0.0, 1e6);
pub const LABEL: Ty = Ty::Text(400);
pub const LENGTH: Ty = Ty::Number(1.0, 8192.0);
pub const CELL: Ty = Ty::Integer(-100_000, 100_000);
pub const COUNT: Ty = Ty::Integer(0, i64::MAX);
/// The `data` of a definition or a level, which only scripts read.
pub const DATA: Ty = Ty::Map(None, &Ty::Either(&[Ty::Bool, ANY_NUMBER, LABEL, Ty::List(&LABEL)]));

#[derive(Clone, Copy, PartialEq)]
pub enum Presence {
    Required,
    Optional,
    /// It can be left out, and then has this value, which is written as JSON.
    Default(&'static str),
}

/// A field of a table, or a parameter or the result of a function.
#[derive(Clone, Copy)]
pub struct Field {
    pub name: &'static str,
    pub ty: Ty,
    pub presence: Presence,
    pub(crate) doc: &'static str,
}

pub const fn required(name: &'static str, ty: Ty, doc: &'static str) -> Field {
    Field { name, ty, presence: Presence::Required, doc }
}

pub const fn optional(name: &'static str, ty: Ty, doc: &'static str) -> Field {
    Field { name, ty, presence: Presence::Optional, doc }
}

pub const fn default(name: &'static str, ty: Ty, json: &'static str, doc: &'static str) -> Field {
    Field { name, ty, presence: Presence::Default(json), doc }
}

/// The field `extends` of a kind of declaration.
pub const fn extends(category: Category) -> Field {
    let doc = "Another of the same kind, from any pack, whose fields it starts with. Its own fields then apply as a patch does.";
    optional("extends", Ty::Id(category), doc)
}

/// A table with named fields.
pub struct Shape {
    /// Its class in the completion file.
    pub name: &'static str,
    /// The fields are in groups, so that shapes can share some.
    pub(crate) groups: &'static [&'static [Field]],
}

impl Shape {
    pub fn fields(&self) -> impl Iterator<Item = &'static Field> + use<> {
        self.groups.iter().copied().flatten()
    }

    pub fn field(&self, name: &str) -> Option<&'static Field> {
        self.fields().find(|field| field.name == name)
    }
}

//! The one description of the Lua API. It validates what scripts pass in, and yields the editor
//! completion file and the reference page.

mod art;
mod check;
mod completion;
mod declarations;
mod events;
mod records;
mod reference;
mod sounds;
mod testing;

pub use check::{Checker, LIST_EDIT, default_value};
pub use completion::completion_file;
pub use declarations::{DECLARATIONS, Declaration, KEYS};
pub use events::{EventSpec, event_spec};
pub use records::*;
pub use reference::reference_page;
pub use testing::{PLAY_METHODS, TEST_GLOBALS};

use super::Category;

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
    /// With keys that are any string, or the ids of a category.
    Map(Option<Category>, &'static Ty),
    Record(&'static Shape),
    /// The first of these that takes this type of Lua value.
    Either(&'static [Ty]),
    /// With its LuaLS signature.
    Function(&'static str),
    /// Functions by the name of an event.
    Handlers,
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

#[derive(Clone, Copy, PartialEq)]
pub enum Presence {
    Required,
    Optional,
    /// What it is when left out, as JSON.
    Default(&'static str),
}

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

/// A table with named fields.
pub struct Shape {
    /// Its class in the completion file.
    pub name: &'static str,
    /// In groups, so that shapes can share some.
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

/// A function of the API, as it is documented and checked.
pub struct Signature {
    pub name: &'static str,
    pub params: &'static [Field],
    pub returns: Option<Field>,
    pub(crate) doc: &'static str,
}

/// Every shape that the API uses, in order of first use.
fn all_shapes() -> Vec<&'static Shape> {
    fn collect(ty: &Ty, shapes: &mut Vec<&'static Shape>) {
        match *ty {
            Ty::List(inner) | Ty::Map(_, inner) => collect(inner, shapes),
            Ty::Either(options) => options.iter().for_each(|option| collect(option, shapes)),
            Ty::Record(shape) if shapes.iter().all(|known| known.name != shape.name) => {
                shapes.push(shape);
                shape.fields().for_each(|field| collect(&field.ty, shapes));
            }
            _ => {}
        }
    }
    let mut shapes = Vec::new();
    DECLARATIONS.iter().for_each(|declaration| collect(&Ty::Record(declaration.shape), &mut shapes));
    collect(&NEXT_LEVEL, &mut shapes);
    let signatures = super::verbs::GROUPS
        .iter()
        .flat_map(|(_, verbs)| *verbs)
        .map(|verb| &verb.signature)
        .chain(super::loader::HELPERS)
        .chain(TEST_GLOBALS)
        .chain(PLAY_METHODS);
    let fields = signatures.flat_map(|signature| signature.params.iter().chain(&signature.returns));
    fields.for_each(|field| collect(&field.ty, &mut shapes));
    shapes
}

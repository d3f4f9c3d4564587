//! `game.list` and `game.definition`, with which a pack that is loading reads itself and its dependencies.
//!
//! No other pack can be seen. A replay carries only the packs that take part in its game, so a pack must declare the
//! same things whatever else is installed.

use mlua::{Lua, Value};

use super::builder::Builder;
use super::entry::Entry;
use super::index::{Index, namespace};
use super::typed_json;
use crate::pack::Pack;
use crate::rules::schema::Ty;
use crate::rules::{Category, Json, Names, bare, pack_of};
use crate::script::api::schema::kinds;
use crate::script::sandbox::{budget, plain};

/// What one pack can see so far.
pub(super) struct View {
    pack: String,
    visible: Vec<String>,
    index: Index,
    /// How many of the entries have been looked at.
    seen: usize,
}

impl View {
    pub fn new(pack: &Pack, packs: &[Pack]) -> Self {
        let (mut index, mut visible) = (Index::new(Names::of_engine().unfinished()), Vec::new());
        for other in pack.dependencies(packs).into_iter().chain([pack]) {
            index.add_files(other);
            visible.push(other.id().to_owned());
        }
        Self { pack: pack.id().to_owned(), visible, index, seen: 0 }
    }

    /// Takes in what has been declared and borrowed since the last call.
    pub fn catch_up(&mut self, entries: &[Entry]) {
        for (position, entry) in entries.iter().enumerate().skip(self.seen) {
            if self.visible.contains(&entry.pack) {
                self.index.add_entry(position, entry);
            }
        }
        self.seen = entries.len();
    }

    pub fn add_lender(&mut self, borrower: &str, lender: &str) {
        self.index.names.add_lender(borrower, lender);
    }

    fn check_visible(&self, pack: &str) -> Result<(), String> {
        match self.visible.iter().any(|visible| visible == pack) {
            true => Ok(()),
            false => Err(format!(
                "`{pack}` is not a loaded dependency of pack `{}`; list it in `pack.toml`, and if it is optional, ask \
                `game.has_pack` first",
                self.pack
            )),
        }
    }

    pub fn list(&self, kind: Category, only: Option<&str>) -> Result<Vec<&str>, String> {
        only.map_or(Ok(()), |pack| self.check_visible(pack))?;
        let all = self.index.names.all(kind).filter(|id| self.index.is_of_kind(kind, id));
        Ok(all.map(|id| &**id).filter(|id| only.is_none_or(|pack| pack_of(id) == pack)).collect())
    }

    /// A copy of something's fields, without its functions. `file_pack` has the file that asks.
    pub fn definition(
        &self,
        lua: &Lua,
        (packs, entries): (&[Pack], &[Entry]),
        file_pack: &str,
        name: &str,
        kind: Option<Category>,
    ) -> Result<Value, String> {
        let names = &self.index.names;
        name.split_once(':').map_or(Ok(()), |(pack, _)| self.check_visible(pack))?;
        let find =
            |kind| Some((namespace(kind), names.find_from(kind, &self.pack, file_pack, name)?.clone()));
        let wanted = kind.unwrap_or(Category::Definition);
        let key = match find(wanted).or_else(|| kinds().filter(|_| kind.is_none()).find_map(find)) {
            Some(key) => key,
            None => {
                // Looking for a similar name compares with every id.
                let _ = budget::charge(200 * names.charged_count(wanted) as i64);
                (namespace(wanted), names.resolve(wanted, &self.pack, name)?)
            }
        };
        let mut builder = Builder::new(lua, packs, entries, &self.index);
        builder.build(&key).map_err(|fault| fault.problem.message)?;
        let (draft, data) = (&builder.drafts[&key], &builder.attachments.borrow().data);
        let (ty, mut json) = (Ty::Record(draft.shape), draft.json.clone());
        typed_json::visit(&ty, &mut json, &mut |ty, value| {
            if matches!(ty, Ty::Function(_)) {
                *value = Json::Null;
            }
        });
        if draft.category.is_definition() && json.get("name").is_none() {
            json["name"] = bare(&draft.id).into();
        }
        let copy = || {
            let copy = plain::json_to_lua(lua, &json)?;
            let Value::Table(table) = &copy else { return Ok(copy) };
            // The JSON has only the position of each value of `state` and the like.
            for field in draft.shape.fields().filter(|field| matches!(field.ty, Ty::Map(_, Ty::Plain))) {
                for (name, position) in json[field.name].as_object().into_iter().flatten() {
                    let value = plain::restore(lua, &data[position.as_u64().unwrap_or(0) as usize])?;
                    table.raw_get::<mlua::Table>(field.name)?.raw_set(name.as_str(), value)?;
                }
            }
            Ok(copy)
        };
        copy().map_err(|error| crate::script::sandbox::errors::cause(&error))
    }
}

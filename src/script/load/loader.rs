//! Runs each pack's scripts and collects what they declare, unchecked.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use mlua::{Error, Function, Lua, Table, Value};

use super::modules::Modules;
use super::tunable::read_tunable;
use crate::pack::{Files, Kind, Pack, Problem, suggestion};
use crate::rules::{PackFault, Place, Tunable};
use crate::script::api::schema::{DECLARATIONS, Declaration, GAME_FUNCTIONS};
use crate::script::sandbox::budget::{self, Account};
use crate::script::sandbox::errors::explain;
use crate::script::sandbox::{Environment, Sandbox};
use crate::sim::Name;

const INIT: &str = "scripts/init.lua";
const MAX_DECLARATIONS: usize = 5_000;

/// One call of a `game` function.
pub struct Entry {
    /// What is being declared, or `None` for a patch.
    pub declaration: Option<&'static Declaration>,
    /// The full id. A patch has the name as the script wrote it.
    pub id: Name,
    pub table: Table,
    pub place: Place,
}

pub struct Declared {
    pub entries: Vec<Entry>,
    /// The pack and the path of each script that ran.
    pub scripts_run: BTreeSet<(String, String)>,
    pub tunables: Vec<Tunable>,
    /// Each pack's globals, by its id.
    pub environments: BTreeMap<String, Rc<Environment>>,
}

pub fn run_scripts(sandbox: &Sandbox, packs: &[Pack]) -> Result<Declared, PackFault> {
    let (mut entries, mut scripts_run, mut tunables) = (Vec::new(), BTreeSet::new(), Vec::new());
    let mut environments = BTreeMap::new();
    for pack in packs {
        let fault = |problem| PackFault { pack: pack.id().to_owned(), problem };
        if !pack.files.contents.contains_key(INIT) {
            match pack.files.of(Kind::SCRIPTS).next() {
                Some(_) => return Err(fault(missing_init(&pack.files))),
                None => continue,
            }
        }
        let mut run = || {
            let scripts = PackScripts::new(sandbox, pack, packs)?;
            let environment = &scripts.modules.environment;
            environments.insert(pack.id().to_owned(), environment.clone());
            let result = environment
                .run(&sandbox.lua, &mut Account::new(budget::PER_LOAD), || scripts.modules.run(INIT));
            // Once its entries are taken, the pack's `game` functions raise an error.
            let declared = scripts.entries.take().unwrap_or_default();
            scripts_run.extend(
                scripts.modules.finish_loading().into_iter().map(|path| (pack.id().to_owned(), path)),
            );
            tunables.append(&mut scripts.tunables.borrow_mut());
            result.map(|()| declared)
        };
        entries.extend(run().map_err(|error| {
            let (place, message) = explain(&error, packs);
            let start = Place { pack: pack.id().to_owned(), path: INIT.to_owned(), line: 1 };
            fault(place.unwrap_or(start).problem(packs, message))
        })?);
    }
    Ok(Declared { entries, scripts_run, tunables, environments })
}

fn missing_init(files: &Files) -> Problem {
    let misnamed = files.contents.keys().find(|path| path.eq_ignore_ascii_case(INIT));
    match misnamed {
        Some(path) => Problem::new(files.display(path), "letter case matters; rename it to `init.lua`"),
        None => {
            Problem::new(files.display(INIT), "this file is missing, so none of the pack's scripts would run")
        }
    }
}

/// One pack's `game` functions, and what it has declared through them.
struct PackScripts {
    pack: Pack,
    modules: Modules,
    deep_copy: Function,
    /// What the pack has declared so far. It is `None` once the pack has loaded.
    entries: RefCell<Option<Vec<Entry>>>,
    tunables: RefCell<Vec<Tunable>>,
}

impl PackScripts {
    fn new(sandbox: &Sandbox, pack: &Pack, packs: &[Pack]) -> mlua::Result<Rc<Self>> {
        let lua = &sandbox.lua;
        let scripts = Rc::new(Self {
            pack: pack.clone(),
            modules: Modules::new(sandbox, pack, Kind::SCRIPTS)?,
            deep_copy: sandbox.deep_copy()?,
            entries: RefCell::new(Some(Vec::new())),
            tunables: RefCell::default(),
        });
        let game = lua.create_table()?;
        for declaration in DECLARATIONS.iter().map(Some).chain([None]) {
            let scripts = scripts.clone();
            let declare = move |lua: &Lua, (id, table)| scripts.declare(lua, declaration, id, table);
            game.set(declaration.map_or("patch", |known| known.function), lua.create_function(declare)?)?;
        }
        let ids: Vec<_> = packs.iter().map(|pack| pack.id().to_owned()).collect();
        game.set("has_pack", lua.create_function(move |_, id: String| Ok(ids.contains(&id)))?)?;
        let shared = scripts.clone();
        game.set("require_all", lua.create_function(move |_, folder: String| shared.require_all(&folder))?)?;

        let shared = scripts.clone();
        let tunable = move |lua: &Lua, given: (Value, Value, Value, Value)| shared.tunable(lua, given.into());
        game.set("tunable", lua.create_function(tunable)?)?;

        let unknown = lua.create_function(|_, (_, name): (Value, String)| {
            let known = DECLARATIONS
                .iter()
                .map(|known| known.function)
                .chain(GAME_FUNCTIONS.iter().map(|function| function.name));
            Err::<(), _>(Error::runtime(format!(
                "unknown function `game.{name}`{}",
                suggestion(&name, known)
            )))
        })?;
        game.set_metatable(Some(lua.create_table_from([("__index", unknown)])?))?;
        scripts.modules.environment.globals.raw_set("game", game)?;
        Ok(scripts)
    }

    fn declare(
        &self,
        lua: &Lua,
        declaration: Option<&'static Declaration>,
        id: Value,
        table: Value,
    ) -> mlua::Result<()> {
        budget::charge(1_000)?;
        let function = declaration.map_or("patch", |known| known.function);
        let wrong = |message: &str| Error::runtime(format!("game.{function}: {message}"));
        let name = id
            .as_string()
            .ok_or_else(|| wrong("the first argument must be an id, as a string"))?
            .to_string_lossy();
        let id = match declaration {
            Some(_) => self.own_id(&name).map_err(|message| wrong(&message))?,
            None => name.into(),
        };
        let table = match table {
            Value::Nil if declaration.is_some() => lua.create_table()?,
            // Keep a copy, since the script may go on to change its own.
            Value::Table(table) => self.deep_copy.call(table)?,
            _ => return Err(wrong("the second argument must be a table")),
        };
        let place = self.caller(lua);
        match &mut *self.entries.borrow_mut() {
            Some(entries) if entries.len() < MAX_DECLARATIONS => {
                entries.push(Entry { declaration, id, table, place })
            }
            Some(_) => return Err(wrong(&format!("a pack can declare at most {MAX_DECLARATIONS} things"))),
            None => return Err(wrong("it can only be called while the pack loads, not from a handler")),
        }
        Ok(())
    }

    fn caller(&self, lua: &Lua) -> Place {
        Place::of_caller(lua).unwrap_or_else(|| Place {
            pack: self.pack.id().to_owned(),
            path: INIT.to_owned(),
            line: 1,
        })
    }

    fn tunable(&self, lua: &Lua, given: [Value; 4]) -> mlua::Result<Value> {
        let wrong = |message: String| Err(Error::runtime(format!("game.tunable: {message}")));
        if self.entries.borrow().is_none() {
            return wrong("call it while the pack loads, and keep the result in a local".to_owned());
        }
        let new = read_tunable(lua, &given, self.caller(lua))?;
        let mut all = self.tunables.borrow_mut();
        budget::charge(1_000 + 10 * all.len() as i64)?;
        match all.iter().find(|old| (&old.name, &old.place.path) == (&new.name, &new.place.path)) {
            Some(old) if *old == new => {}
            Some(old) => {
                return wrong(format!("line {} of this file has a `{}` too", old.place.line, old.name));
            }
            None => all.push(new),
        }
        Ok(given[1].clone())
    }

    fn own_id(&self, name: &str) -> Result<Name, String> {
        let pack = self.pack.id();
        let bare = name.strip_prefix(pack).and_then(|rest| rest.strip_prefix(':')).unwrap_or(name);
        if bare.contains(':') {
            return Err(format!("`{name}` belongs to another pack; change it with game.patch"));
        }
        let allowed = |c: char| c.is_alphanumeric() || "_-./".contains(c);
        if bare.is_empty() || bare.len() > 64 || !bare.chars().all(allowed) {
            return Err(format!("`{name}` cannot be an id; use up to 64 letters, digits, `_` and `-`"));
        }
        Ok(format!("{pack}:{bare}").into())
    }

    fn require_all(&self, folder: &str) -> mlua::Result<()> {
        budget::charge(20 * self.pack.files.contents.len() as i64)?;
        let prefix = format!("scripts/{}/", folder.trim_end_matches('/').replace('.', "/"));
        let paths: Vec<_> = self
            .pack
            .files
            .of(Kind::SCRIPTS)
            .map(|(path, _)| path)
            .filter(|path| crate::pack::composed(path).starts_with(&*crate::pack::composed(&prefix)))
            .collect();
        if paths.is_empty() {
            let folders =
                self.pack.files.of(Kind::SCRIPTS).filter_map(|(_, name)| Some(name.rsplit_once('/')?.0));
            return Err(Error::runtime(format!("no scripts in `{prefix}`{}", suggestion(folder, folders))));
        }
        paths.into_iter().try_for_each(|path| self.modules.run(path))
    }
}

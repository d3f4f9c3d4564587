//! Runs each pack's scripts and collects what they declare, unchecked.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

use mlua::{Error, Function, Lua, Table, Value};

use super::entry::Entry;
use super::modules::{Lenders, Modules, is_module};
use super::reading::View;
use super::tunable::read_tunable;
use crate::pack::{CallKind, ErrorContext, Files, Kind, Pack, Problem, suggestion};
use crate::rules::{Borrowed, Category, Names, PackFault, Place, Tunable};
use crate::script::api::check::{Args, Checker};
use crate::script::api::schema::{DECLARATIONS, DEFINITION, Declaration, GAME_FUNCTIONS, LIST, kind_named};
use crate::script::sandbox::budget::{self, Account};
use crate::script::sandbox::errors::explain;
use crate::script::sandbox::{Environment, Sandbox, call_stack};
use crate::sim::Name;

const INIT: &str = "scripts/init.lua";
const MAX_DECLARATIONS: usize = 5_000;

pub struct Declared {
    pub entries: Vec<Entry>,
    /// The pack and the path of each script that ran.
    pub scripts_run: BTreeSet<(String, String)>,
    /// The pack and the path of each script that a pack has borrowed, by the borrower.
    pub borrowed: Borrowed,
    pub tunables: Vec<Tunable>,
    /// Each pack's globals, by its id.
    pub environments: BTreeMap<String, Rc<Environment>>,
}

pub fn run_scripts(sandbox: &Sandbox, packs: &[Pack]) -> Result<Declared, PackFault> {
    let (mut scripts_run, mut tunables, mut environments) = (BTreeSet::new(), Vec::new(), BTreeMap::new());
    let (lenders, so_far) = (Lenders::new(packs), Rc::<RefCell<SoFar>>::default());
    for pack in packs {
        let fault = |problem| PackFault { pack: pack.id().to_owned(), problem };
        if !pack.files.contents.contains_key(INIT) {
            // A pack that only lends modules has nothing to start.
            let is_lent =
                |(path, _): (&str, &str)| !path.eq_ignore_ascii_case(INIT) && is_module(&pack.files, path);
            match pack.files.of(Kind::SCRIPTS).all(is_lent) {
                true => continue,
                false => return Err(fault(missing_init(&pack.files))),
            }
        }
        let mut run = || {
            let scripts = PackScripts::new(sandbox, pack, &lenders, &so_far)?;
            let environment = &scripts.modules.environment;
            environments.insert(pack.id().to_owned(), environment.clone());
            let result = environment
                .run(&sandbox.lua, &mut Account::new(budget::PER_LOAD), || scripts.modules.run(INIT));
            scripts.modules.finish_loading();
            scripts.declarations.set(None);
            scripts.view.take();
            let files = scripts.modules.files_run();
            let borrowed = files.iter().filter(|(lender, _)| lender != pack.id()).cloned();
            so_far.borrow_mut().borrowed.insert(pack.id().to_owned(), borrowed.collect());
            scripts_run.extend(files.iter().cloned());
            // A borrowed module's tunables are the ones that its own pack has.
            let mut new = scripts.tunables.take();
            new.retain(|tunable: &Tunable| tunable.place.pack == pack.id() || !tunables.contains(tunable));
            tunables.append(&mut new);
            result
        };
        run().map_err(|error| {
            let (place, message) = explain(&error, packs);
            let start = Place { pack: pack.id().to_owned(), path: INIT.to_owned(), line: 1 };
            let context = ErrorContext::new(CallKind::Load, pack.id(), call_stack::of_error(&error, packs));
            fault(place.unwrap_or(start).problem(packs, message).with_context(Arc::new(context)))
        })?;
    }
    let SoFar { entries, borrowed } = so_far.take();
    Ok(Declared { entries, scripts_run, borrowed, tunables, environments })
}

/// What all the packs have done so far.
#[derive(Default)]
struct SoFar {
    entries: Vec<Entry>,
    borrowed: Borrowed,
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
    packs: Rc<[Pack]>,
    so_far: Rc<RefCell<SoFar>>,
    /// How many things the pack has declared and patched. It is `None` once the pack has loaded.
    declarations: Cell<Option<usize>>,
    /// It is made when the pack first reads a definition.
    view: RefCell<Option<View>>,
    tunables: RefCell<Vec<Tunable>>,
}

impl PackScripts {
    fn new(
        sandbox: &Sandbox,
        pack: &Pack,
        lenders: &Lenders,
        so_far: &Rc<RefCell<SoFar>>,
    ) -> mlua::Result<Rc<Self>> {
        let (lua, packs) = (&sandbox.lua, &lenders.packs);
        let scripts = Rc::new(Self {
            pack: pack.clone(),
            modules: Modules::new(sandbox, pack, Kind::SCRIPTS, lenders)?,
            deep_copy: sandbox.deep_copy()?,
            packs: packs.clone(),
            so_far: so_far.clone(),
            declarations: Cell::new(Some(0)),
            view: RefCell::default(),
            tunables: RefCell::default(),
        });
        let game = lua.create_table()?;
        for declaration in DECLARATIONS.iter().map(Some).chain([None]) {
            let scripts = scripts.clone();
            let declare =
                move |lua: &Lua, (id, table, kind)| scripts.declare(lua, declaration, id, table, kind);
            game.set(declaration.map_or("patch", |known| known.function), lua.create_function(declare)?)?;
        }
        let shared = scripts.clone();
        game.set(
            "list",
            lua.create_function(move |lua, given: (Value, Value)| shared.list(lua, given.into()))?,
        )?;
        let shared = scripts.clone();
        let definition = move |lua: &Lua, given: (Value, Value)| shared.definition(lua, given.into());
        game.set("definition", lua.create_function(definition)?)?;
        let ids: Vec<_> = packs.iter().map(|pack| pack.id().to_owned()).collect();
        game.set("has_pack", lua.create_function(move |_, id: String| Ok(ids.contains(&id)))?)?;
        let shared = scripts.clone();
        let require_all = move |lua: &Lua, folder: String| shared.modules.require_all(lua, &folder);
        game.set("require_all", lua.create_function(require_all)?)?;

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
        kind: Value,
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
        let table: Table = match table {
            Value::Nil if declaration.is_some() => lua.create_table()?,
            // Keep a copy, since the script may go on to change its own.
            Value::Table(table) => self.deep_copy.call(table)?,
            _ => return Err(wrong("the second argument must be a table")),
        };
        match self.declarations.get() {
            Some(count) if count < MAX_DECLARATIONS => self.declarations.set(Some(count + 1)),
            Some(_) => return Err(wrong(&format!("a pack can declare at most {MAX_DECLARATIONS} things"))),
            None => return Err(wrong("it can only be called while the pack loads, not from a handler")),
        }
        let (pack, place) = (self.pack.id().to_owned(), self.caller(lua));
        let mut entry = Entry { declaration, id, table, pack, place, kind: None, replacement: Value::Nil };
        if declaration.is_none() {
            entry.replacement = entry.table.raw_get("replace_with")?;
            entry.table.raw_set("replace_with", Value::Nil)?;
            // Release 1 passed over any third argument. If the kind matters, the lack of one is reported later.
            entry.kind = kind.as_string().and_then(|kind| kind_named(&kind.to_string_lossy()));
        }
        self.so_far.borrow_mut().entries.push(entry);
        Ok(())
    }

    fn checker<'a>(&'a self, lua: &'a Lua, names: &'a Names) -> Checker<'a> {
        Checker { lua, names, pack: self.pack.id(), file_pack: None }
    }

    /// Lets `read` look at what the pack can see so far.
    fn read<T>(
        &self,
        args: &Args,
        read: impl FnOnce(&View, &[Entry]) -> Result<T, String>,
    ) -> mlua::Result<T> {
        if self.declarations.get().is_none() {
            return Err(
                args.error("it can only be called while the pack loads; a handler has `ctx:definition`")
            );
        }
        budget::charge(1_000)?;
        let (SoFar { entries, borrowed }, mut view) = (&*self.so_far.borrow(), self.view.borrow_mut());
        let view = view.get_or_insert_with(|| {
            let mut view = View::new(&self.pack, &self.packs);
            for (borrower, files) in borrowed {
                files.iter().for_each(|(lender, _)| view.add_lender(borrower, lender));
            }
            view
        });
        self.modules.files_run().iter().for_each(|(lender, _)| view.add_lender(self.pack.id(), lender));
        view.catch_up(entries);
        read(view, entries).map_err(|message| args.error(&message))
    }

    fn list(&self, lua: &Lua, given: [Value; 2]) -> mlua::Result<Table> {
        let (args, names) = (Args::new("game.", &LIST, &given)?, Names::default());
        let kind = kind_named(args.read(&self.checker(lua, &names), None)?).unwrap_or(Category::Definition);
        let pack: Option<String> = args.read(&self.checker(lua, &names), Some(None))?;
        self.read(&args, |view, _| {
            let ids = view.list(kind, pack.as_deref())?;
            Ok(budget::charge(20 * ids.len() as i64).and_then(|()| lua.create_sequence_from(ids)))
        })?
    }

    fn definition(&self, lua: &Lua, given: [Value; 2]) -> mlua::Result<Value> {
        let (args, names) = (Args::new("game.", &DEFINITION, &given)?, Names::default());
        let name: String = args.read(&self.checker(lua, &names), None)?;
        let kind: Option<&str> = args.read(&self.checker(lua, &names), Some(None))?;
        let (file_pack, kind) = (self.caller(lua).pack, kind.and_then(kind_named));
        self.read(&args, |view, entries| {
            view.definition(lua, (&self.packs, entries), &file_pack, &name, kind)
        })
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
        if self.declarations.get().is_none() {
            return wrong("call it while the pack loads, and keep the result in a local".to_owned());
        }
        let new = read_tunable(lua, &given, self.caller(lua))?;
        let mut all = self.tunables.borrow_mut();
        budget::charge(1_000 + 10 * all.len() as i64)?;
        match all.iter().find(|old| {
            (&old.name, &old.place.pack, &old.place.path) == (&new.name, &new.place.pack, &new.place.path)
        }) {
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
}

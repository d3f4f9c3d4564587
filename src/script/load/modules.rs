//! Finds and compiles the files that `require` asks for, among a pack's scripts or among its tests.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::rc::Rc;

use mlua::{Error, Function, Lua, Table};

use crate::pack::{Kind, Pack, suggestion};
use crate::rules::Place;
use crate::script::sandbox::{self, Environment, PRELUDE, Sandbox, budget};

/// An environment that has `require` and `package` for one folder of one pack.
pub(in crate::script) struct Modules {
    pub environment: Rc<Environment>,
    /// Runs the file at a path under a module's name, unless it has run already.
    run: Function,
    folder: Rc<Folder>,
}

struct Folder {
    pack: Rc<Pack>,
    kind: Kind,
    compiled: RefCell<BTreeSet<String>>,
    running: RefCell<BTreeSet<String>>,
    is_loading: Cell<bool>,
}

impl Modules {
    pub fn new(sandbox: &Sandbox, pack: &Pack, kind: Kind) -> mlua::Result<Self> {
        let lua = &sandbox.lua;
        let folder = Rc::new(Folder {
            pack: Rc::new(pack.clone()),
            kind,
            compiled: RefCell::default(),
            running: RefCell::default(),
            is_loading: Cell::new(true),
        });
        let environment = Rc::new(sandbox.environment(Some(&folder.pack))?);

        let native = lua.create_table()?;
        native.set("as_builtin", lua.create_function(sandbox::as_builtin)?)?;
        let shared = folder.clone();
        native.set("is_loading", lua.create_function(move |_, ()| Ok(shared.is_loading.get()))?)?;
        let shared = folder.clone();
        let finish = move |_: &Lua, guard: Table| {
            Ok(shared.running.borrow_mut().remove(&guard.get::<String>("path")?))
        };
        native.set("finish", lua.create_function(finish)?)?;
        let shared = folder.clone();
        let exists =
            move |_: &Lua, (name, search): (String, String)| Ok(shared.find(&name, &search)?.is_some());
        native.set("exists", lua.create_function(exists)?)?;
        let shared = folder.clone();
        let find = move |_: &Lua, (name, search): (String, String)| {
            shared.find(&name, &search)?.ok_or_else(|| shared.missing(&name))
        };
        native.set("find", lua.create_function(find)?)?;
        let (shared, globals) = (folder.clone(), environment.globals.clone());
        native.set(
            "start",
            lua.create_function(move |lua, path: String| shared.start(lua, &path, &globals))?,
        )?;

        let chunk = lua.load(include_str!("modules.lua")).set_name(format!("={PRELUDE}"));
        Ok(Self { run: chunk.call((native, &environment.globals))?, environment, folder })
    }

    /// Runs a file as `require` would, unless it has run already. `path` is from the pack's root.
    pub fn run(&self, path: &str) -> mlua::Result<()> {
        let stem = path.split_once('/').map_or(path, |(_, rest)| rest).trim_end_matches(".lua");
        self.run.call((path, module_name(stem).replace('/', ".")))
    }

    /// Stops any more files from being run, and returns the paths of those that were.
    pub fn finish_loading(&self) -> BTreeSet<String> {
        self.folder.is_loading.set(false);
        self.folder.compiled.take()
    }
}

/// The name that a file is required by, with slashes. `stem` is its path in the folder, without the extension.
fn module_name(stem: &str) -> &str {
    stem.strip_suffix("/init").unwrap_or(stem)
}

impl Folder {
    /// The path of the first file that fits one of the templates in `search`, which is `package.path`.
    fn find(&self, name: &str, search: &str) -> mlua::Result<Option<String>> {
        let stem = name.replace('.', "/");
        for template in search.split(';').filter(|template| template.ends_with(".lua")) {
            budget::charge(50 + (template.len() * (1 + stem.len())) as i64 / 8)?;
            let path = format!("{}/{}", self.kind.0, template.trim_start_matches("./").replace('?', &stem));
            if let Some(path) = self.pack.files.find(&path) {
                return Ok(Some(path.to_owned()));
            }
        }
        Ok(None)
    }

    fn missing(&self, name: &str) -> Error {
        if let Err(over_budget) = budget::charge(200 * self.pack.files.contents.len() as i64) {
            return over_budget;
        }
        let known = self.pack.files.of(self.kind).map(|(_, stem)| module_name(stem));
        let wanted = name.trim_end_matches(".lua").replace(['.', '\\'], "/");
        let wanted = wanted.trim_start_matches('/');
        let wanted = wanted.strip_prefix(&format!("{}/", self.kind.0)).unwrap_or(wanted);
        let hint = suggestion(wanted, known).replace('/', ".");
        Error::runtime(format!("no script `{name}` in `{}/` of pack `{}`{hint}", self.kind.0, self.pack.id()))
    }

    /// Compiles a file and notes that it is running. Returns its chunk and its name.
    fn start(&self, lua: &Lua, path: &str, globals: &Table) -> mlua::Result<(Function, String)> {
        if self.running.borrow().contains(path) {
            return Err(Error::runtime(format!("`{path}` requires itself, directly or through others")));
        }
        // A module that ran in a handler would run again, at another tick, in a restored game.
        if !self.is_loading.get() {
            return Err(Error::runtime(format!(
                "require `{path}` at the top of the file, while the pack loads"
            )));
        }
        self.compiled.borrow_mut().insert(path.to_owned());
        let mut text = self.pack.files.text(path).map(|source| source.text).unwrap_or_default();
        // Lua skips a first line such as `#!/usr/bin/env lua`.
        if text.starts_with('#') {
            text.insert_str(0, "-- ");
        }
        let name = Place::chunk_name(self.pack.id(), path);
        let chunk = sandbox::compile(lua, &name, &text, globals.clone())?;
        self.running.borrow_mut().insert(path.to_owned());
        Ok((chunk, name))
    }
}

//! Finds and compiles the files that `require` asks for: among a pack's scripts or its tests, or among the scripts of a
//! pack that it borrows from.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use mlua::{Error, Function, Lua, Table};

use crate::pack::{BASE, Files, Kind, Pack, composed, suggestion};
use crate::rules::Place;
use crate::script::sandbox::tokens::code_tokens;
use crate::script::sandbox::{self, Environment, PRELUDE, Sandbox, budget};

/// The packs whose modules can be asked for.
#[derive(Clone)]
pub(in crate::script) struct Lenders {
    pub packs: Rc<[Pack]>,
    /// The `package.path` that each pack used last, which its modules may rely on when they are borrowed.
    search_paths: Rc<RefCell<BTreeMap<String, String>>>,
}

impl Lenders {
    pub fn new(packs: &[Pack]) -> Self {
        Self { packs: packs.into(), search_paths: Rc::default() }
    }
}

/// An environment that has `require` and `package` for one folder of one pack.
pub(in crate::script) struct Modules {
    pub environment: Rc<Environment>,
    /// Runs the file with a key under a module's name, unless it has run already.
    run: Function,
    folder: Rc<Folder>,
}

/// A file's key is its path, with `pack:` in front if it is borrowed.
struct Folder {
    pack: Pack,
    kind: Kind,
    lenders: Lenders,
    /// The pack and the path of each file that has run.
    compiled: RefCell<BTreeSet<(String, String)>>,
    running: RefCell<BTreeSet<String>>,
    is_loading: Cell<bool>,
}

/// A folder in which modules are looked for.
type Home<'a> = (&'a Pack, Kind);

impl Modules {
    pub fn new(sandbox: &Sandbox, pack: &Pack, kind: Kind, lenders: &Lenders) -> mlua::Result<Self> {
        let lua = &sandbox.lua;
        let folder = Rc::new(Folder {
            pack: pack.clone(),
            kind,
            lenders: lenders.clone(),
            compiled: RefCell::default(),
            running: RefCell::default(),
            is_loading: Cell::new(true),
        });
        let environment = Rc::new(sandbox.environment(&lenders.packs)?);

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
        let exists = move |_: &Lua, (name, search): (String, String)| {
            Ok(shared.find((&shared.pack, shared.kind), &name, &search)?.is_some())
        };
        native.set("exists", lua.create_function(exists)?)?;
        let shared = folder.clone();
        let find = move |lua: &Lua, (name, search): (String, String)| shared.require(lua, &name, &search);
        native.set("find", lua.create_function(find)?)?;
        let shared = folder.clone();
        let in_lender = move |lua: &Lua, (name, search): (String, String)| {
            budget::charge(100)?;
            let Some(lender) = shared.calling_lender(lua).filter(|_| split_pack(&name).is_none()) else {
                return Ok((None, false));
            };
            let exists = shared.find((lender, Kind::SCRIPTS), &name, &search)?.is_some();
            Ok((Some(format!("{}:{name}", lender.id())), exists))
        };
        native.set("in_lender", lua.create_function(in_lender)?)?;
        let (shared, globals) = (folder.clone(), environment.globals.clone());
        native.set(
            "start",
            lua.create_function(move |lua, path: String| shared.start(lua, &path, &globals))?,
        )?;

        let chunk = lua.load(include_str!("modules.lua")).set_name(format!("={PRELUDE}"));
        Ok(Self { run: chunk.call((native, &environment.globals))?, environment, folder })
    }

    /// Runs a file as `require` would, unless it has run already. `key` is its path from the pack's root.
    pub fn run(&self, key: &str) -> mlua::Result<()> {
        let (prefix, path) = key.split_at(split_pack(key).map_or(0, |(pack, _)| pack.len() + 1));
        let stem = path.split_once('/').map_or(path, |(_, rest)| rest).trim_end_matches(".lua");
        self.run.call((key, format!("{prefix}{}", module_name(stem).replace('/', "."))))
    }

    /// Runs every script in a folder and below it.
    pub fn require_all(&self, lua: &Lua, folder: &str) -> mlua::Result<()> {
        let prefix_of = |folder: &str| format!("scripts/{}/", folder.trim_end_matches('/').replace('.', "/"));
        let own = (&self.folder.pack, self.folder.kind);
        // A folder of the pack's own can have a colon in its name.
        let is_own = split_pack(folder).is_some() && {
            let prefix = prefix_of(folder);
            own.0.files.of(own.1).any(|(path, _)| path.starts_with(&prefix))
        };
        let (home @ (pack, kind), folder) =
            if is_own { (own, folder) } else { self.folder.home_of(lua, folder)? };
        budget::charge(20 * pack.files.contents.len() as i64)?;
        let prefix = prefix_of(folder);
        let paths = pack.files.of(kind).map(|(path, _)| path);
        let paths: Vec<_> = paths.filter(|path| composed(path).starts_with(&*composed(&prefix))).collect();
        if paths.is_empty() {
            let folders = pack.files.of(kind).filter_map(|(_, name)| Some(name.rsplit_once('/')?.0));
            return Err(Error::runtime(format!("no scripts in `{prefix}`{}", suggestion(folder, folders))));
        }
        paths.into_iter().try_for_each(|path| self.run(&self.folder.key(home, path)))
    }

    /// The pack and the path of each file that has run.
    pub fn files_run(&self) -> std::cell::Ref<'_, BTreeSet<(String, String)>> {
        self.folder.compiled.borrow()
    }

    /// Stops any more files from being run.
    pub fn finish_loading(&self) {
        self.folder.is_loading.set(false);
    }
}

/// Whether a script ends by returning something, so that another pack may borrow it.
pub(crate) fn is_module(files: &Files, path: &str) -> bool {
    let text = files.text(path).map(|source| source.text).unwrap_or_default();
    let (mut tokens, mut depth) = (code_tokens(&text).map(|(_, token)| token), 0);
    let returns = tokens.any(|token| {
        match token {
            "function" | "do" | "if" | "repeat" => depth += 1,
            "end" | "until" => depth -= 1,
            _ => {}
        }
        token == "return" && depth == 0
    });
    returns && tokens.any(|token| token != ";")
}

/// The two parts of `pack:rest`.
fn split_pack(name: &str) -> Option<(&str, &str)> {
    name.split_once(':').filter(|(pack, _)| !pack.contains(['/', '.']))
}

/// The name that a file is required by, with slashes. `stem` is its path in the folder, without the extension.
fn module_name(stem: &str) -> &str {
    stem.strip_suffix("/init").unwrap_or(stem)
}

impl Folder {
    fn loaded_pack(&self, id: &str) -> Option<&Pack> {
        self.lenders.packs.iter().find(|pack| pack.id() == id)
    }

    fn is_own(&self, (pack, kind): Home) -> bool {
        pack.id() == self.pack.id() && kind.0 == self.kind.0
    }

    fn key(&self, home: Home, path: &str) -> String {
        if self.is_own(home) { path.to_owned() } else { format!("{}:{path}", home.0.id()) }
    }

    /// The pack of the file that is running, if that is a borrowed one.
    fn calling_lender(&self, lua: &Lua) -> Option<&Pack> {
        let Place { pack, path, .. } = Place::of_caller(lua)?;
        let lender = self.loaded_pack(&pack)?;
        let is_borrowed = path.starts_with(Kind::SCRIPTS.0) && !self.is_own((lender, Kind::SCRIPTS));
        (is_borrowed && self.compiled.borrow().contains(&(pack, path))).then_some(lender)
    }

    /// Where the file that is running means a name to be looked for, and the name without its pack.
    fn home_of<'n>(&self, lua: &Lua, name: &'n str) -> mlua::Result<(Home<'_>, &'n str)> {
        let lender = self.calling_lender(lua);
        let Some((id, rest)) = split_pack(name) else {
            return Ok((lender.map_or((&self.pack, self.kind), |lender| (lender, Kind::SCRIPTS)), name));
        };
        let asker = lender.unwrap_or(&self.pack);
        let why = match self.loaded_pack(id) {
            Some(pack) if id == asker.id() || asker.depends_on(id) => {
                return Ok(((pack, Kind::SCRIPTS), rest));
            }
            None if asker.depends_on(id) => {
                format!("the optional pack `{id}` is not loaded; ask `game.has_pack` first")
            }
            _ => {
                let listed = asker.manifest.depends.keys().chain(asker.manifest.optional.keys());
                let hint = suggestion(id, listed.map(String::as_str).chain([BASE]));
                let advice =
                    if hint.is_empty() { "; list it under `[depends]` in `pack.toml`" } else { &hint };
                format!("pack `{}` does not depend on `{id}`{advice}", asker.id())
            }
        };
        budget::charge(1_000)?;
        Err(Error::runtime(format!("cannot require `{name}`: {why}")))
    }

    /// The key of the file that `require` is asked for. A borrowed module's names already have their pack in front.
    fn require(&self, lua: &Lua, name: &str, search: &str) -> mlua::Result<String> {
        let own = (&self.pack, self.kind);
        if self.is_loading.get() {
            self.lenders.search_paths.borrow_mut().insert(self.pack.id().to_owned(), search.to_owned());
        }
        if let Some(key) = self.find(own, name, search)? {
            return Ok(key);
        }
        if split_pack(name).is_none() {
            // An editor offers a borrowed module with a dot in place of the colon.
            if let Some((id, rest)) = name.split_once('.').filter(|(id, _)| self.pack.depends_on(id))
                && let Some(lender) = self.loaded_pack(id)
                && self.find((lender, Kind::SCRIPTS), rest, search)?.is_some()
            {
                return Err(Error::runtime(format!("no script `{name}`; did you mean `{id}:{rest}`?")));
            }
            return Err(Self::missing(own, name));
        }
        let (home, name) = self.home_of(lua, name)?;
        self.find(home, name, search)?.ok_or_else(|| Self::missing(home, name))
    }

    /// The key of the first file that fits one of the templates in `search`, which is `package.path`.
    fn find(&self, home @ (pack, kind): Home, name: &str, search: &str) -> mlua::Result<Option<String>> {
        let stem = name.replace('.', "/");
        let theirs = match self.is_own(home) {
            true => String::new(),
            false => {
                self.lenders.search_paths.borrow().get(pack.id()).cloned().unwrap_or_default()
                    + ";?.lua;?/init.lua"
            }
        };
        for template in
            theirs.split(';').chain(search.split(';')).filter(|template| template.ends_with(".lua"))
        {
            budget::charge(50 + (template.len() * (1 + stem.len())) as i64 / 8)?;
            let path = format!("{}/{}", kind.0, template.trim_start_matches("./").replace('?', &stem));
            if let Some(path) = pack.files.find(&path) {
                return Ok(Some(self.key(home, path)));
            }
        }
        Ok(None)
    }

    fn missing((pack, kind): Home, name: &str) -> Error {
        if let Err(over_budget) = budget::charge(200 * pack.files.contents.len() as i64) {
            return over_budget;
        }
        let wanted = name.trim_end_matches(".lua").replace(['.', '\\'], "/");
        let wanted = wanted.trim_start_matches('/');
        let wanted = wanted.strip_prefix(&format!("{}/", kind.0)).unwrap_or(wanted);
        let known = pack.files.of(kind).map(|(_, stem)| module_name(stem));
        let hint = suggestion(wanted, known).replace('/', ".");
        Error::runtime(format!("no script `{name}` in `{}/` of pack `{}`{hint}", kind.0, pack.id()))
    }

    /// Compiles a file and notes that it is running. Returns its chunk, its name and whether it is borrowed.
    fn start(&self, lua: &Lua, key: &str, globals: &Table) -> mlua::Result<(Function, String, bool)> {
        if self.running.borrow().contains(key) {
            return Err(Error::runtime(format!("`{key}` requires itself, directly or through others")));
        }
        // A module that ran in a handler would run again, at another tick, in a restored game.
        if !self.is_loading.get() {
            return Err(Error::runtime(format!(
                "require `{key}` at the top of the file, while the pack loads"
            )));
        }
        let borrowed = split_pack(key).and_then(|(id, path)| Some((self.loaded_pack(id)?, path)));
        let (pack, path) = borrowed.unwrap_or((&self.pack, key));
        self.compiled.borrow_mut().insert((pack.id().to_owned(), path.to_owned()));
        let mut text = pack.files.text(path).map(|source| source.text).unwrap_or_default();
        // Lua skips a first line such as `#!/usr/bin/env lua`.
        if text.starts_with('#') {
            text.insert_str(0, "-- ");
        }
        let name = Place::chunk_name(pack.id(), path);
        let chunk = sandbox::compile(lua, &name, &text, globals.clone())?;
        self.running.borrow_mut().insert(key.to_owned());
        Ok((chunk, name, borrowed.is_some()))
    }
}

//! `check` and `test`.

use std::path::PathBuf;

use serde::Serialize;

use super::{count, print, print_json};
use crate::app::{self, AppError, Assets, Selection};
use crate::pack::{
    BASE, DEFAULT_LANGUAGE, Files, Kind, LOOSE_LEVELS, MANIFEST, Manifest, Pack, Problem, Severity, Source,
};
use crate::script::{Patch, Rules, Scripts, pack_of};
use crate::session::{Options, run_lua_tests, try_out};

#[derive(clap::Args)]
pub struct Subject {
    /// A pack's folder or zip; for `check`, a level file or a folder of them will do too
    #[arg(default_value = ".")]
    pub path: PathBuf,
    /// Load another pack beside it; can be repeated
    #[arg(long, value_name = "PATH|ID")]
    pub pack: Vec<PathBuf>,
}

impl Subject {
    fn is_pack(&self) -> bool {
        let is_zip = self.path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
        let has = |name: &str| {
            std::fs::read_dir(&self.path)
                .into_iter()
                .flatten()
                .flatten()
                .any(|entry| entry.file_name().eq_ignore_ascii_case(name))
        };
        is_zip || has(MANIFEST) || has("scripts") || has("levels")
    }

    /// Its id, and its files among those of the packs that it needs.
    fn read(&self) -> Result<(String, Vec<Files>), AppError> {
        if self.path.is_file()
            && self.path.extension().is_some_and(|end| ["lua", "ftl", "wgsl"].iter().any(|own| end == *own))
        {
            return Err(Problem::new(
                self.path.display(),
                "this is only part of a pack; give the pack's folder",
            )
            .into());
        }
        let source = if self.is_pack() { Source::at(&self.path) } else { Source::Levels(self.path.clone()) };
        let (files, mut named) = (source.read()?, self.pack.clone());
        if files.loose && !files.has_levels() {
            return Err(Problem::new(
                self.path.display(),
                "there is no pack.toml and no level file (*.toml, a set, *.js or *.png) here",
            )
            .into());
        }
        named.extend((!files.loose).then(|| self.path.clone()));
        let sources = Selection { named: &named, ..Selection::default() }.sources()?;
        let mut packs = sources.iter().map(Source::read).collect::<Result<Vec<_>, _>>()?;
        packs.extend(files.loose.then(|| files.clone()));
        Ok((
            if files.loose { LOOSE_LEVELS.to_owned() } else { Manifest::id_of(&files).unwrap_or_default() },
            packs,
        ))
    }
}

#[derive(Default, Serialize)]
pub struct Findings {
    problems: Vec<Problem>,
    levels: Vec<LevelSummary>,
    patches: Vec<Patch>,
}

#[derive(Serialize)]
struct LevelSummary {
    name: String,
    bricks: usize,
    required: usize,
}

impl Findings {
    /// `mode` is the one in whose field loose levels must fit, in place of the one that suits them.
    pub fn of(subject: &Subject, mode: Option<&str>) -> Result<Self, AppError> {
        let mut findings = Self::default();
        match findings.examine(subject, mode) {
            Err(AppError::Content(problems)) => findings.problems.extend(problems),
            other => other?,
        }
        Ok(findings)
    }

    fn examine(&mut self, subject: &Subject, mode: Option<&str>) -> Result<(), AppError> {
        let (id, packs) = subject.read()?;
        let (scripts, problems) = Scripts::load(&packs).map_err(AppError::Content)?;
        let rules = &scripts.rules;
        self.problems = problems;
        let Some(pack) = rules.packs.iter().find(|pack| pack.id() == id) else { return Ok(()) };
        self.problems.extend(
            rules.set_problems.iter().filter(|problem| problem.severity == Severity::Warning).cloned(),
        );
        self.summarise_levels(rules, pack, mode)?;
        if !pack.files.loose {
            self.patches = rules.patches.clone();
            self.problems.extend(Assets::load(rules, &rules.packs[0].files)?.problems);
            self.problems.extend(
                unused_files(rules, pack).chain(overwritten_patches(&rules.patches)).map(Problem::warning),
            );
            let loaded: Vec<_> = rules.packs.iter().map(|pack| pack.files.clone()).collect();
            self.problems.extend(try_out(&loaded, rules, &id));
        }
        Ok(())
    }

    fn summarise_levels(&mut self, rules: &Rules, pack: &Pack, mode: Option<&str>) -> Result<(), AppError> {
        let suited = rules.suited_mode().map_or_else(|| Options::default().mode, |mode| mode.to_string());
        let mode = pack
            .files
            .loose
            .then(|| rules.resolve_option(crate::script::Category::Mode, mode.unwrap_or(&suited)));
        let mode = mode.transpose().map_err(AppError::Usage)?;
        for level in rules.levels_of(pack.id()) {
            let (plan, required) = (&level.plan, rules.required_in(&level.plan));
            self.levels.push(LevelSummary {
                name: rules.translations.localise(&plan.name, DEFAULT_LANGUAGE),
                bricks: plan.bricks.len(),
                required,
            });
            self.problems
                .extend(mode.as_ref().and_then(|mode| level.check_fit(rules.mode(mode)?.field()).err()));
            // A pack with actors may mean them to be what is required.
            let has_actors = rules.definitions.iter().any(|definition| {
                pack_of(&definition.id) == pack.id() && rules.actor(&definition.id).is_some()
            });
            if required == 0 && !has_actors {
                self.problems.push(
                    level
                        .problem(
                            "bricks",
                            "nothing in this level is required, so it is cleared as soon as it starts",
                        )
                        .warning(),
                );
            }
        }
        Ok(())
    }

    fn errors(&self) -> usize {
        self.problems.iter().filter(|problem| problem.severity == Severity::Error).count()
    }

    /// Prints the problems, and fails if any is an error.
    pub fn report(&self) -> Result<(), AppError> {
        self.problems.iter().for_each(app::report);
        if self.errors() > 0 { Err(AppError::Content(Vec::new())) } else { Ok(()) }
    }
}

fn unused_files<'a>(rules: &'a Rules, pack: &'a Pack) -> impl Iterator<Item = Problem> + 'a {
    let files = &pack.files;
    let known: std::collections::BTreeSet<_> =
        Kind::ALL.iter().flat_map(|&kind| files.of(kind)).map(|(path, _)| path).collect();
    let is_text = |path: &str| path.ends_with(".md") || path.ends_with(".txt");
    let is_renderers = move |path: &str| pack.id() == BASE && path.starts_with("shaders/");
    let strays = files.contents.keys().filter(move |path| {
        path.contains('/') && !known.contains(path.as_str()) && !is_text(path) && !is_renderers(path)
    });
    let strays = strays.map(move |path| {
        let kind = Kind::ALL.iter().find(|Kind(folder, _)| path.starts_with(&format!("{folder}/")));
        let reads = kind.map_or_else(
            || format!("files go in {}", Kind::ALL.map(|Kind(folder, _)| folder).join(", ")),
            |Kind(folder, extensions)| format!("`{folder}` holds .{} files", extensions.join(" and .")),
        );
        Problem::new(files.display(path), format!("Rebote does not read this file: {reads}"))
    });
    let idle = files
        .of(Kind::SCRIPTS)
        .filter(move |(path, _)| !rules.scripts_run.contains(&(pack.id().to_owned(), (*path).to_owned())));
    strays.chain(idle.map(move |(path, _)| {
        Problem::new(files.display(path), "nothing requires this script, so it never runs")
    }))
}

/// Where one pack's patch undoes another's.
fn overwritten_patches(patches: &[Patch]) -> impl Iterator<Item = Problem> {
    patches.iter().enumerate().filter_map(|(position, patch)| {
        let mut rivals = patches[..position]
            .iter()
            .rev()
            .filter(|earlier| earlier.target == patch.target && earlier.pack != patch.pack);
        let (field, earlier) = rivals.find_map(|earlier| {
            let replaces = |field: &&String| {
                !field.ends_with("[]")
                    && earlier.fields.iter().any(|old| old.trim_end_matches("[]") == *field)
            };
            Some((patch.fields.iter().find(replaces)?, earlier))
        })?;
        let message = format!(
            "pack `{}` sets `{field}` of `{}`, which pack `{}` has already changed",
            patch.pack, patch.target, earlier.pack
        );
        Some(Problem { line: patch.line, ..Problem::new(&patch.file, message) })
    })
}

pub fn check(subject: &Subject, mode: Option<&str>, json: bool) -> Result<(), AppError> {
    let findings = Findings::of(subject, mode)?;
    let verdict = findings.report();
    if json {
        return print_json(&findings).and(verdict);
    }
    for Patch { pack, target, fields, .. } in &findings.patches {
        print(format_args!("`{pack}` changes `{target}`: {}", fields.join(", ")))?;
    }
    let (levels, errors) = (count(findings.levels.len(), "level"), findings.errors());
    let warnings = count(findings.problems.len() - errors, "warning");
    print(format_args!("{}: {levels}, {}, {warnings}", subject.path.display(), count(errors, "error")))
        .and(verdict)
}

pub fn test(subject: &Subject, filter: &str, json: bool) -> Result<(), AppError> {
    if !subject.is_pack() {
        return Err(Problem::new(subject.path.join(MANIFEST).display(), "a pack needs this file").into());
    }
    let ((id, packs), mut passed, mut failed, mut printed) = (subject.read()?, 0, 0, Ok(()));
    let run = run_lua_tests(&packs, &id, filter, |result| {
        let ok = result.problem.is_none();
        *if ok { &mut passed } else { &mut failed } += 1;
        let line = match json {
            true => print_json(
                &serde_json::json!({ "file": result.file, "name": result.name, "passed": ok, "problem": result.problem }),
            ),
            false => {
                print(format_args!("{} {}: {}", if ok { "ok  " } else { "FAIL" }, result.file, result.name))
            }
        };
        printed = std::mem::replace(&mut printed, Ok(())).and(line);
        result.problem.iter().for_each(app::report);
    });
    run.map_err(AppError::Content).and(printed)?;
    if passed + failed == 0 {
        return Err(Problem::new(subject.path.join("tests").display(), "there is no test to run here").into());
    }
    if !json {
        print(format_args!("{passed} passed, {failed} failed"))?;
    }
    if failed > 0 { Err(AppError::Content(Vec::new())) } else { Ok(()) }
}

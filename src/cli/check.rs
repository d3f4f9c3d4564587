//! `check` and `test`, which find the mistakes in a pack and run its Lua tests.

use std::path::PathBuf;

use serde::{Serialize, Serializer};

use super::{count, print, print_json};
use crate::app::{self, AppError, Assets, Selection};
use crate::pack::{
    BASE, DEFAULT_LANGUAGE, Files, Kind, LOOSE_LEVELS, LevelCode, LevelFile, MANIFEST, Manifest, Pack,
    Problem, ProblemWithContext, Severity, Source,
};
use crate::rules::{Category, ModeDef, Patch, Rules, pack_of};
use crate::script::{Scripts, find_warnings, is_module};
use crate::session::{Options, play_levels, play_trials, run_lua_tests};
use crate::sim::Name;

#[derive(clap::Args)]
pub struct PackArgs {
    /// A pack's folder or zip; for `check`, a level file, a folder of them or a level's code will do too
    #[arg(default_value = ".")]
    pub path: PathBuf,
    /// Load another pack beside it; can be repeated
    #[arg(long, value_name = "PATH|ID")]
    pub pack: Vec<PathBuf>,
}

impl PackArgs {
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

    /// Returns the pack's id, and the files of every pack to load: this one and those that it needs.
    pub fn read(&self) -> Result<(String, Vec<Files>), AppError> {
        if self.path.is_file()
            && self.path.extension().is_some_and(|end| ["lua", "ftl", "wgsl"].iter().any(|own| end == *own))
        {
            return Err(Problem::new(
                self.path.display(),
                "this is only part of a pack; give the pack's folder or zip",
            )
            .into());
        }
        let source = if self.is_pack() { Source::at(&self.path) } else { Source::Levels(self.path.clone()) };
        let files = source.read()?;
        if files.loose && !files.has_levels() {
            return Err(Problem::new(
                self.path.display(),
                "there is no pack.toml and no level file (*.toml, a set, *.js or *.png) here",
            )
            .into());
        }
        let mut named = self.pack.clone();
        if !files.loose {
            named.push(self.path.clone());
        }
        let sources = Selection { named: &named, ..Selection::default() }.sources()?;
        let mut packs = sources.iter().map(Source::read).collect::<Result<Vec<_>, _>>()?;
        if files.loose {
            packs.push(files);
            return Ok((LOOSE_LEVELS.to_owned(), packs));
        }
        Ok((Manifest::id_of(&files).unwrap_or_default(), packs))
    }
}

/// What `check` found. It is also the JSON that `check` prints.
#[derive(Default, Serialize)]
pub struct Findings {
    #[serde(serialize_with = "with_contexts")]
    problems: Vec<Problem>,
    levels: Vec<LevelSummary>,
    patches: Vec<Patch>,
}

fn with_contexts<S: Serializer>(problems: &[Problem], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(problems.iter().map(ProblemWithContext::of))
}

#[derive(Serialize)]
struct LevelSummary {
    name: String,
    bricks: usize,
    required: usize,
}

impl Findings {
    /// Checks a pack or levels. Loose levels must fit the field of `mode`, or else of the mode that suits them.
    pub fn of(pack_args: &PackArgs, mode: Option<&str>) -> Result<Self, AppError> {
        let mut findings = Self::default();
        match findings.examine(pack_args, mode) {
            Err(AppError::Content(problems)) => findings.problems.extend(problems),
            other => other?,
        }
        Ok(findings)
    }

    fn examine(&mut self, pack_args: &PackArgs, mode: Option<&str>) -> Result<(), AppError> {
        let (id, packs) = pack_args.read()?;
        let (scripts, problems) = Scripts::load(&packs).map_err(AppError::Content)?;
        let rules = &scripts.rules;
        self.problems = problems;
        let Some(pack) = rules.packs.iter().find(|pack| pack.id() == id) else { return Ok(()) };
        self.problems.extend(
            rules.set_problems.iter().filter(|problem| problem.severity == Severity::Warning).cloned(),
        );
        let suited = rules.suited_mode().map_or_else(|| Options::default().mode, |mode| mode.to_string());
        let mode = pack.files.loose.then(|| rules.resolve_option(Category::Mode, mode.unwrap_or(&suited)));
        let mode = mode.transpose().map_err(AppError::Usage)?;
        self.summarise_levels(rules, pack, mode.as_ref());
        let loaded: Vec<_> = rules.packs.iter().map(|pack| pack.files.clone()).collect();
        if !pack.files.loose {
            self.patches = rules.patches.clone();
            self.problems.extend(Assets::check(rules)?);
            self.problems.extend(
                unused_files(rules, pack).chain(overwritten_patches(&rules.patches)).map(Problem::warning),
            );
            self.problems.extend(play_trials(&loaded, rules, &id));
        }
        self.problems.extend(play_levels(&loaded, rules, &id, mode.as_ref(), &self.problems));
        for warning in find_warnings(&scripts, pack) {
            // The trial may have met the same mistake as an error.
            let is_same = |known: &Problem| known.file == warning.file && known.line == warning.line;
            if !self.problems.iter().any(|known| known.severity == Severity::Error && is_same(known)) {
                self.problems.push(warning);
            }
        }
        Ok(())
    }

    /// `mode` is the one that plays loose levels.
    fn summarise_levels(&mut self, rules: &Rules, pack: &Pack, mode: Option<&Name>) {
        for level in rules.levels_of(pack.id()) {
            let plan = &level.plan;
            let required = rules.required_in(plan);
            self.levels.push(LevelSummary {
                name: rules.translations.localise(&plan.name, DEFAULT_LANGUAGE),
                bricks: plan.brick_count(),
                required,
            });
            if let Some(mode) = mode.and_then(|mode| rules.mode(mode))
                && let Err(problem) = level.check_fit(mode.field())
            {
                self.problems.push(problem);
            }
            self.problems.extend(unreachable_brick(rules, level, mode));
            // In a pack with actors, a level may require those instead of bricks.
            let has_actors = rules.definitions.iter().any(|definition| {
                pack_of(&definition.id) == pack.id() && rules.actor(&definition.id).is_some()
            });
            let places_required = rules.required_actors_in(level).next().is_some();
            if required == 0 && !has_actors && !places_required {
                let message = "nothing in this level is required, so it is cleared as soon as it starts";
                self.problems.push(level.problem("bricks", message).warning());
            }
        }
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

/// Finds a required brick that is outside the outline, in any mode that lists the level or whose script may choose it.
fn unreachable_brick(rules: &Rules, level: &LevelFile, loose_mode: Option<&Name>) -> Option<Problem> {
    let id = level.plan.id.as_ref()?;
    let modes = || rules.modes().filter_map(|mode| Some((&mode.id, rules.mode(&mode.id)?)));
    let lists_it = |(name, mode): &(&Name, &ModeDef)| {
        loose_mode
            .map_or_else(|| mode.levels.iter().flatten().any(|listed| listed == id), |only| only == *name)
    };
    // A script's choice is unknown, so the brick must be out of reach in each mode that could make it.
    let choosers = modes().filter(|(name, mode)| pack_of(name) == pack_of(id) && mode.next_level.is_some());
    let check = |(_, mode): (&Name, &ModeDef)| {
        let is_required = |kind: &Name| rules.brick(kind).is_some_and(|brick| brick.is_required());
        level.check_reach(&mode.outline_of(&level.plan)?, is_required)
    };
    match modes().any(|mode| lists_it(&mode)) {
        true => modes().filter(lists_it).find_map(check),
        false => choosers.map(check).collect::<Option<Vec<_>>>()?.pop(),
    }
}

/// Finds the files that Rebote does not read, and the scripts that never run.
fn unused_files<'a>(rules: &'a Rules, pack: &'a Pack) -> impl Iterator<Item = Problem> + 'a {
    let files = &pack.files;
    let known: std::collections::BTreeSet<_> =
        Kind::every().flat_map(|kind| files.of(kind)).map(|(path, _)| path).collect();
    let is_text = |path: &str| path.ends_with(".md") || path.ends_with(".txt");
    let is_read_by_renderer = move |path: &str| pack.id() == BASE && path.starts_with("shaders/");
    let unread = files.contents.keys().filter(move |path| {
        path.contains('/') && !known.contains(path.as_str()) && !is_text(path) && !is_read_by_renderer(path)
    });
    let mut by_path: std::collections::BTreeMap<_, _> = Kind::every()
        .flat_map(|kind| files.unread_of(kind))
        .map(|(path, _, advice)| (path, advice))
        .collect();
    let unread = unread.map(move |path| {
        let advice = by_path.remove(path.as_str()).unwrap_or_else(|| {
            format!("files go in {}", Vec::from_iter(Kind::every().map(|Kind(folder, _)| folder)).join(", "))
        });
        Problem::new(files.display(path), format!("Rebote does not read this file: {advice}"))
    });
    let never_run = files
        .of(Kind::SCRIPTS)
        .filter(move |(path, _)| !rules.scripts_run.contains(&(pack.id().to_owned(), (*path).to_owned())))
        // Another pack may borrow a module.
        .filter(move |(path, _)| !is_module(files, path));
    unread.chain(never_run.map(move |(path, _)| {
        Problem::new(files.display(path), "nothing requires this script, so it never runs")
    }))
}

/// Finds the patches that overwrite a field that another pack has patched.
fn overwritten_patches(patches: &[Patch]) -> impl Iterator<Item = Problem> {
    patches.iter().enumerate().filter_map(|(position, patch)| {
        let mut earlier_patches = patches[..position].iter().rev().filter(|earlier| {
            (earlier.kind, &earlier.target) == (patch.kind, &patch.target) && earlier.pack != patch.pack
        });
        let (field, earlier) = earlier_patches.find_map(|earlier| {
            let replaces = |field: &&String| {
                !field.ends_with("[]")
                    && !field.ends_with("()")
                    && earlier.fields.iter().any(|old| old.trim_end_matches(['[', ']', '(', ')']) == *field)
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

pub fn check(pack_args: &PackArgs, mode: Option<&str>, json: bool) -> Result<(), AppError> {
    let findings = Findings::of(pack_args, mode)?;
    let verdict = findings.report();
    if json {
        return print_json(&findings).and(verdict);
    }
    for patch @ Patch { pack, target, fields, .. } in &findings.patches {
        print(format_args!("`{pack}` changes {}`{target}`: {}", patch.kind_prefix(), fields.join(", ")))?;
    }
    let (levels, errors) = (count(findings.levels.len(), "level"), findings.errors());
    let warnings = count(findings.problems.len() - errors, "warning");
    print(format_args!(
        "{}: {levels}, {}, {warnings}",
        LevelCode::label(&pack_args.path),
        count(errors, "error")
    ))
    .and(verdict)
}

pub fn test(pack_args: &PackArgs, filter: &str, json: bool) -> Result<(), AppError> {
    if !pack_args.is_pack() {
        return Err(Problem::new(pack_args.path.join(MANIFEST).display(), "a pack needs this file").into());
    }
    let (id, packs) = pack_args.read()?;
    let (mut passed, mut failed) = (0, 0);
    let mut first_print_error = None;
    let run = run_lua_tests(&packs, &id, filter, |result| {
        let ok = result.problem.is_none();
        if ok {
            passed += 1;
        } else {
            failed += 1;
        }
        let printed = if json {
            let problem = result.problem.as_ref().map(ProblemWithContext::of);
            print_json(
                &serde_json::json!({ "file": result.file, "name": result.name, "passed": ok, "problem": problem }),
            )
        } else {
            print(format_args!("{} {}: {}", if ok { "ok  " } else { "FAIL" }, result.file, result.name))
        };
        if let Err(error) = printed {
            first_print_error.get_or_insert(error);
        }
        if let Some(problem) = &result.problem {
            app::report(problem);
        }
    });
    run.map_err(AppError::Content)?;
    if let Some(error) = first_print_error {
        return Err(error);
    }
    if passed + failed == 0 {
        return Err(
            Problem::new(pack_args.path.join("tests").display(), "there is no test to run here").into()
        );
    }
    if !json {
        print(format_args!("{passed} passed, {failed} failed"))?;
    }
    if failed > 0 { Err(AppError::Content(Vec::new())) } else { Ok(()) }
}

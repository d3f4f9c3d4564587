//! `install`, `browse` and `update`.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::Duration;

use indicatif::HumanBytes;
use semver::VersionReq;
use serde_json::json;

use super::progress_bar::progress_bar;
use super::{print, print_json};
use crate::app::catalogues::{Address, Catalogue, IndexFetch, Installation, with_planner};
use crate::app::{self, AppError, library};
use crate::pack::catalogue::{HeldBack, Message, Offer, Plan, Step, Wanted};
use crate::pack::{BASE, Installed, Library, Manifest, decode, one_line, suggestion};
use crate::store::{Home, setting};
use crate::system::download::DEFAULT_TIMEOUT;
use crate::system::log;

const POLL_INTERVAL: Duration = Duration::from_millis(10);

#[derive(clap::Args)]
pub struct CatalogueArgs {
    /// A catalogue's address or folder; repeat it for several [default: those added in the Packs menu]
    #[arg(long, value_name = "SITE")]
    from: Vec<String>,
    /// How long to wait for a host that sends nothing
    #[arg(long, value_name = "SECONDS", default_value_t = DEFAULT_TIMEOUT.as_secs())]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=3600))]
    timeout: u64,
}

impl CatalogueArgs {
    fn timeout(&self) -> Duration {
        Duration::from_secs(self.timeout)
    }

    /// The catalogues that are named, or else the player's own.
    fn addresses(&self) -> Vec<String> {
        let added = |home: Home| home.read_only().settings(decode, &mut Vec::new()).list(setting::CATALOGUES);
        if self.from.is_empty() { Home::find().map(added).unwrap_or_default() } else { self.from.clone() }
    }

    /// Fetches the indexes side by side. One of the player's own catalogues may fail, as long as another does not.
    fn fetch(&self) -> Result<Vec<Catalogue>, AppError> {
        let addresses = self.addresses();
        if addresses.is_empty() {
            let advice =
                "you have added no catalogue; name one with --from SITE, or add one in the Packs menu";
            return Err(AppError::Usage(advice.to_owned()));
        }
        let start =
            |typed: &String| Address::parse(typed).map(|address| IndexFetch::start(address, self.timeout()));
        let fetches: Vec<_> = addresses.iter().map(start).collect();
        let bar = progress_bar("{spinner} Reading the catalogue");
        let results = fetches.into_iter().map(|fetch| {
            fetch.and_then(|mut fetch| {
                wait_for(|| {
                    bar.tick();
                    fetch.poll()
                })
            })
        });
        let results: Vec<_> = results.collect();
        drop(bar);
        let (mut catalogues, mut failures) = (Vec::new(), Vec::new());
        for result in results {
            match result {
                Ok(catalogue) => catalogues.push(catalogue),
                Err(error) => failures.push(error),
            }
        }
        let fatal = if catalogues.is_empty() || !self.from.is_empty() { failures.pop() } else { None };
        for failure in failures {
            log!("warning: {}", one_line(&failure.message.to_string()));
        }
        fatal.map_or(Ok(catalogues), |error| Err(error.into()))
    }
}

#[derive(clap::Args)]
pub struct InstallArgs {
    /// A zip or a pack's folder, or the id of a pack in a catalogue, as ID or ID@VERSION
    #[arg(value_name = "FILE|ID")]
    file: PathBuf,
    #[command(flatten)]
    catalogues: CatalogueArgs,
}

pub fn install(args: &InstallArgs) -> Result<(), AppError> {
    let (library, name) = (library()?, args.file.to_string_lossy());
    let id = name.split('@').next().unwrap_or_default().trim().to_lowercase();
    let could_be_listed = || Manifest::is_valid_id(&id) && !args.file.exists();
    if args.catalogues.from.is_empty() && (!could_be_listed() || args.catalogues.addresses().is_empty()) {
        if could_be_listed() {
            log!("note: to install `{id}` from a catalogue, name one with --from SITE");
        } else if name.contains("://") && !args.file.exists() {
            log!("note: download the zip first, or install it from its catalogue with `ID --from SITE`");
        }
        let (pack, stored) = app::install(&args.file, &library)?;
        return print(format_args!(
            "Installed `{}` {} as {}",
            pack.id(),
            pack.manifest.version,
            stored.display()
        ));
    }
    if !Manifest::is_valid_id(&id) || id == BASE {
        return Err(AppError::Usage(format!(
            "`{name}` is not the id of a pack in a catalogue; `rebote browse` lists them"
        )));
    }
    let version = name.split_once('@').map(|(_, version)| exact_version(version)).transpose()?;
    let catalogues = args.catalogues.fetch()?;
    let listed = || catalogues.iter().flat_map(|catalogue| &catalogue.index.packs).map(|listing| &listing.id);
    if !listed().any(|listed| *listed == id) {
        return Err(AppError::Failed(format!(
            "no catalogue here has a pack `{id}`{}",
            suggestion(&id, listed())
        )));
    }
    let wanted = [Wanted { id: id.clone(), version }];
    let plan = with_planner(&catalogues, &library, |planner| planner.plan(&wanted)).map_err(failed)?;
    if plan.steps.is_empty() && plan.held_back.is_empty() {
        return print(format_args!("`{id}` is installed already"));
    }
    carry_out(&plan, &catalogues, library, args.catalogues.timeout())?;
    refuse_if_stuck(&plan)
}

/// `1.2.3` means that version, and `1.2` the newest that starts so.
fn exact_version(text: &str) -> Result<VersionReq, AppError> {
    format!("={}", text.trim().trim_start_matches('v'))
        .parse()
        .map_err(|_| AppError::Usage(format!("`{text}` is not a version, such as 1.2.0")))
}

#[derive(clap::Args)]
pub struct BrowseArgs {
    #[command(flatten)]
    catalogues: CatalogueArgs,
    /// Print a line of JSON for each pack
    #[arg(long)]
    json: bool,
}

pub fn browse(args: &BrowseArgs) -> Result<(), AppError> {
    let catalogues = args.catalogues.fetch()?;
    let offers = with_planner(&catalogues, &library()?, |planner| planner.offers());
    if offers.is_empty() && !args.json {
        return print("No packs are listed");
    }
    for Offer { catalogue, listing, installed, update, held_back } in offers {
        let held_back = held_back.map(|reason| reason.to_string());
        if args.json {
            print_json(&json!({
                "id": listing.id, "name": listing.name, "version": listing.version,
                "description": listing.description, "authors": listing.authors, "license": listing.license,
                "depends": listing.depends, "size": listing.size,
                "catalogue": catalogues[catalogue].address.to_string(),
                "installed": installed, "update": update, "held_back": held_back,
            }))?;
            continue;
        }
        let status = match (installed, update) {
            (Some(own), Some(update)) => format!(", you have {own} and can update to {update}"),
            (Some(own), None) if own != listing.version => format!(", you have {own}"),
            (Some(_), None) => ", installed".to_owned(),
            (None, _) => String::new(),
        };
        let (id, version, size) = (&listing.id, &listing.version, HumanBytes(listing.size));
        print(format_args!("{id} {version}: {:.80} ({size}{status})", listing.name))?;
        if !listing.description.trim().is_empty() {
            print(format_args!("  {:.400}", listing.description.trim()))?;
        }
        if let Some(reason) = held_back {
            print(format_args!("  Held back: {reason}"))?;
        }
    }
    Ok(())
}

#[derive(clap::Args)]
pub struct UpdateArgs {
    /// The packs to update [default: all]
    #[arg(value_name = "ID")]
    ids: Vec<String>,
    #[command(flatten)]
    catalogues: CatalogueArgs,
}

pub fn update(args: &UpdateArgs) -> Result<(), AppError> {
    let library = library()?;
    let installed: Vec<_> = library.list().iter().map(Installed::id).collect();
    if let Some(id) = args.ids.iter().find(|id| !installed.contains(id)) {
        return Err(AppError::Failed(format!("no pack `{id}` is installed{}", suggestion(id, &installed))));
    }
    let catalogues = args.catalogues.fetch()?;
    let is_listed =
        |id: &String| catalogues.iter().flat_map(|it| &it.index.packs).any(|listing| listing.id == *id);
    if let Some(id) = args.ids.iter().find(|id| !is_listed(id)) {
        return Err(AppError::Failed(format!("no catalogue here has a pack `{id}`")));
    }
    let wanted: Vec<_> = BTreeSet::from_iter(&args.ids).into_iter().map(|id| Wanted::newest(id)).collect();
    let plan = with_planner(&catalogues, &library, |planner| {
        if wanted.is_empty() { planner.plan_updates() } else { planner.plan(&wanted) }
    })
    .map_err(failed)?;
    if plan.steps.is_empty() && plan.held_back.is_empty() {
        return print("There is nothing to update");
    }
    carry_out(&plan, &catalogues, library, args.catalogues.timeout())?;
    if wanted.is_empty() { Ok(()) } else { refuse_if_stuck(&plan) }
}

/// Installs a plan's packs, then says what changed and what was held back.
fn carry_out(
    plan: &Plan,
    catalogues: &[Catalogue],
    library: Library,
    timeout: Duration,
) -> Result<(), AppError> {
    let mut installation = Installation::start(plan, catalogues, library, timeout);
    let bar = progress_bar("{msg:24!} {wide_bar} {bytes}/{total_bytes}");
    let result = wait_for(|| {
        let progress = installation.progress();
        bar.set_length(progress.total);
        bar.set_position(progress.received);
        bar.set_message(
            progress.pack.map_or("Checking".to_owned(), |pack| format!("{} {}", pack.id, pack.version)),
        );
        installation.poll()
    });
    drop(bar);
    for (Step { listing, replaces, .. }, (_, stored)) in plan.steps.iter().zip(result?) {
        let (id, version) = (&listing.id, &listing.version);
        match replaces {
            None => print(format_args!("Installed `{id}` {version} as {}", stored.display())),
            Some(old) if old < version => print(format_args!("Updated `{id}` from {old} to {version}")),
            Some(old) => print(format_args!("Downgraded `{id}` from {old} to {version}")),
        }?;
    }
    for HeldBack { id, newest, reason } in &plan.held_back {
        print(format_args!("Held back `{id}` {newest}: {reason}"))?;
    }
    Ok(())
}

/// It is a failure if packs were named and none of them could be changed.
fn refuse_if_stuck(plan: &Plan) -> Result<(), AppError> {
    if plan.steps.is_empty() { Err(AppError::Failed("nothing was changed".to_owned())) } else { Ok(()) }
}

fn failed(reason: Message) -> AppError {
    AppError::Failed(reason.to_string())
}

fn wait_for<T>(mut poll: impl FnMut() -> Option<T>) -> T {
    loop {
        if let Some(result) = poll() {
            return result;
        }
        std::thread::sleep(POLL_INTERVAL);
    }
}

use super::*;
use crate::system::files;

const SCRIPT: &str = "scripts/init.lua";

fn pack(id: &str, depends: &str) -> Files {
    let manifest = format!("id = '{id}'\nname = 'A pack'\nversion = '1.2.0'\napi = 1\n[depends]\n{depends}");
    let files = [("pack.toml", manifest.as_str()), (SCRIPT, "-- original"), ("shaders/quads.wgsl", "")];
    files_of(id, files.map(|(name, text)| (name.to_owned(), text.as_bytes().into())).into())
}

/// A visit to the studio. Only the store lasts from one to the next.
fn visit(store: &Path, originals: Vec<Files>) -> (Workspace, tempfile::TempDir) {
    let scratch = tempfile::tempdir().unwrap();
    (Workspace::open(store.to_owned(), scratch.path(), originals).unwrap(), scratch)
}

fn script(files: &Files) -> String {
    String::from_utf8(files.contents[SCRIPT].to_vec()).unwrap()
}

fn save(workspace: &Workspace, text: &str) -> Vec<Files> {
    files::write_atomically(&workspace.folders()[0].join(SCRIPT), text.as_bytes()).unwrap();
    workspace.read().unwrap()
}

fn draft(text: &str) -> Draft {
    Draft { pack: BASE.to_owned(), name: SCRIPT.to_owned(), path: None, bytes: text.into() }
}

#[test]
fn the_next_visit_starts_from_what_loaded_and_gets_back_what_did_not_and_what_was_unsaved() {
    let store = tempfile::tempdir().unwrap();
    let (mut first, _scratch) = visit(store.path(), vec![pack(BASE, "")]);
    let (loaded, saved) = (save(&first, "-- loaded"), save(&first, "-- refused"));
    first.store(&loaded, &saved, &[draft("-- unsaved")]).unwrap();

    let (mut second, _scratch) = visit(store.path(), vec![pack(BASE, "")]);
    assert_eq!(second.notices, ["Your earlier work on base is open"]);
    assert_eq!(script(&second.read().unwrap()[0]), "-- loaded");
    assert_eq!(second.restore().unwrap()[0].bytes, b"-- unsaved");
    assert_eq!(script(&second.read().unwrap()[0]), "-- refused");
    assert_eq!(second.changes(), [(BASE.to_owned(), Some(1))]);

    let (name, bytes) = second.zip(BASE).unwrap();
    let downloaded = Pack::from_zip(&bytes, &name).unwrap().files;
    assert_eq!((name.as_str(), script(&downloaded).as_str()), ("base-1.2.0.zip", "-- unsaved"));
    assert!(!downloaded.contents.contains_key("shaders/quads.wgsl"));

    second.discard(BASE).unwrap();
    second.store(&loaded, &saved, &[]).unwrap();
    let (third, _scratch) = visit(store.path(), vec![pack(BASE, "")]);
    assert!(third.restore().unwrap().is_empty());
    assert_eq!(script(&third.read().unwrap()[0]), "-- original");
}

#[test]
fn a_pack_whose_changes_are_undone_is_not_stored_and_so_follows_its_original() {
    let store = tempfile::tempdir().unwrap();
    let (mut workspace, _scratch) = visit(store.path(), vec![pack(BASE, "")]);
    let files = workspace.read().unwrap();
    workspace.store(&files, &files, &[draft("-- tried")]).unwrap();
    assert!(workspace.store.has(BASE));
    workspace.store(&files, &files, &[]).unwrap();
    assert!(!workspace.store.has(BASE) && workspace.changes().is_empty());
}

#[test]
fn an_added_pack_replaces_no_work_and_waits_for_the_packs_that_it_needs() {
    let store = tempfile::tempdir().unwrap();
    let (first, _scratch) = visit(store.path(), vec![pack(BASE, "")]);
    first.add(first.new_pack("mine").unwrap()).unwrap();
    first.add(Pack::open(pack("addon", "frost = '1'")).unwrap()).unwrap();
    assert!(
        first.add(Pack::open(pack("mine", "")).unwrap()).unwrap_err().message.contains("discard it first")
    );
    assert!(["mine", BASE, "", "../up", "Año"].iter().all(|id| first.new_pack(id).is_err()));

    let (second, _scratch) = visit(store.path(), vec![pack(BASE, "")]);
    assert_eq!(second.changes(), [("mine".to_owned(), None)]);
    assert_eq!(second.notices, ["Your work on addon is kept, but needs the pack frost"]);
    let (third, _scratch) = visit(store.path(), vec![pack(BASE, ""), pack("frost", "")]);
    assert_eq!(third.changes().len(), 2);
}

#[test]
fn work_in_the_first_stored_format_opens_whole() {
    let store = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/studio-work-1");
    let (workspace, _scratch) = visit(&store, vec![pack(BASE, "")]);
    assert_eq!(script(&workspace.read().unwrap()[1]), "-- loaded\n");
    let drafts = workspace.restore().unwrap();
    assert_eq!(script(&workspace.read().unwrap()[1]), "-- refused\n");
    let [Draft { pack, name, bytes, .. }] = &drafts[..] else { panic!("there is one draft") };
    assert_eq!(
        (pack.as_str(), name.as_str(), &bytes[..]),
        ("mine", "levels/one.toml", &b"bricks = '22'\n"[..])
    );
    assert_eq!(workspace.watches().unwrap(), ["ctx.score", "#ctx:all_balls()"]);
}

#[test]
fn watches_last_from_one_visit_to_the_next() {
    let store = tempfile::tempdir().unwrap();
    let watches = ["ctx.score .. '\"\n'".to_owned()];
    visit(store.path(), Vec::new()).0.store_watches(&watches).unwrap();
    assert_eq!(visit(store.path(), Vec::new()).0.watches().unwrap(), watches);
}

//! Installing and updating packs from a catalogue, on the command line.

use crate::support::catalogue::{INDEX, Server, Site, zip_path};
use crate::support::{Cli, assert_contains};

#[test]
fn a_pack_is_installed_with_what_it_needs_and_nothing_else() {
    let packs = [("comet", "1.0.0", "depends.stars = '1'"), ("stars", "1.0.0", ""), ("moon", "1.0.0", "")];
    let (cli, server) = (Cli::new(), Server::start(&Site::of(&packs)));
    let (out, _) = cli.expect(0, &format!("install comet --from {}", server.address()));
    assert_contains(&out, "Installed `stars` 1.0.0");
    assert_eq!(server.requests(), [INDEX, &zip_path("stars", "1.0.0"), &zip_path("comet", "1.0.0")]);
}

fn main() {
    // `include_dir!` cannot tell Cargo what it embeds, so a new or edited file would be missed.
    for folder in ["scripts", "levels", "shaders", "assets", "template"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}

//! Makes a game's name into a name for its program.

use crate::system::user::standalone::Standalone;

/// File systems allow 255 bytes, but a whole path on Windows has little more room than that.
const MAX_BYTES: usize = 80;
/// Windows takes these for devices, whatever extension follows.
const DEVICES: [&str; 4] = ["con", "prn", "aux", "nul"];
const NUMBERED_DEVICES: [&str; 2] = ["com", "lpt"];

/// A name that every system allows and no shell needs more than quotes for. It has no dot, so nothing takes a part of
/// it for an extension, and it is none of the other names in an exported folder.
pub fn program_name(game: &Standalone) -> String {
    let is_kept =
        |c: char| c.is_ascii_alphanumeric() || " -_+".contains(c) || (!c.is_ascii() && c != '\u{fffd}');
    let plain = game.name.replace(['\'', '’'], "").replace(|c| !is_kept(c), " ");
    let plain = plain.split_whitespace().collect::<Vec<_>>().join(" ");
    let plain = plain[..plain.floor_char_boundary(MAX_BYTES)].trim_matches([' ', '-']);
    let name = if plain.contains(char::is_alphanumeric) { plain } else { &game.id };
    if is_reserved(&name.to_lowercase()) { format!("{name} game") } else { name.to_owned() }
}

fn is_reserved(name: &str) -> bool {
    let without_digit = name.strip_suffix(char::is_numeric);
    DEVICES.contains(&name)
        || without_digit.is_some_and(|start| NUMBERED_DEVICES.contains(&start))
        || [Standalone::PACKS_FOLDER, super::LICENCES_FOLDER].contains(&name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_gives_one_that_every_system_allows() {
        let long = "雪".repeat(100);
        for (name, expected) in [
            ("Deep Frost", "Deep Frost"),
            ("Ada's Wall: Part 2/3?", "Adas Wall Part 2 3"),
            ("../../.profile", "profile"),
            ("--help", "help"),
            ("notes.txt", "notes txt"),
            ("NUL", "NUL game"),
            ("Com¹", "Com¹ game"),
            ("Packs", "Packs game"),
            ("<*>", "id"),
            (&long, &long[..78]),
        ] {
            let [id, name, version, mode] = ["id", name, "", ""].map(str::to_owned);
            let game = Standalone { id, name, version, mode, packs: Vec::new(), folder: Default::default() };
            assert_eq!(program_name(&game), expected);
        }
    }
}

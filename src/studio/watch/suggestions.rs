//! Expressions that are worth watching in this game, so that nobody has to know their names by heart.

use crate::rules::{Category, Game, bare, pack_of};
use crate::script::{ctx_fields, is_lua_name};
use crate::session::Session;
use crate::sim::{Key, Owner};

const EXAMPLES: [(&str, &str); 5] = [
    ("ctx.score", "A number is drawn as a line"),
    ("ctx:stat(\"ball_speed\")", "Any stat, with its modifiers"),
    ("ctx:all_balls()[1].y", "The height of the oldest ball"),
    ("#ctx:effects() > 0", "True and false are drawn as bands"),
    ("ctx:paddle()", "A table is shown whole"),
];
/// At most this many keys of one table of state are offered.
const MAX_KEYS: usize = 40;

/// Each expression that has all the typed words in it, with a line about it. With none typed, they are examples.
pub fn matching(session: &Session, typed: &str) -> Vec<(String, String)> {
    let examples = EXAMPLES.map(|(code, help)| (code.to_owned(), help.to_owned()));
    if typed.trim().is_empty() {
        return examples.into();
    }
    let game = session.game();
    let fields = ctx_fields().map(|(name, help)| (format!("ctx.{name}"), help.to_owned()));
    let stats = game.rules.names.all(Category::Stat).map(|id| {
        (
            format!("ctx:stat({:?})", shortest_name(&game, Category::Stat, id)),
            "A stat, with its modifiers".to_owned(),
        )
    });
    let mut all: Vec<_> = fields.chain(states(session)).chain(stats).collect();
    let words = typed.to_lowercase();
    all.retain(|(code, _)| {
        code != typed && words.split_whitespace().all(|word| code.to_lowercase().contains(word))
    });
    all
}

/// Each table of state that the game has now, and its keys.
fn states(session: &Session) -> Vec<(String, String)> {
    let (states, game) = (session.states(), session.game());
    let tables = states.tables.entries(&states.tables.root);
    let mut found = Vec::new();
    for ((id, owner, ..), (_, table)) in states.owners.iter().zip(tables) {
        let global = match *owner {
            Owner::Run => "state",
            owner if owner == Owner::PROFILE => "profile",
            owner if owner == Owner::Handle(game.world.level_handle) => "level_state",
            _ => continue,
        };
        let whole = index(global, shortest_name(&game, Category::Definition, id));
        let entries = states.tables.entries(table);
        let keys = entries.iter().take(MAX_KEYS).filter_map(|(key, _)| match key {
            Key::Text(key) => Some(index(&whole, key)),
            _ => None,
        });
        let codes = (!entries.is_empty()).then(|| whole.clone()).into_iter().chain(keys);
        found.extend(codes.map(|code| (code, format!("From `ctx.{global}` of {id}"))));
    }
    found
}

fn shortest_name<'a>(game: &Game, category: Category, id: &'a str) -> &'a str {
    let meant = game.rules.names.find(category, pack_of(&game.mode_definition().id), bare(id));
    if meant.is_some_and(|meant| **meant == *id) { bare(id) } else { id }
}

/// Lua that reads a key of a table.
fn index(table: &str, key: &str) -> String {
    if is_lua_name(key) { format!("{table}.{key}") } else { format!("{table}[{key:?}]") }
}

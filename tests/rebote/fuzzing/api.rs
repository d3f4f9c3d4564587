//! Writes a pack from the Lua API's schema, with values that are mostly allowed and often extreme, and plays it.

use std::rc::Rc;

use rebote::app::Assets;
use rebote::script::{DECLARATIONS, Field, NEXT_LEVEL, Presence, Rules, Scripts, Ty, VERBS, capture_prints};
use rebote::session::{Options, Session, Snapshot};
use rebote::sim::EventKind;

use super::dice::Dice;
use super::games::{play, small_base};
use super::readers::{files, show};

const WRONG: [&str; 14] = [
    "nil",
    "true",
    "0/0",
    "1/0",
    "-1",
    "1e308",
    "math.maxinteger",
    "math.mininteger",
    "'\\255\\0'",
    "{}",
    "{ {}, [1.5] = 1 }",
    "print",
    "('x'):rep(5000)",
    "setmetatable({}, { __index = error, __len = error })",
];
const TEXTS: [&str; 16] = [
    "'t'",
    "'1'",
    "''",
    "'é'",
    "'12\\n.1'",
    "'C4'",
    "'C4 - E4+G4 .'",
    "'x . x'",
    "'seen'",
    "'x'",
    "'a b'",
    "' '",
    "'\\u{e000}base:t\\u{e001}\\u{e001}n#1\\u{e002}'",
    "'\\u{e002}'",
    "'one_hit'",
    "7",
];
const HANDLES: [&str; 5] = ["last", "event.ball", "ctx.this", "event.actor", "event.brick"];
const MAX_DEPTH: usize = 5;

struct Writer<'a> {
    dice: Dice<'a>,
    rules: Rc<Rules>,
    depth: usize,
}

pub fn run(bytes: &[u8]) -> bool {
    thread_local!(static RULES: Rc<Rules> = Scripts::load(&[small_base()]).ok().unwrap().0.rules);
    let mut writer = Writer { dice: Dice(bytes), rules: RULES.with(Rc::clone), depth: 0 };
    let (script, mode) = writer.script();
    if std::env::var_os("FUZZ_SHOW").is_some() {
        eprintln!("{script}");
    }
    capture_prints(|| play_script(&script, &mode, &mut writer.dice)).0
}

fn play_script(script: &str, mode: &str, dice: &mut Dice) -> bool {
    let manifest = b"id = 't'\nversion = '1.0.0'\napi = 1";
    let packs =
        [small_base(), files(&[("pack.toml", manifest), ("scripts/init.lua", script.as_bytes())], false)];
    let options = Options { mode: mode.to_owned(), ..Options::default() };
    // A generated mode may not take the count that is picked, and then it gets its fewest.
    let seated = Session::start_with_seats(&packs, &options, *dice.pick(&[1, 1, 2, 3, 4]));
    let Ok(mut session) = seated.or_else(|_| Session::start(&packs, &options)) else {
        return false;
    };
    show(session.problems());
    let rules = session.game().rules.clone();
    if rules.synths.len() + rules.scores.len() > 1 {
        Assets::load(&rules, &packs[0]).unwrap();
    }
    play(&mut session, dice, 6);

    // Whatever a script has done, the game must come back from a save as it was.
    if let Some(snapshot) = session.snapshot().ok().filter(|_| session.world().balls.len() < 2_000) {
        let hash = session.hash();
        session.restore(Snapshot::from_json(&serde_json::to_vec(&snapshot).unwrap()).unwrap()).unwrap();
        assert_eq!(session.hash(), hash);
    }
    if dice.one_in(4) && session.reload(&packs[..1 + dice.below(2)]).is_ok() {
        play(&mut session, dice, 2);
    }
    rules.packs.len() == 2
}

impl Writer<'_> {
    /// Returns a script and the mode to play it in.
    fn script(&mut self) -> (String, String) {
        let (mut script, mut mode) =
            ("local event, last, ctx = {}, 1, {}\n".to_owned(), Options::default().mode);
        let mut made = String::new();
        for number in 0..self.dice.below(3) {
            let (declaration, id) = (self.dice.pick(DECLARATIONS), format!("d{number}"));
            let (function, table) = (declaration.function, self.value(&Ty::Record(declaration.shape)));
            let known: Vec<_> = self.rules.names.all(declaration.category).cloned().collect();
            if !known.is_empty() && self.dice.one_in(3) {
                script += &format!("game.patch('{}', {table})\n", self.dice.pick(&known));
                continue;
            }
            script += &format!("game.{function}('{id}', {table})\n");
            match function {
                "mode" => mode = format!("t:{id}"),
                "powerup" => made += &format!("ctx:grant('{id}') ctx:drop('{id}', 400, 500) "),
                "actor" => made += &format!("ctx:spawn_actor('{id}') "),
                _ => {}
            }
        }
        let (start, timer, handlers) = (self.body(), self.body(), self.value(&Ty::Handlers));
        script += &format!(
            "game.rule('r', {{ modes = {{ '{mode}' }}, timers = {{ t = function(ctx) {timer} end }},\n\
             on = {{ level_started = function(ctx, event) {made} {start} end }} }})\n\
             game.rule('s', {{ modes = {{ '{mode}' }}, timers = {{ t = function() end }}, on = {handlers} }})"
        );
        (script, mode)
    }

    fn body(&mut self) -> String {
        let verbs: Vec<_> = VERBS.iter().flat_map(|(_, verbs)| *verbs).map(|verb| &verb.signature).collect();
        let mut body = "local last = 1\n".to_owned();
        for _ in 0..self.dice.below(6) {
            let verb = *self.dice.pick(&verbs);
            let mut arguments = String::new();
            for param in verb.params {
                arguments += &format!(", {}", self.field(param).unwrap_or("nil".to_owned()));
            }
            let times = self.dice.pick(&[1, 1, 1, 1, 1, 1, 3, 10]);
            body += &format!(
                "for _ = 1, {times} do local _, made = pcall(ctx.{}, ctx{arguments}) \
                 last = math.type(made) and made or last end\n",
                verb.name
            );
        }
        if self.dice.one_in(6) {
            let key = self.dice.pick(&[
                "event.points",
                "event.sparks",
                "event.shake",
                "event.pitch",
                "ctx.state.a",
            ]);
            body += &format!("{key} = {}\n", self.value(&Ty::Points));
        }
        body
    }

    fn field(&mut self, field: &Field) -> Option<String> {
        let wanted = field.presence == Presence::Required || (self.depth < MAX_DEPTH && self.dice.one_in(3));
        wanted.then(|| self.value(&field.ty))
    }

    fn value(&mut self, ty: &Ty) -> String {
        self.depth += 1;
        let value = if self.dice.one_in(64) { self.dice.pick(&WRONG).to_string() } else { self.allowed(ty) };
        self.depth -= 1;
        value
    }

    fn table(&mut self, mut entry: impl FnMut(&mut Self) -> String) -> String {
        let count = if self.depth < MAX_DEPTH { (1 + self.dice.below(4)) % 4 } else { 0 };
        format!("{{ {} }}", (0..count).map(|_| entry(self)).collect::<Vec<_>>().join(", "))
    }

    fn allowed(&mut self, ty: &Ty) -> String {
        match *ty {
            Ty::Bool => self.dice.one_in(2).to_string(),
            Ty::Integer(low, high) => (self.dice.between(low as f64, high as f64) as i64).to_string(),
            Ty::Number(low, high) => format!("{:?}", self.dice.between(low, high)),
            Ty::Points => format!("{:?}", self.dice.between(-1e19, 1e19)),
            Ty::Text(_) => self.dice.pick(&TEXTS).to_string(),
            Ty::Color => self.dice.pick(&["'#ff8800'", "'#000000'", "'#fff'"]).to_string(),
            Ty::Choice(choices) => format!("'{}'", self.dice.pick(choices)),
            Ty::Id(category) => {
                let known: Vec<_> = self.rules.names.all(category).cloned().collect();
                known.get(self.dice.below(known.len())).map_or("nil".to_owned(), |id| format!("'{id}'"))
            }
            Ty::Handle if self.dice.one_in(3) => self.dice.pick(&HANDLES).to_string(),
            Ty::Handle => (1 + self.dice.below(20)).to_string(),
            Ty::Pair(low, high) => {
                format!("{{ {}, {} }}", self.dice.between(low, high), self.dice.between(low, high))
            }
            Ty::List(item) => self.table(|writer| writer.value(item)),
            Ty::Map(keys, item) => self.table(|writer| {
                format!("[{}] = {}", writer.allowed(&keys.map_or(Ty::Text(1), Ty::Id)), writer.value(item))
            }),
            Ty::Record(shape) => {
                let fields = shape
                    .fields()
                    .filter_map(|field| Some(format!("['{}'] = {}", field.name, self.field(field)?)));
                format!("{{ {} }}", fields.collect::<Vec<_>>().join(", "))
            }
            Ty::Either(options) => {
                let option = self.dice.pick(options);
                self.allowed(option)
            }
            Ty::Function(_) => {
                format!("function(ctx) {} return {} end", self.body(), self.value(&NEXT_LEVEL))
            }
            Ty::Handlers => self.table(|writer| {
                let event = if writer.dice.one_in(2) {
                    *writer.dice.pick(EventKind::BUILT_IN)
                } else {
                    EventKind::Tick
                };
                format!("{} = function(ctx, event) {} end", event.name(), writer.body())
            }),
            Ty::Plain | Ty::Class(_) => {
                let ty = self.dice.pick(&[
                    Ty::Points,
                    Ty::Text(9),
                    Ty::List(&Ty::Plain),
                    Ty::Map(None, &Ty::Plain),
                ]);
                self.allowed(ty)
            }
        }
    }
}

//! Gives a verb or a property of `ctx` the game and the handler that it acts for.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use mlua::{Error, IntoLua, Lua, Value};
use rustc_hash::FxHashMap;

use super::check::{Args, Checker, Signature};
use super::read_only::ReadOnlyCall;
use super::states::States;
use crate::rules::{Definition, Game};
use crate::script::sandbox::budget;
use crate::script::sandbox::marshal::Scalar;
use crate::script::sandbox::plain::ENTRY_COST;
use crate::script::sandbox::printing::with_translations;
use crate::sim::{Id, Owner, Paddle, Rng, Subject};

/// What each pack may queue in a tick: 20,000 events, or fewer if they carry data.
const MAX_QUEUED_BYTES: usize = 20_000 * EVENT_BYTES;
const EVENT_BYTES: usize = 400;

// The session owns the game. A verb is a `'static` closure, so it borrows the game through this thread-local.
scoped_tls_hkt::scoped_thread_local!(static mut GAME: Game);

/// Lets the verbs and properties of `ctx` act on `game` while `work` runs Lua code.
pub fn with_game<T>(game: &mut Game, work: impl FnOnce() -> T) -> T {
    let rules = game.rules.clone();
    with_translations(&rules.translations, || GAME.set(game, work))
}

/// A method of `ctx`.
pub struct Verb {
    pub signature: Signature,
    /// Whether it only reads the game.
    pub(crate) is_query: bool,
    pub run: fn(&mut Call, &Args) -> mlua::Result<Value>,
}

/// What the host and the verbs of `ctx` both use, besides the game.
pub struct Shared {
    pub states: States,
    /// The handler that is running.
    pub running: Option<Running>,
    /// The owners of the tables of state that the handler has been given, and may have put anything in.
    pub touched: Vec<Owner>,
    /// What each pack has queued in this tick.
    pub queued: FxHashMap<Rc<str>, Queued>,
    /// The world's counts of things when ownerless state was last removed. It is `None` once a script has run.
    pub counts_at_cleanup: Option<[u64; 8]>,
    /// The seat that a test acts for. A test's verbs are separate calls, so `act_for` must outlast its own.
    pub test_seat: Option<usize>,
    /// It is set while a bot's or a screen's function runs.
    pub read_only: Option<ReadOnlyCall>,
}

impl Shared {
    pub fn finish_call(&mut self) {
        self.running = None;
        self.counts_at_cleanup = None;
        self.touched.clear();
    }
}

/// The bytes of events that a pack's verbs have queued, and how many events it has had from elsewhere.
#[derive(Default)]
pub struct Queued {
    bytes: usize,
    pub received: usize,
}

impl Queued {
    /// Each event that a pack receives raises its limit, so that it can answer. The rise is capped, or two packs could
    /// answer each other for ever.
    fn is_over_limit(&self) -> bool {
        self.bytes > MAX_QUEUED_BYTES + 2 * self.received.saturating_mul(EVENT_BYTES).min(MAX_QUEUED_BYTES)
    }
}

#[derive(Clone)]
pub struct Running {
    pub definition: usize,
    /// The pack that wrote the handler. A patch can put it in another pack's definition.
    pub pack: Rc<str>,
    /// The effect or the actor that it runs for.
    pub(crate) subject: Option<Id>,
    /// The seat that it acts for, and the event's paddle among that seat's.
    pub(crate) seat: Cell<Option<usize>>,
    pub(crate) paddle: Cell<Option<usize>>,
}

/// Whom a handler runs for.
#[derive(Clone, Copy, Default)]
pub struct Caller {
    pub subject: Option<Id>,
    pub seat: Option<usize>,
    pub paddle: Option<usize>,
}

impl Running {
    pub fn new(definition: usize, pack: Rc<str>, Caller { subject, seat, paddle }: Caller) -> Self {
        Self { definition, pack, subject, seat: seat.into(), paddle: paddle.into() }
    }
}

/// One use of `ctx`.
pub struct Call<'a> {
    pub lua: &'a Lua,
    pub game: &'a mut Game,
    pub definition: &'a Definition,
    pub running: &'a Running,
    pub states: &'a mut States,
    touched: &'a mut Vec<Owner>,
    /// It is set if the caller must not change the game.
    pub read_only: Option<&'a mut ReadOnlyCall>,
}

impl Call<'_> {
    pub(super) fn checker(&self) -> Checker<'_> {
        Checker { lua: self.lua, names: &self.game.rules.names, pack: &self.running.pack, file_pack: None }
    }

    /// The seat that the handler acts for, or else the first.
    pub(super) fn own_seat(&self) -> usize {
        self.running.seat.get().unwrap_or(0)
    }

    /// The seat that the handler acts for, if it acts for one of several.
    pub(super) fn seat_among_several(&self) -> Option<usize> {
        self.running.seat.get().filter(|_| self.game.world.seat_count() > 1)
    }

    /// The seat that a script has named, counting from 1, or else the handler's own.
    pub(super) fn seat(&self, given: Option<usize>) -> mlua::Result<usize> {
        let count = self.game.world.seat_count();
        match given {
            None => Ok(self.own_seat()),
            Some(seat) if seat <= count => Ok(seat - 1),
            Some(seat) => {
                Err(Error::runtime(format!("there is no seat {seat}: `ctx.seat_count` is {count}")))
            }
        }
    }

    /// The paddle that a script has named by its seat and its number, or else the event's, or else the seat's first.
    pub(super) fn paddle(&self, seat: Option<usize>, number: Option<usize>) -> mlua::Result<Paddle> {
        let seat = self.seat(seat)?;
        let of_event = self.running.paddle.get().filter(|_| seat == self.own_seat());
        let paddle =
            *self.game.world.paddle_of(seat, number.map(|number| number - 1).or(of_event).unwrap_or(0));
        match number.filter(|&number| number != paddle.number + 1) {
            Some(number) => Err(Error::runtime(format!("seat {} has no paddle {number}", seat + 1))),
            None => Ok(paddle),
        }
    }

    /// Brings the paddles up to date with the stats that handlers have changed. A function that only reads sees them
    /// as the tick left them.
    pub(super) fn fit_seats(&mut self) {
        if self.read_only.is_none() {
            self.game.fit_seats();
        }
    }

    /// The running definition's random stream, unless the caller must not change the game.
    pub(super) fn random_stream(&mut self) -> &mut Rng {
        match &mut self.read_only {
            Some(call) => &mut call.rng,
            None => self.game.world.stream(&self.definition.id),
        }
    }

    /// Makes a verb's result, and charges for it.
    pub(super) fn reply<'v>(&self, value: impl Into<Scalar<'v>>) -> mlua::Result<Value> {
        budget::charge(ENTRY_COST)?;
        value.into().into_lua(self.lua)
    }

    /// Makes a verb's result from a list of strings, or nil from `None`, and charges for it.
    pub(super) fn reply_list(&self, items: Option<&Vec<String>>) -> mlua::Result<Value> {
        budget::charge(ENTRY_COST)?;
        let Some(items) = items else { return Ok(Value::Nil) };
        let list = self.lua.create_table_with_capacity(items.len(), 0)?;
        for item in items {
            list.raw_push(self.reply(item.as_str())?)?;
        }
        Ok(Value::Table(list))
    }

    /// The running definition's table of state for `owner`.
    pub fn state(&mut self, owner: Owner) -> mlua::Result<Value> {
        if let Some(call) = &mut self.read_only {
            return call.copy_of_state(self.lua, self.states, self.definition, owner).map(Value::Table);
        }
        if !self.touched.contains(&owner) {
            budget::charge(self.touched.len() as i64 / 8)?;
            self.touched.push(owner);
        }
        self.states.get(self.lua, self.definition, owner).map(Value::Table)
    }
}

/// Runs `act` for the handler that is running, and counts the events that it queues against that handler's pack. Those
/// events, and the actors and shots that it adds, belong to the handler's seat.
pub(super) fn enter(
    lua: &Lua,
    shared: &RefCell<Shared>,
    act: impl FnOnce(&mut Call) -> mlua::Result<Value>,
) -> mlua::Result<Value> {
    let outside = || Error::runtime("`ctx` can only be used while a handler runs");
    let shared = &mut *shared.try_borrow_mut().map_err(|_| outside())?;
    let Shared { states, running: Some(running), touched, queued, read_only, .. } = shared else {
        return Err(outside());
    };
    if !GAME.is_set() {
        return Err(outside());
    }
    GAME.with(|game| {
        let rules = game.rules.clone();
        let (waiting, last_id) = (game.world.queue.len(), game.world.last_id);
        let result = act(&mut Call {
            lua,
            game,
            definition: &rules.definitions[running.definition],
            running,
            states,
            touched,
            read_only: read_only.as_mut(),
        });
        let is_alone = game.world.seat_count() == 1;
        let seat = running.seat.get().or(is_alone.then_some(0));
        if let Some(seat) = seat.filter(|_| !is_alone && game.world.last_id > last_id) {
            game.world.give_new_things(last_id, seat);
        }
        for event in game.world.queue.iter_mut().skip(waiting) {
            event.seat = event.seat.or(seat);
            event.queued_by = Some(running.pack.clone());
            let total = queued.entry(running.pack.clone()).or_default();
            total.bytes += EVENT_BYTES;
            if let Subject::Custom { data, .. } = &event.subject {
                total.bytes += data.bytes();
            }
            if total.is_over_limit() {
                budget::exhaust();
                return Err(Error::runtime(
                    "too many events: a pack can cause 20,000 in a tick, with 8 MB of data",
                ));
            }
        }
        result
    })
}

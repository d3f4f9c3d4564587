//! Tells whoever is looking into a tick what its handlers do. Nobody is, in ordinary play.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use mlua::{Lua, Table};

use super::call::{Caller, Shared};
use crate::pack::Problem;
use crate::rules::{Definition, Game};
use crate::sim::Event;

pub enum Notice<'a> {
    /// An event is about to go to its handlers.
    EventStarted(&'a Game, &'a Event),
    /// One handler has had the event, and may have changed its points.
    EventHandled(&'a Event),
    /// The event's points have been scored.
    EventSettled(&'a Game),
    CallStarted(CallStart<'a>),
    /// The call is being metered, and none of its Lua has run yet.
    ScriptStarted(&'a Lua),
    /// This is the table that the handler gets for its event.
    EventTableMade(&'a Lua, &'a Table),
    StatRead {
        game: &'a Game,
        seat: usize,
        stat: &'a str,
    },
    CallEnded {
        game: &'a Game,
        work: i64,
        failure: Option<&'a Problem>,
    },
}

pub struct CallStart<'a> {
    pub game: &'a Game,
    pub lua: &'a Lua,
    pub shared: &'a Rc<RefCell<Shared>>,
    pub definition: &'a Definition,
    /// The pack that wrote the function.
    pub pack: &'a Rc<str>,
    pub caller: Caller,
    /// Gives the name that the function has in its definition.
    pub name: &'a dyn Fn() -> String,
}

type Observer = Box<dyn FnMut(Notice)>;

thread_local! {
    static OBSERVER: Cell<Option<Observer>> = const { Cell::new(None) };
}

/// Gives `observer` each notice while `work` runs.
pub fn observe<T>(observer: Observer, work: impl FnOnce() -> T) -> T {
    let outer = OBSERVER.replace(Some(observer));
    let result = work();
    OBSERVER.set(outer);
    result
}

#[inline]
pub fn notify(notice: Notice) {
    if let Some(mut observer) = OBSERVER.take() {
        observer(notice);
        OBSERVER.set(Some(observer));
    }
}

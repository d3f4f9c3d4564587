//! Finds assignments that change nothing: to an event's read-only fields, and to the copies that verbs return.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::mentions::{PackText, positions};
use super::tokens::{Function, Script};
use crate::pack::{Problem, name_list};
use crate::rules::schema::{Shape, Ty};
use crate::rules::{Place, Rules, bare};
use crate::script::api::schema::EventSpec;
use crate::script::api::{hints, verbs};
use crate::script::load::scripts::Scripts;
use crate::sim::EventKind;

/// All the functions in a pack's text.
struct Functions<'a> {
    all: Vec<(&'a Script, Function<'a>)>,
    by_name: BTreeMap<&'a str, Vec<usize>>,
    by_line: BTreeMap<(&'a str, u32), Vec<usize>>,
}

impl<'a> Functions<'a> {
    fn of(text: &'a PackText) -> Self {
        let all: Vec<_> =
            text.scripts.iter().flat_map(|script| script.functions().map(move |it| (script, it))).collect();
        let (mut by_name, mut by_line) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, Vec<_>>::new());
        for (index, (script, function)) in all.iter().enumerate() {
            by_name.entry(function.name).or_default().push(index);
            by_line.entry((script.path.as_str(), function.line)).or_default().push(index);
        }
        Self { all, by_name, by_line }
    }

    /// Lua knows only the line of a handler. Of several functions on that line, it is the one named after the event.
    fn handler(&self, place: &Place, event: &str) -> Option<usize> {
        let on_line = self.by_line.get(&(place.path.as_str(), place.line))?;
        only(on_line.iter())
            .or_else(|| only(on_line.iter().filter(|&&index| bare(self.all[index].1.name) == bare(event))))
    }

    /// If the variable at `at` is a whole argument of one of the pack's functions, this gives that function and the
    /// position of its parameter.
    fn receiver(&self, script: &Script, at: usize) -> Option<(usize, usize)> {
        let open = script.opener_around(at).filter(|&open| script.at(open) == "(")?;
        if !matches!(script.before(at, 1), "(" | ",")
            || !matches!(script.at(at + 1), "," | ")")
            || script.before(open, 3) == "ctx"
        {
            return None;
        }
        let named = self.by_name.get(script.before(open, 1))?;
        let is_here = |index: &&usize| std::ptr::eq(self.all[**index].0, script);
        let function = only(named.iter())
            .or_else(|| only(named.iter().filter(is_here).filter(|_| !script.is_member(open - 1))))?;
        let commas =
            (open..at).filter(|&comma| script.at(comma) == "," && script.opener_around(comma) == Some(open));
        Some((function, commas.count() + usize::from(script.before(open, 2) == ":")))
    }
}

fn only<'a>(mut indices: impl Iterator<Item = &'a usize>) -> Option<usize> {
    indices.next().filter(|_| indices.next().is_none()).copied()
}

/// The events that each of the pack's functions handles.
fn handlers<'a>(
    scripts: &'a Scripts,
    pack: &str,
    functions: &Functions,
) -> BTreeMap<usize, BTreeSet<&'a str>> {
    let mut handlers = BTreeMap::<_, BTreeSet<_>>::new();
    for (event, &index) in scripts.rules.definitions.iter().flat_map(|definition| &definition.behaviour.on) {
        let place = Place::of_function(&scripts.functions[index].0).filter(|place| place.pack == pack);
        if let Some(function) = place.and_then(|place| functions.handler(&place, event)) {
            handlers.entry(function).or_default().insert(&**event);
        }
    }
    handlers
}

fn kind_of(event: &str) -> EventKind {
    EventKind::BUILT_IN.iter().copied().find(|kind| kind.name() == event).unwrap_or(EventKind::Custom)
}

/// Follows each handler's event into the functions that it is given to. In the handler itself, a field that the event
/// lacks is reported too, since a trial may not reach that line.
pub(super) fn to_events<'a>(scripts: &Scripts, own: &'a PackText) -> impl Iterator<Item = Problem> + 'a {
    let functions = Functions::of(own);
    let handlers = handlers(scripts, own.pack.id(), &functions);
    let mut waiting: Vec<_> =
        handlers.iter().map(|(&function, events)| (function, 1, events, true)).collect();
    let mut seen: BTreeSet<_> = handlers.keys().map(|&function| (function, 1)).collect();
    let mut found = BTreeMap::new();
    while let Some((index, param, events, is_handler)) = waiting.pop() {
        let (script, function) = &functions.all[index];
        let Some(variable) = function.params.get(param) else { continue };
        for at in script.uses(variable, function.body.clone()) {
            let Some((field, next)) = script.field_after(at) else {
                let receiver = functions.receiver(script, at).filter(|receiver| seen.insert(*receiver));
                waiting.extend(receiver.map(|(function, param)| (function, param, events, false)));
                continue;
            };
            let Some(first) = events.first() else { continue };
            let kind = events
                .iter()
                .map(|event| kind_of(event))
                .find(|&kind| hints::event_fields(kind).any(|it| it == field));
            let is_adjustable = EventSpec::ADJUSTABLE.iter().any(|adjustable| adjustable.name == field);
            let message = match kind {
                None if is_handler => hints::unknown_event_field(kind_of(first), first, field, &[]),
                Some(kind) if !is_adjustable && script.assignment_at(next).is_some() => {
                    read_only(kind, variable, field)
                }
                _ => continue,
            };
            found.insert((script.path.as_str(), at), (*script, message));
        }
    }
    found.into_iter().map(|((_, at), (script, message))| script.problem(at, message))
}

fn read_only(kind: EventKind, variable: &str, field: &str) -> String {
    let adjustable = name_list(EventSpec::ADJUSTABLE.iter().map(|field| field.name));
    let has = |name: &&str| hints::event_fields(kind).any(|it| it == *name);
    let subject =
        ["actor", "brick", "ball"].into_iter().find(has).filter(|_| ["hits_left", "kind"].contains(&field));
    let hint =
        subject.map_or_else(String::new, |subject| format!(", and the {subject} with `ctx:set_{subject}`"));
    format!(
        "`{variable}.{field}` is read-only, so setting it has no effect; a handler can change {adjustable}{hint}"
    )
}

/// Only the scripts that ran are read. Lua has held those to its limit on local variables, which bounds the work.
pub(super) fn to_copies<'a>(rules: &'a Rules, own: &'a PackText) -> impl Iterator<Item = Problem> + 'a {
    let ran = |script: &&Script| rules.scripts_run.contains(&(own.pack.id().to_owned(), script.path.clone()));
    let of_ctx = own
        .scripts
        .iter()
        .filter(ran)
        .flat_map(|script| positions(std::slice::from_ref(script)))
        .filter(|&(script, at)| script.before(at, 2) == "ctx" && script.is_member(at));
    of_ctx.filter_map(|(script, at)| {
        let name = script.at(at);
        let (write, hint) = match name {
            "level_data" => (written_field(script, at)?, "; keep the value in `ctx.level_state`".to_owned()),
            _ => {
                let result = verbs::all().find(|verb| verb.signature.name == name)?.signature.returns?;
                let (write, shape) = write_to_result(script, at, result.ty)?;
                (write, hints::verb_that_changes(shape))
            }
        };
        let source = format!("ctx{}{name}", script.before(at, 1));
        Some(script.problem(
            write,
            format!("this changes only the copy that `{source}` gave, so it has no effect{hint}"),
        ))
    })
}

/// The position of the `=`, if a field of the expression that ends at `at` is assigned to.
fn written_field(script: &Script, at: usize) -> Option<usize> {
    script.assignment_at(script.field_after(at)?.1)
}

/// Finds a pointless write to what the verb at `at` returns, which is of type `result`.
fn write_to_result(script: &Script, at: usize, result: Ty) -> Option<(usize, &'static Shape)> {
    let mut end = script.closer_of(Some(at + 1).filter(|&open| script.at(open) == "(")?);
    let shape = match result {
        Ty::Record(shape) => shape,
        Ty::List(&Ty::Record(shape)) if script.at(end + 1) == "[" => {
            end = script.closer_of(end + 1);
            shape
        }
        // for _, VARIABLE in ipairs(ctx:VERB()) do
        Ty::List(&Ty::Record(shape)) if script.before(at, 5) == "in" && script.at(end + 2) == "do" => {
            return Some((
                pointless_write(script, script.before(at, 6), end + 2..script.closer_of(end + 2))?,
                shape,
            ));
        }
        _ => return None,
    };
    // local VARIABLE = ctx:VERB()
    let is_bound = script.before(at, 3) == "="
        && script.before(at, 5) == "local"
        && script.next_statement(at) == end + 1;
    let write = match is_bound {
        true => pointless_write(script, script.before(at, 4), end + 1..script.end_of_block(at)),
        false => written_field(script, end),
    };
    Some((write?, shape))
}

/// Finds a write to a field of a variable that is never passed on, where no later statement reads that field.
fn pointless_write(script: &Script, variable: &str, scope: Range<usize>) -> Option<usize> {
    let mut unread_writes = BTreeMap::new();
    for at in script.uses(variable, scope) {
        let is_condition = matches!(script.before(at, 1), "if" | "elseif" | "not")
            && matches!(script.at(at + 1), "then" | "and" | "or");
        match (script.field_after(at), written_field(script, at)) {
            (Some((field, _)), Some(write)) => {
                _ = unread_writes.insert(field, (write, script.next_statement(write)))
            }
            (Some((field, _)), None) if unread_writes.get(field).is_some_and(|(_, next)| at >= *next) => {
                unread_writes.remove(field);
            }
            (None, _) if !is_condition => return None,
            _ => {}
        }
    }
    unread_writes.into_values().map(|(write, _)| write).min()
}

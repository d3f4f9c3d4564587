//! Puts the levels whose files have a `join` into their modes' lists.

use std::collections::{BTreeMap, BTreeSet};

use super::{Body, Category, Rules};
use crate::pack::{Join, LevelFile};
use crate::sim::Name;

/// A [`Join`] with full ids.
struct Request<'a> {
    level: &'a LevelFile,
    id: &'a Name,
    mode: Name,
    neighbour: Option<Name>,
    goes_before: bool,
}

impl Rules {
    /// Call it once the patches have been applied, so that a level can join beside one that a patch added.
    pub(crate) fn add_joining_levels(&mut self) {
        let levels =
            self.packs.iter().filter(|pack| !pack.files.loose).flat_map(|pack| self.levels_of(pack.id()));
        let requests: Vec<_> = levels.filter_map(|level| self.request_of(level)).collect();
        let mut lists = Vec::new();
        for (position, definition) in self.definitions.iter().enumerate() {
            let Body::Mode(mode) = &definition.body else { continue };
            let Some(listed) = &mode.levels else { continue };
            // A mode that has its levels from another mode gains what that one gains.
            let inherits = |request: &Request| {
                mode.ancestors.contains(&request.mode)
                    && self.mode(&request.mode).is_some_and(|ancestor| ancestor.levels == mode.levels)
                    && request.level.check_fit(mode.field()).is_ok()
            };
            let is_for_it = |request: &&Request| {
                (request.mode == definition.id || inherits(request)) && !listed.contains(request.id)
            };
            let joining: Vec<_> = requests.iter().filter(is_for_it).collect();
            if !joining.is_empty() {
                let ids = joining.iter().map(|request| request.id.clone()).collect();
                lists.push((position, merged(listed, &joining), ids));
            }
        }
        for (position, list, ids) in lists {
            let definition = &mut self.definitions[position];
            self.joined.insert(definition.id.clone(), ids);
            definition.data["levels"] = list.iter().map(|id| &**id).collect();
            if let Body::Mode(mode) = &mut definition.body {
                mode.levels = Some(list);
            }
        }
    }

    fn request_of<'a>(&self, level: &'a LevelFile) -> Option<Request<'a>> {
        let (id, join) = level.plan.id.as_ref().zip(level.join.as_ref())?;
        Some(Request {
            level,
            id,
            mode: self.resolve_in_level(Category::Mode, id, &join.mode).ok()?,
            neighbour: join
                .neighbour()
                .and_then(|name| self.resolve_in_level(Category::Level, id, name).ok()),
            goes_before: join.before.is_some(),
        })
    }

    /// Whether a mode's scripts list a level, so that a `join` has no say in its place.
    pub(crate) fn lists_in_script(&self, mode: &str, level: &Name) -> bool {
        let listed = self.mode(mode).and_then(|mode| mode.levels.as_ref());
        listed.is_some_and(|levels| levels.contains(level))
            && !self.joined.get(mode).is_some_and(|joined| joined.contains(level))
    }

    /// Why a level's `join` does not do what it says, if it does not.
    pub(crate) fn join_warning(&self, level: &Name, join: &Join) -> Option<String> {
        let id = self.resolve_in_level(Category::Mode, level, &join.mode).ok()?;
        let Some(levels) = &self.mode(&id)?.levels else {
            return Some(format!(
                "`{id}` has no list of `levels` to join: its `next_level` chooses each one"
            ));
        };
        if self.lists_in_script(&id, level) {
            return Some(format!("a script already lists this level in `{id}`, so `join` does nothing"));
        }
        let name = join.neighbour()?;
        let reason = match self.resolve_in_level(Category::Level, level, name) {
            Ok(neighbour) if neighbour == *level => "it cannot be next to itself".to_owned(),
            Ok(neighbour) if levels.contains(&neighbour) => return None,
            Ok(neighbour) => format!("that mode does not play `{neighbour}`"),
            Err(unknown) => unknown,
        };
        Some(format!("this level goes last in `{id}`: {reason}"))
    }
}

/// A mode's list with more levels in it. Those that ask for the same place keep their order.
fn merged(listed: &[Name], joining: &[&Request]) -> Vec<Name> {
    let mut beside = BTreeMap::<_, Vec<&Name>>::new();
    let mut waiting: BTreeSet<_> = joining.iter().map(|request| request.id).collect();
    let mut last = Vec::new();
    for request in joining {
        match request.neighbour.as_ref().filter(|id| waiting.contains(id) || listed.contains(id)) {
            Some(neighbour) => beside.entry((neighbour, request.goes_before)).or_default().push(request.id),
            None => last.push(request.id),
        }
    }
    // Levels that name each other in a circle are reached only by the last part of this.
    let starts = listed.iter().chain(last).chain(joining.iter().map(|request| request.id));
    let mut list = Vec::new();
    for (position, start) in starts.enumerate() {
        if position >= listed.len() && !waiting.remove(start) {
            continue;
        }
        // Each entry says whether the level's neighbours are on the stack already.
        let mut stack = vec![(start, false)];
        while let Some((id, has_neighbours)) = stack.pop() {
            if has_neighbours {
                list.push(id.clone());
                continue;
            }
            let [before, after] = [true, false].map(|goes_before| {
                let neighbours = beside.remove(&(id, goes_before)).unwrap_or_default();
                Vec::from_iter(neighbours.into_iter().filter(|id| waiting.remove(id)).map(|id| (id, false)))
            });
            stack.extend(before.into_iter().chain([(id, true)]).chain(after).rev());
        }
    }
    list
}

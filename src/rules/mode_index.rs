//! The part of the rules that one mode uses, laid out so that a tick is quick.

use rustc_hash::FxHashMap;

use super::definitions::{Body, FunctionIndex};
use super::names::Category;
use super::rule_set::Rules;
use crate::sim::{ENGINE_STATS, Event, EventKind, Name, SeatInput, Subject};

#[derive(Clone, Copy)]
pub(crate) struct Listener {
    pub definition: usize,
    pub function: FunctionIndex,
}

/// The lookup tables for one mode. They refer to definitions by their positions in `Rules::definitions`.
pub(crate) struct ModeIndex {
    pub mode: usize,
    /// Whether each definition's `modes` has this one.
    pub in_mode: Vec<bool>,
    /// The rules, and the mode itself, that have modifiers.
    pub always_modifying: Vec<usize>,
    /// The bricks and the actors that have modifiers. There are seldom any.
    pub modifying_while_present: Vec<usize>,
    /// The mode itself and then the rules, if they declare a look.
    pub always_with_looks: Vec<usize>,
    pub powerups_with_looks: Vec<usize>,
    pub base_stats: Vec<f64>,
    /// The engine's stats with no modifier.
    pub unmodified_stats: [f64; ENGINE_STATS.len()],
    /// The mode's actions in the order of their bits in an input.
    pub actions: Vec<Name>,
    /// The functions that tell bots how to play, in running order. The mode's comes first.
    pub bots: Vec<Listener>,
    /// Each built-in event's listeners in running order, by the event's discriminant.
    listeners: Vec<Vec<Listener>>,
    custom_listeners: FxHashMap<Name, Vec<Listener>>,
}

impl ModeIndex {
    pub fn new(rules: &Rules, mode_id: &str) -> Result<Self, String> {
        let mode_id = rules.resolve_option(Category::Mode, mode_id)?;
        let position = rules.positions[&mode_id];
        let mode = rules.mode(&mode_id).filter(|_| !rules.definitions[position].behaviour.disabled);
        let mode = mode.ok_or_else(|| format!("mode `{mode_id}` is disabled"))?;
        let mut actions: Vec<_> = rules.actions_of(&mode_id).cloned().collect();
        // So the ability that `base` has on the launch button moves no other pack's bit or button.
        actions.sort_by_key(|id| rules.actions[id].is_on_launch());
        if actions.len() > u64::BITS as usize {
            return Err(format!(
                "mode `{mode_id}` has {} actions, and the limit is {}",
                actions.len(),
                u64::BITS
            ));
        }
        let analogue = actions.iter().filter(|id| rules.actions[*id].analogue).count();
        if analogue > SeatInput::MAX_ANALOGUE {
            let limit = SeatInput::MAX_ANALOGUE;
            return Err(format!(
                "mode `{mode_id}` has {analogue} analogue actions, and the limit is {limit}"
            ));
        }
        let mut index = Self {
            actions,
            mode: position,
            in_mode: rules
                .definitions
                .iter()
                .map(|definition| rules.mode_has(&mode_id, definition))
                .collect(),
            bots: Vec::new(),
            always_modifying: Vec::new(),
            modifying_while_present: Vec::new(),
            always_with_looks: Vec::new(),
            powerups_with_looks: Vec::new(),
            unmodified_stats: [0.0; ENGINE_STATS.len()],
            base_stats: rules.stats.iter().map(|stat| stat.default).collect(),
            listeners: vec![Vec::new(); EventKind::BUILT_IN.len()],
            custom_listeners: FxHashMap::default(),
        };
        for (stat, &value) in &mode.stats {
            index.base_stats[rules.stat_positions[stat]] = value;
        }
        index.unmodified_stats = std::array::from_fn(|stat| {
            index.base_stats[stat].clamp(rules.stats[stat].min, rules.stats[stat].max)
        });
        for (styled, definition) in rules.definitions.iter().enumerate().filter(|(_, own)| own.look.is_some())
        {
            match definition.body {
                Body::PowerUp(_) => index.powerups_with_looks.push(styled),
                Body::Mode(_) if styled == position => index.always_with_looks.insert(0, styled),
                Body::Rule if index.in_mode[styled] => index.always_with_looks.push(styled),
                _ => {}
            }
        }
        let mut by_priority: Vec<_> = rules.definitions.iter().enumerate().collect();
        by_priority.sort_by_key(|(_, definition)| -definition.behaviour.priority);
        for (position, definition) in by_priority {
            let all_game = matches!(definition.body, Body::Rule | Body::Mode(_));
            if definition.behaviour.disabled || (all_game && !index.in_mode[position]) {
                continue;
            }
            if all_game && !definition.modifiers.is_empty() {
                index.always_modifying.push(position);
            }
            if matches!(definition.body, Body::Brick(_) | Body::Actor(_)) && !definition.modifiers.is_empty()
            {
                index.modifying_while_present.push(position);
            }
            if let Some(function) = definition.behaviour.bot {
                let place = if position == index.mode { 0 } else { index.bots.len() };
                index.bots.insert(place, Listener { definition: position, function });
            }
            for (event, &function) in &definition.behaviour.on {
                let listeners = match EventKind::BUILT_IN.iter().position(|kind| kind.name() == &**event) {
                    Some(built_in) => &mut index.listeners[built_in],
                    None => index.custom_listeners.entry(event.clone()).or_default(),
                };
                listeners.push(Listener { definition: position, function });
            }
        }
        Ok(index)
    }

    pub fn listeners(&self, event: &Event) -> &[Listener] {
        match &event.subject {
            Subject::Custom { name, .. } => self.custom_listeners.get(name).map_or(&[], Vec::as_slice),
            _ => self.listeners_of(event.kind),
        }
    }

    pub fn listeners_of(&self, built_in: EventKind) -> &[Listener] {
        &self.listeners[built_in as usize]
    }
}

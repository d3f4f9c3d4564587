use rustc_hash::FxHashMap;

use super::definitions::FunctionIndex;
use super::{Body, Category, Definition, Rules};
use crate::sim::{ENGINE_STATS, Event, EventKind, Name, Subject};

#[derive(Clone, Copy)]
pub(super) struct Listener {
    pub definition: usize,
    pub function: FunctionIndex,
}

/// The part of the rules that one mode uses, laid out for a quick tick.
pub(super) struct Wiring {
    pub mode: usize,
    /// Whether each definition's `modes` has this one.
    pub in_mode: Vec<bool>,
    /// The rules, and the mode itself, that have modifiers.
    pub always_modifying: Vec<usize>,
    /// Likewise the bricks and the actors. There are seldom any.
    pub modifying_things: Vec<usize>,
    pub base_stats: Vec<f64>,
    /// The engine's stats with no modifier.
    pub plain_stats: [f64; ENGINE_STATS.len()],
    /// In order of id, which is the order of their bits in an input.
    pub actions: Vec<Name>,
    /// In running order, by the event's discriminant.
    listeners: Vec<Vec<Listener>>,
    custom_listeners: FxHashMap<Name, Vec<Listener>>,
}

impl Wiring {
    pub fn new(rules: &Rules, mode_id: &str) -> Result<Self, String> {
        let mode_id = rules.resolve_option(Category::Mode, mode_id)?;
        let position = rules.positions[&mode_id];
        let mode = rules.mode(&mode_id).filter(|_| !rules.definitions[position].behaviour.disabled);
        let mode = mode.ok_or_else(|| format!("mode `{mode_id}` is disabled"))?;
        let in_mode = |modes: &Option<Vec<Name>>| mode.is_among(&mode_id, modes);
        let has = |definition: &Definition| match definition.body {
            Body::Mode(_) => definition.id == mode_id,
            _ => in_mode(&definition.behaviour.modes) || mode.include.contains(&definition.id),
        };
        let actions =
            rules.actions.iter().filter(|(_, action)| in_mode(&action.modes)).map(|(id, _)| id.clone());
        let actions: Vec<_> = actions.collect();
        if actions.len() > u64::BITS as usize {
            return Err(format!(
                "mode `{mode_id}` has {} actions, and the limit is {}",
                actions.len(),
                u64::BITS
            ));
        }
        let mut wiring = Self {
            actions,
            mode: position,
            in_mode: rules.definitions.iter().map(has).collect(),
            always_modifying: Vec::new(),
            modifying_things: Vec::new(),
            plain_stats: [0.0; ENGINE_STATS.len()],
            base_stats: rules.stats.iter().map(|stat| stat.default).collect(),
            listeners: vec![Vec::new(); EventKind::BUILT_IN.len()],
            custom_listeners: FxHashMap::default(),
        };
        for (stat, &value) in &mode.stats {
            wiring.base_stats[rules.stat_positions[stat]] = value;
        }
        wiring.plain_stats = std::array::from_fn(|stat| {
            wiring.base_stats[stat].clamp(ENGINE_STATS[stat].min, ENGINE_STATS[stat].max)
        });
        let mut by_priority: Vec<_> = rules.definitions.iter().enumerate().collect();
        by_priority.sort_by_key(|(_, definition)| -definition.behaviour.priority);
        for (position, definition) in by_priority {
            let all_game = matches!(definition.body, Body::Rule | Body::Mode(_));
            if definition.behaviour.disabled || (all_game && !wiring.in_mode[position]) {
                continue;
            }
            if all_game && !definition.modifiers.is_empty() {
                wiring.always_modifying.push(position);
            }
            if matches!(definition.body, Body::Brick(_) | Body::Actor(_)) && !definition.modifiers.is_empty()
            {
                wiring.modifying_things.push(position);
            }
            for (event, &function) in &definition.behaviour.on {
                match EventKind::BUILT_IN.iter().position(|kind| kind.name() == &**event) {
                    Some(built_in) => &mut wiring.listeners[built_in],
                    None => wiring.custom_listeners.entry(event.clone()).or_default(),
                }
                .push(Listener { definition: position, function });
            }
        }
        Ok(wiring)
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

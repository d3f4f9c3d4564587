//! Puts the causes of a conflict into a sentence, and says what the player can do about it.

use std::collections::BTreeSet;

use super::candidates::{Candidate, Candidates, Kind, Relation};
use super::message::Message;
use super::solver::{Budget, Cause, Demand, Failure, solve_without};
use crate::pack::BASE;

/// A longer sentence would help nobody.
const MAX_CLAUSES: usize = 5;
const MAX_TO_REMOVE: usize = 4;

pub(super) fn explain<'a>(
    candidates: &Candidates<'a>,
    demands: &[Demand<'a>],
    failure: &Failure<'a>,
    budget: &Budget,
) -> Message {
    let Failure::Conflict(causes) = failure else { return Message::new("too-complex", []) };
    let mut explanation =
        Explanation { candidates, demands, causes, clauses: Vec::new(), advice: Vec::new() };
    for cause in in_reading_order(candidates, demands, causes) {
        match cause {
            Cause::Relation { id, position, other } => explanation.relation(id, position, other),
            Cause::Api { id, position } => explanation.api(id, position),
            Cause::Required { id } => explanation.required(id),
        }
    }
    let names =
        packs_in_the_way(candidates, demands, causes, budget).into_iter().map(|id| candidates.name(id));
    if let Some(names) = names.reduce(|first, second| join("both", &first, &second)) {
        explanation.advise(Remedy::Remove, &names);
    }
    explanation.finish()
}

/// The installed packs whose removal would end the conflict. There are none if removing a few would not.
fn packs_in_the_way<'a>(
    candidates: &Candidates<'a>,
    demands: &[Demand<'a>],
    causes: &[Cause<'a>],
    budget: &Budget,
) -> Vec<&'a str> {
    let (mut removed, mut causes) = (Vec::new(), causes.to_vec());
    for _ in 0..MAX_TO_REMOVE {
        let required = causes.iter().filter_map(|cause| match *cause {
            Cause::Required { id } if id != BASE && !is_demanded(demands, id) => Some(id),
            _ => None,
        });
        // A pack that others have a relation to may only have to come back, so it is tried last.
        let Some(next) = required.min_by_key(|id| is_object(&causes, id)) else { break };
        removed.push(next);
        match solve_without(&removed, candidates, demands, budget) {
            Ok(_) => return removed,
            Err(Failure::Conflict(remaining)) => causes = remaining,
            Err(Failure::TooMuchWork) => break,
        }
    }
    Vec::new()
}

fn is_demanded(demands: &[Demand], id: &str) -> bool {
    demands.iter().any(|demand| demand.id == id)
}

/// Whether a pack in the conflict has a relation to this one.
fn is_object(causes: &[Cause], id: &str) -> bool {
    causes.iter().any(|cause| matches!(cause, Cause::Relation { other, .. } if *other == id))
}

fn join(word: &str, first: &Message, second: &Message) -> Message {
    Message::new(word, [("first", first), ("second", second)])
}

/// Starts from what was asked for and follows its relations, then gives the installed packs' own. Of the versions of a
/// pack that stand in the way, only the installed one and the newest are told of.
fn in_reading_order<'a>(
    candidates: &Candidates,
    demands: &[Demand<'a>],
    causes: &[Cause<'a>],
) -> Vec<Cause<'a>> {
    let subject = |cause: &Cause<'a>| match *cause {
        Cause::Relation { id, position, .. } | Cause::Api { id, position } => Some((id, position)),
        Cause::Required { .. } => None,
    };
    let mut waiting: Vec<_> = causes.iter().filter_map(subject).map(|(id, _)| id).rev().collect();
    waiting.extend(demands.iter().rev().map(|demand| demand.id));
    let (mut ordered, mut seen) = (Vec::new(), BTreeSet::new());
    while let Some(id) = waiting.pop() {
        if !seen.insert(id) {
            continue;
        }
        let positions = || causes.iter().filter_map(subject).filter(|(own, _)| *own == id);
        let told = [positions().max(), positions().find(|&(_, at)| candidates.of(id)[at].is_installed())];
        for cause in
            causes.iter().rev().filter(|cause| subject(cause).is_some() && told.contains(&subject(cause)))
        {
            ordered.push(*cause);
            if let Cause::Relation { other, .. } = cause {
                waiting.push(other);
            }
        }
    }
    ordered.extend(causes.iter().filter(|cause| subject(cause).is_none()));
    ordered
}

/// What to do, most fitting first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Remedy {
    MoveFolder,
    Remove,
    AddCatalogue,
    UpdateGame,
}

struct Explanation<'a> {
    candidates: &'a Candidates<'a>,
    demands: &'a [Demand<'a>],
    causes: &'a [Cause<'a>],
    clauses: Vec<Message>,
    advice: Vec<(Remedy, Message)>,
}

impl Explanation<'_> {
    /// A pack as the subject of a clause. Its version is given if there is another to tell it from.
    fn subject(&self, id: &str, candidate: &Candidate) -> Message {
        let name = Message::name(candidate.name);
        if candidate.is_installed() {
            Message::new("yours", [("pack", &name)])
        } else if self.candidates.of(id).len() > 1 {
            name.then(&Message::name(candidate.version))
        } else {
            name
        }
    }

    fn say(&mut self, clause: Message) {
        if !self.clauses.contains(&clause) {
            self.clauses.push(clause);
        }
    }

    fn advise(&mut self, remedy: Remedy, pack: &Message) {
        let message = match remedy {
            Remedy::MoveFolder => "move-folder",
            Remedy::Remove => "remove-first",
            Remedy::AddCatalogue => "add-catalogue",
            Remedy::UpdateGame => "update-game",
        };
        self.advice.push((remedy, Message::new(message, [("pack", pack)])));
    }

    fn relation(&mut self, id: &str, position: usize, other: &str) {
        let candidate = &self.candidates.of(id)[position];
        let (pack, name) = (self.subject(id, candidate), self.candidates.name(other));
        for relation in candidate.relations().filter(|relation| relation.id == other) {
            let versions = Message::versions_of(&name, relation.wanted);
            let message = match relation.kind {
                Kind::Depends => "needs",
                Kind::Optional => "works-only-with",
                Kind::Conflicts => "conflicts",
            };
            self.say(Message::new(message, [("pack", &pack), ("other", &name), ("versions", &versions)]));
            self.unavailable(&relation);
        }
    }

    /// Says so if no version at all meets a dependency.
    fn unavailable(&mut self, relation: &Relation) {
        let (id, all) = (relation.id, self.candidates.of(relation.id));
        if id == BASE {
            return self.game_version(Some(relation));
        }
        if relation.allows(None) || all.iter().any(|other| relation.allows(Some(other.version))) {
            return;
        }
        let pack = self.candidates.name(id);
        self.say(match all.last() {
            Some(newest) => {
                let message = if all.len() == 1 { "only-version" } else { "no-such-version" };
                Message::new(message, [("pack", &pack), ("version", &Message::name(newest.version))])
            }
            None => Message::new("not-listed", [("pack", &pack)]),
        });
        self.advise(Remedy::AddCatalogue, &pack);
    }

    fn game_version(&mut self, relation: Option<&Relation>) {
        let Some(version) = self.candidates.installed(BASE) else { return };
        self.you_have(BASE);
        let asks_for_later = |relation: &Relation| {
            relation.kind != Kind::Conflicts
                && relation.wanted.comparators.iter().any(|bound| {
                    let lowest = (bound.major, bound.minor.unwrap_or(0), bound.patch.unwrap_or(0));
                    lowest > (version.major, version.minor, version.patch)
                })
        };
        if relation.is_some_and(asks_for_later) {
            self.advise(Remedy::UpdateGame, &self.candidates.name(BASE));
        }
    }

    fn you_have(&mut self, id: &str) {
        if let Some(version) = self.candidates.installed(id) {
            let pack = self.candidates.name(id).then(&Message::name(version));
            self.say(Message::new("you-have", [("pack", &pack)]));
        }
    }

    fn api(&mut self, id: &str, position: usize) {
        let candidate = &self.candidates.of(id)[position];
        let is_later = candidate.api > self.candidates.api;
        let message = if is_later { "for-later-game" } else { "for-earlier-game" };
        self.say(Message::new(message, [("pack", &self.subject(id, candidate))]));
        if is_later {
            self.advise(Remedy::UpdateGame, &self.candidates.name(BASE));
        }
    }

    /// Tells of an installed pack whose version, or whose being there at all, is part of the conflict.
    fn required(&mut self, id: &str) {
        let Some(owned) = self.candidates.owned(id).filter(|_| id != BASE) else { return };
        let is_subject = |cause: &Cause| matches!(cause, Cause::Relation { id: own, .. } if *own == id);

        let has_later = self.candidates.of(id).last().is_some_and(|newest| !newest.is_installed());
        if owned.is_fixed && has_later {
            let pack = self.candidates.name(id).then(&Message::name(&owned.manifest.version));
            self.say(Message::new("is-folder", [("pack", &pack)]));
            self.advise(Remedy::MoveFolder, &pack);
        } else if !is_demanded(self.demands, id)
            && !self.causes.iter().any(is_subject)
            && is_object(self.causes, id)
        {
            self.you_have(id);
        }
    }

    fn finish(mut self) -> Message {
        let Some(last) = self.clauses.pop() else { return Message::new("too-complex", []) };
        self.clauses.truncate(MAX_CLAUSES - 1);
        let start = self.clauses.into_iter().reduce(|first, second| join("and", &first, &second));
        let clauses = start.map_or(last.clone(), |start| join("but", &start, &last));
        let sentence = Message::new("sentence", [("clauses", &clauses)]);
        let advice = self.advice.iter().min_by_key(|(remedy, _)| remedy);
        advice.map_or(sentence.clone(), |(_, advice)| sentence.then(advice))
    }
}

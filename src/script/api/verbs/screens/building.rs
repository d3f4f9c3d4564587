//! Turns the tables that a script gives into a screen.

use std::collections::BTreeMap;

use mlua::Value;

use super::fields::{ItemOptions, ScreenOptions, Unread};
use crate::pack::{BASE, name_list, reference, suggestion};
use crate::rules::Category;
use crate::rules::schema::Typed;
use crate::script::api::check::{Checker, Fault};
use crate::script::api::verbs::shared::check_payload_size;
use crate::sim::{Card, Item, ItemKind, Name, Offer, Picture, Screen, ScreenContent, Terms};

const CHOICE: &str = "picture sprite art glyph powerup value price disabled read_only marked closes back selected \
    worth tooltip copy id links";
const CARD: &str = "text tag badge badge_color note";

/// Each kind of item, the field that makes an item that kind, and the fields that it can have besides that one,
/// `color` and `font`. An item is the first kind whose field it has.
const KINDS: &[(ItemKind, &str, &[&str])] = &[
    (ItemKind::Row, "row", &["panel"]),
    (ItemKind::Column, "column", &["panel"]),
    (ItemKind::Grid, "grid", &["panel columns"]),
    (ItemKind::Card, "card", &[CHOICE, CARD]),
    (ItemKind::Button, "button", &[CHOICE]),
    (ItemKind::Icon, "icon", &[CHOICE, "size"]),
    (ItemKind::Card, "powerup", &[CHOICE, CARD]),
    (ItemKind::Heading, "heading", &["size align tooltip"]),
    (ItemKind::Gauge, "gauge", &["text figure tooltip"]),
    (ItemKind::Picture, "picture", &["size tooltip"]),
    (ItemKind::Picture, "sprite", &["size tooltip"]),
    (ItemKind::Picture, "art", &["size tooltip"]),
    (ItemKind::Text, "text", &["figure size align tooltip"]),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Choosing,
    /// It is for the pause menu.
    Reading,
}

/// Reads what a function in `screens` has returned. `seat` chooses, unless the screen names another.
pub fn read_screen(checker: &Checker, value: &Value, definition: Name, seat: usize) -> Result<Offer, Fault> {
    let table: ScreenOptions = checker.read(&ScreenOptions::TY, value)?;
    let seat = table.seat.map_or(seat, |seat| seat - 1);
    build(checker, table, Purpose::Choosing, definition, seat)
}

pub fn build(
    checker: &Checker,
    table: ScreenOptions,
    purpose: Purpose,
    definition: Name,
    seat: usize,
) -> Result<Offer, Fault> {
    let ScreenOptions { title, items, footer, text, closes, funds, currency, color, font, .. } = table;
    let mut builder = Builder { checker, purpose, closes, funds, found: Found::default() };
    let mut items = builder.list(items.unwrap_or_default(), "items", font.as_ref(), 1)?;
    let mut footer = builder.list(footer.unwrap_or_default(), "footer", font.as_ref(), 1)?;
    let found = builder.found;
    found.link(&mut items)?;
    found.link(&mut footer)?;

    let mut offer = Offer { definition, title, cards: found.cards, seat, screen: None };
    if offer.choices().next().is_none() {
        // Without a way out, the game would wait for ever.
        let name = Some(base_text(if purpose == Purpose::Reading { "ui-back" } else { "ui-continue" }));
        footer.push(Item {
            kind: ItemKind::Button,
            card: offer.cards.len(),
            font: font.clone(),
            ..Item::default()
        });
        offer.cards.push(Card {
            name,
            terms: Terms { is_way_out: true, ..Terms::default() },
            ..Card::default()
        });
    }
    if offer.cards.len() > ScreenContent::MAX_CARDS {
        return Err(too_many("cards, buttons and icons", ScreenContent::MAX_CARDS));
    }
    let first = if purpose == Purpose::Reading { None } else { offer.choices().next() };
    let selected = found.selected.or(first).unwrap_or(0);
    let content = ScreenContent { text, color, font, funds, currency, items, footer }.into();
    Ok(Offer { screen: Some(Screen { selected, content, ..Screen::default() }), ..offer })
}

fn base_text(message: &str) -> String {
    reference(&format!("{BASE}:{message}"), "", &[])
}

fn too_many(what: &str, limit: usize) -> Fault {
    Fault::sentence(format!("a screen can have {limit} {what}"))
}

struct Builder<'a> {
    checker: &'a Checker<'a>,
    purpose: Purpose,
    closes: bool,
    funds: Option<i64>,
    found: Found,
}

/// What the items have given so far.
#[derive(Default)]
struct Found {
    item_count: usize,
    cards: Vec<Card>,
    /// The ids that each card's links lead to.
    links: Vec<Vec<String>>,
    /// The card that has each id.
    ids: BTreeMap<String, usize>,
    selected: Option<usize>,
}

impl Found {
    fn link(&self, items: &mut [Item]) -> Result<(), Fault> {
        for item in items {
            self.link(&mut item.items)?;
            let ids = self.links.get(item.card).filter(|_| item.kind.is_choice());
            for id in ids.into_iter().flatten() {
                item.links.push(*self.ids.get(id).ok_or_else(|| {
                    let hint = suggestion(id, self.ids.keys());
                    Fault::sentence(format!("a link leads to `{id}`, but no choice has that `id`{hint}"))
                })?);
            }
        }
        Ok(())
    }
}

impl Builder<'_> {
    /// Reads the items that are under `key`.
    fn list(
        &mut self,
        items: Vec<Unread>,
        key: &str,
        font: Option<&Name>,
        depth: usize,
    ) -> Result<Vec<Item>, Fault> {
        let read = |(position, Unread(value)): (usize, Unread)| {
            self.item(&value, font, depth).map_err(|fault| fault.under(&position.to_string()).under(key))
        };
        (1..).zip(items).map(read).collect()
    }

    fn item(&mut self, value: &Value, font: Option<&Name>, depth: usize) -> Result<Item, Fault> {
        self.found.item_count += 1;
        if self.found.item_count > ScreenContent::MAX_ITEMS {
            return Err(too_many("items", ScreenContent::MAX_ITEMS));
        }
        if depth > ScreenContent::MAX_DEPTH {
            return Err(too_many("levels of rows, columns and grids; does one hold itself?", depth - 1));
        }
        let mut given: ItemOptions = self.checker.read(&ItemOptions::TY, value)?;
        let (kind, key) = kind_of(&given.given())?;
        let font = given.font.take().or(font.cloned());
        let inner = given.row.take().or(given.column.take()).or(given.grid.take());
        let mut item = Item {
            kind,
            items: self.list(inner.unwrap_or_default(), key, font.as_ref(), depth + 1)?,
            figure: given.figure.take().unwrap_or_default(),
            tag: given.tag.take().unwrap_or_default(),
            badge: given.badge.take().unwrap_or_default(),
            badge_color: given.badge_color,
            note: given.note.take().unwrap_or_default(),
            tooltip: given.tooltip.take().unwrap_or_default(),
            copy: given.copy.take().unwrap_or_default(),
            mark: given.marked.take().and_then(|marked| marked.0),
            font,
            picture: self.picture(&mut given)?,
            size: given.size,
            align: given.align.map(|side| {
                [("left", 0.0), ("right", 1.0)].iter().find(|own| own.0 == side).map_or(0.5, |own| own.1)
            }),
            share: given.gauge.unwrap_or(0.0).clamp(0.0, 1.0),
            columns: given.columns,
            has_panel: given.panel == Some(true),
            ..Item::default()
        };
        if kind.is_choice() {
            self.add_card(given, &mut item)?;
        } else {
            item.text = given.heading.or(given.text).unwrap_or_default();
            item.color = given.color;
        }
        Ok(item)
    }

    fn picture(&self, given: &mut ItemOptions) -> Result<Option<Picture>, Fault> {
        let is_drawn = |id: &Name| {
            let mut categories = [Category::Brick, Category::Actor, Category::PowerUp].into_iter();
            categories.any(|category| self.checker.names.find(category, self.checker.pack, id).is_some())
        };
        if let Some(id) = given.picture.as_ref().filter(|id| !is_drawn(id)) {
            let fault = Fault::value(format!("must be a brick, an actor or a power-up, and `{id}` is not"));
            return Err(fault.under("picture"));
        }
        let pictures = [
            given.picture.take().map(Picture::Definition),
            given.sprite.take().map(Picture::Sprite),
            given.art.take().map(Picture::Art),
        ];
        let mut pictures = pictures.into_iter().flatten();
        match (pictures.next(), pictures.next()) {
            (picture, None) => Ok(picture),
            _ => Err(Fault::value("can have only one of `picture`, `sprite` and `art`".to_owned())),
        }
    }

    fn add_card(&mut self, given: ItemOptions, item: &mut Item) -> Result<(), Fault> {
        let ItemOptions { text, glyph, color, powerup, value, worth, price, .. } = given;
        let found = &mut self.found;
        item.card = found.cards.len();
        value.iter().try_for_each(check_payload_size)?;
        if let Some(id) = given.id
            && found.ids.insert(id.clone(), item.card).is_some()
        {
            return Err(Fault::value(format!("is `{id}`, which another choice has")).under("id"));
        }
        let links = given.links.unwrap_or_default();
        if links.len() > ScreenContent::MAX_LINKS {
            return Err(too_many("links from each choice", ScreenContent::MAX_LINKS));
        }
        found.links.push(links);
        found.selected = found.selected.or((given.selected == Some(true)).then_some(item.card));

        let is_too_dear = price.zip(self.funds).is_some_and(|(price, funds)| price > funds.max(0));
        let reason = given.disabled.and_then(|disabled| disabled.0);
        let reason = reason.or_else(|| is_too_dear.then(|| base_text("ui-too-dear")));
        let is_way_out = given.back == Some(true);
        let terms = Terms {
            price,
            is_disabled: reason.is_some(),
            is_read_only: given.read_only == Some(true) || self.purpose == Purpose::Reading,
            stays_open: !given.closes.unwrap_or(self.closes || is_way_out),
            is_way_out,
        };
        item.reason = reason.unwrap_or_default();
        // An empty name leaves the name to the power-up, if there is one.
        let name = given.card.or(given.button).or(given.icon).filter(|name| !name.is_empty());
        found.cards.push(Card { name, text, glyph, color, powerup, value, worth, terms });
        Ok(())
    }
}

/// The kind of an item that has these fields, and the field that makes it so.
fn kind_of(given: &[&str]) -> Result<(ItemKind, &'static str), Fault> {
    let Some(&(kind, key, others)) = KINDS.iter().find(|(_, key, _)| given.contains(key)) else {
        return Err(Fault::value(format!(
            "needs one of {}",
            name_list(KINDS.iter().map(|(_, key, _)| *key))
        )));
    };
    let allowed = || others.iter().flat_map(|names| names.split(' ')).chain([key, "color", "font"]);
    match given.iter().find(|field| allowed().all(|own| own != **field)) {
        Some(field) => Err(Fault::value(format!("cannot have both `{key}` and `{field}`"))),
        None => Ok((kind, key)),
    }
}

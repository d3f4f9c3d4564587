//! Screens and offers as a pack's Lua tests see them.

use serde_json::{Value as Json, json};

use crate::pack::{DEFAULT_LANGUAGE, name_list};
use crate::rules::Rules;
use crate::session::Session;
use crate::sim::{Card, Item, Offer};

fn english(rules: &Rules, text: &str) -> String {
    rules.translations.localise(text, DEFAULT_LANGUAGE)
}

/// All of a plain offer's cards, or those of a screen that are not in its footer.
pub fn cards_above_footer(offer: &Offer) -> &[Card] {
    fn first_card(items: &[Item]) -> Option<usize> {
        items
            .iter()
            .find_map(|item| item.kind.is_choice().then_some(item.card).or_else(|| first_card(&item.items)))
    }
    let in_footer = offer.screen.as_ref().and_then(|screen| first_card(&screen.content.footer));
    &offer.cards[..in_footer.unwrap_or(offer.cards.len())]
}

/// It is `None` for a plain offer.
pub fn describe_screen(offer: &Offer, rules: &Rules) -> Option<Json> {
    let content = &offer.screen.as_ref()?.content;
    let items = || content.all_items().map(|(item, _)| item);
    let texts = [&content.text].into_iter().chain(items().flat_map(|item| [&item.text, &item.figure]));
    let choice = |item: &Item| {
        let card = &offer.cards[item.card];
        let face = rules.card_face(card);
        json!({
            "name": english(rules, &face.name),
            "text": english(rules, &face.text),
            "badge": english(rules, &item.badge),
            "note": english(rules, &item.note),
            "price": card.terms.price,
            "enabled": offer.can_choose(item.card),
            "reason": english(rules, &item.reason),
            "marked": item.mark.is_some(),
            "tooltip": english(rules, &item.tooltip),
            "copy": english(rules, &item.copy),
            "links": Vec::from_iter(item.links.iter().map(|card| card + 1)),
        })
    };
    Some(json!({
        "title": english(rules, &offer.title),
        "seat": offer.seat + 1,
        "funds": content.funds,
        "texts": Vec::from_iter(texts.filter(|text| !text.is_empty()).map(|text| english(rules, text))),
        "choices": Vec::from_iter(items().filter(|item| item.kind.is_choice()).map(choice)),
    }))
}

/// The card that a test means by its place or its name. Of several with that name, it is the first that can be picked.
pub fn find_card(session: &Session, wanted: &Json) -> Result<u8, String> {
    let (game, missing) = (session.game(), format!("there is no card {wanted} on offer"));
    let Some(offer) = game.world.offers.front().filter(|_| session.outcome().is_none()) else {
        return Err(missing);
    };
    let names: Vec<_> =
        offer.cards.iter().map(|card| english(&game.rules, &game.rules.card_face(card).name)).collect();
    let is_meant = |&card: &usize| *wanted == card + 1 || *wanted == *names[card];
    match (offer.choices().find(is_meant), (0..names.len()).find(is_meant)) {
        (Some(card), _) => Ok(card as u8),
        (None, Some(card)) => Err(format!("`{}` cannot be picked just now", names[card])),
        (None, None) if wanted.is_string() => {
            Err(format!("{missing}, only {}", name_list(names.iter().map(String::as_str))))
        }
        (None, None) => Err(missing),
    }
}

//! The page on which people and bots take their seats, for a new game or for one that is under way.

use std::ops::RangeInclusive;

use crate::app::input::{Controller, Half, Seat, describe_keys};
use crate::app::menus::action::{Action, RowAction};
use crate::app::menus::data::MenuData;
use crate::app::menus::menu::{Menu, next_position};
use crate::session::Skill;
use crate::ui::{Emblem, Gesture, Icon, Row, Style, Value, ui_text, ui_text_of, ui_text_with};

const SKILLS: [Skill; 3] = [Skill::Casual, Skill::Expert, Skill::Idle];

/// How many seats can be taken. `level` is where a new game starts, or `None` for the one that is under way.
pub fn seat_range(data: &MenuData, level: Option<u32>) -> RangeInclusive<usize> {
    let in_game = data.stage.session.seat_count();
    let of_new_game = level.and_then(|_| data.setup.seats_to_fill(data.chosen_mode(), data.rules()));
    of_new_game.unwrap_or(in_game..=in_game)
}

pub(super) fn occupant_name(seat: Seat) -> String {
    match seat {
        Seat::Empty => ui_text("seat-empty"),
        Seat::Unplugged(_) => ui_text("seat-unplugged"),
        Seat::Person(controller) => controller.name(),
        Seat::Bot(skill) => ui_text(match skill {
            Skill::Expert => "bot-expert",
            Skill::Casual => "bot-casual",
            Skill::Idle => "bot-idle",
        }),
    }
}

pub fn seats(data: &MenuData, level: Option<u32>) -> Menu<RowAction> {
    let (fewest, most) = seat_range(data, level).into_inner();
    let (seating, game) = (data.setup.seating, data.stage.session.game());
    let lost = seating.0.iter().take(most).position(|seat| matches!(seat, Seat::Unplugged(_)));
    let (title, advice) = match (level, lost) {
        (Some(_), _) => (data.mode_name(data.chosen_mode()), how_to_join(data)),
        (None, Some(seat)) => (ui_text_of("pad-of-player-lost", seat + 1), ui_text("seats-replace-pad")),
        (None, None) => (ui_text("take-your-seats"), how_to_join(data)),
    };
    let mut menu = Menu::new(Style::Card, title);
    menu.page.lines = vec![advice];
    let is_handheld = data.profile.host.is_handheld;
    menu.page.lines.extend((!is_handheld).then(|| ui_text("seats-how-to-leave")));
    for (seat, &occupant) in seating.0.iter().enumerate().take(most) {
        let detail = match occupant {
            Seat::Person(controller) => {
                describe_keys(controller, seat, data.settings(), &data.profile.key_labels, &game)
            }
            Seat::Bot(_) => ui_text("seat-bot-advice"),
            Seat::Empty | Seat::Unplugged(_) if is_handheld => ui_text("seat-free-advice-by-touch"),
            Seat::Empty | Seat::Unplugged(_) => ui_text("seat-free-advice"),
        };
        let emblem =
            Emblem { glyph: (seat + 1).to_string(), art: None, color: game.seat_color(seat), bad: false };
        let row = Row::new(ui_text_of("player", seat + 1)).with(Value::Choice(occupant_name(occupant)));
        let row = Row { icon: Some(Icon::Emblem(emblem)), dim: !occupant.is_taken(), detail, ..row };
        menu.add(row, RowAction::Seat(seat));
    }
    let start = Row::new(ui_text(if level.is_some() { "start" } else { "go-on" }));
    match fewest.saturating_sub(seating.taken(most)) {
        0 => menu.add(start, level.map_or(Action::PlayOn, |level| Action::StartSeated { level })),
        lacking => {
            let start = start.with(Value::Text(ui_text_of("seats-lacking", lacking)));
            menu.add(Row { dim: true, ..start }, Action::Explain(ui_text("seats-not-ready")))
        }
    }
    menu.add(Row::new(ui_text("back")), RowAction::Back);
    menu
}

fn how_to_join(data: &MenuData) -> String {
    if data.profile.host.is_handheld {
        return ui_text("seats-how-to-join-by-touch");
    }
    let [left, right] =
        Half::BOTH.map(|half| half.launch_label(data.settings(), &data.profile.key_labels).into());
    ui_text_with("seats-how-to-join", [("left", left), ("right", right)])
}

/// Gives a seat to the next of those who can have it. A gamepad or a finger takes a seat only by a press.
pub fn change_seat(data: &MenuData, seat: usize, gesture: Gesture) -> Action {
    let seating = data.setup.seating;
    let current = seating.0[seat];
    let controllers = [Controller::Keys(Half::Left), Controller::Keys(Half::Right), Controller::Mouse];
    let free = controllers.into_iter().filter(|&own| seating.seat_of(own).is_none_or(|taken| taken == seat));
    let mut choices: Vec<_> =
        [Seat::Empty].into_iter().chain(SKILLS.map(Seat::Bot)).chain(free.map(Seat::Person)).collect();
    if current.is_taken() && !choices.contains(&current) {
        choices.push(current);
    }
    let position = choices.iter().position(|&choice| choice == current).unwrap_or(0);
    Action::SetSeat { seat, occupant: choices[next_position(position, choices.len(), gesture)] }
}

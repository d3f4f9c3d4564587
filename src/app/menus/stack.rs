//! The open pages, and what the player's input does to them.

use super::action::{Action, MenuSound, Response, RowAction};
use super::catalogue_pages::{self, CataloguePage};
use super::cursor::{Cursor, Pick};
use super::data::MenuData;
use super::emphasis::emphasise;
use super::menu::Menu;
use super::page_state::PageState;
use super::pages::{self, KeyCapture, Pause, Standing, TextEntry};
use super::script_screen::navigate_screen;
use crate::app::input::{Controller, Edit, Navigation, Seat};
use crate::app::verification::Verification;
use crate::pack::Files;
use crate::scene::Layout;
use crate::store::setting;
use crate::ui::{Gesture, Hit, Page, PageLayout, Screen, ScreenCursor, ScreenLayout, ScreenPick};

pub struct Menus {
    /// The page that is showing.
    top: OpenPage,
    /// The pages that Back returns to. The last is the nearest.
    below: Vec<OpenPage>,
    /// The score that the player last asked to verify, by id.
    verified: Option<(String, Verification)>,
}

struct OpenPage {
    state: PageState,
    cursor: Cursor,
}

/// What the page or its selected row stands for, which the demo behind the menus can show.
pub enum Highlight {
    Mode(String),
    /// A level of the chosen mode.
    Level(u32),
    LevelSet(Files),
    /// The mode whose high scores are listed.
    ScoresOf(String),
    /// The save with this id.
    Save(String),
}

impl Menus {
    pub fn title() -> Self {
        Self::starting_at(PageState::Title)
    }

    pub fn pause(pause: Pause) -> Self {
        Self::starting_at(PageState::Pause(pause))
    }

    pub fn results(standings: Vec<Standing>) -> Self {
        Self::starting_at(PageState::Results(standings))
    }

    fn starting_at(state: PageState) -> Self {
        Self { top: OpenPage { state, cursor: Cursor::default() }, below: Vec::new(), verified: None }
    }

    /// Opens a page over this one. `subject` is the id of the save or the score that it is about.
    pub fn open(&mut self, screen: Screen, subject: &str, data: &MenuData) {
        let Some(state) = PageState::open(screen, subject, data) else { return };
        self.push(state);
        let row_of = |wanted: RowAction| self.menu(data).actions.iter().position(|action| *action == wanted);
        let first_selected = match screen {
            Screen::Modes => self.row_of_chosen_mode(data),
            Screen::Levels => {
                let level = Some(pages::level_reached(data));
                self.page(data).rows.iter().position(|row| row.cell.is_some_and(|cell| cell.level == level))
            }
            Screen::Scores => row_of(Action::open_for(Screen::Score, subject).into()),
            Screen::Sets => (self.menu(data).actions.iter())
                .position(|action| matches!(action, RowAction::Do(Action::ChooseLevelSet(_)))),
            Screen::Name => row_of(RowAction::Sign),
            Screen::Join => Some(self.row_after_seats(data)),
            _ => None,
        };
        self.top.cursor.selected = first_selected.unwrap_or(0);
    }

    /// Opens the page for joining a new game from this `level`, or with `None` the game that is under way.
    pub fn open_seats(&mut self, level: Option<u32>, data: &MenuData) {
        self.push(PageState::Seats { level });
        self.top.cursor.selected = self.row_after_seats(data);
    }

    fn row_of_chosen_mode(&self, data: &MenuData) -> Option<usize> {
        self.menu(data).actions.iter().position(|action| pages::leads_to_chosen_mode(data, action))
    }

    fn row_after_seats(&self, data: &MenuData) -> usize {
        self.menu(data).actions.iter().take_while(|action| matches!(action, RowAction::Seat(_))).count()
    }

    /// Gives a free seat to a controller. If there is none, or the press chose Back, or was a click or a tap on a
    /// control, the press has its `usual` meaning.
    pub fn join(
        &mut self,
        controller: Controller,
        usual: Option<Navigation>,
        data: &MenuData,
        layout: &Layout,
    ) -> Response {
        let PageState::Seats { level } = self.top.state else { return Response::default() };
        let (menu, seating) = (self.menu(data), data.setup.seating);
        let mut seat = seating.first_free(*pages::seat_range(data, level).end());
        if let Some(Navigation::Click(pixel) | Navigation::Tap(pixel)) = usual {
            let places = PageLayout::of(&menu.page, layout);
            if let Some(Hit::Row(row, _)) = places.hit(&menu.page, pixel) {
                seat = match menu.actions[row] {
                    RowAction::Seat(own) if !places.is_on_control(row, pixel) => {
                        if seating.0[own].is_taken() { seat } else { Some(own) }
                    }
                    // This is the row for starting, while there are too few players.
                    RowAction::Do(Action::Explain(_)) => seat,
                    _ => None,
                };
            }
        }
        if usual == Some(Navigation::Accept) && menu.selected() == Some(&RowAction::Back) {
            seat = None;
        }
        match (seat, usual) {
            (Some(seat), _) => {
                // The newcomer's next press then starts the game, and does not change a seat.
                self.top.cursor.selected = self.row_after_seats(data);
                Response::with_sound(
                    MenuSound::Accept,
                    Action::SetSeat { seat, occupant: Seat::Person(controller) },
                )
            }
            (None, Some(navigation)) => self.navigate(navigation, data, layout),
            (None, None) => Response::default(),
        }
    }

    /// Brings the open pages that list files up to date.
    pub fn read_files_again(&mut self, data: &MenuData) {
        for OpenPage { state, .. } in self.below.iter_mut().chain([&mut self.top]) {
            if matches!(state, PageState::Packs { .. } | PageState::LevelSets(_))
                && let Some(fresh) = PageState::open(state.screen(), "", data)
            {
                *state = fresh;
            }
        }
    }

    /// Call it when a catalogue has been added or removed.
    pub fn list_catalogues_again(&mut self, data: &MenuData) {
        for OpenPage { state, .. } in self.below.iter_mut().chain([&mut self.top]) {
            if matches!(state, PageState::Catalogues { .. }) {
                *state = PageState::catalogues(data);
            }
        }
    }

    /// Opens a page over this one, unless it is this one, and selects its first row.
    pub fn show(&mut self, page: CataloguePage) {
        if !self.is_showing(page) {
            self.push(PageState::Catalogue(page));
        }
        self.top.cursor = Cursor::default();
    }

    pub fn is_showing(&self, page: CataloguePage) -> bool {
        matches!(self.top.state, PageState::Catalogue(open) if open == page)
    }

    fn push(&mut self, state: PageState) {
        self.below.push(std::mem::replace(&mut self.top, OpenPage { state, cursor: Cursor::default() }));
    }

    pub fn screen(&self) -> Screen {
        self.top.state.screen()
    }

    pub fn page(&self, data: &MenuData) -> Page {
        self.menu(data).page
    }

    fn menu(&self, data: &MenuData) -> Menu<RowAction> {
        let mut menu = self.top.state.build(data, self.verified.as_ref());
        emphasise(&mut menu);
        self.top.cursor.place_on(&mut menu.page);
        if data.profile.host.is_handheld || menu.page.has_sentences {
            // These lines are wrapped, so where the rows go depends on their words.
            let (translations, language) = (&data.rules().translations, data.profile.language());
            menu.page.lines.iter_mut().for_each(|line| *line = translations.localise(line, &language));
        }
        menu
    }

    pub fn highlight(&self, data: &MenuData) -> Option<Highlight> {
        let selected = || self.menu(data).selected().cloned();
        match &self.top.state {
            PageState::Scores(table) => Some(Highlight::ScoresOf(table.mode.clone())),
            PageState::Seats { level } => level.map(Highlight::Level),
            PageState::Save { id, .. } => Some(Highlight::Save(id.clone())),
            PageState::LevelSets(sets) => {
                Some(Highlight::LevelSet(sets.get(self.top.cursor.selected.checked_sub(1)?)?.files.clone()))
            }
            PageState::Title | PageState::Saves => match selected()? {
                RowAction::Do(
                    Action::Open { screen: Screen::Save, subject: save } | Action::Resume { save },
                ) => Some(Highlight::Save(save)),
                _ => None,
            },
            PageState::Modes | PageState::Group(_) | PageState::Levels => match selected()? {
                RowAction::OpenGroup(name) => {
                    Some(Highlight::Mode(pages::modes_in_group(data, &name).first()?.id.to_string()))
                }
                RowAction::Do(Action::ChooseMode(mode)) => Some(Highlight::Mode(mode)),
                RowAction::Do(Action::Start { level }) | RowAction::LockedLevel(level) => {
                    Some(Highlight::Level(level))
                }
                _ => None,
            },
            PageState::Catalogue(CataloguePage::Job) => match selected()? {
                RowAction::Do(Action::PlayMode(mode)) => Some(Highlight::Mode(mode)),
                _ => None,
            },
            _ => None,
        }
    }

    pub fn cursor(&self) -> &Cursor {
        &self.top.cursor
    }

    /// Where the player is on a script's screen, if one is open.
    pub fn screen_cursor(&self) -> Option<ScreenCursor> {
        if let PageState::Reading(_, cursor) = self.top.state { Some(cursor) } else { None }
    }

    pub fn cursor_mut(&mut self) -> &mut Cursor {
        &mut self.top.cursor
    }

    pub fn show_verification(&mut self, score: String, verification: Verification) {
        self.verified = Some((score, verification));
    }

    pub fn advance(&mut self, seconds: f64) {
        if let PageState::Controls(capture) = &mut self.top.state {
            capture.take_if(|capture| capture.runs_out_after(seconds));
        }
        if let Some((_, verification)) = &mut self.verified {
            verification.advance(seconds);
        }
    }

    /// Whether the page can change without any input.
    pub fn is_changing(&self) -> bool {
        self.is_capturing()
            || self.verified.as_ref().is_some_and(|(_, verification)| verification.is_running())
    }

    /// Whether a row is waiting for a key to bind.
    pub fn is_capturing(&self) -> bool {
        matches!(self.top.state, PageState::Controls(Some(_)))
    }

    /// An edit that the open page does not take is ignored.
    pub fn edit(&mut self, edit: Edit, data: &MenuData) -> Option<Action> {
        match (&mut self.top.state, edit) {
            (PageState::Controls(capture), Edit::CaptureKey(key)) => {
                return capture.take_if(|capture| !capture.is_double_click(&key))?.finish(&key, data);
            }
            (PageState::Controls(capture), Edit::CancelCapture) => *capture = None,
            (PageState::Entry(entry), Edit::Erase) => entry.erase(),
            _ => {}
        }
        None
    }

    /// Adds to the text that is being entered, if there is any.
    pub fn type_text(&mut self, text: &str) {
        if let PageState::Entry(entry) = &mut self.top.state
            && entry.type_text(text)
        {
            // The next Enter then finishes it.
            self.top.cursor.selected = entry.done_row();
        }
    }

    pub fn navigate(&mut self, navigation: Navigation, data: &MenuData, layout: &Layout) -> Response {
        if self.is_capturing() && matches!(navigation, Navigation::Hover(_)) {
            return Response::default();
        }
        if let PageState::Reading(position, cursor) = &mut self.top.state {
            let (game, language) = (data.stage.session.game(), data.profile.language());
            let screen =
                game.world.screens.in_pause_menu.get(*position).filter(|_| navigation != Navigation::Back);
            let Some(screen) = screen else { return self.back() };
            let text_size = data.profile.settings.factor(setting::TEXT_SIZE);
            let places = ScreenLayout::of(screen, &game, &language, layout, text_size);
            return match navigate_screen(cursor, navigation, &places) {
                // Only the button that leads back can be picked.
                Some(ScreenPick::Card(_)) => self.back(),
                Some(ScreenPick::Moved) => Response::sound(MenuSound::Move),
                _ => Response::default(),
            };
        }
        let mut menu = self.menu(data);
        let was_selected = menu.page.selected;
        match self.top.cursor.navigate(navigation, &mut menu, layout) {
            None => Response::default(),
            Some(Pick::Moved) => Response::sound(MenuSound::Move),
            Some(Pick::Back) => self.back(),
            Some(Pick::Missed) => Response::silent(Action::HideProblems),
            Some(Pick::Row(row, gesture)) => {
                let action = menu.actions.get(row).cloned().unwrap_or(RowAction::Nothing);
                // A finger cannot hover, so its first tap on a level only shows it.
                if matches!(navigation, Navigation::Tap(_))
                    && row != was_selected
                    && self.is_previewed(&action)
                    && !menu.page.rows[row].is_primary
                {
                    return Response::sound(MenuSound::Move);
                }
                self.use_row(action, gesture, data)
            }
        }
    }

    fn is_previewed(&self, action: &RowAction) -> bool {
        matches!(self.top.state, PageState::Levels | PageState::LevelSets(_))
            && matches!(action, RowAction::Do(Action::Start { .. } | Action::ChooseLevelSet(_)))
    }

    fn back(&mut self) -> Response {
        match self.top.state {
            PageState::Pause(_) => Response::with_sound(MenuSound::Accept, Action::PlayOn),
            PageState::Results(_) => Response::with_sound(MenuSound::Back, Action::GoToTitle),
            _ => {
                self.close_page();
                Response::sound(MenuSound::Back)
            }
        }
    }

    /// The first page stays open.
    pub fn close_page(&mut self) {
        if let Some(page) = self.below.pop() {
            self.top = page;
        }
    }

    /// Does what a row does to its own page, and returns the rest as an action.
    fn use_row(&mut self, row: RowAction, gesture: Gesture, data: &MenuData) -> Response {
        let sound = MenuSound::of(gesture);
        let action = match row {
            RowAction::Nothing | RowAction::LockedLevel(_) => return Response::default(),
            RowAction::Back => return self.back(),
            RowAction::Do(action) => Some(action),
            RowAction::Players => Some(pages::change_players(data, gesture)),
            RowAction::Seat(seat) => Some(pages::change_seat(data, seat, gesture)),
            RowAction::ChooseGame(players) => {
                self.push(PageState::ChooseGame(players));
                None
            }
            RowAction::ChooseRestart { keeps_save } => {
                self.push(PageState::Restart { keeps_save });
                None
            }
            RowAction::OpenGroup(name) => {
                self.push(PageState::Group(name));
                self.top.cursor.selected = self.row_of_chosen_mode(data).unwrap_or(0);
                None
            }
            RowAction::ReadScreen(position) => {
                self.push(PageState::Reading(position, ScreenCursor::default()));
                None
            }
            RowAction::OpenCatalogues => {
                self.push(PageState::catalogues(data));
                None
            }
            RowAction::EnterAddress { replaces } => {
                self.push(PageState::Entry(TextEntry::address(replaces)));
                None
            }
            RowAction::EnterSearch => {
                self.push(PageState::Entry(TextEntry::search(data.content.browsing.search.clone())));
                None
            }
            RowAction::ListPage => Some(catalogue_pages::turn_list_page(data, gesture)),
            RowAction::Setting(setting) => match pages::change_setting(data, setting, gesture) {
                Some(action) => return Response::with_sound(MenuSound::Accept, action),
                None => None,
            },
            RowAction::Language => {
                return Response::with_sound(MenuSound::Accept, pages::change_language(data, gesture));
            }
            RowAction::PackSetting(id) => pages::change_pack_setting(data, id, gesture),
            RowAction::ResetKeys => Some(pages::reset_keys(data)),
            RowAction::GuideChapter => {
                let OpenPage { state, cursor } = &mut self.top;
                *cursor = Cursor::default();
                if let PageState::Guide(guide) = state {
                    Some(guide.change_chapter(data, gesture))
                } else {
                    None
                }
            }
            row => match self.change_page_state(row, gesture, data) {
                Some(closing) => return Response::with_sound(MenuSound::Back, closing),
                None => None,
            },
        };
        Response { sound, action }
    }

    /// Uses a row that changes its page's state. If that completes the page, closes it and returns its result.
    fn change_page_state(&mut self, row: RowAction, gesture: Gesture, data: &MenuData) -> Option<Action> {
        match (&mut self.top.state, row) {
            (PageState::Save { id, confirming_deletion: true }, RowAction::DeleteSave) => {
                let action = Action::DeleteSave { save: id.clone() };
                self.close_page();
                return Some(action);
            }
            (PageState::Entry(entry), row @ (RowAction::Sign | RowAction::ClearText)) => {
                if row == RowAction::ClearText {
                    entry.clear();
                }
                let action = entry.finish();
                // An address may be refused, so whoever takes a catalogue's action closes the page.
                if !matches!(action, Action::Catalogue(_)) {
                    self.close_page();
                }
                // The next thing to do is the row after the one for signing, or to start with the seed.
                match action {
                    Action::SignScore { .. } => self.top.cursor.selected += 1,
                    Action::SetSeed(_) if row == RowAction::Sign => self.top.cursor.selected = 0,
                    _ => {}
                }
                return Some(action);
            }
            (PageState::Save { confirming_deletion, .. }, RowAction::DeleteSave) => {
                *confirming_deletion = true
            }
            (
                PageState::Packs { confirming, .. } | PageState::Catalogues { confirming, .. },
                RowAction::Confirm(action),
            ) if gesture == Gesture::Accept => {
                if confirming.take().as_ref() == Some(&action) {
                    // The row is about to go.
                    self.top.cursor.selected = self.top.cursor.selected.saturating_sub(1);
                    return Some(action);
                }
                *confirming = Some(action);
            }
            (PageState::Entry(entry), RowAction::Letter(letter)) => entry.add(&letter.to_string()),
            (PageState::Entry(entry), RowAction::Erase) => entry.erase(),
            (PageState::Entry(entry), RowAction::Shift) => entry.toggle_case(),
            (PageState::Controls(capture), RowAction::Rebind(binding)) => {
                *capture = Some(KeyCapture::new(binding))
            }
            (PageState::Scores(table), RowAction::TableMode) => {
                *table = pages::next_table(data, table, gesture)
            }
            (PageState::Scores(table), RowAction::TableDay) => *table = pages::next_day(data, table, gesture),
            (PageState::Scores(table), RowAction::TableSeats) => {
                pages::change_table_seats(data, table, gesture)
            }
            (PageState::Scores(table), RowAction::TableSetting(id)) => {
                pages::change_table_setting(data, table, &id, gesture)
            }
            _ => {}
        }
        None
    }
}

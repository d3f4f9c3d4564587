//! A level while it is open in the editor, with one history for every kind of change.

use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;

use glam::Vec2;
use toml_edit::DocumentMut;

use super::grid::BrickGrid;
use crate::pack::{Cells, Kind, LevelFile, Problem, SizeBudget, SourceText, cells_of, encode_edit, marks_of};
use crate::rules::{Category, Rules, pack_of};
use crate::sim::{LevelPlan, Name, PlannedBrick};
use crate::studio::StudioContext;
use crate::studio::open_file::OpenFile;

/// The oldest steps are forgotten once the texts in the history come to this many bytes.
const MAX_HISTORY_BYTES: usize = 4 << 20;
/// So many steps are kept however large the level is.
const MIN_HISTORY_STEPS: usize = 20;

/// A level's text, and what it was read as.
struct Reading {
    text: String,
    toml: DocumentMut,
    level: LevelFile,
}

/// The level at one point of its history.
#[derive(Clone)]
struct State {
    /// The level that `cells` were painted on. Painting always starts from it, so the cells keep their rows and
    /// columns when the grid grows, and a grid shrinks again when what made it grow is erased.
    unpainted: Rc<Reading>,
    /// The extra grid that `cells` are of, or `None` if they are the bricks.
    layer: Option<String>,
    cells: Rc<Cells>,
    /// The level with `cells` written into it.
    current: Rc<Reading>,
}

impl State {
    fn of(reading: Rc<Reading>, layer: Option<String>) -> Self {
        let plan = &reading.level.plan;
        let layer = layer.filter(|name| plan.grids.contains_key(name));
        let cells = layer.as_ref().map_or_else(|| cells_of(plan), |name| marks_of(plan, name));
        Self { layer, cells: cells.into(), unpainted: reading.clone(), current: reading }
    }
}

pub struct Document {
    pub id: Name,
    pub file: OpenFile,
    /// The bricks or an extra grid, to paint on. What is painted joins the level's text when the step is finished.
    pub grid: BrickGrid,
    /// Why the last painting was taken back. The editor reports it.
    pub refusal: Option<Problem>,
    /// The newest rules, which know the bricks' names.
    pub rules: Rc<Rules>,
    /// The file's name in messages.
    display_name: String,
    /// The file as it was opened. Every save starts from this, so that undoing an edit gives these bytes again.
    original: Arc<[u8]>,
    state: State,
    /// The state from before the step that is being made.
    step_start: State,
    undo_states: VecDeque<State>,
    redo_states: Vec<State>,
    saved: Rc<Reading>,
}

impl Document {
    pub fn open(id: &Name, cx: &StudioContext) -> Result<Self, Problem> {
        let game = cx.session.game();
        let pack = pack_of(id);
        let pack_files = game.rules.packs.iter().find(|own| own.id() == pack).map(|pack| &pack.files);
        let only_file = pack_files
            .filter(|files| files.loose && files.foreign_levels().next().is_none())
            .and_then(|files| files.contents.keys().next());
        let file = pack_files
            .and_then(|files| files.of(Kind::LEVELS).find(|(_, name)| *name == &id[pack.len() + 1..]))
            .map(|(file, _)| file);
        let file = file.or(only_file.map(String::as_str)).unwrap_or_default();
        let foreign = || {
            Problem::new(id, "this is in another game's file; `rebote convert` makes one that can be edited")
        };
        let file = OpenFile::open(pack, file, cx).ok_or_else(foreign)?;
        let display_name = pack_files.map(|files| files.display(&file.name)).unwrap_or_default();
        let field = game.mode().field();
        let source = SourceText { file: display_name.clone(), text: file.text() };
        let state = State::of(read(&game.rules, id, source, field)?.into(), None);
        let floor = game.world.paddle.top() - 4.0 * game.stats().ball_radius;
        Ok(Self {
            id: id.clone(),
            original: file.bytes().clone(),
            file,
            grid: BrickGrid::new(state.cells.clone(), state.current.level.plan.layout(field), floor),
            refusal: None,
            rules: game.rules.clone(),
            display_name,
            step_start: state.clone(),
            saved: state.current.clone(),
            state,
            undo_states: VecDeque::new(),
            redo_states: Vec::new(),
        })
    }

    /// The size of the field that the level is played in.
    pub fn field(&self) -> Vec2 {
        self.grid.layout.field
    }

    /// This number goes up with every change, and with every undo.
    pub fn version(&self) -> u64 {
        self.grid.version
    }

    pub fn is_dirty(&self) -> bool {
        self.is_painting() || self.state.current.text != self.saved.text
    }

    /// Whether the grid has bricks that are not in the text yet.
    fn is_painting(&self) -> bool {
        !Rc::ptr_eq(self.grid.cells(), &self.state.cells)
    }

    /// The level as it is now.
    pub fn plan(&self) -> Rc<LevelPlan> {
        if !self.is_painting() || self.state.layer.is_some() {
            return self.state.current.level.plan.clone();
        }
        let bricks = self.grid.cells().iter().map(|(&(row, column), (kind, color))| PlannedBrick {
            column,
            row,
            kind: kind.clone(),
            color: *color,
        });
        LevelPlan { bricks: bricks.collect(), ..(*self.state.unpainted.level.plan).clone() }.into()
    }

    /// The level as it is written.
    pub fn toml(&self) -> &DocumentMut {
        &self.state.current.toml
    }

    pub fn text(&self) -> &str {
        &self.state.current.text
    }

    /// The level as it was read, with what its plan leaves out.
    pub fn level(&self) -> &LevelFile {
        &self.state.current.level
    }

    /// The extra grid that is being painted on, or `None` if that is the bricks.
    pub fn layer(&self) -> Option<&String> {
        self.state.layer.as_ref()
    }

    pub fn set_layer(&mut self, layer: Option<String>) {
        if layer != self.state.layer {
            self.finish_step();
            self.step_start = State::of(self.state.current.clone(), layer);
            self.go_to(self.step_start.clone());
        }
    }

    /// What saving would write.
    pub fn to_bytes(&self) -> Vec<u8> {
        encode_edit(self.text(), &self.original)
    }

    /// Returns whether it saved, as [`OpenFile::save`] does.
    pub fn save(&mut self, overwrite: bool) -> Result<bool, Problem> {
        self.finish_step();
        let saved = self.file.save(self.to_bytes(), overwrite)?;
        if saved {
            self.saved = self.state.current.clone();
        }
        Ok(saved)
    }

    /// Changes the level's TOML, as a part of the step that is being made. If the result is not a level that fits
    /// its field, the level stays as it was.
    pub fn edit(&mut self, rules: &Rules, change: impl FnOnce(&mut DocumentMut)) -> Result<(), Problem> {
        self.write_cells()?;
        let mut toml = self.toml().clone();
        change(&mut toml);
        self.set_text(rules, toml.to_string())
    }

    /// Like [`Self::edit`], for the whole text.
    pub fn set_text(&mut self, rules: &Rules, text: String) -> Result<(), Problem> {
        if text != self.state.current.text {
            self.go_to(State::of(self.read(rules, text)?.into(), self.state.layer.clone()));
        }
        Ok(())
    }

    fn read(&self, rules: &Rules, text: String) -> Result<Reading, Problem> {
        SizeBudget::default()
            .add_file(&self.file.name, text.as_bytes())
            .map_err(|limit| Problem::new(&self.display_name, limit))?;
        read(rules, &self.id, SourceText { file: self.display_name.clone(), text }, self.field())
    }

    /// Writes what has been painted into the text.
    pub fn write_cells(&mut self) -> Result<(), Problem> {
        if self.is_painting() {
            let cells = self.grid.cells().clone();
            let (level, field) = (&self.state.unpainted.level, self.field());
            let text = match &self.state.layer {
                Some(name) => {
                    level.text_with_marks(name, &cells, field, &self.rules.bricks_for(pack_of(&self.id)))
                }
                None => self.rules.redraw_level(level, &cells, field),
            }?;
            self.state.current = self.read(&self.rules, text)?.into();
            self.state.cells = cells;
            self.grid.version += 1;
        }
        Ok(())
    }

    fn go_to(&mut self, state: State) {
        self.grid.replace(state.cells.clone(), state.unpainted.level.plan.layout(self.field()));
        self.state = state;
    }

    /// Ends the step that is being made. The editor does so itself whenever no button is held and no text field
    /// has the focus.
    pub fn finish_step(&mut self) {
        if let Err(problem) = self.write_cells() {
            self.refusal = Some(problem);
            self.cancel_step();
        }
        let before = std::mem::replace(&mut self.step_start, self.state.clone());
        if Rc::ptr_eq(&before.current, &self.state.current) || before.current.text == self.state.current.text
        {
            return;
        }
        self.undo_states.push_back(before);
        self.redo_states.clear();
        let most_steps = MAX_HISTORY_BYTES / self.state.current.text.len().max(1);
        if self.undo_states.len() > most_steps.max(MIN_HISTORY_STEPS) {
            self.undo_states.pop_front();
        }
    }

    /// Takes back what the step that is being made has done so far.
    pub fn cancel_step(&mut self) {
        if self.has_unfinished_step() {
            self.go_to(self.step_start.clone());
        }
    }

    fn has_unfinished_step(&self) -> bool {
        self.is_painting() || !Rc::ptr_eq(&self.state.current, &self.step_start.current)
    }

    /// Whether there is a step to undo, and one to redo.
    pub fn can_undo_and_redo(&self) -> (bool, bool) {
        (!self.undo_states.is_empty() || self.has_unfinished_step(), !self.redo_states.is_empty())
    }

    pub fn undo(&mut self) {
        self.finish_step();
        if let Some(earlier) = self.undo_states.pop_back() {
            self.redo_states.push(std::mem::replace(&mut self.step_start, earlier.clone()));
            self.go_to(earlier);
        }
    }

    pub fn redo(&mut self) {
        self.finish_step();
        if let Some(later) = self.redo_states.pop() {
            self.undo_states.push_back(std::mem::replace(&mut self.step_start, later.clone()));
            self.go_to(later);
        }
    }
}

/// Makes sure that a level fits `field`, and that its pack would load with it.
pub fn check_level(rules: &Rules, level: &LevelFile, field: Vec2) -> Result<(), Problem> {
    rules.check_names_in(level)?;
    level.check_fit(field)?;
    let Some(id) = &level.plan.id else { return Ok(()) };
    let joined =
        level.join.as_ref().and_then(|join| rules.resolve_in_level(Category::Mode, id, &join.mode).ok());
    let modes = rules.modes().map(|mode| &mode.id);
    for name in modes.filter(|&mode| joined.as_ref() == Some(mode) || rules.lists_in_script(mode, id)) {
        let Some(mode) = rules.mode(name).filter(|mode| mode.field() != field) else { continue };
        let in_mode =
            |problem: Problem| Problem { message: format!("{} of `{name}`", problem.message), ..problem };
        level.check_fit(mode.field()).map_err(in_mode)?;
    }
    Ok(())
}

fn read(rules: &Rules, id: &Name, source: SourceText, field: Vec2) -> Result<Reading, Problem> {
    let level = rules.read_level(id, source.clone())?;
    check_level(rules, &level, field)?;
    let toml = source.text.parse().map_err(|error| Problem::new(&source.file, error))?;
    Ok(Reading { text: source.text, toml, level })
}

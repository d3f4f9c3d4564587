//! A mode: the field, the base stats and the levels of one way to play.

use std::collections::BTreeMap;

use glam::Vec2;

use super::chapter::ChapterDef;
use super::common::FunctionIndex;
use super::seating::{EndsWhen, FirstServe, SeatCount};
use crate::pack::{Format, Import};
use crate::rules::names::Category;
use crate::rules::schema::{ANY_NUMBER, IMPORTS, LABEL, OUTLINE_KEYS, Shape, Ty, record};
use crate::sim::{Art, Color, LevelPlan, Name, Outline, OutlinePlan, PaddlePlan};

const FIELD_SIZE: Shape = Shape { name: "Field", groups: &[FieldSize::FIELDS, OUTLINE_KEYS] };

record! {
    pub struct ModeDef {
        /// Its place in the menus, which list the lowest first. Modes with the same number are in load order.
        pub order: i32 [Ty::Integer(-1000, 1000)] = 0,
        /// Its picture in the menus, on its `background` and in its `accent`. The owner is 400 units wide and 300 high.
        /// If left out, the picture is its first level.
        pub(crate) art: Art = [],
        /// The modes that have the same group share one entry in the menus. It is the id of a message, whose
        /// `.description` describes the entry, or else the entry's name. An extension does not inherit it.
        pub(crate) group: Option<String> [LABEL],
        /// With these, its levels are shown as a map with a region for each. Without, they are shown as pictures.
        pub(crate) chapters: Option<Vec<ChapterDef>>,
        /// How many lives each seat starts with.
        pub lives: i64 [Ty::Integer(1, 1_000_000)] = 3,
        /// How many can play it at once: a number, or a `min` and a `max`.
        seats: SeatCount = 1,
        /// The seats' paddles. A seat that has none here gets one at the bottom, top, left or right, in order of
        /// seat, or on an arc inside a round outline.
        pub(crate) paddles: Vec<PaddlePlan> = [],
        /// Whether the seats have one set of lives between them.
        pub(crate) shared_lives: bool = false,
        /// Whether the seats have one score between them.
        pub(crate) shared_score: bool = false,
        /// When a lack of lives ends the game: when one of several seats has any left, which wins; when none has; or
        /// only when a script says.
        pub(crate) ends_when: EndsWhen = "one_left",
        /// Who is served a ball as a level starts: each seat, or one seat, which changes from level to level.
        first_serve: FirstServe = "each",
        /// The colour of each seat, in order.
        pub(crate) seat_colors: Vec<Color> = [],
        /// What the screens call a level, before its number, such as "Round". The `.level_label` of the message with
        /// the mode's id translates it.
        pub(crate) level_label: Option<String> [Ty::Text(24)],
        /// What the screens call the score if it does not count points, such as "Wins". The `.score_label` of the
        /// message with the mode's id translates it.
        pub(crate) score_label: Option<String> [Ty::Text(24)],
        /// Whether later games can start from any level that was reached. If not, only `ctx:unlock` opens one.
        pub(crate) auto_unlock: bool = true,
        /// For a mode that has gained levels. A player who had unlocked a key's level before the entry was added gets
        /// the value's level too.
        pub(crate) earlier_unlocks: BTreeMap<Name, Name> [Ty::Map(Some(Category::Level), &Ty::Id(Category::Level))] = {},
        /// An event of a pack's own. With one, the pause menu offers to restart the level, and raises it. Its handler
        /// puts back what the rules need, and calls `ctx:restart_level`.
        pub(crate) restart_event: Option<Name> [Ty::Id(Category::Event)],
        /// Whether it has only the rules and random drops that name it in their `modes`.
        pub(crate) closed: bool = false,
        /// Rules and random drops that it has, whatever their own `modes` say.
        pub(crate) include: Vec<Name> [Ty::List(&Ty::Id(Category::Definition))] = [],
        /// The bricks, actors and power-ups that its scripts bring into play. The guide lists them for this mode,
        /// beside its random drops and what its `levels` place. If left out, the guide guesses.
        pub(crate) guide: Option<Vec<Name>> [Ty::List(&Ty::Id(Category::Definition))],
        /// The size of the playing field, and its outline.
        field: FieldSize [Ty::Record(&FIELD_SIZE)] = {"width": 800, "height": 600},
        /// The base values of stats in this mode, by the stat's name.
        pub(crate) stats: BTreeMap<Name, f64> [Ty::Map(Some(Category::Stat), &ANY_NUMBER)] = {},
        /// Its levels, in the order that they are played.
        pub levels: Option<Vec<Name>> [Ty::List(&Ty::Id(Category::Level))],
        /// A function that chooses each level, in place of `levels`. It returns a level's id, a level, or nil when
        /// the game is won.
        pub(crate) next_level: Option<FunctionIndex> [Ty::Function("fun(ctx: Ctx, cleared: integer): string|Level|nil")],
        /// Whether its seed in a window is the date in UTC, like 20261225, so that everyone has the same game.
        /// Each day has its own high scores.
        pub daily: bool = false,
        /// Whether its page has a row for typing the seed. A daily mode has none.
        pub(crate) asks_for_seed: bool = false,
        /// The other formats whose levels it plays, and what their characters mean. If several modes import one
        /// format, the last to load is used.
        pub imports: BTreeMap<Format, Import> [Ty::Record(&IMPORTS)] = {},
        /// The colour behind the bricks.
        pub background: Color = "#101a38",
        /// A shader from `shaders/backdrops/`, which paints the field in the `background` colour.
        pub backdrop: Name [Ty::Id(Category::Backdrop)] = "base:veils",
        /// The colour of the paddle and the walls.
        pub(crate) accent: Color = "#58c4ff",
    } also {
        /// The modes that it extends. It has whatever names one of them in its `modes`.
        #[serde(default)]
        pub(crate) ancestors: Vec<Name>,
    }
}

record! {
    struct FieldSize {
        /// The width of the field, in field units.
        width: f32 [Ty::Number(100.0, 8192.0)] = 800,
        /// The height of the field, in field units.
        height: f32 [Ty::Number(100.0, 8192.0)] = 600,
    } also {
        #[serde(flatten)]
        outline: OutlinePlan,
    }
}

impl ModeDef {
    /// Whether this mode, whose id is `id`, is one that a `modes` field stands for.
    pub(crate) fn is_among(&self, id: &Name, modes: &Option<Vec<Name>>) -> bool {
        modes.as_ref().map_or(!self.closed, |modes| {
            modes.contains(id) || self.ancestors.iter().any(|other| modes.contains(other))
        })
    }

    /// The numbers of seats that it can be played with.
    pub fn seats(&self) -> std::ops::RangeInclusive<usize> {
        self.seats.range()
    }

    /// Whether several seats play against each other, and not as a team.
    pub(crate) fn is_versus(&self) -> bool {
        self.ends_when != EndsWhen::NoneLeft && !(self.shared_score || self.shared_lives)
    }

    /// Whether each seat is served a ball as a level starts.
    pub(crate) fn serves_each(&self) -> bool {
        self.first_serve == FirstServe::Each
    }

    pub(crate) fn outline(&self) -> &OutlinePlan {
        &self.field.outline
    }

    /// The outline that a level has in it, before the seats get their default goals.
    pub(crate) fn outline_of(&self, level: &LevelPlan) -> Option<Outline> {
        level.outline.build_over(self.outline().build_over(None, self.field()).as_ref(), self.field())
    }

    pub fn field(&self) -> Vec2 {
        Vec2::new(self.field.width, self.field.height)
    }
}

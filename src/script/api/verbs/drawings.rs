//! The verbs that keep text, lines, art and sprites on show, and that animate sprites.

use std::rc::Rc;

use glam::Vec2;
use mlua::{Error, Value};

use super::presentation::{NUMBER_OR_TEXT, display_text};
use super::shared::{DONE, NOTHING, OwnerArgument, resolve_owner, too_many};
use crate::pack::{Argument, decimal, name_list};
use crate::rules::schema::{COORDINATE, LABEL, SECONDS, Ty, Typed, required};
use crate::rules::{Category, FRAME, SEAT, pack_of};
use crate::script::api::call::Call;
use crate::script::api::check::{Checker, Fault, FromScript, OrFalse};
use crate::script::api::macros::{input, verbs};
use crate::script::sandbox::budget;
use crate::sim::{
    self, Art, Channel, Color, DrawLayer, Drawing, Drawings, Ease, Id, MAX_PADDLES, Name, Numbers, Owner,
    Playing, Target, Timing, TweenMode,
};

const NAME: Ty = Ty::Text(100);
const PADDLE: Ty = Ty::Integer(1, MAX_PADDLES as i64);
const DASH: Ty = Ty::Number(0.0, Drawing::MAX_DASH as f64);

const fn range_of(channel: Channel) -> Ty {
    Ty::Number(channel.range().0, channel.range().1)
}

pub const EXAMPLE: &str = r##"
-- Keeps the score in a corner of the screen, and floats a word up from each broken brick.
game.rule("show", {
  on = {
    tick = function(ctx)
      ctx:draw("score", { on = "screen", anchor = "bottom_right", x = -20, y = -20, text = ctx.score, size = 40 })
    end,
    brick_broken = function(ctx, event)
      local name = "pop " .. event.brick
      ctx:draw(name, { x = event.x, y = event.y, text = "Pop!", color = "#ffcc66" })
      ctx:tween(name, { y = event.y - 40, opacity = 0, seconds = 0.8, ease = "out", erase = true })
    end,
  },
})
"##;

/// Lets scripts give a type as one of a few words.
macro_rules! words {
    ($($type:ty { $($word:literal => $value:expr),+ $(,)? })+) => {$(
        impl Typed for $type {
            const TY: Ty = Ty::Choice(&[$($word),+]);
        }

        impl FromScript for $type {
            fn convert(checker: &Checker, ty: &Ty, value: &Value) -> Result<Self, Fault> {
                match <&str>::convert(checker, ty, value)? {
                    $($word => Ok($value),)+
                    _ => Err(Fault::mismatch(ty, value)),
                }
            }
        }
    )+};
}

/// A point of a rectangle, from (0, 0) at its top left to (1, 1).
struct Spot(f32, f32);

words! {
    Spot {
        "top_left" => Spot(0.0, 0.0), "top" => Spot(0.5, 0.0), "top_right" => Spot(1.0, 0.0),
        "left" => Spot(0.0, 0.5), "center" => Spot(0.5, 0.5), "right" => Spot(1.0, 0.5),
        "bottom_left" => Spot(0.0, 1.0), "bottom" => Spot(0.5, 1.0), "bottom_right" => Spot(1.0, 1.0),
    }
    DrawLayer { "back" => Self::Back, "bricks" => Self::Bricks, "actors" => Self::Actors, "front" => Self::Front }
    Ease {
        "linear" => Self::Linear, "in" => Self::In, "out" => Self::Out, "in_out" => Self::InOut,
        "back" => Self::Back, "bounce" => Self::Bounce,
    }
    TweenMode { "once" => Self::Once, "loop" => Self::Loop, "to_and_fro" => Self::ToAndFro }
}

/// What a drawing is on, as a script writes it. A paddle's seat and number are filled in later.
#[derive(Clone, Copy)]
struct On(Target);

impl Typed for On {
    const TY: Ty = Ty::Either(&[Ty::Handle, Ty::Choice(&["field", "screen", "paddle"])]);
}

impl FromScript for On {
    fn convert(checker: &Checker, ty: &Ty, value: &Value) -> Result<Self, Fault> {
        if let Ty::Handle = ty {
            return Id::convert(checker, ty, value).map(|id| Self(Target::Thing(id)));
        }
        Ok(Self(match <&str>::convert(checker, ty, value)? {
            "field" => Target::Field,
            "screen" => Target::Screen,
            _ => Target::Paddle { seat: 0, number: 0 },
        }))
    }
}

/// An x and a y in a list.
struct Point(Vec2);

impl FromScript for Point {
    fn convert(checker: &Checker, ty: &Ty, value: &Value) -> Result<Self, Fault> {
        let pair =
            value.as_table().filter(|pair| pair.raw_len() == 2).ok_or_else(|| Fault::mismatch(ty, value))?;
        let read = |index| -> Result<f32, Fault> { checker.read(&COORDINATE, &pair.raw_get(index)?) };
        Ok(Self(Vec2::new(read(1)?, read(2)?)))
    }
}

input! {
    struct Changes as "Drawing" {
        /// What it is on: `"field"`, `"screen"`, `"paddle"`, or the handle of a brick, group, ball, actor, shot or
        /// capsule, which it then follows. If left out, it is this name's drawing on the field or the screen, or else
        /// a new one on the field.
        on: Option<On>,
        /// The words or the number that it shows. `{hits}` stands for the hits that its brick or actor has left, and
        /// `\n` starts a new line. False takes this away, as it does `points`, `art` and `sprite`.
        text: Option<OrFalse<Argument>> [Ty::Either(&[NUMBER_OR_TEXT, Ty::Bool])],
        /// How far it is to the right of its anchor. Lengths are in field units, or on the screen in screen units.
        x: Option<f32> [range_of(Channel::X)],
        /// How far it is below its anchor.
        y: Option<f32> [range_of(Channel::Y)],
        /// The points that its line goes through, each an x and a y from its own place. There can be 1,000.
        points: Option<OrFalse<Vec<Point>>> [Ty::Either(&[Ty::List(&Ty::Pair(-1e5, 1e5)), Ty::Bool])],
        /// Shapes that are fitted to its `width` and `height`.
        art: Option<OrFalse<Art>> [Ty::Either(&[Art::TY, Ty::Bool])],
        /// A picture that is stretched over its `width` and `height`. With only one of them, it keeps its proportions.
        sprite: Option<OrFalse<Name>> [Ty::Either(&[Ty::Id(Category::Sprite), Ty::Bool])],
        /// The point of the field, the screen or the thing that `x` and `y` count from. If left out, it is a thing's
        /// centre, or else the top left.
        anchor: Option<Spot>,
        /// Which point of the drawing is at `x` and `y`. It turns and grows about that point. If left out, it is the
        /// centre, except that on the field or the screen it is the same as an `anchor` that was given.
        align: Option<Spot>,
        /// The width of its art or sprite. Its text shrinks to fit this. If left out, it is that of the thing that it
        /// is on, or a sprite's in pixels, or 40 for art.
        width: Option<f32> [range_of(Channel::Width)],
        /// Its height, in the same way as `width`.
        height: Option<f32> [range_of(Channel::Height)],
        /// The size of its text. If left out, the text fits its `height` or the thing that it is on, or else is 20.
        size: Option<f32> [range_of(Channel::Size)],
        /// The font of its text, from `assets/fonts/`. False goes back to the game's.
        font: Option<OrFalse<Name>> [Ty::Either(&[Ty::Id(Category::Font), Ty::Bool])],
        /// Whether its text is broken into lines that fit `width`.
        wrap: Option<bool>,
        /// The colour of an outline round its text, or false for none.
        outline: Option<OrFalse<Color>> [Ty::Either(&[Ty::Color, Ty::Bool])],
        /// The width of its line. If left out, it is 2.
        stroke: Option<f32> [range_of(Channel::Stroke)],
        /// With this, its line is broken by gaps of this length.
        gap: Option<f32> [DASH],
        /// The length of each dash between those gaps. If left out, they are dots.
        dash: Option<f32> [DASH],
        /// Shows only this frame of its sprite.
        frame: Option<u32> [FRAME],
        /// Starts this animation of its sprite. False starts the usual one.
        animation: Option<OrFalse<String>> [Ty::Either(&[LABEL, Ty::Bool])],
        /// Its colour. If left out, it is white, and its art has the colour of its thing or else the accent.
        color: Option<Color>,
        /// How opaque it is. If left out, it is 1.
        opacity: Option<f32> [range_of(Channel::Opacity)],
        /// Multiplies its light. If left out, it is 1. On the field, more than that glows.
        brightness: Option<f32> [range_of(Channel::Brightness)],
        /// Multiplies its size. If left out, it is 1.
        scale: Option<f32> [range_of(Channel::Scale)],
        /// How far it is turned clockwise, in degrees.
        angle: Option<f64> [Ty::Number(-1e15, 1e15)],
        /// Whether it stays upright when its brick, group, actor or paddle turns.
        upright: Option<bool>,
        /// Whether it is advice for whoever plays, and so is left out of a replay and of a bot's game.
        advice: Option<bool>,
        /// Whether it is behind the bricks, just over them, just over the actors and shots, or in front of
        /// everything. If left out, it is just over its thing, or else in front.
        layer: Option<DrawLayer>,
        /// Within a layer, a drawing is over those with a lower order, and then over older ones. If left out, it is 0.
        order: Option<i32> [Ty::Integer(-1_000_000, 1_000_000)],
        /// False hides it until this is true again.
        visible: Option<bool>,
        /// It is erased after this many seconds. False keeps it after all, even if a tween was to `erase` it.
        seconds: Option<OrFalse<f64>> [Ty::Either(&[SECONDS, Ty::Bool])],
        /// It is erased when this ends. If left out, it is the level for a drawing on the field, and otherwise the
        /// run. A drawing always goes with the thing that it is on.
        owner: Option<OwnerArgument>,
        /// With `on = "paddle"`, the paddle's seat. If left out, it is the handler's.
        seat: Option<usize> [SEAT],
        /// With `on = "paddle"`, the paddle's number among its seat's. If left out, it is the event's or the first.
        paddle: Option<usize> [PADDLE],
    }
}

input! {
    struct TweenTo as "Tween" {
        /// How long it takes.
        seconds: f32 [SECONDS] = 0.3,
        /// What the drawing is on, as in `ctx:draw`.
        on: Option<On>,
        /// The `x` to go to.
        x: Option<f32> [range_of(Channel::X)],
        /// The `y` to go to.
        y: Option<f32> [range_of(Channel::Y)],
        /// The `width` to go to. Like `height` and `size`, it changes gradually only if the drawing has one already.
        width: Option<f32> [range_of(Channel::Width)],
        /// The `height` to go to.
        height: Option<f32> [range_of(Channel::Height)],
        /// The `size` to go to.
        size: Option<f32> [range_of(Channel::Size)],
        /// The `stroke` to go to.
        stroke: Option<f32> [range_of(Channel::Stroke)],
        /// The `scale` to go to.
        scale: Option<f32> [range_of(Channel::Scale)],
        /// The `angle` to go to.
        angle: Option<f32> [range_of(Channel::Angle)],
        /// The `opacity` to go to.
        opacity: Option<f32> [range_of(Channel::Opacity)],
        /// The `brightness` to go to.
        brightness: Option<f32> [range_of(Channel::Brightness)],
        /// The `color` to go to.
        color: Option<Color>,
        /// How its speed changes: `in` starts slowly, `out` ends slowly, and `back` overshoots. If left out, it is linear.
        ease: Option<Ease>,
        /// Whether it stops at its end, starts again, or goes back and forth. If left out, it stops.
        mode: Option<TweenMode>,
        /// How many seconds it waits. Earlier tweens go on until then, so that one can follow another.
        delay: f64 [SECONDS] = 0,
        /// Whether the drawing is erased when the tween gets to its end.
        erase: bool = false,
        /// With `on = "paddle"`, the paddle's seat.
        seat: Option<usize> [SEAT],
        /// With `on = "paddle"`, the paddle's number among its seat's.
        paddle: Option<usize> [PADDLE],
    }
}

/// The [`Numbers`] in a table that has a field for each channel.
macro_rules! numbers_in {
    ($table:ident, $angle:expr) => {{
        let [red, green, blue] = [0, 1, 2].map(|index| $table.color.map(|color| f32::from(color.0[index])));
        let (x, y, width, height, size) = ($table.x, $table.y, $table.width, $table.height, $table.size);
        let (stroke, scale, angle) = ($table.stroke, $table.scale, $angle);
        Numbers([
            x,
            y,
            width,
            height,
            size,
            stroke,
            scale,
            angle,
            $table.opacity,
            $table.brightness,
            red,
            green,
            blue,
        ])
    }};
}

verbs! {
    /// Keeps text, a line, art or a sprite on show. It changes this definition's drawing of that name on that thing,
    /// or makes a new one.
    fn draw(
        call,
        /// The drawing's name.
        name: String [NAME],
        /// What it shows, where and how. Fields that are left out stay as they are.
        drawing: Changes,
    ) -> DONE => {
        let Some(target) = target_of(call, drawing.on, drawing.seat, drawing.paddle)? else { return call.reply(false) };
        let mut changed = match find(call, target, &name) {
            Some(old) if drawing.on.is_none() || old.target == target => old.clone(),
            Some(old) => Drawing { target, owner: usual_owner(call, target), ..old.clone() },
            None => Drawing::new(call.definition.id.clone(), name.into(), target, usual_owner(call, target)),
        };
        drawing.apply(call, &mut changed)?;
        keep(call, changed)
    }

    /// Changes a drawing gradually. It takes over from any earlier tween of the same fields.
    fn tween(
        call,
        /// The drawing's name.
        name: String [NAME],
        /// The values to go to, and how.
        tween: TweenTo,
    ) -> required("done", Ty::Bool, "Whether there is such a drawing.") => {
        let target = target_of(call, tween.on, tween.seat, tween.paddle)?;
        let Some(mut drawing) = target.and_then(|target| find(call, target, &name)).cloned() else {
            return call.reply(false);
        };
        let now = call.game.world.tick;
        let timing = Timing {
            start: now + sim::ticks(tween.delay),
            ticks: sim::ticks(tween.seconds.into()),
            ease: tween.ease.unwrap_or(Ease::Linear),
            mode: tween.mode.unwrap_or(TweenMode::Once),
        };
        for (channel, _, to) in numbers_in!(tween, tween.angle).given() {
            drawing.add_tween(channel, to, timing, now);
        }
        if drawing.tweens.len() > Drawing::MAX_TWEENS {
            return Err(too_many("tweens waiting on one drawing", Drawing::MAX_TWEENS));
        }
        drawing.until = if tween.erase { Some(timing.start + timing.ticks) } else { drawing.until };
        keep(call, drawing)
    }

    /// Takes away one of this definition's drawings, or many.
    fn erase(
        call,
        /// The drawing's name. Nil stands for every name.
        name: Option<String> [NAME],
        /// What it is on, as in `ctx:draw`. If left out, it stands for everything.
        on: Option<On>,
        /// With `"paddle"`, the paddle's seat.
        seat: Option<usize> [SEAT],
        /// With `"paddle"`, the paddle's number among its seat's.
        paddle: Option<usize> [PADDLE],
    ) => {
        let Some(target) = target_of(call, on, seat, paddle)? else { return NOTHING };
        let (definition, drawings) = (&call.definition.id, &mut call.game.world.drawings);
        if let Some(name) = name.as_ref().filter(|_| on.is_some()) {
            drawings.remove(target, definition, name);
            return NOTHING;
        }
        budget::charge(drawings.all().len() as i64)?;
        drawings.retain(|drawing| {
            drawing.definition != *definition
                || name.as_deref().is_some_and(|name| name != &*drawing.name)
                || (on.is_some() && drawing.target != target)
        });
        NOTHING
    }

    /// Tells the sprite of a brick, ball, actor, shot, capsule or paddle what to show. `game.sprite` declares its frames.
    fn animate(
        call,
        /// The thing's handle, or `"paddle"`.
        on: On [Ty::Either(&[Ty::Handle, Ty::Choice(&["paddle"])])],
        /// The name of an animation to start, or the number of a frame to stay on. Nil starts the usual animation.
        animation: Option<Argument> [Ty::Either(&[Ty::Number(1.0, 1024.0), LABEL])],
        /// With `"paddle"`, the paddle's seat.
        seat: Option<usize> [SEAT],
        /// With `"paddle"`, the paddle's number among its seat's.
        paddle: Option<usize> [PADDLE],
    ) -> required("done", Ty::Bool, "Whether it was done. It is false if the thing has gone, or has no sprite.") => {
        let Some(target) = target_of(call, Some(on), seat, paddle)? else { return call.reply(false) };
        let mut playing = Playing { since: call.game.world.tick, ..Playing::default() };
        match animation {
            Some(Argument::Number(frame)) => playing.frame = Some(frame as u32),
            Some(Argument::Text(name)) => playing.animation = Some(name),
            None => {}
        }
        let Some(sprite) = call.game.sprite_of(target) else { return call.reply(false) };
        check_playing(call, sprite, &playing)?;
        let drawings = &mut call.game.world.drawings;
        if drawings.playing(target).is_none() {
            if drawings.animations().len() >= Drawings::MAX_ANIMATIONS {
                return Err(too_many("animated things", Drawings::MAX_ANIMATIONS));
            }
            budget::charge(drawings.animations().len() as i64 / 32)?;
        }
        drawings.play(target, playing);
        call.reply(true)
    }
}

impl Changes {
    fn apply(self, call: &Call, drawing: &mut Drawing) -> mlua::Result<()> {
        let (now, numbers) = (call.game.world.tick, numbers_in!(self, self.angle.map(within_range)));
        if self.points.is_some() || numbers != Numbers::default() {
            drawing.note_move(now);
        }
        numbers.given().for_each(|(channel, _, value)| drawing.set(channel, value));
        if let Some(OrFalse(text)) = self.text {
            drawing.text = text.map(|text| match text {
                Argument::Text(text) => text.into(),
                number => decimal(&display_text(number)).into(),
            });
        }
        if let Some(OrFalse(points)) = self.points {
            if points.as_ref().is_some_and(|points| points.len() > Drawing::MAX_POINTS) {
                return Err(too_many("points in a line", Drawing::MAX_POINTS));
            }
            drawing.points = points.map(|points| Rc::new(points.iter().map(|point| point.0).collect()));
        }
        if let Some(OrFalse(art)) = self.art {
            drawing.art = art.map(Rc::new);
        }
        if let Some(OrFalse(sprite)) = self.sprite.filter(|sprite| sprite.0 != drawing.sprite) {
            (drawing.sprite, drawing.playing) = (sprite, Playing { since: now, ..Playing::default() });
        }
        if self.frame.is_some() || self.animation.is_some() {
            let animation = self.animation.and_then(|animation| animation.0);
            drawing.playing = Playing { frame: self.frame, animation, since: now };
            let sprite = drawing
                .sprite
                .as_ref()
                .ok_or_else(|| Error::runtime("the drawing has no sprite to animate"))?;
            check_playing(call, sprite, &drawing.playing)?;
        }
        let point = |Spot(x, y)| Vec2::new(x, y);
        drawing.anchor = self.anchor.map(point).or(drawing.anchor);
        drawing.align = self.align.map(point).or(drawing.align);
        drawing.font = self.font.map_or(drawing.font.take(), |font| font.0);
        drawing.outline = self.outline.map_or(drawing.outline, |outline| outline.0);
        drawing.wrap = self.wrap.unwrap_or(drawing.wrap);
        drawing.gap = self.gap.unwrap_or(drawing.gap);
        drawing.dash = self.dash.unwrap_or(drawing.dash);
        drawing.upright = self.upright.unwrap_or(drawing.upright);
        drawing.is_advice = self.advice.unwrap_or(drawing.is_advice);
        drawing.layer = self.layer.or(drawing.layer);
        drawing.order = self.order.unwrap_or(drawing.order);
        drawing.hidden = self.visible.map_or(drawing.hidden, |visible| !visible);
        drawing.until = self.seconds.map_or(drawing.until, |seconds| Some(now + sim::ticks(seconds.0?)));
        drawing.owner = self.owner.map_or(drawing.owner, |owner| resolve_owner(call, Some(owner)));
        Ok(())
    }
}

/// An angle that is worked out from the time passes any limit sooner or later, so whole turns are then taken off.
fn within_range(degrees: f64) -> f32 {
    (if degrees.abs() > Channel::Angle.range().1 { degrees % 360.0 } else { degrees }) as f32
}

/// What a script means by `on`, which is the field if it was left out. `None` if it is a thing that has gone.
fn target_of(
    call: &Call,
    on: Option<On>,
    seat: Option<usize>,
    paddle: Option<usize>,
) -> mlua::Result<Option<Target>> {
    let world = &call.game.world;
    match on.map_or(Target::Field, |on| on.0) {
        Target::Paddle { .. } => {
            let paddle = call.paddle(seat, paddle)?;
            Ok(Some(Target::Paddle { seat: paddle.seat, number: paddle.number }))
        }
        _ if seat.or(paddle).is_some() => {
            Err(Error::runtime("`seat` and `paddle` go only with `on = \"paddle\"`"))
        }
        Target::Thing(id) if world.effects.binary_search_by_key(&id, |effect| effect.id).is_ok() => {
            Err(Error::runtime("an effect has no place for a drawing to be `on`; give it as the `owner`"))
        }
        target => Ok(Some(target).filter(|target| world.is_alive(target.owner()))),
    }
}

/// The running definition's drawing. One that has ended counts as gone, though it is removed only as the tick ends.
fn find<'a>(call: &'a Call, target: Target, name: &str) -> Option<&'a Drawing> {
    let world = &call.game.world;
    let is_current = |drawing: &&Drawing| {
        world.is_alive(drawing.owner) && drawing.until.is_none_or(|until| until > world.tick)
    };
    world.drawings.get(target, &call.definition.id, name).filter(is_current)
}

fn usual_owner(call: &Call, target: Target) -> Owner {
    match (target, call.game.world.level_handle) {
        // What `game_started` draws would otherwise end before it was seen.
        (Target::Field, level @ 1..) => Owner::Handle(level),
        _ => Owner::Run,
    }
}

/// Puts a drawing in the world, if that keeps its pack within the limits.
fn keep(call: &mut Call, drawing: Drawing) -> mlua::Result<Value> {
    let drawings = &mut call.game.world.drawings;
    let old = drawings.get(drawing.target, &drawing.definition, &drawing.name);
    let (is_new, old_shapes, shapes) =
        (old.is_none(), old.map_or(0, Drawing::shape_count), drawing.shape_count());
    budget::charge(40 + if is_new { drawings.all().len() as i64 / 64 } else { 0 })?;
    // A pack's own share needs counting only once all packs together are past a limit.
    if (is_new && drawings.all().len() >= Drawings::MAX_PER_PACK)
        || (shapes > old_shapes
            && drawings.shape_count() + shapes - old_shapes > Drawings::MAX_SHAPES_PER_PACK)
    {
        budget::charge((drawings.all().len() + drawings.shape_count() / 8) as i64)?;
        let own = || {
            drawings.all().iter().filter(|other| pack_of(&other.definition) == pack_of(&drawing.definition))
        };
        if is_new && own().count() >= Drawings::MAX_PER_PACK {
            return Err(too_many("drawings", Drawings::MAX_PER_PACK));
        }
        if own().map(|other| other.shape_count()).sum::<usize>() + shapes - old_shapes
            > Drawings::MAX_SHAPES_PER_PACK
        {
            return Err(too_many("letters, points and shapes in drawings", Drawings::MAX_SHAPES_PER_PACK));
        }
    }
    drawings.put(drawing);
    call.reply(true)
}

/// Fails if a sprite of the running pack lacks the frame or the animation.
fn check_playing(call: &Call, id: &Name, playing: &Playing) -> mlua::Result<()> {
    // Another pack's picture must not make this one's handler fail. It shows its usual animation instead.
    let is_replaced =
        call.game.rules.replacements.get(&Category::Sprite).is_some_and(|all| all.contains_key(id));
    if is_replaced || pack_of(id) != &*call.running.pack {
        return Ok(());
    }
    let Some((_, Some(sheet))) = call.game.rules.sprite(id) else {
        return Err(Error::runtime(format!(
            "the sprite `{id}` has no frames; declare them with `game.sprite`"
        )));
    };
    if let Some(frame) = playing.frame.filter(|&frame| frame > sheet.frame_count()) {
        return Err(Error::runtime(format!(
            "the sprite `{id}` has no frame {frame}: it has {}",
            sheet.frame_count()
        )));
    }
    let Some(name) = playing.animation.as_ref().filter(|name| !sheet.animations.contains_key(*name)) else {
        return Ok(());
    };
    budget::charge(10 * sheet.animations.len() as i64)?;
    let known = if sheet.animations.is_empty() {
        "none".to_owned()
    } else {
        name_list(sheet.animations.keys().map(String::as_str))
    };
    Err(Error::runtime(format!("the sprite `{id}` has no animation `{name}`: it has {known}")))
}

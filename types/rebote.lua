---@meta
-- Generated from Rebote's schema. `rebote api --lua` writes it again.

---@class BrickDefinition
---@field name? string What the player reads. Left out, it is the id, or nothing for an action. A message with the same id translates it.
---@field description? string A sentence for the player. That message's `.description` translates it.
---@field hits? integer How many hits break it.
---@field unbreakable? boolean Hits never break it.
---@field show_hits? boolean Whether the guide says how many hits break it.
---@field points? number For breaking it.
---@field hit_points? number For each hit, the last included.
---@field color? string One of them can be given another.
---@field colors? string[] By hits left, from one up, in place of `color`.
---@field sprite? string A picture from `assets/sprites/`, stretched over it.
---@field art? ArtPart[] Shapes that are drawn over it; at most 256.
---@field glyph? string A symbol on it.
---@field hit_sound? string In place of the sound of the event for a hit.
---@field break_sound? string In place of the sound of the event for its end.
---@field required? boolean Whether it must go before the level is cleared. Left out: unless unbreakable.
---@field pierceable? boolean Whether a piercing ball breaks through it. Left out: unless unbreakable.
---@field scatter? number Turns a rebound from it at random by up to this many degrees.
---@field style? "gem"|"flat"|"plated"|"hidden"|"none" A gem glows, and shows its hits left unless it has `art` or a `glyph`. A flat brick is only its colour. A plated one is flat, with a lighter inner plate until its last hit. A hidden one is a gem once it has been hit, and before that only glimmers near a ball. `none` leaves it all to `art`.
---@field symbol? string Its character in the default legend: of every level if it is `base`'s, else of its own pack's.
---@field state? table<string, any> What `ctx.state` starts as.
---@field modifiers? table<string, Modifier> Changes to stats, by name.
---@field on? Handlers Handlers, by event.
---@field timers? table<string, (fun(ctx: Ctx, argument: any))> What `ctx:after` and `ctx:every` can call, by name.
---@field priority? integer Handlers with a higher priority run first. Ties go by load order.
---@field data? table<string, boolean|number|string|string[]> Anything that other scripts should know of it. The engine does not read it.
---@field disabled? boolean Turns it off. Mostly for patches.

---@class ArtPart
---@field shape? "box"|"round"|"diamond"|"triangle"|"line" A round one is a circle or a pill. A triangle points up.
---@field x? number From its owner's centre, in its owner's widths: 0.5 is the right edge.
---@field y? number Likewise downwards, in its owner's heights.
---@field width? number In its owner's widths.
---@field height? number In its owner's heights.
---@field size? number In place of both, as a share of its owner's shorter side.
---@field to? [number, number] Where a line ends.
---@field corner? number The radius of its corners, in field units.
---@field color? string Left out: its owner's.
---@field fill? number The light inside it, or of a line. 0 is hollow, and above 0.85 it glows.
---@field fill_to? number The light at its bottom, for a gradient.
---@field rim? number The light of its outline.
---@field stroke? number The width of its outline, or of a line, in field units.
---@field glow? boolean It only adds light, and hides nothing behind it.
---@field blur? number The width of a soft edge, in field units.
---@field angle? number Turns it about its own centre.
---@field spin? number Degrees a second about its own centre.
---@field orbit? number Degrees a second about its owner's centre.
---@field pulse? number How many times a second its light swells and sinks.
---@field copies? integer Spaced evenly round its owner's centre.
---@field mirror? boolean Draws it again, with left and right swapped.
---@field pose? string Shows it only while its actor has this pose.
---@field hits? [number, number] Shows it only while its owner has from so many to so many hits left.

---@class Modifier
---@field add? number Added to the base value.
---@field mul? number Multiplies the sum.

---@class PowerUpDefinition
---@field name? string What the player reads. Left out, it is the id, or nothing for an action. A message with the same id translates it.
---@field description? string A sentence for the player. That message's `.description` translates it.
---@field modes? string[] The modes that have it. Left out: every mode that is not closed.
---@field glyph? string The symbol on its capsule.
---@field color? string Of its capsule.
---@field fill? string Makes the capsule a flat brick of this colour, with `color` as its border.
---@field width? number Of its capsule.
---@field height? number Of its capsule.
---@field sprite? string A picture from `assets/sprites/`, stretched over it.
---@field bad? boolean Gives the capsule a warning outline.
---@field weight? number Its share of `ctx:random_powerup()`.
---@field points? number For catching its capsule.
---@field fall_speed? number Units a second.
---@field duration? number|"life"|"level"|"run" Seconds, or until the end of one of these. Left out, it acts once, in `collected`.
---@field stacking? "refresh"|"extend"|"stack" Collecting it again restarts its time, adds to it, or starts a second effect.
---@field group? string Collecting it ends the other power-ups of this group.
---@field sound? string In place of `collected`.
---@field ball_color? string While it lasts, of the balls that have no colour of their own.
---@field ball_art? ArtPart[] Drawn under each ball while it lasts, turned the way that the ball flies.
---@field paddle_art? ArtPart[] Drawn over the paddle while it lasts.
---@field state? table<string, any> What `ctx.state` starts as.
---@field modifiers? table<string, Modifier> Changes to stats, by name.
---@field on? Handlers Handlers, by event.
---@field timers? table<string, (fun(ctx: Ctx, argument: any))> What `ctx:after` and `ctx:every` can call, by name.
---@field priority? integer Handlers with a higher priority run first. Ties go by load order.
---@field data? table<string, boolean|number|string|string[]> Anything that other scripts should know of it. The engine does not read it.
---@field disabled? boolean Turns it off. Mostly for patches.

---@class ActorDefinition
---@field name? string What the player reads. Left out, it is the id, or nothing for an action. A message with the same id translates it.
---@field description? string A sentence for the player. That message's `.description` translates it.
---@field hits? integer How many hits break it.
---@field unbreakable? boolean Hits never break it.
---@field show_hits? boolean Whether the guide says how many hits break it.
---@field points? number For breaking it.
---@field hit_points? number For each hit, the last included.
---@field color? string One of them can be given another.
---@field colors? string[] By hits left, from one up, in place of `color`.
---@field sprite? string A picture from `assets/sprites/`, stretched over it.
---@field art? ArtPart[] Shapes that are drawn over it; at most 256.
---@field glyph? string A symbol on it.
---@field hit_sound? string In place of the sound of the event for a hit.
---@field break_sound? string In place of the sound of the event for its end.
---@field width? number In field units.
---@field height? number In field units.
---@field shape? "round"|"box"|"diamond"|"gem"|"none" How it is drawn without a sprite. A gem looks like a brick. What is hit is always its box.
---@field bar? boolean Whether a bar over it shows its hits left. Left out: if it has four or more.
---@field bad? boolean Tells bots to keep the paddle away from it, and from below it while it falls.
---@field required? boolean Whether it must go before the level is cleared.
---@field contact? "bounce"|"pass"|"ignore" A ball hits it and bounces, hits it and flies on, or takes no notice; then neither do shots.
---@field edges? "bounce"|"stop"|"leave" What it does at a wall. It always leaves through an open floor.
---@field gravity? number Units a second squared, downwards.
---@field blocked_by_bricks? boolean It turns back, or stops, at bricks too.
---@field state? table<string, any> What `ctx.state` starts as.
---@field modifiers? table<string, Modifier> Changes to stats, by name.
---@field on? Handlers Handlers, by event.
---@field timers? table<string, (fun(ctx: Ctx, argument: any))> What `ctx:after` and `ctx:every` can call, by name.
---@field priority? integer Handlers with a higher priority run first. Ties go by load order.
---@field data? table<string, boolean|number|string|string[]> Anything that other scripts should know of it. The engine does not read it.
---@field disabled? boolean Turns it off. Mostly for patches.

---@class RuleDefinition
---@field name? string What the player reads. Left out, it is the id, or nothing for an action. A message with the same id translates it.
---@field description? string A sentence for the player. That message's `.description` translates it.
---@field modes? string[] The modes that have it. Left out: every mode that is not closed.
---@field state? table<string, any> What `ctx.state` starts as.
---@field modifiers? table<string, Modifier> Changes to stats, by name.
---@field on? Handlers Handlers, by event.
---@field timers? table<string, (fun(ctx: Ctx, argument: any))> What `ctx:after` and `ctx:every` can call, by name.
---@field priority? integer Handlers with a higher priority run first. Ties go by load order.
---@field data? table<string, boolean|number|string|string[]> Anything that other scripts should know of it. The engine does not read it.
---@field disabled? boolean Turns it off. Mostly for patches.

---@class ModeDefinition
---@field name? string What the player reads. Left out, it is the id, or nothing for an action. A message with the same id translates it.
---@field description? string A sentence for the player. That message's `.description` translates it.
---@field order? integer Menus list the lowest first. Ties go by load order.
---@field lives? integer At the start.
---@field auto_unlock? boolean Whether later games can start from any level that was reached. If not, only `ctx:unlock` opens one.
---@field closed? boolean Has only the rules and random drops that list it in `modes`.
---@field include? string[] Rules and random drops that it has whatever their `modes` say.
---@field field? Field The size of the field.
---@field stats? table<string, number> Base values, by name.
---@field levels? string[] Played in this order.
---@field next_level? (fun(ctx: Ctx, cleared: integer): string|Level|nil) In place of `levels`: returns a level's id, a level, or nil when the game is won.
---@field daily? boolean In a window, its seed is the date in UTC, like 20261225, so that everyone has the same game.
---@field imports? Imports The other formats whose levels it plays, and what their characters mean. Of several modes, the last to load is used.
---@field background? string The colour behind the bricks.
---@field backdrop? string A shader from `shaders/backdrops/` that paints with that colour.
---@field accent? string The colour of the paddle and the walls.
---@field state? table<string, any> What `ctx.state` starts as.
---@field modifiers? table<string, Modifier> Changes to stats, by name.
---@field on? Handlers Handlers, by event.
---@field timers? table<string, (fun(ctx: Ctx, argument: any))> What `ctx:after` and `ctx:every` can call, by name.
---@field priority? integer Handlers with a higher priority run first. Ties go by load order.
---@field data? table<string, boolean|number|string|string[]> Anything that other scripts should know of it. The engine does not read it.
---@field disabled? boolean Turns it off. Mostly for patches.

---@class Field
---@field width? number In field units.
---@field height? number In field units.

---@class Imports
---@field lbreakout? Import The sets of LBreakout2 and LBreakoutHD. They have the extra grid `bonus`.
---@field levels_js? Import A `levels.js`, or its JSON.
---@field picture? Import A PNG. Each pixel is the legend's first brick in its own colour, in cells that fit the field.

---@class Import
---@field cell? [number, number] The grid's pitch. Left out: 48 by 24.
---@field gap? number Between bricks. Left out: 4, or less for small cells.
---@field left? number The first column's left edge. Left out, the grid is centred.
---@field top? number The first row's top edge. Left out: 64.
---@field legend? table<string, string|LegendEntry> Bricks by character. A level's is added to the default legend.
---@field grids? table<string, string> The characters that each of the format's extra grids can have.

---@class LegendEntry
---@field brick string Its kind.
---@field color? string In place of the kind's own.

---@class StatDefinition
---@field name? string What the player reads. Left out, it is the id, or nothing for an action. A message with the same id translates it.
---@field description? string A sentence for the player. That message's `.description` translates it.
---@field default? number Its base value where the mode gives none.
---@field min? number No modifier takes it lower.
---@field max? number No modifier takes it higher.

---@class EventDefinition
---@field name? string What the player reads. Left out, it is the id, or nothing for an action. A message with the same id translates it.
---@field description? string A sentence for the player. That message's `.description` translates it.

---@class ActionDefinition
---@field name? string What the player reads. Left out, it is the id, or nothing for an action. A message with the same id translates it.
---@field description? string A sentence for the player. That message's `.description` translates it.
---@field modes? string[] The modes that have it. Left out: every mode that is not closed.
---@field keys ("a"|"b"|"c"|"d"|"e"|"f"|"g"|"h"|"i"|"j"|"k"|"l"|"n"|"o"|"r"|"s"|"t"|"u"|"v"|"w"|"x"|"y"|"z"|"0"|"1"|"2"|"3"|"4"|"5"|"6"|"7"|"8"|"9"|"up"|"down"|"left"|"right"|"space"|"enter"|"tab"|"shift"|"control"|"mouse_left"|"mouse_right"|"mouse_middle")[] Any of them does it.

---@class SettingDefinition
---@field name? string What the player reads. Left out, it is the id, or nothing for an action. A message with the same id translates it.
---@field description? string A sentence for the player. That message's `.description` translates it.
---@field modes? string[] The modes that have it. Left out: every mode that is not closed.
---@field ranked? boolean Its modes keep a table of scores for each of its values, and ask for it as a game starts.
---@field default boolean|number|string Its type is the setting's type.
---@field choices? string[] For a string: all that it can be. Its message's `.CHOICE` translates one.
---@field min? number For a number.
---@field max? number For a number.
---@field step? number For a number: how far a menu moves it.

---@class SoundDefinition
---@field tones Tone[] Mixed together; at most 64.
---@field volume? number The level of its loudest sample.

---@class Tone
---@field wave? "sine"|"triangle"|"square"|"saw"|"noise" Its timbre.
---@field pitch number In hertz. For noise, how bright it is.
---@field slide_to? number The pitch at its end.
---@field start? number Seconds into the sound.
---@field length? number Seconds until it has died away.
---@field attack? number Seconds to reach full volume.
---@field volume? number Relative to the other tones.

---@class TrackDefinition
---@field tempo number Beats a minute.
---@field parts TrackPart[] At most 16. Each loops by itself, and the track is as long as the longest.
---@field echo_beats? number The delay of the parts' echo.
---@field volume? number A factor on every part.

---@class TrackPart
---@field notes string Steps, with spaces between: a note like `C4` or `F#3` or `Bb2`, a chord like `C4+E4+G4`, `x` for `A4` on a drum, `-` to hold and `.` to rest. A `?` after a note or chord makes it soft. `|` is only for the eye.
---@field step? number Beats to a step.
---@field transpose? number In semitones.
---@field wave? "sine"|"triangle"|"square"|"saw"|"noise" Its timbre.
---@field volume? number Of each note.
---@field pan? number From left to right.
---@field attack? number Seconds to reach full volume.
---@field decay? number Seconds to get most of the way from there to `sustain`.
---@field sustain? number The level of a held note.
---@field release? number Seconds to die away once it ends.
---@field cutoff? number Takes away what is higher, in hertz.
---@field resonance? number Rings at the cutoff.
---@field bloom? number Octaves above its cutoff that a note starts. It sinks with `decay`.
---@field low_cut? number Takes away what is lower, in hertz.
---@field detune? number Cents between the left and the right, for width.
---@field drop? number Semitones above its pitch that a note starts, as a drum does.
---@field fm? number For a sine, how strongly a second one bends it, as in a bell. It sinks with `decay`.
---@field fm_ratio? number That one's pitch, over the note's.
---@field echo? number How much goes to the echo.

---@class MedalDefinition
---@field name? string What the player reads. Left out, it is the id, or nothing for an action. A message with the same id translates it.
---@field description? string A sentence for the player. That message's `.description` translates it.
---@field modes? string[] The modes that have it. Left out: every mode that is not closed.
---@field glyph? string The symbol on it.
---@field color? string Of its face.

---@class Level
---@field name? string What the player reads.
---@field description? string A line about it, for the player.
---@field author? string Who made it.
---@field bricks string|string[] Rows of characters: one string, or a list of strings.
---@field cell? [number, number] The grid's pitch. Left out: 48 by 24.
---@field gap? number Between bricks. Left out: 4, or less for small cells.
---@field left? number The first column's left edge. Left out, the grid is centred.
---@field top? number The first row's top edge. Left out: 64.
---@field legend? table<string, string|LegendEntry> Bricks by character. A level's is added to the default legend.
---@field grids? table<string, string|string[]> Extra named grids for `ctx:cell`.
---@field data? table<string, boolean|number|string|string[]> Becomes `ctx.level_data`.

---@class Effect
---@field id integer The effect.
---@field powerup string The power-up.
---@field time_left? number Nil if it is not timed.
---@field bad boolean As its power-up says.

---@class Capsule
---@field id integer The capsule.
---@field powerup string The power-up.
---@field x number In field units from the left.
---@field y number In field units from the top.
---@field bad boolean As its power-up says.

---@class PowerUp
---@field id string Its full id.
---@field bad boolean As its power-up says.
---@field weight number As it says.
---@field data table<string, boolean|number|string|string[]> Likewise.

---@class BallChanges
---@field x? number A ball put in a brick or a wall moves to the nearest free place.
---@field y? number Likewise.
---@field angle? number Degrees clockwise from straight up.
---@field speed? number A factor on the stat `ball_speed`.
---@field size? number A factor on the stat `ball_radius`.
---@field color? string Of its glow and trail.
---@field held? boolean Whether it rides the paddle until the player launches it.
---@field pierce? boolean Its own, in place of the stat `ball_pierce`.
---@field sticky? boolean Its own, in place of the stat `ball_sticky`.
---@field homing? number Its own, in place of the stat `ball_homing`.
---@field gravity? number Its own, in place of the stat `ball_gravity`.
---@field damage? integer Its own, in place of the stat `ball_damage`.

---@class Ball
---@field id integer The ball.
---@field x number In field units from the left.
---@field y number In field units from the top.
---@field angle number Degrees clockwise from straight up, from -180 to 180.
---@field speed number A factor on the stat `ball_speed`.
---@field size number A factor on the stat `ball_radius`.
---@field radius number In field units.
---@field color? string Nil unless it was given one.
---@field held boolean Whether it rides the paddle until the player launches it.
---@field pierce? boolean Its own, in place of the stat `ball_pierce`.
---@field sticky? boolean Its own, in place of the stat `ball_sticky`.
---@field homing? number Its own, in place of the stat `ball_homing`.
---@field gravity? number Its own, in place of the stat `ball_gravity`.
---@field damage? integer Its own, in place of the stat `ball_damage`.

---@class Paddle
---@field x number Of its centre.
---@field y number Of its top.
---@field width number In field units.
---@field height number In field units.

---@class Brick
---@field id integer The brick.
---@field kind string A kind of brick.
---@field column integer In the level's grid, from 1.
---@field row integer In the level's grid, from 1.
---@field x number Of its centre.
---@field y number Of its centre.
---@field width number In field units.
---@field height number In field units.
---@field hits_left? integer Nil if it is unbreakable.
---@field required boolean Whether it must go before the level is cleared.
---@field color? string Nil unless it has one of its own.

---@class Area
---@field x number Of its centre.
---@field y number Of its centre.
---@field width? number Of a rectangle.
---@field height? number Of a rectangle.
---@field radius? number Reaches this far beyond that.

---@class Point
---@field x number In field units from the left.
---@field y number In field units from the top.

---@class BrickChanges
---@field kind? string Replaces it with an undamaged one of this kind. The handle stays.
---@field hits_left? integer At most its kind's `hits`.
---@field color? string In place of its kind's.

---@class ActorChanges
---@field x? number Of its centre.
---@field y? number Of its centre.
---@field vx? number Units a second to the right.
---@field vy? number Units a second downwards.
---@field width? number In field units.
---@field height? number In field units.
---@field angle? number Turns its picture, not the box that is hit.
---@field hits_left? integer At most its kind's `hits`.
---@field color? string In place of its kind's.
---@field sprite? string In place of its kind's.
---@field pose? string Shows the parts of its `art` that have this pose. It starts with "".
---@field opacity? number Of its picture.
---@field shielded? boolean While it is, hits do it no damage.

---@class Actor
---@field id integer The actor.
---@field kind string A kind of actor.
---@field x number In field units from the left.
---@field y number In field units from the top.
---@field vx number Units a second to the right.
---@field vy number Units a second downwards.
---@field width number In field units.
---@field height number In field units.
---@field angle number Of its picture.
---@field hits_left? integer Nil if it is unbreakable.
---@field required boolean Whether it must go before the level is cleared.
---@field pose string As it was last set.
---@field shielded boolean Likewise.

---@class ShotOptions
---@field x number In field units from the left.
---@field y number In field units from the top.
---@field angle? number Degrees clockwise from straight up.
---@field speed? number Units a second.
---@field radius? number In field units.
---@field damage? integer Hits that it takes from a brick or an actor.
---@field hostile? boolean It then hits the paddle, with `paddle_shot`, and no actor.
---@field hits_bricks? boolean Left out: unless it is hostile.
---@field color? string Left out: the mode's accent, or red if it is hostile.
---@field sprite? string In place of a streak of light.

---@class Shot
---@field id integer The shot.
---@field x number In field units from the left.
---@field y number In field units from the top.
---@field hostile boolean As it was fired.

---@class Ending
---@field title? string In place of "You win!" or "Game over".
---@field prompt? string A line under the score.
---@field again? string Starts a new game.

---@class Offer
---@field title? string Above the cards.
---@field cards Card[] From 1 to 5.

---@class Card
---@field powerup? string Choosing the card grants it. It also supplies what the card leaves out.
---@field name? string In large letters.
---@field text? string What it does.
---@field glyph? string Its symbol.
---@field color? string Of its frame.
---@field value? any Becomes `event.value` in `card_chosen`.

---@class SoundOptions
---@field x? number Pans it to this place.
---@field pitch? number In semitones.
---@field volume? number Left out: 1.

---@class Sparks
---@field x number In field units from the left.
---@field y number In field units from the top.
---@field count? integer How many.
---@field speed? number Of the fastest, in units a second.
---@field color? string Left out: the mode's accent.

---@class Beam
---@field x number In field units from the left.
---@field y number In field units from the top.
---@field to_x number Where it ends.
---@field to_y number Likewise.
---@field width? number In field units.
---@field seconds? number Until it has faded.
---@field jagged? boolean Makes it lightning.
---@field color? string Left out: the mode's accent.

---@class Focus
---@field x number In field units from the left.
---@field y number In field units from the top.
---@field zoom? number How far the picture closes in on that place.
---@field speed? number How fast the game is shown. Its ticks stay the same.
---@field seconds? number Of real time.

---@class Look
---@field backdrop? string In place of the mode's.
---@field background? string In place of the mode's.
---@field accent? string In place of the mode's.
---@field paddle_color? string In place of the accent.
---@field paddle_sprite? string Stretched over the paddle's width, keeping its proportions.
---@field ball_sprite? string For every ball.
---@field life_icon? string What the HUD shows for each life, such as a heart.

---@class TunableRange
---@field min number The slider's left end.
---@field max number Its right end.
---@field step? number Left out: 1 if the value and both ends are integers, else about a hundredth of the range.

---@class StartOptions
---@field mode? string The mode.
---@field level? integer Where in its progression to start.
---@field layout? Level A level to play in place of the mode's own.
---@field seed? integer Decides everything that is random.
---@field settings? table<string, boolean|string> By name.
---@field best? number Becomes `ctx.best`.
---@field without? string[] Definitions to switch off once the level has started, such as `drops`.

---@class Input
---@field pointer? number The x for the paddle to follow.
---@field axis? number -1 is the left key, and 1 the right.
---@field launch? boolean Space.
---@field actions? string[] The actions whose keys are down.

---@class Shown
---@field hud table<string, string> Each item's text, by its label.
---@field banners string[] The title of each one so far.
---@field sounds string[] Each one that a script has played so far.
---@field medals string[] Each one that has been awarded so far.
---@field unlocked string[] Each level that has been unlocked so far.
---@field cards string[] The names of those on offer.
---@field look any As `ctx:set_look` left it.
---@field ending any As `ctx:set_ending` left it.
---@field music? string What is playing.

---@class Event
---@field points number Added to the score.
---@field sparks number How many fly.
---@field shake number How far the screen shakes, in field units.
---@field pitch number Of its sound, in semitones.

---@class GameStartedEvent: Event

---@class LevelStartedEvent: Event
---@field level integer Its place in the progression, from 1.
---@field name string The level's name.
---@field id? string Nil for a generated level.

---@class BallServedEvent: Event
---@field x number In field units from the left.
---@field y number In field units from the top.
---@field ball integer The ball.

---@class BallLaunchedEvent: Event
---@field x number In field units from the left.
---@field y number In field units from the top.
---@field ball integer The ball.

---@class TickEvent: Event

---@class BrickHitEvent: Event
---@field x number In field units from the left.
---@field y number In field units from the top.
---@field column integer In the level's grid, from 1.
---@field row integer In the level's grid, from 1.
---@field brick integer The brick.
---@field kind string Its kind's full id.
---@field hits_left? integer After this hit. Nil for an unbreakable brick.
---@field ball? integer Nil if no ball did it.
---@field shot? integer Nil if no shot did it.

---@class BrickBrokenEvent: Event
---@field x number In field units from the left.
---@field y number In field units from the top.
---@field column integer In the level's grid, from 1.
---@field row integer In the level's grid, from 1.
---@field brick integer The brick.
---@field kind string Its kind's full id.
---@field hits_left? integer After this hit. Nil for an unbreakable brick.
---@field ball? integer Nil if no ball did it.
---@field shot? integer Nil if no shot did it.

---@class PaddleHitEvent: Event
---@field x number In field units from the left.
---@field y number In field units from the top.
---@field ball integer The ball.
---@field offset number From -1 at the left tip to 1 at the right.

---@class WallHitEvent: Event
---@field x number In field units from the left.
---@field y number In field units from the top.
---@field ball integer The ball.
---@field side "left"|"right"|"top"|"floor" Which edge.

---@class BallLostEvent: Event
---@field x number In field units from the left.
---@field y number In field units from the top.
---@field ball integer The ball.

---@class LifeLostEvent: Event
---@field x number In field units from the left.
---@field y number In field units from the top.

---@class ActorSpawnedEvent: Event
---@field x number In field units from the left.
---@field y number In field units from the top.
---@field actor integer The actor.
---@field kind string Its kind's full id.
---@field hits_left? integer Nil for an unbreakable actor.

---@class ActorHitEvent: Event
---@field x number In field units from the left.
---@field y number In field units from the top.
---@field actor integer The actor.
---@field kind string Its kind's full id.
---@field hits_left? integer Nil for an unbreakable actor.
---@field ball? integer Nil if no ball did it.
---@field shot? integer Nil if no shot did it.

---@class ActorDestroyedEvent: Event
---@field x number In field units from the left.
---@field y number In field units from the top.
---@field actor integer The actor.
---@field kind string Its kind's full id.
---@field hits_left? integer Nil for an unbreakable actor.
---@field ball? integer Nil if no ball did it.
---@field shot? integer Nil if no shot did it.

---@class ActorTouchedEvent: Event
---@field x number In field units from the left.
---@field y number In field units from the top.
---@field actor integer The actor.
---@field kind string Its kind's full id.
---@field hits_left? integer Nil for an unbreakable actor.

---@class ActorTurnedEvent: Event
---@field x number In field units from the left.
---@field y number In field units from the top.
---@field actor integer The actor.
---@field kind string Its kind's full id.
---@field hits_left? integer Nil for an unbreakable actor.
---@field side? "left"|"right"|"top"|"floor" Nil at a brick.
---@field brick? integer Nil at an edge.

---@class ActorLeftEvent: Event
---@field x number In field units from the left.
---@field y number In field units from the top.
---@field actor integer The actor.
---@field kind string Its kind's full id.
---@field hits_left? integer Nil for an unbreakable actor.

---@class PaddleShotEvent: Event
---@field x number In field units from the left.
---@field y number In field units from the top.
---@field offset number From -1 at the left tip to 1 at the right.
---@field shot integer The shot.

---@class ActionPressedEvent: Event
---@field action string Its full id.

---@class ActionReleasedEvent: Event
---@field action string Its full id.

---@class CardChosenEvent: Event
---@field card integer Which one, from 1.
---@field value? any The card's own.

---@class CollectedEvent: Event
---@field x number In field units from the left.
---@field y number In field units from the top.
---@field powerup string Its full id.
---@field effect? integer Nil for a power-up with no duration.
---@field caught boolean False when granted, which scores no points.

---@class ExpiredEvent: Event
---@field x number In field units from the left.
---@field y number In field units from the top.
---@field powerup string Its full id.
---@field effect? integer Nil for a power-up with no duration.

---@class LevelClearedEvent: Event
---@field x number In field units from the left.
---@field y number In field units from the top.
---@field level integer Its place in the progression, from 1.
---@field name string The level's name.
---@field id? string Nil for a generated level.

---@class GameOverEvent: Event
---@field won boolean False if it was lost.

---@class BrickHitsEvent: Event
---@field count integer How many there were. Each list has that many entries.
---@field xs number[] Where each was.
---@field ys number[] Likewise.
---@field balls integer|boolean[] False where no ball did it.
---@field bricks integer[] The bricks.
---@field kinds string[] Their kinds' full ids.
---@field worths number[] What each scored. Change `points` to change their total.

---@class BricksBrokenEvent: Event
---@field count integer How many there were. Each list has that many entries.
---@field xs number[] Where each was.
---@field ys number[] Likewise.
---@field balls integer|boolean[] False where no ball did it.
---@field bricks integer[] The bricks.
---@field kinds string[] Their kinds' full ids.
---@field worths number[] What each scored. Change `points` to change their total.

---@class PaddleHitsEvent: Event
---@field count integer How many there were. Each list has that many entries.
---@field xs number[] Where each was.
---@field ys number[] Likewise.
---@field balls integer|boolean[] False where no ball did it.

---@class WallHitsEvent: Event
---@field count integer How many there were. Each list has that many entries.
---@field xs number[] Where each was.
---@field ys number[] Likewise.
---@field balls integer|boolean[] False where no ball did it.

---@class BallsLostEvent: Event
---@field count integer How many there were. Each list has that many entries.
---@field xs number[] Where each was.
---@field ys number[] Likewise.
---@field balls integer|boolean[] False where no ball did it.

---@class CustomEvent: Event
---@field data? any A copy of what `ctx:emit` was given.

---@class Handlers
---@field [string] fun(ctx: Ctx, event: any)
---@field game_started? fun(ctx: Ctx, event: GameStartedEvent) Once, before the first level is chosen.
---@field level_started? fun(ctx: Ctx, event: LevelStartedEvent) The bricks stand and a ball is on the paddle.
---@field ball_served? fun(ctx: Ctx, event: BallServedEvent) A new ball was put on the paddle.
---@field ball_launched? fun(ctx: Ctx, event: BallLaunchedEvent) The player sent a ball off the paddle.
---@field tick? fun(ctx: Ctx, event: TickEvent) 120 times a second, after the other events.
---@field brick_hit? fun(ctx: Ctx, event: BrickHitEvent) Any hit, including one that breaks the brick or cannot.
---@field brick_broken? fun(ctx: Ctx, event: BrickBrokenEvent) After its last `brick_hit`. `x` and `y` are its centre.
---@field paddle_hit? fun(ctx: Ctx, event: PaddleHitEvent) A ball met the paddle.
---@field wall_hit? fun(ctx: Ctx, event: WallHitEvent) A ball bounced off an edge of the field.
---@field ball_lost? fun(ctx: Ctx, event: BallLostEvent) A ball fell out. Spawning another here saves the life.
---@field life_lost? fun(ctx: Ctx, event: LifeLostEvent) The last ball went, and `ctx.lives` is one less.
---@field actor_spawned? fun(ctx: Ctx, event: ActorSpawnedEvent) An actor was added.
---@field actor_hit? fun(ctx: Ctx, event: ActorHitEvent) Any hit, including one that destroys it or cannot.
---@field actor_destroyed? fun(ctx: Ctx, event: ActorDestroyedEvent) After its last `actor_hit`.
---@field actor_touched? fun(ctx: Ctx, event: ActorTouchedEvent) An actor and the paddle have just met.
---@field actor_turned? fun(ctx: Ctx, event: ActorTurnedEvent) An actor bounced or stopped at an edge or a brick.
---@field actor_left? fun(ctx: Ctx, event: ActorLeftEvent) An actor went out of the field and is gone.
---@field paddle_shot? fun(ctx: Ctx, event: PaddleShotEvent) A hostile shot hit the paddle.
---@field action_pressed? fun(ctx: Ctx, event: ActionPressedEvent) An action's key went down.
---@field action_released? fun(ctx: Ctx, event: ActionReleasedEvent) An action's key went up.
---@field card_chosen? fun(ctx: Ctx, event: CardChosenEvent) Only the definition that made the offer hears this.
---@field collected? fun(ctx: Ctx, event: CollectedEvent) A power-up was caught or granted.
---@field expired? fun(ctx: Ctx, event: ExpiredEvent) An effect ran out or was ended.
---@field level_cleared? fun(ctx: Ctx, event: LevelClearedEvent) Nothing required is left.
---@field game_over? fun(ctx: Ctx, event: GameOverEvent) The game has ended.
---@field brick_hits? fun(ctx: Ctx, event: BrickHitsEvent) A batch: every `brick_hit` so far, of any kind of brick, once the single events have been handled. `points` starts as their total, and a change to it is scored.
---@field bricks_broken? fun(ctx: Ctx, event: BricksBrokenEvent) A batch of `brick_broken`.
---@field paddle_hits? fun(ctx: Ctx, event: PaddleHitsEvent) A batch of `paddle_hit`.
---@field wall_hits? fun(ctx: Ctx, event: WallHitsEvent) A batch of `wall_hit`.
---@field balls_lost? fun(ctx: Ctx, event: BallsLostEvent) A batch of `ball_lost`.

---@class Ctx
---@field state table<string, any> This definition's own. It lasts the run.
---@field level_state table<string, any> This definition's own. It is empty as each level starts.
---@field tick integer Ticks since the game began, 120 to the second.
---@field time number Seconds since the game began.
---@field level_time number Seconds since the level began.
---@field score integer The score.
---@field best integer The best score in this mode before this game.
---@field lives integer Lives left, the one in play included.
---@field balls integer How many balls there are.
---@field bricks_left integer How many required bricks stand.
---@field required_left integer How many required bricks and actors there are.
---@field level integer The level's place in the progression, from 1.
---@field level_count? integer How many levels there are. Nil if `next_level` chooses them.
---@field axis number The movement keys, from -1 for left to 1. It is 0 under the mouse.
---@field level_name string The level's name.
---@field level_description string The level's line for the player. It can be empty.
---@field level_author string Who made the level. It can be empty.
---@field level_id? string Nil for a generated level.
---@field level_data table<string, boolean|number|string|string[]> A copy of the level's `data`.
---@field seed integer What decides all that is random in this game.
---@field mode string The mode's full id.
---@field width number Of the field.
---@field height number Of the field.
---@field this? integer In a power-up's or an actor's handler, the effect or the actor that it runs for.
local Ctx = {}

---Draws from this definition's own random stream, with the arguments of Lua's `math.random`.
---@param from? integer Alone, the result is from 1 to this.
---@param to? integer Included.
---@return number value With no arguments, from 0 up to but not including 1.
function Ctx:random(from, to) end

---Adds to the score.
---@param points number Can be negative.
function Ctx:add_score(points) end

---Adds lives. Taking some raises no `life_lost`, but the game is lost at the end of a tick that leaves none.
---@param lives integer Can be negative.
function Ctx:add_lives(lives) end

---Reads a stat.
---@param name string The engine's or a pack's.
---@return number value With all active modifiers.
function Ctx:stat(name) end

---Sets this definition's own modifier on a stat, in place of the one that it last set for this owner.
---@param name string The stat.
---@param modifier? Modifier Nil removes it.
---@param owner? integer|"level"|"run" It ends when this does. Left out: `ctx.this` if that is alive, or else the run.
function Ctx:set_modifier(name, modifier, owner) end

---Reads a setting.
---@param name string The setting.
---@return any value What the player chose, or the default.
function Ctx:setting(name) end

---Queues an event that a pack declared.
---@param event string The event.
---@param data? any Becomes `event.data`.
function Ctx:emit(event, data) end

---Reads another definition's state.
---@param id string From any pack.
---@return table<string, any> state A copy: changing it changes nothing.
function Ctx:state_of(id) end

---Reads what a definition says, with its defaults and patches.
---@param id string From any pack.
---@return table<string, any> fields A copy, without its functions, its art and `state`.
function Ctx:definition(id) end

---This definition's own state for one brick, ball, actor, shot, capsule or effect. It lasts to the end of the tick in which that goes.
---@param handle integer Its owner.
---@return table<string, any> state Empty at first.
function Ctx:state_for(handle) end

---Whether a handle is still alive.
---@param handle integer Of anything.
---@return boolean alive Handles are never reused.
function Ctx:exists(handle) end

---Takes away a ball, brick, actor, shot, capsule or timer without any event, or ends an effect, which queues `expired`.
---@param handle integer Of anything.
---@return boolean done False if the handle is dead.
function Ctx:remove(handle) end

---Whether a pack is loaded.
---@param id string A pack's id.
---@return boolean loaded As `game.has_pack` says.
function Ctx:has_pack(id) end

---Reads one of the level's extra `grids` whole.
---@param grid string The grid's name.
---@return string[]|nil rows Nil if the level has no such grid.
function Ctx:grid(grid) end

---Reads a cell of one of the level's extra `grids`. It outlives the brick there.
---@param grid string The grid's name.
---@param column integer In the level's grid, from 1.
---@param row integer In the level's grid, from 1.
---@return string|nil symbol Nil outside the grid, or if the level has no such grid.
function Ctx:cell(grid, column, row) end

---Starts a power-up as if it had been caught, whatever its `modes`.
---@param powerup string The power-up.
---@return boolean granted False if it is disabled.
function Ctx:grant(powerup) end

---Lets a capsule fall, whatever its power-up's `modes`.
---@param powerup string The power-up.
---@param x number In field units from the left.
---@param y number In field units from the top.
---@return integer|boolean capsule False if it is disabled.
function Ctx:drop(powerup, x, y) end

---Picks one of this mode's power-ups by `weight`, from this definition's random stream.
---@param among? "good"|"bad" Left out: both.
---@return string|nil powerup Nil if there is none.
function Ctx:random_powerup(among) end

---Lists the running effects, oldest first.
---@param powerup? string Only this one's.
---@return Effect[] effects Copies.
function Ctx:effects(powerup) end

---Changes how long a timed effect has left.
---@param effect integer The effect.
---@param seconds number Can be negative.
---@return boolean done False if the handle is dead.
function Ctx:extend(effect, seconds) end

---Lists the falling capsules.
---@return Capsule[] capsules Copies.
function Ctx:capsules() end

---Sets how fast a capsule drifts sideways as it falls. It stops at the walls.
---@param capsule integer The capsule.
---@param vx number Units a second to the right.
---@return boolean done False if the handle is dead.
function Ctx:steer_capsule(capsule, vx) end

---Lists this mode's power-ups, those with no weight too.
---@return PowerUp[] powerups In load order.
function Ctx:all_powerups() end

---Adds a ball. Unless told otherwise it starts just above the paddle, going straight up.
---@param ball? BallChanges What it is like.
---@return integer ball The new one.
function Ctx:spawn_ball(ball) end

---Gives each flying ball some copies, however many balls there are. It stops at the stat `max_balls`.
---@param turns number[] For each copy, the degrees clockwise of its ball that it goes.
---@param most? integer Only the oldest so many are copied.
---@param color? string Of the copies, in place of their balls'.
---@return integer made How many new balls there are.
function Ctx:split_balls(turns, most, color) end

---Reads a ball.
---@param ball integer The ball.
---@return Ball|nil ball A copy, or nil if it is gone.
function Ctx:ball(ball) end

---Lists the balls, oldest first.
---@param most? integer Only so many.
---@return Ball[] balls Copies.
function Ctx:all_balls(most) end

---Changes a ball. In a hit's handler, this adjusts the rebound.
---@param ball integer The ball.
---@param changes BallChanges What is left out stays.
---@return boolean done False if the handle is dead.
function Ctx:set_ball(ball, changes) end

---Takes away a ball's own speed, size, colour and traits, so that it follows the stats again.
---@param ball integer The ball.
---@return boolean done False if the handle is dead.
function Ctx:reset_ball(ball) end

---Reads the paddle. Its size and speed are stats.
---@return Paddle paddle A copy.
function Ctx:paddle() end

---Puts the paddle somewhere at once.
---@param x number Of its centre. It stays in the field.
function Ctx:move_paddle(x) end

---Reads a brick.
---@param brick integer The brick.
---@return Brick|nil brick A copy, or nil if it is gone.
function Ctx:brick(brick) end

---Reads the brick in a cell.
---@param column integer In the level's grid, from 1.
---@param row integer In the level's grid, from 1.
---@return Brick|nil brick A copy, or nil if there is none.
function Ctx:brick_at(column, row) end

---Lists the bricks.
---@param kind? string Only this kind.
---@param most? integer Of more than this many, an even sample.
---@return Brick[] bricks Copies, in reading order.
function Ctx:all_bricks(kind, most) end

---Lists the bricks in the eight cells around one. The cell itself can be empty.
---@param column integer In the level's grid, from 1.
---@param row integer In the level's grid, from 1.
---@return Brick[] bricks Copies, in reading order.
function Ctx:neighbours(column, row) end

---Lists the bricks that touch a circle or a rectangle.
---@param area Area Where to look.
---@return Brick[] bricks Copies, in reading order.
function Ctx:bricks_in(area) end

---Finds where the centre of a brick in a cell is, whether or not one is there.
---@param column integer In the level's grid, from 1.
---@param row integer In the level's grid, from 1.
---@return Point point It can be outside the field.
function Ctx:cell_center(column, row) end

---Adds a brick. A ball that is in the way is moved out.
---@param kind string A kind of brick.
---@param column integer In the level's grid, from 1.
---@param row integer In the level's grid, from 1.
---@param color? string In place of its kind's.
---@return integer|boolean brick False if the cell is taken or outside the field.
function Ctx:add_brick(kind, column, row, color) end

---Replaces, heals or recolours a brick, without any event.
---@param brick integer The brick.
---@param changes BrickChanges What is left out stays.
---@return boolean done False if the handle is dead.
function Ctx:set_brick(brick, changes) end

---Hits a brick as a ball would, with the same events and points.
---@param brick integer The brick.
---@param hits? integer Left out: 1.
---@return boolean done False if the handle is dead.
function Ctx:damage_brick(brick, hits) end

---Breaks a brick, even an unbreakable one, with `brick_broken` and its points.
---@param brick integer The brick.
---@return boolean done False if the handle is dead.
function Ctx:break_brick(brick) end

---Adds an actor, at rest in the middle of the field unless told otherwise. It goes when the level ends.
---@param kind string A kind of actor.
---@param with? ActorChanges What it is like.
---@return integer actor The new one.
function Ctx:spawn_actor(kind, with) end

---Reads an actor.
---@param actor? integer Left out: the one whose handler is running.
---@return Actor|nil actor A copy, or nil if it is gone.
function Ctx:actor(actor) end

---Lists the actors, oldest first.
---@param kind? string Only this kind.
---@return Actor[] actors Copies.
function Ctx:all_actors(kind) end

---Changes an actor. Steer it by its velocity: a jump in place is not swept against balls.
---@param actor integer The actor.
---@param changes ActorChanges What is left out stays.
---@return boolean done False if the handle is dead.
function Ctx:set_actor(actor, changes) end

---Hits an actor as a ball would, with the same events and points.
---@param actor integer The actor.
---@param hits? integer Left out: 1.
---@return boolean done False if the handle is dead.
function Ctx:damage_actor(actor, hits) end

---Destroys an actor, even an unbreakable one, with `actor_destroyed` and its points.
---@param actor integer The actor.
---@return boolean done False if the handle is dead.
function Ctx:destroy_actor(actor) end

---Fires a shot. It flies straight and ends at the first thing that it hits.
---@param shot ShotOptions What it is like.
---@return integer shot Events that it causes carry this.
function Ctx:fire(shot) end

---Lists the shots in flight.
---@return Shot[] shots Copies.
function Ctx:all_shots() end

---Clears the level at the end of this tick, with `level_cleared`, whatever still stands.
function Ctx:clear_level() end

---Goes on to the next level at the end of this tick. There is no `level_cleared`, and it does not count as cleared.
function Ctx:skip_level() end

---Takes the balls away and a life with them at the end of this tick.
function Ctx:lose_life() end

---Ends the game at the end of this tick.
---@param outcome "won"|"lost" How.
function Ctx:end_game(outcome) end

---Changes the card that is shown when the game is over.
---@param ending Ending What is left out is as usual.
function Ctx:set_ending(ending) end

---Stops the game after this tick until the player picks a card. Then this definition hears `card_chosen`.
---@param offer Offer The choice.
function Ctx:offer(offer) end

---Gives the player a medal for the level being played. It is kept by the level's id, so on a generated level it is only shown.
---@param medal string The medal.
function Ctx:award(medal) end

---Lets the player start later games of this mode from a level.
---@param level string One of the mode's `levels`.
function Ctx:unlock(level) end

---Lists an action's keys.
---@param action string The action.
---@return string[] keys By name.
function Ctx:keys(action) end

---Whether the player is holding an action's key.
---@param action string The action.
---@return boolean held As of this tick.
function Ctx:held(action) end

---Calls a function once, at least one tick from now.
---@param seconds number From now.
---@param name string A function in this definition's `timers`.
---@param argument? any The function gets a copy.
---@param owner? integer|"level"|"run" It ends when this does. Left out: `ctx.this` if that is alive, or else the run.
---@return integer|boolean timer For `ctx:remove`. False if the owner is dead.
function Ctx:after(seconds, name, argument, owner) end

---Calls a function again and again.
---@param seconds number Between calls, and before the first.
---@param name string A function in this definition's `timers`.
---@param argument? any The function gets a copy.
---@param owner? integer|"level"|"run" It ends when this does. Left out: `ctx.this` if that is alive, or else the run.
---@return integer|boolean timer For `ctx:remove`. False if the owner is dead.
function Ctx:every(seconds, name, argument, owner) end

---Plays a sound.
---@param sound string The sound.
---@param options? SoundOptions How.
function Ctx:sound(sound, options) end

---Throws sparks.
---@param sparks Sparks Where, and what they are like.
function Ctx:sparks(sparks) end

---Sends out a ring of light.
---@param x number In field units from the left.
---@param y number In field units from the top.
---@param radius number Where it ends, in field units.
---@param color? string Left out: the mode's accent.
function Ctx:ring(x, y, radius, color) end

---Flashes a line of light between two places.
---@param beam Beam Where, and what it is like.
function Ctx:beam(beam) end

---Gives something its moment, with a close-up and slow motion.
---@param focus Focus Where, and how.
function Ctx:focus(focus) end

---Shakes the screen.
---@param distance number In field units.
function Ctx:shake(distance) end

---Loops a track or a synthesised sound, fading from the last one.
---@param track? string Nil stops it.
function Ctx:music(track) end

---Changes how the game looks, from now until it is changed again.
---@param look? Look What is left out stays. Nil goes back to the mode's own.
function Ctx:set_look(look) end

---Refers to a message in `assets/locale/`. Wherever the result is shown, the player reads it in their language.
---@param message string Its name in the Fluent file.
---@param arguments? table<string, number|string> Its variables.
---@return string text It can be joined to other text, but not searched or cut.
function Ctx:text(message, arguments) end

---Announces something across the field.
---@param title string In large letters.
---@param text? string Below it.
---@param seconds? number Left out: 2.
---@param on_card? boolean Puts a translucent card behind it.
function Ctx:banner(title, text, seconds, on_card) end

---Floats a few words up from a place.
---@param text number|string The words.
---@param x number In field units from the left.
---@param y number In field units from the top.
---@param color? string Left out: the mode's accent.
function Ctx:popup(text, x, y, color) end

---Puts an item on the HUD, in place of this definition's last one with the same label.
---@param label string In small letters.
---@param text? number|string Nil removes the item.
---@param color? string Left out: the mode's accent.
---@param gauge? number Adds a bar that is this full.
function Ctx:hud(label, text, color, gauge) end

---@class Game
game = {}

---A kind of brick. Its handlers hear brick events only for bricks of this kind, and other events in levels that use it. Its modifiers apply while one stands.
---@param id string
---@param definition? BrickDefinition
function game.brick(id, definition) end

---A power-up. Its modifiers and handlers apply once for each of its running effects. It hears `collected` and `expired` only for itself.
---@param id string
---@param definition? PowerUpDefinition
function game.powerup(id, definition) end

---A kind of thing that moves and can be hit. Its handlers hear actor events only for actors of this kind, and other events once for each that is alive. Its modifiers apply once for each.
---@param id string
---@param definition? ActorDefinition
function game.actor(id, definition) end

---Scoring, or anything else that runs all game.
---@param id string
---@param definition? RuleDefinition
function game.rule(id, definition) end

---What the player picks: a field, base stats and a progression.
---@param id string
---@param definition? ModeDefinition
function game.mode(id, definition) end

---A number that any pack can read and modify.
---@param id string
---@param definition? StatDefinition
function game.stat(id, definition) end

---An event that any pack can emit and handle.
---@param id string
---@param definition? EventDefinition
function game.event(id, definition) end

---Something that the player does with a key. A mode can have up to 64. Those with a `name` are listed, with their first key, as a game starts.
---@param id string
---@param definition ActionDefinition
function game.action(id, definition) end

---Something that the player chooses before a game, in the menus or with `--set id=value`.
---@param id string
---@param definition SettingDefinition
function game.setting(id, definition) end

---A synthesised sound, which can also be looped as music. A file `assets/sounds/<id>.wav` or `.ogg` takes its place. One named after an event plays for that event, from the mode's pack or else from `base`.
---@param id string
---@param definition SoundDefinition
function game.sound(id, definition) end

---Music for `ctx:music`, written as notes and synthesised as it plays. A file `assets/music/<id>.wav` or `.ogg` takes its place.
---@param id string
---@param definition TrackDefinition
function game.track(id, definition) end

---Something to win on each level, with `ctx:award`. The player keeps it from game to game.
---@param id string
---@param definition? MedalDefinition
function game.medal(id, definition) end

---Changes a definition. Tables merge, and `false` takes an entry out of one. Lists and single handlers are replaced, unless a list is given as `{ append = {...} }`, `{ remove = {...} }` or `{ insert = {...}, before = id }` (or `after`).
---@param id string What to change, from any loaded pack.
---@param changes table<string, any> Fields of its kind of definition.
function game.patch(id, changes) end

---Requires every script in a folder and below it, in order of name.
---@param folder string Within `scripts/`.
function game.require_all(folder) end

---For working with a pack that may be absent.
---@param id string A pack's id.
---@return boolean loaded Whether it is among the loaded packs.
function game.has_pack(id) end

---Gives a number or a colour a control in the studio. Call it while the pack loads.
---@param name string What the studio calls it. Write it out as a string, different from the file's others.
---@param value number|string Write it out too, since the studio's Keep replaces it in the file.
---@param range? TunableRange For a number. It grows to take the value in.
---@return any value The same value.
function game.tunable(name, value, range) end

---A game in a test.
---@class Play: Ctx
local Play = {}

---Runs some ticks.
---@param ticks? integer Left out: 1.
---@param input? Input Held all the while. Left out: nothing.
function Play:step(ticks, input) end

---Runs for a while.
---@param seconds number Of game time.
---@param input? Input Held all the while. Left out: nothing.
function Play:wait(seconds, input) end

---Runs to the end of the next tick that has this event.
---@param event string The event's name.
---@param seconds? number It is an error to wait longer. Left out: 30.
---@param input? Input Held all the while. Left out: nothing.
---@return any event As its handlers left it.
function Play:wait_for(event, seconds, input) end

---Lets a bot play, until the time is up or the game is over.
---@param seconds number At most.
---@param skill? "expert"|"casual"|"idle" Left out: expert.
function Play:bot(seconds, skill) end

---Runs one tick with an action's key down, and one with it up.
---@param action string The action.
function Play:press(action) end

---Picks one of the cards on offer, which runs one tick.
---@param card integer From 1.
function Play:choose(card) end

---Lists the times that an event has happened, apart from `tick`.
---@param event string The event's name.
---@return any[] events Oldest first, as their handlers left them.
function Play:events(event) end

---What scripts have put before the player.
---@return Shown shown In English.
function Play:shown() end

---How the game ended.
---@return "won"|"lost"|nil outcome Nil while the game goes on.
function Play:outcome() end

---Declares a test.
---@param name string What it shows.
---@param body (fun()) It fails if this raises an error.
function test(name, body) end

---Starts a real game with the pack loaded. An error in any of its handlers fails the test.
---@param options? StartOptions Which game.
---@return Play play It has every field and verb of `ctx`, and the methods below.
function start(options) end

---Fails the test unless two values are equal.
---@param actual any What happened.
---@param expected any Tables are compared by content.
---@param tolerance? number How far apart numbers may be. Left out: 0.001.
function expect(actual, expected, tolerance) end

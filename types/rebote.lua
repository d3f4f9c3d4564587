---@meta
-- Generated from Rebote's schema. `rebote api --lua` writes it again.

---@class BrickDefinition
---@field name? string The name that the player reads. If left out, it is the id, or nothing for an action. A message with the same id translates it.
---@field description? string A sentence that explains it to the player. The `.description` of the message with the same id translates it.
---@field hits? integer How many hits it takes to break. Default: `1`.
---@field unbreakable? boolean Whether it survives any number of hits. Default: `false`.
---@field show_hits? boolean Whether the guide says how many hits break it. Default: `true`.
---@field points? number The points that breaking it scores. Default: `0`.
---@field hit_points? number The points that each hit scores, including the last. Default: `0`.
---@field color? string The colour of this kind. A single brick or actor can be given another. Default: `"#9fb4d8"`.
---@field colors? string[] A colour for each number of hits left, starting with one hit left. They replace `color`.
---@field sprite? string A picture from `assets/sprites/`, which is stretched over it.
---@field art? ArtPart[] Up to 256 shapes that are drawn over it.
---@field glyph? string A symbol of up to 3 characters that is drawn on it. It stays upright when an actor turns.
---@field hit_sound? string The sound that plays when it is hit, in place of the event's own sound.
---@field break_sound? string The sound that plays when it breaks, in place of the event's own sound.
---@field required? boolean Whether it must go before the level is cleared. If left out, it must unless it is unbreakable.
---@field pierceable? boolean Whether a piercing ball breaks through it. If left out, one does unless the brick is unbreakable.
---@field scatter? number A ball's rebound from it is turned at random by up to this many degrees. Default: `0`.
---@field style? "gem"|"flat"|"plated"|"hidden"|"none" How it is drawn. A gem glows, and shows its hits left unless it has `art` or a `glyph`. A flat brick is only its colour. A plated one is flat, with a lighter inner plate until its last hit. A hidden one is a gem once it has been hit, and before that only glimmers near a ball. `none` leaves it all to `art`. Default: `"gem"`.
---@field symbol? string The character that stands for it in the default legend. A symbol of `base` works in every level, and another pack's symbol works in that pack's levels.
---@field state? table<string, any> The values that `ctx.state` starts with.
---@field modifiers? table<string, Modifier> The changes that it makes to stats while it is active, by the stat's name.
---@field on? Handlers The functions that handle events, by the event's name.
---@field timers? table<string, (fun(ctx: Ctx, argument: any))> The functions that `ctx:after` and `ctx:every` can call, by name.
---@field priority? integer Handlers with a higher priority run first. Those with the same priority run in load order. Default: `0`.
---@field data? table<string, boolean|number|string|string[]> Anything that other scripts should know about it. The engine does not read this.
---@field disabled? boolean Whether it is turned off. This is mostly set by patches. Default: `false`.

---@class ArtPart
---@field shape? "box"|"round"|"diamond"|"triangle"|"line" The part's outline. A round one is a circle or a pill, a triangle points up, and a diamond touches the middle of each side of its box. A line runs from `x` and `y` to `to`, and has round ends. Default: `"box"`.
---@field x? number How far the part is to the right of its owner's centre, in its owner's widths: 0.5 is the right edge. Default: `0`.
---@field y? number How far the part is below its owner's centre, in its owner's heights: 0.5 is the bottom edge. Default: `0`.
---@field width? number The part's width, as a share of its owner's width. Default: `1`.
---@field height? number The part's height, as a share of its owner's height. Default: `1`.
---@field size? number Both the width and the height, as a share of the owner's shorter side. It replaces `width` and `height`.
---@field to? [number, number] Where a line ends, in the same units as `x` and `y`. Default: `[0, 0]`.
---@field corner? number The radius of the part's corners, in field units. Default: `0`.
---@field color? string The part's colour. If left out, it has its owner's colour.
---@field fill? number The brightness of the part's inside, or of a line. At 0 it is hollow, and above 0.85 it glows. Default: `0.4`.
---@field fill_to? number The brightness at the part's bottom, which makes a gradient from `fill` at its top.
---@field rim? number The brightness of the part's outline. Default: `0`.
---@field stroke? number The width of the part's outline, or of a line, in field units. A line's outline is a quarter of this. Default: `1.5`.
---@field glow? boolean Whether the part only adds light, and hides nothing behind it. Default: `false`.
---@field blur? number The width of the part's soft edge, in field units. Default: `0`.
---@field angle? number How far the part is turned about its own centre, in degrees. Default: `0`.
---@field spin? number How fast the part turns about its own centre, in degrees a second. Default: `0`.
---@field orbit? number How fast the part circles its owner's centre, in degrees a second. Default: `0`.
---@field pulse? number How many times a second the part brightens and dims. Default: `0`.
---@field copies? integer How many copies of the part are drawn, spaced evenly round its owner's centre. Default: `1`.
---@field mirror? boolean Whether the part is drawn a second time, with left and right swapped. Default: `false`.
---@field pose? string The part is shown only while its actor has this pose.
---@field hits? [number, number] The part is shown only while its owner's hits left are from the first of these numbers to the second.

---@class Modifier
---@field add? number The amount that is added to the stat's base value, in the stat's own unit.
---@field mul? number The factor that the stat is multiplied by, after everything has been added.

---@class PowerUpDefinition
---@field name? string The name that the player reads. If left out, it is the id, or nothing for an action. A message with the same id translates it.
---@field description? string A sentence that explains it to the player. The `.description` of the message with the same id translates it.
---@field modes? string[] The modes that have it. If left out, every mode that is not closed has it.
---@field glyph? string The symbol on its capsule, of up to 3 characters. Default: `"?"`.
---@field color? string The colour of its capsule. Default: `"#88ccff"`.
---@field fill? string With this, the capsule is drawn as a flat brick of this colour, with `color` as its border.
---@field width? number The width of its capsule, in field units. Default: `40`.
---@field height? number The height of its capsule, in field units. Default: `20`.
---@field sprite? string A picture from `assets/sprites/`, which is stretched over its capsule.
---@field bad? boolean Whether it harms the player. The capsule of a bad power-up has a warning outline. Default: `false`.
---@field weight? number How often `ctx:random_powerup()` picks it, relative to the other power-ups. At 0 it is never picked. Default: `1`.
---@field points? number The points that catching its capsule scores. Default: `0`.
---@field fall_speed? number How fast its capsule falls, in field units a second. Default: `140`.
---@field duration? number|"life"|"level"|"run" How long its effect lasts: a number of seconds, or until the life, the level or the run ends. If left out, it has no effect that lasts, and acts only in its `collected` handler.
---@field stacking? "refresh"|"extend"|"stack" What collecting it again does: restart its time, add to its time, or start a second effect. Default: `"refresh"`.
---@field group? string The name of a group. Collecting this power-up ends the effects of the others in its group.
---@field sound? string The sound that plays when it is collected, in place of the sound `collected`.
---@field ball_color? string While its effect lasts, balls with no colour of their own have this colour.
---@field ball_art? ArtPart[] Shapes that are drawn under each ball while its effect lasts, turned the way that the ball flies.
---@field paddle_art? ArtPart[] Shapes that are drawn over the paddle while its effect lasts.
---@field state? table<string, any> The values that `ctx.state` starts with.
---@field modifiers? table<string, Modifier> The changes that it makes to stats while it is active, by the stat's name.
---@field on? Handlers The functions that handle events, by the event's name.
---@field timers? table<string, (fun(ctx: Ctx, argument: any))> The functions that `ctx:after` and `ctx:every` can call, by name.
---@field priority? integer Handlers with a higher priority run first. Those with the same priority run in load order. Default: `0`.
---@field data? table<string, boolean|number|string|string[]> Anything that other scripts should know about it. The engine does not read this.
---@field disabled? boolean Whether it is turned off. This is mostly set by patches. Default: `false`.

---@class ActorDefinition
---@field name? string The name that the player reads. If left out, it is the id, or nothing for an action. A message with the same id translates it.
---@field description? string A sentence that explains it to the player. The `.description` of the message with the same id translates it.
---@field hits? integer How many hits it takes to break. Default: `1`.
---@field unbreakable? boolean Whether it survives any number of hits. Default: `false`.
---@field show_hits? boolean Whether the guide says how many hits break it. Default: `true`.
---@field points? number The points that breaking it scores. Default: `0`.
---@field hit_points? number The points that each hit scores, including the last. Default: `0`.
---@field color? string The colour of this kind. A single brick or actor can be given another. Default: `"#9fb4d8"`.
---@field colors? string[] A colour for each number of hits left, starting with one hit left. They replace `color`.
---@field sprite? string A picture from `assets/sprites/`, which is stretched over it.
---@field art? ArtPart[] Up to 256 shapes that are drawn over it.
---@field glyph? string A symbol of up to 3 characters that is drawn on it. It stays upright when an actor turns.
---@field hit_sound? string The sound that plays when it is hit, in place of the event's own sound.
---@field break_sound? string The sound that plays when it breaks, in place of the event's own sound.
---@field width? number The width of the actor's box, in field units. Default: `32`.
---@field height? number The height of the actor's box, in field units. Default: `32`.
---@field shape? "round"|"box"|"diamond"|"gem"|"none" How it is drawn if it has no sprite. A gem looks like a brick. Whatever the shape, balls hit its box. Default: `"round"`.
---@field bar? boolean Whether a bar over it shows its hits left. If left out, it has a bar if it takes four hits or more.
---@field bad? boolean Whether bots keep the paddle away from it, and from below it while it falls. Default: `false`.
---@field required? boolean Whether it must go before the level is cleared. Default: `false`.
---@field contact? "bounce"|"pass"|"ignore" What a ball does on meeting it: hit it and bounce, hit it and fly on, or ignore it. Shots ignore what balls ignore. Default: `"bounce"`.
---@field edges? "bounce"|"stop"|"leave" What it does when it reaches a wall. It always leaves through an open floor. Default: `"bounce"`.
---@field gravity? number Its downward acceleration, in field units a second squared. Default: `0`.
---@field blocked_by_bricks? boolean Whether it turns back or stops at bricks, as it does at walls. Default: `false`.
---@field state? table<string, any> The values that `ctx.state` starts with.
---@field modifiers? table<string, Modifier> The changes that it makes to stats while it is active, by the stat's name.
---@field on? Handlers The functions that handle events, by the event's name.
---@field timers? table<string, (fun(ctx: Ctx, argument: any))> The functions that `ctx:after` and `ctx:every` can call, by name.
---@field priority? integer Handlers with a higher priority run first. Those with the same priority run in load order. Default: `0`.
---@field data? table<string, boolean|number|string|string[]> Anything that other scripts should know about it. The engine does not read this.
---@field disabled? boolean Whether it is turned off. This is mostly set by patches. Default: `false`.

---@class RuleDefinition
---@field name? string The name that the player reads. If left out, it is the id, or nothing for an action. A message with the same id translates it.
---@field description? string A sentence that explains it to the player. The `.description` of the message with the same id translates it.
---@field modes? string[] The modes that have it. If left out, every mode that is not closed has it.
---@field state? table<string, any> The values that `ctx.state` starts with.
---@field modifiers? table<string, Modifier> The changes that it makes to stats while it is active, by the stat's name.
---@field on? Handlers The functions that handle events, by the event's name.
---@field timers? table<string, (fun(ctx: Ctx, argument: any))> The functions that `ctx:after` and `ctx:every` can call, by name.
---@field priority? integer Handlers with a higher priority run first. Those with the same priority run in load order. Default: `0`.
---@field data? table<string, boolean|number|string|string[]> Anything that other scripts should know about it. The engine does not read this.
---@field disabled? boolean Whether it is turned off. This is mostly set by patches. Default: `false`.

---@class ModeDefinition
---@field name? string The name that the player reads. If left out, it is the id, or nothing for an action. A message with the same id translates it.
---@field description? string A sentence that explains it to the player. The `.description` of the message with the same id translates it.
---@field order? integer Its place in the menus, which list the lowest first. Modes with the same number are in load order. Default: `0`.
---@field lives? integer How many lives the player starts with. Default: `3`.
---@field auto_unlock? boolean Whether later games can start from any level that was reached. If not, only `ctx:unlock` opens one. Default: `true`.
---@field closed? boolean Whether it has only the rules and random drops that name it in their `modes`. Default: `false`.
---@field include? string[] Rules and random drops that it has, whatever their own `modes` say.
---@field guide? string[] The bricks, actors and power-ups that its scripts bring into play. The guide lists them for this mode, beside its random drops and what its `levels` place. If left out, the guide guesses.
---@field field? Field The size of the playing field. Default: `{"width": 800, "height": 600}`.
---@field stats? table<string, number> The base values of stats in this mode, by the stat's name.
---@field levels? string[] Its levels, in the order that they are played.
---@field next_level? (fun(ctx: Ctx, cleared: integer): string|Level|nil) A function that chooses each level, in place of `levels`. It returns a level's id, a level, or nil when the game is won.
---@field daily? boolean Whether its seed in a window is the date in UTC, like 20261225, so that everyone has the same game. Each day has its own high scores. Default: `false`.
---@field imports? Imports The other formats whose levels it plays, and what their characters mean. If several modes import one format, the last to load is used.
---@field background? string The colour behind the bricks. Default: `"#101a38"`.
---@field backdrop? string A shader from `shaders/backdrops/`, which paints the field in the `background` colour. Default: `"base:veils"`.
---@field accent? string The colour of the paddle and the walls. Default: `"#58c4ff"`.
---@field state? table<string, any> The values that `ctx.state` starts with.
---@field modifiers? table<string, Modifier> The changes that it makes to stats while it is active, by the stat's name.
---@field on? Handlers The functions that handle events, by the event's name.
---@field timers? table<string, (fun(ctx: Ctx, argument: any))> The functions that `ctx:after` and `ctx:every` can call, by name.
---@field priority? integer Handlers with a higher priority run first. Those with the same priority run in load order. Default: `0`.
---@field data? table<string, boolean|number|string|string[]> Anything that other scripts should know about it. The engine does not read this.
---@field disabled? boolean Whether it is turned off. This is mostly set by patches. Default: `false`.

---@class Field
---@field width? number The width of the field, in field units. Default: `800`.
---@field height? number The height of the field, in field units. Default: `600`.

---@class Imports
---@field lbreakout? Import How to read the level sets of LBreakout2 and LBreakoutHD. They have the extra grid `bonus`.
---@field levels_js? Import How to read a `levels.js`, or the same levels as JSON.
---@field picture? Import How to read a PNG. Each pixel becomes the legend's first brick in the pixel's colour, in cells that fit the field.

---@class Import
---@field cell? [number, number] The width and height of each cell of the grid, in field units. If left out, they are 48 and 24.
---@field gap? number The space between bricks, in field units. It comes off the right and bottom of each cell. If left out, it is 4, or less for small cells.
---@field left? number The x of the first column's left edge, in field units. If left out, the grid is centred.
---@field top? number The y of the first row's top edge, in field units. If left out, it is 64.
---@field legend? table<string, string|LegendEntry> The brick that each character stands for. A level's legend is added to the default legend.
---@field grids? table<string, string> The characters that each of the format's extra grids can have, by the grid's name.
---@field letters? string In a `levels.js` whose bricks are letters, the brick that each run of one letter becomes. It stands in the run's first cell, and the extra grid `runs` has `-` in the others.

---@class LegendEntry
---@field brick string The kind of brick that the character stands for.
---@field color? string The colour of these bricks, in place of their kind's colour.

---@class StatDefinition
---@field name? string The name that the player reads. If left out, it is the id, or nothing for an action. A message with the same id translates it.
---@field description? string A sentence that explains it to the player. The `.description` of the message with the same id translates it.
---@field default? number The stat's base value in a mode that gives it none. Default: `0`.
---@field min? number The lowest value that modifiers can take the stat to. Default: `-1e9`.
---@field max? number The highest value that modifiers can take the stat to. Default: `1e9`.

---@class EventDefinition
---@field name? string The name that the player reads. If left out, it is the id, or nothing for an action. A message with the same id translates it.
---@field description? string A sentence that explains it to the player. The `.description` of the message with the same id translates it.

---@class ActionDefinition
---@field name? string The name that the player reads. If left out, it is the id, or nothing for an action. A message with the same id translates it.
---@field description? string A sentence that explains it to the player. The `.description` of the message with the same id translates it.
---@field modes? string[] The modes that have it. If left out, every mode that is not closed has it.
---@field keys ("a"|"b"|"c"|"d"|"e"|"f"|"g"|"h"|"i"|"j"|"k"|"l"|"n"|"o"|"r"|"s"|"t"|"u"|"v"|"w"|"x"|"y"|"z"|"0"|"1"|"2"|"3"|"4"|"5"|"6"|"7"|"8"|"9"|"up"|"down"|"left"|"right"|"space"|"enter"|"tab"|"shift"|"control"|"mouse_left"|"mouse_right"|"mouse_middle")[] The keys and mouse buttons that do the action. Any one of them does it. P, M, Q, Esc and the function keys are reserved for the game.

---@class SettingDefinition
---@field name? string The name that the player reads. If left out, it is the id, or nothing for an action. A message with the same id translates it.
---@field description? string A sentence that explains it to the player. The `.description` of the message with the same id translates it.
---@field modes? string[] The modes that have it. If left out, every mode that is not closed has it.
---@field ranked? boolean Whether its modes keep a table of scores for each of its values, and ask for it as a game starts. Default: `false`.
---@field default boolean|number|string Its value until the player chooses another. The type of this value is the setting's type.
---@field choices? string[] All the values that a string setting can have. The `.CHOICE` of the setting's message translates one.
---@field min? number The lowest value that a number setting can have. Default: `-1e9`.
---@field max? number The highest value that a number setting can have. Default: `1e9`.
---@field step? number How much one step in a menu changes a number setting. Default: `1`.

---@class SoundDefinition
---@field tones Tone[] From 1 to 64 tones, which are mixed together.
---@field volume? number The level of the sound's loudest sample, where 1 is full scale. Default: `0.5`.

---@class Tone
---@field wave? "sine"|"triangle"|"square"|"saw"|"noise" The shape of the wave, which sets the timbre. Default: `"sine"`.
---@field pitch number The tone's frequency, in hertz. For noise, it sets how bright the noise is.
---@field slide_to? number The frequency that the tone has slid to by its end, in hertz.
---@field start? number How many seconds into the sound the tone starts. Default: `0`.
---@field length? number How many seconds the tone takes to die away. Default: `0.15`.
---@field attack? number How many seconds it takes to reach full volume. Default: `0.002`.
---@field volume? number The tone's loudness, relative to the other tones. Default: `1`.

---@class TrackDefinition
---@field tempo number The track's speed, in beats a minute.
---@field parts TrackPart[] Up to 16 parts that play together. Each loops by itself, and the track is as long as the longest.
---@field echo_beats? number The delay of the parts' echo, in beats. Default: `0.75`.
---@field volume? number The track's loudness, as a factor on the volume of every part. Default: `0.5`.

---@class TrackPart
---@field notes string The part's steps, with spaces between them. A step is a note like `C4` or `F#3` or `Bb2`, a chord like `C4+E4+G4`, `x` for `A4` on a drum, `-` to hold and `.` to rest. A `?` after a note or chord makes it soft. A `|` is ignored, so it can mark bars.
---@field step? number The length of each step, in beats. Default: `0.25`.
---@field transpose? number How many semitones higher than written the notes play. Default: `0`.
---@field wave? "sine"|"triangle"|"square"|"saw"|"noise" The shape of the wave, which sets the timbre. Default: `"sine"`.
---@field volume? number The loudness of each note. Default: `0.5`.
---@field pan? number Where the part is heard, from -1 at the left to 1 at the right. Default: `0`.
---@field attack? number How many seconds it takes to reach full volume. Default: `0.004`.
---@field decay? number How many seconds a note takes to fall most of the way from full volume to `sustain`. Default: `0.3`.
---@field sustain? number The level of a held note, as a share of its full volume. Default: `0`.
---@field release? number How many seconds a note takes to die away once it ends. Default: `0.1`.
---@field cutoff? number A filter takes away the frequencies above this one, in hertz. Default: `20000`.
---@field resonance? number How strongly the filter rings at the `cutoff` frequency. Default: `0`.
---@field bloom? number How many octaves above `cutoff` the filter is as a note starts. It falls back over the time of `decay`. Default: `0`.
---@field low_cut? number A filter takes away the frequencies below this one, in hertz. Default: `20`.
---@field detune? number The difference in pitch between the left and the right, in cents. It makes the part sound wider. Default: `0`.
---@field drop? number How many semitones above its pitch a note starts before it falls, as a drum's does. Default: `0`.
---@field fm? number For a sine wave, how strongly a second sine modulates its frequency, as in a bell. It fades over the time of `decay`. Default: `0`.
---@field fm_ratio? number The frequency of the sine that `fm` adds, as a multiple of the note's frequency. Default: `2`.
---@field echo? number The share of the part's sound that goes to the echo. Default: `0`.

---@class MedalDefinition
---@field name? string The name that the player reads. If left out, it is the id, or nothing for an action. A message with the same id translates it.
---@field description? string A sentence that explains it to the player. The `.description` of the message with the same id translates it.
---@field modes? string[] The modes that have it. If left out, every mode that is not closed has it.
---@field glyph? string The symbol on the medal, of up to 3 characters. Default: `"★"`.
---@field color? string The colour of the medal's face. Default: `"#ffd84f"`.

---@class LevelKeyDefinition
---@field holds "boolean"|"number"|"string"|"color"|"brick"|"powerup"|"actor"|"level"|"sound"|"track" The kind of value. An id is looked up as it would be in a script of the pack that declares the key.
---@field count? "one"|"list"|"one_or_list" Whether a level gives one value, a list of them, or either. A list can hold only strings. Default: `"one"`.
---@field min? number The lowest number that it can be.
---@field max? number The highest number that it can be.
---@field choices? string[] All the strings that it can be.
---@field marked? string With this, the brick, power-up or actor must have this key in its own `data`, set to true.

---@class Level
---@field name? string The level's name, as the player reads it.
---@field description? string A line that tells the player about the level.
---@field author? string The name of whoever made the level.
---@field bricks string|string[] The bricks, as rows of characters: one string, or a list of strings.
---@field cell? [number, number] The width and height of each cell of the grid, in field units. If left out, they are 48 and 24.
---@field gap? number The space between bricks, in field units. It comes off the right and bottom of each cell. If left out, it is 4, or less for small cells.
---@field left? number The x of the first column's left edge, in field units. If left out, the grid is centred.
---@field top? number The y of the first row's top edge, in field units. If left out, it is 64.
---@field legend? table<string, string|LegendEntry> The brick that each character stands for. A level's legend is added to the default legend.
---@field grids? table<string, string|string[]> Extra grids of characters, by name, which `ctx:grid` and `ctx:cell` read.
---@field data? table<string, boolean|number|string|string[]> Values for scripts, which read them as `ctx.level_data`.

---@class Effect
---@field id integer The effect's handle.
---@field powerup string The full id of the power-up that started it.
---@field time_left? number How many seconds it has left, or nil if it is not timed.
---@field bad boolean Whether its power-up is declared `bad`.

---@class Capsule
---@field id integer The capsule's handle.
---@field powerup string The full id of the power-up that it holds.
---@field x number The x of its centre, in field units from the left.
---@field y number The y of its centre, in field units from the top.
---@field bad boolean Whether its power-up is declared `bad`.

---@class PowerUp
---@field id string The power-up's full id.
---@field bad boolean Whether it is declared `bad`.
---@field weight number How often `ctx:random_powerup()` picks it, relative to the other power-ups.
---@field data table<string, boolean|number|string|string[]> A copy of its definition's `data`.

---@class BallChanges
---@field x? number The x of its centre, in field units from the left. A ball that is put in a brick or a wall moves to the nearest free place.
---@field y? number The y of its centre, in field units from the top.
---@field angle? number The direction that it flies, in degrees clockwise from straight up. It is read as from -180 to 180.
---@field speed? number Its speed, as a factor on the stat `ball_speed`.
---@field size? number Its size, as a factor on the stat `ball_radius`.
---@field color? string The colour of its glow and trail. It is nil until the ball is given one.
---@field held? boolean Whether it rides the paddle until the player launches it.
---@field pierce? boolean Whether this ball goes through bricks, in place of the stat `ball_pierce`.
---@field sticky? boolean Whether this ball stays on the paddle when it meets it, in place of the stat `ball_sticky`.
---@field homing? number How fast this ball turns towards what is required, in degrees a second, in place of the stat `ball_homing`.
---@field gravity? number This ball's downward acceleration, in field units a second squared, in place of the stat `ball_gravity`.
---@field damage? integer How many hits this ball takes from a brick, in place of the stat `ball_damage`.

---@class Ball
---@field id integer The ball's handle.
---@field x number The x of its centre, in field units from the left. A ball that is put in a brick or a wall moves to the nearest free place.
---@field y number The y of its centre, in field units from the top.
---@field angle number The direction that it flies, in degrees clockwise from straight up. It is read as from -180 to 180.
---@field speed number Its speed, as a factor on the stat `ball_speed`.
---@field size number Its size, as a factor on the stat `ball_radius`.
---@field radius number Its radius at the moment, in field units.
---@field color? string The colour of its glow and trail. It is nil until the ball is given one.
---@field held boolean Whether it rides the paddle until the player launches it.
---@field pierce? boolean Whether this ball goes through bricks, in place of the stat `ball_pierce`.
---@field sticky? boolean Whether this ball stays on the paddle when it meets it, in place of the stat `ball_sticky`.
---@field homing? number How fast this ball turns towards what is required, in degrees a second, in place of the stat `ball_homing`.
---@field gravity? number This ball's downward acceleration, in field units a second squared, in place of the stat `ball_gravity`.
---@field damage? integer How many hits this ball takes from a brick, in place of the stat `ball_damage`.

---@class Paddle
---@field x number The x of its centre, in field units from the left.
---@field y number The y of its top edge, in field units from the top.
---@field width number Its width, in field units.
---@field height number Its height, in field units.

---@class Brick
---@field id integer The brick's handle.
---@field kind string The id of its kind. Setting this makes it an undamaged brick of that kind, with the same handle.
---@field column integer Its column in the level's grid, counting from 1 at the left.
---@field row integer Its row in the level's grid, counting from 1 at the top.
---@field x number The x of its centre, in field units from the left.
---@field y number The y of its centre, in field units from the top.
---@field width number Its width, in field units.
---@field height number Its height, in field units.
---@field hits_left? integer How many more hits break it, which is at most its kind's `hits`. An unbreakable brick has nil.
---@field required boolean Whether it must go before the level is cleared.
---@field color? string Its own colour, in place of its kind's colour. It is nil if the brick has none of its own.

---@class DrawnBrick
---@field kind string The id of its kind.
---@field color? string The colour that the level's legend gives it, or nil if there is none.

---@class Area
---@field x number The x of the area's centre, in field units from the left.
---@field y number The y of the area's centre, in field units from the top.
---@field width? number The width of a rectangle around the centre, in field units. Default: `0`.
---@field height? number The height of that rectangle, in field units. Default: `0`.
---@field radius? number How far the area reaches beyond its rectangle, in field units. With no rectangle, it is a circle. Default: `0`.

---@class Point
---@field x number The point's x, in field units from the left.
---@field y number The point's y, in field units from the top.

---@class BrickChanges
---@field kind? string The id of its kind. Setting this makes it an undamaged brick of that kind, with the same handle.
---@field hits_left? integer How many more hits break it, which is at most its kind's `hits`. An unbreakable brick has nil.
---@field color? string Its own colour, in place of its kind's colour. It is nil if the brick has none of its own.

---@class ActorChanges
---@field x? number The x of its centre, in field units from the left.
---@field y? number The y of its centre, in field units from the top.
---@field vx? number Its speed to the right, in field units a second.
---@field vy? number Its speed downwards, in field units a second.
---@field width? number The width of its box, in field units.
---@field height? number The height of its box, in field units.
---@field angle? number How far its picture is turned, in degrees. The box that is hit does not turn.
---@field hits_left? integer How many more hits destroy it, which is at most its kind's `hits`. An unbreakable actor has nil.
---@field color? string Its colour, in place of its kind's colour.
---@field sprite? string Its picture, in place of its kind's sprite.
---@field pose? string Its pose, which shows the parts of its `art` that have the same one. It starts as "".
---@field opacity? number How solid its picture is, from 0 for invisible to 1.
---@field shielded? boolean Whether it is shielded, so that hits do it no damage.

---@class Actor
---@field id integer The actor's handle.
---@field kind string The full id of the actor's kind.
---@field x number The x of its centre, in field units from the left.
---@field y number The y of its centre, in field units from the top.
---@field vx number Its speed to the right, in field units a second.
---@field vy number Its speed downwards, in field units a second.
---@field width number The width of its box, in field units.
---@field height number The height of its box, in field units.
---@field angle number How far its picture is turned, in degrees. The box that is hit does not turn.
---@field hits_left? integer How many more hits destroy it, which is at most its kind's `hits`. An unbreakable actor has nil.
---@field required boolean Whether it must go before the level is cleared.
---@field pose string Its pose, which shows the parts of its `art` that have the same one. It starts as "".
---@field shielded boolean Whether it is shielded, so that hits do it no damage.

---@class ShotOptions
---@field x number The x where it starts, in field units from the left.
---@field y number The y where it starts, in field units from the top.
---@field angle? number The direction that it flies, in degrees clockwise from straight up. Default: `0`.
---@field speed? number Its speed, in field units a second. Default: `700`.
---@field radius? number Its radius, in field units. Default: `2.5`.
---@field damage? integer How many hits it takes from the brick or actor that it strikes. Default: `1`.
---@field hostile? boolean Whether it is aimed at the player. A hostile shot hits the paddle, with `paddle_shot`, and no actor. Default: `false`.
---@field hits_bricks? boolean Whether it hits bricks. If left out, it does unless it is hostile.
---@field color? string Its colour. If left out, it has the mode's accent colour, or red if it is hostile.
---@field sprite? string A picture to draw in place of a streak of light.

---@class Shot
---@field id integer The shot's handle.
---@field x number The x of its centre, in field units from the left.
---@field y number The y of its centre, in field units from the top.
---@field hostile boolean Whether it is aimed at the player.

---@class Ending
---@field title? string The heading that is shown in place of "You win!" or "Game over".
---@field prompt? string A line that is shown under the score.
---@field again? string An action whose key starts a new game.

---@class Offer
---@field title? string The heading that is shown above the cards.
---@field cards Card[] From 1 to 5 cards, of which the player picks one.

---@class Card
---@field powerup? string A power-up that choosing the card grants. It also supplies what the card leaves out.
---@field name? string The card's name, which is shown in large letters.
---@field text? string A sentence that tells the player what the card does.
---@field glyph? string The symbol on the card, of up to 3 characters.
---@field color? string The colour of the card's frame.
---@field value? any If the card is chosen, `card_chosen` has this as `event.value`.

---@class SoundOptions
---@field x? number The x that the sound seems to come from, in field units from the left.
---@field pitch? number How many semitones higher than usual it plays.
---@field volume? number How loud it plays, as a share of its usual volume. If left out, it is 1.

---@class Sparks
---@field x number The x that they fly from, in field units from the left.
---@field y number The y that they fly from, in field units from the top.
---@field count? integer How many sparks fly. Default: `24`.
---@field speed? number The speed of the fastest spark, in field units a second. Default: `260`.
---@field color? string Their colour. If left out, it is the mode's accent colour.

---@class Beam
---@field x number The x where it starts, in field units from the left.
---@field y number The y where it starts, in field units from the top.
---@field to_x number The x where it ends, in field units from the left.
---@field to_y number The y where it ends, in field units from the top.
---@field width? number Its thickness, in field units. Default: `3`.
---@field seconds? number How many seconds it takes to fade away. Default: `0.3`.
---@field jagged? boolean Whether it zigzags like lightning. Default: `false`.
---@field color? string Its colour. If left out, it is the mode's accent colour.

---@class Focus
---@field x number The x of the place to close in on, in field units from the left.
---@field y number The y of the place to close in on, in field units from the top.
---@field zoom? number How many times larger the picture becomes around that place. Default: `1`.
---@field speed? number How fast the game is shown, as a share of its usual speed. Its ticks stay the same. Default: `1`.
---@field seconds? number How long it lasts, in seconds of real time. Default: `0.6`.

---@class Look
---@field backdrop? string The shader that paints the field, in place of the mode's backdrop.
---@field background? string The colour behind the bricks, in place of the mode's background.
---@field accent? string The colour of the paddle and the walls, in place of the mode's accent.
---@field paddle_color? string The colour of the paddle alone, in place of the accent.
---@field paddle_sprite? string A picture for the paddle. It is stretched to the paddle's width, keeping its proportions.
---@field ball_sprite? string A picture for every ball.
---@field life_icon? string The symbol that the HUD shows for each life, such as a heart.

---@class TunableRange
---@field min number The value at the slider's left end.
---@field max number The value at the slider's right end.
---@field step? number The slider's smallest change. If left out, it is 1 if the value and both ends are integers, or else about a hundredth of the range.

---@class StartOptions
---@field mode? string The mode to play. Default: `"base:campaign"`.
---@field level? integer The place in the mode's progression to start at, counting from 1. Default: `1`.
---@field layout? Level A level to play in place of the mode's own.
---@field seed? integer The number that decides all that is random in the game. Default: `1`.
---@field settings? table<string, boolean|string> The values of settings, by the setting's name.
---@field best? number The best score before this game, which scripts read as `ctx.best`. Default: `0`.
---@field without? string[] Definitions to switch off once the level has started, such as `drops`.

---@class Input
---@field pointer? number The x for the paddle to follow, in field units from the left.
---@field axis? number The movement keys: -1 is the left key, and 1 is the right key.
---@field launch? boolean Whether the key that launches a ball is down.
---@field actions? string[] The actions whose keys are down.

---@class Shown
---@field hud table<string, string> The text of each item on the HUD, by its label.
---@field banners string[] The title of each banner so far.
---@field sounds string[] Each sound that a script has played so far.
---@field medals string[] Each medal that has been awarded so far.
---@field unlocked string[] Each level that has been unlocked so far.
---@field cards string[] The names of the cards that are on offer.
---@field look any The look, as `ctx:set_look` left it.
---@field ending any The ending, as `ctx:set_ending` left it.
---@field music? string The track that is playing, or nil if there is none.

---@class Event
---@field points number The points that the event adds to the score.
---@field sparks number How many sparks fly from where it happened.
---@field shake number How far the screen shakes, in field units.
---@field pitch number How many semitones higher than usual the event's sound plays.

---@class GameStartedEvent: Event

---@class LevelStartedEvent: Event
---@field level integer The level's place in the progression, counting from 1.
---@field name string The level's name, as the player reads it.
---@field id? string The level's full id, or nil for a generated level.

---@class BallServedEvent: Event
---@field x number The x where it happened, in field units from the left.
---@field y number The y where it happened, in field units from the top.
---@field ball integer The ball's handle.

---@class BallLaunchedEvent: Event
---@field x number The x where it happened, in field units from the left.
---@field y number The y where it happened, in field units from the top.
---@field ball integer The ball's handle.

---@class TickEvent: Event

---@class BrickHitEvent: Event
---@field x number The x where it happened, in field units from the left.
---@field y number The y where it happened, in field units from the top.
---@field column integer The brick's column in the level's grid, counting from 1 at the left.
---@field row integer The brick's row in the level's grid, counting from 1 at the top.
---@field brick integer The brick's handle.
---@field kind string The full id of the brick's kind.
---@field hits_left? integer How many hits the brick has left after this one, or nil if it is unbreakable.
---@field ball? integer The handle of the ball that did it, or nil if no ball did.
---@field shot? integer The handle of the shot that did it, or nil if no shot did.

---@class BrickBrokenEvent: Event
---@field x number The x where it happened, in field units from the left.
---@field y number The y where it happened, in field units from the top.
---@field column integer The brick's column in the level's grid, counting from 1 at the left.
---@field row integer The brick's row in the level's grid, counting from 1 at the top.
---@field brick integer The brick's handle.
---@field kind string The full id of the brick's kind.
---@field hits_left? integer How many hits the brick has left after this one, or nil if it is unbreakable.
---@field ball? integer The handle of the ball that did it, or nil if no ball did.
---@field shot? integer The handle of the shot that did it, or nil if no shot did.

---@class PaddleHitEvent: Event
---@field x number The x where it happened, in field units from the left.
---@field y number The y where it happened, in field units from the top.
---@field ball integer The ball's handle.
---@field offset number Where the paddle was hit, from -1 at its left tip to 1 at its right tip.

---@class WallHitEvent: Event
---@field x number The x where it happened, in field units from the left.
---@field y number The y where it happened, in field units from the top.
---@field ball integer The ball's handle.
---@field side "left"|"right"|"top"|"floor" The edge of the field that the ball hit.

---@class BallLostEvent: Event
---@field x number The x where it happened, in field units from the left.
---@field y number The y where it happened, in field units from the top.
---@field ball integer The ball's handle.

---@class LifeLostEvent: Event
---@field x number The x where it happened, in field units from the left.
---@field y number The y where it happened, in field units from the top.

---@class ActorSpawnedEvent: Event
---@field x number The x where it happened, in field units from the left.
---@field y number The y where it happened, in field units from the top.
---@field actor integer The actor's handle.
---@field kind string The full id of the actor's kind.
---@field hits_left? integer How many hits the actor has left, or nil if it is unbreakable.

---@class ActorHitEvent: Event
---@field x number The x where it happened, in field units from the left.
---@field y number The y where it happened, in field units from the top.
---@field actor integer The actor's handle.
---@field kind string The full id of the actor's kind.
---@field hits_left? integer How many hits the actor has left, or nil if it is unbreakable.
---@field ball? integer The handle of the ball that did it, or nil if no ball did.
---@field shot? integer The handle of the shot that did it, or nil if no shot did.

---@class ActorDestroyedEvent: Event
---@field x number The x where it happened, in field units from the left.
---@field y number The y where it happened, in field units from the top.
---@field actor integer The actor's handle.
---@field kind string The full id of the actor's kind.
---@field hits_left? integer How many hits the actor has left, or nil if it is unbreakable.
---@field ball? integer The handle of the ball that did it, or nil if no ball did.
---@field shot? integer The handle of the shot that did it, or nil if no shot did.

---@class ActorTouchedEvent: Event
---@field x number The x where it happened, in field units from the left.
---@field y number The y where it happened, in field units from the top.
---@field actor integer The actor's handle.
---@field kind string The full id of the actor's kind.
---@field hits_left? integer How many hits the actor has left, or nil if it is unbreakable.

---@class ActorTurnedEvent: Event
---@field x number The x where it happened, in field units from the left.
---@field y number The y where it happened, in field units from the top.
---@field actor integer The actor's handle.
---@field kind string The full id of the actor's kind.
---@field hits_left? integer How many hits the actor has left, or nil if it is unbreakable.
---@field side? "left"|"right"|"top"|"floor" The edge of the field that the actor met, or nil if it met a brick.
---@field brick? integer The handle of the brick that the actor met, or nil if it met an edge.

---@class ActorLeftEvent: Event
---@field x number The x where it happened, in field units from the left.
---@field y number The y where it happened, in field units from the top.
---@field actor integer The actor's handle.
---@field kind string The full id of the actor's kind.
---@field hits_left? integer How many hits the actor has left, or nil if it is unbreakable.

---@class PaddleShotEvent: Event
---@field x number The x where it happened, in field units from the left.
---@field y number The y where it happened, in field units from the top.
---@field offset number Where the paddle was hit, from -1 at its left tip to 1 at its right tip.
---@field shot integer The shot's handle.

---@class ActionPressedEvent: Event
---@field action string The action's full id.

---@class ActionReleasedEvent: Event
---@field action string The action's full id.

---@class CardChosenEvent: Event
---@field card integer The card's place in the offer, counting from 1.
---@field value? any A copy of the card's `value`.

---@class CollectedEvent: Event
---@field x number The x where it happened, in field units from the left.
---@field y number The y where it happened, in field units from the top.
---@field powerup string The power-up's full id.
---@field effect? integer The effect's handle, or nil if the power-up has no duration.
---@field caught boolean Whether the paddle caught its capsule. It is false for a power-up that was granted, which scores no points.

---@class ExpiredEvent: Event
---@field x number The x where it happened, in field units from the left.
---@field y number The y where it happened, in field units from the top.
---@field powerup string The power-up's full id.
---@field effect? integer The effect's handle, or nil if the power-up has no duration.

---@class LevelClearedEvent: Event
---@field x number The x where it happened, in field units from the left.
---@field y number The y where it happened, in field units from the top.
---@field level integer The level's place in the progression, counting from 1.
---@field name string The level's name, as the player reads it.
---@field id? string The level's full id, or nil for a generated level.

---@class GameOverEvent: Event
---@field won boolean Whether the player won.

---@class BrickHitsEvent: Event
---@field count integer How many events the batch holds. Each list has that many entries.
---@field xs number[] The x where each event happened, in field units from the left.
---@field ys number[] The y where each event happened, in field units from the top.
---@field balls integer|boolean[] The handle of each event's ball, or false where no ball did it.
---@field bricks integer[] The handle of each event's brick.
---@field kinds string[] The full id of each brick's kind.
---@field worths number[] The points that each event scored. To change their total, change `points`.

---@class BricksBrokenEvent: Event
---@field count integer How many events the batch holds. Each list has that many entries.
---@field xs number[] The x where each event happened, in field units from the left.
---@field ys number[] The y where each event happened, in field units from the top.
---@field balls integer|boolean[] The handle of each event's ball, or false where no ball did it.
---@field bricks integer[] The handle of each event's brick.
---@field kinds string[] The full id of each brick's kind.
---@field worths number[] The points that each event scored. To change their total, change `points`.

---@class PaddleHitsEvent: Event
---@field count integer How many events the batch holds. Each list has that many entries.
---@field xs number[] The x where each event happened, in field units from the left.
---@field ys number[] The y where each event happened, in field units from the top.
---@field balls integer|boolean[] The handle of each event's ball, or false where no ball did it.

---@class WallHitsEvent: Event
---@field count integer How many events the batch holds. Each list has that many entries.
---@field xs number[] The x where each event happened, in field units from the left.
---@field ys number[] The y where each event happened, in field units from the top.
---@field balls integer|boolean[] The handle of each event's ball, or false where no ball did it.

---@class BallsLostEvent: Event
---@field count integer How many events the batch holds. Each list has that many entries.
---@field xs number[] The x where each event happened, in field units from the left.
---@field ys number[] The y where each event happened, in field units from the top.
---@field balls integer|boolean[] The handle of each event's ball, or false where no ball did it.

---@class LevelEditedEvent: Event
---@field level integer The level's place in the progression, counting from 1.
---@field name string The level's name, as the player reads it.
---@field id? string The level's full id, or nil for a generated level.
---@field columns_moved integer How many columns to the right the whole drawing has moved, as when one is put in before it.
---@field rows_moved integer How many rows down the whole drawing has moved.

---@class CustomEvent: Event
---@field data? any A copy of the data that `ctx:emit` was given.

---@class Handlers
---@field [string] fun(ctx: Ctx, event: any)
---@field game_started? fun(ctx: Ctx, event: GameStartedEvent) The game has begun. This comes once, before the first level is chosen.
---@field level_started? fun(ctx: Ctx, event: LevelStartedEvent) The bricks stand and a ball is on the paddle.
---@field ball_served? fun(ctx: Ctx, event: BallServedEvent) A new ball was put on the paddle.
---@field ball_launched? fun(ctx: Ctx, event: BallLaunchedEvent) The player sent a ball off the paddle.
---@field tick? fun(ctx: Ctx, event: TickEvent) This comes 120 times a second, after the tick's other events.
---@field brick_hit? fun(ctx: Ctx, event: BrickHitEvent) A brick was hit. This includes a hit that breaks it, and one that cannot.
---@field brick_broken? fun(ctx: Ctx, event: BrickBrokenEvent) A brick broke. This follows its last `brick_hit`, and `x` and `y` are its centre.
---@field paddle_hit? fun(ctx: Ctx, event: PaddleHitEvent) A ball met the paddle.
---@field wall_hit? fun(ctx: Ctx, event: WallHitEvent) A ball bounced off an edge of the field.
---@field ball_lost? fun(ctx: Ctx, event: BallLostEvent) A ball fell out. Spawning another here saves the life.
---@field life_lost? fun(ctx: Ctx, event: LifeLostEvent) The last ball went, and `ctx.lives` is one less.
---@field actor_spawned? fun(ctx: Ctx, event: ActorSpawnedEvent) An actor was added.
---@field actor_hit? fun(ctx: Ctx, event: ActorHitEvent) An actor was hit. This includes a hit that destroys it, and one that cannot.
---@field actor_destroyed? fun(ctx: Ctx, event: ActorDestroyedEvent) An actor was destroyed. This follows its last `actor_hit`.
---@field actor_touched? fun(ctx: Ctx, event: ActorTouchedEvent) An actor and the paddle have just met.
---@field actor_turned? fun(ctx: Ctx, event: ActorTurnedEvent) An actor bounced or stopped at an edge or a brick.
---@field actor_left? fun(ctx: Ctx, event: ActorLeftEvent) An actor went out of the field and is gone.
---@field paddle_shot? fun(ctx: Ctx, event: PaddleShotEvent) A hostile shot hit the paddle.
---@field action_pressed? fun(ctx: Ctx, event: ActionPressedEvent) An action's key went down.
---@field action_released? fun(ctx: Ctx, event: ActionReleasedEvent) An action's key went up.
---@field card_chosen? fun(ctx: Ctx, event: CardChosenEvent) The player picked a card. Only the definition that made the offer hears this.
---@field collected? fun(ctx: Ctx, event: CollectedEvent) A power-up was caught or granted.
---@field expired? fun(ctx: Ctx, event: ExpiredEvent) An effect ran out or was ended.
---@field level_cleared? fun(ctx: Ctx, event: LevelClearedEvent) Nothing required is left.
---@field game_over? fun(ctx: Ctx, event: GameOverEvent) The game has ended.
---@field brick_hits? fun(ctx: Ctx, event: BrickHitsEvent) A batch: every `brick_hit` so far, of any kind of brick, once the single events have been handled. `points` starts as their total, and a change to it is scored.
---@field bricks_broken? fun(ctx: Ctx, event: BricksBrokenEvent) A batch of `brick_broken`.
---@field paddle_hits? fun(ctx: Ctx, event: PaddleHitsEvent) A batch of `paddle_hit`.
---@field wall_hits? fun(ctx: Ctx, event: WallHitsEvent) A batch of `wall_hit`.
---@field balls_lost? fun(ctx: Ctx, event: BallsLostEvent) A batch of `ball_lost`.
---@field level_edited? fun(ctx: Ctx, event: LevelEditedEvent) A reload has changed the level being played. The cells that were redrawn have their new bricks.

---@class Ctx
---@field state table<string, any> This definition's own table of state, which lasts the whole run.
---@field level_state table<string, any> This definition's own table of state for the level, which is empty as each level starts.
---@field tick integer How many ticks have passed since the game began. There are 120 in a second.
---@field time number How many seconds have passed since the game began.
---@field level_time number How many seconds have passed since the level began.
---@field score integer The player's score, in points.
---@field best integer The best score in this mode before this game.
---@field lives integer How many lives are left, including the one in play.
---@field balls integer How many balls there are.
---@field bricks_left integer How many required bricks stand.
---@field required_left integer How many required bricks and actors there are.
---@field level integer The level's place in the progression, counting from 1.
---@field level_count? integer How many levels the mode has, or nil if `next_level` chooses them.
---@field axis number The direction of the movement keys, from -1 for left to 1 for right. It is 0 while the mouse steers.
---@field level_name string The name of the level being played.
---@field level_description string The line that tells the player about the level. It can be empty.
---@field level_author string The name of whoever made the level. It can be empty.
---@field level_id? string The level's full id, or nil for a generated level.
---@field level_data table<string, boolean|number|string|string[]> A copy of the level's `data`.
---@field seed integer The number that decides all that is random in this game.
---@field mode string The full id of the mode being played.
---@field width number The width of the field, in field units.
---@field height number The height of the field, in field units.
---@field this? integer In a power-up's or an actor's handler, the effect or the actor that the handler runs for.
local Ctx = {}

---Draws from this definition's own random stream, with the arguments of Lua's `math.random`.
---@param from? integer The lowest whole number that it can give. If this is the only argument, it gives from 1 to this.
---@param to? integer The highest whole number that it can give.
---@return number value The number drawn. With no arguments, it is from 0 up to but not including 1.
function Ctx:random(from, to) end

---Adds to the score.
---@param points number The points to add. A negative number takes points away.
function Ctx:add_score(points) end

---Adds lives. Taking some raises no `life_lost`, but the game is lost at the end of a tick that leaves none.
---@param lives integer The lives to add. A negative number takes lives away.
function Ctx:add_lives(lives) end

---Reads a stat.
---@param name string The stat to read, which the engine or a pack declared.
---@return number value The stat's value with all active modifiers applied.
function Ctx:stat(name) end

---Sets this definition's own modifier on a stat, in place of the one that it last set for this owner.
---@param name string The stat to modify.
---@param modifier? Modifier The change to make to the stat. Nil removes the modifier.
---@param owner? integer|"level"|"run" The modifier ends when this does. If left out, the owner is `ctx.this` if that is alive, or else the run.
function Ctx:set_modifier(name, modifier, owner) end

---Reads a setting.
---@param name string The setting to read.
---@return any value The value that the player chose, or else the setting's default.
function Ctx:setting(name) end

---Queues an event that a pack declared.
---@param event string The event to queue.
---@param data? any Each handler gets a copy of this as `event.data`.
function Ctx:emit(event, data) end

---Reads another definition's state.
---@param id string The definition whose `ctx.state` to read, from any pack.
---@return table<string, any> state A copy of its state. Changing the copy changes nothing else.
function Ctx:state_of(id) end

---Reads what a definition says, with its defaults and patches.
---@param id string The definition to read, from any pack.
---@return table<string, any> fields A copy of its fields, without its functions, its art and `state`.
function Ctx:definition(id) end

---Gives this definition's own state for one brick, ball, actor, shot, capsule or effect. The state lasts to the end of the tick in which that thing goes.
---@param handle integer The thing that the state belongs to.
---@return table<string, any> state The table of state, which is empty at first.
function Ctx:state_for(handle) end

---Tells whether a handle is still alive.
---@param handle integer A handle of any kind.
---@return boolean alive Whether its thing still exists. Handles are never reused.
function Ctx:exists(handle) end

---Takes away a ball, brick, actor, shot, capsule or timer without any event, or ends an effect, which queues `expired`.
---@param handle integer The thing to take away.
---@return boolean done Whether it was done. It is false if the handle is dead.
function Ctx:remove(handle) end

---Tells whether a pack is loaded.
---@param id string The id of the pack to look for.
---@return boolean loaded Whether it is among the loaded packs.
function Ctx:has_pack(id) end

---Reads the whole of one of the level's extra `grids`.
---@param grid string The name of the grid to read.
---@return string[]|nil rows The grid's rows from the top, or nil if the level has no such grid.
function Ctx:grid(grid) end

---Reads a cell of one of the level's extra `grids`. The cell stays when the brick there has gone.
---@param grid string The name of the grid to read.
---@param column integer The cell's column, counting from 1 at the left.
---@param row integer The cell's row, counting from 1 at the top.
---@return string|nil symbol The cell's character. It is nil outside the grid, or if there is no such grid.
function Ctx:cell(grid, column, row) end

---Starts a power-up as if it had been caught, whatever its `modes`.
---@param powerup string The power-up to start.
---@return boolean granted Whether it started. It is false if the power-up is disabled.
function Ctx:grant(powerup) end

---Lets a capsule fall, whatever its power-up's `modes`.
---@param powerup string The power-up that the capsule holds.
---@param x number The x that it falls from, in field units from the left.
---@param y number The y that it falls from, in field units from the top.
---@return integer|boolean capsule The capsule's handle, or false if the power-up is disabled.
function Ctx:drop(powerup, x, y) end

---Picks one of this mode's power-ups by `weight`, from this definition's random stream.
---@param among? "good"|"bad" Whether to pick among only the good power-ups or only the bad ones. If left out, it picks among all.
---@return string|nil powerup The full id of the power-up, or nil if there is none to pick.
function Ctx:random_powerup(among) end

---Lists the running effects, oldest first.
---@param powerup? string With this, only the effects of this power-up are listed.
---@return Effect[] effects A copy of each effect's values.
function Ctx:effects(powerup) end

---Changes how long a timed effect has left.
---@param effect integer The effect to lengthen or shorten.
---@param seconds number The seconds to add. A negative number takes time away.
---@return boolean done Whether it was done. It is false if the handle is dead.
function Ctx:extend(effect, seconds) end

---Lists the falling capsules.
---@return Capsule[] capsules A copy of each capsule's values.
function Ctx:capsules() end

---Sets how fast a capsule drifts sideways as it falls. It stops at the walls.
---@param capsule integer The capsule to steer.
---@param vx number Its speed to the right, in field units a second.
---@return boolean done Whether it was done. It is false if the handle is dead.
function Ctx:steer_capsule(capsule, vx) end

---Lists this mode's power-ups, including those with no weight.
---@return PowerUp[] powerups The power-ups, in load order.
function Ctx:all_powerups() end

---Adds a ball. Unless told otherwise it starts just above the paddle, going straight up.
---@param ball? BallChanges The values that it starts with.
---@return integer ball The new ball's handle.
function Ctx:spawn_ball(ball) end

---Gives each flying ball some copies, however many balls there are. It stops at the stat `max_balls`.
---@param turns number[] An angle for each copy: how many degrees clockwise of its ball's direction the copy flies.
---@param most? integer With this, only this many of the oldest balls are copied.
---@param color? string The colour of the copies. If left out, each has its ball's colour.
---@return integer made How many new balls there are.
function Ctx:split_balls(turns, most, color) end

---Reads a ball.
---@param ball integer The ball to read.
---@return Ball|nil ball A copy of the ball's values, or nil if it is gone.
function Ctx:ball(ball) end

---Lists the balls, oldest first.
---@param most? integer With this, at most this many balls are listed.
---@return Ball[] balls A copy of each ball's values.
function Ctx:all_balls(most) end

---Changes a ball. In a hit's handler, this adjusts the rebound.
---@param ball integer The ball to change.
---@param changes BallChanges The new values. Those that are left out stay as they are.
---@return boolean done Whether it was done. It is false if the handle is dead.
function Ctx:set_ball(ball, changes) end

---Takes away a ball's own speed, size, colour and traits, so that it follows the stats again.
---@param ball integer The ball to reset.
---@return boolean done Whether it was done. It is false if the handle is dead.
function Ctx:reset_ball(ball) end

---Reads the paddle. Its size and speed are stats.
---@return Paddle paddle A copy of the paddle's place and size.
function Ctx:paddle() end

---Puts the paddle somewhere at once.
---@param x number The new x of its centre, in field units from the left. The paddle stays in the field.
function Ctx:move_paddle(x) end

---Reads a brick.
---@param brick integer The brick to read.
---@return Brick|nil brick A copy of the brick's values, or nil if it is gone.
function Ctx:brick(brick) end

---Reads the brick in a cell.
---@param column integer The cell's column, counting from 1 at the left.
---@param row integer The cell's row, counting from 1 at the top.
---@return Brick|nil brick A copy of the brick's values, or nil if the cell is empty.
function Ctx:brick_at(column, row) end

---Reads what the level's file has in a cell, whatever has happened there since.
---@param column integer The cell's column, counting from 1 at the left.
---@param row integer The cell's row, counting from 1 at the top.
---@return DrawnBrick|nil brick The brick that is drawn there, or nil if none is.
function Ctx:drawn_brick(column, row) end

---Lists the bricks.
---@param kind? string With this, only bricks of this kind are listed.
---@param most? integer The list has at most this many bricks. If there are more, it is an even sample of them, which can be as little as half this long.
---@return Brick[] bricks A copy of each brick's values, row by row from the top left.
function Ctx:all_bricks(kind, most) end

---Lists the bricks in the eight cells around one. The cell itself can be empty.
---@param column integer The middle cell's column, counting from 1 at the left.
---@param row integer The middle cell's row, counting from 1 at the top.
---@return Brick[] bricks A copy of each brick's values, row by row from the top left.
function Ctx:neighbours(column, row) end

---Lists the bricks that touch a circle or a rectangle.
---@param area Area The part of the field to look in.
---@return Brick[] bricks A copy of each brick's values, row by row from the top left.
function Ctx:bricks_in(area) end

---Finds where the centre of a brick in a cell is, whether or not one is there.
---@param column integer The cell's column, counting from 1 at the left.
---@param row integer The cell's row, counting from 1 at the top.
---@return Point point The centre, which can be outside the field.
function Ctx:cell_center(column, row) end

---Adds a brick. A ball that is in the way is moved out.
---@param kind string The kind of brick to add.
---@param column integer The column to put it in, counting from 1 at the left.
---@param row integer The row to put it in, counting from 1 at the top.
---@param color? string Its own colour, in place of its kind's colour.
---@return integer|boolean brick The new brick's handle, or false if the cell is taken or outside the field.
function Ctx:add_brick(kind, column, row, color) end

---Replaces, heals or recolours a brick, without any event.
---@param brick integer The brick to change.
---@param changes BrickChanges The new values. Those that are left out stay as they are.
---@return boolean done Whether it was done. It is false if the handle is dead.
function Ctx:set_brick(brick, changes) end

---Hits a brick as a ball would, with the same events and points.
---@param brick integer The brick to hit.
---@param hits? integer How many hits to take from it. Default: `1`.
---@return boolean done Whether it was done. It is false if the handle is dead.
function Ctx:damage_brick(brick, hits) end

---Breaks a brick, even an unbreakable one, with `brick_broken` and its points.
---@param brick integer The brick to break.
---@return boolean done Whether it was done. It is false if the handle is dead.
function Ctx:break_brick(brick) end

---Adds an actor, at rest in the middle of the field unless told otherwise. It goes when the level ends.
---@param kind string The kind of actor to add.
---@param with? ActorChanges The values that it starts with.
---@return integer actor The new actor's handle.
function Ctx:spawn_actor(kind, with) end

---Reads an actor.
---@param actor? integer The actor to read. If left out, it is the one whose handler is running.
---@return Actor|nil actor A copy of the actor's values, or nil if it is gone.
function Ctx:actor(actor) end

---Lists the actors, oldest first.
---@param kind? string With this, only actors of this kind are listed.
---@return Actor[] actors A copy of each actor's values.
function Ctx:all_actors(kind) end

---Changes an actor. Steer it by its velocity, because a change of `x` or `y` is not checked against balls on the way.
---@param actor integer The actor to change.
---@param changes ActorChanges The new values. Those that are left out stay as they are.
---@return boolean done Whether it was done. It is false if the handle is dead.
function Ctx:set_actor(actor, changes) end

---Hits an actor as a ball would, with the same events and points.
---@param actor integer The actor to hit.
---@param hits? integer How many hits to take from it. Default: `1`.
---@return boolean done Whether it was done. It is false if the handle is dead.
function Ctx:damage_actor(actor, hits) end

---Destroys an actor, even an unbreakable one, with `actor_destroyed` and its points.
---@param actor integer The actor to destroy.
---@return boolean done Whether it was done. It is false if the handle is dead.
function Ctx:destroy_actor(actor) end

---Fires a shot. It flies straight and ends at the first thing that it hits.
---@param shot ShotOptions Where the shot starts, and what it is like.
---@return integer shot The new shot's handle, which the events that it causes carry.
function Ctx:fire(shot) end

---Lists the shots in flight.
---@return Shot[] shots A copy of each shot's values.
function Ctx:all_shots() end

---Clears the level at the end of this tick, with `level_cleared`, whatever still stands.
function Ctx:clear_level() end

---Goes on to the next level at the end of this tick. There is no `level_cleared`, and it does not count as cleared.
function Ctx:skip_level() end

---Takes the balls away and a life with them at the end of this tick.
function Ctx:lose_life() end

---Ends the game at the end of this tick.
---@param outcome "won"|"lost" Whether the player has won or lost.
function Ctx:end_game(outcome) end

---Changes the card that is shown when the game is over.
---@param ending Ending What the card says. The parts that are left out are as usual.
function Ctx:set_ending(ending) end

---Stops the game after this tick until the player picks a card. Then this definition hears `card_chosen`.
---@param offer Offer The cards to choose from, and their heading.
function Ctx:offer(offer) end

---Gives the player a medal for the level being played. It is kept by the level's id, so on a generated level it is only shown.
---@param medal string The medal to give.
function Ctx:award(medal) end

---Lets the player start later games of this mode from a level.
---@param level string The level to unlock, which is one of the mode's `levels`.
function Ctx:unlock(level) end

---Lists an action's keys.
---@param action string The action whose keys to list.
---@return string[] keys The names of the keys, as the action declares them.
function Ctx:keys(action) end

---Tells whether the player is holding an action's key.
---@param action string The action to ask about.
---@return boolean held Whether one of its keys is down in this tick.
function Ctx:held(action) end

---Calls a function once, at least one tick from now.
---@param seconds number How many seconds from now to call it.
---@param name string The name of a function in this definition's `timers`.
---@param argument? any The function gets a copy of this as its second argument.
---@param owner? integer|"level"|"run" The timer ends when this does. If left out, the owner is `ctx.this` if that is alive, or else the run.
---@return integer|boolean timer The timer's handle, which `ctx:remove` takes, or false if the owner is dead.
function Ctx:after(seconds, name, argument, owner) end

---Calls a function again and again.
---@param seconds number How many seconds pass between calls, and before the first.
---@param name string The name of a function in this definition's `timers`.
---@param argument? any The function gets a copy of this as its second argument.
---@param owner? integer|"level"|"run" The timer ends when this does. If left out, the owner is `ctx.this` if that is alive, or else the run.
---@return integer|boolean timer The timer's handle, which `ctx:remove` takes, or false if the owner is dead.
function Ctx:every(seconds, name, argument, owner) end

---Plays a sound.
---@param sound string The sound to play.
---@param options? SoundOptions Where it comes from, and how high and loud it is.
function Ctx:sound(sound, options) end

---Throws sparks.
---@param sparks Sparks Where the sparks fly from, and what they are like.
function Ctx:sparks(sparks) end

---Sends out a ring of light.
---@param x number The x of its centre, in field units from the left.
---@param y number The y of its centre, in field units from the top.
---@param radius number The radius that it grows to, in field units.
---@param color? string Its colour. If left out, it is the mode's accent colour.
function Ctx:ring(x, y, radius, color) end

---Flashes a line of light between two places.
---@param beam Beam Where the beam starts and ends, and what it is like.
function Ctx:beam(beam) end

---Draws the eye to a place, with a close-up and slow motion.
---@param focus Focus The place, and how close, how slow and how long the view of it is.
function Ctx:focus(focus) end

---Shakes the screen.
---@param distance number How far the screen moves, in field units.
function Ctx:shake(distance) end

---Loops a track or a synthesised sound, fading from the last one.
---@param track? string The track or sound to loop. Nil stops the music.
function Ctx:music(track) end

---Changes how the game looks, from now until it is changed again.
---@param look? Look The parts to change. Those that are left out stay as they are. Nil goes back to the mode's own look.
function Ctx:set_look(look) end

---Refers to a message in `assets/locale/`. Wherever the result is shown, the player reads it in their language.
---@param message string The message's name in the Fluent file.
---@param arguments? table<string, number|string> The values of the message's variables, by name.
---@return string text A reference to the message. It can be joined to other text, but not searched or cut.
function Ctx:text(message, arguments) end

---Announces something across the field.
---@param title string The announcement, which is shown in large letters.
---@param text? string A line that is shown below the title.
---@param seconds? number How many seconds it is shown for. Default: `2`.
---@param on_card? boolean Whether it has a translucent card behind it. Default: `false`.
function Ctx:banner(title, text, seconds, on_card) end

---Floats a few words up from a place.
---@param text number|string The words or the number to show.
---@param x number The x where they start, in field units from the left.
---@param y number The y where they start, in field units from the top.
---@param color? string Their colour. If left out, it is the mode's accent colour.
function Ctx:popup(text, x, y, color) end

---Puts an item on the HUD, in place of this definition's last one with the same label.
---@param label string The item's name, which is shown in small letters.
---@param text? number|string The words or the number to show. Nil removes the item.
---@param color? string The item's colour. If left out, it is the mode's accent colour.
---@param gauge? number With this, the item has a bar that is this full.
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

---A rule: scoring, or anything else whose handlers and modifiers apply all through a game.
---@param id string
---@param definition? RuleDefinition
function game.rule(id, definition) end

---A way to play that the player picks, with its own field, base stats and levels.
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

---A key of a level's `data` that the pack reads. `rebote check` warns of a level that gives it another kind of value. A game is not affected, so a script still gets whatever the level says.
---@param id string
---@param definition LevelKeyDefinition
function game.level_key(id, definition) end

---Changes a definition. Tables merge, and `false` takes an entry out of one. Lists and single handlers are replaced, unless a list is given as `{ append = {...} }`, `{ remove = {...} }` or `{ insert = {...}, before = id }` (or `after`).
---@param id string The definition to change, from any loaded pack.
---@param changes table<string, any> New values for any of the fields that its kind of definition has.
function game.patch(id, changes) end

---Requires every script in a folder and below it, in order of name.
---@param folder string The folder's path within `scripts/`.
function game.require_all(folder) end

---Tells whether a pack is loaded, for working with one that may be absent.
---@param id string The id of the pack to look for.
---@return boolean loaded Whether it is among the loaded packs.
function game.has_pack(id) end

---Gives a number or a colour a control in the studio. Call it while the pack loads.
---@param name string What the studio calls it. Write it as a literal string, different from the file's other tunables.
---@param value number|string The number or colour. Write it as a literal, because the studio's Keep replaces it in the file.
---@param range? TunableRange The range of a number's slider. It is widened if the value is outside it.
---@return any value The value that was given.
function game.tunable(name, value, range) end

---A game in a test.
---@class Play: Ctx
local Play = {}

---Runs some ticks.
---@param ticks? integer How many ticks to run. There are 120 in a second. Default: `1`.
---@param input? Input The input that is held for the whole time. If left out, nothing is pressed.
function Play:step(ticks, input) end

---Runs for a while.
---@param seconds number How many seconds of game time to run.
---@param input? Input The input that is held for the whole time. If left out, nothing is pressed.
function Play:wait(seconds, input) end

---Runs to the end of the next tick that has this event. No time passes while cards are on offer, or once the game is over.
---@param event string The name of the event to look for.
---@param seconds? number The test fails if the event has not come within this many seconds of game time. Default: `30`.
---@param input? Input The input that is held for the whole time. If left out, nothing is pressed.
---@return any event The event's table, as its handlers left it.
function Play:wait_for(event, seconds, input) end

---Lets a bot play, until the time is up or the game is over.
---@param seconds number The longest that the bot plays, in seconds of game time.
---@param skill? "expert"|"casual"|"idle" How well the bot plays. Default: `"expert"`.
function Play:bot(seconds, skill) end

---Runs one tick with an action's key down, and one with it up.
---@param action string The action whose key to press.
function Play:press(action) end

---Picks one of the cards on offer, which runs one tick.
---@param card integer The card's place in the offer, counting from 1.
function Play:choose(card) end

---Lists the times that an event has happened, apart from `tick`.
---@param event string The name of the event to look for.
---@return any[] events The events' tables, oldest first, as their handlers left them.
function Play:events(event) end

---Tells what scripts have shown and played to the player.
---@return Shown shown What has been shown and played, with its text in English.
function Play:shown() end

---Tells how the game ended.
---@return "won"|"lost"|nil outcome Whether the game was won or lost, or nil while it goes on.
function Play:outcome() end

---Declares a test.
---@param name string The test's name, which should say what it shows.
---@param body (fun()) The test's code. The test fails if this raises an error.
function test(name, body) end

---Starts a real game with the pack loaded. An error in any of its handlers fails the test.
---@param options? StartOptions The game to start.
---@return Play play The game. It has every field and verb of `ctx`, and the methods of `play`.
function start(options) end

---Fails the test unless two values are equal.
---@param actual any The value that the game gave.
---@param expected any The value that it should be. Tables are compared by content, and a reference to a message equals its English.
---@param tolerance? number How far apart two numbers may be. If left out, it is 0.001.
function expect(actual, expected, tolerance) end

---@meta
-- Generated from Rebote's schema. `rebote api --lua` writes it again.

---@class BrickDefinition
---@field extends? string Another of the same kind, from any pack, whose fields it starts with. Its own fields then apply as a patch does.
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
---@field collider? Collider The shape that it is hit and drawn as. In a grid it keeps its cell. With none, it is a box.
---@field bounce? number The share of a ball's speed towards it that the ball leaves with. If left out, the ball keeps its speed.
---@field style? "gem"|"flat"|"plated"|"hidden"|"none" How it is drawn. A gem glows, and shows its hits left unless it has `art` or a `glyph`. A flat brick is only its colour. A plated one is flat, with a lighter inner plate until its last hit. A hidden one is a gem once it has been hit, and before that only glimmers near a ball. `none` leaves it all to `art`. Default: `"gem"`.
---@field symbol? string The character that stands for it in the default legend. A symbol of `base` works in every level, and another pack's symbol works in that pack's levels.
---@field state? table<string, any> The values that `ctx.state` starts with.
---@field profile? table<string, any> The values that `ctx.profile` has until a game has stored others.
---@field profile_merge? table<string, "add"|"max"|"min"|"replace"|"list"|"set"> How a value of the profile merges when another game has changed it too, by its key or by a path such as `"levels.*.best"`. Without a rule, numbers add up.
---@field migrate? Migration How its profile and its state are brought up to date when the pack's version goes up.
---@field modifiers? table<string, Modifier> The changes that it makes to stats while it is active, by the stat's name.
---@field on? Handlers The functions that handle events, by the event's name.
---@field timers? table<string, (fun(ctx: Ctx, argument: any))|Wrapper> The functions that `ctx:after` and `ctx:every` can call, by name.
---@field bot? (fun(ctx: Ctx, seat: integer, bot: Bot): BotInput|nil)|Wrapper A function that tells bots how to play while this is in the game. A mode's result is the bot's whole input, and any other definition's is added to that. Nil leaves the input as it is. It cannot change the game.
---@field screens? table<string, (fun(ctx: Ctx, argument: any): Screen?)|Wrapper> The functions that `ctx:screen` can open, by name. Each returns its screen, or nil to close it. They cannot change the game.
---@field priority? integer Handlers with a higher priority run first. Those with the same priority run in load order. Default: `0`.
---@field data? table<string, boolean|number|string|string[]> Anything that other scripts should know about it. The engine does not read this.
---@field disabled? boolean Whether it is turned off. This is mostly set by patches. Default: `false`.

---@class ArtPart
---@field shape? "box"|"round"|"diamond"|"triangle"|"line"|"polygon"|"arc" The part's outline. A round one is a circle or a pill, a triangle points up, and a diamond touches the middle of each side of its box. A line runs from `x` and `y` to `to`, or through `points`, and has round ends. An arc is a part of the circle that fits its box, drawn as a line, with its middle at the top. Default: `"box"`.
---@field x? number How far the part is to the right of its owner's centre, in its owner's widths: 0.5 is the right edge. Default: `0`.
---@field y? number How far the part is below its owner's centre, in its owner's heights: 0.5 is the bottom edge. Default: `0`.
---@field width? number The part's width, as a share of its owner's width. Default: `1`.
---@field height? number The part's height, as a share of its owner's height. Default: `1`.
---@field size? number Both the width and the height, as a share of the owner's shorter side. It replaces `width` and `height`.
---@field to? [number, number] Where a line ends, in the same units as `x` and `y`. Default: `[0, 0]`.
---@field points? [number, number][] The 3 to 16 corners of a convex polygon, or the points that a line runs through. They count from `x` and `y`, in the part's own widths and heights, and `angle` turns them about that place.
---@field span? number How far round an arc goes, in degrees. If left out, it is 180.
---@field corner? number The radius of the part's corners, in field units. Default: `0`.
---@field color? string The part's colour. If left out, it has its owner's colour, or for text a pale tint of that.
---@field fill? number The brightness of the part's inside, or of a line or an arc. At 0 it is hollow, and above 0.85 it glows. If left out, it is 0.4, or 1 for text.
---@field fill_to? number The brightness at the part's bottom, which makes a gradient from `fill` at its top.
---@field rim? number The brightness of the part's outline. Default: `0`.
---@field stroke? number The width of the part's outline, or of a line or an arc, in field units. Their outline is a quarter of this. Default: `1.5`.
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
---@field text? string Makes the part this text in place of a shape, with `{hits}` standing for its owner's hits left. Its height is `size`, or else 0.6, and it shrinks to fit `width` and `height`.
---@field font? string The font of the part's text, from `assets/fonts/`.
---@field upright? boolean Whether the part stays upright when its brick or actor turns.

---@class Collider
---@field shape "circle"|"box"|"polygon"|"arc" What kind of shape it is. A box has its owner's width and height. Every shape turns with its owner's angle.
---@field radius? number The radius of a circle, or of the middle of an arc's band. A circle with none fits its owner's size.
---@field corner? number The radius of a box's corners. If left out, they are sharp.
---@field points? [number, number][] The 3 to 16 corners of a convex polygon, as offsets from its owner's position.
---@field thickness? number How thick an arc's band is. Its ends are round.
---@field span? number How many degrees of its circle an arc covers. Its owner's position is the middle of the band, and at angle 0 the circle's centre is straight below that.

---@class Migration
---@field from? string|string[] The name that the definition had before, or a list of such names. Its profile and its state move here.
---@field profile? (fun(profile: table, old: { version: string, major: integer, minor: integer, patch: integer }, all: table<string, table>): table?)|Wrapper Changes a profile that an older version stored. `old` has that `version`, and its `major`, `minor` and `patch`. `all` has each of the pack's profiles, by its definition's name.
---@field state? (fun(state: table, old: { version: string, major: integer, minor: integer, patch: integer }, all: table<string, table>): table?)|Wrapper Changes the `ctx.state` of a game that began under an older version, in the same way.

---@class Modifier
---@field add? number The amount that is added to the stat's base value, in the stat's own unit.
---@field mul? number The factor that the stat is multiplied by, after everything has been added.

---@class PowerUpDefinition
---@field extends? string Another of the same kind, from any pack, whose fields it starts with. Its own fields then apply as a patch does.
---@field name? string The name that the player reads. If left out, it is the id, or nothing for an action. A message with the same id translates it.
---@field description? string A sentence that explains it to the player. The `.description` of the message with the same id translates it.
---@field modes? string[] The modes that have it. If left out, every mode that is not closed has it.
---@field glyph? string The symbol on its capsule, of up to 3 characters. Default: `"?"`.
---@field art? ArtPart[] A square icon that is drawn in place of `glyph`: on its capsule, on cards, in the HUD and in the guide. Its strokes and corners are measured as if it were 24 units across, and grow with it. A patch or an extension that gives only a `glyph` takes it away.
---@field color? string The colour of its capsule. Default: `"#88ccff"`.
---@field section? string The heading that the guide lists it under: the id of a message, or else the heading itself.
---@field chapter? string A chapter of the guide that lists it in place of the usual one: the id of a message, or else its name.
---@field fill? string With this, the capsule is drawn as a flat brick of this colour, with `color` as its border.
---@field width? number The width of its capsule, in field units. Default: `40`.
---@field height? number The height of its capsule, in field units. Default: `20`.
---@field sprite? string A picture from `assets/sprites/`, which is stretched over its capsule.
---@field bad? boolean Whether it harms the player. The capsule of a bad power-up has a warning outline. Default: `false`.
---@field weight? number How often `ctx:random_powerup()` picks it, relative to the other power-ups. At 0 it is never picked. Default: `1`.
---@field worth? number How much a bot wants a card that grants it, unless the card has a `worth` of its own. If left out, it is 0.
---@field points? number The points that catching its capsule scores. Default: `0`.
---@field fall_speed? number How fast its capsule falls, in field units a second. Default: `140`.
---@field duration? number|"life"|"level"|"run" How long its effect lasts: a number of seconds, or until the life, the level or the run ends. If left out, it has no effect that lasts, and acts only in its `collected` handler.
---@field stacking? "refresh"|"extend"|"stack" What collecting it again does: restart its time, add to its time, or start a second effect. Default: `"refresh"`.
---@field group? string The name of a group. Collecting this power-up ends the effects of the others in its group.
---@field sound? string The sound that plays when it is collected, in place of the sound `collected`.
---@field ball_color? string While its effect lasts, balls with no colour of their own have this colour.
---@field ball_art? ArtPart[] Shapes that are drawn under each ball while its effect lasts, turned the way that the ball flies.
---@field paddle_art? ArtPart[] Shapes that are drawn over the paddle while its effect lasts.
---@field look? Look How the built-in parts of the picture look while it is active.
---@field state? table<string, any> The values that `ctx.state` starts with.
---@field profile? table<string, any> The values that `ctx.profile` has until a game has stored others.
---@field profile_merge? table<string, "add"|"max"|"min"|"replace"|"list"|"set"> How a value of the profile merges when another game has changed it too, by its key or by a path such as `"levels.*.best"`. Without a rule, numbers add up.
---@field migrate? Migration How its profile and its state are brought up to date when the pack's version goes up.
---@field modifiers? table<string, Modifier> The changes that it makes to stats while it is active, by the stat's name.
---@field on? Handlers The functions that handle events, by the event's name.
---@field timers? table<string, (fun(ctx: Ctx, argument: any))|Wrapper> The functions that `ctx:after` and `ctx:every` can call, by name.
---@field bot? (fun(ctx: Ctx, seat: integer, bot: Bot): BotInput|nil)|Wrapper A function that tells bots how to play while this is in the game. A mode's result is the bot's whole input, and any other definition's is added to that. Nil leaves the input as it is. It cannot change the game.
---@field screens? table<string, (fun(ctx: Ctx, argument: any): Screen?)|Wrapper> The functions that `ctx:screen` can open, by name. Each returns its screen, or nil to close it. They cannot change the game.
---@field priority? integer Handlers with a higher priority run first. Those with the same priority run in load order. Default: `0`.
---@field data? table<string, boolean|number|string|string[]> Anything that other scripts should know about it. The engine does not read this.
---@field disabled? boolean Whether it is turned off. This is mostly set by patches. Default: `false`.

---@class Look
---@field backdrop? string The shader that paints the field, in place of the mode's backdrop.
---@field background? string The colour behind the bricks, in place of the mode's background.
---@field accent? string The colour of the paddle and the walls, in place of the mode's accent.
---@field paddle_color? string The colour of the paddle alone, in place of the accent.
---@field paddle_sprite? string A picture for the paddle. It is stretched to the paddle's width, keeping its proportions.
---@field ball_sprite? string A picture for every ball.
---@field life_icon? string The symbol that the HUD shows for each life, such as a heart.
---@field hud? boolean|TextLook The whole HUD, which is the next six parts. For every part, false hides it, a table shows and restyles it, and true puts it back.
---@field score? boolean|LabelledLook The score, and those of the players who wait for their turn.
---@field lives? boolean|LabelledLook The lives.
---@field level? boolean|LabelledLook The level's number and name.
---@field powerups? boolean|TextLook The list of the power-ups that are in effect.
---@field seats? boolean|TextLook The seats' names on their panels, in a game with several.
---@field items? boolean|TextLook The items that scripts add with `ctx:hud`.
---@field items_of? table<string, boolean|TextLook> The items that one definition adds with `ctx:hud`, by the definition's name.
---@field margins? Margins The room that is kept round the field while all of the HUD is hidden, in pixels of a 1280 × 720 window.
---@field banners? boolean|TextLook The banners of `ctx:banner`, such as a level's name.
---@field medals? boolean|TextLook The medals that appear as they are won.
---@field prompts? boolean|TextLook The prompt to launch, and the reminder of the keys.
---@field walls? boolean|SizedLook The walls.
---@field goals? boolean|ColorLook The goals of a field with an outline.
---@field tracks? boolean|SizedLook The faint lines along which paddles run.
---@field paddle? boolean|BodyLook The paddles. With several seats, each keeps its seat's colour.
---@field ball? boolean|BallLook The balls. A colour from a script or a power-up comes first, and `scale` changes only how large they are drawn.
---@field trail? boolean|TrailLook The balls' trails.
---@field aim_guide? boolean|SizedLook The aim guide, if the player has turned it on.
---@field bricks? boolean|BrickLook The bodies of breakable bricks and actors that are drawn as gems, and have no art or glyph of their own.
---@field unbreakable_bricks? boolean|BrickLook The same for unbreakable ones.
---@field pips? boolean|ColorLook The lights or the number that show a brick's hits left.
---@field cracks? boolean|ColorLook The crack on a damaged brick.
---@field entrance? boolean|LengthLook The way that bricks and actors grow into place.
---@field flashes? boolean|StrengthLook The light on whatever is hit or broken, and the paddle's dip under the ball.
---@field shards? boolean|SizedLook The pieces of what has broken.
---@field sparks? boolean|SparkLook All sparks, including those of `ctx:sparks`.
---@field rings? boolean|SizedLook All rings of light, including those of `ctx:ring`.
---@field pops? boolean|PopupLook The points that pop up where something breaks.
---@field popups? boolean|PopupLook The words of `ctx:popup`, and the name of a power-up that is caught.
---@field glow? boolean|StrengthLook The light that spills from bright things.
---@field shake? boolean|StrengthLook All shaking of the picture, including that of `ctx:shake`.
---@field effects? table<string, boolean|number[]> Full-screen effects from `shaders/effects/`, by name. Each is true, false, or a list of up to 8 numbers for the shader.

---@class TextLook
---@field color? string Its colour.
---@field label_color? string The colour of its small capitals.
---@field font? string A font from `assets/fonts/`.

---@class LabelledLook
---@field label? string The word above it. In a declared look, `.score_label`, `.lives_label` or `.level_label` of the message with the definition's id translates it.
---@field color? string Its colour.
---@field label_color? string The colour of its small capitals.
---@field font? string A font from `assets/fonts/`.

---@class Margins
---@field left? number The room to the left of the field. Default: `20`.
---@field right? number The room to the right of the field. Default: `20`.
---@field top? number The room above the field. Default: `20`.
---@field bottom? number The room below the field. Default: `20`.

---@class SizedLook
---@field color? string Its colour.
---@field scale? number How many times its usual size or thickness it is.

---@class ColorLook
---@field color? string Its colour.

---@class BodyLook
---@field color? string Its colour.
---@field sprite? string A picture that takes the place of its usual body.
---@field art? ArtPart[] Shapes that take the place of its usual body, and go over any sprite.

---@class BallLook
---@field color? string Its colour.
---@field scale? number How many times its usual size or thickness it is.
---@field sprite? string A picture that takes the place of its usual body.
---@field art? ArtPart[] Shapes that take the place of its usual body, and go over any sprite.

---@class TrailLook
---@field color? string Its colour.
---@field scale? number How many times its usual size or thickness it is.
---@field length? number How many times longer than usual it is.

---@class BrickLook
---@field art? ArtPart[] Shapes that take the place of each one's usual body, in its colour. A centred box of full size takes the shape of its collider.

---@class LengthLook
---@field length? number How many times longer than usual it is.

---@class StrengthLook
---@field strength? number How many times stronger than usual it is.

---@class SparkLook
---@field color? string Its colour.
---@field scale? number How many times its usual size or thickness it is.
---@field strength? number How many times stronger than usual it is.

---@class PopupLook
---@field color? string Its colour.
---@field scale? number How many times its usual size or thickness it is.
---@field font? string A font from `assets/fonts/`.

---@class ActorDefinition
---@field extends? string Another of the same kind, from any pack, whose fields it starts with. Its own fields then apply as a patch does.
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
---@field collider? Collider The shape that is hit, which turns with its `angle`. With none, that is its upright box.
---@field bounce? number The share of a ball's speed towards it that the ball leaves with. If left out, the ball keeps its speed.
---@field touches? string[] The kinds of actor that it notices, with `actor_met`, when it starts to touch one.
---@field shape? "round"|"box"|"diamond"|"gem"|"none" How it is drawn if it has no sprite. A gem looks like a brick. An actor with a `collider` is drawn as that shape, unless this is `none`. Default: `"round"`.
---@field bar? boolean Whether a bar over it shows its hits left. If left out, it has a bar if it takes four hits or more.
---@field behind? boolean Whether it is drawn under the other actors. Otherwise an actor is drawn over those that came before it. Default: `false`.
---@field bad? boolean Whether bots keep the paddle away from it, and from below it while it falls. Default: `false`.
---@field required? boolean Whether it must go before the level is cleared. Default: `false`.
---@field contact? "bounce"|"pass"|"ignore" What a ball does on meeting it: hit it and bounce, hit it and fly on, or ignore it. Shots ignore what balls ignore. Default: `"bounce"`.
---@field edges? "bounce"|"stop"|"leave" What it does when it reaches a wall. It always leaves through an open floor. Default: `"bounce"`.
---@field gravity? number Its downward acceleration, in field units a second squared. Default: `0`.
---@field blocked_by_bricks? boolean Whether it turns back or stops at bricks, as it does at walls. Default: `false`.
---@field state? table<string, any> The values that `ctx.state` starts with.
---@field profile? table<string, any> The values that `ctx.profile` has until a game has stored others.
---@field profile_merge? table<string, "add"|"max"|"min"|"replace"|"list"|"set"> How a value of the profile merges when another game has changed it too, by its key or by a path such as `"levels.*.best"`. Without a rule, numbers add up.
---@field migrate? Migration How its profile and its state are brought up to date when the pack's version goes up.
---@field modifiers? table<string, Modifier> The changes that it makes to stats while it is active, by the stat's name.
---@field on? Handlers The functions that handle events, by the event's name.
---@field timers? table<string, (fun(ctx: Ctx, argument: any))|Wrapper> The functions that `ctx:after` and `ctx:every` can call, by name.
---@field bot? (fun(ctx: Ctx, seat: integer, bot: Bot): BotInput|nil)|Wrapper A function that tells bots how to play while this is in the game. A mode's result is the bot's whole input, and any other definition's is added to that. Nil leaves the input as it is. It cannot change the game.
---@field screens? table<string, (fun(ctx: Ctx, argument: any): Screen?)|Wrapper> The functions that `ctx:screen` can open, by name. Each returns its screen, or nil to close it. They cannot change the game.
---@field priority? integer Handlers with a higher priority run first. Those with the same priority run in load order. Default: `0`.
---@field data? table<string, boolean|number|string|string[]> Anything that other scripts should know about it. The engine does not read this.
---@field disabled? boolean Whether it is turned off. This is mostly set by patches. Default: `false`.

---@class RuleDefinition
---@field extends? string Another of the same kind, from any pack, whose fields it starts with. Its own fields then apply as a patch does.
---@field name? string The name that the player reads. If left out, it is the id, or nothing for an action. A message with the same id translates it.
---@field description? string A sentence that explains it to the player. The `.description` of the message with the same id translates it.
---@field modes? string[] The modes that have it. If left out, every mode that is not closed has it.
---@field look? Look How the built-in parts of the picture look while it is active.
---@field state? table<string, any> The values that `ctx.state` starts with.
---@field profile? table<string, any> The values that `ctx.profile` has until a game has stored others.
---@field profile_merge? table<string, "add"|"max"|"min"|"replace"|"list"|"set"> How a value of the profile merges when another game has changed it too, by its key or by a path such as `"levels.*.best"`. Without a rule, numbers add up.
---@field migrate? Migration How its profile and its state are brought up to date when the pack's version goes up.
---@field modifiers? table<string, Modifier> The changes that it makes to stats while it is active, by the stat's name.
---@field on? Handlers The functions that handle events, by the event's name.
---@field timers? table<string, (fun(ctx: Ctx, argument: any))|Wrapper> The functions that `ctx:after` and `ctx:every` can call, by name.
---@field bot? (fun(ctx: Ctx, seat: integer, bot: Bot): BotInput|nil)|Wrapper A function that tells bots how to play while this is in the game. A mode's result is the bot's whole input, and any other definition's is added to that. Nil leaves the input as it is. It cannot change the game.
---@field screens? table<string, (fun(ctx: Ctx, argument: any): Screen?)|Wrapper> The functions that `ctx:screen` can open, by name. Each returns its screen, or nil to close it. They cannot change the game.
---@field priority? integer Handlers with a higher priority run first. Those with the same priority run in load order. Default: `0`.
---@field data? table<string, boolean|number|string|string[]> Anything that other scripts should know about it. The engine does not read this.
---@field disabled? boolean Whether it is turned off. This is mostly set by patches. Default: `false`.

---@class ModeDefinition
---@field extends? string Another of the same kind, from any pack, whose fields it starts with. Its own fields then apply as a patch does.
---@field name? string The name that the player reads. If left out, it is the id, or nothing for an action. A message with the same id translates it.
---@field description? string A sentence that explains it to the player. The `.description` of the message with the same id translates it.
---@field order? integer Its place in the menus, which list the lowest first. Modes with the same number are in load order. Default: `0`.
---@field art? ArtPart[] Its picture in the menus, on its `background` and in its `accent`. The owner is 400 units wide and 300 high. If left out, the picture is its first level.
---@field group? string The modes that have the same group share one entry in the menus. It is the id of a message, whose `.description` describes the entry, or else the entry's name. An extension does not inherit it.
---@field chapters? Chapter[] With these, its levels are shown as a map with a region for each. Without, they are shown as pictures.
---@field lives? integer How many lives each seat starts with. Default: `3`.
---@field seats? integer|SeatRange How many can play it at once: a number, or a `min` and a `max`. Default: `1`.
---@field paddles? PaddleTrack[] The seats' paddles. A seat that has none here gets one at the bottom, top, left or right, in order of seat, or on an arc inside a round outline.
---@field shared_lives? boolean Whether the seats have one set of lives between them. Default: `false`.
---@field shared_score? boolean Whether the seats have one score between them. Default: `false`.
---@field ends_when? "one_left"|"none_left"|"script" When a lack of lives ends the game: when one of several seats has any left, which wins; when none has; or only when a script says. Default: `"one_left"`.
---@field first_serve? "each"|"one" Who is served a ball as a level starts: each seat, or one seat, which changes from level to level. Default: `"each"`.
---@field seat_colors? string[] The colour of each seat, in order.
---@field level_label? string What the screens call a level, before its number, such as "Round". The `.level_label` of the message with the mode's id translates it.
---@field score_label? string What the screens call the score if it does not count points, such as "Wins". The `.score_label` of the message with the mode's id translates it.
---@field auto_unlock? boolean Whether later games can start from any level that was reached. If not, only `ctx:unlock` opens one. Default: `true`.
---@field earlier_unlocks? table<string, string> For a mode that has gained levels. A player who had unlocked a key's level before the entry was added gets the value's level too.
---@field restart_event? string An event of a pack's own. With one, the pause menu offers to restart the level, and raises it. Its handler puts back what the rules need, and calls `ctx:restart_level`.
---@field closed? boolean Whether it has only the rules and random drops that name it in their `modes`. Default: `false`.
---@field include? string[] Rules and random drops that it has, whatever their own `modes` say.
---@field guide? string[] The bricks, actors and power-ups that its scripts bring into play. The guide lists them for this mode, beside its random drops and what its `levels` place. If left out, the guide guesses.
---@field field? Field The size of the playing field, and its outline. Default: `{"width": 800, "height": 600}`.
---@field stats? table<string, number> The base values of stats in this mode, by the stat's name.
---@field levels? string[] Its levels, in the order that they are played.
---@field next_level? (fun(ctx: Ctx, cleared: integer): string|Level|nil)|Wrapper A function that chooses each level, in place of `levels`. It returns a level's id, a level, or nil when the game is won.
---@field daily? boolean Whether its seed in a window is the date in UTC, like 20261225, so that everyone has the same game. Each day has its own high scores. Default: `false`.
---@field asks_for_seed? boolean Whether its page has a row for typing the seed. A daily mode has none. Default: `false`.
---@field imports? Imports The other formats whose levels it plays, and what their characters mean. If several modes import one format, the last to load is used.
---@field background? string The colour behind the bricks. Default: `"#101a38"`.
---@field backdrop? string A shader from `shaders/backdrops/`, which paints the field in the `background` colour. Default: `"base:veils"`.
---@field accent? string The colour of the paddle and the walls. Default: `"#58c4ff"`.
---@field look? Look How the built-in parts of the picture look while it is active.
---@field state? table<string, any> The values that `ctx.state` starts with.
---@field profile? table<string, any> The values that `ctx.profile` has until a game has stored others.
---@field profile_merge? table<string, "add"|"max"|"min"|"replace"|"list"|"set"> How a value of the profile merges when another game has changed it too, by its key or by a path such as `"levels.*.best"`. Without a rule, numbers add up.
---@field migrate? Migration How its profile and its state are brought up to date when the pack's version goes up.
---@field modifiers? table<string, Modifier> The changes that it makes to stats while it is active, by the stat's name.
---@field on? Handlers The functions that handle events, by the event's name.
---@field timers? table<string, (fun(ctx: Ctx, argument: any))|Wrapper> The functions that `ctx:after` and `ctx:every` can call, by name.
---@field bot? (fun(ctx: Ctx, seat: integer, bot: Bot): BotInput|nil)|Wrapper A function that tells bots how to play while this is in the game. A mode's result is the bot's whole input, and any other definition's is added to that. Nil leaves the input as it is. It cannot change the game.
---@field screens? table<string, (fun(ctx: Ctx, argument: any): Screen?)|Wrapper> The functions that `ctx:screen` can open, by name. Each returns its screen, or nil to close it. They cannot change the game.
---@field priority? integer Handlers with a higher priority run first. Those with the same priority run in load order. Default: `0`.
---@field data? table<string, boolean|number|string|string[]> Anything that other scripts should know about it. The engine does not read this.
---@field disabled? boolean Whether it is turned off. This is mostly set by patches. Default: `false`.

---@class Chapter
---@field name string The id of a message that names it, or else the name itself.
---@field levels string[] Its levels. A level of the mode that no chapter lists is in the same one as the level before it.
---@field bosses? string[] The levels that stand out on the map.
---@field background? string The colour of its region. If left out, it is the mode's.
---@field accent? string The colour of its path and its name. If left out, it is the mode's.
---@field art? ArtPart[] A square picture beside its name, measured as if it were 100 units across.
---@field scenery? ArtPart[] Shapes behind its path. Their owner is a wide strip, measured as if it were 100 units high.

---@class SeatRange
---@field min? integer The fewest seats that the mode can be played with. Default: `1`.
---@field max? integer The most seats that the mode can be played with. Default: `4`.

---@class PaddleTrack
---@field track "bottom"|"top"|"left"|"right"|"line"|"arc" What the paddle runs on: a side of the field, any line, or an arc.
---@field seat? integer The seat that steers it. If left out, the paddles go to the mode's seats in turn.
---@field seat_count? integer With this, the paddle is only in games of this many seats, so that each count can have its own layout.
---@field from? number|[number, number] Where the track starts: an x or a y along a side, a line's `{ x, y }`, or an angle on an arc. A side or an arc with no ends is whole.
---@field to? number|[number, number] Where the track ends. An arc goes clockwise from `from` to `to`.
---@field inset? number On a side, how much further from the edge the paddle is than the stat `paddle_gap` says.
---@field center? [number, number] The `{ x, y }` that an arc goes round. If left out, it is the field's middle.
---@field radius? number An arc's radius. If left out, the arc is `paddle_gap` inside the outline.
---@field facing? "up"|"down"|"left"|"right"|"in"|"out" The way that a line faces, or `in` or `out` for an arc. If left out, it faces the field's middle.

---@class Field
---@field width? number The width of the field, in field units. Default: `800`.
---@field height? number The height of the field, in field units. Default: `600`.
---@field outline? "rectangle"|"circle"|[number, number][] The edge of the field: its whole rectangle, the largest circle in it, or the 3 to 64 corners of a convex polygon.
---@field goals? GoalPlan[] Up to 32 stretches of the edge that balls leave through. The rest is wall. If left out, the bottom is the goal.

---@class GoalPlan
---@field side? "bottom"|"top"|"left"|"right"|"floor" The edge that faces the centre from this side, or that quarter of a circle. `floor` is the bottom.
---@field edge? integer An edge of a polygon. Edge 1 joins its first two points.
---@field from? number The angle at which it starts, as the outline's centre sees it.
---@field to? number The angle at which it ends, going clockwise.
---@field seat? integer The seat that defends it. It is shut while that seat is absent, is out or has the stat `floor`.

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
---@field extends? string Another of the same kind, from any pack, whose fields it starts with. Its own fields then apply as a patch does.
---@field name? string The name that the player reads. If left out, it is the id, or nothing for an action. A message with the same id translates it.
---@field description? string A sentence that explains it to the player. The `.description` of the message with the same id translates it.
---@field default? number The stat's base value in a mode that gives it none. Default: `0`.
---@field min? number The lowest value that modifiers can take the stat to. Default: `-1e9`.
---@field max? number The highest value that modifiers can take the stat to. Default: `1e9`.

---@class EventDefinition
---@field name? string The name that the player reads. If left out, it is the id, or nothing for an action. A message with the same id translates it.
---@field description? string A sentence that explains it to the player. The `.description` of the message with the same id translates it.

---@class ActionDefinition
---@field extends? string Another of the same kind, from any pack, whose fields it starts with. Its own fields then apply as a patch does.
---@field name? string The name that the player reads. If left out, it is the id, or nothing for an action. A message with the same id translates it.
---@field description? string A sentence that explains it to the player. The `.description` of the message with the same id translates it.
---@field modes? string[] The modes that have it. If left out, every mode that is not closed has it.
---@field keys? ("a"|"b"|"c"|"d"|"e"|"f"|"g"|"h"|"i"|"j"|"k"|"l"|"n"|"o"|"r"|"s"|"t"|"u"|"v"|"w"|"x"|"y"|"z"|"0"|"1"|"2"|"3"|"4"|"5"|"6"|"7"|"8"|"9"|"up"|"down"|"left"|"right"|"space"|"enter"|"tab"|"shift"|"control"|"mouse_left"|"mouse_right"|"mouse_middle"|"launch")[] The keys and mouse buttons that do the action. Any one of them does it. P, M, Q, Esc and the function keys are reserved for the game. `launch` stands for whatever launches the ball, on every device.
---@field analogue? boolean Whether it has a value from 0 to 1, which a trigger can set and `ctx:action_value` reads. A mode can have four such actions. Default: `false`.
---@field press_event? string An event of a pack's own that is raised in place of `action_pressed`, so that handlers which take any action for theirs do not hear of it.
---@field release_event? string An event of a pack's own that is raised in place of `action_released`.

---@class SettingDefinition
---@field extends? string Another of the same kind, from any pack, whose fields it starts with. Its own fields then apply as a patch does.
---@field name? string The name that the player reads. If left out, it is the id, or nothing for an action. A message with the same id translates it.
---@field description? string A sentence that explains it to the player. The `.description` of the message with the same id translates it.
---@field modes? string[] The modes that have it. If left out, every mode that is not closed has it.
---@field ranked? boolean Whether its modes keep a table of scores for each of its values, and ask for it as a game starts. Default: `false`.
---@field default? boolean|number|string Its value until the player chooses another. The type of this value is the setting's type.
---@field choices? string[] All the values that a string setting can have. The `.CHOICE` of the setting's message translates one.
---@field min? number The lowest value that a number setting can have. Default: `-1e9`.
---@field max? number The highest value that a number setting can have. Default: `1e9`.
---@field step? number How much one step in a menu changes a number setting. Default: `1`.
---@field open_to? OpenTo Makes a number setting open through play. It can go only as high as a number in a profile, or its `default`, unless the game is unlocked.
---@field notes? string[] A line for the menus about each value of a number setting, from `min` up. The `.note-1`, `.note-2` and so on of the setting's message translate them.

---@class OpenTo
---@field definition string The definition whose profile has the number.
---@field key string The number's key in that profile.

---@class SoundDefinition
---@field extends? string Another of the same kind, from any pack, whose fields it starts with. Its own fields then apply as a patch does.
---@field tones? Tone[] From 1 to 64 tones, which are mixed together.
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
---@field extends? string Another of the same kind, from any pack, whose fields it starts with. Its own fields then apply as a patch does.
---@field tempo? number The track's speed, in beats a minute.
---@field parts? TrackPart[] Up to 16 parts that play together. Each loops by itself, and the track is as long as the longest.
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

---@class SpriteDefinition
---@field frames? integer How many frames the picture holds. They are all one size, and are numbered from 1, row by row. Default: `1`.
---@field columns? integer How many frames are in a row. If left out, all are in one row.
---@field from? integer The first frame of its usual animation. Default: `1`.
---@field to? integer The last frame of its usual animation. If left out, it is the sheet's last.
---@field fps? number Its frames a second. At 0 it stays on its first frame. Default: `12`.
---@field loop? boolean Whether its usual animation repeats. If not, it plays as its drawing, actor, shot or level starts, and stays on its last frame. Default: `true`.
---@field animations? table<string, SpriteAnimation> Other animations by name, for `ctx:animate` and a drawing's `animation`.

---@class SpriteAnimation
---@field from? integer Its first frame. Default: `1`.
---@field to? integer Its last frame, which can be before `from`. If left out, it is the sheet's last.
---@field fps? number Its frames a second. If left out, they are the sprite's.
---@field loop? boolean Whether it repeats until another is started. Default: `false`.
---@field hold? boolean Whether it stays on its last frame, in place of going back to the usual animation. Default: `false`.

---@class MedalDefinition
---@field extends? string Another of the same kind, from any pack, whose fields it starts with. Its own fields then apply as a patch does.
---@field name? string The name that the player reads. If left out, it is the id, or nothing for an action. A message with the same id translates it.
---@field description? string A sentence that explains it to the player. The `.description` of the message with the same id translates it.
---@field modes? string[] The modes that have it. If left out, every mode that is not closed has it.
---@field glyph? string The symbol on the medal, of up to 3 characters. Default: `"★"`.
---@field art? ArtPart[] An icon that is drawn in place of `glyph`, as a power-up's is.
---@field color? string The colour of the medal's face. Default: `"#ffd84f"`.
---@field pops_up? boolean Whether it pops up as it is won. Turn this off if a script shows it. Default: `true`.

---@class LevelKeyDefinition
---@field description? string What the key does, which the level editor shows beside its control.
---@field holds "boolean"|"number"|"string"|"color"|"brick"|"powerup"|"actor"|"level"|"sound"|"track" The kind of value. An id is looked up as it would be in a script of the pack that declares the key.
---@field count? "one"|"list"|"one_or_list" Whether a level gives one value, a list of them, or either. A list can hold only strings. Default: `"one"`.
---@field min? number The lowest number that it can be.
---@field max? number The highest number that it can be.
---@field choices? string[] All the strings that it can be.
---@field marked? string With this, the brick, power-up or actor must have this key in its own `data`, set to true.
---@field target? "time"|"score" Says that the number is a time in seconds or a score for players to beat. The studio shows it beside the bots' own.

---@class Level
---@field name? string The level's name, as the player reads it.
---@field description? string A line that tells the player about the level.
---@field author? string The name of whoever made the level.
---@field bricks? string|string[] The grid's bricks, as rows of characters: one string, or a list of strings. A level needs this, `groups` or both.
---@field groups? LevelGroup[] Groups of bricks that are off the grid.
---@field cell? [number, number] The width and height of each cell of the grid, in field units. If left out, they are 48 and 24.
---@field gap? number The space between bricks, in field units. It comes off the right and bottom of each cell. If left out, it is 4, or less for small cells.
---@field left? number The x of the first column's left edge, in field units. If left out, the grid is centred.
---@field top? number The y of the first row's top edge, in field units. If left out, it is 64.
---@field legend? table<string, string|LegendEntry> The brick that each character stands for. A level's legend is added to the default legend.
---@field outline? "rectangle"|"circle"|[number, number][] The edge of the field: its whole rectangle, the largest circle in it, or the 3 to 64 corners of a convex polygon.
---@field goals? GoalPlan[] Up to 32 stretches of the edge that balls leave through. The rest is wall. If left out, the bottom is the goal.
---@field grids? table<string, string|string[]> Extra grids of characters, by name, which `ctx:grid` and `ctx:cell` read.
---@field paddles? PaddleTrack[] The seats' paddles, in place of the mode's.
---@field data? table<string, boolean|number|string|string[]> Values for scripts, which read them as `ctx.level_data`.

---@class LevelGroup
---@field name? string A name by which scripts can find it.
---@field at? [number, number] The x and y of its centre, in the field or in the group that it is inside. If left out, they are 0.
---@field angle? number How far it is turned clockwise at first, in degrees.
---@field spin? number How fast it turns clockwise about its centre, in degrees a second.
---@field path? Path The route that its centre follows.
---@field bricks? GroupBrick[] Its bricks.
---@field groups? LevelGroup[] The groups inside it, which it carries.

---@class Path
---@field points? [number, number][] From 2 to 256 points to go through, each an x and a y that are added to the group's own place.
---@field radius? number In place of `points`, the radius of a circle round the group's own place. It goes clockwise from the top.
---@field speed? number Its speed, in field units a second. Below 0, it goes the other way.
---@field period? number In place of `speed`, the seconds that a lap takes. Going there and back is one lap.
---@field mode? "loop"|"to_and_fro"|"once" Whether it goes on from the last point to the first, goes back, or stops. If left out, it loops.
---@field phase? number The share of a lap that it has done when it starts.
---@field ease? boolean Whether it slows to a stop at each end of the path.

---@class GroupBrick
---@field brick string The kind of brick.
---@field at? [number, number] The x and y of its centre, from its group's centre. If left out, they are 0.
---@field size? [number, number] Its width and height, in field units. If left out, they are those of a brick in the level's grid.
---@field angle? number How far it is turned clockwise in its group, in degrees.
---@field collider? Collider Its shape, in place of its kind's.
---@field ring? integer How many copies of it there are, evenly turned about the group's centre. The first is as written.
---@field color? string Its colour, in place of its kind's.
---@field hits? integer How many hits break it, in place of its kind's number.
---@field bounce? number Its `bounce`, in place of its kind's.

---@class Bot
---@field skill "expert"|"casual" How well it is meant to play.
---@field state table<string, any> This bot's own table for this definition, which is empty at first. It is no part of the game, so a save does not keep it.
---@field input BotInput A copy of its input so far, from the built-in bot and the functions before this one.
---@field uses_actions boolean False under `--bot-actions off`, which also takes `actions` and `analogue` out of the result.
---@field cards? BotCard[] The choices on offer, while this seat has to pick one.

---@class BotInput
---@field pointer? number The x for the paddle to follow, in field units from the left.
---@field pointer_y? number The pointer's y, in field units from the top. A paddle that does not run level needs it.
---@field axis? number The movement keys: -1 is the left key, and 1 is the right key.
---@field axis_y? number The movement keys: -1 is the up key, and 1 is the down key.
---@field launch? boolean Whether the key that launches a ball is down.
---@field actions? string[] The actions whose keys are down.
---@field analogue? table<string, number> The values of analogue actions, by the action's name.
---@field card? integer Which of `bot.cards` to pick, counting from 1. If left out, the bot goes by their `worth`.
---@field seconds? number With this, the result stands for so long, and the function is not called again until then, or until its seat has to pick a card.
---@field bot? boolean|"expert"|"casual"|"idle" With this, a mode's result is added to the built-in bot's input, and does not replace it. The bot keeps its own skill.

---@class BotCard
---@field powerup? string The power-up that it grants.
---@field value? any Its `value`.
---@field worth number Its own `worth`, or else its power-up's, or else 0.
---@field disabled boolean Whether it cannot be picked.
---@field closes boolean Whether picking it closes the screen.

---@class Effect
---@field id integer The effect's handle.
---@field powerup string The full id of the power-up that started it.
---@field time_left? number How many seconds it has left, or nil if it is not timed.
---@field bad boolean Whether its power-up is declared `bad`.
---@field seat? integer The seat that has it. It is nil in a mode for one seat.

---@class Capsule
---@field id integer The capsule's handle.
---@field powerup string The full id of the power-up that it holds.
---@field x number The x of its centre, in field units from the left.
---@field y number The y of its centre, in field units from the top.
---@field bad boolean Whether its power-up is declared `bad`.
---@field seat? integer The seat that it falls for. It is nil in a mode for one seat.
---@field angle? number The way that it falls, in degrees clockwise from straight up. It is nil if that is straight down.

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
---@field seat? integer The seat that last hit or served it, which has its points and gives it its stats. It is nil in a mode for one seat.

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
---@field seat? integer The seat that last hit or served it, which has its points and gives it its stats. It is nil in a mode for one seat.

---@class Seat
---@field seat integer The seat's number, counting from 1.
---@field score integer Its score, which is the team's if the mode has `shared_score`.
---@field own_score integer The points that it has scored itself. With `shared_score`, points that no seat scored are split evenly.
---@field lives integer Its lives, which are the team's if the mode has `shared_lives`.
---@field out boolean Whether it has run out of lives while the game goes on.
---@field open boolean Whether its goals are open, which they are unless it is out or has the stat `floor`.
---@field color string The colour that stands for it.

---@class Paddle
---@field x number The x of the middle of its face, in field units from the left.
---@field y number The y of the middle of its face, in field units from the top. At the bottom, that is its top edge.
---@field width number Its width along its track, in field units.
---@field height number Its thickness, in field units.
---@field angle? number The way that it faces, in degrees clockwise from straight up. `ctx:paddle` leaves out this and the fields below in a mode for one seat whose one paddle is at the bottom.
---@field seat? integer The seat that steers it.
---@field number? integer Its place among its seat's paddles, counting from 1.
---@field track? "bottom"|"top"|"left"|"right"|"line"|"arc" What it runs on.

---@class PaddlePoint
---@field x number The point's x, in field units from the left.
---@field y number The point's y, in field units from the top.
---@field angle number The way that the paddle faces there, in degrees clockwise from straight up.

---@class Controls
---@field x? number The pointer's x, in field units from the left, or nil unless the pointer steers.
---@field y? number The pointer's y, in field units from the top, or nil unless the pointer steers.
---@field axis number The direction of the movement keys, from -1 for left to 1 for right.
---@field axis_y number The direction of the movement keys, from -1 for up to 1 for down.
---@field launch boolean Whether the seat is launching its balls.

---@class Brick
---@field id integer The brick's handle.
---@field kind string The id of its kind. Setting this makes it an undamaged brick of that kind, with the same handle and place.
---@field column integer Its column in the level's grid, counting from 1 at the left. For a `free` brick, it is that of the cell under its centre. Setting this or `row` puts it in that cell.
---@field row integer Its row in the level's grid, counting from 1 at the top.
---@field x number The x of its centre, in field units from the left. Changing this or `y` takes it out of its cell.
---@field y number The y of its centre, in field units from the top.
---@field width number Its width when it is not turned, in field units. Setting this or `height` scales its shape.
---@field height number Its height when it is not turned, in field units.
---@field hits_left? integer How many more hits break it, which is at most its own `hits`, or else its kind's. An unbreakable brick has nil.
---@field required boolean Whether it must go before the level is cleared.
---@field color? string Its own colour, in place of its kind's colour. It is nil if the brick has none of its own.
---@field hits? integer How many hits break it when it is whole, or nil if its kind decides that. Setting this also mends it, and makes an unbreakable brick breakable.
---@field free? boolean It is true if the brick holds no cell, and otherwise nil.
---@field shape? "circle"|"box"|"polygon"|"arc" What sort of shape it is hit as. It is nil for a plain box that fills its cell.
---@field bounce? number|boolean The share of a ball's speed towards it that the ball leaves with, or nil if the ball keeps its speed. Setting this to false gives it its kind's.
---@field angle? number How far it is turned clockwise in the field, from -180 to 180 degrees. It is nil if `shape` is.
---@field group? integer|boolean The handle of the group that carries it, or nil. Setting this leaves it where it is in the field. With false, it leaves its group.
---@field local_x? number The x of its centre in its group's frame, or nil if it has no group.
---@field local_y? number The y of its centre in its group's frame, or nil if it has no group.
---@field local_angle? number How far it is turned in its group's frame, or nil if it has no group.

---@class BrickChanges
---@field kind? string The id of its kind. Setting this makes it an undamaged brick of that kind, with the same handle and place.
---@field column? integer Its column in the level's grid, counting from 1 at the left. For a `free` brick, it is that of the cell under its centre. Setting this or `row` puts it in that cell.
---@field row? integer Its row in the level's grid, counting from 1 at the top.
---@field x? number The x of its centre, in field units from the left. Changing this or `y` takes it out of its cell.
---@field y? number The y of its centre, in field units from the top.
---@field width? number Its width when it is not turned, in field units. Setting this or `height` scales its shape.
---@field height? number Its height when it is not turned, in field units.
---@field hits_left? integer How many more hits break it, which is at most its own `hits`, or else its kind's. An unbreakable brick has nil.
---@field color? string Its own colour, in place of its kind's colour. It is nil if the brick has none of its own.
---@field hits? integer How many hits break it when it is whole, or nil if its kind decides that. Setting this also mends it, and makes an unbreakable brick breakable.
---@field collider? Collider|boolean The shape that it is hit as, or false for its kind's.
---@field bounce? number|boolean The share of a ball's speed towards it that the ball leaves with, or nil if the ball keeps its speed. Setting this to false gives it its kind's.
---@field angle? number How far it is turned clockwise in the field, from -180 to 180 degrees. It is nil if `shape` is.
---@field group? integer|boolean The handle of the group that carries it, or nil. Setting this leaves it where it is in the field. With false, it leaves its group.
---@field local_x? number The x of its centre in its group's frame, or nil if it has no group.
---@field local_y? number The y of its centre in its group's frame, or nil if it has no group.
---@field local_angle? number How far it is turned in its group's frame, or nil if it has no group.

---@class DrawnBrick
---@field kind string The id of its kind.
---@field color? string The colour that the level's legend gives it, or nil if there is none.

---@class Area
---@field x number The x of the area's centre, in field units from the left.
---@field y number The y of the area's centre, in field units from the top.
---@field width? number The width of a rectangle around the centre, in field units. Default: `0`.
---@field height? number The height of that rectangle, in field units. Default: `0`.
---@field radius? number How far the area reaches beyond its rectangle, in field units. With no rectangle, it is a circle. Default: `0`.
---@field angle? number How far the rectangle is turned clockwise about its centre, in degrees. Default: `0`.

---@class Point
---@field x number The point's x, in field units from the left.
---@field y number The point's y, in field units from the top.

---@class Group
---@field id integer The group's handle.
---@field name? string The name by which it can be found, or nil if it has none.
---@field parent? integer The handle of the group that it is inside, or nil.
---@field x number The x of its centre now, in field units from the left. Changing its place moves its path with it.
---@field y number The y of its centre now, in field units from the top.
---@field angle number How far it is turned clockwise in the field now, from -180 to 180 degrees.
---@field local_x number The x of its centre in its parent's frame. With no parent, this is `x`.
---@field local_y number The y of its centre in its parent's frame.
---@field local_angle number How far it is turned in its parent's frame.
---@field spin number How fast it turns clockwise about its centre, in degrees a second.
---@field progress? number The share of a lap of its path that it has done, or nil if it has no path.

---@class GroupChanges
---@field name? string The name by which it can be found, or nil if it has none.
---@field x? number The x of its centre now, in field units from the left. Changing its place moves its path with it.
---@field y? number The y of its centre now, in field units from the top.
---@field angle? number How far it is turned clockwise in the field now, from -180 to 180 degrees.
---@field local_x? number The x of its centre in its parent's frame. With no parent, this is `x`.
---@field local_y? number The y of its centre in its parent's frame.
---@field local_angle? number How far it is turned in its parent's frame.
---@field spin? number How fast it turns clockwise about its centre, in degrees a second.
---@field path? Path|boolean The route that its centre follows, or false to stop it where it is. A new route is measured from where it is now. If only the pace or a circle's radius changes, it keeps its route and how far round that it is.
---@field progress? number The share of a lap of its path that it has done, or nil if it has no path.

---@class ActorChanges
---@field x? number The x of its centre, in field units from the left.
---@field y? number The y of its centre, in field units from the top.
---@field vx? number Its speed to the right, in field units a second.
---@field vy? number Its speed downwards, in field units a second.
---@field width? number The width of its box, in field units.
---@field height? number The height of its box, in field units.
---@field angle? number How far it is turned clockwise, in degrees. With no `collider`, only its picture turns.
---@field spin? number How fast it turns clockwise, in degrees a second. While it spins, its `angle` stays from -180 to 180. An actor with no `collider` has nil in place of 0.
---@field collider? Collider The shape that is hit, in place of its kind's.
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
---@field angle number How far it is turned clockwise, in degrees. With no `collider`, only its picture turns.
---@field spin? number How fast it turns clockwise, in degrees a second. While it spins, its `angle` stays from -180 to 180. An actor with no `collider` has nil in place of 0.
---@field hits_left? integer How many more hits destroy it, which is at most its kind's `hits`. An unbreakable actor has nil.
---@field required boolean Whether it must go before the level is cleared.
---@field pose string Its pose, which shows the parts of its `art` that have the same one. It starts as "".
---@field shielded boolean Whether it is shielded, so that hits do it no damage.

---@class ShotOptions
---@field x number The x where it starts, in field units from the left.
---@field y number The y where it starts, in field units from the top.
---@field angle? number The direction that it flies, in degrees clockwise from straight up. If left out, it is the way that the paddle of `ctx.seat` faces, or straight up for a hostile shot.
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
---@field angle number The direction that it flies, in degrees clockwise from straight up.
---@field speed number Its speed, in field units a second.
---@field hostile boolean Whether it is aimed at the player.

---@class ShotChanges
---@field x? number The x of its centre, in field units from the left.
---@field y? number The y of its centre, in field units from the top.
---@field angle? number The direction that it flies, in degrees clockwise from straight up.
---@field speed? number Its speed, in field units a second.
---@field hostile? boolean Whether it is aimed at the player.
---@field hits_bricks? boolean Whether it hits bricks.
---@field damage? integer How many hits it takes from the brick or actor that it strikes.
---@field color? string Its colour.

---@class Cast
---@field x number The x where the circle's centre starts, in field units from the left.
---@field y number The y where it starts, in field units from the top.
---@field angle number The way that it goes, in degrees clockwise from straight up.
---@field distance? number How far it goes, in field units. If left out, it is the length of the field's diagonal.
---@field radius? number Its radius, in field units. If left out, it is the stat `ball_radius`.

---@class CastHit
---@field x number The x of the circle's centre as it touches, in field units from the left.
---@field y number The y of its centre, in field units from the top.
---@field distance number How far it has gone, in field units.
---@field normal number The way that the surface faces there, in degrees clockwise from straight up.
---@field rebound number The way that a ball would leave in a plain rebound.
---@field brick? integer The brick that it hits. With neither this nor `actor`, it hits a wall.
---@field actor? integer The actor that it hits.

---@class Outline
---@field shape "rectangle"|"circle"|"polygon" What kind of shape it is.
---@field x number The x of its centre. A polygon's centre is the mean of its corners.
---@field y number The y of its centre.
---@field radius number The distance from its centre to the nearest point of its edge.
---@field points [number, number][] Its corners. A circle has none.
---@field goals Goal[] Its goals, in the order that they were given.

---@class Goal
---@field from number The angle at which it starts, as the outline's centre sees it.
---@field to number The angle at which it ends, going clockwise.
---@field x number The x of its middle, in field units from the left.
---@field y number The y of its middle, in field units from the top.
---@field seat? integer The seat that defends it, if one does.
---@field open boolean Whether balls can leave through it now.

---@class OutlineChanges
---@field outline? "rectangle"|"circle"|[number, number][] The edge of the field: its whole rectangle, the largest circle in it, or the 3 to 64 corners of a convex polygon.
---@field goals? GoalPlan[] Up to 32 stretches of the edge that balls leave through. The rest is wall. If left out, the bottom is the goal.

---@class Ending
---@field title? string The heading that is shown in place of "You win!" or "Game over".
---@field prompt? string A line that is shown under the score.
---@field again? string An action whose key starts a new game.

---@class Offer
---@field title? string The heading that is shown above the cards.
---@field cards Card[] From 1 to 5 cards, of which the player picks one.
---@field seat? integer The seat that picks, and gets the card's power-up. If left out, it is `ctx.seat`.

---@class Card
---@field powerup? string A power-up that choosing the card grants. It also supplies what the card leaves out.
---@field name? string The card's name, which is shown in large letters.
---@field text? string A sentence that tells the player what the card does.
---@field glyph? string The symbol on the card, of up to 3 characters.
---@field color? string The colour of the card's frame.
---@field value? any If the card is chosen, `card_chosen` has this as `event.value`.
---@field worth? number How much a bot wants the card. It takes the one that is worth most.

---@class Screen
---@field title? string The heading at the top.
---@field items? ScreenItem[] What the screen shows, from top to bottom. It scrolls if they do not fit.
---@field footer? ScreenItem[] A row of items, usually buttons, that stays in view at the bottom.
---@field text? string A line under the title.
---@field closes? boolean Whether a choice closes the screen, unless the choice says otherwise. A shop sets it to false. Default: `true`.
---@field funds? number What the player has to spend. It is shown under the title, and a choice whose `price` is more is disabled.
---@field currency? string The word or symbol after `funds` and each `price`. If left out, they have a coin.
---@field color? string The colour of the title, and of the items that have none. If left out, it is the game's accent.
---@field font? string The font of all its text.
---@field seat? integer The seat that chooses, and gets a choice's power-up. If left out, it is `ctx.seat`.

---@class ScreenItem
---@field row? ScreenItem[] Makes it a row of these items, side by side. They go on to more lines if they do not fit.
---@field column? ScreenItem[] Makes it a column of these items, one under another.
---@field grid? ScreenItem[] Makes it a grid of these items, in as many equal columns as fit.
---@field card? string Makes it a card with this name, which is a choice with a picture and a text.
---@field button? string Makes it a button with this label, which is a choice.
---@field icon? string Makes it an icon with this name under it, which is a small round choice, as on a map.
---@field heading? string Makes it a heading with these words.
---@field gauge? number Makes it a bar that is this full, from 0 to 1. Its `text` and `figure` go above it.
---@field text? string By itself it is a paragraph, which is wrapped to fit. On a card, it tells what the card does.
---@field picture? string A brick, an actor or a power-up's capsule, as it looks in play. It is a picture by itself, or a choice's.
---@field sprite? string A sprite, as a picture by itself or a choice's.
---@field art? ArtPart[] Art in a square, as a picture by itself or a choice's. A choice's is an icon, whose strokes grow with it.
---@field glyph? string The symbol on a choice that has no picture, of up to 3 characters.
---@field powerup? string A power-up that the choice grants. It supplies what the choice leaves out, and by itself it makes a card.
---@field value? any If it is chosen, `card_chosen` has this as `event.value`.
---@field price? integer What the choice costs. `card_chosen` has it as `event.price`, and the handler takes the payment.
---@field disabled? boolean|string Greys the choice out, so that it cannot be picked. A text says why.
---@field read_only? boolean Makes the choice only something to look at. It cannot be picked, and is not greyed out.
---@field marked? boolean|string Gives the choice a tick, as one that is owned or visited. On a card, a text such as "Owned" goes beside it.
---@field closes? boolean Whether picking it closes the screen. If left out, it is the screen's `closes`, or true with `back`.
---@field back? boolean Makes the choice the way out, which Escape and a gamepad's B pick.
---@field selected? boolean Starts the cursor on this choice.
---@field worth? number How much a bot wants the choice. It takes the one that is worth most.
---@field tooltip? string What is shown while the cursor is on the item.
---@field copy? string Text that goes on the clipboard, in the player's language, when a person picks the choice.
---@field tag? string A few small words above a card's name, such as its family.
---@field badge? string A word on a card's top edge, such as its rarity.
---@field badge_color? string The colour of a card's badge and frame. If left out, it is the card's.
---@field note? string Small print at the foot of a card, such as what it leads to.
---@field id? string A name for the choice, which `links` can lead to.
---@field links? string[] The `id` of each choice that a line leads to from this one, up to 8.
---@field figure? string What stands at the right of a text or a gauge, such as a count.
---@field color? string The item's colour.
---@field font? string The font of its text, and of the items in it.
---@field size? number The size of a text or a heading, or the height of a picture or an icon. Ordinary text is 17.
---@field align? "left"|"center"|"right" Where the lines of a text or a heading go. If left out, they are centred.
---@field columns? integer The most columns that a grid has.
---@field panel? boolean Whether a row, a column or a grid has a box behind it.

---@class Drawing
---@field on? integer|"field"|"screen"|"paddle" What it is on: `"field"`, `"screen"`, `"paddle"`, or the handle of a brick, group, ball, actor, shot or capsule, which it then follows. If left out, it is this name's drawing on the field or the screen, or else a new one on the field.
---@field text? number|string|boolean The words or the number that it shows. `{hits}` stands for the hits that its brick or actor has left, and `\n` starts a new line. False takes this away, as it does `points`, `art` and `sprite`.
---@field x? number How far it is to the right of its anchor. Lengths are in field units, or on the screen in screen units.
---@field y? number How far it is below its anchor.
---@field points? [number, number][]|boolean The points that its line goes through, each an x and a y from its own place. There can be 1,000.
---@field art? ArtPart[]|boolean Shapes that are fitted to its `width` and `height`.
---@field sprite? string|boolean A picture that is stretched over its `width` and `height`. With only one of them, it keeps its proportions.
---@field anchor? "top_left"|"top"|"top_right"|"left"|"center"|"right"|"bottom_left"|"bottom"|"bottom_right" The point of the field, the screen or the thing that `x` and `y` count from. If left out, it is a thing's centre, or else the top left.
---@field align? "top_left"|"top"|"top_right"|"left"|"center"|"right"|"bottom_left"|"bottom"|"bottom_right" Which point of the drawing is at `x` and `y`. It turns and grows about that point. If left out, it is the centre, except that on the field or the screen it is the same as an `anchor` that was given.
---@field width? number The width of its art or sprite. Its text shrinks to fit this. If left out, it is that of the thing that it is on, or a sprite's in pixels, or 40 for art.
---@field height? number Its height, in the same way as `width`.
---@field size? number The size of its text. If left out, the text fits its `height` or the thing that it is on, or else is 20.
---@field font? string|boolean The font of its text, from `assets/fonts/`. False goes back to the game's.
---@field wrap? boolean Whether its text is broken into lines that fit `width`.
---@field outline? string|boolean The colour of an outline round its text, or false for none.
---@field stroke? number The width of its line. If left out, it is 2.
---@field gap? number With this, its line is broken by gaps of this length.
---@field dash? number The length of each dash between those gaps. If left out, they are dots.
---@field frame? integer Shows only this frame of its sprite.
---@field animation? string|boolean Starts this animation of its sprite. False starts the usual one.
---@field color? string Its colour. If left out, it is white, and its art has the colour of its thing or else the accent.
---@field opacity? number How opaque it is. If left out, it is 1.
---@field brightness? number Multiplies its light. If left out, it is 1. On the field, more than that glows.
---@field scale? number Multiplies its size. If left out, it is 1.
---@field angle? number How far it is turned clockwise, in degrees.
---@field upright? boolean Whether it stays upright when its brick, group, actor or paddle turns.
---@field advice? boolean Whether it is advice for whoever plays, and so is left out of a replay and of a bot's game.
---@field layer? "back"|"bricks"|"actors"|"front" Whether it is behind the bricks, just over them, just over the actors and shots, or in front of everything. If left out, it is just over its thing, or else in front.
---@field order? integer Within a layer, a drawing is over those with a lower order, and then over older ones. If left out, it is 0.
---@field visible? boolean False hides it until this is true again.
---@field seconds? number|boolean It is erased after this many seconds. False keeps it after all, even if a tween was to `erase` it.
---@field owner? integer|"level"|"run" It is erased when this ends. If left out, it is the level for a drawing on the field, and otherwise the run. A drawing always goes with the thing that it is on.
---@field seat? integer With `on = "paddle"`, the paddle's seat. If left out, it is the handler's.
---@field paddle? integer With `on = "paddle"`, the paddle's number among its seat's. If left out, it is the event's or the first.

---@class Tween
---@field seconds? number How long it takes. Default: `0.3`.
---@field on? integer|"field"|"screen"|"paddle" What the drawing is on, as in `ctx:draw`.
---@field x? number The `x` to go to.
---@field y? number The `y` to go to.
---@field width? number The `width` to go to. Like `height` and `size`, it changes gradually only if the drawing has one already.
---@field height? number The `height` to go to.
---@field size? number The `size` to go to.
---@field stroke? number The `stroke` to go to.
---@field scale? number The `scale` to go to.
---@field angle? number The `angle` to go to.
---@field opacity? number The `opacity` to go to.
---@field brightness? number The `brightness` to go to.
---@field color? string The `color` to go to.
---@field ease? "linear"|"in"|"out"|"in_out"|"back"|"bounce" How its speed changes: `in` starts slowly, `out` ends slowly, and `back` overshoots. If left out, it is linear.
---@field mode? "once"|"loop"|"to_and_fro" Whether it stops at its end, starts again, or goes back and forth. If left out, it stops.
---@field delay? number How many seconds it waits. Earlier tweens go on until then, so that one can follow another. Default: `0`.
---@field erase? boolean Whether the drawing is erased when the tween gets to its end. Default: `false`.
---@field seat? integer With `on = "paddle"`, the paddle's seat.
---@field paddle? integer With `on = "paddle"`, the paddle's number among its seat's.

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

---@class HudOptions
---@field color? string The item's colour. If left out, it is the mode's accent colour.
---@field prominence? "normal"|"minor"|"major"|"bar" How much it stands out. A major item is as large as the score, and a minor one as small as the level's name. A bar is a wide gauge at the top of the field, as for a boss's health. If left out, it is normal.
---@field title? string Words that are shown in place of its label. The label still identifies it.
---@field segments? integer How many equal parts its gauge is cut into, such as a boss's phases.

---@class Camera
---@field x? number The x that is in the middle of the picture, in field units from the left. Giving it stops any following.
---@field y? number The y that is in the middle of the picture, in field units from the top. Giving it stops any following.
---@field zoom? number How many times larger everything is. It starts at 1.
---@field width? number The width that is shown at a zoom of 1, in field units. It starts as the field's.
---@field height? number The height that is shown at a zoom of 1, in field units. It starts as the field's.
---@field follow? integer|"ball"|"paddle"|boolean What to keep in the middle: a ball, brick, actor, shot or capsule, the oldest ball, or the paddle of the handler's seat. False stops following.
---@field lag? number About how many seconds the camera is behind what it follows. It starts at 0.15.
---@field seconds? number How many seconds it takes to glide to the new place and zoom. Default: `0`.

---@class TunableRange
---@field min number The value at the slider's left end.
---@field max number The value at the slider's right end.
---@field step? number The slider's smallest change. If left out, it is 1 if the value and both ends are integers, or else about a hundredth of the range.

---@class StartOptions
---@field mode? string The mode to play. Default: `"base:campaign"`.
---@field level? integer The place in the mode's progression to start at, counting from 1. Default: `1`.
---@field layout? Level A level to play in place of the mode's own.
---@field seats? integer How many play at once. If left out, it is the fewest that the mode takes.
---@field seed? integer The number that decides all that is random in the game. Default: `1`.
---@field settings? table<string, boolean|string> The values of settings, by the setting's name.
---@field best? number The best score before this game, which scripts read as `ctx.best`. Default: `0`.
---@field profile? table<string, table<string, any>> The profiles to start with, by the definition's name. What they leave out has its declared value.
---@field state? table<string, table<string, any>> The tables of `ctx.state` to start with, in the same way.
---@field version? string An older version of the pack, which `profile` and `state` are taken to come from. Its migrations run first.
---@field unlocked? boolean Whether all that opens through play is open, as `ctx.unlocked` says. Default: `true`.
---@field today? integer The date that scripts read as `ctx.today`, like 20261225.
---@field without? string[] Definitions to switch off once the level has started, such as `drops`.
---@field screens? boolean Whether to stop at the screens that come before the run, and at other packs' after the last life. Otherwise they close with no choice made. Default: `false`.

---@class Input
---@field pointer? number The x for the paddle to follow, in field units from the left.
---@field pointer_y? number The pointer's y, in field units from the top. A paddle that does not run level needs it.
---@field axis? number The movement keys: -1 is the left key, and 1 is the right key.
---@field axis_y? number The movement keys: -1 is the up key, and 1 is the down key.
---@field launch? boolean Whether the key that launches a ball is down.
---@field actions? string[] The actions whose keys are down.
---@field analogue? table<string, number> The values of analogue actions, by the action's name.
---@field bot? "expert"|"casual"|"idle" A bot that plays this seat. `actions` and `analogue` still count.
---@field seats? SeatInput[] An input for each seat, in place of the other fields, which are the first seat's. A seat that has `{}` or is left out presses nothing.

---@class SeatInput
---@field pointer? number The x for the paddle to follow, in field units from the left.
---@field pointer_y? number The pointer's y, in field units from the top. A paddle that does not run level needs it.
---@field axis? number The movement keys: -1 is the left key, and 1 is the right key.
---@field axis_y? number The movement keys: -1 is the up key, and 1 is the down key.
---@field launch? boolean Whether the key that launches a ball is down.
---@field actions? string[] The actions whose keys are down.
---@field analogue? table<string, number> The values of analogue actions, by the action's name.
---@field bot? "expert"|"casual"|"idle" A bot that plays this seat. `actions` and `analogue` still count.

---@class Shown
---@field hud table<string, string> The text of each item on the HUD, by its label.
---@field seat_huds table<string, string>[] For each seat, the items that name it.
---@field banners string[] The title of each banner so far.
---@field sounds string[] Each sound that a script has played so far.
---@field medals string[] Each medal that has been awarded so far.
---@field unlocked string[] Each level that has been unlocked so far.
---@field cards string[] The names of the cards that are on offer, or of a screen's choices outside its footer.
---@field screen? ShownScreen The screen that the game waits at, or nil if there is none.
---@field pause_screens table<string, ShownScreen> The screens of the pause menu, by title.
---@field look any The declared looks and `ctx:set_look` together. A part is false if it is hidden, and nil if nothing names it.
---@field camera any The camera's `x`, `y`, `zoom`, `width`, `height` and `follow` just now.
---@field ending any The ending, as `ctx:set_ending` left it.
---@field drawings any[] Every drawing, oldest first, as `play:drawing` gives it.
---@field animations any[] The `on`, `sprite`, `animation` and `frame` of each thing that `ctx:animate` has been used on.
---@field music? string The track that is playing, or nil if there is none.

---@class ShownScreen
---@field title string The screen's title.
---@field seat integer The seat that chooses.
---@field funds? number The screen's `funds`.
---@field texts string[] Its line under the title, then each heading, text and figure, in order.
---@field choices ShownChoice[] Its cards, buttons and icons, in order.

---@class ShownChoice
---@field name string The choice's name or label.
---@field text string The text on a card.
---@field badge string The word on a card's top edge.
---@field note string The small print on a card.
---@field price? integer The choice's `price`.
---@field enabled boolean Whether it can be picked.
---@field reason string Why it is disabled, if the screen says.
---@field marked boolean Whether it has a tick.
---@field tooltip string The choice's tooltip.
---@field copy string The text that picking it would copy.
---@field links integer[] The place of each choice that it has a link to.

---@class Wrapper
---@field wrap fun(ctx: Ctx, argument: any, original: function): any In a patch or an extension, it is called in place of the function that was there, and gets that one as `original`.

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
---@field seat integer The seat that it happened to, counting from 1.
---@field paddle integer Which of the seat's paddles it happened at, counting from 1.

---@class BallLaunchedEvent: Event
---@field x number The x where it happened, in field units from the left.
---@field y number The y where it happened, in field units from the top.
---@field ball integer The ball's handle.
---@field seat integer The seat that it happened to, counting from 1.
---@field paddle integer Which of the seat's paddles it happened at, counting from 1.

---@class TickEvent: Event

---@class BrickHitEvent: Event
---@field x number The x where it happened, in field units from the left.
---@field y number The y where it happened, in field units from the top.
---@field column integer The brick's column in the level's grid, counting from 1 at the left.
---@field row integer The brick's row in the level's grid, counting from 1 at the top.
---@field brick integer The brick's handle.
---@field kind string The full id of the brick's kind.
---@field hits_left? integer How many hits the brick has left after this one, or nil if it is unbreakable.
---@field free? boolean It is true if the brick holds no cell. Then `column` and `row` are those of the cell under its centre.
---@field group? integer The handle of the brick's group, or nil if it has none.
---@field width? number The brick's width, or nil if it is a plain box that fills its cell.
---@field height? number The brick's height, or nil if `width` is.
---@field angle? number How far the brick is turned clockwise, or nil if `width` is.
---@field normal? number The direction that the surface faces where it was hit, in degrees clockwise from straight up. It is nil if a script did it.
---@field ball? integer The handle of the ball that did it, or nil if no ball did.
---@field shot? integer The handle of the shot that did it, or nil if no shot did.
---@field seat? integer The seat that caused it, or nil if none did.

---@class BrickBrokenEvent: Event
---@field x number The x where it happened, in field units from the left.
---@field y number The y where it happened, in field units from the top.
---@field column integer The brick's column in the level's grid, counting from 1 at the left.
---@field row integer The brick's row in the level's grid, counting from 1 at the top.
---@field brick integer The brick's handle.
---@field kind string The full id of the brick's kind.
---@field hits_left? integer How many hits the brick has left after this one, or nil if it is unbreakable.
---@field free? boolean It is true if the brick holds no cell. Then `column` and `row` are those of the cell under its centre.
---@field group? integer The handle of the brick's group, or nil if it has none.
---@field width? number The brick's width, or nil if it is a plain box that fills its cell.
---@field height? number The brick's height, or nil if `width` is.
---@field angle? number How far the brick is turned clockwise, or nil if `width` is.
---@field normal? number The direction that the surface faces where it was hit, in degrees clockwise from straight up. It is nil if a script did it.
---@field ball? integer The handle of the ball that did it, or nil if no ball did.
---@field shot? integer The handle of the shot that did it, or nil if no shot did.
---@field seat? integer The seat that caused it, or nil if none did.

---@class PaddleHitEvent: Event
---@field x number The x where it happened, in field units from the left.
---@field y number The y where it happened, in field units from the top.
---@field ball integer The ball's handle.
---@field seat integer The seat that it happened to, counting from 1.
---@field paddle integer Which of the seat's paddles it happened at, counting from 1.
---@field offset number Where the paddle was hit, from -1 at its left tip to 1 at its right tip.
---@field normal number The direction that the surface faces where it was hit, in degrees clockwise from straight up.

---@class WallHitEvent: Event
---@field x number The x where it happened, in field units from the left.
---@field y number The y where it happened, in field units from the top.
---@field ball integer The ball's handle.
---@field seat integer The seat that it happened to, counting from 1.
---@field side "left"|"right"|"top"|"floor" The edge of the field that the ball hit. In an outline, it is the side that the wall is most nearly on.
---@field goal? integer If it met a goal that the stat `floor` has shut, that goal's place in the outline's list. `side` is then `floor`, and `seat` is the one that shut it.
---@field normal number The direction that the surface faces where it was hit, in degrees clockwise from straight up.

---@class BallLostEvent: Event
---@field x number The x where it happened, in field units from the left.
---@field y number The y where it happened, in field units from the top.
---@field ball integer The ball's handle.
---@field seat integer The seat that it happened to, counting from 1.
---@field last_seat integer The seat that last hit or served the ball.
---@field goal? integer Which of the outline's goals it left by, counting from 1. It is nil in a plain field.

---@class LifeLostEvent: Event
---@field x number The x where it happened, in field units from the left.
---@field y number The y where it happened, in field units from the top.
---@field seat integer The seat that it happened to, counting from 1.

---@class ActorSpawnedEvent: Event
---@field x number The x where it happened, in field units from the left.
---@field y number The y where it happened, in field units from the top.
---@field actor integer The actor's handle.
---@field kind string The full id of the actor's kind.
---@field hits_left? integer How many hits the actor has left, or nil if it is unbreakable.
---@field seat? integer The seat that caused it, or nil if none did.

---@class ActorHitEvent: Event
---@field x number The x where it happened, in field units from the left.
---@field y number The y where it happened, in field units from the top.
---@field actor integer The actor's handle.
---@field kind string The full id of the actor's kind.
---@field hits_left? integer How many hits the actor has left, or nil if it is unbreakable.
---@field normal? number The direction that the surface faces where it was hit, in degrees clockwise from straight up. It is nil if a script did it.
---@field ball? integer The handle of the ball that did it, or nil if no ball did.
---@field shot? integer The handle of the shot that did it, or nil if no shot did.
---@field seat? integer The seat that caused it, or nil if none did.

---@class ActorDestroyedEvent: Event
---@field x number The x where it happened, in field units from the left.
---@field y number The y where it happened, in field units from the top.
---@field actor integer The actor's handle.
---@field kind string The full id of the actor's kind.
---@field hits_left? integer How many hits the actor has left, or nil if it is unbreakable.
---@field normal? number The direction that the surface faces where it was hit, in degrees clockwise from straight up. It is nil if a script did it.
---@field ball? integer The handle of the ball that did it, or nil if no ball did.
---@field shot? integer The handle of the shot that did it, or nil if no shot did.
---@field seat? integer The seat that caused it, or nil if none did.

---@class ActorTouchedEvent: Event
---@field x number The x where it happened, in field units from the left.
---@field y number The y where it happened, in field units from the top.
---@field actor integer The actor's handle.
---@field kind string The full id of the actor's kind.
---@field hits_left? integer How many hits the actor has left, or nil if it is unbreakable.
---@field seat integer The seat that it happened to, counting from 1.
---@field paddle integer Which of the seat's paddles it happened at, counting from 1.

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
---@field seat integer The seat that it happened to, counting from 1.
---@field paddle integer Which of the seat's paddles it happened at, counting from 1.
---@field offset number Where the paddle was hit, from -1 at its left tip to 1 at its right tip.
---@field shot integer The shot's handle.
---@field normal number The direction that the surface faces where it was hit, in degrees clockwise from straight up.

---@class ActionPressedEvent: Event
---@field action string The action's full id.
---@field seat integer The seat that it happened to, counting from 1.

---@class ActionReleasedEvent: Event
---@field action string The action's full id.
---@field seat integer The seat that it happened to, counting from 1.

---@class CardChosenEvent: Event
---@field card integer The card's place in the offer, counting from 1.
---@field value? any A copy of the card's `value`.
---@field price? integer The `price` of a choice on a screen, or nil if it has none.
---@field seat integer The seat that it happened to, counting from 1.

---@class CollectedEvent: Event
---@field x number The x where it happened, in field units from the left.
---@field y number The y where it happened, in field units from the top.
---@field powerup string The power-up's full id.
---@field seat integer The seat that it happened to, counting from 1.
---@field effect? integer The effect's handle, or nil if the power-up has no duration.
---@field caught boolean Whether the paddle caught its capsule. It is false for a power-up that was granted, which scores no points.

---@class ExpiredEvent: Event
---@field x number The x where it happened, in field units from the left.
---@field y number The y where it happened, in field units from the top.
---@field powerup string The power-up's full id.
---@field seat integer The seat that it happened to, counting from 1.
---@field effect? integer The effect's handle, or nil if the power-up has no duration.

---@class LevelClearedEvent: Event
---@field x number The x where it happened, in field units from the left.
---@field y number The y where it happened, in field units from the top.
---@field level integer The level's place in the progression, counting from 1.
---@field name string The level's name, as the player reads it.
---@field id? string The level's full id, or nil for a generated level.

---@class GameOverEvent: Event
---@field won boolean Whether the player won.
---@field winner? integer The seat that beat the others, or nil if none did.

---@class BrickHitsEvent: Event
---@field count integer How many events the batch holds. Each list has that many entries.
---@field xs number[] The x where each event happened, in field units from the left.
---@field ys number[] The y where each event happened, in field units from the top.
---@field balls integer|boolean[] The handle of each event's ball, or false where no ball did it.
---@field seat? integer The seat of all these events, or nil if they have none. Each seat has its own batch.
---@field bricks integer[] The handle of each event's brick.
---@field kinds string[] The full id of each brick's kind.
---@field worths number[] The points that each event scored. To change their total, change `points`.
---@field normals number|boolean[] The `normal` of each event, or false where a script did it.

---@class BricksBrokenEvent: Event
---@field count integer How many events the batch holds. Each list has that many entries.
---@field xs number[] The x where each event happened, in field units from the left.
---@field ys number[] The y where each event happened, in field units from the top.
---@field balls integer|boolean[] The handle of each event's ball, or false where no ball did it.
---@field seat? integer The seat of all these events, or nil if they have none. Each seat has its own batch.
---@field bricks integer[] The handle of each event's brick.
---@field kinds string[] The full id of each brick's kind.
---@field worths number[] The points that each event scored. To change their total, change `points`.
---@field normals number|boolean[] The `normal` of each event, or false where a script did it.

---@class PaddleHitsEvent: Event
---@field count integer How many events the batch holds. Each list has that many entries.
---@field xs number[] The x where each event happened, in field units from the left.
---@field ys number[] The y where each event happened, in field units from the top.
---@field balls integer|boolean[] The handle of each event's ball, or false where no ball did it.
---@field seat? integer The seat of all these events, or nil if they have none. Each seat has its own batch.
---@field normals number|boolean[] The `normal` of each event, or false where a script did it.

---@class WallHitsEvent: Event
---@field count integer How many events the batch holds. Each list has that many entries.
---@field xs number[] The x where each event happened, in field units from the left.
---@field ys number[] The y where each event happened, in field units from the top.
---@field balls integer|boolean[] The handle of each event's ball, or false where no ball did it.
---@field seat? integer The seat of all these events, or nil if they have none. Each seat has its own batch.
---@field normals number|boolean[] The `normal` of each event, or false where a script did it.

---@class BallsLostEvent: Event
---@field count integer How many events the batch holds. Each list has that many entries.
---@field xs number[] The x where each event happened, in field units from the left.
---@field ys number[] The y where each event happened, in field units from the top.
---@field balls integer|boolean[] The handle of each event's ball, or false where no ball did it.
---@field seat? integer The seat of all these events, or nil if they have none. Each seat has its own batch.

---@class LevelEditedEvent: Event
---@field level integer The level's place in the progression, counting from 1.
---@field name string The level's name, as the player reads it.
---@field id? string The level's full id, or nil for a generated level.
---@field columns_moved integer How many columns to the right the whole drawing has moved, as when one is put in before it.
---@field rows_moved integer How many rows down the whole drawing has moved.

---@class CapsuleMissedEvent: Event
---@field x number The x where it happened, in field units from the left.
---@field y number The y where it happened, in field units from the top.
---@field powerup string The power-up's full id.
---@field seat integer The seat that it happened to, counting from 1.

---@class SeatOutEvent: Event
---@field x number The x where it happened, in field units from the left.
---@field y number The y where it happened, in field units from the top.
---@field seat integer The seat that it happened to, counting from 1.

---@class ActorMetEvent: Event
---@field x number The x where it happened, in field units from the left.
---@field y number The y where it happened, in field units from the top.
---@field actor integer The actor's handle.
---@field kind string The full id of the actor's kind.
---@field hits_left? integer How many hits the actor has left, or nil if it is unbreakable.
---@field other integer The other actor's handle.
---@field other_kind string The full id of the other actor's kind.
---@field normal number The direction away from the other actor, in degrees clockwise from straight up.
---@field seat? integer The seat that caused it, or nil if none did.

---@class CustomEvent: Event
---@field data? any A copy of the data that `ctx:emit` was given.
---@field seat? integer The seat that caused it, or nil if none did.

---@class Handlers
---@field [string] fun(ctx: Ctx, event: any)|Wrapper
---@field game_started? fun(ctx: Ctx, event: GameStartedEvent)|Wrapper The game has begun. This comes once, before the first level is chosen.
---@field level_started? fun(ctx: Ctx, event: LevelStartedEvent)|Wrapper The bricks stand and a ball is on the paddle.
---@field ball_served? fun(ctx: Ctx, event: BallServedEvent)|Wrapper A new ball was put on a paddle.
---@field ball_launched? fun(ctx: Ctx, event: BallLaunchedEvent)|Wrapper The player sent a ball off a paddle.
---@field tick? fun(ctx: Ctx, event: TickEvent)|Wrapper This comes 120 times a second, after the tick's other events.
---@field brick_hit? fun(ctx: Ctx, event: BrickHitEvent)|Wrapper A brick was hit. This includes a hit that breaks it, and one that cannot.
---@field brick_broken? fun(ctx: Ctx, event: BrickBrokenEvent)|Wrapper A brick broke. This follows its last `brick_hit`, and `x` and `y` are its centre.
---@field paddle_hit? fun(ctx: Ctx, event: PaddleHitEvent)|Wrapper A ball met a paddle.
---@field wall_hit? fun(ctx: Ctx, event: WallHitEvent)|Wrapper A ball bounced off an edge of the field.
---@field ball_lost? fun(ctx: Ctx, event: BallLostEvent)|Wrapper A ball fell out. Spawning another here saves the life. `seat` is the goal's, or else the ball's.
---@field life_lost? fun(ctx: Ctx, event: LifeLostEvent)|Wrapper The last ball went, and `ctx.lives` is one less.
---@field actor_spawned? fun(ctx: Ctx, event: ActorSpawnedEvent)|Wrapper An actor was added.
---@field actor_hit? fun(ctx: Ctx, event: ActorHitEvent)|Wrapper An actor was hit. This includes a hit that destroys it, and one that cannot.
---@field actor_destroyed? fun(ctx: Ctx, event: ActorDestroyedEvent)|Wrapper An actor was destroyed. This follows its last `actor_hit`.
---@field actor_touched? fun(ctx: Ctx, event: ActorTouchedEvent)|Wrapper An actor and a paddle have just met.
---@field actor_turned? fun(ctx: Ctx, event: ActorTurnedEvent)|Wrapper An actor bounced or stopped at an edge or a brick.
---@field actor_left? fun(ctx: Ctx, event: ActorLeftEvent)|Wrapper An actor went out of the field and is gone.
---@field paddle_shot? fun(ctx: Ctx, event: PaddleShotEvent)|Wrapper A hostile shot hit the paddle.
---@field action_pressed? fun(ctx: Ctx, event: ActionPressedEvent)|Wrapper An action's key went down.
---@field action_released? fun(ctx: Ctx, event: ActionReleasedEvent)|Wrapper An action's key went up.
---@field card_chosen? fun(ctx: Ctx, event: CardChosenEvent)|Wrapper The player picked a card, or a choice on a screen. Only the definition that made the offer or the screen hears this.
---@field collected? fun(ctx: Ctx, event: CollectedEvent)|Wrapper A power-up was caught or granted.
---@field expired? fun(ctx: Ctx, event: ExpiredEvent)|Wrapper An effect ran out or was ended.
---@field level_cleared? fun(ctx: Ctx, event: LevelClearedEvent)|Wrapper Nothing required is left.
---@field game_over? fun(ctx: Ctx, event: GameOverEvent)|Wrapper The game has ended.
---@field brick_hits? fun(ctx: Ctx, event: BrickHitsEvent)|Wrapper A batch: every `brick_hit` so far, of any kind of brick, once the single events have been handled. `points` starts as their total, and a change to it is scored.
---@field bricks_broken? fun(ctx: Ctx, event: BricksBrokenEvent)|Wrapper A batch of `brick_broken`.
---@field paddle_hits? fun(ctx: Ctx, event: PaddleHitsEvent)|Wrapper A batch of `paddle_hit`.
---@field wall_hits? fun(ctx: Ctx, event: WallHitsEvent)|Wrapper A batch of `wall_hit`.
---@field balls_lost? fun(ctx: Ctx, event: BallsLostEvent)|Wrapper A batch of `ball_lost`.
---@field level_edited? fun(ctx: Ctx, event: LevelEditedEvent)|Wrapper A reload has changed the level being played. The cells that were redrawn have their new bricks.
---@field capsule_missed? fun(ctx: Ctx, event: CapsuleMissedEvent)|Wrapper A capsule left the field, and nobody caught it. `seat` is the seat that it fell for.
---@field seat_out? fun(ctx: Ctx, event: SeatOutEvent)|Wrapper A seat has no lives left, in a game that can go on without it. Giving it a life brings it back.
---@field actor_met? fun(ctx: Ctx, event: ActorMetEvent)|Wrapper An actor has begun to touch another, of a kind in its `touches`. Neither bounces unless a script turns it.

---@class Ctx
---@field state table<string, any> This definition's own table of state, which lasts the whole run.
---@field level_state table<string, any> This definition's own table of state for the level, which is empty as each level starts.
---@field profile table<string, any> This definition's own table of what it remembers from run to run.
---@field tick integer How many ticks have passed since the game began. There are 120 in a second.
---@field time number How many seconds have passed since the game began.
---@field level_time number How many seconds have passed since the level began.
---@field score integer The score of `ctx.seat`, in points.
---@field best integer The best score in this mode before this game.
---@field lives integer How many lives `ctx.seat` has left, including the one in play.
---@field balls integer How many balls there are.
---@field bricks_left integer How many required bricks stand.
---@field required_left integer How many required bricks and actors there are.
---@field level integer The level's place in the progression, counting from 1.
---@field level_count? integer How many levels the mode has, or nil if `next_level` chooses them.
---@field axis number The direction of the movement keys of `ctx.seat`, from -1 for left to 1 for right. It is 0 while the mouse steers.
---@field seat integer The seat that the handler acts for: its event's, its effect's or its actor's, or else the first.
---@field seat_count integer How many seats are playing.
---@field winner? integer The seat that has won the game, or nil if none has.
---@field level_name string The name of the level being played.
---@field level_description string The line that tells the player about the level. It can be empty.
---@field level_author string The name of whoever made the level. It can be empty.
---@field level_id? string The level's full id, or nil for a generated level.
---@field level_data table<string, boolean|number|string|string[]> A copy of the level's `data`.
---@field seed integer The number that decides all that is random in this game.
---@field unlocked boolean Whether all that opens through play should be open, as `--unlocked on` asks.
---@field today? integer In a daily mode in a window, the date in UTC on which the game began, like 20261225. Otherwise it is nil. The seed differs from it if the player has asked for another day's game.
---@field mode string The full id of the mode being played.
---@field width number The width of the field, in field units.
---@field height number The height of the field, in field units.
---@field this? integer In a power-up's or an actor's handler, the effect or the actor that the handler runs for.
local Ctx = {}

---Draws from this definition's own random stream, with the arguments of Lua's `math.random`. A bot's function and a screen's each have a stream of their own.
---@param from? integer The lowest whole number that it can give. If this is the only argument, it gives from 1 to this.
---@param to? integer The highest whole number that it can give.
---@return number value The number drawn. With no arguments, it is from 0 up to but not including 1.
function Ctx:random(from, to) end

---Adds to a seat's score.
---@param points number The points to add. A negative number takes points away.
---@param seat? integer The seat that scores. If left out, it is `ctx.seat`.
function Ctx:add_score(points, seat) end

---Adds lives. Taking some raises no `life_lost`, but a seat is out at the end of a tick that leaves it none.
---@param lives integer The lives to add. A negative number takes lives away.
---@param seat? integer The seat that gets them. If left out, it is `ctx.seat`.
function Ctx:add_lives(lives, seat) end

---Reads a stat.
---@param name string The stat to read, which the engine or a pack declared.
---@param seat? integer The seat whose value to read. If left out, it is `ctx.seat`.
---@return number value The stat's value with all active modifiers applied.
function Ctx:stat(name, seat) end

---Sets this definition's own modifier on a stat, in place of the one that it last set for this owner.
---@param name string The stat to modify.
---@param modifier? Modifier The change to make to the stat. Nil removes the modifier.
---@param owner? integer|"level"|"run" The modifier ends when this does. If left out, the owner is `ctx.this` if that is alive, or else the run.
---@param seat? integer|"all" The seat whose stat it changes, or "all". If left out, it is the seat that the handler acts for, or all if it acts for none.
function Ctx:set_modifier(name, modifier, owner, seat) end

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

---Reads another definition's profile.
---@param id string The definition whose `ctx.profile` to read, from any pack.
---@return table<string, any> profile A copy of its profile. Changing the copy changes nothing else.
function Ctx:profile_of(id) end

---Reads what a definition says, with its defaults and patches.
---@param id string The definition to read, from any pack.
---@return table<string, any> fields A copy of its fields, without its functions, its art, `state` and `profile`.
function Ctx:definition(id) end

---Gives this definition's own state for one brick, group, ball, actor, shot, capsule or effect. The state lasts to the end of the tick in which that thing goes.
---@param handle integer The thing that the state belongs to.
---@return table<string, any> state The table of state, which is empty at first.
function Ctx:state_for(handle) end

---Tells whether a handle is still alive.
---@param handle integer A handle of any kind.
---@return boolean alive Whether its thing still exists. Handles are never reused.
function Ctx:exists(handle) end

---Takes away a ball, brick, actor, shot, capsule or timer without any event, or ends an effect, which queues `expired`. A group is taken away with all that is in it.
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
---@param seat? integer The seat that gets it. If left out, it is `ctx.seat`.
---@return boolean granted Whether it started. It is false if the power-up is disabled.
function Ctx:grant(powerup, seat) end

---Lets a capsule fall, whatever its power-up's `modes`.
---@param powerup string The power-up that the capsule holds.
---@param x number The x that it falls from, in field units from the left.
---@param y number The y that it falls from, in field units from the top.
---@param seat? integer The seat towards whose paddle it falls, though any can catch it. If left out, it is `ctx.seat`.
---@return integer|boolean capsule The capsule's handle, or false if the power-up is disabled.
function Ctx:drop(powerup, x, y, seat) end

---Picks one of this mode's power-ups by `weight`, from this definition's random stream.
---@param among? "good"|"bad" Whether to pick among only the good power-ups or only the bad ones. If left out, it picks among all.
---@return string|nil powerup The full id of the power-up, or nil if there is none to pick.
function Ctx:random_powerup(among) end

---Lists a seat's running effects, oldest first.
---@param powerup? string With this, only the effects of this power-up are listed.
---@param seat? integer|"all" The seat whose effects to list, or "all". If left out, it is `ctx.seat`.
---@return Effect[] effects A copy of each effect's values.
function Ctx:effects(powerup, seat) end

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
---@param vx number Its speed to the right, in field units a second. If it falls left or right, this is its speed down.
---@param angle? number With this, it falls this way from now on, in degrees clockwise from straight up.
---@return boolean done Whether it was done. It is false if the handle is dead.
function Ctx:steer_capsule(capsule, vx, angle) end

---Lists this mode's power-ups, including those with no weight.
---@param among? "weighted" With this, only those that have a weight are listed, which is much quicker in a mode with many perks.
---@return PowerUp[] powerups The power-ups, in load order.
function Ctx:all_powerups(among) end

---Adds a ball. Unless told otherwise it starts just in front of the paddle of `ctx.seat`, going the way that the paddle faces.
---@param ball? BallChanges The values that it starts with.
---@return integer ball The new ball's handle.
function Ctx:spawn_ball(ball) end

---Gives each flying ball some copies, however many balls there are. It stops at the stat `max_balls`. The copies belong to the seat that the handler acts for, if it acts for one.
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
---@param seat? integer With this, only this seat's balls are listed.
---@return Ball[] balls A copy of each ball's values.
function Ctx:all_balls(most, seat) end

---Changes a ball. In a hit's handler, this adjusts the rebound.
---@param ball integer The ball to change.
---@param changes BallChanges The new values. Those that are left out stay as they are.
---@return boolean done Whether it was done. It is false if the handle is dead.
function Ctx:set_ball(ball, changes) end

---Takes away a ball's own speed, size, colour and traits, so that it follows the stats again.
---@param ball integer The ball to reset.
---@return boolean done Whether it was done. It is false if the handle is dead.
function Ctx:reset_ball(ball) end

---Lists the seats, in order.
---@return Seat[] seats A copy of each seat's values.
function Ctx:seats() end

---Makes the rest of this handler act for a seat, as if its event were that seat's. The event's own points still go where they would have gone.
---@param seat? integer The seat to act for. Nil acts for none, as in a `tick`.
function Ctx:act_for(seat) end

---Tells whose a ball, a capsule, an effect, an actor or a shot is.
---@param handle integer The thing to ask about.
---@return integer|nil seat Its seat, or nil if it is gone, or is an actor or a shot that has none.
function Ctx:seat_of(handle) end

---Gives a ball, a capsule, an actor or a shot to a seat. A capsule turns to fall towards that seat, and a held ball goes to its paddle.
---@param handle integer The thing to give.
---@param seat integer The seat that gets it.
---@return boolean done Whether it was done. It is false if the handle is dead.
function Ctx:set_seat_of(handle, seat) end

---Changes the colour that stands for a seat.
---@param color? string The new colour. Nil goes back to the mode's.
---@param seat? integer The seat to colour. If left out, it is `ctx.seat`.
function Ctx:set_seat_color(color, seat) end

---Reads a paddle. Its size and speed are stats.
---@param seat? integer The seat that it belongs to. If left out, it is `ctx.seat`.
---@param number? integer Which of the seat's paddles. If left out, it is the event's paddle, or else the seat's first.
---@return Paddle paddle A copy of the paddle's place and size.
function Ctx:paddle(seat, number) end

---Lists paddles, with all their fields.
---@param seat? integer|"all" The seat whose paddles to list, or "all". If left out, it is `ctx.seat`.
---@return Paddle[] paddles A copy of each paddle's values, in order of seat.
function Ctx:paddles(seat) end

---Finds a point in front of a paddle, whatever its track.
---@param offset? number How far along the paddle it is, from -1 at the left tip to 1 at the right, as seen from behind. Default: `0`.
---@param height? number How far in front of the paddle's face it is, in field units. Default: `0`.
---@param seat? integer The seat that the paddle belongs to. If left out, it is `ctx.seat`.
---@param number? integer Which of the seat's paddles. If left out, it is the event's paddle, or else the seat's first.
---@return PaddlePoint point The point, and the way that the paddle faces there.
function Ctx:paddle_point(offset, height, seat, number) end

---Finds how far a paddle can go each way. Both ends of a whole circle are the point that is opposite the paddle.
---@param seat? integer The seat that the paddle belongs to. If left out, it is `ctx.seat`.
---@param number? integer Which of the seat's paddles. If left out, it is the event's paddle, or else the seat's first.
---@return PaddlePoint[] ends The left end and then the right, as seen from behind, level with the paddle's face.
function Ctx:track_ends(seat, number) end

---Puts a seat's paddles at once where a pointer at this place would take them. They stay on their tracks.
---@param x? number The x to go to, in field units from the left. A paddle on the left or the right side needs none.
---@param y? number The y to go to, in field units from the top. A paddle at the top or the bottom needs none.
---@param seat? integer The seat whose paddles move. If left out, it is `ctx.seat`.
---@param number? integer With this, only this one of the seat's paddles moves.
function Ctx:move_paddle(x, y, seat, number) end

---Gives the seats other paddles, from now until they are changed again. A paddle whose track stays the same does not move.
---@param paddles? PaddleTrack[] The paddles, as a mode writes them. Nil goes back to the level's or the mode's.
function Ctx:set_paddles(paddles) end

---Puts a new ball on a paddle, with `ball_served`, as the engine does after a lost life.
---@param seat? integer The seat that serves. If left out, it is `ctx.seat`.
---@param number? integer Which of the seat's paddles. If left out, it is the event's paddle, or else the seat's first.
---@return integer ball The new ball's handle.
function Ctx:serve(seat, number) end

---Reads what a seat's player is doing in this tick.
---@param seat? integer The seat to read. If left out, it is `ctx.seat`.
---@return Controls input A copy of its pointer and its movement keys.
function Ctx:input(seat) end

---Reads how far an action is pressed. Unless it is `analogue` and on a trigger, that is 1 while it is held.
---@param action string The action to read.
---@param seat? integer The seat to read. If left out, it is `ctx.seat`.
---@return number value Its value in this tick, from 0 to 1.
function Ctx:action_value(action, seat) end

---Reads a brick.
---@param brick integer The brick to read.
---@return Brick|nil brick A copy of the brick's values, or nil if it is gone.
function Ctx:brick(brick) end

---Reads all that is needed to make a brick again, in the same place and with the same shape.
---@param brick integer The brick to read.
---@return BrickChanges|nil with A table for `spawn_brick`, which has its `kind` too, or nil if it is gone.
function Ctx:brick_template(brick) end

---Reads the brick that holds a cell, or else the oldest `free` brick whose centre is over it.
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

---Lists the bricks in the eight cells around one. The cell itself can be empty. A `free` brick is listed if it reaches into those cells, unless its centre is in the middle one.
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

---Adds a brick in a cell. A ball that is in the way is moved out.
---@param kind string The kind of brick to add.
---@param column integer The column to put it in, counting from 1 at the left.
---@param row integer The row to put it in, counting from 1 at the top.
---@param color? string Its own colour, in place of its kind's colour.
---@return integer|boolean brick The new brick's handle, or false if the cell is taken or outside the field.
function Ctx:add_brick(kind, column, row, color) end

---Adds a brick anywhere, even over others. Unless told otherwise, it is at the centre of its `group`, or of the field. A ball that is in the way is moved out.
---@param kind string The kind of brick to add.
---@param with? BrickChanges The values that it starts with.
---@return integer|boolean brick The new brick's handle, or false if its `group` is gone, or its cell is taken or outside the field.
function Ctx:spawn_brick(kind, with) end

---Replaces, heals, recolours, moves, turns or reshapes a brick, without any event. A small move is swept in the next tick, and pushes balls. After any other change, a ball that is in the way is moved out.
---@param brick integer The brick to change.
---@param changes BrickChanges The new values. Those that are left out stay as they are.
---@return boolean done Whether it was done. Nothing is if the brick or its new `group` is gone, or if its new cell is taken or outside the field.
function Ctx:set_brick(brick, changes) end

---Moves every brick that holds a cell by whole cells, all at once. A ball that is in the way is moved out.
---@param columns integer How many columns to the right they go.
---@param rows integer How many rows down they go.
---@return boolean done Whether it was done. No brick moves if any would leave the field.
function Ctx:shift_bricks(columns, rows) end

---Hits a brick as a ball would, with the same events and points.
---@param brick integer The brick to hit.
---@param hits? integer How many hits to take from it. Default: `1`.
---@return boolean done Whether it was done. It is false if the handle is dead.
function Ctx:damage_brick(brick, hits) end

---Breaks a brick, even an unbreakable one, with `brick_broken` and its points.
---@param brick integer The brick to break.
---@return boolean done Whether it was done. It is false if the handle is dead.
function Ctx:break_brick(brick) end

---Reads a group.
---@param group integer|string The group's handle, or its name. Of several with that name, it is the oldest.
---@return Group|nil group A copy of the group's values, or nil if there is no such group.
function Ctx:group(group) end

---Lists the groups, oldest first. So a level's are in the order that they are written.
---@return Group[] groups A copy of each group's values.
function Ctx:all_groups() end

---Reads the path that a group follows.
---@param group integer|string The group's handle or name.
---@return Path|nil path A copy of the path, or nil if there is none.
function Ctx:group_path(group) end

---Lists a group's bricks.
---@param group integer|string The group's handle or name.
---@param nested? boolean Whether to list those of the groups inside it too. Default: `false`.
---@return Brick[] bricks A copy of each brick's values, row by row from the top left.
function Ctx:group_bricks(group, nested) end

---Lists the bricks that the level's file has in a group, whatever has happened to them since.
---@param group integer|string The group's handle or name.
---@return BrickChanges[] bricks For each brick, the table with which `spawn_brick` makes it. Each copy of a `ring` has its own.
function Ctx:drawn_group_bricks(group) end

---Adds a group. It goes when the level ends. Unless told otherwise, it is at its parent's centre, or at the field's top left corner.
---@param with? GroupChanges The values that it starts with. Its `path` is measured from the place that these give it.
---@param bricks? GroupBrick[] Its bricks, as a level writes them.
---@param parent? integer|string The group to put it inside.
---@return integer|boolean group The new group's handle, or false if `parent` is gone.
function Ctx:spawn_group(with, bricks, parent) end

---Moves, turns or steers a group, with all that is in it. A small move is swept in the next tick, and pushes balls. After a large one, a ball that is in the way is moved out.
---@param group integer|string The group's handle or name.
---@param changes GroupChanges The new values. Those that are left out stay as they are.
---@return boolean done Whether it was done. It is false if the handle is dead.
function Ctx:set_group(group, changes) end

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

---Lists the actors that touch a circle or a rectangle, oldest first. Each is taken as the shape that it is hit as.
---@param area Area The part of the field to look in.
---@return Actor[] actors A copy of each actor's values.
function Ctx:actors_in(area) end

---Changes an actor. Steer it by its velocity and its spin, because a change of `x`, `y` or `angle` is a jump, which hits no ball on the way. One with a `collider` moves aside any ball that it lands on.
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

---Fires a shot. It flies straight, unless `ctx:set_shot` steers it, and ends at the first thing that it hits.
---@param shot ShotOptions Where the shot starts, and what it is like.
---@return integer shot The new shot's handle, which the events that it causes carry.
function Ctx:fire(shot) end

---Reads a shot.
---@param shot integer The shot to read.
---@return Shot|nil shot A copy of the shot's values, or nil if it is gone.
function Ctx:shot(shot) end

---Steers or changes a shot.
---@param shot integer The shot to change.
---@param changes ShotChanges The new values. Those that are left out stay as they are.
---@return boolean done Whether it was done. It is false if the handle is dead.
function Ctx:set_shot(shot, changes) end

---Takes a shot away, with no event.
---@param shot integer The shot to remove.
---@return boolean done Whether it was done. It is false if the handle is dead.
function Ctx:remove_shot(shot) end

---Lists the shots in flight.
---@return Shot[] shots A copy of each shot's values.
function Ctx:all_shots() end

---Finds the first wall, brick or solid actor that a circle would hit on a straight line, if all stood still. It goes through paddles and open goals. Aiming guides and bots need it.
---@param cast Cast Where the circle starts, which way it goes, and how far.
---@return CastHit|nil hit What it hits and where, or nil if the way is clear.
function Ctx:cast(cast) end

---Reads the field's outline.
---@return Outline|nil outline A copy of its values, or nil in a plain field, which is a rectangle whose floor is the goal.
function Ctx:outline() end

---Changes the field's outline or its goals until the level ends. Balls that are now outside a wall are moved in.
---@param changes OutlineChanges The same keys as in a level. `goals` alone keeps the shape.
function Ctx:set_outline(changes) end

---Clears the level at the end of this tick, with `level_cleared`, whatever still stands.
function Ctx:clear_level() end

---Goes on to the next level at the end of this tick. There is no `level_cleared`, and it does not count as cleared.
function Ctx:skip_level() end

---Builds the level again at the end of this tick, with `level_started`. Score, lives and `ctx.state` stay as they are. The game's high score is marked as retried.
function Ctx:restart_level() end

---Takes the balls away and a life with them at the end of this tick.
---@param seat? integer The seat that loses the life. If left out, it is `ctx.seat`.
function Ctx:lose_life(seat) end

---Ends the game at the end of this tick.
---@param outcome "won"|"lost" Whether the player has won or lost.
---@param winner? integer The seat that has won. If left out among rivals, it is the seat that the handler acts for, or else the one with the best score.
function Ctx:end_game(outcome, winner) end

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
---@param seat? integer The seat to ask about. If left out, it is `ctx.seat`.
---@return boolean held Whether one of its keys is down in this tick.
function Ctx:held(action, seat) end

---Opens a screen, and stops the game after this tick until it closes. This definition hears `card_chosen` for each choice, and a screen that it opens then takes the place of one that is still open. From `game_started` a screen comes before the first level is chosen, and from `game_over` it comes before the results.
---@param screen Screen|string The screen, or the name of a function in this definition's `screens` that returns it. The function is called as the screen comes up, and again after each choice and each reload.
---@param argument? any The function gets a copy of this as its second argument.
function Ctx:screen(screen, argument) end

---Closes this definition's screen, or the first of them if several are waiting.
---@return boolean closed Whether it had a screen to close.
function Ctx:close_screen() end

---Adds a row to the pause menu that shows a screen, which the player can only read. A game can have four.
---@param title string The row's label, which is also the screen's title. Giving the same label again replaces the screen.
---@param screen? Screen The screen. If left out, the row is taken away.
function Ctx:pause_screen(title, screen) end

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

---Keeps text, a line, art or a sprite on show. It changes this definition's drawing of that name on that thing, or makes a new one.
---@param name string The drawing's name.
---@param drawing Drawing What it shows, where and how. Fields that are left out stay as they are.
---@return boolean done Whether it was done. It is false if the handle is dead.
function Ctx:draw(name, drawing) end

---Changes a drawing gradually. It takes over from any earlier tween of the same fields.
---@param name string The drawing's name.
---@param tween Tween The values to go to, and how.
---@return boolean done Whether there is such a drawing.
function Ctx:tween(name, tween) end

---Takes away one of this definition's drawings, or many.
---@param name? string The drawing's name. Nil stands for every name.
---@param on? integer|"field"|"screen"|"paddle" What it is on, as in `ctx:draw`. If left out, it stands for everything.
---@param seat? integer With `"paddle"`, the paddle's seat.
---@param paddle? integer With `"paddle"`, the paddle's number among its seat's.
function Ctx:erase(name, on, seat, paddle) end

---Tells the sprite of a brick, ball, actor, shot, capsule or paddle what to show. `game.sprite` declares its frames.
---@param on integer|"paddle" The thing's handle, or `"paddle"`.
---@param animation? number|string The name of an animation to start, or the number of a frame to stay on. Nil starts the usual animation.
---@param seat? integer With `"paddle"`, the paddle's seat.
---@param paddle? integer With `"paddle"`, the paddle's number among its seat's.
---@return boolean done Whether it was done. It is false if the thing has gone, or has no sprite.
function Ctx:animate(on, animation, seat, paddle) end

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

---Refers to a message in `assets/locale/`. Wherever the result is shown, the player reads it in their language. Every message can also use `$device`, `$launch_key` and `$move_keys`, which describe the player's controls.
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

---Puts an item on the HUD, in place of this definition's last one with the same label and seat.
---@param label string The item's name, which is shown in small letters.
---@param text? number|string The words or the number to show. Nil removes the item.
---@param color? string|HudOptions The item's colour, or a table with that and more. If left out, it is the mode's accent colour.
---@param gauge? number With this, the item has a bar that is this full.
---@param seat? integer The seat on whose panel it goes. If left out, it is for all of them.
function Ctx:hud(label, text, color, gauge, seat) end

---Changes how the game looks, from now until it is changed again.
---@param look? Look The parts to change. Those that are left out stay as they are. Nil goes back to the declared look.
function Ctx:set_look(look) end

---Moves the camera, which stays so until it is moved again. It never shows more of what is outside the field than it must.
---@param camera? Camera What to change. What is left out stays as it is. Nil shows the whole field again, at once.
function Ctx:set_camera(camera) end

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

---Cuts the picture `assets/sprites/<id>.png` into frames, which play wherever that sprite is shown.
---@param id string
---@param definition? SpriteDefinition
function game.sprite(id, definition) end

---Something to win on each level, with `ctx:award`. The player keeps it from game to game.
---@param id string
---@param definition? MedalDefinition
function game.medal(id, definition) end

---A key of a level's `data` that the pack reads. `rebote check` warns of a level that gives it another kind of value. A game is not affected, so a script still gets whatever the level says.
---@param id string
---@param definition LevelKeyDefinition
function game.level_key(id, definition) end

---Changes something that a pack has. Tables merge, and `false` takes an entry out of one. Lists and single handlers are replaced, unless a list is given as `{ append = {...} }`, `{ remove = {...} }` or `{ insert = {...}, before = id }` (or `after`), or a function as `{ wrap = function(ctx, event, original) end }`.
---@param id string What to change, from any loaded pack: a definition, a stat, an action, a setting, a medal, a sound, a track, a sprite, a font, a backdrop or a level.
---@param changes table<string, any> New values for any of the fields that its kind has. For a sound, a track, a sprite, a font, a backdrop or a level, `replace_with` names another to use in its place.
---@param kind? "brick"|"powerup"|"actor"|"rule"|"mode"|"stat"|"event"|"action"|"setting"|"medal"|"level_key"|"level"|"sound"|"track"|"sprite"|"font"|"backdrop" Its kind. This is needed only if things of several kinds have that id and those fields.
function game.patch(id, changes, kind) end

---Reads something while the pack loads, with its defaults, what it inherits, and the patches that this pack and its dependencies have made so far.
---@param id string Something that `game.list` gives.
---@param kind? "brick"|"powerup"|"actor"|"rule"|"mode"|"stat"|"event"|"action"|"setting"|"medal"|"level_key"|"level"|"sound"|"track"|"sprite"|"font"|"backdrop" Its kind. If left out, a definition comes before anything else with that id.
---@return table<string, any> fields A copy of its fields, without its functions.
function game.definition(id, kind) end

---Lists, while the pack loads, what `base` and the pack's dependencies have, and what it has declared itself so far.
---@param kind "brick"|"powerup"|"actor"|"rule"|"mode"|"stat"|"event"|"action"|"setting"|"medal"|"level_key"|"level"|"sound"|"track"|"sprite"|"font"|"backdrop" The kind of thing to list.
---@param pack? string With this, only that pack's are listed.
---@return string[] ids Their full ids, in alphabetical order.
function game.list(kind, pack) end

---Requires every script in a folder and below it, in order of name.
---@param folder string The folder's path within `scripts/`, with `pack:` in front if it is a dependency's.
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

---Lets a bot play every seat, until the time is up or the game is over.
---@param seconds number The longest that the bot plays, in seconds of game time.
---@param skill? "expert"|"casual"|"idle" How well the bot plays. Default: `"expert"`.
function Play:bot(seconds, skill) end

---Runs one tick with an action's key down, and one with it up.
---@param action string The action whose key to press.
---@param seat? integer The seat that presses it. Default: `1`.
function Play:press(action, seat) end

---Picks one of the cards on offer or a choice on a screen, which runs one tick. It is an error if that is disabled.
---@param card integer|string Its place in `shown().cards`, counting from 1, or its name in English.
function Play:choose(card) end

---Lists the times that an event has happened, apart from `tick`.
---@param event string The name of the event to look for.
---@return any[] events The events' tables, oldest first, as their handlers left them.
function Play:events(event) end

---Tells what scripts have shown and played to the player.
---@return Shown shown What has been shown and played, with its text in English.
function Play:shown() end

---Gives what the game would store, which `start` takes as its `profile`.
---@return table<string, table<string, any>> profiles A copy of each profile that is in use, by its definition's full id.
function Play:profiles() end

---Finds the oldest drawing that has this name.
---@param name string The drawing's name.
---@param on? integer|"field"|"screen"|"paddle" What it is on. If left out, it can be on anything.
---@return any|nil drawing Its `name`, `definition`, `on`, `text` in English, `points`, `art`, `sprite`, `frame`, `visible` and so on, with its numbers where its tweens have got to. It is nil if there is none.
function Play:drawing(name, on) end

---Tells how the game ended.
---@return "won"|"lost"|nil outcome Whether the game was won or lost, or nil while it goes on.
function Play:outcome() end

---Declares a test.
---@param name string The test's name, which should say what it shows.
---@param body (fun())|Wrapper The test's code. The test fails if this raises an error.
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

-- The stats, event and action that this pack's definitions share. Other packs can use them too.
game.stat("fire_rate", { description = "Volleys a second.", default = 2.6, min = 0.5, max = 20 })
game.stat("barrels", { description = "Shots in a volley.", default = 1, min = 1, max = 5 })
game.stat("shot_damage", { description = "Hits that a shot takes.", default = 1, min = 1 })
game.event("ship_struck", { description = "Something harmful touched the ship." })
game.action("pulse_key", { name = "Pulse", keys = { "space", "mouse_left" }, modes = { "invasion" } })

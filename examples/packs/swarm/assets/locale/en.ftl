banner-wave = Wave { $number }
card-life = One more ship.
ending-landed = The swarm has landed
hud-pulse = Pulse
hud-pulse-ready = Ready
hud-queen = Queen
offer-title = Refit your ship

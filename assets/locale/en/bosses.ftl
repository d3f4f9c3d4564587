hud-boss = Boss
boss-phase-2 = Enraged!
boss-phase-3 = Last stand!
boss-blown-open = Blown open!

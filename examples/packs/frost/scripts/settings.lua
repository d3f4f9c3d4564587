-- Names and descriptions are in assets/locale/, under each definition's id.
game.setting("weather", { default = "cold", choices = { "mild", "cold", "bitter" } })

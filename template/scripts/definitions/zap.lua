-- An action is an input that the pack defines, with its default keys.
game.action("zap", { name = "Zap", keys = { "z", "mouse_right" }, modes = { "arcade" } })

game.rule("zapper", {
  modes = { "arcade" },
  on = {
    action_pressed = function(ctx, event)
      if event.action == "starter:zap" and #ctx:all_shots() == 0 then
        local paddle = ctx:paddle()
        ctx:fire({ x = paddle.x, y = paddle.y })
      end
    end,
  },
})

-- Plays the example game for 40 s of its own time, with no waiting, and prints what it saw.

local Game = require("game")
local game

local new = Game.new
function Game.new(...)
  game = new(...)
  return game
end

function love.errorhandler(message)
  io.stderr:write(debug.traceback(tostring(message)), "\n")
  os.exit(1)
end

-- The game takes its seed from the clock.
function os.time()
  return 1
end

require("example")

local function play(seconds)
  for _ = 1, seconds * 20 do
    love.update(0.05)
    local act = game.news[1]
    if act and not act.is_printed then
      act.is_printed = true
      print(act.actor .. " " .. act.action .. " " .. act.target)
    end
  end
  love.draw()
end

function love.run()
  love.load(love.arg.parseGameArguments(arg))
  local start = { x = game.player.x, y = game.player.y }
  love.keypressed("1")
  play(40)
  print(require("bodies").distance(start, game.player) > 0.5 and "walked" or "stood")
  for _, key in ipairs({ "space", "n", "0" }) do
    love.keypressed(key)
    love.mousepressed(5, 5)
    play(1)
  end
  love.graphics.captureScreenshot(function(picture)
    local colours, count = {}, 0
    picture:mapPixel(function(_, _, ...)
      local colour = table.concat({ ... }, " ")
      colours[colour], count = true, count + (colours[colour] and 0 or 1)
      return ...
    end)
    print(count > 50 and "drawn" or "blank")
  end)
  love.graphics.present()
  return function()
    return 0
  end
end

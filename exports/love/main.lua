-- A small game on the Lua runtime. Write a model and the runtime into this folder, and start it:
--
--   peoplekit export sample-models/refugee-camp.xml --out exports/love/model.lua --runtime
--   love exports/love [SCENE [INDIVIDUAL]]
--
-- It runs any model. You play the last individual of the scene, unless you name another.

if not love.filesystem.getInfo("model.lua") then
  error("Export a model first, with: peoplekit export MODEL --out exports/love/model.lua --runtime", 0)
end

local Game = require("game")
local draw = require("draw")
local model = require("model")

local scenes, game = {}, nil

local function is_down(...)
  return love.keyboard.isDown(...) and 1 or 0
end

function love.load(arguments)
  for id in pairs(model.scenes) do
    scenes[#scenes + 1] = id
  end
  table.sort(scenes)
  game = Game.new(model, arguments[1] or assert(scenes[1], "This model has no scene."), arguments[2])
end

function love.update(seconds)
  local east, north = is_down("right", "d") - is_down("left", "a"), is_down("up", "w") - is_down("down", "s")
  game:update(math.min(seconds, 0.1), east, north)
end

function love.draw()
  draw.game(game)
end

function love.keypressed(key)
  if key == "escape" then
    love.event.quit()
  elseif key == "space" then
    game:swap_control()
  elseif key == "n" then
    for index, id in ipairs(scenes) do
      if id == game.scene_id then
        game = Game.new(model, scenes[index % #scenes + 1])
        break
      end
    end
  elseif tonumber(key) then
    game:act(tonumber(key))
  end
end

function love.mousepressed(x, y)
  game:act(draw.action_at(game, x, y))
end

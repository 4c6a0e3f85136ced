-- The scene from above, and a panel beside it.

local graphics = love.graphics

local PIXELS_A_METRE, PANEL, ROW, MARGIN = 64, 360, 21, 16
local ACTIONS_TOP, MOST_ACTIONS = 124, 28
local PAPER, INK, FAINT, ACCENT, ANGRY = "#fffdf8", "#26221c", "#6b6354", "#1f6f78", "#b8452c"
local GROUNDS = { sand = "#e6d3ab", grass = "#aec48a", paving = "#cfcbc2" }
local ROUND = { tree = "#6c9448", palm = "#6c9448", bush = "#6c9448", ["water-tank"] = "#3a93b0", obstacle = FAINT }
local FLOORS = { house = "#cfa877", block = "#cdd6d2", tent = "#8fa9b5" }

local font = graphics.newFont(14)

local function paint(colour, opacity)
  local function level(at)
    return tonumber(colour:sub(at, at + 1), 16) / 255
  end
  graphics.setColor(level(2), level(4), level(6), opacity or 1)
end

--- Where a spot of the ground is in the window, which follows the player.
local function on_screen(game, x, y)
  local width, height = graphics.getDimensions()
  return (width - PANEL) / 2 + (x - game.player.x) * PIXELS_A_METRE, height / 2 - (y - game.player.y) * PIXELS_A_METRE
end

--- Draws in metres from a spot, with x the way that something faces.
local function at(game, x, y, facing, shapes)
  graphics.push()
  graphics.translate(on_screen(game, x, y))
  graphics.rotate(-facing)
  graphics.scale(PIXELS_A_METRE)
  shapes()
  graphics.pop()
end

local function scenery(game)
  for _, thing in ipairs(game.scene.things) do
    at(game, thing.x, thing.y, math.rad(thing.facing), function()
      paint(ROUND[thing.kind] or FLOORS[thing.kind] or "#8a5a3c", thing.kind == "place" and 0.15 or 1)
      if ROUND[thing.kind] or thing.kind == "place" then
        graphics.circle("fill", 0, 0, thing.width / 2, 32)
      else
        graphics.rectangle("fill", -thing.depth / 2, -thing.width / 2, thing.depth, thing.width)
      end
    end)
  end
  paint(PAPER)
  graphics.setLineWidth(8)
  for _, wall in ipairs(game.scene.walls) do
    local x, y = on_screen(game, wall[1], wall[2])
    graphics.line(x, y, on_screen(game, wall[3], wall[4]))
  end
end

local function figure(game, one)
  local colours, is_acting = one.person.colours, one.intent.kind == "perform"
  at(game, one.x, one.y, one.facing, function()
    paint(ANGRY, game.world:feeling(one.id, "anger") / 20)
    graphics.circle("fill", 0, 0, 0.5, 32)
    if one == game.player or one == game:target() then
      paint(one == game.player and ACCENT or FAINT)
      graphics.setLineWidth(one == game.player and 0.05 or 0.02)
      graphics.circle("line", 0, 0, 0.42, 32)
    end
    paint(colours.skin)
    graphics.circle("fill", is_acting and 0.3 + 0.07 * math.sin(love.timer.getTime() * 9) or 0.1, 0.26, 0.07, 16)
    graphics.circle("fill", 0.1, -0.26, 0.07, 16)
    paint(colours.clothes)
    graphics.ellipse("fill", 0, 0, 0.17, 0.31, 32)
    paint(colours.skin)
    graphics.circle("fill", 0.05, 0, 0.15, 24)
    paint(colours.hair)
    graphics.circle("fill", -0.01, 0, 0.14, 24)
  end)
end

local function tag(text, x, y, fill, ink)
  local width = font:getWidth(text) + 12
  paint(fill, 0.9)
  graphics.rectangle("fill", x - width / 2, y, width, ROW, 6)
  paint(ink)
  graphics.print(text, math.floor(x - width / 2 + 6), math.floor(y + 2))
end

local function action_name(game, id)
  for _, action in ipairs(game.model.actions) do
    if action.id == id then
      return action.name
    end
  end
end

local function labels(game, one)
  local x, y = on_screen(game, one.x, one.y)
  if one == game.player or one == game:target() then
    tag(one == game.player and "You" or one.person.name, x, y + 30, PAPER, INK)
  end
  if one.intent.kind == "perform" then
    tag(action_name(game, one.intent.action), x, y - 52, ACCENT, PAPER)
  end
end

--- The place of the button for the action that has this number.
local function button(number)
  local width = (PANEL - 2 * MARGIN) / 2
  local left = graphics.getWidth() - PANEL + MARGIN + (number - 1) % 2 * width
  return left, ACTIONS_TOP + math.floor((number - 1) / 2) * (ROW + 3), width - 4, ROW
end

local function panel(game)
  local left, width, target = graphics.getWidth() - PANEL + MARGIN, PANEL - 2 * MARGIN, game:target()
  paint(PAPER)
  graphics.rectangle("fill", left - MARGIN, 0, PANEL, graphics.getHeight())
  paint(INK)
  graphics.printf(("%s\nYou are %s."):format(game.scene.name, game.player.person.name), left, MARGIN, width)
  if target then
    local affinity, dominance = game.world:view(target.id, game.player.id)
    local words = "%s sees you at affinity %+.2f and dominance %+.2f."
    graphics.printf(words:format(target.person.name, affinity, dominance), left, 70, width)
  end
  local count = math.min(#game.model.actions, MOST_ACTIONS)
  for number = 1, count do
    local x, y, wide, high = button(number)
    paint(ACCENT, 0.12)
    graphics.rectangle("fill", x, y, wide, high, 5)
    paint(INK)
    graphics.print((number < 10 and number .. "  " or "") .. game.model.actions[number].name, x + 6, y + 2)
  end
  local _, top = button(count + 2)
  paint(FAINT)
  for index, act in ipairs(game.news) do
    local by, to = game.by_id[act.actor].person.name, game.by_id[act.target].person.name
    local line = ("%s: %s, to %s"):format(by, action_name(game, act.action), to)
    graphics.print(line, left, top + index * ROW)
  end
  local keys = "Arrows walk. Click an action to do it to the nearest. N: next scene. Space: %s."
  keys = keys:format(game.is_steered and "let your character choose" or "take over again")
  graphics.printf(keys, left, graphics.getHeight() - 62, width)
end

local draw = {}

--- The number of the action whose button is at a point of the window, if any.
function draw.action_at(game, x, y)
  for number = 1, math.min(#game.model.actions, MOST_ACTIONS) do
    local left, top, width, height = button(number)
    if x >= left and x <= left + width and y >= top and y <= top + height then
      return number
    end
  end
end

function draw.game(game)
  graphics.setFont(font)
  paint(GROUNDS[game.scene.terrain])
  graphics.rectangle("fill", 0, 0, graphics.getDimensions())
  scenery(game)
  for _, show in ipairs({ figure, labels }) do
    for _, one in ipairs(game.people) do
      show(game, one)
    end
  end
  panel(game)
end

return draw

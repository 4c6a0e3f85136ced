-- All that ties the game to the runtime: it says who senses whom, lets time pass, and follows intents.

local bodies = require("bodies")
local peoplekit = require("peoplekit")

local MOST_NEWS = 7

local Game = {}
Game.__index = Game

function Game.new(model, scene_id, player_id)
  local world = peoplekit.new(model, { scene = scene_id, seed = os.time() })
  local self = { model = model, scene_id = scene_id, scene = model.scenes[scene_id], world = world }
  self.people, self.by_id, self.news, self.is_steered = {}, {}, {}, true
  for index, one in ipairs(self.scene.individuals) do
    local person = model.persons[one.person]
    self.people[index] = { id = one.id, person = person, x = one.x, y = one.y, facing = math.rad(one.facing) }
    self.by_id[one.id] = self.people[index]
  end
  self.player = assert(self.by_id[player_id] or self.people[#self.people], "This scene has nobody in it.")
  world:set_role(self.player.id, "player")
  return setmetatable(self, Game)
end

--- `east` and `north` are from -1 to 1, and say which way the player is pushed.
function Game:update(seconds, east, north)
  for _, one in ipairs(self.people) do
    self.world:sense(one.id, bodies.senses(one, self.people, self.scene, self.model.settings))
  end
  for _, event in ipairs(self.world:advance(seconds)) do
    if event.event == "act" then
      table.insert(self.news, 1, event)
      self.news[MOST_NEWS + 1] = nil
      bodies.alert(self.by_id[event.actor], self.people, self.model.settings)
    end
  end
  for _, one in ipairs(self.people) do
    one.intent = self.world:intent(one.id)
    if one == self.player and (east ~= 0 or north ~= 0) then
      bodies.walk(one, east, north, seconds)
    else
      bodies.follow(one, self.by_id[one.intent.other], seconds)
    end
    bodies.keep_clear(one, self.people, self.scene)
  end
end

--- Whom the player would address: the nearest.
function Game:target()
  local nearest
  for _, one in ipairs(self.people) do
    local is_nearer = not nearest or bodies.distance(self.player, one) < bodies.distance(self.player, nearest)
    nearest = one ~= self.player and is_nearer and one or nearest
  end
  return nearest
end

--- Has the player do the action that has this place in the model's list.
function Game:act(number)
  local action, target = self.model.actions[number], self:target()
  if action and target then
    self.world:perform(self.player.id, action.id, target.id)
  end
end

--- Gives the player's character back their own mind, or takes them over again.
function Game:swap_control()
  self.is_steered = not self.is_steered
  self.world:set_role(self.player.id, self.is_steered and "player" or "mind")
end

return Game

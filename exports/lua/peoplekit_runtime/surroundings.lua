-- What minds ask of the place they are in. `Still` answers that everyone senses everything, and
-- `Engine` answers from what the engine last said. Lists are in the order of the individuals.

-- From the middle of one body to the middle of another, in metres.
local METRES = { touch = 0.65, close = 0.8 }
-- How much further off than that an action may begin, and a touch still lands.
local LEEWAY, STRETCH = 0.25, 0.5

local Still, Engine = {}, {}
Still.__index, Engine.__index = Still, Engine

function Still:sensed_by(who)
  local others = {}
  for other, mind in ipairs(self.minds.all) do
    if other ~= who and mind.role ~= "absent" then
      others[#others + 1] = other
    end
  end
  return others
end

function Still.distance()
  return nil
end

function Still.approach()
  return true
end

function Still.is_aware()
  return true
end

function Still:finish(deed)
  return self:sensed_by(deed.actor)
end

--- Senses are kept in order, so that one is found by halving.
local function sense_of(self, who, other)
  local senses = self.minds.all[who].senses
  local low, high = 1, #senses
  while low < high do
    local middle = math.floor((low + high) / 2)
    if senses[middle].other < other then
      low = middle + 1
    else
      high = middle
    end
  end
  return senses[low] and senses[low].other == other and senses[low] or nil
end

--- How near an actor comes to do a deed, or nil if it is done from afar.
local function reach(minds, deed)
  local range = minds.culture.actions[deed.action].range
  return range ~= "afar" and (METRES[range] or minds:temperament(deed.actor).speaking_distance) or nil
end

function Engine:sensed_by(who)
  local others = {}
  for _, sense in ipairs(self.minds.all[who].senses) do
    if self.minds.all[sense.other].role ~= "absent" then
      others[#others + 1] = sense.other
    end
  end
  return others
end

function Engine:distance(who, other)
  local sense = sense_of(self, who, other)
  return sense and sense.metres or math.huge
end

--- Asked at each tick until the actor is in place.
function Engine:approach(deed)
  self.minds.all[deed.actor].leaving = nil
  local sense, metres = sense_of(self, deed.actor, deed.target), reach(self.minds, deed)
  return sense ~= nil and (metres == nil or sense.metres <= metres + LEEWAY)
end

function Engine:is_aware(deed)
  return sense_of(self, deed.target, deed.actor) ~= nil
end

--- Those who noticed a deed, or nil if it missed. A touch is felt, whichever way the target looks.
function Engine:finish(deed)
  local action, witnesses = self.minds.culture.actions[deed.action], {}
  local is_touch = action.range == "touch"
  if is_touch and self:distance(deed.actor, deed.target) > METRES.touch + STRETCH then
    return nil
  end
  for who, mind in ipairs(self.minds.all) do
    local sense = mind.role ~= "absent" and sense_of(self, who, deed.actor)
    local notices = sense and (sense.sees and action.sensed ~= "heard" or sense.hears and action.sensed ~= "seen")
    if notices or is_touch and who == deed.target then
      witnesses[#witnesses + 1] = who
    end
  end
  return witnesses
end

--- Sends `who` away from `other`, and returns false if they were already on their way.
function Engine:leave(who, other)
  local mind = self.minds.all[who]
  local is_new = mind.leaving ~= other
  mind.leaving = other
  return is_new
end

local Surroundings = { reach = reach }

function Surroundings.of(minds)
  return setmetatable({ minds = minds }, minds.state.still and Still or Engine)
end

return Surroundings

-- The minds of all the individuals in a scene. An individual is known by their number.
--
-- All that changes is in `state`, which holds nothing but tables, strings, numbers and booleans.

local here = (...):match("^(.*[./])")
local Memory = require(here .. "memory")
local Random = require(here .. "random")
local Space = require(here .. "space")
local Time = require(here .. "time")

local Minds = {}
Minds.__index = Minds

--- The feelings that are not held toward anyone.
Minds.MOODS = { "happiness", "sadness", "anger", "fear", "disgust", "surprise" }

function Minds.new(culture, state)
  local self = setmetatable({
    culture = culture,
    settings = culture.model.settings,
    state = state,
    all = state.minds,
    -- For each individual, their memories by subject.
    recall = {},
    -- For each Person, the number of their first individual.
    firsts = {},
    events = {},
    hooks = { conditions = {}, responses = {} },
  }, Minds)
  for who, mind in ipairs(self.all) do
    self.recall[who], self.firsts[mind.person] = {}, self.firsts[mind.person] or who
    for _, memory in ipairs(mind.memories) do
      self.recall[who][memory.subject] = memory
    end
  end
  return self
end

--- Adds one whose first turn is within the length of a turn from now, and returns their number.
function Minds:add(id, person)
  local random, temperament = self.state.random, self.culture.model.persons[person].temperament
  local first = self.state.now + Time.ticks(self.settings.turn_seconds * Random.fraction(random))
  local function variation()
    local most = temperament.variation
    return most == 0 and 0 or Random.between(random, -most, most)
  end
  local mind = { id = id, person = person, role = "mind", next_turn = first, next_fade = first }
  mind.memories, mind.baselines, mind.moods, mind.senses = {}, {}, {}, {}
  mind.bias_a = variation()
  mind.bias_d = variation()
  for _, mood in ipairs(Minds.MOODS) do
    mind.baselines[mood] = Space.clamp(temperament[mood] + 10 * variation(), 0, 10)
    mind.moods[mood] = mind.baselines[mood]
  end
  local trust = math.min(temperament.trust, temperament.trust_cap)
  mind.trust = Space.clamp(trust + 10 * variation(), 0, temperament.trust_cap)
  self.all[#self.all + 1], self.recall[#self.all + 1] = mind, {}
  self.firsts[person] = self.firsts[person] or #self.all
  return #self.all
end

function Minds:id(who)
  return self.all[who].id
end

function Minds:temperament(who)
  return self.culture.model.persons[self.all[who].person].temperament
end

function Minds:stance(who, other)
  return self.culture:stance(self.all[who].person, self.all[other].person)
end

--- What memories of `other` are kept under: their own number, or that of the first of their kind.
local function subject(self, other)
  return self.settings.tell_apart and other or self.firsts[self.all[other].person]
end

--- Where I see an Other before we have any history.
local function start(self, who, other)
  local stance, mind = self:stance(who, other), self.all[who]
  return Space.shifted(stance.a, stance.d, mind.bias_a, mind.bias_d)
end

--- Nil unless the relationship has changed from the Person's.
function Minds:memory(who, other)
  return self.recall[who][subject(self, other)]
end

--- The memory, which is made if there is none.
function Minds:remember(who, other)
  local memory, mind = self:memory(who, other), self.all[who]
  if not memory then
    local a, d = start(self, who, other)
    memory = Memory.new(subject(self, other), other, a, d, mind.trust)
    -- They are kept in the order of their subjects.
    local place = #mind.memories + 1
    while place > 1 and mind.memories[place - 1].subject > memory.subject do
      place = place - 1
    end
    table.insert(mind.memories, place, memory)
    self.recall[who][memory.subject] = memory
  end
  return memory
end

--- As `remember`, for one who has dealings with the Other now.
function Minds:dealing(who, other)
  local memory = self:remember(who, other)
  memory.other, memory.last_dealing = other, self.state.now
  return memory
end

--- Lets go of the memories that make no difference.
function Minds:tidy(who)
  local mind, kept = self.all[who], {}
  for _, memory in ipairs(mind.memories) do
    if Memory.adds_nothing(memory, mind.trust) then
      self.recall[who][memory.subject] = nil
    else
      kept[#kept + 1] = memory
    end
  end
  mind.memories = kept
end

--- Where `who` sees `other` now.
function Minds:position(who, other)
  local memory = self:memory(who, other)
  if memory then
    return Memory.position(memory)
  end
  return start(self, who, other)
end

--- From 0 to 10. Only trust depends on `other`.
function Minds:feeling(who, feeling, other)
  if feeling ~= "trust" then
    return self.all[who].moods[feeling]
  end
  return (self:memory(who, other) or self.all[who]).trust
end

--- Records an event, with the fields of its cause if it has one.
function Minds:tell(name, event, cause)
  event.t, event.event = Time.seconds(self.state.now), name
  for key, value in pairs(cause or {}) do
    event[key] = value
  end
  self.events[#self.events + 1] = event
end

--- Calls `change` with a memory of `who`'s and the rest, and tells of any movement that results.
function Minds:revise(who, memory, cause, change, ...)
  local from_a, from_d = Memory.position(memory)
  change(memory, ...)
  local a, d = Memory.position(memory)
  if a ~= from_a or d ~= from_d then
    local event = { who = self:id(who), other = self:id(memory.other), from = { from_a, from_d }, to = { a, d } }
    self:tell("view", event, cause)
  end
end

return Minds

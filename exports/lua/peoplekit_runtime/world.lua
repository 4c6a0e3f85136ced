-- What an engine calls. Individuals, Persons and actions go by their ids, and a wrong one is an error
-- that changes nothing.

local here = (...):match("^(.*[./])")
local Choice = require(here .. "choice")
local Culture = require(here .. "culture")
local Minds = require(here .. "minds")
local Random = require(here .. "random")
local Situation = require(here .. "situation")
local Surroundings = require(here .. "surroundings")
local Time = require(here .. "time")
local Turns = require(here .. "turns")

-- Of the exported model, and of a saved state.
local VERSION = 1
local ROLES = { mind = true, player = true, absent = true }

local World = { TICK = Time.seconds(1) }
World.__index = World

--- Raises an error at the engine's line, when a method of the world calls this.
local function need(value, complaint, name, depth)
  if not value then
    error(complaint:format(tostring(name)), 3 + (depth or 0))
  end
  return value
end

local function no_such_scene(model, id)
  local known = {}
  for own in pairs(model.scenes) do
    known[#known + 1] = own
  end
  table.sort(known)
  local listed = known[1] and table.concat(known, ", ") or "none"
  return ("the model has no scene %q. It has: %s"):format(tostring(id), listed)
end

local function number_of(self, id, depth)
  return (need(self.numbers[id], "there is no individual %q", id, 1 + (depth or 0)))
end

local function copy(value)
  if type(value) ~= "table" then
    return value
  end
  local twin = {}
  for key, item in pairs(value) do
    twin[key] = copy(item)
  end
  return twin
end

local function open(model, state)
  need(type(model) == "table" and model.version == VERSION, "this is not a model of version %s", VERSION, 1)
  local minds, numbers = Minds.new(Culture.new(model), state), {}
  for who, mind in ipairs(minds.all) do
    need(model.persons[mind.person], "the model has no Person %q", mind.person, 1)
    need(not mind.deed or minds.culture.actions[mind.deed.action], "%q is doing what the model lacks", mind.id, 1)
    numbers[mind.id] = who
  end
  return setmetatable({ model = model, minds = minds, numbers = numbers, around = Surroundings.of(minds) }, World)
end

--- Starts a run. The options are a `scene`, without which there is nobody yet; a `seed`; and `still`,
--- with which there are no bodies and everyone senses everything.
function World.new(model, options)
  options = options or {}
  local random = need(Random.new(options.seed or 1), "the seed %s is not a whole number of 64 bits", options.seed)
  local state = { version = VERSION, now = 0, spare = 0, random = random, still = options.still, minds = {} }
  local self = open(model, state)
  if options.scene ~= nil then
    local scene = model.scenes[options.scene] or error(no_such_scene(model, options.scene), 2)
    for _, one in ipairs(scene.individuals) do
      self:add(one.id, one.person)
    end
  end
  return self
end

--- All that has changed since the start, as plain tables. Store its numbers with 17 digits.
function World:save()
  return copy(self.minds.state)
end

--- Goes on from what `save` gave. Hooks must be added again.
function World.restore(model, saved)
  need(type(saved) == "table" and saved.version == VERSION, "this is not a saved state of version %s", VERSION)
  return (open(model, copy(saved)))
end

--- Brings in a new individual of a Person.
function World:add(id, person)
  need(type(id) == "string", "the id %s is not a string", id)
  need(not self.numbers[id], "there is already an individual %q", id)
  need(self.model.persons[person], "the model has no Person %q", person)
  self.numbers[id] = self.minds:add(id, person)
end

--- The `id`, `person`, `prefab` and `role` of everyone, in order.
function World:individuals()
  local all = {}
  for who, mind in ipairs(self.minds.all) do
    all[who] = { id = mind.id, person = mind.person, prefab = self.model.persons[mind.person].prefab, role = mind.role }
  end
  return all
end

--- A "mind" chooses for itself. A "player" does only what you say. One who is "absent" is not there,
--- but remembers and is remembered.
function World:set_role(id, role)
  local who, minds = number_of(self, id), self.minds
  need(ROLES[role], '%q is not "mind", "player" or "absent"', role)
  minds.all[who].role = role
  if role ~= "mind" then
    minds.all[who].leaving = nil
    Turns.give_up(minds, who, Turns.OVERRULED)
  end
  for other, mind in ipairs(role == "absent" and minds.all or {}) do
    if mind.deed and mind.deed.target == who then
      Turns.give_up(minds, other, Turns.OUT_OF_REACH)
    end
  end
end

local function is_earlier(one, other)
  return one.other < other.other
end

--- Says whom someone senses, until you say otherwise. Each has an `id` and `metres`, and `sees` and
--- `hears` are true unless you make them false.
function World:sense(id, others)
  local who, senses, met = number_of(self, id), {}, {}
  need(not self.minds.state.still, "%q has no senses in a run that is still", id)
  for _, one in ipairs(others) do
    local other, sees, hears = number_of(self, one.id), one.sees ~= false, one.hears ~= false
    need(type(one.metres) == "number" and one.metres >= 0 and one.metres < math.huge, "%s is no distance", one.metres)
    if other ~= who and (sees or hears) and not met[other] then
      senses[#senses + 1], met[other] = { other = other, metres = one.metres, sees = sees, hears = hears }, true
    end
  end
  table.sort(senses, is_earlier)
  local mind = self.minds.all[who]
  mind.senses = senses
  if mind.leaving and self.around:distance(who, mind.leaving) >= self.minds.settings.safe_distance then
    mind.leaving = nil
  end
end

local function overrule(self, actor, action, target)
  local minds = self.minds
  local deed = { actor = number_of(self, actor, 1), action = action, target = number_of(self, target, 1), gain = 0 }
  need(minds.culture.actions[action], "the model has no action %q", action, 1)
  need(actor ~= target, "%q cannot be their own target", actor, 1)
  need(minds.all[deed.actor].role ~= "absent", "%q is absent", actor, 1)
  need(minds.all[deed.target].role ~= "absent", "%q is absent", target, 1)
  Turns.give_up(minds, deed.actor, Turns.OVERRULED)
  return deed
end

--- Has someone set about an action, in place of whatever they were doing.
function World:perform(actor, action, target)
  Turns.set_about(self.minds, overrule(self, actor, action, target))
end

--- Says that someone has just done an action. It takes effect at once, and never misses.
function World:report(actor, action, target)
  local deed = overrule(self, actor, action, target)
  Turns.conclude(self.minds, self.around, deed, self.around:finish(deed) or { deed.target })
end

--- Runs one tick, and returns the events since the last that were returned.
function World:step()
  Turns.step(self.minds, self.around)
  return self:advance(0)
end

--- As `step`, for as many ticks as now fit into the time that has passed.
function World:advance(seconds)
  need(type(seconds) == "number" and seconds >= 0 and seconds <= 3600, "%s is not from 0 to 3600 seconds", seconds)
  local minds, state = self.minds, self.minds.state
  -- Whole microseconds, or ten tenths could fall short of a second.
  state.spare = state.spare + math.floor(seconds * 1e6 + 0.5)
  while state.spare >= 100000 do
    state.spare = state.spare - 100000
    Turns.step(minds, self.around)
  end
  local events = minds.events
  minds.events = {}
  return events
end

--- In seconds.
function World:time()
  return Time.seconds(self.minds.state.now)
end

--- What someone's body should be doing. Its `kind` is "idle", "approach", "perform" or "leave".
function World:intent(id)
  local minds = self.minds
  local mind = minds.all[number_of(self, id)]
  local deed = mind.deed
  if deed then
    return {
      kind = deed.has_begun and "perform" or "approach",
      other = minds:id(deed.target),
      action = deed.action,
      clip = minds.culture.actions[deed.action].clip,
      metres = Surroundings.reach(minds, deed) or minds:temperament(deed.actor).speaking_distance,
      ends = Time.seconds(deed.ends),
    }
  elseif mind.leaving then
    return { kind = "leave", other = minds:id(mind.leaving), metres = minds.settings.safe_distance }
  end
  return { kind = "idle" }
end

--- Where one sees another: affinity and dominance, each from -1 to 1.
function World:view(id, other)
  return self.minds:position(number_of(self, id), number_of(self, other))
end

--- From 0 to 10. Only trust needs an `other`.
function World:feeling(id, feeling, other)
  local who, toward = number_of(self, id), feeling == "trust" and number_of(self, other)
  return (need(self.minds:feeling(who, feeling, toward), "there is no feeling %q", feeling))
end

--- What someone could gain by acting now, best first.
function World:options(id)
  local who = number_of(self, id)
  local options = Choice.options(Situation.new(self.minds, self.around, who))
  table.sort(options, Choice.is_better)
  for index, option in ipairs(options) do
    options[index] = Choice.describe(self.minds, who, option)
  end
  return options
end

local function add_hook(self, hooks, action, hook)
  need(self.minds.culture.actions[action], "the model has no action %q", action, 1)
  need(type(hook) == "function", "the hook for %q is not a function", action, 1)
  hooks[action] = hooks[action] or {}
  table.insert(hooks[action], hook)
end

--- Nobody chooses this action unless `hook(actor, target)` is true. It may be asked many times a turn.
function World:add_condition(action, hook)
  add_hook(self, self.minds.hooks.conditions, action, hook)
end

--- When `who` notices this action, `hook(who, actor, target, affinity, dominance)` is given their response,
--- and may return another. It does not change what they expect of doing the action themselves.
function World:add_response(action, hook)
  add_hook(self, self.minds.hooks.responses, action, hook)
end

return World

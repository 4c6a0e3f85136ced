-- What one individual knows at one moment, with one Other in mind: the facts that conditions are
-- tested against.

local here = (...):match("^(.*[./])")
local Memory = require(here .. "memory")
local Time = require(here .. "time")

local Situation, Regard = {}, {}
Situation.__index, Regard.__index = Situation, Regard

function Situation.new(minds, surroundings, who)
  return setmetatable({ minds = minds, surroundings = surroundings, who = who }, Situation)
end

function Situation:sensed()
  self.known = self.known or self.surroundings:sensed_by(self.who)
  return self.known
end

--- The distance of each whom I am too afraid of to stay near. Where there are no bodies there is
--- nowhere to go, and so nobody.
function Situation:feared()
  local minds, feared = self.minds, {}
  if minds:feeling(self.who, "fear") > minds.settings.flight_fear then
    for _, other in ipairs(self:sensed()) do
      local a, d = minds:position(self.who, other)
      if a < 0 and d > minds.settings.frightening then
        feared[other] = self.surroundings:distance(self.who, other)
      end
    end
  end
  return feared
end

function Situation:regarding(other)
  local minds, who = self.minds, self.who
  local a, d = minds:position(who, other)
  local regard = { situation = self, minds = minds, who = who, other = other, a = a, d = d }
  regard.stance = minds:stance(who, other)
  return setmetatable(regard, Regard)
end

--- How many of a Person or a kind of it I sense beside the Other, and the highest dominance among them.
local function company(self, person)
  self.companies = self.companies or {}
  if not self.companies[person] then
    local minds, count, top = self.minds, 0, -1
    for _, one in ipairs(self.situation:sensed()) do
      if one ~= self.other and minds.culture:is_a(minds.all[one].person, person) then
        local _, d = minds:position(self.who, one)
        count, top = count + 1, math.max(top, d)
      end
    end
    self.companies[person] = { count = count, top = top }
  end
  return self.companies[person]
end

local function since(self, clause)
  local memory = self.minds:memory(self.who, self.other)
  local last = memory and Memory.last(memory, clause.fact, clause.action)
  return last and Time.seconds(self.minds.state.now - last) or math.huge
end

-- Each is given the regard, the clause, and where the Other is taken to stand. Any other fact is a feeling.
local FACTS = { ["since-done-to-me"] = since, ["since-done-by-me"] = since, ["since-witnessed"] = since }

function FACTS.affinity(_, _, a)
  return a
end

function FACTS.dominance(_, _, _, d)
  return d
end

function FACTS.present(self, clause)
  return company(self, clause.person).count
end

function FACTS.strongest(self, clause)
  return company(self, clause.person).top
end

function FACTS.lead(self, clause, _, d)
  local own = self.minds.culture:is_a(self.minds.all[self.who].person, clause.person) and 0 or -1
  return d - math.max(company(self, clause.person).top, own)
end

function FACTS.distance(self)
  return self.situation.surroundings:distance(self.who, self.other) or 0
end

function FACTS.time(self)
  return Time.seconds(self.minds.state.now)
end

local function read(self, fact, clause, a, d)
  if FACTS[fact] then
    return FACTS[fact](self, clause, a, d)
  end
  return self.minds:feeling(self.who, fact, self.other)
end

local function holds(self, condition, a, d)
  if not condition then
    return true
  end
  local any = condition.any == true
  for _, clause in ipairs(condition.clauses) do
    local value = read(self, clause.fact, clause, a, d)
    if (value >= (clause.at_least or -math.huge) and value <= (clause.at_most or math.huge)) == any then
      return any
    end
  end
  return not any
end

--- That of the first strategy whose condition holds, or else the usual one.
function Regard:aim()
  for _, aim in ipairs(self.stance.strategies) do
    if holds(self, aim.when, self.a, self.d) then
      return aim
    end
  end
  return self.stance.usual
end

--- Whether I would make this move if the Other stood there.
function Regard:allows(move, a, d)
  if not (holds(self, move.action.when, a, d) and holds(self, move.tactic.when, a, d)) then
    return false
  end
  local hooks = self.minds.hooks.conditions[move.action.id]
  for index = 1, hooks and #hooks or 0 do
    if not hooks[index](self.minds:id(self.who), self.minds:id(self.other)) then
      return false
    end
  end
  return true
end

--- How far I would move the Other if they did this from there.
function Regard:response(move, a, d)
  local tactic, scale = move.tactic, move.tactic.scale
  if not scale then
    return tactic.affinity, tactic.dominance
  end
  local reading = read(self, scale.by, nil, a, d)
  local share = FACTS[scale.by] and (reading + 1) / 2 or reading / 10
  local factor = scale.factors[1] + (scale.factors[2] - scale.factors[1]) * share
  return tactic.affinity * factor, tactic.dominance * factor
end

--- How far I expect to move the Other from there by doing this. I take it that they respond as I
--- would, and that they hold the mirror image of my view.
function Regard:hope(move, a, d)
  local shift_a, shift_d = self:response(move, a, -d)
  return shift_a, -shift_d
end

return Situation

-- What individuals get from their Persons, in the form that is quickest to choose from. It is worked
-- out when it is first needed, and never changes.

local here = (...):match("^(.*[./])")
local Inheritance = require(here .. "inheritance")

local Culture = {}
Culture.__index = Culture

function Culture.new(model)
  local actions = {}
  for _, action in ipairs(model.actions) do
    actions[action.id] = action
  end
  return setmetatable({ model = model, actions = actions, stances = {}, ancestry = {} }, Culture)
end

--- Whether a Person is `ancestor`, or descends from it.
function Culture:is_a(person, ancestor)
  if not self.ancestry[person] then
    self.ancestry[person] = {}
    for _, id in ipairs(Inheritance.line(self.model, person)) do
      self.ancestry[person][id] = true
    end
  end
  return self.ancestry[person][ancestor] == true
end

--- What I am after, and the moves that I am willing to make for it, in order and by action.
local function aim(moves, view, strategy, number)
  local willing, by_action, without = {}, {}, strategy.without or {}
  for _, move in ipairs(moves) do
    if move.tactic.performs ~= false and not without[move.action.id] then
      willing[#willing + 1], by_action[move.action.id] = move, move
    end
  end
  return {
    strategy = number,
    name = strategy.name,
    when = strategy.when,
    goal = strategy.goal or {},
    weight = (view.weight or 1) * (strategy.weight or 1),
    moves = willing,
    by_action = by_action,
  }
end

local function stance(model, view)
  local moves, by_action, strategies = {}, {}, {}
  for _, action in ipairs(model.actions) do
    local tactic = view.tactics[action.id]
    if tactic then
      moves[#moves + 1] = { action = action, tactic = tactic }
      by_action[action.id] = moves[#moves]
    end
  end
  for number, strategy in ipairs(view.strategies or {}) do
    strategies[number] = aim(moves, view, strategy, number)
  end
  return {
    a = view.affinity or 0,
    d = view.dominance or 0,
    by_action = by_action,
    strategies = strategies,
    usual = aim(moves, view, { goal = view.goal }),
  }
end

--- One Person's relationship with another, with inheritance applied.
function Culture:stance(viewer, other)
  self.stances[viewer] = self.stances[viewer] or {}
  local row = self.stances[viewer]
  row[other] = row[other] or stance(self.model, Inheritance.view(self.model, viewer, other))
  return row[other]
end

return Culture

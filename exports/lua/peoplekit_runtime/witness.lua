-- Witnessing: how an action moves the views of its actor, its target and those who stand by.

local here = (...):match("^(.*[./])")
local Feelings = require(here .. "feelings")
local Memory = require(here .. "memory")
local Situation = require(here .. "situation")

local Witness = {}

local function is_finite(value)
  return type(value) == "number" and value - value == 0
end

--- The witness's own response to a deed and then the scripter's, or nil if there is neither.
local function response_to(deed, regard)
  local minds, move, a, d = regard.minds, regard.stance.by_action[deed.action], nil, nil
  if move then
    a, d = regard:response(move, regard.a, regard.d)
  end
  for _, hook in ipairs(minds.hooks.responses[deed.action] or {}) do
    local own_a, own_d = hook(minds:id(regard.who), minds:id(deed.actor), minds:id(deed.target), a or 0, d or 0)
    if own_a ~= nil then
      if not (is_finite(own_a) and is_finite(own_d)) then
        error(("a response to %q must be two numbers, or nothing"):format(deed.action), 0)
      end
      a, d = own_a, own_d
    end
  end
  return a, d
end

--- Returns how far the actor moved for the witness, if they have a response to the action.
local function notice(minds, surroundings, who, deed)
  local actor, action, target, settings = deed.actor, deed.action, deed.target, minds.settings
  local regard = Situation.new(minds, surroundings, who):regarding(actor)
  local a, d = response_to(deed, regard)
  local goal = a and regard:aim().goal
  local occasion = who == target and "since-done-to-me" or "since-witnessed"
  Memory.date(minds:remember(who, actor), occasion, action, minds.state.now)
  if not a then
    return nil
  end

  local memory = minds:dealing(who, actor)
  local strength = Memory.habituate(memory, action, settings)
  local cause = { cause = "response", action = action, strength = strength }
  if who == target then
    Memory.bear_out(memory, a, d)
    a, d = a * strength, d * strength
  else
    -- Below zero for a target whom I hate: their attacker rises in my affection.
    local sympathy = 1 - settings.side_taking + settings.side_taking * minds:position(who, target)
    local share = settings.bystander_share * strength
    a, d = a * share * sympathy, d * share
    cause.cause, cause.done_to = "witnessed", minds:id(target)
  end
  minds:revise(who, memory, cause, Memory.shift, a, d)
  if who ~= target and d ~= 0 then
    local compared = { cause = "compared", action = action, done_by = minds:id(actor) }
    minds:revise(who, minds:dealing(who, target), compared, Memory.shift, 0, -d)
  end
  Feelings.feel(minds, who, actor, Feelings.appraise(settings, goal, regard.a, regard.d, a, d), cause)
  return a, d
end

--- Plays out a deed for its actor and for each of `witnesses`, who may include the target.
--- Returns how far the target meant to move the actor, if they noticed.
function Witness.take_effect(minds, surroundings, deed, witnesses)
  local regard = Situation.new(minds, surroundings, deed.actor):regarding(deed.target)
  local move, hope_a, hope_d = regard.stance.by_action[deed.action], 0, 0
  if move then
    hope_a, hope_d = regard:hope(move, regard.a, regard.d)
  end
  local memory = minds:dealing(deed.actor, deed.target)
  minds:revise(deed.actor, memory, { cause = "expected", action = deed.action }, Memory.believe, hope_a, hope_d)
  Memory.date(memory, "since-done-by-me", deed.action, minds.state.now)

  local response_a, response_d
  for _, who in ipairs(witnesses) do
    local a, d = notice(minds, surroundings, who, deed)
    if who == deed.target then
      response_a, response_d = a or 0, d or 0
    end
  end
  return response_a, response_d
end

return Witness

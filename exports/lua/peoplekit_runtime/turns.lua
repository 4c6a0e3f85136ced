-- Taking turns on a fixed tick, and seeing a deed through from its choice to its effect.
--
-- A deed that is under way has its `actor`, `action` and `target`, the `gain` and the `strategy` that
-- it was chosen for, and `ends`: when it will be done or, until it `has_begun`, given up. In a chain it
-- also has the action that was its `opening`, and how many `links` came before it.

local here = (...):match("^(.*[./])")
local Choice = require(here .. "choice")
local Feelings = require(here .. "feelings")
local Memory = require(here .. "memory")
local Random = require(here .. "random")
local Situation = require(here .. "situation")
local Space = require(here .. "space")
local Time = require(here .. "time")
local Witness = require(here .. "witness")

local FADED, FORGOTTEN = { cause = "faded" }, { cause = "forgotten" }

local Turns = { OUT_OF_REACH = { cause = "out-of-reach" }, OVERRULED = { cause = "overruled" } }

local function named(minds, deed)
  return { actor = minds:id(deed.actor), action = deed.action, target = minds:id(deed.target) }
end

--- The tick that is about this many seconds from now.
local function after_about(minds, seconds)
  return minds.state.now + math.max(Time.ticks(seconds * Random.between(minds.state.random, 0.75, 1.25)), 1)
end

--- Beliefs, habits and feelings fade on a steady beat, however busy someone is.
local function let_time_pass(minds, who)
  local mind, settings, now = minds.all[who], minds.settings, minds.state.now
  Feelings.calm_down(minds, who)
  mind.next_fade = now + Time.ticks(settings.turn_seconds)
  for _, memory in ipairs(mind.memories) do
    minds:revise(who, memory, FADED, Memory.fade, settings, now)
    minds:revise(who, memory, FORGOTTEN, Memory.forget, settings, now)
  end
  minds:tidy(who)
end

function Turns.set_about(minds, deed)
  deed.ends = minds.state.now + Time.ticks(minds.settings.patience_seconds)
  minds.all[deed.actor].deed = deed
end

--- Ends what `who` has under way, and leaves others a moment to react before their next turn.
local function release(minds, who)
  local mind = minds.all[who]
  mind.deed = nil
  mind.next_turn = math.max(mind.next_turn, minds.state.now + Time.ticks(2 * minds.settings.reaction_seconds))
end

function Turns.give_up(minds, who, cause)
  local deed = minds.all[who].deed
  if deed then
    release(minds, who)
    minds:tell("dropped", named(minds, deed), cause)
  end
end

local function nearest_feared(situation)
  local feared, nearest, least = situation:feared(), nil, situation.minds.settings.safe_distance
  for _, other in ipairs(situation:sensed()) do
    if feared[other] and feared[other] < least then
      nearest, least = other, feared[other]
    end
  end
  return nearest
end

local function take_turn(minds, surroundings, who)
  local mind, situation = minds.all[who], Situation.new(minds, surroundings, who)
  mind.next_turn, mind.has_waited = after_about(minds, minds.settings.turn_seconds), false
  local feared = nearest_feared(situation)
  if feared then
    if surroundings:leave(who, feared) then
      minds:tell("leave", { who = mind.id, other = minds:id(feared), cause = "fear" })
    end
    return
  end
  local options = Choice.options(situation)
  local choice = Choice.pick(minds, options)
  if choice then
    minds:tell("choice", { actor = mind.id, options = #options }, Choice.describe(minds, who, choice))
    local deed = { actor = who, action = choice.action, target = choice.target, gain = choice.gain }
    deed.strategy, deed.opening, deed.links = choice.strategy, choice.action, 0
    Turns.set_about(minds, deed)
  end
end

local function begin(minds, surroundings, deed)
  deed.has_begun, deed.ends = true, minds.state.now + Time.ticks(minds.culture.actions[deed.action].seconds)
  minds:tell("begin", named(minds, deed), { ends = Time.seconds(deed.ends) })
  -- Someone who is addressed lets the action finish, but only once a turn: else one whom everybody
  -- addresses would never get to act.
  local target = minds.all[deed.target]
  if surroundings:is_aware(deed) and target.next_turn <= deed.ends and not target.has_waited then
    target.next_turn, target.has_waited = deed.ends + Time.ticks(minds.settings.reaction_seconds), true
  end
end

--- Sets about what follows a deed in its chain, if its actor would still do it.
local function go_on(minds, surroundings, deed)
  local regard = Situation.new(minds, surroundings, deed.actor):regarding(deed.target)
  local moves = (regard.stance.strategies[deed.strategy] or regard.stance.usual).by_action
  local chain = moves[deed.opening] and moves[deed.opening].tactic.chain
  local move = chain and moves[chain[deed.links + 1]]
  if move and regard:allows(move, regard.a, regard.d) then
    deed.action, deed.links, deed.has_begun = move.action.id, deed.links + 1, false
    Turns.set_about(minds, deed)
  end
end

--- Makes a deed done, before these witnesses.
function Turns.conclude(minds, surroundings, deed, witnesses)
  release(minds, deed.actor)
  minds:tell("act", named(minds, deed), { gain = deed.gain })
  local a, d = Witness.take_effect(minds, surroundings, deed, witnesses)
  if a then
    if Space.length(a, d) >= minds.settings.interrupting then
      Turns.give_up(minds, deed.target, { cause = "interrupted", by = named(minds, deed) })
    end
    local target = minds.all[deed.target]
    target.next_turn = math.min(target.next_turn, after_about(minds, minds.settings.reaction_seconds))
  end
  go_on(minds, surroundings, deed)
end

local function carry_on(minds, surroundings, deed)
  if not deed.has_begun and surroundings:approach(deed) then
    begin(minds, surroundings, deed)
  elseif deed.ends <= minds.state.now then
    local witnesses = deed.has_begun and surroundings:finish(deed)
    if witnesses then
      Turns.conclude(minds, surroundings, deed, witnesses)
    else
      Turns.give_up(minds, deed.actor, Turns.OUT_OF_REACH)
    end
  end
end

--- Runs one tick, for each individual in order.
function Turns.step(minds, surroundings)
  local now = minds.state.now
  for who, mind in ipairs(minds.all) do
    if mind.next_fade <= now then
      let_time_pass(minds, who)
    end
    if mind.role == "mind" and not mind.deed and mind.next_turn <= now then
      take_turn(minds, surroundings, who)
    end
    if mind.deed then
      carry_on(minds, surroundings, mind.deed)
    end
  end
  minds.state.now = now + 1
end

return Turns

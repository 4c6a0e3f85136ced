-- Choosing: what each tactic is expected to gain, and which is taken.

local here = (...):match("^(.*[./])")
local Foresight = require(here .. "foresight")
local Random = require(here .. "random")
local Space = require(here .. "space")

local Choice = {}

--- Adds each move that has a gain toward one Other.
local function weigh(regard, moves, options)
  local aim = regard:aim()
  local before = Space.tension(aim.goal, regard.a, regard.d)
  if before == 0 then
    return
  end
  for _, outcome in ipairs(Foresight.outcomes(regard, aim, regard.a, regard.d)) do
    local tension, reply, following = outcome.tension, nil, nil
    if moves > 1 then
      tension, reply, following = Foresight.sequel(regard, aim, outcome.a, outcome.d, moves - 1)
    end
    local gain = (before - tension) * aim.weight
    if gain > Foresight.LEAST_GAIN then
      outcome.target, outcome.strategy, outcome.order = regard.other, aim.strategy, #options + 1
      outcome.gain, outcome.early_gain = gain, (before - outcome.tension) * aim.weight
      outcome.before, outcome.after, outcome.reply, outcome.next = before, tension, reply, following
      options[#options + 1] = outcome
    end
  end
end

--- The options that have a gain, in the order of the individuals and then of the model's actions.
function Choice.options(situation)
  local options, feared = {}, situation:feared()
  local moves = situation.minds:temperament(situation.who).looks_ahead
  for _, other in ipairs(situation:sensed()) do
    if not feared[other] then
      weigh(situation:regarding(other), moves, options)
    end
  end
  return options
end

function Choice.is_better(one, other)
  if one.gain ~= other.gain then
    return one.gain > other.gain
  elseif one.early_gain ~= other.early_gain then
    return one.early_gain > other.early_gain
  end
  return one.order < other.order
end

local function near_the_best(options, measure, share)
  local best, near = -math.huge, {}
  for _, option in ipairs(options) do
    best = math.max(best, option[measure])
  end
  for _, option in ipairs(options) do
    if option[measure] >= best - math.abs(best) * share then
      near[#near + 1] = option
    end
  end
  return near
end

--- Draws a lot among the near ties, or gives nil. Of plans that end alike only those that gain soonest
--- count, or someone who looks ahead could put off the useful move for ever.
function Choice.pick(minds, options)
  local share = minds.settings.near_tie
  local ties = near_the_best(near_the_best(options, "gain", share), "early_gain", share)
  return #ties > 0 and ties[math.floor(Random.fraction(minds.state.random) * #ties) + 1] or nil
end

--- An option of `who`'s as the engine is given it, with the figures that its gain comes from.
function Choice.describe(minds, who, option)
  local strategy = option.strategy and minds:stance(who, option.target).strategies[option.strategy]
  return {
    action = option.action,
    target = minds:id(option.target),
    gain = option.gain,
    position = { minds:position(who, option.target) },
    expected = { option.a, option.d },
    tension_before = option.before,
    tension_after = option.after,
    strategy = strategy and strategy.name,
    reply = option.reply,
    next = option.next,
  }
end

return Choice

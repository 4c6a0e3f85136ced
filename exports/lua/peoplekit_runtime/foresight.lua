-- Thinking a relationship through: my move, the Other's best reply, and my move again.

local here = (...):match("^(.*[./])")
local Space = require(here .. "space")

-- A gain below this is the rounding of floats, as when a move runs along the edge of a goal.
local LEAST_GAIN = 1e-12
-- Of the second of three moves, only this many of the most promising are thought through.
local BREADTH = 32

local Foresight = { LEAST_GAIN = LEAST_GAIN }

--- Where a move and the rest of its chain would leave the Other, or nil if I would not make it.
--- A chain ends at the first action that I would not do.
local function after(regard, aim, move, a, d)
  if not regard:allows(move, a, d) then
    return nil
  end
  a, d = Space.shifted(a, d, regard:hope(move, a, d))
  local chain = move.tactic.chain
  for link = 1, chain and #chain or 0 do
    local following = aim.by_action[chain[link]]
    if not (following and regard:allows(following, a, d)) then
      break
    end
    a, d = Space.shifted(a, d, regard:hope(following, a, d))
  end
  return a, d
end

--- Each move that I would make from a point, with where it leads and the tension there.
function Foresight.outcomes(regard, aim, from_a, from_d)
  local outcomes = {}
  for order, move in ipairs(aim.moves) do
    local a, d = after(regard, aim, move, from_a, from_d)
    if a then
      local tension = Space.tension(aim.goal, a, d)
      outcomes[#outcomes + 1] = { action = move.action.id, order = order, a = a, d = d, tension = tension }
    end
  end
  return outcomes
end

--- What I would do next in the Other's place, looking one move ahead, and where it leaves them.
local function best_reply(regard, aim, a, d)
  local reply, least = nil, Space.tension(aim.goal, a, -d)
  for _, outcome in ipairs(Foresight.outcomes(regard, aim, a, -d)) do
    if outcome.tension < least - LEAST_GAIN then
      reply, least, a, d = outcome.action, outcome.tension, outcome.a, -outcome.d
    end
  end
  return reply, a, d
end

local function is_more_promising(one, other)
  if one.tension ~= other.tension then
    return one.tension < other.tension
  end
  return one.order < other.order
end

--- The least tension that I can reach with this many more moves, the Other replying before each.
--- Also gives their first reply and my next move. I may let a move go by.
function Foresight.sequel(regard, aim, from_a, from_d, moves)
  if moves == 0 then
    return Space.tension(aim.goal, from_a, from_d)
  end
  local reply, a, d = best_reply(regard, aim, from_a, from_d)
  local least, following = Foresight.sequel(regard, aim, a, d, moves - 1), nil
  local outcomes = Foresight.outcomes(regard, aim, a, d)
  if moves > 1 then
    table.sort(outcomes, is_more_promising)
  end
  for index = 1, moves > 1 and math.min(#outcomes, BREADTH) or #outcomes do
    local outcome = outcomes[index]
    local tension = moves > 1 and Foresight.sequel(regard, aim, outcome.a, outcome.d, moves - 1) or outcome.tension
    if tension < least - LEAST_GAIN then
      least, following = tension, outcome.action
    end
  end
  return least, reply, following
end

return Foresight

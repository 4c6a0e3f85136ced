-- One individual's history with another. It is a plain table, so that it can be saved:
--
--   start_a, start_d      where I saw them before we had any history
--   settled_a, settled_d  where their own actions have put them
--   belief_a, belief_d    how far I think that mine have moved them, with nothing yet to show for it
--   habits                by action, what is left of my response
--   dates                 by occasion and action, the tick at which it last passed between us

local here = (...):match("^(.*[./])")
local Space = require(here .. "space")
local Time = require(here .. "time")

-- A belief or a habit smaller than this is forgotten.
local FAINT = 0.005
-- The share of an old, faint change that is lost at each turn.
local FORGETTING = 0.25
-- The longest that anyone remembers when an action was done, in seconds.
local LONGEST_SINCE = 600

local Memory = {}

function Memory.new(subject, other, a, d, trust)
  return {
    subject = subject,
    other = other,
    last_dealing = 0,
    trust = trust,
    start_a = a,
    start_d = d,
    settled_a = a,
    settled_d = d,
    belief_a = 0,
    belief_d = 0,
    habits = {},
    dates = {},
  }
end

function Memory.position(memory)
  return Space.shifted(memory.settled_a, memory.settled_d, memory.belief_a, memory.belief_d)
end

local function has_belief(memory)
  return memory.belief_a ~= 0 or memory.belief_d ~= 0
end

--- Whether I would think and do the same without it, given the baseline of my trust.
function Memory.adds_nothing(memory, trust)
  return memory.settled_a == memory.start_a
    and memory.settled_d == memory.start_d
    and not has_belief(memory)
    and memory.trust == trust
    and next(memory.habits) == nil
    and next(memory.dates) == nil
end

--- Takes it that my own action has moved the Other by this much.
function Memory.believe(memory, hope_a, hope_d)
  local a, d = Memory.position(memory)
  a, d = Space.shifted(a, d, hope_a, hope_d)
  memory.belief_a, memory.belief_d = a - memory.settled_a, d - memory.settled_d
end

local function settle(memory, shift_a, shift_d)
  memory.settled_a, memory.settled_d = Space.shifted(memory.settled_a, memory.settled_d, shift_a, shift_d)
end

--- Moves the Other for good. What is seen on the map moves by just this shift.
function Memory.shift(memory, shift_a, shift_d)
  local a, d = Memory.position(memory)
  a, d = Space.shifted(a, d, shift_a, shift_d)
  settle(memory, shift_a, shift_d)
  if has_belief(memory) then
    memory.belief_a, memory.belief_d = a - memory.settled_a, d - memory.settled_d
  end
end

--- Keeps for good each part of my belief that points the same way as the evidence.
function Memory.bear_out(memory, evidence_a, evidence_d)
  local a = memory.belief_a * evidence_a > 0 and memory.belief_a or 0
  local d = memory.belief_d * evidence_d > 0 and memory.belief_d or 0
  settle(memory, a, d)
  memory.belief_a, memory.belief_d = memory.belief_a - a, memory.belief_d - d
end

--- How strongly I respond to this action now. Next time it will be less.
function Memory.habituate(memory, action, settings)
  local strength = memory.habits[action] or 1
  memory.habits[action] = strength * settings.habituation
  return strength
end

function Memory.date(memory, occasion, action, now)
  memory.dates[occasion .. " " .. action] = now
end

function Memory.last(memory, occasion, action)
  return memory.dates[occasion .. " " .. action]
end

--- Lets the length of one turn pass.
function Memory.fade(memory, settings, now)
  local kept = 1 - settings.belief_fade
  memory.belief_a, memory.belief_d = memory.belief_a * kept, memory.belief_d * kept
  if settings.belief_fade > 0 and Space.length(memory.belief_a, memory.belief_d) < FAINT then
    memory.belief_a, memory.belief_d = 0, 0
  end
  for action, strength in pairs(memory.habits) do
    local recovered = strength + (1 - strength) * settings.recovery
    memory.habits[action] = recovered < 1 - FAINT and recovered or nil
  end
  for what, tick in pairs(memory.dates) do
    if Time.seconds(now - tick) > LONGEST_SINCE then
      memory.dates[what] = nil
    end
  end
end

--- Lets a change that is old and faint go some of the way back.
function Memory.forget(memory, settings, now)
  local a, d = memory.settled_a - memory.start_a, memory.settled_d - memory.start_d
  local is_old = now - memory.last_dealing >= Time.ticks(settings.forget_seconds)
  if is_old and Space.length(a, d) < settings.faint_change then
    a, d = a * (1 - FORGETTING), d * (1 - FORGETTING)
    memory.settled_a, memory.settled_d = memory.start_a, memory.start_d
    if Space.length(a, d) >= FAINT then
      settle(memory, a, d)
    end
  end
end

return Memory

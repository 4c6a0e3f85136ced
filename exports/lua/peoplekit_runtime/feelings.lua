-- Feeling: what a movement on the map stirs, and how that dies down.

local here = (...):match("^(.*[./])")
local Minds = require(here .. "minds")
local Space = require(here .. "space")

local max = math.max

-- A feeling this near to its baseline has reached it.
local SETTLED = 0.02
local FADED = { cause = "faded" }

local Feelings = {}

--- How much further a shift takes the Other from my goal. The edge of the map stops a view, but not
--- what is felt. A goal that runs to the edge is taken to go on beyond it, so overshooting is no setback.
local function setback_of(goal, a, d, shift_a, shift_d)
  local before = Space.tension(goal, a, d)
  local within = Space.tension(goal, Space.shifted(a, d, shift_a, shift_d))
  if within == 0 or within < before then
    return within - before
  end
  return Space.tension(goal, a + shift_a, d + shift_d) - before
end

--- How far each feeling is stirred, in lengths on the map, when the Other is shifted from a point.
function Feelings.appraise(settings, goal, liking, d, kindness, shift_d)
  local setback = setback_of(goal, liking, d, kindness, shift_d)
  local frightens = d + shift_d > settings.frightening
  local soothed, hurt = max(kindness, 0) * settings.soothing, max(-kindness, 0)
  return {
    happiness = -setback,
    sadness = (liking > 0 and hurt or 0) - soothed,
    anger = (frightens and 0 or max(setback, 0)) - soothed,
    fear = (frightens and max(setback, 0) or 0) - soothed,
    disgust = (liking > 0 and 0 or hurt) - soothed,
    surprise = max(-2 * kindness * liking, 0),
    -- It is lost twice as fast as it is won.
    trust = math.min(kindness, kindness / 2),
  }
end

--- Returns `to`, having told of it if it is a change.
local function changed(minds, who, feeling, other, from, to, cause)
  if to ~= from then
    local event = { who = minds:id(who), feeling = feeling, other = other and minds:id(other), from = from, to = to }
    minds:tell("feeling", event, cause)
  end
  return to
end

--- Stirs the feelings of `who` about something that `other` did.
function Feelings.feel(minds, who, other, stirs, cause)
  local temperament, moods = minds:temperament(who), minds.all[who].moods
  local strength = minds.settings.stirring * temperament.excitability
  local function stirred(feeling, from, most)
    return changed(minds, who, feeling, other, from, Space.clamp(from + strength * stirs[feeling], 0, most), cause)
  end
  for _, mood in ipairs(Minds.MOODS) do
    moods[mood] = stirred(mood, moods[mood], 10)
  end
  local memory = minds:dealing(who, other)
  memory.trust = stirred("trust", memory.trust, temperament.trust_cap)
end

local function faded(value, baseline, share)
  if share == 0 then
    return value
  end
  local left = (value - baseline) * (1 - share)
  return math.abs(left) < SETTLED and baseline or baseline + left
end

--- Lets the length of one turn pass for the feelings of `who`.
function Feelings.calm_down(minds, who)
  local mind, settings = minds.all[who], minds.settings
  for _, mood in ipairs(Minds.MOODS) do
    local to = faded(mind.moods[mood], mind.baselines[mood], settings.feeling_fade)
    mind.moods[mood] = changed(minds, who, mood, nil, mind.moods[mood], to, FADED)
  end
  for _, memory in ipairs(mind.memories) do
    local to = faded(memory.trust, mind.trust, settings.trust_fade)
    memory.trust = changed(minds, who, "trust", memory.other, memory.trust, to, FADED)
  end
end

return Feelings

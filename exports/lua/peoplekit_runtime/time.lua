-- Time passes in ticks, which are tenths of a second.

local Time = {}

--- The nearest tick.
function Time.ticks(seconds)
  return math.floor(seconds * 10 + 0.5)
end

function Time.seconds(ticks)
  return ticks / 10
end

return Time

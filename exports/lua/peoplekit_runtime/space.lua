-- The map. Throughout the runtime a point or a shift is two numbers: `a` for affinity and `d` for
-- dominance.

local huge, max, min, sqrt = math.huge, math.max, math.min, math.sqrt

local SMALLEST = 2 ^ -1022

local Space = {}

local function clamp(value, low, high)
  return max(low, min(value, high))
end
Space.clamp = clamp

--- A point after a shift, stopped at the edge of the map.
function Space.shifted(a, d, shift_a, shift_d)
  return clamp(a + shift_a, -1, 1), clamp(d + shift_d, -1, 1)
end

function Space.length(a, d)
  return sqrt(a * a + d * d)
end

local function squared_distance_to_box(box, a, d)
  local gap_a = a - clamp(a, box.affinity[1], box.affinity[2])
  local gap_d = d - clamp(d, box.dominance[1], box.dominance[2])
  return gap_a * gap_a + gap_d * gap_d
end

--- Where the outline crosses itself, the even-odd rule says what is inside.
local function squared_distance_to_polygon(corners, a, d)
  local from, nearest, is_inside = corners[#corners], huge, #corners == 0
  for _, to in ipairs(corners) do
    local edge_a, edge_d = to[1] - from[1], to[2] - from[2]
    local offset_a, offset_d = a - from[1], d - from[2]
    local inverse = 1 / max(edge_a * edge_a + edge_d * edge_d, SMALLEST)
    local along = clamp((offset_a * edge_a + offset_d * edge_d) * inverse, 0, 1)
    local rest_a, rest_d = offset_a - edge_a * along, offset_d - edge_d * along
    nearest = min(nearest, rest_a * rest_a + rest_d * rest_d)
    local straddles, is_left = (from[2] > d) ~= (to[2] > d), edge_a * offset_d > edge_d * offset_a
    if straddles and is_left == (to[2] > from[2]) then
      is_inside = not is_inside
    end
    from = to
  end
  return is_inside and 0 or nearest
end

--- The distance from a point to a goal: 0 inside it, and 0 when it has no areas.
function Space.tension(goal, a, d)
  local least = #goal == 0 and 0 or huge
  for _, area in ipairs(goal) do
    if area.points then
      least = min(least, squared_distance_to_polygon(area.points, a, d))
    else
      least = min(least, squared_distance_to_box(area, a, d))
    end
  end
  return sqrt(least)
end

return Space

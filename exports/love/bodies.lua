-- Bodies, which are the game's own business: what they can sense, and how they move. Lengths are metres.

local RADIUS = 0.28
-- In radians a second.
local TURNING = 5

local bodies = { RADIUS = RADIUS }

local function length(x, y)
  return math.sqrt(x * x + y * y)
end

function bodies.distance(one, other)
  return length(other.x - one.x, other.y - one.y)
end

--- From -pi to pi, how far someone would turn to face a direction.
local function angle_to(one, x, y)
  return (math.atan2(y, x) - one.facing + math.pi) % (2 * math.pi) - math.pi
end

local function crosses(wall, one, other)
  local function side(ax, ay, bx, by, x, y)
    return (bx - ax) * (y - ay) > (by - ay) * (x - ax)
  end
  local ax, ay, bx, by = wall[1], wall[2], wall[3], wall[4]
  return side(ax, ay, bx, by, one.x, one.y) ~= side(ax, ay, bx, by, other.x, other.y)
    and side(one.x, one.y, other.x, other.y, ax, ay) ~= side(one.x, one.y, other.x, other.y, bx, by)
end

--- Whom someone sees and hears, by the ranges that the model states.
function bodies.senses(one, people, scene, settings)
  local senses = {}
  for _, other in ipairs(people) do
    local metres, earshot, is_open = bodies.distance(one, other), settings.hearing_range, true
    for _, wall in ipairs(scene.walls) do
      if crosses(wall, one, other) then
        earshot, is_open = earshot * settings.through_walls, false
      end
    end
    local is_ahead = math.abs(angle_to(one, other.x - one.x, other.y - one.y)) <= math.rad(settings.view_angle) / 2
    local sees = is_open and is_ahead and metres <= settings.sight_range
    senses[#senses + 1] = { id = other.id, metres = metres, sees = sees, hears = metres <= earshot }
  end
  return senses
end

--- Those in earshot look round at one who has just acted.
function bodies.alert(actor, people, settings)
  for _, one in ipairs(people) do
    if one ~= actor and bodies.distance(one, actor) <= settings.hearing_range then
      one.watching = actor
    end
  end
end

local function turn(one, x, y, seconds)
  one.facing = one.facing + math.max(-TURNING * seconds, math.min(angle_to(one, x, y), TURNING * seconds))
end

function bodies.walk(one, x, y, seconds)
  local step = one.person.temperament.walking_speed * seconds / math.max(length(x, y), 0.001)
  one.x, one.y = one.x + x * step, one.y + y * step
  turn(one, x, y, seconds)
end

--- Does what someone's intent asks. `other` is whom it is about.
function bodies.follow(one, other, seconds)
  one.watching = other or one.watching
  if one.watching then
    local x, y = one.watching.x - one.x, one.watching.y - one.y
    if one.intent.kind == "leave" then
      bodies.walk(one, -x, -y, seconds)
    elseif other and length(x, y) > one.intent.metres then
      bodies.walk(one, x, y, seconds)
    else
      turn(one, x, y, seconds)
    end
  end
end

local function push_away(one, x, y, room)
  local gap = length(one.x - x, one.y - y)
  if gap > 0 and gap < room then
    one.x, one.y = x + (one.x - x) / gap * room, y + (one.y - y) / gap * room
  end
end

local WALKED_OVER = { house = true, block = true, tent = true, place = true, rug = true, cushion = true }

--- Slides someone out of other people, walls and props.
function bodies.keep_clear(one, people, scene)
  for _, other in ipairs(people) do
    push_away(one, other.x, other.y, 2 * RADIUS)
  end
  for _, wall in ipairs(scene.walls) do
    local x, y = wall[3] - wall[1], wall[4] - wall[2]
    local along = ((one.x - wall[1]) * x + (one.y - wall[2]) * y) / math.max(x * x + y * y, 0.001)
    along = math.max(0, math.min(along, 1))
    push_away(one, wall[1] + x * along, wall[2] + y * along, RADIUS + 0.1)
  end
  for _, thing in ipairs(scene.things) do
    if not WALKED_OVER[thing.kind] then
      push_away(one, thing.x, thing.y, RADIUS + math.min(thing.width, thing.depth) / 2)
    end
  end
end

return bodies

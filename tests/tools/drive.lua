-- Makes the calls in a file, as tests/suite/engines/script.rs does, and prints each answer as JSON.
--
--   lua drive.lua MODEL.lua SCENE CALLS

local peoplekit = require("peoplekit")

local model = dofile(arg[1])
local world = peoplekit.new(model, { scene = arg[2], seed = 7 })

local function json(value)
  if type(value) == "number" then
    return ("%.17g"):format(value)
  elseif type(value) == "string" then
    return '"' .. value:gsub('[%c"\\]', function(byte) return ("\\u%04x"):format(byte:byte()) end) .. '"'
  end
  local parts, is_list = {}, value[1] ~= nil or next(value) == nil
  for key, item in (is_list and ipairs or pairs)(value) do
    parts[#parts + 1] = (is_list and "" or json(key) .. ":") .. json(item)
  end
  return (is_list and "[%s]" or "{%s}"):format(table.concat(parts, ","))
end

--- As a game's own serialiser would give it back: plain data, in which no table is shared.
local function stored(value)
  if type(value) == "number" then
    return tonumber(("%.17g"):format(value)) or error("a state holds " .. value)
  elseif type(value) ~= "table" then
    assert(type(value) == "string" or type(value) == "boolean")
    return value
  end
  local copy = {}
  for key, item in pairs(value) do
    copy[stored(key)] = stored(item)
  end
  return copy
end

local calls = {}

function calls.add(...) world:add(...) end
function calls.role(...) world:set_role(...) end
function calls.perform(...) world:perform(...) end
function calls.report(...) world:report(...) end
function calls.reload() world = peoplekit.restore(model, stored(world:save())) end
function calls.advance(seconds) return world:advance(tonumber(seconds)) end

function calls.sense(id, ...)
  local words, others = { ... }, {}
  for at = 1, #words, 3 do
    local how = words[at + 2]
    local sees, hears = how == "both" or how == "sees", how == "both" or how == "hears"
    others[#others + 1] = { id = words[at], metres = tonumber(words[at + 1]), sees = sees, hears = hears }
  end
  world:sense(id, others)
end

function calls.ask(id, other)
  local state = world:intent(id)
  state.time, state.view, state.feelings, state.options = world:time(), { world:view(id, other) }, {}, {}
  for index, feeling in ipairs({ "happiness", "sadness", "anger", "fear", "disgust", "surprise", "trust" }) do
    state.feelings[index] = world:feeling(id, feeling, other)
  end
  for index, option in ipairs(world:options(id)) do
    state.options[index] = { option.action, option.target, option.gain }
  end
  for _, one in ipairs(world:individuals()) do
    if one.id == id then
      state.person, state.prefab, state.role = one.person, one.prefab, one.role
    end
  end
  return state
end

for line in io.lines(arg[3]) do
  local words = {}
  for word in line:gmatch("[^\t]+") do
    words[#words + 1] = word
  end
  local is_done, answer = pcall(calls[words[1]], (rawget(table, "unpack") or rawget(_G, "unpack"))(words, 2))
  print(json(is_done and (answer or "done") or "refused"))
end

-- Prints the same `act` lines as `peoplekit simulate --still --log`.
--
--   lua run.lua MODEL.lua SCENE SEED SECONDS

package.path = (arg[0]:match("^(.*[/\\])") or "./") .. "?.lua;" .. package.path
local peoplekit = require("peoplekit")

local ESCAPES = { ['"'] = '\\"', ["\\"] = "\\\\", ["\n"] = "\\n", ["\r"] = "\\r", ["\t"] = "\\t" }

local function json_string(text)
  return '"' .. text:gsub('["\\\n\r\t]', ESCAPES) .. '"'
end

--- With the fewest digits that give the same number back. It must not be below 0.
local function json_number(value)
  local text
  for places = 0, 16 do
    text = ("%." .. places .. "e"):format(value)
    if tonumber(text) == value then
      break
    end
  end
  local mantissa, power = text:match("^(.*)e(.*)$")
  local digits, exponent = mantissa:gsub("%.", ""), tonumber(power)
  if exponent < -5 then
    return ("%se%d"):format(mantissa, exponent)
  elseif exponent < 0 then
    return "0." .. ("0"):rep(-exponent - 1) .. digits
  end
  digits = digits .. ("0"):rep(exponent + 2 - #digits)
  return digits:sub(1, exponent + 1) .. "." .. digits:sub(exponent + 2)
end

--- A model is data, so it is given nothing that it could call.
local function load_model(path)
  local file = assert(io.open(path, "rb"))
  local text = file:read("*a") or ""
  file:close()
  assert(text:byte(1) ~= 27, path .. " is compiled code, not a model")
  local setfenv, loadstring = rawget(_G, "setfenv"), rawget(_G, "loadstring")
  if setfenv then
    return setfenv(assert(loadstring(text, "@" .. path)), {})()
  end
  return assert(load(text, "@" .. path, "t", {}))()
end

local function run(path, scene, seed, seconds)
  local world = peoplekit.new(load_model(path), { scene = scene, seed = seed, still = true })
  for _ = 1, math.floor(seconds * 10 + 0.5) do
    for _, event in ipairs(world:step()) do
      if event.event == "act" then
        io.write(
          ('{"t":%s,"event":"act","actor":%s,'):format(json_number(event.t), json_string(event.actor)),
          ('"action":%s,"target":%s,'):format(json_string(event.action), json_string(event.target)),
          ('"gain":%s}\n'):format(json_number(event.gain))
        )
      end
    end
  end
end

local seconds = tonumber(arg[4] or "")
if #arg ~= 4 or not (seconds and seconds >= 0 and seconds <= 1e7) then
  io.stderr:write("usage: lua run.lua MODEL.lua SCENE SEED SECONDS\n")
  os.exit(2)
end
local is_done, reason = pcall(run, arg[1], arg[2], arg[3], seconds)
if not is_done then
  io.stderr:write(arg[1], ": ", tostring(reason):gsub("^[^\n]-run%.lua:%d+: ", ""), "\n")
  os.exit(1)
end

-- L'Ecuyer's MRG32k3a. Every value on the way is a whole number below 2^53, and so is exact.

local floor, fmod = math.floor, math.fmod

local FIRST_MODULUS, SECOND_MODULUS, SEED_MODULUS = 4294967087, 4294944443, 67108859
local PIECE = 2 ^ 22

local Random = {}

local function remainder(value, modulus)
  local left = fmod(value, modulus)
  return left < 0 and left + modulus or left
end

--- A seed's lowest 22 bits, its next 22 and its last 20, or nil if it is not a whole number of 64 bits.
local function pieces(seed)
  if type(seed) == "number" and seed == floor(seed) and seed <= 2 ^ 53 then
    seed = string.format("%.0f", seed)
  end
  if type(seed) ~= "string" or not seed:find("^%d+$") then
    return nil
  end
  local low, middle, high = 0, 0, 0
  for digit in seed:gmatch("%d") do
    low = low * 10 + tonumber(digit)
    middle = middle * 10 + floor(low / PIECE)
    high = high * 10 + floor(middle / PIECE)
    low, middle = fmod(low, PIECE), fmod(middle, PIECE)
    if high >= 2 ^ 20 then
      return nil
    end
  end
  return { low, middle, high }
end

--- The generator's six words, or nil. A seed above 2^53 must be given as a string of digits.
function Random.new(seed)
  local parts, mixed, words = pieces(seed), 0, {}
  if not parts then
    return nil
  end
  for word = 1, 6 do
    for _, piece in ipairs(parts) do
      local sum = fmod(mixed + piece + 12345, SEED_MODULUS)
      mixed = fmod(fmod(sum * sum, SEED_MODULUS) * sum, SEED_MODULUS)
    end
    words[word] = mixed + 1
  end
  return words
end

--- A number between 0 and 1, and never either of them.
function Random.fraction(words)
  local first = remainder(1403580 * words[2] - 810728 * words[1], FIRST_MODULUS)
  local second = remainder(527612 * words[6] - 1370589 * words[4], SECOND_MODULUS)
  words[1], words[2], words[3] = words[2], words[3], first
  words[4], words[5], words[6] = words[5], words[6], second
  return (first - second + (first > second and 0 or FIRST_MODULUS)) / (FIRST_MODULUS + 1)
end

function Random.between(words, low, high)
  return low + (high - low) * Random.fraction(words)
end

return Random

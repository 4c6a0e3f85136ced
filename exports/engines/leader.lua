-- A leader who reads only the literal level, and speaks XML. It needs LuaSocket.
--
--     lua leader.lua [PORT [HOST [CODE [WHO]]]]
--
-- He has no map and no goal. He keeps one score of how he has been treated, from the gestures that he sees and the
-- words that he hears, and shows it whenever it comes to another band.

local socket = require("socket")

local port, host, code, me = arg[1] or 7419, arg[2] or "127.0.0.1", arg[3] or "", arg[4] or "leader"

local GESTURES = {
    ["hand-on-heart"] = 2, ["hang-head"] = 2, bow = 2, present = 1, listen = 1,
    ["point-away"] = -2, ["raise-finger"] = -2, ["wave-away"] = -2, ["shake-fist"] = -4,
}
local WORDS = { peace = 1, sorry = 1, thank = 1, hajj = 1, now = -1, wrong = -1, leave = -1 }
-- From the best, each with the least score that it needs.
local BANDS = {
    { least = 8, gesture = "open-arms", words = "You are welcome among us." },
    { least = 3, gesture = "nod" },
    { least = -2 },
    { least = -7, gesture = "cross-arms" },
    { least = -math.huge, gesture = "turn-away", words = "I have heard enough." },
}

local ENTITIES = { amp = "&", lt = "<", gt = ">", quot = '"', ["#9"] = "\t", ["#10"] = "\n", ["#13"] = "\r" }

local function escaped(text)
    return (text:gsub('[&<"%c]', function(letter) return ("&#%d;"):format(letter:byte()) end))
end

-- The attributes of the first element of a name. The host writes a message on one line, with double quotes.
local function attributes(line, name)
    local all = {}
    for key, value in (line:match("<" .. name .. "( [^>]*)>") or ""):gmatch('([%w-]+)="([^"]*)"') do
        all[key] = value:gsub("&(#?%w+);", ENTITIES)
    end
    return all
end

local function worth(literal)
    local sum = GESTURES[literal.gesture] or 0
    for word in (literal.words or ""):lower():gmatch("%a+") do
        sum = sum + (WORDS[word] or 0)
    end
    return sum
end

local function band_of(score)
    for _, band in ipairs(BANDS) do
        if score >= band.least then return band end
    end
end

io.stdout:setvbuf("line")
local link, trouble = socket.connect(host, port)
-- The host may still be starting.
for _ = 1, 50 do
    if trouble ~= "connection refused" then break end
    socket.sleep(0.2)
    link, trouble = socket.connect(host, port)
end
if not link then
    io.stderr:write(host, ":", port, ": ", trouble, "\n")
    os.exit(1)
end
link:setoption("tcp-nodelay", true)

-- Every value is escaped.
local function send(pattern, ...)
    local values = { ... }
    link:send(pattern:gsub("$(%d)", function(index) return escaped(values[tonumber(index)]) end) .. "\n")
end

local score = 0

local function notice(act, literal)
    if act.to ~= me then return end
    local before = band_of(score)
    score = score + worth(literal)
    local band = band_of(score)
    if band ~= before and band.gesture then
        print(act.t .. " " .. band.gesture)
        local words = band.words and ' words="$4"' or ""
        send('<act by="$1" re="$2"><literal gesture="$3"' .. words .. "/></act>", me, act.number, band.gesture,
            band.words)
    end
end

send('<hello protocol="1" name="leader.lua" code="$1"><reads>literal</reads><writes>literal</writes>'
    .. "<claims>$2</claims></hello>", code, me)
for line in function() return (link:receive()) end do
    local kind = line:match("^<(%a+)")
    local message = attributes(line, kind)
    if kind == "tick" then
        send('<ready t="$1"/>', message.t)
    elseif kind == "act" then
        notice(message, attributes(line, "literal"))
    elseif kind == "refused" or kind == "bye" then
        io.stderr:write(message.text, "\n")
        if kind == "bye" then os.exit((message.reason == "over" or message.reason == "closed") and 0 or 1) end
    end
end
os.exit(1)

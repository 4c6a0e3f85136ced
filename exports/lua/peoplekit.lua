-- The People Kit runtime, for Lua 5.1, 5.4 and LuaJIT. It has no dependencies and sets no globals.
-- Keep this file beside the `peoplekit_runtime` folder, anywhere that `require` can reach.
--
-- It makes the same choices as the app, to the last bit. That rests on doing the same arithmetic in
-- the same order, so take care when you rearrange a formula.
--
-- Under the MIT licence of People Kit.

local World = require(... .. "_runtime.world")

return { new = World.new, restore = World.restore, TICK = World.TICK }

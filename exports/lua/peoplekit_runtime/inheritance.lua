-- Both kinds of inheritance: a Person's from its parent, and a relationship's from another.

local ROOT = "default"
local FIELDS = { "affinity", "dominance", "weight", "goal", "strategies" }

local Inheritance = {}

local function parent(model, id)
  local person = model.persons[id]
  return person and person.parent or ROOT
end

--- A Person and its ancestors, ending with the root even where parents form a circle.
function Inheritance.line(model, id)
  local line, met = {}, {}
  while id ~= ROOT and not met[id] do
    line[#line + 1], met[id] = id, true
    id = parent(model, id)
  end
  line[#line + 1] = ROOT
  return line
end

local function fill(view, entry)
  for _, field in ipairs(FIELDS) do
    view[field] = view[field] or entry[field]
  end
  for action, tactic in pairs(entry.tactics or {}) do
    if view.tactics[action] == nil then
      view.tactics[action] = tactic
    end
  end
end

--- How one Person sees another. What nobody sets is nil, and a tactic that was removed is false.
---
--- The targets are walked from `other` to the root, by `like` where there is one and else by parent.
--- At each, the viewer's line is searched upward. The first entry to set a field gives it.
function Inheritance.view(model, viewer, other)
  local line, view, met, target = Inheritance.line(model, viewer), { tactics = {} }, {}, other
  while true do
    local like
    for _, id in ipairs(line) do
      local entry = model.persons[id].relationships[target]
      if entry then
        fill(view, entry)
        like = like or entry.like
        if entry.reset then
          break
        end
      end
    end
    if target == ROOT then
      return view
    end
    met[target] = true
    target = like or parent(model, target)
    if met[target] then
      target = ROOT
    end
  end
end

return Inheritance

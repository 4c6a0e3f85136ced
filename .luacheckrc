std = "min"
max_line_length = 120
files["exports/love"] = { std = "luajit+love" }
files["tests/tools/play_love.lua"] = { std = "luajit+love", ignore = { "122", "143" } }

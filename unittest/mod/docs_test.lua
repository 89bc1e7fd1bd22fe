-- Runs every Lua example in the manual as a mod, with `player` set, for a Welkin client and for a stock one.
local Server = require("fake_server")
local expect = require("expect")

local tests = {}

local function run(code, name, join)
	local server = Server.new()
	server.env.player = server[join](server, "alice")
	setfenv(assert(loadstring(code, "=" .. name)), server.env)()
	server[join](server, "bob")
	server:step(2)
	expect.equal(server.log, {})
end

for path in assert(io.popen("ls README.md doc/*.md")):lines() do
	local text = assert(io.open(path)):read("*a")
	for start, code in text:gmatch("()```lua\r?\n(.-)```") do
		local _, lines_before = text:sub(1, start):gsub("\n", "")
		local name = path .. ":" .. lines_before + 1
		tests[name] = function()
			run(code, name, "join_with_hello")
			run(code, name, "join")
		end
	end
end

return tests

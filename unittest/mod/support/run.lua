-- Runs test files, each of which returns a table of named functions. From the project's root:
--   luajit unittest/mod/support/run.lua unittest/mod/*_test.lua
package.path = "unittest/mod/support/?.lua;" .. package.path

local ran, failed = 0, 0
for _, path in ipairs(arg) do
	local tests, names = dofile(path), {}
	for name in pairs(tests) do names[#names + 1] = name end
	table.sort(names)
	for _, name in ipairs(names) do
		math.randomseed(1)
		local ok, problem = xpcall(tests[name], debug.traceback)
		ran = ran + 1
		if not ok then
			failed = failed + 1
			print(("FAILED %s: %s\n%s\n"):format(path, name, problem))
		end
	end
end
print(("%d of %d passed"):format(ran - failed, ran))
os.exit(failed == 0 and ran > 0)

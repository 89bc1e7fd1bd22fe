-- Reads PNG files, which the engine can write but not read. Interlaced ones are not supported.
local png = {}

local floor, abs = math.floor, math.abs

local most_pixels = 256 * 256
local channel_counts = {[0] = 1, [2] = 3, [3] = 1, [4] = 2, [6] = 4}

---@class sky_layers.Image
---@field width integer
---@field height integer
---@field pixel fun(x: integer, y: integer): number, number, number, number Counts from 0; gives RGBA in 0..1.

---@param text string
---@param at integer
---@return integer
local function u32_at(text, at)
	local a, b, c, d = text:byte(at, at + 3)
	return ((a * 256 + b) * 256 + c) * 256 + d
end

---@param file string
---@return table<string, string[]>? chunks By type.
local function chunks_of(file)
	if file:sub(1, 8) ~= "\137PNG\r\n\26\n" then return nil end
	local chunks, at = {}, 9
	while at + 11 <= #file do
		local length, kind = u32_at(file, at), file:sub(at + 4, at + 7)
		chunks[kind] = chunks[kind] or {}
		table.insert(chunks[kind], file:sub(at + 8, math.min(at + 7 + length, #file)))
		at = at + 12 + length
	end
	return chunks.IHDR and #chunks.IHDR[1] == 13 and chunks.IDAT and chunks or nil
end

---@param file string
---@return integer? width
---@return integer? height
function png.size(file)
	if file:sub(13, 16) ~= "IHDR" or #file < 24 then return nil end
	return u32_at(file, 17), u32_at(file, 21)
end

---@param filter integer
---@param left integer
---@param up integer
---@param corner integer
---@return integer
local function predict(filter, left, up, corner)
	if filter == 1 then return left end
	if filter == 2 then return up end
	if filter == 3 then return floor((left + up) / 2) end
	if filter ~= 4 then return 0 end
	local to_left, to_up, to_corner = abs(up - corner), abs(left - corner), abs(left + up - 2 * corner)
	return to_left <= to_up and to_left <= to_corner and left or to_up <= to_corner and up or corner
end

---@param data string
---@param height integer
---@param row_size integer
---@param pixel_size integer
---@return table<integer, integer[]> rows Of bytes; both count from 0.
local function unfilter(data, height, row_size, pixel_size)
	local rows = {[-1] = {}}
	for y = 0, height - 1 do
		local row, above, start = {}, rows[y - 1], y * (row_size + 1) + 2
		local filter = data:byte(start - 1)
		for i = 0, row_size - 1 do
			local prediction = predict(filter, row[i - pixel_size] or 0, above[i] or 0, above[i - pixel_size] or 0)
			row[i] = (data:byte(start + i) + prediction) % 256
		end
		rows[y] = row
	end
	return rows
end

---@param file string
---@return sky_layers.Image? image Nothing if the file is broken, interlaced or large.
function png.decode(file)
	local chunks = chunks_of(file)
	if not chunks then return nil end
	local header = chunks.IHDR[1]
	local width, height = u32_at(header, 1), u32_at(header, 5)
	local bits, kind, _, _, interlace = header:byte(9, 13)
	local channels = channel_counts[kind]
	if not channels or bits == 0 or 16 % bits ~= 0 or interlace ~= 0 then return nil end
	if width * height == 0 or width * height > most_pixels then return nil end

	local row_size = math.ceil(width * channels * bits / 8)
	local ok, data = pcall(core.decompress, table.concat(chunks.IDAT), "deflate")
	if not ok or #data < (row_size + 1) * height then return nil end
	local rows = unfilter(data, height, row_size, math.ceil(channels * bits / 8))
	local palette, alphas = chunks.PLTE and chunks.PLTE[1] or "", chunks.tRNS and chunks.tRNS[1] or ""

	local kept_bits = math.min(bits, 8)
	local top = 2 ^ kept_bits - 1
	local function pixel(x, y)
		local samples = {}
		for channel = 1, channels do
			local bit = (x * channels + channel - 1) * bits
			samples[channel] = floor(rows[y][floor(bit / 8)] / 2 ^ (8 - kept_bits - bit % 8)) % (top + 1)
		end
		local first = samples[1]
		if kind == 3 then
			local r, g, b = palette:byte(first * 3 + 1, first * 3 + 3)
			return (r or 0) / 255, (g or 0) / 255, (b or 0) / 255, (alphas:byte(first + 1) or 255) / 255
		elseif channels <= 2 then
			return first / top, first / top, first / top, (samples[2] or top) / top
		end
		return first / top, samples[2] / top, samples[3] / top, (samples[4] or top) / top
	end
	return {width = width, height = height, pixel = pixel}
end

---Whether the file is a PNG with no way to store alpha, or a small one that doesn't use it.
---@param file string
---@return boolean
function png.is_opaque(file)
	local chunks = chunks_of(file)
	if not chunks then return false end
	local kind = chunks.IHDR[1]:byte(10)
	if kind < 3 then return not chunks.tRNS end
	if kind == 3 and not chunks.tRNS then return true end
	local image = png.decode(file)
	if not image then return false end
	for i = 0, image.width * image.height - 1 do
		local _, _, _, alpha = image.pixel(i % image.width, floor(i / image.width))
		if alpha < 1 then return false end
	end
	return true
end

return png

#include "text/face.h"

#include "wire/format_error.h"

#include <freetype/freetype.h>

#include <algorithm>

namespace welkin::text {
namespace {

/// A server's font may claim anything. No real glyph is more than this many times its font's size.
constexpr int max_extent = 8;
constexpr unsigned max_bitmap_side = 2048;

int whole_pixels(FT_Pos units, int least, int size) {
    return static_cast<int>(std::clamp<FT_Pos>(units / 64, least, max_extent * size));
}

} // namespace

Face::Face(const std::string& file) : Face(file.c_str(), nullptr) {}

Face::Face(std::shared_ptr<const std::string> bytes) : Face(nullptr, std::move(bytes)) {}

Face::Face(const char* file, std::shared_ptr<const std::string> bytes)
    : bytes_(std::move(bytes)), library_(nullptr, FT_Done_FreeType) {
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0)
        throw std::bad_alloc();
    library_.reset(library);
    const FT_Error error = file ? FT_New_Face(library, file, 0, &face_)
                                : FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes_->data()),
                                                     static_cast<FT_Long>(bytes_->size()), 0, &face_);
    if (error == FT_Err_Cannot_Open_Resource)
        throw wire::FormatError("it can't be opened");
    if (error != 0 || !FT_IS_SCALABLE(face_))
        throw wire::FormatError("it is not an outline font");
}

FT_Face Face::at_size(int size) {
    if (size != size_)
        FT_Set_Pixel_Sizes(face_, 0, size_ = size);
    return face_;
}

unsigned Face::glyph_of(char32_t character) const {
    return FT_Get_Char_Index(face_, character);
}

Face::Metrics Face::metrics(int size) {
    const FT_Size_Metrics& metrics = at_size(size)->size->metrics;
    // Forms are laid out for the stock client, which leaves one more pixel between lines.
    return {whole_pixels(metrics.ascender, 0, size), whole_pixels(metrics.height, 0, size) + 1};
}

int Face::advance(unsigned glyph, int size) {
    if (FT_Load_Glyph(at_size(size), glyph, FT_LOAD_NO_BITMAP) != 0)
        return 0;
    return whole_pixels(face_->glyph->advance.x, 0, size);
}

int Face::kerning(unsigned left, unsigned right, int size) {
    FT_Vector shift{};
    FT_Get_Kerning(at_size(size), left, right, FT_KERNING_DEFAULT, &shift);
    return whole_pixels(shift.x, -size, size);
}

Face::Bitmap Face::draw(unsigned glyph, int size) {
    if (FT_Load_Glyph(at_size(size), glyph, FT_LOAD_NO_BITMAP) != 0)
        return {};
    // Loading has already worked out the bitmap's size.
    const FT_Bitmap& bitmap = face_->glyph->bitmap;
    if (std::max(bitmap.width, bitmap.rows) > std::min<unsigned>(max_extent * size, max_bitmap_side) ||
        FT_Render_Glyph(face_->glyph, FT_RENDER_MODE_NORMAL) != 0 || bitmap.width == 0 || bitmap.rows == 0)
        return {};
    auto image = std::make_shared<media::Image>(glm::ivec2(bitmap.width, bitmap.rows), paint::white);
    for (int y = 0; y < image->size.y; ++y)
        for (int x = 0; x < image->size.x; ++x)
            image->at(x, y).a = bitmap.buffer[y * bitmap.pitch + x];
    return {std::move(image), {face_->glyph->bitmap_left, -face_->glyph->bitmap_top}};
}

} // namespace welkin::text

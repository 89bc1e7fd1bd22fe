#pragma once

#include "media/image.h"

namespace welkin::preview {

/// Lays out a picture for each hour of a day, with the time under it.
class ContactSheet {
public:
    static constexpr glm::ivec2 grid{6, 4};
    /// Around the cells.
    static constexpr int gap = 4;
    static constexpr int caption_height = 14;

    /// Throws FormatError if the sheet would be too large.
    explicit ContactSheet(glm::ivec2 cell_size);

    void place(int hour, const media::Image& picture);
    const media::Image& image() const { return image_; }

private:
    void write_hour(int hour, glm::ivec2 corner, int width);

    glm::ivec2 pitch_;
    media::Image image_;
};

} // namespace welkin::preview

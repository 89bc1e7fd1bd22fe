#include "formspec/elements/kinds.h"

#include <cmath>

namespace welkin::formspec {
namespace {

class Image : public Element {
public:
    Image(Setup setup, Texture texture, const paint::Rect& middle, bool is_clipped_by_default)
        : Element(std::move(setup), Role::decoration, Layer::image), texture_(std::move(texture)), middle_(middle) {
        is_clipped = is_clipped_by_default;
    }

    void paint(paint::List& list) override { texture_.paint(list, host(), rect, middle_); }

private:
    Texture texture_;
    paint::Rect middle_;
};

/// Frames that lie one below the other in a picture.
struct Strip {
    int frames;
    int milliseconds; ///< For each frame. With none, it stands still.
    int first;        ///< Counts from 0.
};

class AnimatedImage : public Element {
public:
    AnimatedImage(Setup setup, Texture texture, const paint::Rect& middle, const Strip& strip)
        : Element(std::move(setup), Role::decoration), texture_(std::move(texture)), middle_(middle), strip_(strip),
          frames_(strip.frames), start_(form().time()) {}

    void paint(paint::List& list) override {
        const paint::Picture& picture = texture_.picture(host());
        if (!picture)
            return;
        frames_ = std::clamp(picture->size.y, 1, strip_.frames);
        const glm::ivec2 size(picture->size.x, picture->size.y / frames_);
        paint_sliced(list, rect, picture, paint::Rect::at({0, size.y * frame()}, size), middle_);
    }

    std::optional<std::string> report(const Element*) override { return std::to_string(frame() + 1); }

    void inherit(Element& earlier, Renewal renewal) override {
        // Mods restart an animation by sending it again.
        if (renewal == Renewal::same_text)
            start_ = static_cast<AnimatedImage&>(earlier).start_;
    }

private:
    int frame() const {
        const double passed = strip_.milliseconds > 0 ? (form().time() - start_) * 1000 / strip_.milliseconds : 0;
        return static_cast<int>(std::fmod(std::min(strip_.first, frames_ - 1) + passed, frames_));
    }

    Texture texture_;
    paint::Rect middle_;
    Strip strip_;
    int frames_; ///< No more than the picture has rows.
    double start_;
};

} // namespace

void read_image(Builder& builder, const Tag& tag) {
    const bool has_size = tag.size() > 2;
    const std::string texture = tag.text(has_size ? 2 : 1);
    paint::Rect area = builder.area(tag[0], has_size ? tag[1] : "0,0", Legacy::slots);
    if (!has_size && !texture.empty())
        if (const paint::Picture picture = builder.host().picture_now(texture))
            area.max += picture->size;
    builder.add<Image>({}, area, builder.style("image", texture), Texture(texture),
                       to_insets(tag[3]).value_or(paint::Rect{}), builder.version() >= 3);
}

void read_animated_image(Builder& builder, const Tag& tag) {
    const Strip strip{std::max(to_int(tag[4]), 1), to_int(tag[5]), std::max(to_int(tag[6]), 1) - 1};
    builder.add<AnimatedImage>(tag[2], builder.area(tag[0], tag[1], Legacy::slots),
                               builder.style(tag.type, tag[2], "image"), Texture(tag.text(3)),
                               to_insets(tag[7]).value_or(paint::Rect{}), strip);
}

} // namespace welkin::formspec

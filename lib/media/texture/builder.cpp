#include "media/texture/builder.h"

#include "media/library.h"
#include "media/texture/modifiers.h"
#include "media/texture/raster.h"
#include "wire/format_error.h"

#include <fmt/format.h>

namespace welkin::media {
namespace texture {
namespace {

constexpr std::size_t max_expression_bytes = 1 << 20;
constexpr std::int64_t max_work = 1 << 27;
constexpr std::int64_t work_per_step = 1024;
constexpr std::int64_t work_per_byte = 8;
constexpr std::size_t max_problems = 8;

/// No FormatError, which would skip just one step.
struct OutOfWork : std::exception {};

Image placeholder() {
    return Image({1, 1}, {255, 0, 255, 255});
}

/// Short, and safe in a log.
std::string quoted(std::string_view text) {
    constexpr std::size_t shown = 160;
    return fmt::format("{:?}{}", text.substr(0, shown), text.size() > shown ? "..." : "");
}

} // namespace

Texture Builder::build(std::string_view expression) {
    if (expression.empty())
        return {Image({1, 1})};
    expression_ = expression;
    try {
        if (expression.size() > max_expression_bytes)
            throw wire::FormatError(fmt::format("longer than {} bytes", max_expression_bytes));
        Image image = nested(expression);
        return {std::move(image), std::move(problems_)};
    } catch (const wire::FormatError& error) {
        if (problems_.empty())
            report(expression, error.what());
    } catch (const OutOfWork&) {
        problems_.clear();
        report(expression, "takes too much work to build");
    }
    return {placeholder(), std::move(problems_)};
}

Image Builder::nested(std::string_view expression) {
    spend(work_per_step + work_per_byte * std::ssize(expression));
    return run(parse(expression, depth_));
}

Image Builder::run(std::span<const Step> steps) {
    Image image;
    ++depth_;
    for (const Step& step : steps) {
        try {
            spend(work_per_step);
            apply(step, image);
        } catch (const wire::FormatError& error) {
            report(step.text, error.what());
        }
    }
    --depth_;
    if (image.pixels.empty())
        throw wire::FormatError("gives no image");
    return image;
}

void Builder::apply(const Step& step, Image& image) {
    if (step.text.starts_with('['))
        apply_modifier(step.text, image);
    else if (!step.is_group())
        stack(image, *file(step.text));
    else if (image.pixels.empty())
        image = run(step.group);
    else
        draw_over(image, run(step.group), {0, 0}); // Unlike a file, a group isn't scaled to fit.
}

void Builder::apply_modifier(std::string_view text, Image& image) {
    for (const auto table : {color_modifiers(), shape_modifiers(), layer_modifiers()}) {
        for (const Modifier& modifier : table) {
            if (!text.starts_with(modifier.prefix))
                continue;
            if (modifier.base == Base::required && image.pixels.empty())
                throw wire::FormatError("needs an image before it");
            spend(modifier.work_per_pixel * std::ssize(image.pixels));
            modifier.apply(image, Arguments(text.substr(modifier.prefix.size())), *this);
            return;
        }
    }
    throw wire::FormatError("unknown modifier");
}

std::shared_ptr<const Image> Builder::file(std::string_view name) {
    try {
        auto image = library_.image(name);
        spend(std::ssize(image->pixels));
        return image;
    } catch (const wire::FormatError& error) {
        report(name, error.what());
        return std::make_shared<Image>(placeholder());
    }
}

Image Builder::allocate(glm::ivec2 size, Pixel fill) {
    check_image_size(size);
    spend(size.x * size.y);
    return Image(size, fill);
}

void Builder::match_sizes(Image& base, Image& top) {
    if (base.size == top.size)
        return;
    spend(std::max(std::ssize(base.pixels), std::ssize(top.pixels)));
    if (base.pixels.size() < top.pixels.size())
        base = scaled(base, top.size);
    else
        top = scaled(top, base.size);
}

void Builder::stack(Image& base, Image top) {
    if (base.pixels.empty()) {
        base = std::move(top);
        return;
    }
    match_sizes(base, top);
    draw_over(base, top, {0, 0});
}

void Builder::spend(std::int64_t work) {
    work_ += work;
    if (work_ > max_work)
        throw OutOfWork();
}

void Builder::report(std::string_view part, std::string_view cause) {
    if (problems_.size() < max_problems)
        problems_.push_back(fmt::format("Texture {}{}: {}", quoted(expression_),
                                        part == expression_ ? "" : ", at " + quoted(part), cause));
}

} // namespace texture

Texture build_texture(std::string_view expression, const Library& library) {
    return texture::Builder(library).build(expression);
}

} // namespace welkin::media

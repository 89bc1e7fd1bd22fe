#pragma once

#include "formspec/source.h"
#include "paint/list.h"

namespace welkin::content {
class InventoryAccess;
struct ItemStack;
} // namespace welkin::content
namespace welkin::text {
class Fonts;
}

namespace welkin::formspec {

struct ModelView {
    std::string mesh;
    std::vector<std::string> textures;
    glm::vec2 rotation{}; ///< Of the camera, in degrees.
    float frame = 0;
};

/// What a form needs of the program that shows it.
class Host {
public:
    virtual ~Host() = default;

    virtual text::Fonts& fonts() = 0;
    /// Keeps colour escapes.
    virtual std::string translate(std::string_view marked) = 0;
    /// Of a texture string. Null while it is being made: see Texture.
    virtual paint::Picture picture(const std::string& texture) = 0;
    /// Waits for it, for when the layout depends on its size.
    virtual paint::Picture picture_now(const std::string& texture) = 0;
    /// With its count and wear bar.
    virtual void paint_item(paint::List& list, const paint::Rect& area, const content::ItemStack& stack) = 0;
    virtual void paint_model(paint::List& list, const paint::Rect& area, const ModelView& model) = 0;
    /// Of the model's animation. Nothing until it has been painted and has loaded.
    virtual std::optional<float> last_frame(const ModelView& model) = 0;

    virtual content::InventoryAccess& inventories() = 0;
    /// Of the node that the form belongs to. Nothing if it belongs to none.
    virtual std::optional<std::string> node_metadata(std::string_view key) = 0;

    virtual void send(const Fields& fields) = 0;
    virtual void play_sound(const std::string& name) = 0;
    /// The address is the server's, unchecked. The host asks the player before it opens one.
    virtual void offer_url(const std::string& url) = 0;
};

} // namespace welkin::formspec

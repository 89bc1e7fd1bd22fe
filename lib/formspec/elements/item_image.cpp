#include "formspec/elements/kinds.h"

#include "content/inventory.h"

namespace welkin::formspec {
namespace {

class ItemImage : public Element {
public:
    ItemImage(Setup setup, content::ItemStack stack)
        : Element(std::move(setup), Role::decoration, Layer::item), stack_(std::move(stack)) {}

    void paint(paint::List& list) override { host().paint_item(list, rect, stack_); }

private:
    content::ItemStack stack_;
};

} // namespace

void read_item_image(Builder& builder, const Tag& tag) {
    // Unlike other arguments, the item keeps its backslashes: they belong to its metadata.
    builder.add<ItemImage>({}, builder.area(tag[0], tag[1], Legacy::slots), builder.style(tag.type),
                           content::read_item_stack(tag[2]));
}

} // namespace welkin::formspec

#include "formspec/desk.h"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

namespace welkin::formspec {
namespace {

/// A full inventory, beside a scrolling guide of this many styled buttons with labels and tooltips.
std::string guide(Desk& desk, int entries) {
    std::string inventory = "List main 32\nWidth 0\n";
    for (int slot = 0; slot < 32; ++slot)
        inventory += "Item game:stone 99\n";
    desk.own_inventory.update(inventory + "EndInventoryList\nEndInventory\n");

    std::string text = "formspec_version[6]size[11,12]background9[0,0;0,0;back.png;true;7]"
                       "style_type[item_image_button;bgimg=slot.png;bgimg_middle=2;border=false]"
                       "list[current_player;main;0.5,6.8;8,4]field[0.5,0.3;4,0.6;search;;]"
                       "scroll_container[0.5,1;9.5,5.5;bar;vertical;0.1;0]";
    for (int entry = 0; entry < entries; ++entry)
        text += fmt::format("item_image_button[{0},{1};1,1;game:stone;item{2};]label[{0},{1}.8;{2}]"
                            "tooltip[item{2};Entry number {2}]",
                            entry % 9, entry / 9, entry);
    return text + "scroll_container_end[]scrollbar[10.2,1;0.4,5.5;vertical;bar;0]";
}

void resend(benchmark::State& state) {
    Desk desk;
    const std::string text = guide(desk, static_cast<int>(state.range()));
    const std::string versions[] = {text, text + "label[0,0;changed]"};
    std::size_t turn = 0;
    for ([[maybe_unused]] const auto pass : state)
        desk.show_whole(versions[turn++ % 2]);
}
BENCHMARK(resend)->Arg(0)->Arg(45)->Arg(3000)->Unit(benchmark::kMicrosecond);

void frame(benchmark::State& state) {
    Desk desk;
    const Source source{.text = guide(desk, static_cast<int>(state.range()))};
    paint::List list;
    for ([[maybe_unused]] const auto pass : state) {
        list.clear();
        desk.painted_items.clear();
        desk.form.show(source, desk.screen);
        desk.move_to({8, 5});
        desk.form.advance(1.0 / 60);
        desk.form.paint(list);
    }
    state.counters["quads"] = static_cast<double>(list.quads().size());
}
BENCHMARK(frame)->Arg(0)->Arg(45)->Arg(3000)->Unit(benchmark::kMicrosecond);

} // namespace
} // namespace welkin::formspec

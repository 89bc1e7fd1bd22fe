#include "formspec/desk.h"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <ctime>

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
BENCHMARK(resend)->Arg(0)->Arg(45)->Arg(300)->Arg(3000)->Unit(benchmark::kMicrosecond);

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
BENCHMARK(frame)->Arg(0)->Arg(45)->Arg(300)->Arg(3000)->Unit(benchmark::kMicrosecond);

/// A form of one kind of content. Each `{0}` in `part` is its number.
struct Bulk {
    const char* before;
    const char* part;
    const char* after;

    std::string text(std::int64_t parts) const {
        std::string text = before;
        for (std::int64_t number = 0; number < parts; ++number)
            text += fmt::format(fmt::runtime(part), number);
        return text + after;
    }
};

/// From its text to its first picture. `frame_us` is for a later one, under a moving pointer.
void open(benchmark::State& state, const Bulk& bulk) {
    Desk desk;
    const std::string text = bulk.text(state.range());
    std::size_t turn = 0;
    for ([[maybe_unused]] const auto pass : state) {
        desk.show(text, std::to_string(turn++));
        benchmark::DoNotOptimize(desk.frame());
    }
    constexpr int frames = 20;
    const std::clock_t start = std::clock();
    for (int number = 0; number < frames; ++number) {
        desk.move_to({2, 1 + number % 8});
        benchmark::DoNotOptimize(desk.frame());
    }
    state.counters["frame_us"] = 1e6 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / frames;
}

void small_and_large(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(300)->Arg(3000)->Unit(benchmark::kMicrosecond);
}

BENCHMARK_CAPTURE(open, text_list, Bulk{"textlist[0,0;9,9;list;", "Entry number {0},", "last]"})
    ->Apply(small_and_large);
BENCHMARK_CAPTURE(open, tree,
                  Bulk{"tablecolumns[tree;text;text]table[0,0;9,9;tree;", "0,Shelf {0},A,1,Book {0},B,", "0,End,C;1]"})
    ->Apply(small_and_large);
BENCHMARK_CAPTURE(open, drop_down, Bulk{"dropdown[0,0;9,1;choice;", "Choice {0},", "last;1]"})->Apply(small_and_large);
BENCHMARK_CAPTURE(open, text_area, Bulk{"textarea[0,0;9,9;book;;", "Line {0} of a long book that wraps. ", "]"})
    ->Apply(small_and_large);
BENCHMARK_CAPTURE(open, hypertext,
                  Bulk{"hypertext[0,0;9,9;help;", "<b>Topic {0}</b> has <action name=a{0}>a link</action>\n", "]"})
    ->Apply(small_and_large);
BENCHMARK_CAPTURE(open, named_styles,
                  Bulk{"", "style[b{0};bgcolor=red]button[1,{0};3,1;b{0};Buy]tooltip[b{0};Tip]", ""})
    ->Apply(small_and_large);
BENCHMARK_CAPTURE(open, type_styles, Bulk{"", "style_type[label;font_size=+1]label[1,{0};Row {0}]", ""})
    ->Apply(small_and_large);
BENCHMARK_CAPTURE(open, fields, Bulk{"", "field[1,{0};3,1;f{0};;{0}]field_close_on_enter[f{0};false]", ""})
    ->Apply(small_and_large);
BENCHMARK_CAPTURE(open, scroll_containers,
                  Bulk{"",
                       "scroll_container[1,{0};3,1;s{0};vertical]box[0,0;1,1;red]scroll_container_end[]scrollbar[4,{0};"
                       "1,1;vertical;s{0};0]",
                       ""})
    ->Apply(small_and_large);

} // namespace
} // namespace welkin::formspec

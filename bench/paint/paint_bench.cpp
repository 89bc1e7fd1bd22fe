#include "platform/window.h"
#include "render/canvas.h"
#include "render/ui/list_renderer.h"
#include "text/field.h"
#include "text/fonts.h"
#include "text/translations.h"

#include <benchmark/benchmark.h>

namespace welkin {
namespace {

constexpr glm::ivec2 window_size{1280, 720};

std::string prose(std::size_t bytes) {
    std::string text;
    while (text.size() < bytes)
        text += "The quick brown fox jumps over the lazy dog, and then über den Zaun. ";
    return text;
}

void lay_out(benchmark::State& state) {
    text::Fonts fonts;
    const text::Rich rich{prose(state.range())};
    for (auto _ : state)
        benchmark::DoNotOptimize(text::Layout(fonts.font(), rich, 600));
}
BENCHMARK(lay_out)->Arg(60)->Arg(640 << 10)->Unit(benchmark::kMicrosecond);

void type_a_letter(benchmark::State& state) {
    text::Fonts fonts;
    text::Field field({.editor = {.multiline = true}});
    field.place({{}, {600, 400}}, fonts.font());
    field.set_text(prose(state.range()));
    for (auto _ : state) {
        field.type("a");
        field.press(text::Field::Key::backspace, {});
    }
    state.SetItemsProcessed(2 * state.iterations());
}
BENCHMARK(type_a_letter)->Arg(60)->Arg(10'000)->Unit(benchmark::kMicrosecond);

std::string tr_file(int entries) {
    std::string file = "# textdomain: farm\n";
    for (int entry = 0; entry < entries; ++entry)
        file += "@1 has found thing " + std::to_string(entry) + "=@1 hat ein Ding gefunden\n";
    return file;
}

void load_translations(benchmark::State& state) {
    const std::string file = tr_file(state.range());
    for (auto _ : state)
        benchmark::DoNotOptimize(text::Translations().load("farm.de.tr", file));
}
BENCHMARK(load_translations)->Arg(10)->Arg(10'000)->Unit(benchmark::kMicrosecond);

void translate(benchmark::State& state) {
    text::Translations translations;
    translations.load("farm.de.tr", tr_file(10'000));
    for (auto _ : state)
        benchmark::DoNotOptimize(translations.translate("\x1b(T@farm)\033FAnn\033E has found thing 77\033E"));
}
BENCHMARK(translate);

/// Paints and draws a frame's list. Its CPU time includes that of software GL's threads.
template <typename Paint>
void draw(benchmark::State& state, Paint paint) {
    static const platform::Window window({.offscreen = true});
    const render::Canvas canvas(window_size);
    canvas.bind();
    render::ListRenderer renderer;
    paint::List list;
    for (auto _ : state) {
        list.clear();
        paint(list);
        state.counters["draws"] = renderer.draw(list, window_size);
        glFinish();
    }
    state.counters["quads"] = list.quads().size();
}

void draw_text(benchmark::State& state) {
    text::Fonts fonts;
    const text::Layout layout(fonts.font(), {prose(state.range())}, window_size.x);
    draw(state, [&](paint::List& list) { layout.paint(list, {}); });
}
BENCHMARK(draw_text)->Arg(0)->Arg(400)->Arg(5000)->MeasureProcessCPUTime()->Unit(benchmark::kMicrosecond);

void draw_inventory(benchmark::State& state) {
    std::vector<paint::Picture> icons(72);
    for (int icon = 0; icon < 72; ++icon)
        icons[icon] = std::make_shared<media::Image>(glm::ivec2(48), paint::Color(icon, 99, 0, 200));
    draw(state, [&](paint::List& list) {
        if (state.range())
            list.fill({{}, window_size}, {0, 0, 0, 128});
        list.fill({{340, 80}, {940, 640}}, {50, 50, 50, 255});
        for (int icon = 0; icon < 72; ++icon) {
            const auto slot = paint::Rect::at({370 + icon % 9 * 60, 110 + icon / 9 * 60}, {48, 48});
            list.fill(slot, {0, 0, 0, 100});
            list.outline(slot.grown(1), paint::black);
            list.picture(slot, icons[icon]);
        }
    });
}
BENCHMARK(draw_inventory)->ArgName("dimmed")->Arg(0)->Arg(1)->MeasureProcessCPUTime()->Unit(benchmark::kMicrosecond);

} // namespace
} // namespace welkin

#include "formspec/desk.h"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

namespace welkin::formspec {
namespace {

using Maker = std::string(int entries);

std::string table(int rows) {
    std::string text = "tablecolumns[color;tree;text;text,align=right]tableoptions[opendepth=9]table[0,0;10,10;t;";
    for (int row = 0; row < rows; ++row)
        text += fmt::format("#ffcc00,{},Entry number {},{},", row % 3, row, row * 7);
    return text + "]";
}

std::string article(int paragraphs) {
    std::string text = "hypertext[0,0;10,10;t;<global halign=justify>";
    for (int paragraph = 0; paragraph < paragraphs; ++paragraph)
        text += fmt::format("<big>Part {0}</big> has <b>some words</b> that run on for more than a line of the form, "
                            "and at their end <action name=a{0}>a link</action>.\n",
                            paragraph);
    return text + "]";
}

void lay_out(benchmark::State& state, Maker* make) {
    Desk desk;
    const std::string text = make(static_cast<int>(state.range()));
    int turn = 0;
    for ([[maybe_unused]] const auto pass : state)
        desk.show(text, std::to_string(++turn));
}
BENCHMARK_CAPTURE(lay_out, table, table)->Arg(30)->Arg(30'000)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(lay_out, article, article)->Arg(10)->Arg(3000)->Unit(benchmark::kMicrosecond);

void scroll(benchmark::State& state, Maker* make) {
    Desk desk;
    desk.show(make(static_cast<int>(state.range())));
    paint::List list;
    int turn = 0;
    for ([[maybe_unused]] const auto pass : state) {
        list.clear();
        desk.turn_wheel({5, 5}, ++turn / 100 % 2 == 0 ? -1 : 1);
        desk.form.advance(1.0 / 60);
        desk.form.paint(list);
    }
}
BENCHMARK_CAPTURE(scroll, table, table)->Arg(30)->Arg(30'000)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(scroll, article, article)->Arg(10)->Arg(3000)->Unit(benchmark::kMicrosecond);

} // namespace
} // namespace welkin::formspec

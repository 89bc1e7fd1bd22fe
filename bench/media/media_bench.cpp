#include "media/cache.h"
#include "media/library.h"
#include "media/model_import.h"
#include "media/texture.h"
#include "platform/files.h"
#include "wire/digest.h"

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <random>

namespace welkin::media {
namespace {

std::string noise_png(int side) {
    std::minstd_rand random(side);
    Image image({side, side});
    for (Pixel& pixel : image.pixels)
        pixel = Pixel(random() % 64, random() % 64, random() % 64, random() % 3 * 255 / 2);
    return encode_png(image);
}

/// A square of side x side quads.
std::string grid_obj(int side) {
    std::string text;
    for (int i = 0; i < (side + 1) * (side + 1); ++i)
        text += fmt::format("v {} 0 {}\n", i % (side + 1), i / (side + 1));
    for (int i = 0; i < side * side; ++i) {
        const int first = i + i / side + 1;
        text += fmt::format("f {} {} {} {}\n", first, first + 1, first + side + 2, first + side + 1);
    }
    return text;
}

struct ScratchCache {
    ~ScratchCache() { std::filesystem::remove(file); }

    std::filesystem::path file = platform::data_folder() / "bench_media.sqlite";
    Cache cache{file};
};

void decode_png(benchmark::State& state) {
    const std::string png = noise_png(state.range());
    for (auto _ : state)
        benchmark::DoNotOptimize(decode_image(png));
}
BENCHMARK(decode_png)->Arg(16)->Arg(512);

void texture(benchmark::State& state, const char* expression) {
    Library library;
    library.add("a.png", noise_png(state.range()));
    for (auto _ : state)
        benchmark::DoNotOptimize(build_texture(expression, library));
}
BENCHMARK_CAPTURE(texture, plain, "a.png")->Arg(16)->Arg(512);
BENCHMARK_CAPTURE(texture, tinted_overlay, "a.png^(a.png^[multiply:green)")->Arg(16)->Arg(512);
BENCHMARK_CAPTURE(texture, dyed, "a.png^[colorize:red:99^[transformR90^[mask:a.png")->Arg(16)->Arg(512);
BENCHMARK_CAPTURE(texture, hsl, "a.png^[hsl:40:20:10")->Arg(16)->Arg(512);

/// As a sign's text, or a map: many small pictures on one.
void combine(benchmark::State& state) {
    Library library;
    library.add("a.png", noise_png(8));
    std::string expression = "[combine:512x512";
    for (int part = 0; part < state.range(); ++part)
        expression += fmt::format(R"(:{},{}=a.png\^[multiply\:#{:06x})", part % 64 * 8, part / 64 * 8, part * 4001);
    for (auto _ : state)
        benchmark::DoNotOptimize(build_texture(expression, library));
}
BENCHMARK(combine)->Arg(400)->Arg(4000);

void import_obj(benchmark::State& state, bool cached) {
    const std::string obj = grid_obj(state.range());
    const auto importer = platform::data_folder() / importer_name;
    ScratchCache scratch;
    Cache* cache = cached ? &scratch.cache : nullptr;
    import_model(importer, "grid.obj", obj, cache);
    for (auto _ : state)
        benchmark::DoNotOptimize(import_model(importer, "grid.obj", obj, cache));
}
BENCHMARK_CAPTURE(import_obj, fresh, false)->Arg(8)->Arg(200)->UseRealTime();
BENCHMARK_CAPTURE(import_obj, cached, true)->Arg(8)->Arg(200);

void pose_joints(benchmark::State& state) {
    Model model{.animations = {{.last_frame = 199}}};
    for (int joint = 0; joint < state.range(); ++joint) {
        model.joints.push_back({.parent = joint - 1});
        JointKeys& keys = model.animations[0].joints.emplace_back(JointKeys{joint});
        for (int frame = 0; frame < 200; ++frame) {
            keys.rotation.frames.push_back(frame);
            keys.rotation.values.emplace_back(std::cos(frame * 0.1F), std::sin(frame * 0.1F), 0, 0);
        }
    }
    std::vector<glm::mat4> matrices(model.joints.size());
    for (auto _ : state) {
        pose(model, 77.5F, matrices);
        benchmark::ClobberMemory();
    }
}
BENCHMARK(pose_joints)->Arg(8)->Arg(120);

void cache_5000_files(benchmark::State& state, bool reading) {
    std::vector<std::string> files;
    std::vector<std::string> digests;
    digests.reserve(5000);
    for (int i = 0; i < 5000; ++i)
        digests.push_back(wire::sha1(files.emplace_back(fmt::format("{:400}", i))));
    const std::vector<std::string_view> views(files.begin(), files.end());
    ScratchCache scratch;
    scratch.cache.store(views);
    for (auto _ : state) {
        if (reading)
            benchmark::DoNotOptimize(scratch.cache.find(digests));
        else
            scratch.cache.store(views);
    }
}
BENCHMARK_CAPTURE(cache_5000_files, store, false);
BENCHMARK_CAPTURE(cache_5000_files, find, true);

} // namespace
} // namespace welkin::media

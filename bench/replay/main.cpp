#include "platform/files.h"
#include "record.h"
#include "replay.h"

#include <spdlog/spdlog.h>

namespace {

constexpr const char* usage = R"(Usage: bench_replay [flight|teleports [SECONDS [FILE]]]
Replays a journey over Minetest Game, and prints frame times and memory. It is first recorded from a local server,
unless FILE exists. The defaults are a flight of 60 seconds, kept beside this program.
)";
constexpr int fewest_seconds = 2;

} // namespace

int main(int count, char** arguments) try {
    using namespace welkin;
    const std::string name = count > 1 ? arguments[1] : "flight";
    const int seconds = count > 2 ? std::atoi(arguments[2]) : 60;
    if ((name != "flight" && name != "teleports") || seconds < fewest_seconds || count > 4) {
        fmt::print(stderr, usage);
        return 2;
    }
    const bench::Route route = name == "flight" ? bench::Route::flight : bench::Route::teleports;
    const std::filesystem::path file =
        count > 3 ? arguments[3] : platform::data_folder() / fmt::format("{}_{}.recording", name, seconds);

    spdlog::set_level(spdlog::level::warn);
    if (!std::filesystem::exists(file)) {
        fmt::print(stderr, "Recording {}\n", file.string());
        platform::write_file(file, test::pack_recording(bench::record(route, seconds)));
    }
    bench::replay(test::unpack_recording(platform::read_file(file)), route);
    return 0;
} catch (const std::exception& error) {
    spdlog::error("{}", error.what());
    return 1;
}

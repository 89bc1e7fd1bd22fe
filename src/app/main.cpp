#include "app/client_command.h"
#include "app/interrupt.h"
#include "app/open_settings.h"
#include "app/preview_command.h"
#include "game/log.h"

#include <spdlog/cfg/env.h>
#include <spdlog/sinks/basic_file_sink.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

int main(int count, char** arguments) {
    using namespace welkin::app;
    const std::variant<Flags, int> parsed = parse_flags(count, arguments);
    if (const int* status = std::get_if<int>(&parsed))
        return *status;
    const auto& flags = std::get<Flags>(parsed);

    spdlog::set_default_logger(spdlog::stderr_color_mt("welkin"));
    spdlog::set_pattern("%^%l%$: %v");
    spdlog::cfg::load_env_levels();
    spdlog::flush_on(spdlog::level::info);
    try {
        if (flags.log_file && !flags.log_file->empty())
            spdlog::default_logger()->sinks().push_back(
                std::make_shared<spdlog::sinks::basic_file_sink_mt>(*flags.log_file));
        if (flags.preview) {
            run_preview(*flags.preview, open_settings(flags).settings());
        } else {
            catch_interrupts();
            run_client(flags);
        }
        return 0;
    } catch (const std::exception& error) {
        spdlog::error("{}", welkin::game::plain_text(error.what()));
        return 1;
    }
}

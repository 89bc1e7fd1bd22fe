#include "preview/warning_list.h"

#include "text/utf8.h"

#include <spdlog/sinks/base_sink.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <mutex>

namespace welkin::preview {

class WarningList::Sink : public spdlog::sinks::base_sink<std::mutex> {
public:
    std::vector<std::string> lines() {
        const std::scoped_lock lock(mutex_);
        return lines_;
    }
    void clear() {
        const std::scoped_lock lock(mutex_);
        lines_.clear();
    }

private:
    static constexpr std::size_t max_lines = 6;
    static constexpr std::size_t max_line_bytes = 300;

    void sink_it_(const spdlog::details::log_msg& message) override {
        const std::string_view line = text::cut({message.payload.data(), message.payload.size()}, max_line_bytes);
        if (message.level == spdlog::level::warn && lines_.size() < max_lines &&
            std::find(lines_.begin(), lines_.end(), line) == lines_.end())
            lines_.emplace_back(line);
    }
    void flush_() override {}

    std::vector<std::string> lines_;
};

WarningList::WarningList() : sink_(std::make_shared<Sink>()) {
    spdlog::default_logger()->sinks().push_back(sink_);
}

WarningList::~WarningList() {
    std::erase(spdlog::default_logger()->sinks(), sink_);
}

std::vector<std::string> WarningList::lines() const {
    return sink_->lines();
}

void WarningList::clear() {
    sink_->clear();
}

} // namespace welkin::preview

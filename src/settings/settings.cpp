#include "settings/settings.h"

#include "platform/files.h"
#include "settings/config_text.h"
#include "settings/topics/topics.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <strings.h>

namespace welkin::settings {
namespace {

/// Overwrites each field whose name is in the file.
class Reader final : public Fields {
public:
    /// `aftermath` ends each problem's line.
    Reader(const Config& config, std::vector<std::string>& problems, std::string_view aftermath)
        : config_(config), problems_(problems), aftermath_(aftermath) {}

    void text(Name name, std::string& field) override {
        if (const std::string* value = find(name.key))
            field = *value;
    }

    void flag(Name name, bool& field) override {
        if (const std::string* value = find(name.key)) {
            if (const std::optional<bool> flag = parse_flag(*value))
                field = *flag;
            else
                complain(name.key, "true or false");
        }
    }

    void keys(Name name, KeyBinding& field) override {
        if (const std::string* value = find(name.key)) {
            if (std::optional<KeyBinding> binding = parse_key_binding(*value))
                field = std::move(*binding);
            else
                complain(name.key, "a key's name, such as KEY_KEY_W or SYSTEM_SCANCODE_26");
        }
    }

private:
    void visit_number(Name name, double& field, Range range) override {
        const std::string* value = find(name.key);
        if (!value)
            return;
        const char* last = value->data() + value->size();
        double parsed = 0;
        const auto [end, error] = std::from_chars(value->data() + value->starts_with('+'), last, parsed);
        if (error != std::errc() || end != last || !std::isfinite(parsed))
            return complain(name.key, "a number");
        field = std::clamp(parsed, range.least, range.most);
    }

    void visit_choice(Name name, std::optional<int>& field, Words words) override {
        if (const std::string* value = find(name.key)) {
            if (const std::optional<int> index = index_of(*value, words); index || value->empty())
                field = index;
            else
                complain(name.key, fmt::format("one of {}", fmt::join(words, ", ")));
        }
    }

    const std::string* find(std::string_view name) const {
        const auto entry = config_.find(name);
        return entry == config_.end() ? nullptr : &entry->second;
    }

    static std::optional<int> index_of(const std::string& value, std::initializer_list<const char*> words) {
        const auto* found = std::find_if(words.begin(), words.end(),
                                         [&](const char* word) { return strcasecmp(word, value.c_str()) == 0; });
        return found == words.end() ? std::nullopt : std::optional<int>(found - words.begin());
    }

    void complain(std::string_view name, std::string_view expected) {
        problems_.push_back(fmt::format("{} is \"{}\", but must be {}{}", name, *find(name), expected, aftermath_));
    }

    const Config& config_;
    std::vector<std::string>& problems_;
    std::string_view aftermath_;
};

} // namespace

game::Options Settings::game_options(const render::Driver& driver) const {
    const GraphicsPreset preset =
        graphics_preset.value_or(driver.is_software ? GraphicsPreset::classic : GraphicsPreset::enhanced);
    game::Options options = game;
    options.mesh.liquid_surface = liquid_surface.value_or(
        preset == GraphicsPreset::classic ? mesh::LiquidSurface::full : mesh::LiquidSurface::lowered);
    options.mesh.max_texture_layers = driver.max_texture_layers;
    options.media_cache = platform::cache_folder() / "media.sqlite";
    return options;
}

Settings read_settings(const Config& config, std::vector<std::string>& problems) {
    Settings settings;
    // Only for a key does an empty value mean something: that there is none.
    Config given = config;
    std::erase_if(given, [](const auto& entry) { return entry.second.empty() && !entry.first.starts_with("keymap_"); });
    Reader reader(given, problems, "; using the default");
    describe_all(reader, settings);
    return settings;
}

void assign(Settings& settings, const std::string& name, const std::string& value, std::vector<std::string>& problems) {
    const Config config{{name, value}};
    Reader reader(config, problems, "");
    describe_all(reader, settings);
}

} // namespace welkin::settings

#include "settings/rows.h"

#include "settings/settings.h"
#include "settings/topics/topics.h"

#include <fmt/core.h>

namespace welkin::settings {
namespace {

class Lister final : public Fields {
public:
    explicit Lister(Settings settings) { describe_all(*this, settings); }

    void topic(std::string_view heading) override { topic_ = heading; }
    void text(Name name, std::string& field) override { add(Row::Kind::text, name, field); }
    void flag(Name name, bool& field) override { add(Row::Kind::flag, name, field ? "true" : "false"); }
    void keys(Name name, KeyBinding& field) override {
        // One with no label is a former name of another.
        if (!name.label.empty())
            add(Row::Kind::keys, name, to_text(field)).keys = field;
    }

    std::vector<Row> rows;

private:
    void visit_number(Name name, double& field, Range range) override {
        const std::string text =
            range.whole ? fmt::format("{:.0f}", field) : fmt::format("{}", static_cast<float>(field));
        add(Row::Kind::number, name, text).range = range;
    }

    void visit_choice(Name name, std::optional<int>& field, Words words) override {
        add(Row::Kind::choice, name, field ? words.begin()[*field] : "").words.assign(words.begin(), words.end());
    }

    Row& add(Row::Kind kind, Name name, std::string value) {
        return rows.emplace_back(Row{kind, topic_, std::string(name.key), std::string(name.label), std::move(value)});
    }

    std::string topic_;
};

} // namespace

std::vector<Row> rows_of(Settings settings) {
    static const std::vector<Row> defaults = Lister({}).rows;
    std::vector<Row> rows = Lister(std::move(settings)).rows;
    for (std::size_t index = 0; index < rows.size(); ++index)
        rows[index].usual = defaults.at(index).value;
    return rows;
}

} // namespace welkin::settings

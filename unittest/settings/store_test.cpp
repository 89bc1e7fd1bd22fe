#include "settings/config_text.h"
#include "settings/store.h"

#include "support/files.h"
#include "support/property.h"

namespace welkin::settings {
namespace {

namespace fs = std::filesystem;

/// Any jumble of what the format is made of.
rc::Gen<std::string> config_like() {
    const auto piece = rc::gen::element<std::string>("a", "b", " = ", "=", "{", "}", R"(""")", "#", "\n", "\n", "\r\n",
                                                     " ", "\xef\xbb\xbf");
    return rc::gen::map(rc::gen::container<std::vector<std::string>>(piece),
                        [](const std::vector<std::string>& pieces) {
                            std::string text;
                            for (const std::string& each : pieces)
                                text += each;
                            return text;
                        });
}

TEST(ConfigText, SettingOneValueLeavesAllOthers) {
    test::check_property(
        [] {
            const std::string text = *config_like();
            ConfigText config(text);
            RC_ASSERT(config.text() == text);
            Config expected = config.values();
            config.set("a", "new");
            expected["a"] = "new";
            RC_ASSERT(parse_config(config.text()) == expected);
        },
        1000);
}

TEST(ConfigText, NoValueSpillsIntoAnotherSetting) {
    test::check_property(
        [] {
            ConfigText config;
            config.set("first", *config_like());
            config.set("last", "kept");
            Config read = parse_config(config.text());
            RC_ASSERT(read.size() == 2U && read["last"] == "kept");
        },
        1000);
}

TEST(Rows, EveryDefaultReadsBackAsItselfUnderANameOfItsOwn) {
    Config written;
    for (const Row& row : rows_of({}))
        EXPECT_TRUE(written.emplace(row.key, row.value).second) << row.key;
    std::vector<std::string> problems;
    for (const Row& row : rows_of(read_settings(written, problems)))
        EXPECT_EQ(row.value, row.usual) << row.key;
    EXPECT_EQ(problems, std::vector<std::string>());
}

struct StoredSettings : testing::Test {
    Store open(std::string_view text) {
        platform::write_file(file, text);
        return {file, problems};
    }

    test::ScratchFolder folder;
    fs::path file = folder / "welkin.conf";
    std::vector<std::string> problems;
};

TEST_F(StoredSettings, AChangeAltersOnlyItsOwnLine) {
    Store store = open("\xef\xbb\xbf# Mine\r\nfov=80\r\nmystery = {\r\n fov = 1\r\n}\r\nviewing_range = lots");
    store.set("fov", "90.5");
    store.set("graphics_preset", "classic");
    EXPECT_EQ(store.settings().game.view.fov_degrees, 90.5F);
    EXPECT_EQ(platform::read_file(file), "\xef\xbb\xbf# Mine\r\nfov = 90.5\r\nmystery = {\r\n fov = 1\r\n}\r\n"
                                         "viewing_range = lots\r\ngraphics_preset = classic\r\n");
    store.set("graphics_preset", "");
    EXPECT_FALSE(Store(file, problems).settings().graphics_preset);
}

TEST_F(StoredSettings, KeepsWhatWasEditedMeanwhileAndTheFilesLinkAndPermissions) {
    fs::create_symlink(folder / "dotfile", file);
    platform::write_file(folder / "dotfile", "");
    const fs::perms permissions = fs::status(file).permissions();
    Store store(file, problems);
    platform::write_file(file, "vsync = true\n");
    store.set("fps_max", "30");
    EXPECT_EQ(platform::read_file(folder / "dotfile"), "vsync = true\nfps_max = 30\n");
    EXPECT_EQ(fs::status(file).permissions(), permissions);
}

TEST_F(StoredSettings, RefusesABadValueAndNeverWritesTheStockClientsFile) {
    file = folder / "minetest.conf";
    Store store = open("fps_max = 30\n");
    store.set("fps_max", "many");
    EXPECT_EQ(store.problem(), "fps_max is \"many\", but must be a number");
    EXPECT_EQ(store.settings().fps_max, 30);
    store.set("fps_max", "20");
    EXPECT_EQ(store.settings().fps_max, 20);
    EXPECT_TRUE(store.problem().starts_with("Changes last only until you quit"));
    EXPECT_EQ(platform::read_file(file), "fps_max = 30\n");
}

TEST_F(StoredSettings, NamesAFileInAnotherEncoding) {
    EXPECT_THROW(open(std::string("\xff\xfe"
                                  "f\0o\0v\0",
                                  8)),
                 std::runtime_error);
}

} // namespace
} // namespace welkin::settings

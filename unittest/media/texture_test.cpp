#include "media/color_string.h"
#include "media/library.h"
#include "media/texture.h"
#include "platform/files.h"
#include "support/property.h"
#include "wire/digest.h"
#include "wire/format_error.h"

#include <gmock/gmock.h>

namespace welkin::media {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const Pixel clear(0, 0, 0, 0);
const Pixel red(255, 0, 0, 255);
const Pixel green(0, 255, 0, 255);
const Pixel blue(0, 0, 255, 255);
const Pixel white(255, 255, 255, 255);

Image image_of(int width, const std::vector<Pixel>& pixels) {
    Image image({width, static_cast<int>(pixels.size()) / width});
    image.pixels = pixels;
    return image;
}

std::string repeated(const std::string& text, int count) {
    std::string result;
    while (count-- > 0)
        result += text;
    return result;
}

class Textures : public testing::Test {
protected:
    Textures() {
        library_.add("four.png", encode_png(four_));
        library_.add("red.png", encode_png(image_of(1, {red})));
        library_.add("tan.png", encode_png(image_of(1, {{200, 100, 50, 128}})));
        library_.add("crack_anylength.png",
                     encode_png(image_of(2, {red, clear, clear, clear, blue, blue, blue, blue})));
    }

    Image build(const std::string& expression) {
        Texture texture = build_texture(expression, library_);
        EXPECT_THAT(texture.problems, ElementsAre());
        return std::move(texture.image);
    }
    std::vector<std::string> problems(const std::string& text) { return build_texture(text, library_).problems; }

    const Image four_ = image_of(2, {red, green, blue, white});
    Library library_;
};

TEST(ColorString, ReadsEveryForm) {
    EXPECT_EQ(parse_color_string("#f80"), Pixel(255, 136, 0, 255));
    EXPECT_EQ(parse_color_string("#f804"), Pixel(255, 136, 0, 68));
    EXPECT_EQ(parse_color_string("#0A0b0C", 7), Pixel(10, 11, 12, 7));
    EXPECT_EQ(parse_color_string("#01020304"), Pixel(1, 2, 3, 4));
    EXPECT_EQ(parse_color_string("YellowGreen"), Pixel(154, 205, 50, 255));
    EXPECT_EQ(parse_color_string("black#8"), Pixel(0, 0, 0, 136));
    EXPECT_EQ(parse_color_string("grey#10"), Pixel(128, 128, 128, 16));
    for (const char* bad : {"", "#", "#12", "#12345", "#ggg", "#-1-1-1", "reddish", "zzz", "red#100", "red#x"})
        EXPECT_EQ(parse_color_string(bad), std::nullopt) << bad;
}

TEST(Images, RefuseDamageAndHugeSizes) {
    const Image image = image_of(2, {red, {1, 2, 3, 4}});
    std::string png = encode_png(image);
    EXPECT_EQ(decode_image(png), image);
    EXPECT_THROW(decode_image(png.substr(0, 45)), wire::FormatError);
    EXPECT_THROW(decode_image(""), wire::FormatError);
    EXPECT_THROW(decode_image("P5 1 1 255 x"), wire::FormatError);
    png[18] = png[22] = 0x30; // Over 12,000 pixels a side.
    EXPECT_THAT([&] { decode_image(png); }, testing::ThrowsMessage<wire::FormatError>(HasSubstr("limit")));
}

TEST(Images, ReadTgaFromTheBottomUp) {
    const std::string_view tga("\0\0\2\0\0\0\0\0\0\0\0\0\1\0\2\0\x18\0\xFF\0\0\0\0\xFF", 24);
    EXPECT_EQ(decode_image(tga), image_of(1, {red, blue}));
}

TEST_F(Textures, ChangeColours) {
    const std::pair<const char*, Pixel> cases[] = {
        {"tan.png^[brighten", {227, 177, 152, 128}},
        {"tan.png^[noalpha", {200, 100, 50, 255}},
        {"tan.png^[makealpha:200,100,50", {200, 100, 50, 0}},
        {"tan.png^[makealpha:200,100,51", {200, 100, 50, 128}},
        {"tan.png^[opacity:127", {200, 100, 50, 63}},
        {"tan.png^[invert:ra", {55, 100, 50, 127}},
        {"tan.png^[multiply:#ff8000", {200, 50, 0, 128}},
        {"tan.png^[screen:#ff8000", {255, 178, 50, 128}},
        {"tan.png^[colorize:blue", blue},
        {"tan.png^[colorize:blue:alpha", {0, 0, 255, 128}},
        {"tan.png^[colorize:black:51", {160, 80, 40, 153}},
        {"tan.png^[colorize:black#33", {160, 80, 40, 113}},
        {"[fill:1x1:#0000^[colorize:red", clear},
        {"tan.png^[contrast:0:0", {200, 100, 50, 128}},
        {"tan.png^[contrast:127", {255, 0, 0, 128}},
        {"tan.png^[contrast:0:127", {255, 255, 255, 128}},
        {"red.png^[hsl:120", green},
        {"red.png^[hsl:-120:0:-60", {0, 0, 102, 255}},
        {"tan.png^[hsl:0:-100", {125, 125, 125, 128}},
        {"[fill:1x1:#333^[colorizehsl:240:100", {0, 0, 102, 255}},
        {"tan.png^[mask:[fill\\:1x1\\:#0ff0ffff", {8, 96, 50, 128}},
        {"tan.png^[overlay:[fill\\:1x1\\:#404040", {172, 50, 25, 128}},
        {"[fill:1x1:#404040^[hardlight:tan.png", {172, 50, 25, 128}},
        {"red.png^tan.png", {227, 50, 25, 255}},
        {"tan.png^tan.png", {200, 100, 50, 159}},
        {"^red.png^^[applyfiltersformesh^", red},
        {"", clear},
    };
    for (const auto& [expression, expected] : cases)
        EXPECT_EQ(build(expression), image_of(1, {expected})) << expression;
}

TEST_F(Textures, MoveAndLayerPixels) {
    const std::pair<const char*, Image> cases[] = {
        {"four.png^[transformR90", image_of(2, {green, white, red, blue})},
        {"four.png^[transform2", image_of(2, {white, blue, green, red})},
        {"four.png^[transformFX", image_of(2, {green, red, white, blue})},
        {"four.png^[transformfxr90", image_of(2, {red, blue, green, white})},
        {"four.png^[transformR90FX", image_of(2, {white, green, blue, red})},
        {"four.png^[verticalframe:2:1", image_of(2, {blue, white})},
        {"four.png^[verticalframe:2:9^[transformR270", image_of(1, {blue, white})},
        {"four.png^[sheet:2x2:1,0", image_of(1, {green})},
        {"four.png^[resize:4x1", image_of(4, {red, red, green, green})},
        {"four.png^[resize:3x1", image_of(3, {red, green, green})},
        {"four.png^red.png", image_of(2, {red, red, red, red})},
        {"red.png^four.png", four_},
        {"four.png^(red.png^[invert:rg)", image_of(2, {green, green, blue, white})},
        {"four.png^[fill:5x1:1,1:red", image_of(2, {red, green, blue, red})},
        {"[lowpart:50:four.png", image_of(2, {clear, clear, blue, white})},
        {"[combine:3x1:-1,-1=four.png:2,0=red.png\\^[invert\\:rb:9,9=red.png", image_of(3, {white, clear, blue})},
        {"[combine:1x1:0,0=[combine\\:1x1\\:0,0=red.png\\\\\\^[invert\\\\\\:rg", image_of(1, {green})},
        {"[fill:2x2:white^[crack:1:0", image_of(2, {red, white, white, white})},
        {"[fill:2x2:white^[crack:1:7", image_of(2, {blue, blue, blue, blue})},
        {"[combine:2x1:0,0=red.png^[cracko:1:1", image_of(2, {blue, clear})},
    };
    for (const auto& [expression, expected] : cases)
        EXPECT_EQ(build(expression), expected) << expression;
    EXPECT_EQ(build("[png:" + wire::encode_base64(encode_png(four_))), four_);
    EXPECT_EQ(build("[fill:4x8:white^[crack:2:2:0").at(2, 6), red);
}

TEST_F(Textures, InventoryCubeShadesItsSides) {
    const Image cube = build("[inventorycube{red.png{red.png&[invert:rg{red.png&[invert:rb");
    ASSERT_EQ(cube.size, glm::ivec2(36));
    EXPECT_EQ(cube.at(0, 0), clear);
    EXPECT_EQ(cube.at(18, 8), red);
    EXPECT_EQ(cube.at(9, 22), Pixel(0, 213, 0, 255));
    EXPECT_EQ(cube.at(27, 22), Pixel(0, 0, 170, 255));
}

TEST_F(Textures, SkipAndNameABadStep) {
    for (const std::string step : {"[sparkle", "[multiply:nope", "[resize:0x4", "[resize:20000x20000", "[png:AAAA",
                                   "[sheet:0x0:0,0", "[verticalframe:0:0", "[mask:", "[fill:1x1:5,5:red", "()"}) {
        const Texture texture = build_texture("four.png^" + step, library_);
        EXPECT_EQ(texture.image, four_) << step;
        EXPECT_THAT(texture.problems, ElementsAre(HasSubstr("four.png^" + step)));
    }
}

TEST_F(Textures, FallBackToAPlaceholder) {
    library_.add("bad.png", "text");
    for (const char* expression : {"none.png", "bad.png", "bad.png", "(red.png", ")(", "[brighten", "../red.png"}) {
        const Texture texture = build_texture(expression, library_);
        EXPECT_EQ(texture.image, image_of(1, {{255, 0, 255, 255}}));
        EXPECT_THAT(texture.problems, ElementsAre(HasSubstr(expression)));
    }
    EXPECT_THAT(problems("a\n\x1B.png"), ElementsAre(HasSubstr("a\\n\\x1b.png")));
}

TEST_F(Textures, StopAtTheLimits) {
    EXPECT_THAT(problems(repeated("(", 999) + "red.png" + repeated(")", 999)), ElementsAre(HasSubstr("nested")));
    EXPECT_THAT(problems("red.png" + repeated("^", 1 << 20)), ElementsAre(HasSubstr("longer than")));
    EXPECT_THAT(problems("[fill:2048x2048:red" + repeated("^[noalpha", 999)), ElementsAre(HasSubstr("too much work")));
    EXPECT_EQ(problems("red.png" + repeated("^[x", 99)).size(), 8);
}

TEST_F(Textures, AnyStringGivesAnImage) {
    const auto modifier = rc::gen::element<std::string>(
        "[combine:", "[fill:", "[crack:", "[cracko:", "[resize:", "[sheet:", "[verticalframe:", "[lowpart:", "[mask:",
        "[overlay:", "[hsl:", "[contrast:", "[colorize:", "[transform", "[inventorycube{", "[png:", "(", "");
    const auto word = rc::gen::element<std::string>("0", "1", "3", "17", "-1", "99999999999", "-2147483648", "four.png",
                                                    "red", "\\", "");
    const auto separator = rc::gen::element(':', ':', 'x', ',', '=', '{', ')', '&');
    test::check_property(
        [&] {
            std::string expression = *rc::gen::element<std::string>("", "four.png", "[fill:9x20:tan");
            for (int steps = *rc::gen::inRange(1, 4); steps > 0; --steps) {
                expression += '^' + *modifier;
                for (int words = *rc::gen::inRange(0, 6); words > 0; --words)
                    expression += *word + *separator;
            }
            for (const std::string& text : {expression, *rc::gen::string<std::string>()}) {
                const Image image = build_texture(text, library_).image;
                RC_ASSERT(!image.pixels.empty() && std::ssize(image.pixels) == image.size.x * image.size.y);
            }
        },
        1000);
}

TEST(BaseTextures, HaveWhatServersExpect) {
    Library library;
    library.add_folder(platform::data_folder() / "client/textures", Priority::base);
    for (const std::string name : {"unknown_node", "unknown_item", "unknown_object", "no_texture", "heart", "bubble",
                                   "no_texture_airlike", "heart_gone", "bubble_gone", "air", "ignore", "wieldhand"})
        EXPECT_THAT(build_texture(name + ".png^[crack:1:4", library).problems, ElementsAre());
    EXPECT_EQ(*library.image("blank.png"), Image({1, 1}));
}

} // namespace
} // namespace welkin::media

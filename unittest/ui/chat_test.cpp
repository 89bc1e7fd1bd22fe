#include "ui/chat.h"

#include "render/canvas.h"
#include "support/pixels.h"
#include "support/property.h"
#include "ui/progress_screen.h"
#include "ui/utf8.h"

#include <SDL_clipboard.h>
#include <SDL_events.h>

namespace welkin::ui {
namespace {

SDL_Event key(SDL_Keycode code, Uint16 modifiers = 0) {
    SDL_Event event{.key = {.type = SDL_KEYDOWN}};
    event.key.keysym = {SDL_SCANCODE_UNKNOWN, code, modifiers};
    return event;
}

SDL_Event typed(std::string_view text) {
    SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
    text.copy(event.text.text, sizeof event.text.text - 1);
    return event;
}

/// What is sent after these events and Enter.
std::optional<std::string> enter(Chat& chat, std::string_view start, std::initializer_list<SDL_Event> events) {
    chat.start_typing(start);
    for (const SDL_Event& event : events)
        EXPECT_FALSE(chat.take(event));
    return chat.take(key(SDLK_RETURN));
}

TEST(Chat, EnterSendsAndEscapeCancels) {
    Chat chat;
    EXPECT_EQ(enter(chat, "/", {key(SDLK_s), typed("s"), typed("ky")}), "/sky");
    EXPECT_FALSE(chat.is_typing());
    EXPECT_EQ(enter(chat, "", {}), std::nullopt);
    chat.start_typing("secret");
    EXPECT_EQ(chat.take(key(SDLK_ESCAPE)), std::nullopt);
    EXPECT_FALSE(chat.is_typing());
}

TEST(Chat, EditsByCharactersAndWords) {
    Chat chat;
    EXPECT_EQ(enter(chat, "aé你🌙", {key(SDLK_LEFT), key(SDLK_BACKSPACE), typed("-")}), "aé-🌙");
    EXPECT_EQ(enter(chat, "é你b", {key(SDLK_HOME), key(SDLK_RIGHT), key(SDLK_DELETE), key(SDLK_END), typed("!")}),
              "éb!");
    EXPECT_EQ(enter(chat, "/sky two moons ", {key(SDLK_BACKSPACE, KMOD_LCTRL)}), "/sky two ");
    EXPECT_EQ(enter(chat, "one two", {key(SDLK_HOME), key(SDLK_DELETE, KMOD_LCTRL)}), " two");
}

TEST(Chat, HistoryGoesBackAndReturnsToTheDraft) {
    Chat chat;
    for (const char* line : {"one", "two", "two"})
        enter(chat, line, {});
    EXPECT_EQ(enter(chat, "draft", {key(SDLK_UP), key(SDLK_DOWN), key(SDLK_DOWN)}), "draft");
    EXPECT_EQ(enter(chat, "", {key(SDLK_UP), key(SDLK_UP), key(SDLK_UP), key(SDLK_UP)}), "one");
}

TEST(Chat, PastesOneBoundedLine) {
    test::require_gl();
    Chat chat;
    SDL_SetClipboardText("a\r\nb");
    EXPECT_EQ(enter(chat, "> ", {key(SDLK_v, KMOD_LCTRL)}), "> a b");
    EXPECT_EQ(enter(chat, "é", {key(SDLK_x, KMOD_LCTRL), key(SDLK_v, KMOD_LCTRL), key(SDLK_v, KMOD_LCTRL)}), "éé");
    SDL_SetClipboardText((std::string(LineEditor::max_bytes - 1, 'x') + "é and more").c_str());
    EXPECT_EQ(enter(chat, "", {key(SDLK_v, KMOD_LCTRL)}), std::string(LineEditor::max_bytes - 1, 'x'));
}

TEST(Chat, NoEditSplitsACharacter) {
    const std::vector events{typed("é"),
                             typed("🌙"),
                             typed(" "),
                             key(SDLK_LEFT),
                             key(SDLK_RIGHT),
                             key(SDLK_DELETE),
                             key(SDLK_BACKSPACE),
                             key(SDLK_LEFT, KMOD_LCTRL),
                             key(SDLK_UP),
                             key(SDLK_HOME),
                             key(SDLK_DELETE, KMOD_LCTRL)};
    test::check_property([&](const std::vector<std::uint8_t>& choices) {
        LineEditor editor;
        for (const std::uint8_t choice : choices) {
            editor.take(events[choice % events.size()]);
            RC_ASSERT(editor.cursor() <= editor.text().size());
            RC_ASSERT(!continues_character(editor.text()[editor.cursor()]));
            RC_ASSERT(!continues_character(editor.text()[0]));
        }
    });
}

TEST(Chat, LinesFadeAndTheServerCanHideOnlyItsOwn) {
    Chat chat;
    EXPECT_FALSE(chat.is_visible());
    chat.add_message("hello");
    chat.advance(9);
    EXPECT_TRUE(chat.is_visible());
    chat.show_messages(false);
    EXPECT_FALSE(chat.is_visible());
    chat.add_notice("Fog is off");
    EXPECT_TRUE(chat.is_visible());
    chat.show_messages(true);
    chat.advance(3);
    EXPECT_FALSE(chat.is_visible());
}

TEST(Chat, AFloodIsBounded) {
    Chat chat;
    for (int line = 0; line < 1000; ++line)
        chat.add_message(std::string(60'000, 'x') + "\n\nlast");
    ASSERT_EQ(chat.lines().size(), Chat::max_lines);
    EXPECT_EQ(chat.lines().front().text.size(), Chat::max_line_bytes);
    EXPECT_EQ(chat.lines().back().text, "last");
}

class Overlay : public testing::Test {
protected:
    static constexpr glm::ivec2 size{400, 200};

    /// Over mid grey. It draws twice, as new glyphs come a frame late.
    media::Image picture(const std::function<void()>& widgets) {
        for (int frame = 0; frame < 2; ++frame) {
            canvas.bind();
            glClearColor(0.5, 0.5, 0.5, 1);
            glClear(GL_COLOR_BUFFER_BIT);
            gui.draw(widgets);
        }
        return canvas.read();
    }
    media::Image picture_of(std::string_view message) {
        Chat chat;
        chat.add_message(message);
        return picture([&] { chat.draw(gui); });
    }

    platform::Window window{{.size = size, .offscreen = true}};
    render::Canvas canvas{size};
    Gui gui{window};
};

TEST_F(Overlay, ChatShowsAtTheTopLeft) {
    const media::Image image = picture_of("Hello");
    EXPECT_TRUE(test::is_color(image.at(9, 9), glm::vec3(128 * 0.55F)));
    EXPECT_TRUE(test::is_color(image.at(100, 12), glm::vec3(128)));
    EXPECT_TRUE(test::is_color(image.at(9, 40), glm::vec3(128)));
    EXPECT_TRUE(std::any_of(image.pixels.begin(), image.pixels.end(), [](media::Pixel one) { return one.r > 220; }));
}

TEST_F(Overlay, AnyTextIsDrawnAsItIs) {
    for (const auto& [one, other] : {std::pair("你", "好"), std::pair("Ж", "Я"), std::pair("%%", "%"),
                                     std::pair("a##b", "a"), std::pair("%s%n\xff\xe4", "")})
        EXPECT_FALSE(picture_of(one) == picture_of(other)) << one;
}

TEST_F(Overlay, TheProgressBarFillsFromTheLeft) {
    const media::Image image = picture([] { draw_progress_screen("Downloading media", 0.25F); });
    EXPECT_TRUE(test::is_color(image.at(110, 103), {255, 214, 140}));
    EXPECT_LT(image.at(130, 103).r, 64);
}

} // namespace
} // namespace welkin::ui

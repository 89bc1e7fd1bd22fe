#include "ui/chat/chat.h"

#include "easel.h"
#include "render/frame.h"
#include "ui/web_link.h"

#include <SDL_clipboard.h>
#include <SDL_events.h>
#include <gmock/gmock.h>

namespace welkin::ui {
namespace {

using game::Action;
using testing::ElementsAre;

SDL_Event key(SDL_Keycode code, Uint16 modifiers = 0, SDL_Scancode place = SDL_SCANCODE_UNKNOWN) {
    SDL_Event event{.key = {.type = SDL_KEYDOWN}};
    event.key.keysym = {place, code, modifiers};
    return event;
}

SDL_Event typed(std::string_view text) {
    SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
    text.copy(event.text.text, sizeof event.text.text - 1);
    return event;
}

SDL_Event click(glm::ivec2 point, Uint8 clicks, Uint8 button = SDL_BUTTON_LEFT) {
    return {.button = {.type = SDL_MOUSEBUTTONDOWN, .button = button, .clicks = clicks, .x = point.x, .y = point.y}};
}

class ChatTest : public Easel {
protected:
    /// On the last line of the console.
    static constexpr glm::ivec2 last_line{15, 90};

    void take(std::initializer_list<SDL_Event> events) {
        for (const SDL_Event& event : events)
            chat.take(event, {});
    }

    /// What is sent after these events and Enter.
    std::string enter(std::initializer_list<SDL_Event> events, Action opening = Action::chat) {
        said.clear();
        chat.press({opening});
        take(events);
        take({key(SDLK_RETURN)});
        return said.empty() ? "nothing" : said.back();
    }

    media::Image frame(double seconds = 0) {
        chat.paint(list, {}, seconds);
        return picture();
    }

    std::string copy_last_line() {
        frame();
        take({click(last_line, 3), {.type = SDL_MOUSEBUTTONUP}, key(SDLK_c, KMOD_LCTRL)});
        const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
        return text.get();
    }

    std::vector<std::string> said;
    std::vector<std::string> opened;
    Chat chat{kit,
              {[this](std::string_view line) { said.emplace_back(line); },
               [] {
                   return std::vector<std::string>{"Ann", "anton", "Bo"};
               },
               [this](const std::string& link) { opened.push_back(link); }}};
};

TEST_F(ChatTest, EnterSendsAndEscapeCancels) {
    EXPECT_EQ(enter({key(SDLK_s), typed("s"), typed("ky")}, Action::command), "/sky");
    EXPECT_FALSE(chat.is_modal());
    EXPECT_EQ(enter({}), "nothing");
    EXPECT_EQ(enter({typed("hi")}, Action::console), "hi");
    EXPECT_TRUE(chat.is_modal());
    take({typed("secret"), key(SDLK_ESCAPE)});
    EXPECT_FALSE(chat.is_modal());
    EXPECT_THAT(said, ElementsAre("hi"));
}

TEST_F(ChatTest, HistoryGoesBackAndReturnsToTheDraft) {
    for (const char* line : {"one", "two", "two"})
        enter({typed(line)});
    EXPECT_EQ(enter({typed("draft"), key(SDLK_UP), key(SDLK_DOWN), key(SDLK_DOWN)}), "draft");
    EXPECT_EQ(enter({key(SDLK_UP), key(SDLK_UP), key(SDLK_UP), key(SDLK_UP)}), "one");
}

TEST_F(ChatTest, TabCompletesNamesAndUsedCommands) {
    const SDL_Event tab = key(SDLK_TAB);
    EXPECT_EQ(enter({typed("an"), tab, typed("hi")}), "Ann: hi");
    EXPECT_EQ(enter({typed("/teleport AN"), tab, tab}), "/teleport anton");
    EXPECT_EQ(enter({typed("to an"), key(SDLK_TAB, KMOD_LSHIFT), tab}), "to Ann");
    EXPECT_EQ(enter({typed("/te"), tab, typed("b"), tab}), "/teleport Bo");
    EXPECT_EQ(enter({typed("zed"), tab}), "zed");
}

TEST_F(ChatTest, PastesOneBoundedLineOnAnyKeyboard) {
    SDL_SetClipboardText("a\r\nb");
    const SDL_Event russian_paste = key(U'м', KMOD_LCTRL, SDL_SCANCODE_V);
    EXPECT_EQ(enter({russian_paste, key(SDLK_v, KMOD_LCTRL | KMOD_RALT), key(SDLK_LEFT), key(SDLK_k, KMOD_LCTRL)}),
              "a ");
    EXPECT_EQ(enter({typed("é"), key(SDLK_a, KMOD_LCTRL), key(SDLK_x, KMOD_LCTRL), russian_paste, russian_paste}),
              "éé");
    SDL_SetClipboardText((std::string(Prompt::max_bytes - 1, 'x') + "é and more").c_str());
    EXPECT_EQ(enter({key(SDLK_v, KMOD_LCTRL)}), std::string(Prompt::max_bytes - 1, 'x'));
}

TEST_F(ChatTest, RecentLinesHaveColoursAndFade) {
    const media::Image blank = frame();
    chat.add(kit.rich("plain \x1b(c@#f00)red\nHIH"));
    const media::Image image = frame(59);
    EXPECT_TRUE(
        std::any_of(&image.at(0, 20), &image.at(0, 40), [](auto pixel) { return pixel.r > 230 && pixel.g < 30; }));
    chat.show_recent_at(std::nullopt);
    EXPECT_TRUE(frame() == blank);
    chat.show_recent_at(0);
    EXPECT_TRUE(frame(1) == blank);
}

TEST_F(ChatTest, TheConsoleScrollsBackAndHoldsStillMeanwhile) {
    for (int line = 0; line < 100; ++line)
        chat.add({"line " + std::to_string(line)});
    chat.press({Action::console});
    EXPECT_EQ(copy_last_line(), "line 99");
    take({key(SDLK_PAGEUP)});
    chat.add({"new"});
    EXPECT_EQ(copy_last_line(), "line 95");
    take({key(SDLK_RETURN)});
    EXPECT_EQ(copy_last_line(), "new");
}

TEST_F(ChatTest, OnlyWebLinksOpen) {
    chat.press({Action::console});
    for (const char* line : {"(https://example.org/a?b=c).", "file:///etc/passwd"}) {
        chat.add({line});
        frame();
        take({click(last_line, 1, SDL_BUTTON_MIDDLE)});
    }
    EXPECT_THAT(opened, ElementsAre("https://example.org/a?b=c"));
    for (const char* text : {"", "http://", "http://a b", "--x=http://a", "javascript:x"})
        EXPECT_FALSE(is_web_link(text)) << text;
}

TEST(Transcript, AFloodIsBounded) {
    Transcript transcript;
    for (int line = 0; line < 200; ++line)
        transcript.add({std::string(60'000, 'x') + "\n\nlast"});
    EXPECT_LE(transcript.whole().text.size(), Transcript::max_bytes + Transcript::max_lines);
    EXPECT_TRUE(transcript.whole().text.ends_with("x\n\nlast"));
    transcript.add({std::string(60'000, '\n')});
    EXPECT_EQ(transcript.whole().text.size(), Transcript::max_lines - 1);
}

} // namespace
} // namespace welkin::ui

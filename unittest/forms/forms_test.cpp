#include "formspec/form.h"
#include "game/forms/forms.h"
#include "game/inventories/inventories.h"
#include "game/play.h"
#include "testserver/probe_server.h"
#include "testserver/test_window.h"
#include "text/field.h"
#include "ui/forms/link_question.h"
#include "ui/screen.h"

#include <gtest/gtest.h>

namespace welkin::test {
namespace {

/// Keeps what arrives in `heard`, as `form:field=value,field=value`.
constexpr const char* listener = R"(
    function hear(form, fields)
        local pairs_ = {}
        for name, value in pairs(fields) do pairs_[#pairs_ + 1] = name .. "=" .. value end
        table.sort(pairs_)
        heard = form .. ":" .. table.concat(pairs_, ",")
    end
    core.register_on_player_receive_fields(function(_, form, fields) hear(form, fields) end))";

class Forms : public testing::Test {
protected:
    Forms() { server.run(listener); }

    const formspec::Form* form() { return window.screen().form(); }
    bool shows(const std::string& element) {
        return window.until([&] { return form() && form()->find(element); });
    }
    bool show(const std::string& text, const std::string& element) {
        server.run("core.show_formspec('ann', 'test:form', [=[formspec_version[6]size[8,5]" + text + " ]=])");
        return shows(element);
    }
    void click(const std::string& element) { hands::click(form()->find(element)->rect.center()); }
    testing::AssertionResult answers(const std::string& lua, const std::string& expected) {
        std::string answer;
        if (window.until([&] { return (answer = server.run(lua)) == expected; }))
            return testing::AssertionSuccess();
        return testing::AssertionFailure() << "the server has " << answer;
    }
    testing::AssertionResult hears(const std::string& fields) { return answers("return heard", fields); }
    bool closes() {
        return window.until([&] { return !window.screen().is_modal(); });
    }

    ProbeServer server{settings::Config{{"enable_damage", "true"}}};
    TestWindow window{server.port(), {"ann"}};
};

TEST_F(Forms, SendWhatIsTypedAndClicked) {
    server.run("player('ann'):set_formspec_prepend('bgcolor[#f00]')");
    ASSERT_TRUE(show("field[1,1;4,1;line;;]button[1,3;2,1;go;Go]", "go"));
    const glm::ivec2 corner = form()->page().rect.min + 5.0F;
    EXPECT_EQ(window.picture().at(corner.x, corner.y), media::Pixel(255, 0, 0, 255));

    hands::tap(SDL_SCANCODE_I);
    hands::type("iñ中!");
    hands::tap(SDL_SCANCODE_BACKSPACE);
    click("go");
    EXPECT_TRUE(hears("test:form:go=Go,line=iñ中"));
    hands::tap(SDL_SCANCODE_ESCAPE);
    EXPECT_TRUE(hears("test:form:quit=true"));
    EXPECT_TRUE(closes());

    ASSERT_TRUE(show("button[1,3;2,1;again;]", "again"));
    server.run("core.close_formspec('ann', 'test:other')");
    click("again");
    EXPECT_TRUE(hears("test:form:again="));
    server.run("core.close_formspec('ann', 'test:form')");
    EXPECT_TRUE(closes());
}

TEST_F(Forms, TheInventoryKeyOpensAndClosesAFormThatFollowsTheServer) {
    server.run("player('ann'):set_inventory_formspec('size[4,4]button[0,0;2,1;first;]')");
    hands::tap(SDL_SCANCODE_I);
    ASSERT_TRUE(shows("first"));
    server.run("player('ann'):set_inventory_formspec('size[4,4]button[0,0;2,1;second;]')");
    ASSERT_TRUE(shows("second"));
    click("second");
    EXPECT_TRUE(hears(":second="));
    hands::tap(SDL_SCANCODE_I);
    EXPECT_TRUE(hears(":quit=true"));
    EXPECT_TRUE(closes());
}

TEST_F(Forms, ANodesFormReadsItsMetadataAndEndsWithIt) {
    const glm::ivec3 sign(1, 0, 0);
    const std::string place = R"(
        sign = {x = 1, y = 0, z = 0}
        core.override_item("probe:stone", {on_receive_fields = function(_, _, fields) hear("sign", fields) end})
        core.get_meta(sign):from_table({fields = {formspec = "field[text;;${text}]", text = "Keep"}}))";
    server.run(place);
    ASSERT_TRUE(window.until([&] { return window.play().forms().open_node(sign); }));
    ASSERT_TRUE(shows("text"));
    hands::type(" out");
    hands::tap(SDL_SCANCODE_RETURN);
    EXPECT_TRUE(hears("sign:key_enter=true,key_enter_field=text,quit=true,text=Keep out"));

    ASSERT_TRUE(window.play().forms().open_node(sign));
    server.run("core.remove_node(sign)");
    EXPECT_TRUE(closes());
}

TEST_F(Forms, TheDeadWaitAtTheirScreen) {
    server.run("player('ann'):set_hp(0)");
    ASSERT_TRUE(window.until([&] { return form() != nullptr; }));
    ASSERT_TRUE(show("button_exit[1,3;2,1;bye;]", "bye"));
    click("bye");
    ASSERT_TRUE(window.until([&] { return form() && !form()->find("bye"); })) << "it comes back after another form";
    EXPECT_EQ(server.run("return player('ann'):get_hp()"), "0");
    hands::click(form()->focused()->rect.center());
    EXPECT_TRUE(answers("return player('ann'):get_hp()", "20"));
    EXPECT_TRUE(closes());
}

TEST_F(Forms, OnlyAWebLinkIsOfferedAndThePlayerMayRefuse) {
    ASSERT_TRUE(show("button_url[1,1;2,1;file;;file:///a]button_url[1,3;2,1;web;;http://127.0.0.1/]", "web"));
    click("file");
    EXPECT_TRUE(hears("test:form:file="));
    EXPECT_EQ(form()->find("open"), nullptr);
    click("web");
    ASSERT_TRUE(shows("open"));
    EXPECT_EQ(form()->focused()->name, "cancel");
    hands::tap(SDL_SCANCODE_ESCAPE);
    EXPECT_TRUE(shows("web"));
    EXPECT_TRUE(hears("test:form:web="));
}

TEST_F(Forms, OpenWithThePointerInTheMiddle) {
    hands::look({-500, 0});
    ASSERT_TRUE(show("button[3,2;2,1;go;Go]", "go"));
    EXPECT_TRUE(window.until([&] { return form()->hovered() == form()->find("go"); }));
}

TEST(Links, ShowTheHostThatABrowserWouldVisit) {
    EXPECT_EQ(ui::host_of("https://good.example@bad.example:8/a@b?c"), "bad.example:8");
    EXPECT_EQ(ui::host_of("https://bad.example\\@good.example"), "bad.example");
    EXPECT_EQ(ui::host_of("http:///bad.example#@good.example"), "bad.example");
    EXPECT_EQ(ui::spelled_out("https://exаmple.org"), "https://ex%D0%B0mple.org");
}

} // namespace
} // namespace welkin::test

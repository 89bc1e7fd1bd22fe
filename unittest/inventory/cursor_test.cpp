#include "content/inventory_cursor.h"
#include "fake_inventories.h"
#include "support/property.h"

namespace welkin::content {
namespace {

using enum InventoryCursor::Button;
using Button = InventoryCursor::Button;
using Pointer = InventoryCursor::Pointer;
using Texts = std::vector<std::string>;

std::string text_of(const ItemStack& stack) {
    return stack.empty() ? "" : stack.name + " " + std::to_string(stack.count);
}

Pointer over(std::size_t index, const std::string& list = "main") {
    return {SlotAddress{{{}, list}, index}};
}

Pointer shifted(Pointer pointer) {
    pointer.shift = true;
    return pointer;
}

const Pointer outside{.outside_form = true};

struct Cursor : testing::Test {
    void TestBody() override {}

    void fill(const Texts& main, const Texts& craft = {"", ""}) {
        inventories.own.update(test::list_text("main", main) + test::list_text("craft", craft) +
                               test::list_text("craftpreview", {"wood 4"}) + test::list_text("craftresult", {""}));
        cursor.lists = {{{{}, "main"}, {{}, "craft"}}, {InventoryLocation{}}};
    }
    void drag(Button button, const std::vector<Pointer>& path) {
        cursor.press(button, path.front());
        for (const Pointer& pointer : path)
            cursor.move(pointer);
        cursor.release(button, path.back());
    }
    void click(Button button, const Pointer& pointer) { drag(button, {pointer}); }
    Texts shown(const std::string& list = "main") const {
        Texts texts;
        for (const ItemStack& stack : inventories.own.list(list))
            texts.push_back(text_of(cursor.preview({{}, list}, texts.size()).value_or(stack)));
        return texts;
    }
    std::string held() const { return text_of(cursor.held()); }

    test::FakeInventories inventories;
    InventoryCursor cursor{inventories};
};

TEST_F(Cursor, LeavesAHeldStackInItsSlotUntilItIsPutDown) {
    fill({"dirt 9", ""});
    click(left, over(0));
    EXPECT_EQ(held(), "dirt 9");
    EXPECT_EQ(shown(), (Texts{"", ""}));
    EXPECT_EQ(inventories.sent, Texts{});
    click(left, over(1));
    EXPECT_EQ(held(), "");
    EXPECT_EQ(inventories.sent, Texts{"Move 9 current_player main 0 current_player main 1"});
}

TEST_F(Cursor, SplitsAndPlacesOneOrTen) {
    fill({"dirt 45", "", ""});
    click(right, over(0));
    EXPECT_EQ(held(), "dirt 23");
    click(right, over(1));
    click(middle, over(2));
    click(right, over(0));
    EXPECT_EQ(shown(), (Texts{"dirt 23", "dirt 1", "dirt 10"}));
    click(left, over(0));
    click(middle, over(0));
    EXPECT_EQ(held(), "dirt 10");
}

TEST_F(Cursor, WheelTakesAndPutsOne) {
    fill({"dirt 2", "dirt 5", ""});
    for (const std::size_t slot : {0, 0, 0, 1})
        cursor.press(wheel_down, over(slot));
    EXPECT_EQ(held(), "dirt 3");
    cursor.press(wheel_up, over(2));
    cursor.press(wheel_up, over(0));
    EXPECT_EQ(shown(), (Texts{"dirt 1", "dirt 4", "dirt 1"}));
}

TEST_F(Cursor, KeepsWhatDoesNotFitAndSwapsWithOtherItems) {
    fill({"dirt 20", "dirt 90", "stone 50"});
    click(left, over(0));
    click(left, over(1));
    EXPECT_EQ(held(), "dirt 11");
    inventories.lagging = true;
    click(left, over(2));
    EXPECT_EQ(held(), "dirt 11");
    inventories.answer();
    EXPECT_EQ(held(), "stone 50");
    EXPECT_EQ(shown(), (Texts{"", "dirt 99", "dirt 11"}));
}

TEST_F(Cursor, DraggingCarriesAStackAndCollectsItsLike) {
    fill({"dirt 2", "stone 1", "dirt 3", ""});
    drag(left, {over(0), over(1), over(2), over(3)});
    EXPECT_EQ(shown(), (Texts{"", "stone 1", "", "dirt 5"}));
    EXPECT_EQ(held(), "");
}

TEST_F(Cursor, LeftDragSpreadsEvenlyAndSendsOnlyOnRelease) {
    fill({"dirt 11", "", "stone 1", "dirt 98", ""});
    click(left, over(0));
    cursor.press(left, over(1));
    for (const std::size_t slot : {2, 3, 4, 1})
        cursor.move(over(slot));
    const Texts spread{"", "dirt 3", "stone 1", "dirt 99", "dirt 3"};
    EXPECT_EQ(shown(), spread);
    EXPECT_EQ(inventories.sent, Texts{});
    cursor.release(left, over(1));
    EXPECT_EQ(shown(), spread);
    EXPECT_EQ(held(), "dirt 4");
}

TEST_F(Cursor, SpreadingOverTheSourceLeavesItTheRemainder) {
    fill({"dirt 7", "", ""});
    click(left, over(0));
    drag(left, {over(0), over(1), over(2)});
    EXPECT_EQ(shown(), (Texts{"dirt 3", "dirt 2", "dirt 2"}));
    EXPECT_EQ(held(), "");
}

TEST_F(Cursor, RightDragPutsOneInEachSlot) {
    fill({"dirt 9", "", "stone 1", ""});
    click(left, over(0));
    drag(right, {over(1), over(2), over(3)});
    EXPECT_EQ(shown(), (Texts{"", "dirt 1", "stone 1", "dirt 1"}));
}

TEST_F(Cursor, DoubleClickGathersAFullStackEvenFromASlowServer) {
    fill({"dirt 50", "dirt 9", "stone 1", "dirt 60"});
    inventories.lagging = true;
    click(left, over(1));
    cursor.press(left, over(1), true);
    cursor.release(left, over(1));
    inventories.answer();
    EXPECT_EQ(held(), "dirt 99");
    EXPECT_EQ(shown(), (Texts{"", "", "stone 1", "dirt 20"}));
}

TEST_F(Cursor, ShiftSendsItemsAroundTheRing) {
    fill({"dirt 9", "stone 4", "dirt 5"}, {"", "dirt 95"});
    click(left, shifted(over(0)));
    EXPECT_EQ(shown("craft"), (Texts{"dirt 5", "dirt 99"}));
    click(right, shifted(over(0, "craft")));
    EXPECT_EQ(shown(), (Texts{"", "stone 4", "dirt 6"}));
    drag(left, {shifted(over(0, "craft")), shifted(over(1, "craft"))});
    EXPECT_EQ(shown(), (Texts{"dirt 10", "stone 4", "dirt 99"}));
}

TEST_F(Cursor, ShiftWithAStackHeldSendsAllOfItsLike) {
    fill({"dirt 1", "dirt 2", "stone 3", "dirt 4"});
    click(left, over(0));
    click(left, shifted(over(1)));
    EXPECT_EQ(shown("craft"), (Texts{"dirt 6", ""}));
    EXPECT_EQ(held(), "dirt 1");
}

TEST_F(Cursor, DropsOnlyOutsideTheForm) {
    fill({"dirt 30", "stone 2"});
    click(left, over(0));
    for (const auto& [button, pointer] : {std::pair{left, Pointer{}}, {right, outside}, {middle, outside}})
        click(button, pointer);
    EXPECT_EQ(held(), "dirt 19");
    click(left, outside);
    drag(left, {over(1), outside});
    EXPECT_EQ(inventories.dropped, (std::map<std::string, int>{{"dirt", 30}, {"stone", 2}}));
}

TEST_F(Cursor, HoldsWhatIsCraftedOrSendsItOnWithShift) {
    fill({"", ""});
    const auto craft = [this](Button button, const Pointer& pointer, int total) {
        click(button, pointer);
        inventories.own.set("craftresult", 0, {"wood", total});
        cursor.refresh();
    };
    craft(left, over(0, "craftpreview"), 4);
    craft(middle, over(0, "craftpreview"), 44);
    EXPECT_EQ(held(), "wood 44");
    craft(left, shifted(over(0, "craftpreview")), 96);
    cursor.refresh();
    EXPECT_EQ(held(), "");
    EXPECT_EQ(inventories.sent,
              (Texts{"Craft 1 current_player ", "Craft 10 current_player ",
                     "MoveSomewhere 44 current_player craftresult 0 current_player main", "Craft 99 current_player ",
                     "MoveSomewhere 96 current_player craftresult 0 current_player main"}));
}

TEST_F(Cursor, LetsGoOfWhatTheServerTakesAway) {
    fill({"dirt 9", "", ""});
    click(left, over(0));
    cursor.press(left, over(1));
    cursor.move(over(2));
    inventories.own.update("");
    cursor.release(left, over(2));
    EXPECT_EQ(cursor.source(), nullptr);
    EXPECT_EQ(inventories.sent, Texts{});
}

TEST(CursorProperties, NoItemIsMadeOrLost) {
    test::check_property([] {
        Cursor form;
        form.fill({"dirt 70", "dirt 45", "", "stone 120", "pick 1"}, {"pick 1", "", "stone 3"});
        form.inventories.lagging = *rc::gen::arbitrary<bool>();
        const auto pick = [](int count) { return *rc::gen::resize(100, rc::gen::inRange(0, count)); };
        Button pressed = left;
        for (int step = 0; step < 60; ++step) {
            const int place = pick(10);
            Pointer pointer = place < 5 ? over(place) : place < 8 ? over(place - 5, "craft") : Pointer{{}, place == 8};
            pointer.shift = pick(5) == 0;
            switch (pick(5)) {
            case 0: form.cursor.press(static_cast<Button>(pick(5)), pointer); break;
            case 1: form.cursor.press(pressed = static_cast<Button>(pick(2)), pointer, pick(2) == 0); break;
            case 2: form.cursor.release(pick(3) == 0 ? static_cast<Button>(pick(3)) : pressed, pointer); break;
            case 3: form.cursor.move(pointer); break;
            default: form.inventories.answer();
            }
            std::map<std::string, int> seen = form.inventories.dropped;
            seen[form.cursor.held().name] += form.cursor.held().count;
            for (const char* list : {"main", "craft"})
                for (const std::string& text : form.shown(list))
                    seen[read_item_stack(text).name] += read_item_stack(text).count;
            seen.erase("");
            RC_ASSERT(seen == (std::map<std::string, int>{{"dirt", 115}, {"pick", 2}, {"stone", 123}}));
        }
    });
}

} // namespace
} // namespace welkin::content

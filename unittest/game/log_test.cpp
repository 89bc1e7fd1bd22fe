#include "game/log.h"

#include <gtest/gtest.h>

namespace welkin::game {
namespace {

TEST(ServerText, LosesItsMarksAndControlCodesOnly) {
    EXPECT_EQ(plain_text("\x1b(c@#ff0000)red \x1b(T@mod)Grüße \x1b"
                         "F{}\x1b"
                         "E\x1b"
                         "E\a\xc2\x9b!\nnext"),
              "red Grüße {}!\nnext");
    EXPECT_EQ(plain_text("cut \x1b(c@"), "cut ");
}

} // namespace
} // namespace welkin::game

#include "scripting/sandbox.h"

#include "platform/files.h"
#include "support/files.h"

#include <gmock/gmock.h>

namespace welkin::scripting {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

class SandboxTest : public testing::Test {
protected:
    Value run(std::string_view source, const Value& argument = {}) { return sandbox.run(source, "sky.lua", argument); }
    void expect_error(std::string_view source, const std::string& message) {
        EXPECT_THAT([&] { run(source); }, ThrowsMessage<ScriptError>(HasSubstr(message)));
    }

    test::ScratchFolder folder;
    Sandbox sandbox{folder.path()};
};

TEST_F(SandboxTest, DataGoesInAndOut) {
    const std::string bytes("a\0\xff", 3);
    const Value result = run("local _, given = ... return {given.list[1] * 2, text = given.text, [true] = false}",
                             Table{{"list", Table{{1, 1.25}}}, {"text", bytes}});
    EXPECT_EQ(result[1].as<double>(), 2.5);
    EXPECT_EQ(result["text"].as<std::string>(), bytes);
    EXPECT_FALSE(result[true].as<bool>());
    EXPECT_TRUE(result["missing"] == Value());
}

TEST_F(SandboxTest, ModulesRunOnceAndCanImportOthers) {
    platform::write_file(folder / "inner.lua", "\xef\xbb\xbfruns = (runs or 0) + 1\r\nreturn {}\r\n");
    platform::write_file(folder / "outer.lua", "local import = ... return import('inner')");
    EXPECT_TRUE(run("local import = ... return import('outer') == import('inner') and runs == 1").as<bool>());
    expect_error("(...)('absent')", "absent.lua");
    expect_error("(...)('../inner')", "not a module's name");
}

TEST_F(SandboxTest, ErrorsNameTheLineAndLeaveItUsable) {
    expect_error("\nerror('no sky')", "sky.lua:2: no sky");
    expect_error("\n\nreturn +", "sky.lua:3:");
    expect_error("error({})", "an error of type table");
    expect_error("return {print}", "not data");
    expect_error("local t = {} t[1] = t return t", "nest too deeply");
    EXPECT_EQ(run("return math.max(1, 2)").as<double>(), 2);
}

TEST_F(SandboxTest, ThereIsNoWayToFilesNativeCodeOrBytecode) {
    for (const std::string name :
         {"io", "os", "ffi", "jit", "debug", "package", "require", "dofile", "load", "loadfile", "loadstring"})
        EXPECT_TRUE(run("return " + name + " == nil").as<bool>()) << name;
    expect_error(run("return string.dump(function() return 1 end)").as<std::string>(), "wrong mode");
}

} // namespace
} // namespace welkin::scripting

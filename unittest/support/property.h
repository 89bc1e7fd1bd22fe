#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <sstream>

namespace welkin::test {

/// Checks a RapidCheck property on the same inputs in every run.
template <typename Property>
void check_property(Property&& property, int cases = 100) {
    rc::detail::TestParams params;
    params.seed = 2027;
    params.maxSuccess = cases;
    const rc::detail::TestResult result =
        rc::detail::checkTestable(std::forward<Property>(property), rc::detail::TestMetadata{}, params);
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << message.str();
}

} // namespace welkin::test

#pragma once

#include <stdexcept>

namespace welkin::wire {

/// Someone else's data is malformed or past a limit. The message names the cause.
class FormatError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace welkin::wire

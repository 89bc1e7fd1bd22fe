#pragma once

#include <cstddef>
#include <string_view>

namespace welkin::importer {

/// For the rest of the process: limits its memory and processor time, and leaves it only the files it already has open.
void enter_sandbox(std::size_t input_bytes);

/// Writes the whole of the output and exits at once.
[[noreturn]] void answer(std::string_view output, int exit_status);
/// For code that can't throw, because a library has called it.
[[noreturn]] void refuse(std::string_view reason);

} // namespace welkin::importer

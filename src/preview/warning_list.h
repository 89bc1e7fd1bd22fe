#pragma once

#include <memory>
#include <string>
#include <vector>

namespace welkin::preview {

/// Keeps the first few different warnings that any thread logs, for showing on screen.
/// Make and destroy it only while no other thread logs.
class WarningList {
public:
    WarningList();
    ~WarningList();
    WarningList(const WarningList&) = delete;
    WarningList& operator=(const WarningList&) = delete;

    std::vector<std::string> lines() const;
    void clear();

private:
    class Sink;
    std::shared_ptr<Sink> sink_;
};

} // namespace welkin::preview

#pragma once

#include "importer/irrlicht.h"
#include "importer/sandbox.h"

#include <string_view>

namespace welkin::importer {

/// Irrlicht ignores failed reads and then loops for ever, so the first one ends the import.
class StrictFile : public irr::io::IReadFile {
public:
    StrictFile(std::string_view bytes, const char* name) : bytes_(bytes), name_(name) {}

    irr::s32 read(void* buffer, irr::u32 count) override {
        const std::size_t start = position_;
        seek(count, true);
        return static_cast<irr::s32>(bytes_.copy(static_cast<char*>(buffer), count, start));
    }
    bool seek(long target, bool relative) override {
        target += relative ? position_ : 0;
        if (target < position_ || target > getSize())
            refuse("the file is cut short, or states a wrong length");
        position_ = target;
        return true;
    }
    long getSize() const override { return std::ssize(bytes_); }
    long getPos() const override { return position_; }
    const irr::io::path& getFileName() const override { return name_; }

private:
    std::string_view bytes_;
    irr::io::path name_;
    long position_ = 0;
};

/// Answers for every file that a model names with an empty one, so that Irrlicht doesn't open it on the disk.
class CatchAllArchive : public irr::io::IFileArchive {
public:
    explicit CatchAllArchive(irr::io::IFileSystem& files)
        : files_(files), list_(files.createEmptyFileList("", false, false)) {}

    irr::io::IReadFile* createAndOpenFile(const irr::io::path&) override { return createAndOpenFile(0U); }
    irr::io::IReadFile* createAndOpenFile(irr::u32) override { return files_.createMemoryReadFile(&nothing_, 0, ""); }
    const irr::io::IFileList* getFileList() const override { return list_; }

private:
    irr::io::IFileSystem& files_;
    irr::io::IFileList* list_;
    char nothing_ = 0;
};

} // namespace welkin::importer

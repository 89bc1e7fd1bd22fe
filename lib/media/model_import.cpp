#include "media/model_import.h"

#include "media/ascii.h"
#include "media/cache.h"
#include "media/child_process.h"
#include "media/model_format.h"
#include "wire/digest.h"
#include "wire/format_error.h"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>

namespace welkin::media {
namespace {

/// The importer limits its own processor time. This is for one that stalls, and leaves room for a busy machine.
constexpr std::chrono::seconds max_wait{120};
constexpr std::size_t max_reason_bytes = 200;

std::string format_of(std::string_view file_name) {
    const std::string name = lowercase(file_name);
    for (const char* ending : {".obj", ".b3d", ".x", ".gltf", ".glb"})
        if (name.ends_with(ending))
            return ending + 1;
    throw wire::FormatError("not an .obj, .b3d, .x, .gltf or .glb file");
}

std::string run_importer(const std::filesystem::path& program, const std::string& format, std::string_view bytes) {
    ChildResult result = run_child(program, format, bytes, max_encoded_model_bytes, max_wait);
    if (result.signal == SIGXCPU || result.signal == SIGKILL)
        throw wire::FormatError("it takes too long to read");
    if (result.signal != 0)
        throw wire::FormatError(fmt::format("the file is damaged or too large (signal {})", result.signal));
    if (result.exit_status == importer_refusal) {
        std::string reason = result.output.substr(0, std::min(result.output.find('\n'), max_reason_bytes));
        std::ranges::replace_if(
            reason, [](unsigned char byte) { return byte < ' ' || byte > '~'; }, '?');
        throw wire::FormatError(reason);
    }
    if (result.exit_status != 0)
        throw wire::FormatError(fmt::format("{} failed with status {}", program.string(), result.exit_status));
    return std::move(result.output);
}

/// An unusable cache only costs time.
void try_cache(Cache* cache, const auto& action) {
    try {
        if (cache != nullptr)
            action();
    } catch (const std::runtime_error&) {
    }
}

} // namespace

Model import_model(const std::filesystem::path& importer_program, std::string_view file_name, std::string_view bytes,
                   Cache* cache) {
    try {
        const std::string format = format_of(file_name);
        if (bytes.size() > max_model_file_bytes)
            throw wire::FormatError(fmt::format("larger than {} MiB", max_model_file_bytes >> 20));

        // Not SHA-1, or one server could plant a model for another.
        const std::string recipe = fmt::format("model {} {} {}", model_format_version, format, wire::sha256(bytes));
        std::optional<Model> model;
        try_cache(cache, [&] {
            if (const auto known = cache->find_result(recipe))
                model = decode_model(*known);
        });
        if (!model) {
            const std::string encoded = run_importer(importer_program, format, bytes);
            model = decode_model(encoded);
            try_cache(cache, [&] { cache->store_result(recipe, encoded); });
        }
        return std::move(*model);
    } catch (const std::runtime_error& error) {
        throw wire::FormatError(fmt::format("Model {:?}: {}", file_name, error.what()));
    }
}

} // namespace welkin::media

#include "media/model_import.h"

#include "wire/format_error.h"

namespace welkin::media {

Model import_model(const std::filesystem::path&, std::string_view file_name, std::string_view, Cache*) {
    throw wire::FormatError(std::string(file_name) + ": no importer for this format");
}

} // namespace welkin::media

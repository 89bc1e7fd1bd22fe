// welkin-import FORMAT: turns the model on standard input into media/model_format.h's encoding on standard output.
// It is a program of its own because its libraries were not written for hostile files.

#include "importer/gltf_reader.h"
#include "importer/irrlicht_reader.h"
#include "importer/sandbox.h"
#include "media/model_format.h"
#include "wire/text.h"

#include <iostream>
#include <sstream>

using namespace welkin;

int main(int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "Welkin runs this program itself: welkin-import obj|b3d|x|gltf|glb < model > result\n";
        return 2;
    }
    const std::string format = argv[1];
    std::ios::sync_with_stdio(false);
    std::string bytes = (std::ostringstream() << std::cin.rdbuf()).str();
    bytes = wire::without_byte_order_mark(bytes);

    try {
        const bool is_gltf = format == "gltf" || format == "glb";
        const importer::Reader read = is_gltf ? importer::gltf_reader(format) : importer::irrlicht_reader(format);
        importer::enter_sandbox(bytes.size());
        importer::answer(media::encode_model(importer::finish(read(bytes))), 0);
    } catch (const std::bad_alloc&) {
        importer::refuse("it takes too much memory to read");
    } catch (const std::exception& error) {
        importer::refuse(error.what());
    }
}

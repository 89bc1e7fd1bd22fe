find_package(Freetype REQUIRED)
find_file(WELKIN_FONT Arimo-Regular.ttf PATHS /usr/share/fonts PATH_SUFFIXES truetype/croscore REQUIRED)
find_file(WELKIN_FALLBACK_FONT DroidSansFallbackFull.ttf PATHS /usr/share/fonts PATH_SUFFIXES truetype/droid REQUIRED)
cmake_path(GET WELKIN_FONT PARENT_PATH font_folder)

welkin_library(text PUBLIC welkin::paint PRIVATE Freetype::Freetype fmt::fmt)
target_compile_definitions(welkin_text
    PRIVATE WELKIN_FONT_FOLDER="${font_folder}" WELKIN_FALLBACK_FONT="${WELKIN_FALLBACK_FONT}")

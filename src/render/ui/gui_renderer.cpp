#include "render/ui/gui_renderer.h"

#include <backends/imgui_impl_opengl3.h>

#include <stdexcept>

namespace welkin::render {

GuiRenderer::GuiRenderer() {
    if (!ImGui_ImplOpenGL3_Init("#version 330 core"))
        throw std::runtime_error("cannot start Dear ImGui's OpenGL backend");
    ImGui_ImplOpenGL3_NewFrame();
}

GuiRenderer::~GuiRenderer() {
    ImGui_ImplOpenGL3_Shutdown();
}

void GuiRenderer::upload_fonts() {
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
}

void GuiRenderer::draw() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

} // namespace welkin::render

#include "ui/chat/prompt.h"

#include "media/ascii.h"
#include "ui/text_input.h"

#include <SDL_events.h>

#include <set>

namespace welkin::ui {

void Prompt::start(std::string_view text) {
    field_.compose({});
    field_.set_text(text);
    lines_back_ = 0;
}

void Prompt::take(const SDL_Event& event, std::span<const std::string> names) {
    if (edit(field_, event) || event.type != SDL_KEYDOWN)
        return;
    if (is_shortcut(event, 'u') || is_shortcut(event, 'k')) {
        field_.select(field_.editor().caret(), is_shortcut(event, 'u') ? 0 : field_.text().size());
        field_.cut();
    }
    switch (event.key.keysym.sym) {
    case SDLK_TAB: complete(names, event.key.keysym.mod & KMOD_SHIFT); break;
    case SDLK_UP: recall(std::min(lines_back_ + 1, history_.size())); break;
    case SDLK_DOWN: recall(std::max<std::size_t>(lines_back_, 1) - 1); break;
    default: break;
    }
}

std::string Prompt::finish() {
    std::string line = field_.text();
    if (!line.empty()) {
        std::erase(history_, line);
        history_.push_front(line);
    }
    history_.resize(std::min(history_.size(), max_history));
    start({});
    return line;
}

void Prompt::recall(std::size_t lines_back) {
    if (lines_back == lines_back_)
        return;
    if (lines_back_ == 0)
        draft_ = field_.text();
    start(lines_back == 0 ? draft_ : history_[lines_back - 1]);
    lines_back_ = lines_back;
}

Prompt::Completion Prompt::find_completions(std::span<const std::string> names) const {
    const std::string_view before = std::string_view(field_.text()).substr(0, field_.editor().caret());
    const std::size_t begin = before.find_last_of(" ,@") + 1;
    const std::string prefix = media::lowercase(before.substr(begin));
    std::set<std::string> words;
    const auto offer = [&](const std::string& word, const char* ending) {
        if (media::lowercase(word).starts_with(prefix))
            words.insert(word + ending);
    };
    if (begin == 0 && prefix.starts_with('/'))
        for (const std::string& line : history_)
            offer(line.substr(0, line.find(' ')), " ");
    else
        for (const std::string& name : names)
            offer(name, begin == 0 ? ": " : "");
    return {{words.begin(), words.end()}, 0, begin};
}

void Prompt::complete(std::span<const std::string> names, bool backwards) {
    const text::Editor& editor = field_.editor();
    const bool goes_on = completed_ == std::pair(editor.revision(), editor.caret());
    if (!goes_on)
        completion_ = find_completions(names);
    auto& [words, index, begin] = completion_;
    if (words.empty())
        return;
    index = (index + (backwards ? words.size() - 1 : goes_on)) % words.size();
    field_.select(begin, editor.caret());
    field_.type(words[index]);
    completed_ = {editor.revision(), editor.caret()};
}

} // namespace welkin::ui

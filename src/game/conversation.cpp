#include "game/conversation.h"

#include "net/requests.h"

namespace welkin::game {
namespace {

constexpr std::size_t max_name_bytes = 100;

} // namespace

void Conversation::handle(const net::message::Chat& chat) {
    if (lines_.size() == max_waiting_lines)
        lines_.pop_front();
    lines_.push_back(chat.text);
}

void Conversation::handle(const net::message::PlayerList& list) {
    using Change = net::message::PlayerList::Change;
    if (list.change == Change::replace)
        players_.clear();
    for (const std::string& name : list.names)
        if (list.change == Change::remove)
            players_.erase(name);
        else if (players_.size() < max_players && name.size() <= max_name_bytes)
            players_.insert(name);
}

void Conversation::say(std::string_view text) {
    venue_.transport.send(net::request::chat(text));
}

std::vector<std::string> Conversation::take_lines() {
    std::vector<std::string> lines(std::move_iterator(lines_.begin()), std::move_iterator(lines_.end()));
    lines_.clear();
    return lines;
}

} // namespace welkin::game

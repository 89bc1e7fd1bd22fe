#include "game/conversation.h"

#include "game/log.h"
#include "net/requests.h"

namespace welkin::game {

void Conversation::handle(const net::message::Chat& chat) {
    lines_.push_back(plain_text(chat.text));
}

void Conversation::say(std::string_view text) {
    venue_.transport.send(net::request::chat(text));
}

} // namespace welkin::game

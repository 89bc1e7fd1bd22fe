#include "game/entities/object_feed.h"

#include "game/avatar/avatar.h"
#include "game/log.h"

namespace welkin::game {

template <typename Decode>
void ObjectFeed::obey(net::ObjectId id, Decode decode, std::string_view bytes) {
    try {
        net::ObjectCommand command = decode(bytes);
        const entities::Object* self = venue_.objects.local_player();
        if (!self || self->id != id || avatar_.take(command))
            venue_.objects.apply(id, std::move(command));
    } catch (const wire::FormatError& error) {
        venue_.problems.add(std::string("Ignored a message about an object: ") + error.what());
    }
}

void ObjectFeed::handle(const net::message::ObjectRoster& roster) {
    for (const net::ObjectId id : roster.removed)
        venue_.objects.remove(id);
    for (const net::message::ObjectRoster::Arrival& arrival : roster.added) {
        venue_.objects.add(arrival.id, arrival.player_name, arrival.health, arrival.entity_name);
        obey(arrival.id, net::decode_object_placement, arrival.placement);
        for (const std::string& command : arrival.commands)
            obey(arrival.id, net::decode_object_command, command);
    }
}

void ObjectFeed::handle(const net::message::ObjectCommands& commands) {
    for (const auto& [id, command] : commands.entries)
        obey(id, net::decode_object_command, command);
}

} // namespace welkin::game

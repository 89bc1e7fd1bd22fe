#pragma once

#include "entities/looks/tailor.h"
#include "game/content.h"
#include "game/log.h"
#include "platform/workers.h"

namespace welkin::game {

/// Has each costume's look made once, on the workers, and frees those that nobody has worn for a while.
class Wardrobe {
    struct Entry;

public:
    /// One wearer's claim. It shows the last look until the next is ready, so that a change doesn't blink.
    class Outfit {
        friend Wardrobe;
        std::shared_ptr<Entry> worn_;
        std::shared_ptr<Entry> coming_; ///< No longer wanted, but being made.
        std::shared_ptr<Entry> wanted_;
    };

    Wardrobe(const Content& content, platform::Workers& workers);

    void change(Outfit& outfit, const net::object::Costume& costume);
    /// Call in each frame. Null until its first look is ready; valid until the next `advance`.
    const entities::Look* look(Outfit& outfit);
    /// Collects what the workers have made.
    void advance(double seconds);

    bool busy() const { return !jobs_.empty(); }
    std::size_t size() const { return entries_.size(); }

private:
    struct Entry {
        net::object::Costume costume;
        bool ordered = false;
        bool stale = false; ///< One of its files has come since.
        std::optional<entities::Look> look;
        double unworn_seconds = 0;
    };
    struct Job {
        std::shared_ptr<Entry> entry;
        std::future<entities::Look> look;
    };

    void order(const std::shared_ptr<Entry>& entry);
    void follow_arrivals();

    std::shared_ptr<entities::Tailor> tailor_;
    media::Arrivals arrivals_;
    platform::Workers& workers_;
    std::map<net::object::Costume, std::shared_ptr<Entry>> entries_;
    std::vector<Job> jobs_;
    ProblemLog problems_;
};

} // namespace welkin::game

#pragma once

#include "game/acting/options.h"
#include "net/requests/interact.h"

#include <optional>

namespace welkin::game {

/// The timing of digs: how far the present one has got, and when the next may begin.
class Digging {
public:
    using Site = net::request::PointedNode;

    struct Step {
        bool began = false;
        bool finished = false;
    };

    /// `stages` is how many pictures of cracks there are. A dig is followed by a rest as long as one of them.
    Digging(const ActingOptions& options, int stages) : options_(options), stages_(static_cast<float>(stages)) {}

    /// Call first in each frame. `aimed_at` is null unless the player would dig there. Gives the site of a dig that
    /// has been given up.
    std::optional<Site> advance(float seconds, bool button_down, const Site* aimed_at);
    bool may_dig() const { return rest_ <= 0 && !awaits_release_; }
    /// `needed` is the time of the whole dig with the present tool, or empty if that can't do it.
    Step dig(const Site& site, std::optional<float> needed);
    /// Keeps a blow that has missed a moving object from digging what is behind it.
    void rest_after_punch();

    /// The button has been held since a dig, so an object that wanders into the way isn't hit.
    bool ignores_objects() const { return ignores_objects_; }
    /// From 0 up to 1. Empty unless a dig is getting anywhere.
    std::optional<float> progress() const { return site_ ? progress_ : std::nullopt; }

private:
    const ActingOptions& options_;
    float stages_;

    std::optional<Site> site_;
    float seconds_dug_ = 0;
    std::optional<float> progress_;
    float rest_ = 0;
    bool release_ends_rest_ = false;
    bool awaits_release_ = false;
    bool ignores_objects_ = false;
};

} // namespace welkin::game

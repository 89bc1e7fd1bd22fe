#pragma once

#include "particles/particle.h"

namespace welkin::particles {

/// Decides when a spawner's particles are born, and how they begin.
class Spawner {
public:
    /// In nodes from the eye. Nothing is born further away.
    static constexpr double reach = 192;

    Spawner(SpawnerDefinition definition, Random& random);

    /// How many births fall in the next `seconds`. Those past `most` are lost, at no cost.
    std::size_t advance(double seconds, std::size_t most, Random& random);
    /// Empty if out of reach, or if the object that it is attached to isn't here.
    std::optional<Motion> give_birth(const Surroundings& surroundings, Random& random) const;
    bool finished() const { return left_ == 0; }

private:
    void schedule(Random& random);
    void attract(Motion& motion, float progress, const Surroundings& surroundings, Random& random) const;

    SpawnerDefinition definition_;
    int left_;
    double age_ = 0;
    double next_birth_ = 0;
};

} // namespace welkin::particles

#pragma once

#include "sky/curve.h"
#include "sky/inputs.h"

namespace welkin::sky {

struct ServerClock {
    double days = 0;       ///< The day count plus the time of day.
    double time_speed = 0; ///< Game seconds in each real one.
    double seconds = 0;    ///< Since the server started.
};

/// The time of day as the stock sun moves: it rises at 0.25 and sets at 0.75, though days are longer than nights.
double sun_time(double time_of_day);

/// Everything that all layers go by: the game's inputs, eased as the stock sky eases them, and the clocks.
class Conditions {
public:
    /// Until this is called, days and seconds count from the first frame.
    void set_clock(const ServerClock& clock);
    void advance(double seconds, const Inputs& inputs);
    /// The next frame doesn't follow from the last one, so nothing is eased into it.
    void cut();

    /// All but Input::orbit and Input::age, which are each layer's own.
    const Readings& readings() const { return readings_; }
    bool is_continuous() const { return continuous_; }
    double sun_days() const { return sun_days_; }
    double seconds() const { return clock_.seconds + seconds_error_; }

private:
    void advance_time(double seconds, double time_of_day);
    void advance_brightness(double seconds, const Inputs& inputs);

    Readings readings_;
    ServerClock clock_;
    bool started_ = false;
    bool continuous_ = false;
    bool has_server_clock_ = false;
    double sun_days_ = 0;
    // How far the shown clocks are from the server's. They close the gap gently, so that lag makes nothing jump.
    double days_error_ = 0;
    double seconds_error_ = 0;
};

} // namespace welkin::sky

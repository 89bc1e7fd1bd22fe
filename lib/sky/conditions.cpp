#include "sky/conditions.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace welkin::sky {
namespace {

// The stock client eases by 20%, 5% or 2% a frame. These time constants are the same at 60 frames a second.
constexpr double quickly = 0.0747;
constexpr double steadily = 0.325;
constexpr double slowly = 0.825;

constexpr double longest_eased_days = 0.05;
constexpr double longest_eased_seconds = 1;
constexpr double wide_brightness_gap = 0.2;

double shrink(double gap, double seconds, double time_constant) {
    const double left = gap * std::exp(-seconds / time_constant);
    return std::abs(left) < 1e-9 ? 0 : left;
}

double unless_beyond(double gap, double limit) {
    return std::abs(gap) > limit ? 0 : gap;
}

} // namespace

double sun_time(double time_of_day) {
    constexpr double sunrise = 0.2075;
    if (time_of_day > 0.5)
        return 1 - sun_time(1 - time_of_day);
    return time_of_day < sunrise ? 0.25 * time_of_day / sunrise
                                 : 0.25 + 0.25 * (time_of_day - sunrise) / (0.5 - sunrise);
}

void Conditions::set_clock(const ServerClock& clock) {
    if (has_server_clock_ && started_) {
        days_error_ = unless_beyond(clock_.days + days_error_ - clock.days, longest_eased_days);
        seconds_error_ = unless_beyond(seconds() - clock.seconds, longest_eased_seconds);
    }
    clock_ = clock;
    has_server_clock_ = true;
}

void Conditions::cut() {
    started_ = false;
    days_error_ = seconds_error_ = 0;
}

void Conditions::advance(double seconds, const Inputs& inputs) {
    advance_time(seconds, inputs.time_of_day);
    advance_brightness(seconds, inputs);
    readings_[Input::day_night_ratio] = inputs.day_night_ratio;
    readings_[Input::time_brightness] = inputs.time_brightness;
    readings_[Input::sky_visible] = inputs.sky_visible ? 1 : 0;
    readings_[Input::underwater] = inputs.underwater ? 1 : 0;
    readings_[Input::height] = inputs.height;
    readings_[Input::look_yaw] = inputs.look_yaw;
    readings_[Input::look_pitch] = inputs.look_pitch;
    continuous_ = std::exchange(started_, true);
}

void Conditions::advance_time(double seconds, double time_of_day) {
    const double gap = started_ ? std::remainder(readings_[Input::time_of_day] - time_of_day, 1.0) : 0;
    const double shown = wrap(time_of_day + shrink(unless_beyond(gap, longest_eased_days), seconds, steadily), 1);

    clock_.seconds += seconds;
    if (has_server_clock_)
        clock_.days += seconds * clock_.time_speed / 86400;
    else
        clock_.days = shown + (started_ ? std::round(clock_.days - shown) : 0);
    days_error_ = shrink(days_error_, seconds, steadily);
    seconds_error_ = shrink(seconds_error_, seconds, steadily);

    readings_[Input::time_of_day] = shown;
    readings_[Input::sun_time] = sun_time(shown);
    readings_[Input::days] = clock_.days + days_error_;
    // Only whole days come from the server's clock, so that the sun is in the same place with the mod and without.
    sun_days_ = std::round(clock_.days - shown) + readings_[Input::sun_time];
}

void Conditions::advance_brightness(double seconds, const Inputs& inputs) {
    const double target = inputs.sky_visible ? inputs.time_brightness : inputs.indoor_brightness;
    double gap = started_ ? readings_[Input::brightness] - target : 0;
    if (inputs.sky_visible && std::abs(gap) > wide_brightness_gap) {
        const double quick_seconds = std::min(seconds, quickly * std::log(std::abs(gap) / wide_brightness_gap));
        gap = shrink(gap, quick_seconds, quickly);
        seconds -= quick_seconds;
    }
    readings_[Input::brightness] = target + shrink(gap, seconds, inputs.sky_visible || gap > 0 ? steadily : slowly);
}

} // namespace welkin::sky

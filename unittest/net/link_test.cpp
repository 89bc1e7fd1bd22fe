#include "net/link.h"
#include "wire/writer.h"

#include "support/property.h"

#include <map>
#include <random>

namespace welkin::net {
namespace {

using namespace std::chrono_literals;

/// Two links, and a network between them that loses, repeats and reorders datagrams.
struct BadNetwork {
    void run(Clock::duration time) {
        for (const Clock::time_point end = now + time; now < end; now += 20ms) {
            for (Link* from : {&client, &server})
                for (const std::string& datagram : from->take_datagrams(now)) {
                    EXPECT_LE(datagram.size(), 512U);
                    const int copies = random() % 100 < loss_percent ? 0 : random() % 10 == 0 ? 2 : 1;
                    for (int copy = 0; copy < copies; ++copy)
                        in_flight.insert(
                            {now + 1ms * (random() % max_delay_ms), {from == &client ? &server : &client, datagram}});
                }
            for (; !in_flight.empty() && in_flight.begin()->first <= now; in_flight.erase(in_flight.begin()))
                in_flight.begin()->second.first->receive(in_flight.begin()->second.second, now);
        }
    }

    std::mt19937 random;
    unsigned loss_percent = 0;
    unsigned max_delay_ms = 1;
    Link client{2};
    Link server{1};
    Clock::time_point now = Clock::time_point() + 1h;
    std::multimap<Clock::time_point, std::pair<Link*, std::string>> in_flight;
};

std::string from_server(std::string_view body) {
    return wire::Writer().u32(0x4f457403).u16(1).u8(0).bytes(body).take();
}

TEST(Link, DeliversInOrderOverABadNetwork) {
    test::check_property(
        [](unsigned seed) {
            BadNetwork network{std::mt19937(seed), 20, 200};
            // More than the 36 datagrams after which the sequence first wraps.
            std::vector<std::string> sent;
            for (int number = 0; number < 60; ++number) {
                sent.push_back(std::to_string(number) + std::string(network.random() % 3000, 'a' + number % 26));
                network.client.send({1, true, sent.back()});
            }
            network.run(60s);
            RC_ASSERT(network.server.take_packets() == sent);
        },
        10);
}

TEST(Link, SurvivesAFullTurnOfTheSequence) {
    BadNetwork network;
    constexpr int count = 70'000;
    for (int number = 0; number < count; ++number)
        network.client.send({2, true, std::to_string(number)});
    network.run(60s);
    const std::vector<std::string> received = network.server.take_packets();
    ASSERT_EQ(received.size(), count);
    EXPECT_EQ(received.back(), std::to_string(count - 1));
}

TEST(Link, DoesNotResendUnreliablePackets) {
    BadNetwork network{.loss_percent = 100};
    network.client.send({0, false, "lost"});
    network.client.send({0, true, "kept"});
    network.run(1s);
    network.loss_percent = 0;
    network.run(5s);
    EXPECT_EQ(network.server.take_packets(), std::vector<std::string>{"kept"});
}

TEST(Link, KeepsAnIdleConnectionAlive) {
    BadNetwork network;
    network.run(1s);
    EXPECT_FALSE(network.client.take_datagrams(network.now + 5s).empty());
}

TEST(Link, AsksForAnIdAndThenUsesIt) {
    Link link;
    const Clock::time_point now = Clock::now();
    link.send({1, true, "early"});
    ASSERT_EQ(link.take_datagrams(now).size(), 1U);

    link.receive(from_server(wire::Writer().u8(3).u16(first_sequence).u8(0).u8(1).u16(0x1234).take()), now);
    ASSERT_TRUE(link.established());
    const std::vector<std::string> datagrams = link.take_datagrams(now);
    ASSERT_EQ(datagrams.size(), 2U);
    for (const std::string& datagram : datagrams)
        EXPECT_EQ(datagram.substr(4, 2), "\x12\x34");
    EXPECT_TRUE(datagrams[1].ends_with("early"));
}

TEST(Link, HearsAFarewell) {
    BadNetwork network;
    network.server.receive(network.client.farewell(), network.now);
    EXPECT_TRUE(network.server.closed_by_peer());
}

TEST(Link, RefusesEndlessUnfinishedPackets) {
    Link link(2);
    const std::string piece(1400, 'x');
    const auto flood = [&] {
        for (int index = 0; index < 60'000; ++index)
            link.receive(from_server(wire::Writer().u8(2).u16(7).u16(65535).u16(index).bytes(piece).take()), {});
    };
    EXPECT_THROW(flood(), wire::FormatError);
}

TEST(Link, AnyDatagramGivesAPacketOrAFormatError) {
    test::check_property([](const std::vector<std::string>& bodies) {
        Link link(2);
        for (const std::string& body : bodies)
            try {
                link.receive(body, {});
                link.receive(from_server(std::string(1, body.size() % 4) + body), {});
            } catch (const wire::FormatError&) {
            }
        RC_ASSERT(link.take_packets().size() <= bodies.size());
    });
}

} // namespace
} // namespace welkin::net

#include "net/udp_transport.h"

#include "net/link.h"

#include <asio/io_context.hpp>
#include <asio/ip/udp.hpp>
#include <asio/post.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>

namespace welkin::net {
namespace {

using namespace std::chrono_literals;
using asio::ip::udp;

/// Above Luanti's 512 bytes, and small enough to bound what a reliable channel can be made to hold.
constexpr std::size_t max_datagram_size = 1500;
/// Past this many unread bytes we stop reading, and the server's own window holds it back.
constexpr std::size_t max_unread_bytes = 128 << 20;
/// So that tiny packets count too.
constexpr std::size_t per_packet_bytes = 32;
/// Between turns, the acknowledgements go out.
constexpr int datagrams_per_turn = 64;
/// Acknowledged at full speed, a burst overflows the server's socket, and it waits and sends again what we already
/// have.
constexpr auto rest_in_a_burst = 1ms;

class UdpTransport final : public Transport {
public:
    UdpTransport(std::string host, std::uint16_t port, const Patience& patience)
        : host_(std::move(host)), port_(port), patience_(patience), thread_([this] { run(); }) {}

    ~UdpTransport() override {
        asio::post(io_, [this] { leave_by_ = Clock::now() + 300ms; });
        thread_.join();
    }

    void send(Outgoing packet) override {
        asio::post(io_, [this, packet = std::move(packet)] { link_.send(packet); });
    }

    std::vector<std::string> receive() override {
        const std::scoped_lock lock(mutex_);
        if (inbox_.empty() && failure_)
            throw Disconnected(*failure_);
        unread_bytes_ = 0;
        return std::exchange(inbox_, {});
    }

private:
    void run() {
        std::optional<std::string> failure;
        try {
            resolve();
            open_next_address();
            while (!leave_by_ || (link_.established() && !link_.all_acknowledged() && Clock::now() < *leave_by_))
                exchange();
        } catch (const Disconnected& error) {
            failure = error.what();
        } catch (const std::exception& error) {
            failure = fmt::format("the connection to {} broke: {}", server_name(), error.what());
        }
        // A server that misses this locks the player's name for 30 seconds, so say it more than once.
        for (int copy = 0; copy < 3 && link_.established(); ++copy)
            transmit(link_.farewell());
        const std::scoped_lock lock(mutex_);
        failure_ = failure;
    }

    void resolve() {
        std::error_code error;
        for (const auto& entry :
             udp::resolver(io_).resolve(host_, std::to_string(port_), udp::resolver::numeric_service, error))
            addresses_.push_back(entry.endpoint());
        if (addresses_.empty())
            throw Disconnected(fmt::format("cannot find the server {}: {}", host_, error.message()));
        // Servers listen on IPv4 by default, and on IPv6 only when asked.
        std::stable_partition(addresses_.begin(), addresses_.end(),
                              [](const udp::endpoint& address) { return address.address().is_v4(); });
    }

    void open_next_address() {
        socket_ = udp::socket(io_);
        socket_.connect(addresses_.at(addresses_tried_++));
        socket_.set_option(udp::socket::receive_buffer_size(4 << 20));
        socket_.non_blocking(true);
        heard_at_ = Clock::now();
        refused_ = false;
    }

    void exchange() {
        for (const std::string& datagram : link_.take_datagrams(Clock::now()))
            transmit(datagram);
        if (!awaiting_datagram_ && unread_bytes_ < max_unread_bytes) {
            awaiting_datagram_ = true;
            socket_.async_wait(udp::socket::wait_read, [this](std::error_code) { awaiting_datagram_ = false; });
        }
        const int count = read_datagrams();
        if (count == 0)
            io_.run_one_for(link_.all_acknowledged() ? 250ms : 25ms);
        else if (count == datagrams_per_turn && socket_.available() > 0)
            std::this_thread::sleep_for(rest_in_a_burst);
        io_.poll();
        check_alive();
    }

    int read_datagrams() {
        std::array<char, max_datagram_size> buffer{};
        int count = 0;
        for (; count < datagrams_per_turn && unread_bytes_ < max_unread_bytes; ++count) {
            std::error_code error;
            const std::size_t size = socket_.receive(asio::buffer(buffer), 0, error);
            refused_ |= error == asio::error::connection_refused;
            if (error)
                break;
            refused_ = false;
            heard_at_ = Clock::now();
            link_.receive({buffer.data(), size}, heard_at_);
        }
        const std::scoped_lock lock(mutex_);
        for (std::string& packet : link_.take_packets()) {
            unread_bytes_ += packet.capacity() + per_packet_bytes;
            inbox_.push_back(std::move(packet));
        }
        return count;
    }

    void transmit(const std::string& datagram) {
        // Any other failure is one more lost datagram.
        std::error_code error;
        socket_.send(asio::buffer(datagram), 0, error);
        refused_ |= error == asio::error::connection_refused;
    }

    void check_alive() {
        if (link_.closed_by_peer())
            throw Disconnected("the server closed the connection");
        const auto usual = link_.established() ? patience_.once_joined : patience_.first_answer;
        if (Clock::now() - heard_at_ < (refused_ ? patience_.when_refused : usual))
            return;
        if (link_.established())
            throw Disconnected(fmt::format("the server at {} stopped answering", server_name()));
        if (addresses_tried_ == addresses_.size())
            throw Disconnected(fmt::format("no server answers at {}", server_name()));
        open_next_address();
    }

    std::string server_name() const { return fmt::format("{} port {}", host_, port_); }

    const std::string host_;
    const std::uint16_t port_;
    const Patience patience_;

    // Used by the thread alone.
    asio::io_context io_;
    asio::executor_work_guard<asio::io_context::executor_type> keep_running_{io_.get_executor()};
    udp::socket socket_{io_};
    std::vector<udp::endpoint> addresses_;
    std::size_t addresses_tried_ = 0;
    Link link_;
    Clock::time_point heard_at_;
    std::optional<Clock::time_point> leave_by_;
    bool refused_ = false;
    bool awaiting_datagram_ = false;

    std::mutex mutex_;
    std::vector<std::string> inbox_;
    std::atomic<std::size_t> unread_bytes_ = 0;
    std::optional<std::string> failure_;

    std::thread thread_;
};

} // namespace

std::unique_ptr<Transport> connect_udp(const std::string& host, std::uint16_t port, const Patience& patience) {
    return std::make_unique<UdpTransport>(host, port, patience);
}

std::uint16_t free_loopback_port() {
    asio::io_context io;
    return udp::socket(io, {asio::ip::address_v4::loopback(), 0}).local_endpoint().port();
}

} // namespace welkin::net

#include "http/client.h"

#include <curl/curl.h>
#include <fmt/core.h>

#include <atomic>
#include <deque>
#include <map>
#include <mutex>
#include <thread>
#include <utility>

namespace welkin::http {
namespace {

constexpr long max_redirects = 5;
constexpr long min_bytes_per_second = 1024;

/// One request on its way.
class Transfer {
public:
    Transfer(Request request, CURLM* multi, std::atomic<std::size_t>& tally)
        : request_(std::move(request)), multi_(multi), tally_(tally) {
        const long patience = request_.patience.count();
        set(CURLOPT_URL, request_.url.c_str());
        set(CURLOPT_PROTOCOLS_STR, "http,https");
        set(CURLOPT_REDIR_PROTOCOLS_STR, "http,https");
        set(CURLOPT_FOLLOWLOCATION, 1L);
        set(CURLOPT_MAXREDIRS, max_redirects);
        set(CURLOPT_FAILONERROR, 1L);
        set(CURLOPT_ACCEPT_ENCODING, "");
        set(CURLOPT_USERAGENT, "Welkin/" WELKIN_VERSION);
        set(CURLOPT_CONNECTTIMEOUT, patience);
        set(CURLOPT_LOW_SPEED_TIME, patience);
        set(CURLOPT_LOW_SPEED_LIMIT, min_bytes_per_second);
        set(CURLOPT_MAXFILESIZE_LARGE, static_cast<curl_off_t>(request_.max_bytes));
        set(CURLOPT_NOSIGNAL, 1L);
        set(CURLOPT_QUICK_EXIT, 1L); // Or cancelling would wait for a name lookup.
        set(CURLOPT_WRITEFUNCTION, &Transfer::append);
        set(CURLOPT_WRITEDATA, this);
        curl_multi_add_handle(multi_, handle_);
    }
    ~Transfer() {
        curl_multi_remove_handle(multi_, handle_);
        curl_easy_cleanup(handle_);
    }
    Transfer(const Transfer&) = delete;
    Transfer& operator=(const Transfer&) = delete;

    CURL* handle() const { return handle_; }

    Response finish(CURLcode result) {
        long status = 0;
        curl_easy_getinfo(handle_, CURLINFO_RESPONSE_CODE, &status);
        Response response{.url = std::move(request_.url),
                          .answered = status != 0 && result != CURLE_OPERATION_TIMEDOUT};
        if (result == CURLE_FILESIZE_EXCEEDED || result == CURLE_WRITE_ERROR)
            response.error = fmt::format("the answer is larger than {} bytes", request_.max_bytes);
        else if (result == CURLE_UNSUPPORTED_PROTOCOL)
            response.error = "only http and https are allowed";
        else if (result != CURLE_OK && result != CURLE_HTTP_RETURNED_ERROR)
            response.error = curl_easy_strerror(result);
        else if (status / 100 != 2)
            response.error = fmt::format("HTTP status {}", status);
        else
            response.body = std::move(body_);
        return response;
    }

private:
    template <typename Value>
    void set(CURLoption option, Value value) {
        curl_easy_setopt(handle_, option, value);
    }

    static std::size_t append(const char* bytes, std::size_t, std::size_t count, void* transfer) {
        auto& self = *static_cast<Transfer*>(transfer);
        if (self.body_.size() + count > self.request_.max_bytes)
            return CURL_WRITEFUNC_ERROR;
        self.body_.append(bytes, count);
        self.tally_ += count;
        return count;
    }

    Request request_;
    CURLM* multi_;
    std::atomic<std::size_t>& tally_;
    CURL* handle_ = curl_easy_init();
    std::string body_;
};

} // namespace

class Client::Engine {
public:
    explicit Engine(std::size_t parallel_requests) : parallel_requests_(parallel_requests) {
        curl_global_init(CURL_GLOBAL_DEFAULT);
        multi_ = curl_multi_init();
        thread_ = std::thread([this] { run(); });
    }
    ~Engine() {
        cancelled_ = true;
        curl_multi_wakeup(multi_);
        thread_.join();
        curl_multi_cleanup(multi_);
    }

    void get(Request request) {
        const std::scoped_lock lock(mutex_);
        waiting_.push_back(std::move(request));
        curl_multi_wakeup(multi_);
    }

    std::vector<Response> take_responses() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(responses_, {});
    }

    std::size_t bytes_received() const { return bytes_received_; }

private:
    void run() {
        constexpr int max_wait_ms = 1000;
        while (!cancelled_) {
            int running = 0;
            curl_multi_perform(multi_, &running);
            replace_finished();
            curl_multi_poll(multi_, nullptr, 0, max_wait_ms, nullptr);
        }
        transfers_.clear();
    }

    void replace_finished() {
        const std::scoped_lock lock(mutex_);
        int left = 0;
        while (const CURLMsg* done = curl_multi_info_read(multi_, &left))
            responses_.push_back(transfers_.extract(done->easy_handle).mapped()->finish(done->data.result));
        for (; !waiting_.empty() && transfers_.size() < parallel_requests_; waiting_.pop_front()) {
            auto transfer = std::make_unique<Transfer>(std::move(waiting_.front()), multi_, bytes_received_);
            CURL* handle = transfer->handle();
            transfers_.emplace(handle, std::move(transfer));
        }
    }

    const std::size_t parallel_requests_;
    CURLM* multi_;
    std::map<CURL*, std::unique_ptr<Transfer>> transfers_; ///< Used by the thread alone.
    std::atomic<bool> cancelled_ = false;
    std::atomic<std::size_t> bytes_received_ = 0;

    std::mutex mutex_;
    std::deque<Request> waiting_;
    std::vector<Response> responses_;

    std::thread thread_;
};

Client::Client(std::size_t parallel_requests) : engine_(std::make_unique<Engine>(parallel_requests)) {}

Client::~Client() = default;

void Client::get(Request request) {
    engine_->get(std::move(request));
}

std::vector<Response> Client::take_responses() {
    return engine_->take_responses();
}

std::size_t Client::bytes_received() const {
    return engine_->bytes_received();
}

} // namespace welkin::http

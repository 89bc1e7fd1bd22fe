#include "http/client.h"
#include "support/files.h"
#include "testhttp/web_server.h"
#include "wire/compression.h"

#include <gmock/gmock.h>

namespace welkin::http {
namespace {

using namespace std::chrono_literals;
using test::WebServer;
using testing::HasSubstr;

class Http : public testing::Test {
protected:
    Response fetch(const std::string& path, Request request = {}) {
        request.url = server_.url() + path;
        client_.get(std::move(request));
        return next_response();
    }

    Response next_response() {
        std::vector<Response> responses;
        while ((responses = client_.take_responses()).empty())
            std::this_thread::sleep_for(1ms);
        return responses.front();
    }

    std::map<std::string, std::string> answers_{{"/page", WebServer::reply("text")}};
    WebServer server_{[this](const std::string& path) { return answers_[path]; }};
    Client client_;
};

TEST_F(Http, GivesTheBodyAndCountsItsBytes) {
    const Response response = fetch("page");
    EXPECT_EQ(response.url, server_.url() + "page");
    EXPECT_EQ(response.body, "text");
    EXPECT_EQ(response.error, "");
    EXPECT_EQ(client_.bytes_received(), 4);
    EXPECT_THAT(server_.requests().at(0), HasSubstr("User-Agent: Welkin/"));
}

TEST_F(Http, NamesTheStatusOfARefusal) {
    answers_["/gone"] = WebServer::reply("sorry", 404);
    const Response response = fetch("gone");
    EXPECT_EQ(response.error, "HTTP status 404");
    EXPECT_EQ(response.body, "");
    EXPECT_TRUE(response.answered);
}

TEST_F(Http, FollowsRedirectsButNotForEver) {
    answers_["/moved"] = WebServer::reply("", 302, "Location: /page\r\n");
    answers_["/loop"] = WebServer::reply("", 302, "Location: /loop\r\n");
    EXPECT_EQ(fetch("moved").body, "text");
    EXPECT_THAT(fetch("loop").error, HasSubstr("redirects"));
}

TEST_F(Http, ReadsNoLocalFile) {
    const test::ScratchFolder folder;
    platform::write_file(folder / "private", "secret");
    const std::string url = "file://" + (folder / "private").string();
    answers_["/moved"] = WebServer::reply("", 302, "Location: " + url + "\r\n");
    EXPECT_EQ(fetch("moved").error, "only http and https are allowed");
    client_.get({url});
    EXPECT_EQ(next_response().error, "only http and https are allowed");
}

TEST_F(Http, RefusesABodyPastTheLimitHoweverItComes) {
    const std::string body(1001, 'x');
    answers_["/announced"] = WebServer::reply(body);
    answers_["/unannounced"] = "HTTP/1.0 200 OK\r\n\r\n" + body;
    answers_["/deflated"] = WebServer::reply(wire::deflate_zlib(body), 200, "Content-Encoding: deflate\r\n");
    for (const char* path : {"announced", "unannounced", "deflated"}) {
        EXPECT_EQ(fetch(path, {.max_bytes = 1000}).error, "the answer is larger than 1000 bytes") << path;
        EXPECT_EQ(fetch(path, {.max_bytes = 1001}).body, body) << path;
    }
}

TEST_F(Http, GivesUpOnASilentServer) {
    const Response response = fetch("silent", {.patience = 1s});
    EXPECT_THAT(response.error, HasSubstr("Timeout"));
    EXPECT_FALSE(response.answered);
}

TEST_F(Http, RunsRequestsSideBySideAndCancelsThemWithoutWaiting) {
    Client client(3);
    for (int count = 0; count < 5; ++count)
        client.get({.url = server_.url() + "silent", .patience = 1h});
    while (server_.requests().size() < 3)
        std::this_thread::sleep_for(1ms);
    EXPECT_EQ(fetch("page").body, "text");
    EXPECT_EQ(server_.requests().size(), 4);
}

} // namespace
} // namespace welkin::http

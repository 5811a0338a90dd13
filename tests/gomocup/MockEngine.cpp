// A Gomocup engine that behaves as it is told to.
//
//     MockEngine LOG REPLY...
//
// It copies its input to the file LOG, and answers each request for a move with the next REPLY. A
// reply is text, with | between lines, or one of "crash", "hang", "flood" and "ramble". Every START
// begins the replies again.

#include <chrono>
#include <fstream>
#include <iostream>
#include <string>
#include <thread>
#include <vector>

namespace {

void reply(const std::string &text)
{
    if (text == "crash")
        std::_Exit(3);
    if (text == "hang")
        std::this_thread::sleep_for(std::chrono::minutes(1));
    while (text == "flood")
        std::cout << "MESSAGE " << std::string(200, 'x') << '\n';
    while (text == "ramble")
        std::cout << std::string(200, 'x');
    for (const char c : text)
        std::cout << (c == '|' ? '\r' : c);
    std::cout << '\n' << std::flush;
}

} // namespace

int main(int argc, char *argv[])
{
    const std::vector<std::string> arguments(argv, argv + argc);
    std::ofstream log(arguments.at(1), std::ios::app);
    std::size_t next = 2;
    reply("A banner that is no part of the protocol");
    for (std::string line; std::getline(std::cin, line);) {
        std::erase(line, '\r');
        log << line << '\n' << std::flush;
        if (line == "ABOUT") {
            reply(R"(name="Mock", version="1.0 for AVX2", author="name=nobody")");
        } else if (line.starts_with("START")) {
            next = 2;
            reply(line == "START 9" ? "ERROR too small" : "ok");
        } else if (line == "BEGIN" || line == "DONE" || line.starts_with("TURN")
                   || line.starts_with("PLAY")) {
            reply(next < arguments.size() ? arguments[next++] : "crash");
        }
    }
}

#include "programs/pbrain/Brain.h"

#include <QRandomGenerator>
#include <QStringDecoder>

#include <array>
#include <iostream>
#include <limits>

namespace {

/// The next line, cut short if it is longer than any instruction. Nothing at the end of the input.
std::optional<QString> readLine()
{
    std::array<char, 4096> text{};
    if (!std::cin.getline(text.data(), text.size())) {
        if (std::cin.eof() || std::cin.bad())
            return std::nullopt;
        std::cin.clear();
        std::cin.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
    }
    return QStringDecoder(QStringDecoder::Utf8)(QByteArrayView(text.data()));
}

void writeLine(const QString &line)
{
    std::cout << line.toStdString() << '\n' << std::flush;
}

} // namespace

int main()
{
    // Reading must not flush the output, which belongs to the thinking thread too.
    std::cin.tie(nullptr);
    lian::pbrain::Brain brain(writeLine, QRandomGenerator::system()->generate64());
    while (const auto line = readLine()) {
        if (!brain.read(*line))
            break;
    }
    brain.finishThinking();
}

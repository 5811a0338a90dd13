#pragma once

#include <QString>

namespace lian {

/// How live analysis is done.
struct AnalyserOptions
{
    static constexpr int maxLines = 10;
    static constexpr int maxThreads = 64;
    static constexpr int minMegabytes = 16;
    static constexpr int maxMegabytes = 4096;

    int lines = 3;
    int threads = 1;
    int megabytes = 32;
    bool isUnlimited = false;
    QString program; ///< A Gomocup engine. Empty for Lian's own.

    friend bool operator==(const AnalyserOptions &, const AnalyserOptions &) = default;
};

} // namespace lian

#pragma once

#include <QString>

#include <functional>

namespace lian {

/// A button that a message or a question offers.
struct Choice
{
    QString label;
    std::function<void()> run;
};

} // namespace lian

#pragma once

#include <QtGlobal>

namespace lian::cli {

bool isOutputATerminal();

/// While it lives, the standard streams of Windows behave as they do elsewhere: bytes pass
/// unchanged, and the console shows them as UTF-8.
class Console
{
public:
#ifdef Q_OS_WIN
    Console();
    ~Console();

private:
    Q_DISABLE_COPY_MOVE(Console)

    unsigned m_previousCodePage;
#endif
};

} // namespace lian::cli

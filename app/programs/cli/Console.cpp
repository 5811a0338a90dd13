#include "programs/cli/Console.h"

#ifdef Q_OS_WIN

#include <qt_windows.h>

#include <cstdio>
#include <fcntl.h>
#include <io.h>

namespace lian::cli {

bool isOutputATerminal()
{
    return _isatty(_fileno(stdout)) != 0;
}

Console::Console()
    : m_previousCodePage(GetConsoleOutputCP())
{
    SetConsoleOutputCP(CP_UTF8);
    for (std::FILE *stream : {stdin, stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
}

Console::~Console()
{
    // The console belongs to the shell, and outlives this program.
    SetConsoleOutputCP(m_previousCodePage);
}

} // namespace lian::cli

#else
#include <unistd.h>

bool lian::cli::isOutputATerminal()
{
    return isatty(STDOUT_FILENO) != 0;
}

#endif

#include <QByteArray>

// MinGW frees a thread's thread_local objects before it destroys them. Qt keeps such an object for
// each thread that runs a compiled regular expression, so that thread's end would touch freed
// memory, and leave a lock taken on which the program then waits for ever when it quits.
// Every program that is built with MinGW links this file.

[[maybe_unused]] static const bool isJitOff = qputenv("QT_ENABLE_REGEXP_JIT", "0");

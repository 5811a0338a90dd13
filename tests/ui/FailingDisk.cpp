#include "ui/FailingDisk.h"

#include <array>
#include <cerrno>
#include <cstdarg>
#include <mutex>
#include <string>

#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

using lian::test::WriteStep;

namespace {

std::mutex mutex;
std::array<char, 4096> failingFolder{};
WriteStep failingStep{};

bool fails(WriteStep step, std::string_view path)
{
    const std::lock_guard lock(mutex);
    if (failingFolder[0] == 0 || step != failingStep || !path.starts_with(failingFolder.data()))
        return false;
    errno = ENOSPC;
    return true;
}

bool fails(WriteStep step, int file)
{
    std::array<char, 4096> path{};
    const std::string link = "/proc/self/fd/" + std::to_string(file);
    return readlink(link.c_str(), path.data(), path.size() - 1) > 0 && fails(step, path.data());
}

} // namespace

lian::test::FailingDisk::FailingDisk(const QString &folder, WriteStep step)
{
    const std::lock_guard lock(mutex);
    qstrncpy(failingFolder.data(), qPrintable(folder), failingFolder.size());
    failingStep = step;
}

lian::test::FailingDisk::~FailingDisk()
{
    const std::lock_guard lock(mutex);
    failingFolder[0] = 0;
}

// The labels give these the C library's names without clashing with its declarations.
int failingOpen(const char *path, int flags, ...) asm("open64");
long failingWrite(int file, const void *bytes, std::size_t count) asm("write");
int failingSync(int file) asm("fsync");
int failingDataSync(int file) asm("fdatasync");
int failingRename(const char *from, const char *to) asm("rename");
int failingLink(int fromFolder, const char *from, int toFolder, const char *to,
                int flags) asm("linkat");

int failingOpen(const char *path, int flags, ...)
{
    va_list rest;
    va_start(rest, flags);
    const bool creates = (flags & O_CREAT) != 0 || (flags & O_TMPFILE) == O_TMPFILE;
    const int mode = creates ? va_arg(rest, int) : 0;
    va_end(rest);
    if ((flags & O_ACCMODE) != O_RDONLY && fails(WriteStep::Open, path))
        return -1;
    return syscall(SYS_openat, AT_FDCWD, path, flags, mode);
}

/// A disk that fills up takes the first few bytes.
long failingWrite(int file, const void *bytes, std::size_t count)
{
    if (!fails(WriteStep::Write, file))
        return syscall(SYS_write, file, bytes, count);
    return lseek(file, 0, SEEK_CUR) > 0 ? -1 : syscall(SYS_write, file, bytes, count / 2);
}

int failingSync(int file)
{
    return fails(WriteStep::Flush, file) ? -1 : 0;
}

int failingDataSync(int file)
{
    return failingSync(file);
}

int failingRename(const char *from, const char *to)
{
    return fails(WriteStep::Rename, to) ? -1
                                        : syscall(SYS_renameat2, AT_FDCWD, from, AT_FDCWD, to, 0);
}

int failingLink(int fromFolder, const char *from, int toFolder, const char *to, int flags)
{
    return fails(WriteStep::Rename, to)
               ? -1
               : syscall(SYS_linkat, fromFolder, from, toFolder, to, flags);
}
